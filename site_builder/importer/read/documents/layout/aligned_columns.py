"""Finds the columns of a table without lines, from the gaps that its rows share."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from ...boxes import Box
from .page import TextLine, WordRun, overlaid


def columns_of(rows: Sequence[TextLine]) -> list[Box]:
    """From the rows that have at least the usual number of cells, since a heading may span several."""
    # Gaps between the words of a justified cell part no columns.
    clear = {row for row in rows if not any(part.text[:1].islower() for part in row.parts)}
    counts = Counter(len(row.parts) for row in clear or rows)
    usual = max(counts, key=lambda length: (counts[length], length))
    full = [row for row in rows if len(row.parts) == usual or (len(row.parts) > usual and row in clear)]
    columns = overlaid([part for row in full for part in row.parts])
    others = (part for row in rows for part in row.parts if not columns_touched(part, columns))
    return overlaid(columns + [part for part in others if len(rows) > 3 or not part.text[:1].islower()])


def columns_touched(box: Box, columns: Sequence[Box]) -> list[int]:
    return [at for at, column in enumerate(columns) if box.left < column.right and column.left < box.right]


def nearest_column(box: Box, columns: Sequence[Box]) -> int:
    return min(
        range(len(columns)), key=lambda at: max(columns[at].left - box.right, box.left - columns[at].right)
    )


def parted_by_columns(run: WordRun, columns: list[Box], is_first_row: bool) -> list[WordRun]:
    """Cuts a run that is really several cells with narrow gaps. Any other is a merged cell."""
    touched = columns_touched(run, columns)
    is_short = all(len(word.text) <= 4 for word in run.words)
    if len(touched) < 2 or not (is_short or (is_first_row and len(touched) == len(columns))):
        return [run]
    parts = [
        WordRun(list(words)) for _, words in groupby(run.words, lambda word: nearest_column(word, columns))
    ]
    is_clean = all(len(columns_touched(part, columns)) == 1 and part.words[0].spaced for part in parts)
    # Under the headings, a mere space between words parts no cells.
    are_apart = is_first_row or all(after.left - one.right > 0.4 * run.size for one, after in pairwise(parts))
    return parts if is_clean and are_apart else [run]


def off_centre(one: Box, other: Box) -> float:
    return abs(one.left + one.right - other.left - other.right) / 2
