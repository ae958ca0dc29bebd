"""A game's map: places, and the links that join them."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple

from .sources import EMPTY, Named, Source

#: Where a place's name stands, seen from its dot.
Side = Literal["right", "left", "above", "below"]
Colour = Literal["blue", "green", "brown", "grey", "red", "purple"]


class MapKind(Source):
    """A kind of link or of place. Its figures hold for all of that kind that have none of their own."""

    id: str
    colour: Colour
    see: tuple[Source, ...] = ()
    #: The words of its cell, if it comes from a matrix.
    cell: str | None = None
    #: Whether that cell says that it cannot be entered.
    prohibits: bool = False


class MapPlace(Named):
    """A place on a map. `x` and `y` are in the units of the drawing, in which all names fit side by side."""

    x: int
    y: int
    side: Side = "right"
    kind: MapKind | None = None
    aliases: tuple[str, ...] = ()
    see: tuple[Source, ...] = ()


class MapLink(Source):
    """A link between two places, whose ids are `start` and `end`."""

    start: str
    end: str
    kind: MapKind | None = None
    one_way: bool = False
    see: tuple[Source, ...] = ()


class Leg(NamedTuple):
    """A link, in the direction in which it is crossed."""

    start: MapPlace
    end: MapPlace
    link: MapLink


class Backdrop(NamedTuple):
    """The author's picture under a map. Its size is in the units of the drawing."""

    url: str
    width: int
    height: int


class Network(Source):
    """A map as a calculator reads it. `Map` is its picture."""

    id: str
    places: Mapping[str, MapPlace]
    links: tuple[MapLink, ...]
    link_kinds: Mapping[str, MapKind] = EMPTY
    place_kinds: Mapping[str, MapKind] = EMPTY
    backdrop: Backdrop | None = None

    @cached_property
    def legs_from(self) -> Mapping[str, list[Leg]]:
        """Returns the legs that leave each place, by its id."""
        legs: dict[str, list[Leg]] = {id: [] for id in self.places}
        for link in self.links:
            start, end = self.places[link.start], self.places[link.end]
            legs[start.id].append(Leg(start, end, link))
            if not link.one_way:
                legs[end.id].append(Leg(end, start, link))
        return legs

    @cached_property
    def legs(self) -> list[Leg]:
        return list(chain.from_iterable(self.legs_from.values()))
