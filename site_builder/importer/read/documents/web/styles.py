"""The style that an element gives its text, by its tag and by what the style sheets came to."""

import re
from dataclasses import replace

from bs4 import Tag

from ..document import Style

_LENGTH = re.compile(r"(-?[0-9]{0,6}\.?[0-9]+)(pt|px|r?em|in|cm|mm|%|)")
_POINTS = {"pt": 1, "px": 0.75, "": 0.75, "em": 12, "rem": 12, "in": 72, "cm": 28.35, "mm": 2.835}


def declared(element: Tag, part: str = "") -> dict[str, str]:
    """Returns the properties of an element, or of its `before`, `after` or `marker`."""
    lines = str(element.get(f"style-{part}" if part else "style", "")).splitlines()
    pairs = (line.partition(":") for line in lines)
    return {name: value if name == "content" else value.lower() for name, _, value in pairs}


def points(length: str | None) -> float | None:
    """Returns a length in points, unless it is a share of another."""
    match = _LENGTH.fullmatch(length or "")
    if match is None or (match[2] == "%" and float(match[1])):
        return None
    return float(match[1]) * _POINTS.get(match[2], 0)


def style_of(element: Tag, style: Style) -> Style:
    name, css = element.name, declared(element)
    if name in ("b", "strong", "dt", "summary", "caption") or "font-weight" in css:
        weight = css.get("font-weight", "bold")
        if not weight.startswith(("inherit", "var")):
            style = replace(style, bold=weight.startswith(("bold", "6", "7", "8", "9")))
    if name in ("i", "em", "cite", "dfn", "var") or css.get("font-style") == "italic":
        style = replace(style, italic=True)
    decoration = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    if name in ("s", "del", "strike") or "line-through" in decoration:
        style = replace(style, struck=True)
    if name in ("code", "kbd", "tt", "samp"):
        style = replace(style, code=True)
    if name == "sup" or css.get("vertical-align") == "super":
        style = replace(style, script="sup")
    if name == "sub" or css.get("vertical-align") == "sub":
        style = replace(style, script="sub")
    if name == "a" and element.get("href"):
        style = replace(style, link=str(element["href"]))
    return style
