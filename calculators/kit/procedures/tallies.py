"""The odds of what a pool comes to: its dice added up, the best of them kept, or dealt out as damage."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import comb, prod
from operator import add
from typing import Any, NamedTuple

from ..rules.dice import Throw
from ..rules.steps import Draw, Pool, Repeat
from .limits import Budget
from .pools import GroupSetup, PoolSetup
from .states import Row, Weights, sum_of
from .sums import Sums, chained, least_weight, rounded_off


class _Dealt(NamedTuple):
    """The damage that some dice have done, and what was worked out for each die that may follow them."""

    done: Weights
    then: dict[object, "_Dealt"]


class Tallies:
    def __init__(self, sums: Sums, budget: Budget) -> None:
        self._sums, self._budget = sums, budget
        self._dealt: dict[tuple[int, int], _Dealt] = {}
        self._moves: dict[object, dict[int, list[tuple[int, int]]]] = {}

    def of(self, setup: PoolSetup) -> Weights:
        """Returns the distribution of the pool's values that are read later."""
        step = setup.step
        if step.keeps:
            rows = self._kept_dice(setup)
        else:
            rows = self._kills(setup) if step.to_kill else self._added_up(setup)
        if f"{step.id}.rolled" in step.kept:
            return {(*row, True): weight for row, weight in rows.items()}
        return rows

    def _added_up(self, setup: PoolSetup) -> Weights:
        counts = {kept_counts(setup.step, setup.counts()): 1}
        for group in setup.groups:
            one = _one_die(
                group, {throw: kept_counts(setup.step, row) for throw, row in group.scores.items()}
            )
            counts = rounded_off(sum_of(counts, self._sums.times(one, group.size), self._budget))
        return counts

    def _kept_dice(self, setup: PoolSetup) -> Weights:
        """Returns the distribution of the kept dice.

        It goes through the faces from the best down, and settles how many dice show each, until enough do.
        """
        step = setup.step
        dice = [_one_die(group, group.scores) for group in setup.groups]
        sizes = [group.size for group in setup.groups]
        for score, number in Counter(score for _place, score in setup.rolled).items():
            dice.append({score: 1})
            sizes.append(number)
        wanted, others = min(setup.keeps, sum(sizes)), [sum(die.values()) for die in dice]
        whole, nothing = prod(map(pow, others, sizes)), kept_counts(step, (0,) * len(step.counts))
        if not wanted:
            return {nothing: 1}
        least = least_weight(whole)
        # By the dice that are left in each group, and the counts of those that are kept so far.
        unfinished: dict[tuple[Row, Row], int] = {(tuple(sizes), nothing): whole}
        rows: Weights = Counter()
        faces: list[tuple[int, int]] = []
        for at, die in enumerate(dice):
            faces += [(face, at) for (face,) in die]
        for face, at in sorted(faces, reverse=step.keeps_highest):
            self._budget.spend(len(unfinished))
            ways = dice[at][face,]
            others[at] -= ways
            shares: dict[Row, list[tuple[int, Row, Row]]] = {}
            before, unfinished = unfinished, Counter()
            for (left, counts), weight in before.items():
                placed = sum(sizes) - sum(left)
                if left not in shares:
                    shares[left] = _showing(step, face, ways, others[at], left, at, range(placed, wanted))
                unit = weight // (ways + others[at]) ** left[at]
                for share, fewer, more in shares[left]:
                    weight -= unit * share
                    if unit * share > least:
                        unfinished[fewer, tuple(map(add, counts, more))] += unit * share
                # In all other cases, this face fills the places that are left.
                if weight:
                    rows[tuple(map(add, counts, _kept_as(step, face, range(placed, wanted))))] += weight
        return rounded_off(rows)

    def _kills(self, setup: PoolSetup) -> Weights:
        dice = {place: {score: 1} for place, score in setup.rolled}
        for group in setup.groups:
            dice.update(dict.fromkeys(group.places, _one_die(group, group.scores)))
        dealt = self._dealt.setdefault((setup.to_kill, setup.targets), _Dealt({(0,): 1}, {}))
        for _place, die in sorted(dice.items()):
            key = tuple(die.items())
            if key not in dealt.then:
                dealt.then[key] = _Dealt(self._after_one_more(setup, dealt.done, die), {})
            dealt = dealt.then[key]
        rows: Weights = Counter()
        for (done,), weight in dealt.done.items():
            rows[kept_counts(setup.step, divmod(done, setup.to_kill))] += weight
        return rows

    def _after_one_more(self, setup: PoolSetup, before: Weights, die: Weights) -> Weights:
        """Returns the damage that has told once one more die is dealt out."""
        self._budget.spend(len(before) * len(die) // 4)
        moves = self._moves.setdefault((setup.to_kill, setup.targets, *die.items()), {})
        after: dict[int, int] = defaultdict(int)
        for (done,), weight in before.items():
            if done not in moves:
                moves[done] = [(setup.after_damage(done, damage), ways) for (damage,), ways in die.items()]
            for then, ways in moves[done]:
                after[then] += weight * ways
        return rounded_off({(done,): weight for done, weight in after.items()})


def _showing(
    step: Pool, face: int, ways: int, others: int, left: Row, at: int, ranks: range
) -> list[tuple[int, Row, Row]]:
    """Returns the cases in which too few dice of group `at` show a face to fill `ranks`.

    Each has its ways, the dice that are then left, and what it adds to the counts.
    """
    cases = []
    for number in range(min(len(ranks), left[at] + 1)):
        share = comb(left[at], number) * ways**number * others ** (left[at] - number)
        fewer = (*left[:at], left[at] - number, *left[at + 1 :])
        cases.append((share, fewer, _kept_as(step, face, ranks[:number])))
    return cases


def _kept_as(step: Pool, face: int, ranks: range) -> Row:
    """Returns what dice of one face add to the counts, when they are kept at these ranks."""
    singly = [face * (rank in ranks) for rank in range(len(step.counts) - 1)]
    return kept_counts(step, (face * len(ranks), *singly))


def _one_die(group: GroupSetup, scores: Mapping[Throw, Row]) -> Weights:
    """Returns the distribution of one die's score, with those of any further dice that it brings."""
    stops, goes_on = _by_score(group, group.die.ways(), scores)
    if not goes_on:
        return stops
    further = chained(*_by_score(group, group.die.extra().ways(), scores))
    one = Counter(sum_of(goes_on, further, Budget()))
    for row, ways in stops.items():
        one[row] += ways * sum(further.values())
    return one


def _by_score(
    group: GroupSetup, throws: Mapping[Throw, int], scores: Mapping[Throw, Row]
) -> tuple[Weights, Weights]:
    """Returns the scores of the throws that bring no further die, and of those that do."""
    stops: Weights = {}
    goes_on: Weights = {}
    for throw, ways in throws.items():
        rows = goes_on if throw in group.die.bringing_more else stops
        rows[scores[throw]] = rows.get(scores[throw], 0) + ways
    return stops, goes_on


def kept_counts(step: Pool | Draw | Repeat, counts: Sequence[Any]) -> Row:
    """Returns those of a step's counts that are read later."""
    return tuple([count for name, count in zip(step.counts, counts, strict=True) if name in step.kept])
