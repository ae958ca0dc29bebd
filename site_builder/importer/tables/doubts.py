"""Keeps a table that the check doubts from becoming a calculator."""

from ..job import Job
from ..read.boxes import Box, around
from ..read.documents.document import Table

MARK_ITS_AREA = (
    "Drag a box round the chart on the proof page of 'tableside serve', which gives you --page and --area."
)


def lines_of(table: Table) -> range:
    """Returns its lines in a Markdown page, with those of the rows that were taken for its title or notes."""
    own = [cell for cell in [*table.cells(), table.title, *table.above, *table.below] if cell and cell.name]
    return range(min(cell.line for cell in own), max(cell.line for cell in own) + 1)


def raise_doubts(table: Table, job: Job) -> None:
    """A doubt stops a calculator. In a matrix, or in an area that the author has marked, it is kept."""
    lines = lines_of(table)
    for doubt in job.known_doubts:
        if doubt.line in lines and job.flags.dice:
            fix = "Mend the table, and settle the doubt on the proof page of 'tableside serve'."
            job.error(doubt.line, f"{doubt.message} {fix}")
        elif doubt.line in lines:
            job.doubts.append(doubt)
    for doubt in table.doubts:
        # `mark_looks` deals with those.
        if doubt.is_look:
            continue
        if job.flags.dice and not job.flags.area:
            job.error(doubt.place, f"{doubt.message} {_way_on(table, doubt.place)}")
        else:
            job.doubts.append(doubt)


def _way_on(table: Table, page: int) -> str:
    boxes = [Box(*cell.area) for cell in table.cells() if cell.area and cell.line == page]
    if not boxes:
        return "Mend that in the file, or import the table without --dice and edit its YAML."
    area = ",".join(f"{side:.0f}" for side in around(boxes).sides)
    return f"{MARK_ITS_AREA} If the table is right as it is, add --page {page} --area {area}"
