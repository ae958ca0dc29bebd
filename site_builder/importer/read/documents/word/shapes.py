"""Reads where a shape of a Word file floats, and what fills it, from today's markup or the old."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ...boxes import Box
from ..web.styles import points
from .styles import is_on

_OLD = "{urn:schemas-microsoft-com:vml}"
_OLD_SHAPES = {_OLD + name for name in ("rect", "roundrect", "oval", "shape", "image", "polyline")}
_NAMED = {"black": "000000", "white": "FFFFFF", "window": "FFFFFF", "bg1": "FFFFFF", "lt1": "FFFFFF"}
_NAMED |= {"tx1": "000000", "dk1": "000000"}
_UNITS_IN_A_POINT = 12_700
#: Text can be read through a fill that is less opaque.
_OPAQUE = 0.9


@dataclass(eq=False)
class Floating:
    """A shape or a picture that is placed by its distance from a paragraph, a margin or the page's edge."""

    element: Element
    #: In points.
    box: Box
    #: What the distances are from, across and down, and any alignment that takes their place.
    origin: tuple[str, str]
    #: A higher one is drawn over a lower, and one below 0 is behind the text.
    layer: float
    #: Whether the text makes way for it.
    is_wrapped: bool
    #: Whether it is one upright rectangle, and so fills its box.
    is_plain: bool

    @property
    def is_opaque(self) -> bool:
        return any(shape_fill(part) is not None for part in self.element.iter() if is_shape(part))


def floating(element: Element) -> Floating | None:
    if element.tag.endswith("}anchor"):
        return _anchored(element)
    return _old(element) if element.tag in (*_OLD_SHAPES, f"{_OLD}group") else None


def is_shape(element: Element) -> bool:
    return element.tag in _OLD_SHAPES or element.tag.endswith(("}wsp", "}pic"))


def shape_fill(shape: Element) -> str | None:
    """Returns a colour's code, "" for any other opaque fill, or None if what is beneath shows through."""
    if shape.tag in _OLD_SHAPES:
        fill = next(shape.iterfind(f"{_OLD}fill"), Element("none")).attrib
        links = (name for each in shape.iterfind(f"{_OLD}imagedata") for name in each.attrib)
        is_picture = any(name.endswith("}id") for name in links)
        is_line = any(name.endswith("}connectortype") for name in shape.attrib)
        is_off = {shape.get("filled"), fill.get("on")} & {"f", "false"}
        if is_picture or is_line or is_off or _number(fill.get("opacity"), 1) < _OPAQUE:
            return "" if is_picture else None
        name = fill.get("color", shape.get("fillcolor", "white")).partition(" ")[0]
        return "" if fill.get("type", "solid") != "solid" else _code(name)
    if shape.tag.endswith("}pic"):
        return ""
    fill_element = next((each for each in shape.iterfind("{*}spPr/*") if each.tag.endswith("Fill")), None)
    if fill_element is None:
        return "" if any(each.get("idx") != "0" for each in shape.iterfind("{*}style/{*}fillRef")) else None
    alphas = (_number(each.get("val"), 0) / 100_000 for each in fill_element.iterfind(".//{*}alpha"))
    if fill_element.tag.endswith("}noFill") or max(alphas, default=1) < _OPAQUE:
        return None
    is_one_colour = fill_element.tag.endswith("}solidFill") and len(list(fill_element.iter())) == 2
    return _code(fill_element[0].get("val", "")) if is_one_colour else ""


def _anchored(anchor: Element) -> Floating:
    origin, start = [], []
    for axis in "HV":
        position = next(anchor.iterfind(f"{{*}}position{axis}"), Element("none"))
        origin.append(position.get("relativeFrom", "") + position.findtext("{*}align", ""))
        start.append(_number(position.findtext("{*}posOffset"), 0) / _UNITS_IN_A_POINT)
    extent = next(anchor.iterfind("{*}extent"), Element("none"))
    width, height = (_number(extent.get(name), 0) / _UNITS_IN_A_POINT for name in ("cx", "cy"))
    forms = [each.get("prst") for each in anchor.iterfind(".//{*}prstGeom")]
    is_turned = any(each.get("rot", "0") != "0" for each in anchor.iterfind(".//{*}xfrm"))
    return Floating(
        anchor,
        Box(start[0], start[1], start[0] + width, start[1] + height),
        (origin[0], origin[1]),
        _number(anchor.get("relativeHeight"), 0) - is_on(anchor.get("behindDoc")) * 2**32,
        is_wrapped=anchor.find("{*}wrapNone") is None,
        is_plain=forms == ["rect"] and not is_turned and anchor.find(".//{*}pic") is None,
    )


def _old(shape: Element) -> Floating | None:
    css = dict(re.findall(r"([\w-]+): ?([^;]*)", shape.get("style", "")))
    if css.get("position") != "absolute":
        return None
    origin = []
    for axis, usual in ("horizontal", "column"), ("vertical", "paragraph"):
        start = css.get(f"mso-position-{axis}-relative", "text").replace("text", usual)
        origin.append(start + css.get(f"mso-position-{axis}", "").replace("absolute", ""))
    left, top, width, height = (
        points(css.get(name)) or 0 for name in ("margin-left", "margin-top", "width", "height")
    )
    is_rectangle = shape.tag == f"{_OLD}rect" or shape.get("type", "").endswith("_t202")
    return Floating(
        shape,
        Box(left, top, left + width, top + height),
        (origin[0], origin[1]),
        _number(css.get("z-index"), 0),
        is_wrapped=any(wrap.get("type", "none") != "none" for wrap in shape.iterfind("{*}wrap")),
        is_plain=is_rectangle and css.get("rotation", "0") == "0",
    )


def _code(colour: str) -> str:
    code = _NAMED.get(colour, colour).removeprefix("#").upper()
    return code if re.fullmatch("[0-9A-F]{6}", code) else ""


def _number(typed: str | None, default: float) -> float:
    """In the old markup, an `f` after a number makes it a share of 65,536."""
    match = re.fullmatch(r"(-?[0-9]{0,12}\.?[0-9]+)([f%]?)", (typed or "").strip())
    return float(match[1]) / {"f": 65_536, "%": 100}.get(match[2], 1) if match else default
