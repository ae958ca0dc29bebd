"""What search can find: one file a game, from which the browser makes its index."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ..model import Game, Matrix, Site
from ..output import Plan
from .hits import Hit
from .language import language_settings, stemmer_code
from .library import notices, stemmer
from .maps import map_hits
from .names import name_hits, synonyms
from .options import Entry, in_every_version, option_hits
from .procedures import procedure_hits
from .prose import page_hits
from .results import results_hits
from .tables import matrix, matrix_hits

#: search/games.js refuses any other.
FORMAT = 2


def plan_search(site: Site) -> Plan:
    games = [{"id": game.id, "title": game.title} for game in site.games]
    language, code = language_settings(site.settings.language), stemmer_code(site.settings.language)
    plan: Plan = {
        "search/games.json": partial(_json, games=games, language=language),
        "search/notices.txt": partial(notices, has_stemmer=bool(code)),
    }
    if code:
        plan[f"search/{language['stemmer']}"] = partial(stemmer, code)
    return plan | {f"search/games/{game.id}.json": partial(_game_file, game) for game in site.games}


def _game_file(game: Game) -> bytes:
    def joined(entries: Callable[[Game], Iterable[Entry]], name: Callable[[Entry], object]) -> list[Entry]:
        return in_every_version([entries(version) for version in game.versions], name, game.combinations)

    content: dict[str, Any] = {
        "synonyms": joined(synonyms, lambda group: group["names"][0]),
        "hits": joined(_hits, lambda hit: (hit["kind"], hit["url"], hit["title"])),
        "matrices": joined(_matrices, lambda _matrix: "in order"),
    }
    if game.options:
        options = game.options.values()
        content["options"] = {
            each.id: {"choices": [*each.choices], "default": each.default} for each in options
        }
    return _json(**content)


def _hits(game: Game) -> Iterator[Hit]:
    yield from name_hits(game)
    yield from option_hits(game)
    for table in game.tables.values():
        yield from matrix_hits(table) if isinstance(table, Matrix) else results_hits(game, table)
    for procedure in game.procedures.values():
        yield from procedure_hits(game, procedure)
    for game_map in game.maps.values():
        yield from map_hits(game, game_map)
    for page in game.pages.values():
        yield from page_hits(game, page)


def _matrices(game: Game) -> list[Entry]:
    return [matrix(game, table) for table in game.tables.values() if isinstance(table, Matrix)]


def _json(**content: Any) -> bytes:
    return json.dumps({"format": FORMAT, **content}, ensure_ascii=False, separators=(",", ":")).encode()
