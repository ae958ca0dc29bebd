"""Finds the slips with rosters that show only in the whole procedure."""

from collections.abc import Iterator, Mapping

from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.steps import LoseUnits, Pool, every_step
from calculators.kit.words import suggest

from ...problems import Located, Problems
from .flow import expressions_of


def check_rosters(
    procedure: Procedure, read: set[str], places: Mapping[str, Located], problems: Problems
) -> None:
    """Reports what would be left out of a fight. `read` has the names that anything reads."""
    figures = set(_figures_named(procedure))
    for roster in procedure.inputs:
        if not isinstance(roster, RosterInput) or roster.id not in read:
            continue
        chart = roster.chart
        for own in chart.own:
            if own.id not in (*figures, chart.health):
                hint = suggest(own.id, sorted(figures & chart.titles.keys())) if figures else ""
                message = f"nothing reads '{own.id}', so it would change nothing to set it. {hint}"
                problems.error(own.id if isinstance(own.id, Located) else places[roster.id], message.strip())
    for side in procedure.sides:
        for other in procedure.sides:
            health = other.chart.health
            if side.chart.id == other.chart.id and health and not side.chart.health:
                message = f"one hit would destroy any unit of '{side.id}', but not of '{other.id}'."
                problems.error(places[side.id], f"{message} Give it 'health: {health}' too.")

    steps = list(every_step(procedure.steps))
    for volley in steps:
        if not isinstance(volley, Pool) or not volley.firing:
            continue
        firing, hits = volley.firing.roster, Expression("name", (), volley.id)
        if read.isdisjoint(volley.gives):
            how = f"Name the enemy with 'at', or add a step with 'lose: {volley.id}'."
            problems.error(places[volley.id], f"nobody takes the hits of '{volley.id}'. {how}")
        losses = [step for step in steps if isinstance(step, LoseUnits) and step.amount.expression == hits]
        if losses and all(step.changes == (firing,) for step in losses):
            message = f"'{firing}' would take its own hits, since '{volley.id}' is its own fire."
            problems.error(places[losses[0].id], f"{message} Name the enemy under 'from'.")


def _figures_named(procedure: Procedure) -> Iterator[str]:
    """Yields each figure that is read, of a unit or of an army."""
    expressions = [each.formula.expression for each in (*procedure.outcomes, *procedure.means)]
    expressions += [each.when.expression for each in procedure.inputs if each.when]
    sayings = list(procedure.say)
    for step in every_step(procedure.steps):
        expressions += [*expressions_of(step), *getattr(step, "scores", ())]
        expressions += [step.when.expression] if step.when else []
        sayings += step.say
    for saying in sayings:
        expressions += saying.expressions()
    for expression in expressions:
        for operation, _parts, detail in expression.all_parts():
            if operation in ("unit", "army"):
                yield detail if operation == "unit" else detail[1]
