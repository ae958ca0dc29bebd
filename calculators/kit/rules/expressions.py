"""The sums and conditions that an author writes, as the build has parsed and checked them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from .record import Record
from .sources import Source


class Expression(NamedTuple):
    """A node of an expression. `operation` is a key of the engine's `OPERATIONS`, or a case of `evaluate`.

    `detail` is what an operation needs besides its parts, such as a constant's value or a name.
    """

    operation: str
    parts: tuple["Expression", ...] = ()
    detail: Any = None

    def names(self) -> set[str]:
        """Returns the names of the inputs and the steps' values that the expression reads."""
        if self.operation == "name":
            return {self.detail}
        return names_read_by(self.parts)

    def all_parts(self) -> Iterator["Expression"]:
        """Yields the expression itself, and every expression within it."""
        yield self
        for part in self.parts:
            yield from part.all_parts()

    def renamed(self, names: Mapping[str, str]) -> "Expression":
        if self.operation == "name":
            return self._replace(detail=names[self.detail])
        return self._replace(parts=tuple(part.renamed(names) for part in self.parts))


def names_read_by(expressions: Iterable[Expression]) -> set[str]:
    """Returns the names that any of the expressions reads."""
    names: set[str] = set()
    for expression in expressions:
        names |= expression.names()
    return names


class Formula(Record):
    """An expression, and how pages and answers print it: with titles for its names, and plain signs."""

    expression: Expression
    words: str = ""
    #: What an answer lists in place of the words: the signed parts of a sum, or the number that picks a band.
    parts: tuple["Formula", ...] = ()


class Measure(Record):
    """What players care about: an outcome, which holds or not, or a number to take the average of."""

    id: str
    title: str
    formula: Formula
    #: The author's words, which stand in place of the formula.
    text: str = ""
    see: tuple[Source, ...] = ()
