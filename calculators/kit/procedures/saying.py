"""Fills values into the author's own words."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ..answers.amounts import number_words, result_name
from ..answers.armies import army_words
from ..engine.evaluate import Values, evaluate
from ..language import _, current_language
from ..rules.armies import Army
from ..rules.sources import EMPTY
from ..rules.wording import Saying, Slot
from ..words import join


class Said(NamedTuple):
    saying: Saying
    text: str


def said(sayings: Iterable[Saying], values: Values) -> list[Said]:
    """Returns the lines that hold, each with its values filled in."""
    lines: list[Said] = []
    for saying in sayings:
        if (saying.otherwise and lines) or (saying.when and not evaluate(saying.when, values)):
            continue
        parts = [part if isinstance(part, str) else _filled(part, values) for part in saying.parts]
        lines.append(Said(saying, " ".join("".join(parts).split())))
    return lines


def value_words(value: Any, titles: Mapping[str, str] = EMPTY) -> str:
    """Returns a number, a switch, a choice or a list of choices as a player reads it."""
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, Army):
        return army_words(value)
    if isinstance(value, tuple):
        return join(titles.get(id, id) for id in value) or _("none")
    if isinstance(value, str):
        return titles.get(value) or result_name(value)
    return number_words(value)


def _filled(slot: Slot, values: Values) -> str:
    value = evaluate(slot.expression, values)
    if value == "":
        return _("none")
    if not slot.forms:
        return value_words(value, slot.titles)
    if isinstance(value, bool):
        return slot.forms[0] if value else "".join(slot.forms[1:])
    return f"{number_words(value)} {slot.forms[min(_plural_form(value), len(slot.forms) - 1)]}"


def _plural_form(number: Any) -> int:
    """Returns which of its plural forms the site's language gives a number. A fraction takes the second."""
    size, forms = abs(number), current_language().plural_forms
    if not forms or size.denominator != 1:
        return 0 if size == 1 else 1
    return forms[int(size if size < 100 else 100 + size % 100)]
