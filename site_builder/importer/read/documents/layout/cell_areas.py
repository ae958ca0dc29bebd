"""Notes where each cell of a table is on its page, for the check and the proof page."""

from collections.abc import Sequence
from itertools import pairwise

from ...boxes import Box, around
from ..document import Cell


def note_areas(grid: list[list[Cell]], rows: Sequence[Box], columns: Sequence[Box], page: int) -> None:
    """`rows` and `columns` are the boxes around their text. Cells meet halfway between them."""
    downs = _edges([(row.top, row.bottom) for row in rows], 2)
    acrosses = _edges([(column.left, column.right) for column in columns], 3)
    for y, row in enumerate(grid):
        for x, cell in enumerate(row):
            box = Box(acrosses[x], downs[y], acrosses[x + 1], downs[y + 1])
            cell.area, cell.line = (around([box, Box(*cell.area)]) if cell.area else box).sides, page


def _edges(spans: list[tuple[float, float]], margin: float) -> list[float]:
    inner = [(before[1] + after[0]) / 2 for before, after in pairwise(spans)]
    return [spans[0][0] - margin, *inner, spans[-1][1] + margin]
