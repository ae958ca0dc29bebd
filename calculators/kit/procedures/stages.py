"""Cuts one round into pieces that can each be worked out once and used for many states.

A *stage* is some rolls and then the changes that follow from them. A *strand* is those steps of a
stage that hand values to each other, such as one side's dice and the other side's losses.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ..engine.evaluate import Values
from ..rules.expressions import Expression
from ..rules.steps import Calculate, Change, Lose, ProcedureStep
from .codes import Codes, Memo
from .limits import Budget
from .merging import looked_at, settled_parts, value_or_fault
from .states import State

#: Codes with their chances.
Chances = list[tuple[int, float]]


class Tools(NamedTuple):
    """What the rounds need of the rest of the engine."""

    codes: Codes
    budget: Budget
    #: The function that carries a state through steps.
    carry: Callable[[Iterable[ProcedureStep], State], None]
    #: The function that returns the kept values of a step that leaves nothing to chance.
    settle: Callable[[ProcedureStep, Values], Sequence[object]]
    #: The expressions that settle how dice fall, each with its memo, which all rolls share.
    probes: list[tuple[Expression, Memo]]

    def probe(self, expression: Expression) -> Memo:
        for known, memo in self.probes:
            if known == expression:
                return memo
        memo = Memo(self.codes, expression.names(), partial(value_or_fault, expression))
        self.probes.append((expression, memo))
        return memo


def _one_by_one(step: ProcedureStep) -> list[ProcedureStep]:
    """Returns a step for each value that this one sets, since each reads less than they all do."""
    if not isinstance(step, Change) or step.when:
        return [step]
    parts: list[ProcedureStep] = []
    for name in step.kept:
        formula = step.formulas[name]
        reads = tuple(formula.expression.names())
        parts.append(step.replace(formulas={name: formula}, gives={}, changes=(name,), reads=reads))
    return parts


def changing(step: ProcedureStep, tools: Tools) -> Memo:
    """Returns the code of the kept values that a step without dice gives, by the values that it reads."""
    codes = tools.codes
    return Memo(codes, step.reads, lambda values: codes.encode(step.kept, tools.settle(step, values)))


class _Rolls:
    """Steps with dice that hand values to each other, and to no other dice of their stage."""

    def __init__(self, steps: Sequence[ProcedureStep], gives: Iterable[str], tools: Tools) -> None:
        codes, self._steps, self._tools = tools.codes, steps, tools
        self.gives = frozenset(gives)
        self._reads = codes.names & _read_first(steps)
        self._probes = [tools.probe(part) for part in _probes(steps, codes)]
        self._other_values = ~codes.mask(self.gives)
        self._known: dict[tuple[object, ...], Chances] = {}

    def added_to(self, states: Chances, start: int) -> Chances:
        """Returns each of the states with each way for these dice to fall, which read the state `start`."""
        key = tuple([probe[start & probe.mask] for probe in self._probes])
        if key not in self._known:
            self._known[key] = self._roll(start)
        rolled, others = self._known[key], self._other_values
        added = []
        for code, chance in states:
            for bits, each in rolled:
                added.append((code & others | bits, chance * each))
        return added

    def _roll(self, code: int) -> Chances:
        codes, budget, carry, *_others = self._tools
        state = State(codes.values(code, self._reads))
        carry(self._steps, state)
        state.keep_only(self.gives)
        joint = state.together(self.gives, budget)
        sure = self.gives.difference(joint.names)
        bits, total = codes.encode(sure, [state.known[name] for name in sure]), sum(joint.rows.values())
        return [(bits | codes.encode(joint.names, row), weight / total) for row, weight in joint.rows.items()]


class _Change(NamedTuple):
    #: The rolls that it is the first to read.
    rolls: list[_Rolls]
    #: The memos that each give the code of some of the change's new values.
    parts: list[Memo]
    #: The bits of the values that it leaves alone, and of those that are read after it.
    untouched: int
    live: int


class Strand:
    def __init__(self, steps: Sequence[ProcedureStep], gives: Iterable[str], tools: Tools) -> None:
        """`gives` names the values that it hands on to later stages."""
        codes, self._budget = tools.codes, tools.budget
        changes_at = next((at for at, step in enumerate(steps) if _changes(step)), len(steps))
        self.rolls, self.changes = steps[:changes_at], steps[changes_at:]
        self.gives = frozenset(gives)
        #: The varying values that it reads as they stand before the stage.
        self.reads = codes.names & _read_first(steps)
        self._read_mask = codes.mask(self.reads)
        wanted = self.gives | _read_first(self.changes)
        self._rolls = [_Rolls(part, names, tools) for part, names in _strands(self.rolls, wanted)]
        # Dice join in only when a change needs them, so that like states have merged by then.
        waiting, self._changes = self._rolls, []
        for at, step in enumerate(self.changes):
            due = [each for each in waiting if not each.gives.isdisjoint((*step.reads, *step.changes))]
            waiting = [each for each in waiting if each not in due]
            parts = [changing(part, tools) for part in _one_by_one(step)]
            live = codes.mask(self.gives | _read_first(self.changes[at + 1 :]))
            self._changes.append(_Change(due, parts, ~codes.mask(_written([step])), live))
        if waiting or not self.changes:
            self._changes.append(_Change(waiting, [], -1, codes.mask(self.gives)))
        self._outcomes: dict[int, Chances] = {}

    def outcomes(self, code: int) -> Chances:
        """Returns the codes of the values that it gives from this state."""
        code &= self._read_mask
        if code not in self._outcomes:
            states = [(code, 1.0)]
            for rolls, parts, untouched, live in self._changes:
                for each in rolls:
                    states = each.added_to(states, code)
                self._budget.spend(1 + len(states) // 8)
                merged: dict[int, float] = {}
                for before, chance in states:
                    after = before & untouched
                    for part in parts:
                        after |= part[before & part.mask]
                    after &= live
                    merged[after] = merged.get(after, 0.0) + chance
                states = list(merged.items())
            self._outcomes[code] = states
        return self._outcomes[code]

    def rolled(self, code: int) -> Chances:
        """Returns the states that its rolls lead to from this one, before any change."""
        states = [(code, 1.0)]
        for each in self._rolls:
            states = each.added_to(states, code)
        return states


class Stage:
    def __init__(self, steps: Sequence[ProcedureStep], forgotten: Iterable[str], tools: Tools) -> None:
        """`forgotten` names the values of the round that nothing reads after this stage."""
        self.strands = [Strand(part, gives, tools) for part, gives in _strands(steps, steps[-1].keep)]
        #: The bits of the values that are read after it.
        self.live = ~tools.codes.mask(forgotten)
        self._passed_on = self.live & ~tools.codes.mask(_written(steps))
        self._budget = tools.budget

    def moves(self, code: int) -> Chances:
        """Returns each state that it leads to from this one."""
        moves = [(code & self._passed_on, 1.0)]
        for strand in self.strands:
            outcomes = strand.outcomes(code)
            self._budget.spend(len(moves) * len(outcomes) // 12)
            earlier, moves = moves, []
            for before, chance in earlier:
                for more, each in outcomes:
                    moves.append((before | more, chance * each))
        return moves


def stages_of(
    steps: Sequence[ProcedureStep], whole_round: Sequence[ProcedureStep], tools: Tools
) -> list[Stage]:
    """Returns the stages of a round or of its rest. A new one begins at the first roll after a change."""
    parts: list[list[ProcedureStep]] = [[]]
    for step in steps:
        if not (_changes(step) or isinstance(step, Calculate)) and any(map(_changes, parts[-1])):
            parts.append([])
        parts[-1].append(step)
    written = _written(whole_round)
    return [Stage(part, written.difference(part[-1].keep), tools) for part in parts if part]


def _changes(step: ProcedureStep) -> bool:
    return isinstance(step, Change | Lose)


def _written(steps: Iterable[ProcedureStep]) -> set[str]:
    names: set[str] = set()
    for step in steps:
        names.update(step.gives, step.changes)
    return names


def _read_first(steps: Iterable[ProcedureStep]) -> set[str]:
    """Returns the values that these steps read before any of them writes them."""
    read: set[str] = set()
    written: set[str] = set()
    for step in steps:
        read |= set(step.reads) - written
        written.update(step.gives, step.changes)
    return read


def _strands(
    steps: Sequence[ProcedureStep], keep: Iterable[str]
) -> list[tuple[list[ProcedureStep], set[str]]]:
    """Returns the steps of each strand, and those of the values in `keep` that it gives.

    A sum that no roll bears on, such as a bonus for both sides, ties no strands together. Each does it again.
    """
    writers: dict[str, int] = {}
    plain: set[int] = set()
    #: The steps that each step's values come from, with the step itself.
    sources: list[set[int]] = []
    strands: list[set[int]] = []
    for at, step in enumerate(steps):
        feeds = {writers[name] for name in (*step.reads, *step.changes) if name in writers}
        sources.append({at}.union(*(sources[feed] for feed in feeds)))
        if isinstance(step, Calculate) and feeds <= plain:
            plain.add(at)
        else:
            tied = [strand for strand in strands if strand & sources[at] - plain]
            strands = [strand for strand in strands if strand not in tied] + [sources[at].union(*tied)]
        writers |= dict.fromkeys(_written([step]), at)
    kept = {name: writers[name] for name in keep if name in writers}
    found = []
    for strand in strands:
        found.append((strand, {name for name, at in kept.items() if at in strand - plain}))
    found += [(sources[at], {name}) for name, at in kept.items() if at in plain]
    parts = []
    for strand, gives in found:
        parts.append(([steps[at] for at in sorted(strand)], gives))
    return parts


def _probes(rolls: Sequence[ProcedureStep], codes: Codes) -> list[Expression]:
    """Returns expressions that settle how these rolls fall. Of `min(3, armies)` dice, that is the 3."""
    at_hand = {*codes.names, *codes.fixed}
    probes: list[Expression] = []
    for step in rolls:
        readable = at_hand.intersection(step.reads)
        for expression in looked_at(step.replace(keep=())):
            parts = settled_parts(expression, codes.names & readable, readable)
            probes += (part for part in parts if part not in probes)
        at_hand -= _written([step])
    return probes
