"""A game's glossary, places and readings: the names that its text links to."""

from collections.abc import Mapping

from calculators.kit.language import _
from calculators.kit.words import fold

from ...model import Link, Place, Reading, Term, Text
from ...problems import Located
from ...urls import link_to
from .. import schema
from ..ids import check_id, check_known, title_of, to_anchor
from .inline import Linker, Scope

Terms = Mapping[Located, schema.Term]
Places = Mapping[Located, schema.Place]


class Names:
    """The `declare_` methods make names known to references. The `link_` methods give their entries."""

    def __init__(self, game: str, linker: Linker) -> None:
        self._game, self._linker, self._targets = game, linker, linker.targets

    def _term_link(self, number: int, name: str) -> Link:
        return link_to(self._game, "term", name, to_anchor(name) or f"term-{number}")

    def place_links(self, places: Places) -> dict[str, Link]:
        return {
            id: link_to(self._game, "place", each.title or title_of(id), id) for id, each in places.items()
        }

    def declare_terms(self, terms: Terms) -> None:
        self._targets.add("glossary", link_to(self._game, "other", _("Glossary"), "glossary"))
        for number, (name, term) in enumerate(terms.items(), start=1):
            link = self._term_link(number, name)
            self._targets.add(f"glossary/{link.ids[0]}", link, name)
            self._targets.add_names([name, *filter(None, [term.means]), *term.aliases], link, term.autolink)

    def declare_places(self, places: Places) -> None:
        if places:
            self._targets.add("places", link_to(self._game, "other", _("Places"), "places"))
        for (id, place), link in zip(places.items(), self.place_links(places).values(), strict=True):
            check_id(id, "place", self._linker.problems)
            self._targets.add(f"places/{id}", link)
            self._targets.add_names([link.label, *place.aliases], link, place.autolink)

    def declare_readings(self, readings: Mapping[Located, schema.Reading]) -> None:
        if readings:
            self._targets.add("readings", link_to(self._game, "other", _("Readings"), "readings"))
        for id, reading in readings.items():
            check_id(id, "reading", self._linker.problems)
            self._targets.add(f"readings/{id}", link_to(self._game, "reading", reading.title, id))

    def link_reading(self, id: Located, typed: schema.Reading | None, scope: Scope) -> Reading | None:
        if typed is None:
            return None
        linker, link = self._linker, link_to(self._game, "reading", typed.title, id)
        opening = linker.text(typed.text, scope.within(link))
        choices = {
            fold(name): _joined(opening, linker.text(text, scope.within(link)))
            for name, text in typed.choices.items()
        }
        use = fold(typed.use or "")
        if not typed.text and not choices:
            linker.problems.error(id, f"the reading '{id}' needs 'text', or 'choices' and 'use'.")
        if typed.use:
            check_known(typed.use.part(use), choices, "choice", linker.problems)
        elif choices:
            linker.problems.error(id, f"the reading '{id}' has choices, so 'use' must name one.")
        return Reading(id, typed.title, link.url, choices.get(use, opening), use, choices, opening)

    def link_terms(self, terms: Terms, scope: Scope) -> tuple[Term, ...]:
        linked = []
        for number, (name, typed) in enumerate(terms.items(), start=1):
            link = self._term_link(number, name)
            if not typed.text and not typed.means:
                self._linker.problems.error(name, f"the term '{name}' needs 'text' or 'means'.")
            text, rule = (self._linker.text(each, scope.within(link)) for each in (typed.text, typed.rule))
            linked.append(
                Term(link.ids[0], name, link.url, typed.means or "", tuple(typed.aliases), text, rule)
            )
        return tuple(sorted(linked, key=lambda term: term.term.casefold()))

    def link_places(self, places: Places, scope: Scope) -> tuple[Place, ...]:
        linked = []
        for (id, typed), link in zip(places.items(), self.place_links(places).values(), strict=True):
            text = self._linker.text(typed.text, scope.within(link, figures=typed.figures))
            group, aliases = typed.group or "", tuple(typed.aliases)
            linked.append(Place(id, link.label, link.url, group, aliases, text, typed.figures))
        return tuple(linked)


def _joined(first: Text, second: Text) -> Text:
    return (*first, " ", *second) if first and second else first + second
