"""Reads the steps that need no dice: value, set, lose and refuse."""

import re
from dataclasses import replace

from calculators.kit.language import _
from calculators.kit.rules.armies import UNIT
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.numbers import exact_number
from calculators.kit.rules.steps import Calculate, Change, Lose, Refuse
from calculators.kit.words import shorten

from ...problems import Located
from ..expressions import operations
from ..expressions.checker import formula_of
from ..expressions.terms import NUMBERS, TypedExpression, choice_term, constant, named
from ..tables.effects import read_bands
from .details import bands_detail, value_detail
from .draft import ReadStep, StepDraft, slots_of
from .losses import Rosters, roster_called, with_unit


def read_value(draft: StepDraft, rosters: Rosters) -> ReadStep:
    typed = draft.typed
    if typed.over is not None:
        term = _sum_over(draft, roster_called(typed.over, rosters, draft))
    else:
        term = draft.sum(typed.value, "number" if typed.bands else "any")
    if term is None:
        draft.fail(draft.id, "'value' is empty. Write what to work out.")
    if typed.bands:
        return _read_bands(draft, term)
    return _calculation(draft, term, formula_of(term), *draft.unless_worded(*value_detail("", term)))


def _sum_over(draft: StepDraft, roster: RosterInput) -> TypedExpression | None:
    """Returns the step's value, worked out for each unit of a roster and added up."""
    each = with_unit(draft, roster).sum(draft.typed.value, "number")
    if each is None:
        return None
    if roster.id in each.expression.names() and UNIT not in each.expression.names():
        how = "For each unit's figure, name 'unit' before the dot. For the army's, take 'over' out."
        draft.fail(draft.id, f"this would count the whole of '{roster.id}' once for each unit. {how}")
    expression = Expression("over", (Expression("name", (), str(roster.id)), each.expression))
    words = _("%(side)s, the sum of (%(value)s)", side=roster.title, value=each.words)
    return TypedExpression(expression, each.kind, words)


def _calculation(draft: StepDraft, term: TypedExpression, formula: Formula, *details: Detail) -> ReadStep:
    own = replace(named(draft.id, term.kind, draft.name), options=term.options)
    if term.kind == "list":
        own = choice_term(draft.id, draft.name, term.options, several=True)
    step = Calculate(
        **draft.fields(*details),
        formula=formula,
        titles=dict(term.options),
        gives=slots_of(own),
        main="" if term.kind == "list" else draft.id,
    )
    return ReadStep(step, own)


def _read_bands(draft: StepDraft, term: TypedExpression) -> ReadStep:
    typed, bands = draft.typed.bands, []
    for label, ends in read_bands(list(typed), draft.problems).items():
        if (number := exact_number(typed[label])) is None:
            draft.fail(label, f"write a number for this band, not {shorten(typed[label])}.")
        bands.append((*ends, number))
    expression = Expression("bands", (term.expression,), tuple(bands))
    kind = operations.kind_of(*(constant(number) for *_ends, number in bands))
    formula = Formula(expression=expression, parts=(Formula(expression=term.expression, words=term.words),))
    return _calculation(
        draft, TypedExpression(expression, kind, ""), formula, bands_detail(term, draft.name, bands)
    )


def _changeable(draft: StepDraft, name: Located) -> TypedExpression:
    term = draft.term(name, "any")
    if term.expression.operation != "name" or term.kind == "list":
        draft.fail(name, f"{shorten(name)} cannot be changed. Name a number, a switch or an earlier step.")
    return term


def read_set(draft: StepDraft) -> ReadStep:
    formulas, titles, details = {}, {}, []
    for name, text in draft.typed.set.items():
        old = _changeable(draft, name)
        assert old.kind != "list"
        new = draft.term(text, old.kind, old.options or None)
        formulas[old.expression.detail], titles[old.expression.detail] = formula_of(new), old.words
        details.append(Detail(text=f"{old.words} → {new.words}"))
    fields = draft.fields(*draft.unless_worded(*details))
    return ReadStep(Change(**fields, formulas=formulas, titles=titles, changes=tuple(formulas)))


def read_lose(draft: StepDraft) -> ReadStep:
    numbers = [_changeable(draft, name) for name in draft.typed.from_]
    if not numbers or any(each.kind not in NUMBERS for each in numbers):
        draft.fail(draft.id, "'lose' needs 'from', with the numbers to take it from in order.")
    if draft.typed.against or draft.typed.damage or draft.typed.order == "weakest":
        draft.fail(draft.id, "'against', 'damage' and 'order: weakest' need a roster in 'from'.")
    amount = draft.sum(
        draft.typed.lose, "whole" if any(each.kind == "whole" for each in numbers) else "number"
    )
    if amount is None:
        draft.fail(draft.id, "'lose' is empty. Write how many are lost.")
    titles = {each.expression.detail: each.words for each in numbers}
    from_highest = draft.typed.order in ("highest", "strongest")
    source = _("From, in order") if len(titles) > 1 else _("From")
    if from_highest:
        source = _("Each from the highest of")
    details = [*value_detail(_("Take away"), amount), Detail(source, ", ".join(titles.values()))]
    fields = draft.fields(*draft.unless_worded(*details))
    return ReadStep(
        Lose(
            **fields,
            amount=formula_of(amount),
            from_highest=from_highest,
            titles=titles,
            changes=tuple(titles),
        )
    )


def read_refuse(draft: StepDraft, reason: str) -> ReadStep:
    when = draft.common["when"]
    if not (when and reason):
        draft.fail(draft.id, "'refuse' gives the reason in words, and needs a 'when'.")
    for name in re.findall(r"\{([^{}|]+)[|}]", reason):
        if name in draft.vocabulary:
            draft.fail(
                draft.id, f"'refuse' is the rule, which pages show too. Words with {{{name}}} go under 'say'."
            )
    details = [Detail(text=reason), Detail(_("Not allowed if"), when.words)]
    shown = tuple(draft.unless_worded(*details))
    return ReadStep(
        Refuse(**draft.common, details=shown, behind_text=tuple(draft.behind_text), reason=reason)
    )
