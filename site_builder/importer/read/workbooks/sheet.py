"""What the reader of each kind of workbook gives."""

from bisect import bisect_left
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from itertools import product
from string import digits
from typing import NamedTuple

from calculators.kit import count
from calculators.kit.words import join, shorten

from ...check.reading import Doubt
from ...job import Job, Stopped
from ..cell_text import from_spans, from_typed, loss_of, tidy, visible
from ..documents.document import Cell, Paint, Span
from ..grid import MOST_FILE_CELLS, Grid, cell_name, check_size
from ..mangled import date_fault
from .cell_format import CellFormat
from .number_formats import format_number, format_text

#: In all sheets, counting those that are only formatted.
MOST_WORKBOOK_CELLS = 500_000
#: A row and a column, both from 1.
Place = tuple[int, int]
Value = str | bool | int | float | date | time | timedelta
#: A part of a cell's text.
Run = tuple[str, CellFormat]
_MOST_NAMED = 12


class Shape(NamedTuple):
    """A shape or a picture, with the first and the last cell that it lies on."""

    first: Place
    last: Place
    words: str
    is_opaque: bool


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
    #: Of empty cells too.
    paints: dict[Place, Paint] = field(default_factory=dict)
    #: The cells with text that their format hides, and that is left out.
    unseen: list[Place] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)

    def put(self, place: Place, text: str, fault: str = "") -> None:
        self.cells[place] = Cell(text, place[0], cell_name(*place), fault)

    def put_value(self, place: Place, value: Value, job: Job, number_format: str = "General") -> None:
        if isinstance(value, date | time | timedelta):
            self.put_moment(place, _moment(value), not isinstance(value, date), job)
            return
        if isinstance(value, str | bool):
            value = from_typed(value) if isinstance(value, str) else str(value).upper()
            shown = format_text(value, number_format)
        else:
            shown = visible(format_number(value, number_format)) if abs(value) < 1e300 else "#NUM!"
        self.put(place, tidy(shown))
        if value and not self.cells[place].text:
            self.unseen.append(place)

    def set_format(self, place: Place, format: CellFormat, runs: list[Run]) -> None:
        """Leaves only what shows of the value that was put. `runs` are its parts, if the file has any."""
        self.paints[place] = format.paint
        if place not in self.cells or not self.cells[place].text:
            return
        runs = runs or [(self.cells[place].text, format._replace(raised=False))]
        if all(own.is_seen and not own.struck and not own.raised for _, own in runs):
            return
        spans = [Span(text, own.style) if own.is_seen else Span(" ") for text, own in runs]
        self.put(place, from_spans(spans))
        if loss := loss_of(spans):
            self.losses[place] = loss
        if any(text.strip() and not own.is_seen for text, own in runs):
            self.unseen.append(place)

    def refuse_conditional(self, place: Place) -> None:
        if place in self.cells:
            fault = "has a conditional format that can hide or show its text. Clear that, and save it again."
            self.put(place, self.cells[place].text or "?", fault)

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
        rows = _shown({row for row, _ in places}, self.hidden_rows)
        columns = _shown({column for _, column in places}, self.hidden_columns)
        cells = {at: Cell("", at[0], cell_name(*at)) for at in product(rows, columns)} | self.cells
        for place, cell in cells.items():
            cell.paint = self.paints.get(place, Paint())
        self._name_losses(rows, columns, job)
        self._name_shapes(rows, columns, job)
        return [
            [cells.get(self.merged.get((row, at), (row, at)), cells[row, at]) for at in columns]
            for row in rows
        ]

    def _name_shapes(self, rows: list[int], columns: list[int], job: Job) -> None:
        covered: set[Place] = set()
        for (top, left), (bottom, right), words, is_opaque in self.shapes:
            if words.strip():
                job.warn(
                    top, f"{cell_name(top, left)} has a text box, which is left out: {shorten(tidy(words))}."
                )
            if is_opaque:
                down = rows[bisect_left(rows, top) : bisect_left(rows, bottom + 1)]
                covered.update(
                    product(down, columns[bisect_left(columns, left) : bisect_left(columns, right + 1)])
                )
        cells = (self.cells.get(at) for at in sorted({self.merged.get(at, at) for at in covered}))
        if names := [cell.name for cell in cells if cell and cell.text]:
            fix = "What it covers is imported too: delete that."
            job.doubts.append(Doubt(f"a shape or a picture may cover {_listed(names)}. {fix}"))

    def _name_losses(self, rows: list[int], columns: list[int], job: Job) -> None:
        for place, text in self.comments.items():
            job.warn(place[0], f"{cell_name(*place)} has a comment, which is left out: {shorten(text)}.")
        # A merged cell shows its text as long as a part of it shows.
        shown = {self.merged.get(place, place) for place in product(rows, columns)}
        for place in self.losses.keys() & shown:
            job.warn(place[0], f"{cell_name(*place)} {self.losses[place]}")
        lost = [place for place, cell in self.cells.items() if cell.text and place not in shown]
        hidden = [f"row {row}" for row in _within({row for row, _ in lost}, self.hidden_rows)]
        for at in _within({column for _, column in lost}, self.hidden_columns):
            hidden.append(f"column {cell_name(1, at).rstrip(digits)}")
        unseen = [f"text in {cell_name(*place)}" for place in sorted(shown.intersection(self.unseen))]
        if hidden := hidden + unseen:
            cells = count(len(lost) + len(unseen), "cell")
            fix = "If players need it, make it show and import again."
            message = f"what the sheet hides or filters out is left out, in {cells}: {_listed(hidden)}. {fix}"
            job.doubts.append(Doubt(message))


def _listed(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return join([*names[:_MOST_NAMED], *more])


def _shown(used: set[int], hidden: list[range]) -> list[int]:
    """Returns the used rows or columns that show, and the next after each, which may part two tables."""
    ends = {span.start: span.stop for span in hidden if span}
    shown = used.difference(_within(used, hidden))
    for at in list(shown):
        following = at + 1
        while following in ends:
            following = ends[following]
        shown.add(following)
    return sorted(shown)


def _within(numbers: set[int], spans: list[range]) -> list[int]:
    ordered, found = sorted(numbers), set()
    for span in spans:
        found.update(ordered[bisect_left(ordered, span.start) : bisect_left(ordered, span.stop)])
    return sorted(found)


def _moment(value: date | time | timedelta) -> str:
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours}:{minutes:02}"
    if isinstance(value, time):
        return f"{value.hour}:{value.minute:02}"
    return str(value).removesuffix(" 00:00:00")
