"""Finds the shapes and pictures that lie on the sheets of an xlsx workbook."""

import posixpath
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring

from .sheet import Shape
from .xlsx_styles import number

_BOOK = "xl/workbook.xml"
#: In a drawing's units, the usual height of a row and width of a column.
_ROW, _COLUMN = 190_500, 609_600


def shapes_by_sheet(parts: Mapping[str, bytes]) -> dict[str, list[Shape]]:
    """Returns them by each sheet's name. `parts` are the workbook's XML files."""
    shapes: dict[str, list[Shape]] = {}
    sheets = _related(parts, _BOOK, "worksheet")
    for sheet in fromstring(parts.get(_BOOK, b"<none/>")).iterfind("{*}sheets/*"):
        id = next((value for key, value in sheet.attrib.items() if key.endswith("}id")), "")
        for drawing in _related(parts, sheets.get(id, ""), "drawing").values():
            shapes.setdefault(sheet.get("name", ""), []).extend(_shapes(fromstring(parts[drawing])))
    return shapes


def _related(parts: Mapping[str, bytes], part: str, kind: str) -> dict[str, str]:
    """Returns the files of one kind that a file refers to, by their ids."""
    folder, name = posixpath.split(part)
    found = {}
    for link in fromstring(parts.get(f"{folder}/_rels/{name}.rels", b"<none/>")):
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
        if link.get("Type", "").endswith(f"/{kind}") and target in parts:
            found[link.get("Id", "")] = target
    return found


def _shapes(drawing: Element) -> Iterator[Shape]:
    for anchor in drawing.iterfind(".//{*}from/.."):
        first, last = [], []
        for name, extent, usual in ("row", "cy", _ROW), ("col", "cx", _COLUMN):
            start, end, beyond = (
                number(anchor.findtext(f"{{*}}{corner}/{{*}}{name}{part}"), -1)
                for corner, part in (("from", ""), ("to", ""), ("to", "Off"))
            )
            if end < 0:
                size = sum(number(each.get(extent), 0) for each in anchor.iterfind("{*}ext"))
                end, beyond = start + size // usual, 1
            first.append(int(start) + 1)
            last.append(int(end) + (beyond > 0))
        fills = (shape.find("{*}spPr/{*}noFill") is None for shape in anchor.iterfind(".//{*}sp"))
        is_opaque = any(fills) or anchor.find(".//{*}pic") is not None
        words = " ".join(text.text or "" for text in anchor.iterfind(".//{*}t"))
        if not any(each.get("hidden") in ("1", "true") for each in anchor.iterfind("*/*/{*}cNvPr")):
            yield Shape((first[0], first[1]), (last[0], last[1]), words, is_opaque)
