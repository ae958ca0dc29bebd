"""Finds the charts that a file holds one column after another, which would be cut up as a page's columns."""

from itertools import pairwise

from ...boxes import Box
from .page import SourcePage, WordRun, lines_of

_FEWEST_ROWS, _FEWEST_COLUMNS = 4, 3
#: In ems, the widest cell of a chart.
_WIDEST = 7

Row = list[WordRun]


def keep_rows_together(page: SourcePage) -> None:
    """Numbers the runs of each such chart row by row, as though the file held them so."""
    for grid in [*(_rows_in(area, page) for area in page.striped), *_grids(page)]:
        runs = [run for row in grid for run in row]
        first = min((run.order for run in runs), default=0)
        if any(one.order > other.order for one, other in pairwise(runs)):
            others = [run for run in page.runs if run.order >= first and run not in runs]
            for order, run in enumerate([*runs, *sorted(others, key=lambda run: run.order)], start=first):
                run.order = order
            for inset in page.insets:
                inset.order += len(runs) * (inset.order >= first)


def _rows_in(area: Box, page: SourcePage) -> list[Row]:
    """Returns the rows that lines or bands run across, with a row on either side, unless they are prose."""
    runs = [run for run in page.runs if area.left - 3 < run.left and run.right < area.right + 3]
    runs = [run for run in runs if area.top - 2 * run.size < run.baseline < area.bottom + 3 * run.size]
    rows = _level_rows(runs, page)
    is_prose = sum(run.text[:1].islower() for run in runs) > len(runs) / 4
    return [] if is_prose or sum(len(row) > 1 for row in rows) < 0.7 * len(rows) else rows


def _level_rows(runs: list[WordRun], page: SourcePage) -> list[Row]:
    owners = {run.words[0]: run for run in runs}
    lines = lines_of(runs, Box(0, 0, page.width, page.height), page.number)
    return [[owners[word] for word in line.words if word in owners] for line in lines]


def _grids(page: SourcePage) -> list[list[Row]]:
    grids: list[list[Row]] = []
    short = [run for run in page.runs if run.width < _WIDEST * run.size]
    for line in _level_rows(short, page):
        for row in _evenly_spaced(line):
            if grid := next((grid for grid in grids if _is_next_row(grid[-1], row)), None):
                grid.append(row)
            else:
                grids.append([row])
    return [grid for grid in grids if len(grid) >= _FEWEST_ROWS]


def _evenly_spaced(runs: Row) -> list[Row]:
    """Cuts a line where a gap is far wider than those beside it, as between two charts."""
    gaps = [after.left - before.right for before, after in pairwise(runs)]
    rows = [runs[:1]]
    for at, run in enumerate(runs[1:]):
        beside = [*gaps[max(at - 2, 0) : at], *gaps[at + 1 : at + 3]]
        if gaps[at] > 2 * max(beside, default=0):
            rows.append([])
        rows[-1].append(run)
    return [row for row in rows if len(row) >= _FEWEST_COLUMNS]


def _is_next_row(above: Row, row: Row) -> bool:
    if not 0 < row[0].baseline - above[0].baseline < 3.2 * row[0].size:
        return False
    in_line = sum(any(run.left < other.right and other.left < run.right for other in above) for run in row)
    return in_line >= 0.7 * max(len(row), len(above))
