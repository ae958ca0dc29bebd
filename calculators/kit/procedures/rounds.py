"""The chances of how rounds end, when there is no telling how many there will be.

Rounds use floats: exact fractions would grow to thousands of digits.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from ..engine.evaluate import evaluate
from ..rules.expressions import Expression
from ..rules.steps import ProcedureStep, Rounds
from .codes import Memo
from .duel import duel_endings
from .limits import Budget, Unanswerable
from .stages import Chances, Tools, stages_of
from .states import Joint, Weights

#: A state with less chance than this is not fought on.
_NEGLIGIBLE = 1e-18
#: How often to make sure that the rounds are not going round in a circle.
_ROUNDS_A_CHECK = 100
#: The total of the whole weights that chances are turned back into.
_SCALE = 2**100


def endings(
    rounds: Rounds, first: Sequence[ProcedureStep], steps: Sequence[ProcedureStep], start: Joint, tools: Tools
) -> Joint:
    """Returns the values that the rounds keep, as they are once those are over.

    `steps` has the steps of one round, and `first` has the steps that are left of a round that has begun.
    """
    codes, total = tools.codes, sum(start.rows.values())
    chances = {codes.encode(start.names, row): weight / total for row, weight in start.rows.items()}
    for stage in stages_of(first, steps, tools):
        chances = _handed_on([(stage.moves(code), chance) for code, chance in chances.items()], tools.budget)
    chain = _Chain(rounds, steps, start.names, tools)
    ended = duel_endings(chain.stages, chain.is_over, chances, tools, rounds.may_stall)
    ended = ended or chain.endings(chances)
    names = tuple(name for name in start.names if name in rounds.keep)
    rows: Weights = {}
    for code, chance in ended.items():
        row = codes.row(code, names)
        rows[row] = rows.get(row, 0) + (int(chance * _SCALE) or 1)
    return Joint(names, rows)


class _Chain:
    """Hands the chances on round after round and stage after stage, so that like states merge after each."""

    def __init__(
        self, rounds: Rounds, steps: Sequence[ProcedureStep], carried: Sequence[str], tools: Tools
    ) -> None:
        self.stages = stages_of(steps, steps, tools)
        self._budget, self._may_stall = tools.budget, rounds.may_stall
        self._carried = tools.codes.mask(carried) & self.stages[-1].live
        self._ends = [
            Memo(tools.codes, part.names(), partial(evaluate, part)) for part in _any_of(rounds.until)
        ]
        #: How each state before a round changes in each stage. It is empty where the rounds are over.
        self._first_changes: dict[int, list[Chances]] = {}
        #: Where each stage leads from each state that has already changed in this round.
        self._moves: list[dict[int, Chances]] = [{} for _stage in self.stages]

    def is_over(self, code: int) -> bool:
        for end in self._ends:  # noqa: SIM110 - This runs for every state, and any() takes twice as long.
            if end[code & end.mask]:
                return True
        return False

    def endings(self, going_on: dict[int, float]) -> dict[int, float]:
        ended: dict[int, float] = defaultdict(float)
        fought = 0
        while going_on:
            for code in [code for code in going_on if not self._changes_from(code)]:
                ended[code] += going_on.pop(code)
            fought += 1
            if going_on and fought % _ROUNDS_A_CHECK == 0 and not self._can_end(set(going_on)):
                raise Unanswerable("endless")
            going_on = self._after_a_round(going_on)
        return ended

    def _can_end(self, states: set[int]) -> bool:
        """Returns whether the rounds can end from any of these states, however unlikely that is."""
        new = set(states)
        while new:
            if not all(map(self._changes_from, new)):
                return True
            new = set(self._after_a_round(dict.fromkeys(new, 1.0))) - states
            states |= new
        return False

    def _after_a_round(self, before: dict[int, float]) -> dict[int, float]:
        changed: dict[int, float] = {}
        for at, (stage, moves) in enumerate(zip(self.stages, self._moves, strict=True)):
            leaving = [(self._first_changes[code][at], chance) for code, chance in before.items()]
            for code, chance in changed.items():
                if code not in moves:
                    moves[code] = stage.moves(code)
                leaving.append((moves[code], chance))
            changed = _handed_on(leaving, self._budget)
        return changed

    def _changes_from(self, origin: int) -> list[Chances]:
        if origin not in self._first_changes:
            self._budget.spend(2)
            self._first_changes[origin] = [] if self.is_over(origin) else self._first_change(origin)
        return self._first_changes[origin]

    def _first_change(self, origin: int) -> list[Chances]:
        """Returns, for each stage, the states in which it is the first to have changed anything.

        A round that changes nothing is simply fought again, so the other chances share out its own.
        """
        unchanged, changes, leaves = {origin: 1.0}, [], 0.0
        for stage in self.stages:
            watched, changed = stage.live & self._carried, []
            same: dict[int, float] = defaultdict(float)
            for code, chance in unchanged.items():
                for after, each in stage.moves(code):
                    if (after ^ origin) & watched:
                        changed.append((after, chance * each))
                        leaves += chance * each
                    else:
                        same[after] += chance * each
            changes.append(changed)
            unchanged = same
        if not leaves:
            if self._may_stall:
                return []
            raise Unanswerable("endless")
        if not unchanged:
            return changes
        shared_out = []
        for changed in changes:
            shared_out.append([(code, chance / leaves) for code, chance in changed])
        return shared_out


def _handed_on(leaving: Sequence[tuple[Chances, float]], budget: Budget) -> dict[int, float]:
    """Returns the states that are reached, given for each state before them where it leads and its chance."""
    after: dict[int, float] = defaultdict(float)
    for onward, chance in leaving:
        budget.spend(1 + len(onward) // 32)
        for code, each in onward:
            after[code] += chance * each
    return {code: chance for code, chance in after.items() if chance > _NEGLIGIBLE}


def _any_of(condition: Expression) -> list[Expression]:
    """Returns the conditions of which any one makes this one hold."""
    if condition.operation != "or":
        return [condition]
    parts = []
    for part in condition.parts:
        parts += _any_of(part)
    return parts
