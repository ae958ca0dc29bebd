"""Reads a step's rules for each leg: what it costs, and when it is closed or ends a move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.travel import LEG_NAMES, LegRule, is_of_leg
from calculators.kit.words import join, shorten

from ...model import plain
from ...problems import Located, Problems
from ..expressions import operations
from ..expressions.checker import formula_of, read_term
from ..expressions.conversions import option_term
from ..expressions.terms import NUMBERS, Kind, TypedExpression, constant
from ..ids import check_id, title_of
from ..links.inline import Linker, Scope
from ..schema.travel import LegAmount, LegCondition
from ..tables.citations import Citations
from .draft import StepDraft, formula


class Citing(NamedTuple):
    """What it takes to link a rule's words and its sources."""

    scope: Scope
    linker: Linker
    citations: Citations


class Count(NamedTuple):
    title: str
    term: TypedExpression


class ReadRules(NamedTuple):
    #: The fields of `LegRules`, without its counts.
    fields: dict[str, Any]
    #: Whether a total of costs is whole, or may have a fraction.
    amount: Kind
    counts: dict[str, Count]


def read_leg_rules(draft: StepDraft, terms: Mapping[str, TypedExpression], citing: Citing) -> ReadRules:
    """Returns a step's rules. `terms` has what `place`, `previous` and `link` stand for."""
    typed, of_leg = draft.typed, _with_leg(draft, terms)

    def rule(each: LegAmount | LegCondition, value: TypedExpression | None = None) -> LegRule:
        return LegRule(
            text=plain(citing.linker.text(each.text, citing.scope)),
            value=formula(value),
            when=None if each.when is None else _condition(each.when, of_leg),
            see=citing.citations.see(each.see, citing.scope),
        )

    costs = [of_leg.term(each.value, "number") for each in typed.cost] or _usual_costs(draft, terms)
    _check_is_whole_cost(draft, costs, terms)
    allowance = draft.sum(typed.allowance, "number")
    fields = {
        "costs": tuple(map(rule, typed.cost, costs)) or tuple(LegRule(value=formula(each)) for each in costs),
        "tie_breaks": tuple(rule(each, of_leg.term(each.value, "number")) for each in typed.tie_break),
        "closed": tuple(map(rule, typed.closed)),
        "ends_move": tuple(map(rule, typed.ends_move)),
        "ends_route": tuple(map(rule, typed.ends_route)),
        "allowance": formula(allowance),
    }
    counts = {}
    for name, count in typed.count.items():
        if not name or not check_id(name, "count", draft.problems):
            draft.fail(name, "give each count an id, as in 'count: {tolls: link.toll}'.")
        counts[str(name)] = Count(count.title or title_of(name), of_leg.term(count.value, "number"))
    return ReadRules(fields, operations.kind_of(*costs, allowance or constant(0)), counts)


def read_goal(draft: StepDraft, place: TypedExpression) -> LegRule:
    """Returns whether a `place` is one of those that `to` names or describes."""
    of_place = _with_leg(draft, {"place": place})
    conditions = []
    for text in draft.typed.to:
        condition = _among_places(text, of_place)
        if condition is None and (term := of_place.term(text, "any")).kind == "switch":
            condition = formula_of(term)
        if condition is None or not any(map(is_of_leg, condition.expression.names())):
            wanted = "places of the map, or a condition such as place.port"
            draft.fail(text, f"'to' takes {wanted}, not {shorten(text)}.")
        conditions.append(condition)
    either = Expression("or", tuple(each.expression for each in conditions))
    return LegRule(when=Formula(expression=either, words=join((each.words for each in conditions), "or")))


def _with_leg(draft: StepDraft, terms: Mapping[str, TypedExpression]) -> StepDraft:
    """Returns the draft with these names of a leg in its vocabulary."""
    vocabulary = draft.vocabulary.copy()
    for name in LEG_NAMES:
        if name in vocabulary or name == draft.id:
            how = f"Give your own '{name}' another id."
            draft.fail(draft.id, f"in this step, '{name}' is a part of each leg. {how}")
    for name, term in terms.items():
        vocabulary.add(name, term)
    return replace(draft, vocabulary=vocabulary)


def _check_is_whole_cost(
    draft: StepDraft, costs: Sequence[TypedExpression], terms: Mapping[str, TypedExpression]
) -> None:
    """Reports a `cost` of surcharges alone, which would stand in place of the chart's costs."""
    typed = draft.typed.cost
    usual = [f"{name}.cost" for name in ("link", "place") if name in terms and "cost" in terms[name].fields]
    if not (typed and usual) or any(cost.expression.names().intersection(usual) for cost in costs):
        return
    if all(each.when is not None or cost.condition for each, cost in zip(typed, costs, strict=True)):
        how = f"To add to them, put {' + '.join(usual)} first in its list. If they do not count, put 0 there."
        draft.fail(typed[0].value, f"this 'cost' stands in place of the chart's costs. {how}")


def _usual_costs(draft: StepDraft, terms: Mapping[str, TypedExpression]) -> Sequence[TypedExpression]:
    """Returns the figure `cost` of the link and of the place, as far as they have one, or else 1."""
    owners = (terms[name] for name in ("link", "place") if name in terms)
    costs = [owner.fields["cost"] for owner in owners if "cost" in owner.fields]
    if any(cost.kind not in NUMBERS for cost in costs):
        draft.fail(draft.id, "the figure 'cost' holds no numbers. Mend it, or give the step a 'cost'.")
    return costs or [constant(1)]


def _condition(text: Located, draft: StepDraft) -> Formula:
    return _among_places(text, draft) or formula_of(draft.term(text, "switch"))


def _among_places(text: Located, draft: StepDraft) -> Formula | None:
    """Returns whether a leg enters one of the places that the text names, or None if it names none."""
    place, vocabulary = draft.vocabulary.terms["place"], draft.vocabulary
    term, option = read_term(text, "any", vocabulary, Problems()), option_term(text, place.options)
    if term and option and text not in vocabulary:
        draft.fail(text, f"'{text}' may be a choice or a place. Compare it, as in place == {text}.")
    term = term or option
    if term is None or term.kind not in ("text", "list") or not term.options.keys() <= place.options.keys():
        return None
    operation = "in" if term.kind == "list" else "=="
    return Formula(expression=Expression(operation, (place.expression, term.expression)), words=term.words)
