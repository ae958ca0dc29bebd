"""Finds a value that is read after the numbers that it was worked out from have changed.

The author may mean what it was, or what it would be now. Only the first is what the engine gives.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from calculators.kit.rules.expressions import Expression, names_read_by
from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.steps import Calculate, Fire, Pool, ProcedureStep, Repeat, Rounds, every_step
from calculators.kit.rules.wording import names_in

from ...problems import Located, Problems
from .. import schema
from .flow import expressions_of, leaves_nothing_to_chance


class _Outdating(NamedTuple):
    """The step that put a value out of date, and the name that it changed."""

    step: ProcedureStep
    name: str


class StaleValues:
    def __init__(self, typed: Mapping[Located, schema.Step], problems: Problems) -> None:
        """`typed` has every step as it was written, by its id."""
        self._typed, self._problems = {str(id): (id, step) for id, step in typed.items()}, problems
        #: The names that each watched value was worked out from, also through other values.
        self._sources: dict[str, set[str]] = {}
        self._outdated: dict[str, _Outdating] = {}
        #: The values that the dice gave, and those that follow from them. They tell of an event, which stays
        #: true.
        self._rolled: set[str] = set()

    def check(self, procedure: Procedure) -> None:
        self._walk(procedure.steps)
        for measures in procedure.measures_after.values():
            for measure in measures:
                self._read([measure.formula.expression], measure.id)
        self._read([Expression("name", (), name) for name in names_in(procedure.say)], "say")
        # Words may well show what a value was, but a condition is about how things stand.
        self._read([saying.when for saying in procedure.say if saying.when], "say")

    def _walk(self, steps: Sequence[ProcedureStep]) -> None:
        for step in steps:
            if not step.name:
                continue
            self._read([step.when.expression] if step.when else [], step.id)
            if isinstance(step, Rounds):
                for inner in every_step(step.steps):
                    self._change(step, inner.changes)
                self._walk(step.steps)
                self._read([step.until], step.id)
                continue
            # Sides that fire at once roll with what they had before this round's losses.
            expressions = expressions_of(step)
            # That a roster fires does not make an earlier count of it mean "what there was".
            is_fire = isinstance(step, Fire) or (isinstance(step, Pool) and step.firing is not None)
            for read in [[each] for each in expressions] if is_fire else [expressions]:
                self._read(read, step.id, only_across_rounds=not isinstance(step, Calculate))
            if isinstance(step, Repeat):
                self._walk(step.steps)
            self._note(step)

    def _note(self, step: ProcedureStep) -> None:
        names = names_read_by(expressions_of(step))
        if step.changes:
            # A value that a step takes or sets is an amount, which stays what it was.
            for name in names:
                self._sources.pop(name, None)
            self._change(step, step.changes)
        if not leaves_nothing_to_chance(step) or names & self._rolled:
            self._rolled.update(step.gives)
        elif type(step) is Calculate and not self._typed[step.id][1].once:
            self._sources[step.id] = self._with_sources(names)

    def _change(self, step: ProcedureStep, names: Sequence[str]) -> None:
        for name in names:
            # A value that steps change is kept up to date by them.
            self._sources.pop(name, None)
            for id, sources in self._sources.items():
                if name in sources and not self._was_outdated_by(id, step):
                    self._outdated[id] = _Outdating(step, name)

    def _was_outdated_by(self, id: str, step: ProcedureStep) -> bool:
        """Returns whether a value is out of date already, and `step` does not make that matter more."""
        earlier = self._outdated.get(id)
        return earlier is not None and (isinstance(earlier.step, Rounds) or not isinstance(step, Rounds))

    def _with_sources(self, names: set[str]) -> set[str]:
        return names.union(*(self._sources.get(name, ()) for name in names))

    def _read(self, expressions: Iterable[Expression], reader: str, only_across_rounds: bool = False) -> None:
        names = names_read_by(expressions)
        stale = names & self._outdated.keys() & self._sources.keys()
        current = self._with_sources(names - stale)
        for id in sorted(stale):
            step, changed = self._outdated[id]
            # Beside what is left, as in start - infantry, it can only mean what there was.
            if self._sources[id] & current & set(step.changes):
                continue
            if only_across_rounds and not isinstance(step, Rounds):
                continue
            del self._sources[id]
            where, typed = self._typed[id]
            value = " + ".join(typed.value)
            now, over = f"write '({value})' there", f", over: {typed.over}" if typed.over else ""
            if typed.bands or typed.over:
                now = f"work it out again after '{step.id}'"
            self._problems.error(
                where,
                f"'{id}' is worked out before '{step.id}' changes '{changed}', and '{reader}' reads it then. "
                f"For what it is by then, {now}. For what it was, add 'once', as in "
                f"'{id}: {{value: \"{value}\"{over}, once: yes}}'.",
            )
