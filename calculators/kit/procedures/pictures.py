"""The pictures of a procedure's answer: its chances, its averages, and each table with its column lit."""

from collections.abc import Iterator
from math import lcm

from ..answers.answer import Gauge
from ..answers.chart import chart
from ..answers.pictures import Bars, Picture
from ..answers.spreads import Spread
from ..engine.odds import Landing
from ..language import _
from ..rules.procedures import Procedure
from ..rules.steps import ProcedureStep
from .events import TableRolled
from .following import Run
from .setups import TableSetup


def pictures(procedure: Procedure, run: Run) -> Iterator[Picture]:
    if run.waiting and procedure.outcomes:
        chances = {outcome.title: run.measured[outcome] for outcome in procedure.outcomes}
        out_of = lcm(*(chance.denominator for chance in chances.values()))
        yield Bars(_("Chances"), {title: int(chance * out_of) for title, chance in chances.items()}, out_of)
    for at, mean in enumerate(procedure.means if run.waiting else ()):
        # Several open spreads would push all else off a phone.
        yield Spread(mean.title, run.spreads[mean], folded=at > 0 or len(run.spreads[mean]) == 1)
    for step, (setup, landing, columns) in shown_tables(run).items():
        if not setup.resolution.refusal:
            grid = chart(setup.resolution, landing, columns)
            if step.name != grid.title:
                grid.title = _("%(step)s: %(table)s", step=step.name, table=grid.title)
            yield grid


def gauge(procedure: Procedure, run: Run) -> Gauge | None:
    """Returns the headline's chance or mean, for as long as no dice are rolled and the inputs may change."""
    measures = (*procedure.outcomes, *procedure.means)
    if not measures or not procedure.has_dice or run.caller.queue.taken:
        return None
    return Gauge(measures[0].title, float(run.measured[measures[0]]), is_chance=bool(procedure.outcomes))


def shown_tables(run: Run) -> dict[ProcedureStep, tuple[TableSetup, Landing | None, list[int]]]:
    """Returns each table step's last roll, or else its likeliest column with the others that may be."""
    shown: dict[ProcedureStep, tuple[TableSetup, Landing | None, list[int]]] = {
        event.setup.step: (event.setup, event.landing, [])
        for event in run.events
        if isinstance(event, TableRolled)
    }
    for step, setups in run.carrier.tables.items():
        chances: dict[tuple[str, int], float] = {}
        for setup, chance in setups:
            chances[_place(setup)] = chances.get(_place(setup), 0) + chance
        likeliest = max(setups, key=lambda each: (chances[_place(each[0])], each[1]))[0]
        line = likeliest.resolution.question.line.url
        shown.setdefault(step, (likeliest, None, [column for url, column in chances if url == line]))
    return shown


def _place(setup: TableSetup) -> tuple[str, int]:
    return setup.resolution.question.line.url, setup.resolution.column
