"""What a results table asks a player for."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, assert_never

from calculators.kit.engine.odds import MOST_STRENGTH
from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.inputs import (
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
from calculators.kit.rules.modifiers import ModifierGroup
from calculators.kit.rules.options import Option
from calculators.kit.rules.results import Line
from calculators.kit.rules.stacks import Multiplier

from ..expressions.armies import army_term
from ..expressions.terms import TypedExpression, choice_term, name_of, named, part_words

COLUMN_INPUTS = ("line", "column", "value", "attack", "defense")


def column_inputs(lines: Mapping[str, Line], value_label: str) -> Iterator[Input]:
    """Yields the inputs that pick the column, before any modifier."""
    if len(lines) > 1:
        yield _choice("line", _("Line"), {id: line.title for id, line in lines.items()})
    first = next(iter(lines.values()))
    scale = first.scale
    if scale is None:
        headings: dict[str, str] = {}
        for line in lines.values():
            headings |= {name: name for name in line.headings.values()}
        yield _choice("column", value_label or _("Column"), headings)
        return
    # The form opens on the middle column, which is never past either end.
    middle = len(scale) // 2
    if first.pick == "value":
        floors = [line.scale.least(0) for line in lines.values() if line.scale]
        lowest = min(1, *(-MOST_STRENGTH if floor is None else floor for floor in floors))
        default = scale.least(middle) or max(lowest, 0)
        yield _strength("value", value_label or _("Value"), default, min(lowest, 0), above_low=lowest > 0)
    elif first.pick == "ratio":
        yield _strength("attack", _("Attack"), scale.least(middle, 4) or 4, above_low=True)
        yield _strength("defense", _("Defense"), 4, above_low=True)
    else:
        lead = scale.least(middle) or 0
        yield _strength("attack", _("Attack"), 4 + max(0, lead))
        yield _strength("defense", _("Defense"), 4 + max(0, -lead))


def _choice(id: str, title: str, options: Mapping[str, str]) -> Input:
    listed = tuple(Option(*pair) for pair in options.items())
    return ChoiceInput(id=id, title=title, default=(listed[0].id,), options=listed)


def _strength(id: str, title: str, default: int, low: int = 0, above_low: bool = False) -> Input:
    default = min(default, MOST_STRENGTH)
    return StrengthInput(
        id=id, title=title, default=default, low=low, high=MOST_STRENGTH, above_low=above_low
    )


def with_multipliers(declared: Input, groups: Mapping[str, ModifierGroup]) -> Input:
    """Returns a strength with the table's multipliers that apply unit by unit, and other inputs unchanged."""
    multipliers = []
    for group in groups.values():
        for id, modifier in group.modifiers.items():
            factor = modifier.effect.defense if declared.id == "defense" else modifier.effect.attack
            if group.per_unit and factor != 1:
                multipliers.append(Multiplier(factor, id, modifier.option.title, (modifier, *modifier.see)))
    return (
        declared.replace(multipliers=tuple(multipliers)) if isinstance(declared, StrengthInput) else declared
    )


def modifier_inputs(group: ModifierGroup, chosen: tuple[str, ...]) -> Iterator[Input]:
    """Yields the inputs for a group of modifiers. `chosen` is the group's default."""
    if group.options() and not group.per_unit:
        fields: dict[str, Any] = {"id": group.id, "title": group.title, "options": tuple(group.options())}
        if group.only_one:
            yield ChoiceInput(**fields, default=chosen, optional=not chosen)
        else:
            yield ChoicesInput(**fields, default=chosen)
    for id, modifier in group.modifiers.items():
        if modifier.count:
            low, high = modifier.count
            default = min(max(0, low), high)
            title = modifier.option.title
            yield NumberInput(id=id, title=title, default=default, low=low, high=high, when=modifier.when)


def term_of(declared: Input) -> TypedExpression:
    """Returns what an input's name stands for in an expression."""
    match declared:
        case NumberInput():
            return named(declared.id, "whole", declared.title)
        case StrengthInput():
            return named(declared.id, "number", declared.title)
        case SwitchInput():
            return named(declared.id, "switch", declared.title)
        case ChoiceInput() | ChoicesInput():
            titles = {option.id: option.title for option in declared.options}
            several = isinstance(declared, ChoicesInput)
            term = choice_term(declared.id, declared.title, titles, several=several, figures=declared.figures)
            if isinstance(declared, PlaceInput):
                term = replace(term, fields={**_place_switches(declared, term), **term.fields})
            return replace(term, lends_options=not isinstance(declared, PlaceInput | PlacesInput | PathInput))
        case RosterInput():
            return army_term(declared.id, declared.title, declared.chart)
        case _:
            assert_never(declared)


def _place_switches(declared: PlaceInput, place: TypedExpression) -> dict[str, TypedExpression]:
    """Returns the fields such as `from.port`, by name."""
    fields = {}
    for name, ids in declared.switches.items():
        test = Expression("in", (place.expression, Expression("constant", (), ids)))
        fields[name_of(name)] = TypedExpression(
            test, "switch", part_words(place.words, name.replace("-", " "))
        )
    return fields
