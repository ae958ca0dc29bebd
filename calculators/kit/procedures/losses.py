"""What an answer says of the armies: what each side has lost, what is left, and who is likely to survive."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from ..answers.amounts import number_words
from ..answers.answer import Step
from ..answers.armies import army_words, loss_words
from ..answers.pictures import Bars, Grid, Picture
from ..engine.evaluate import Values
from ..language import _, pgettext
from ..rules.armies import Army
from ..rules.inputs import RosterInput
from ..rules.procedures import Procedure
from ..rules.steps import LoseUnits, Rounds
from ..words import decimal
from .events import Began, BrokenOff, Event
from .following import Run
from .setups import Settled

_MOST_ENDINGS = 5

#: The army before and after the hits, of each roster that took any, by its id.
Changes = dict[str, tuple[Army, Army]]


def has_no_units(procedure: Procedure, inputs: Values) -> bool:
    """Returns whether there are sides to fight, and all of them are empty."""
    return bool(procedure.sides) and not any(inputs[side.id].count for side in procedure.sides)


def roster_steps(procedure: Procedure, inputs: Values) -> Iterator[Step]:
    """Yields a line for each roster, which cites the rows of its types."""
    for each in procedure.inputs:
        if isinstance(each, RosterInput) and (army := inputs[each.id]).count:
            text = _("%(input)s: %(choice)s.", input=each.title, choice=army_words(army))
            yield Step(text, *(squad.type for squad in army.squads))


def latest_losses(procedure: Procedure, run: Run) -> list[str]:
    """Returns what each side has to take off the board since the player's last entry."""
    return _loss_lines(procedure, _changes_in(_since_last_entry(run)))


def changed_numbers(procedure: Procedure, run: Run, lately: bool = False) -> dict[str, str]:
    """Returns such as "4 → 2" for each number among the inputs that steps have changed, by its title.

    With `lately`, only the changes since the player's last entry count.
    """
    told = len(run.events) - len(_since_last_entry(run)) if lately else 0
    before, after = dict(run.inputs), dict(run.inputs)
    shown: set[str] = set()
    for at, event in enumerate(run.events):
        if isinstance(event, Settled):
            before.update(event.after if at < told else {})
            after.update(event.after)
            shown.update(event.step.changes if event.step.shown else ())
    changes = {}
    for each in procedure.inputs:
        old, new = before[each.id], after[each.id]
        if each.id in shown and is_number(old) and old != new:
            changes[each.title] = f"{number_words(old)} → {number_words(new)}"
    return changes


def is_number(value: Any) -> bool:
    return not isinstance(value, bool) and hasattr(value, "denominator")


def final_state(procedure: Procedure, run: Run) -> list[str]:
    """Returns what each side has left. All its losses come first, unless some were told before."""
    untold: Changes = {}
    for id, (before, after) in _changes_in(_since_last_entry(run)).items():
        if before is before.start and after is not before:
            untold[id] = before, after
    lines = _loss_lines(procedure, untold)
    for side in procedure.sides:
        army = run.values[side.id]
        if army.count or (army.start.count and side.id not in untold):
            lines.append(_("%(side)s has left: %(units)s", side=side.title, units=army_words(army)))
    return lines


def _loss_lines(procedure: Procedure, changes: Changes) -> list[str]:
    lines = []
    for side in procedure.sides:
        if side.id in changes:
            lines.append(_("%(side)s loses: %(units)s", side=side.title, units=loss_words(*changes[side.id])))
    return lines


def _since_last_entry(run: Run) -> list[Event]:
    """Returns the events that no earlier answer has told. The one before any roll tells of no losses."""
    entries = []
    for at, event in enumerate(run.events):
        if getattr(event, "typed", None) or (isinstance(event, BrokenOff) and not event.planned):
            entries.append(at)
    return run.events[entries[-1] :] if len(entries) > 1 else run.events


def _changes_in(events: list[Event]) -> Changes:
    changes: Changes = {}
    for event in events:
        _note(event, changes)
    return changes


def _note(event: object, changes: Changes) -> None:
    if isinstance(event, Settled) and isinstance(event.step, LoseUnits):
        for id, after in event.after.items():
            changes[id] = changes.get(id, (event.before[id],))[0], after


def _latest_round(run: Run) -> tuple[int, Changes]:
    """Returns the number of the last round in which hits were taken, or 0, and its losses."""
    rounds: list[tuple[int, Changes]] = []
    for event in run.events:
        if isinstance(event, Began) and isinstance(event.step, Rounds):
            rounds.append((event.number, {}))
        elif rounds:
            _note(event, rounds[-1][1])
    return next((each for each in reversed(rounds) if each[1]), (0, {}))


def tallies(procedure: Procedure, run: Run) -> Iterator[Picture]:
    """Yields a table for each side, with what it has lost and has left of each type."""
    so_far = _changes_in(run.events)
    if not (so_far and run.caller.queue.taken):
        return
    number, latest = _latest_round(run)
    for side in procedure.sides:
        start, now = so_far.get(side.id, (run.inputs[side.id],) * 2)
        before, after = latest.get(side.id, (now, now))
        headings = ["", *([_("Lost in round %(number)s", number=number)] if number else [])]
        headings += [_("Lost in all") if number else _("Lost"), pgettext("not lost", "Left")]
        headings += [side.chart.titles[side.chart.health]] if _has_health(start) else []
        rows = []
        for id, title in _types_in(start).items():
            row: list[str | int] = [title, *([before.count_of(id) - after.count_of(id)] if number else [])]
            row += [start.count_of(id) - now.count_of(id), now.count_of(id)]
            rows.append([*row, _health_words(now, id)] if _has_health(start) else row)
        if rows:
            yield Grid(side.title, headings, rows)


def _has_health(army: Army) -> bool:
    return bool(army.chart.health) and army.summary("highest", army.chart.health) > 1


def _health_words(army: Army, type: str) -> str:
    """Returns such as "4, 2" for two blocks, or "3 × 2, 1" for four ships."""
    sizes: Counter[int] = Counter()
    for squad, (figures, size) in zip(army.squads, army.units, strict=True):
        if squad.type.id == type:
            sizes[figures[army.chart.health]] += size
    listed = [
        number_words(health) if size == 1 else f"{size}\xa0×\xa0{health}" for health, size in sizes.items()
    ]
    return ", ".join(listed) or "–"


def _types_in(army: Army) -> dict[str, str]:
    return {squad.type.id: squad.type.title for squad in army.squads}


def survivors(procedure: Procedure, run: Run) -> Iterator[Picture]:
    """Yields the likeliest endings, and for each side the average that is left of each type."""
    if not (run.waiting and run.survivors):
        return
    out_of = sum(run.survivors.values())
    endings: Counter[str] = Counter()
    for armies, weight in Counter(run.survivors).most_common(10 * _MOST_ENDINGS):
        left = []
        for side, army in zip(procedure.sides, armies, strict=True):
            if army.count:
                left.append(_("%(input)s: %(value)s", input=side.title, value=army_words(army)))
        endings[" · ".join(left) or _("Nobody")] += weight
    yield Bars(_("Likeliest survivors"), dict(endings.most_common(_MOST_ENDINGS)), out_of)
    for at, side in enumerate(procedure.sides):
        weights: Counter[Army] = Counter()
        for armies, weight in run.survivors.items():
            weights[armies[at]] += weight
        if (start := run.inputs[side.id]).count:
            yield _averages(side.title, start, weights, out_of)


def _averages(title: str, start: Army, weights: Mapping[Army, int], out_of: int) -> Grid:
    totals: Counter[str] = Counter()
    for army, weight in weights.items():
        for squad in army.squads:
            totals[squad.type.id] += squad.size * weight
    rows: list[list[str | int]] = []
    for id, name in _types_in(start).items():
        rows.append([name, start.count_of(id), decimal(totals[id] / out_of)])
    return Grid(title, ["", _("At the start"), _("Left on average")], rows)
