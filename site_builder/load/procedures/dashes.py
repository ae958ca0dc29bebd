"""Tells a dash that means "does not fire" from one that means "no modifier"."""

from typing import NamedTuple

from calculators.kit.rules.armies import TYPE, UnitChart
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.numbers import Exact

from ..expressions.armies import figure_of_unit

#: A figure in a sum is a modifier if it is never more than this.
_LARGEST_MODIFIER = 2
_NEVER = Expression("constant", (), False)


class _Base(NamedTuple):
    """The part of a target that the rest modifies: its highest number, and whether it is a dash."""

    highest: Exact = 0
    is_dash: Expression | None = None


def starts_from_a_dash(target: Expression, chart: UnitChart) -> Expression | None:
    """Returns whether a unit has a dash for the number that its target starts from, or None if none can.

    Read as 0, such a dash would meet `at-least` every time, and `at-most` with any modifier.
    """
    return _base(target, chart).is_dash


def missing_on_a_dash(score: Expression, die: str, chart: UnitChart) -> Expression:
    """Returns a count in which no die meets a target that starts from a dash. `die` is the die's name."""
    score = score._replace(parts=tuple(missing_on_a_dash(part, die, chart) for part in score.parts))
    if score.operation not in ("<", "<=", ">", ">="):
        return score
    targets = [part for part in score.parts if not any(name.startswith(die) for name in part.names())]
    if len(targets) == 1 and (is_dash := starts_from_a_dash(targets[0], chart)):
        return Expression("and", (Expression("not", (is_dash,)), score))
    return score


def _base(target: Expression, chart: UnitChart) -> _Base:
    operation, parts, detail = target
    if operation == "constant":
        return _Base(detail)
    if operation == "unit" and detail in chart.titles:
        unit_type = figure_of_unit(TYPE)
        dashes = []
        for id, each in chart.types.items():
            if detail in each.blanks:
                dashes.append(Expression("==", (unit_type, Expression("constant", (), str(id)))))
        highest = max(each.values[detail] for each in chart.types.values())
        return _Base(highest, Expression("or", tuple(dashes)) if dashes else None)
    if operation == "if":
        then, otherwise = (_base(part, chart) for part in parts[1:])
        either = Expression("if", (parts[0], then.is_dash or _NEVER, otherwise.is_dash or _NEVER))
        return _Base(max(then.highest, otherwise.highest), (then.is_dash or otherwise.is_dash) and either)
    if operation in ("-", "/", "//", "round", "round_down", "round_up"):
        return _base(parts[0], chart)
    if operation not in ("+", "*", "min", "max"):
        return _Base()
    # A fixed number in min, max or a product only bounds or scales the target.
    bases = [_base(part, chart) for part in parts if operation == "+" or part.operation != "constant"]
    base = max(bases, key=lambda each: each.highest, default=_Base())
    dashes = [each.is_dash for each in bases if each.is_dash]
    if operation == "min":
        # Read as 0, a dash would be the lower of any two numbers.
        return _Base(base.highest, Expression("or", tuple(dashes)) if dashes else None)
    if operation == "max":
        # The higher of two numbers is a dash only if both are.
        are_all = dashes and len(dashes) == len(bases)
        return _Base(base.highest, Expression("and", tuple(dashes)) if are_all else None)
    return _Base(base.highest) if operation == "+" and base.highest <= _LARGEST_MODIFIER else base
