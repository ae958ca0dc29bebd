"""The shape of a list's file."""

from typing import Annotated

from pydantic import Field, WithJsonSchema

from ...problems import Located
from .common import Names, Scalar, Shape, one_of, short_for


class Total(Shape):
    """Something that the list adds up."""

    title: Scalar | None = None
    add: Names = Field([], description="The results that count towards it. The default is its own id.")
    limit: Scalar | None = Field(None, description="The player's limit to begin with, or no for none.")
    limit_title: Scalar | None = Field(None, description="What the form calls the limit.")
    see: Names = Field([], description="The rules that it comes from.")


class ListFile(Shape):
    """A list that players add other calculators' answers to, with totals against their limits."""

    kind: Annotated[Located | None, one_of("list"), WithJsonSchema({"const": "list"})] = None
    title: Scalar
    about: Scalar | None = None
    calculators: Names = Field(description="The calculators whose answers can be added.")
    totals: dict[Scalar, Annotated[Total, short_for("title", Total)]]
