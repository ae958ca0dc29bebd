"""The shape of a procedure."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from ...problems import Located
from .common import Figures, Names, Scalar, Shape, Switch, offered, one_of, short_for, wrong
from .inputs import Inputs
from .results import NamedOutcome
from .travel import LegAmounts, LegConditions

_ORDERS = ("listed", "highest", "strongest", "weakest")
#: An expression, or a list of them to add up.
Sum = Annotated[
    list[Scalar],
    BeforeValidator(
        lambda value: [value] if isinstance(value, Located) else value,
        json_schema_input_type=Scalar | list[Scalar],
    ),
]


def _unnamed(value: Any) -> Any:
    """Returns a value that stands alone under the empty id, where several would each need an id."""
    return {value.part(""): value} if isinstance(value, Located) else value


class Amount(Shape):
    """A number with a title."""

    title: Scalar | None = None
    value: Scalar


Amounts = dict[Scalar, Annotated[Amount, short_for("value", Amount)]]


class PoolGroup(Shape):
    """Dice of a pool that hit alike. `dice` says how many."""

    title: Scalar | None = None
    dice: Scalar
    roll: Scalar | None = None
    reroll: Scalar | None = None
    drm: Sum = []
    at_least: Sum = []
    at_most: Sum = []


PoolGroups = dict[Scalar, Annotated[PoolGroup, short_for("dice", PoolGroup)]]


class SayLine(Shape):
    """Words for the result, with values in braces: "Remove {lost|figure|figures}."."""

    text: Scalar | None = None
    when: Scalar | None = Field(None, description="It is said only if this holds.")
    otherwise: Scalar | None = Field(None, description="In place of `text`: said if no line above is.")
    see: Names = Field([], description="The rules that it comes from.")

    @model_validator(mode="after")
    def _check_words(self) -> Self:
        if (self.text is None) == (self.otherwise is None):
            raise wrong("a line of 'say' has either 'text' or 'otherwise', with its words.")
        return self


_SayLine = Annotated[SayLine, short_for("text", SayLine)]
Say = Annotated[
    list[_SayLine],
    BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=_SayLine | list[_SayLine],
    ),
]


class Support(Shape):
    """Up to this many of these units count as supported, the first listed first."""

    title: Scalar | None = None
    units: Sum = []
    up_to: Scalar


Supports = dict[Scalar, Support]


def _one_support(value: Any) -> Any:
    """Returns supports by id. One that stands alone gets the empty id."""
    if isinstance(value, dict) and value and all(isinstance(each, Located | list) for each in value.values()):
        return {next(iter(value)).part(""): value}
    return value


def _steps(value: Any) -> Any:
    """Returns steps by id, though they may also stand in a list, each after a dash."""
    if isinstance(value, list) and all(isinstance(step, dict) and len(step) == 1 for step in value):
        merged = {}
        for entry in value:
            merged.update(entry)
        return merged if len(merged) == len(value) else value
    return value


class Step(Shape):
    """What it does is set by one of: value, roll, table, pool, each, until or rounds, lose, set, refuse."""

    title: Scalar | None = None
    text: Scalar | None = Field(None, description="A remark for its page and sheet, beside its formula.")
    in_words: Scalar | None = Field(None, description="The whole rule in words, in place of its formula.")
    when: Scalar | None = Field(None, description="The step arises only if this holds.")
    see: Names = Field([], description="The rules that it comes from.")
    readings: Names = []
    say: Say = Field([], description="What to do on the board after it, or after each repeat or round.")
    once: Switch = Field(False, description="A value is meant as it was, after its parts have changed.")
    hidden: Switch = Field(False, description="Leaves a step that only keeps count off pages and answers.")
    value: Sum = Field([], description="What to work out. With `table`, the value that picks the column.")
    bands: dict[Scalar, Scalar] = Field({}, description="A number for each range of `value`. Others give 0.")
    roll: Scalar | None = Field(None, description="Dice, such as 2d6. With `table`, an earlier roll to read.")
    reroll: Scalar | None = Field(None, description="What is rolled again, once: 1, 1-2, or not success.")
    roll_on: Scalar | None = Field(
        None, description="What is rolled again and added, without end: 6, or max."
    )
    extra_die: Scalar | None = Field(None, description="What brings a further die into a pool, without end.")
    drm: Sum = Field([], description="Added to the roll.")
    at_least: Sum = Field([], description="The roll succeeds on this or more.")
    at_most: Sum = Field([], description="The roll succeeds on this or less.")
    table: Scalar | None = Field(None, description="A results table to roll on, or a matrix to look in.")
    line: Scalar | None = None
    row: Scalar | None = None
    column: Scalar | None = None
    attack: Sum = []
    defense: Sum = []
    shift: Sum = Field([], description="Columns to the right, or with a minus to the left.")
    with_: dict[Scalar, Scalar] = Field(
        {}, description="Sets inputs or modifiers of the table, so none is asked."
    )
    modifiers: Names = Field([], description="The table's groups of modifiers to ask for, or none.")
    side: Scalar | None = Field(None, description="Names the table's inputs apart from another step's.")
    pool: Annotated[PoolGroups, BeforeValidator(_unnamed, json_schema_input_type=Scalar | PoolGroups)] = (
        Field({}, description="How many dice to roll, or groups of them.")
    )
    count: Annotated[Amounts, BeforeValidator(_unnamed, json_schema_input_type=Scalar | Amounts)] = Field(
        {}, description="What to add up over the dice of a pool, or over the repeats of `each`."
    )
    keep: Scalar | None = Field(None, description="The dice of a pool that count, such as 2 highest.")
    to_kill: Scalar | None = Field(
        None, description="A pool's dice are damage, of which this much kills one."
    )
    targets: Scalar | None = Field(None, description="With `to-kill`, how many there are to kill.")
    fire: Names = Field([], description="A roster whose units fire, or two that fire at each other.")
    at: Scalar | None = Field(None, description="The roster that takes the hits of `fire`.")
    units: Sum = Field([], description="The units that fire, if not all: types, or conditions on `unit`.")
    dice: Scalar | None = Field(None, description="How many dice each unit rolls, if not one.")
    support: Annotated[Supports, BeforeValidator(_one_support, json_schema_input_type=Support | Supports)] = (
        Field({}, description="Marks some units as `supported`, such as one infantry for each artillery.")
    )
    first: Scalar | None = Field(None, description="The side whose hits are taken before the other fires.")
    initiative: Scalar | None = Field(
        None, description="Units fire in turns: the highest number, or A, first."
    )
    weapons: "dict[Scalar, Step]" = Field({}, description="Kinds of fire, each with its own dice and hits.")
    against: Sum = Field([], description="The units that can be hit, if not all.")
    damage: Scalar | None = Field(None, description="What a hit takes from one unit. The excess is lost.")
    over: Scalar | None = Field(None, description="A roster, over whose units `value` is added up.")
    draw: Scalar | None = Field(None, description="How many pieces to draw `from` a roster.")
    put_back: Switch = Field(False, description="The pieces go back once all are drawn.")
    each: Scalar | None = Field(None, description="How many times to run `steps`.")
    until: Scalar | None = Field(None, description="Runs `steps` in rounds until this holds.")
    rounds: Scalar | None = Field(None, description="The most rounds.")
    break_off: Scalar | None = Field(
        None, description="A button that ends the rounds early, such as Retreat."
    )
    break_off_after: Scalar | None = Field(None, description="The player's plan: the last round, or 0.")
    steps: "Steps" = {}
    lose: Sum = Field([], description="How many to take `from` some numbers, emptying each in turn.")
    from_: Names = []
    order: Annotated[Located | None, one_of(*_ORDERS), offered(*_ORDERS)] = None
    route: Scalar | None = Field(None, description="A map on which to find the best route `from` a place.")
    reach: Scalar | None = Field(None, description="A map on which to find all that one move can get to.")
    along: Scalar | None = Field(None, description="An input that is a path, to add up the cost of.")
    to: Sum = Field([], description="Where a route may end: a place, several, or a condition on `place`.")
    allowance: Sum = Field([], description="The most that one move may cost.")
    cost: LegAmounts = Field([], description="What a leg costs. A list is added up.")
    tie_break: LegAmounts = Field([], description="Of routes that cost the same, the least of this wins.")
    closed: LegConditions = Field([], description="When a leg cannot be taken.")
    ends_move: LegConditions = Field([], description="When a unit must stop after a leg.")
    ends_route: LegConditions = Field([], description="When a leg can only be the last.")
    set: dict[Scalar, Scalar] = Field({}, description="New values for inputs or earlier steps.")
    refuse: Scalar | None = Field(None, description="Why the attack is not allowed, if `when` holds.")


def _short_step(value: Any) -> Any:
    """Returns a step in its long form. An expression alone, or a list of them, is a value."""
    return {"value": value} if isinstance(value, Located | list) else value


Steps = Annotated[
    dict[
        Scalar,
        Annotated[Step, BeforeValidator(_short_step, json_schema_input_type=Scalar | list[Scalar] | Step)],
    ],
    BeforeValidator(_steps),
]


class Result(Shape):
    """What a player wants to know, worked out after the steps. A list is added up."""

    title: Scalar | None = None
    text: Scalar | None = Field(None, description="A remark for its page and sheet, beside its formula.")
    in_words: Scalar | None = Field(None, description="The whole rule in words, in place of its formula.")
    see: Names = Field([], description="The rules that it comes from.")
    readings: Names = []
    hidden: Switch = Field(False, description="Leaves its working off pages and answers.")
    value: Sum
    bands: dict[Scalar, Scalar] = Field({}, description="A number for each range of `value`. Others give 0.")


Results = dict[
    Scalar,
    Annotated[Result, BeforeValidator(_short_step, json_schema_input_type=Scalar | list[Scalar] | Result)],
]


class OwnDice(Shape):
    """Dice that steps and choices call by name. `roll` is their notation, or a number for no roll."""

    title: Scalar | None = None
    roll: Scalar


class CitedOutcome(NamedOutcome):
    """Something that players want the chance of, and `when` it holds."""

    in_words: Scalar | None = Field(None, description="When it holds, in words, in place of its formula.")
    see: Names = Field([], description="The rules that it comes from.")


class ProcedureFile(Shape):
    """Steps in order, from a player's inputs to `results`, or to chances of `outcomes` and `means`."""

    kind: Annotated[Located | None, one_of("procedure"), WithJsonSchema({"const": "procedure"})] = None
    title: Scalar
    about: Scalar | None = None
    figures: Figures = {}
    readings: Names = []
    dice: dict[Scalar, Annotated[OwnDice, short_for("roll", OwnDice)]] = {}
    inputs: Inputs = {}
    steps: Steps = {}
    outcomes: dict[Scalar, Annotated[CitedOutcome, short_for("when", CitedOutcome)]] = {}
    means: Amounts = {}
    results: Results = {}
    say: Say = Field([], description="The answer in your own words. Its first line that holds leads.")
