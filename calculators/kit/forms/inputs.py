"""The field for an input that was declared in YAML."""

from typing import Any, assert_never

from ..data.game import Game
from ..language import pgettext
from ..rules.armies import Army
from ..rules.inputs import (
    ChoiceInput,
    ChoicesInput,
    Input,
    NumberInput,
    PathInput,
    PlaceInput,
    PlacesInput,
    RosterInput,
    StrengthInput,
    SwitchInput,
)
from ..rules.options import Option
from .amounts import Strength
from .fields import Choice, Choices, Field, Number, Path, Switch
from .places import Place, Places
from .roster import Roster


def field_of(declared: Input, game: Game) -> Field:
    title, help = declared.title, declared.help
    default: Any = declared.default
    field: Field
    match declared:
        case NumberInput(low=low, high=high):
            field = Number(title, low, high, help=help)
        case StrengthInput(low=low, high=high):
            field = Strength(title, low, high, declared.multipliers, above_low=declared.above_low, help=help)
        case SwitchInput():
            field = Switch(title, help=help)
        case PlaceInput():
            field, default = Place(title, declared.map_id, help=help), "".join(default)
        case PlacesInput():
            field = Places(title, declared.map_id, help=help)
        case PathInput():
            field = Path(title, declared.options, help=help)
        case ChoiceInput():
            none = [Option("", pgettext("no choice", "None"))] if declared.optional else []
            field, default = Choice(title, [*none, *declared.options], help=help), "".join(default)
        case ChoicesInput():
            field = Choices(title, declared.options, help=help)
        case RosterInput(chart=chart):
            field, default = Roster(title, chart, help=help), Army(chart, default)
        case _:
            assert_never(declared)
    return field.bind(game, declared.id, default)
