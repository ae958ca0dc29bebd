"""Finds the cells of a table without lines that are centred beside several rows, or beside a taller cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from ..document import Cell, plain
from .page import TextLine

#: In ems, the furthest apart that the lines of one cell are.
_LEADING = 1.45


@dataclass(eq=False)
class LineOfCells:
    line: TextLine
    #: One for each column, though most may be empty.
    cells: list[Cell]

    @property
    def filled(self) -> set[int]:
        return {at for at, cell in enumerate(self.cells) if cell.spans}


def _step(above: LineOfCells, below: LineOfCells) -> float:
    return below.line.baseline - above.line.baseline


def centred_rows(lines: Sequence[LineOfCells]) -> list[list[LineOfCells]]:
    """Returns each line alone, or else the lines of a row whose short cells are centred beside a tall one."""
    groups = [[lines[0]]]
    start = 1
    while start < len(lines):
        closer, end = 0.88 * _step(lines[start - 1], lines[start]), start + 1
        while end < len(lines) and _step(lines[end - 1], lines[end]) < closer:
            end += 1
        end = end if _are_one_row(lines[start:end], closer) else start + 1
        groups.append(list(lines[start:end]))
        start = end
    return groups


def _are_one_row(lines: Sequence[LineOfCells], closer: float) -> bool:
    columns = set().union(*(each.filled for each in lines))
    if len(lines) < 3 or columns == lines[0].filled:
        return False
    em = lines[0].line.size
    for column in columns:
        own = [each for each in lines if column in each.filled]
        if abs(_step(lines[0], own[0]) - _step(own[-1], lines[-1])) > 0.4 * em:
            return False
        for above, below in pairwise(own):
            is_worded = any(map(str.islower, plain(above.cells[column].spans)))
            if not is_worded or _step(above, below) > min(closer, _LEADING * em):
                return False
    return True


def lines_between_rows(groups: list[list[LineOfCells]]) -> list[LineOfCells]:
    """Returns the lines that stand halfway between two rows, in the columns that both leave empty."""
    found: list[tuple[LineOfCells, LineOfCells, LineOfCells]] = []
    for above, own, below in zip(groups, groups[1:], groups[2:], strict=False):
        upper, line, lower = above[-1], own[0], below[0]
        is_apart = len(own) == 1 and not line.filled & (upper.filled | lower.filled)
        is_halfway = abs(_step(upper, line) - _step(line, lower)) < 0.4 * line.line.size
        if (
            is_apart
            and is_halfway
            and upper.filled & lower.filled
            and upper not in (each for _, each, _ in found)
        ):
            found.append((upper, line, lower))
    middles = [line for _, line, _ in found]
    steps = []
    for above, below in pairwise(groups):
        if above[-1] not in middles and below[0] not in middles:
            steps.append(_step(above[-1], below[0]))
    # The title of a group of rows has a row's height to itself.
    pitch = median(steps) if steps else 2 * groups[0][0].line.size
    return [line for upper, line, lower in found if _step(upper, lower) < 1.5 * pitch]


def spread_over_rows(rows: list[list[Cell]], between: dict[tuple[int, int], Cell]) -> None:
    """Merges each centred cell with the empty ones above and below it.

    `between` has the cells that stand between two rows, by the upper row and the column. A text that is level
    with a row counts as centred only in the first column or beside such cells, and if that leaves no gap.
    """
    for x in range(len(rows[0])):
        halves = {y: cell for (y, column), cell in between.items() if column == x}
        if not halves and x > 0:
            continue
        column = [row[x] for row in rows]
        merged = _spread(column, halves, level_too=True)
        if not all(cell.spans for cell in merged[1:]):
            merged = _spread(column, halves, level_too=False)
        for row, cell in zip(rows, merged, strict=True):
            row[x] = cell


def _spread(column: list[Cell], halves: dict[int, Cell], *, level_too: bool) -> list[Cell]:
    merged = list(column)
    for y, own in enumerate(column):
        if y in halves and not own.spans:
            cell, top, bottom = halves[y], y, y + 1
        elif own.spans and level_too:
            cell, top, bottom = own, y, y
        else:
            continue
        while top > 1 and bottom + 1 < len(merged):
            if merged[top - 1].spans or merged[bottom + 1].spans or bottom + 1 in halves:
                break
            top, bottom = top - 1, bottom + 1
        merged[top : bottom + 1] = [cell] * (bottom + 1 - top)
    return merged
