"""The picture of a map: stops joined by legs, with a route lit if there is one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from ..forms.query import format_query
from ..rules.maps import Backdrop, Colour
from .map_stops import DOT_RADIUS, TEXT_SIZE, Box, MapStop, dot, extent, framed, text_width
from .markup import Html, html, link, tag

__all__ = ["Drawing", "Map", "MapLeg", "MapStop"]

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
_KEY_HEIGHT = 22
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
        points: dict[object, list[MapStop]] = {}
        for stop in self.stops.values():
            points.setdefault(stop.id if stop.shape == "dot" else (stop.x, stop.y), []).append(stop)
        self.clusters = list(points.values())
        self.has_dots = any(stop.shape == "dot" for stop in self.stops.values())
        self.dot_kinds = {stop.kind for stop in self.stops.values() if stop.shape == "dot" and stop.kind}
        self.box = self._box()
        #: The line of each leg as the data of an SVG path, and its arrowhead or "".
        self.lines = self._lines()

    def _box(self) -> Box:
        boxes = [extent(stops) for stops in self.clusters]
        if self.backdrop:
            boxes.append(Box(0, 0, self.backdrop.width, self.backdrop.height))
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        left, top = (min(lefts) - 3, min(tops) - 3) if self.has_dots else (0, 0)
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


class Map:
    """The picture of a map.

    `route` lists the ids of stops to light up, with the legs between them. `lit` lights further stops.
    `picks` gives, by a stop's id, the inputs of the calculator that a tap on it sets.
    """

    def __init__(
        self,
        title: str,
        stops: Iterable[MapStop] | Drawing,
        legs: Iterable[MapLeg] = (),
        route: Sequence[str] = (),
        lit: Iterable[str] = (),
        *,
        picks: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        self._drawing = stops if isinstance(stops, Drawing) else Drawing(stops, legs)
        self._picks, self._lit = picks or {}, set(lit)
        self.title, self.route = title, route
        self.stops, self.legs = self._drawing.stops, self._drawing.legs
        #: The route's legs, where its stops alone do not tell them; and those of them that are blocked.
        self.taken: Sequence[MapLeg] | None = None
        self.blocked: Sequence[MapLeg] = ()
        #: The legs to draw faintly, and the ids of the stops to cross out.
        self.closed: set[MapLeg] = set()
        self.crossed: set[str] = set()
        #: What the key calls the stops that are `lit`.
        self.lit_means = ""

    @property
    def box(self) -> Box:
        return self._drawing.box

    def draw(self, root: str) -> Html:
        """Returns the map as a figure. Its key stands apart, since a map of dots can be panned and zoomed."""
        drawing = self._drawing
        entries = []
        for name, sample in self._key():
            entries.append(tag("li", tag("svg", sample, viewBox="0 -8 24 16", aria_hidden="true"), name))
        return tag(
            "figure",
            tag("figcaption", self.title),
            tag("div", self.svg(root), class_="frame"),
            tag("ul", entries, class_="key") if entries else None,
            class_="map roams" if drawing.has_dots else "map",
            data_map=drawing.id or None,
        )

    def svg(self, root: str | None = None, backdrop: str = "", part: Box | None = None) -> Html:
        """Returns the map as SVG.

        With no `root` it stands alone: it has its key, no links, and this `backdrop` URL.
        """
        drawing, box = self._drawing, part or self._drawing.box
        clusters = drawing.clusters
        if part:
            clusters = [stops for stops in clusters if part.meets(extent(stops))]
        key, key_height = self._printed_key(box) if root is None else (None, 0)
        picture = None
        if drawing.backdrop and (root is not None or backdrop):
            href = backdrop or f"{root}{drawing.backdrop.url}"
            picture = tag(
                "image", href=href, width=drawing.backdrop.width, height=drawing.backdrop.height, opacity=0.6
            )
        on_route = set(self.route)
        return tag(
            "svg",
            picture,
            self._legs(),
            [self._cluster(stops, on_route, root) for stops in clusters],
            key,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"{box.left} {box.top} {box.right - box.left} {box.bottom - box.top + key_height}",
            font_size=TEXT_SIZE,
            text_anchor="middle",
            role="group",
            aria_label=self.title,
            class_="routed" if self.route else None,
        )

    def _route_legs(self) -> Sequence[MapLeg]:
        if self.taken is not None:
            return self.taken
        point = {id: (stop.x, stop.y) for id, stop in self.stops.items()}
        joined = {frozenset((point[start], point[end])) for start, end in pairwise(self.route)}
        return [leg for leg in self.legs if frozenset((point[leg.start], point[leg.end])) in joined]

    def _legs(self) -> Iterator[Html]:
        """Yields one path for all the legs that look alike, since a large map has thousands."""
        states = dict.fromkeys(self.closed, " closed")
        states |= dict.fromkeys(self._route_legs(), " lit") | dict.fromkeys(self.blocked, " lit blocked")
        alike: dict[tuple[str, str], dict[str, str]] = {}
        for leg, (line, arrowhead) in self._drawing.lines.items():
            # Legs that lie on one line are drawn once, or their dashes would fill each other's gaps.
            lines = alike.setdefault((states.get(leg, ""), leg.kind), {})
            lines[line] = lines.get(line, "") + arrowhead
        for (state, kind), lines in sorted(alike.items()):
            yield self._path("".join(lines), kind, state)
            if arrowheads := "".join(lines.values()):
                yield self._path(arrowheads, kind, state, dashed=False)

    def _path(self, data: str, kind: str, state: str = "", dashed: bool = True) -> Html:
        colour = self._drawing.colours[kind]
        return tag(
            "path",
            d=data,
            fill="none",
            stroke=INKS[colour],
            stroke_width=1.6 if self._drawing.has_dots and "lit" not in state else 2.5,
            stroke_dasharray=self._drawing.dashes[kind] if dashed else None,
            stroke_linecap="round",
            class_=f"leg {colour}{state}",
        )

    def _cluster(self, stops: list[MapStop], on_route: set[str], root: str | None) -> Html:
        first = stops[0]
        colour = (
            self._drawing.colours.get(first.kind) if first.kind and first.shape in ("zone", "dot") else None
        )
        classes = f"{first.shape} {colour}" if colour else first.shape
        inputs = format_query(self._picks[first.id]) if first.id in self._picks else None
        if first.shape == "dot":
            classes += " on-route" if first.id in on_route else ""
            classes += " end" if self.route and first.id in (self.route[0], self.route[-1]) else ""
            classes += " lit" if first.id in self._lit else ""
            classes += " crossed" if first.id in self.crossed else ""
            return dot(first, classes, INKS[colour] if colour else "#fff", inputs, root is None)
        if any(stop.id in self._lit or stop.id in on_route for stop in stops):
            classes += " lit"
        drawn = framed(stops, classes, INKS[colour] if colour else "#222", inputs, on_route)
        return drawn if root is None or inputs is not None else link(root, first.url, drawn)

    def _key(self) -> Iterator[tuple[str, Html]]:
        """Yields each name in the key, with a sample that is 24 units wide."""
        drawing = self._drawing
        for kind, colour in drawing.colours.items():
            if kind and kind in drawing.dashes:
                yield kind, self._path("M2 0H22", kind)
            if kind in drawing.dot_kinds:
                yield kind, _sample_dot(f"dot {colour}", INKS[colour])
        if self.lit_means and self._lit:
            yield self.lit_means, _sample_dot("dot lit", "#fff")

    def _printed_key(self, box: Box) -> tuple[Html, int]:
        """Returns the key in rows under the drawing, and its height."""
        x, rows, entries = box.right, 0, []
        for name, sample in self._key():
            width = 34 + text_width(name)
            if x + width > box.right + 8:
                x, rows = box.left + 3, rows + 1
            at = f"translate({x:.0f} {box.bottom + (rows - 0.4) * _KEY_HEIGHT:.0f})"
            entries.append(tag("g", sample, tag("text", name, x=27, y=4, text_anchor="start"), transform=at))
            x += width
        width, height = box.right - box.left, rows * _KEY_HEIGHT
        # It hides what a part of a map has below its edge.
        ground = tag("rect", x=box.left, y=box.bottom, width=width, height=2 * height, fill="#fff")
        return html(ground, entries), height


def _sample_dot(classes: str, fill: str) -> Html:
    return tag("g", tag("circle", cx=12, r=DOT_RADIUS, fill=fill, stroke="#222"), class_=classes)
