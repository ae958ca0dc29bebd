"""Takes out of a page what a browser does not show."""

import re
from dataclasses import dataclass, replace

from bs4.element import NavigableString, Tag
from tinycss2.color4 import parse_color

from ..colours import BLACK, WHITE, Colour, blends
from ..document import Document
from ..pictures import HIDDEN_PICTURES, HIDDEN_TEXT, Crop
from ..symbol_fonts import as_shown, as_underlined
from .styles import declared, points
from .tables import columns_of_cells, whole_number

#: In points. Text that is smaller, or further off the page, is not meant to be read.
_SMALLEST, _FAR_OFF = 2, -500
#: The least opacity at which text shows.
_FAINTEST = 0.05
_FLATTENED = re.compile(r"(?:scale[xy]?|opacity)\((?:[^()]*, ?)?0(?:\.0+)?%?[,)]")
_MOVED = re.compile(r"translate[xy]?\(([^,)]+)(?:, ?([^,)]+))?")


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
        return self.is_invisible or self.is_tiny or self.is_clear or blends(self.ink, self.paper)


def leave_out_unseen(root: Tag, document: Document, has_all_sheets: bool) -> None:
    """Without all the style sheets, only colours that the page itself gives are known."""
    for table in root.select("table:has(> colgroup)"):
        _leave_out_collapsed(table, document)
    _walk(root, _Look(BLACK, WHITE) if has_all_sheets else _Look(None, None), document)


def _leave_out_collapsed(table: Tag, document: Document) -> None:
    """Takes out the cells of each column that has `visibility: collapse`."""
    collapsed: list[bool] = []
    for column in table.select(":scope > colgroup > col, :scope > colgroup:not(:has(col))"):
        styles = (declared(each).get("visibility") for each in (column, column.parent or column))
        collapsed += ["collapse" in styles] * min(whole_number(column, "span", 1), 1000)
    for cell, columns in columns_of_cells(table) if any(collapsed) else ():
        shown = len(columns) - sum(collapsed[columns.start : columns.stop])
        cell["colspan"] = str(shown)
        if not shown:
            _note(cell.extract(), document)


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
            elif (sign := as_underlined(child)) != child and _is_underlined(element):
                child.replace_with(sign)


def _is_underlined(element: Tag) -> bool:
    css = declared(element)
    decoration = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    return element.name != "a" and (element.name == "u" or "underline" in decoration)


def _note(element: Tag, document: Document) -> None:
    if text := element.get_text(" ", strip=True):
        document.dropped[HIDDEN_TEXT].append(text)
    for _ in [element] if element.name == "img" else element.select("img"):
        document.dropped[HIDDEN_PICTURES].append(f"line {element.sourceline}")


def _is_gone(element: Tag) -> bool:
    """Returns whether nothing in it can be seen, whatever its parts say."""
    css = declared(element)
    is_closed = element.name == "dialog" and not element.has_attr("open")
    is_closed = is_closed or element.has_attr("popover")
    # A page that is hidden whole is waiting for a script.
    if element.name == "body" or not (css or is_closed or element.has_attr("hidden")):
        return False
    default = "none" if is_closed or element.get("hidden") not in (None, "until-found") else ""
    sizes = [points(css.get(name)) for name in ("width", "height", "max-width", "max-height")]
    is_cut = any(css.get(name) in ("hidden", "clip") for name in ("overflow", "overflow-x", "overflow-y"))
    is_squeezed = is_cut and any(size is not None and size < _SMALLEST for size in sizes)
    is_clipped = re.match(r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:50|100)%", css.get("clip", "")) or (
        css.get("clip-path", "").startswith(("inset(50%", "inset(100%"))
    )
    return (
        css.get("display", default) == "none"
        or css.get("content-visibility") == "hidden"
        or share(css.get("opacity", "1")) < _FAINTEST
        or share(css.get("scale", "1")) == 0
        or bool(_FLATTENED.search(css.get("transform", "") + css.get("filter", "")))
        or is_squeezed
        or bool(is_clipped)
        or _is_far_off(css)
    )


def share(value: str) -> float:
    match = re.fullmatch(r"([0-9]*\.?[0-9]+)(%?)", value)
    return float(match[1]) / (100 if match[2] else 1) if match else 1


def _is_far_off(css: dict[str, str]) -> bool:
    shifts = [css.get("text-indent"), css.get("margin-left")]
    shifts += (shift for moved in _MOVED.findall(css.get("transform", "")) for shift in moved)
    if css.get("position") in ("absolute", "fixed", "relative"):
        shifts += [css.get("left"), css.get("top")]
        # No screen is that wide.
        if (points(css.get("right")) or 0) > -5 * _FAR_OFF:
            return True
    return any((points(shift) or 0) < _FAR_OFF for shift in shifts)


def _look(element: Tag, look: _Look) -> _Look:
    css = declared(element)
    # These have colours that the browser gives them.
    if element.name in ("a", "button", "mark") and "color" not in css:
        look = replace(look, ink=None, is_clear=False)
    for name, value in css.items():
        if value in ("inherit", "unset"):
            continue
        if name == "visibility" and element.name not in ("html", "body"):
            look = replace(look, is_invisible=value in ("hidden", "collapse"))
        elif name == "font-size" and (size := points(value)) is not None and not value.endswith("em"):
            look = replace(look, is_tiny=size < _SMALLEST)
        elif name in ("font-size", "font"):
            look = replace(look, is_tiny=bool(re.match(r"(?:0|0?\.0[0-9]*)(?:r?em|px|pt)?(?:$|[ /])", value)))
        elif name == "font-family":
            look = replace(look, font=value.partition(",")[0].strip("\"' "))
        elif name == "color-scheme" and "dark" in value:
            look = replace(look, ink=look.ink if "color" in css else None)
        elif name in ("color", "-webkit-text-fill-color") and value != "currentcolor":
            # Clear letters may be filled from a background.
            is_clear = _is_clear(value) and not css.keys() & {"background", "background-image"}
            look = replace(look, ink=colour_of(value), is_clear=is_clear)
        elif name.startswith("background") and value not in ("none", "transparent", "initial", "0 0", ""):
            is_pictured = css.get("background-image", "none") != "none"
            paper = look.ink if value == "currentcolor" else colour_of(value)
            look = replace(look, paper=None if is_pictured else paper)
    if css.get("position") in ("absolute", "fixed") and "background-color" not in css:
        look = replace(look, paper=None)
    return look


def colour_of(value: str) -> Colour | None:
    colour = parse_color(value) or parse_color(f"#{value}")
    if getattr(colour, "space", "") not in ("srgb", "hsl", "hwb") or colour.alpha < 1:
        return None
    red, green, blue = (channel or 0 for channel in colour.to("srgb").coordinates)
    return red, green, blue


def _is_clear(value: str) -> bool:
    return bool(getattr(parse_color(value), "alpha", 1) < _FAINTEST)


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
