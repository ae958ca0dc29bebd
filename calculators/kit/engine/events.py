"""What happened on the way to a column. `answers/table_steps.py` puts each into words."""

from typing import NamedTuple, TypeAlias

from ..rules.modifiers import Cap, Effect, Modifier, ModifierGroup
from ..rules.numbers import Exact
from ..rules.results import End


class ColumnNamed(NamedTuple):
    column: int


class ColumnFound(NamedTuple):
    """The strengths, after multipliers, picked a column. Past an end, `then` is that end's setting."""

    column: int
    attack: Exact
    defense: Exact
    past: End | None = None
    then: str = ""


class Rounded(NamedTuple):
    """The odds, the value or the difference was rounded up or to the nearest."""

    before: Exact
    after: Exact


class StrengthChanged(NamedTuple):
    """A strength was multiplied, or its fraction rounded. `side` is "attack" or "defense"."""

    side: str
    before: Exact
    factor: Exact
    after: Exact


class Modified(NamedTuple):
    modifier: Modifier
    effect: Effect
    #: The count that the effect is for, if it depends on one.
    amount: int | None = None


class NotOnLine(NamedTuple):
    modifier: Modifier
    group: ModifierGroup


class ConditionFails(NamedTuple):
    modifier: Modifier


class Forbidden(NamedTuple):
    modifier: Modifier


class OnlyLargest(NamedTuple):
    effect: Effect


class Capped(NamedTuple):
    cap: Cap
    before: Effect
    after: Effect


class OwnModifiers(NamedTuple):
    effect: Effect


class Shifted(NamedTuple):
    """The column was shifted. If the shift met an end of the table, `then` is that end's setting."""

    column: int
    past: End | None = None
    then: str = ""


TableEvent: TypeAlias = (
    ColumnNamed
    | ColumnFound
    | Rounded
    | StrengthChanged
    | Modified
    | NotOnLine
    | ConditionFails
    | Forbidden
    | OnlyLargest
    | Capped
    | OwnModifiers
    | Shifted
)
