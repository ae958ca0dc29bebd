"""From a file's bytes to its tables."""

from pathlib import Path
from string import digits

from ...limits import MOST_FILE_BYTES, MOST_MEDIA_BYTES
from ..job import Job, WrongFlag
from ..tables.doubts import MARK_ITS_AREA
from ..tables.finding import find_tables
from .boxes import Box
from .delimited import read_delimited
from .document_tables import parts_of
from .documents.any_format import read_document
from .documents.document import Document, Table, Unreadable
from .formats import Source, format_of, open_source
from .grid import Grid, filled, merge_marked, transposed
from .markdown import has_table, read_markdown
from .sections import tables_with_their_text
from .table_doubts import doubt_tables
from .workbooks import read_workbook


def read_tables(data: bytes, job: Job) -> list[Table]:
    path = Path(job.path)
    try:
        format = format_of(data, path)
    except Unreadable as error:
        fix = "Save the table as xlsx, CSV or DOCX."
        raise WrongFlag(f"{job.path}: a {path.suffix} file cannot be imported. {fix}") from error
    # A workbook or a document may hold pictures.
    most = MOST_FILE_BYTES if format in ("text", "markdown") else MOST_MEDIA_BYTES
    if len(data) > most:
        raise job.stop(1, f"this file is past the limit of {most // 10**6} MB.")
    if job.flags.sheet is not None and format != "workbook":
        raise WrongFlag(f"{job.path} is no workbook, so --sheet does not apply. Did you mean --table?")
    if format != "pdf" and job.flags.page:
        raise WrongFlag(f"{job.path} is no PDF, so --page and --area do not apply.")
    try:
        return _tables_of(open_source(data, path, job.flags.encoding), job)
    except Unreadable as error:
        raise job.stop(job.flags.page or 1, str(error)) from error


def _tables_of(source: Source, job: Job) -> list[Table]:
    if source.guess:
        job.warn(*source.guess)
    if source.format == "workbook":
        return _tables_in(read_workbook(source.data, job), job)
    if source.format == "text" and (job.flags.separator or not has_table(source.text)):
        return _tables_in(read_delimited(source.text, job), job)
    if source.format in ("text", "markdown"):
        return _at_least_one(read_markdown(source.text, job), "rows such as | Woods | 2 |", job)
    document = _read_page(source, job) if job.flags.page else read_document(source)
    if source.format != "pdf":
        doubt_tables(document)
    tables = tables_with_their_text(list(parts_of(document, job)))
    if source.format == "pdf" and not tables:
        raise job.stop(job.flags.page or 1, f"no table is found here. {MARK_ITS_AREA}")
    return _at_least_one(tables, "a table of the document, not a picture of one", job)


def _read_page(source: Source, job: Job) -> Document:
    from .documents.pdf import read_pdf_page

    page, area = job.flags.page or 1, job.flags.area
    return read_pdf_page(source.data, page, Box(*area) if area else None, headed=not job.flags.headings)


def _tables_in(rows: Grid, job: Job) -> list[Table]:
    merge_marked(rows, job)
    _remark_on_empty_columns(rows, job)
    return _at_least_one(find_tables(rows), "two or more columns, parted by commas, semicolons or tabs", job)


def _remark_on_empty_columns(rows: Grid, job: Job) -> None:
    """An empty column may be a spacer, or may part two tables."""
    columns = transposed(rows)
    used = [at for at, column in enumerate(columns) if filled(column)]
    if gaps := [columns[at + 1][0].name.rstrip(digits) for at in used[1:-2] if not filled(columns[at + 1])]:
        job.remarks.append(
            f"Column {gaps[0]} is empty, and is skipped. If a second table is beside it, move that below."
        )


def _at_least_one(tables: list[Table], shape: str, job: Job) -> list[Table]:
    job.stop_on_errors()
    if not tables:
        raise job.stop(1, f"there is no table here. One has a header and at least one more row, in {shape}.")
    return tables
