"""Reads an OpenDocument workbook from its XML, which holds each cell's text as it is shown."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from ...job import Job
from .cell_format import SMALLEST, CellFormat
from .packed import check_parts
from .sheet import MOST_WORKBOOK_CELLS, Place, Run, Shape, Worksheet, too_large

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
SVG = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
_GAPS = {f"{TEXT}s": " ", f"{TEXT}tab": " ", f"{TEXT}line-break": "\n"}
_POINTS = {"pt": 1, "pc": 12, "in": 72, "cm": 28.35, "mm": 2.835, "px": 0.75}
#: A style's properties, by their names without a namespace.
_Properties = dict[str, str]
#: Rows or columns that are alike, and the size of each in points.
_Sizes = list[tuple[range, float]]


def read_ods(data: bytes, job: Job) -> list[Worksheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [archive.read("styles.xml")] if "styles.xml" in archive.namelist() else []
        parts.append(archive.read("content.xml"))
    check_parts(parts, job)
    roots = list(map(fromstring, parts))
    reader = _SheetReader(roots, job)
    return list(map(reader.sheet, roots[-1].iterfind(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table")))


class _SheetReader:
    def __init__(self, roots: list[Element], job: Job) -> None:
        self._job = job
        self._count = 0
        self._styles: dict[str | None, Element] = {
            style.get(f"{STYLE}name", ""): style for root in roots for style in root.iter(f"{STYLE}style")
        }
        self._properties = cache(self._inherited)

    def _inherited(self, name: str | None) -> _Properties:
        chain: list[Element] = []
        while name in self._styles and self._styles[name] not in chain:
            chain.append(self._styles[name])
            name = chain[-1].get(f"{STYLE}parent-style-name")
        given: _Properties = {}
        for style in reversed(chain):
            given |= _own_properties(style)
        return given

    def sheet(self, table: Element) -> Worksheet:
        is_shown = self._properties(table.get(f"{TABLE}style-name")).get("display") != "false"
        sheet = Worksheet(table.get(f"{TABLE}name", ""), is_shown)
        column_styles: list[tuple[range, str | None]] = []
        heights: _Sizes = []
        widths: _Sizes = []
        drawn = [((1, 1), shape) for shape in table.iterfind(f"{TABLE}shapes/*")]
        for columns, column in _repeated(table.iter(f"{TABLE}table-column"), "columns"):
            column_styles.append((columns, column.get(f"{TABLE}default-cell-style-name")))
            widths.append((columns, self._size(column, "column-width")))
        for rows, row in _repeated(table.iter(f"{TABLE}table-row"), "rows"):
            heights.append((rows, self._size(row, "row-height")))
            for columns, cell in _repeated(row, "columns"):
                drawn += (((rows[0], columns[0]), each) for each in cell if each.tag.startswith(DRAW))
                # A covered cell may keep a text that no one sees.
                if cell.tag == f"{TABLE}table-cell" and (len(cell) or _has_value(cell)):
                    self._count += len(rows) * len(columns)
                    if self._count > MOST_WORKBOOK_CELLS:
                        raise too_large(self._job)
                    own = cell.get(f"{TABLE}style-name") or row.get(f"{TABLE}default-cell-style-name")
                    for place in product(rows, columns):
                        usual = (style for span, style in column_styles if place[1] in span)
                        self._put(sheet, place, cell, own or next(usual, None), table)
        sheet.hidden_rows = [rows for rows, height in heights if height < SMALLEST]
        sheet.hidden_columns = [columns for columns, width in widths if width < SMALLEST]
        sheet.shapes = [self._shape(shape, place, heights, widths) for place, shape in drawn]
        return sheet

    def _size(self, line: Element, extent: str) -> float:
        given = self._properties(line.get(f"{TABLE}style-name"))
        least = SMALLEST if given.get(f"use-optimal-{extent}") == "true" else 0
        is_shown = line.get(f"{TABLE}visibility", "visible") == "visible"
        return max(_points(given.get(extent)), least) if is_shown else 0

    def _shape(self, shape: Element, place: Place, heights: _Sizes, widths: _Sizes) -> Shape:
        """`place` is the cell from whose corner it is measured. A group, which has no size, covers all."""
        top, left, height, width = (
            _points(shape.get(SVG + name, usual))
            for name, usual in (("y", "0pt"), ("x", "0pt"), ("height", "9999pt"), ("width", "9999pt"))
        )
        first = _reached(heights, place[0], top + 1), _reached(widths, place[1], left + 1)
        last = _reached(heights, place[0], top + height - 1), _reached(widths, place[1], left + width - 1)
        is_clear = self._properties(shape.get(f"{DRAW}style-name")).get("fill") == "none"
        is_line = shape.tag in (f"{DRAW}line", f"{DRAW}connector")
        is_opaque = shape.find(f"{DRAW}image") is not None or not (is_clear or is_line)
        words = " ".join("".join(each.itertext()) for each in shape.iter(f"{TEXT}p"))
        return Shape(first, last, words, is_opaque)

    def _put(self, sheet: Worksheet, place: Place, cell: Element, style: str | None, table: Element) -> None:
        given = self._properties(style)
        if given.get("cell-protect") == "hidden-and-protected" and table.get(f"{TABLE}protected") == "true":
            given = given | {"font-size": "0pt"}
        kind, runs, format = cell.get(f"{OFFICE}value-type"), self._paragraphs(cell, given), _format(given)
        shown = "".join(text for text, _ in runs).strip()
        # A number format may show nothing of a value.
        code = ";;;" if runs and "data-style-name" in given else "General"
        if kind in ("date", "time"):
            sheet.put_moment(place, shown or cell.get(f"{OFFICE}{kind}-value", ""), kind == "time", self._job)
        elif shown:
            sheet.put_value(place, shown, self._job)
        # Some programs write the value alone.
        elif number := cell.get(f"{OFFICE}value"):
            sheet.put_value(place, float(number), self._job, code + "%" * (kind == "percentage"))
        elif words := cell.get(f"{OFFICE}string-value") or cell.get(f"{OFFICE}boolean-value"):
            sheet.put_value(place, words, self._job, code)
        elif cell.get(f"{TABLE}formula") and not kind and not len(cell):
            sheet.put_unsaved_formula(place)
        sheet.set_format(place, format, runs)
        for condition in self._styles[style].iterfind(f"{STYLE}map") if style in self._styles else ():
            change = self._styles.get(condition.get(f"{STYLE}apply-style-name"), condition)
            if _format(given | _own_properties(change)).is_seen != format.is_seen:
                sheet.refuse_conditional(place)
        if (comment := cell.find(f"{OFFICE}annotation")) is not None:
            sheet.comments[place] = "".join(text for text, _ in self._paragraphs(comment, {})).strip()
        down, across = (int(cell.get(f"{TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down * across > 1:
            sheet.merge(place, (place[0] + down - 1, place[1] + across - 1), self._job)

    def _paragraphs(self, element: Element, given: _Properties) -> list[Run]:
        runs: list[Run] = []
        for paragraph in element.iterfind(f"{TEXT}p"):
            runs += [*self._runs(paragraph, given), ("\n", _format(given))]
        return runs

    def _runs(self, element: Element, outer: _Properties) -> Iterator[Run]:
        given = outer | self._properties(element.get(f"{TEXT}style-name"))
        format = _format(given)
        yield _GAPS.get(element.tag, "") + (element.text or ""), format
        for child in element:
            yield from self._runs(child, given)
            yield child.tail or "", format


def _own_properties(style: Element) -> _Properties:
    given = {key.rpartition("}")[2]: value for part in style.iter() for key, value in part.attrib.items()}
    return given | {"color": ""} if given.get("use-window-font-color") == "true" else given


def _format(given: _Properties) -> CellFormat:
    """Text with no colour of its own is set in one that shows."""
    return CellFormat(
        shade=given.get("background-color", "").partition("#")[2] or "FFFFFF",
        ink=given.get("color", "").partition("#")[2],
        size=_points(given.get("font-size")),
        bold=given.get("font-weight") == "bold",
        italic=given.get("font-style") == "italic",
        struck=given.get("text-line-through-style", "none") != "none",
        raised=given.get("text-position", "0").startswith(("super", *"123456789")),
    )


def _points(length: str | None) -> float:
    """Returns an ordinary size for a length that is not given, or is a share of another."""
    match = re.fullmatch(rf"([0-9]*\.?[0-9]+)({'|'.join(_POINTS)})", length or "")
    return float(match[1]) * _POINTS[match[2]] if match else 10


def _reached(sizes: _Sizes, start: int, distance: float) -> int:
    """Returns the row or column that is at a distance from the start of another."""
    for span, size in sizes:
        count = span.stop - max(span.start, start)
        if count > 0 and size and distance < count * size:
            return span.stop - count + int(max(distance, 0) / size)
        distance -= max(count, 0) * size
    return sizes[-1][0].stop if sizes else start


def _repeated(elements: Iterable[Element], way: str) -> Iterator[tuple[range, Element]]:
    """Each with the rows or columns that it stands for: neighbours that are alike are written once."""
    start = 1
    for element in elements:
        span = range(start, start + int(element.get(f"{TABLE}number-{way}-repeated", 1)))
        yield span, element
        start = span.stop


def _has_value(cell: Element) -> bool:
    return f"{OFFICE}value-type" in cell.attrib or f"{TABLE}formula" in cell.attrib
