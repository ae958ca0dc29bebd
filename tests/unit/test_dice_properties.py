"""Rerolls, dice that roll on, kept dice and damage, held to a brute force and to their own real rolls."""

import json
from collections import Counter
from itertools import product
from math import prod
from random import Random

import pytest
from support import load, small_project

SEED, PROCEDURES = 19, 70
DICE = {"d3": [1, 2, 3], "d4": [1, 2, 3, 4], "d[0,1,1,3]": [0, 1, 1, 3]}
RARE = 1e-13


def random_step(random):
    """A roll or a pool, as an author would write it."""
    kind = random.choice(["roll", "count", "count", "sum", "keep", "to-kill"])
    step = {"roll": random.choice([*DICE, "kind"])}
    if kind != "roll":
        step["pool"] = {"a": {"dice": "n"}, "b": {"dice": random.randint(0, 1), "roll": "d3"}}
    if kind != "keep" and random.random() < 0.5:
        step["drm"] = random.choice([-1, 2])
    if kind == "count" or (kind == "roll" and random.random() < 0.5):
        step["at-least"] = 2
    if kind == "count" and random.random() < 0.5:
        step["count"] = {"hits": "success", "ones": "die == 1"}
    if kind == "keep":
        step["keep"] = f"{random.randint(1, 3)} {random.choice(['highest', 'lowest'])}"
    if kind == "to-kill":
        step |= {"to-kill": random.randint(1, 5), "targets": random.randint(1, 3)}
    if random.random() < 0.6:
        step["reroll"] = random.choice(["1", "1-2", "not success" if "at-least" in step else "die == 3"])
    if again := random.choice([None, "roll-on", "extra-die" if kind in ("count", "sum") else None]):
        step[again] = random.choice(["max", "3"])
    return step


def fields_of(step):
    extra = (
        ["x.ones"] * ("count" in step) + ["x.die1"] * ("keep" in step) + ["x.left-over"] * ("to-kill" in step)
    )
    return ["x", *extra]


def meets(step, key, face, faces):
    if key not in step:
        return False
    if step[key] == "not success":
        return face + step.get("drm", 0) < step["at-least"]
    return face in {"max": [max(faces)], "1": [1], "3": [3], "die == 3": [3], "1-2": [1, 2]}[step[key]]


def throws(step, faces, chance=1.0, may_reroll=True):
    """Each run of faces that one die may leave standing, with its chance."""
    for face in faces:
        each = chance / len(faces)
        if may_reroll and meets(step, "reroll", face, faces):
            yield from throws(step, faces, each, False)
        elif each > RARE and (meets(step, "roll-on", face, faces) or meets(step, "extra-die", face, faces)):
            yield from (((face, *more), weight) for more, weight in throws(step, faces, each, False))
        else:
            yield (face,), each


def result_of(step, runs):
    dice = [face for run in runs for face in run] if "extra-die" in step else [sum(run) for run in runs]
    totals = [die + step.get("drm", 0) for die in dice]
    if "at-least" in step:
        return sum(total >= step["at-least"] for total in totals), dice.count(1)
    if "keep" in step:
        number, end = step["keep"].split()
        kept = sorted(totals, reverse=end == "highest")[: int(number)]
        return sum(kept), kept[0] if kept else 0
    if "to-kill" in step:
        killed = hurt = 0
        for total in totals:
            if killed < step["targets"]:
                hurt += max(total, 0)
                killed, hurt = (killed + 1, 0) if hurt >= step["to-kill"] else (killed, hurt)
        return killed, hurt
    return (sum(totals),)


def brute_force(step, inputs):
    """The mean of each field, and of its square."""
    own = DICE[inputs["kind"] if step["roll"] == "kind" else step["roll"]]
    dice = [own] * inputs["n"] + [DICE["d3"]] * step["pool"]["b"]["dice"] if "pool" in step else [own]
    runs = []
    for faces in dice:
        runs.append(Counter())
        for run, chance in throws(step, faces):
            runs[-1][run] += chance
    means = Counter({f"{name}{at}": 0 for name in "ms" for at in range(len(fields_of(step)))})
    for fall in product(*(each.items() for each in runs)):
        chance = prod(weight for _run, weight in fall)
        for at, value in enumerate(result_of(step, [run for run, _weight in fall])[: len(fields_of(step))]):
            means[f"m{at}"] += chance * value
            means[f"s{at}"] += chance * value * value
    return means


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    random, files, questions = Random(SEED), {}, []
    for number in range(PROCEDURES):
        step = random_step(random)
        means = {}
        for at, field in enumerate(fields_of(step)):
            means |= {f"m{at}": f"{field} + 0", f"s{at}": f"({field} + 0) * ({field} + 0)"}
        file = {
            "title": "P",
            "inputs": {"n": "0-4", "kind": ["d3", "d4"]},
            "steps": {"x": step},
            "means": means,
        }
        files[f"rules_data/g/p{number}.yaml"] = json.dumps(file)
        is_endless = "roll-on" in step or "extra-die" in step
        most = 2 - step.get("pool", {"b": {"dice": 0}})["b"]["dice"] if is_endless else 4
        questions.append(
            (f"p{number}", step, {"n": random.randint(1, most), "kind": random.choice(["d3", "d4"])})
        )
    site, problems = load(small_project(tmp_path_factory.mktemp("dice"), files))
    assert site, problems

    def ask(id, inputs, rolls=()):
        read = {each.id for each in site.games[0].procedures[id].rules.inputs}
        typed = {name: str(value) for name, value in inputs.items() if name in read}
        return site.games[0].runner.ask(id, typed | {"rolls": ",".join(rolls)}).answer

    return ask, questions


def test_the_means_are_those_of_every_way_that_the_dice_can_fall(written):
    ask, questions = written
    for id, step, inputs in questions:
        assert ask(id, inputs).values["means"] == pytest.approx(brute_force(step, inputs), abs=1e-9), step


def test_the_odds_before_a_handful_are_the_average_of_those_after_it(written):
    ask, questions = written
    random, thrown_again = Random(SEED), 0
    for id, step, inputs in questions:
        inputs, rolls = inputs | {"n": min(inputs["n"], 2)}, []
        while (answer := ask(id, inputs, rolls)).fight.next:
            call = answer.fight.next
            # The keys leave out the second 1 of d[0,1,1,3].
            faces = [[key.text for key in die] + ["1"] * (die[0].text == "0") for die in call.dice]
            handfuls = [":".join(each) for each in product(*faces)]
            after = [ask(id, inputs, [*rolls, each]).values["means"] for each in handfuls]
            average = {name: sum(each[name] for each in after) / len(after) for name in after[0]}
            assert answer.values["means"] == pytest.approx(average, abs=1e-9), (step, rolls)
            rolls.append(random.choice(handfuls))
            thrown_again += "again" in call.places[0]
    assert thrown_again > PROCEDURES / 3


def test_a_sum_of_many_rolls_is_the_same_as_one_roll_of_all_their_dice(tmp_path):
    """States that a step cannot tell apart are merged, whatever the order and the signs of its terms."""
    steps = {name: {"roll": "2d6"} for name in "abcdef"} | {"all": {"roll": "12d6"}}
    outcomes = {
        "parts": "f - a + c - (b - e) + d + 28 >= 45",
        "whole": "all >= 45",
        "top": "max(a, b, c, d, e, f) == 12",
    }
    file = json.dumps({"title": "P", "steps": steps, "outcomes": outcomes})
    site, _problems = load(small_project(tmp_path, {"rules_data/g/p.yaml": file}))
    chances = site.games[0].runner.ask("p", {}).answer.values["chances"]
    assert chances["parts"] == pytest.approx(chances["whole"], abs=1e-12)
    assert chances["top"] == pytest.approx(1 - (35 / 36) ** 6, abs=1e-12)
