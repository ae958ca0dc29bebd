"""The two kinds of table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, Literal

from calculators.kit import Line, ResultsTable
from calculators.kit.rules.sources import Setting

from .text import Figures, Link, Lists, Reading, Text
from .with_rules import WithRules


@dataclass(frozen=True, slots=True)
class Heading:
    """A subject or a topic. `swatch` names a file in static/swatches."""

    id: str
    title: str
    url: str
    group: str
    swatch: str
    about: Text
    aliases: tuple[str, ...]
    figures: Figures


@dataclass(frozen=True, slots=True)
class Footnote:
    mark: str
    anchor: str
    url: str
    text: Text
    figures: Figures
    lists: Lists


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """What is written once for one or more cells. Merged cells share the same object."""

    text: Text
    #: The text as it was typed, which knows its line.
    source: str
    verdict: Literal["yes", "limited", "no", ""]
    footnotes: tuple[Footnote, ...]
    readings: tuple[Reading, ...]
    see: tuple[Link, ...]
    figures: Figures
    lists: Lists


@dataclass(frozen=True, slots=True)
class Cell:
    subject: Heading
    topic: Heading
    url: str
    entry: Entry
    doubt: Text


@dataclass(frozen=True, slots=True)
class Merged:
    """A rectangle of cells with one entry. `row` and `column` count from 0."""

    row: int
    column: int
    height: int
    width: int
    cells: tuple[Cell, ...]

    @property
    def entry(self) -> Entry:
        return self.cells[0].entry


@dataclass(frozen=True, slots=True)
class Matrix:
    kind: ClassVar[str] = "matrix"
    id: str
    title: str
    url: str
    about: Text
    rows: tuple[Heading, ...]
    columns: tuple[Heading, ...]
    subjects_are_columns: bool
    #: What the chart calls a row and a column, such as "Terrain". May be empty.
    row_label: str
    column_label: str
    #: The cells, by row id and column id.
    cells: Mapping[tuple[str, str], Cell]
    footnotes: tuple[Footnote, ...]
    readings: tuple[Reading, ...]
    figures: Figures

    @property
    def subjects(self) -> tuple[Heading, ...]:
        return self.columns if self.subjects_are_columns else self.rows

    @property
    def topics(self) -> tuple[Heading, ...]:
        return self.rows if self.subjects_are_columns else self.columns

    def cell(self, subject: Heading, topic: Heading) -> Cell:
        return self.cells[(topic.id, subject.id) if self.subjects_are_columns else (subject.id, topic.id)]

    def merged(self, rows: Sequence[Heading], columns: Sequence[Heading]) -> Iterator[Merged]:
        """Yields rectangles that cover these rows and columns, in reading order.

        None crosses a group of rows.
        """
        grid = []
        for heading in rows:
            grid.append([self.cells[heading.id, column.id] for column in columns])
        covered: set[tuple[int, int]] = set()

        def joins(entry: Entry, y: int, x: int) -> bool:
            return y < len(rows) and x < len(columns) and grid[y][x].entry is entry and (y, x) not in covered

        for y, cells in enumerate(grid):
            for x, cell in enumerate(cells):
                if (y, x) in covered:
                    continue
                width = height = 1
                while joins(cell.entry, y, x + width):
                    width += 1
                while (
                    all(joins(cell.entry, y + height, x + across) for across in range(width))
                    and rows[y + height].group == rows[y].group
                ):
                    height += 1
                area = list(product(range(y, y + height), range(x, x + width)))
                covered.update(area)
                yield Merged(y, x, height, width, tuple(grid[row][column] for row, column in area))


@dataclass(frozen=True, slots=True)
class ResultsRow:
    """A row of a results table.

    The cell in column n has the URL `{url}-col-{n}`. A cell is one string, then any footnote marks.
    """

    roll: str
    url: str
    anchor: str
    cells: tuple[Text, ...]
    #: The cells whose words have links, by index, as a page shows them.
    linked: Mapping[int, Text]


@dataclass(frozen=True, slots=True)
class LegendEntry:
    result: str
    text: Text
    reading: Reading | None


@dataclass(frozen=True, slots=True)
class Results(WithRules):
    """A results table.

    `rules` is all that a calculator reads, and the rest is what only pages, sheets and search show.
    """

    kind: ClassVar[str] = "results"
    rules: ResultsTable
    about: Text
    rows: tuple[ResultsRow, ...]
    legend: tuple[LegendEntry, ...]
    #: The cell of each modifier that comes from a matrix, by its URL.
    modifier_cells: Mapping[str, Cell]
    footnotes: tuple[Footnote, ...]
    #: The table's own readings, and those behind its settings and its legend.
    readings: tuple[Reading, ...]
    #: The ways to roll each result in each column, unmodified.
    odds: Mapping[str, tuple[int, ...]]
    #: The mean of each column, if every result is a number.
    means: tuple[float, ...]

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(self.rules.lines.values())

    @property
    def width(self) -> int:
        return self.rules.width

    def readings_on(self, line: Line) -> list[Reading]:
        """Returns the readings on a line's shifts past its headings, and on any end that it closes."""
        ends = (
            setting for end, setting in self.rules.ends.items() if line.scale and not line.scale.is_open(end)
        )
        return [reading for setting in (line.shift_past, *ends) if (reading := self.reading_behind(setting))]

    def reading_behind(self, setting: Setting) -> Reading | None:
        id = setting.reading.id if setting.reading else None
        return next((reading for reading in self.readings if reading.id == id), None)


Table = Matrix | Results
