"""Finds what the opaque boxes of a page cover. No page is laid out, so most of that is only a doubt."""

import re
from collections.abc import Iterator
from itertools import islice

from bs4.element import NavigableString, Tag

from ..document import Document
from ..pictures import HIDDEN_TEXT, THINNEST_COVER, cover_doubt
from .styles import declared, points
from .unseen import colour_of, share

_SIDES = ("top", "right", "bottom", "left")
#: What may leave a part of a box's place free, or let the text show through.
_SHAPING = {"transform", "scale", "clip", "clip-path", "filter", "mix-blend-mode", "max-width", "max-height"}
_SHAPING |= {"mask", "-webkit-mask", "opacity", "animation"}
#: Text can be read through a box that is less opaque.
_OPAQUE = 0.9
_Css = dict[str, str]


def settle_covered(root: Tag, document: Document) -> None:
    """Takes out what is surely covered, and puts a doubt in the `cover` of each box that may hide more."""
    for element in root.find_all():
        for part in ("", "before", "after"):
            css = declared(element, part)
            is_drawn = not part or "none" not in (css.get("content", "none"), css.get("display"))
            if is_drawn and _is_moved(css) and _is_opaque(css, is_picture=element.name == "img" and not part):
                _settle(element, part, css, document)


def _settle(element: Tag, part: str, css: _Css, document: Document) -> None:
    around = [element, *element.parents][0 if part else 1 :]
    if css.get("position") != "absolute":
        # It is moved from its own place in the text onto its neighbours, unless a frame cuts it off.
        holders = (each for each in around if _has_more_text(each, element) or "overflow" in declared(each))
    else:
        holders = (each for each in around if declared(each).get("position", "static") != "static")
    holder = next(holders, around[-1])
    if _is_beside(css, declared(holder)):
        return
    if holder.name not in ("body", "html") and holder.parent and _fills(css):
        for text in list(_beneath(holder, element, part, css)):
            if isinstance(text, NavigableString):
                document.dropped[HIDDEN_TEXT].append(text.strip())
                text.replace_with(" ")
    if next(_beneath(holder, element, part, css), None) is not None:
        element["cover"] = cover_doubt(css["content"].strip("\"'") if part else element.get_text(" "))
        # A table may become a chart by itself, so it gets the doubt too.
        tables = holder.find_all("table", limit=2)
        if len(tables) == 1 and not element.find_parent("table") and (cell := tables[0].find(["td", "th"])):
            cell["cover"] = element["cover"]


def _has_more_text(outer: Tag, inner: Tag) -> bool:
    own = len(list(inner.stripped_strings))
    return any(islice(outer.stripped_strings, own, None))


def _is_moved(css: _Css) -> bool:
    """Text scrolls out from under a fixed box, so that covers nothing."""
    position = css.get("position")
    shifts = [abs(points(css.get(side)) or 0) for side in _SIDES] if position == "relative" else []
    # A negative margin pulls a box over the text before it.
    shifts += (-(points(css.get(f"margin-{side}")) or 0) for side in ("left", "top"))
    return position == "absolute" or (position != "fixed" and max(shifts) >= THINNEST_COVER)


def _is_opaque(css: _Css, *, is_picture: bool) -> bool:
    ground = " ".join(value for name, value in css.items() if name.startswith("background"))
    is_filled = is_picture or "url(" in ground or "currentcolor" in ground
    is_filled = is_filled or any(map(colour_of, re.findall(r"\w+\([^()]*\)|#?\b[a-z0-9]{3,}\b", ground)))
    is_clear = "transparent" in ground or css.get("visibility") == "hidden"
    is_thin = any(0 <= _length(css, name, -1) < THINNEST_COVER for name in ("width", "height"))
    return is_filled and not is_clear and not is_thin and share(css.get("opacity", "1")) >= _OPAQUE


def _is_beside(css: _Css, holder: _Css) -> bool:
    """Returns whether a box is outside its holder or in its padding, as a bullet or a tab is."""
    for side, extent in zip(_SIDES, ("height", "width") * 2, strict=True):
        start, size = points(_side(css, "", side)), points(css.get(extent))
        room = points(_side(holder, "padding", side)) or 0
        if _side(css, "", side) == "100%" or (start is not None and size and start + size <= room + 1):
            return css.get("position") == "absolute"
    return False


def _fills(css: _Css) -> bool:
    """Returns whether a box is of one colour, and as large as its holder."""
    if css.get("position") != "absolute" or css.keys() & _SHAPING:
        return False
    for start, end, extent in ("left", "right", "width"), ("top", "bottom", "height"):
        first, last = (points(_side(css, "", side)) for side in (start, end))
        is_stretched = extent not in css and first is not None and last is not None and max(first, last) <= 0
        if not is_stretched and not (css.get(extent) == "100%" and 0 in (first, last)):
            return False
    return colour_of(css.get("background-color") or css.get("background", "")) is not None


def _beneath(holder: Tag, element: Tag, part: str, css: _Css) -> Iterator[NavigableString | Tag]:
    """Yields what is drawn before a box: texts, pictures, and whole boxes that are placed by themselves."""
    layer, is_past = _layer(css), False
    waiting = [holder]
    while layer >= 0 and waiting:
        node = waiting.pop()
        if isinstance(node, NavigableString):
            yield from [node] if node.strip() else []
            continue
        own = declared(node)
        is_layered = own.get("position", "static") != "static" or own.keys() & {*_SHAPING, "z-index"}
        is_past = is_past or (node is element and part != "after")
        if node is element and not part:
            continue
        if node.name != "img" and (not is_layered or node is holder):
            waiting += reversed(node.contents)  # type: ignore[arg-type]
        elif (not is_layered or (_layer(own), is_past) < (layer, True)) and (
            node.name == "img" or node.get_text(strip=True)
        ):
            yield node


def _layer(css: _Css) -> float:
    return _length(css, "z-index", 0)


def _length(css: _Css, name: str, default: float) -> float:
    length = points(css.get(name))
    return default if length is None else length


def _side(css: _Css, kind: str, side: str) -> str | None:
    """Returns one side's padding, or with no `kind` its distance, which a short form may give."""
    values = css.get(kind or "inset", "").split()
    values = [*values, *values[1:2]] if len(values) == 3 else values * 4
    return css.get(f"{kind}-{side}" if kind else side, values[_SIDES.index(side)] if values else None)
