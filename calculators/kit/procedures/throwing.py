"""One throw of a step's dice, which may be rerolled, roll on, or bring a further die."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ..engine.evaluate import NotOnChart, Values, dice_values, evaluate
from ..rules.dice import Dice, Throw
from ..rules.expressions import Formula
from ..rules.steps import Throwing
from .states import Weights
from .sums import chained

#: Why a die is thrown: for the first time, in place of a throw, to add to one, or as a further die.
Stage = Literal["first", "reroll", "roll-on", "extra-die"]


class Die(NamedTuple):
    """Dice that are about to be thrown as one, such as 1d6 or 2d6, and the throws that call for another."""

    dice: Dice
    #: Whether throws with the same total differ by their faces.
    by_die: bool
    rerolled: frozenset[Throw] = frozenset()
    rolling_on: frozenset[Throw] = frozenset()
    bringing_more: frozenset[Throw] = frozenset()
    stage: Stage = "first"
    #: What the throw has come to, while it rolls on.
    so_far: Throw | None = None

    @property
    def is_thrown_once(self) -> bool:
        return not (self.rerolled or self.rolling_on or self.bringing_more)

    def plain(self, throw: Throw) -> Throw:
        """Returns the throw with its faces only if they matter."""
        return throw if self.by_die else Throw(throw.total)

    def after(self, throw: Throw) -> "Throw | Die":
        """Returns what this throw makes the die come to, or else the die that is thrown next."""
        if self.plain(throw) in self.rerolled:
            return self._replace(rerolled=frozenset(), stage="reroll")
        total = Throw(self.so_far.total + throw.total, self.so_far.faces) if self.so_far else throw
        if self.plain(throw) in self.rolling_on:
            return self._replace(rerolled=frozenset(), stage="roll-on", so_far=self.plain(total))
        return total

    def extra(self) -> "Die":
        """Returns the further die that one of `bringing_more` gives. It is not rerolled."""
        return self._replace(rerolled=frozenset(), stage="extra-die")

    def ways(self) -> dict[Throw, int]:
        """Returns all that the die may come to, each with its weight. Further dice are left out."""
        return self.dice.throws(self.by_die) if self.is_thrown_once else _final_ways(self)


@lru_cache(maxsize=64)
def _final_ways(die: Die) -> dict[Throw, int]:
    throws = die.dice.throws(die.by_die)
    again = sum(throws[throw] for throw in die.rerolled)
    stops: Weights = {}
    goes_on: Weights = {}
    for throw, ways in throws.items():
        totals = goes_on if throw in die.rolling_on else stops
        totals[throw.total,] = totals.get((throw.total,), 0) + ways
    added = chained(stops, goes_on) if goes_on else {(0,): 1}
    if die.so_far:
        return {Throw(die.so_far.total + more, die.so_far.faces): ways for (more,), ways in added.items()}
    nothing_added = {(0,): sum(added.values())}
    final: dict[Throw, int] = {}
    for throw, ways in throws.items():
        if again:
            ways *= again + (0 if throw in die.rerolled else die.dice.out_of)
        for (more,), weight in (added if throw in die.rolling_on else nothing_added).items():
            total = Throw(throw.total + more, throw.faces)
            final[total] = final.get(total, 0) + ways * weight
    return final


def die_of(step_id: str, throwing: Throwing, by_die: bool, values: Values) -> Die:
    """Returns the die that a step throws first."""
    dice = throwing.dice.get(evaluate(throwing.which, values))
    # A hidden choice names no dice.
    if dice is None:
        raise NotOnChart

    def meeting(condition: Formula | None) -> frozenset[Throw]:
        if condition is None or dice.is_fixed:
            return frozenset()
        met = []
        for throw in dice.throws(by_die):
            if evaluate(condition.expression, {**values, **die_values(step_id, dice, throw)}):
                met.append(throw)
        return frozenset(met)

    return Die(dice, by_die, meeting(throwing.reroll), meeting(throwing.roll_on), meeting(throwing.extra_die))


def die_values(step_id: str, dice: Dice, throw: Throw) -> dict[str, Any]:
    """Returns what `die` and its fields stand for in a step's own expressions."""
    values: dict[str, Any] = {f"{step_id}.die": dice.symbols.get(throw.total, throw.total)}
    for name, value in dice_values(dice, throw).items():
        values[f"{step_id}.die.{name}"] = value
    values[f"{step_id}.die.top"] = dice.highest
    return values
