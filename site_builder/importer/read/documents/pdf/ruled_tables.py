"""Finds the tables whose cells are drawn. pdfplumber makes cells of the lines."""

import math
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from pdfplumber import table as plumber

from ...boxes import Box, around
from ..document import Cell, Table
from ..layout.hyphens import joined_lines
from ..layout.page import (
    WIDE_GAP,
    Inset,
    SourcePage,
    TextLine,
    Word,
    WordRun,
    commonest_size,
    lines_of,
    runs_of,
)
from ..tables import has_headings

#: Lines this near to each other are one line.
_SNAP = 3
#: More lines than this are a map's grid.
_MOST_EDGES = 400


def take_ruled_tables(page: SourcePage, lines: list[dict[str, Any]], pictures: list[Box]) -> None:
    """Moves each table's words from the page's runs to an inset."""
    cells = plumber.intersections_to_cells(plumber.edges_to_intersections(lines, _SNAP, _SNAP))
    grids = [[Box(*cell) for cell in grid] for grid in plumber.cells_to_tables(cells)]
    in_grids = {box.sides for grid in grids if len(grid) > 3 for box in grid}
    page.frames += (Box(*cell) for cell in cells if cell not in in_grids)
    for drawn in grids:
        if not any(map(around(drawn).holds, page.runs)):
            continue
        boxes = (
            drawn + _undrawn_rows(drawn, page.runs, above=True) + _undrawn_rows(drawn, page.runs, above=False)
        )
        area = around(boxes)
        inside = [run for run in page.runs if any(map(area.holds, run.words))]
        words = [word for run in inside for word in run.words]
        if inside and (block := _table(boxes, words, pictures, page.number)):
            page.runs = [run for run in page.runs if run not in inside]
            page.insets.append(Inset(area.left, area.top, area.right, area.bottom, block, inside[0].order))


def _undrawn_rows(boxes: list[Box], runs: list[WordRun], *, above: bool) -> list[Box]:
    """Returns the cells of the rows that adjoin a grid, as headings do over rows that only shading marks."""
    area = around(boxes)
    if len({box.top for box in boxes}) < 2:
        return []
    size = commonest_size(word for run in runs if area.holds(run) for word in run.words)
    level = min(box.top for box in boxes) if above else max(box.top for box in boxes)
    columns = sorted((box for box in boxes if box.top == level), key=lambda box: box.left)
    edge = area.top if above else area.bottom
    beside = [run for run in runs if run.left < area.right and run.right > area.left]
    beside = [run for run in beside if (run.baseline < edge if above else run.baseline - run.size / 2 > edge)]
    lines = lines_of(beside, area, 0)
    rows: list[tuple[Box, set[Box]]] = []
    for line in reversed(lines) if above else lines:
        gap = (edge - line.bottom if above else line.top - edge) / line.size
        used = _columns_used(line, columns)
        if gap > 1.2 or abs(line.size - size) > 0.2 * size or not used:
            break
        if rows and gap < 0.4 and (not _fill_row(used, columns) or (above and _is_worded(line))):
            rows[-1] = around([rows[-1][0], line]), rows[-1][1] | used
        else:
            rows.append((line, used))
        edge = line.top if above else line.bottom
    cells, edge = [], area.top if above else area.bottom
    for row, _ in takewhile(lambda each: _fill_row(each[1], columns), rows):
        far = row.top - 1 if above else row.bottom + 1
        cells += [Box(column.left, min(edge, far), column.right, max(edge, far)) for column in columns]
        edge = far
    return cells


def _fill_row(used: set[Box], columns: list[Box]) -> bool:
    return len(used) >= max(2, 0.6 * len(columns))


def _is_worded(line: TextLine) -> bool:
    return all(sum(map(str.isalpha, word.text)) > 1 for word in line.words)


def _columns_used(line: TextLine, columns: list[Box]) -> set[Box]:
    """Returns none if a word crosses a column's side, or if the line runs on over one as prose does."""
    used: set[Box] = set()
    narrowest, right = math.inf, -math.inf
    for word in line.words:
        holding = (each for each in columns if each.left - 3 < word.left < word.right < each.right + 3)
        if (column := next(holding, None)) is None:
            return set()
        if column not in used:
            narrowest = min(narrowest, (word.left - right) / word.size)
        used.add(column)
        right = word.right
    # Headings may fill their columns so that little gap shows.
    is_full = len(used) >= max(len(columns) - 1, 3) and (line.is_bold or narrowest > 0.5)
    return used if narrowest > WIDE_GAP or is_full else set()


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


def _table(boxes: list[Box], words: list[Word], pictures: list[Box], page: int) -> Table | None:
    """None if the lines are only a frame, or if they do not part all the cells."""
    held = {box: [word for word in words if box.holds(word)] for box in boxes}
    filled = [box for box in boxes if held[box]]
    lefts, tops = sorted({box.left for box in filled}), sorted({box.top for box in filled})
    # A page may hold only the first or the last row of a long table.
    is_one_row = len(filled) == len(boxes) < len(words)
    if len(lefts) < 2 or (len(tops) < 2 and not is_one_row) or len(filled) < max(4, len(boxes) / 5):
        return None
    if sum(map(len, held.values())) != len(words):
        return None
    # A column may hold nothing but pictures.
    pictured = [box for box in boxes if any(box.holds(each) and each.area < box.area for each in pictures)]
    lefts = sorted({*lefts, *(box.left for box in pictured if box.top in tops)})
    lines = {box: lines_of(runs_of(held[box]), box, page) for box in boxes}
    if any(_hides_columns(box, lines[box], lefts) for box in filled):
        return None
    if any(_holds_table(each) for each in lines.values()) or _hides_rows(lines, tops):
        return None
    if _is_highlighted_prose(lines, tops):
        return None
    cells = {box: Cell(spans=joined_lines(lines[box]), line=page, area=box.sides) for box in boxes}
    rows = [
        [
            next((cells[box] for box in boxes if box.holds(Box(x, y, x + 1, y + 1))), None) or Cell()
            for x in lefts
        ]
        for y in tops
    ]
    return Table(rows, page, headed=has_headings(rows))


def _holds_table(lines: list[TextLine]) -> bool:
    return len(lines) > 25 or sum(len(line.parts) > 2 for line in lines) > max(1, len(lines) / 2)


def _is_highlighted_prose(lines: dict[Box, list[TextLine]], tops: list[float]) -> bool:
    """Returns whether sentences run on from row to row, as they do where each line has a box of colour."""
    running_on = 0
    for top in tops:
        row = [each for box, each in lines.items() if box.top == top and each]
        running_on += len(row) == 1 and len(row[0]) == 1 and row[0][0].starts_small
    return running_on > len(tops) / 3


def _hides_columns(box: Box, lines: list[TextLine], lefts: list[float]) -> bool:
    """Returns whether a wide cell is really several, as a plain row is among those shaded cell by cell."""
    columns = sum(box.left <= left < box.right - _SNAP for left in lefts)
    return any(len(line.parts) > max(2, columns / 2) for line in lines) and columns > 2


def _hides_rows(lines: dict[Box, list[TextLine]], tops: list[float]) -> bool:
    """Whether a row is really several, with no lines drawn between them."""
    for top in tops:
        row = [each for box, each in lines.items() if box.top == top and each]
        lengths = {len(each) for each in row}
        starts_anew = not any(line.text[:1].islower() for line in row[0])
        if len(row) > 1 and len(lengths) == 1 and min(lengths) > 2 and starts_anew:
            return True
    return False
