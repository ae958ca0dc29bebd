"""Reads a Word file's words straight from its XML, once what is hidden is gone."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from xml.etree.ElementTree import Element

from ..reading import Doubt, GridPlace, Passage, Reading
from .signs import unknown_signs

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {_W + name: " " for name in ("tab", "ptab", "br", "cr", "footnoteReference", "endnoteReference")}
_SIGNS |= {f"{_W}drawing": " ", f"{_W}pict": " ", f"{_W}noBreakHyphen": "\u2011", f"{_W}softHyphen": "\xad"}


def read_word_parts(parts: Iterable[Element]) -> Reading:
    """`parts` are the body and the notes."""
    reader = _Reader()
    for part in parts:
        reader.blocks(part, None)
    reader.reading.doubts += unknown_signs(reader.reading.passages)
    return reader.reading


class _Reader:
    def __init__(self) -> None:
        self.reading = Reading(unit="paragraph")
        self._tables = count()
        self._place = 0
        #: The words of a paragraph whose end is deleted.
        self._carried = ""

    def blocks(self, parent: Element, cell: GridPlace | None) -> None:
        for child in parent:
            if child.tag == f"{_W}p":
                self._paragraph(child, cell)
            elif child.tag == f"{_W}tbl":
                self._table(child, cell)
            elif child.tag == f"{_W}altChunk":
                message = "a file that is set into this one is left out. Open it in Word, and save it again."
                self.reading.doubts.append(Doubt(message, self._place))
            else:
                self.blocks(child, cell)

    def _paragraph(self, paragraph: Element, cell: GridPlace | None) -> None:
        self._place += cell is None
        boxes: list[Element] = []
        text, self._carried = self._carried + self._words(paragraph, boxes, cell), ""
        if paragraph.find(f"{_W}pPr/{_W}rPr/{_W}del") is not None:
            self._carried = text
        elif text := f"{paragraph.get('label', '')} {text}".strip():
            self.reading.passages.append(Passage(text, self._place, cell))
        for box in boxes:
            self.blocks(box, cell)

    def _words(self, parent: Element, boxes: list[Element], cell: GridPlace | None) -> str:
        text = ""
        for child in parent:
            for kind in ("doubt", "cover"):
                if message := child.get(kind):
                    doubt = Doubt(message, self._place, near=text[-40:], in_table=bool(cell))
                    self.reading.doubts.append(replace(doubt, is_cover=kind == "cover"))
            if child.tag == f"{_W}t":
                text += child.text or ""
            elif child.tag == f"{_W}txbxContent":
                boxes.append(child)
            elif child.tag != f"{_W}pPr":
                is_raised = _value(child, "rPr", "vertAlign") in ("superscript", "subscript")
                words = _SIGNS.get(child.tag, "") + self._words(child, boxes, cell)
                text += f" {words} " if is_raised else words
        return text

    def _table(self, table: Element, outer: GridPlace | None) -> None:
        self._place += outer is None
        number = next(self._tables)
        for y, row in enumerate(_own(table, f"{_W}tr")):
            x = _count(row, "trPr", "gridBefore", 0)
            for cell in _own(row, f"{_W}tc"):
                # Word does not show the text of a cell that is merged into the one above.
                if _value(cell, "tcPr", "vMerge") not in ("", "continue"):
                    self.blocks(cell, (number, y, x))
                x += _count(cell, "tcPr", "gridSpan", 1)


def _own(parent: Element, tag: str) -> list[Element]:
    """Returns the rows of a table or the cells of a row, which may be wrapped in other elements."""
    return [found for child in parent for found in ([child] if child.tag == tag else _own(child, tag))]


def _value(element: Element, properties: str, name: str) -> str | None:
    found = element.find(f"{_W}{properties}/{_W}{name}")
    return None if found is None else found.get(f"{_W}val", "")


def _count(element: Element, properties: str, name: str, default: int) -> int:
    typed = _value(element, properties, name) or ""
    return int(typed) if typed.isdecimal() else default
