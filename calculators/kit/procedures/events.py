"""What happened in a procedure, and what may. `words.py` puts each into words."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from ..answers.fight import RollCall
from ..engine.odds import Landing
from ..engine.rolls import TypedRoll
from ..rules.dice import Throw
from ..rules.steps import Draw, Pool, ProcedureStep, Repeat, Rounds
from .pools import GroupSetup
from .setups import DiceSetup, Settled, Setup, TableSetup
from .states import Row
from .throwing import Die


class Skipped(NamedTuple):
    step: ProcedureStep


class Began(NamedTuple):
    """A round, or one of `times` repeats."""

    step: Repeat | Rounds
    number: int
    times: int = 0


class BrokenOff(NamedTuple):
    """The player ended the rounds after this many."""

    step: Rounds
    rounds: int
    #: Whether an input said so beforehand. Otherwise it was the button.
    planned: bool = False


class Stalled(NamedTuple):
    """The rounds are over, since none can change anything."""

    step: Rounds


class DiceRolled(NamedTuple):
    setup: DiceSetup
    throw: Throw
    typed: TypedRoll


class ThrownAgain(NamedTuple):
    """A throw that does not stand: `then` is rerolled, or rolls on."""

    step: ProcedureStep
    throw: Throw
    then: Die
    typed: TypedRoll


class TableRolled(NamedTuple):
    """A table was used. `landing` is None if there was no attack, and `typed` if no roll was needed."""

    setup: TableSetup
    landing: Landing | None
    typed: TypedRoll | None


class GroupRolled(NamedTuple):
    step: Pool
    setup: GroupSetup
    #: What the dice that now lie add to the pool's counts.
    counts: Row
    typed: TypedRoll
    #: The handfuls that it calls for.
    then: tuple[GroupSetup, ...] = ()


class Drawn(NamedTuple):
    """One piece out of a bag. There is no `typed` if the bag held no other kind."""

    step: Draw
    title: str
    typed: TypedRoll | None


class Decided(NamedTuple):
    """Dice of which only the success is known: the player gave that, or with no `typed`, it was certain."""

    step: ProcedureStep
    #: The dice and their target, in words.
    dice: str
    succeeds: bool
    typed: TypedRoll | None


class Counted(NamedTuple):
    """What a whole pool, a draw or all repeats came to."""

    step: Pool | Draw | Repeat
    counts: Row


class Forecast(NamedTuple):
    """A step that is yet to come."""

    step: ProcedureStep
    #: The chance that it arises.
    chance: float
    #: The step's setup, if that is the same wherever it arises.
    setup: Setup | None
    #: The chance of each of its main value's values, given that it arises.
    spread: Mapping[Any, float]
    #: A setup with only the working that all share, where a table's setup depends on earlier rolls.
    shared: TableSetup | None = None


Event: TypeAlias = (
    Skipped
    | Began
    | BrokenOff
    | Stalled
    | Settled
    | DiceRolled
    | ThrownAgain
    | TableRolled
    | GroupRolled
    | Drawn
    | Decided
    | Counted
    | Forecast
)


class Waiting(NamedTuple):
    """The step that calls for the next roll."""

    step: ProcedureStep
    call: RollCall
    #: The values that are known where the step waits. Repeats in which they are equal can stand for each
    #: other.
    standing: object = None
