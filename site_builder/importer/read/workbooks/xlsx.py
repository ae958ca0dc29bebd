"""Reads an xlsx workbook with openpyxl, which keeps number formats, and raised and struck text."""

import io
import warnings
from functools import cache
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from ...job import Job
from .cell_format import CellFormat
from .sheet import Worksheet
from .xlsx_plain import plain_copy, xml_parts
from .xlsx_shapes import shapes_by_sheet
from .xlsx_styles import Styles


def read_xlsx(data: bytes, job: Job) -> list[Worksheet]:
    parts = xml_parts(data, job)
    plain, has_formulas, styles = plain_copy(parts, job)
    book = _open(plain, values=True)
    formulas = _open(plain, values=False) if has_formulas else book
    sheets = [_sheet(page, formulas[page.title], styles, job) for page in book.worksheets]
    shapes = shapes_by_sheet(parts)
    for sheet in sheets:
        sheet.shapes = shapes.get(sheet.name, [])
    return sheets


def _open(data: bytes, values: bool) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return load_workbook(io.BytesIO(data), data_only=values, rich_text=True, keep_links=False)


def _sheet(page: Any, formulas: Any, styles: Styles, job: Job) -> Worksheet:
    sheet = Worksheet(page.title, page.sheet_state == "visible")

    @cache
    def uncertain(format: CellFormat) -> list[Any]:
        """Returns the ranges in which a condition decides whether text of this format is seen."""
        ranges = []
        for conditional in page.conditional_formatting:
            changes = (styles.conditions.get(rule.rank, {}) for rule in conditional.rules)
            if any(format._replace(**change).is_seen != format.is_seen for change in changes):
                ranges += conditional.sqref.ranges
        return ranges

    # The public ways through a sheet make every cell up to the last, and one stray cell can be far off.
    for place, typed in formulas._cells.items():
        cell = page._cells[place]
        font, fill = (cell._style.fontId, cell._style.fillId) if cell.has_style else (0, 0)
        format = styles.format(font, fill)
        if isinstance(cell.value, str | CellRichText):
            sheet.put_value(place, unescape(str(cell.value)), job, _number_format(cell))
        elif cell.value is not None:
            sheet.put_value(place, cell.value, job, _number_format(cell))
        # A formula that came to empty text has its value.
        elif typed.data_type == "f" and cell.data_type != "str":
            sheet.put_unsaved_formula(place)
        runs = []
        for run in cell.value if isinstance(cell.value, CellRichText) else ():
            own = int(run.font.rFont or font) if isinstance(run, TextBlock) else font
            runs.append((unescape(str(run)), styles.format(own, fill)))
        sheet.set_format(place, format, runs)
        if any(cell.coordinate in cells for cells in uncertain(format)):
            sheet.refuse_conditional(place)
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
