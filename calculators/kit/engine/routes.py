"""A route: its legs, what the rules say of each, and the moves that they take."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ..rules.numbers import Exact, simplest
from ..rules.sources import Named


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
