"""Finds routes over any legs between places: the best, all of them, what is in reach, and what blocks one."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from itertools import compress
from math import lcm
from operator import add
from typing import Any, Generic, NamedTuple

from ..errors import DataError
from ..rules.numbers import Exact, simplest
from .routes import AnyLeg, Passage, Route

MOST_ROUTES_TRIED = 20_000


class NumberedLegs(Generic[AnyLeg]):
    """A map's legs and places by number, so that all that a search knows of them can be kept in lists."""

    def __init__(self, legs_from: Mapping[str, Sequence[AnyLeg]]) -> None:
        self.legs: list[AnyLeg] = []
        #: The number of each place, by its id, and the numbers of the legs that leave it.
        self.places = {id: number for number, id in enumerate(legs_from)}
        self.leaving: list[range] = []
        for legs in legs_from.values():
            self.leaving.append(range(len(self.legs), len(self.legs) + len(legs)))
            self.legs += legs
        #: The number of the place where each leg ends.
        self.ends = [self.places.setdefault(leg.end.id, len(self.places)) for leg in self.legs]
        self.leaving += [range(0)] * (len(self.places) - len(legs_from))


class Column(NamedTuple):
    """One field of a `Passage`, for every leg. A large map has thousands of legs, of far fewer sorts."""

    #: The value of each sort, and the sort of each leg.
    values: Sequence[Any]
    sorts: Sequence[int]

    def of_each_leg(self) -> list[Any]:
        return list(map(self.values.__getitem__, self.sorts))

    def times(self, scale: int) -> "Column":
        """Returns the values times `scale` as whole numbers, so every denominator must divide it."""
        whole = [value.numerator * (scale // value.denominator) for value in self.values]
        if min(whole, default=0) < 0:
            raise DataError(f"a leg cannot cost less than 0, but one costs {min(self.values)}.")
        return Column(whole, self.sorts)


class ColumnSearch(Generic[AnyLeg]):
    """The routes that the columns allow. The best has the fewest moves, then the least cost.

    `columns` are in the order of a `Passage`'s fields.
    """

    def __init__(
        self, legs: NumberedLegs[AnyLeg], columns: Sequence[Column], allowance: Exact | None
    ) -> None:
        self._map, self._columns, self._allowance = legs, columns, allowance
        costs, tie_breaks, closed, ends_move, ends_route, *_unread = columns
        # The search adds whole numbers, which is several times quicker than adding fractions.
        denominators = {value.denominator for value in (allowance or 1, *costs.values, *tie_breaks.values)}
        self._scale = lcm(*denominators)
        costs, tie_breaks = costs.times(self._scale), tie_breaks.times(self._scale)
        self._prices = costs.of_each_leg()
        # Without an allowance, a leg spends nothing of its move.
        self._limit = int((allowance or 0) * self._scale)
        self._spends = [0] * len(legs.legs) if allowance is None else self._prices
        self._closed, self._ends_move = closed.of_each_leg(), ends_move.of_each_leg()
        self._ends_route = ends_route.of_each_leg()

        # A way's rank is one sum, in which each of these outweighs any amount of the next:
        # a block, a move, a unit of cost, a unit of tie-break, and a leg.
        per_tie = len(legs.legs) + 1
        per_cost = per_tie * (sum(tie_breaks.of_each_leg()) + 1)
        self._per_move = per_cost * (sum(self._prices) + 1)
        self._per_block = self._per_move * per_tie
        ties_and_legs = Column([tie * per_tie + 1 for tie in tie_breaks.values], tie_breaks.sorts)
        self._weights = list(map(add, costs.times(per_cost).of_each_leg(), ties_and_legs.of_each_leg()))

    def _route(self, numbers: Sequence[int]) -> Route[AnyLeg]:
        legs = []
        for number in numbers:
            passage = Passage(*(values[sorts[number]] for values, sorts in self._columns))
            legs.append((self._map.legs[number], passage))
        return Route(legs, self._allowance)

    def closed_legs(self) -> list[AnyLeg]:
        return list(compress(self._map.legs, self._closed))

    def best(self, start: str, ends: str | Collection[str]) -> Route[AnyLeg] | None:
        """Returns the best route to the nearest of `ends`, or None if the rules allow none."""
        return self._search(start, ends, past_blocks=False)

    def least_blocked(self, start: str, ends: str | Collection[str]) -> Route[AnyLeg] | None:
        """Returns the best of the routes with the fewest `blocks`, or None if no legs at all lead there."""
        return self._search(start, ends, past_blocks=True)

    def _search(self, start: str, ends: str | Collection[str], past_blocks: bool) -> Route[AnyLeg] | None:
        """Returns the best route, or None.

        This is Dijkstra's search, in which a dearer way to a place counts too if it leaves more of the move.
        One that is a whole move behind does not, since the better way can begin its next move afresh.
        """
        places, leaving, ends_at = self._map.places, self._map.leaving, self._map.ends
        ids = {ends} if isinstance(ends, str) else set(ends)
        if start not in places:
            return self._route([]) if start in ids else None
        goals = {places[id] for id in ids if id in places}
        spends, weights, limit, per_move = self._spends, self._weights, self._limit, self._per_move
        # A move that has ended has spent more than it had.
        ended = limit + 1
        # For each place: the rank of the best way to it so far, and what that way has spent of its move;
        # and the least that had been spent by any way that has gone on from there.
        best_rank = [self._per_block * (len(spends) + 1)] * len(places)
        best_spent, least_spent = [ended] * len(places), [ended + 1] * len(places)
        best_rank[places[start]] = serial = 0
        heap: list[tuple[int, int, int, int, Any]] = [(0, 0, places[start], ended, None)]
        while heap:
            so_far, _serial, at, spent, trail = heappop(heap)
            if at in goals:
                return self._route(_unwound(trail))
            if least_spent[at] <= spent or so_far >= best_rank[at] + per_move:
                continue
            least_spent[at] = spent
            for leg in leaving[at]:
                end, price = ends_at[leg], spends[leg]
                begins_move = spent + price > limit
                now = price if begins_move else spent + price
                if now > limit or self._ends_move[leg]:
                    now = ended
                if least_spent[end] <= now:
                    continue
                rank = so_far + weights[leg] + per_move if begins_move else so_far + weights[leg]
                if self._closed[leg] or price > limit or (self._ends_route[leg] and end not in goals):
                    if not past_blocks:
                        continue
                    rank += self._per_block
                if rank < best_rank[end]:
                    best_rank[end], best_spent[end] = rank, now
                elif best_spent[end] <= now or rank >= best_rank[end] + per_move:
                    continue
                serial += 1
                heappush(heap, (rank, serial, end, now, (trail, leg)))
        return None

    def _open_legs(self, at: str) -> Iterator[tuple[int, str]]:
        """Yields the number and the end of each leg that can be taken from a place."""
        for leg in self._map.leaving[self._map.places[at]] if at in self._map.places else ():
            if not self._closed[leg] and self._spends[leg] <= self._limit:
                yield leg, self._map.legs[leg].end.id

    def reach(self, start: str) -> dict[str, Exact]:
        """Returns the least cost of each place where one move can end, by its id, without `start`."""
        costs: dict[str, int] = {}
        left_already: set[str] = set()
        heap = [(0, False, start)]
        while heap:
            cost, has_stopped, at = heappop(heap)
            costs.setdefault(at, cost)
            if has_stopped or at in left_already:
                continue
            left_already.add(at)
            for leg, end in self._open_legs(at):
                total = cost + self._prices[leg]
                if (self._allowance is None or total <= self._limit) and end not in left_already:
                    heappush(heap, (total, bool(self._ends_move[leg] or self._ends_route[leg]), end))
        del costs[start]
        if self._scale == 1:
            return {id: costs[id] for id in sorted(costs)}
        return {id: simplest(Fraction(costs[id], self._scale)) for id in sorted(costs)}

    def every(self, start: str, end: str) -> list[Route[AnyLeg]]:
        """Returns all the routes that enter no place twice, best first. It is for small maps."""
        routes = []
        for tried, numbers in enumerate(self._onward([], start, {start}, end)):
            if tried == MOST_ROUTES_TRIED:
                raise DataError(f"listing every route is past the limit of {MOST_ROUTES_TRIED:,} tries.")
            if self._map.legs[numbers[-1]].end.id == end:
                routes.append(self._route(numbers))
        return sorted(routes, key=lambda route: route.rank)

    def _onward(self, so_far: list[int], at: str, seen: set[str], goal: str) -> Iterator[list[int]]:
        """Yields the numbers of the legs of each way that goes on from `at`."""
        for leg, end in self._open_legs(at):
            if end in seen:
                continue
            numbers = [*so_far, leg]
            yield numbers
            if end != goal and not self._ends_route[leg]:
                yield from self._onward(numbers, end, seen | {end}, goal)


class RouteSearch(ColumnSearch[AnyLeg]):
    """The routes that `passage` allows. The best has the fewest moves, then the least cost.

    `legs_from` has the legs that leave each place, by its id. A leg is anything whose `end` has an `id`.
    """

    def __init__(
        self,
        legs_from: Mapping[str, Sequence[AnyLeg]],
        passage: Callable[[AnyLeg], Passage] = lambda leg: Passage(),
        allowance: Exact | None = None,
    ) -> None:
        legs = NumberedLegs(legs_from)
        passages = list(map(passage, legs.legs))
        columns = []
        for field in range(len(Passage._fields)):
            columns.append(Column([each[field] for each in passages], range(len(passages))))
        super().__init__(legs, columns, allowance)


def _unwound(trail: Any) -> list[int]:
    """Returns the number of each leg. A trail is a pair of the trail so far and its last leg's number."""
    numbers = []
    while trail:
        trail, number = trail
        numbers.append(number)
    return numbers[::-1]
