"""Reads an xlsx workbook with openpyxl, which keeps number formats, and raised and struck text."""

import io
import warnings
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from ...job import Job
from ..documents.document import Span, Style
from .sheet import Worksheet, paint_of
from .xlsx_plain import Palette, plain_copy


def read_xlsx(data: bytes, job: Job) -> list[Worksheet]:
    plain, has_formulas, palette = plain_copy(data, job)
    book = _open(plain, values=True)
    formulas = _open(plain, values=False) if has_formulas else book
    return [_sheet(page, formulas[page.title], palette, job) for page in book.worksheets]


def _open(data: bytes, values: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return load_workbook(io.BytesIO(data), data_only=values, rich_text=True, keep_links=False)


def _sheet(page: Any, formulas: Any, palette: Palette, job: Job) -> Worksheet:
    sheet = Worksheet(page.title, page.sheet_state == "visible")
    # The public ways through a sheet make every cell up to the last, and one stray cell can be far off.
    for place, typed in formulas._cells.items():
        cell = page._cells[place]
        if isinstance(cell.value, CellRichText):
            sheet.put_spans(place, [_span(run, cell) for run in cell.value])
        elif isinstance(cell.value, str):
            sheet.put_value(place, unescape(cell.value), job, _number_format(cell))
        elif cell.value is not None:
            sheet.put_value(place, cell.value, job, _number_format(cell))
        # A formula that came to empty text has its value.
        elif typed.data_type == "f" and cell.data_type != "str":
            sheet.put_unsaved_formula(place)
        if place in sheet.cells and not isinstance(cell.value, CellRichText) and _is_struck(cell):
            sheet.strike(place)
        if cell.has_style:
            ink, bold, italic = palette.fonts.get(cell._style.fontId, ("", False, False))
            shade = palette.shades.get(cell._style.fillId, "")
            sheet.paints[place] = paint_of(shade, ink, bold=bold, italic=italic)
        if cell.comment:
            sheet.comments[place] = cell.comment.text
    for span in page.merged_cells.ranges:
        sheet.merge((span.min_row, span.min_col), (span.max_row, span.max_col), job)
    sheet.hidden_rows = [range(row, row + 1) for row, look in page.row_dimensions.items() if look.hidden]
    looks = page.column_dimensions.values()
    sheet.hidden_columns = [range(look.min, look.max + 1) for look in looks if look.hidden and look.min]
    return sheet


def _number_format(cell: Any) -> str:
    try:
        return str(cell.number_format)
    except IndexError:
        return "General"


def _is_struck(cell: Any) -> bool:
    try:
        return bool(cell.font.strike)
    except IndexError:
        return False


def _span(run: str | TextBlock, cell: Any) -> Span:
    """A run with no font of its own has the cell's."""
    if isinstance(run, str):
        return Span(unescape(run), Style(struck=_is_struck(cell)))
    is_raised = run.font.vertAlign == "superscript"
    return Span(unescape(run.text), Style(struck=bool(run.font.strike), script="sup" if is_raised else ""))
