"""A map, with what its page, its sheet and search show of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from calculators import kit
from calculators.kit.answers.routes import route_map
from calculators.kit.language import _
from calculators.kit.rules.maps import MapKind, MapLink, MapPlace, Network
from calculators.kit.words import with_commas, yes_or_no

from .text import Figures, Reading, Text
from .with_rules import WithRules


class Neighbour(NamedTuple):
    place: MapPlace
    #: The figures of the link, and which way it runs if it runs one way. It may be empty.
    remark: str
    #: The author's own words on the link.
    text: Text
    see: tuple[kit.Source, ...]


@dataclass(frozen=True, slots=True)
class GameMap(WithRules):
    """A map. `rules` is all that a calculator reads."""

    rules: Network
    about: Text
    #: The author's own words on each place and each kind, by its URL.
    texts: Mapping[str, Text]
    #: The neighbours of each place, by its id and then by the title of the kind of link, or "" for no kind.
    neighbours: Mapping[str, Mapping[str, tuple[Neighbour, ...]]]
    readings: tuple[Reading, ...]
    #: The author's picture, by its URL.
    images: Mapping[str, bytes]

    @property
    def kinds(self) -> list[MapKind]:
        return [*self.rules.link_kinds.values(), *self.rules.place_kinds.values()]

    def picture(self) -> kit.Map:
        return route_map(self.title, self.rules)

    def places_in_order(self) -> list[MapPlace]:
        """Returns the places group by group, each group in the order of the alphabet."""
        groups = list(dict.fromkeys(place.group for place in self.rules.places.values()))
        return sorted(self.rules.places.values(), key=lambda each: (groups.index(each.group), each.id))

    def facts(self, part: MapPlace | MapKind) -> str:
        """Returns a place's kind and its own figures in words, or a kind's figures."""
        kind = [part.kind.title] if isinstance(part, MapPlace) and part.kind else []
        facts = with_commas([*kind, *figures_in_words(part.figures)])
        return facts[:1].upper() + facts[1:]

    def neighbours_in_words(self, place: MapPlace) -> list[str]:
        """Returns a line for each kind of link, such as "Road: Mill, Ford (toll 2)"."""
        lines = []
        for kind, neighbours in self.neighbours[place.id].items():
            names = with_commas(
                f"{each.place.title} ({each.remark})" if each.remark else each.place.title
                for each in neighbours
            )
            lines.append(_("%(input)s: %(value)s", input=kind, value=names) if kind else names)
        return lines


def figures_in_words(figures: Figures) -> list[str]:
    """Returns each figure with its name. A yes is its name alone."""
    words = []
    for name, value in figures.items():
        title = name.replace("-", " ")
        if isinstance(value, str):
            words.append(title if yes_or_no(value) else _("%(input)s %(value)s", input=title, value=value))
    return words


def link_remark(link: MapLink, seen_from: str) -> str:
    """Returns a link's own figures in words, after the way that it runs from one of its places."""
    way = []
    if link.one_way:
        way = [_("only from here") if link.start == seen_from else _("only to here")]
    return with_commas([*way, *figures_in_words(link.figures)])
