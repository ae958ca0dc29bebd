"""Finds a target that no roll can meet, whatever the inputs."""

from collections.abc import Mapping
from itertools import product
from math import inf
from typing import NamedTuple

from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.inputs import NumberInput
from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.steps import Calculate, Pool, PoolGroup, RollDice, every_step

from ...problems import Located, Problems


class _Span(NamedTuple):
    """The least and the most that a number may be."""

    low: float = -inf
    high: float = inf


def check_targets(procedure: Procedure, places: Mapping[str, Located], problems: Problems) -> None:
    steps = list(every_step(procedure.steps))
    changed = set[str]().union(*(step.changes for step in steps))
    spans = {}
    for each in procedure.inputs:
        if isinstance(each, NumberInput) and each.id not in changed:
            spans[each.id] = _or_nothing(_Span(each.low, each.high), each.when)
    for step in steps:
        faults = []
        if isinstance(step, Calculate) and step.id not in changed:
            spans[step.id] = _or_nothing(_span(step.formula.expression, spans), step.when)
        elif isinstance(step, RollDice):
            faults = [_crossed(step, spans) or _out_of_reach(step, spans)]
        elif isinstance(step, Pool):
            faults = [_crossed(group, spans) for group in step.groups]
            # Beside others, a group that never hits is meant: transports, say.
            unreached = [_out_of_reach(group, spans) for group in step.groups]
            faults += unreached if all(unreached) else []
        if fault := next(filter(None, faults), ""):
            problems.error(places[step.id], f"'{step.id}' can never succeed: {fault}")


def _crossed(roll: RollDice | PoolGroup, spans: Mapping[str, _Span]) -> str:
    """Returns the fault if the least that succeeds is always above the most."""
    if not (roll.at_least and roll.at_most):
        return ""
    low, high = _span(roll.at_least.expression, spans).low, _span(roll.at_most.expression, spans).high
    if low <= high:
        return ""
    return (
        f"no roll is at least {low} and also at most {high}. For one target, keep only 'at-least: {low}' "
        f"or 'at-most: {high}'. For a range, write 'at-least: {high}, at-most: {low}'."
    )


def _out_of_reach(roll: RollDice | PoolGroup, spans: Mapping[str, _Span]) -> str:
    """Returns the fault if the dice, with any modifier, always miss the target."""
    dice, *others = roll.throwing.dice.values()
    if others or roll.throwing.roll_on or (dice.digits and roll.drm):
        return ""
    drm = _span(roll.drm.expression, spans) if roll.drm else _Span(0, 0)
    low, high = dice.lowest + drm.low, dice.highest + drm.high
    how = f"and {dice.name} gives {low} to {high} here. Mend the target, or name other dice under 'roll'."
    if roll.at_least and (least := _span(roll.at_least.expression, spans).low) > high:
        return f"it needs {least} or more, {how}"
    if roll.at_most and (most := _span(roll.at_most.expression, spans).high) < low:
        return f"it needs {most} or less, {how}"
    return ""


def _or_nothing(span: _Span, when: Formula | None) -> _Span:
    """Returns the span of a value that is 0 where its condition does not hold."""
    return _Span(min(span.low, 0), max(span.high, 0)) if when else span


def _span(expression: Expression, spans: Mapping[str, _Span]) -> _Span:
    """Returns bounds that the expression stays within. They may be wider than it gets."""
    parts = [_span(part, spans) for part in expression.parts]
    match expression.operation:
        case "constant" if not isinstance(expression.detail, str):
            return _Span(expression.detail, expression.detail)
        case "name":
            return spans.get(expression.detail, _Span())
        case "count":
            return _Span(0, 1)
        case "figure":
            numbers = expression.detail.values()
            return _Span(sum(min(each, 0) for each in numbers), sum(max(each, 0) for each in numbers))
        case "+":
            return _Span(parts[0].low + parts[1].low, parts[0].high + parts[1].high)
        case "-":
            return _Span(parts[0].low - parts[1].high, parts[0].high - parts[1].low)
        case "*" if all(-inf < part.low and part.high < inf for part in parts):
            products = [one * other for one, other in product(parts[0], parts[1])]
            return _Span(min(products), max(products))
        case "if":
            return _Span(min(parts[1].low, parts[2].low), max(parts[1].high, parts[2].high))
    return _Span()
