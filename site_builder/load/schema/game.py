"""The shapes of game.yaml, examples.yaml and sheets.yaml."""

from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from ...problems import Located
from .common import (
    FORMAT,
    Figures,
    ListingShape,
    Names,
    Scalar,
    Shape,
    Switch,
    listed,
    offered,
    one_of,
    short_for,
)


def _untitled(choices: Any) -> Any:
    """Returns a list of ids as choices whose titles are made from them, and anything else unchanged."""
    ids = listed(choices)
    if isinstance(ids, list) and all(isinstance(id, Located) for id in ids):
        return {id: id.part("") for id in ids}
    return choices


class Reading(Shape):
    """How the site reads an unclear chart. With choices, `use` names the one in force."""

    title: Scalar
    text: Scalar | None = None
    use: Scalar | None = None
    choices: dict[Scalar, Scalar] = {}


class GameOption(Shape):
    """An optional rule, a house rule or an edition. With no `choices`, they are no and yes."""

    title: Scalar | None = None
    about: Scalar | None = None
    choices: Annotated[
        dict[Scalar, Scalar], BeforeValidator(_untitled, json_schema_input_type=Names | dict[str, Scalar])
    ] = {}
    default: Scalar | None = None


class GameFile(Shape):
    """rules_data/<game>/game.yaml."""

    format: Annotated[Located, one_of(str(FORMAT)), WithJsonSchema({"const": FORMAT})]
    title: Scalar
    summary: Scalar | None = None
    version: Scalar | None = None
    accent: Scalar | None = None
    tables: Names = []
    calculators: Names = []
    pages: Names = []
    front: Names = []
    rule_numbers: Names = []
    figures: Figures = {}
    readings: dict[Scalar, Reading] = {}
    options: dict[Scalar, Annotated[GameOption, short_for("title", GameOption)]] = {}


class Example(Shape):
    """A worked example. Every check and build runs it, and compares the values given here."""

    title: Scalar | None = None
    calculator: Scalar
    inputs: dict[Scalar, Names] = {}
    values: dict[Scalar, Any]


class ExamplesFile(ListingShape[dict[Scalar, Example]]):
    """rules_data/<game>/examples.yaml: each example's id, and the example."""


class SheetPart(Shape):
    """`show` is a table, a procedure, <table>/odds, exhibits/<id>, rules/<page>, glossary or readings."""

    show: Scalar
    rows: Names = []
    columns: Names = []
    new_page: Switch = False
    half: Switch = False


class Sheet(Shape):
    """A print sheet. `options` fixes choices, as in {edition: second}."""

    title: Scalar
    orientation: Annotated[
        Located | None, one_of("portrait", "landscape"), offered("portrait", "landscape")
    ] = None
    options: dict[Scalar, Scalar] = {}
    parts: list[Annotated[SheetPart, short_for("show", SheetPart)]]


class SheetsFile(ListingShape[dict[Scalar, Sheet]]):
    """rules_data/<game>/sheets.yaml: each sheet's id, and the sheet."""
