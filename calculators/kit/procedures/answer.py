"""The whole answer of a procedure: the chances first, then its tables, its steps and the next roll."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, assert_never

from ..answers.amounts import input_steps
from ..answers.answer import Answer, Step
from ..answers.fight import Fight, OddsOutOfReach, wrong_rolls_shown_at
from ..answers.table_answer import legend_notes
from ..answers.table_steps import modifiers_in_brief, reading_notes, step_for
from ..engine.inputs import inapplicable, values_of
from ..engine.odds import landings
from ..engine.rolls import TypedRoll
from ..errors import InputError
from ..language import _
from ..progress import rolls_meanwhile
from ..rules.expressions import Measure, names_read_by
from ..rules.procedures import Procedure
from ..rules.record import Json
from ..rules.sources import Note
from ..rules.steps import Refuse, Travel, every_step
from ..words import decimal, percent
from .calls import fight_of
from .carrying import Refused
from .ending import (
    cited_sayings,
    ending,
    number_lines,
    result_values,
    results_ahead,
    said_by_steps,
    table_result,
)
from .events import Event, GroupRolled, Skipped, TableRolled
from .following import Run
from .limits import Unanswerable, blamed_on
from .losses import final_state, has_no_units, latest_losses, roster_steps, survivors, tallies
from .pictures import gauge, pictures, shown_tables
from .saying import said
from .setups import Settled
from .travel import travel
from .travel_answer import add_trip, add_trips_before, trip_refusal
from .words import steps_of

_MOST_IN_DETAIL = 3


def answer(procedure: Procedure, given: Mapping[str, Any], rolls: Sequence[TypedRoll]) -> Answer:
    """Returns a procedure's answer.

    Raises InputError for a wrong roll, and for a question that has no answer.
    """

    def rolls_alone() -> Fight:
        with wrong_rolls_shown_at("rolls"):
            return fight_of(procedure, Run(procedure, inputs, rolls, odds=False))

    try:
        inputs = values_of(procedure.inputs, given)
        with wrong_rolls_shown_at("rolls"), rolls_meanwhile(rolls_alone):
            run = Run(procedure, inputs, rolls)
        lines = said_by_steps(run) if run.waiting else ending(procedure, run)
        sayings = cited_sayings(procedure, run)
    except Refused as refused:
        found = _refusal(refused)
        add_trips_before(found, refused.step, procedure, refused.values)
        found.hidden = inapplicable(procedure.inputs, inputs) | {"rolls"}
        return found
    except Unanswerable as fault:
        failure = _input_error(fault, procedure)
        if fault.cause == "too-large":
            with suppress(Unanswerable, Refused):
                failure = OddsOutOfReach(failure.field, str(failure), rolls_alone())
        failure.cause = fault.cause
        raise failure from None
    except ArithmeticError as error:
        raise _input_error(blamed_on(None, error), procedure) from None

    fight = fight_of(procedure, run)
    values: Json = {"allowed": True, **result_values(procedure, run)}
    if procedure.has_dice or procedure.outcomes or procedure.means:
        values |= {
            "chances": {each.id: float(run.measured[each]) for each in procedure.outcomes},
            "means": {each.id: float(run.measured[each]) for each in procedure.means},
            "spreads": {each.id: _spread(run, each) for each in procedure.means},
            "rolls": fight.text,
            "finished": fight.next is None,
        }
    headline, *details = _outlook(procedure, run, fight) if run.waiting else lines
    tables = list(shown_tables(run).values())
    if has_no_units(procedure, inputs):
        headline, details = _("Add the units"), []
    elif procedure.sides and not run.waiting:
        if not (procedure.say or procedure.results or said_by_steps(run)):
            # The armies need the room, so only what else happens on the board is told.
            details = [*table_result(procedure, run), *number_lines(procedure, run)]
        _headline, *details = dict.fromkeys([headline, *details, *final_state(procedure, run)])
    elif fight.made and run.waiting:
        # A pool is too many words for a headline, and it stands in the list of rolls.
        last = fight.made[-1]
        roll = [_("%(step)s: %(what)s", step=last.title, what=last.outcome)]
        if not last.outcome or isinstance(_last_roll(run), GroupRolled):
            roll = []
        news = [*lines, *latest_losses(procedure, run)] or roll
        news += [] if lines else number_lines(procedure, run, lately=True)
        details = [*news, *details[: 1 if news else _MOST_IN_DETAIL]]
    elif run.waiting and len(tables) == 1:
        # A modifier left over from the last fight should be seen.
        resolution = tables[0][0].resolution
        details += [] if resolution.question.own else modifiers_in_brief(resolution)
    steps = [*input_steps(procedure.inputs, given, inputs), *roster_steps(procedure, inputs)]
    for event in run.events:
        steps += steps_of(event)
    steps += [*_measure_steps(procedure, run), *sayings]
    found = Answer(
        headline,
        values,
        steps,
        detail=" · ".join(details),
        notes=_notes(procedure, run),
        pictures=[]
        if has_no_units(procedure, inputs)
        else [*tallies(procedure, run), *pictures(procedure, run), *survivors(procedure, run)],
        hidden=inapplicable(procedure.inputs, inputs) | _unread_inputs(procedure, run),
        gauge=None if has_no_units(procedure, inputs) else gauge(procedure, run),
    )
    for event in run.events:
        if isinstance(event, Settled) and isinstance(event.step, Travel):
            add_trip(found, travel(event.step, event.before))
    found.fight = fight if procedure.has_dice else None
    found.folds_steps = True
    return found


def _last_roll(run: Run) -> Event | None:
    return next((event for event in reversed(run.events) if getattr(event, "typed", None)), None)


def _spread(run: Run, mean: Measure) -> Json:
    """Returns the chance of each number, under that number as JSON writes it."""
    chances = run.spreads[mean].items()
    return {
        str(int(number) if number.denominator == 1 else float(number)): chance for number, chance in chances
    }


def _chance(run: Run, outcome: Measure) -> str:
    return percent(*run.measured[outcome].as_integer_ratio())


def _outlook(procedure: Procedure, run: Run, fight: Fight) -> list[str]:
    outcomes = [each for at, each in enumerate(procedure.outcomes) if at == 0 or run.measured[each]]
    if fight.made:
        # What the rolls have left open comes first.
        outcomes.sort(key=lambda each: run.measured[each] in (0, 1))
    chances = [
        _("%(outcome)s: %(chance)s", outcome=each.title, chance=_chance(run, each)) for each in outcomes
    ]
    means = [
        _("%(what)s: %(mean)s on average", what=each.title, mean=decimal(float(run.measured[each])))
        for each in procedure.means
    ]
    return [*chances, *means, *results_ahead(procedure, run)][: 1 + _MOST_IN_DETAIL] or [_("Roll the dice")]


def _measure_steps(procedure: Procedure, run: Run) -> Iterator[Step]:
    """Yields each outcome that is still open or that holds, with what decides it."""
    for outcome in procedure.outcomes:
        if run.waiting or run.measured[outcome]:
            value, how = _chance(run, outcome) if run.waiting else _("yes"), outcome.formula.words
            if not outcome.text and how != outcome.title:
                value = _("%(value)s (%(how)s)", value=value, how=how)
            text = _("%(input)s: %(value)s.", input=outcome.title, value=value)
            yield Step(f"{text} {outcome.text}".strip(), *outcome.see).led_by(outcome.title, procedure)


def _notes(procedure: Procedure, run: Run) -> Iterator[Note]:
    skipped = {event.step for event in run.events if isinstance(event, Skipped)}
    steps = (step for step in every_step(procedure.steps) if step not in skipped)
    readings = list(procedure.readings)
    for step in steps:
        readings += step.readings
    for reading in readings:
        yield reading.note
    rolled = [event for event in run.events if isinstance(event, TableRolled)]
    for event in rolled:
        yield from reading_notes(event.setup.resolution, [event.landing] if event.landing else [])
    for setups in run.carrier.tables.values():
        for setup in {id(setup): setup for setup, _chance in setups}.values():
            table, resolution = setup.resolution.question.table, setup.resolution
            landed = [] if resolution.refusal else [landing for landing, _ways in landings(resolution)]
            yield from reading_notes(resolution, landed)
            # The results of a column bring its footnotes and errata, whichever column it turns out to be.
            yield from table.column(resolution.column).notes
            yield from legend_notes(table, (landing.result for landing in landed))


def _unread_inputs(procedure: Procedure, run: Run) -> set[str]:
    """Returns the inputs to hide, because no step that reads them can arise."""
    ruled_out = {
        event.step for event in run.events if isinstance(event, Skipped) and event.step.arises_by_inputs
    }
    formulas = [each.formula for each in (*procedure.outcomes, *procedure.means)]
    formulas += [each.when for each in (*procedure.inputs, *procedure.steps) if each.when]
    read = names_read_by(formula.expression for formula in formulas)
    for step in procedure.steps:
        if step not in ruled_out:
            read.update(step.reads)
    return {each.id for each in procedure.inputs} - read - procedure.said_names


def _refusal(refused: Refused) -> Answer:
    step = refused.step
    notes = [reading.note for reading in step.readings]
    if refused.trip:
        return trip_refusal(refused.trip)
    if isinstance(step, Refuse):
        found = Answer.refusal(step.reason, step, *step.see, notes=notes)
        # The rule's own words still stand if the author's cannot be worked out.
        with suppress(ArithmeticError):
            found.headline = (
                " · ".join(line.text for line in said(step.say, refused.values)) or found.headline
            )
        return found
    assert refused.setup is not None and refused.setup.resolution.refusal is not None
    resolution = refused.setup.resolution
    why = step_for(refused.setup.resolution.refusal, resolution.question)
    return Answer.refusal(why.text, *why.cites, step, *step.see, notes=notes + reading_notes(resolution, []))


def _input_error(fault: Unanswerable, procedure: Procedure) -> InputError:
    """Returns the error for a fault, under its step's title, which at build time also knows its line."""
    place = fault.step.title if isinstance(fault.step, Measure) else fault.step.name if fault.step else ""
    match fault.cause:
        case "zero":
            message = _("With these inputs, this divides by zero.")
        case "overflow":
            message = _("With these inputs, a number here grows too large.")
        case "endless":
            message = _("With these inputs, the rounds may never end.")
        case "endless-dice":
            message = _("With these inputs, every throw calls for another, without end.")
        case "negative":
            message = _("With these inputs, a strength is below zero, so there are no odds.")
        case "off-chart":
            message = _("With these inputs, the chart has no entry for this.")
        case "too-large":
            message = _("This is too large to work out exactly. Try smaller numbers.")
        case _:
            assert_never(fault.cause)
    return InputError(place or procedure.title, message)
