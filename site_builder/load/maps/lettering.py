"""Finds the smallest scale at which every place's name fits beside it, and the side where each stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from typing import NamedTuple

from calculators.kit.answers.map_stops import DOT_RADIUS, Box, name_box, text_width
from calculators.kit.rules.maps import Side

from .layout import Point

_DIRECTIONS: dict[Side, Point] = {"right": (1, 0), "left": (-1, 0), "below": (0, 1), "above": (0, -1)}
#: The longer side of the smallest drawing, and what it needs for the square root of each place.
_LEAST_SIZE, _ROOM_A_PLACE = 260, 70
#: How often and by how much a drawing is enlarged. Without a limit, places that lie almost on each other
#: would blow it up.
_MOST_ENLARGEMENTS, _ENLARGEMENT = 8, 1.12
_CELL = 64


class Lettering(NamedTuple):
    scale: float
    sides: list[Side]
    #: How many names cover another name or a dot.
    clashes: int


def lettering(points: Sequence[Point], titles: Sequence[str], links: Sequence[tuple[int, int]]) -> Lettering:
    xs, ys = zip(*points, strict=True)
    size = max(max(xs) - min(xs), max(ys) - min(ys)) or 1
    scale = max(_LEAST_SIZE, _ROOM_A_PLACE * sqrt(len(points))) / size
    widths, sides = [text_width(title) for title in titles], _clearest_sides(points, links)
    tries = []
    for enlargement in range(_MOST_ENLARGEMENTS):
        tries.append(_at_scale(scale * _ENLARGEMENT**enlargement, points, widths, sides))
        if not tries[-1].clashes:
            break
    return min(tries, key=lambda each: each.clashes)


def _clearest_sides(points: Sequence[Point], links: Sequence[tuple[int, int]]) -> list[list[Side]]:
    """Returns each place's sides, with that first on which its links are least in the way."""
    crowding = [dict.fromkeys(_DIRECTIONS, 0.0) for _point in points]
    for here, there in [*links, *((end, start) for start, end in links)]:
        dx, dy = points[there][0] - points[here][0], points[there][1] - points[here][1]
        for side, (x, y) in _DIRECTIONS.items():
            towards = max((dx * x + dy * y) / (hypot(dx, dy) or 1), 0)
            # A name is wide and low, so beside its dot only a nearly level link crosses it.
            crowding[here][side] += round(towards**6 if x else sqrt(towards), 3)
    return [sorted(each, key=each.__getitem__) for each in crowding]


def _at_scale(
    scale: float, points: Sequence[Point], widths: Sequence[float], sides: Sequence[Sequence[Side]]
) -> Lettering:
    taken, scaled = _Taken(), [(x * scale, y * scale) for x, y in points]
    for x, y in scaled:
        taken.add(Box(x - DOT_RADIUS, y - DOT_RADIUS, x + DOT_RADIUS, y + DOT_RADIUS))
    chosen, clashes = [each[0] for each in sides], 0
    for at in sorted(range(len(points)), key=lambda at: -widths[at]):
        boxes = {side: name_box(*scaled[at], widths[at], side) for side in sides[at]}
        free = next((side for side, box in boxes.items() if not taken.covers(box)), None)
        chosen[at], clashes = free or chosen[at], clashes + (free is None)
        taken.add(boxes[chosen[at]])
    return Lettering(scale, chosen, clashes)


class _Taken:
    """The boxes that are drawn so far, filed under the squares of a grid that each touches."""

    def __init__(self) -> None:
        self._by_square: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for square in _squares(box):
            self._by_square[square].append(box)

    def covers(self, box: Box) -> bool:
        for square in _squares(box):
            for other in self._by_square[square]:
                if box.meets(other):
                    return True
        return False


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    for x in range(int(box.left // _CELL), int(box.right // _CELL) + 1):
        for y in range(int(box.top // _CELL), int(box.bottom // _CELL) + 1):
            yield x, y
