"""Reads Excel's old xls workbooks with xlrd, which keeps number formats, and raised and struck text."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from ...job import Job
from ..documents.document import Paint, Span, Style
from .sheet import MOST_WORKBOOK_CELLS, Place, Worksheet, paint_of, too_large

_RAISED = 1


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
            sheet.paints[y + 1, x + 1] = _paint(page.book, cell)
            if cell.value != "":
                _put(sheet, (y + 1, x + 1), cell, page, job)
    for top, bottom, left, right in page.merged_cells:
        sheet.merge((top + 1, left + 1), (bottom, right), job)
    sheet.comments = {(y + 1, x + 1): note.text for (y, x), note in page.cell_note_map.items()}
    sheet.hidden_rows = [range(y + 1, y + 2) for y, row in page.rowinfo_map.items() if row.hidden]
    sheet.hidden_columns = [range(x + 1, x + 2) for x, column in page.colinfo_map.items() if column.hidden]
    return sheet


def _put(sheet: Worksheet, place: Place, cell: Any, page: Any, job: Job) -> None:
    book = page.book
    look = book.xf_list[cell.xf_index]
    if changes := page.rich_text_runlist_map.get((place[0] - 1, place[1] - 1)):
        runs = pairwise([(0, look.font_index), *changes, (len(cell.value), 0)])
        sheet.put_spans(
            place,
            [Span(cell.value[start:end], _style(book.font_list[font])) for (start, font), (end, _) in runs],
        )
        return
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
        sheet.put_value(place, moment.time() if cell.value < 1 else moment, job)
    elif cell.ctype == xlrd.XL_CELL_ERROR:
        sheet.put(place, xlrd.error_text_from_code.get(cell.value, "#N/A"))
    elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
        sheet.put_value(place, bool(cell.value), job)
    else:
        format = book.format_map.get(look.format_key)
        sheet.put_value(place, cell.value, job, (format and format.format_str) or "General")
    if book.font_list[look.font_index].struck_out:
        sheet.strike(place)


def _paint(book: Any, cell: Any) -> Paint:
    look = book.xf_list[cell.xf_index]
    font, ground = book.font_list[look.font_index], look.background
    shade = book.colour_map.get(ground.pattern_colour_index) if ground.fill_pattern else None
    ink = book.colour_map.get(font.colour_index)
    return paint_of(
        bytes(shade or ()).hex(), bytes(ink or ()).hex(), bold=font.weight > 500, italic=bool(font.italic)
    )


def _style(font: Any) -> Style:
    return Style(struck=bool(font.struck_out), script="sup" if font.escapement == _RAISED else "")
