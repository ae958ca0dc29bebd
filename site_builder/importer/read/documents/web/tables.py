"""Makes a grid of an HTML table, whose cells may span rows and columns."""

import re
from collections.abc import Callable, Iterator
from itertools import product

from bs4 import Tag

from .....limits import MOST_TABLE_CELLS
from ..document import Cell, Paint, Text, Unreadable
from ..tables import has_headings
from .styles import declared

#: An old page has its menu in one cell and all its text in another.
_MOST_LAYOUT_CELLS, _LONGEST_CELL = 8, 2000
_SECTIONS = "td table, td h1, td h2, td h3, td pre"
_LEAST_ROWS, _SHORT_CELL = 3, 15
#: The tag that a `display` or a `role` stands for.
_KINDS = {"table": "table", "inline-table": "table", "table-row": "tr", "row": "tr", "columnheader": "th"}
_KINDS |= dict.fromkeys(("rowgroup", "table-row-group", "table-header-group", "table-footer-group"), "tbody")
_FLATTENED = (
    "what the page sets in rows and columns here comes as paragraphs. If it is a chart, make it a table."
)
_UNPAINTED = ("", "none", "transparent", "inherit", "initial", "white", "#fff", "#ffffff")
_BLACK = ("inherit", "initial", "windowtext", "black", "#000", "#000000")


def whole_number(element: Tag, attribute: str, default: int) -> int:
    value = str(element.get(attribute, "")).strip()
    return int(value) if re.fullmatch(r"-?[0-9]{1,6}", value) else default


def _rows(table: Tag) -> list[list[Tag]]:
    rows = table.select(":scope > thead > tr") + table.select(":scope > tr, :scope > tbody > tr")
    rows += table.select(":scope > tfoot > tr")
    return [list(row.find_all(["td", "th"], recursive=False)) for row in rows]


def is_layout(table: Tag) -> bool:
    """Whether it only arranges the page, or draws a box around some text."""
    cells = [cell for row in _rows(table) for cell in row]
    if len(cells) < 2 or table.get("role") == "presentation":
        return True
    is_long = any(len(cell.get_text()) > _LONGEST_CELL for cell in cells)
    # A chart may have a heading for its title, or a small table in a cell.
    holds_sections = table.select_one(_SECTIONS) is not None and (is_long or not _has_chart_rows(table))
    is_a_page = is_long and len(cells) <= _MOST_LAYOUT_CELLS
    return (holds_sections or is_a_page) and not any(cell.name == "th" for cell in cells)


def _has_chart_rows(table: Tag) -> bool:
    plain = (row for row in _rows(table) if not any(cell.find(["table", "h1", "h2", "h3"]) for cell in row))
    return sum(sum(bool(cell.get_text(strip=True)) for cell in row) > 1 for row in plain) >= _LEAST_ROWS


def settle_drawn_tables(root: Tag) -> None:
    """Makes a table of what a style or a role calls one, and gives a `doubt` to other rows and columns."""
    for element in root.find_all(["div", "span", "section", "ul"]):
        if _kind(element) == "table":
            rows = [
                row
                for part in _parts(element)
                for row in (_parts(part) if _kind(part) == "tbody" else [part])
            ]
            if len(rows) > 1 and all(_kind(row) == "tr" and _parts(row) for row in rows):
                for cell in (cell for row in rows for cell in _parts(row)):
                    cell.name = "th" if _kind(cell) == "th" else "td"
                for part in {id(each): each for each in (element, *_parts(element), *rows)}.values():
                    part.name = _kind(part)
        elif _is_grid(element):
            element["doubt"] = _FLATTENED
    for table in root.find_all("table"):
        if is_layout(table) and _has_chart_rows(table):
            table["doubt"] = _FLATTENED


def _kind(element: Tag) -> str:
    return _KINDS.get(str(element.get("role"))) or _KINDS.get(declared(element).get("display", ""), "")


def _parts(element: Tag) -> list[Tag]:
    return list(element.find_all(recursive=False))


def _is_grid(element: Tag) -> bool:
    """Returns whether it sets many short texts with numbers in rows and columns, by `grid` or `flex`."""
    cells = _parts(element)
    if len(cells) < _LEAST_ROWS:
        return False
    if not declared(element).get("display", "").endswith("grid"):
        rows = [row for row in cells if declared(row).get("display") in ("flex", "grid")]
        cells = [cell for row in rows if len(_parts(row)) >= _LEAST_ROWS for cell in _parts(row)]
    texts = [cell.get_text(strip=True) for cell in cells if len(_parts(cell)) < 2]
    is_short = len(texts) >= _LEAST_ROWS**2 and sum(map(len, texts)) < _SHORT_CELL * len(texts)
    return is_short and any(map(str.isdigit, "".join(texts)))


def _placed(rows: list[list[Tag]]) -> Iterator[tuple[Tag, range, range]]:
    """Yields each cell with the rows and the columns that it covers."""
    taken: set[tuple[int, int]] = set()
    for y, row in enumerate(rows):
        x = 0
        for element in row:
            while (y, x) in taken:
                x += 1
            across = max(whole_number(element, "colspan", 1), 1)
            down = min(max(whole_number(element, "rowspan", 1), 0) or len(rows), len(rows) - y)
            if (
                len(taken) + across * down > MOST_TABLE_CELLS
                or (x + across) * len(rows) > 2 * MOST_TABLE_CELLS
            ):
                raise Unreadable(f"a table here is past the limit of {MOST_TABLE_CELLS:,} cells.")
            covered = range(y, y + down), range(x, x + across)
            taken.update(product(*covered))
            yield element, *covered


def columns_of_cells(table: Tag) -> list[tuple[Tag, range]]:
    return [(cell, columns) for cell, _down, columns in _placed(_rows(table))]


def read_table(table: Tag, text_of: Callable[[Tag], Text]) -> tuple[list[list[Cell]], bool]:
    """Its rows, and whether the first holds headings."""
    rows = _rows(table)
    places: dict[tuple[int, int], Cell] = {}
    for element, down, across in _placed(rows):
        cell = Cell(spans=text_of(element))
        cell.paint = _paint(element, cell.spans)
        places |= dict.fromkeys(product(down, across), cell)
    width = max(x for _, x in places) + 1
    grid = [[places.get((y, x)) or Cell() for x in range(width)] for y, row in enumerate(rows) if row]
    first = next(row for row in rows if row)
    if table.find("th"):
        return grid, first[-1].name == "th" or table.find("thead") is not None
    return grid, has_headings(grid)


def _paint(cell: Tag, spans: Text) -> Paint:
    styles = [declared(element) for element in (cell.parent or cell, cell, *cell.find_all())]
    grounds = [value for css in styles for name, value in css.items() if name.startswith("background")]
    shade = next((each for each in reversed(grounds) if each not in _UNPAINTED), "")
    ink = next((css["color"] for css in reversed(styles) if "color" in css), "")
    faces = {f"{span.style.bold} {span.style.italic}" for span in spans if any(map(str.isalnum, span.text))}
    return Paint(shade, "" if ink in _BLACK else ink, " ".join(sorted(faces)))
