"""Copies an xlsx workbook without what an import has no use for.

openpyxl refuses a whole file for one font, colour or print setting that breaks the standard,
and many programs write such.
"""

import io
import zipfile
from collections.abc import Collection
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from openpyxl.utils import range_boundaries

from ...job import Job
from ..grid import MOST_FILE_CELLS
from .packed import check_parts
from .sheet import too_large

#: Under each of these elements, the only ones that are kept.
_NEEDED = {
    "workbook": ("workbookPr", "sheets"),
    "worksheet": ("cols", "sheetData", "mergeCells"),
    "styleSheet": ("numFmts", "fonts", "cellXfs"),
    "rPr": ("vertAlign", "strike"),
    "fonts": ("font",),
    "font": ("strike",),
    "si": ("t", "r"),
    "comment": ("text",),
    "xf": (),
}
_NEEDED_ATTRIBUTES = {
    "workbookPr": ("date1904",),
    "xf": ("numFmtId", "fontId"),
    "fonts": (),
    "col": ("min", "max", "hidden"),
    "row": ("r", "hidden"),
}
_UNUSED_RELATIONS = ("/drawing", "/pivotTable", "/table")


def plain_copy(data: bytes, job: Job) -> tuple[bytes, bool]:
    """The copy, and whether it has formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        names = [name for name in source.namelist() if name.endswith((".xml", ".rels"))]
        parts = {name: source.read(name) for name in names if not name.startswith("docProps/")}
    check_parts(parts.values(), job)
    copy, has_formulas, spanned = io.BytesIO(), False, 0
    with zipfile.ZipFile(copy, "w") as target:
        for name, part in parts.items():
            root = fromstring(part)
            _strip(root)
            has_formulas = has_formulas or root.find(".//{*}f") is not None
            spanned += sum(map(_area, [*root.iterfind(".//{*}mergeCell"), *root.iterfind(".//{*}comment")]))
            if spanned > MOST_FILE_CELLS:
                raise too_large(job)
            target.writestr(name, tostring(root, "utf-8"))
    return copy.getvalue(), has_formulas


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _strip(root: Element) -> None:
    for element in root.iter():
        name = _name(element)
        if name in _NEEDED:
            element[:] = [child for child in element if _name(child) in _NEEDED[name]]
        if name in _NEEDED_ATTRIBUTES:
            _keep_attributes(element, _NEEDED_ATTRIBUTES[name])
    if _name(root) == "Relationships":
        root[:] = [link for link in root if not link.get("Type", "").endswith(_UNUSED_RELATIONS)]
    elif _name(root) == "styleSheet":
        # Every cell's style now points at the first fill and border.
        for kind in ("fill", "border") if root.find("{*}fonts/*") is not None else ("font", "fill", "border"):
            SubElement(SubElement(root, f"{kind}s"), kind)
        SubElement(root[-2][0], "patternFill")


def _keep_attributes(element: Element, names: Collection[str]) -> None:
    element.attrib = {name: value for name, value in element.attrib.items() if name in names}


def _area(element: Element) -> int:
    left, top, right, bottom = range_boundaries(element.attrib["ref"])
    return (abs((right or 2**14) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)
