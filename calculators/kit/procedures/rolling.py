"""Finishes single steps with the player's dice, and calls for those that are missing."""

from collections.abc import Sequence
from functools import partial
from typing import Any, assert_never

from ..answers.fight import Caller, Key
from ..answers.table_calls import result_of, table_handful, table_prompt
from ..engine.odds import land
from ..engine.rolls import Handful, Rolled, TypedRoll
from ..language import _
from ..rules.dice import Throw
from ..rules.steps import ProcedureStep
from ..words import fold
from .draws import DrawSetup, title_of
from .events import (
    Began,
    Counted,
    Decided,
    DiceRolled,
    Drawn,
    Event,
    GroupRolled,
    TableRolled,
    ThrownAgain,
    Waiting,
)
from .handfuls import certain_score, dice_handful, group_handful, thrown, throws_by_success
from .limits import Budget, Unanswerable
from .pools import PoolSetup
from .roll_words import began_words, dice_words, group_words
from .setups import DiceSetup, Settled, Setup, TableSetup
from .states import State
from .throwing import Die

_MOST_THROWS_AGAIN = 100
#: What it costs to follow one die of a pool, beside carrying one state through a step.
_WORK_A_DIE = 10


class Roller:
    def __init__(self, rolls: Sequence[TypedRoll], events: list[Event], budget: Budget) -> None:
        """What each roll gives is added to `events`."""
        self.caller = Caller(rolls)
        #: The call for the next roll, which is set once the rolls run out.
        self.waiting: Waiting | None = None
        #: The button that breaks off the rounds, between two of them.
        self.stop: Key | None = None
        #: The rounds and repeats that the present step is in.
        self.within: list[Began] = []
        self._events, self._budget = events, budget

    def place(self, step: ProcedureStep, part: str | int = "") -> str:
        """Returns the name that ties a roll to its step, such as `melee.2.attack`."""
        around = [f"{began.step.id}.{began.number}" for began in self.within]
        return fold(".".join([*around, step.id, *([str(part)] if part != "" else [])]))

    def title(self, *names: str) -> str:
        return ": ".join([*map(began_words, self.within), *names])

    def _ask(
        self,
        step: ProcedureStep,
        handful: Handful,
        detail: str,
        part: str | int = "",
        needed: bool = True,
        **keys: Any,
    ) -> Rolled | None:
        """Returns the player's roll. If there is none and it is `needed`, the run waits for it.

        `part` tells apart the handfuls of one step. `keys` are as for `Caller.ask`. A roll that is not
        needed is still taken if it is there, since the entries of a link count by their order.
        """
        place = self.place(step, part)
        rolled = self.caller.ask(place, handful, self.title(step.name), detail, **keys)
        if rolled:
            self.stop = None
        elif needed:
            self.waiting = Waiting(step, self.caller.calls[place])
        return rolled

    def roll(self, setup: Setup, state: State) -> Setup | None:
        """Finishes a step with the rolls at hand. If they do not reach, returns what is left of it."""
        match setup:
            case Settled():
                self._events.append(setup)
                state.known.update(setup.after)
                return None
            case PoolSetup():
                return self._roll_pool(setup, state)
            case DrawSetup():
                return self._draw(setup, state)
            case TableSetup():
                return self._roll_on_table(setup, state)
            case DiceSetup():
                return self._roll_dice(setup, state)
            case _:
                assert_never(setup)

    def _roll_on_table(self, setup: TableSetup, state: State) -> TableSetup | None:
        step, resolution = setup.step, setup.resolution
        if not setup.needs_a_roll:
            landing = None if resolution.refusal else next(iter(setup.landings()))[0]
            self._events.append(TableRolled(setup, landing, None))
            state.known.update(setup.gives(landing) if landing else step.gives)
            return None
        handful, caption = table_handful(resolution, step.by_die), partial(result_of, resolution)
        rolled = self._ask(step, handful, table_prompt(resolution), result_of=caption)
        if not rolled:
            return setup
        landing = land(resolution, rolled.throws[0])
        self._events.append(TableRolled(setup, landing, rolled.typed))
        state.known.update(setup.gives(landing))
        return None

    def _roll_dice(self, setup: DiceSetup, state: State, again: int = 0) -> DiceSetup | None:
        """Rolls a step's dice.

        Returns the setup that still waits for a roll, or else None. `again` counts the step's earlier throws,
        which did not stand.
        """
        step, detail, by_success = setup.step, dice_words(setup), throws_by_success(setup)
        if setup.die.dice.is_fixed:
            state.known.update(setup.gives(next(iter(setup.die.ways()))))
            return None
        part = f"again{again}" if again else ""
        rolled, needed = None, len(by_success) != 1
        if needed or _is_plain(setup.die):
            rolled = self._ask(step, dice_handful(setup, by_success), detail, part, needed)
        if self.waiting:
            return setup
        if rolled and rolled.throws:
            throw = setup.die.after(rolled.throws[0])
            if not isinstance(throw, Throw):
                self._events.append(ThrownAgain(step, rolled.throws[0], throw, rolled.typed))
                if again >= _MOST_THROWS_AGAIN:
                    raise Unanswerable("too-large")
                return self._roll_dice(setup._replace(die=throw), state, again + 1)
            self._events.append(DiceRolled(setup, throw, rolled.typed))
        else:
            succeeds = bool(rolled.typed.hits) if rolled else True in by_success
            throw = by_success[succeeds][0]
            self._events.append(Decided(step, detail, succeeds, rolled.typed if rolled else None))
        state.known.update(setup.gives(throw))
        return None

    def _roll_pool(self, setup: PoolSetup, state: State) -> PoolSetup | None:
        step, told, again = setup.step, len(self._events), 0
        while setup.groups:
            group = setup.groups[0]
            self._budget.spend(group.size * _WORK_A_DIE)
            detail, certain = group_words(step, group), certain_score(group)
            part: str | int = step.groups.index(group.group) + 1 if len(step.groups) > 1 else ""
            if group.units:
                part = group.units[0].part
            if group.die.stage != "first":
                again += 1
                part = f"again{again}"
            rolled = None
            if certain is None or (_is_plain(group.die) and not step.to_kill):
                rolled = self._ask(
                    step, group_handful(step, group), detail, part, certain is None, counts=True
                )
            if rolled:
                left = setup.after(thrown(step, group, rolled), state.known)
                scored = left._replace(rolled=left.rolled[len(setup.rolled) :]).counts()
                then = left.groups[len(setup.groups) - 1 :]
                self._events.append(GroupRolled(step, group, scored, rolled.typed, then))
            elif certain is None:
                return setup
            else:
                left = setup.after_certain(certain)
                if not group.die.dice.is_fixed:
                    self._events.append(Decided(step, detail, any(certain), None))
            setup = left
        if len(self._events) != told + 1 or step.keeps or step.to_kill:
            self._events.append(Counted(step, setup.counts()))
        state.known.update(setup.gives())
        return None

    def _draw(self, setup: DrawSetup, state: State) -> DrawSetup | None:
        step, size = setup.step, setup.size
        for number in range(1, size + 1):
            place, typed = 0, None
            if len(setup.bag.squads) > 1:
                dice = setup.as_dice()
                detail = _("Draw %(number)s of %(times)s", number=number, times=size) if size > 1 else ""
                if not (rolled := self._ask(step, Handful(dice), detail, number)):
                    return setup
                place, typed = setup.place_of(dice.symbols[rolled.throws[0].total]), rolled.typed
            self._events.append(Drawn(step, title_of(setup.bag.squads[place]), typed))
            setup = setup.after(place, state.known)
        self._events.append(Counted(step, setup.so_far))
        state.known.update(setup.gives())
        return None


def _is_plain(die: Die) -> bool:
    """Returns whether a die is just thrown once. A link has no entry for any other that is not needed."""
    return die.stage == "first" and die.is_thrown_once and not die.dice.is_fixed
