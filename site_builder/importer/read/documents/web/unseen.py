"""Takes out of a page what a browser does not show."""

import re
from dataclasses import dataclass, replace

from bs4.element import NavigableString, Tag
from tinycss2.color3 import parse_color

from ..document import Document
from ..pictures import HIDDEN_PICTURES, HIDDEN_TEXT, Crop
from ..symbol_fonts import as_shown
from .styles import declared, points

Colour = tuple[float, float, float]
#: In points. Text that is smaller, or further off the page, is not meant to be read.
_SMALLEST, _FAR_OFF = 2, -500
_WHITE = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class _Look:
    """What text inherits. A colour is None where it cannot be told, as over a picture."""

    ink: Colour | None
    paper: Colour | None
    is_clear: bool = False
    is_invisible: bool = False
    is_tiny: bool = False
    font: str = ""

    @property
    def hides_text(self) -> bool:
        ink, paper = self.ink, self.paper
        blends = ink and paper and max(abs(one - other) for one, other in zip(ink, paper, strict=True)) < 0.02
        return self.is_invisible or self.is_tiny or self.is_clear or bool(blends)


def leave_out_unseen(root: Tag, document: Document, has_all_sheets: bool) -> None:
    """Without all the style sheets, only colours that the page itself gives are known."""
    _walk(root, _Look(None, _WHITE if has_all_sheets else None), document)


def _walk(element: Tag, outer: _Look, document: Document) -> None:
    look = _look(element, outer)
    for child in list(element.children):
        if isinstance(child, Tag) and (
            _is_gone(child) or (child.name == "img" and _look(child, look).is_invisible)
        ):
            _note(child, document)
            child.extract()
        elif isinstance(child, Tag):
            _walk(child, look, document)
        elif isinstance(child, NavigableString) and child.strip():
            if look.hides_text:
                document.dropped[HIDDEN_TEXT].append(child.strip())
                child.replace_with(" ")
            elif look.font and (signs := as_shown(child, look.font)) != child:
                child.replace_with(signs)


def _note(element: Tag, document: Document) -> None:
    if text := element.get_text(" ", strip=True):
        document.dropped[HIDDEN_TEXT].append(text)
    for _ in [element] if element.name == "img" else element.select("img"):
        document.dropped[HIDDEN_PICTURES].append(f"line {element.sourceline}")


def _is_gone(element: Tag) -> bool:
    """Returns whether nothing in it can be seen, whatever its parts say."""
    css = declared(element)
    is_closed = element.name == "dialog" and not element.has_attr("open")
    # A page that is hidden whole is waiting for a script.
    if element.name == "body" or not (css or is_closed or element.has_attr("hidden")):
        return False
    default = "none" if is_closed or element.get("hidden") not in (None, "until-found") else ""
    sizes = [points(css.get(name)) for name in ("width", "height", "max-width", "max-height")]
    is_squeezed = css.get("overflow") in ("hidden", "clip") and any(
        size is not None and size < _SMALLEST for size in sizes
    )
    is_placed = css.get("position") in ("absolute", "fixed", "relative")
    shifts = ["text-indent", "margin-left", *(("left", "top") if is_placed else ())]
    is_clipped = re.match(r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:50|100)%", css.get("clip", "")) or (
        css.get("clip-path", "").startswith(("inset(50%", "inset(100%"))
    )
    return (
        css.get("display", default) == "none"
        or points(css.get("opacity")) == 0
        or is_squeezed
        or bool(is_clipped)
        or any((points(css.get(name)) or 0) < _FAR_OFF for name in shifts)
    )


def _look(element: Tag, look: _Look) -> _Look:
    css = declared(element)
    if element.name == "a" and "color" not in css:
        look = replace(look, ink=None, is_clear=False)
    for name, value in css.items():
        if value in ("inherit", "unset"):
            continue
        if name == "visibility" and element.name not in ("html", "body"):
            look = replace(look, is_invisible=value in ("hidden", "collapse"))
        elif name == "font-size" and (size := points(value)) is not None and not value.endswith("em"):
            look = replace(look, is_tiny=size < _SMALLEST)
        elif name in ("font-size", "font"):
            look = replace(look, is_tiny=value in ("0em", "0rem") or value.startswith("0/"))
        elif name == "font-family":
            look = replace(look, font=value.partition(",")[0].strip("\"' "))
        elif name == "color":
            # Clear letters may be filled from a background.
            is_clear = value == "transparent" and not css.keys() & {"background", "background-image"}
            look = replace(look, ink=_colour(value), is_clear=is_clear)
        elif name.startswith("background") and value not in ("none", "transparent", "initial", "0 0", ""):
            is_pictured = css.get("background-image", "none") != "none"
            look = replace(look, paper=None if is_pictured else _colour(value))
    if css.get("position") in ("absolute", "fixed") and "background-color" not in css:
        look = replace(look, paper=None)
    return look


def _colour(value: str) -> Colour | None:
    colour = parse_color(value) or parse_color(f"#{value}")
    return colour[:3] if isinstance(colour, tuple) and colour[3] == 1 else None


def crop_of(image: Tag) -> Crop | None:
    """Returns the part of a picture that shows in a smaller frame, as Google Docs crops one."""
    frame, css = declared(image.parent or image), declared(image)
    width, height = (points(css.get(name) or str(image.get(name, ""))) for name in ("width", "height"))
    shown_width, shown_height = points(frame.get("width")), points(frame.get("height"))
    if frame.get("overflow") not in ("hidden", "clip") or not (
        width and height and shown_width and shown_height
    ):
        return None
    left, top = (-(points(css.get(f"margin-{side}") or css.get(side)) or 0) for side in ("left", "top"))
    return left / width, top / height, (left + shown_width) / width, (top + shown_height) / height
