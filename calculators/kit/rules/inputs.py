"""The inputs of a calculator that is made from YAML alone: one record for each kind."""

from collections.abc import Mapping
from typing import TypeAlias

from .armies import Squad, UnitChart
from .expressions import Formula
from .numbers import Exact
from .options import Option
from .record import Record
from .sources import EMPTY, Source
from .stacks import Multiplier
from .travel import Terrain

#: The key, among a figure's numbers, of what it is when nothing is chosen. That is 0 unless it is given.
NO_CHOICE = ""


class InputBase(Record):
    id: str
    title: str
    help: str = ""
    #: The input's condition. Where it does not hold, the input is hidden and counts for nothing.
    when: Formula | None = None


class NumberInput(InputBase):
    """A whole number."""

    default: int
    low: int
    high: int


class StrengthInput(InputBase):
    """A number that may have a fraction, and may be added up from a stack of units."""

    default: Exact
    low: int
    high: int
    #: Whether it has to be more than `low`.
    above_low: bool = False
    multipliers: tuple[Multiplier, ...] = ()


class SwitchInput(InputBase):
    default: bool


class WithOptions(InputBase):
    """An input whose value is a tuple of its options' ids."""

    default: tuple[str, ...]
    options: tuple[Option, ...]
    #: The cell of each option that comes from a matrix, by its id.
    cells: Mapping[str, Source] = EMPTY
    #: The number of each option, by a figure's name. "value" is what a choice counts as in a sum.
    figures: Mapping[str, Mapping[str, Exact]] = EMPTY


class ChoiceInput(WithOptions):
    """A choice of one option, which is `one-of` in YAML."""

    #: Whether the choice may be left unmade.
    optional: bool = False


class ChoicesInput(WithOptions):
    """A choice of any options, each once at most, which is `any-of` in YAML."""


class PlaceInput(ChoiceInput):
    """One place on a map."""

    map_id: str
    #: The ids of the places of each kind, and of those that have each yes or no figure, by its name.
    switches: Mapping[str, tuple[str, ...]] = EMPTY


class PlacesInput(ChoicesInput):
    """Any number of places on a map."""

    map_id: str


class PathInput(ChoicesInput):
    """Kinds of terrain in order. Unlike other choices, each may come several times."""

    terrain: Terrain


class RosterInput(InputBase):
    """Units by type. Its value is an `Army`."""

    default: tuple[Squad, ...]
    chart: UnitChart


Input: TypeAlias = NumberInput | StrengthInput | SwitchInput | ChoiceInput | ChoicesInput | RosterInput


def options_of(declared: Input) -> tuple[Option, ...]:
    """Returns the options of an input, or none for a kind that has no options."""
    return declared.options if isinstance(declared, WithOptions) else ()
