"""The kit's search for routes, held to a brute force on seeded random maps."""

import random
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import pytest

from calculators.kit import DataError, Named, Passage, RouteSearch


class Way(NamedTuple):
    start: str
    end: Named
    passage: Passage


def random_map(seed):
    """Returns the ways that leave each place, an allowance, a start and some ends."""
    rng = random.Random(seed)
    places = {id: Named(id, "", id=id) for id in "abcdefg"[: rng.randint(4, 7)]}
    costs = rng.choice([[1], [0, 1, 2], [1, 2, 3, 4], [Fraction(1, 2), Fraction(1, 3), 1, 2]])
    ways = {id: [] for id in places}
    for _ in range(rng.randint(4, 24)):
        # Mostly near neighbours, so that routes are long.
        start = rng.choice(list(places))
        end = rng.choice([id for id in places if 0 < abs(ord(id) - ord(start)) <= 2])
        flags = [rng.random() < chance for chance in (0.15, 0.25, 0.1)]
        ways[start].append(Way(start, places[end], Passage(rng.choice(costs), rng.randint(0, 2), *flags)))
    allowance = rng.choice([None, 0, 2, 3, Fraction(5, 2), 4])
    return ways, allowance, "a", rng.sample(list(places)[rng.choice([0, 2, 2, 2]) :], rng.randint(1, 2))


def all_walks(ways, at, seen):
    yield []
    for way in ways[at]:
        if way.end.id not in seen:
            for rest in all_walks(ways, way.end.id, seen | {way.end.id}):
                yield [way, *rest]


def blocks_in(walk, allowance):
    blocks = 0
    for number, way in enumerate(walk, start=1):
        too_dear = allowance is not None and way.passage.cost > allowance
        blocks += way.passage.closed or too_dear or (way.passage.ends_route and number < len(walk))
    return blocks


def fewest_moves(walk, allowance):
    """Tries every way of cutting the walk into moves."""
    counts = []
    for cuts in product([False, True], repeat=len(walk) - 1) if walk else ():
        moves = [[walk[0]]]
        for cut, way in zip(cuts, walk[1:], strict=True):
            moves.append([way]) if cut else moves[-1].append(way)
        fits = allowance is None or all(sum(way.passage.cost for way in move) <= allowance for move in moves)
        if fits and not any(way.passage.ends_move for move in moves for way in move[:-1]):
            counts.append(len(moves))
    return min(counts, default=0)


def rank_of(walk, allowance):
    cost, ties = sum(way.passage.cost for way in walk), sum(way.passage.tie_break for way in walk)
    return fewest_moves(walk, allowance), cost, ties, len(walk)


def end_of(walk, start):
    return walk[-1].end.id if walk else start


@pytest.mark.parametrize("first_seed", range(0, 2000, 500))
def test_the_search_agrees_with_trying_every_walk(first_seed):
    routes = blocked = 0
    for seed in range(first_seed, first_seed + 500):
        ways, allowance, start, ends = random_map(seed)
        search = RouteSearch(ways, lambda way: way.passage, allowance)
        walks = list(all_walks(ways, start, {start}))
        allowed = [walk for walk in walks if not blocks_in(walk, allowance)]

        ranks = [rank_of(walk, allowance) for walk in allowed if end_of(walk, start) in ends]
        best = search.best(start, ends)
        assert (best and best.rank) == min(ranks, default=None), seed
        assert best is None or (best.legs in allowed and end_of(best.legs, start) in ends), seed

        counts = [blocks_in(walk, allowance) for walk in walks if end_of(walk, start) in ends]
        least = search.least_blocked(start, ends)
        assert (least and len(least.blocks)) == min(counts, default=None), seed

        reach = {}
        for walk in allowed:
            moves, cost, *_rest = rank_of(walk, allowance)
            if moves == 1:
                reach[end_of(walk, start)] = min(cost, reach.get(end_of(walk, start), cost))
        assert search.reach(start) == reach, seed

        to_b = sorted(rank_of(walk, allowance) for walk in allowed if end_of(walk, start) == "b")
        assert [route.rank for route in search.every(start, "b")] == to_b, seed
        routes += bool(best and best.moves > 1)
        blocked += bool(least and least.blocks)
    assert routes > 20 and blocked > 20


def test_a_negative_cost_is_refused():
    ways = {"a": [Way("a", Named("b", "", id="b"), Passage(-1))]}
    with pytest.raises(DataError, match="less than 0"):
        RouteSearch(ways, lambda way: way.passage)


def test_listing_every_route_of_a_large_map_is_refused():
    places = [Named(str(id), "", id=str(id)) for id in range(12)]
    ways = {start.id: [Way(start.id, end, Passage()) for end in places] for start in places}
    with pytest.raises(DataError, match="past the limit"):
        RouteSearch(ways).every("0", "1")


def test_a_place_that_no_leg_leaves_need_not_be_listed():
    search = RouteSearch({"a": [Way("a", Named("b", "", id="b"), Passage(2))]}, lambda way: way.passage)
    assert (search.best("a", "b").cost, search.reach("a")) == (2, {"b": 2})
    assert [search.best("b", "a"), search.best("a", "z"), search.best("z", "a")] == [None] * 3
    assert (search.best("z", "z").legs, search.reach("z"), search.every("z", "a")) == ([], {}, [])
