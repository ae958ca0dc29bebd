"""The shape of a results table."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from ...problems import Located
from .common import (
    Figures,
    Headings,
    Names,
    Number,
    Outcomes,
    Scalar,
    Shape,
    Switch,
    offered,
    one_of,
    short_for,
    wrong,
)
from .inputs import Inputs
from .tables import TableFile


def _amount(value: Any) -> Any:
    if not all(
        isinstance(each, Located) for each in (value.values() if isinstance(value, dict) else [value])
    ):
        raise wrong("write one amount, or one for each band of a count, as in {3-4: +1, 5+: +2}.")
    return value


#: One amount, or an amount for each band of a count.
Amount = Annotated[Any, PlainValidator(_amount, json_schema_input_type=Scalar | dict[str, Scalar])]


class Setting(Shape):
    """A choice, written here or taken from a reading's `use`."""

    use: Scalar | None = None
    reading: Scalar | None = None


ShortSetting = Annotated[Setting | None, short_for("use", Setting)]


class End(Setting):
    """What happens past an end of the table: stay, no-attack, or a `result` that is taken with no roll."""

    result: Scalar | None = None


class Line(Shape):
    """One line of headings. `starts` is the column under its first heading, and a dash is a gap."""

    title: Scalar | None = None
    starts: Number = 1
    headings: Headings = []
    shift_past: ShortSetting = None
    aliases: Names = []
    figures: Figures = {}


class Cap(Shape):
    """The most that modifiers may come to. `see` refers to where the chart says so."""

    left: Scalar | None = None
    right: Scalar | None = None
    plus: Scalar | None = None
    minus: Scalar | None = None
    attack: Scalar | None = None
    defense: Scalar | None = None
    value: Scalar | None = None
    see: Scalar | None = None


class Modifier(Shape):
    """`shift` is in columns, minus to the left; `drm` is added to the roll; a strength takes x2 or x1/2."""

    title: Scalar | None = None
    shift: Amount = None
    drm: Amount = None
    attack: Amount = None
    defense: Amount = None
    value: Amount = None
    forbids: Names = []
    count: Scalar | None = None
    per: Scalar | None = None
    when: Scalar | None = None
    automatic: Switch = False
    past: Annotated[Located | None, one_of("below", "above"), offered("below", "above")] = None
    see: Names = []


_READ_AS = ("shift", "drm", "attack", "defense", "value")


class ModifierGroup(Shape):
    """One input of the table's calculator. `from` is <matrix>/<topic>, whose subjects become options."""

    title: Scalar | None = None
    options: dict[Scalar, Modifier] = {}
    from_: Scalar | None = None
    as_: Annotated[Located | None, one_of(*_READ_AS), offered(*_READ_AS)] = None
    one: Switch = False
    default: Names = []
    per_unit: Switch = False
    see: Names = []
    lines: Names = []
    combine: ShortSetting = None
    cap: Cap | None = None


class LegendEntry(Shape):
    """What a result or a part of one means. {n} in its key is a number. `gives` is for outcomes to read."""

    text: Scalar
    reading: Scalar | None = None
    gives: dict[Scalar, Scalar] = {}


class Side(Shape):
    """Whom a part of a result befalls. `marks` are the letters that open that side's part."""

    title: Scalar | None = None
    marks: Names = []


def _sides(value: Any) -> Any:
    """Returns sides in their long form.

    A list names sides that have no marks, and a side's marks may stand alone.
    """
    if isinstance(value, Located):
        value = [value.part(id.strip()) for id in value.split(",")]
    if isinstance(value, list) and all(isinstance(id, Located) for id in value):
        return {id: {} for id in value}
    if isinstance(value, dict):
        return {id: side if isinstance(side, dict) else {"marks": side} for id, side in value.items()}
    return value


class RollRule(Shape):
    """A rule on the dice as they fall. `when` may name natural, doubles, highest, lowest, die1 and die2."""

    title: Scalar | None = None
    when: Scalar
    shift: Scalar | None = None
    drm: Scalar | None = None
    result: Scalar | None = None
    off_table: Scalar | None = None
    see: Names = []


class NamedOutcome(Shape):
    """Something that players want the chance of, and `when` it holds."""

    title: Scalar | None = None
    when: Scalar


NamedOutcomes = dict[Scalar, Annotated[NamedOutcome, short_for("when", NamedOutcome)]]
_ROUNDINGS = ("defender", "attacker", "nearest")
_FRACTIONS = ("keep", "down", "up", "nearest")

PICKS = ("value", "ratio", "difference", "name")


class ResultsFile(TableFile):
    """A table of rolls by columns. With more than one column it has `pick`, and `headings` or `lines`."""

    kind: Annotated[Located | None, one_of("matrix", "results"), WithJsonSchema({"const": "results"})] = None
    dice: Scalar
    pick: Annotated[Located | None, one_of(*PICKS), offered(*PICKS)] = None
    thresholds: Switch = False
    round: Annotated[Located | None, one_of(*_ROUNDINGS), offered(*_ROUNDINGS)] = None
    fractions: Annotated[Located | None, one_of(*_FRACTIONS), offered(*_FRACTIONS)] = None
    shift_first: Switch = False
    below: Annotated[End | None, short_for("use", End)] = None
    above: Annotated[End | None, short_for("use", End)] = None
    value_label: Scalar | None = None
    result_label: Scalar | None = None
    headings: Headings = []
    lines: dict[Scalar, Annotated[Line, short_for("title", Line)]] = {}
    rolls: list[Scalar] = Field(
        [], description="The rolls across the top. The keys of `rows` are then headings."
    )
    rows: dict[Scalar, Outcomes]
    legend: dict[Scalar, Annotated[LegendEntry, short_for("text", LegendEntry)]] = {}
    sides: Annotated[
        dict[Scalar, Side], BeforeValidator(_sides, json_schema_input_type=Names | dict[str, Names | Side])
    ] = {}
    inputs: Inputs = {}
    on_roll: dict[Scalar, RollRule] = {}
    outcomes: NamedOutcomes = {}
    modifiers: dict[Scalar, ModifierGroup] = {}
    cap: Cap | None = None
