"""Makes rows and cells of the lines of a table that has only gaps between its columns."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...boxes import Box, around
from ..document import Cell, Span, Table, plain
from ..tables import has_headings
from .aligned_columns import columns_of, columns_touched, nearest_column, off_centre, parted_by_columns
from .cell_areas import note_areas
from .centred_cells import LineOfCells, centred_rows, lines_between_rows, spread_over_rows
from .hyphens import LINE_END
from .page import TextLine

_WORD = re.compile(r"[^\W\d_]{3}")


def read_table(lines: Sequence[TextLine], *, is_sure: bool = False) -> Table | None:
    """Returns None if the cells cannot be told apart. With `is_sure`, the author says it is a table."""
    columns = columns_of([line for line in lines if len(line.parts) > 1])
    if outer := [line for line in lines if line.right < columns[0].left - line.size]:
        columns.insert(0, around(outer))
    parted = []
    for at, line in enumerate(lines):
        if (cells := _cells_of(line, columns, is_first=at < 2)) is None:
            return None
        parted.append(LineOfCells(line, cells))
    rows, boxes = _rows_of(parted)
    filled = sum(bool(cell.spans) for row in rows for cell in row)
    # A chart may have many blanks, but has headings on two sides. A diagram's labels lie anywhere.
    is_framed = all(cell.spans for cell in rows[0][1:]) and all(row[0].spans for row in rows[1:])
    if not is_sure and filled < (0.3 if is_framed else 0.7) * len(rows) * len(columns):
        return None
    note_areas(rows, boxes, _widened(columns, lines), lines[0].page)
    return Table(rows, lines[0].page, headed=has_headings(rows))


def _rows_of(lines: list[LineOfCells]) -> tuple[list[list[Cell]], list[Box]]:
    """Returns the rows, and the box around the text of each."""
    groups = centred_rows(lines)
    middles = lines_between_rows(groups)
    steps = [
        below.line.baseline - above.line.baseline
        for above, below in pairwise(each for each in lines if each not in middles)
    ]
    rows: list[list[Cell]] = []
    boxes: list[Box] = []
    between: dict[tuple[int, int], Cell] = {}
    above, middle = lines[0].line, None
    for at, (first, *rest) in enumerate(groups):
        if first in middles:
            middle = first
            continue
        row, line = first.cells, first.line
        is_close = at > 0 and line.baseline - above.baseline < 0.88 * _row_step(steps)
        in_headings = len(rows) == 1 and at < min(3, len(groups) - 2)
        goes_on = in_headings and _continues_headings(row, rows[0], line, above, is_close)
        goes_on = goes_on or (bool(rows) and not rest and _continues(row, rows[-1], is_close))
        if middle and (goes_on or any(rows[-1][x].spans for x in middle.filled)):
            _add_line(middle.cells, rows[-1])
        elif middle:
            between |= {(len(rows) - 1, x): middle.cells[x] for x in middle.filled}
        if goes_on:
            _add_line(row, rows[-1])
        else:
            rows.append(row)
            boxes.append(line)
        for each in rest:
            _add_line(each.cells, rows[-1])
        above, middle = (rest or [first])[-1].line, None
        boxes[-1] = around([boxes[-1], line, above])
    spread_over_rows(rows, between)
    return rows, boxes


def _add_line(cells: list[Cell], row: list[Cell]) -> None:
    for cell, above in dict(zip(cells, row, strict=True)).items():
        above.spans += [Span(LINE_END), *cell.spans] if cell.spans and above.spans else cell.spans


def _cells_of(line: TextLine, columns: list[Box], *, is_first: bool) -> list[Cell] | None:
    row = [Cell() for _ in columns]
    right = line.left
    for part in (each for run in line.parts for each in parted_by_columns(run, columns, is_first)):
        is_near, right = part.left - right < 1.3 * part.size, part.right
        places = columns_touched(part, columns) or [nearest_column(part, columns)]
        # Justified text has wide gaps within a cell.
        if row[places[0]].spans and (is_near or (len(places) == 1 and part.starts_small)):
            row[places[0]].spans += [Span(" "), *part.spans()]
            row[places[0] : places[-1] + 1] = [row[places[0]]] * len(places)
        elif any(row[at].spans for at in places):
            return None
        else:
            row[places[0] : places[-1] + 1] = [Cell(spans=part.spans())] * len(places)
    # One text in the middle of a row, and not in the middle of one column, is for all the columns.
    if (
        len(line.parts) == 2
        and len(columns) > 2
        and row[0].spans
        and len({cell for cell in row if cell.spans}) == 2
    ):
        text = line.parts[1]
        places = columns_touched(text, columns) or [nearest_column(text, columns)]
        if len(places) > 1:
            is_centred = abs((places[0] - 1) - (len(row) - 1 - places[-1])) <= 1
        else:
            column, em = columns[places[0]], text.size
            strays = (abs(text.left - column.left), abs(text.right - column.right), off_centre(text, column))
            is_centred = off_centre(text, around(columns[1:])) < em and min(strays) > 0.5 * em
        row[1:] = [row[places[0]]] * (len(row) - 1) if is_centred and places[0] else row[1:]
    return row


def _widened(columns: list[Box], lines: Sequence[TextLine]) -> list[Box]:
    """Returns the columns with all the text that is in only one of them, since a heading may stick out."""
    widened = list(columns)
    for part in (part for line in lines for part in line.parts):
        if len(touched := columns_touched(part, columns) or [nearest_column(part, columns)]) == 1:
            widened[touched[0]] = around([widened[touched[0]], part])
    area = around(lines)
    widened[0] = around([widened[0], Box(area.left, area.top, area.left, area.top)])
    widened[-1] = around([widened[-1], Box(area.right, area.top, area.right, area.top)])
    return widened


def _row_step(steps: list[float]) -> float:
    """Returns how far apart the rows are. The lines of one cell are closer."""
    return sorted(steps)[len(steps) * 2 // 3]


def _continues(row: list[Cell], above: list[Cell], is_close: bool) -> bool:
    """Returns whether a line holds only the next lines of the cells above it."""
    pairs = [(cell.spans[0].text, other.spans) for cell, other in zip(row, above, strict=True) if cell.spans]
    if not all(other for _, other in pairs):
        return False
    if is_close and len(pairs) < len(row) and all(map(_is_worded, (words for words, _ in pairs))):
        return True
    is_wordy = all(" " in other[-1].text or len(other) > 1 or len(other[-1].text) > 8 for _, other in pairs)
    runs_on = all(words[:1].islower() and not other[0].text[:1].islower() for words, other in pairs)
    return is_wordy and (runs_on or not row[0].spans) and (runs_on or any(_is_worded(w) for w, _ in pairs))


def _is_worded(text: str) -> bool:
    return _WORD.search(text) is not None


def _continues_headings(
    row: list[Cell], headings: list[Cell], line: TextLine, above: TextLine, is_close: bool
) -> bool:
    """Returns whether a line holds the rest of the headings, and is no row and no line of other headings."""
    if len(set(headings)) < len(headings):
        return False
    is_bold_too = above.is_bold and line.is_bold
    if len(above.parts) == 1 and above.right < line.parts[-1].left:
        return is_bold_too or is_close
    under = [plain(cell.spans) for cell, heading in zip(row, headings, strict=True) if heading.spans]
    are_words = all(_is_worded(text) or text.startswith("(") for text in under if text)
    has_own = any(cell.spans and not heading.spans for cell, heading in zip(row, headings, strict=True))
    return are_words and (is_close or is_bold_too or (has_own and bool(headings[0].spans)))
