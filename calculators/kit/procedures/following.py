"""Runs a procedure: along the rolls that were made, and from there through all that may be."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import add

from ..answers.fight import Key, together
from ..engine.evaluate import Values, evaluate
from ..engine.rolls import STOP, TypedRoll
from ..rules.expressions import Expression, Measure
from ..rules.numbers import Exact
from ..rules.procedures import Procedure
from ..rules.steps import Calculate, Fire, LoseUnits, Pool, ProcedureStep, Refuse, Repeat, Rounds, every_step
from ..rules.wording import TURN
from .carrying import Carrier, Refused, times_of
from .events import Began, BrokenOff, Counted, Event, Forecast, Skipped, Stalled, Waiting
from .firing import has_no_target
from .forecasts import forecast, refuse_if_always_forbidden
from .limits import Unanswerable, blamed_on
from .rolling import Roller
from .setups import PlainStep
from .states import Joint, State, Weights, sum_of
from .tallies import kept_counts

_MOST_ROUNDS_FOLLOWED = 1000
#: The most repeats that are thrown as one handful.
_MOST_AT_ONCE = 100


class Run:
    """One run of a procedure. Raises Refused, Unanswerable, or WrongRoll for an impossible roll.

    Without `odds`, it ends where the rolls do, and measures nothing.
    """

    def __init__(
        self, procedure: Procedure, inputs: Values, rolls: Sequence[TypedRoll], odds: bool = True
    ) -> None:
        self.carrier = Carrier(inputs)
        self.inputs = inputs
        self.events: list[Event] = []
        #: The chance of each outcome, and the mean of each average.
        self.measured: dict[Measure, Fraction] = {}
        #: The chance of each value of each outcome and mean, the lowest value first.
        self.spreads: dict[Measure, dict[Exact, float]] = {}
        #: The weight of each way in which the sides may end: an army for each.
        self.survivors: Weights = {}
        self._roller = Roller(rolls, self.events, self.carrier.budget)
        self.caller = self._roller.caller
        self._odds = odds
        self._within = self._roller.within
        self._rest_of_round: list[ProcedureStep] = []
        #: The steps that have something to say, each with the values right after it and the loops that it is
        #: in.
        self.passed: list[tuple[ProcedureStep, Values, tuple[Began, ...]]] = []
        state = State(inputs)
        #: The value of each name, once nothing is left to roll.
        self.values: Values = state.known
        due = procedure.measures_after
        for step in procedure.steps:
            if not self.waiting:
                self._follow(step, state)
            elif odds:
                taken = self.carrier.carry(step, state)
                if not self.caller.queue.taken:
                    refuse_if_always_forbidden(step, taken)
                self.events.append(forecast(step, taken))
            self._measure(due.get(step, ()), state)
            if odds and step is procedure.last_losses:
                armies = [Expression("name", (), side.id) for side in procedure.sides]
                self.survivors = self.carrier.spread(armies, state)
        # Those of the inputs alone come last, since a step may refuse the inputs that they fail on.
        self._measure(due.get(None, ()), state)
        self.caller.queue.finish()

    @property
    def waiting(self) -> Waiting | None:
        """Returns the call for the next roll, once the rolls have run out.

        Until then, every value is known.
        """
        return self._roller.waiting

    @property
    def stop(self) -> Key | None:
        """Returns the button that breaks off the rounds, between two of them."""
        return self._roller.stop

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
            self.caller.passed.add(self._roller.place(step))

    def _follow_plain(self, step: PlainStep, state: State) -> None:
        left = self._roller.roll(self.carrier.set_up(step, state.known), state)
        if self.waiting:
            self._roller.waiting = self.waiting._replace(standing=(left, dict(state.known)))
        if left and self._odds:
            branches = self.carrier.branches(left)
            state.add(Joint(step.kept, branches.rows))
            self.carrier.note_tables(step, [(branches, 1)])
            self.events.append(forecast(step, [(branches, 1)]))
        else:
            self._pass(step, state)

    def _follow_fire(self, step: Fire, state: State) -> None:
        """Follows its turns, and tells only of those in which a unit fires."""
        silent: set[str] = set()
        if all(began.number == 1 for began in self._within):
            self.events.append(Forecast(step, 1.0, None, {}))
        for turn in self.carrier.unfolded([step]):
            assert isinstance(turn, Calculate | Pool | LoseUnits)
            if not self.waiting and isinstance(turn, Pool) and has_no_target(turn, step, state.known):
                state.known.update(turn.gives)
                silent.update(turn.gives)
            elif not self.waiting:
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

    def _follow_repeats(self, step: Repeat, state: State) -> None:
        """Follows each repeat as far as its own rolls go, since players throw them all at once."""
        times, counts = times_of(step, state.known), (0,) * len(step.counts)
        waiting: list[Waiting] = []
        unfinished: list[State] = []
        # Repeats with no roll yet are all alike, so only the first is followed: its place and its call.
        untouched: tuple[str, Waiting] | None = None
        for number in range(1, times + 1):
            place = self._roller.place(step, number)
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
            self._roller.waiting = None
        if not waiting:
            self.events.append(Counted(step, counts))
            state.known.update(zip(step.counts, counts, strict=True))
            return
        self._roller.waiting, self._roller.stop = self._as_one_handful(step, waiting), None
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
        wanted = first.step, first.call.detail, first.call.dice
        alike = [each for each in waiting if (each.step, each.call.detail, each.call.dice) == wanted]
        alike = alike[: max(1, _MOST_AT_ONCE // len(first.call.places))]
        call = first.call
        if len(alike) > 1:
            # A number of hits does not say which repeats hit, so it will do only where that cannot matter.
            are_same = all(each.standing == first.standing for each in alike)
            call = together(
                [each.call for each in alike], self._roller.title(step.name, first.step.name), are_same
            )
        # To repeats further out, it is like no other but its own copies.
        return Waiting(first.step, call, standing=object())

    def _follow_rounds(self, step: Rounds, state: State) -> None:
        for number in range(1, _MOST_ROUNDS_FOLLOWED + 1):
            if evaluate(step.until, state.known):
                if step.ended_by_plan and evaluate(step.ended_by_plan, state.known):
                    self.events.append(BrokenOff(step, number - 1, planned=True))
                return
            if step.break_off and number > 1:
                place = f"{self._roller.place(step, number)}.{STOP}"
                if self.caller.stops(place, step.break_off):
                    self.events.append(BrokenOff(step, number - 1))
                    state.known[f"{step.id}.broken-off"] = True
                    return
                self._roller.stop = Key(f"{STOP}@{place}", step.break_off)
            before = [state.known[name] for name in step.carried]
            self._begin(Began(step, number), state)
            if self.waiting:
                if self._odds:
                    rest, self._rest_of_round = self._rest_of_round, []
                    self.carrier.fight_on(step, state, rest)
                return
            self._roller.stop = None
            is_unchanged = before == [state.known[name] for name in step.carried]
            if step.may_stall and is_unchanged and self.carrier.is_stalled(step, state.known):
                self.events.append(Stalled(step))
                return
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


def _moved(waiting: Waiting, place: str, to: str) -> Waiting:
    """Returns the same call, for another repeat."""
    places = tuple(to + each.removeprefix(place) for each in waiting.call.places)
    return waiting._replace(call=waiting.call._replace(places=places))
