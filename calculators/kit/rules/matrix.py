"""A matrix as a calculator reads it: cells, their figures, and the places that they list."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ..errors import DataError
from .record import Record
from .sources import EMPTY, Figures, Named, Note, Source, pick

#: A cell's lists, by name. Each member is the id of a subject or a place, and a footnote's mark or "".
Lists = Mapping[str, tuple[tuple[str, str], ...]]


class Item(NamedTuple):
    """One member of a cell's list: the id of a subject or a place, and its footnote if it has one."""

    id: str
    footnote: "Footnote | None"


class Entry(Record):
    """What is written in a cell or a footnote."""

    text: str
    #: "yes", "limited", "no", or empty.
    verdict: str = ""
    figures: Figures = EMPTY
    lists: Lists = EMPTY
    #: The marks of the footnotes that the entry uses.
    marks: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()


class _Written(Source):
    entry: Entry
    table: "Matrix"

    @property
    def text(self) -> str:
        return self.entry.text

    def _culprit(self) -> str:
        return self.text

    def has(self, name: str) -> bool:
        return super().has(name) or name in self.entry.lists

    def items(self, *names: str) -> list[Item]:
        """Returns the members of the named lists in order, or of all its lists.

        A list that is absent has none.
        """
        lists, footnotes = self.entry.lists, self.table.footnotes
        items = []
        for name in names or lists:
            for id, mark in lists.get(name, ()):
                items.append(Item(id, footnotes.get(mark)))
        return items

    def item(self, name: str) -> Item:
        """Returns the only member of a list."""
        items = self.items(name)
        if len(items) != 1:
            raise DataError(f"{self.title} needs a list '{name}' with exactly one member.", self.text)
        return items[0]


class Footnote(_Written):
    """A footnote of a matrix."""


class Cell(_Written):
    """What a matrix says of one subject on one topic."""

    subject: Named
    topic: Named

    @property
    def verdict(self) -> str:
        return self.entry.verdict

    @property
    def footnotes(self) -> list[Footnote]:
        return [self.table.footnotes[mark] for mark in self.entry.marks]


class Matrix(Source):
    id: str
    subjects: Mapping[str, Named]
    topics: Mapping[str, Named]
    #: The entries, by subject and then by topic.
    entries: Mapping[str, Mapping[str, Entry]]
    #: The title and address of each footnote, and what it says, by its mark.
    written_footnotes: Mapping[str, tuple[Source, Entry]] = EMPTY

    @cached_property
    def footnotes(self) -> Mapping[str, Footnote]:
        return {
            mark: Footnote(
                title=place.title, url=place.url, figures=entry.figures, parent=self, entry=entry, table=self
            )
            for mark, (place, entry) in self.written_footnotes.items()
        }

    def cell(self, subject: str, topic: str) -> Cell:
        row = pick(f"subject in {self.title} called", subject, self.subjects)
        column = pick(f"topic in {self.title} called", topic, self.topics)
        entry = self.entries[subject][topic]
        return Cell(
            title=f"{row.title}: {column.title}",
            url=f"{row.url}#{topic}",
            notes=entry.notes,
            figures=entry.figures,
            parent=self,
            entry=entry,
            table=self,
            subject=row,
            topic=column,
        )
