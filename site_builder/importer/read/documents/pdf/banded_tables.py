"""Finds the tables whose rows are parted by lines or by shading, but whose columns are not.

Only those with a cell of several lines are taken. In the others, the text alone shows the rows.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import Any

from ...boxes import Box, around
from ..document import Cell, Table
from ..layout.cell_areas import note_areas
from ..layout.hyphens import joined_lines
from ..layout.page import Inset, SourcePage, TextLine, WordRun, lines_of, overlaid, runs_of
from ..tables import has_headings

_FEWEST_ROWS = 3
_MOST_CELL_LINES = 12
_TALLEST_BAND = 45
#: In ems. A cell's padding may leave little more than this between two columns.
_GAP = 0.55
#: The pieces of text between two lines.
Band = list[WordRun]


def take_banded_tables(page: SourcePage, lines: list[dict[str, Any]]) -> None:
    """Moves each table's words from the page's runs to an inset."""
    levels: defaultdict[tuple[int, int], list[float]] = defaultdict(list)
    for line in lines:
        if line["orientation"] == "h":
            ends = round(line["x0"]), round(line["x1"])
            alike = (each for each in levels if abs(each[0] - ends[0]) < 3 and abs(each[1] - ends[1]) < 3)
            levels[next(alike, ends)].append(line["top"])
    for (left, right), tops in levels.items():
        page.striped += _stripes(left, right, sorted(tops))
        within = [run for run in page.runs if run.left < right and run.right > left]
        bands = [_band(within, top, bottom) for top, bottom in pairwise(sorted(tops))]
        for is_row, group in groupby(filter(None, bands), partial(_is_row, left=left, right=right)):
            if is_row:
                _take(page, list(group), within)


def _stripes(left: float, right: float, tops: list[float]) -> list[Box]:
    groups = [tops[:1]]
    for above, top in pairwise(tops):
        if top - above > _TALLEST_BAND:
            groups.append([])
        groups[-1].append(top)
    return [Box(left, group[0], right, group[-1]) for group in groups if len(group) > _FEWEST_ROWS]


def _band(runs: list[WordRun], top: float, bottom: float) -> Band:
    return [run for run in runs if top <= (run.top + run.bottom) / 2 < bottom]


def _columns(runs: Band) -> list[Box]:
    words = (word for run in runs for word in run.words)
    return overlaid(
        Box(word.left, word.top, word.right + _GAP * word.size - 1, word.bottom) for word in words
    )


def _is_row(band: Band, left: float, right: float) -> bool:
    area = around(band)
    return left - 2 < area.left and area.right < right + 2 and len(_columns(band)) > 1


def _take(page: SourcePage, rows: list[Band], within: list[WordRun]) -> None:
    if len(rows) < _FEWEST_ROWS - 1:
        return
    rows = _with_outer_rows(rows, within)
    taken = [run for row in rows for run in row]
    columns = _columns(taken)
    cells = [[_cell(row, column, page.number) for column in columns] for row in rows]
    if len(rows) < _FEWEST_ROWS or len(columns) < 2 or not _has_wrapped_cells(cells):
        return
    grid = [[Cell(spans=joined_lines(cell)) for cell in row] for row in cells]
    note_areas(grid, list(map(around, rows)), columns, page.number)
    area, table = around(taken), Table(grid, page.number, headed=has_headings(grid))
    page.runs = [run for run in page.runs if run not in taken]
    page.insets.append(Inset(area.left, area.top, area.right, area.bottom, table, taken[0].order))


def _with_outer_rows(rows: list[Band], within: list[WordRun]) -> list[Band]:
    """The first row may have no line above it, and the last none below."""
    inner = [run for row in rows for run in row]
    area, columns = around(inner), _columns(inner)
    above = sorted((run for run in within if run.bottom <= area.top), key=lambda run: -run.bottom)
    below = sorted((run for run in within if run.top >= area.bottom), key=lambda run: run.top)
    first, last = (list(_adjoining(side, area, inner, len(columns))) for side in (above, below))
    first, last = (side if len(_columns(side)) > 1 else [] for side in (first, last))
    return [row for row in (sorted(first, key=lambda run: run.order), *rows, last) if row]


def _adjoining(runs: list[WordRun], area: Box, inner: Band, columns: int) -> Iterator[WordRun]:
    """Those that follow each other closely from the table's edge, and keep to its columns."""
    last, gap = area, 1.5
    for run in runs:
        is_near = max(run.top - last.bottom, last.top - run.bottom) < gap * run.size
        is_near = is_near and run.left > area.left - 2 * run.size
        if not is_near or abs(run.size - inner[0].size) > 1.5 or len(_columns([*inner, run])) < columns:
            return
        yield run
        last, gap = run, 0.5


def _cell(row: Band, column: Box, page: int) -> list[TextLine]:
    words = [word for run in row for word in run.words if column.left <= word.left < column.right]
    return lines_of(runs_of(words), column, page)


def _has_wrapped_cells(cells: list[list[list[TextLine]]]) -> bool:
    """Not if a band may hold several rows, as where a table has lines only around its groups."""
    tall = [cell for row in cells[1:] for cell in row if len(cell) > 1]
    wrapped = [cell for cell in tall if any(line.text[0].islower() for line in cell[1:])]
    is_stacked = any(len(cell) > _MOST_CELL_LINES or _is_stack(cell) for cell in tall)
    return len(wrapped) > len(tall) / 2 and not is_stacked


def _is_stack(cell: list[TextLine]) -> bool:
    """Figures one under another, or more names than one name would need lines."""
    are_figures = not any(character.islower() for line in cell for character in line.text)
    return are_figures or (len(cell) > 2 and not any(line.text[0].islower() for line in cell))
