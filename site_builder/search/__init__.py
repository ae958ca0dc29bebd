"""What search can find: one file a game, from which the browser makes its index."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ..model import Game, Matrix, Site, Table
from ..model.parts import conditions_of, first_versions, made_together
from ..output import Plan
from .definitions import Definition, definitions
from .hits import Hit
from .language import language_settings, stemmer_code
from .library import notices, stemmer
from .maps import map_hits
from .names import name_hits, synonyms
from .options import Entry, in_every_version, matrix_in_every_version, option_hits
from .procedures import procedure_hits
from .prose import page_hits
from .results import results_hits
from .tables import matrix, matrix_hits, shifts_of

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
    return plan | plan_game_files(site)


def plan_game_files(site: Site) -> Plan:
    return {f"search/games/{game.id}.json": partial(_game_file, game) for game in site.games}


def _game_file(game: Game) -> bytes:
    choices, defined = game.choices, definitions(game)
    shifts = made_together(choices, partial(shifts_of, game))
    matrices = (id for id, table in first_versions(game.tables).items() if isinstance(table, Matrix))
    content: dict[str, Any] = {
        "synonyms": in_every_version(
            choices, partial(synonyms, game, defined), lambda group: group["names"][0]
        ),
        "hits": [
            hit for hits in _sources(game, defined) for hit in in_every_version(choices, hits, _name_of)
        ],
        "matrices": [matrix_in_every_version(choices, partial(_matrix, game, id, shifts)) for id in matrices],
    }
    if game.options:
        options = game.options.values()
        content["options"] = {
            each.id: {"title": each.title, "choices": [*each.choices], "default": each.default}
            for each in options
        }
    return _json(**content)


def _sources(game: Game, defined: Sequence[Definition]) -> Iterator[Callable[[], Iterable[Hit]]]:
    """Yields what gives the hits of each file. That is asked again only under the options that it reads."""
    yield partial(name_hits, game, defined)
    yield partial(option_hits, game)
    kinds: list[tuple[Mapping[str, Any], Callable[[Game, Any], Iterable[Hit]]]] = [
        (game.tables, _table_hits),
        (game.procedures, procedure_hits),
        (game.maps, map_hits),
        (first_versions(game.pages), page_hits),
    ]
    for files, hits in kinds:
        for id in conditions_of(files):
            yield partial(_hits_of, game, files, id, hits)


def _hits_of(
    game: Game, files: Mapping[str, Any], id: str, hits: Callable[[Game, Any], Iterable[Hit]]
) -> Iterable[Hit]:
    return hits(game, files[id]) if id in files else ()


def _table_hits(game: Game, table: Table) -> Iterable[Hit]:
    return matrix_hits(table) if isinstance(table, Matrix) else results_hits(game, table)


def _name_of(hit: Hit) -> object:
    return hit["kind"], hit["url"], hit["title"]


def _matrix(game: Game, id: str, shifts: Mapping[str, int]) -> Entry | None:
    table = game.tables.get(id)
    return matrix(game, table, shifts) if isinstance(table, Matrix) else None


def _json(**content: Any) -> bytes:
    return json.dumps({"format": FORMAT, **content}, ensure_ascii=False, separators=(",", ":")).encode()
