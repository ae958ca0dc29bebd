"""The site's HTML pages, and the files that only they use."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from calculators.kit.forms.places import OnMap

from ..model import Game, GameMap, Matrix, Site, Table
from ..model.parts import conditions_of
from ..model.versions import Part, Versions
from ..output import PageSetup, Plan, ready
from .environment import bundle_url
from .page import PageRenderer
from .rulebook import embeds_a_calculator, rulebook_files, rulebook_sources

#: A page's URL, its template, and what the template is given.
PageSpec = tuple[str, str, dict[str, Any]]
#: Gives some pages under the choices in force. They depend on all that it reads.
Source = Callable[[], Iterable[PageSpec]]


def plan_pages(site: Site, setup: PageSetup) -> Plan:
    plan: Plan = {}

    def add(source: Source, renderer: PageRenderer) -> None:
        choices = renderer.choices
        pages = Part(choices, lambda: {url: (template, context) for url, template, context in source()})
        for found in Versions(choices, pages).tried.values():
            for url in found:
                page = partial(lambda url: pages().get(url), url)
                plan[f"{url}index.html"] = partial(renderer.render, url, page)

    add(_site_pages, PageRenderer(site, setup, None))
    for game in site.games:
        renderer = PageRenderer(site, setup, game)
        for source in _sources(game):
            add(source, renderer)
        plan |= ready({**game.images, **_calculator_files(game), **rulebook_files(game)})
    return plan


def _site_pages() -> Iterator[PageSpec]:
    yield "", "home", {}
    yield "search/", "search", {}
    yield "offline/", "offline", {}


def _sources(game: Game) -> Iterator[Source]:
    yield partial(_lists, game)
    kinds: list[tuple[Mapping[str, Any], Callable[[Any], Iterable[PageSpec]]]] = [
        (game.tables, _table_pages),
        (game.procedures, lambda each: [(each.url, "procedure", {"procedure": each})]),
        (game.maps, lambda each: [(each.url, "map", {"map": each, "users": _calculators_on(each, game)})]),
        (game.calculators, lambda each: [(each.url, "calculator", {"calculator": each, "calculates": True})]),
    ]
    for files, pages in kinds:
        for id in conditions_of(files):
            yield partial(_pages_of, files, id, pages)
    yield from rulebook_sources(game)


def _pages_of(
    files: Mapping[str, Any], id: str, pages: Callable[[Any], Iterable[PageSpec]]
) -> Iterable[PageSpec]:
    return pages(files[id]) if id in files else ()


def _lists(game: Game) -> Iterator[PageSpec]:
    yield game.url, "game", {"calculates": embeds_a_calculator(game.front)}
    for name in ("calc", "sheets"):
        yield f"{game.url}{name}/", name, {}
    with game.choices.under({}):
        term_count = len(game.terms)
    yield f"{game.url}glossary/", "glossary", {"term_count": term_count}
    for name, entries in (("places", game.places), ("readings", game.readings), ("errata", game.errata)):
        if entries:
            yield f"{game.url}{name}/", name, {}
    if game.options:
        yield game.options_url, "options", {}


def _table_pages(table: Table) -> Iterator[PageSpec]:
    yield table.url, table.kind, {"table": table}
    if isinstance(table, Matrix):
        yield from _heading_pages(table)


def _calculators_on(game_map: GameMap, game: Game) -> list[tuple[str, str]]:
    """Returns the URL and the title of each calculator that asks for a place on this map."""
    users = []
    for calculator in game.calculators.values():
        fields = calculator.outcomes[""].fields
        if any(isinstance(field, OnMap) and field.map_id == game_map.id for field in fields):
            users.append((calculator.url, calculator.title))
    return users


def _heading_pages(table: Matrix) -> Iterator[PageSpec]:
    for is_subject, headings in ((True, table.subjects), (False, table.topics)):
        for heading in headings:
            yield heading.url, "heading", {"table": table, "heading": heading, "is_subject": is_subject}


def _calculator_files(game: Game) -> dict[str, bytes]:
    """The game's data, and a pointer to it. Reading pages name only the pointer, so they outlast a change."""
    if not conditions_of(game.calculators):
        return {}
    # Automatic calculators share their code, so one of them warms it for all.
    automatic = [id for id in game.calculators if id.replace("-", "_") not in game.sources]
    warm = [id for id in game.calculators if id not in automatic[1:]]
    pointer = {"bundle": bundle_url(game), "calculators": warm}
    return {bundle_url(game): game.bundle, f"{game.url}calc/warm.json": json.dumps(pointer).encode()}
