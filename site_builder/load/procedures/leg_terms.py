"""The names that a rule of travel may use for one leg: `place`, `previous` and `link`."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from calculators.kit.language import _, pgettext
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.maps import Network
from calculators.kit.rules.travel import Terrain

from ..expressions import operations
from ..expressions.terms import Kind, TypedExpression, choice_term, name_of, named, part_words
from ..ids import title_of
from ..maps.figures import Figure, inherited_figures, typed_figures, word_figure


class MapFigures(NamedTuple):
    """A map's figures by their names: those of the places by id, and those of the links by number."""

    of_places: Mapping[str, Figure[str]]
    of_links: Mapping[str, Figure[int]]


def map_figures(network: Network) -> MapFigures:
    """Returns the figures of a map's places and links, with `kind` and a place's `group` among them."""
    links = dict(enumerate(network.links))
    place_kinds = {id: place.kind for id, place in network.places.items()}
    link_kinds = {number: link.kind for number, link in links.items()}
    of_places = typed_figures(inherited_figures(network.places, place_kinds, network.figures))
    # A figure of the map that no place has is one of every link.
    rest = {name: text for name, text in network.figures.items() if name not in of_places}
    inherited = inherited_figures(links, link_kinds, network.figures)
    of_links = typed_figures({number: {**rest, **figures} for number, figures in inherited.items()})
    of_places["kind"] = Figure("text", {id: kind.id if kind else "" for id, kind in place_kinds.items()})
    of_places["group"] = word_figure({id: place.group for id, place in network.places.items()})
    of_links["kind"] = Figure("text", {at: kind.id if kind else "" for at, kind in link_kinds.items()})
    return MapFigures(of_places, of_links)


def map_terms(network: Network, figures: MapFigures) -> dict[str, TypedExpression]:
    titles = {id: place.title for id, place in network.places.items()}
    terms = {}
    for name, words in _place_words().items():
        kinds = {id: kind.title for id, kind in network.place_kinds.items()}
        fields = _fields(name, words, figures.of_places, kinds)
        terms[name] = replace(named(name, "text", words), options=titles, fields=fields)
    words, kinds = pgettext("on a map", "Link"), {id: kind.title for id, kind in network.link_kinds.items()}
    fields = _fields("link", words, figures.of_links, kinds)
    return terms | {"link": replace(fields["kind"], fields=fields)}


def path_terms(terrain: Terrain) -> dict[str, TypedExpression]:
    titles = {id: kind.title for id, kind in terrain.kinds.items()}
    values: dict[str, dict[object, Any]] = {}
    hexes: dict[str, str] = {}
    hexsides: dict[str, str] = {}
    for topic, entries in terrain.entries.items():
        for id, entry in entries.items():
            (hexsides if entry.is_hexside else hexes)[id] = titles[id]
            for name, value in entry.figures.items():
                values.setdefault(name, {})[topic, id] = value
    figures = {name: Figure(_kind_of(list(by_entry.values())), by_entry) for name, by_entry in values.items()}
    words = pgettext("of a path", "Terrain")
    fields = _fields("place", words, figures, {})
    if "cost" in fields:
        fields["cost"] = replace(fields["cost"], words=_("Terrain cost"))
    # The first leg has no terrain before it, so `previous` has no figures.
    terms = {
        "place": replace(named("place", "text", words), options=titles, fields=fields),
        "previous": replace(named("previous", "text", pgettext("of a path", "Terrain left")), options=hexes),
    }
    if hexsides:
        terms["link"] = choice_term("link", _("Hexside crossed"), hexsides, several=True)
    return terms


def _place_words() -> dict[str, str]:
    return {"place": pgettext("on a map", "Place"), "previous": pgettext("on a map", "Place left")}


def _kind_of(values: list[Any]) -> Any:
    if isinstance(values[0], tuple):
        return "list"
    if isinstance(values[0], bool | str):
        return "switch" if isinstance(values[0], bool) else "text"
    return "whole" if all(value.denominator == 1 for value in values) else "number"


def _fields(
    owner: str, words: str, figures: Mapping[str, Figure[Any]], kinds: Mapping[str, str]
) -> dict[str, TypedExpression]:
    """Returns a term for each figure, and for each of the `kinds` whether the owner is of it."""
    fields = {}
    for name, figure in figures.items():
        kind: Kind = figure.kind
        term = named(f"{owner}.{name}", kind, part_words(words, name.replace("-", " ")))
        if name == "kind" and kinds:
            term = replace(named(f"{owner}.kind", "text", words), options=kinds)
        elif kind == "text":
            has_word = Expression("!=", (term.expression, Expression("constant", (), "")))
            count = TypedExpression(
                Expression("count", (has_word,)), "whole", _("number of %(things)s", things=term.words)
            )
            options = {word: title_of(word) for word in figure.values.values() if word}
            term = replace(term, options=options, fields={"count": count})
        elif kind == "list":
            options = {word: title_of(word) for word in chain.from_iterable(figure.values.values())}
            term = choice_term(f"{owner}.{name}", term.words, options, several=True)
        fields[name_of(name)] = term
    for id in kinds:
        fields.setdefault(name_of(id), is_of_kind(fields["kind"], id))
    return fields


def is_of_kind(kind: TypedExpression, id: str) -> TypedExpression:
    wanted = TypedExpression(Expression("constant", (), str(id)), "text", kind.options[id])
    return operations.comparison("==", kind, wanted)
