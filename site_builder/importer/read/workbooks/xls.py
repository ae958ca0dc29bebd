"""Reads Excel's old xls workbooks with xlrd, which keeps number formats, and raised and struck text."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from ...job import Job
from .cell_format import SMALLEST, CellFormat
from .sheet import MOST_WORKBOOK_CELLS, Place, Worksheet, too_large

_RAISED = 1
#: How many of the file's units make a point: of type or a row's height, and about that of a column's width.
_HIGH, _WIDE = 20, 50


def read_xls(data: bytes, job: Job) -> list[Worksheet]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        on_demand=True,
        logfile=io.StringIO(),
        # Programs other than Excel write files that it opens, and that xlrd calls corrupt.
        ignore_workbook_corruption=True,
    )
    sheets = []
    cells = 0
    for at in range(book.nsheets):
        page = book.sheet_by_index(at)
        cells += sum(map(page.row_len, range(page.nrows)))
        if cells > MOST_WORKBOOK_CELLS:
            raise too_large(job)
        sheets.append(_sheet(page, job))
    return sheets


def _sheet(page: Any, job: Job) -> Worksheet:
    sheet = Worksheet(page.name, not page.visibility)
    for y in range(page.nrows):
        for x, cell in enumerate(page.row(y)):
            place, look = (y + 1, x + 1), page.book.xf_list[cell.xf_index]
            if cell.value != "":
                _put(sheet, place, cell, page.book, job)
            runs = []
            if changes := page.rich_text_runlist_map.get((y, x)):
                for (start, font), (end, _) in pairwise([(0, look.font_index), *changes, (None, 0)]):
                    runs.append((cell.value[start:end], _format(page.book, look, font)))
            sheet.set_format(place, _format(page.book, look, look.font_index), runs)
    for top, bottom, left, right in page.merged_cells:
        sheet.merge((top + 1, left + 1), (bottom, right), job)
    sheet.comments = {(y + 1, x + 1): note.text for (y, x), note in page.cell_note_map.items()}
    for y, row in page.rowinfo_map.items():
        # A row that grows to fit its text may have any height in the file.
        if row.hidden or (row.height_mismatch and row.height < SMALLEST * _HIGH):
            sheet.hidden_rows.append(range(y + 1, y + 2))
    for x, column in page.colinfo_map.items():
        if column.hidden or column.width < SMALLEST * _WIDE:
            sheet.hidden_columns.append(range(x + 1, x + 2))
    return sheet


def _put(sheet: Worksheet, place: Place, cell: Any, book: Any, job: Job) -> None:
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        sheet.put_value(place, moment.time() if cell.value < 1 else moment, job)
    elif cell.ctype == xlrd.XL_CELL_ERROR:
        sheet.put(place, xlrd.error_text_from_code.get(cell.value, "#N/A"))
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        sheet.put_value(place, bool(cell.value), job)
    else:
        format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        sheet.put_value(place, cell.value, job, (format and format.format_str) or "General")


def _format(book: Any, look: Any, font_index: int) -> CellFormat:
    font, ground = book.font_list[font_index], look.background
    shade = book.colour_map.get(ground.pattern_colour_index) if ground.fill_pattern else None
    pattern = f" pattern {ground.fill_pattern}" if ground.fill_pattern > 1 else ""
    return CellFormat(
        shade=(bytes(shade or ()).hex() or "FFFFFF") + pattern,
        ink=bytes(book.colour_map.get(font.colour_index) or ()).hex() or "000000",
        size=font.height / _HIGH or 10,
        bold=font.weight > 500,
        italic=bool(font.italic),
        struck=bool(font.struck_out),
        raised=font.escapement == _RAISED,
    )
