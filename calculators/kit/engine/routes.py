"""Finds routes over any legs between places: the best, all of them, what is in reach, and what blocks one."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from itertools import chain
from math import inf, lcm
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ..errors import DataError
from ..rules.numbers import Exact, simplest
from ..rules.sources import Named

MOST_ROUTES_TRIED = 20_000
#: A way's blocks, moves, cost, tie-break and legs. The lower is the better.
_Rank = tuple[int, int, int, int, int]


class _Joining(Protocol):
    @property
    def end(self) -> Named: ...


AnyLeg = TypeVar("AnyLeg", bound=_Joining)


class Passage(NamedTuple):
    """What the rules say of one leg. Of two routes that cost the same, the lower `tie_break` wins."""

    cost: Exact = 1
    tie_break: Exact = 0
    closed: bool = False
    #: Whether the unit stops after the leg, and goes on in its next move.
    ends_move: bool = False
    #: Whether the leg can only be a route's last.
    ends_route: bool = False
    #: Whether it is paid together with the next leg, as a river is with the hex beyond. No search reads this.
    joins_next: bool = False


class Crossing(NamedTuple, Generic[AnyLeg]):
    """One leg of a route."""

    leg: AnyLeg
    passage: Passage
    #: The number of the move that takes it, from 1, and what that move has cost up to here.
    move: int
    spent: Exact
    #: Whether the rules keep the unit from going this way.
    blocked: bool


class Route(Generic[AnyLeg]):
    """Legs in order, parted into moves of at most `allowance`. With none, a move may cost anything."""

    def __init__(self, legs: Iterable[tuple[AnyLeg, Passage]], allowance: Exact | None = None) -> None:
        taken = list(legs)
        self.allowance = allowance
        self.crossings: list[Crossing[AnyLeg]] = []
        limit = inf if allowance is None else allowance
        spent: Exact = 0
        move, has_stopped, is_joined = 0, True, False
        for number, (leg, passage) in enumerate(taken, start=1):
            if not is_joined and (has_stopped or spent + _cost_of_step(taken, number - 1) > limit):
                move, spent, has_stopped = move + 1, 0, False
            spent, is_joined = simplest(spent + passage.cost), passage.joins_next
            has_stopped = has_stopped or passage.ends_move
            blocked = passage.closed or spent > limit or (passage.ends_route and number < len(taken))
            self.crossings.append(Crossing(leg, passage, move, spent, bool(blocked)))
        self.legs = [leg for leg, _passage in taken]
        self.moves = move
        self.cost = simplest(sum(passage.cost for _leg, passage in taken))
        self.tie_break = sum(passage.tie_break for _leg, passage in taken)
        #: The crossings that the rules forbid. A route that can be taken has none.
        self.blocks = [crossing for crossing in self.crossings if crossing.blocked]

    @property
    def rank(self) -> tuple[int, Exact, Exact, int]:
        """Returns the key by which routes are compared. The lower is the better route."""
        return self.moves, self.cost, self.tie_break, len(self.legs)


def _cost_of_step(legs: Sequence[tuple[Any, Passage]], at: int) -> Exact:
    """Returns the cost of a leg and of those that are paid together with it."""
    cost = legs[at][1].cost
    while legs[at][1].joins_next and at + 1 < len(legs):
        at += 1
        cost += legs[at][1].cost
    return cost


class RouteSearch(Generic[AnyLeg]):
    """The routes that `passage` allows. The best has the fewest moves, then the least cost.

    `legs_from` has the legs that leave each place, by its id. A leg is anything whose `end` has an `id`.
    """

    def __init__(
        self,
        legs_from: Mapping[str, Sequence[AnyLeg]],
        passage: Callable[[AnyLeg], Passage] = lambda leg: Passage(),
        allowance: Exact | None = None,
    ) -> None:
        self._allowance = allowance
        passages = {id: list(map(passage, legs)) for id, legs in legs_from.items()}
        # By identity, since most legs share their passage, and a fraction is slow to hash.
        different = {id(each): each for each in chain.from_iterable(passages.values())}
        numbers: dict[int, Exact] = {}
        for each in different.values():
            numbers[id(each.cost)] = each.cost
            numbers[id(each.tie_break)] = each.tie_break
        if min(numbers.values(), default=0) < 0:
            raise DataError(f"a leg cannot cost less than 0, but one costs {min(numbers.values())}.")
        # The search adds whole numbers, which is several times quicker than adding fractions.
        self._scale = lcm((allowance or 1).denominator, *(number.denominator for number in numbers.values()))
        self._limit = inf if allowance is None else int(allowance * self._scale)
        whole = {key: int(number * self._scale) for key, number in numbers.items()}
        prices = {
            key: (whole[id(each.cost)], whole[id(each.tie_break)], each) for key, each in different.items()
        }
        self._legs_from = legs_from
        #: The cost and tie-break as whole numbers, and the passage, of each leg that leaves a place.
        self._prices: dict[str, list[tuple[int, int, Passage]]] = {}
        for at, listed in passages.items():
            self._prices[at] = [prices[id(each)] for each in listed]

    def _ways(self, at: str) -> Iterable[tuple[AnyLeg, tuple[int, int, Passage]]]:
        return zip(self._legs_from.get(at, ()), self._prices.get(at, ()), strict=True)

    def closed_legs(self) -> list[AnyLeg]:
        ways = chain.from_iterable(map(self._ways, self._legs_from))
        return [leg for leg, priced in ways if priced[2].closed]

    def best(self, start: str, ends: str | Collection[str]) -> Route[AnyLeg] | None:
        """Returns the best route to the nearest of `ends`, or None if the rules allow none."""
        return self._search(start, ends, past_blocks=False)

    def least_blocked(self, start: str, ends: str | Collection[str]) -> Route[AnyLeg] | None:
        """Returns the best of the routes with the fewest `blocks`, or None if no legs at all lead there."""
        return self._search(start, ends, past_blocks=True)

    def _search(self, start: str, ends: str | Collection[str], past_blocks: bool) -> Route[AnyLeg] | None:
        """Returns the best route, or None.

        This is Dijkstra's search, in which a dearer way to a place counts too if it leaves more of the move.
        """
        goals, limit = {ends} if isinstance(ends, str) else set(ends), self._limit
        # For each place that has been left, the least that a way had spent of its move there.
        least_spent: dict[str, float] = {}
        # For each place, the rank of the best way to it so far, and what that has spent.
        # A move that has ended has spent infinitely much.
        best: dict[str, tuple[_Rank, float]] = {start: ((0, 0, 0, 0, 0), inf)}
        heap: list[tuple[_Rank, int, str, float, Any]] = [(best[start][0], 0, start, inf, None)]
        serial = 0
        while heap:
            rank, _serial, at, spent, trail = heappop(heap)
            if at in goals:
                return Route(_unwound(trail), self._allowance)
            if at in least_spent and (least_spent[at] <= spent or _cannot_catch_up(rank, best[at][0])):
                continue
            least_spent[at] = spent
            blocks, moves, cost, ties, length = rank
            for leg, (price, tie, passage) in self._ways(at):
                end, (_cost, _tie, closed, ends_move, ends_route, _joins) = leg.end.id, passage
                begins_move = spent == inf or spent + price > limit
                now = inf if ends_move else 0 if limit == inf else price if begins_move else spent + price
                if end in least_spent and least_spent[end] <= now:
                    continue
                blocked = bool(closed or price > limit or (ends_route and end not in goals))
                if blocked and not past_blocks:
                    continue
                rank = blocks + blocked, moves + begins_move, cost + price, ties + tie, length + 1
                if end not in best or rank < best[end][0]:
                    best[end] = rank, now
                elif best[end][1] <= now or _cannot_catch_up(rank, best[end][0]):
                    continue
                serial += 1
                heappush(heap, (rank, serial, end, now, (trail, leg, passage)))
        return None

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
            for leg, (price, _tie, passage) in self._ways(at):
                end = leg.end.id
                if not passage.closed and cost + price <= self._limit and end not in left_already:
                    heappush(heap, (cost + price, bool(passage.ends_move or passage.ends_route), end))
        del costs[start]
        if self._scale == 1:
            return {id: costs[id] for id in sorted(costs)}
        return {id: simplest(Fraction(costs[id], self._scale)) for id in sorted(costs)}

    def every(self, start: str, end: str) -> list[Route[AnyLeg]]:
        """Returns all the routes that enter no place twice, best first. It is for small maps."""
        routes = []
        for tried, legs in enumerate(self._onward([], start, {start}, end)):
            if tried == MOST_ROUTES_TRIED:
                raise DataError(f"listing every route is past the limit of {MOST_ROUTES_TRIED:,} tries.")
            if legs[-1][0].end.id == end:
                routes.append(Route(legs, self._allowance))
        return sorted(routes, key=lambda route: route.rank)

    def _onward(
        self, so_far: list[tuple[AnyLeg, Passage]], at: str, seen: set[str], goal: str
    ) -> Iterator[list[tuple[AnyLeg, Passage]]]:
        for leg, (price, _tie, passage) in self._ways(at):
            end = leg.end.id
            if end in seen or passage.closed or price > self._limit:
                continue
            legs = [*so_far, (leg, passage)]
            yield legs
            if end != goal and not passage.ends_route:
                yield from self._onward(legs, end, seen | {end}, goal)


def _cannot_catch_up(rank: _Rank, better: _Rank) -> bool:
    """Returns whether a way to a place stays behind a better one, however much of its move it leaves."""
    if rank[0] > better[0] or rank[1] > better[1] + 1:
        return True
    # The better way can begin the next move afresh, so one that is a move behind must be cheaper.
    return rank[1] > better[1] and rank[2:] >= better[2:]


def _unwound(trail: Any) -> list[Any]:
    """Returns each leg with its passage. A trail is the trail so far, its last leg and that one's passage."""
    legs = []
    while trail:
        trail, leg, passage = trail
        legs.append((leg, passage))
    return legs[::-1]
