"""Joins a table's merged cells, and notes how the table can be laid out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from .anchors import github_slug
from .habits import MARKUP
from .source import PageSource, line_of, source_of, words_of

# Widths in rem, which rulebook.css has too. They allow for a wide, bold font.
_LETTER, _CAPITAL, _PADDING, _SENTENCE = 0.6, 0.76, 1.1, 7.5
_PHONE, _DESK, _PINNED_COLUMN = 20, 42, 9
_SENTENCE_LENGTH = 30


@dataclass
class _Cell:
    opening: Token
    #: The cell's tokens, from `opening` on.
    tokens: list[Token]

    @property
    def words(self) -> str:
        return " ".join(words_of(token) for token in self.tokens if token.children)


def protect_bars(line: str) -> str:
    """Returns a table's row with the bar of each [[reference|label]] escaped, so that it ends no cell."""
    if "|" not in line or "|" not in MARKUP.sub("", line):
        return line
    return MARKUP.sub(lambda match: re.sub(r"\\?\|", r"\\|", match[0]), line)


def shape_tables(state: StateCore) -> None:
    lines = state.src.split("\n")
    dropped: list[Token] = []
    for tokens in _tables(state.tokens):
        table, rows = tokens[0], _rows(tokens)
        if "html" not in table.meta:
            _check_widths(table, len(rows[0]), lines, source_of(state))
            # Markdown needs a header, so a table that has none is written with an empty one.
            if len(rows) > 1 and not any(cell.tokens[1].content for cell in rows[0]):
                dropped += tokens[1 : 3 * len(rows.pop(0)) + 5]
            dropped += _merge(rows)
        _choose_layout(table, rows)
        _name_rows(tokens)
    gone = set(map(id, dropped))
    state.tokens = [token for token in state.tokens if id(token) not in gone]


def _tables(tokens: list[Token]) -> Iterator[list[Token]]:
    starts: list[int] = []
    for at, token in enumerate(tokens):
        if token.type == "table_open":
            starts.append(at)
        elif token.type == "table_close" and starts:
            yield tokens[starts.pop() : at]


def _rows(tokens: list[Token]) -> list[list[_Cell]]:
    rows: list[list[_Cell]] = []
    cell = None
    for token in tokens:
        is_cell = token.tag in ("th", "td")
        if token.type == "tr_open":
            rows.append([])
        elif is_cell and token.nesting > 0 and rows:
            rows[-1].append(cell := _Cell(token, []))
        if cell:
            cell.tokens.append(token)
        if is_cell and token.nesting < 0:
            cell = None
    return rows


def _check_widths(table: Token, width: int, lines: list[str], source: PageSource) -> None:
    first = line_of(table)
    for line in range(first + 2, table.map[1] + 1 if table.map else 0):
        cells = escapedSplit(lines[line - 1].lstrip("> \t").removeprefix("|"))
        if any(cell.strip() for cell in cells[width:]):
            source.warn(line, "this row has more cells than the table's header, and the rest are left out.")


def _merge(rows: list[list[_Cell]]) -> Iterator[Token]:
    """Joins a cell of << to the one on its left, and one of ^^ to the one above. Yields the spare tokens."""
    origins: dict[tuple[int, int], tuple[int, int]] = {}
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            neighbour = {"<<": (y, x - 1), "^^": (y - 1, x)}.get(cell.tokens[1].content, (-1, -1))
            top, left = origins[y, x] = origins.get(neighbour, (y, x))
            origin = rows[top][left].opening
            if origin is cell.opening:
                continue
            if origin.tag != cell.opening.tag:
                # No cell can reach from the header into the body.
                cell.tokens[1].children, origins[y, x] = [], (y, x)
                continue
            if x > left:
                origin.attrs["colspan"] = x - left + 1
            if y > top:
                origin.attrs["rowspan"] = y - top + 1
            yield from cell.tokens


def _name_rows(tokens: list[Token]) -> None:
    """Makes a cell of [Fog](#fog) that anchor if no heading is, which gives its row a link."""
    for inline in tokens:
        link = inline.children[0] if inline.children else inline
        address = str(link.attrs.get("href", ""))
        if address.startswith("#") and github_slug(unquote(address)) == github_slug(words_of(inline)):
            link.attrs["id"] = github_slug(unquote(address))


def _choose_layout(table: Token, rows: list[list[_Cell]]) -> None:
    """Notes a table's layout. One that fits the screen scrolls with the page, and a wider one in a frame."""
    widths: dict[int, float] = {}
    has_merged_cells = False
    for row in rows:
        for x, cell in enumerate(row):
            attributes, words = cell.opening.attrs, cell.words
            has_merged_cells |= "colspan" in attributes or "rowspan" in attributes
            # Alignment would be an inline style, which the security policy blocks.
            if style := str(attributes.pop("style", "")):
                attributes["class"] = style.removeprefix("text-align:")
            width = max(map(_width, words.split()), default=0) + _PADDING
            if len(words) > _SENTENCE_LENGTH:
                cell.opening.attrJoin("class", "sentence")
                width = max(width, _SENTENCE)
            widths[x] = max(widths.get(x, 0), width)
    total, layout = sum(widths.values()), table.meta.setdefault("layout", [])
    # The widths of merged cells, figures and images are not known here.
    children: list[Token] = []
    for row in rows:
        for cell in row:
            children += cell.tokens[1].children or ()
    is_plain = "html" not in table.meta and not any(child.type in ("markup", "image") for child in children)
    if is_plain and total <= _DESK:
        layout.append("fits-phone" if total <= _PHONE else "fits-desk")
    if total > _PHONE and widths[0] <= _PINNED_COLUMN and not has_merged_cells:
        layout.append("labelled")


def _width(word: str) -> float:
    return sum(_CAPITAL if char.isupper() or char in "mw%" or char > "\u2000" else _LETTER for char in word)
