"""Takes the tables, and the text around them, from a web page, a Word file or a PDF."""

import re
from collections.abc import Iterator

from ..job import Job
from .cell_text import from_spans, loss_of
from .documents.document import (
    BULLET,
    Cell,
    Document,
    Paragraph,
    Span,
    Table,
    Text,
    is_bold,
    texts_of,
)
from .grid import cell_name, check_size
from .headless import table_of
from .sections import TextBlock


def parts_of(document: Document, job: Job, first_line: int = 1) -> Iterator[TextBlock | Table]:
    writer = _Writer(document)
    notes = set(writer.note_paragraphs.values())
    cells = 0
    for block in document.blocks:
        line = block.place + first_line - 1
        if isinstance(block, Table):
            cells += len(block.rows) * len(block.rows[0])
            check_size(cells, job)
            if table := _table(block, line, writer, job):
                yield table
        elif isinstance(block, Paragraph) and block not in notes:
            marker = f"{block.marker} " if block.marker not in ("", BULLET) else ""
            yield TextBlock(
                Cell(marker + writer.words(block.text), line), block.level > 0, is_bold(block.text)
            )
    for key, mark in list(writer.marks.items()):
        text = writer.words(writer.notes[key]).strip("^↩↑\ufe0e ")
        yield TextBlock(Cell(f"[^{mark}]: {text}", first_line))


def _table(block: Table, line: int, writer: "_Writer", job: Job) -> Table | None:
    for y, row in enumerate(block.rows, start=1):
        for x, cell in enumerate(row, start=1):
            if not cell.name:
                cell.text, cell.line, cell.name = writer.words(cell.spans), line, cell_name(y, x)
                cell.warning = cell.warning or loss_of(cell.spans)
    if table := table_of(block.rows, block.headed, job):
        table.doubts = block.doubts
    return table


class _Writer:
    """Turns styled text into a cell's, and numbers the footnotes that it calls."""

    def __init__(self, document: Document) -> None:
        #: A web page's footnotes are the list items that a raised link leads to.
        self.note_paragraphs = {
            f"#{anchor}": block
            for block in document.blocks
            if isinstance(block, Paragraph) and block.marker
            for anchor in block.anchors
            if re.search(r"(?i)fn|note", anchor)
        }
        self.notes = document.notes | {link: block.text for link, block in self.note_paragraphs.items()}
        self.marks: dict[str, str] = {}
        # Numbers that the author raised by hand are marks of their own.
        typed = (span for block in document.blocks for text in texts_of(block) for span in text)
        by_hand = any(
            span.style.script and span.style.link not in self.notes and span.text.isdigit() for span in typed
        )
        self._prefix = "n" if by_hand else ""

    def words(self, text: Text) -> str:
        return from_spans(list(map(self._with_mark, text)))

    def _with_mark(self, span: Span) -> Span:
        key = span.note or span.style.link
        if key not in self.notes:
            return span
        if key not in self.marks:
            self.marks[key] = f"{self._prefix}{len(self.marks) + 1}"
        return Span(f"[^{self.marks[key]}]")
