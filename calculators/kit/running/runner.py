"""A game's calculators at work: finds one, checks its inputs and runs it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..answers.answer import Answer
from ..answers.fight import Fight, OddsOutOfReach
from ..data.game import Game
from ..data.results import ResultsTable
from ..errors import InputError
from ..forms.automatic import automatic, for_procedure
from ..forms.declaration import Calculator
from ..forms.fields import Field, Saved, SavedAnswer, summarize
from ..forms.lists import for_list
from ..forms.query import parse_query
from ..forms.rolls import DiceField, Rolls
from ..language import _
from ..rules.sources import EMPTY
from ..words import shorten, suggest_to_player
from .loading import Modules


class SavedEntry(NamedTuple):
    """An entry of a saved list. `answer` is None if it no longer works, and `summary` then says why."""

    text: str
    summary: str
    answer: Answer | None


class Outcome(NamedTuple):
    """An answer, or else a message for each wrong input."""

    fields: list[Field]
    inputs: dict[str, Any]
    errors: dict[str, str]
    answer: Answer | None
    saved: list[SavedEntry]
    #: The choice of each of the game's options that the answer depends on.
    options: Mapping[str, str] = EMPTY
    #: The choices of `options` that are not the defaults, in words.
    switched: tuple[str, ...] = ()
    #: The rolls, by the name of their input.
    fights: Mapping[str, Fight] = EMPTY
    #: Why a procedure has no answer, if that is the error.
    cause: str = ""

    def summary(self) -> str:
        hidden, labels = (self.answer.hidden, self.answer.labels) if self.answer else (set(), {})
        return summarize(self.fields, self.inputs, hidden, labels)


def in_rolls_field(fields: list[Field], fight: Fight) -> dict[str, Fight]:
    """Returns a procedure's fight under the name of the input that holds its rolls."""
    return {field.name: fight for field in fields if isinstance(field, Rolls)}


class Runner:
    def __init__(self, game: Game, modules: Modules) -> None:
        self.game = game
        self._modules = modules
        self._found: dict[str, tuple[Calculator, list[Field]]] = {}

    def find(self, id: str) -> tuple[Calculator, list[Field]]:
        """Returns a calculator and its fields. Raises LookupError if there is no such calculator."""
        if id not in self._found:
            stem = self._modules.stems.get(id)
            declared = list(self._modules.declared(stem, Calculator).values()) if stem else []
            found = declared[0] if declared else self._from_yaml(id)
            self._found[id] = found, found.fields(self.game)
        return self._found[id]

    def _from_yaml(self, id: str) -> Calculator:
        if id in self.game.procedures:
            return for_procedure(self.game.procedure(id))
        if isinstance(self.game.tables.get(id), ResultsTable):
            return automatic(self.game.results(id))
        if id in self.game.answer_lists:
            return for_list(self.game.answer_lists[id])
        raise LookupError(f"there is no calculator {shorten(id)}.")

    def ask(self, id: str, typed: Mapping[str, str]) -> Outcome:
        """Returns a calculator's outcome. Inputs that are left out take their defaults."""
        calculator, fields = self.find(id)
        names = [field.name for field in fields]
        errors = {}
        for name in typed:
            if name not in names:
                errors[name] = _("There is no such input. %(hint)s", hint=suggest_to_player(name, names))
        inputs: dict[str, Any] = {}
        for field in fields:
            try:
                inputs[field.name] = field.parse(typed[field.name]) if field.name in typed else field.default
            except ValueError as error:
                errors[field.name] = str(error)
        arguments, saved = dict(inputs), []
        for field in fields:
            if isinstance(field, Saved) and field.name in inputs:
                saved = [self._recall(field, text) for text in inputs[field.name]]
                arguments[field.name] = tuple(
                    SavedAnswer(text.partition("?")[0], summary, answer)
                    for text, summary, answer in saved
                    if answer
                )
                if broken := [entry.summary for entry in saved if not entry.answer]:
                    errors[field.name] = _("Remove the entry that no longer works. %(why)s", why=broken[0])
        if errors:
            return Outcome(fields, inputs, errors, None, saved)
        try:
            answer = calculator.run(self.game, arguments)
        except InputError as error:
            fights = in_rolls_field(fields, error.fight) if isinstance(error, OddsOutOfReach) else {}
            return Outcome(
                fields, inputs, {error.field: str(error)}, None, saved, fights=fights, cause=error.cause
            )
        if not isinstance(answer, Answer):
            raise TypeError(f"a calculator must return an Answer, not {type(answer).__name__}.")
        fights = {}
        for field in fields:
            if isinstance(field, DiceField) and (fight := field.fight(typed.get(field.name, ""), answer)):
                fights[field.name] = fight
        return Outcome(fields, inputs, {}, answer, saved, fights=fights)

    def _recall(self, field: Saved, text: str) -> SavedEntry:
        id, _mark, query = text.partition("?")
        if id not in field.calculators:
            return SavedEntry(text, _("%(entry)s does not belong on this list.", entry=shorten(id)), None)
        outcome = self.ask(id, parse_query(query))
        title = self.find(id)[0].title
        if outcome.answer is None:
            return SavedEntry(text, f"{title}: {next(iter(outcome.errors.values()))}", None)
        return SavedEntry(text, f"{title}: {outcome.summary()}", outcome.answer)
