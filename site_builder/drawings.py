"""Reads an SVG drawing, and takes out of it all that is not drawn."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from math import inf
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
#: What is in any other namespace is an editor's own, such as the file's path on the author's disk.
_DRAWN = ("", _SVG, _XLINK, "http://www.w3.org/XML/1998/namespace", "http://www.w3.org/1999/xhtml")
_NEVER_SHOWN = ("desc", "metadata", "script", "title")
#: draw.io keeps a diagram's whole source in `content`.
_NOTES = re.compile(r"content|data-.*")
_EMBEDDED = re.compile(r"\s*data:[^,]*?(?P<base64>;base64)?,(?P<data>.*)", re.DOTALL)

ElementTree.register_namespace("xlink", _XLINK)

#: Takes an embedded image, and returns its media type and its bytes without its own data.
CleanImage = Callable[[bytes], tuple[str, bytes]]


def read_drawing(data: bytes) -> ElementTree.Element | None:
    """Returns the drawing without its comments, or None if the file is no SVG."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError):
        return None
    return root if _split(root.tag)[1] == "svg" else None


def drawing_size(root: ElementTree.Element) -> tuple[float, float] | None:
    view = root.get("viewBox", "").replace(",", " ").split()
    for pair in ([root.get("width", ""), root.get("height", "")], view[2:]):
        with suppress(ValueError):
            width, height = (float(text.removesuffix("px")) for text in pair)
            return (width, height) if 0 < width < inf and 0 < height < inf else None
    return None


def bare_drawing(root: ElementTree.Element, clean_image: CleanImage) -> bytes:
    _strip(root, clean_image)
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def _strip(element: ElementTree.Element, clean_image: CleanImage, outer_namespace: str = "") -> None:
    for key, value in list(element.attrib.items()):
        namespace, name = _split(key)
        if namespace not in _DRAWN or _NOTES.fullmatch(name):
            del element.attrib[key]
        elif name in ("href", "src") and (embedded := _EMBEDDED.fullmatch(value)):
            data = unquote_to_bytes(embedded["data"])
            kind, data = clean_image(base64.b64decode(data) if embedded["base64"] else data)
            element.set(key, f"data:{kind};base64,{base64.b64encode(data).decode()}")
    # Or each tag would be written with a prefix.
    own_namespace, element.tag = _split(element.tag)
    if own_namespace != outer_namespace:
        element.set("xmlns", own_namespace)
    for child in element:
        namespace, name = _split(child.tag)
        if namespace in _DRAWN and name not in _NEVER_SHOWN:
            _strip(child, clean_image, own_namespace)
        else:
            # An element with no tag is written as only the text after it.
            tail = child.tail
            child.clear()
            child.tag, child.tail = None, tail  # type: ignore[assignment]


def _split(name: str) -> tuple[str, str]:
    """Returns the namespace and the local name."""
    namespace, _, local = name.rpartition("}")
    return namespace.removeprefix("{"), local
