"""Turns a table with the rolls in its cells, such as months by weather, into an ordinary one."""

import re
from dataclasses import dataclass, replace
from math import inf

from calculators.kit import Dice
from calculators.kit.rules.scales import RowScale
from calculators.kit.words import fold, shorten

from ...job import Job, Stopped, WrongFlag
from ...read.documents.document import Cell
from ...read.grid import Grid, Row, cells_of, texts, transposed
from ..headers import HeadedTable, Path, read_chart
from ..marks import find_marks
from ..matrix import labels
from ..notes import Notes
from .dice import from_zero, names_rolls
from .rolls import Edge, bare, is_band, plain_roll

_NO_ROLL = re.compile(r"[\W_]*|n/?a|no|none|never|x")


@dataclass
class Turned:
    rows: Grid
    value_label: str
    result_label: str


def _rolls(cell: Cell) -> list[str]:
    text = bare(cell.text)
    if _NO_ROLL.fullmatch(fold(text)):
        return []
    return list(map(plain_roll, [text] if is_band(text) else re.split(r" ?[,;] ?| or (?=\d)", text)))


class _Case:
    """A row or a column of rolls, such as one month's."""

    def __init__(self, cells: Row, dice: Dice) -> None:
        found = [(at, roll) for at, cell in enumerate(cells) for roll in _rolls(cell)]
        self.cells, self.places = cells, [at for at, _ in found]
        self.rolls = [roll for _, roll in found]
        self.scale = RowScale(dice, self.rolls or ["-"], noun="roll")

    def result(self, total: int) -> int:
        return self.places[self.scale.locate(total)]

    def report(self, name: str, job: Job) -> None:
        if not self.rolls:
            job.error(self.cells[0].line, f"{self.cells[0].name}: {shorten(name)} has no rolls.")
        for fault in self.scale.faults if self.rolls else ():
            cell = self.cells[self.places[self.rolls.index(fault.label)]]
            job.error(cell.line, f"{cell.name}, for {shorten(name)}: {fault.message}")


def turn_cell_rolls(rows: Grid, dice: Dice, notes: Notes, job: Job) -> Turned | None:
    """None for any other layout."""
    trial = replace(job, problems=[], remarks=[])
    chart = _chart_of_rolls(rows, trial)
    if chart is None:
        return None
    ways = {"across": chart.body, "down": transposed(chart.body)}
    readings = [
        (way, each, [_Case(cells, each) for cells in ways[way]])
        for each in filter(None, [dice, from_zero(dice)])
        for way in ([job.flags.rolls] if job.flags.rolls else ways)
    ]
    way, dice, cases = max(readings, key=lambda reading: _share_sound(reading[2]))
    if not _outweighs_edges(rows, chart, cases, dice, job):
        return None
    job.problems += trial.problems
    noun, other = ("row", "down") if way == "across" else ("column", "across")
    job.remarks.append(
        f"The cells hold the rolls, each {noun} for one case, so the table is turned to have the rolls down "
        f"the side. --rolls {other} says otherwise."
    )
    value_label, result_label, results = labels(chart, notes)
    headings = chart.rows
    if way == "down":
        value_label, result_label, results, headings = result_label, value_label, headings, results
    top = [_joined(path) for path in headings]
    for heading, case in zip(top, cases, strict=True):
        case.report(heading.text, job)
    job.stop_on_errors()
    body = _rows(cases, [_joined(path) for path in results], dice)
    words = ["" if names_rolls(label) else label for label in (value_label, result_label)]
    return Turned([[replace(rows[0][0], text=""), *top], *body], *words)


def _chart_of_rolls(rows: Grid, job: Job) -> HeadedTable | None:
    try:
        chart = read_chart(rows, job)
    except (Stopped, WrongFlag):
        return None
    rolls = [roll for cell in cells_of(chart.body) for roll in _rolls(cell)]
    return chart if 2 * sum(map(is_band, rolls)) > len(rolls) else None


def _share_sound(cases: list[_Case]) -> float:
    return sum(not case.scale.faults for case in cases) / len(cases)


def _outweighs_edges(rows: Grid, chart: HeadedTable, cases: list[_Case], dice: Dice, job: Job) -> bool:
    """Results may be numbers, and turns 1-3 and 4-6 may pass for rolls."""
    edges = Edge(rows, dice), Edge(transposed(rows), dice)
    has_ranges = any(band.low < band.high for case in cases for band in case.scale.bands)
    if any(edge.covers for edge in edges):
        if job.flags.rolls or not has_ranges or any(map(names_rolls, texts(chart.corner))):
            return False
    elif all(edge.numeric <= 0.5 for edge in edges):
        return has_ranges or _share_sound(cases) > 0
    return _share_sound(cases) >= 0.5


def _joined(path: Path) -> Cell:
    return replace(path[-1], text=" ".join(texts(path)))


def _rows(cases: list[_Case], results: Row, dice: Dice) -> Grid:
    """A new row starts wherever the result changes in any case."""
    bands = [band for case in cases for band in case.scale.bands]
    starts = sorted({band.low for band in bands})
    rows = []
    for low, high in zip(starts, [*(low - 1 for low in starts[1:]), max(b.high for b in bands)], strict=True):
        # No d66 roll ends in 0, 7, 8 or 9.
        while max(low, dice.lowest) < high < dice.highest and not dice.can_total(int(high)):
            high -= 1
        total = int(high if low == -inf else low)
        row = []
        for case in cases:
            at = case.result(total)
            cell = case.cells[at]
            marks = "".join(cell.text[found.start : found.end] for found in find_marks(cell.text))
            row.append(replace(cell, text=results[at].text + marks))
        rows.append([replace(row[0], text=_label(low, high)), *row])
    return rows


def _label(low: float, high: float) -> str:
    if low == -inf:
        return f"<={high}"
    return f"{low}+" if high == inf else f"{low}" if low == high else f"{low}-{high}"
