"""Finds a question's column: multiplies the strengths, finds their heading, and shifts from there."""

from fractions import Fraction
from typing import NamedTuple

from ..rules.numbers import Exact, rounded, simplest
from ..rules.results import End
from ..rules.sources import Reading, pick
from .evaluate import NegativeStrength
from .events import (
    ColumnFound,
    ColumnNamed,
    Forbidden,
    OwnModifiers,
    Rounded,
    Shifted,
    StrengthChanged,
    TableEvent,
)
from .modifiers import add_up
from .question import Question


class Resolution(NamedTuple):
    """A question's column and modifiers: all that is settled before the dice are rolled."""

    question: Question
    #: The column of the strengths.
    start: int
    shift: int
    drm: int
    #: The column in which the shift ends.
    column: int
    events: tuple[TableEvent, ...]
    readings: tuple[Reading, ...]
    #: The event at which the rules forbid the attack, if they do.
    refusal: TableEvent | None
    #: The end of the table whose result is taken with no roll, if any.
    automatic: End | None


def resolve(question: Question) -> Resolution:
    """Returns a question's column and modifiers.

    Raises ZeroDivisionError for odds against a defense of 0, and NegativeStrength.
    """
    table, line = question.table, question.line
    events: list[TableEvent] = []
    readings: list[Reading] = []
    beyond = 0
    if line.scale is None:
        names = {name: column for column, name in line.headings.items()}
        start = origin = pick("column", question.heading, names) if question.heading else line.first
        events.append(ColumnNamed(start))
    else:
        rank, attack, defense = rank_of(question, events, readings)
        within = min(max(rank, 0), len(line.scale) - 1)
        beyond, start = rank - within, line.column_at(line.scale.index(within))
        # Shifts may count from a column past the end.
        origin = line.column_at(line.scale.index(rank)) if table.shift_first else start
        past: End | None = "above" if beyond > 0 else "below" if beyond else None
        then = _setting_at(past, question, readings) if past and not table.shift_first else ""
        events.append(ColumnFound(start, attack, defense, past, then))

    total = add_up(question, beyond)
    events += total.events
    readings += total.readings
    if question.own:
        events.append(OwnModifiers(question.own))
    effect = total.effect.plus(question.own)
    shifted = shift_to(origin, effect.shift, question, readings)
    if effect.shift or shifted.past:
        events.append(shifted)

    ends = [event for event in events if isinstance(event, ColumnFound | Shifted) and event.past]
    refusals: list[TableEvent] = [event for event in events if isinstance(event, Forbidden)]
    refusals += [event for event in ends if event.then == "no-attack"]
    return Resolution(
        question,
        start,
        effect.shift,
        effect.drm,
        shifted.column,
        tuple(events),
        tuple(readings),
        min(refusals, key=events.index, default=None),
        next((event.past for event in ends if event.then == "result"), None),
    )


def rank_of(
    question: Question, events: list[TableEvent], readings: list[Reading]
) -> tuple[int, Exact, Exact]:
    """Returns the rank of the strengths' column on the line's scale, and both strengths after multipliers."""
    table, scale = question.table, question.line.scale
    assert scale is not None
    total = add_up(question, None)
    events += total.events
    readings += total.readings
    strengths = {"attack": question.attack, "defense": question.defense}
    for side, factor in (("attack", total.effect.attack), ("defense", total.effect.defense)):
        before = strengths[side]
        strengths[side] = simplest(rounded(before * factor, table.fractions))
        if strengths[side] != before:
            events.append(StrengthChanged(side, before, factor, strengths[side]))
    attack, defense = strengths.values()
    amount = attack
    if table.pick == "ratio":
        if attack < 0 or defense < 0:
            raise NegativeStrength
        amount = Fraction(attack) / defense
    elif table.pick == "difference":
        amount = attack - defense
    brought = scale.round(amount, table.rounding)
    if brought != amount:
        events.append(Rounded(amount, brought))
    return scale.rank(brought), attack, defense


def shift_to(origin: int, shift: int, question: Question, readings: list[Reading]) -> Shifted:
    """Returns where a shift from this column ends. `readings` gains those that it depends on."""
    line, width = question.line, question.table.width
    left, right, wanted = 1, width, origin + shift
    if line.shift_past.value != "yes":
        left, right, wanted = line.first, line.last, line.column_at(line.place_of(origin) + shift)
    crosses_a_gap = any(
        line.first < column < line.last and column not in line.headings
        for column in range(max(min(origin, wanted), 1), min(max(origin, wanted), width))
    )
    if crosses_a_gap or min(max(wanted, 1), width) not in line.headings:
        readings.extend(filter(None, [line.shift_past.reading]))
    column = min(max(wanted, left), right)
    if column == wanted:
        return Shifted(column)
    weak_end_is_left = line.scale is None or line.scale.rising
    past: End = "below" if (wanted < left) == weak_end_is_left else "above"
    # A reading on values past the end says nothing of shifts, unless it ends the attack.
    stays = question.table.ends[past].value == "stay" and not question.table.shift_first
    return Shifted(column, past, _setting_at(past, question, [] if stays else readings))


def _setting_at(end: End, question: Question, readings: list[Reading]) -> str:
    setting = question.table.ends[end]
    readings.extend(filter(None, [setting.reading]))
    return setting.value
