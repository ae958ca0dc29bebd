"""Reads CSV and TSV."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, field

from ...limits import MOST_FILE_BYTES
from ..job import Job
from .cell_text import from_typed
from .grid import MOST_FILE_CELLS, Grid, check_size, make_grid

_SEPARATORS = "\t;,|"


@dataclass
class _Reading:
    #: Each row's line, number and texts. A run of empty rows is one row.
    records: list[tuple[int, int, list[str]]] = field(default_factory=list)
    widths: Counter[int] = field(default_factory=Counter)
    #: The line of a row whose quotes are wrong.
    broken: int = 0

    @property
    def fit(self) -> int:
        """The right separator splits most rows, and splits them alike."""
        return self.widths.total() + max(self.widths.values(), default=0)


def read_delimited(text: str, job: Job) -> Grid:
    separators = job.flags.separator or _SEPARATORS
    # Excel's own way to name the separator.
    if named := re.match(r'"?sep=([^\w\s"]|\t)"?[,;\t]*$', text, re.M):
        separators, text = job.flags.separator or named[1], text[named.end() :]
    # The fences that a table has when it is copied from a chat or a forum.
    text = re.sub(r"^```\w*$", "", text, flags=re.M)
    used = [each for each in separators if each in text] or [separators[0]]
    separator = max(used, key=lambda each: _split(text[:50_000], each, strict=False).fit)
    # A space after a closing quote is a stray one.
    reading = _split(re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.M), separator)
    if reading.broken and separator == "\t":
        reading = _split(text, separator, quotes=False)
    if reading.broken:
        fix = 'Close it just before the next separator, and write a quote inside a cell as "".'
        raise job.stop(reading.broken, f"a cell in this row opens a quote that does not end with it. {fix}")
    check_size(len(reading.records) * max((len(row) for _, _, row in reading.records), default=0), job)
    return make_grid([(line, number, list(map(from_typed, row))) for line, number, row in reading.records])


def _split(text: str, separator: str, *, strict: bool = True, quotes: bool = True) -> _Reading:
    csv.field_size_limit(MOST_FILE_BYTES)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
    )
    reading, line = _Reading(), 1
    try:
        for number, row in enumerate(reader, start=1):
            if len(row) > 1:
                reading.widths[len(row)] += 1
            while row and not row[-1].strip():
                row.pop()
            if row or (reading.records and reading.records[-1][2]):
                reading.records.append((line, number, row))
            if len(reading.records) > MOST_FILE_CELLS:
                break
            line = reader.line_num + 1
    except csv.Error:
        reading.broken = line
    return reading
