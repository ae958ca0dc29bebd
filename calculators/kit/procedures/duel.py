"""Rounds in which two sides fire at once, each by its own state, and each then takes the other's hits.

Such a side only ever moves along a line: its state after one hit, after two, and so on. The states of the
fight are then a grid, with a row for each state of one side. All of a row fires alike, so its hits move the
whole row's chances by one convolution. That is done as one multiplication of two large whole numbers,
which hold the chances side by side.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from operator import mul

from ..engine.evaluate import Values, evaluate
from ..rules.expressions import Expression, names_read_by
from ..rules.steps import Calculate, Lose
from .codes import Memo
from .limits import Unanswerable
from .packing import BITS_A_KERNEL, LANE_BITS, ONE, Kernels, pack, unpacked
from .stages import Stage, Strand, Tools, changing

#: A state with less chance than this is not fought on.
_NEGLIGIBLE = 1e-17
#: A side that can take more hits than this would make the grid too large.
_LONGEST_LINE = 1_000

#: The chance of each state, by its code.
Cells = dict[int, float]


class _NoDuel(Exception):
    """The steps have the shape of a duel, but these values do not fit it."""


class _Side:
    def __init__(self, strand: Strand, step: Lose, tools: Tools) -> None:
        """`strand` has the other side's dice, and `step` takes their hits from this side."""
        self.mask = tools.codes.mask(step.changes)
        self._strand, self._step, self._codes = strand, step, tools.codes
        fixed = [name for name in step.reads if name not in tools.codes.names]
        one = step.amount.replace(expression=Expression("constant", (), 1))
        self._one_hit = changing(step.replace(amount=one, when=None, reads=(*step.changes, *fixed)), tools)
        self._amount = Memo(tools.codes, _amount_names(step), self._amount_in)
        self._hits: dict[int, list[float]] = {}
        self._hits_mask = tools.codes.mask(strand.reads) & ~self.mask
        self._lines: dict[int, list[int]] = {}

    def line(self, state: int) -> list[int]:
        """Returns its states after no hit, one, two and so on, until further hits change nothing."""
        if state not in self._lines:
            line = [state]
            while (after := self._one_hit[line[-1]]) != line[-1] and len(line) <= _LONGEST_LINE:
                line.append(after)
            self._lines[state] = line
        return self._lines[state]

    def fits(self, state: int) -> bool:
        """Returns whether hits can be taken one by one from here, which those on fractions cannot."""
        values = self._codes.row(state, self._step.changes)
        is_whole = all(getattr(value, "denominator", 1) == 1 for value in values)
        return is_whole and len(self.line(state)) <= _LONGEST_LINE

    def hits_taken(self, code: int) -> list[float]:
        """Returns the chance of each number of hits that it takes, by the other side's state."""
        code &= self._hits_mask
        if code not in self._hits:
            chances: dict[int, float] = defaultdict(float)
            for rolled, chance in self._strand.rolled(code):
                chances[self._amount[rolled & self._amount.mask]] += chance
            self._hits[code] = [chances[hits] for hits in range(max(chances) + 1)]
        return self._hits[code]

    def _amount_in(self, values: Values) -> int:
        step = self._step
        if step.when and not evaluate(step.when.expression, values):
            return 0
        amount = evaluate(step.amount.expression, values)
        if amount.denominator != 1:
            raise _NoDuel
        return min(max(int(amount), 0), _LONGEST_LINE)


def _amount_names(step: Lose) -> set[str]:
    return step.amount.expression.names() | (step.when.expression.names() if step.when else set())


def duel_endings(
    stages: Sequence[Stage], is_over: Callable[[int], bool], start: Cells, tools: Tools, may_stall: bool
) -> Cells | None:
    """Returns the chance of each way in which the rounds end, or None if they are no duel."""
    strands = stages[0].strands
    losses = {strand: step for strand in strands if (step := _only_loss(strand, tools))}
    if len(stages) > 1 or len(losses) != 2:
        return None
    counters = [strand for strand in strands if strand not in losses]
    fighting: set[str] = set()
    for loss in losses.values():
        fighting.update(loss.changes)
    for counter in counters:
        if counter.reads & fighting or not all(isinstance(step, Calculate) for step in counter.rolls):
            return None
    rows, columns = (_Side(strand, step, tools) for strand, step in losses.items())
    for side in (rows, columns):
        if not all(map(side.fits, {code & side.mask for code in start})):
            return None
    try:
        return _Duel(rows, columns, counters, is_over, tools, may_stall).endings(start)
    except (_NoDuel, ArithmeticError):
        # The grid asks for states that the fight may never reach, so a fault here proves nothing.
        return None


def _only_loss(strand: Strand, tools: Tools) -> Lose | None:
    """Returns the step, if all that the strand does is to take hits from a side that has no say in them."""
    step = strand.changes[0] if len(strand.changes) == 1 else None
    if not isinstance(step, Lose) or strand.gives != set(step.changes):
        return None
    read = _amount_names(step).union(*(roll.reads for roll in strand.rolls))
    placed_alike = tools.codes.names.isdisjoint(names_read_by(step.placing))
    return step if read.isdisjoint(step.changes) and placed_alike else None


class _Duel:
    def __init__(
        self,
        rows: _Side,
        columns: _Side,
        counters: Sequence[Strand],
        is_over: Callable[[int], bool],
        tools: Tools,
        may_stall: bool,
    ) -> None:
        """`counters` are the other strands, such as the one that counts the rounds."""
        self.rows, self.columns, self.is_over, self.budget = rows, columns, is_over, tools.budget
        self._counters = [(strand, ~tools.codes.mask(strand.gives)) for strand in counters]
        self._context_mask = ~(rows.mask | columns.mask)
        self.may_stall = may_stall
        self.ended: Cells = defaultdict(float)

    def endings(self, going_on: Cells) -> Cells:
        """Returns the chance of each ending.

        It fights round by round while a counter moves, and from then on all the rounds in one pass.
        """
        while going_on:
            #: The chances, by the values that belong to neither side, then by the column's state and the
            #: row's.
            contexts: dict[int, dict[int, Cells]] = defaultdict(lambda: defaultdict(dict))
            for code, chance in going_on.items():
                if self.is_over(code):
                    self.ended[code] += chance
                else:
                    contexts[code & self._context_mask][code & self.columns.mask][code & self.rows.mask] = (
                        chance
                    )
            self.budget.spend(1 + len(going_on) // 4)
            going_on = defaultdict(float)
            for context, cells in contexts.items():
                self._fight(context, cells, going_on)
        return self.ended

    def _fight(self, context: int, cells: dict[int, Cells], later: Cells) -> None:
        after = context
        for strand, untouched in self._counters:
            after = after & untouched | strand.outcomes(context)[0][0]
        for line, own in self._branches(cells):
            grid = _Grid(self, context, line, own)
            for at, column in enumerate(line[:own]):
                for row, chance in cells.pop(column, {}).items():
                    grid.chances[row][at] = chance
            if after != context:
                for row, column, chance in grid.after_one_round():
                    later[after | row | column] += chance
                continue
            for row, column, chance in grid.after_all_rounds():
                cells[column][row] = cells[column].get(row, 0.0) + chance

    def _branches(self, states: Iterable[int]) -> list[tuple[list[int], int]]:
        """Returns lines that cover these states of the columns' side, each before any that it runs into.

        With each line comes the number of its states that no later line has.
        """
        covered: set[int] = set()
        branches = []
        for line in sorted(map(self.columns.line, states), key=len, reverse=True):
            if line[0] not in covered:
                branches.append((line, len(set(line) - covered)))
                covered.update(line)
        return branches[::-1]


class _Grid:
    """The chances on one line of the columns' side. Only its first `own` states are fought from."""

    def __init__(self, duel: _Duel, context: int, line: list[int], own: int) -> None:
        self._duel, self._context, self._line, self._own = duel, context, line, own
        self.chances: dict[int, list[float]] = defaultdict(lambda: [0.0] * len(line))
        #: What earlier rows have handed to each row, packed.
        self._arriving: dict[int, int] = defaultdict(int)
        #: The chance of each number of hits that each column scores. It is filled as it is needed.
        self._scores: list[list[float]] = [[] for _ in line]

    def after_one_round(self) -> Iterable[tuple[int, int, float]]:
        """Yields each row's state, column's state and chance."""
        for row, chances in self.chances.items():
            self._hand_on(row, chances, fewest_hits=0)
        for row, packed in self._arriving.items():
            for column, chance in zip(self._line, unpacked(packed, len(self._line)), strict=True):
                if chance > _NEGLIGIBLE:
                    yield row, column, chance

    def after_all_rounds(self) -> Iterable[tuple[int, int, float]]:
        """Records the endings, and yields the chances that have run into another line."""
        line_of = self._duel.rows.line
        rows: set[int] = set()
        for start in self.chances:
            rows.update(line_of(start))
        for done, row in enumerate(sorted(rows, key=lambda row: len(line_of(row)), reverse=True)):
            self._duel.budget.done = done / len(rows)
            chances = unpacked(self._arriving.pop(row, 0), len(self._line))
            for at, chance in enumerate(self.chances.get(row, ())):
                chances[at] += chance
            self._fight_within(row, chances)
            for column, chance in zip(self._line[self._own :], chances[self._own :], strict=True):
                if chance > _NEGLIGIBLE:
                    yield row, column, chance
            if len(line_of(row)) > 1:
                self._hand_on(row, chances[: self._own], fewest_hits=1)

    def _fight_within(self, row: int, chances: list[float]) -> None:
        """Fights the rounds in which the row takes no hit. Each chance becomes that of a round there."""
        duel, line, last = self._duel, self._line, len(self._line) - 1
        is_hurt = len(duel.rows.line(row)) > 1
        duel.budget.spend(1 + len(line) // 8)
        for at in range(self._own):
            chance, code = chances[at], self._context | row | line[at]
            if chance <= _NEGLIGIBLE or duel.is_over(code):
                chances[at] = 0.0
                if chance > _NEGLIGIBLE:
                    duel.ended[code] += chance
                continue
            none_scored, *taken = duel.columns.hits_taken(self._context | row)
            unhurt = self._scored_by(at)[0] if is_hurt else 1.0
            # A round in which nothing changes is simply fought again.
            leaves = 1.0 - unhurt * (none_scored if at < last else 1.0)
            if not leaves:
                if not duel.may_stall:
                    raise Unanswerable("endless")
                chances[at] = 0.0
                duel.ended[code] += chance
                continue
            chances[at] = chance / leaves
            share = chances[at] * unhurt
            if share > _NEGLIGIBLE and at < last:
                for to, each in enumerate(taken[: last - at], start=at + 1):
                    chances[to] += share * each
                chances[last] += share * sum(taken[last - at :])

    def _scored_by(self, at: int) -> list[float]:
        if not self._scores[at]:
            self._scores[at] = self._duel.rows.hits_taken(self._context | self._line[at])
        return self._scores[at]

    def _hand_on(self, row: int, chances: list[float], fewest_hits: int) -> None:
        """Hands a row's chances on to the rows that it becomes by taking this many hits or more."""
        places = [at for at, chance in enumerate(chances) if chance]
        if not places:
            return
        first, end = places[0], places[-1] + 1
        scaled = [chance * ONE for chance in chances[first:end]]
        scores = [self._scored_by(at) if chances[at] else () for at in range(first, end)]
        line = self._duel.rows.line(row)
        kernels = Kernels(self._duel.columns.hits_taken(self._context | row))
        work = 0
        for hits, by_column in enumerate(zip_longest(*scores, fillvalue=0.0)):
            leaving = list(map(mul, scaled, by_column))
            if hits < fewest_hits or (most := max(leaving)) < _NEGLIGIBLE * ONE:
                continue
            packed, shift = pack(leaving)
            kernel, kernel_shift = kernels[int(most).bit_length() // BITS_A_KERNEL]
            target = line[min(hits, len(line) - 1)]
            self._arriving[target] += packed * kernel << shift + kernel_shift + first * LANE_BITS
            work += len(leaving) * (kernel.bit_length() // LANE_BITS + 10)
        self._duel.budget.spend(work // 400)
