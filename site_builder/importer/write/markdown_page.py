"""Writes a chapter as Markdown: one line a paragraph, so that it is easy to edit and to compare."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from ..read.documents.document import (
    BULLET,
    Block,
    Cell,
    Listing,
    Paragraph,
    Picture,
    Table,
    Text,
    merged,
)
from .markdown_text import TextWriter, escape

#: What Markdown would take for the start of a heading, a quotation, a list, a rule or a link's definition.
_BLOCK_SIGN = re.compile(
    r"^(?:#{1,6}(?= |$)|[>|]|[-+](?= |$)|[-=]+ *$|---|:::|!!!|\?\?\?|\[(?=[^\]]*\]:|[ xX!]\]|(?i:toc)\]$))",
    re.M,
)
_LIST_NUMBER = re.compile(r"^([0-9]{1,9})([.)])(?= |$)", re.MULTILINE)
_WIDEST_PADDING = 24


@dataclass
class _OpenList:
    #: The blocks' own depth, which may skip steps.
    depth: int
    #: Of its items' text.
    indent: int
    marker: str


class PageWriter:
    def __init__(
        self,
        address: Callable[[str, str], str],
        image_path: Callable[[Picture], str],
        notes: Mapping[str, Text],
        not_rules: Collection[Paragraph],
    ) -> None:
        self._text = TextWriter(address, image_path, self._note_label)
        self._notes, self._not_rules = notes, not_rules
        self.notes_called: list[str] = []
        self._levels: list[int] = []
        self._lists: list[_OpenList] = []
        self._opens_late = False

    def page(self, title: Paragraph | str, blocks: Sequence[Block]) -> str:
        parts = [f"# {escape(title) if isinstance(title, str) else self._heading_text(title)}"]
        was_item = False
        for block in blocks:
            is_item = isinstance(block, Paragraph) and bool(block.marker)
            written = self._block(block)
            # A list that does not start at 1 may not follow a line of text directly.
            is_tight = is_item and was_item and not self._opens_late
            parts.append(("\n" if is_tight else "\n\n") + written)
            was_item = is_item
        for number, key in enumerate(self.notes_called, start=1):
            parts.append(f"\n\n[^{number}]: " + self._text.write(self._notes[key]).replace("\n", "<br>"))
        return "".join(parts) + "\n"

    def _note_label(self, key: str) -> str:
        if key not in self._notes:
            return ""
        if key not in self.notes_called:
            self.notes_called.append(key)
        return f"[^{self.notes_called.index(key) + 1}]"

    def _block(self, block: Block) -> str:
        if isinstance(block, Paragraph) and not block.level:
            return self._paragraph(block)
        self._lists.clear()
        if isinstance(block, Listing):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.lines))])
            return f"{fence}\n{block.lines}\n{fence}"
        if isinstance(block, Table):
            return self._table(block)
        self._levels = [*(level for level in self._levels if level < block.level), block.level]
        return f"{'#' * min(len(self._levels) + 1, 6)} {self._heading_text(block)}"

    def _heading_text(self, heading: Paragraph) -> str:
        slanted = all(span.style.italic for span in heading.text if span.text.strip())
        styles = [replace(s.style, bold=False, italic=s.style.italic and not slanted) for s in heading.text]
        # A heading is where links lead to.
        styles = [style if style.link.startswith("http") else replace(style, link="") for style in styles]
        text = merged(replace(span, style=style) for span, style in zip(heading.text, styles, strict=True))
        return re.sub(r" (#+)$", r" \\\1", self._text.write(text).replace("\n", " "))

    def _paragraph(self, paragraph: Paragraph) -> str:
        written = _LIST_NUMBER.sub(r"\1\\\2", _BLOCK_SIGN.sub(r"\\\g<0>", self._text.write(paragraph.text)))
        if paragraph in self._not_rules:
            written = written.replace(".", "\\.", 1)
        lead, indent = self._lead(paragraph)
        quote = "> " if paragraph.quoted else ""
        return lead + quote + written.replace("\n", "\\\n" + " " * indent + quote)

    def _lead(self, paragraph: Paragraph) -> tuple[str, int]:
        """What goes before its first line, and the indent of the others."""
        self._opens_late = False
        while self._lists and self._lists[-1].depth > paragraph.depth:
            self._lists.pop()
        is_sibling = paragraph.marker and self._lists and self._lists[-1].depth == paragraph.depth
        before = self._lists.pop().marker if is_sibling else ""
        outer = self._lists[-1].indent if self._lists else 0
        if not paragraph.marker:
            return " " * outer, outer
        number, last = _LIST_NUMBER.fullmatch(paragraph.marker), _LIST_NUMBER.fullmatch(before)
        marker = paragraph.marker if number else "-"
        lead = f"{' ' * outer}{marker} "
        self._lists.append(_OpenList(paragraph.depth, len(lead), marker))
        indent = len(lead)
        if number and last and int(number[1]) != int(last[1]) + 1:
            # Markdown would count on from the item before, whatever number is typed.
            lead = f"{' ' * outer}<!-- a new list -->\n\n{lead}"
            self._opens_late = True
        elif number and not last:
            self._opens_late = int(number[1]) != 1
        elif not number and paragraph.marker != BULLET:
            lead += f"{paragraph.marker} "
        return lead, indent

    def _table(self, table: Table) -> str:
        rows = [
            [self._cell(table.rows, y, x, table.headed) for x in range(len(row))]
            for y, row in enumerate(table.rows)
        ]
        if not table.headed:
            rows.insert(0, [""] * len(rows[0]))
        widths = [min(max(3, *map(len, column)), _WIDEST_PADDING) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)

    def _cell(self, rows: list[list[Cell]], y: int, x: int, headed: bool) -> str:
        cell = rows[y][x]
        if x and rows[y][x - 1] is cell:
            return "<<"
        if y and rows[y - 1][x] is cell:
            return "^^"
        text = cell.spans
        if headed and not y:
            text = merged(replace(span, style=replace(span.style, bold=False)) for span in text)
        written = self._text.write(text).replace("|", "\\|").replace("\n", "<br>")
        return f"\\{written}" if written in ("<<", "^^") else written
