"""A route as pictures: on its map, and as a trail of its legs."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from ..engine.route_search import ColumnSearch
from ..engine.routes import AnyLeg, Crossing, Route
from ..language import _
from ..rules.maps import Leg, MapKind, MapLink, Network
from .amounts import number_words
from .map_drawing import Drawing, MapLeg
from .map_stops import MapStop
from .maps import Map
from .pictures import Stop


def _name(kind: MapKind | None) -> str:
    return kind.title if kind else ""


@lru_cache(maxsize=8)
def _drawing(network: Network) -> tuple[Drawing, dict[MapLink, MapLeg]]:
    """Returns the drawing of a map, and each link's leg in it."""
    stops = []
    for place in network.places.values():
        stops.append(
            MapStop(place.id, place.title, place.x, place.y, "dot", "", _name(place.kind), place.side)
        )
    legs = {link: MapLeg(link.start, link.end, _name(link.kind), link.one_way) for link in network.links}
    kinds = (*network.link_kinds.values(), *network.place_kinds.values())
    colours = {kind.title: kind.colour for kind in kinds}
    return Drawing(stops, legs.values(), colours, network.backdrop, network.id), legs


def route_map(
    title: str,
    network: Network,
    route: Route[Leg] | None = None,
    *,
    start: str = "",
    lit: Iterable[str] = (),
    crossed: Iterable[str] = (),
    search: ColumnSearch[Leg] | None = None,
) -> Map:
    """Returns a map's picture, with a route or its `start` on it, and places `lit` or `crossed` out.

    With the `search` that found the route, the links that it closes are drawn faintly.
    """
    drawing, drawn = _drawing(network)
    legs = route.legs if route else []
    stops = [legs[0].start.id, *(leg.end.id for leg in legs)] if legs else [start] if start else []
    picture = Map(title, drawing, route=stops, lit=lit)
    picture.taken = [drawn[leg.link] for leg in legs]
    picture.blocked = [drawn[each.leg.link] for each in route.blocks] if route else []
    picture.crossed = set(crossed)
    if search:
        closed_ways = Counter(leg.link for leg in search.closed_legs())
        picture.closed = {drawn[link] for link, ways in closed_ways.items() if ways == 2 or link.one_way}
    return picture


def route_stops(route: Route[AnyLeg], via: Callable[[Crossing[AnyLeg]], str] = lambda each: "") -> list[Stop]:
    """Returns a `Trail`'s stop for each leg, with its running cost. `via` says how the leg is taken."""
    stops, is_past_a_block = [], False
    for at, crossing in enumerate(route.crossings):
        place, following = crossing.leg.end, route.crossings[at + 1 : at + 2]
        total = f"+{number_words(crossing.passage.cost)} = {number_words(crossing.spent)}"
        if crossing.blocked:
            total, is_past_a_block = _("not allowed"), True
        elif is_past_a_block:
            total = ""
        elif following and following[0].move > crossing.move and not following[0].blocked:
            total = _("%(cost)s · move %(number)s ends here", cost=total, number=crossing.move)
        stops.append(Stop(place.title, via(crossing), total, place.url, place.swatch, crossing.blocked))
    return stops
