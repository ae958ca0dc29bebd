"""A pool with its expressions worked out: the handfuls that are yet to be thrown, and the dice that lie."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..engine.evaluate import Values, evaluate
from ..rules.dice import Throw
from ..rules.steps import Firing, Pool, PoolGroup
from ..words import with_commas
from .firing import Shooters, shooters
from .limits import MOST_KEPT, MOST_POOL_DICE, MOST_UNITS_DICE, Unanswerable
from .states import Row
from .throwing import Die, die_of, die_values


class GroupSetup(NamedTuple):
    """One handful: like dice that are thrown together."""

    group: PoolGroup
    die: Die
    #: Where each of its dice stands among the pool's. A die that is thrown again keeps its place.
    places: Sequence[int]
    #: What a die adds to the pool's counts, for all that it may come to.
    scores: Mapping[Throw, Row]
    #: The units that throw the handful, in the fire of a roster.
    units: tuple[Shooters, ...] = ()

    @property
    def title(self) -> str:
        return with_commas(dict.fromkeys(each.title for each in self.units)) or self.group.title

    @property
    def size(self) -> int:
        return len(self.places)


class PoolSetup(NamedTuple):
    step: Pool
    #: The handfuls that are yet to be thrown.
    groups: tuple[GroupSetup, ...]
    #: The place and the score of each die that lies.
    rolled: tuple[tuple[int, Row], ...] = ()
    #: What it takes to kill one target, and how many there are.
    to_kill: int = 0
    targets: int = 0
    #: How many dice are kept.
    keeps: int = 0

    def after(self, throws: Sequence[Throw], values: Values) -> "PoolSetup":
        """Returns what is left once the first handful has fallen so. Dice to throw again come last."""
        first, *groups = self.groups
        rolled = list(self.rolled)
        again: dict[Die, list[int]] = {}
        for place, throw in zip(first.places, throws, strict=True):
            result = first.die.after(throw)
            if isinstance(result, Throw):
                rolled.append((place, first.scores[first.die.plain(result)]))
                if first.die.plain(result) in first.die.bringing_more:
                    again.setdefault(first.die.extra(), []).append(place)
            else:
                again.setdefault(result, []).append(place)
        for die, places in again.items():
            handful = _handful(
                self.step, first.group, die, places, first.units[0].values if first.units else values
            )
            groups.append(handful._replace(units=first.units))
        return self._replace(groups=tuple(groups), rolled=tuple(rolled))

    def after_certain(self, score: Row) -> "PoolSetup":
        """Returns what is left once each die of the first handful has this score, with no roll."""
        rolled = tuple((place, score) for place in self.groups[0].places)
        return self._replace(groups=self.groups[1:], rolled=self.rolled + rolled)

    def counts(self) -> Row:
        """Returns the pool's counts, from the dice that lie."""
        scores = [score for _place, score in sorted(self.rolled)]
        if self.step.keeps:
            best = sorted((total for (total,) in scores), reverse=self.step.keeps_highest)[: self.keeps]
            return (sum(best), *best, *[0] * (self.keeps - len(best)))[: len(self.step.counts)]
        if self.step.to_kill:
            done = 0
            for (damage,) in scores:
                done = self.after_damage(done, damage)
            return divmod(done, self.to_kill)
        counts = [0] * len(self.step.counts)
        for score in scores:
            for at in range(len(counts)):
                counts[at] += score[at]
        return tuple(counts)

    def after_damage(self, done: int, damage: int) -> int:
        """Returns the damage that has told, after one more die. What is past a kill is lost."""
        next_kill = min(done // self.to_kill + 1, self.targets) * self.to_kill
        return min(done + max(damage, 0), next_kill)

    def gives(self) -> dict[str, Any]:
        return dict(zip(self.step.counts, self.counts(), strict=True)) | {f"{self.step.id}.rolled": True}


def set_up_pool(step: Pool, values: Values) -> PoolSetup:
    if step.firing:
        return PoolSetup(step, _handfuls_of_units(step, step.firing, values))
    groups, dice = [], 0
    for group in step.groups:
        size = evaluate(group.size.expression, values)
        if size > 0:
            die = die_of(step.id, group.throwing, step.by_die, values)
            groups.append(_handful(step, group, die, range(dice, dice + size), values))
            dice += size
    if dice > MOST_POOL_DICE:
        raise Unanswerable("too-large")
    if step.keeps:
        keeps = evaluate(step.keeps.expression, values)
        if min(keeps, dice) > MOST_KEPT:
            raise Unanswerable("too-large")
        return PoolSetup(step, tuple(groups), keeps=min(max(keeps, 0), MOST_KEPT))
    if not step.to_kill:
        return PoolSetup(step, tuple(groups))
    targets = evaluate(step.targets.expression, values) if step.targets else MOST_POOL_DICE
    return PoolSetup(
        step, tuple(groups), (), max(evaluate(step.to_kill.expression, values), 1), max(targets, 0)
    )


def _handfuls_of_units(step: Pool, firing: Firing, values: Values) -> tuple[GroupSetup, ...]:
    """Returns the dice of a roster. Units whose dice count alike throw them together."""
    group = step.groups[0]
    handfuls: list[GroupSetup] = []
    for units in shooters(firing, values):
        size = units.size * evaluate(group.size.expression, units.values)
        if size <= 0:
            continue
        die = die_of(step.id, group.throwing, step.by_die, units.values)
        new = _handful(step, group, die, range(size), units.values)._replace(units=(units,))
        for at, old in enumerate(handfuls):
            if _alike(old, new):
                handfuls[at] = old._replace(places=range(old.size + size), units=(*old.units, units))
                break
        else:
            handfuls.append(new)
    if sum(each.size for each in handfuls) > MOST_UNITS_DICE:
        raise Unanswerable("too-large")
    return tuple(handfuls)


def _alike(one: GroupSetup, other: GroupSetup) -> bool:
    return one.scores == other.scores and one.die == other.die


def _handful(step: Pool, group: PoolGroup, die: Die, places: Sequence[int], values: Values) -> GroupSetup:
    scores, known = {}, dict(values)
    for throw in die.ways():
        known.update(die_values(step.id, die.dice, throw))
        scores[throw] = tuple([evaluate(score, known) for score in group.scores])
    return GroupSetup(group, die, places, scores)
