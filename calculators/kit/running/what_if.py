"""How an answer's gauge moves with one input, as in "2 more: 81%". A page asks for it after the answer."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from ..answers.amounts import number_words
from ..answers.answer import Gauge
from ..answers.markup import Html, html, tag
from ..answers.spreads import bar
from ..forms.amounts import Strength
from ..forms.fields import MOST_CHIPS, Choice, Choices, Field, Number, Switch
from ..forms.query import format_query
from ..forms.roster import Roster
from ..language import _, ngettext
from ..progress import report
from ..rules.armies import Army, Squad, UnitType
from ..rules.numbers import Exact
from ..rules.record import Json
from ..rules.stacks import Stack, Unit
from .runner import Outcome, Runner

_CHANGES = (-2, -1, 0, 1, 2, 3)
#: A number moves in larger strides for each so much of it.
_NUMBER_A_STRIDE = 15


class Variant(NamedTuple):
    """An input's text, and how it differs from the present one in words."""

    words: str
    text: str


class Subject(NamedTuple):
    """What can be varied: an input, or one type of unit in a roster."""

    id: str
    title: str
    field: Field
    variants: list[Variant]


def what_if(runner: Runner, id: str, typed: Mapping[str, str], vary: str, before: str) -> Json:
    """Returns what can be varied, and rows for the subject or input `vary`, whose last text was `before`."""
    outcome = runner.ask(id, typed)
    subjects = list(_subjects(outcome))
    if not outcome.answer or not outcome.answer.gauge or not subjects:
        return {"state": "ready", "subjects": [], "chosen": "", "title": "", "html": ""}
    subject, gauge = _chosen(subjects, outcome, vary, before), outcome.answer.gauge
    field = subject.field
    now = field.format(outcome.inputs[field.name])
    rows: list[tuple[Variant, Gauge | None]] = []
    for variant in subject.variants:
        report()
        answer = (
            outcome.answer
            if variant.text == now
            else runner.ask(id, {**typed, field.name: variant.text}).answer
        )
        if answer:
            rows.append(
                (variant, answer.gauge if answer.gauge and answer.gauge.title == gauge.title else None)
            )
    return {
        "state": "ready",
        "subjects": [[each.id, each.title] for each in subjects],
        "chosen": subject.id,
        "title": gauge.title,
        "html": _draw(field.name, now, rows),
    }


def _chosen(subjects: list[Subject], outcome: Outcome, vary: str, before: str) -> Subject:
    """Returns the subject that is named, or of a roster the type that changed, or else the first number."""
    named = [each for each in subjects if vary in (each.id, each.field.name)]
    for each in named:
        if len(named) > 1 and _count_has_changed(each, outcome, before):
            return each
    numbers = [each for each in subjects if isinstance(each.field, Number | Roster)]
    return [*named, *numbers, *subjects][0]


def _count_has_changed(subject: Subject, outcome: Outcome, before: str) -> bool:
    type = subject.id.partition("/")[2]
    try:
        return bool(
            subject.field.parse(before).count_of(type) != outcome.inputs[subject.field.name].count_of(type)
        )
    except ValueError:
        return False


def _subjects(outcome: Outcome) -> Iterator[Subject]:
    answer = outcome.answer
    for field in outcome.fields if answer else ():
        assert answer is not None
        value, label = outcome.inputs[field.name], answer.labels.get(field.name, field.label)
        if field.name in answer.hidden or value is None:
            continue
        if isinstance(field, Roster):
            for type in field.chart.types.values():
                title = _("%(input)s: %(value)s", input=label, value=type.title)
                yield Subject(f"{field.name}/{type.id}", title, field, _of_units(field, value, type))
        elif len(variants := _variants(field, value)) > 1:
            yield Subject(field.name, label, field, variants)


def _variants(field: Field, value: Any) -> list[Variant]:
    if isinstance(field, Strength):
        return _of_number(value.total, lambda change: _stack_text(field, value, change))
    if isinstance(field, Number):
        return _of_number(value, lambda change: field.format(value + change))
    if isinstance(field, Switch):
        return [Variant(_("No"), field.format(False)), Variant(_("Yes"), field.format(True))]
    if isinstance(field, Choice) and len(field.options) <= MOST_CHIPS:
        return [Variant(option.title, id) for id, option in field.options.items()]
    if isinstance(field, Choices) and len(field.options) <= MOST_CHIPS:
        return [
            Variant(_("As it is"), field.format(value)),
            *(_toggled(field, value, id) for id in field.options),
        ]
    return []


def _of_number(number: Exact, text_after: Callable[[int], str | None]) -> list[Variant]:
    """Returns the variants of a number. The field refuses those past its limits, which then get no row."""
    variants, stride = [], abs(int(number)) // _NUMBER_A_STRIDE + 1
    for change in (each * stride for each in _CHANGES):
        if change > 0:
            words = ngettext("%(num)s more", "%(num)s more", change)
        else:
            words = ngettext("%(num)s fewer", "%(num)s fewer", -change) if change else _("Now")
        if (text := text_after(change)) is not None:
            variants.append(
                Variant(_("%(change)s (%(total)s)", change=words, total=number_words(number + change)), text)
            )
    return variants


def _stack_text(field: Strength, stack: Stack, change: int) -> str | None:
    """Returns the text of a changed stack, or None.

    A stack of units can only gain one: only the player knows which it could do without.
    """
    if stack.is_one_total:
        return field.format(Stack((Unit(stack.total + change),)))
    if change < 0:
        return None
    return field.format(Stack((*stack.units, Unit(change))) if change else stack)


def _toggled(field: Choices, chosen: tuple[str, ...], id: str) -> Variant:
    title = field.options[id].title
    if id in chosen:
        return Variant(
            _("Without %(choice)s", choice=title), field.format([each for each in chosen if each != id])
        )
    dropped = field.rivals if id == field.alone else [field.alone] if id in field.rivals else []
    kept = [each for each in chosen if each not in dropped]
    return Variant(_("With %(choice)s", choice=title), field.format([*kept, id]))


def _of_units(field: Roster, army: Army, type: UnitType) -> list[Variant]:
    def text_after(change: int) -> str | None:
        squads = list(army.listed)
        places = [at for at, squad in enumerate(squads) if squad.type.id == type.id]
        if not places:
            places, squads = [len(squads)], [*squads, Squad(type, 0)]
        last = squads[places[-1]]
        squads[places[-1]] = last._replace(size=last.size + change)
        if last.size + change < 0:
            return None
        return field.format(Army(army.chart, squads) if change else army)

    return _of_number(army.count_of(type.id), text_after)


def _draw(name: str, now: str, rows: list[tuple[Variant, Gauge | None]]) -> Html:
    gauges = [gauge for _variant, gauge in rows if gauge]
    highest = max(1 if gauge.is_chance else abs(gauge.number) for gauge in gauges) or 1 if gauges else 1
    buttons = []
    for (words, text), gauge in rows:
        parts = (
            tag("span", words),
            bar(max(gauge.number, 0) / highest if gauge else 0),
            tag("b", gauge.words if gauge else "–"),
        )
        inputs, pressed = format_query({name: text}), str(text == now).lower()
        buttons.append(tag("button", parts, type="button", data_inputs=inputs, aria_pressed=pressed))
    return html(buttons)
