"""The shape of a map."""

from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field, WithJsonSchema

from calculators.kit.rules.maps import Colour

from ...problems import Located
from .common import Figures, Named, Names, Scalar, Shape, Switch, listed, offered, one_of, short_for, wrong

_COLOURS = get_args(Colour)


def _by_id(value: Any) -> Any:
    """Returns a list of ids as entries that have nothing else, and anything else unchanged."""
    ids = listed(value)
    if isinstance(ids, list) and all(isinstance(id, Located) for id in ids):
        if again := next((id for at, id in enumerate(ids) if id in ids[:at]), None):
            raise wrong(f"'{again}' is listed twice.")
        return {id: {} for id in ids}
    return value


class MapKind(Shape):
    """A kind of link or of place. Its `figures` hold for all of that kind that have none of their own."""

    title: Scalar | None = None
    text: Scalar | None = None
    colour: Annotated[Located | None, one_of(*_COLOURS), offered(*_COLOURS)] = None
    figures: Figures = {}
    see: Names = []


class MapPlace(Named):
    """A place on a map."""

    at: Names = Field([], description="How far it lies from the left and from the top, as [120, 45].")
    kind: Scalar | None = None
    text: Scalar | None = None
    see: Names = []


class MapLink(Shape):
    """Joins `from` to each place in `to`."""

    from_: Scalar
    to: Names
    kind: Scalar | None = None
    one_way: Switch = False
    text: Scalar | None = None
    # Pydantic would deep-copy a plain default for every link.
    figures: Figures = Field(default_factory=dict)
    see: Names = Field(default_factory=list)


def _short_link(value: Any) -> Any:
    """Returns a link in its long form, since two places and a kind may stand alone."""
    parts = listed(value)
    if not isinstance(parts, list):
        return value
    if len(parts) not in (2, 3):
        raise wrong("write a link as two places and its kind, with commas: [ford, mill, road].")
    return dict(zip(("from", "to", "kind"), parts, strict=False))


MapKinds = Annotated[
    dict[Scalar, Annotated[MapKind, short_for("title", MapKind)]],
    BeforeValidator(_by_id, json_schema_input_type=Names | dict[str, Scalar | MapKind]),
]


class MapFile(Shape):
    """Places, and the links that join them."""

    kind: Annotated[Located | None, one_of("map"), WithJsonSchema({"const": "map"})] = None
    title: Scalar
    about: Scalar | None = None
    picture: Scalar | None = Field(None, description="An image beside this file. `at` counts its pixels.")
    autolink: Switch = False
    figures: Figures = Field({}, description="They hold for each link and place that has none of its own.")
    readings: Names = []
    link_kinds: MapKinds = Field({}, description="Kinds, or <matrix>/<topic> for those of a chart.")
    place_kinds: MapKinds = Field({}, description="Kinds, or <matrix>/<topic> for those of a chart.")
    places: Annotated[
        dict[Scalar, Annotated[MapPlace, short_for("title", MapPlace)]],
        BeforeValidator(_by_id, json_schema_input_type=Names | dict[str, Scalar | MapPlace]),
    ]
    links: list[Annotated[MapLink, BeforeValidator(_short_link, json_schema_input_type=Names | MapLink)]]
