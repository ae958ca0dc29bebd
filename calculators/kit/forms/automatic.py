"""The calculator that every results table and every procedure gets from its YAML alone."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ..answers.amounts import input_steps, result_words, throw_words
from ..answers.answer import Answer
from ..answers.fight import Caller, wrong_rolls_shown_at
from ..answers.table_calls import result_of, table_handful, table_prompt, with_rules_met
from ..data.game import Game
from ..data.lookup import Lookup
from ..data.procedure import Procedure
from ..data.results import ResultsTable
from ..engine.columns import Resolution, resolve
from ..engine.inputs import inapplicable
from ..engine.odds import land
from ..engine.question import question_for
from ..engine.rolls import TypedRoll
from ..errors import InputError
from ..language import _, pgettext
from ..rules.modifiers import Effect
from .declaration import Calculator
from .fields import Field, Number
from .inputs import field_of
from .offers import modifier_offers, procedure_offers
from .rolls import Rolls

#: The ids of a table's own inputs, which a group of modifiers may not take.
INPUTS = ("line", "value", "attack", "defense", "column", "shift", "drm", "roll")


def automatic(table: ResultsTable) -> Calculator:
    return Calculator(
        table.title,
        _("Exact odds and rolls of %(dice)s.", dice=table.dice.label),
        lambda game: _fields(game, table),
        lambda game, inputs: _run(game.results(table.id), inputs),
        lambda game: modifier_offers(table),
    )


def for_procedure(procedure: Procedure) -> Calculator:
    def fields(game: Game) -> list[Field]:
        rolls = [Rolls(_("Rolls")).bind(game, "rolls", None)] if procedure.has_dice else []
        return [*(field_of(each, game) for each in procedure.inputs), *rolls]

    def run(game: Game, inputs: dict[str, Any]) -> Answer:
        return game.procedure(procedure.id).answer(inputs.pop("rolls", ()), **inputs)

    return Calculator(
        procedure.title, procedure.summary, fields, run, lambda game: procedure_offers(procedure)
    )


def _fields(game: Game, table: ResultsTable) -> list[Field]:
    own = _("Your own modifiers")
    return [
        *(field_of(each, game) for each in table.inputs),
        Rolls(pgettext("noun", "Roll")).bind(game, "roll", None),
        Number(_("Column shift"), -99, 99, help=_("Minus is left."), section=own).bind(game, "shift", 0),
        Number(_("Roll modifier"), -999, 999, section=own).bind(game, "drm", 0),
    ]


def _run(table: ResultsTable, inputs: dict[str, Any]) -> Answer:
    own = Effect(0 if table.across else inputs["shift"], inputs["drm"])
    try:
        question = question_for(table, inputs, own)
        if question.heading and question.heading not in question.line.headings.values():
            named = {"line": question.line.title, "column": question.heading}
            raise InputError("column", _("%(line)s has no column '%(column)s'.", **named))
        answer = _fight(resolve(question), inputs["roll"])
    except ZeroDivisionError:
        raise InputError("defense", _("With these numbers, the table divides by zero.")) from None
    answer.steps[:0] = input_steps(table.inputs, inputs, question.values)
    answer.hidden |= inapplicable(table.inputs, question.values)
    if table.width == 1:
        answer.hidden |= {"column", "shift"}
    if table.across:
        answer.hidden.add("shift")
    return answer


def _fight(resolution: Resolution, rolls: Sequence[TypedRoll]) -> Answer:
    lookup, caller, title = Lookup(resolution), Caller(rolls), pgettext("noun", "Roll")
    if lookup.refusal:
        return lookup.answer()
    with wrong_rolls_shown_at("roll"):
        caption = partial(result_of, resolution)
        rolled = caller.ask("roll", table_handful(resolution), title, table_prompt(resolution), caption)
        caller.queue.finish()
    if not rolled:
        answer = lookup.answer()
        answer.fight = caller.fight(caller.calls["roll"], {}, lambda place: title)
        return answer
    (throw,) = rolled.throws
    landing = land(resolution, throw)
    result = result_words(lookup.table, landing.result)
    outcome = _("rolled %(roll)s: %(result)s", roll=throw_words(throw), result=result)
    answer = lookup.answer(throw.faces or throw.total)
    answer.fight = caller.fight(None, {"roll": with_rules_met(outcome, landing)}, lambda place: title)
    return answer
