"""The parts of a game's data that an answer can cite."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ..errors import DataError
from ..words import shorten, suggest, whole_number, yes_or_no
from .bands import parse_band
from .record import Record

Figures: TypeAlias = Mapping[str, str | Mapping[str, str]]
EMPTY: Mapping[str, Any] = MappingProxyType({})
Known = TypeVar("Known")


class Note(NamedTuple):
    """A remark under an answer. `kind` is a label such as "Reading"."""

    text: str
    kind: str = ""
    url: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}" if self.kind else self.text


class Source(Record):
    """Anything with a page or an anchor. Its figures fall back to those of `parent`, which holds it."""

    title: str
    url: str
    #: Doubts, errata and rulings. An answer that cites this source shows them.
    notes: tuple[Note, ...] = ()
    figures: Figures = EMPTY
    parent: "Source | None" = None

    def __init__(self, title: str, url: str, **fields: Any) -> None:
        super().__init__(title=title, url=url, **fields)

    def _lineage(self) -> "list[Source]":
        return [self, *self.parent._lineage()] if self.parent else [self]

    def _find_figure(self, name: str) -> str | Mapping[str, str] | None:
        """Returns the figure of this source or of its nearest parent, or None.

        It reads no other figure, so an answer depends only on the options that change this one.
        """
        return next((each.figures[name] for each in self._lineage() if name in each.figures), None)

    def has(self, name: str) -> bool:
        """Returns whether this source itself has a figure or a list of this name."""
        return name in self.figures

    def _figure(self, name: str, kind: type, shape: str) -> Any:
        figure = self._find_figure(name)
        if figure is None:
            names: dict[str, None] = {}
            for source in reversed(self._lineage()):
                names |= dict.fromkeys(source.figures)
            raise DataError(f"{self.title} has no figure '{name}'. {suggest(name, names)}", self._culprit())
        if not isinstance(figure, kind):
            raise DataError(f"the figure '{name}' must be {shape}.", self._culprit())
        return figure

    def _culprit(self) -> str:
        """Returns the text at whose line a fault in this source is reported."""
        return self.title

    def figure(self, name: str) -> str:
        """Returns a figure as it was typed."""
        text: str = self._figure(name, str, "a single value")
        return text

    def number(self, name: str, least: int | None = None) -> int:
        text = self.figure(name)
        number = whole_number(text)
        if number is None or (least is not None and number < least):
            bound = "" if least is None else f" of {least} or more"
            raise DataError(f"the figure '{name}' must be a whole number{bound}, not {shorten(text)}.", text)
        return number

    def switch(self, name: str) -> bool:
        """Returns a figure that is yes or no. One that is absent is no."""
        on = self._find_figure(name) is not None and yes_or_no(self.figure(name))
        if on is None:
            raise DataError(f"the figure '{name}' must be yes or no.", self.figure(name))
        return on

    def bands(self, name: str) -> list[tuple[int, int, int]]:
        """Returns a figure such as {1-3: 1, 4-6: 2} as low, high and number.

        Its ranges must rise with no gap.
        """
        bands: list[tuple[int, int, int]] = []
        for label, text in self.pairs(name).items():
            try:
                low, high = map(int, parse_band(label))
            except (ValueError, OverflowError):
                raise DataError(f"write a range such as 4-6, not {shorten(label)}.", label) from None
            if bands and low != bands[-1][1] + 1:
                fault = "leaves a gap after" if low > bands[-1][1] else "overlaps"
                raise DataError(f"the band '{label}' {fault} the one before it.", label)
            if (number := whole_number(text)) is None:
                raise DataError(f"write a whole number, not {shorten(text)}.", text)
            bands.append((low, high, number))
        if not bands:
            raise DataError(f"the figure '{name}' needs at least one band.", self._culprit())
        return bands

    def pairs(self, name: str) -> dict[str, str]:
        """Returns a figure that was written as a mapping."""
        return dict(self._figure(name, Mapping, "a mapping"))


class Named(Source):
    """A subject, a topic or a place."""

    id: str
    group: str = ""
    swatch: str = ""


class Reading(Record):
    """How the site reads an unclear chart."""

    id: str
    #: The choice that is in force, or "" if it has none.
    use: str = ""
    #: What an answer says of it.
    note: Note


class Setting(Record):
    """A choice in a table's YAML. With no `fixed` value, it follows its reading."""

    fixed: str = ""
    reading: Reading | None = None

    @property
    def value(self) -> str:
        return self.reading.use.replace(" ", "-") if self.reading and not self.fixed else self.fixed


def pick(kind: str, id: str, known: Mapping[str, Known]) -> Known:
    if id not in known:
        raise DataError(f"there is no {kind} {shorten(id)}. {suggest(id, known)}", id)
    return known[id]
