"""What an answer says once nothing is left to roll: the author's words, or else what happened."""

from collections import Counter
from typing import Any

from ..answers.amounts import number_words, result_name, result_words
from ..answers.answer import Step
from ..language import _
from ..rules.procedures import Procedure
from ..rules.record import Json
from ..rules.steps import Calculate, ProcedureStep, Rounds
from ..rules.wording import names_in
from ..words import decimal, percent, with_commas, with_full_stop
from .events import (
    Began,
    BrokenOff,
    Counted,
    Decided,
    DiceRolled,
    Drawn,
    Event,
    Forecast,
    GroupRolled,
    Skipped,
    Stalled,
    TableRolled,
)
from .following import Run
from .losses import changed_numbers, final_state, is_number
from .roll_words import broken_off_words, decided_words, rolled_words
from .saying import Said, said, value_words
from .setups import Settled


def result_values(procedure: Procedure, run: Run) -> Json:
    """Returns each named result that no roll still bears on, by its id."""
    values: Json = {}
    for id, (_step, value) in _results(procedure, run).items():
        if isinstance(value, tuple):
            values[id] = list(value)
        elif isinstance(value, bool | str):
            values[id] = value
        else:
            values[id] = int(value) if value.denominator == 1 else float(value)
    return values


def results_ahead(procedure: Procedure, run: Run) -> list[str]:
    """Returns the results while rolls are still to come: each as it is settled, or by its chance or mean."""
    steps = {step for id, step in procedure.results.items() if id not in procedure.hidden_results}
    lines = []
    for event in run.events:
        if isinstance(event, Forecast) and event.step.id in steps and event.spread:
            if all(isinstance(value, bool) for value in event.spread):
                chance = percent(*event.spread.get(True, 0.0).as_integer_ratio())
                lines.append(_titled(event.step.name, chance))
            elif all(map(is_number, event.spread)):
                mean = decimal(sum(value * chance for value, chance in event.spread.items()))
                lines.append(_("%(what)s: %(mean)s on average", what=event.step.name, mean=mean))
    return lines + [_result_words(*each) for each in _listed_results(procedure, run)]


def ending(procedure: Procedure, run: Run) -> list[str]:
    """Returns the headline, and after it the details."""
    lines = [each.text for each in said(procedure.say, run.values) if each.text]
    lines += said_by_steps(run)
    if lines:
        worded = names_in(procedure.say)
        results = [each for each in _listed_results(procedure, run) if each[0].id not in worded]
        return [*lines, *(_result_words(*each) for each in results), *_last_roll(procedure, run, brief=True)]
    results_in_words = [_result_words(*each) for each in _listed_results(procedure, run)]
    return list(dict.fromkeys([*results_in_words, *_what_happened(procedure, run)])) or [procedure.title]


def said_by_steps(run: Run) -> list[str]:
    """Returns what the steps say as one line, or no line. Of rounds, only the latest counts."""
    phrases: list[tuple[Any, str]] = []
    latest: dict[ProcedureStep, int] = {}
    for step, values, within in run.passed:
        rounds = [(began.step, began.number) for began in within if isinstance(began.step, Rounds)]
        for each in said(step.say, values):
            phrases.append((rounds, each.text))
            latest.update(rounds)
    # Once the next round's dice are thrown, what a round said has been done.
    begun: dict[ProcedureStep, int] = {}
    rolled_in: dict[ProcedureStep, int] = {}
    for event in run.events:
        if isinstance(event, Began):
            begun[event.step] = event.number
        elif getattr(event, "typed", None):
            rolled_in |= begun
    current = []
    for rounds, text in phrases:
        if text and all(latest[step] == at >= rolled_in.get(step, 0) for step, at in rounds):
            current.append(text)
    if not current:
        return []
    return [
        " ".join(current) if all(text == with_full_stop(text) for text in current) else with_commas(current)
    ]


def cited_sayings(procedure: Procedure, run: Run) -> list[Step]:
    """Returns a line of the working for each saying that cites a rule."""
    lines: list[Said] = []
    for step, values, _within in run.passed:
        lines += said(step.say, values)
    if not run.waiting:
        lines += said(procedure.say, run.values)
    return [Step(with_full_stop(text), *saying.see) for saying, text in lines if text and saying.see]


def _results(procedure: Procedure, run: Run) -> dict[str, tuple[Calculate, Any]]:
    settled = {event.step.id: event for event in run.events if isinstance(event, Settled)}
    results = {}
    for id, step_id in procedure.results.items():
        if (event := settled.get(step_id)) and isinstance(event.step, Calculate):
            results[id] = event.step, event.after[step_id]
    return results


def _listed_results(procedure: Procedure, run: Run) -> list[tuple[Calculate, Any]]:
    return [each for id, each in _results(procedure, run).items() if id not in procedure.hidden_results]


def _result_words(step: Calculate, value: Any) -> str:
    # With no route there is no end, and that is no blank cell.
    if value == "":
        return _titled(step.name, step.titles.get("") or _("none"))
    return step.name if value is True else _titled(step.name, value_words(value, step.titles))


def _titled(title: str, value: str) -> str:
    return _("%(input)s: %(value)s", input=title, value=value)


def _what_happened(procedure: Procedure, run: Run) -> list[str]:
    """Returns the outcomes that hold or the table's result, then the amounts and the last roll."""
    held = _held(procedure, run)
    details = [*_repeated_results(procedure, run), *_amounts(procedure, run)]
    rolls = _rolls(run)
    if result := table_result(procedure, run):
        return [*result, *details]
    details += _last_roll(procedure, run)
    if held:
        return [" · ".join(held), *details]
    if early_end := _early_end(run):
        return [early_end, *details]
    if rolls and all(map(_missed, rolls)) and _nothing_came_of_it(procedure, run):
        return [_("Miss"), *_last_roll(procedure, run)]
    if procedure.outcomes:
        # What did happen makes a better headline than what did not.
        losses = final_state(procedure, run) if procedure.sides else []
        return [*losses, *details, _titled(procedure.outcomes[0].title, _("no"))]
    return details


def _early_end(run: Run) -> str:
    """Returns how the last rounds were cut short, or "". Only a retreat outlasts later rolls."""
    has_gone_on = False
    for event in reversed(run.events):
        if isinstance(event, BrokenOff):
            return broken_off_words(event)
        if isinstance(event, Stalled) and not has_gone_on:
            return _("Stalemate")
        if isinstance(event, Began) and isinstance(event.step, Rounds):
            break
        has_gone_on = has_gone_on or bool(getattr(event, "typed", None))
    return ""


def _held(procedure: Procedure, run: Run) -> list[str]:
    return [outcome.title for outcome in procedure.outcomes if run.measured[outcome]]


def table_result(procedure: Procedure, run: Run) -> list[str]:
    """Returns the result of a table that was rolled on last, with its meaning and the outcomes that hold."""
    for last in _rolls(run)[-1:]:
        if isinstance(last, TableRolled) and last.landing and last.setup.step in procedure.steps:
            result, held = last.landing.result, _held(procedure, run)
            meaning = last.setup.resolution.question.table.meanings.get(result)
            # An outcome such as "loses a step" would hide how many.
            if meaning and any(type(value) is int for value in meaning.values.values()):
                return [meaning.text[:1].upper() + meaning.text[1:], result, *held]
            # Players call out a result such as DR by that name.
            if any(map(str.isalpha, result)):
                return [" · ".join([result, *held]), *([meaning.text] if meaning else [])]
    return []


def number_lines(procedure: Procedure, run: Run, lately: bool = False) -> list[str]:
    """Returns a line for each of the `changed_numbers`."""
    return [_titled(*each) for each in changed_numbers(procedure, run, lately).items()]


def _rolls(run: Run) -> list[Event]:
    return [
        event for event in run.events if isinstance(event, DiceRolled | TableRolled | GroupRolled | Decided)
    ]


def _missed(roll: Event) -> bool:
    if isinstance(roll, Decided):
        return not roll.succeeds
    if isinstance(roll, DiceRolled):
        return roll.setup.gives(roll.throw)[roll.setup.step.id] is False
    return isinstance(roll, GroupRolled) and not any(roll.counts)


def _nothing_came_of_it(procedure: Procedure, run: Run) -> bool:
    """Returns whether all is as it was. A failed save or morale check, which costs something, is no miss."""
    for mean in procedure.means:
        if run.measured[mean] and not mean.formula.expression.names() <= run.inputs.keys():
            return False
    is_unchanged = all(run.values[each.id] == run.inputs[each.id] for each in procedure.inputs)
    return is_unchanged and not any(isinstance(event, Drawn) for event in run.events)


def _last_roll(procedure: Procedure, run: Run, brief: bool = False) -> list[str]:
    """Returns the last roll in words, unless it is one among many alike. A `brief` result has no meaning."""
    for last in _rolls(run)[-1:]:
        if isinstance(last, DiceRolled | TableRolled) and last.typed and last.setup.step in procedure.steps:
            if brief and isinstance(last, TableRolled) and last.landing:
                return [_titled(last.setup.step.name, result_name(last.landing.result))]
            return [_titled(last.setup.step.name, rolled_words(last))]
        if isinstance(last, Decided) and last.step in procedure.steps:
            return [_titled(last.step.name, decided_words(last))]
    return []


def _repeated_results(procedure: Procedure, run: Run) -> list[str]:
    """Returns all that each table gave within repeats, such as where each hit landed."""
    in_rounds: set[ProcedureStep] = set()
    for outer in procedure.steps:
        if isinstance(outer, Rounds):
            in_rounds.update(outer.steps)
    results: dict[str, Counter[str]] = {}
    for event in run.events:
        if isinstance(event, TableRolled) and event.landing:
            step, table = event.setup.step, event.setup.resolution.question.table
            if step not in procedure.steps and step not in in_rounds:
                results.setdefault(step.name, Counter())[result_words(table, event.landing.result)] += 1
    lines = []
    for name, counts in results.items():
        listed = (result if times == 1 else f"{times} × {result}" for result, times in counts.items())
        lines.append(_titled(name, with_commas(listed)))
    return lines


def _amounts(procedure: Procedure, run: Run) -> list[str]:
    """Returns the means, what was worked out since the last roll, and how the inputs have changed."""
    amounts = {each.title: number_words(run.measured[each]) for each in procedure.means}
    worked_out: dict[str, str] = {}
    for event in run.events:
        if isinstance(event, Settled):
            step = event.step
            if (
                type(step) is Calculate
                and step.shown
                and step in procedure.steps
                and is_number(event.after[step.id])
            ):
                worked_out[step.name] = number_words(event.after[step.id])
        elif not isinstance(event, Skipped | Counted):
            worked_out.clear()
    # Where the author has named the results, the steps only lead up to them.
    if not procedure.results:
        amounts = amounts | worked_out
    for title, change in changed_numbers(procedure, run).items():
        amounts.setdefault(title, change)
    return [_titled(title, amount) for title, amount in amounts.items()]
