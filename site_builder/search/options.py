"""What search finds in a game with options: each version of a hit, with the choices under which it holds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from calculators.kit.language import _

from ..model import Game
from ..model.nodes import by_name
from ..model.options import ALWAYS, Choices, Condition, Variant, both
from ..model.versions import Versions
from .hits import Hit, Note, hit

Entry = dict[str, Any]


def option_hits(game: Game) -> Iterator[Hit]:
    """A reading is a hit already."""
    readings = {reading.id for reading in game.readings}
    for option in game.options.values():
        if option.id not in readings:
            choices = [("", _("Choices"), ", ".join(option.choices.values()))]
            yield hit("option", option.url, option.title, option.about, notes=choices)


def in_every_version(
    choices: Choices, entries: Callable[[], Iterable[Entry]], name: Callable[[Entry], object]
) -> list[Entry]:
    """Entries of one `name` stand in for each other. One that does not always hold says `when` it does."""
    versions = Versions(choices, lambda: by_name(entries(), name))
    if not versions.read:
        return [
            _marked(each, ALWAYS, choices) if "when" in each else each for each in versions.default.values()
        ]
    sums_up_many = versions.names_with_many_versions()

    def pick(named: dict[object, Entry], key: object) -> Entry | None:
        return _without_summary(named[key]) if key in sums_up_many and key in named else named.get(key)

    found: list[Entry] = []
    for variants in versions.named(pick).values():
        found += _each_version(variants, choices)
    return found


def matrix_in_every_version(choices: Choices, matrix: Callable[[], Entry | None]) -> Entry:
    """Returns each version of each heading. A cell may be a list of answers, each with its `when`."""

    def parts() -> dict[tuple[str, ...], Any]:
        whole = matrix() or dict.fromkeys(("subjects", "topics", "cells"), ())
        named: dict[tuple[str, ...], Any] = {}
        for kind in ("subjects", "topics"):
            named |= {(kind, each["url"]): each for each in whole[kind]}
        for subject, row in zip(whole["subjects"], whole["cells"], strict=True):
            for topic, answer in zip(whole["topics"], row, strict=True):
                named["cells", subject["url"], topic["url"]] = whole["answers"][answer]
        return named

    with choices.under({}) as read:
        default = matrix()
    if default and not read:
        return default
    named = Versions(choices, parts).named()
    found: Entry = {"subjects": [], "topics": []}
    for (kind, *_urls), variants in named.items():
        found.get(kind, []).extend(_each_version(variants, choices) if kind != "cells" else ())
    answers: dict[tuple[Any, ...], int] = {}

    def cell(variants: list[Variant[Any]]) -> object:
        listed = []
        for each in (each for each in variants if each.value):
            text, verdict, notes, keywords = each.value
            answer = (text, verdict, (*notes, *_notes_on(each.when, choices)), keywords)
            listed.append({"answer": answers.setdefault(answer, len(answers)), "when": each.when})
        return listed[0]["answer"] if len(listed) == 1 else listed

    cells = [
        [cell(named.get(("cells", subject["url"], topic["url"]), [])) for topic in found["topics"]]
        for subject in found["subjects"]
    ]
    return found | {"answers": list(answers), "cells": cells}


def _each_version(variants: Sequence[Variant[Entry | None]], choices: Choices) -> list[Entry]:
    return [_marked(each.value, each.when, choices) for each in variants if each.value]


def _marked(entry: Entry, when: Condition, choices: Choices) -> Entry:
    when = both(when, entry.get("when", ALWAYS))
    notes = _notes_on(when, choices) if "kind" in entry else []
    marked = entry | {"notes": [*entry.get("notes", ()), *notes]} if notes else entry
    return marked if when == ALWAYS else marked | {"when": when}


def _notes_on(when: Condition, choices: Choices) -> list[Note]:
    """Returns the note for what is not as it is by default."""
    return [("aside", _("Option"), choices.words(when))] if all(map(choices.switched, when)) else []


def _without_summary(entry: Entry) -> Entry:
    """A hit that lists many optional parts would have a version for each set of them."""
    notes = [note for note in entry.get("notes", ()) if note[0] != "aside"]
    summaries = ("keywords", "text") if entry.get("kind") in ("modifiers", "step") else ("keywords",)
    return {key: value for key, value in entry.items() if key not in summaries} | {"notes": notes}
