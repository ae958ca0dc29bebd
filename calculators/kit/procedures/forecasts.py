"""What an answer can tell of a step that is yet to be rolled."""

from typing import Any, TypeGuard

from ..engine.events import OwnModifiers, Shifted
from ..rules.steps import ProcedureStep
from .carrying import Branches, Refused
from .events import Event, Forecast, Skipped
from .setups import Settled, Setup, TableSetup


def forecast(step: ProcedureStep, taken: list[tuple[Branches, int]]) -> Event:
    """Returns what may come of a step. `taken` has its branches, each with the weight of its states."""
    arising = [(branches, weight) for branches, weight in taken if branches.arises]
    # Where a table forbids the attack, there is no roll. If it always does, the answer says why.
    arising = [(each, weight) for each, weight in arising if not _is_forbidden(each.setup)] or arising
    if taken and not arising:
        return Skipped(step)
    total = sum(weight for _, weight in arising)
    spread: dict[Any, float] = {}
    if step.main in step.kept:
        at = step.kept.index(step.main)
        for branches, weight in arising:
            for row, ways in branches.rows.items():
                spread[row[at]] = spread.get(row[at], 0) + weight * ways / (total * branches.total)
    setups = [branches.setup for branches, _ in arising]
    setup = setups[0] if setups and all(each == setups[0] for each in setups) else None
    chance = total / sum(weight for _, weight in taken) if taken else 1.0
    if isinstance(setup, Settled) and chance == 1:
        return setup
    return Forecast(step, chance, setup, spread, None if setup else _shared_by(setups))


def _shared_by(setups: list[Setup | None]) -> TableSetup | None:
    tables = [setup for setup in setups if isinstance(setup, TableSetup)]
    if not tables or any(
        each.resolution.question.line is not tables[0].resolution.question.line for each in tables
    ):
        return None
    events = []
    for event in tables[0].resolution.events:
        is_shared = all(event in each.resolution.events for each in tables)
        if is_shared and not isinstance(event, OwnModifiers | Shifted):
            events.append(event)
    return tables[0]._replace(resolution=tables[0].resolution._replace(events=tuple(events)))


def _is_forbidden(setup: Setup | None) -> TypeGuard[TableSetup]:
    return isinstance(setup, TableSetup) and setup.resolution.refusal is not None


def refuse_if_always_forbidden(step: ProcedureStep, taken: list[tuple[Branches, int]]) -> None:
    """Raises Refused if a table forbids the attack however the earlier dice fall."""
    forbidden = [each.setup for each, _ in taken if _is_forbidden(each.setup)]
    if forbidden and len(forbidden) == len(taken):
        raise Refused(step, forbidden[0])
