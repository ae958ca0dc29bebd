"""Checks the inputs that a procedure or a results table declares."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, assert_never, get_args

from calculators.kit.engine.odds import MOST_STRENGTH
from calculators.kit.rules.inputs import (
    NO_CHOICE,
    ChoiceInput,
    ChoicesInput,
    Input,
    NumberInput,
    RosterInput,
    StrengthInput,
    SwitchInput,
)
from calculators.kit.rules.numbers import Exact, factor_in, printed_number
from calculators.kit.rules.options import Option
from calculators.kit.rules.sources import EMPTY
from calculators.kit.rules.stacks import Multiplier
from calculators.kit.words import join_in_english, shorten, yes_or_no

from ..model import Cell, GameMap, Matrix, plain
from ..problems import Located
from . import schema
from .expressions.checker import read_formula
from .expressions.syntax import JOINING_WORDS
from .expressions.terms import Vocabulary
from .ids import check_id, check_known, title_of
from .links.inline import Linker, Scope
from .rosters import ROSTER_KEYS, roster_fields
from .tables.amounts import amount_in
from .tables.citations import Citations
from .tables.effects import read_factor, read_limits, says_no_effect
from .tables.matrix_modifiers import cells_from
from .travel_inputs import TravelInputs

#: The keys that say what kind an input is.
Kind = Literal["number", "strength", "switch", "one_of", "any_of", "roster", "place", "places", "path"]
_KINDS: tuple[Kind, ...] = get_args(Kind)


class InputLoader:
    def __init__(
        self,
        matrices: Mapping[str, Matrix],
        scope: Scope,
        linker: Linker,
        citations: Citations,
        maps: Mapping[str, GameMap] = EMPTY,
    ) -> None:
        self._matrices, self._scope, self._linker, self._citations = matrices, scope, linker, citations
        self._problems = linker.problems
        self._travel = TravelInputs(maps, matrices, linker, citations)

    def read(self, id: Located, typed: schema.Input, taken: Collection[str]) -> Input | None:
        """Returns the input, or None on an error. It has no condition yet, which may name later inputs."""
        kinds = [kind for kind in _KINDS if kind in typed.model_fields_set]
        if len(kinds) != 1:
            keys = join_in_english((kind.replace("_", "-") for kind in _KINDS), "or")
            self._problems.error(id, f"the input '{id}' needs exactly one of {keys}, as in 'number: 0-5'.")
            return None
        if typed.multipliers and typed.strength is None:
            self._problems.error(id, f"'{id}' has 'multipliers', which only a 'strength' takes.")
        if typed.except_ and not typed.path:
            self._problems.error(id, f"'{id}' has 'except', which only a 'path' takes.")
        for key in ROSTER_KEYS:
            if key in typed.model_fields_set and typed.roster is None:
                self._problems.error(id, f"'{id}' has '{key}', which only a 'roster' takes.")
        if (
            "default" in typed.model_fields_set
            and not typed.default
            and kinds[0] in ("one_of", "number", "strength")
        ):
            self._problems.warn(id, f"the 'default' of '{id}' is empty. Write one, or remove the key.")
        before = self._problems.errors
        check_id(id, "input", self._problems, (*taken, *JOINING_WORDS))
        declared = self._of_kind(kinds[0], id, typed)
        return None if self._problems.errors > before else declared

    def _of_kind(self, kind: Kind, id: Located, typed: schema.Input) -> Input | None:
        common: dict[str, Any] = {
            "id": id,
            "title": typed.title or title_of(id),
            "help": self._words(typed.help),
        }
        match kind:
            case "number":
                return NumberInput(**common, **self._number(typed.number or id.part(""), typed))
            case "strength":
                fields = self._number(typed.strength or id.part(""), typed)
                return StrengthInput(**common, **fields, multipliers=self._multipliers(typed))
            case "switch":
                return SwitchInput(**common, **self._switch(typed))
            case "one_of":
                return ChoiceInput(**common, **self._choice(id, typed))
            case "any_of":
                return ChoicesInput(**common, **self._choice(id, typed))
            case "roster":
                matrix = typed.roster or id.part("")
                units = roster_fields(matrix, typed, self._matrices, self._linker, self._citations)
                return RosterInput(**common, **units) if units else None
            case "place" | "places":
                name = typed.place or typed.places or id.part("")
                return self._travel.places(name, typed, common, several=kind == "places")
            case "path":
                return self._travel.path(id, typed, common)
            case _:
                assert_never(kind)

    def with_condition(self, declared: Input, typed: schema.Input, vocabulary: Vocabulary) -> Input:
        when = read_formula(typed.when, "switch", vocabulary, self._problems)
        if when and typed.when and declared.id in when.expression.names():
            self._problems.error(typed.when, f"the input '{declared.id}' cannot depend on itself.")
        return declared.replace(when=when)

    def _words(self, text: Located | None) -> str:
        return plain(self._linker.text(text, self._scope, autolink=False))

    def _exact(self, text: Located) -> Exact:
        number = printed_number(self._words(text))
        if number is None:
            self._problems.error(text, f"write a number, such as 2, -1 or 1/2, not {shorten(text)}.")
        return number or 0

    def _switch(self, typed: schema.Input) -> dict[str, Any]:
        default = yes_or_no(typed.default[0]) if typed.default else typed.switch
        if default is None:
            self._problems.error(typed.default[0], "write yes or no.")
        return {"default": default}

    def _number(self, limits: Located, typed: schema.Input) -> dict[str, Any]:
        low, high = read_limits(limits, self._problems)
        if max(-low, high) > MOST_STRENGTH:
            self._problems.error(limits, f"an input goes up to the limit of {MOST_STRENGTH:,}.")
        default: Exact = min(max(0, low), high)
        if typed.default:
            text = typed.default[0].part(",".join(typed.default))
            default = self._exact(text)
            if not low <= default <= high or (typed.number and default.denominator != 1):
                self._problems.error(text, f"the default must be one of {limits}, not {shorten(text)}.")
        return {"default": default, "low": low, "high": high}

    def _multipliers(self, typed: schema.Input) -> tuple[Multiplier, ...]:
        multipliers = []
        for id, each in typed.multipliers.items():
            if check_id(id, "multiplier", self._problems):
                factor = read_factor(each.times, self._scope, self._linker)
                see = self._citations.see(each.see, self._scope)
                multipliers.append(Multiplier(factor, id, each.title or title_of(id), see))
        return tuple(multipliers)

    def _choice(self, id: Located, typed: schema.Input) -> dict[str, Any]:
        choices, several = typed.one_of or typed.any_of, "any_of" in typed.model_fields_set
        if len(choices) == 1 and "/" in (reference := next(iter(choices))):
            fields = self._from_matrix(reference, several)
        else:
            fields = self._typed_choices(choices, several)
            for each in choices.values() if several else ():
                if each.value and factor_in(each.value):
                    how = "Make each multiplier a switch, as in attack * (2 if flank else 1)."
                    self._problems.error(
                        each.value, f"the choices of 'any-of' are added up, not multiplied. {how}"
                    )
        ids = [option.id for option in fields["options"]]
        if not ids or (len(typed.default) > 1 and not several):
            self._problems.error(id, f"'{id}' needs choices, and 'one-of' takes a single default.")
        default = [each for each in typed.default if check_known(each, ids, "choice", self._problems)]
        for again in {each for each in default if default.count(each) > 1}:
            self._problems.error(again, f"'{again}' is listed twice, but can be chosen only once.")
        if several:
            return fields | {"default": tuple(default)}
        return fields | {"default": tuple(default or ids[:1])}

    def _typed_choices(self, choices: Mapping[Located, schema.Choice], several: bool) -> dict[str, Any]:
        figures: dict[str, dict[str, Exact]] = {}
        for id, choice in choices.items():
            check_id(id, "choice", self._problems)
            for name, text in [*choice.figures.items(), ("value", choice.value)]:
                if text is not None:
                    figures.setdefault(name, {})[id] = self._exact(text)
                    if not several and factor_in(self._words(text)):
                        figures[name][NO_CHOICE] = 1
        for name, numbers in figures.items():
            for id in choices.keys() - numbers.keys():
                self._problems.error(id, f"'{id}' has no '{name}', as other choices have. Give it one, or 0.")
        options = tuple(Option(id, choice.title or title_of(id)) for id, choice in choices.items())
        return {"options": options, "figures": figures}

    def _from_matrix(self, reference: Located, several: bool) -> dict[str, Any]:
        """Returns the fields of a choice that comes from a matrix.

        Its figures are those that every cell has.
        """
        found = cells_from(reference, self._matrices, self._linker)
        multiplies = not several and any(_is_multiplier(cell, "value") for _heading, cell in found)
        numbers = {heading.id: _numbers_in(cell, multiplies) for heading, cell in found}
        figures = {}
        for name in next(iter(numbers.values()), {}):
            if all(name in own for own in numbers.values()):
                figures[name] = {id: own[name] for id, own in numbers.items()}
        for name in figures:
            if not several and any(_is_multiplier(cell, name) for _heading, cell in found):
                figures[name][NO_CHOICE] = 1
        return {
            "options": tuple(Option(each.id, each.title, each.group, each.swatch) for each, _cell in found),
            "figures": figures,
            "cells": {heading.id: self._citations.cell(cell) for heading, cell in found},
        }


def _is_multiplier(cell: Cell, figure: str) -> bool:
    text = plain(cell.entry.text) if figure == "value" else cell.entry.figures.get(figure)
    return isinstance(text, str) and factor_in(text) is not None


def _numbers_in(cell: Cell, multiplies: bool) -> dict[str, Exact]:
    """Returns the cell's figures, and as `value` its text, if that is a number or a multiplier."""
    text = plain(cell.entry.text)
    own = factor_in(text) if multiplies else None if factor_in(text) else amount_in(text)
    numbers = {"value": int(multiplies) if own is None and says_no_effect(text) else own}
    for name, figure in cell.entry.figures.items():
        if isinstance(figure, str):
            numbers[name] = amount_in(figure)
    return {name: number for name, number in numbers.items() if number is not None}
