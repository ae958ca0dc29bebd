"""The whole answer to one use of a results table."""

from collections.abc import Iterable

from ..engine.columns import Resolution
from ..engine.odds import Landing, landings, mean, outcome_ways, outcomes_of, stronger, tally
from ..language import _
from ..rules.modifiers import RollRule
from ..rules.record import Json
from ..rules.results import ResultPart, Results
from ..rules.sources import Note
from ..words import decimal, percent, within_sentence
from .amounts import likeliest, number_words, result_words, throw_words
from .answer import Answer, Gauge, Step
from .chart import chart
from .pictures import Bars, Picture
from .table_steps import landing_step, modifiers_in_brief, reading_notes, step_for


def odds_answer(resolution: Resolution, rolled: Landing | None) -> Answer:
    question = resolution.question
    table, out_of = question.table, question.table.dice.out_of
    landed = list(landings(resolution))
    ways = tally((landing.result, count) for landing, count in landed)
    average, outcomes = mean(ways), outcome_ways(resolution)
    values: Json = {"allowed": True, "column": resolution.column, "shift": resolution.shift, "ways": ways}
    values |= {"out_of": out_of, "drm": resolution.drm}
    outlook = likeliest(ways, out_of)
    gauge = None
    if average is not None:
        gauge = Gauge(table.result_label or _("Average"), average, is_chance=False)
        values["mean"] = round(average, 4)
        outlook = _average(average, table)
    steps = [step_for(event, question) for event in resolution.events]
    if rolled:
        steps.append(landing_step(rolled, question))
    else:
        met: set[RollRule] = set()
        for landing, _count in landed:
            met.update(landing.rules)
        steps += [Step(rule.description, rule, *rule.see) for rule in table.roll_rules if rule in met]
    columns = sorted({landing.column for landing, _count in landed})
    summary = _("Over all %(rolls)s rolls: %(outlook)s.", rolls=out_of, outlook=outlook)
    steps.append(Step(summary, *map(table.column, columns)))
    details = modifiers_in_brief(resolution)
    better = next((other for other in stronger(resolution) if other.column != resolution.column), None)
    if better:
        more, wanted = better.question.attack - question.attack, better.question.attack
        values["to_next"] = more if isinstance(more, int) else float(more)
        named = {"more": number_words(more), "total": wanted}
        if table.across:
            details.append(_("%(more)s more for the next row", more=named["more"]))
            text = _("%(more)s more, for %(total)s in all, would reach the next row.", **named)
        else:
            details.append(_("%(more)s more for the next column", more=named["more"]))
            text = _("%(more)s more, for %(total)s in all, would reach the next column.", **named)
        steps.append(Step(text, question.line.heading(better.start)))

    pictures: list[Picture] = [result_bars(table, ways, out_of, rolled), chart(resolution, rolled)]
    if outcomes:
        values["chances"] = {id: count / out_of for id, count in outcomes.items()}
        titled = {outcome.title: outcomes[outcome.id] for outcome in table.outcomes}
        pictures.insert(0, Bars(_("Chances"), titled, out_of))
        first = table.outcomes[0]
        gauge = Gauge(first.title, outcomes[first.id] / out_of)
        outlook = _(
            "%(outcome)s, %(chance)s", outcome=first.title, chance=percent(outcomes[first.id], out_of)
        )
    lit = rolled.column if rolled else resolution.column
    column = _("Column %(column)s", column=table.column_name(lit)) if table.width > 1 else table.title
    if table.across:
        column = _("Row %(row)s", row=question.line.headings[lit])
    if resolution.automatic:
        column, outlook = _("Off the table"), result_words(table, table.end_results[resolution.automatic])
    headline = _("%(column)s: %(outlook)s", column=column, outlook=outlook)
    if rolled:
        gauge = None
        values["result"] = rolled.result
        if outcomes:
            values["outcomes"] = outcomes_of(resolution, rolled)
        result = result_words(table, rolled.result)
        headline = _("Rolled %(roll)s: %(result)s", roll=throw_words(rolled.throw), result=result)
        details.insert(0, column)
    notes = reading_notes(resolution, [landing for landing, _count in landed])
    if average is None:
        notes += legend_notes(table, ways)
    return Answer(
        headline, values, steps, detail=" · ".join(details), notes=notes, pictures=pictures, gauge=gauge
    )


def _average(average: float, table: Results) -> str:
    if not table.result_label:
        return _("%(mean)s on average", mean=decimal(average))
    return _(
        "%(mean)s %(results)s on average", mean=decimal(average), results=within_sentence(table.result_label)
    )


def result_bars(table: Results, ways: dict[str, int], out_of: int, rolled: Landing | None = None) -> Bars:
    title = _("Odds of each result")
    if table.result_label:
        title = _("Odds of %(results)s", results=within_sentence(table.result_label))
    return Bars(title, ways, out_of, rolled.result if rolled else None)


def legend_notes(table: Results, results: Iterable[str]) -> list[Note]:
    """Returns notes on what these results mean. A part that several of them share is explained once."""
    meanings = (table.meanings[result] for result in results if result in table.meanings)
    parts: dict[ResultPart, None] = {}
    for meaning in meanings:
        parts |= dict.fromkeys(part for part in meaning.parts if part.text)
    return [
        Note(part.text, _("%(side)s, %(part)s", side=part.side, part=part.label) if part.side else part.label)
        for part in parts
    ]
