"""Positions for the places of a map that gives none. The same map always gets the same."""

from cmath import phase, pi, rect
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import dist

Point = tuple[float, float]
#: A map of up to this many links is laid out several times, and the clearest is kept.
_MOST_LINKS_TO_COMPARE = 150
_TRIES = 24
#: A link grazes a place if going by way of it would be no longer than this many times.
_GRAZING = 1.04
_MOST_WIDENING = 2
#: The most work for a layout. Each move of a place costs the square of their number, so a large map gets
#: fewer.
_MOST_WORK = 100_000_000


@lru_cache(maxsize=8)
def laid_out(places: int, links: tuple[tuple[int, int], ...]) -> list[Point]:
    """Returns a point for each place. `links` has the numbers of the two places of each."""
    # Imported late, since it brings NumPy and most projects have no use for it.
    import rustworkx

    graph: rustworkx.PyGraph[int, None] = rustworkx.PyGraph(multigraph=False)
    graph.add_nodes_from(range(places))
    graph.add_edges_from_no_data(list(links))
    moves = min(40 * places, _MOST_WORK // places**2)
    layouts = []
    for seed in range(_TRIES if len(links) <= _MOST_LINKS_TO_COMPARE else 1):
        # Springs untangle the map, and Kamada and Kawai's method then evens out its links.
        rough = rustworkx.spring_layout(graph, seed=seed, num_iter=min(300, 100_000 // places))
        even = rustworkx.kamada_kawai_layout(graph, pos=dict(rough), max_outer=moves)
        layouts.append([(round(even[at][0], 4), round(even[at][1], 4)) for at in range(places)])
    best = layouts[0] if len(layouts) == 1 else min(layouts, key=lambda points: _clutter(points, links))
    return _for_a_phone(best)


def _for_a_phone(points: Sequence[Point]) -> list[Point]:
    """Returns the points turned so that they are longest downward, and widened towards a square."""
    centre = sum(complex(*point) for point in points) / len(points)
    offsets = [complex(*point) - centre for point in points]
    # The squares of the offsets add up to a number at twice the angle of the longest direction.
    turn = rect(1, (pi - phase(sum(offset**2 for offset in offsets))) / 2)
    xs, ys = [(offset * turn).real for offset in offsets], [(offset * turn).imag for offset in offsets]
    widening = min(max(0.9 * (max(ys) - min(ys)) / (max(xs) - min(xs) or 1), 1), _MOST_WIDENING)
    return [(round(x * widening, 4), round(y, 4)) for x, y in zip(xs, ys, strict=True)]


def _clutter(points: Sequence[Point], links: Sequence[tuple[int, int]]) -> int:
    """Returns how many links cross. One that grazes a place counts double, as it seems to lead there."""

    def turn(start: int, end: int, other: int) -> float:
        (x1, y1), (x2, y2), (x, y) = points[start], points[end], points[other]
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)

    crossings = 0
    for (a, b), (c, d) in combinations(links, 2):
        crossings += turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
    grazes = 0
    for start, end in links:
        length = dist(points[start], points[end])
        for other, point in enumerate(points):
            detour = dist(points[start], point) + dist(point, points[end])
            grazes += other not in (start, end) and detour < _GRAZING * length
    return crossings + 2 * grazes
