"""Checks the tables of a Word file or a web page against the check's own reading of it."""

from dataclasses import replace

from ..check import check_import
from ..check.reading import Written
from .documents.document import BULLET, Cell, Document, Paragraph, Table, Text, texts_of


def doubt_tables(document: Document) -> None:
    """Gives each table the doubts about it, and each cell a warning of what the reading cannot vouch for."""
    if document.reading is None:
        return
    written: list[Written] = []
    #: A doubt names its cell by the `line` of what was written.
    cells: list[tuple[Table, Cell]] = []
    for number, block in enumerate(document.blocks):
        if not isinstance(block, Table):
            marker = block.marker.replace(BULLET, "") if isinstance(block, Paragraph) else ""
            written += (Written(f"{marker} {_words(text)}") for text in texts_of(block))
            continue
        seen = set()
        for y, row in enumerate(block.rows):
            for x, cell in enumerate(row):
                if cell not in seen:
                    seen.add(cell)
                    written.append(Written(_words(cell.spans), "cell", len(cells), (number, y, x)))
                    cells.append((block, cell))
    spans = (span for block in document.blocks for text in texts_of(block) for span in text)
    others = [span.picture.description for span in spans if span.picture]
    others += map(_words, document.notes.values())
    others += (text for texts in document.dropped.values() for text in texts)
    own = {doubt.message for doubt in document.reading.doubts}
    for doubt in check_import(document.reading, written, others).doubts:
        if doubt.file:
            table, cell = cells[doubt.line]
            if doubt.message not in own or (doubt.is_cover and doubt.in_table):
                table.doubts.append(replace(doubt, file=""))
            elif doubt.in_table:
                cell.warning = f"has a doubt: {doubt.message}"


def _words(text: Text) -> str:
    words = ""
    for span in text:
        words += f" {span.text} " if span.style.script or span.picture or span.note else span.text
    return words
