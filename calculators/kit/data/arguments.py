"""Checks what a calculator's own code hands to a table or a procedure."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..rules.inputs import ChoiceInput, Input, WithOptions
from ..rules.numbers import simplest
from ..rules.sources import pick


def exact(value: Any) -> Any:
    """A float becomes the fraction that it was written as."""
    return simplest(Fraction(str(value))) if isinstance(value, float) else value


def checked(inputs: Sequence[Input], given: Mapping[str, Any]) -> dict[str, Any]:
    """By the inputs' ids, for whose hyphens `given` may have underscores. Raises DataError."""
    known = {each.id: each for each in inputs}
    values = {}
    for name, value in given.items():
        declared = pick("input", name.rstrip("_").replace("_", "-"), known)
        if isinstance(declared, WithOptions):
            options = {option.id: option for option in declared.options}
            for id in [value] if isinstance(value, str) else value:
                if id or not (isinstance(declared, ChoiceInput) and declared.optional):
                    pick(f"choice of {declared.title} called", id, options)
        values[declared.id] = exact(value)
    return values
