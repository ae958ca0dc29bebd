"""Works on a table's rows of cells."""

from collections.abc import Iterable, Sequence

from calculators.kit.words import join

from ...limits import MOST_TABLE_CELLS
from ..job import Job
from .documents.document import Cell

#: A file may hold several tables, and headings besides their cells.
MOST_FILE_CELLS = 5 * MOST_TABLE_CELLS
_LEFT, _ABOVE = "<<", "^^"


Row = list[Cell]
Grid = list[Row]


def cell_name(row: int, column: int) -> str:
    """Both count from 1."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def names(cells: Iterable[Cell]) -> str:
    return join(cell.name for cell in cells)


def filled(cells: Iterable[Cell]) -> Row:
    """The cells with text, a merged one once."""
    return [cell for cell in dict.fromkeys(cells) if cell.text]


def texts(cells: Iterable[Cell]) -> list[str]:
    return [cell.text for cell in cells]


def cells_of(rows: Grid) -> Row:
    return list(dict.fromkeys(cell for row in rows for cell in row))


def has_merges(rows: Grid) -> bool:
    return len(cells_of(rows)) < sum(map(len, rows))


def transposed(rows: Grid) -> Grid:
    return [list(column) for column in zip(*rows, strict=True)]


def check_size(cells: int, job: Job) -> None:
    if cells > MOST_FILE_CELLS:
        limits = f"{MOST_FILE_CELLS:,} cells. One table may have {MOST_TABLE_CELLS:,}"
        raise job.stop(1, f"this file is past the limit of {limits}.")


def make_grid(records: Sequence[tuple[int, int, list[str]]]) -> Grid:
    """From each row's line, number and texts. Short rows get blank cells."""
    width = max((len(typed) for _, _, typed in records), default=0)
    return [
        [
            Cell(text, line, cell_name(number, column))
            for column, text in enumerate(typed + [""] * (width - len(typed)), start=1)
        ]
        for line, number, typed in records
    ]


def merge_marked(rows: Grid, job: Job) -> None:
    """Puts the cell to the left in place of each `<<`, and the one above in place of each `^^`."""
    above: Row = []
    for row in rows:
        for at, cell in enumerate(row):
            if cell.text == _LEFT and at:
                row[at] = row[at - 1]
            elif cell.text == _ABOVE and above:
                row[at] = above[at]
            elif cell.text in (_LEFT, _ABOVE):
                side = "to its left" if cell.text == _LEFT else "above it"
                job.error(cell.line, f"{cell.name} is '{cell.text}', but there is no cell {side} to join.")
        above = row if filled(row) else above


def without_empty_lines(rows: Grid) -> Grid:
    """Drops each row and column that has no text of its own."""
    for _ in ("rows", "columns"):
        seen: set[Cell] = set()
        kept = []
        for row in rows:
            if not seen.issuperset(filled(row)):
                kept.append(row)
            seen.update(row)
        rows = transposed(kept)
    return rows
