"""Works out an expression. The build has checked its names and types, and nothing here can reach Python."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil, floor
from typing import Any

from ..rules.armies import UNIT
from ..rules.dice import Dice, Throw, add_to_d66
from ..rules.expressions import Expression
from ..rules.inputs import NO_CHOICE
from ..rules.numbers import Exact, rounded, simplest

#: The inputs and the steps' values, by name: numbers, switches, text, and tuples of chosen ids.
Values = Mapping[str, Any]
LARGEST_NUMBER = 10**15


class NotOnChart(ArithmeticError):
    """A chart has no row, column or number for these values."""


class NegativeStrength(NotOnChart):
    """Odds are asked for between strengths of which one is below zero."""


def _bounded(number: Exact) -> Exact:
    """Returns the number, or raises OverflowError: one that grows round after round would fill the memory."""
    if abs(number.numerator) > LARGEST_NUMBER or number.denominator > LARGEST_NUMBER:
        raise OverflowError
    return simplest(number)


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": lambda one, other: _bounded(one + other),
    "-": lambda one, other: _bounded(one - other),
    "*": lambda one, other: _bounded(one * other),
    "/": lambda one, other: _bounded(Fraction(one) / other),
    "//": operator.floordiv,
    "%": operator.mod,
    "add_to_d66": add_to_d66,
    "negative": operator.neg,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "not": operator.not_,
    "count": int,
    "min": min,
    "max": max,
    "abs": abs,
    "round_down": floor,
    "round_up": ceil,
    "round": lambda number: rounded(number, "nearest"),
    "chosen": lambda ids: ids[0] if ids else "",
    "in": lambda id, ids: id in ids,
    "length": len,
    "cell": lambda row, column: f"{row}/{column}",
}


def evaluate(expression: Expression, values: Values) -> Any:
    """Returns an expression's value.

    Raises ZeroDivisionError, NotOnChart, or OverflowError for a number past the limit.
    """
    operation, parts, detail = expression
    match operation:
        case "name":
            return values[detail]
        case "constant":
            return detail
        case _ if operation in OPERATIONS:
            return OPERATIONS[operation](*[evaluate(part, values) for part in parts])
        case "army":
            return evaluate(parts[0], values).summary(*detail)
        case "over":
            units = evaluate(parts[0], values).units
            return _bounded(sum(size * evaluate(parts[1], {**values, UNIT: unit}) for unit, size in units))
        case "unit":
            return evaluate(parts[0], values)[detail]
        case "and":
            return all(evaluate(part, values) for part in parts)
        case "or":
            return any(evaluate(part, values) for part in parts)
        case "if":
            condition, then, otherwise = parts
            return evaluate(then if evaluate(condition, values) else otherwise, values)
        case "has":
            return detail in evaluate(parts[0], values)
        case "figure":
            return sum(detail.get(id, 0) for id in evaluate(parts[0], values) or [NO_CHOICE])
        case "those":
            return tuple(id for id, part in zip(detail, parts, strict=True) if evaluate(part, values))
        case "together":
            chosen, more = (evaluate(part, values) for part in parts)
            ids = [chosen, *more] if isinstance(chosen, str) else [*chosen, *more]
            return tuple(id for id in dict.fromkeys(ids) if id != NO_CHOICE)
        case "mapped":
            if (key := evaluate(parts[0], values)) not in detail:
                raise NotOnChart
            return detail[key]
        case "bands":
            number = evaluate(parts[0], values)
            return next((value for low, high, value in detail if is_within(number, low, high)), 0)
    raise ValueError(f"there is no operation {operation!r}.")


def is_within(number: Exact, low: int | None, high: int | None) -> bool:
    """Returns whether a number is in a range, where None is an open end.

    A fraction counts with the whole number below it.
    """
    return (low is None or number >= low) and (high is None or number < high + 1)


def dice_values(dice: Dice, throw: Throw) -> dict[str, int | bool]:
    """Returns what an expression can ask of a roll, by name."""
    values: dict[str, int | bool] = {"natural": throw.total}
    if faces := throw.faces:
        if dice.digits:
            faces = faces[0] // 10, faces[1]
        elif dice.percentile:
            faces = divmod(faces[0] % 100, 10)
        values |= {"doubles": len(set(faces)) < len(faces), "highest": max(faces), "lowest": min(faces)}
        values |= {f"die{number}": face for number, face in enumerate(faces, start=1)}
    return values
