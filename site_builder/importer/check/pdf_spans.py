"""Finds the cells of a PDF's table whose words do not keep to one row and one column."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ..read.boxes import Box, around
from .looks import Spot
from .pdf_text import SeenWord


class CellTexts:
    """Where the words of each cell stand. A merged cell is at its top left corner only."""

    def __init__(
        self, words: Mapping[Spot, Sequence[SeenWord]], empty: set[Spot], last_rows: Mapping[Spot, int]
    ) -> None:
        """`empty` are the cells with nothing in the result. `last_rows` is for those merged downwards."""
        self._last_rows = last_rows
        self._words = {spot: own for spot, own in words.items() if own and not own[0].turned}
        self._boxes = {spot: around(own) for spot, own in self._words.items()}
        self._empty = empty

    def spanning_rows(self) -> Iterator[Spot]:
        """Yields the cells whose words seem centred on the empty cell above or below as well."""
        for (y, x), box in self._boxes.items():
            above, below = (y - 1, x) in self._empty, (y + 1, x) in self._empty
            if y and (above or below or (y, x) in self._last_rows) and self._is_off_row((y, x), box):
                yield y, x
        yield from self._broken_sentences()
        for x in {x for _, x in self._empty}:
            yield from self._centred_in_column(x)

    def _is_off_row(self, spot: Spot, box: Box) -> bool:
        y, em = spot[0], self._words[spot][0].size
        rows = range(y, self._last_rows.get(spot, y) + 1)
        if others := [each for at, each in self._boxes.items() if at[0] in rows and at != spot]:
            others += [around(others)]
            return all(
                _least_offset(box.top - each.top, box.bottom - each.bottom) > 0.3 * em for each in others
            )
        # Alone in its row, it leaves its neighbours less room than a row needs.
        upper, lower = ([each for at, each in self._boxes.items() if at[0] == y + step] for step in (-1, 1))
        return bool(upper and lower) and around(lower).top - around(upper).bottom < box.height + 0.2 * em

    def _centred_in_column(self, x: int) -> list[Spot]:
        """Returns the cells with as many empty ones above as below, if no other is empty."""
        rows = sorted(y for y, column in [*self._boxes, *self._empty] if column == x and y)
        found, start = [], 0
        while start < len(rows):
            middle = next((at for at in range(start, len(rows)) if (rows[at], x) in self._boxes), len(rows))
            end = 2 * middle - start + 1
            if end > len(rows) or any((y, x) in self._boxes for y in rows[middle + 1 : end]):
                return []
            found += [(rows[middle], x)] if middle > start else []
            start = end
        return found

    def _broken_sentences(self) -> Iterator[Spot]:
        """Yields the cells that start in lower case under an unfinished one, where most start otherwise."""
        for (y, x), own in self._words.items():
            above = self._words.get((y - 1, x), ())
            if y > 1 and len(above) > 1 and own[0].text.islower() and above[-1].text.isalpha():
                starts = [words[0].text.islower() for spot, words in self._words.items() if spot[1] == x]
                if not above[0].text.islower() and sum(starts) < len(starts) / 2:
                    yield y, x

    def spanning_columns(self) -> Iterator[Spot]:
        """Yields the cells that have an empty neighbour, and are out of line with their column's others."""
        for (y, x), box in self._boxes.items():
            if y and x and ((y, x - 1) in self._empty or (y, x + 1) in self._empty):
                others = [each for at, each in self._boxes.items() if at[1] == x and at[0] not in (0, y)]
                offsets = [_least_offset(box.left - each.left, box.right - each.right) for each in others]
                if len(offsets) > 1 and min(offsets) > self._words[y, x][0].size:
                    yield y, x

    def with_stray_lines(self) -> Iterator[Spot]:
        """Yields the cells whose last line stands closer to the cell below than to their other lines."""
        for (y, x), own in self._words.items():
            levels = sorted({word.baseline for word in own})
            if y and len(levels) > 1 and (under := self._words.get((y + 1, x))):
                gap = min(word.baseline for word in under) - levels[-1]
                if max(lower - upper for upper, lower in pairwise(levels)) > gap + 0.2 * own[0].size:
                    yield y, x


def _least_offset(start: float, end: float) -> float:
    """Returns how far two texts are from lining up, at their starts, their ends or their middles."""
    return min(abs(start), abs(end), abs(start + end) / 2)
