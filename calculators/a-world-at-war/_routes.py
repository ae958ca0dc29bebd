"""Every way of redeploying from one stop to another, through boxes."""

from functools import lru_cache

from _chart import Chart
from _legs import Leg, find_leg

from calculators.kit import Passage, Route, RouteSearch

Way = Route[Leg]


@lru_cache(maxsize=8)
def legs_from(chart: Chart, air: bool) -> dict[str, list[Leg]]:
    """The redeployments that the chart allows, by where they start."""
    found = {
        start: [find_leg(chart, "redeployment", start, end, air) for end in chart.stops]
        for start in chart.stops
    }
    return {start: [leg for leg in legs if isinstance(leg, Leg)] for start, legs in found.items()}


def routes(chart: Chart, start: str, end: str, air: bool) -> list[Way]:
    """Returns every route, best first: fewest sea legs, then fewest legs."""

    def passage(leg: Leg) -> Passage:
        return Passage(cost=int(leg.ocean is not None), ends_route=leg.end.id not in chart.boxes)

    return RouteSearch(legs_from(chart, air), passage).every(start, end)


def halts_of(route: Way) -> tuple[str, ...]:
    """The boxes that it stops in on the way."""
    return tuple(leg.end.id for leg in route.legs[:-1])


def stops_of(route: Way) -> list[str]:
    return [route.legs[0].start.id, *(leg.end.id for leg in route.legs)]
