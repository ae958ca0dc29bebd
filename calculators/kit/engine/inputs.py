"""The inputs of a calculator that is made from YAML, as expressions read them."""

from collections.abc import Mapping, Sequence
from typing import Any, assert_never

from ..rules.armies import Army
from ..rules.inputs import (
    ChoiceInput,
    ChoicesInput,
    Input,
    NumberInput,
    RosterInput,
    StrengthInput,
    SwitchInput,
)
from ..rules.stacks import Stack
from .evaluate import Values, evaluate


def values_of(inputs: Sequence[Input], given: Mapping[str, Any]) -> dict[str, Any]:
    """Returns each input's value, or its default. A choice becomes a tuple of ids, and a stack its total."""
    values = {}
    for each in inputs:
        value = given.get(each.id, each.default)
        if isinstance(each, RosterInput):
            # An army remembers its remnants, so each question starts with one of its own.
            value = Army(each.chart, value.listed if isinstance(value, Army) else value)
        elif isinstance(value, Stack):
            value = value.total
        elif isinstance(value, str):
            value = (value,) if value else ()
        values[each.id] = tuple(value) if isinstance(value, list) else value
    return _without_inapplicable(inputs, values)


def _without_inapplicable(inputs: Sequence[Input], given: Values) -> dict[str, Any]:
    values = dict(given)
    conditions = [(each, each.when.expression) for each in inputs if each.when]
    # A condition may name a later input that has a condition itself, so one pass may not settle them all.
    for _pass in conditions:
        before = dict(values)
        for each, condition in conditions:
            values[each.id] = given[each.id] if evaluate(condition, values) else _nothing(each)
        if values == before:
            break
    return values


def _nothing(declared: Input) -> Any:
    """Returns what an input counts as while it is hidden."""
    match declared:
        case NumberInput() | StrengthInput():
            return 0
        case SwitchInput():
            return False
        case ChoiceInput() | ChoicesInput():
            return ()
        case RosterInput():
            return Army(declared.chart)
        case _:
            assert_never(declared)


def inapplicable(inputs: Sequence[Input], values: Values) -> set[str]:
    """Returns the ids of the inputs whose condition does not hold."""
    return {each.id for each in inputs if each.when and not evaluate(each.when.expression, values)}
