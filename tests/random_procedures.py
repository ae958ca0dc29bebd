"""Random procedures, and their answers by brute force: every die is thrown, and nothing is forgotten.

Their expressions are Python's too, so `eval` works them out, and none of the engine is used.
"""

from fractions import Fraction
from functools import cache
from itertools import count, product

TABLE = [[0, 0, 1], [0, 1, 2], [1, 2, 2], [1, 3, 4]]
TABLE_FILE = {
    "title": "Fire",
    "dice": "1d4",
    "pick": "value",
    "thresholds": "yes",
    "headings": [0, 2, 4],
    "rows": dict(enumerate(TABLE, start=1)),
}
DICE = {"1d2": [(1, 2)], "1d3": [(1, 2, 3)], "2d2": [(1, 2)] * 2, "d[0,1,1]": [(0, 1, 1)]}


class Writer:
    """Writes one procedure. `numbers` are the names that an expression may use at a place."""

    def __init__(self, random):
        self.random, self.ids = random, (f"s{number}" for number in count())

    def procedure(self):
        numbers = ["a", "b"]
        steps = self.steps(numbers, self.random.randint(2, 4), ["a", "b"], depth=0)
        return {
            "title": "Random",
            "inputs": {"a": "0-3", "b": "0-3"},
            "steps": steps,
            "outcomes": {f"o{at}": self.condition(numbers) for at in range(2)},
            "means": {f"m{at}": self.number(numbers) for at in range(2)} | {"last": numbers[-1]},
        }

    def number(self, numbers):
        one, other = self.random.choice(numbers[-3:]), self.random.choice([*numbers, "1", "2"])
        forms = ["{0}", "{0} + {1}", "{0} - {1}", "max({0}, {1})", "{0} * {1} % 3", "({1} if {0} > 1 else 1)"]
        return self.random.choice(forms).format(one, other)

    def few(self, numbers):
        return f"min({self.number(numbers)}, 2)"

    def condition(self, numbers):
        sign = self.random.choice(["==", "!=", ">", ">="])
        return f"{self.number(numbers)} {sign} {self.random.randint(1, 2)}"

    def steps(self, numbers, length, changeable, depth):
        kinds = ["value", "roll", "roll", "table", "pool"]
        kinds += ["lose", "set"] if changeable else []
        kinds += ["each", "rounds", "rounds"] if depth < 2 else []
        steps = {}
        for _ in range(length):
            id = next(self.ids)
            when = {"when": self.condition(numbers)} if self.random.random() < 0.3 else {}
            steps[id] = when | self.step(self.random.choice(kinds), id, numbers, changeable, depth)
        return steps

    def step(self, kind, id, numbers, changeable, depth):
        choose, gives = self.random.choice, [id]
        if kind == "value":
            step = {"value": self.number(numbers), "once": "yes"}
        elif kind == "roll":
            step = {"roll": choose(list(DICE)), "drm": self.number(numbers)}
            step |= choose([{}, {"at-least": self.number(numbers)}])
            gives = [f"{id}.total" if "at-least" in step else id, choose([f"{id}.highest", f"({id} + 0)"])]
        elif kind == "table":
            step = {"table": "fire", "value": self.number(numbers), "shift": self.number(numbers)}
            step["drm"], gives = self.number(numbers), [f"({id} + 0)"]
        elif kind == "pool":
            groups = {
                f"g{at}": {"dice": self.few(numbers), "at-most": at + 1} for at in range(choose([1, 2]))
            }
            step = {"roll": "1d3", "pool": groups}
        elif kind == "lose":
            step, gives = {"lose": self.number(numbers), "from": self.random.sample(changeable, 2)}, []
        elif kind == "set":
            step, gives = {"set": {choose(changeable): self.few(numbers)}}, []
        elif kind == "each":
            inner = list(numbers)
            step = {"each": self.few(numbers), "steps": self.steps(inner, choose([1, 2]), [], depth + 1)}
            step["count"] = {"x": self.number(inner), "y": self.condition(inner)}
            gives = [f"{id}.x", f"{id}.y"]
        else:
            step = {
                "rounds": choose([1, 2]),
                "steps": self.steps(numbers, choose([1, 2]), changeable, depth + 1),
            }
            if changeable:
                step["steps"][next(self.ids)] = {"lose": self.few(numbers), "from": changeable}
                step["until"] = "a + b == 0"
        numbers += gives
        return step


class Value(int):
    """A number with fields. Those that were never set are 0."""

    def __getattr__(self, name):
        return 0


def _value(number, **fields):
    value = Value(number)
    vars(value).update(fields)
    return value


@cache
def _compiled(text):
    return compile(text, "expression", "eval")


def _work_out(text, names):
    return eval(_compiled(str(text)), {}, names)


def _throws(dice):
    throws = list(product(*dice))
    return [(faces, Fraction(1, len(throws))) for faces in throws]


def paths(steps, names):
    """Every way through these steps, as the names at its end and its chance."""
    if not steps:
        yield names, Fraction(1)
        return
    (id, step), *later = steps.items()
    for after, chance in _step_paths(id, step, names):
        for end, further in paths(dict(later), after):
            yield end, chance * further


def _step_paths(id, step, names):
    def worth(key):
        return _work_out(step[key], names)

    if "rounds" in step:
        fresh = names | dict.fromkeys(_inner_ids(step), Value())
        yield from (
            _rounds(id, step, fresh, 0) if "when" not in step or worth("when") else [(fresh | {id: 0}, 1)]
        )
    elif "when" in step and not worth("when"):
        yield names | {id: Value()}, 1
    elif "table" in step:
        column = min(max(min(max(worth("value") // 2, 0), 2) + worth("shift"), 0), 2)
        for (face,), chance in _throws([range(1, 5)]):
            yield names | {id: TABLE[min(max(face + worth("drm"), 1), 4) - 1][column]}, chance
    elif "pool" in step:
        groups = step["pool"].values()
        targets = [group["at-most"] for group in groups for _ in range(_work_out(group["dice"], names))]
        for faces, chance in _throws([(1, 2, 3)] * len(targets)):
            yield names | {id: sum(face <= most for face, most in zip(faces, targets, strict=True))}, chance
    elif "roll" in step:
        for faces, chance in _throws(DICE[step["roll"]]):
            total = sum(faces) + worth("drm")
            main = total >= worth("at-least") if "at-least" in step else total
            yield names | {id: _value(main, total=total, highest=max(faces))}, chance
    elif "each" in step:
        once = [
            ([_work_out(text, end) for text in step["count"].values()], chance)
            for end, chance in paths(step["steps"], names)
        ]
        for repeats in product(once, repeat=max(worth("each"), 0)):
            chance, x, y = Fraction(1), 0, 0
            for (more_x, more_y), each in repeats:
                chance, x, y = chance * each, x + more_x, y + more_y
            yield names | {id: _value(x, x=x, y=y)}, chance
    elif "lose" in step:
        after = dict(names)
        for _ in range(worth("lose")):
            for name in [name for name in step["from"] if after[name] > 0][:1]:
                after[name] -= 1
        yield after, 1
    elif "set" in step:
        yield names | {name: _work_out(text, names) for name, text in step["set"].items()}, 1
    else:
        yield names | {id: worth("value")}, 1


def _inner_ids(step):
    return [each for id, inner in step.get("steps", {}).items() for each in (id, *_inner_ids(inner))]


def _rounds(id, step, names, fought):
    if fought == step["rounds"] or _work_out(step.get("until", "False"), names):
        yield names | {id: fought}, 1
        return
    for after, chance in paths(step["steps"], names):
        for end, further in _rounds(id, step, after, fought + 1):
            yield end, chance * further


def brute_force(procedure, inputs, most_paths):
    """The chances and the means, or None if there are too many paths to walk."""
    sums = {key: dict.fromkeys(procedure[key], Fraction()) for key in ("outcomes", "means")}
    for walked, (names, chance) in enumerate(paths(procedure["steps"], inputs)):
        if walked > most_paths:
            return None
        for key, totals in sums.items():
            for id, text in procedure[key].items():
                totals[id] += chance * _work_out(text, names)
    return {"chances": sums["outcomes"], "means": sums["means"]}
