"""Finds the result in a column for each way that the dice can fall, and what those results come to."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, NamedTuple

from ..rules.dice import Throw
from ..rules.modifiers import Effect, RollRule
from ..rules.numbers import Exact, exact_number
from ..rules.results import End, Results
from ..rules.sources import Reading
from .columns import Resolution, rank_of, resolve, shift_to
from .evaluate import dice_values, evaluate

MOST_STRENGTH = 99_999


class Landing(NamedTuple):
    """Where one throw lands. `row` is None if its result comes from a rule, or from past an end."""

    throw: Throw
    result: str
    row: int | None
    column: int
    drm: int
    rules: tuple[RollRule, ...] = ()
    past: End | None = None
    #: The readings that a rule's shift depends on.
    readings: tuple[Reading, ...] = ()


def land(resolution: Resolution, throw: Throw) -> Landing:
    table, column, drm, past = (
        resolution.question.table,
        resolution.column,
        resolution.drm,
        resolution.automatic,
    )
    rules: tuple[RollRule, ...] = ()
    readings: list[Reading] = []
    if table.roll_rules and not past:
        values = {**resolution.question.values, **dice_values(table.dice, throw)}
        rules = tuple(rule for rule in table.roll_rules if evaluate(rule.when.expression, values))
        effect = reduce(Effect.plus, (rule.effect for rule in rules), Effect())
        drm += effect.drm
        if effect.shift:
            shifted = shift_to(column, effect.shift, resolution.question, readings)
            column, past = shifted.column, shifted.past if shifted.then == "result" else None
            for rule in rules if shifted.past else ():
                if rule.off_table is not None:
                    return Landing(
                        throw, rule.off_table, None, column, drm, rules, shifted.past, tuple(readings)
                    )
    for rule in rules:
        if rule.result is not None:
            return Landing(throw, rule.result, None, column, drm, rules)
    if past:
        return Landing(throw, table.end_results[past], None, column, drm, rules, past, tuple(readings))
    row = table.row_of(throw.total, drm)
    return Landing(throw, table.body[row].results[column - 1], row, column, drm, rules, None, tuple(readings))


def landings(resolution: Resolution, by_die: bool = False) -> Iterator[tuple[Landing, int]]:
    """Yields where each throw lands, with the number of ways to roll it.

    Throws keep their faces if `by_die` or the table asks for them.
    """
    table = resolution.question.table
    for throw, ways in table.dice.throws(by_die or table.by_die).items():
        yield land(resolution, throw), ways


def result_values(table: Results, landing: Landing) -> dict[str, Any]:
    """Returns the values of a landing that an outcome or a later step can read."""
    meaning = table.meanings.get(landing.result)
    return {
        **table.result_values,
        **(meaning.values if meaning else {}),
        **dice_values(table.dice, landing.throw),
        "result": landing.result,
        "number": table.numbers[landing.result],
        "total": table.dice.modify(landing.throw.total, landing.drm),
    }


def outcome_ways(resolution: Resolution) -> dict[str, int]:
    """Returns the ways to roll each of the table's named outcomes, by id."""
    table = resolution.question.table
    found = dict.fromkeys((outcome.id for outcome in table.outcomes), 0)
    for landing, ways in landings(resolution) if found else ():
        for id in outcomes_of(resolution, landing):
            found[id] += ways
    return found


def outcomes_of(resolution: Resolution, landing: Landing) -> list[str]:
    """Returns the ids of the table's outcomes that hold for a landing."""
    table = resolution.question.table
    values = {**resolution.question.values, **result_values(table, landing)}
    return [outcome.id for outcome in table.outcomes if evaluate(outcome.formula.expression, values)]


def tally(results: Iterator[tuple[str, int]]) -> dict[str, int]:
    """Returns the ways to roll each result: numbers in rising order, other results as they come."""
    ways: dict[str, int] = {}
    for result, count in results:
        ways[result] = ways.get(result, 0) + count
    numbers = numbers_of(ways)
    return {result: ways[result] for result in sorted(ways, key=numbers.__getitem__)} if numbers else ways


def column_ways(table: Results, column: int, drm: int = 0) -> dict[str, int]:
    """Returns the ways to roll each result as the column is printed, with no rule on the dice."""
    results = [row.results[column - 1] for row in table.body]
    return tally((results[table.row_of(roll, drm)], ways) for roll, ways in table.dice.ways.items())


def numbers_of(results: Mapping[str, Any]) -> dict[str, Exact]:
    """Returns each result as a number, or nothing unless all are numbers.

    1/2 is no number: on a chart it is two sides' losses.
    """
    numbers = {}
    for result in results:
        number = None if "/" in result or "," in result else exact_number(result)
        if number is None:
            return {}
        numbers[result] = number
    return numbers


def mean(ways: Mapping[str, int]) -> float | None:
    """Returns the mean result, or None unless all results are numbers."""
    numbers = numbers_of(ways)
    if not numbers:
        return None
    return float(sum(numbers[result] * count for result, count in ways.items()) / sum(ways.values()))


def stronger(resolution: Resolution) -> Iterator[Resolution]:
    """Yields the resolution of each column above this one, for the least whole attack that reaches it."""
    question = resolution.question
    if question.line.scale is None:
        return

    def rank(attack: Exact) -> int:
        return rank_of(question.with_attack(attack), [], [])[0]

    # Multipliers and rounding only ever keep the order of attacks, so doubling and halving finds each.
    short = int(question.attack // 1)
    for wanted in range(max(rank(question.attack) + 1, 0), len(question.line.scale)):
        stride = 1
        while rank(short + stride) < wanted:
            short, stride = short + stride, stride * 2
            if stride > MOST_STRENGTH**2:
                return
        while stride > 1:
            stride //= 2
            if rank(short + stride) < wanted:
                short += stride
        yield resolve(question.with_attack(short + 1))
