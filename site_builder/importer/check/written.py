"""Reads back what an import wrote, as the site will show it."""

from collections.abc import Iterator, Mapping
from itertools import count

from markdown_it.token import Token

from ...load.prose.syntax.parse import parse_page
from ...rule_numbers import opening_number
from .reading import GridPlace, Written

_APART = ("br", "sup", "sub", "img")


def written_in(pages: Mapping[str, str]) -> list[Written]:
    """Returns the blocks of Markdown pages, which are given by their paths in the project."""
    tables = count()
    return [block for path, text in pages.items() for block in _blocks(path, text, tables)]


def _blocks(path: str, text: str, tables: Iterator[int]) -> Iterator[Written]:
    line, label, in_notes = 1, "", False
    #: The next number of each open list. A list of bullets has none.
    numbers: list[int | None] = []
    grid = _Grid(0)
    cell = None
    tokens = parse_page(text, path).tokens
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        if token.type in ("bullet_list_open", "ordered_list_open"):
            numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.type in ("bullet_list_close", "ordered_list_close"):
            numbers.pop()
        elif token.type == "list_item_open" and numbers and numbers[-1] is not None:
            label += f"{numbers[-1]}{token.markup} "
            numbers[-1] += 1
        elif token.type == "footnote_block_open":
            in_notes = True
        elif token.type == "table_open":
            grid = _Grid(next(tables))
        elif token.type == "tr_open":
            grid.row += 1
        elif token.tag in ("td", "th"):
            cell = grid.place(token) if token.nesting > 0 else None
        elif token.type in ("fence", "code_block"):
            yield Written(token.content, path, line)
        elif token.type == "inline":
            children = token.children or []
            is_item = tokens[at - 2].type == "list_item_open"
            words = label + "".join(map(_shown, children))
            opens = tokens[at - 1].type == "heading_open" or not (cell or opening_number(words) is None)
            opens_late = is_item and int(tokens[at - 3].attrs.get("start", 1)) > 1
            yield Written(
                words,
                path,
                line,
                cell,
                is_item=is_item,
                opens_late=opens_late,
                opens_section=opens,
                is_note=in_notes,
            )
            for image in (child for child in children if child.type == "image"):
                description = "".join(map(_shown, image.children or ()))
                yield Written(description, path, line, optional=True)
            label = ""


def _shown(token: Token) -> str:
    if token.tag in _APART or token.type in ("softbreak", "footnote_ref"):
        return " "
    return "" if token.type == "html_inline" else token.content


class _Grid:
    """Tells where each cell of a table stands, among the merged ones."""

    def __init__(self, table: int) -> None:
        self._table = table
        self._taken: set[tuple[int, int]] = set()
        self.row = -1

    def place(self, cell: Token) -> GridPlace:
        column = next(column for column in count() if (self.row, column) not in self._taken)
        for down in range(int(cell.attrs.get("rowspan", 1))):
            for across in range(int(cell.attrs.get("colspan", 1))):
                self._taken.add((self.row + down, column + across))
        return self._table, self.row, column
