"""The kinds of step in a procedure.

Each value that a step gives is kept under a name: the step's id, or its id, a dot and a field.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, TypeAlias

from .armies import Order
from .details import Detail, in_lines
from .dice import Dice
from .expressions import Expression, Formula
from .record import Record
from .results import Results
from .sources import EMPTY, Reading, Source
from .travel import Journey, OverMap
from .wording import Saying


class StepBase(Source):
    #: Whether this kind of step calls for a roll of its own.
    rolls_dice: ClassVar[bool] = True

    id: str
    #: The step's title without the procedure's. A step that only keeps the rounds' count has none.
    name: str = ""
    #: Whether pages and answers leave it out, as it only keeps count.
    hidden: bool = False
    #: The author's own words: the rule, a remark on it, or both.
    text: str = ""
    details: tuple[Detail, ...] = ()
    #: The details that the author has put into words.
    behind_text: tuple[Detail, ...] = ()
    when: Formula | None = None
    see: tuple[Source, ...] = ()
    readings: tuple[Reading, ...] = ()
    #: Whether the inputs alone, with no roll, settle if it arises; and settle all that it reads.
    arises_by_inputs: bool = False
    reads_only_inputs: bool = False
    reads: tuple[str, ...] = ()
    #: The values that it gives, each with what it is where the step does not arise.
    gives: Mapping[str, Any] = EMPTY
    #: Earlier values that it changes.
    changes: tuple[str, ...] = ()
    #: The values that anything after it reads. Forgetting the others lets like states merge.
    keep: tuple[str, ...] = ()
    #: The value that an answer gives the chances or the mean of.
    main: str = ""
    #: What the player is told after it, or after each of its repeats or rounds.
    say: tuple[Saying, ...] = ()
    #: The values of a roll that any saying names.
    said: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        """Returns the author's words and the details as plain text, for where no table can stand."""
        return in_lines(self.text, self.details)

    @property
    def shown(self) -> bool:
        return bool(self.name) and not self.hidden

    @cached_property
    def kept(self) -> tuple[str, ...]:
        """Returns the names of the values that the step gives or changes, and that are read later."""
        return tuple(name for name in (*self.gives, *self.changes) if name in self.keep)

    @cached_property
    def passed_on(self) -> frozenset[str]:
        """Returns the names of the values that are read later, and that the step leaves alone."""
        return frozenset(self.keep).difference(self.gives, self.changes)

    @cached_property
    def needs(self) -> frozenset[str]:
        """Returns the names of the values that must not be forgotten before the step."""
        return self.passed_on.union(self.reads)


class Calculate(StepBase):
    rolls_dice = False

    formula: Formula
    #: The title of each choice or result that it may come to.
    titles: Mapping[str, str] = EMPTY


class LookUp(Calculate):
    """A step whose formula gives a cell of a matrix, as the row's id, a slash and the column's."""

    #: The source and the text of each cell.
    cells: Mapping[str, tuple[Source, str]]


class Refuse(StepBase):
    rolls_dice = False

    reason: str


class Change(StepBase):
    """A step that gives earlier values new ones, all at once."""

    rolls_dice = False

    formulas: Mapping[str, Formula]
    titles: Mapping[str, str] = EMPTY


class Lose(StepBase):
    """A step that takes an amount from the values in `changes`, emptying each before the next."""

    rolls_dice = False

    amount: Formula
    #: Whether each loss is taken from whichever is highest at that moment.
    from_highest: bool = False
    titles: Mapping[str, str]

    @property
    def placing(self) -> list[Expression]:
        """Returns the expressions that decide where a loss falls."""
        return []


class LoseUnits(Lose):
    """A step in which the one roster in `changes` takes hits, each on one unit."""

    order: Order = "listed"
    #: What one hit takes from a unit's health, if not 1.
    damage: Formula | None = None
    #: Whether a unit can be hit. It reads `UNIT`.
    against: Expression | None = None
    #: The roster whose hits these are, in a `Fire` step.
    fired_by: str = ""

    @property
    def placing(self) -> list[Expression]:
        return [*_expressions(self.damage), *([self.against] if self.against else [])]


class Throwing(Record):
    """Which dice are thrown, and the conditions on `die` under which they are thrown again."""

    #: The dice that may be meant, by the word that `which` gives for them: a notation, or a fixed number.
    notations: Mapping[str, str | int]
    #: What players call some of them, by the same words.
    titles: Mapping[str, str] = EMPTY
    which: Expression
    #: The condition for a reroll, whose throw stands in place of the first.
    reroll: Formula | None = None
    #: The condition under which the next throw is added, again and again.
    roll_on: Formula | None = None
    #: The condition under which a further die joins the pool, again and again.
    extra_die: Formula | None = None

    @cached_property
    def dice(self) -> dict[str, Dice]:
        dice = {}
        for word, each in self.notations.items():
            dice[word] = Dice.fixed(each) if isinstance(each, int) else Dice(each, self.titles.get(word, ""))
        return dice

    @property
    def expressions(self) -> list[Expression]:
        return [self.which, *_expressions(self.reroll, self.roll_on, self.extra_die)]


def _expressions(*formulas: Formula | None) -> list[Expression]:
    return [formula.expression for formula in formulas if formula]


class Travel(StepBase):
    """A step that finds a route over a map or what is in reach on it, or follows a path."""

    rolls_dice = False

    journey: Journey

    @property
    def finds_only_reach(self) -> bool:
        return isinstance(self.journey, OverMap) and self.journey.goal is None

    def asks(self, field: str) -> bool:
        """Returns whether anything after the step reads this field of it."""
        return f"{self.id}.{field}" in self.keep


class RollDice(StepBase):
    throwing: Throwing
    #: Whether anything reads the single dice.
    by_die: bool = False
    drm: Formula | None = None
    at_least: Formula | None = None
    at_most: Formula | None = None

    @property
    def expressions(self) -> list[Expression]:
        return [*self.throwing.expressions, *_expressions(self.drm, self.at_least, self.at_most)]


class PoolGroup(Record):
    """Dice of a pool that hit alike."""

    title: str = ""
    size: Formula
    throwing: Throwing
    #: What one throw adds to each of the pool's counts, in their order. They may read `die`.
    scores: tuple[Expression, ...]
    #: The modifier and the target, which are part of `scores`.
    drm: Formula | None = None
    at_least: Formula | None = None
    at_most: Formula | None = None


class Support(Record):
    """A support, which marks the first `most` of some units, under `id` among their figures."""

    id: str
    title: str
    units: Expression | None = None
    most: Formula


class Firing(Record):
    """The units that fire a pool.

    Its one group stands for each unit of a roster, and the group's expressions then read `UNIT`.
    """

    roster: str
    #: Whether a unit fires.
    only: Expression | None = None
    supports: tuple[Support, ...] = ()
    #: The units whose turn it is by initiative, each as `Squad.as_listed` gives it.
    in_turn: frozenset[Any] | None = None

    @property
    def expressions(self) -> list[Expression]:
        found = [Expression("name", (), self.roster), *([self.only] if self.only else [])]
        for support in self.supports:
            found += [support.most.expression, *([support.units] if support.units else [])]
        return found


class Pool(StepBase):
    """A step that adds up its dice's scores; or keeps the best dice; or deals them out as damage."""

    groups: tuple[PoolGroup, ...]
    #: Whether anything reads the single dice of one throw.
    by_die: bool = False
    #: The title of each count, by its name. A kept die has none.
    counts: Mapping[str, str]
    #: Whether its counts are what the dice show, and not a number of successes or kills.
    adds_up: bool = False
    #: How many dice are kept. The counts are then their sum, and if that number is fixed, each of them.
    keeps: Formula | None = None
    keeps_highest: bool = True
    #: The damage that kills one of `targets`. The counts are then the kills, and the damage to the next.
    to_kill: Formula | None = None
    targets: Formula | None = None
    firing: Firing | None = None

    @property
    def expressions(self) -> list[Expression]:
        found = _expressions(self.keeps, self.to_kill, self.targets)
        found += self.firing.expressions if self.firing else []
        for group in self.groups:
            found += [group.size.expression, *group.throwing.expressions, *group.scores]
        return found


class Draw(StepBase):
    """A step that draws pieces from a roster at random.

    Unless they are put back, the roster is among `changes`.
    """

    size: Formula
    bag: str
    #: What one piece adds to each of the counts, in their order.
    scores: tuple[Expression, ...]
    counts: Mapping[str, str]


class RollOnTable(StepBase):
    #: The tables that it may use, and which it does.
    tables: Mapping[str, Results]
    table: Expression
    #: The expression for each input of the table, by its id.
    inputs: Mapping[str, Expression]
    #: The words for those of its strengths that the step works out, by the same ids.
    worked_out: Mapping[str, str]
    shift: Formula | None = None
    drm: Formula | None = None
    by_die: bool = False
    #: An earlier roll to read in place of a new one; and that roll as it fell: its total, then its faces.
    roll: Formula | None = None
    as_it_fell: tuple[Expression, ...] = ()

    @property
    def expressions(self) -> list[Expression]:
        own = _expressions(self.shift, self.drm, self.roll)
        return [self.table, *self.inputs.values(), *own, *self.as_it_fell]

    @cached_property
    def kept_fields(self) -> tuple[tuple[str, str], ...]:
        """Returns each kept value's name, and that name without the step's id."""
        return tuple((name, name.partition(".")[2]) for name in self.kept)

    @cached_property
    def outcomes_read(self) -> bool:
        return any(field.startswith("outcome.") for _name, field in self.kept_fields)


class Repeat(StepBase):
    """A step that repeats its steps, each time apart from the others, and adds up what they score."""

    rolls_dice = False

    times: Formula
    steps: "tuple[ProcedureStep, ...]"
    scores: tuple[Expression, ...]
    counts: Mapping[str, str]


class Rounds(StepBase):
    """A step that runs its steps again and again. `until` is checked before each round."""

    rolls_dice = False

    until: Expression
    steps: "tuple[ProcedureStep, ...]"
    #: The values that pass from one round to the next.
    carried: tuple[str, ...] = ()
    #: The title of the button with which a player may end the rounds after any of them.
    break_off: str = ""
    #: Holds where the player's plan ends the rounds, and nothing else would have.
    ended_by_plan: Expression | None = None

    @cached_property
    def may_stall(self) -> bool:
        """Returns whether armies fight in the rounds, which then end once none can change anything."""
        return any(isinstance(step, Fire | LoseUnits) for step in self.steps)


class Fire(StepBase):
    """A roster fires at another, or two at each other, and the hits are taken."""

    #: The pools and the losses of one turn, after the step that settles `when`, if it has one. Where losses
    #: read the side that fired, a step after its pools keeps that army. No page shows any of them.
    turn: "tuple[ProcedureStep, ...]"
    #: The expression that settles each unit's turn, by its roster's id. Without it, there is one turn.
    initiative: Mapping[str, Expression] = EMPTY

    @property
    def opening(self) -> "tuple[ProcedureStep, ...]":
        """Returns the steps of `turn` that are done only once."""
        return self.turn[:1] if self.when else ()


ProcedureStep: TypeAlias = (
    Calculate
    | Refuse
    | Travel
    | Change
    | Lose
    | RollDice
    | Pool
    | Draw
    | RollOnTable
    | Repeat
    | Rounds
    | Fire
)


def every_step(steps: Sequence[ProcedureStep]) -> Iterator[ProcedureStep]:
    """Yields each step, and after it the steps that it holds."""
    for step in steps:
        yield step
        if isinstance(step, Repeat | Rounds):
            yield from every_step(step.steps)
