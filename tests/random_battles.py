"""Random battles of rosters, and their odds by a brute force that follows each unit and each die.

It shares nothing with the engine. A unit is its type, its health at the start, and its health now.
"""

from collections import Counter
from fractions import Fraction
from functools import cache

#: None is a dash.
TYPES = {
    "foot": {"rating": 2, "shots": 1, "steps": 1, "speed": 1, "letter": "C", "flak": None, "cost": 1},
    "gun": {"rating": 3, "shots": 2, "steps": 1, "speed": 1, "letter": "A", "flak": 5, "cost": 3},
    "ship": {"rating": 4, "shots": 1, "steps": 3, "speed": 2, "letter": "B", "flak": 3, "cost": 9},
    "kite": {"rating": 1, "shots": 1, "steps": 2, "speed": 3, "letter": "B", "flak": None, "cost": 5},
}
UNITS_FILE = {
    "title": "Units",
    "columns": {name: name.title() for name in TYPES["foot"]},
    "rows": {id: {"cells": {name: value or "-" for name, value in row.items()}} for id, row in TYPES.items()},
}
SIDES = ("red", "blue")
#: Targets that depend on the side that fires, and on what the hits so far have left of the other.
SPOTTED, SCREENED = "unit != kite or side.gun > 0", "unit != foot or enemy.foot == enemy.count"


def random_weapon(random):
    weapon = random.choice([{"at-most": "unit.rating"}, {"at-least": "unit.flak"}, {"at-least": 4}])
    for key, choices in {
        "dice": ["unit.shots", "unit.steps"],
        "units": [["foot", "ship"], ["gun", "kite", "ship"]],
        "against": [["kite", "foot"], ["gun", "ship", "foot"], SPOTTED, SCREENED],
        "damage": [2],
        "drm": ["enemy.kite > 0"],
    }.items():
        if random.random() < 0.25:
            weapon[key] = random.choice(choices)
    weapon["order"] = random.choice(["listed", "strongest", "weakest"])
    if "at-most" in weapon and random.random() < 0.4:
        weapon |= {
            "support": {"units": ["foot", "kite"], "up-to": "side.gun"},
            "at-most": "unit.rating + supported",
        }
    return weapon


def random_fire(random, both):
    side = random.choice(SIDES)
    step = {"fire": list(SIDES)} if both else {"fire": side, "at": SIDES[side == "red"]}
    if both and random.random() < 0.3:
        step["first"] = side
    if random.random() < 0.3:
        step["initiative"] = random.choice(["unit.speed", "unit.letter"])
    if random.random() < 0.25:
        return step | {"weapons": {name: random_weapon(random) for name in ("one", "two")}}
    return step | random_weapon(random)


def random_battle(random):
    """Returns a procedure's file, and the two armies."""
    steps = {"opening": random_fire(random, random.random() < 0.5)} if random.random() < 0.5 else {}
    inner = {"main": random_fire(random, both=True)}
    if random.random() < 0.25:
        when = random.choice([{}, {"when": "first-round"}, {"when": "red.count > blue.count"}])
        inner = {"extra": random_fire(random, both=random.random() < 0.5) | when} | inner
    limit = random.choice([{}, {}, {"rounds": 2}, {"break-off-after": "plan"}])
    steps["fight"] = {"until": "red.count == 0 or blue.count == 0", "steps": inner} | limit
    inputs = {side: {"roster": "units", "health": "steps", "own": {"steps": "1-3"}} for side in SIDES}
    if "break-off-after" in limit:
        inputs["plan"] = {"number": "0-3", "default": random.choice([0, 1, 3])}
    file = {
        "title": "Battle",
        "inputs": inputs,
        "steps": steps,
        "outcomes": {"won": "red.count > 0 and blue.count == 0"},
        "means": {"cost": "red.lost.cost", "steps": "blue.steps", "foot": "red.foot + blue.foot"},
    }
    return file, (_random_army(random), _random_army(random))


def _random_army(random):
    army = []
    for _squad in range(random.randint(1, 3)):
        type = random.choice(list(TYPES))
        steps = random.choice([TYPES[type]["steps"], TYPES[type]["steps"], 2])
        army += [(type, steps, steps)] * random.choice([1, 1, 2])
    return tuple(army[:4])


def army_text(army):
    return ",".join(
        type + ("" if steps == TYPES[type]["steps"] else f":steps={steps}") for type, steps, _ in army
    )


def brute_force(file, armies):
    """Returns the chance of winning, and the spread of each mean."""
    fight = file["steps"]["fight"]
    most = fight.get("rounds") or file["inputs"].get("plan", {}).get("default")

    @cache
    def endings(state, fought):
        if not all(state) or (most and fought == most):
            return {state: Fraction(1)}
        after = {state: Fraction(1)}
        for step in fight["steps"].values():
            after = _then(after, lambda now, step=step: _fire(step, now, fought == 0))
        number = fought + 1 if most else 1
        leaves = 1 - after.pop(state, 0) if number == fought else 1
        if not leaves:
            return {state: Fraction(1)}
        return _then(
            {each: chance / leaves for each, chance in after.items()}, lambda now: endings(now, number)
        )

    opening = file["steps"].get("opening")
    ended = _then(
        _fire(opening, armies, True) if opening else {armies: Fraction(1)}, lambda now: endings(now, 0)
    )
    won, spreads = 0, {id: Counter() for id in file["means"]}
    for (red, blue), chance in ended.items():
        won += chance * (bool(red) and not blue)
        spreads["cost"][_cost(armies[0]) - _cost(red)] += chance
        spreads["steps"][sum(unit[2] for unit in blue)] += chance
        spreads["foot"][sum(unit[0] == "foot" for unit in red + blue)] += chance
    return won, spreads


def _cost(army):
    return sum(TYPES[unit[0]]["cost"] for unit in army)


def _then(chances, step):
    after = Counter()
    for state, chance in chances.items():
        for each, share in step(state).items():
            after[each] += chance * share
    return after


def _fire(step, state, is_first_round):
    holds = {
        None: True,
        "first-round": is_first_round,
        "red.count > blue.count": len(state[0]) > len(state[1]),
    }
    chances = {state: Fraction(1)}
    if not holds[step.get("when")]:
        return chances
    sides = [0, 1] if "at" not in step else [SIDES.index(step["fire"])]
    groups = [sides]
    if "first" in step:
        groups = [[SIDES.index(step["first"])], [1 - SIDES.index(step["first"])]]
    figure = step.get("initiative", "").removeprefix("unit.")
    for rank in {"": [None], "speed": [3, 2, 1], "letter": "ABC"}[figure]:
        types = [id for id, row in TYPES.items() if row.get(figure) == rank]
        for group in groups:
            chances = _then(chances, lambda now, group=group, types=types: _at_once(step, now, group, types))
    return chances


def _at_once(step, state, sides, types):
    chances = {state: Fraction(1)}
    for side in sides:
        for weapon in step.get("weapons", {"": step}).values():
            hits = _hits(weapon, state[side], state[1 - side], types)
            after = Counter()
            for now, chance in chances.items():
                for number, share in hits.items():
                    hurt = _take(weapon, now[1 - side], number, state[side])
                    after[(hurt, now[1]) if side else (now[0], hurt)] += chance * share
            chances = after
    return chances


def _hits(weapon, army, enemy, types):
    hits, helpers = {0: Fraction(1)}, sum(unit[0] == "gun" for unit in army)
    drm = "drm" in weapon and any(unit[0] == "kite" for unit in enemy)
    for type, _start, steps in army:
        row = TYPES[type]
        supported = "support" in weapon and type in weapon["support"]["units"] and helpers > 0
        helpers -= supported
        low = row["flak"] if weapon.get("at-least") == "unit.flak" else weapon.get("at-least", 0)
        high = row["rating"] + supported if "at-most" in weapon else 99
        if type not in types or type not in weapon.get("units", TYPES) or low is None:
            continue
        chance = Fraction(sum(low <= face + drm <= high for face in range(1, 7)), 6)
        for _die in range({None: 1, "unit.shots": row["shots"], "unit.steps": steps}[weapon.get("dice")]):
            hits = _then(hits, lambda so_far, chance=chance: {so_far: 1 - chance, so_far + 1: chance})
    return {number: chance for number, chance in hits.items() if chance}


def _targets(weapon, army, firing):
    against = weapon.get("against", TYPES)
    if against == SPOTTED:
        return TYPES if any(unit[0] == "gun" for unit in firing) else TYPES.keys() - {"kite"}
    if against == SCREENED:
        return TYPES if all(unit[0] == "foot" for unit in army) else TYPES.keys() - {"foot"}
    return against


def _take(weapon, army, hits, firing):
    units = list(army)
    sign = {"listed": 0, "strongest": -1, "weakest": 1}[weapon["order"]]
    for _hit in range(hits):
        targets = _targets(weapon, units, firing)
        places = [(sign * unit[2], at) for at, unit in enumerate(units) if unit[0] in targets]
        if places:
            at = min(places)[1]
            type, start, steps = units[at]
            steps -= weapon.get("damage", 1)
            units[at : at + 1] = [(type, start, steps)] if steps > 0 else []
    return tuple(units)
