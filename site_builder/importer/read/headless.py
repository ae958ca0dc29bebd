"""Gives headings to a table whose file says that it has none."""

from ..job import Job
from ..tables.finding import find_tables
from ..tables.results.dice import names_rolls
from ..tables.results.rolls import is_band
from .documents.document import Cell, Table
from .grid import Grid, filled, transposed


def table_of(rows: Grid, headed: bool, job: Job) -> Table | None:
    """`headed` is what the file says of its first row."""
    used = [row for row in rows if filled(row)]
    if headed or len(used) < 2 or _starts_with_headings(used, job):
        return next(iter(find_tables(rows, several=False)), None)
    # A stand-in keeps the first rows from being taken for a title or a repeated header.
    header = [Cell(f"\0{at}", cell.line, cell.name) for at, cell in enumerate(used[0])]
    header = [
        cell if filled(column) else column[0] for cell, column in zip(header, transposed(used), strict=True)
    ]
    table = next(iter(find_tables([header, *used], several=False)), None)
    if table:
        table.headed = False
        for cell in table.rows[0]:
            cell.text = ""
    return table


def _starts_with_headings(rows: Grid, job: Job) -> bool:
    """Converters often put an empty header over the real one, which is then unlike the rows under it."""
    if job.flags.header_rows or not rows[0][0].text:
        return True
    first = rows[0][0].text
    if len(rows) > 1 and names_rolls(first) and not names_rolls(rows[1][0].text):
        return True
    return any(
        not any(map(str.isdigit, top.text)) and len(under) > 1 and all(is_band(cell.text) for cell in under)
        for top, *under in filter(None, map(filled, transposed(rows)))
        if top in rows[0] and any(map(str.isalpha, top.text))
    )


def name_headings(table: Table, job: Job) -> None:
    """Call it once the table is chosen and has its shape."""
    header, first = table.rows[0], table.rows[1][0]
    for number, cell in enumerate(header[1:], start=1):
        cell.text = "Result" if number == 1 and job.flags.dice else f"Column {number}"
    job.warn(
        first.line,
        "this table has no header, so every row is kept and the columns get names such as "
        f"'{header[1].text}'. Rename them in the YAML. If the row of {first.name} holds the headings, "
        "add --header-rows 1.",
    )
