"""Runs a procedure: along the rolls that were made, and from there through all that may be."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from operator import add
from typing import Any, TypeGuard, assert_never

from ..answers.fight import Caller, Key, together
from ..answers.table_calls import result_of, table_handful, table_prompt
from ..engine.evaluate import Values, evaluate
from ..engine.odds import land
from ..engine.rolls import STOP, Handful, Rolled, TypedRoll
from ..engine.steps import OwnModifiers, Shifted
from ..language import _
from ..rules.dice import Throw
from ..rules.expressions import Expression, Measure
from ..rules.numbers import Exact
from ..rules.procedures import (
    Calculate,
    Fire,
    LoseUnits,
    Pool,
    Procedure,
    ProcedureStep,
    Refuse,
    Repeat,
    Rounds,
    every_step,
)
from ..rules.wording import TURN
from ..words import fold
from .carrying import Branches, Carrier, Refused, times_of
from .draws import DrawSetup, title_of
from .events import (
    Began,
    BrokenOff,
    Counted,
    Decided,
    DiceRolled,
    Drawn,
    Event,
    Forecast,
    GroupRolled,
    Skipped,
    TableRolled,
    ThrownAgain,
    Waiting,
)
from .handfuls import certain_score, dice_handful, group_handful, thrown, throws_by_success
from .limits import Unanswerable, blamed_on
from .pools import PoolSetup
from .roll_words import began_words, dice_words, group_words
from .setups import DiceSetup, PlainStep, Settled, Setup, TableSetup
from .states import Joint, State, Weights, sum_of
from .tallies import kept_counts

_MOST_ROUNDS_FOLLOWED = 1000
#: The most repeats that are thrown as one handful.
_MOST_AT_ONCE = 100
_MOST_THROWS_AGAIN = 100
#: What it costs to follow one die of a pool, beside carrying one state through a step.
_WORK_A_DIE = 10


class Run:
    """Raises Refused, Unanswerable, or WrongRoll for a roll that the dice cannot give.

    Without `odds`, it ends where the rolls do, and measures nothing.
    """

    def __init__(
        self, procedure: Procedure, inputs: Values, rolls: Sequence[TypedRoll], odds: bool = True
    ) -> None:
        self.carrier = Carrier(inputs)
        self.inputs = inputs
        self.events: list[Event] = []
        #: Set once the rolls run out. Until then, every value is known.
        self.waiting: Waiting | None = None
        #: The chance of each outcome, and the mean of each average.
        self.measured: dict[Measure, Fraction] = {}
        #: For each outcome and mean, the chance of each of its values, the lowest first.
        self.spreads: dict[Measure, dict[Exact, float]] = {}
        #: The weight of each way in which the sides may end: an army for each.
        self.survivors: Weights = {}
        self.caller = Caller(rolls)
        #: The button that breaks off the rounds, between two of them.
        self.stop: Key | None = None
        self._odds = odds
        self._within: list[Began] = []
        self._rest_of_round: list[ProcedureStep] = []
        #: Each step that has something to say, with the values right after it and the loops that it is in.
        self.passed: list[tuple[ProcedureStep, Values, tuple[Began, ...]]] = []
        state = State(inputs)
        #: Every value, once nothing is left to roll.
        self.values: Values = state.known
        due = procedure.measures_after
        for step in procedure.steps:
            if not self.waiting:
                self._follow(step, state)
            elif odds:
                taken = self.carrier.carry(step, state)
                if not self.caller.queue.taken:
                    _refuse_if_always_forbidden(step, taken)
                self._forecast(step, taken)
            self._measure(due.get(step, ()), state)
            if odds and step is procedure.last_losses:
                armies = [Expression("name", (), side.id) for side in procedure.sides]
                self.survivors = self.carrier.spread(armies, state)
        # Those of the inputs alone come last, since a step may refuse the inputs that they fail on.
        self._measure(due.get(None, ()), state)
        self.caller.queue.finish()

    def _measure(self, measures: Iterable[Measure], state: State) -> None:
        for measure in measures if self._odds else ():
            try:
                rows = self.carrier.spread([measure.formula.expression], state)
            except ArithmeticError as error:
                raise blamed_on(measure, error) from None
            total = sum([value * weight for (value,), weight in rows.items()])
            out_of = sum(rows.values())
            self.measured[measure] = Fraction(total, out_of)
            self.spreads[measure] = {value: weight / out_of for (value,), weight in sorted(rows.items())}

    def _run_inner(self, steps: Iterable[ProcedureStep], state: State) -> None:
        for step in steps:
            if not self.waiting:
                self._follow(step, state)
            elif self._odds:
                self._carry_on(step, state)
                self.events.append(Forecast(step, 1.0, None, {}))

    def _carry_on(self, step: ProcedureStep, state: State) -> None:
        """Carries the state through an inner step, or leaves it to its rounds, which are quicker."""
        if self._within and isinstance(self._within[-1].step, Rounds):
            self._rest_of_round.append(step)
        else:
            self.carrier.carry(step, state)

    def _follow(self, step: ProcedureStep, state: State) -> None:
        try:
            if isinstance(step, Rounds):
                self._follow_rounds(step, state)
            elif step.when and not evaluate(step.when.expression, state.known):
                self.events.append(Skipped(step))
                state.known.update(step.gives)
            elif isinstance(step, Refuse):
                raise Refused(step, values=state.known)
            elif isinstance(step, Repeat):
                self._follow_repeats(step, state)
            elif isinstance(step, Fire):
                self._follow_fire(step, state)
            else:
                self._follow_plain(step, state)
        except (Unanswerable, ArithmeticError) as error:
            raise blamed_on(step, error) from None
        if not self.waiting:
            self.caller.passed.add(self._place(step))

    def _follow_plain(self, step: PlainStep, state: State) -> None:
        if (left := self._roll(self.carrier.set_up(step, state.known), state)) and self._odds:
            branches = self.carrier.branches(left)
            state.add(Joint(step.kept, branches.rows))
            self.carrier.note_tables(step, [(branches, 1)])
            self._forecast(step, [(branches, 1)])
        else:
            self._pass(step, state)

    def _follow_fire(self, step: Fire, state: State) -> None:
        """Follows its turns, and tells only of those in which a unit fires."""
        silent: set[str] = set()
        if all(began.number == 1 for began in self._within):
            self.events.append(Forecast(step, 1.0, None, {}))
        for turn in self.carrier.unfolded([step]):
            assert isinstance(turn, Calculate | Pool | LoseUnits)
            if not self.waiting:
                told = len(self.events)
                self._follow_plain(turn, state)
                if isinstance(turn, Pool):
                    fired = self.waiting or not isinstance(self.events[told], Counted)
                    silent = silent - set(turn.gives) if fired else silent | set(turn.gives)
                if not silent.isdisjoint([*turn.gives, *turn.reads]):
                    del self.events[told:]
            elif self._odds:
                self._carry_on(turn, state)
        self._pass(step, state)

    def _pass(self, step: ProcedureStep, state: State) -> None:
        if step.say and not self.waiting:
            turn = self._within[-1].number if self._within else 0
            self.passed.append((step, {**state.known, TURN: turn}, tuple(self._within)))

    def _place(self, step: ProcedureStep, part: str | int = "") -> str:
        """Returns the name that ties a roll to its step, such as `melee.2.attack`."""
        around = [f"{began.step.id}.{began.number}" for began in self._within]
        return fold(".".join([*around, step.id, *([str(part)] if part != "" else [])]))

    def _title(self, *names: str) -> str:
        return ": ".join([*map(began_words, self._within), *names])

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
        place = self._place(step, part)
        rolled = self.caller.ask(place, handful, self._title(step.name), detail, **keys)
        if rolled:
            self.stop = None
        elif needed:
            self.waiting = Waiting(step, self.caller.calls[place])
        return rolled

    def _roll(self, setup: Setup, state: State) -> Setup | None:
        """Finishes a step with the rolls at hand. If they do not reach, returns what is left of it."""
        match setup:
            case Settled():
                self.events.append(setup)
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
            self.events.append(TableRolled(setup, landing, None))
            state.known.update(setup.gives(landing) if landing else step.gives)
            return None
        handful, caption = table_handful(resolution, step.by_die), partial(result_of, resolution)
        rolled = self._ask(step, handful, table_prompt(resolution), result_of=caption)
        if not rolled:
            return setup
        landing = land(resolution, rolled.throws[0])
        self.events.append(TableRolled(setup, landing, rolled.typed))
        state.known.update(setup.gives(landing))
        return None

    def _roll_dice(self, setup: DiceSetup, state: State, again: int = 0) -> DiceSetup | None:
        """`again` counts the step's earlier throws, which did not stand."""
        step, detail, by_success = setup.step, dice_words(setup), throws_by_success(setup)
        if setup.die.dice.is_fixed:
            state.known.update(setup.gives(next(iter(setup.die.ways()))))
            return None
        part = f"again{again}" if again else ""
        rolled = self._ask(step, dice_handful(setup, by_success), detail, part, len(by_success) != 1)
        if self.waiting:
            return setup
        if rolled and rolled.throws:
            throw = setup.die.after(rolled.throws[0])
            if not isinstance(throw, Throw):
                self.events.append(ThrownAgain(step, rolled.throws[0], throw, rolled.typed))
                if again >= _MOST_THROWS_AGAIN:
                    raise Unanswerable("too-large")
                return self._roll_dice(setup._replace(die=throw), state, again + 1)
            self.events.append(DiceRolled(setup, throw, rolled.typed))
        else:
            succeeds = bool(rolled.typed.hits) if rolled else True in by_success
            throw = by_success[succeeds][0]
            self.events.append(Decided(step, detail, succeeds, rolled.typed if rolled else None))
        state.known.update(setup.gives(throw))
        return None

    def _roll_pool(self, setup: PoolSetup, state: State) -> PoolSetup | None:
        step, told, again = setup.step, len(self.events), 0
        while setup.groups:
            group = setup.groups[0]
            self.carrier.budget.spend(group.size * _WORK_A_DIE)
            detail, certain = group_words(step, group), certain_score(group)
            part: str | int = step.groups.index(group.group) + 1 if len(step.groups) > 1 else ""
            if group.units:
                part = group.units[0].part
            if group.die.stage != "first":
                again += 1
                part = f"again{again}"
            rolled = None
            if not group.die.dice.is_fixed:
                rolled = self._ask(
                    step, group_handful(step, group), detail, part, certain is None, counts=True
                )
            if rolled:
                left = setup.after(thrown(step, group, rolled), state.known)
                scored = left._replace(rolled=left.rolled[len(setup.rolled) :]).counts()
                then = left.groups[len(setup.groups) - 1 :]
                self.events.append(GroupRolled(step, group, scored, rolled.typed, then))
            elif certain is None:
                return setup
            else:
                left = setup.after_certain(certain)
                if not group.die.dice.is_fixed:
                    self.events.append(Decided(step, detail, any(certain), None))
            setup = left
        if len(self.events) != told + 1 or step.keeps or step.to_kill:
            self.events.append(Counted(step, setup.counts()))
        state.known.update(setup.gives())
        return None

    def _draw(self, setup: DrawSetup, state: State) -> DrawSetup | None:
        step, size = setup.step, setup.size
        for number in range(1, size + 1):
            place, typed = 0, None
            if len(setup.bag.squads) > 1:
                dice = setup.as_dice()
                detail = _("Draw %(number)s of %(times)s", number=number, times=size)
                if not (rolled := self._ask(step, Handful(dice), detail, number)):
                    return setup
                place, typed = setup.place_of(dice.symbols[rolled.throws[0].total]), rolled.typed
            self.events.append(Drawn(step, title_of(setup.bag.squads[place]), typed))
            setup = setup.after(place, state.known)
        self.events.append(Counted(step, setup.so_far))
        state.known.update(setup.gives())
        return None

    def _follow_repeats(self, step: Repeat, state: State) -> None:
        """Follows each repeat as far as its own rolls go, since players throw them all at once."""
        times, counts = times_of(step, state.known), (0,) * len(step.counts)
        waiting: list[Waiting] = []
        unfinished: list[State] = []
        # Repeats with no roll yet are all alike, so only the first is followed: its place and its call.
        untouched: tuple[str, Waiting] | None = None
        for number in range(1, times + 1):
            place = self._place(step, number)
            has_rolls = self.caller.queue.may_reach(place)
            if untouched and not has_rolls:
                waiting.append(_moved(untouched[1], untouched[0], place))
                continue
            inner, told = State(state.known), len(self.events)
            self._begin(Began(step, number, times), inner)
            if not self.waiting:
                scores = (evaluate(score, inner.known) for score in step.scores)
                counts = tuple(map(add, counts, scores))
                continue
            if waiting:
                # The first unfinished repeat has told what is yet to come.
                past = [event for event in self.events[told:] if not isinstance(event, Forecast)]
                self.events[told:] = past if has_rolls else []
            if not has_rolls:
                untouched = place, self.waiting
            waiting.append(self.waiting)
            unfinished.append(inner)
            self.waiting = None
        if not waiting:
            self.events.append(Counted(step, counts))
            state.known.update(zip(step.counts, counts, strict=True))
            return
        self.waiting, self.stop = self._as_one_handful(step, waiting), None
        if self._odds:
            budget, rows = self.carrier.budget, {kept_counts(step, counts): 1}
            for inner in unfinished:
                rows = sum_of(rows, self.carrier.scores(step, inner), budget)
            rest = self.carrier.repeat(step, state.known, len(waiting) - len(unfinished))
            state.add(Joint(step.kept, sum_of(rows, rest, budget)))

    def _as_one_handful(self, step: Repeat, waiting: list[Waiting]) -> Waiting:
        """Returns the call for the earliest step that a repeat waits at, joined with all like it."""
        order = list(every_step(step.steps))
        first = min(waiting, key=lambda each: order.index(each.step))
        alike = [
            each.call for each in waiting if (each.step, each.call.detail) == (first.step, first.call.detail)
        ]
        alike = alike[: max(1, _MOST_AT_ONCE // len(first.call.places))]
        if len(alike) == 1:
            return first
        return Waiting(first.step, together(alike, self._title(step.name, first.step.name)))

    def _follow_rounds(self, step: Rounds, state: State) -> None:
        for number in range(1, _MOST_ROUNDS_FOLLOWED + 1):
            if evaluate(step.until, state.known):
                return
            if step.break_off and number > 1:
                place = f"{self._place(step, number)}.{STOP}"
                if self.caller.stops(place, step.break_off):
                    self.events.append(BrokenOff(step, number - 1))
                    state.known[f"{step.id}.broken-off"] = True
                    return
                self.stop = Key(f"{STOP}@{place}", step.break_off)
            self._begin(Began(step, number), state)
            if self.waiting:
                if self._odds:
                    rest, self._rest_of_round = self._rest_of_round, []
                    self.carrier.fight_on(step, state, rest)
                return
            self.stop = None
        # Only the whole chain of states can tell many rounds from endless ones.
        self.carrier.fight_on(step, state)
        raise Unanswerable("too-large")

    def _begin(self, began: Began, state: State) -> None:
        self.carrier.budget.spend(len(began.step.steps))
        self.events.append(began)
        self._within.append(began)
        self._run_inner(began.step.steps, state)
        self._pass(began.step, state)
        self._within.pop()

    def _forecast(self, step: ProcedureStep, taken: list[tuple[Branches, int]]) -> None:
        arising = [(branches, weight) for branches, weight in taken if branches.arises]
        # Where a table forbids the attack, there is no roll. If it always does, the answer says why.
        arising = [(each, weight) for each, weight in arising if not _is_forbidden(each.setup)] or arising
        if taken and not arising:
            self.events.append(Skipped(step))
            return
        total = sum(weight for _, weight in arising)
        spread: dict[Any, float] = {}
        if step.main in step.kept:
            at = step.kept.index(step.main)
            for branches, weight in arising:
                for row, ways in branches.rows.items():
                    spread[row[at]] = spread.get(row[at], 0) + weight * ways / (total * branches.total)
        setups = [branches.setup for branches, _ in arising]
        setup = setups[0] if setups and all(each == setups[0] for each in setups) else None
        chance = total / sum(weight for _, weight in taken) if taken else 1.0
        self.events.append(
            setup
            if isinstance(setup, Settled) and chance == 1
            else Forecast(step, chance, setup, spread, None if setup else _shared_by(setups))
        )


def _moved(waiting: Waiting, place: str, to: str) -> Waiting:
    """Returns the same call, for another repeat."""
    places = tuple(to + each.removeprefix(place) for each in waiting.call.places)
    return waiting._replace(call=waiting.call._replace(places=places))


def _shared_by(setups: list[Setup | None]) -> TableSetup | None:
    tables = [setup for setup in setups if isinstance(setup, TableSetup)]
    if not tables or any(
        each.resolution.question.line is not tables[0].resolution.question.line for each in tables
    ):
        return None
    steps = tuple(
        step
        for step in tables[0].resolution.steps
        if not isinstance(step, OwnModifiers | Shifted)
        and all(step in each.resolution.steps for each in tables)
    )
    return tables[0]._replace(resolution=tables[0].resolution._replace(steps=steps))


def _is_forbidden(setup: Setup | None) -> TypeGuard[TableSetup]:
    return isinstance(setup, TableSetup) and setup.resolution.refusal is not None


def _refuse_if_always_forbidden(step: ProcedureStep, taken: list[tuple[Branches, int]]) -> None:
    """A table that forbids the attack however the earlier dice fall forbids the whole procedure."""
    forbidden = [each.setup for each, _ in taken if _is_forbidden(each.setup)]
    if forbidden and len(forbidden) == len(taken):
        raise Refused(step, forbidden[0])
