"""Works out which values each step reads, which must be kept after it, and which no roll bears on.

The engine forgets all others, so that states which no later step can tell apart become one.
"""

from collections.abc import Iterable, Sequence, Set
from typing import assert_never

from calculators.kit.rules.armies import UNIT
from calculators.kit.rules.expressions import Expression, Formula, Measure, names_read_by
from calculators.kit.rules.steps import (
    Calculate,
    Change,
    Draw,
    Fire,
    Lose,
    LoseUnits,
    Pool,
    ProcedureStep,
    Refuse,
    Repeat,
    RollDice,
    RollOnTable,
    Rounds,
    Travel,
    every_step,
)
from calculators.kit.rules.travel import is_of_leg

from ..expressions.terms import reads_single_dice


def expressions_of(step: ProcedureStep) -> list[Expression]:
    """Returns a step's own expressions, without its condition and those of the steps inside it."""
    parts: list[Formula | Expression | None]
    match step:
        case Calculate():
            parts = [step.formula]
        case Refuse():
            parts = []
            for saying in step.say:
                parts += saying.expressions()
        case Travel():
            parts = [*step.journey.expressions()]
        case Change():
            parts = [*step.formulas.values()]
        case Lose():
            parts = [step.amount, *step.placing]
        case RollDice() | Pool() | RollOnTable():
            parts = [*step.expressions]
        case Draw():
            parts = [step.size, Expression("name", (), step.bag), *step.scores]
        case Repeat():
            parts = [step.times]
        case Rounds():
            parts = [step.until]
        case Fire():
            parts = [*step.initiative.values()]
            for inner in step.turn:
                parts += expressions_of(inner)
        case _:
            assert_never(step)
    return [part.expression if isinstance(part, Formula) else part for part in parts if part is not None]


def _names(expressions: Iterable[Expression]) -> set[str]:
    return names_read_by(expressions) - {UNIT}


def traced(steps: Sequence[ProcedureStep], measures: Sequence[Measure]) -> tuple[ProcedureStep, ...]:
    """Returns the steps, each with what it reads and what is kept after it.

    A measure is taken right after the last step that bears on it, so it needs nothing kept past that.
    """
    done: list[ProcedureStep] = []
    needed: Set[str] = set()
    waiting = [measure.formula.expression.names() for measure in measures]
    # An answer also tells who is likely to be left of the rosters.
    rosters: set[str] = set()
    for step in every_step(steps):
        if isinstance(step, LoseUnits | Fire):
            rosters.update(step.changes)
    waiting.append(rosters)
    for step in reversed(steps):
        due = [names for names in waiting if names & {*step.gives, *step.changes}]
        waiting = [names for names in waiting if names not in due]
        # An answer gives the chances of each step's main value.
        done.append(_traced(step, set(filter(None, [step.main])).union(needed, *due)))
        needed = done[-1].needs
    return tuple(reversed(done))


def _traced_inside(
    steps: Sequence[ProcedureStep], needed: Set[str]
) -> tuple[tuple[ProcedureStep, ...], Set[str]]:
    """Returns the traced steps, and the values that they need from before them."""
    done = []
    for step in reversed(steps):
        done.append(_traced(step, needed))
        needed = done[-1].needs
    return tuple(reversed(done)), needed


def _traced(step: ProcedureStep, keep: Set[str]) -> ProcedureStep:
    """Returns the step with what it reads, given the values that are read after it."""
    reads, keep = _names(expressions_of(step)), {*keep, *step.said}
    # Rounds settle their condition in the step that starts them.
    if step.when and not isinstance(step, Rounds):
        # Where the step does not arise, it hands on the old values.
        reads.update(step.when.expression.names(), step.changes)
    match step:
        case Calculate() | Refuse() | Change():
            pass
        case Travel():
            reads = {name for name in reads if not is_of_leg(name)}
        case Lose():
            reads.update(step.changes)
        case RollDice():
            count = max(dice.count for dice in step.throwing.dice.values())
            by_die = step.by_die or reads_single_dice(keep, count, f"{step.id}.")
            step, reads = step.replace(by_die=by_die), _without_die(reads, step)
        case RollOnTable():
            dice = max(table.dice.count for table in step.tables.values())
            step = step.replace(by_die=reads_single_dice(keep, dice, f"{step.id}."))
        case Draw():
            pass
        case Pool():
            reads = _without_die(reads, step)
        case Repeat():
            steps, needed = _traced_inside(step.steps, _names(step.scores))
            step, reads = step.replace(steps=steps), reads | needed
        case Rounds():
            step, reads = _traced_rounds(step, reads | (keep & set(step.changes)))
        case Fire():
            step, reads = _traced_fire(step, keep)
        case _:
            assert_never(step)
    return step.replace(reads=tuple(sorted(reads)), keep=tuple(sorted(keep)))


def _without_die(names: set[str], step: ProcedureStep) -> set[str]:
    """Returns the names without `die` and its fields, which the step gives itself."""
    return {name for name in names if not name.startswith(f"{step.id}.die")}


def _traced_rounds(step: Rounds, reads: set[str]) -> tuple[Rounds, set[str]]:
    """Returns the rounds and all that they read. What one round needs, the round before it has to keep."""
    steps, needed = _traced_inside(step.steps, reads)
    while not needed <= reads:
        reads = reads | needed
        steps, needed = _traced_inside(step.steps, reads)
    return step.replace(steps=steps, carried=tuple(name for name in step.changes if name in reads)), reads


def _traced_fire(step: Fire, keep: Set[str]) -> tuple[Fire, set[str]]:
    """Returns the step and all that it reads. By initiative, one turn has to keep what the next needs."""
    opening = step.opening
    turn, needed = _traced_inside(step.turn[len(opening) :], keep)
    if step.initiative:
        turn, needed = _traced_inside(turn, needed)
    steps = (*_traced_inside(opening, needed)[0], *turn)
    given = set[str]().union(*(each.gives for each in steps))
    reads = _names(step.initiative.values()).union(*(each.reads for each in steps)) - given
    return step.replace(turn=steps), reads


def leaves_nothing_to_chance(step: ProcedureStep) -> bool:
    """Returns whether the step always gives the same values, once those that it reads are known."""
    match step:
        case Calculate() | Refuse() | Change() | Lose() | Travel():
            return True
        case RollDice() | RollOnTable() | Pool() | Draw() | Repeat() | Rounds() | Fire():
            return False
        case _:
            assert_never(step)


def with_certainty(steps: Iterable[ProcedureStep], inputs: Iterable[str]) -> tuple[ProcedureStep, ...]:
    """Returns the steps, with a mark on the outermost ones that the inputs alone settle."""
    certain, done = set(inputs), []
    for step in steps:
        arises = step.when is None or step.when.expression.names() <= certain
        settled = certain.issuperset(step.reads)
        done.append(step.replace(arises_by_inputs=arises, reads_only_inputs=settled))
        if settled and leaves_nothing_to_chance(step):
            certain.update(step.gives, step.changes)
        else:
            certain.difference_update(step.gives, step.changes)
    return tuple(done)
