"""The shapes of glossary.yaml, places.yaml and errata.yaml."""

from typing import Annotated

from ...problems import Located
from .common import ListingShape, Named, Names, Scalar, Shape, Switch, offered, one_of, short_for


class Term(Shape):
    """A glossary term. `means` is what an abbreviation stands for; `rule` is the rulebook's section."""

    text: Scalar | None = None
    means: Scalar | None = None
    aliases: Names = []
    rule: Scalar | None = None
    autolink: Switch = True


class GlossaryFile(ListingShape[dict[Scalar, Annotated[Term, short_for("text", Term)]]]):
    """rules_data/<game>/glossary.yaml: each term, and its entry."""


class Place(Named):
    """A place that cells can list."""

    text: Scalar | None = None
    autolink: Switch = True


class PlacesFile(ListingShape[dict[Scalar, Annotated[Place, short_for("title", Place)]]]):
    """rules_data/<game>/places.yaml: each place's id, and its entry."""


class Erratum(Shape):
    """A correction or a ruling. `on` refers to one or more rules or cells; `date` is YYYY-MM-DD."""

    on: Names
    kind: Annotated[Located | None, one_of("erratum", "ruling"), offered("erratum", "ruling")] = None
    date: Scalar
    source: Scalar
    text: Scalar


class ErrataFile(ListingShape[list[Erratum]]):
    """rules_data/<game>/errata.yaml."""
