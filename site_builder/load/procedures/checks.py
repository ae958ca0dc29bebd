"""Finds what is wrong with steps that are each sound."""

from collections.abc import Iterator, Mapping, Sequence

from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.procedures import (
    Calculate,
    Procedure,
    ProcedureStep,
    Refuse,
    Repeat,
    RollDice,
    RollOnTable,
    every_step,
)

from ...problems import Located, Problems
from .draft import too_many_throws
from .flow import expressions_of
from .steps import STEP_KEYS


def check_procedure(procedure: Procedure, places: Mapping[str, Located], problems: Problems) -> None:
    """`places` has the id of each step and of each input that the file declares, as it was typed."""
    for step in every_step(procedure.steps):
        if isinstance(step, Refuse) and not step.reads_only_inputs:
            how = "If a roll decides it, make it an outcome, and a 'when' of the later steps."
            problems.error(places[step.id], f"'refuse' may depend only on the inputs. {how}")
        if isinstance(step, RollDice | RollOnTable) and step.by_die:
            dice = (
                [step.dice] if isinstance(step, RollDice) else [table.dice for table in step.tables.values()]
            )
            for fault in filter(None, map(too_many_throws, dice)):
                problems.error(places[step.id], fault)
    measures = (*procedure.outcomes, *procedure.means)
    formulas = [*(each.formula for each in measures), *(each.when for each in procedure.inputs if each.when)]
    read = {name for each in formulas for name in each.expression.names()}
    read.update(name for step in every_step(procedure.steps) for name in _all_names(step))
    read.update(procedure.said_names, procedure.results.values())
    for each in procedure.inputs:
        if each.id not in read and each.id in places:
            problems.warn(
                places[each.id], f"no step or outcome uses the input '{each.id}', so it is not shown."
            )

    for step in every_step(procedure.steps):
        if isinstance(step, Calculate) and step.id not in read:
            _report_unused(step, places[step.id], problems)

    rolls = [step for step in every_step(procedure.steps) if isinstance(step, RollDice) and step.when]
    for step in every_step(procedure.steps):
        if step.name:
            _check_low_rolls(places[step.id], _with_condition(step), rolls, problems)
    for measure in measures:
        if isinstance(measure.id, Located):
            _check_low_rolls(measure.id, [measure.formula.expression], rolls, problems)


def _report_unused(step: Calculate, where: Located, problems: Problems) -> None:
    if step.id in STEP_KEYS:
        how = "If it belongs to the step above, put more spaces before it."
        problems.error(where, f"'{step.id}' stands here as a step of its own, which nothing uses. {how}")
    # One that follows from the rolls may be there only to be shown.
    elif step.reads_only_inputs:
        problems.warn(where, f"no later step or outcome uses the step '{step.id}', so it changes nothing.")


def _with_condition(step: ProcedureStep) -> list[Expression]:
    return [*expressions_of(step), *([step.when.expression] if step.when else [])]


def _all_names(step: ProcedureStep) -> set[str]:
    expressions = [*_with_condition(step), *(step.scores if isinstance(step, Repeat) else ())]
    return {*step.reads, *(name for each in expressions for name in each.names())}


def _parts_within(expression: Expression) -> Iterator[Expression]:
    yield expression
    for part in expression.parts:
        yield from _parts_within(part)


def _check_low_rolls(
    where: Located, expressions: Sequence[Expression], rolls: Sequence[RollDice], problems: Problems
) -> None:
    """A roll that is not made counts as 0, which would pass for a very low one."""
    parts = [part for expression in expressions for part in _parts_within(expression)]
    low_sides = [part.parts[0 if "<" in part.operation else 1] for part in parts if part.operation[0] in "<>"]
    low = {side.detail for side in low_sides if side.operation == "name"}
    for roll in rolls:
        is_guarded = roll.when and (
            roll.when.expression in parts or Expression("name", (), f"{roll.id}.rolled") in parts
        )
        if low & roll.gives.keys() and not is_guarded:
            how = f"Write '{roll.id}.rolled and' before it, or give the roll 'at-most'."
            problems.warn(
                where, f"'{roll.id}' counts as 0 where it is not rolled, so it would pass for low. {how}"
            )
