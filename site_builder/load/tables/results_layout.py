"""Checks that a results table's rolls, headings and rows fit together, and makes its parts known."""

from math import inf

from calculators.kit import Dice, count
from calculators.kit.language import _
from calculators.kit.rules.scales import ColumnScale, Fault, RowScale
from calculators.kit.words import fold, join_in_english

from ...limits import MOST_TABLE_CELLS
from ...model.text import LinkKind
from ...problems import Located
from ...urls import link_to, url_of
from .. import schema
from ..ids import check_id, title_of
from ..links.inline import Linker
from .across import turn
from .footnotes import declare_footnotes

#: The id of the only line of a table that has `headings`.
ONLY_LINE = "heading"


class ResultsLayout:
    def __init__(self, game: str, id: Located, file: schema.ResultsFile, linker: Linker) -> None:
        self._game, self.id, self.file, self._linker = game, id, file, linker
        self.url = url_of(game, "table", id)
        #: Whether its rolls, headings and rows have no error.
        self.sound = False
        self._problems = linker.problems
        self._is_turned = not file.rolls or turn(file, linker.problems)
        if not (file.headings or file.lines) and all(len(row) == 1 for row in file.rows.values()):
            file.headings, file.pick = (
                [("", file.result_label or file.title.part(_("Result")))],
                file.title.part("name"),
            )
        self.pick = file.pick or ""
        only = schema.Line.model_construct(title=file.title, headings=file.headings)
        self.lines = file.lines or {file.title.part(ONLY_LINE): only}
        self._width = max(line.starts - 1 + len(line.headings) for line in self.lines.values())
        self.row_anchors: list[str] = []

    def declare(self) -> bool:
        """Makes the table's parts known to references. Returns False if it is too broken to go on with."""
        file, before = self.file, self._problems.errors
        if not self._is_turned:
            return False
        for id, line in file.lines.items():
            if not self.headings_of(line):
                self._problems.error(id, f"the line '{id}' needs 'headings'.")
                return False
        if file.headings and not self.headings_of(self.lines[Located(ONLY_LINE)]):
            self._problems.error(file.headings[0][1], "these headings are all gaps.")
            return False
        if bool(file.headings) == bool(file.lines):
            self._problems.error(file.dice, "a results table has either 'headings' or 'lines'.")
            return False
        if not self.pick:
            self._problems.error(
                file.dice, f"the key 'pick' is missing. Use {join_in_english(schema.PICKS, 'or')}."
            )
            return False
        if not 0 < len(file.rows) * self._width <= MOST_TABLE_CELLS:
            self._problems.error(file.title, f"a table has from 1 cell to the limit of {MOST_TABLE_CELLS:,}.")
            return False
        declare_footnotes(self._game, self.id, file, self._linker)
        self._check_widths()
        self._add("odds", _("odds"), "other")
        for column in range(1, self._width + 1):
            name = (
                _("row %(row)s", row=self._row_name(column))
                if file.rolls
                else _("column %(number)s", number=column)
            )
            self._add(f"column-{column}", name, "other")
        self._declare_rows()
        for id, line in self.lines.items():
            self._declare_line(id, line)
        self.sound = self._problems.errors == before
        return True

    def headings_of(self, line: schema.Line) -> dict[int, tuple[str, Located]]:
        """Returns each of a line's headings with its group, by its column. A dash or a blank is a gap."""
        headings = dict(enumerate(line.headings, start=line.starts))
        if self.pick == "name" and not (self.file.rolls and self.file.lines):
            return headings
        return {column: pair for column, pair in headings.items() if fold(pair[1]) not in ("", "-")}

    def _add(self, anchor: str, label: str, kind: LinkKind, where: Located | None = None) -> None:
        link = link_to(self._game, kind, f"{self.file.title}: {label}", self.id, anchor)
        self._linker.targets.add(f"{self.id}/{anchor}", link, where or self.id.part(anchor))

    def _row_name(self, column: int) -> str:
        """Returns the headings beside a row, in a table with its rolls across the top."""
        return " / ".join(line.headings[column - 1][1] for line in self.lines.values())

    def _cell_name(self, roll: str, column: int) -> str:
        """Returns what a cell is called. Only a table of several lines shows its columns' numbers."""
        if self.file.rolls:
            return _("roll %(roll)s, row %(row)s", roll=roll, row=self._row_name(column))
        headings = self.file.headings
        if column <= len(headings) and (name := " ".join(headings[column - 1]).strip()):
            return _("roll %(roll)s, under %(heading)s", roll=roll, heading=name)
        return _("roll %(roll)s, column %(number)s", roll=roll, number=column)

    def _report(self, faults: list[Fault], fallback: Located) -> None:
        for fault in faults:
            where = fault.label if isinstance(fault.label, Located) else fallback
            self._problems.error(where, f"{fault.message} {fault.advice}".rstrip())

    def _check_widths(self) -> None:
        lengths = {len(results) for results in self.file.rows.values()}
        # Lines may end short of the last column, so rows that all agree set the width.
        if self.file.lines and len(lengths) == 1:
            self._width = max(self._width, *lengths)
        for roll, results in self.file.rows.items():
            if len(results) != self._width:
                size = "short" if len(results) < self._width else "long"
                counts = f"{count(len(results), 'result')} for {count(self._width, 'column')}"
                hint = 'Write "" for a blank.' if size == "short" else "Quote a result with a comma in it."
                self._problems.error(roll, f"row '{roll}' is too {size}: it has {counts}. {hint}")

    def _declare_rows(self) -> None:
        file = self.file
        try:
            self.dice = Dice(file.dice)
            if self.dice.symbols:
                raise ValueError("a table's rows go by numbers, so its dice cannot have words.")
        except ValueError as error:
            self._problems.error(file.dice, str(error))
            return self._linker.targets.unreadable(self.id)
        self._scale = RowScale(self.dice, list(file.rows))
        self._report(self._scale.faults, file.dice)
        if self._scale.faults:
            return self._linker.targets.unreadable(self.id)
        for roll, band in zip(file.rows, self._scale.bands, strict=True):
            anchor = f"roll-{band.high if band.low == -inf else band.low}"
            self.row_anchors.append(anchor)
            self._add(anchor, _("roll %(roll)s", roll=roll), "other", roll)
            for column in range(1, self._width + 1):
                self._add(f"{anchor}-col-{column}", self._cell_name(roll, column), "cell", roll)
        return None

    def _declare_line(self, id: Located, line: schema.Line) -> None:
        file = self.file
        check_id(id, "line", self._problems)
        if line.starts < 1:
            self._problems.error(id, "'starts' counts columns from 1.")
        self._add(id, line.title or title_of(id), "other", id)
        seen = set()
        for column, (group, heading) in self.headings_of(line).items():
            self._add(f"{id}-{column}", f"{line.title or title_of(id)}, {heading}", "cell", id)
            if group and self.pick != "name":
                return self._problems.error(heading, "headings in groups need 'pick: name'.")
            if self.pick == "name" and (group, fold(heading)) in seen:
                self._problems.error(
                    heading, f"the heading '{heading}' is repeated, so it names no one column."
                )
            seen.add((group, fold(heading)))
        if self.pick != "name":
            names = [name for _group, name in self.headings_of(line).values()]
            self._report(ColumnScale(self.pick, names, file.thresholds).faults, id)
        return None
