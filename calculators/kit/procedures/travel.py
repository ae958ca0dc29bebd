"""Takes a step of travel: finds the route over a map, or follows the player's path."""

from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from ..engine.evaluate import NotOnChart, Values, evaluate
from ..engine.route_search import ColumnSearch
from ..engine.routes import Crossing, Route
from ..errors import InputError
from ..language import _
from ..rules.maps import Leg
from ..rules.numbers import Exact, simplest
from ..rules.steps import Travel
from ..rules.travel import AlongPath, OverMap
from .passages import (
    NegativeCost,
    NoFigure,
    PathLeg,
    amount_of,
    leg_values,
    passage_of,
    places_where,
    search_of,
)


class Trip(NamedTuple):
    """What a step of travel has found."""

    step: Travel
    read: Values
    #: The best route, or if the rules allow none, the one with the fewest blocks. None if no links lead
    #: there.
    route: Route[Any] | None
    #: The crossings that keep it from being taken.
    blocks: list[Crossing[Any]]
    search: ColumnSearch[Leg] | None = None
    start: str = ""
    goals: tuple[str, ...] = ()
    #: Where one move can end, if anything asks for that.
    reach: tuple[str, ...] | None = None

    @property
    def found(self) -> bool:
        return self.route is not None and not self.blocks

    @property
    def refuses(self) -> bool:
        """Returns whether the trip has no route, and the procedure does not ask if there is one."""
        return not (self.found or self.step.finds_only_reach or self.step.asks("found"))

    def first_move(self) -> list[Crossing[Any]]:
        crossings = self.route.crossings if self.route else []
        first = list(takewhile(lambda crossing: crossing.move == 1 and not crossing.blocked, crossings))
        # A unit that cannot pay for the hex beyond a river does not cross the river.
        while first and len(first) < len(crossings) and first[-1].passage.joins_next:
            first.pop()
        return first


def travel(step: Travel, values: Values) -> Trip:
    """Returns the step's trip. Its values, words and pictures all ask for it, and it is worked out once."""
    return _travel(step, tuple(values[name] for name in step.reads))


@lru_cache(maxsize=16)
def _travel(step: Travel, values: tuple[Any, ...]) -> Trip:
    journey, read = step.journey, dict(zip(step.reads, values, strict=True))
    allowance = max(0, evaluate(journey.allowance.expression, read)) if journey.allowance else None
    try:
        if isinstance(journey, OverMap):
            return _over_map(step, journey, read, allowance)
        return _along_path(step, journey, read, allowance)
    except NegativeCost:
        raise InputError(step.name, _("With these inputs, a leg costs less than 0.")) from None


def _over_map(step: Travel, journey: OverMap, read: Values, allowance: Exact | None) -> Trip:
    start, search = evaluate(journey.start.expression, read), search_of(journey, read, allowance)
    # A hidden input names no place.
    if not start:
        raise NotOnChart
    reach = tuple(search.reach(start)) if step.finds_only_reach or step.asks("reach") else None
    if journey.goal is None:
        return Trip(step, read, None, [], search, start, (), reach)
    goals = places_where(journey, (journey.goal,), read)
    route = (search.best(start, goals) or search.least_blocked(start, goals)) if goals else None
    return Trip(step, read, route, route.blocks if route else [], search, start, goals, reach)


def path_leg(journey: AlongPath, id: str, before: PathLeg | None, read: Values) -> PathLeg:
    entries = journey.terrain.entries.get(evaluate(journey.topic, read))
    if entries is None:
        raise NotOnChart
    leg = PathLeg(journey.terrain.kinds[id], entries[id])
    if before and before.entry.is_hexside:
        return leg._replace(previous=before.previous, hexsides=(*before.hexsides, before.end.id))
    return leg._replace(previous=before.end.id) if before else leg


def unpriced(journey: AlongPath, leg: PathLeg, read: Values) -> str:
    """Returns why a leg has no cost, if the chart neither gives the number that it needs nor forbids it."""
    if leg.entry.prohibits or not lacks_a_figure(journey, leg, read):
        return ""
    if leg.entry.cell is None:
        return _("%(terrain)s: the chart gives no cost for it.", terrain=leg.end.title)
    return _(
        "%(terrain)s: the chart gives no number, but says: %(cell)s",
        terrain=leg.end.title,
        cell=leg.entry.text,
    )


def lacks_a_figure(journey: AlongPath | OverMap, leg: Leg | PathLeg, read: Values) -> str:
    """Returns the name of a number that the rules ask of a leg and that its cell does not give, or ""."""
    values = leg_values(journey, leg, read)
    try:
        for group in journey.groups:
            for rule in group:
                amount_of(rule, values)
    except NoFigure as missing:
        return str(missing)
    return ""


def _along_path(step: Travel, journey: AlongPath, read: Values, allowance: Exact | None) -> Trip:
    priced, leg = [], None
    for id in read[journey.path]:
        leg = path_leg(journey, id, leg, read)
        passage = passage_of(journey, leg_values(journey, leg, read))
        priced.append((leg, passage._replace(joins_next=leg.entry.is_hexside)))
    route = Route(priced, allowance)
    # Terrain that costs more than a whole move only stops the unit, unless its moves are to be counted.
    blocks = [
        each for each in route.blocks if each.passage.closed or each.passage.ends_route or step.asks("moves")
    ]
    if blocks and (why := unpriced(journey, blocks[0].leg, read)):
        raise InputError(journey.path, why)
    return Trip(step, read, route, blocks[:1])


def _places_of(crossings: list[Crossing[Any]]) -> tuple[str, ...]:
    return tuple(each.leg.end.id for each in crossings if not each.passage.joins_next)


def values_of_trip(trip: Trip) -> dict[str, Any]:
    """Returns all that the step gives. With no route, that is mostly 0."""
    step, route, id = trip.step, trip.route, trip.step.id
    if step.finds_only_reach:
        return {id: trip.reach}
    values = {**step.gives, f"{id}.reach": trip.reach or ()}
    if route is None or trip.blocks:
        return values
    first = trip.first_move()
    places, entered = _places_of(route.crossings), _places_of(first)
    values |= {
        id: route.cost,
        f"{id}.found": True,
        # A unit that cannot cross a path's last hexside falls short of the hex beyond it.
        f"{id}.legs": max(len(places), len(entered) + (len(first) < len(route.crossings))),
        f"{id}.moves": route.moves,
        f"{id}.places": places,
        f"{id}.end": places[-1] if places else trip.start,
        f"{id}.entered": len(entered),
        f"{id}.stop": entered[-1] if entered else trip.start,
        f"{id}.left": simplest((route.allowance or 0) - (first[-1].spent if first else 0)),
    }
    of_legs = [leg_values(step.journey, leg, trip.read) for leg in route.legs]
    for name, count in step.journey.counts.items():
        values[name] = simplest(sum(evaluate(count, each) for each in of_legs))
    return values
