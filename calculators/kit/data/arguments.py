"""Checks what a calculator's own code hands to a table or a procedure."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..errors import DataError
from ..rules.armies import Army
from ..rules.inputs import ChoiceInput, Input, RosterInput, WithOptions
from ..rules.numbers import simplest
from ..rules.sources import pick
from .army_text import army_text, read_army


def exact(value: Any) -> Any:
    """Returns a float as the fraction that it was written as, and any other value unchanged."""
    return simplest(Fraction(str(value))) if isinstance(value, float) else value


def checked(inputs: Sequence[Input], given: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the given values by their inputs' ids, for whose hyphens `given` may have underscores.

    Raises DataError.
    """
    known = {each.id: each for each in inputs}
    values = {}
    for name, value in given.items():
        declared = pick("input", name.rstrip("_").replace("_", "-"), known)
        if isinstance(declared, WithOptions):
            options = {option.id: option for option in declared.options}
            for id in [value] if isinstance(value, str) else value:
                if id or not (isinstance(declared, ChoiceInput) and declared.optional):
                    pick(f"choice of {declared.title} called", id, options)
        if isinstance(declared, RosterInput):
            value = _army(declared, value)
        values[declared.id] = exact(value)
    return values


def _army(declared: RosterInput, value: Army | str) -> Army:
    """Returns an army, or its text, as units of the roster's own chart."""
    if isinstance(value, Army) and value.chart is declared.chart:
        return value
    try:
        return read_army(army_text(value) if isinstance(value, Army) else value, declared.chart)
    except ValueError as error:
        raise DataError(f"{declared.title}: {error}") from None
