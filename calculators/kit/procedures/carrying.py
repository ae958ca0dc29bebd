"""Carries all that may have happened through the steps of a procedure, with no roll made."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import lcm
from typing import Any, NamedTuple

from ..engine.evaluate import Values, evaluate
from ..rules.expressions import Expression, names_read_by
from ..rules.sources import EMPTY
from ..rules.steps import Fire, ProcedureStep, Refuse, Repeat, RollOnTable, Rounds, Travel
from .codes import Codes
from .draws import DrawSetup, drawn_weights
from .firing import turns_of
from .limits import MOST_REPEATS, Budget, Unanswerable, blamed_on
from .merging import Merger
from .pools import PoolSetup
from .rounds import endings
from .setups import PlainStep, Setup, TableSetup, possibilities, set_up
from .stages import Tools
from .states import Joint, Row, State, Weights
from .sums import Sums, rounded_off
from .tallies import Tallies, kept_counts
from .travel import Trip, travel

#: What it costs to work out one step afresh, beside carrying one state through it.
_WORK_A_STEP = 10


class Refused(Exception):
    """The rules forbid the attack. `setup` is that of a table that does so, and `trip` one with no route.

    `values` are those that a step which refuses has read.
    """

    def __init__(
        self,
        step: ProcedureStep,
        setup: TableSetup | None = None,
        trip: Trip | None = None,
        values: Values = EMPTY,
    ) -> None:
        self.step, self.setup, self.trip, self.values = step, setup, trip, values


class Branches(NamedTuple):
    """What one step gives from one state, as rows of its kept values."""

    rows: Weights
    total: int
    arises: bool = True
    setup: Setup | None = None


class Carrier:
    def __init__(self, inputs: Values) -> None:
        self._inputs = inputs
        self._turns: dict[Fire, tuple[ProcedureStep, ...]] = {}
        self.budget = Budget()
        #: The ways in which each table's step may be set up, with their chances.
        self.tables: dict[ProcedureStep, list[tuple[TableSetup, float]]] = {}
        self._branches: dict[tuple[Any, ...], dict[Row, Branches]] = {}
        self._sums = Sums(self.budget)
        self._tallies = Tallies(self._sums, self.budget)

    def unfolded(self, steps: Iterable[ProcedureStep]) -> list[ProcedureStep]:
        """Returns the steps, with the turns of each fire step in its place."""
        plain: list[ProcedureStep] = []
        for step in steps:
            if isinstance(step, Fire) and step not in self._turns:
                self._turns[step] = turns_of(step, self._inputs)
            plain += self._turns[step] if isinstance(step, Fire) else [step]
        return plain

    def carry_all(self, steps: Iterable[ProcedureStep], state: State) -> None:
        for step in steps:
            self.carry(step, state)

    def carry(self, step: ProcedureStep, state: State) -> list[tuple[Branches, int]]:
        """Carries a state through a step.

        Returns the branches that the step took, each with the weight of the states that take it.
        """
        try:
            state.keep_only(step.needs)
            if isinstance(step, Rounds):
                self.fight_on(step, state)
                return []
            if isinstance(step, Fire):
                self.carry_all(self.unfolded([step]), state)
                return []
            return self._carry_plain(step, state)
        except (Unanswerable, ArithmeticError) as error:
            raise blamed_on(step, error) from None

    def _carry_plain(self, step: ProcedureStep, state: State) -> list[tuple[Branches, int]]:
        merger = Merger(step, state.known, self.budget)
        joint = state.take(step.reads, self.budget, merger)
        found = self._branches_from(step, joint, state.known)
        self.budget.spend(_WORK_A_STEP + sum([len(branches.rows) for branches in found]))
        passed = [name for name in joint.names if name in step.passed_on]
        rows = found[0].rows
        if joint.names:
            rows = defaultdict(int)
            common = lcm(*{branches.total for branches in found})
            for before, weight, branches in zip(
                joint.rows_of(passed), joint.rows.values(), found, strict=True
            ):
                if branches.total != common:
                    weight *= common // branches.total
                for gives, ways in branches.rows.items():
                    rows[before + gives] += weight * ways
        state.add(Joint((*passed, *step.kept), rounded_off(rows)))
        taken = _each_once(found, joint.rows.values())
        if isinstance(step, RollOnTable):
            self.note_tables(step, taken)
        if merger.merged:
            # A setup shows the values that it was worked out from, which are now only one case of many.
            return [(branches._replace(setup=None), weight) for branches, weight in taken]
        return taken

    def _branches_from(self, step: ProcedureStep, joint: Joint, known: Values) -> list[Branches]:
        """Returns the branches of each row.

        A step is worked out once for each set of the values that it reads.
        """
        names = [name for name in joint.names if name in step.reads]
        fixed = {name: known[name] for name in step.reads if name not in names}
        cache = self._branches.setdefault((step, tuple(names), *fixed.values()), {})

        def work_out(row: Row) -> Branches:
            self.budget.spend(_WORK_A_STEP)
            cache[row] = self._work_out(step, fixed | dict(zip(names, row, strict=True)))
            return cache[row]

        return [cache.get(row) or work_out(row) for row in joint.rows_of(names)]

    def note_tables(self, step: ProcedureStep, taken: list[tuple[Branches, int]]) -> None:
        total = sum(weight for _, weight in taken)
        for branches, weight in taken:
            if isinstance(branches.setup, TableSetup):
                self.tables.setdefault(step, []).append((branches.setup, weight / total))

    def _work_out(self, step: ProcedureStep, values: Values) -> Branches:
        assert not isinstance(step, Rounds | Fire)
        if step.when and not evaluate(step.when.expression, values):
            return Branches({_kept(step, {**values, **step.gives}): 1}, 1, arises=False)
        if isinstance(step, Refuse):
            raise Refused(step, values=values)
        if isinstance(step, Repeat):
            counts = self.repeat(step, values, times_of(step, values))
            return _branches(counts)
        return self.branches(self.set_up(step, values))

    def set_up(self, step: PlainStep, values: Values) -> Setup:
        if isinstance(step, Travel):
            self.budget.spend(step.journey.size)
            if (trip := travel(step, values)).refuses:
                raise Refused(step, trip=trip)
        setup = set_up(step, values)
        if isinstance(setup, TableSetup) and setup.resolution.refusal and step.reads_only_inputs:
            raise Refused(step, setup)
        return setup

    def branches(self, setup: Setup) -> Branches:
        if isinstance(setup, PoolSetup):
            return _branches(self._tallies.of(setup), setup)
        if isinstance(setup, DrawSetup):
            return _branches(drawn_weights(setup, self.budget), setup)
        rows: Weights = {}
        for values, ways in possibilities(setup):
            self.budget.spend(1)
            row = _kept(setup.step, values)
            rows[row] = rows.get(row, 0) + ways
        return _branches(rows, setup)

    def repeat(self, step: Repeat, values: Values, times: int) -> Weights:
        """Returns the distribution of the kept counts of `times` repeats."""
        if not times:
            return {(0,) * len(step.kept): 1}
        state = State(values)
        self.carry_all(step.steps, state)
        return self._sums.times(self.scores(step, state), times)

    def scores(self, step: Repeat, state: State) -> Weights:
        """Returns the distribution of what one repeat adds to the kept counts, from the state at its end."""
        return self.spread(kept_counts(step, step.scores), state)

    def spread(self, expressions: Sequence[Expression], state: State) -> Weights:
        """Returns the joint distribution of the expressions' values, over all that may have happened."""
        names = frozenset(names_read_by(expressions))
        apart = State(state.known)
        apart.joints = list(state.joints)
        apart.keep_only(names)
        values = apart.known
        joint = apart.together(names, self.budget, Merger(expressions, values, self.budget))
        self.budget.spend(len(joint.rows))
        rows: Weights = {}
        for row, weight in joint.rows.items():
            values.update(zip(joint.names, row, strict=True))
            found = tuple([evaluate(expression, values) for expression in expressions])
            rows[found] = rows.get(found, 0) + weight
        return rows

    def fight_on(self, step: Rounds, state: State, rest_of_round: Sequence[ProcedureStep] = ()) -> None:
        """Carries a state through what is left of its round, if anything, and on to the end of the last."""
        first, steps = self.unfolded(rest_of_round), self.unfolded(step.steps)
        reads = set(step.reads).union(*(each.reads for each in first))
        state.keep_only(step.needs.union(reads))
        joint = state.take({*reads, *step.carried}, self.budget)
        written: dict[str, None] = {}
        for each in steps:
            written |= dict.fromkeys((*each.gives, *each.changes))
        varying = [*step.carried, *(name for name in written if name in reads and name not in step.carried)]
        settled = tuple(name for name in varying if name in state.known)
        names, more = joint.names + settled, tuple(state.known[name] for name in settled)
        codes = Codes((*names, *written), {name: state.known[name] for name in reads if name in state.known})
        start = Joint(names, {row + more: weight for row, weight in joint.rows.items()})
        tools = Tools(codes, self.budget, self.carry_all, self._settle, probes=[])
        state.add(endings(step, first, steps, start, tools))

    def is_stalled(self, step: Rounds, values: Values) -> bool:
        """Returns whether a round from these values changes none of them, however its dice fall."""
        state = State(values)
        self.carry_all(step.steps, state)
        after = self.spread([Expression("name", (), name) for name in step.carried], state)
        return list(after) == [tuple(values[name] for name in step.carried)]

    def _settle(self, step: ProcedureStep, values: Values) -> Row:
        """Returns the kept values of a step that leaves nothing to chance."""
        self.budget.spend(_WORK_A_STEP // 2)
        try:
            return next(iter(self._work_out(step, values).rows))
        except (Unanswerable, ArithmeticError) as error:
            raise blamed_on(step, error) from None


def _each_once(found: Iterable[Branches], weights: Iterable[int]) -> list[tuple[Branches, int]]:
    """Returns each of the branches once, with the weight of all the states that take it."""
    taken: dict[int, tuple[Branches, int]] = {}
    for branches, weight in zip(found, weights, strict=True):
        taken[id(branches)] = branches, taken.get(id(branches), (branches, 0))[1] + weight
    return list(taken.values())


def times_of(step: Repeat, values: Values) -> int:
    times: int = max(evaluate(step.times.expression, values), 0)
    if times > MOST_REPEATS:
        raise Unanswerable("too-large")
    return times


def _kept(step: ProcedureStep, values: Values) -> Row:
    return tuple([values[name] for name in step.kept])


def _branches(rows: Weights, setup: Setup | None = None) -> Branches:
    return Branches(rows, sum(rows.values()), setup=setup)
