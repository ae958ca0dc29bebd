"""Reads an OpenDocument workbook from its XML, which holds each cell's text as it is shown."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from ...job import Job
from ..cell_text import from_spans
from ..documents.document import Paint, Span, Style, Text
from .packed import check_parts
from .sheet import MOST_WORKBOOK_CELLS, Place, Worksheet, paint_of, too_large

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_GAPS = {f"{TEXT}s": " ", f"{TEXT}tab": " ", f"{TEXT}line-break": "\n"}


def read_ods(data: bytes, job: Job) -> list[Worksheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        content = archive.read("content.xml")
    check_parts([content], job)
    root = fromstring(content)
    reader = _SheetReader(root, job)
    return [reader.sheet(table) for table in root.iterfind(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table")]


class _SheetReader:
    def __init__(self, root: Element, job: Job) -> None:
        self._job = job
        self._count = 0
        self._raised: set[str] = set()
        self._struck: set[str] = set()
        self._hidden: set[str] = set()
        self._paints: dict[str | None, Paint] = {}
        for style in root.iter(f"{STYLE}style"):
            self._paints[style.get(f"{STYLE}name", "")] = _paint(style)
            for properties in style:
                if properties.get(f"{STYLE}text-position", "0").startswith(("super", *"123456789")):
                    self._raised.add(style.get(f"{STYLE}name", ""))
                if properties.get(f"{STYLE}text-line-through-style", "none") != "none":
                    self._struck.add(style.get(f"{STYLE}name", ""))
                if properties.get(f"{TABLE}display") == "false":
                    self._hidden.add(style.get(f"{STYLE}name", ""))

    def sheet(self, table: Element) -> Worksheet:
        sheet = Worksheet(table.get(f"{TABLE}name", ""), table.get(f"{TABLE}style-name") not in self._hidden)
        column_styles: list[tuple[range, str | None]] = []
        for columns, column in _repeated(table.iter(f"{TABLE}table-column"), "columns"):
            column_styles.append((columns, column.get(f"{TABLE}default-cell-style-name")))
            if _is_hidden(column):
                sheet.hidden_columns.append(columns)
        for rows, row in _repeated(table.iter(f"{TABLE}table-row"), "rows"):
            if _is_hidden(row):
                sheet.hidden_rows.append(rows)
            for columns, cell in _repeated(row, "columns"):
                # A covered cell may keep a text that no one sees.
                if cell.tag == f"{TABLE}table-cell" and (len(cell) or _has_value(cell)):
                    self._count += len(rows) * len(columns)
                    if self._count > MOST_WORKBOOK_CELLS:
                        raise too_large(self._job)
                    for place in product(rows, columns):
                        self._put(sheet, place, cell)
                        usual = (style for span, style in column_styles if place[1] in span)
                        style = cell.get(f"{TABLE}style-name") or next(usual, None)
                        sheet.paints[place] = self._paints.get(style, Paint())
        return sheet

    def _put(self, sheet: Worksheet, place: Place, cell: Element) -> None:
        kind, spans = cell.get(f"{OFFICE}value-type"), self._paragraphs(cell)
        shown = "".join(span.text for span in spans).strip()
        if kind in ("date", "time"):
            sheet.put_moment(place, shown or cell.get(f"{OFFICE}{kind}-value", ""), kind == "time", self._job)
        elif any(span.style != Style() for span in spans):
            sheet.put_spans(place, spans)
        elif shown:
            sheet.put_value(place, shown, self._job)
        # Some programs write the value alone.
        elif number := cell.get(f"{OFFICE}value"):
            sheet.put_value(
                place, float(number), self._job, "General%" if kind == "percentage" else "General"
            )
        elif words := cell.get(f"{OFFICE}string-value") or cell.get(f"{OFFICE}boolean-value"):
            sheet.put_value(place, words, self._job)
        elif cell.get(f"{TABLE}formula") and not kind and not len(cell):
            sheet.put_unsaved_formula(place)
        if (comment := cell.find(f"{OFFICE}annotation")) is not None:
            sheet.comments[place] = from_spans(self._paragraphs(comment))
        down, across = (int(cell.get(f"{TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down * across > 1:
            sheet.merge(place, (place[0] + down - 1, place[1] + across - 1), self._job)

    def _paragraphs(self, element: Element) -> Text:
        style = Style(struck=element.get(f"{TABLE}style-name") in self._struck)
        spans: Text = []
        for paragraph in element.iterfind(f"{TEXT}p"):
            spans += [*self._spans(paragraph, style), Span("\n")]
        return spans

    def _spans(self, element: Element, style: Style) -> Iterator[Span]:
        name = element.get(f"{TEXT}style-name")
        if name in self._raised:
            style = replace(style, script="sup")
        if name in self._struck:
            style = replace(style, struck=True)
        yield Span(_GAPS.get(element.tag, "") + (element.text or ""), style)
        for child in element:
            yield from self._spans(child, style)
            yield Span(child.tail or "", style)


def _paint(style: Element) -> Paint:
    given = {name.removeprefix(FO): value for part in style for name, value in part.attrib.items()}
    shade, ink = (given.get(name, "").partition("#")[2] for name in ("background-color", "color"))
    return paint_of(
        shade, ink, bold=given.get("font-weight") == "bold", italic=given.get("font-style") == "italic"
    )


def _repeated(elements: Iterable[Element], way: str) -> Iterator[tuple[range, Element]]:
    """Each with the rows or columns that it stands for: neighbours that are alike are written once."""
    start = 1
    for element in elements:
        span = range(start, start + int(element.get(f"{TABLE}number-{way}-repeated", 1)))
        yield span, element
        start = span.stop


def _is_hidden(line: Element) -> bool:
    return line.get(f"{TABLE}visibility", "visible") != "visible"


def _has_value(cell: Element) -> bool:
    return f"{OFFICE}value-type" in cell.attrib or f"{TABLE}formula" in cell.attrib
