"""Finds what is wrong with steps that are each sound."""

from collections.abc import Mapping

from calculators.kit.rules.expressions import Expression, names_read_by
from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.steps import (
    Calculate,
    ProcedureStep,
    Refuse,
    Repeat,
    RollDice,
    RollOnTable,
    Travel,
    every_step,
)
from calculators.kit.rules.travel import OverMap, is_of_leg, names_read

from ...problems import Located, Problems
from .draft import too_many_throws
from .faces import check_faces
from .flow import expressions_of
from .roster_checks import check_rosters
from .steps import STEP_KEYS
from .targets import check_targets
from .unrolled import check_unrolled


def check_procedure(procedure: Procedure, places: Mapping[str, Located], problems: Problems) -> None:
    """Reports a procedure's faults.

    `places` has the id of each step and of each input that the file declares, as it was typed.
    """
    for step in every_step(procedure.steps):
        if isinstance(step, Refuse) and not step.reads_only_inputs:
            how = "If a roll decides it, make it an outcome, and a 'when' of the later steps."
            problems.error(places[step.id], f"'refuse' may depend only on the inputs. {how}")
        if isinstance(step, Travel) and _may_refuse_after_a_roll(step, procedure):
            how = f"Say what follows where there is none, as in an outcome 'not {step.id}.found'."
            problems.error(places[step.id], f"a roll or a repeat may decide whether there is a route. {how}")
        if isinstance(step, Travel) and _takes_allowance_for_a_limit(step, procedure):
            id = step.id
            how = f"For within one move, write '{id}.found and {id}.moves <= 1'."
            problems.error(places[id], f"'{id}.found' holds however many moves the way takes. {how}")
        if isinstance(step, RollDice | RollOnTable) and step.by_die:
            dice = (
                step.throwing.dice.values()
                if isinstance(step, RollDice)
                else [table.dice for table in step.tables.values()]
            )
            for fault in filter(None, map(too_many_throws, dice)):
                problems.error(places[step.id], fault)
    measures = (*procedure.outcomes, *procedure.means)
    formulas = [*(each.formula for each in measures), *(each.when for each in procedure.inputs if each.when)]
    read = names_read_by(formula.expression for formula in formulas)
    for step in every_step(procedure.steps):
        read.update(_all_names(step))
    read.update(procedure.said_names, procedure.results.values())
    for each in procedure.inputs:
        if each.id not in read and each.id in places:
            problems.warn(
                places[each.id], f"no step or outcome uses the input '{each.id}', so it is not shown."
            )

    for step in every_step(procedure.steps):
        if isinstance(step, Calculate) and step.id not in read:
            _report_unused(step, places[step.id], problems)

    check_rosters(procedure, read, places, problems)
    check_faces(procedure, places, problems)
    check_targets(procedure, places, problems)
    check_unrolled(procedure, places, problems)


def _may_refuse_after_a_roll(step: Travel, procedure: Procedure) -> bool:
    if step.reads_only_inputs or step.finds_only_reach or step.asks("found"):
        return False
    if isinstance(step.journey, OverMap) or step.asks("moves"):
        return True
    # A path that costs more than a rolled allowance only stops short.
    read = names_read([*step.journey.costs, *step.journey.closed, *step.journey.ends_route])
    inputs = {each.id for each in procedure.inputs}
    return any(not is_of_leg(name) for name in read - inputs)


def _takes_allowance_for_a_limit(step: Travel, procedure: Procedure) -> bool:
    """Returns whether `found` is read, and nothing that tells how far one move gets."""
    fields = ("moves", "entered", "stop", "left", "reach")
    measures = (each.formula.expression for each in (*procedure.outcomes, *procedure.means))
    read = names_read_by(measures).union(procedure.said_names, *map(_all_names, every_step(procedure.steps)))
    if not step.journey.allowance or f"{step.id}.found" not in read:
        return False
    return read.isdisjoint([step.id, *(f"{step.id}.{field}" for field in fields)])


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
    return names_read_by(expressions).union(step.reads)
