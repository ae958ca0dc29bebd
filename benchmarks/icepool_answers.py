"""One question of each example game, answered with icepool. It is given the column and the modifier."""

import re
from collections.abc import Callable
from typing import Any

import icepool
from icepool import Die, d6

from calculators.kit import Game

Answers = dict[str, float]
TWO_DICE = 2 @ d6


def _cell(rows: list[list[str]], lowest: int, roll: int, column: int) -> str:
    return rows[min(max(roll - lowest, 0), len(rows) - 1)][min(max(column, 0), len(rows[0]) - 1)]


def _chance(die: Any, holds: Callable[[Any], bool]) -> float:
    return float(sum(ways for outcome, ways in die.items() if holds(outcome)) / die.denominator())


def guns_of_august(game: Game) -> Answers:
    """20 against 6, with +1 to the roll in all."""
    rows = game.results("combat").rows
    results = d6.map(lambda roll: _cell(rows, 0, roll + 1, 2))
    return {result: float(ways) for result, ways in results.items()}


def ocs(game: Game) -> Answers:
    """4:1 in the open, with a rating of 4 against 2."""
    rows = game.results("combat").rows

    def loss(side: str, result: str) -> int:
        found = re.search(side + r"L(\d)", result)
        return int(found[1]) if found else 0

    def fight(surprise: int, columns: int, roll: int) -> tuple[int, int, int]:
        side = (surprise + 2 >= 10) - (surprise + 2 <= 5)
        result = _cell(rows, 1, roll + 2, 7 + side * columns)
        return side, loss("A", result), loss("D", result)

    end = icepool.map(fight, TWO_DICE, d6, TWO_DICE)
    return {
        "attacker-surprise": _chance(end, lambda each: each[0] > 0),
        "defender-surprise": _chance(end, lambda each: each[0] < 0),
        "defender-loses-step": _chance(end, lambda each: each[2] > 0),
        "attacker-steps": float(end.marginals[1].mean()),
    }


def asl(game: Game) -> Answers:
    """8 firepower against morale 7."""
    rows = game.results("fire-table").rows

    def fire(one: int, other: int) -> Any:
        result = _cell(rows, 0, one + other, 4 - (one == other))
        if result.endswith("MC"):
            check = TWO_DICE + int(result[0].replace("N", "0"))
            return check.map(lambda roll: "broken" if roll > 7 else "pinned" if roll == 7 else "no-effect")
        if result == "PTC":
            return TWO_DICE.map(lambda roll: "pinned" if roll > 7 else "no-effect")
        return "killed" if "K" in result else "no-effect"

    end = icepool.map(fire, d6, d6)
    return {outcome: float(end.probability(outcome)) for outcome in end}


def paths_of_glory(game: Game) -> Answers:
    """9 against 5, both on the army table."""
    rows = game.results("army").rows
    attack, defense = (d6.map(lambda roll, at=at: int(rows[roll - 1][at])) for at in (6, 4))
    lead = attack - defense
    return {
        "retreat-2": _chance(lead, lambda each: each >= 2),
        "retreat-1": _chance(lead, lambda each: each == 1),
        "tie": _chance(lead, lambda each: each == 0),
        "defender-wins": _chance(lead, lambda each: each < 0),
        "attack-hits": float(attack.mean()),
        "defense-hits": float(defense.mean()),
    }


def battletech(game: Game) -> Answers:
    """An SRM 6 that needs a 4."""
    cluster, location = game.results("cluster").rows, game.results("location").rows
    hit = TWO_DICE >= 4
    missiles = hit.if_else(TWO_DICE.map(lambda roll: int(cluster[roll - 2][3])), 0)
    places = TWO_DICE.map(lambda roll: location[roll - 2][1])
    head = places.map(lambda place: int(place == "Head"))
    critical = places.map(lambda place: (TWO_DICE >= 8).if_else(1, 0) if "*" in place else 0)
    return {
        "hit": _chance(hit, bool),
        "head": _chance(missiles @ head, bool),
        "critical": _chance(missiles @ critical, bool),
        "missiles": float(missiles.mean()),
    }


def axis_and_allies(_game: Game) -> Answers:
    """8 infantry and 2 artillery against 9 infantry."""

    def one_round(attackers: int, defenders: int) -> Any:
        if not attackers or not defenders:
            return attackers, defenders
        artillery = min(attackers, 2)
        strong = artillery + min(attackers - artillery, artillery)
        hits = (attackers - strong) @ (d6 <= 1) + strong @ (d6 <= 2)
        return icepool.tupleize((attackers - defenders @ (d6 <= 2)).clip(0), (defenders - hits).clip(0))

    end = Die([(10, 9)]).map(one_round, repeat="inf")
    return {
        "attacker": _chance(end, lambda each: each[0] > 0),
        "defender": _chance(end, lambda each: each[1] > 0),
        "neither": _chance(end, lambda each: each == (0, 0)),
        "retreat": 0,
        "attacker-lost": float(end.map(lambda each: 32 - 3 * each[0] - min(each[0], 2)).mean()),
        "defender-lost": float(end.map(lambda each: 27 - 3 * each[1]).mean()),
    }
