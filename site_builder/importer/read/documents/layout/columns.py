"""Puts a page's lines in reading order, by cutting it along the gutters between its columns."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from ...boxes import Box, around
from ..labels import rule_of
from .page import Inset, SourcePage, TextLine, WordRun, lines_of
from .sidebars import side_by_side

Item = WordRun | Inset
#: In ems: the least width of a gutter, of a column, and of a column's longest line.
_GUTTER, _COLUMN, _LONGEST_LINE = 0.6, 9, 7


@dataclass
class Gutter:
    x: float
    left: list[Item]
    right: list[Item]

    @property
    def items(self) -> list[Item]:
        return self.left + self.right

    @property
    def crossings(self) -> int:
        """How often the file goes from one side to the other. A table does so in every row."""
        sides = sorted((item.order, item.left < self.x) for item in self.items)
        return sum(one[1] != other[1] for one, other in pairwise(sides))

    @property
    def is_written_in_columns(self) -> bool:
        fewer, more = sorted((len(self.left), len(self.right)))
        return (self.crossings == 1 and more > 2) or self.crossings <= fewer / 3


def reading_order(page: SourcePage, em: float) -> Iterator[TextLine | Inset]:
    items: list[Item] = [*page.runs, *page.insets]
    if items:
        yield from _read(items, around(page.runs or items), page.number, em)


def _read(items: list[Item], column: Box, page: int, em: float) -> Iterator[TextLine | Inset]:
    # A picture has no place in the file's order, and may stick out of its column.
    gutter = _best_gutter([item for item in items if item.order >= 0], em)
    if gutter is None:
        lines = lines_of((item for item in items if isinstance(item, WordRun)), column, page)
        insets = [item for item in items if isinstance(item, Inset)]
        ordered: list[TextLine | Inset] = [*lines, *insets]
        yield from sorted(ordered, key=lambda each: _rank(each, lines, insets, em))
        return
    lead = _lead(gutter)
    top, bottom = min(item.top for item in gutter.items if item not in lead), _section_end(gutter)
    members = {item for item in gutter.items if item.top < bottom and item not in lead}
    members.update(item for item in items if item.order < 0 and _is_beside(item, gutter.x, top, bottom, em))
    above = [item for item in items if item not in members and item.top < top]
    below = [item for item in items if item not in members and item.top >= top]
    yield from _read(above, column, page, em)
    sides = []
    for is_left in (True, False):
        side = [
            item for item in items if item in members and (item.left + item.right < 2 * gutter.x) == is_left
        ]
        edges = around([item for item in side if item.order >= 0] or side or [column])
        sides.append(list(_read(side, edges, page, em)))
    yield from side_by_side(*sides)
    yield from _read(below, column, page, em)


def _rank(
    item: TextLine | Inset, lines: list[TextLine], insets: list[Inset], em: float
) -> tuple[float, float]:
    """Pictures in a row go from left to right, before the line that they start beside.

    They follow a heading or the start of a rule, since they would otherwise be part of the section before.
    """
    if isinstance(item, TextLine):
        return item.top, -math.inf
    top = min(each.top for each in insets if abs(each.top - item.top) <= 0.5 * em)
    level = (line for line in lines if item.order < 0 and abs(line.top - top) < em and line.top < item.bottom)
    opening = next(
        (line for line in level if (line.is_bold and len(line.parts) == 1) or rule_of(line.text)), None
    )
    return opening.top if opening else top - 0.65 * em, item.left


def _lead(gutter: Gutter) -> list[Item]:
    """Returns what is on the right but before both columns, in the file and on the page, as a title is."""
    start = min(item.order for item in gutter.left)
    lead = [item for item in gutter.right if item.order < start]
    rest = [item for item in gutter.items if item not in lead]
    is_above = lead and len(lead) < len(gutter.right) and around(lead).bottom < around(rest).top
    return lead if is_above else []


def _is_beside(picture: Box, x: float, top: float, bottom: float, em: float) -> bool:
    """Whether a picture is part of one of the columns that run from `top` to `bottom`."""
    if picture.left < x - 3 * em and picture.right > x + 3 * em:
        return top < picture.top < bottom
    return picture.bottom > top - 2 * em and picture.top < bottom + 2 * em


def _best_gutter(items: list[Item], em: float) -> Gutter | None:
    """Most files hold one column after another. In those that go across the page, the words must tell."""
    row_ends = _row_ends(items, em)
    items = sorted(items, key=lambda item: item.top)
    edges = sorted({int(item.left) for item in items})
    found = []
    for x in (x for x in edges if x - edges[0] >= _COLUMN * em):
        for gutter in clear_stretches(items, x, row_ends, em):
            if has_columns(gutter, em) and gutter.is_written_in_columns:
                found.append(gutter)
        for gutter in clear_stretches(items, x, {}, em):
            is_prose = _is_prose(gutter.left, em) and _is_prose(gutter.right, em)
            if is_prose and has_columns(gutter, em) and gutter.crossings > len(gutter.items) / 2:
                found.append(gutter)
    return max(found, key=lambda gutter: (len(gutter.items), -gutter.crossings), default=None)


def _row_ends(items: list[Item], em: float) -> dict[Item, float]:
    """How far to the right the file goes on from each run. A gap in a table's row is then no gutter."""
    ends: dict[Item, float] = {}
    for following, item in pairwise(sorted(items, key=lambda item: -item.order)):
        if abs(item.bottom - following.bottom) < 0.3 * em and item.right <= following.left:
            ends[item] = ends.get(following, following.right)
    # With no other row near, it is two columns' headings that the file holds one after the other.
    tops = {round(item.top / em) for item in ends}
    near = (-4, -3, -2, -1, 1, 2, 3, 4)
    return {
        item: end for item, end in ends.items() if any(round(item.top / em) + step in tops for step in near)
    }


def clear_stretches(
    items: Sequence[Item], x: float, row_ends: dict[Item, float], em: float
) -> Iterator[Gutter]:
    """The stretches of the page, from top to bottom, in which nothing crosses x."""
    gutter, blocked_until = Gutter(x, [], []), 0.0
    for item in items:
        # A line that is too long for its column may reach a little into the next.
        leeway = em if item.left < x - _COLUMN * em else 0
        if item.left < x and row_ends.get(item, item.right) > x + leeway:
            level = item.top + 0.3 * em
            left, right = (
                [each for each in side if each.bottom < level] for side in (gutter.left, gutter.right)
            )
            yield Gutter(x, left, right)
            gutter, blocked_until = Gutter(x, [], []), max(blocked_until, item.bottom - 0.3 * em)
        elif item.top >= blocked_until:
            (gutter.left if item.left < x else gutter.right).append(item)
    yield gutter


def has_columns(gutter: Gutter, em: float) -> bool:
    """Whether the gap and both its sides are wide enough, and the sides stand beside each other."""
    if not all(
        any(item.width >= _LONGEST_LINE * em for item in side) for side in (gutter.left, gutter.right)
    ):
        return False
    if sum(item.right > gutter.x - _GUTTER * em for item in gutter.left) > len(gutter.left) / 8:
        return False
    left, right = around(gutter.left), around(gutter.right)
    # A lone line is the rest of the one that it closely follows.
    if len(gutter.right) == 1 and any(
        abs(item.top - right.top) < 1 and right.left - item.right < 1.5 * em for item in gutter.left
    ):
        return False
    return right.top < left.bottom and right.left <= gutter.x + 1 and gutter.x - left.left >= _COLUMN * em


def _is_prose(side: list[Item], em: float) -> bool:
    """Whether most lines are long, and many go on with a sentence."""
    lines = [item for item in side if isinstance(item, WordRun) and item.width > 11 * em]
    running_on = sum(line.text[:1].islower() for line in lines)
    return len(lines) >= max(4, len(side) / 2) and running_on >= len(lines) / 3


def _section_end(gutter: Gutter) -> float:
    """Where these columns end: the file may go on below both of them, with a new section on the left."""
    items = sorted(gutter.items, key=lambda item: item.order)
    lowest = list(accumulate((item.bottom for item in items), max))
    highest = list(accumulate((item.top for item in reversed(items)), min))[::-1]
    if gutter.is_written_in_columns:
        seen_left = False
        for at, (last, following) in enumerate(pairwise(items)):
            seen_left = seen_left or last.left < gutter.x
            goes_back = seen_left and last.left >= gutter.x > following.left
            # One line on each side is only the headings of the columns below.
            if goes_back and at > 1 and lowest[at] <= highest[at + 1]:
                return lowest[at]
    return lowest[-1]
