"""The shape of an input that a procedure or a results table asks a player for."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from calculators.kit.rules.armies import MOST_UNITS
from calculators.kit.rules.numbers import printed_number
from calculators.kit.words import fold, yes_or_no

from ...problems import Located
from .common import Names, Number, Scalar, Shape, Switch, short_for


class Choice(Shape):
    """`value` is what it counts as in a sum. `figures` are further numbers, as in rack.size."""

    title: Scalar | None = None
    value: Scalar | None = None
    figures: dict[Scalar, Scalar] = {}


def _choices(value: Any) -> Any:
    """Returns choices in their long form.

    A list names choices with no values, and a number or a title may stand alone.
    """
    if isinstance(value, Located):
        value = [value.part(id.strip()) for id in value.split(",") if id.strip()]
    if isinstance(value, list) and all(isinstance(id, Located) for id in value):
        return {id: {} for id in value}
    if isinstance(value, dict):
        return {id: _choice(choice) for id, choice in value.items()}
    return value


def _choice(value: Any) -> Any:
    if not isinstance(value, Located):
        return value
    if not value:
        return {}
    return {"title" if printed_number(value) is None else "value": value}


Choices = Annotated[
    dict[Scalar, Choice],
    BeforeValidator(_choices, json_schema_input_type=Names | dict[str, Scalar | Choice]),
]


class Multiplier(Shape):
    """`times` is x2, x1/2 or the like. A player picks it unit by unit."""

    title: Scalar | None = None
    times: Scalar
    see: Names = []


class Input(Shape):
    """Has one key that says its kind, such as `number` or `one-of`. It is hidden unless `when` holds."""

    title: Scalar | None = None
    number: Scalar | None = Field(None, description="Whole numbers in a range, such as 0-5.")
    strength: Scalar | None = Field(None, description="A range, with fractions and stacks of units.")
    switch: Switch | None = Field(None, description="Yes or no. Write what it is at first.")
    one_of: Choices = Field({}, description="Choices, or <matrix>/<topic> for those of a chart.")
    any_of: Choices = Field({}, description="The same, where a player may pick several or none.")
    roster: Scalar | None = Field(None, description="Units, whose types are the subjects of this matrix.")
    types: Names = Field([], description="The types that a roster may hold, if not all.")
    own: dict[Scalar, Scalar] = Field(
        {}, description="Figures that the player sets for a unit, with their ranges."
    )
    health: Scalar | None = Field(None, description="The figure that says how many hits destroy a unit.")
    most: Number = Field(MOST_UNITS, description="The most units in a roster.")
    place: Scalar | None = Field(None, description="One place on this map, or of this from-to chart.")
    places: Scalar | None = Field(None, description="Any number of places on this map.")
    path: Choices = Field({}, description="Terrain in order: a matrix, <matrix>/<topic>, or typed choices.")
    except_: Names = Field([], description="The terrain of the matrix that a path does not offer.")
    default: Names = []
    multipliers: dict[Scalar, Annotated[Multiplier, short_for("times", Multiplier)]] = {}
    help: Scalar | None = None
    when: Scalar | None = None


def _short_input(value: Any) -> Any:
    """Returns an input in its long form.

    A range alone is a number, yes or no a switch, and a list a choice.
    """
    if isinstance(value, list):
        return {"one-of": value}
    if not isinstance(value, Located):
        return value
    if fold(value) in ("switch", "yes/no"):
        return {"switch": value.part("no")}
    return {"number" if yes_or_no(value) is None else "switch": value}


Inputs = dict[
    Scalar,
    Annotated[Input, BeforeValidator(_short_input, json_schema_input_type=Scalar | list[Scalar] | Input)],
]
