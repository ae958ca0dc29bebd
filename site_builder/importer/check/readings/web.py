"""Reads a web page's words in order, once its styles are applied and what is hidden is gone."""

import re
from dataclasses import replace
from itertools import count

from bs4.element import NavigableString, Tag

from ..reading import Doubt, GridPlace, Passage, Reading
from .signs import unknown_signs
from .text import BROKEN_WORD

_INLINE = re.compile(
    "a|abbr|acronym|b|bd[io]|big|button|cite|code|data|del|dfn|em|font|i|ins|kbd|label|mark|math|nobr|q|rb|ruby"
    "|s|samp|small|span|strike|strong|su[bp]|svg|time|tt|u|var|wbr|o:p|.*-.*"
)
_RAISED = re.compile(r"(?<!\S)vertical-align:(super|sub)")


def read_web_page(root: Tag, doubts: list[Doubt]) -> Reading:
    reader = _Reader(Reading(doubts=doubts))
    reader.read(root, None)
    reader.end(None)
    reader.reading.doubts += unknown_signs(reader.reading.passages)
    return reader.reading


class _Reader:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._text, self._line = "", 1
        self._tables = count()
        self._cells: dict[int, GridPlace] = {}

    def end(self, cell: GridPlace | None) -> None:
        text, self._text, passages = " ".join(self._text.split()), "", self.reading.passages
        # A page that was made from a PDF has an element for each line.
        if text[:1].islower() and not cell and passages and BROKEN_WORD.search(passages[-1].text):
            passages[-1] = replace(passages[-1], text=f"{passages[-1].text}\n{text}")
        elif text:
            passages.append(Passage(text, self._line, cell))

    def read(self, element: Tag, cell: GridPlace | None) -> None:
        is_block = not _INLINE.fullmatch(element.name)
        if is_block:
            self.end(cell)
            self._line = element.sourceline or self._line
        if element.name == "table":
            self._place_cells(element)
        cell = self._cells.get(id(element), cell)
        for kind in filter(element.has_attr, ("doubt", "cover")):
            doubt = Doubt(str(element[kind]), self._line, near=self._text[-40:], in_table=bool(cell))
            self.reading.doubts.append(replace(doubt, is_cover=kind == "cover"))
        gap = " " if element.name in ("sup", "sub") or _RAISED.search(str(element.get("style", ""))) else ""
        self._text += gap + str(element.get("alt", "") if element.name == "img" else "")
        if element.has_attr("marker") and element.get_text(strip=True):
            self._text += f"{element['marker']} "
        for child in element.children:
            if isinstance(child, Tag):
                self.read(child, cell)
            elif type(child) is NavigableString and element.name == "pre":
                first, *rest = re.split(r"\n| {2,}|\t", child)
                self._text += first
                for part in rest:
                    self.end(cell)
                    self._text = part
            elif type(child) is NavigableString:
                self._text += child
        self._text += gap
        if is_block:
            self.end(cell)

    def _place_cells(self, table: Tag) -> None:
        number = next(self._tables)
        #: By column, the first row that a cell from above leaves free.
        free_from: dict[int, int] = {}
        for y, row in enumerate(table.select(":scope > tr, :scope > * > tr")):
            x = 0
            for cell in row.find_all(["td", "th"], recursive=False):
                while free_from.get(x, 0) > y:
                    x += 1
                self._cells[id(cell)] = number, y, x
                for _ in range(_span(cell, "colspan")):
                    free_from[x] = y + _span(cell, "rowspan")
                    x += 1


def _span(cell: Tag, name: str) -> int:
    typed = str(cell.get(name, "")).strip()
    return min(max(int(typed), 1), 1000) if re.fullmatch("[0-9]{1,6}", typed) else 1
