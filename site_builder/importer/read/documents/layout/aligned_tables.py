"""Finds the tables that are drawn with no lines, only by setting their cells one under another."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from ...boxes import Box, around
from ..document import BULLET, Cell, Span, Table, plain
from ..labels import LEADER, ends_sentence, marker_of, rule_of
from ..tables import has_headings
from .cell_areas import note_areas
from .centred_cells import LineOfCells, centred_rows, lines_between_rows, spread_over_rows
from .hyphens import LINE_END
from .page import TextLine, WordRun, overlaid

_ROWS_COMPARED = 12
_WORD = re.compile(r"[^\W\d_]{3}")


def table_extent(lines: Sequence[TextLine], start: int, earliest: int) -> range:
    """The lines of a table whose first line with a gap is at `start`. None is before `earliest`."""
    rows, end = [lines[start]], start + 1
    if not has_cells(rows[0]):
        return range(0)
    for at in range(start + 1, len(lines)):
        line, above = lines[at], lines[at - 1]
        step = (line.baseline - above.baseline) / line.size
        if line.page != above.page or not 0 < step < 3.2 or LEADER.search(line.text):
            break
        if len(line.parts) == 1 and line.size > (1.15 if rule_of(line.text) else 1.4) * rows[-1].size:
            break
        recent = rows[-_ROWS_COMPARED:]
        columns = _columns(recent)
        if has_cells(line) and len(_columns([*recent, line])) > 1 and _fits(line, columns, len(rows)):
            rows.append(line)
            end = at + 1
        elif at == end and _is_spanning_row(line, lines[at + 1 : at + 2], columns):
            continue
        elif at == end and (
            (step < 1.7 and _has_heading_of_row(line, rows[-1], columns))
            or _is_staggered(line, lines[at - 1 : at + 2], columns)
        ):
            end = at + 1
        elif len(_touched(line, columns)) > 1 or (at - end > 1 and line.left < rows[-1].parts[1].left - 1):
            break
        elif at == end and step < 1.5 and line.left > columns[0].right:
            end = at + 1
    if len(rows) < 2 or not _is_aligned(rows):
        return range(0)
    return range(start - _heading_lines(lines[max(earliest, start - 2) : start], rows), end)


def has_cells(line: TextLine) -> bool:
    if len(line.parts) < 2 or LEADER.search(line.text) or line.text.startswith(BULLET):
        return False
    if len(line.parts) == 2 and line.parts[1].text.startswith("= "):
        return False
    first = line.parts[0].text + " "
    is_labelled = (marker := marker_of(first)) and marker.end() == len(first)
    is_numbered = (rule := rule_of(first)) and rule.end() == len(rule.string)
    return len(line.parts) > 2 or not (is_labelled or is_numbered)


def _columns(rows: Sequence[TextLine]) -> list[Box]:
    """From the rows that have at least the usual number of cells, since a heading may span several."""
    # Gaps between the words of a justified cell part no columns.
    clear = {row for row in rows if not any(part.text[:1].islower() for part in row.parts)}
    counts = Counter(len(row.parts) for row in clear or rows)
    usual = max(counts, key=lambda length: (counts[length], length))
    full = [row for row in rows if len(row.parts) == usual or (len(row.parts) > usual and row in clear)]
    columns = overlaid([part for row in full for part in row.parts])
    others = (part for row in rows for part in row.parts if not _touched(part, columns))
    return overlaid(columns + [part for part in others if len(rows) > 3 or not part.text[:1].islower()])


def _touched(box: Box, columns: Sequence[Box]) -> list[int]:
    return [at for at, column in enumerate(columns) if box.left < column.right and column.left < box.right]


def _fits(line: TextLine, columns: list[Box], rows: int) -> bool:
    """The first rows may be headings, which say little of the columns."""
    return rows < 3 or sum(len(_touched(part, columns)) > 1 for part in line.parts) <= len(line.parts) / 3


def _is_spanning_row(line: TextLine, following: Sequence[TextLine], columns: list[Box]) -> bool:
    """Returns whether one cell spans several columns, in a table that goes on under it."""
    is_inside = (
        len(columns) > 3 and columns[0].left - line.size < line.left and line.right < columns[-1].right
    )
    return is_inside and any(
        [_touched(part, columns) for part in row.parts] == [[at] for at in range(len(columns))]
        and not row.is_bold
        and row.baseline - line.baseline < 1.7 * row.size
        for row in following
    )


def _is_staggered(line: TextLine, lines: Sequence[TextLine], columns: list[Box]) -> bool:
    """Returns whether a line is one cell, at half a row's height from one of the `lines` in other columns."""
    own = _touched(line, columns)
    near = (each for each in lines if 0 < abs(each.baseline - line.baseline) < 1.15 * line.size)
    return len(own) == 1 and any(own[0] not in _touched(each, columns) for each in near)


def _has_heading_of_row(line: TextLine, row: TextLine, columns: list[Box]) -> bool:
    """Returns whether it has a first cell as the row above does, and then one text for several columns."""
    is_inside = _touched(line.parts[0], columns) == [0] and line.right < columns[-1].right + 2 * line.size
    is_like = line.size == row.size and line.parts[0].is_bold == row.parts[0].is_bold
    return (
        has_cells(line) and len(line.parts) == 2 and is_inside and is_like and abs(line.left - row.left) < 0.5
    )


def _is_aligned(rows: list[TextLine]) -> bool:
    """Justified lines have wide gaps too, but the words after them are not in line."""
    if len(rows) > 3 and sum(row.text[:1].islower() for row in rows) < len(rows) / 3:
        return True
    if all(
        row.width - sum(part.width for part in row.parts) > 3 * row.size * (len(row.parts) - 1)
        for row in rows
    ):
        return True
    pairs = [
        (one.parts[1], other.parts[1]) for one, other in pairwise(rows) if len(one.parts) == len(other.parts)
    ]
    in_line = sum(
        abs(one.left - other.left) < 0.5
        or (abs(one.right - other.right) < 0.5 and one.width < 6 * one.size)
        or (abs(one.left + one.right - other.left - other.right) < 2 and one.width < 10 * one.size)
        for one, other in pairs
    )
    return in_line >= len(rows) / 2 or (
        len(rows) > 2 and all(row.width < 0.8 * row.column.width for row in rows)
    )


def _heading_lines(above: Sequence[TextLine], rows: list[TextLine]) -> int:
    """How many of the lines above are its headings, which may be set too close to show their gaps."""
    columns, below = _columns(rows), rows[0]
    for taken, line in enumerate(reversed(above), start=1):
        touched, is_headed = len(_touched(line, columns)), rows[0].is_bold
        # A line that is drawn under the headings takes some room.
        reach = 2.2 if touched == len(columns) > 3 else 1.5
        if not 0 < below.baseline - line.baseline < reach * line.size or ends_sentence(line.text):
            break
        if line.is_bold and touched == (1 if is_headed else len(columns)):
            is_figures = any(map(str.isdigit, rows[0].text))
            return taken if (is_headed and line.width <= columns[0].width + 1) or is_figures else 0
        if touched > 1:
            break
        below = line
    return 0


def read_table(lines: Sequence[TextLine], *, is_sure: bool = False) -> Table | None:
    """Returns None if the cells cannot be told apart. With `is_sure`, the author says it is a table."""
    columns = _columns([line for line in lines if len(line.parts) > 1])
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
    for part in (each for run in line.parts for each in _parted(run, columns, is_first)):
        is_near, right = part.left - right < 1.3 * part.size, part.right
        places = _touched(part, columns) or [_nearest(part, columns)]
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
        places = _touched(text, columns) or [_nearest(text, columns)]
        if len(places) > 1:
            is_centred = abs((places[0] - 1) - (len(row) - 1 - places[-1])) <= 1
        else:
            column, em = columns[places[0]], text.size
            strays = (abs(text.left - column.left), abs(text.right - column.right), _off_centre(text, column))
            is_centred = _off_centre(text, around(columns[1:])) < em and min(strays) > 0.5 * em
        row[1:] = [row[places[0]]] * (len(row) - 1) if is_centred and places[0] else row[1:]
    return row


def _off_centre(one: Box, other: Box) -> float:
    return abs(one.left + one.right - other.left - other.right) / 2


def _widened(columns: list[Box], lines: Sequence[TextLine]) -> list[Box]:
    """Returns the columns with all the text that is in only one of them, since a heading may stick out."""
    widened = list(columns)
    for part in (part for line in lines for part in line.parts):
        if len(touched := _touched(part, columns) or [_nearest(part, columns)]) == 1:
            widened[touched[0]] = around([widened[touched[0]], part])
    area = around(lines)
    widened[0] = around([widened[0], Box(area.left, area.top, area.left, area.top)])
    widened[-1] = around([widened[-1], Box(area.right, area.top, area.right, area.top)])
    return widened


def _row_step(steps: list[float]) -> float:
    """Returns how far apart the rows are. The lines of one cell are closer."""
    return sorted(steps)[len(steps) * 2 // 3]


def _nearest(box: Box, columns: Sequence[Box]) -> int:
    return min(
        range(len(columns)), key=lambda at: max(columns[at].left - box.right, box.left - columns[at].right)
    )


def _parted(run: WordRun, columns: list[Box], is_first_row: bool) -> list[WordRun]:
    """Cuts a run that is really several cells with narrow gaps. Any other is a merged cell."""
    touched = _touched(run, columns)
    is_short = all(len(word.text) <= 4 for word in run.words)
    if len(touched) < 2 or not (is_short or (is_first_row and len(touched) == len(columns))):
        return [run]
    parts = [WordRun(list(words)) for _, words in groupby(run.words, lambda word: _nearest(word, columns))]
    is_clean = all(len(_touched(part, columns)) == 1 and part.words[0].spaced for part in parts)
    # Under the headings, a mere space between words parts no cells.
    are_apart = is_first_row or all(after.left - one.right > 0.4 * run.size for one, after in pairwise(parts))
    return parts if is_clean and are_apart else [run]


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
