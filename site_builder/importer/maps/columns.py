"""Reads a table whose header says what each column holds."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from calculators.kit.words import shorten

from ...load.ids import to_id
from ..job import Job, WrongFlag
from ..read.cell_text import one_line
from ..read.documents.document import Table
from ..read.grid import filled, texts
from ..read.mangled import check_mangled
from ..read.source import read_tables


class Entry(NamedTuple):
    """One row. `known` has its cells by what their columns hold, and `figures` the other cells."""

    line: int
    known: dict[str, str]
    figures: dict[str, str]


def read_entries(
    data: bytes,
    headings: Mapping[str, str],
    needed: Mapping[str, tuple[str, ...]],
    guess: Callable[[list[str]], Mapping[str, str]],
    job: Job,
) -> list[Entry]:
    """Returns the rows that have text.

    `headings` has the usual words over each column, by what it holds. `needed` says, by what a message
    calls it, each thing that the table must have, in one of these columns. `guess` is given
    the header as far as it is understood, and returns what further columns hold.
    """
    header, *rows = _table(read_tables(data, job), job).rows
    check_mangled(rows, job)
    meanings = {to_id(word): key for key, words in headings.items() for word in words.split(",")}
    meanings |= guess([meanings.get(to_id(cell.text), to_id(cell.text)) for cell in header])
    names: list[str] = []
    for at, cell in enumerate(header):
        name = meanings.get(to_id(cell.text), to_id(cell.text))
        if not name and any(row[at].text for row in rows):
            job.error(cell.line, f"the column of {cell.name} needs a heading in Latin letters, such as cost.")
        elif name and name in names:
            first = header[names.index(name)]
            job.error(cell.line, f"{first.name} and {cell.name} both head a column of '{name}'. Rename one.")
        names.append(name)
    for noun, keys in needed.items():
        if not set(keys) & set(names):
            found = shorten(", ".join(texts(filled(header))))
            job.error(header[0].line, f"no column is headed {noun}. The first row of the table has {found}.")
    job.stop_on_errors()

    entries = []
    for row in rows:
        # A long list may repeat its header on each page.
        if filled(row) and texts(row) != texts(header):
            cells = {name: one_line(cell.text) for name, cell in zip(names, row, strict=True) if cell.text}
            known = {name: text for name, text in cells.items() if name in headings}
            figures = {name: text for name, text in cells.items() if name not in headings}
            entries.append(Entry(max(cell.line for cell in row), known, figures))
    return entries


def _table(tables: list[Table], job: Job) -> Table:
    number = job.flags.table or 1
    if number > len(tables) or (len(tables) > 1 and not job.flags.table):
        lines = ", ".join(str(table.rows[0][0].line) for table in tables)
        raise WrongFlag(f"{job.path} has tables on the lines {lines}. Choose one, as with --table 1.")
    return tables[number - 1]
