"""Loads each part of a game under the choices that it reads, and says which choices bring a problem about."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from ...model.options import ALWAYS, Choices, Chosen, Condition, OptionsFault
from ...model.parts import NamedParts, made_apart, made_as_list, made_together
from ...model.versions import Part
from ...problems import Located, Problem
from ..links.inline import Linker

Key = TypeVar("Key")
Value = TypeVar("Value")


class PartLoader:
    """Loads a game's parts, so that the code which makes one needs to know nothing of options."""

    def __init__(self, choices: Choices, linker: Linker) -> None:
        self.choices, self._problems, self._targets = choices, linker.problems, linker.targets
        #: The fewest choices that are known to bring each problem about, and its part.
        self._found: dict[Problem, tuple[Chosen, Callable[[], object]]] = {}
        self._queries: dict[tuple[str, int, str, str], tuple[Located, list[Chosen]]] = {}
        self._is_reported = False
        # A served site's pages ask for parts from several threads.
        self._lock = threading.RLock()

    def part(self, make: Callable[[], Value]) -> Part[Value]:
        def checked() -> Value:
            with self._lock:
                problems, queries = self._problems, self._targets.calculator_queries
                first, errors, first_query = len(problems.found), problems.errors, len(queries)
                value = make()
                if len(problems.found) > first or len(queries) > first_query:
                    self._keep(problems.found[first:], queries[first_query:], part)
                    del problems.found[first:], queries[first_query:]
                    problems.errors = errors
                return value

        part = Part(self.choices, checked if self.choices.options else make)
        return part

    def _keep(
        self, problems: list[Problem], queries: list[tuple[Located, str, str]], part: Callable[[], object]
    ) -> None:
        read = {id: self.choices.peek(id) for id in self.choices if id in self.choices.in_force.read}
        switched = self.choices.switched(read)
        for problem in problems:
            if self._is_reported and not problem.warning:
                raise OptionsFault(with_choices(problem, switched))
            if problem not in self._found or len(switched) < len(self._found[problem][0]):
                self._found[problem] = switched, part
        for where, id, query in queries:
            self._queries.setdefault((where.path, where.line, id, query), (where, []))[1].append(read)

    def declared(self, declare: Callable[[], Value]) -> Callable[[], Value]:
        """Returns a part that makes names known to references. Each name then has its own condition."""

        def collect() -> tuple[Value, dict[tuple[str, str], object]]:
            with self._targets.collecting() as names:
                return declare(), dict(names)

        part = self.part(collect)
        names = made_together(self.choices, lambda: part()[1])
        self._targets.enter(names.parts if isinstance(names, NamedParts) else names)
        return lambda: part()[0]

    def together(self, make: Callable[[], Mapping[Key, Value]]) -> Mapping[Key, Value]:
        return made_together(self.choices, self.part(make))

    def apart(self, makers: Mapping[Key, Callable[[], Value | None]]) -> Mapping[Key, Value]:
        return made_apart(self.choices, {key: self.part(make) for key, make in makers.items()})

    def as_list(self, make: Callable[[], Sequence[Value]]) -> Sequence[Value]:
        return made_as_list(self.choices, self.part(make))

    def calculator_queries(self) -> Iterator[tuple[Located, str, str, Condition]]:
        """Yields each reference that fills in a calculator, with the condition under which it is made."""
        for where, id, query in self._targets.calculator_queries:
            yield where, id, query, ALWAYS
        for (_path, _line, id, query), (where, terms) in self._queries.items():
            yield where, id, query, tuple(terms)

    def problems(self) -> Iterator[tuple[Problem, Chosen]]:
        """Yields every problem, with the choices that it needs. A later error is raised where it is met."""
        for problem, (switched, part) in list(self._found.items()):
            for id in switched if len(switched) > 1 else ():
                fewer = {key: choice for key, choice in self._found[problem][0].items() if key != id}
                with self.choices.under(fewer):
                    part()
        self._is_reported = True
        yield from ((problem, {}) for problem in self._problems.found)
        yield from ((problem, switched) for problem, (switched, _part) in self._found.items())


def with_choices(problem: Problem, switched: Chosen) -> Problem:
    condition = " and ".join(f"{id}={choice}" for id, choice in switched.items())
    return replace(problem, message=f"with {condition}: {problem.message}") if switched else problem
