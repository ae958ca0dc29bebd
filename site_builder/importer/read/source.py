"""From a file's bytes to its tables."""

import re
from pathlib import Path, PurePath
from string import digits

from charset_normalizer import from_bytes

from calculators.kit.words import shorten

from ...limits import MOST_FILE_BYTES, MOST_MEDIA_BYTES
from ..job import Job, WrongOption
from ..tables.finding import find_tables
from . import workbooks
from .delimited import read_delimited
from .document_tables import parts_of
from .documents import read_document
from .documents.document import Table, Unreadable
from .grid import Grid, filled, merge_marked, transposed
from .markdown import has_table, read_markdown
from .sections import tables_with_their_text

_MARKDOWN = (".md", ".markdown")
_DOCUMENTS = (".docx", ".htm", ".html", ".pdf", ".xhtml")
_OTHER_FORMATS = (
    ".doc",
    ".gif",
    ".jpeg",
    ".jpg",
    ".numbers",
    ".odt",
    ".pages",
    ".png",
    ".rtf",
    ".webp",
    ".xlsb",
)
_WEB_PAGE = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|table|meta|head|body)\b")
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# A chart has too few words to judge an encoding by, so the usual ones win wherever they fit.
_RANKS = {"utf_8": 0, "cp1252": 1}


def most_bytes(path: str) -> int:
    """A workbook or a document may hold pictures."""
    is_text = PurePath(path).suffix.lower() not in (*workbooks.SUFFIXES, *_DOCUMENTS)
    return MOST_FILE_BYTES if is_text else MOST_MEDIA_BYTES


def read_tables(data: bytes, job: Job) -> list[Table]:
    suffix = PurePath(job.path).suffix.lower()
    if suffix in _OTHER_FORMATS:
        fix = "Save the table as xlsx, CSV or DOCX."
        raise WrongOption(f"{job.path}: a {suffix} file cannot be imported. {fix}")
    if len(data) > most_bytes(job.path):
        raise job.stop(1, f"this file is past the limit of {most_bytes(job.path) // 10**6} MB.")
    # What many programs export as .xls is a web page or plain text.
    is_page = suffix not in _MARKDOWN and _WEB_PAGE.match(data)
    is_document = suffix in _DOCUMENTS or is_page or data.startswith(b"%PDF-")
    is_packed = data.startswith((workbooks.ZIP, workbooks.COMPOUND_FILE))
    if not is_document and (is_packed or (suffix in workbooks.SUFFIXES and suffix != ".xls")):
        return _tables_in(workbooks.read_workbook(data, job), job)
    if job.options.sheet is not None:
        raise WrongOption(f"{job.path} is no workbook, so --sheet does not apply. Did you mean --table?")
    try:
        if is_document:
            return _at_least_one(
                _read_document(data, job), "a table of the document, not a picture of one", job
            )
        if len(data) > MOST_FILE_BYTES:
            raise job.stop(1, f"this file is past the limit of {MOST_FILE_BYTES // 10**6} MB of text.")
        text = _decode(data, job)
        if suffix in _MARKDOWN or (has_table(text) and not job.options.separator):
            return _at_least_one(read_markdown(text, job), "rows such as | Woods | 2 |", job)
    except Unreadable as error:
        raise job.stop(1, str(error)) from error
    return _tables_in(read_delimited(text, job), job)


def _read_document(data: bytes, job: Job) -> list[Table]:
    path = Path(job.path)
    if _WEB_PAGE.match(data):
        path = path.with_suffix(".html")
    if job.options.encoding and not data.startswith((workbooks.ZIP, b"%PDF-")):
        # A byte-order mark outranks what the page says of itself.
        data = _decode(data, job).encode("utf-8-sig")
    document = read_document(data, path)
    if data.startswith(b"%PDF-"):
        job.warn(
            1, "a PDF does not mark its cells, so they are found from the layout. Compare them with the page."
        )
    return tables_with_their_text(list(parts_of(document, job)))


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


def _decode(data: bytes, job: Job) -> str:
    named = job.options.encoding
    tried = [named] if named else _ENCODINGS
    matches = (
        match for match in from_bytes(data, cp_isolation=tried, threshold=10) if "\0" not in str(match)
    )
    match = min(matches, key=lambda match: _RANKS.get(match.encoding, len(_RANKS)), default=None)
    if match is None:
        kind = named or "UTF-8, UTF-16 or Windows-1252"
        raise job.stop(1, f"this is not {kind} text. Save it as UTF-8, or name its encoding with --encoding.")
    text = str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not named and match.encoding == "cp1252" and not text.isascii():
        number, line = next(each for each in enumerate(text.split("\n"), start=1) if not each[1].isascii())
        word = next(word for word in line.replace("\t", " ").split(" ") if not word.isascii())
        fix = "If that is wrong, name the encoding, as in --encoding cp1251."
        job.warn(number, f"this file is not UTF-8. Read as Windows-1252, it has {shorten(word)}. {fix}")
    return text
