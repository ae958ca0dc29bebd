"""The author's own words for a result, with places for its values."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .expressions import Expression
from .record import Record
from .sources import Source

#: The name under which a saying finds the number of the repeat or the round that it follows.
TURN = "_turn"


class Slot(NamedTuple):
    """A value within a saying."""

    expression: Expression
    #: The title of each choice or result that it may be.
    titles: Mapping[str, str]
    #: The singular and the plural that follow a number, or a switch's words for yes and for no.
    forms: tuple[str, ...] = ()


class Saying(Record):
    """One line of a `say`."""

    #: The saying as the author typed it. At build time it also knows its line.
    typed: str
    parts: tuple[str | Slot, ...]
    when: Expression | None = None
    #: That condition as pages print it.
    when_words: str = ""
    #: Whether it is said only if no line above it is.
    otherwise: bool = False
    see: tuple[Source, ...] = ()

    def expressions(self) -> list[Expression]:
        """Returns what it shows, and what it depends on."""
        shown = [part.expression for part in self.parts if isinstance(part, Slot)]
        return [self.when, *shown] if self.when else shown


def names_in(sayings: Iterable[Saying]) -> set[str]:
    names: set[str] = set()
    for saying in sayings:
        for expression in saying.expressions():
            names |= expression.names()
    return names
