"""A step with its expressions worked out, and what it gives for each way that its dice can fall."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias, assert_never

from ..engine.columns import Resolution, resolve
from ..engine.evaluate import NotOnChart, Values, dice_values, evaluate
from ..engine.odds import Landing, land, landings, outcomes_of, result_values
from ..engine.question import Question, question_for
from ..rules.dice import Throw
from ..rules.expressions import Formula
from ..rules.modifiers import Effect
from ..rules.steps import (
    Calculate,
    Change,
    Draw,
    LookUp,
    Lose,
    LoseUnits,
    Pool,
    RollDice,
    RollOnTable,
    Travel,
)
from .draws import DrawSetup, set_up_draw
from .firing import army_after
from .limits import MOST_SINGLE_LOSSES, Unanswerable
from .pools import PoolSetup, set_up_pool
from .throwing import Die, die_of
from .travel import travel, values_of_trip


class Settled(NamedTuple):
    """A step that needs no dice. `before` has what it read."""

    step: Calculate | Travel | Change | Lose
    before: Values
    after: Values


class DiceSetup(NamedTuple):
    step: RollDice
    die: Die
    drm: int
    at_least: Any
    at_most: Any
    #: The values that its modifier and its target are worked out from.
    read: Values

    def gives(self, throw: Throw) -> dict[str, Any]:
        dice, id = self.die.dice, self.step.id
        total = dice.modify(throw.total, self.drm)
        values = {f"{id}.{name}": value for name, value in dice_values(dice, throw).items()}
        main: Any = dice.symbols.get(total, total)
        if self.step.at_least or self.step.at_most:
            high_enough = self.at_least is None or total >= self.at_least
            main = high_enough and (self.at_most is None or total <= self.at_most)
        return values | {id: main, f"{id}.total": total, f"{id}.rolled": True}


class TableSetup(NamedTuple):
    step: RollOnTable
    resolution: Resolution
    #: The values that its own shift and modifier are worked out from.
    read: Values
    #: The roll of an earlier step, if that is what is read.
    earlier: Throw | None = None

    def landings(self) -> Iterable[tuple[Landing, int]]:
        """Returns where the dice may land, each with its ways."""
        if self.earlier:
            return [(land(self.resolution, self.earlier), 1)]
        return landings(self.resolution, self.step.by_die)

    def gives(self, landing: Landing) -> dict[str, Any]:
        step, table = self.step, self.resolution.question.table
        values = result_values(table, landing) | {"column": landing.column, "rolled": True}
        if step.outcomes_read:
            values |= {f"outcome.{id}": True for id in outcomes_of(self.resolution, landing)}
        return {name: values.get(field, step.gives[name]) for name, field in step.kept_fields}

    @property
    def needs_a_roll(self) -> bool:
        """Returns whether dice must be rolled.

        A result from past the table's end needs none, unless something reads the dice as well.
        """
        if self.resolution.refusal or self.earlier:
            return False
        if not self.resolution.automatic:
            return True
        first, *others = (self.gives(each) for each, _ways in self.landings())
        return any(other != first for other in others)


Setup: TypeAlias = Settled | DiceSetup | TableSetup | PoolSetup | DrawSetup
PlainStep: TypeAlias = Calculate | Travel | Change | Lose | RollDice | RollOnTable | Pool | Draw


def set_up(step: PlainStep, values: Values) -> Setup:
    def worth(formula: Formula | None, otherwise: Any = None) -> Any:
        return evaluate(formula.expression, values) if formula else otherwise

    match step:
        case Calculate():
            value = worth(step.formula)
            if isinstance(step, LookUp) and value not in step.cells:
                raise NotOnChart
            return Settled(step, _read(step, values), {step.id: value})
        case Travel():
            return Settled(step, _read(step, values), values_of_trip(travel(step, values)))
        case Change():
            after = {name: worth(formula) for name, formula in step.formulas.items()}
            return Settled(step, _read(step, values), after)
        case LoseUnits():
            return Settled(step, _read(step, values), {step.changes[0]: army_after(step, values)})
        case Lose():
            return Settled(step, _read(step, values), _after_losses(step, worth(step.amount), values))
        case RollDice():
            read = _read_by(values, step.drm, step.at_least, step.at_most)
            die = die_of(step.id, step.throwing, step.by_die, values)
            return DiceSetup(step, die, worth(step.drm, 0), worth(step.at_least), worth(step.at_most), read)
        case RollOnTable():
            question = _question(step, values, Effect(worth(step.shift, 0), worth(step.drm, 0)))
            setup = TableSetup(step, resolve(question), _read_by(values, step.shift, step.drm))
            return _with_earlier_roll(setup, worth(step.roll), values) if step.roll else setup
        case Draw():
            return set_up_draw(step, values)
        case Pool():
            return set_up_pool(step, values)
        case _:
            assert_never(step)


def _with_earlier_roll(setup: TableSetup, total: int, values: Values) -> TableSetup:
    """Returns the setup with the dice as they fell, and with what was added to them among its modifiers."""
    natural, *faces = [evaluate(each, values) for each in setup.step.as_it_fell]
    resolution = setup.resolution._replace(drm=setup.resolution.drm + total - natural)
    return setup._replace(resolution=resolution, earlier=Throw(natural, tuple(faces)))


def _question(step: RollOnTable, values: Values, own: Effect) -> Question:
    given = {id: evaluate(expression, values) for id, expression in step.inputs.items()}
    table = evaluate(step.table, values)
    # A hidden choice, and a word from a step that does not arise, are empty.
    if "" in (table, given.get("line"), given.get("column")):
        raise NotOnChart
    question = question_for(step.tables[table], given, own)
    if question.heading and question.heading not in question.line.headings.values():
        raise NotOnChart
    return question


def _after_losses(step: Lose, amount: Any, values: Values) -> Values:
    after = {name: values[name] for name in step.changes}
    if step.from_highest and min(amount, sum(map(abs, after.values()))) > MOST_SINGLE_LOSSES:
        raise Unanswerable("too-large")
    while amount > 0 and (left := [name for name in after if after[name] > 0]):
        name = max(left, key=after.__getitem__) if step.from_highest else left[0]
        lost = min(amount, after[name], 1 if step.from_highest else amount)
        amount, after[name] = amount - lost, after[name] - lost
    return after


def _read(step: PlainStep, values: Values) -> Values:
    return {name: values[name] for name in step.reads}


def _read_by(values: Values, *formulas: Formula | None) -> Values:
    read = {}
    for formula in formulas:
        if formula:
            for name in formula.expression.names():
                read[name] = values[name]
    return read


def possibilities(setup: Settled | DiceSetup | TableSetup) -> Iterator[tuple[Values, int]]:
    """Yields each set of values that a step can give, with the number of ways to get it."""
    match setup:
        case Settled():
            yield setup.after, 1
        case DiceSetup(_step, die):
            yield from ((setup.gives(throw), ways) for throw, ways in die.ways().items())
        case TableSetup(step, resolution):
            if resolution.refusal:
                yield step.gives, 1
                return
            for landing, ways in setup.landings():
                yield setup.gives(landing), ways
        case _:
            assert_never(setup)
