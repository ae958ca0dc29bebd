"""What a player throws for a step, how it may be entered, and when there is no need to."""

from ..engine.rolls import Handful, Rolled
from ..rules.dice import Throw
from ..rules.steps import Pool
from .pools import GroupSetup
from .setups import DiceSetup
from .states import Row


def throws_by_success(setup: DiceSetup) -> dict[bool, list[Throw]]:
    """Returns the throws that succeed and those that fail; or nothing, if more than that is read of them."""
    step = setup.step
    if not (step.at_least or step.at_most):
        return {}
    throws: dict[bool, list[Throw]] = {}
    read: dict[bool, Row] = {}
    for throw in setup.die.ways():
        values = setup.gives(throw)
        row = tuple(values[name] for name in (*step.kept, *step.said) if name in values)
        if read.setdefault(values[step.id], row) != row:
            return {}
        throws.setdefault(values[step.id], []).append(throw)
    return throws


def dice_handful(setup: DiceSetup, by_success: dict[bool, list[Throw]]) -> Handful:
    die = setup.die
    if not die.is_thrown_once:
        return Handful(die.dice, 1, die.by_die)
    hitting = tuple(sorted({throw.total for throw in by_success.get(True, ())}))
    return Handful(die.dice, 1, die.by_die, tuple(sorted(map(int, by_success))), hitting)


def group_handful(step: Pool, group: GroupSetup) -> Handful:
    dice, kinds = group.die.dice, _kinds(group)
    faces = []
    for kind in kinds.values():
        faces.append(tuple(throw.total for throw in kind))
    # Damage is dealt out in order, so its dice cannot be counted by kind.
    by_kind = tuple(faces) if len(dice.faces) == 1 and not step.to_kill else ()
    hits, misses = hits_and_misses(step, group)
    if not (hits or misses):
        return Handful(dice, group.size, True, kinds=by_kind)
    numbers = range(0 if misses else group.size, group.size + 1 if hits else 1)
    hitting = tuple(sorted({throw.total for throw in hits}))
    return Handful(dice, group.size, True, tuple(numbers), hitting, by_kind)


def hits_and_misses(step: Pool, group: GroupSetup) -> tuple[list[Throw], list[Throw]]:
    """Returns the throws that add 1 to the first count and the others; or none, if there is more to tell."""
    kinds = _kinds(group)
    others = (0,) * (len(step.counts) - 1)
    hits = kinds.pop(((1, *others), False), [])
    misses = kinds.pop(((0, *others), False), None) or kinds.pop("reroll", [])
    return ([], []) if kinds or step.keeps or step.to_kill else (hits, misses)


def _kinds(group: GroupSetup) -> dict[object, list[Throw]]:
    """Returns a handful's throws, grouped by what follows from them."""
    die, kinds = group.die, dict[object, list[Throw]]()
    for throw in die.dice.throws(die.by_die):
        result = die.after(throw)
        kind: object = "reroll" if throw in die.rerolled else result
        if isinstance(result, Throw):
            kind = group.scores[result], result in die.bringing_more
        kinds.setdefault(kind, []).append(throw)
    return kinds


def thrown(step: Pool, group: GroupSetup, rolled: Rolled) -> list[Throw]:
    """Returns a throw for each die. Where the faces were not given, any that do the same stand in."""
    if rolled.typed.hits is None:
        return list(rolled.throws)
    hits, misses = hits_and_misses(step, group)
    return hits[:1] * rolled.typed.hits + misses[:1] * (group.size - rolled.typed.hits)


def certain_score(group: GroupSetup) -> Row | None:
    """Returns what each die adds to its pool's counts, if that is the same however it falls."""
    first, *others = set(group.scores.values())
    return None if others or (group.die.bringing_more and any(first)) else first
