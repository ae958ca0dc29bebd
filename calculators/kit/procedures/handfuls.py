"""What a player throws for a step, how it may be entered, and when there is no need to."""

from ..engine.rolls import Handful
from ..rules.dice import Throw
from ..rules.procedures import Pool
from .setups import DiceSetup, GroupSetup
from .states import Row


def throws_by_success(setup: DiceSetup) -> dict[bool, list[Throw]]:
    """Returns the throws that succeed and those that fail; or nothing, if more than that is read of them."""
    step = setup.step
    if not (step.at_least or step.at_most):
        return {}
    throws: dict[bool, list[Throw]] = {}
    read: dict[bool, Row] = {}
    for throw in step.dice.throws(step.by_die):
        values = setup.gives(throw)
        row = tuple(values[name] for name in step.kept)
        if read.setdefault(values[step.id], row) != row:
            return {}
        throws.setdefault(values[step.id], []).append(throw)
    return throws


def dice_handful(setup: DiceSetup, by_success: dict[bool, list[Throw]]) -> Handful:
    hits = tuple(sorted(map(int, by_success)))
    hitting = tuple(sorted({throw.total for throw in by_success.get(True, ())}))
    return Handful(setup.step.dice, 1, setup.step.by_die, hits, hitting)


def group_handful(step: Pool, group: GroupSetup) -> Handful:
    hitting = tuple(sorted({throw.total for throw, score in group.scores.items() if any(score)}))
    kinds: dict[Row, list[int]] = {}
    for throw, score in group.scores.items() if len(step.dice.faces) == 1 else ():
        kinds.setdefault(score, []).append(throw.total)
    hits = tuple(group.possible_hits())
    return Handful(step.dice, group.size, True, hits, hitting, tuple(map(tuple, kinds.values())))


def certain_counts(group: GroupSetup) -> Row | None:
    """Returns what a group adds to its pool's counts, if that is the same however its dice fall."""
    first, *others = set(group.scores.values())
    return None if others else tuple(score * group.size for score in first)
