"""What the reader of each kind of workbook gives."""

from dataclasses import dataclass, field
from datetime import date, time, timedelta
from itertools import product
from string import digits

from calculators.kit.words import join, shorten

from ...job import Job, Stopped
from ..cell_text import from_spans, from_typed, loss_of, tidy, visible
from ..documents.colours import blends, from_hex
from ..documents.document import Cell, Paint, Span, Style, Text
from ..grid import MOST_FILE_CELLS, Grid, cell_name, check_size
from ..mangled import date_fault
from .number_formats import format_number

#: In all sheets, counting those that are only formatted.
MOST_WORKBOOK_CELLS = 500_000
#: A row and a column, both from 1.
Place = tuple[int, int]
Value = str | bool | int | float | date | time | timedelta


def paint_of(shade: str, ink: str, *, bold: bool, italic: bool) -> Paint:
    shade, ink = shade.upper(), ink.upper()
    return Paint(
        "" if shade == "FFFFFF" else shade, "" if ink == "000000" else ink, "b" * bold + "i" * italic
    )


def too_large(job: Job) -> Stopped:
    limit = f"{MOST_WORKBOOK_CELLS:,} cells, or {MOST_FILE_CELLS:,} merged ones"
    return job.stop(1, f"this workbook is past the limit of {limit}. Copy the table to a new one.")


@dataclass
class Worksheet:
    name: str
    visible: bool
    #: Those that hold something.
    cells: dict[Place, Cell] = field(default_factory=dict)
    #: For each place in a merged cell, the first.
    merged: dict[Place, Place] = field(default_factory=dict)
    comments: dict[Place, str] = field(default_factory=dict)
    #: What each cell shows that its text lacks.
    losses: dict[Place, str] = field(default_factory=dict)
    #: Of empty cells too. A colour is its code, such as FFCC00, where the file gives that.
    paints: dict[Place, Paint] = field(default_factory=dict)
    #: The cells whose number format shows nothing.
    blanked: list[Place] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)

    def put(self, place: Place, text: str, fault: str = "") -> None:
        self.cells[place] = Cell(text, place[0], cell_name(*place), fault)

    def put_spans(self, place: Place, spans: Text) -> None:
        self.put(place, from_spans(spans))
        if loss := loss_of(spans):
            self.losses[place] = loss

    def strike(self, place: Place) -> None:
        """Empties a cell whose whole text is struck out."""
        self.put_spans(place, [Span(self.cells[place].text, Style(struck=True))])

    def put_value(self, place: Place, value: Value, job: Job, number_format: str = "General") -> None:
        if isinstance(value, date | time | timedelta):
            self.put_moment(place, _moment(value), not isinstance(value, date), job)
        elif isinstance(value, bool):
            self.put(place, str(value).upper())
        elif isinstance(value, int | float):
            shown = format_number(value, number_format) if abs(value) < 1e300 else "#NUM!"
            self.put(place, tidy(visible(shown)))
        else:
            self.put(place, from_typed(value))
            if number_format.endswith(";;;"):
                self.blanked.append(place)

    def put_moment(self, place: Place, text: str, is_time: bool, job: Job) -> None:
        self.put(place, text, "" if job.flags.keep_dates else date_fault(text, is_time))

    def put_unsaved_formula(self, place: Place) -> None:
        fault = "is a formula with no saved value. Open the file in a spreadsheet and save it again."
        self.put(place, "=", fault)

    def merge(self, first: Place, last: Place, job: Job) -> None:
        rows, columns = range(first[0], last[0] + 1), range(first[1], last[1] + 1)
        if len(self.merged) + len(rows) * len(columns) > MOST_FILE_CELLS:
            raise too_large(job)
        self.merged |= dict.fromkeys(product(rows, columns), first)

    def may_hold_table(self) -> bool:
        return min((len(set(axis)) for axis in zip(*self.cells, strict=True)), default=0) > 1

    def grid(self, job: Job) -> Grid:
        places = [*self.cells, *(at for at, first in self.merged.items() if first in self.cells)]
        check_size(len({row for row, _ in places}) * len({column for _, column in places}), job)
        # The row and the column after a used one are kept, so that a gap between two tables still shows.
        rows = sorted({row + more for row, _ in places for more in (0, 1)})
        columns = sorted({column + more for _, column in places for more in (0, 1)})
        cells = {at: Cell("", at[0], cell_name(*at)) for at in product(rows, columns)} | self.cells
        for place, cell in cells.items():
            cell.paint = self.paints.get(place, Paint())
        self._warn_of_unseen(job)
        return [
            [cells.get(self.merged.get((row, at), (row, at)), cells[row, at]) for at in columns]
            for row in rows
        ]

    def _warn_of_unseen(self, job: Job) -> None:
        for place, text in self.comments.items():
            job.warn(place[0], f"{cell_name(*place)} has a comment, which is left out: {shorten(text)}.")
        for place, loss in self.losses.items():
            job.warn(place[0], f"{cell_name(*place)} {loss}")
        rows, columns = {row for row, _ in self.cells}, {column for _, column in self.cells}
        hidden = [f"row {row}" for row in _within(rows, self.hidden_rows)]
        hidden += [
            f"column {cell_name(1, at).rstrip(digits)}" for at in _within(columns, self.hidden_columns)
        ]
        for place, paint in self.paints.items():
            is_inked = place in self.cells and paint.ink and self.cells[place].text
            if is_inked and blends(from_hex(paint.ink), from_hex(paint.shade or "FFFFFF")):
                hidden.append(cell_name(*place))
        hidden += (cell_name(*place) for place in self.blanked)
        if hidden:
            job.warn(1, f"what the sheet hides is imported too: {join(hidden)}.")


def _within(numbers: set[int], spans: list[range]) -> list[int]:
    last = max(numbers, default=0)
    return sorted({at for span in spans for at in range(span.start, min(span.stop, last + 1))} & numbers)


def _moment(value: date | time | timedelta) -> str:
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours}:{minutes:02}"
    if isinstance(value, time):
        return f"{value.hour}:{value.minute:02}"
    return str(value).removesuffix(" 00:00:00")
