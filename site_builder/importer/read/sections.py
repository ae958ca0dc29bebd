"""Gives each table of a document its title and the text of its own section."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..tables.marks import opens_with_mark
from .documents.document import Cell, Table

_NOTES_HEADING = re.compile(r"(?i)\W*((table|chart|foot|end) ?)?(notes?|key|legend)( (to|on|for) .*)?\W*")
_CAPTION = re.compile(r"(?i:table|chart)(?::| [A-Z]?[0-9][\w.-]*(?:$|[.:]| [^a-z]))")
_NAMED_NOTE = re.compile(r"\[\^[^\]]+\]")


@dataclass
class TextBlock:
    """A paragraph or a heading."""

    cell: Cell
    heading: bool = False
    #: Whether it is set off as a caption would be: all in bold.
    stands_out: bool = False


def tables_with_their_text(parts: Sequence[TextBlock | Table]) -> list[Table]:
    # A footnote such as [^wet] is the whole file's, wherever it is written.
    named = [part.cell for part in parts if isinstance(part, TextBlock) and _NAMED_NOTE.match(part.cell.text)]
    skipped = set(named)
    tables: list[Table] = []
    between: list[TextBlock] = []
    for part in _with_captions_above(parts):
        if isinstance(part, Table):
            before = tables[-1] if tables else None
            _give_above(between[_give_below(between, before, part) :], part, first=before is None)
            part.named_notes = named
            tables.append(part)
            between = []
        elif part.cell.text and part.cell not in skipped:
            between.append(replace(part, heading=part.heading or _names_a_chart(part.cell.text)))
    if tables:
        _give_below(between, tables[-1], None)
    return tables


def _with_captions_above(parts: Sequence[TextBlock | Table]) -> list[TextBlock | Table]:
    """Where tables and captions take turns, a caption last and none first, each is under its table."""
    kinds = "".join(
        "T" if isinstance(part, Table) else "c" if _is_numbered_caption(part) else "-" for part in parts
    )
    moved = list(parts)
    for run in re.finditer(r"(?<!c)(?:Tc)++(?!T)", kinds):
        for at in range(run.start(), run.end(), 2):
            moved[at : at + 2] = parts[at + 1], parts[at]
    return moved


def _is_numbered_caption(passage: TextBlock) -> bool:
    return not passage.heading and len(passage.cell.text) <= 80 and bool(_CAPTION.match(passage.cell.text))


def _names_a_chart(text: str) -> bool:
    """Converted books have headings that are only capitals."""
    return text.isupper() and _is_title(text) and bool(re.search(r"\S (TABLE|CHART)\b", text))


def _give_below(between: list[TextBlock], table: Table | None, following: Table | None) -> int:
    """Returns how many of the passages are not for the following table."""
    if table is None:
        return 0
    # Footnotes are often gathered under a heading of their own, which opens no new section.
    headings = [at for at, passage in enumerate(between) if passage.heading]
    notes = [at for at in headings if _NOTES_HEADING.fullmatch(between[at].cell.text) and between[at + 1 :]]
    end = next((at for at in headings if at not in notes), len(between))
    if following and end == len(between):
        end -= bool(between) and _leads_in(between[-1])
        if not headings:
            following.section = table.section
    lines = {at: passage.cell for at, passage in enumerate(between[:end]) if not passage.heading}
    table.below += lines.values()
    table.gathered = [line for at, line in lines.items() if notes and at > notes[0]]
    return end


def _give_above(passages: list[TextBlock], table: Table, first: bool) -> None:
    headings = [at for at, passage in enumerate(passages) if passage.heading]
    title = None
    if headings:
        title, *passages = passages[headings[-1] :]
    if passages and _is_caption(passages[-1], under_heading=title is not None and len(passages) == 1):
        caption = passages.pop().cell
        # "Table 4" alone says less than the heading does.
        if title and len(caption.text.split()) == 2 and re.search(r"[0-9]", caption.text):
            caption = replace(caption, text=f"{title.cell.text} ({caption.text.rstrip('.:')})")
        title = TextBlock(caption)
    elif not title and passages and _is_title(passages[0].cell.text) and (first or len(passages) == 1):
        title = passages.pop(0)
    table.above[:0] = [passage.cell for passage in passages]
    if title:
        table.above += filter(None, [table.title])
        table.title = Cell(re.sub(r"^Table: |:$", "", title.cell.text), title.cell.line)


def _is_caption(passage: TextBlock, under_heading: bool) -> bool:
    stands_out = passage.stands_out and not under_heading and _is_title(passage.cell.text)
    return stands_out or _is_numbered_caption(passage)


def _is_title(text: str) -> bool:
    """Not a sentence, a footnote or a line of a legend."""
    is_legend = re.match(r"\S{1,12} ?= |\S{1,4}: ", text)
    return len(text) <= 80 and not text.endswith(".") and not opens_with_mark(text) and not is_legend


def _leads_in(passage: TextBlock) -> bool:
    text = passage.cell.text
    return (
        _is_numbered_caption(passage) or _is_title(text) or (text.endswith(":") and not opens_with_mark(text))
    )
