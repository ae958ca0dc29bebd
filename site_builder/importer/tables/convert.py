"""The steps of an import: read, choose the table, check its cells, write."""

from dataclasses import replace

from calculators.kit import Dice
from calculators.kit.words import shorten

from ...limits import MOST_TABLE_CELLS
from ..check.charts import chart_doubts
from ..check.reading import Passage
from ..job import Job, Stopped, WrongFlag
from ..read.cell_text import one_line, visible
from ..read.documents.document import Table
from ..read.grid import filled, texts
from ..read.headless import name_headings
from ..read.mangled import check_mangled
from ..read.source import read_tables
from ..write.yaml_writer import YamlDocument
from .doubts import raise_doubts
from .headers import HeadedTable, read_chart
from .joining import join_charts
from .matrix import write_matrix
from .notes import Notes
from .printed import close_up_codes, mark_looks, set_headings
from .results.dice import dice_in
from .results.table import write_results
from .shapes import straighten


def convert(data: bytes, default_title: str, job: Job) -> tuple[YamlDocument, str]:
    """The YAML, and a few words on what it holds. Raises Stopped or WrongFlag."""
    return convert_found(read_tables(data, job), default_title, job)


def convert_found(found: list[Table], default_title: str, job: Job) -> tuple[YamlDocument, str]:
    """Changes the tables that it takes from `found`, which are all those of one file."""
    tables = _choose(found, job)
    _check_size(tables, job)
    job.chosen += tables
    for table in tables:
        raise_doubts(table, job)
        close_up_codes(table, job)
        mark_looks(table, job)
        if job.flags.headings:
            set_headings(table, job)
            job = replace(job, flags=replace(job.flags, header_rows=1))
        job.stop_on_errors()
        check_mangled(table.rows, job)
        straighten(table, job)
        if not table.headed:
            name_headings(table, job)
    notes = Notes(tables, found[found.index(tables[-1]) + 1 :], job)
    printed = notes.label(tables[0].title) if tables[0].title else ""
    title = one_line(visible(job.flags.title or "")) or printed or default_title
    if tables[0].title and title == printed:
        job.remarks.append(f"Its title, from line {tables[0].title.line}, is {shorten(title)}.")
    may_move = bool(job.flags.blanks)
    if job.flags.dice:
        written = write_results(tables[0].rows, Dice(job.flags.dice), title, notes, job)
    else:
        chart = _chart(tables, job)
        assert chart is not None
        if dice := dice_in(chart.corner):
            job.remarks.append(f"{dice[0].name} names dice. With --dice {dice[1].name} it gets a calculator.")
        may_move = may_move or bool(chart.realigned)
        written = write_matrix(chart, title, notes, job)
    job.stop_on_errors()
    # Headings and marks that the author types take the place of what the source has.
    if not job.flags.headings and not job.flags.marks:
        job.doubts += chart_doubts(_as_read(tables), str(written[0]), may_move=may_move)
    return written


def _as_read(tables: list[Table]) -> list[Passage]:
    cells: list[Passage] = []
    for number, table in enumerate(tables):
        cells += (replace(cell, cell=(number, *cell.cell[1:])) for cell in table.as_read if cell.cell)
    return cells


def _check_size(tables: list[Table], job: Job) -> None:
    cells = sum((len(table.rows) - 1) * (len(table.rows[0]) - 1) for table in tables)
    if cells > MOST_TABLE_CELLS:
        message = f"this table has {cells:,} cells, which is past the limit of {MOST_TABLE_CELLS:,}."
        raise job.stop(tables[0].rows[0][0].line, message)


def _choose(tables: list[Table], job: Job) -> list[Table]:
    number = job.flags.table
    if number is not None and number <= len(tables):
        return [tables[number - 1]]
    if number is None and len(tables) == 1:
        return tables
    if number is None and not job.flags.dice and _are_parts(tables, job):
        job.warn(
            tables[1].rows[0][0].line,
            f"the file's {len(tables)} tables share their headings on one side, so they are joined into one. "
            "--table N takes one alone.",
        )
        return tables
    listed = [
        f"  --table {at}  line {table.rows[0][0].line}: "
        + shorten(one_line(table.title.text if table.title else _first_words(table)))
        for at, table in enumerate(tables, start=1)
    ]
    fault = "several tables. Choose one" if number is None else f"no table {number}. It has"
    raise WrongFlag("\n".join([f"{job.path} has {fault}:", *listed]))


def _first_words(table: Table) -> str:
    return ", ".join(texts(filled(table.rows[0 if table.headed else 1])))


def _are_parts(tables: list[Table], job: Job) -> bool:
    try:
        return _chart(tables, replace(job, problems=[], remarks=[])) is not None
    except (Stopped, WrongFlag):
        return False


def _chart(tables: list[Table], job: Job) -> HeadedTable | None:
    charts = [read_chart(table.rows, job) for table in tables]
    return join_charts(charts) if len(charts) > 1 else charts[0]
