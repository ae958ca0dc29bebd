"""The shape of a matrix, and what all tables share."""

from typing import Annotated

from pydantic import Field, WithJsonSchema

from ...problems import Located
from .common import (
    Figures,
    Named,
    Names,
    Scalar,
    Shape,
    Switch,
    offered,
    one_of,
    short_for,
)


class Footnote(Shape):
    """Text, with any figures and lists that fill its {=name} slots."""

    # Pydantic would deep-copy a plain default for every cell.
    text: Scalar
    figures: Figures = Field(default_factory=dict)
    lists: dict[Scalar, Names] = Field(default_factory=dict)


class Cell(Footnote):
    """One entry of a matrix. `also-rows` names further rows that it is merged into."""

    verdict: Annotated[Located | None, one_of("yes", "limited", "no"), offered("yes", "limited", "no")] = None
    see: Names = Field(default_factory=list)
    readings: Names = Field(default_factory=list)
    also_rows: Names = Field(default_factory=list)


class Column(Named):
    """A column of a matrix."""

    about: Scalar | None = None
    swatch: Scalar | None = None


class Row(Column):
    """A row of a matrix. The keys of `cells` and `doubts` are column ids, with commas between several."""

    cells: dict[Scalar, Annotated[Cell, short_for("text", Cell)]] = {}
    doubts: dict[Scalar, Scalar] = {}


class TableFile(Shape):
    title: Scalar
    about: Scalar | None = None
    figures: Figures = {}
    footnotes: dict[Scalar, Annotated[Footnote, short_for("text", Footnote)]] = {}
    readings: Names = []


class MatrixFile(TableFile):
    """A table of subjects by topics."""

    kind: Annotated[Located | None, one_of("matrix", "results"), WithJsonSchema({"const": "matrix"})] = None
    subjects: Annotated[Located | None, one_of("rows", "columns"), offered("rows", "columns")] = None
    row_label: Scalar | None = None
    column_label: Scalar | None = None
    autolink: Switch = False
    both_ways: Switch = Field(False, description="In a from-to chart, a cell holds for the way back too.")
    columns: dict[Scalar, Annotated[Column, short_for("title", Column)]]
    rows: dict[Scalar, Annotated[Row, short_for("title", Row)]]
