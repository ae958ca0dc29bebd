"""Reads how a roster takes hits, and the conditions that pick out some of its units."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from calculators.kit.language import _
from calculators.kit.rules.armies import TYPE, Order
from calculators.kit.rules.details import Detail
from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.steps import LoseUnits
from calculators.kit.words import suggest

from ...problems import Located
from ..expressions import operations
from ..expressions.armies import unit_term
from ..expressions.checker import formula_of
from ..expressions.terms import TypedExpression, name_of
from .details import value_detail
from .draft import BrokenStep, ReadStep, StepDraft, formula
from .fire_checks import check_unit_condition

#: A procedure's rosters, by their ids.
Rosters = Mapping[str, RosterInput]


def roster_called(name: Located, rosters: Rosters, draft: StepDraft) -> RosterInput:
    by_name = {name_of(id): roster for id, roster in rosters.items()}
    if draft.vocabulary.barred.get(name_of(name)) == "":
        raise BrokenStep
    if name_of(name) not in by_name:
        hint = suggest(name, rosters) if rosters else "Add an input such as 'attacker: {roster: units}'."
        draft.fail(name, f"'{name}' is no roster. {hint}")
    return by_name[name_of(name)]


def with_unit(draft: StepDraft, roster: RosterInput) -> StepDraft:
    """Returns the draft with `unit` among its names. A type's id alone asks for the unit's type."""
    vocabulary = draft.vocabulary.copy()
    vocabulary.add("unit", unit_term(roster.chart))
    for id in roster.chart.types:
        vocabulary.options.setdefault(name_of(id), []).append("unit")
    return replace(draft, vocabulary=vocabulary)


def which_units(draft: StepDraft, texts: Sequence[Located], roster: RosterInput) -> TypedExpression | None:
    """Returns the condition that a unit meets any of these, if there are any. `draft` knows `unit`."""
    vocabulary = draft.vocabulary.copy()
    for id in roster.chart.types:
        if id in vocabulary and vocabulary.terms[name_of(id)].kind == "switch":
            del vocabulary.terms[name_of(id)]
            how = f"For the type, write 'unit == {id}'. To name the other here, give it another id."
            vocabulary.barred[name_of(id)] = f"'{id}' is a type of unit, and an input or a step too. {how}"
    draft = replace(draft, vocabulary=vocabulary)
    conditions: list[TypedExpression] = []
    for text in texts:
        parts = [text] if "(" in text else [text.part(part.strip()) for part in text.split(",")]
        conditions += (draft.term(part, "switch") for part in parts)
    if not conditions:
        return None
    either = operations.joined("or", conditions)
    check_unit_condition(draft, texts[0], either.expression, roster.chart)
    return either


def units_detail(label: str, condition: TypedExpression) -> Detail:
    """Returns the line that says which units are meant. More than a list of types is a formula."""
    parts = list(condition.expression.all_parts())
    is_list = all(part.operation in ("or", "==", "unit", "name", "constant") for part in parts)
    is_list = is_list and all(part.detail == TYPE for part in parts if part.operation == "unit")
    return Detail(label, condition.words, is_formula=not is_list)


def unless_in_words(draft: StepDraft, details: Sequence[Detail], weapon: str = "") -> list[Detail]:
    """Returns these details under a weapon's title, without the formulas that are put into words."""
    formulas = [each for each in details if each.is_formula and not each.rows]
    title = [Detail(_("Weapon"), weapon)] if weapon else []
    if formulas and not draft.unless_worded(*title, *formulas):
        details = [each for each in details if each not in formulas]
    return [*title, *details] if details else []


def names_a_roster(draft: StepDraft, rosters: Rosters) -> bool:
    """Returns whether a `lose` step takes its losses from a roster."""
    return not set(map(name_of, rosters)).isdisjoint(map(name_of, draft.typed.from_))


def read_lose_units(draft: StepDraft, rosters: Rosters) -> ReadStep:
    """Returns a `lose` step whose `from` names a roster."""
    typed = draft.typed
    if len(typed.from_) > 1:
        how = "For two sides that hit each other, write 'fire: [a, b]', or else a 'lose' step for each."
        draft.fail(typed.from_[1], f"'from' takes one roster and nothing else. {how}")
    amount = draft.sum(typed.lose, "whole")
    if amount is None:
        draft.fail(draft.id, "'lose' is empty. Write how many hits are taken.")
    roster = roster_called(typed.from_[0], rosters, draft)
    fields, details = taking_hits(draft, roster)
    source = draft.unless_worded(*value_detail(_("Hits"), amount), Detail(_("Taken by"), roster.title))
    common = draft.fields(*source, *unless_in_words(draft, details))
    return ReadStep(LoseUnits(**common, **fields, amount=formula_of(amount)))


def taking_hits(draft: StepDraft, roster: RosterInput) -> tuple[dict[str, Any], list[Detail]]:
    """Returns the fields of a step in which this roster takes hits, and what its page says of them."""
    typed, chart = draft.typed, roster.chart
    order = _order(typed.order)
    for key, text in (("order", typed.order if order != "listed" else None), ("damage", typed.damage)):
        if text is not None and not chart.health:
            how = f"Give '{roster.id}' the figure that hits wear down, as in 'health: steps'."
            draft.fail(text, f"this '{key}' changes nothing, since one hit destroys any unit. {how}")
    damage = None
    if typed.damage is not None:
        vocabulary = draft.vocabulary.copy()
        vocabulary.terms.pop("unit", None)
        vocabulary.barred["unit"] = (
            "'damage' is the same for all hits. Give each size of hit its own entry in 'weapons'."
        )
        damage = replace(draft, vocabulary=vocabulary).term(typed.damage, "whole")
    targets = which_units(with_unit(draft, roster), typed.against, roster)
    details = draft.unless_worded(
        Detail(_("Each hit goes to"), _order_words(order, chart.titles.get(chart.health, "")))
    )
    if targets:
        details.append(units_detail(_("Only against"), targets))
    if damage:
        details.append(Detail(_("Damage of a hit, all to one unit"), damage.words))
    fields = {
        "changes": (roster.id,),
        "titles": {roster.id: roster.title},
        "order": order,
        "damage": formula(damage),
        "against": targets.expression if targets else None,
    }
    return fields, details


def _order(typed: str | None) -> Order:
    if typed in ("strongest", "highest"):
        return "strongest"
    return "weakest" if typed == "weakest" else "listed"


def _order_words(order: Order, health: str) -> str:
    if order == "strongest":
        return _("the unit that is highest in %(figure)s, and in a tie the first listed", figure=health)
    if order == "weakest":
        return _("the unit that is lowest in %(figure)s, and in a tie the first listed", figure=health)
    return _("the first unit listed")
