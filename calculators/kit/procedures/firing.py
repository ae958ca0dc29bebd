"""Which units of an army fire, with how many dice, and in which turn."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..engine.evaluate import Values, evaluate
from ..language import _
from ..rules.armies import UNIT, Army, Squad, as_it_fired
from ..rules.expressions import names_read_by
from ..rules.steps import Fire, Firing, LoseUnits, Pool, ProcedureStep


class Shooters(NamedTuple):
    """Units that fire alike."""

    title: str
    #: The name that tells their dice from the others of the step. It stays the same from round to round.
    part: str
    size: int
    #: The step's values, with these units' figures.
    values: Values


def shooters(firing: Firing, values: Values) -> Iterator[Shooters]:
    """Yields the units that fire, in their army's order."""
    army: Army = values[firing.roster]
    support_left = [evaluate(support.most.expression, values) for support in firing.supports]
    places = [squad.as_listed for squad in army.start.squads]
    for squad, (figures, size) in zip(army.squads, army.units, strict=True):
        for supported, number in _with_support(firing, {**values, UNIT: figures}, size, support_left):
            own = {**values, UNIT: {**figures, **supported}}
            if firing.in_turn is not None and squad.as_listed not in firing.in_turn:
                continue
            if firing.only is None or evaluate(firing.only, own):
                helped = [support for support in firing.supports if supported[support.id]]
                part = [
                    f"{squad.type.id}-{places.index(squad.as_listed) + 1}",
                    *(each.id[1:] for each in helped),
                ]
                part += [str(squad.damage)] if squad.damage else []
                yield Shooters(_title(squad, [each.title for each in helped]), "-".join(part), number, own)


def _with_support(
    firing: Firing, values: Values, size: int, left: list[int]
) -> list[tuple[dict[str, bool], int]]:
    """Returns a squad split by the support that its units get, and takes that from what is `left` of each."""
    parts: list[tuple[dict[str, bool], int]] = [({}, size)]
    for at, support in enumerate(firing.supports):
        may_get = support.units is None or evaluate(support.units, values)
        before, parts = parts, []
        for has, number in before:
            given = max(0, min(number, left[at])) if may_get else 0
            left[at] -= given
            parts += [(has | {support.id: True}, given), (has | {support.id: False}, number - given)]
    return [(has, number) for has, number in parts if number]


def _title(squad: Squad, supports: list[str]) -> str:
    if not supports:
        return squad.type.title
    return _("%(unit)s (%(figures)s)", unit=squad.type.title, figures=", ".join(supports))


def turns_of(step: Fire, inputs: Values) -> tuple[ProcedureStep, ...]:
    """Returns the steps that a fire step comes to: its own, once for each initiative that a unit has."""
    ranks: dict[Any, dict[str, set[Any]]] = {}
    for roster, initiative in step.initiative.items():
        army: Army = inputs[roster]
        for squad, (figures, _size) in zip(army.squads, army.units, strict=True):
            rank = evaluate(initiative, {**inputs, UNIT: figures})
            ranks.setdefault(rank, {}).setdefault(roster, set()).add(squad.as_listed)
    if not step.initiative:
        return step.turn
    turns: list[ProcedureStep] = list(step.opening)
    for rank in sorted(ranks, key=_earliness):
        for each in step.turn:
            if (isinstance(each, LoseUnits) and each.fired_by in ranks[rank]) or each.id in map(
                as_it_fired, ranks[rank]
            ):
                turns.append(each)
            elif isinstance(each, Pool) and each.firing and each.firing.roster in ranks[rank]:
                in_turn = frozenset(ranks[rank][each.firing.roster])
                turns.append(each.replace(firing=each.firing.replace(in_turn=in_turn)))
    return tuple(turns)


def _earliness(rank: Any) -> Any:
    """Returns the sort key of an initiative.

    The highest number fires first, and of letters the first in the alphabet. A blank comes last.
    """
    return (not rank, rank.casefold()) if isinstance(rank, str) else -rank


def army_after(step: LoseUnits, values: Values) -> Army:
    """Returns what is left of the army that takes the step's hits."""
    roster, hits = step.changes[0], evaluate(step.amount.expression, values)
    if roster not in names_read_by(step.placing):
        return _after_hits(step, values, hits)
    # Each hit sees what those before it have left, as where transports can be hit only once they are alone.
    army: Army = values[roster]
    for _hit in range(hits):
        before, army = army, _after_hits(step, {**values, roster: army}, 1)
        if army is before:
            break
    return army


def _after_hits(step: LoseUnits, values: Values, hits: int) -> Army:
    army: Army = values[step.changes[0]]
    targets = step.against
    damage = evaluate(step.damage.expression, values) if step.damage else 1
    if targets is None:
        return army.after_hits(hits, step.order, damage)
    return army.after_hits(hits, step.order, damage, lambda unit: evaluate(targets, {**values, UNIT: unit}))


def has_no_target(volley: Pool, step: Fire, values: Values) -> bool:
    """Returns whether the volley's hits are sure to find no unit, so that nobody needs to roll it."""
    loss = next(each for each in step.turn if isinstance(each, LoseUnits) and volley.id in each.reads)
    enemy: Army = values[loss.changes[0]]
    if loss.against is None or not enemy.count:
        return not enemy.count
    # Another weapon's hits may yet uncover a target.
    for part in loss.against.all_parts():
        if (part.operation, part.detail) in (("name", loss.changes[0]), ("unit", enemy.chart.health)):
            return False
    known = {**values, as_it_fired(loss.fired_by): values[loss.fired_by]}
    return not any(evaluate(loss.against, {**known, UNIT: unit}) for unit, _size in enemy.units)
