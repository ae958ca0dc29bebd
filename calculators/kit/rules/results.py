"""A results table: its dice, lines, rows, legend and modifiers."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from ..language import _
from .dice import Dice
from .expressions import Measure
from .inputs import Input
from .modifiers import Cap, ModifierGroup, RollRule
from .numbers import Exact, exact_number
from .options import Option
from .record import Record
from .scales import ColumnScale, RowScale
from .sources import EMPTY, Note, Reading, Setting, Source, pick

End = Literal["below", "above"]


class Line(Source):
    """One line of headings. Columns are counted from 1, across the whole table."""

    id: str
    #: The column under each of its headings. It has no heading for any other.
    columns: tuple[int, ...]
    #: The headings as they are printed, and the group over each, or "".
    labels: tuple[str, ...]
    groups: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    #: How a column is picked: by value, ratio, difference or name.
    pick: str
    thresholds: bool = False
    shift_past: Setting
    #: Errata, by the number of their column as text.
    heading_notes: Mapping[str, tuple[Note, ...]] = EMPTY

    @cached_property
    def headings(self) -> dict[int, str]:
        """Returns the heading of each column, by its number. A heading under a group is named with it."""
        names = (
            f"{group} {label}" if group else label
            for group, label in zip(self.groups, self.labels, strict=True)
        )
        return dict(zip(self.columns, names, strict=True))

    @property
    def first(self) -> int:
        return self.columns[0]

    @property
    def last(self) -> int:
        return self.columns[-1]

    def column_at(self, place: int) -> int:
        """Returns the column under a heading, counted from 0. Past either end, every column counts."""
        within = min(max(place, 0), len(self.columns) - 1)
        return self.columns[within] + place - within

    def place_of(self, column: int) -> int:
        """Returns the place that `column_at` gives this column for."""
        within = min(max(column, self.first), self.last)
        return self.columns.index(within) + column - within

    @cached_property
    def scale(self) -> ColumnScale | None:
        return None if self.pick == "name" else ColumnScale(self.pick, self.labels, self.thresholds)

    def heading(self, column: int) -> Source:
        notes = self.heading_notes.get(str(column), ())
        return Source(f"{self.title}: {self.headings[column]}", f"{self.url}-{column}", notes=notes)


class Row(Record):
    roll: str
    #: The row's address. The cell in column n has the URL `{url}-col-{n}`.
    url: str
    results: tuple[str, ...]
    #: Footnotes and errata, by the number of their column as text.
    notes: Mapping[str, tuple[Note, ...]] = EMPTY


class ResultPart(NamedTuple):
    """A piece of a result, such as the L1 of AL1/DR, and what the legend says of it."""

    label: str
    text: str
    #: The title of the side that it befalls, or "".
    side: str = ""


class Meaning(Record):
    """What the legend makes of one result."""

    parts: tuple[ResultPart, ...]
    #: The numbers and switches that it gives to outcomes and later steps.
    values: Mapping[str, int | bool] = EMPTY
    readings: tuple[Reading, ...] = ()
    #: The words for all its parts.
    text: str


class Results(Source):
    id: str
    dice_name: str
    lines: Mapping[str, Line]
    body: tuple[Row, ...]
    #: Whether it is printed with its rolls across the top, so that a player sees each column as a row.
    across: bool = False
    #: The meaning of each result. One that the legend does not explain is left out.
    meanings: Mapping[str, Meaning] = EMPTY
    #: The values that some result gives, each with what it is for the other results: 0 or no.
    result_values: Mapping[str, int | bool] = EMPTY
    outcomes: tuple[Measure, ...] = ()
    value_label: str = ""
    result_label: str = ""
    #: What happens past each end: "stay", "no-attack", or "result", which `end_results` then names.
    ends: Mapping[str, Setting]
    end_results: Mapping[str, str] = EMPTY
    #: How odds or a value are brought to a heading: "down", "up" or "nearest".
    rounding: str = "down"
    #: What becomes of a fraction in a strength: "keep", "down", "up" or "nearest".
    fractions: str = "keep"
    #: Whether shifts count from a column past the table's end, and not from the last one.
    shift_first: bool = False
    modifiers: Mapping[str, ModifierGroup] = EMPTY
    cap: Cap
    roll_rules: tuple[RollRule, ...] = ()
    #: Whether a rule or an outcome looks at the single dice.
    by_die: bool = False
    #: What its calculator asks for, besides a roll and the player's own modifiers.
    inputs: tuple[Input, ...] = ()

    @cached_property
    def dice(self) -> Dice:
        return Dice(self.dice_name)

    @cached_property
    def first_line(self) -> Line:
        return next(iter(self.lines.values()))

    @property
    def pick(self) -> str:
        return self.first_line.pick

    @property
    def width(self) -> int:
        return len(self.body[0].results)

    @property
    def rolls(self) -> list[str]:
        return [row.roll for row in self.body]

    @property
    def rows(self) -> list[list[str]]:
        return [list(row.results) for row in self.body]

    @property
    def legend(self) -> dict[str, str]:
        return {result: meaning.text for result, meaning in self.meanings.items()}

    def all_results(self) -> list[str]:
        """Returns each result once: those of the table's cells, its ends and its rules on the dice."""
        results: list[str] = []
        for row in self.body:
            results += row.results
        results += self.end_results.values()
        for rule in self.roll_rules:
            results += [result for result in (rule.result, rule.off_table) if result is not None]
        return list(dict.fromkeys(results))

    @cached_property
    def numbers(self) -> dict[str, Exact]:
        """Returns what each result counts as in a sum."""
        return {result: exact_number(result) or 0 for result in self.all_results()}

    @cached_property
    def _row_scale(self) -> RowScale:
        return RowScale(self.dice, self.rolls)

    def line(self, id: str) -> Line:
        return pick(f"line in {self.title} called", id, self.lines)

    def line_options(self) -> list[Option]:
        return [Option(line.id, line.title) for line in self.lines.values()]

    def row_of(self, roll: int, drm: int = 0) -> int:
        """Returns the index of the row that a natural roll lands on."""
        return self._row_scale.locate(self.dice.modify(roll, drm))

    def column_name(self, column: int) -> str:
        """Returns a column's heading. Several lines have different ones, so there it is its number."""
        if len(self.lines) > 1 and self.across:
            # Rows are not numbered, and show every line's heading side by side.
            return " / ".join(line.headings.get(column, "–") for line in self.lines.values())
        return str(column) if len(self.lines) > 1 else self.first_line.headings.get(column) or str(column)

    def cell(self, row: int, column: int) -> Source:
        found = self.body[row]
        title = _("Roll %(roll)s, column %(column)s", roll=found.roll, column=self.column_name(column))
        if self.across:
            title = _("Roll %(roll)s, row %(row)s", roll=found.roll, row=self.column_name(column))
        return Source(title, f"{found.url}-col-{column}", notes=found.notes.get(str(column), ()))

    def column(self, column: int) -> Source:
        notes: tuple[Note, ...] = ()
        for row in self.body:
            notes += row.notes.get(str(column), ())
        title = _("%(table)s: column %(column)s", table=self.title, column=self.column_name(column))
        if self.across:
            title = _("%(table)s: row %(row)s", table=self.title, row=self.column_name(column))
        return Source(title, f"{self.url}#column-{column}", notes=notes)
