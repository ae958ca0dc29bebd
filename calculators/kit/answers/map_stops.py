"""A map's stops: the room that each takes, and the frame around the names of those that are no dots."""

from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from ..rules.maps import Side
from .markup import Html, tag

TEXT_SIZE, LINE_HEIGHT = 12.5, 15
_LETTER = 6.9
DOT_RADIUS = 4.5
#: The distance from a dot's middle to its name.
_GAP = 8


class MapStop(NamedTuple):
    """A stop on a map.

    Framed stops at the same point are drawn as one list. A "zone" or a "dot" has its `kind`'s colour.
    """

    id: str
    title: str
    x: int
    y: int
    shape: Literal["box", "port", "zone", "dot"] = "port"
    url: str = ""
    kind: str = ""
    side: Side = "right"


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        meet_across = self.left < other.right and other.left < self.right
        return meet_across and self.top < other.bottom and other.top < self.bottom


def text_width(text: str) -> float:
    """Returns about how wide a name is set. From U+2E80 on, letters are as wide as they are high."""
    return sum(TEXT_SIZE if letter >= "\u2e80" else _LETTER for letter in text)


def name_box(x: float, y: float, width: float, side: Side) -> Box:
    """Returns where a name of this width stands beside a dot."""
    if side in ("right", "left"):
        left, top = x + _GAP if side == "right" else x - _GAP - width, y - LINE_HEIGHT / 2
    else:
        left, top = x - width / 2, y - DOT_RADIUS - LINE_HEIGHT - 1 if side == "above" else y + DOT_RADIUS + 1
    return Box(left, top, left + width, top + LINE_HEIGHT)


def extent(stops: Sequence[MapStop]) -> Box:
    """Returns the room that a dot and its name take, or the frame of the stops at one point."""
    x, y = stops[0].x, stops[0].y
    if stops[0].shape == "dot":
        name, room = name_box(x, y, text_width(stops[0].title), stops[0].side), 2 * DOT_RADIUS
        return Box(
            min(name.left, x - room),
            min(name.top, y - room),
            max(name.right, x + room),
            max(name.bottom, y + room),
        )
    rows = _rows(stops)
    width = max(text_width(row) for _id, row in rows) + (14 if stops[0].shape == "port" else 16)
    height = len(rows) * LINE_HEIGHT + 9
    if stops[0].shape != "port":
        # Boxes and zones are tapped, so they are a thumb's size.
        width, height = max(width, 64), max(height, 47)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def framed(
    stops: Sequence[MapStop], classes: str, stroke: str, inputs: str | None, bold: Container[str]
) -> Html:
    """Returns the stops at one point as a list in a frame. Those in `bold` are on the route."""
    first, box, rows = stops[0], extent(stops), _rows(stops)
    frame = tag(
        "rect",
        x=f"{box.left:.1f}",
        y=f"{box.top:.1f}",
        width=f"{box.right - box.left:.1f}",
        height=f"{box.bottom - box.top:.0f}",
        rx={"box": 4, "port": 11, "zone": 22}[first.shape],
        fill="#fff",
        stroke=stroke,
        stroke_width=0.7 if first.shape == "port" else 1.6,
    )
    top = first.y - (len(rows) - 1) * LINE_HEIGHT / 2 + TEXT_SIZE * 0.35
    weight = 700 if first.shape == "box" else None
    names = []
    for at, (id, row) in enumerate(rows):
        y = f"{top + at * LINE_HEIGHT:.1f}"
        names.append(
            tag("text", row, x=first.x, y=y, font_weight=weight, class_="lit" if id in bold else None)
        )
    return tag("g", frame, names, class_=classes, data_inputs=inputs)


def _rows(stops: Sequence[MapStop]) -> list[tuple[str, str]]:
    """Returns each line of a frame, with its stop's id. A zone's last word has a line of its own."""
    rows = []
    for stop in stops:
        for row in stop.title.rsplit(" ", 1) if stop.shape == "zone" else [stop.title]:
            rows.append((stop.id, row))
    return rows
