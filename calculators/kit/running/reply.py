"""An outcome as HTML. The build and the browser both use this, so they cannot differ."""

from ..answers.amounts import number_words
from ..answers.answer import Answer, Note, Step
from ..answers.markup import Html, html, link, swatch, tag
from ..answers.spreads import Spread
from ..forms.amounts import Amount, as_text
from ..forms.fields import MOST_CHIPS, Choice, Choices, Field, Option, Path, Saved, summarize
from ..forms.rolls import DiceField
from ..language import _
from ..rules.record import Json
from ..rules.stacks import Stack
from ..words import with_commas
from .fights import dice_in_brief, fight_state
from .runner import Outcome, SavedEntry


def headline_html(headline: str, detail: str, tone: str = "") -> Html:
    return tag("div", tag("strong", headline), tag("span", detail), class_=f"headline {tone}".rstrip())


def answer_html(answer: Answer, root: str, pictures: bool = True) -> Html:
    notes = answer.all_notes()
    drawn = [picture.draw(root) for picture in answer.pictures if pictures]
    if pictures and answer.gauge:
        spreads = (at for at, picture in enumerate(answer.pictures) if isinstance(picture, Spread))
        drawn.insert(next(spreads, len(drawn)), tag("div", data_what_if=True))
    steps = tag("ol", (_step(step, root) for step in answer.steps), class_="steps", aria_label=_("Steps"))
    if pictures and answer.folds_steps and answer.steps:
        steps = tag("details", tag("summary", _("How this was worked out")), steps, data_steps=True)
    working = tag(
        "div",
        drawn,
        steps,
        tag("ul", (_note(note, root) for note in notes), class_="notes", aria_label=_("Notes"))
        if notes
        else None,
        class_="working",
    )
    return html(headline_html(answer.headline, answer.detail, "refused" if answer.refused else ""), working)


def _step(step: Step, root: str) -> Html:
    text, listed = html(step.text), step.cites
    if step.lead:
        words, source = step.lead
        before, found, after = step.text.partition(words)
        text = html(before, tag("a", found, href=(root or "./") + source.url, class_="to-procedure"), after)
        listed = [each for each in listed if each.url != source.url]
    cites = [link(root, source.url, source.title) for source in listed]
    return tag("li", text, " ", tag("span", cites, class_="cites") if cites else None)


def _note(note: Note, root: str) -> Html:
    return tag("li", html(tag("b", link(root, note.url, note.kind)), " ") if note.kind else None, note.text)


def reply(outcome: Outcome, root: str) -> Json:
    """Returns all that a page needs to show an outcome."""
    fields = {field.name: field_state(field, outcome, root) for field in outcome.fields}
    common: Json = {"fields": fields, "options": list(outcome.options)}
    answer = outcome.answer
    if answer is None:
        name, message = next(iter(outcome.errors.items()))
        label = fields[name]["label"] if name in fields else name
        shown = headline_html(_("Check: %(input)s", input=label), message, "refused")
        if outcome.fights:
            shown = headline_html(_("No odds, but you can roll"), f"{label}: {message}", "refused")
        return {"state": "invalid", "html": shown, "values": {}} | common
    return common | {
        "state": "ready",
        "html": answer_html(answer, root),
        "values": answer.values,
        "listed_as": answer.listed_as,
        "question": question_in_words(outcome),
        "log": _log_entry(outcome, answer),
    }


def _log_entry(outcome: Outcome, answer: Answer) -> Json | None:
    """Returns the line for the log of rolls, or None while a fight needs more of them."""
    dice = dice_in_brief(outcome.fights)
    if not dice:
        return None
    entry = {"inputs": question_in_words(outcome), "result": answer.headline, "dice": dice}
    return entry | {"options": with_commas(outcome.switched)}


def question_in_words(outcome: Outcome) -> str:
    """Returns the inputs that outlast a fight, in words."""
    fields = [field for field in outcome.fields if not isinstance(field, DiceField)]
    answer = outcome.answer
    return summarize(fields, outcome.inputs, answer.hidden, answer.labels) if answer else ""


def field_state(field: Field, outcome: Outcome, root: str) -> Json:
    answer = outcome.answer
    forbidden = dict(answer.forbidden.get(field.name, {})) if answer else {}
    state = {
        "label": answer.labels.get(field.name, field.label) if answer else field.label,
        "hidden": bool(answer and field.name in answer.hidden),
        "error": outcome.errors.get(field.name, ""),
        "text": field.format(outcome.inputs[field.name]) if field.name in outcome.inputs else None,
        "forbidden": forbidden,
        "slot": _slot(field, outcome, forbidden, root),
    }
    if isinstance(field, Amount) and (value := outcome.inputs.get(field.name)) is not None:
        total = value.total if isinstance(value, Stack) else value
        state["total"] = {"text": as_text(total), "words": number_words(total), "number": float(total)}
    if isinstance(field, DiceField):
        state["fight"] = fight_state(outcome.fights[field.name]) if field.name in outcome.fights else None
    if isinstance(field, Saved):
        state["entries"] = {entry.text: _entry_words(entry) for entry in outcome.saved}
    return state


def _slot(field: Field, outcome: Outcome, forbidden: dict[str, str], root: str) -> Html:
    """Returns the part of a control that follows from the answer."""
    value = outcome.inputs.get(field.name)
    if isinstance(field, Path) and not isinstance(field, Choices):
        path = (field.options[id] for id in value or ())
        return html(tag("li", swatch(root, option.swatch), option.title) for option in path)
    if isinstance(field, Choice) and len(field.options) > MOST_CHIPS and forbidden:
        allowed = [option for id, option in field.options.items() if id not in forbidden]
        # A few allowed options are quicker as chips. The one that is already chosen is no news.
        helpful = 2 * len(allowed) <= len(field.options) and [option.id for option in allowed] != [value]
        if helpful:
            return html(tag("li", _allowed_chip(option, option.id == value)) for option in allowed)
    return Html()


def _allowed_chip(option: Option, chosen: bool) -> Html:
    return tag("button", option.title, type="button", data_set=option.id, aria_pressed=str(chosen).lower())


def _entry_words(entry: SavedEntry) -> Json:
    answer = entry.answer
    title = (answer.listed_as or answer.headline) if answer else _("No answer")
    return {"title": title, "summary": entry.summary}
