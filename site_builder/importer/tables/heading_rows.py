"""Counts a matrix's rows of headings, and names each that may be a row of the table instead."""

import re
from itertools import pairwise

from ..job import Job
from ..read.grid import Grid, Row, filled, texts, transposed
from .results.rolls import is_band


def count_heading_rows(rows: Grid, job: Job) -> int:
    # A name for all the rows, set down the whole side, says nothing of where the headings end.
    if len(rows) > 3 and len(rows[0]) > 2 and rows[1][0] is rows[-1][0]:
        rows = [row[1:] for row in rows]
    depth = 1
    while depth < min(len(rows) - 1, 4):
        header, upper, lower = rows[:depth], rows[depth - 1], rows[depth]
        if lower[0] is upper[0] or (lower[0].text == upper[0].text != "" and _divides(header, lower, True)):
            sure = True
        elif lower[0].text:
            has_corner = any(row[0].text for row in header)
            has_numbers = any(re.match(r"\W*\d", cell.text) for cell in lower[1:])
            if not _divides(header, lower) or (has_corner and (depth > 1 or has_numbers)):
                break
            sure = False
        elif all(texts(upper[1:])) and len(set(texts(upper))) == len(upper):
            # Nothing above it is a group, so this is a row that lacks its heading.
            break
        else:
            sure = _divides(header, lower, repeated=True)
        if not sure:
            fix = f"If it is a row of the table, add --header-rows {depth}."
            job.warn(lower[0].line, f"the row of {lower[0].name} is read as more headings. {fix}")
        depth += 1
    if depth == 1 and _reads_like_cells(rows):
        found = f"the row of {rows[0][0].name} is read as the headings, but looks like a row of the table"
        job.warn(rows[0][0].line, f"{found}. If it is, add headings above it; if not, add --header-rows 1.")
    return depth


def _divides(header: Grid, lower: Row, repeated: bool = False) -> bool:
    """Whether the row tells apart two columns that share every heading so far."""
    return any(
        len(filled(under)) == 2
        and filled(left)
        and all(
            b is a or not b.text or (repeated and b.text == a.text) for a, b in zip(left, right, strict=True)
        )
        for (left, right), under in zip(pairwise(transposed(header)[1:]), pairwise(lower[1:]), strict=True)
    )


def _reads_like_cells(rows: Grid) -> bool:
    """Numbers head columns only as a series, and words seldom come again under themselves."""
    columns = transposed(rows)[1:]
    numbers = [text for text in texts(filled(rows[0][1:])) if is_band(text)]
    words = [texts(column) for column in columns if column[0].text and not is_band(column[0].text)]
    stray = len(set(numbers)) < len(numbers) or (len(numbers) == 1 and len(columns) > 1)
    repeats = 2 * sum(top in under for top, *under in words) > len(words)
    has_no_corner = is_band(rows[0][0].text)
    return bool(rows[0][0].text) and (stray or repeats or has_no_corner or _is_like_its_columns(columns))


def _is_like_its_columns(columns: Grid) -> bool:
    """Whether each heading has the form of a cell under it, as B0707 over C4321, and they are no series."""
    tops = [column[0].text for column in columns]
    figures = [[int(digits) for digits in re.findall(r"[0-9]{1,9}", top)[:1]] for top in tops]
    is_series = len(tops) > 1 and (figures in (sorted(figures), sorted(figures, reverse=True)))
    if (
        not any(figures)
        or (is_series and all(figures))
        or all(re.search(r"[0-9][:-][0-9]", top) for top in tops)
    ):
        return False
    return all(_form(top) in map(_form, under) for top, *under in map(texts, columns))


def _form(text: str) -> str:
    return re.sub(r"[^\W\d]+", "a", re.sub(r"[0-9]+", "9", text[:20]))
