"""The record that the browser is given for each thing it can find."""

from collections.abc import Iterable, Sequence
from typing import Any

from calculators.kit.language import _

from ..model import Game, Link, Mark, Reading, Table, Text
from .abbreviations import chart_abbreviations
from .kinds import Kind, label_of

Hit = dict[str, Any]
#: Its style ("doubt", "erratum", "footnote", "aside" or ""), label and text. An aside is not searched.
Note = tuple[str, str, str]


def hit(
    kind: Kind,
    url: str,
    title: str,
    text: str = "",
    *,
    label: str = "",
    within: str = "",
    aliases: Sequence[str] = (),
    keywords: str = "",
    number: str = "",
    headings: Sequence[str] = (),
    parents: Sequence[str] = (),
    notes: Sequence[Note] = (),
) -> Hit:
    """`label` replaces the kind's own. It and `within` say where the hit comes from.

    `aliases`, `keywords`, `number`, `headings` and `parents` are searched but not shown. The last two are
    the titles and the numbers of what it lies in.
    """
    optional = {
        "text": text,
        "within": within,
        "aliases": aliases,
        "keywords": keywords,
        "number": number,
        "headings": headings,
        "parents": parents,
        "notes": notes,
    }
    given = {key: value for key, value in optional.items() if value}
    return {"kind": kind, "label": label or label_of(kind), "url": url, "title": title} | given


def words(text: Text) -> str:
    """Keeps line breaks, and footnote marks between the two characters that engine/words.js knows them by."""
    return "".join(map(_span_words, text)).strip()


def _span_words(span: str | Link | Mark) -> str:
    if isinstance(span, Mark):
        return f"\x02{span.mark}\x03"
    return span.label if isinstance(span, Link) else span


def errata_notes(game: Game, url: str) -> list[Note]:
    return [("erratum", each.label, words(each.text)) for each in game.errata.get(url, ())]


def reading_notes(readings: Iterable[Reading | None]) -> list[Note]:
    return [("", _("Reading"), reading.title) for reading in readings if reading]


def chart_hit(table: Table, text: str, aliases: Sequence[str] = (), notes: Sequence[Note] = ()) -> Hit:
    return hit(
        "chart",
        table.url,
        table.title,
        text,
        aliases=[*aliases, *chart_abbreviations(table.title)],
        notes=notes,
    )


def footnote_hits(table: Table) -> list[Hit]:
    return [
        hit(
            "footnote", note.url, _("Footnote %(mark)s", mark=note.mark), words(note.text), within=table.title
        )
        for note in table.footnotes
    ]
