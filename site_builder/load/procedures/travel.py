"""Reads the steps of travel: `route` and `reach` over a map, and `along` a path."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from calculators.kit.language import _, pgettext
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.inputs import Input, PathInput
from calculators.kit.rules.procedures import Travel
from calculators.kit.rules.travel import LEG_NAMES, AlongPath, Journey, LegRule, OverMap
from calculators.kit.words import join, shorten, suggest, with_commas

from ...model import GameMap, plain
from ...problems import Located
from ..expressions import operations
from ..expressions.checker import formula_of
from ..expressions.conversions import option_term
from ..expressions.terms import (
    NUMBERS,
    Kind,
    TypedExpression,
    choice_term,
    constant,
    name_of,
    named,
    part_words,
)
from ..ids import check_id, check_known, title_of
from ..links.inline import Linker, Scope
from ..schema.travel import LegAmount, LegCondition
from ..tables.citations import Citations
from .draft import BrokenStep, ReadStep, StepDraft, formula, slots_of
from .leg_terms import MapFigures, map_figures, map_terms, path_terms
from .map_checks import check_costs, check_figures


class TravelReader:
    def __init__(self, draft: StepDraft, scope: Scope, linker: Linker, citations: Citations) -> None:
        self._draft, self._scope, self._linker, self._citations = draft, scope, linker, citations
        #: The draft in which a leg's names may be used too.
        self._of_leg = draft
        #: The costs and the allowance, which say whether a total may have a fraction.
        self._amount_terms: list[TypedExpression] = []

    def over_map(self, name: Located, maps: Mapping[str, GameMap]) -> ReadStep:
        draft, typed = self._draft, self._draft.typed
        if self._linker.targets.is_unreadable(name) or not check_known(name, maps, "map", draft.problems):
            raise BrokenStep
        network = maps[name].rules
        titles, figures = {id: place.title for id, place in network.places.items()}, map_figures(network)
        if len(typed.from_) != 1:
            draft.fail(draft.id, f"'{draft.id}' needs 'from', with the one place where it starts.")
        if typed.route is not None and not typed.to:
            draft.fail(
                draft.id, "'route' needs 'to'. For all that one move can get to, write 'reach' instead."
            )
        start = draft.term(typed.from_[0], "text", titles)
        terms = map_terms(network, figures)
        goal = self._goal(terms["place"]) if typed.to else None
        self._of_leg = self._with(terms)
        priced = [term.fields["cost"] for term in (terms["link"], terms["place"]) if "cost" in term.fields]
        rules, counts = self._rules(priced)
        for id, kind in network.link_kinds.items():
            is_of_kind = operations.comparison(
                "==", terms["link"], option_term(id, {id: kind.title}) or terms["link"]
            )
            counts.setdefault(id, (kind.title, operations.counted(is_of_kind)))
        journey = OverMap(**rules, network=network, start=formula_of(start), goal=goal)
        own, journey = self._with_fields(journey, counts, titles)
        read = {name for each in journey.expressions() for name in each.names()}
        check_figures(journey, figures, read, draft)
        journey = _with_figures(journey, figures, read)
        check_costs(journey, draft)
        if goal is None:
            own = replace(choice_term(draft.id, draft.name, titles, several=True), lends_options=False)
        details = [Detail(pgettext("of a route", "Map"), network.title, url=network.url)]
        ends = [Detail(pgettext("of a route", "From"), start.words)]
        ends += [Detail(pgettext("of a route", "To"), goal.reason)] if goal else []
        return self._step(journey, own, details + draft.unless_worded(*ends))

    def along_path(self, name: Located, inputs: Mapping[str, Input]) -> ReadStep:
        draft = self._draft
        path = inputs.get(name)
        if draft.vocabulary.barred.get(name_of(name)) == "":
            raise BrokenStep
        if not isinstance(path, PathInput):
            paths = [id for id, each in inputs.items() if isinstance(each, PathInput)]
            draft.fail(
                name,
                f"'along' names an input with 'path', and {shorten(name)} is none. {suggest(name, paths)}",
            )
        topics = {id: title_of(id) for id in path.terrain.entries}
        topic = Expression("constant", (), next(iter(topics)))
        details = [Detail(_("Chart"), chart.title, url=chart.url) for chart in [path.terrain.chart] if chart]
        if len(topics) > 1 and draft.typed.column is None:
            how = f"Add 'column', with one of its topics or an input of them. {suggest('', topics)}"
            draft.fail(draft.id, f"the chart of '{name}' has several topics. {how}")
        if draft.typed.column is not None:
            if "" in topics:
                draft.fail(
                    draft.typed.column,
                    f"for 'column', the input '{name}' names a whole matrix, with no topic.",
                )
            column = draft.term(draft.typed.column, "text", topics)
            topic = column.expression
            details.append(Detail(_("Column"), column.words))
        terms = path_terms(path.terrain)
        self._of_leg = self._with(terms)
        cost = terms["place"].fields.get("cost")
        if cost is None and not draft.typed.cost:
            draft.fail(
                draft.id, f"no terrain of '{name}' has a number such as 2 or 2 MP. Give the step a 'cost'."
            )
        rules, counts = self._rules([cost] if cost else [])
        journey = AlongPath(**rules, path=str(name), terrain=path.terrain, topic=topic)
        own, journey = self._with_fields(journey, counts, terms["place"].options)
        return self._step(journey, own, details)

    def _with(self, terms: Mapping[str, TypedExpression]) -> StepDraft:
        """Returns the draft with these names of a leg in its vocabulary."""
        draft, vocabulary = self._draft, self._draft.vocabulary.copy()
        for name in LEG_NAMES:
            if name in vocabulary or name == draft.id:
                draft.fail(
                    draft.id,
                    f"in this step, '{name}' is a part of each leg. Give your own '{name}' another id.",
                )
        for name, term in terms.items():
            vocabulary.add(name, term)
        return replace(draft, vocabulary=vocabulary)

    def _goal(self, place: TypedExpression) -> LegRule:
        """Returns whether a `place` is one of those that `to` names or describes."""
        draft, conditions, words = self._with({"place": place}), [], []
        for text in draft.typed.to:
            term = (text not in draft.vocabulary and option_term(text, place.options)) or draft.term(
                text, "any"
            )
            if term.kind in ("text", "list") and term.options.keys() <= place.options.keys():
                operation = "in" if term.kind == "list" else "=="
                conditions.append(Expression(operation, (place.expression, term.expression)))
            elif term.kind == "switch" and any(name.startswith("place") for name in term.expression.names()):
                conditions.append(term.expression)
            else:
                draft.fail(
                    text,
                    f"'to' takes places of the map, or a condition such as place.port, not {shorten(text)}.",
                )
            words.append(term.words)
        return LegRule(when=Formula(expression=Expression("or", tuple(conditions)), words=join(words, "or")))

    def _rules(
        self, usual_costs: Sequence[TypedExpression]
    ) -> tuple[dict[str, Any], dict[str, tuple[str, TypedExpression]]]:
        """Returns the fields of `LegRules`, and the title and the term of each of the author's counts."""
        draft, typed = self._draft, self._draft.typed
        costs = self._amounts(typed.cost)
        if not costs:
            for term in usual_costs:
                if term.kind not in NUMBERS:
                    draft.fail(
                        draft.id, "the figure 'cost' holds no numbers. Mend it, or give the step a 'cost'."
                    )
            costs = tuple(LegRule(value=formula_of(term)) for term in usual_costs or [constant(1)])
            self._amount_terms += usual_costs
        allowance = draft.sum(typed.allowance, "number")
        self._amount_terms += [allowance] if allowance else []
        counts = {}
        for name, count in typed.count.items():
            if not name or not check_id(name, "count", draft.problems):
                draft.fail(name, "give each count an id, as in 'count: {tolls: link.toll}'.")
            counts[str(name)] = count.title or title_of(name), self._of_leg.term(count.value, "number")
        rules = {
            "costs": costs,
            "tie_breaks": self._amounts(typed.tie_break),
            "closed": self._conditions(typed.closed),
            "ends_move": self._conditions(typed.ends_move),
            "ends_route": self._conditions(typed.ends_route),
            "allowance": formula(allowance),
        }
        return rules, counts

    def _amounts(self, typed: Sequence[LegAmount]) -> tuple[LegRule, ...]:
        terms = [self._of_leg.term(each.value, "number") for each in typed]
        self._amount_terms += terms
        return tuple(
            self._rule(each).replace(value=formula_of(term)) for each, term in zip(typed, terms, strict=True)
        )

    def _conditions(self, typed: Sequence[LegCondition]) -> tuple[LegRule, ...]:
        return tuple(map(self._rule, typed))

    def _rule(self, typed: LegAmount | LegCondition) -> LegRule:
        return LegRule(
            text=plain(self._linker.text(typed.text, self._scope)),
            when=None if typed.when is None else formula_of(self._of_leg.term(typed.when, "switch")),
            see=self._citations.see(typed.see, self._scope),
        )

    def _with_fields(
        self, journey: Any, counts: Mapping[str, tuple[str, TypedExpression]], titles: Mapping[str, str]
    ) -> tuple[TypedExpression, Any]:
        """Returns what the step's id stands for, and the journey with its counts."""
        draft = self._draft

        def field(name: str, kind: Kind, words: str) -> TypedExpression:
            slot, words = f"{draft.id}.{name}", part_words(draft.name, words)
            if kind == "list":
                return choice_term(slot, words, titles, several=True)
            return replace(named(slot, kind, words), options=titles if kind == "text" else {})

        amount = operations.kind_of(*self._amount_terms)
        cost = named(draft.id, amount, draft.name)
        fields = {
            "cost": cost,
            "found": field("found", "switch", pgettext("of a route", "found")),
            "legs": field("legs", "whole", pgettext("of a route", "legs")),
            "moves": field("moves", "whole", pgettext("of a route", "moves")),
            "places": field("places", "list", pgettext("of a route", "places")),
            "end": field("end", "text", pgettext("of a route", "end")),
            "entered": field("entered", "whole", pgettext("of a route", "legs of the first move")),
            "stop": field("stop", "text", pgettext("of a route", "end of the first move")),
        }
        if journey.allowance:
            fields["left"] = field("left", amount, pgettext("of a route", "allowance left"))
        if isinstance(journey, OverMap):
            fields["reach"] = field("reach", "list", pgettext("of a route", "in reach"))
        expressions = {}
        for name, (title, term) in counts.items():
            if name_of(name) not in fields:
                fields[name_of(name)] = field(name, term.kind, title)
                expressions[f"{draft.id}.{name}"] = term.expression
            elif name in draft.typed.count:
                draft.fail(draft.id, f"'{draft.id}.{name}' has a meaning already. Give the count another id.")
        return replace(cost, fields=fields), journey.replace(counts=expressions)

    def _step(self, journey: Journey, own: TypedExpression, details: list[Detail]) -> ReadStep:
        draft = self._draft
        if journey.allowance:
            details += draft.unless_worded(Detail(_("Allowance"), journey.allowance.words))
        details += self._amount_details(_("Cost of a leg"), journey.costs)
        details += self._amount_details(_("Of routes that cost the same, the least of"), journey.tie_breaks)
        labels = _("Closed"), _("Ends the move"), _("Ends the route")
        for label, rules in zip(labels, (journey.closed, journey.ends_move, journey.ends_route), strict=True):
            details += [Detail(label, _cited(rule)) for rule in rules]
        gives = slots_of(own) if own.kind == "list" else slots_of(*own.fields.values())
        main = "" if own.kind == "list" else draft.id
        return ReadStep(Travel(**draft.fields(*details), journey=journey, gives=gives, main=main), own)

    def _amount_details(self, label: str, rules: Sequence[LegRule]) -> list[Detail]:
        rows = [(rule.value.words, _cited(rule)) for rule in rules if rule.value]
        if len(rows) > 1:
            return [Detail(label, rows=tuple((amount, reason or _("always")) for amount, reason in rows))]
        lines = [
            _("%(value)s (%(how)s)", value=amount, how=reason) if reason else amount
            for amount, reason in rows
        ]
        return self._draft.unless_worded(*(Detail(label, line) for line in lines))


def _cited(rule: LegRule) -> str:
    words, sources = rule.reason, with_commas(each.title for each in rule.see)
    return _("%(value)s (%(how)s)", value=words, how=sources) if words and sources else words or sources


def _with_figures(journey: OverMap, figures: MapFigures, read: set[str]) -> OverMap:
    """Returns the journey with the values of the figures that it reads."""
    of_places, of_links = {}, {}
    for name, figure in figures.of_places.items():
        if read & {f"place.{name}", f"previous.{name}"}:
            of_places[name] = figure.values
    for name, by_link in figures.of_links.items():
        if f"link.{name}" in read:
            of_links[name] = tuple(map(by_link.values.get, range(len(journey.network.links))))
    return journey.replace(place_figures=of_places, link_figures=of_links)
