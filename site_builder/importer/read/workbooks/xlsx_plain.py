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
from .cell_format import SMALLEST
from .packed import check_parts
from .sheet import too_large
from .xlsx_styles import Styles, number

#: Under each of these elements, the only ones that are kept.
_NEEDED = {
    "workbook": ("workbookPr", "sheets"),
    "worksheet": ("cols", "sheetData", "mergeCells", "conditionalFormatting"),
    "cfRule": (),
    "styleSheet": ("numFmts", "fonts", "cellXfs"),
    "fonts": ("font",),
    "font": (),
    "si": ("t", "r"),
    "comment": ("text",),
    "xf": (),
}
_NEEDED_ATTRIBUTES = {
    "workbookPr": ("date1904",),
    "xf": ("numFmtId", "fontId", "fillId"),
    "fonts": (),
    "col": ("min", "max", "hidden"),
    "row": ("r", "hidden"),
    "conditionalFormatting": ("sqref",),
}
_UNUSED_RELATIONS = ("/drawing", "/pivotTable", "/table")
#: About how many points a column has for each unit of its width.
_DIGIT = 5


def xml_parts(data: bytes, job: Job) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        names = [name for name in source.namelist() if name.endswith((".xml", ".rels"))]
        parts = {name: source.read(name) for name in names if not name.startswith("docProps/")}
    check_parts(parts.values(), job)
    return parts


def plain_copy(parts: dict[str, bytes], job: Job) -> tuple[bytes, bool, Styles]:
    """Returns the copy, whether it has formulas, and its styles."""
    copy, has_formulas, spanned = io.BytesIO(), False, 0
    styles = Styles([fromstring(parts[name]) for name in parts if "styles" in name or "/theme/" in name])
    with zipfile.ZipFile(copy, "w") as target:
        for name, part in parts.items():
            root = fromstring(part)
            _strip(root, styles)
            has_formulas = has_formulas or root.find(".//{*}f") is not None
            spanned += sum(map(_area, [*root.iterfind(".//{*}mergeCell"), *root.iterfind(".//{*}comment")]))
            if spanned > MOST_FILE_CELLS:
                raise too_large(job)
            target.writestr(name, tostring(root, "utf-8"))
    return copy.getvalue(), has_formulas, styles


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _strip(root: Element, styles: Styles) -> None:
    """A run's font and a rule's format become their numbers in `styles`, as `rFont` and `rank`."""
    for element in root.iter():
        name = _name(element)
        if name == "rPr":
            element[:] = [Element("rFont", val=str(styles.add_font(element)))]
        elif name == "cfRule":
            element.attrib = {"type": "expression", "priority": "1", "rank": element.get("dxfId", "-1")}
        elif name in ("row", "col") and _is_squeezed(element):
            element.set("hidden", "1")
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


def _is_squeezed(line: Element) -> bool:
    return min(number(line.get("ht"), SMALLEST), _DIGIT * number(line.get("width"), SMALLEST)) < SMALLEST


def _keep_attributes(element: Element, names: Collection[str]) -> None:
    element.attrib = {name: value for name, value in element.attrib.items() if name in names}


def _area(element: Element) -> int:
    left, top, right, bottom = range_boundaries(element.attrib["ref"])
    return (abs((right or 2**14) - (left or 1)) + 1) * (abs((bottom or 2**20) - (top or 1)) + 1)
