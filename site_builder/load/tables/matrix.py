"""Checks a matrix and links its text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from calculators.kit.language import _
from calculators.kit.words import join_in_english

from ...limits import MOST_TABLE_CELLS
from ...model import Cell, Entry, Footnote, Heading, Link, Mark, Matrix, Text
from ...problems import Located
from ...urls import link_to, url_of
from .. import schema
from ..ids import DEVICE_NAMES, check_id, check_known, title_of
from ..links.inline import Linker, Scope
from .footnotes import declare_footnotes, link_footnotes

_NUMBER = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?")


@cache
def swatch_names() -> list[str]:
    return sorted(path.stem for path in (Path(__file__).parents[2] / "static" / "swatches").glob("*.svg"))


def _with_edge(headings: Mapping[Located, Heading], edge: str) -> dict[Located, Heading]:
    """Returns headings that say which edge they are on, since a place has a page for each."""
    told = {}
    for id, each in headings.items():
        told[id] = replace(
            each, about=each.about or (_("%(input)s: %(value)s", input=edge, value=each.title),)
        )
    return told


class MatrixLoader:
    def __init__(self, game: str, id: Located, file: schema.MatrixFile, linker: Linker) -> None:
        self._game, self._id, self._file, self._linker = game, id, file, linker
        self._problems = linker.problems
        self._across = file.subjects == "columns"
        #: Whether both edges have the same places. One shared id alone is more likely a slip.
        self._is_from_to = len(file.rows.keys() & file.columns.keys()) > 1
        self._subjects: dict[str, Link] = {}
        self._topics: dict[str, Link] = {}
        self._cell_links: dict[tuple[str, str], Link] = {}

    def declare(self) -> bool:
        """Makes the table's parts known to references. Returns False if it is too broken to go on with."""
        file, targets = self._file, self._linker.targets
        if not 0 < len(file.rows) * len(file.columns) <= MOST_TABLE_CELLS:
            self._problems.error(file.title, f"a table has from 1 cell to the limit of {MOST_TABLE_CELLS:,}.")
            return False
        if file.both_ways and not self._is_from_to:
            self._problems.error(file.title, "'both-ways' needs the same ids for the rows and the columns.")
        sound = True
        for is_column, headings in ((True, file.columns), (False, file.rows)):
            for id, heading in headings.items():
                sound &= self._declare_heading(id, heading, is_subject=is_column == self._across)
        for row in file.rows:
            for column in file.columns:
                subject, topic = (column, row) if self._across else (row, column)
                label = f"{self._subjects[subject].label}: {self._topics[topic].label}"
                link = self._cell_links[row, column] = link_to(
                    self._game, "cell", label, self._id, subject, topic
                )
                if not (topic in self._subjects and subject in self._topics):
                    targets.add(f"{self._id}/{topic}/{subject}", link)
                targets.add(f"{self._id}/{subject}/{topic}", link)
        declare_footnotes(self._game, self._id, file, self._linker)
        return sound

    def _declare_heading(self, id: Located, typed: schema.Column, is_subject: bool) -> bool:
        file, targets = self._file, self._linker.targets
        is_on_both_edges = self._is_from_to and id in file.rows and id in file.columns
        # No id has an underscore, so this folder is free.
        folder = f"to_{id}" if is_on_both_edges and not is_subject else id
        twin = (
            (file.columns if is_subject != self._across else file.rows).get(id) if is_on_both_edges else None
        )
        title = typed.title or (twin and twin.title) or title_of(id)
        link = link_to(self._game, "heading", title, self._id, folder)
        (self._subjects if is_subject else self._topics)[str(id)] = link
        if file.autolink and is_subject:
            targets.add_names([link.label, *typed.aliases], link, autolink=True)
        is_id = check_id(id, "row or column", self._problems, DEVICE_NAMES)
        return is_id and targets.add(f"{self._id}/{folder}", link, id)

    def link(self, scope: Scope) -> Matrix | None:
        file = self._file
        scope = replace(scope, members={**scope.members, **self._subjects})
        footnotes, scope = link_footnotes(self._id, file, scope, self._linker)
        down, across = (self._topics, self._subjects) if self._across else (self._subjects, self._topics)
        rows = {id: self._heading(id, down[id], row, scope) for id, row in file.rows.items()}
        columns = {id: self._heading(id, across[id], column, scope) for id, column in file.columns.items()}
        if self._is_from_to:
            rows = _with_edge(rows, file.row_label or _("Row"))
            columns = _with_edge(columns, file.column_label or _("Column"))
        about, readings = (
            self._linker.text(file.about, scope),
            self._linker.known_readings(file.readings, scope),
        )
        entries, doubts = self._entries(scope, footnotes), self._doubts(scope)
        if entries is None:
            return None
        cells = {}
        for row_id, row in rows.items():
            for column_id, column in columns.items():
                at = str(row_id), str(column_id)
                subject, topic = (column, row) if self._across else (row, column)
                cells[at] = Cell(subject, topic, self._cell_links[at].url, entries[at], doubts.get(at, ()))
        return Matrix(
            id=self._id,
            title=file.title,
            url=url_of(self._game, "table", self._id),
            about=about,
            rows=tuple(rows.values()),
            columns=tuple(columns.values()),
            subjects_are_columns=self._across,
            row_label=file.row_label or "",
            column_label=file.column_label or "",
            cells=cells,
            footnotes=tuple(footnotes.values()),
            readings=readings,
            figures=file.figures,
        )

    def _heading(self, id: str, link: Link, typed: schema.Column, scope: Scope) -> Heading:
        if typed.swatch:
            check_known(typed.swatch, swatch_names(), "swatch", self._problems)
        about = self._linker.text(typed.about, scope.within(link, figures=typed.figures))
        group, swatch = typed.group or "", typed.swatch or ""
        return Heading(id, link.label, link.url, group, swatch, about, tuple(typed.aliases), typed.figures)

    def _columns_of(self, key: Located) -> list[str]:
        names = (key.part(name.strip()) for name in key.split(","))
        return [name for name in names if check_known(name, self._file.columns, "column", self._problems)]

    def _entries(
        self, scope: Scope, footnotes: Mapping[str, Footnote]
    ) -> dict[tuple[str, str], Entry] | None:
        entries: dict[tuple[str, str], Entry] = {}
        keys: dict[tuple[str, str], Located] = {}
        of_amounts = self._topics_of_amounts()
        for row_id, row in self._file.rows.items():
            for key, typed in row.cells.items():
                more = [
                    id for id in typed.also_rows if check_known(id, self._file.rows, "row", self._problems)
                ]
                covered = [(id, column) for column, id in product(self._columns_of(key), [row_id, *more])]
                within = scope.within(*(self._cell_links[at] for at in covered))
                is_amount = self._topic(row_id, key) in of_amounts and _NUMBER.fullmatch(typed.text or "")
                entry = self._entry(typed, within, footnotes, autolink=not is_amount)
                for at in covered:
                    if at in keys:
                        twice = f"row '{at[0]}', column '{at[1]}' is covered twice"
                        self._problems.error(key, f"{twice}: here and on line {keys[at].line}.")
                    entries[at], keys[at] = entry, key
        if self._is_from_to:
            self._fill_in_implied(entries)
        for row_id in self._file.rows:
            if missing := [f"'{column}'" for column in self._file.columns if (row_id, column) not in entries]:
                self._problems.error(
                    row_id, f"row '{row_id}' is missing a cell for {join_in_english(missing)}."
                )
        return entries if len(entries) == len(self._cell_links) else None

    def _fill_in_implied(self, entries: dict[tuple[str, str], Entry]) -> None:
        """Adds a dash where a place meets itself, and with `both-ways` the way back of each cell."""
        for row, column in self._cell_links.keys() - entries.keys():
            if row == column:
                entries[row, column] = Entry(("–",), "–", "", (), (), (), {}, {})
            elif self._file.both_ways and (column, row) in entries:
                # A copy, since cells with the same entry are shown as merged.
                entries[row, column] = replace(entries[column, row])

    def _topic(self, row_id: str, key: str) -> str:
        return row_id if self._across else key.partition(",")[0].strip()

    def _topics_of_amounts(self) -> set[str]:
        """Returns the topics whose cells are amounts.

        Among costs of 1 and 2, a cell of 1.5 is a cost too, though a rule has that number.
        """
        topics = set()
        for row_id, row in self._file.rows.items():
            for key, typed in row.cells.items():
                text = typed.text or ""
                if _NUMBER.fullmatch(text) and not ("." in text and self._linker.targets.find(text)):
                    topics.add(self._topic(row_id, key))
        return topics

    def _entry(
        self, typed: schema.Cell, scope: Scope, footnotes: Mapping[str, Footnote], *, autolink: bool
    ) -> Entry:
        linker = self._linker
        lists = linker.lists(typed.lists, scope)
        within = scope.within(*scope.owners, figures=typed.figures, lists=lists)
        text = linker.text(typed.text, within, autolink=autolink)
        see = tuple(link for reference in typed.see if (link := linker.targets.resolve(reference)))
        for link in see:
            linker.targets.mention(link, scope.owners)
        marks = {span.mark for span in text if isinstance(span, Mark)}
        used = tuple(note for mark, note in footnotes.items() if mark in marks)
        verdict: Any = typed.verdict or ""
        readings = linker.known_readings(typed.readings, scope)
        return Entry(text, typed.text, verdict, used, readings, see, typed.figures, lists)

    def _doubts(self, scope: Scope) -> dict[tuple[str, str], Text]:
        doubts: dict[tuple[str, str], Text] = {}
        for row_id, row in self._file.rows.items():
            for key, typed in row.doubts.items():
                text = self._linker.text(typed, scope.within())
                for column in self._columns_of(key):
                    if (row_id, column) in doubts:
                        self._problems.error(
                            key, f"row '{row_id}', column '{column}' has two doubts. Join them."
                        )
                    doubts[row_id, column] = text
        return doubts
