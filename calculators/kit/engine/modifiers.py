"""Adds up the modifiers that hold for a question."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from ..rules.modifiers import Cap, Effect, Modifier, ModifierGroup
from ..rules.numbers import Exact
from ..rules.sources import Reading
from .evaluate import NotOnChart, evaluate, is_within
from .events import Capped, ConditionFails, Forbidden, Modified, NotOnLine, OnlyLargest, TableEvent
from .question import Question


class Total(NamedTuple):
    effect: Effect
    events: list[TableEvent]
    #: The readings that the total depends on.
    readings: list[Reading]


def add_up(question: Question, beyond: int | None) -> Total:
    """Returns the total effect of the modifiers.

    Multipliers come before a column is found, and all else after it, so this is called twice. For the
    multipliers, `beyond` is None. Then it is how many columns the odds are past the strongest one, or with a
    minus the weakest.
    """
    total = Total(Effect(), [], [])
    effects = []
    for group in question.table.modifiers.values():
        if beyond is None and not group.multiplies:
            continue
        found = list(_events_of(group, question, beyond))
        counted = [_part(event.effect, beyond) for event in found if isinstance(event, Modified)]
        counted = [effect for effect in counted if effect]
        # A modifier is told once, even if it both multiplies and shifts.
        total.events.extend(event for event in found if event.modifier.multiplies == (beyond is None))
        effect = reduce(Effect.plus, counted, Effect())
        if len(counted) > 1:
            total.readings.extend(filter(None, [group.combine.reading]))
            if group.combine.value == "largest":
                effect = _largest(counted)
                total.events.append(OnlyLargest(effect))
        effects.append(_capped(effect, group.cap, total.events))
    return total._replace(
        effect=_capped(reduce(Effect.plus, effects, Effect()), question.table.cap, total.events)
    )


def _part(effect: Effect, beyond: int | None) -> Effect:
    if beyond is None:
        return Effect(attack=effect.attack, defense=effect.defense)
    return Effect(effect.shift, effect.drm)


def _events_of(
    group: ModifierGroup, question: Question, beyond: int | None
) -> Iterator[Modified | NotOnLine | ConditionFails | Forbidden]:
    line, values = question.line.id, question.values
    named = [group.modifiers[id] for id in values.get(group.id, ())]
    for id, modifier in group.modifiers.items():
        if modifier.automatic or (modifier.count and (values[id] or _effect_of(modifier, 0))):
            named.append(modifier)
    for modifier in named:
        count = values[modifier.option.id] if modifier.count else None
        if modifier.past:
            count = (beyond or 0) * (1 if modifier.past == "above" else -1)
            if count <= 0:
                continue
        holds = modifier.when is None or evaluate(modifier.when.expression, values)
        if modifier.automatic and not (holds and group.bears_on(line)):
            continue
        if holds and line in modifier.forbids:
            yield Forbidden(modifier)
        if not group.bears_on(line):
            yield NotOnLine(modifier, group)
        elif not holds:
            yield ConditionFails(modifier)
        else:
            count = count if modifier.per or modifier.by_count else None
            yield Modified(modifier, _effect_of(modifier, count), count)


def _effect_of(modifier: Modifier, count: int | None) -> Effect:
    if count is None:
        return modifier.effect
    # A procedure may hand in any number, and here it would be an exponent.
    if modifier.effect.multiplies and modifier.count and not 0 <= count <= modifier.count[1]:
        raise NotOnChart
    # Only full sets count, also of a negative count.
    sets = abs(count) // (modifier.per or 1)
    effect = modifier.effect.times(sets if count >= 0 else -sets)
    banded = (band.effect for band in modifier.by_count if is_within(count, band.low, band.high))
    return reduce(Effect.plus, banded, effect)


def _largest(effects: list[Effect]) -> Effect:
    """Returns the largest effect of each kind, whichever way it goes. Halving is as large as doubling."""
    shifts, drms, attacks, defenses = zip(*effects, strict=True)
    attack, defense = (max(each, key=lambda factor: max(factor, 1 / factor)) for each in (attacks, defenses))
    return Effect(max(shifts, key=abs), max(drms, key=abs), attack, defense)


def _capped(effect: Effect, cap: Cap, events: list[TableEvent]) -> Effect:
    if not cap.limits:
        return effect

    def amount(number: int, down: str, up: str) -> int:
        return int(max(min(number, cap.limits.get(up, abs(number))), -cap.limits.get(down, abs(number))))

    def factor(number: Exact, side: str) -> Exact:
        limit = cap.limits.get(side)
        return number if limit is None else max(number, limit) if limit < 1 else min(number, limit)

    capped = Effect(
        amount(effect.shift, "left", "right"),
        amount(effect.drm, "minus", "plus"),
        factor(effect.attack, "attack"),
        factor(effect.defense, "defense"),
    )
    if capped != effect:
        events.append(Capped(cap, effect, capped))
    return capped
