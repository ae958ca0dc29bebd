"""The picture of a map: stops joined by legs, with a route lit if there is one."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from ..forms.query import format_query
from .map_dots import cross, dots, name
from .map_drawing import INKS, Drawing, MapLeg, plain_legs
from .map_stops import TEXT_SIZE, Box, MapStop, extent, framed, text_width
from .markup import Html, html, link, tag

_KEY_HEIGHT = 22
_SAMPLE_DOT = MapStop("", "", 12, 0)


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
        for meaning, sample in self._key():
            entries.append(tag("li", tag("svg", sample, viewBox="0 -8 24 16", aria_hidden="true"), meaning))
        return tag(
            "figure",
            tag("figcaption", self.title),
            tag("div", self.svg(root), class_="frame"),
            tag("ul", entries, class_="key") if entries else None,
            class_="map roams" if drawing.dots else "map",
            data_map=drawing.id or None,
        )

    def svg(self, root: str | None = None, backdrop: str = "", part: Box | None = None) -> Html:
        """Returns the map as SVG.

        With no `root` it stands alone: it has its key, no links, and this `backdrop` URL.
        """
        drawing, box = self._drawing, part or self._drawing.box
        key, key_height = self._printed_key(box) if root is None else (None, 0)
        picture = None
        if drawing.backdrop and (root is not None or backdrop):
            href = backdrop or f"{root}{drawing.backdrop.url}"
            picture = tag(
                "image", href=href, width=drawing.backdrop.width, height=drawing.backdrop.height, opacity=0.6
            )
        drawn_dots = None
        if drawing.dots:
            drawn_dots = self._printed_dots(box) if root is None else self._dots()
        return tag(
            "svg",
            picture,
            self._legs(),
            drawn_dots,
            [self._frame(stops, root) for stops in drawing.frames.values()],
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

    def _legs(self) -> Html:
        """Returns the legs, with the route on top. The groups let a page keep those that stay as they are."""
        drawing, blocked = self._drawing, set(self.blocked)
        closed = sorted(self.closed - blocked)
        taken = [leg for leg in self._route_legs() if leg not in blocked]
        return html(
            tag("g", plain_legs(drawing, frozenset([*closed, *blocked]))),
            tag("g", drawing.paths(closed, "closed")),
            tag("g", drawing.paths(taken, "lit"), drawing.paths(self.blocked, "lit blocked")),
        )

    def _printed_dots(self, part: Box) -> Html:
        names = [name(stop) for stop in self._drawing.dots if part.meets(extent([stop]))]
        # On a page, the style sheet clears the lines from behind the names.
        halos = tag("g", names, stroke="#fff", stroke_width=3.5, stroke_linejoin="round")
        return html(self._drawing.plain_dots, halos, names)

    def _dots(self) -> Html:
        """Returns the dots, with those that are marked drawn again on top, and then their names."""
        drawing = self._drawing
        marked = {
            "on-route": self._among_dots(self.route),
            "end": self._among_dots([*self.route[:1], *self.route[-1:]]),
            "lit": self._among_dots(self._lit),
            "crossed": self._among_dots(self.crossed),
        }
        marks = {mark: [stop.id for stop in stops] for mark, stops in marked.items()}
        # These names stand only until a script sets its own, so an answer needs no more than its route's.
        names = map(name, marked["on-route"] or drawing.dots)
        return html(
            tag("g", drawing.plain_dots),
            tag("g", drawing.dots_by_kind(marked["lit"], "lit")),
            dots(marked["on-route"], "on-route"),
            # The page's script fills this one.
            dots([], "chosen"),
            tag("g", map(cross, marked["crossed"])),
            tag("g", names, class_="names", data_dots=drawing.listed_dots, data_marks=json.dumps(marks)),
        )

    def _among_dots(self, ids: Iterable[str]) -> list[MapStop]:
        stops = [self.stops[id] for id in sorted(self.stops.keys() & ids)]
        return [stop for stop in stops if stop.shape == "dot"]

    def _frame(self, stops: list[MapStop], root: str | None) -> Html:
        first = stops[0]
        colour = self._drawing.colours.get(first.kind) if first.kind and first.shape == "zone" else None
        classes = f"{first.shape} {colour}" if colour else first.shape
        inputs = format_query(self._picks[first.id]) if first.id in self._picks else None
        if any(stop.id in self._lit or stop.id in self.route for stop in stops):
            classes += " lit"
        drawn = framed(stops, classes, INKS[colour] if colour else "#222", inputs, self.route)
        return drawn if root is None or inputs is not None else link(root, first.url, drawn)

    def _key(self) -> Iterator[tuple[str, Html]]:
        """Yields each name in the key, with a sample that is 24 units wide."""
        drawing = self._drawing
        for kind, colour in drawing.colours.items():
            if kind and kind in drawing.dashes:
                yield kind, drawing.path("M2 0H22", kind)
            if kind in drawing.dot_kinds:
                yield kind, dots([_SAMPLE_DOT], colour, INKS[colour])
        if self.lit_means and self._lit:
            yield self.lit_means, dots([_SAMPLE_DOT], "lit")

    def _printed_key(self, box: Box) -> tuple[Html, int]:
        """Returns the key in rows under the drawing, and its height."""
        x, rows, entries = box.right, 0, []
        for meaning, sample in self._key():
            width = 34 + text_width(meaning)
            if x + width > box.right + 8:
                x, rows = box.left + 3, rows + 1
            at = f"translate({x:.0f} {box.bottom + (rows - 0.4) * _KEY_HEIGHT:.0f})"
            entries.append(
                tag("g", sample, tag("text", meaning, x=27, y=4, text_anchor="start"), transform=at)
            )
            x += width
        width, height = box.right - box.left, rows * _KEY_HEIGHT
        # It hides what a part of a map has below its edge.
        ground = tag("rect", x=box.left, y=box.bottom, width=width, height=2 * height, fill="#fff")
        return html(ground, entries), height
