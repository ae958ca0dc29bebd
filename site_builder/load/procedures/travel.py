"""Reads the steps of travel: `route` and `reach` over a map, and `along` a path."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.kit.language import _, pgettext
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, names_read_by
from calculators.kit.rules.inputs import Input, PathInput
from calculators.kit.rules.steps import Travel
from calculators.kit.rules.travel import AlongPath, Journey, OverMap
from calculators.kit.words import shorten, suggest

from ...model import GameMap
from ...problems import Located
from ..expressions import operations
from ..expressions.checker import formula_of
from ..expressions.terms import Kind, TypedExpression, choice_term, name_of, named, part_words
from ..ids import check_known, title_of
from .draft import BrokenStep, ReadStep, StepDraft, slots_of
from .leg_rules import Citing, Count, ReadRules, read_goal, read_leg_rules
from .leg_terms import MapFigures, is_of_kind, map_figures, map_terms, path_terms
from .map_checks import check_costs, check_figures
from .travel_details import rule_details


def read_route(draft: StepDraft, maps: Mapping[str, GameMap], citing: Citing) -> ReadStep:
    """Returns a step that has `route`, or one that has `reach` and so no goal."""
    typed = draft.typed
    name = typed.route or typed.reach or draft.id.part("")
    if citing.linker.targets.is_unreadable(name) or not check_known(name, maps, "map", draft.problems):
        raise BrokenStep
    if len(typed.from_) != 1:
        draft.fail(draft.id, f"'{draft.id}' needs 'from', with the one place where it starts.")
    if typed.route and not typed.to:
        draft.fail(draft.id, "'route' needs 'to'. For all that one move can get to, write 'reach' instead.")
    network = maps[name].rules
    figures = map_figures(network)
    terms = map_terms(network, figures)
    titles = terms["place"].options
    start = formula_of(draft.term(typed.from_[0], "text", titles))
    goal = read_goal(draft, terms["place"]) if typed.to else None
    rules = read_leg_rules(draft, terms, citing)
    for id, kind in network.link_kinds.items():
        rules.counts.setdefault(id, Count(kind.title, operations.counted(is_of_kind(terms["link"], id))))

    details = [Detail(pgettext("of a route", "From"), start.words)]
    if goal:
        own, counts = _with_fields(draft, rules, titles, on_a_map=True)
        details.append(Detail(pgettext("of a route", "To"), goal.reason))
    else:
        own, counts = (
            replace(choice_term(draft.id, draft.name, titles, several=True), lends_options=False),
            {},
        )
    journey = OverMap(**rules.fields, counts=counts, network=network, start=start, goal=goal)
    journey = _with_figures(journey, figures, draft)
    check_costs(journey, draft)
    opening = Detail(pgettext("of a route", "Map"), network.title, url=network.url)
    return _step(draft, journey, own, [opening, *draft.unless_worded(*details)])


def _with_figures(journey: OverMap, figures: MapFigures, draft: StepDraft) -> OverMap:
    """Returns the journey with the values of the figures that it reads."""
    read = names_read_by(journey.expressions())
    check_figures(journey, figures, read, draft)
    of_places, of_links = {}, {}
    for name, figure in figures.of_places.items():
        if read & {f"place.{name}", f"previous.{name}"}:
            of_places[name] = figure.values
    for name, by_link in figures.of_links.items():
        if f"link.{name}" in read:
            of_links[name] = tuple(map(by_link.values.get, range(len(journey.network.links))))
    return journey.replace(place_figures=of_places, link_figures=of_links)


def path_named(draft: StepDraft, inputs: Mapping[str, Input]) -> PathInput:
    """Returns the input that a step's `along` names."""
    name = draft.typed.along or draft.id.part("")
    if draft.vocabulary.barred.get(name_of(name)) == "":
        raise BrokenStep
    paths = {id: each for id, each in inputs.items() if isinstance(each, PathInput)}
    if name not in paths:
        hint = suggest(name, paths)
        draft.fail(name, f"'along' names an input with 'path', and {shorten(name)} is none. {hint}")
    return paths[name]


def read_along(draft: StepDraft, path: PathInput, citing: Citing) -> ReadStep:
    terms, chart = path_terms(path.terrain), path.terrain.chart
    if "cost" not in terms["place"].fields and not draft.typed.cost:
        lack = f"no terrain of '{path.id}' has a number such as 2 or 2 MP."
        draft.fail(draft.id, f"{lack} Give the step a 'cost'.")
    details = [Detail(_("Chart"), chart.title, url=chart.url)] if chart else []
    topic = Expression("constant", (), next(iter(path.terrain.entries)))
    if column := _column(draft.typed.column, path, draft):
        topic = column.expression
        details.append(Detail(_("Column"), column.words))
    rules = read_leg_rules(draft, terms, citing)
    own, counts = _with_fields(draft, rules, terms["place"].options, on_a_map=False)
    journey = AlongPath(**rules.fields, counts=counts, path=str(path.id), terrain=path.terrain, topic=topic)
    return _step(draft, journey, own, details)


def _column(text: Located | None, path: PathInput, draft: StepDraft) -> TypedExpression | None:
    """Returns what picks the topic of a path's chart, or None if the path has only one."""
    topics = {id: title_of(id) for id in path.terrain.entries}
    if text is None and len(topics) > 1:
        how = f"Add 'column', with one of them or an input of them. {suggest('', topics)}"
        draft.fail(draft.id, f"the chart of '{path.id}' has several topics. {how}")
    if text is not None and "" in topics:
        draft.fail(text, f"for 'column', the input '{path.id}' names a whole matrix, with no topic.")
    return None if text is None else draft.term(text, "text", topics)


def _with_fields(
    draft: StepDraft, rules: ReadRules, titles: Mapping[str, str], on_a_map: bool
) -> tuple[TypedExpression, dict[str, Expression]]:
    """Returns what the step's id stands for, and its counts by the names under which they are kept."""

    def field(name: str, kind: Kind, words: str) -> TypedExpression:
        slot, words = f"{draft.id}.{name}", part_words(draft.name, words)
        if kind == "list":
            return choice_term(slot, words, titles, several=True)
        return replace(named(slot, kind, words), options=titles if kind == "text" else {})

    cost = named(draft.id, rules.amount, draft.name)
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
    if draft.typed.allowance:
        fields["left"] = field("left", rules.amount, pgettext("of a route", "allowance left"))
    if on_a_map:
        fields["reach"] = field("reach", "list", pgettext("of a route", "in reach"))
    counts = {}
    for name, (title, term) in rules.counts.items():
        if name_of(name) not in fields:
            fields[name_of(name)] = field(name, term.kind, title)
            counts[f"{draft.id}.{name}"] = term.expression
        elif name in draft.typed.count:
            draft.fail(draft.id, f"'{draft.id}.{name}' has a meaning already. Give the count another id.")
    return replace(cost, fields=fields), counts


def _step(draft: StepDraft, journey: Journey, own: TypedExpression, details: list[Detail]) -> ReadStep:
    fields = draft.fields(*details, *rule_details(draft, journey))
    if own.kind == "list":
        return ReadStep(Travel(**fields, journey=journey, gives=slots_of(own)), own)
    gives = slots_of(*own.fields.values())
    return ReadStep(Travel(**fields, journey=journey, gives=gives, main=draft.id), own)
