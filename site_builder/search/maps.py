"""Hits for a map, its places and its kinds."""

from collections.abc import Iterator

from calculators.kit.language import _, pgettext

from ..model import Game, GameMap
from .hits import Hit, errata_notes, hit, reading_notes, words


def map_hits(game: Game, game_map: GameMap) -> Iterator[Hit]:
    aliases, notes = [pgettext("what a player searches for", "map")], reading_notes(game_map.readings)
    yield hit("map", game_map.url, game_map.title, words(game_map.about), aliases=aliases, notes=notes)
    for kind in game_map.kinds:
        # The cell of a kind that comes from a matrix has a hit of its own.
        if kind.cell is None:
            text = f"{words(game_map.texts[kind.url])}\n{game_map.facts(kind)}".strip()
            yield hit(
                "legend",
                kind.url,
                kind.title,
                text,
                within=game_map.title,
                notes=errata_notes(game, kind.url),
            )
    for place in game_map.rules.places.values():
        text = f"{words(game_map.texts[place.url])}\n{game_map.facts(place)}".strip()
        # As asides they are not searched, so that a name finds its own place and not all beside it.
        notes = [("aside", _("Neighbours"), " · ".join(game_map.neighbours_in_words(place)))]
        notes = (notes if game_map.neighbours[place.id] else []) + errata_notes(game, place.url)
        yield hit(
            "place", place.url, place.title, text, within=game_map.title, aliases=place.aliases, notes=notes
        )
