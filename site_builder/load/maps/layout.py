"""Positions for the places of a map that gives none. The same map always gets the same."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

Point = tuple[float, float]
#: A map of up to this many links is laid out several times, and the clearest is kept.
_MOST_LINKS_TO_COMPARE = 150
_TRIES = 12
#: Each move of a place costs the square of their number, so a large map gets fewer.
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
    return layouts[0] if len(layouts) == 1 else min(layouts, key=lambda points: _crossings(points, links))


def _crossings(points: Sequence[Point], links: Sequence[tuple[int, int]]) -> int:
    def turn(start: int, end: int, other: int) -> float:
        (x1, y1), (x2, y2), (x, y) = points[start], points[end], points[other]
        return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)

    crossings = 0
    for (a, b), (c, d) in combinations(links, 2):
        crossings += turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
    return crossings
