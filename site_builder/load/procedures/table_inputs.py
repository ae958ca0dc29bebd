"""Hands a results table its inputs: those that a step sets, and the rest by asking the player."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, assert_never

from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.inputs import (
    ChoiceInput,
    ChoicesInput,
    Input,
    NumberInput,
    RosterInput,
    StrengthInput,
    SwitchInput,
    WithOptions,
    options_of,
)
from calculators.kit.rules.results import Results
from calculators.kit.words import fold, join, suggest

from ...problems import Located
from .. import schema
from ..expressions.conversions import Wanted
from ..expressions.terms import TypedExpression, Vocabulary, name_of
from ..ids import check_known, title_of
from ..tables.inputs import COLUMN_INPUTS, term_of
from .details import setting_detail
from .draft import BrokenStep, StepDraft


def _typed_settings(typed: schema.Step) -> dict[str, Sequence[Located]]:
    """Returns what a step sets, by the id of the table's input or modifier."""
    own = {"value": typed.value, "attack": typed.attack, "defense": typed.defense}
    own |= {id: [text] for id, text in (("line", typed.line), ("column", typed.column)) if text is not None}
    return {id: texts for id, texts in own.items() if texts} | {
        id: [text] for id, text in typed.with_.items()
    }


def _left_out(table: Results, typed: schema.Step) -> set[str]:
    """Returns the ids of the inputs of those groups of modifiers that the step does not ask for."""
    if "modifiers" not in typed.model_fields_set:
        return set()
    groups = (group for id, group in table.modifiers.items() if id not in typed.modifiers)
    ids = set()
    for group in groups:
        ids.add(group.id)
        ids.update(id for id, modifier in group.modifiers.items() if modifier.count)
    return ids


def _modifier_ids(inputs: Iterable[Input]) -> list[str]:
    """Returns the ids of the modifiers that are ticked one by one, and that a step may so set."""
    ids: list[str] = []
    for each in inputs:
        if isinstance(each, ChoicesInput):
            ids += (option.id for option in each.options)
    return ids


def _asked_id(id: str, typed: schema.Step) -> str:
    return f"{typed.side}-{id}" if typed.side else id


class AskedInputs:
    """The inputs that a procedure asks a player for: its own, and those that its tables bring."""

    def __init__(
        self, own: Mapping[str, Input], vocabularies: list[Vocabulary], steps: Collection[str]
    ) -> None:
        """An input that a table brings joins each of `vocabularies`. None takes the id of one of `steps`."""
        self.own, self.vocabularies, self._steps = dict(own), vocabularies, steps
        self._brought: dict[str, Input] = {}
        self._pick_columns: list[str] = []

    def in_order(self) -> tuple[Input, ...]:
        """Returns the inputs, with strengths first and modifiers last."""
        first = {id: self._brought[id] for id in self._pick_columns}
        return tuple({**first, **self.own, **self._brought}.values())

    def settings(
        self, id: Located, typed: schema.Step, inputs: Iterable[Input]
    ) -> dict[str, Sequence[Located]]:
        """Returns what a step sets, by id.

        An input or another step that has a modifier's id sets that modifier.
        """
        modifiers = _modifier_ids(inputs)
        names = {modifier: _asked_id(modifier, typed) for modifier in modifiers}
        own = {*self.own, *self._steps} - {id}
        same: dict[str, Sequence[Located]] = {
            key: [id.part(name)] for key, name in names.items() if name in own
        }
        return same | _typed_settings(typed)

    def bring(self, table: Results, step: Located, typed: schema.Step) -> None:
        left_out = _left_out(table, typed)
        settings = self.settings(step, typed, (each for each in table.inputs if each.id not in left_out))
        asked = {
            each.id: _asked_id(each.id, typed)
            for each in table.inputs
            if each.id not in {*settings, *left_out}
        }
        for each in table.inputs:
            id = asked.get(each.id)
            if id is None or id in self._steps or any(id in known for known in self.vocabularies):
                continue
            if isinstance(each, WithOptions):
                options = tuple(option for option in each.options if option.id not in settings)
                if not options:
                    continue
                each = each.replace(options=options)
            when = each.when
            if when and when.expression.names() <= asked.keys() - {*self._steps, *self.own}:
                when = when.replace(expression=when.expression.renamed(asked))
            else:
                # The table still holds to its own condition.
                when = None
            title = (
                _("%(side)s: %(input)s", side=title_of(typed.side), input=each.title)
                if typed.side
                else each.title
            )
            self._brought[id] = each.replace(id=id, title=title, when=when)
            if each.id in COLUMN_INPUTS:
                self._pick_columns.append(id)
            for vocabulary in self.vocabularies:
                vocabulary.add(id, term_of(self._brought[id]))

    def lend_multipliers(self, wanted: Input, given: TypedExpression) -> None:
        """Gives a table's multipliers for single units to a strength that goes straight to that table."""
        own = self.own.get(given.expression.detail) if given.expression.operation == "name" else None
        if isinstance(own, StrengthInput) and isinstance(wanted, StrengthInput) and not own.multipliers:
            self.own[own.id] = own.replace(multipliers=wanted.multipliers)


class Given(NamedTuple):
    #: The expression for each input of the tables.
    expressions: dict[str, Expression]
    #: The words for the strengths that are more than a name or a number.
    worked_out: dict[str, str]
    #: The details of the inputs that the step sets.
    details: list[Detail]


def given_to(draft: StepDraft, tables: Collection[Results], asked: AskedInputs) -> Given:
    typed, inputs = draft.typed, _merged(tables)
    _check_settings(draft, tables, inputs)
    left_out = set.intersection(*(_left_out(table, typed) for table in tables))
    settings = asked.settings(draft.id, typed, (each for id, each in inputs.items() if id not in left_out))
    given, worked_out, details = {}, {}, []
    for id, wanted in inputs.items():
        name = _asked_id(id, typed)
        parts = []
        if id in settings:
            term = _read(draft, settings[id], wanted)
            details += setting_detail(wanted.title, term)
            if (
                isinstance(wanted, NumberInput | StrengthInput)
                and id in COLUMN_INPUTS
                and term.expression.parts
            ):
                worked_out[id] = term.words
            parts.append(term.expression)
            asked.lend_multipliers(wanted, term)
        elif name == draft.id:
            draft.fail(draft.id, f"the table has an input '{name}', so this step needs another id.")
        elif id not in left_out and (name in draft.vocabulary or name_of(name) in draft.vocabulary.barred):
            term = _read(draft, [draft.id.part(name)], wanted)
            parts.append(term.expression)
            asked.lend_multipliers(wanted, term)
        conditions = {}
        for option in options_of(wanted):
            if isinstance(wanted, ChoicesInput) and option.id in settings:
                conditions[option] = draft.term(settings[option.id][0], "switch")
        if conditions:
            switches = tuple(each.expression for each in conditions.values())
            parts.append(Expression("those", switches, tuple(option.id for option in conditions)))
            for option, each in conditions.items():
                details += setting_detail(option.title, each)
        if parts:
            given[id] = parts[0] if len(parts) == 1 else Expression("together", tuple(parts))
    if skipped := [each.title for id, each in inputs.items() if id in left_out and id not in given]:
        details.append(Detail(_("Does not apply"), join(skipped)))
    return Given(given, worked_out, details)


def _merged(tables: Collection[Results]) -> dict[str, Input]:
    """Returns the tables' inputs by id. Where several have an input, it keeps the choices that all offer."""
    inputs: dict[str, Input] = {}
    for each in chain.from_iterable(table.inputs for table in tables):
        first = inputs.setdefault(each.id, each)
        if isinstance(first, WithOptions):
            offered = {option.id for option in options_of(each)}
            shared = tuple(option for option in first.options if option.id in offered)
            inputs[each.id] = first.replace(options=shared)
    return inputs


def _check_settings(draft: StepDraft, tables: Collection[Results], inputs: Mapping[str, Input]) -> None:
    before = draft.problems.errors
    modifiers = _modifier_ids(inputs.values())
    known = [*inputs, *modifiers]
    for id, (text, *_more) in _typed_settings(draft.typed).items():
        if id not in known:
            draft.problems.error(text, f"this table has no input '{id}'. {suggest(id, known)}")
    groups: list[str] = []
    for table in tables:
        groups += table.modifiers
    for id in draft.typed.modifiers:
        if fold(id) != "none":
            check_known(id, groups, "group of modifiers", draft.problems)
    if draft.problems.errors > before:
        raise BrokenStep


def _read(draft: StepDraft, texts: Sequence[Located], wanted: Input) -> TypedExpression:
    kind: Wanted
    match wanted:
        case NumberInput():
            kind = "whole"
        case StrengthInput():
            kind = "number"
        case SwitchInput():
            kind = "switch"
        case ChoiceInput() | ChoicesInput():
            return _read_choice(draft, texts, wanted)
        case RosterInput():
            kind = "army"
        case _:
            assert_never(wanted)
    term = draft.sum(texts, kind)
    assert term is not None
    return term


def _read_choice(draft: StepDraft, texts: Sequence[Located], wanted: WithOptions) -> TypedExpression:
    options = {option.id: option.title for option in wanted.options}
    named = draft.vocabulary.terms.get(name_of(texts[0]))
    if named is None or named.kind != "list" or not isinstance(wanted, ChoicesInput):
        return draft.term(texts[0], "text", options)
    for id in named.options.keys() - options.keys():
        draft.fail(texts[0], f"'{id}' is no choice of the table's '{wanted.id}'. {suggest(id, options)}")
    return named
