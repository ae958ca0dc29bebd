"""The shape of the rules that a step of travel has for each leg."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ...problems import Located
from .common import Names, Scalar, Shape, short_for


class LegCondition(Shape):
    """A rule that holds for some legs. `when` may name the leg's `place`, `previous` and `link`."""

    when: Scalar
    text: Scalar | None = Field(None, description="The reason, in your own words.")
    see: Names = Field([], description="The rules that it comes from.")


class LegAmount(Shape):
    """What a leg adds. `value` and `when` may name the leg's `place`, `previous` and `link`."""

    value: Scalar
    when: Scalar | None = None
    text: Scalar | None = Field(None, description="What it is for, in your own words.")
    see: Names = Field([], description="The rules that it comes from.")


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, Located | dict) else value


LegConditions = Annotated[
    list[Annotated[LegCondition, short_for("when", LegCondition)]],
    BeforeValidator(_one_or_more, json_schema_input_type=Scalar | LegCondition | list[Scalar | LegCondition]),
]
LegAmounts = Annotated[
    list[Annotated[LegAmount, short_for("value", LegAmount)]],
    BeforeValidator(_one_or_more, json_schema_input_type=Scalar | LegAmount | list[Scalar | LegAmount]),
]
