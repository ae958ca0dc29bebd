"""Finds the tables whose cells are drawn. pdfplumber makes cells of the lines."""

from collections.abc import Sequence
from typing import Any

from pdfplumber import table as plumber

from ..document import Cell, Table
from ..layout.hyphens import joined_lines
from ..layout.page import Box, Inset, SourcePage, TextLine, Word, around, lines_of, runs_of
from ..tables import has_headings

#: Lines this near to each other are one line.
_SNAP = 3
#: More lines than this are a map's grid.
_MOST_EDGES = 400


def take_ruled_tables(page: SourcePage, lines: list[dict[str, Any]]) -> None:
    """Moves each table's words from the page's runs to an inset."""
    for boxes in _grids(lines):
        area = around(boxes)
        inside = [run for run in page.runs if any(map(area.holds, run.words))]
        words = [word for run in inside for word in run.words]
        if inside and (block := _table(boxes, words, page.number)):
            page.runs = [run for run in page.runs if run not in inside]
            page.insets.append(Inset(area.left, area.top, area.right, area.bottom, block, inside[0].order))


def joined_edges(edges: Sequence[Box]) -> list[dict[str, Any]]:
    """As pdfplumber describes lines. Pieces that go on from each other are one."""
    described = [
        {
            **{"x0": edge.left, "x1": edge.right, "top": edge.top, "bottom": edge.bottom},
            **{"width": edge.width, "height": edge.height},
            "orientation": "h" if edge.width > edge.height else "v",
        }
        for edge in edges
    ]
    lines = plumber.merge_edges(described, _SNAP, _SNAP, _SNAP, _SNAP)
    return lines if len(lines) <= _MOST_EDGES else []


def _grids(lines: list[dict[str, Any]]) -> list[list[Box]]:
    cells = plumber.intersections_to_cells(plumber.edges_to_intersections(lines, _SNAP, _SNAP))
    return [[Box(*cell) for cell in grid] for grid in plumber.cells_to_tables(cells)]


def _table(boxes: list[Box], words: list[Word], page: int) -> Table | None:
    """None if the lines are only a frame, or if they do not part all the cells."""
    held = {box: [word for word in words if box.holds(word)] for box in boxes}
    filled = [box for box in boxes if held[box]]
    lefts, tops = sorted({box.left for box in filled}), sorted({box.top for box in filled})
    if len(lefts) < 2 or len(tops) < 2 or len(filled) < max(4, len(boxes) / 5):
        return None
    if sum(map(len, held.values())) != len(words):
        return None
    lines = {box: lines_of(runs_of(held[box]), box, page) for box in boxes}
    if any(_holds_table(each) for each in lines.values()) or _hides_rows(lines, tops):
        return None
    cells = {box: Cell(spans=joined_lines(lines[box])) for box in boxes}
    rows = [
        [
            next((cells[box] for box in boxes if box.holds(Box(x, y, x + 1, y + 1))), None) or Cell()
            for x in lefts
        ]
        for y in tops
    ]
    return Table(rows, page, headed=has_headings(rows))


def _holds_table(lines: list[TextLine]) -> bool:
    return len(lines) > 25 or sum(len(line.parts) > 2 for line in lines) > len(lines) / 2


def _hides_rows(lines: dict[Box, list[TextLine]], tops: list[float]) -> bool:
    """Whether a row is really several, with no lines drawn between them."""
    for top in tops:
        row = [each for box, each in lines.items() if box.top == top and each]
        lengths = {len(each) for each in row}
        starts_anew = not any(line.text[:1].islower() for line in row[0])
        if len(row) > 1 and len(lengths) == 1 and min(lengths) > 2 and starts_anew:
            return True
    return False
