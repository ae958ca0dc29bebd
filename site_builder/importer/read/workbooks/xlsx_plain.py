"""Copies an xlsx workbook without what an import has no use for.

openpyxl refuses a whole file for one font, colour or print setting that breaks the standard,
and many programs write such.
"""

import io
import zipfile
from collections.abc import Collection
from dataclasses import dataclass, field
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
    "xf": ("numFmtId", "fontId", "fillId"),
    "fonts": (),
    "col": ("min", "max", "hidden"),
    "row": ("r", "hidden"),
}
_UNUSED_RELATIONS = ("/drawing", "/pivotTable", "/table")
#: White and black, as a theme and as the old palette name them.
_COLOURS = {"theme 0": "FFFFFF", "theme 1": "000000", "indexed 1": "FFFFFF", "indexed 9": "FFFFFF"}
_COLOURS |= {"indexed 0": "000000", "indexed 8": "000000", "indexed 64": "", "indexed 65": ""}


@dataclass
class Palette:
    """What the copy lacks of the workbook's styles, by their numbers."""

    shades: dict[int, str] = field(default_factory=dict)
    #: Each font's colour, and whether it is bold and italic.
    fonts: dict[int, tuple[str, bool, bool]] = field(default_factory=dict)

    def note(self, styles: Element) -> None:
        for number, fill in enumerate(styles.iterfind("{*}fills/*")):
            pattern = fill.find("{*}patternFill")
            kind = "gradient" if pattern is None else pattern.get("patternType", "none")
            self.shades[number] = {"none": "", "solid": _colour(fill.find("*/{*}fgColor"))}.get(kind, kind)
        for number, font in enumerate(styles.iterfind("{*}fonts/*")):
            bold, italic = (_is_on(font.find("{*}" + name)) for name in "bi")
            self.fonts[number] = _colour(font.find("{*}color")), bold, italic


def _is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get("val", "1") in ("1", "true")


def _colour(element: Element | None) -> str:
    given = {} if element is None else element.attrib
    if "rgb" in given:
        return given["rgb"][-6:]
    parts = [f"{key} {given[key]}" for key in ("theme", "indexed") if key in given]
    name = " ".join([*parts, given["tint"]] if given.get("tint", "0").strip("0.") else parts)
    return _COLOURS.get(name, name)


def plain_copy(data: bytes, job: Job) -> tuple[bytes, bool, Palette]:
    """Returns the copy, whether it has formulas, and its colours."""
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        names = [name for name in source.namelist() if name.endswith((".xml", ".rels"))]
        parts = {name: source.read(name) for name in names if not name.startswith("docProps/")}
    check_parts(parts.values(), job)
    copy, has_formulas, spanned = io.BytesIO(), False, 0
    palette = Palette()
    with zipfile.ZipFile(copy, "w") as target:
        for name, part in parts.items():
            root = fromstring(part)
            palette.note(root)
            _strip(root)
            has_formulas = has_formulas or root.find(".//{*}f") is not None
            spanned += sum(map(_area, [*root.iterfind(".//{*}mergeCell"), *root.iterfind(".//{*}comment")]))
            if spanned > MOST_FILE_CELLS:
                raise too_large(job)
            target.writestr(name, tostring(root, "utf-8"))
    return copy.getvalue(), has_formulas, palette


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
