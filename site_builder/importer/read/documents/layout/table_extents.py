"""Finds where a table without lines starts and ends among the lines of a column."""

from collections.abc import Sequence
from itertools import pairwise

from ...boxes import Box
from ..document import BULLET
from ..labels import LEADER, ends_sentence, marker_of, rule_of
from .aligned_columns import columns_of, columns_touched, off_centre, parted_by_columns
from .page import TextLine

_ROWS_COMPARED = 12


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
        columns = columns_of(recent)
        if has_cells(line) and len(columns_of([*recent, line])) > 1 and _fits(line, columns, len(rows)):
            rows.append(line)
            end = at + 1
        elif at == end and _is_spanning_row(line, lines[at + 1 : at + 2], columns):
            continue
        elif at == end and (
            (step < 1.7 and _has_heading_of_row(line, rows[-1], columns))
            or _is_staggered(line, lines[at - 1 : at + 2], columns)
        ):
            end = at + 1
        elif len(columns_touched(line, columns)) > 1 or (
            at - end > 1 and line.left < rows[-1].parts[1].left - 1
        ):
            break
        elif at == end and step < 1.5 and line.left > columns[0].right:
            end = at + 1
    if len(rows) < 2 or not _is_aligned(rows):
        return range(0)
    start -= _heading_lines(lines[max(earliest, start - 2) : start], rows)
    has_upper_line = start > earliest and _is_over_headings(lines[start - 1], lines[start], columns_of(rows))
    return range(start - has_upper_line, end)


def has_cells(line: TextLine) -> bool:
    if len(line.parts) < 2 or LEADER.search(line.text) or line.text.startswith(BULLET):
        return False
    if len(line.parts) == 2 and line.parts[1].text.startswith("= "):
        return False
    first = line.parts[0].text + " "
    is_labelled = (marker := marker_of(first)) and marker.end() == len(first)
    is_numbered = (rule := rule_of(first)) and rule.end() == len(rule.string)
    return len(line.parts) > 2 or not (is_labelled or is_numbered)


def _fits(line: TextLine, columns: list[Box], rows: int) -> bool:
    """The first rows may be headings, which say little of the columns."""
    return (
        rows < 3 or sum(len(columns_touched(part, columns)) > 1 for part in line.parts) <= len(line.parts) / 3
    )


def _is_spanning_row(line: TextLine, following: Sequence[TextLine], columns: list[Box]) -> bool:
    """Returns whether one cell spans several columns, in a table that goes on under it."""
    is_inside = (
        len(columns) > 3 and columns[0].left - line.size < line.left and line.right < columns[-1].right
    )
    return is_inside and any(
        [columns_touched(part, columns) for part in row.parts] == [[at] for at in range(len(columns))]
        and not row.is_bold
        and row.baseline - line.baseline < 1.7 * row.size
        for row in following
    )


def _is_staggered(line: TextLine, lines: Sequence[TextLine], columns: list[Box]) -> bool:
    """Returns whether a line is one cell, at half a row's height from one of the `lines` in other columns."""
    own = columns_touched(line, columns)
    near = (each for each in lines if 0 < abs(each.baseline - line.baseline) < 1.15 * line.size)
    return len(own) == 1 and any(own[0] not in columns_touched(each, columns) for each in near)


def _has_heading_of_row(line: TextLine, row: TextLine, columns: list[Box]) -> bool:
    """Returns whether it has a first cell as the row above does, and then one text for several columns."""
    is_inside = (
        columns_touched(line.parts[0], columns) == [0] and line.right < columns[-1].right + 2 * line.size
    )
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
    columns, below = columns_of(rows), rows[0]
    for taken, line in enumerate(reversed(above), start=1):
        touched, is_headed = len(columns_touched(line, columns)), rows[0].is_bold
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


def _is_over_headings(line: TextLine, headings: TextLine, columns: list[Box]) -> bool:
    """Returns whether a line with no gaps falls into words that are each in line with a heading."""
    own, under = (
        [part for run in each.parts for part in parted_by_columns(run, columns, True)]
        for each in (line, headings)
    )
    is_close = 0 < headings.baseline - line.baseline < 1.4 * line.size and line.size == headings.size
    if not (is_close and line.is_bold and headings.is_bold and len(own) == len(under) > 1):
        return False
    offsets = (
        min(abs(one.left - other.left), off_centre(one, other)) for one, other in zip(own, under, strict=True)
    )
    return max(offsets) < 0.4 * line.size
