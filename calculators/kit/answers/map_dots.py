"""A map's places as dots with names.

All the dots that look alike are one path, since a browser is slow to paint hundreds of shapes. Each is a
stroke of no length with round ends, so the stroke's width is the dot's size.
"""

from collections.abc import Iterable

from .map_stops import DOT_RADIUS, MapStop, name_box
from .markup import Html, tag

_RIM = 1.2


def dots(stops: Iterable[MapStop], look: str, fill: str = "#fff") -> Html:
    """Returns the dots of these stops: their rims, and their faces on top. `look` is for the style sheet."""
    data = "".join(f"M{stop.x} {stop.y}h.01" for stop in stops)
    rims = tag("path", d=data, stroke="#222", stroke_width=2 * DOT_RADIUS + _RIM)
    faces = tag("path", d=data, stroke=fill, stroke_width=2 * DOT_RADIUS - _RIM)
    return tag("g", rims, faces, class_=f"dots {look}".rstrip(), stroke_linecap="round")


def cross(stop: MapStop) -> Html:
    return tag(
        "g", tag("path", d="M-6-6 6 6M6-6-6 6"), transform=f"translate({stop.x} {stop.y})", class_="cross"
    )


def name(stop: MapStop) -> Html:
    box = name_box(stop.x, stop.y, 0, stop.side)
    anchor = {"right": "start", "left": "end"}.get(stop.side)
    return tag("text", stop.title, x=f"{box.left:.0f}", y=f"{box.bottom - 3.5:.0f}", text_anchor=anchor)
