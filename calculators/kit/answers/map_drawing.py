"""The parts of a map's picture that no route changes: where its legs run, and its dots and names."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from math import hypot
from typing import NamedTuple

from ..rules.maps import Backdrop, Colour
from .map_dots import dots
from .map_stops import Box, MapStop, extent
from .markup import Html, html, tag

# Attributes give the look on paper; the site's CSS overrides them for each theme.
INKS: Mapping[Colour, str] = {
    "blue": "#1d5c96",
    "green": "#1f7a4d",
    "brown": "#963f0f",
    "grey": "#555555",
    "red": "#c0261b",
    "purple": "#7b3fa0",
}
#: The dashes of each kind of leg, which let the map be read in black and white.
_DASHES = ("none", "7 4", "1 4", "14 5 1 5", "14 6", "3 4 3 9")
#: How far apart the middles of two legs between the same stops are bent.
_BEND = 14


class MapLeg(NamedTuple):
    """A line between two stops. `kind` is its name in the map's key."""

    start: str
    end: str
    kind: str
    one_way: bool = False


class Drawing:
    """What all pictures of one map share, which is worked out once.

    `colours` has those of the kinds of leg and of dot, in the key's order. `id` is the game's map's.
    """

    def __init__(
        self,
        stops: Iterable[MapStop],
        legs: Iterable[MapLeg],
        colours: Mapping[str, Colour] | None = None,
        backdrop: Backdrop | None = None,
        id: str = "",
    ) -> None:
        self.stops, self.legs = {stop.id: stop for stop in stops}, list(legs)
        self.backdrop, self.id = backdrop, id
        kinds, inks = {leg.kind for leg in self.legs}, list(INKS)
        self.colours = dict(colours or {})
        for at, kind in enumerate(sorted(kinds)):
            self.colours.setdefault(kind, inks[at % len(inks)])
        self.dashes = {}
        for at, kind in enumerate(kind for kind in self.colours if kind in kinds):
            self.dashes[kind] = _DASHES[at % len(_DASHES)]
        self.dots: list[MapStop] = []
        #: The other stops, by the point at which they share a frame.
        self.frames: dict[tuple[int, int], list[MapStop]] = {}
        for stop in self.stops.values():
            if stop.shape == "dot":
                self.dots.append(stop)
            else:
                self.frames.setdefault((stop.x, stop.y), []).append(stop)
        self.dot_kinds = {stop.kind for stop in self.dots if stop.kind}
        self.box = self._box()
        #: The line of each leg as the data of an SVG path, and its arrowhead or "".
        self.lines = self._lines()

    def _box(self) -> Box:
        boxes = [extent([dot]) for dot in self.dots] + [extent(stops) for stops in self.frames.values()]
        if self.backdrop:
            boxes.append(Box(0, 0, self.backdrop.width, self.backdrop.height))
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = (min(lefts) - 3, min(tops) - 3) if self.dots else (0, 0)
        return Box(round(left), round(top), round(max(rights) + 3), round(max(bottoms) + 3))

    def _lines(self) -> dict[MapLeg, tuple[str, str]]:
        points = {id: (stop.x, stop.y) for id, stop in self.stops.items()}
        kinds_between: dict[tuple[tuple[int, int], ...], list[str]] = {}
        for leg in self.legs:
            kinds = kinds_between.setdefault(tuple(sorted((points[leg.start], points[leg.end]))), [])
            if leg.kind not in kinds:
                kinds.append(leg.kind)
        lines = {}
        for leg in self.legs:
            first, last = sorted((points[leg.start], points[leg.end]))
            kinds = kinds_between[first, last]
            bend = (kinds.index(leg.kind) - (len(kinds) - 1) / 2) * _BEND
            heading = 0 if not leg.one_way else 1 if first == points[leg.start] else -1
            lines[leg] = _line(first, last, bend, heading)
        return lines

    def paths(self, legs: Iterable[MapLeg], state: str = "") -> Html:
        """Returns one path for all the legs of a kind, since a large map has thousands."""
        by_kind: dict[str, dict[str, str]] = {}
        for leg in legs:
            # Legs that lie on one line are drawn once, or their dashes would fill each other's gaps.
            lines, (line, arrowhead) = by_kind.setdefault(leg.kind, {}), self.lines[leg]
            lines[line] = lines.get(line, "") + arrowhead
        paths = []
        for kind, lines in sorted(by_kind.items()):
            paths.append(self.path("".join(lines), kind, state))
            if arrowheads := "".join(lines.values()):
                paths.append(self.path(arrowheads, kind, state, dashed=False))
        return html(paths)

    def path(self, data: str, kind: str, state: str = "", dashed: bool = True) -> Html:
        colour = self.colours[kind]
        return tag(
            "path",
            d=data,
            fill="none",
            stroke=INKS[colour],
            stroke_width=1.6 if self.dots and "lit" not in state else 2.5,
            stroke_dasharray=self.dashes[kind] if dashed else None,
            stroke_linecap="round",
            class_=f"leg {colour} {state}".rstrip(),
        )

    def dots_by_kind(self, stops: Iterable[MapStop], state: str = "") -> Html:
        by_colour: dict[Colour | None, list[MapStop]] = {}
        for stop in stops:
            by_colour.setdefault(self.colours.get(stop.kind) if stop.kind else None, []).append(stop)
        drawn = []
        for colour, alike in by_colour.items():
            drawn.append(dots(alike, f"{colour} {state}", INKS[colour]) if colour else dots(alike, state))
        return html(drawn)

    @cached_property
    def plain_dots(self) -> Html:
        return self.dots_by_kind(self.dots)

    @cached_property
    def listed_dots(self) -> str:
        """Returns a line for each dot, from which a page's script sets the names that there is room for."""
        lines = []
        for stop in self.dots:
            lines.append(" ".join([stop.id, str(stop.x), str(stop.y), stop.side, *stop.title.split()]))
        return "\n".join(lines)


@lru_cache(maxsize=8)
def plain_legs(drawing: Drawing, left_out: frozenset[MapLeg]) -> Html:
    """Returns the legs under a route, which are mostly those of the last answer."""
    return drawing.paths(leg for leg in drawing.legs if leg not in left_out)


def _line(first: tuple[int, int], last: tuple[int, int], bend: float, heading: int) -> tuple[str, str]:
    """Returns a line and its arrowhead. That points to `last` if `heading` is 1, and back if it is -1."""
    (x1, y1), (x2, y2) = first, last
    length = hypot(x2 - x1, y2 - y1) or 1
    dx, dy = (x2 - x1) / length, (y2 - y1) / length
    x, y = (x1 + x2) / 2 - dy * bend, (y1 + y2) / 2 + dx * bend
    way = f"Q{x - dy * bend:.0f} {y + dx * bend:.0f} " if bend else "L"
    line = f"M{x1} {y1}{way}{x2} {y2}"
    if not heading:
        return line, ""
    dx, dy = 6 * heading * dx, 6 * heading * dy
    return line, f"M{x - dy:.0f} {y + dx:.0f}L{x + 1.6 * dx:.0f} {y + 1.6 * dy:.0f}L{x + dy:.0f} {y - dx:.0f}"
