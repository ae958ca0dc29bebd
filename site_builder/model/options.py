"""A game's options, the choices that are in force, and the conditions under which something holds."""

import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Generic, TypeVar

from calculators.kit.language import _
from calculators.kit.rules.game_options import GameOption, holds
from calculators.kit.words import join

from ..problems import Located, Problem

#: Choices by the id of their option.
Chosen = Mapping[str, str]
#: A condition holds if all the choices of any one of its terms are made.
Condition = tuple[Chosen, ...]
ALWAYS: Condition = ({},)
#: A term of more choices than this is named by those that are not the defaults.
_MOST_NAMED = 5
Value = TypeVar("Value", covariant=True)


@dataclass(frozen=True, slots=True)
class Variant(Generic[Value]):
    """One of the values that a part takes. Among its variants, the default comes first."""

    value: Value
    when: Condition


@dataclass(frozen=True, slots=True)
class Difference:
    """A cell, a rule or another fact that depends on options, in plain words."""

    #: The URL of the table, the procedure or the page that the fact stands in.
    within: str
    title: str
    url: str
    #: The fact's versions. A value is None where the fact does not exist.
    variants: Sequence[Variant[str | None]]
    #: Whether it is a cell or a line of headings of a results table.
    in_grid: bool


class OptionsFault(Exception):
    """A fault in a project that shows only when a part is asked for under some choices."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))
        self.problem = problem


class _InForce(threading.local):
    def __init__(self) -> None:
        self.chosen: Chosen = {}
        self.read: set[str] = set()


class Choices(Mapping[str, str]):
    """The choice that is in force for each option, which is its default outside `under`.

    Looking one up notes it as read. That is how a part learns which options it depends on.
    """

    def __init__(
        self, options: Mapping[str, GameOption], written: Sequence[tuple[Located, Chosen]] = ()
    ) -> None:
        """`written` has each way to meet each condition in the game's files, with that condition."""
        self.options, self.written = options, written
        self.in_force = _InForce()

    def __getitem__(self, id: str) -> str:
        choice = self.peek(id)
        self.in_force.read.add(id)
        return choice

    def __iter__(self) -> Iterator[str]:
        return iter(self.options)

    def __len__(self) -> int:
        return len(self.options)

    def peek(self, id: str) -> str:
        """Returns an option's choice without noting it as read."""
        return self.in_force.chosen.get(id) or self.options[id].default

    @contextmanager
    def under(self, chosen: Chosen) -> Iterator[set[str]]:
        """Puts these choices and the other options' defaults in force. Yields the options that are read."""
        in_force = self.in_force
        before = in_force.chosen, in_force.read
        in_force.chosen, in_force.read = chosen, set()
        try:
            yield in_force.read
        finally:
            in_force.chosen, in_force.read = before

    def holds(self, condition: Condition) -> bool:
        return holds(condition, self)

    def switched(self, chosen: Chosen) -> dict[str, str]:
        """Returns the choices that are not their options' defaults."""
        return {id: choice for id, choice in chosen.items() if choice != self.options[id].default}

    def other_than(self, term: Chosen) -> Condition:
        """Returns the condition that holds unless all of these choices are made."""
        others = []
        for id, chosen in term.items():
            others += [{id: choice} for choice in self.options[id].choices if choice != chosen]
        return tuple(others)

    def count(self, ids: Collection[str]) -> int:
        """Returns the number of combinations of these options' choices."""
        return prod(len(self.options[id].choices) for id in ids)

    def cases(self, ids: Collection[str]) -> Iterator[dict[str, str]]:
        """Yields each combination of these options' choices, starting with the defaults."""
        options = [option for id, option in self.options.items() if id in ids]
        for choices in product(*(dict.fromkeys([each.default, *each.choices]) for each in options)):
            yield {option.id: choice for option, choice in zip(options, choices, strict=True)}

    def words(self, condition: Condition) -> str:
        terms = []
        for term in condition:
            named = term if len(term) <= _MOST_NAMED else self.switched(term)
            words = join(self.options[id].label(choice) for id, choice in named.items()) or _("By default")
            terms.append(f"({words})" if len(term) > 1 and len(condition) > 1 else words)
        return join(terms, "or")


def agree(one: Chosen, other: Chosen) -> bool:
    """Returns whether both sets of choices can be made at once."""
    return all(other.get(id, choice) == choice for id, choice in one.items())


def both(one: Condition, other: Condition) -> Condition:
    return tuple({**first, **second} for first, second in product(one, other) if agree(first, second))


def options_in(variants: Sequence[Variant[object]]) -> set[str]:
    ids: set[str] = set()
    for variant in variants:
        ids.update(*variant.when)
    return ids


def as_typed(condition: Condition) -> str:
    """Returns a condition as an author would write it, in quotes."""
    terms = []
    for term in condition:
        terms.append(" and ".join(f"{id}={choice}" for id, choice in term.items()))
    return " or ".join(f"'with {term}'" for term in terms)
