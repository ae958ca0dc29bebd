"""The site's HTML pages, and the files that only they use."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from calculators.kit.forms.places import OnMap

from ..model import Game, GameMap, Matrix, Site
from ..output import PageSetup, Plan, ready
from .environment import Rendering, bundle_url, render_page
from .options.sameness import Sameness
from .rulebook import embeds_a_calculator, rulebook_files, rulebook_pages

#: A page's URL, its template, and what the template is given.
PageSpec = tuple[str, str, dict[str, Any]]


def plan_pages(site: Site, setup: PageSetup) -> Plan:
    # With one game, the bar of the site's own pages can lead straight into it.
    only = site.games[0] if len(site.games) == 1 else None

    def specs(pages: Iterator[PageSpec], game: Game | None) -> dict[str, Rendering]:
        common = {"site": site, "setup": setup, "game": game, "bar_game": game or only, "calculates": False}
        return {url: (template, common | {"url": url} | context) for url, template, context in pages}

    plan: Plan = {
        f"{url}index.html": partial(render_page, [page]) for url, page in specs(_site_pages(), None).items()
    }
    for game in site.games:
        versions = [specs(_game_pages(version), version) for version in game.versions]
        sameness = Sameness()
        for url in dict.fromkeys(url for pages in versions for url in pages):
            plan[f"{url}index.html"] = partial(render_page, [pages.get(url) for pages in versions], sameness)
        plan |= ready({**game.images, **_calculator_files(game), **rulebook_files(game)})
    return plan


def _site_pages() -> Iterator[PageSpec]:
    yield "", "home", {}
    yield "search/", "search", {}
    yield "offline/", "offline", {}


def _game_pages(game: Game) -> Iterator[PageSpec]:
    yield game.url, "game", {"calculates": embeds_a_calculator(game.front)}
    for name in ("calc", "sheets", "glossary"):
        yield f"{game.url}{name}/", name, {}
    for name, entries in (("places", game.places), ("readings", game.readings), ("errata", game.errata)):
        if entries:
            yield f"{game.url}{name}/", name, {}
    if game.options:
        yield game.options_url, "options", {}
    for table in game.tables.values():
        yield table.url, table.kind, {"table": table}
        if isinstance(table, Matrix):
            yield from _heading_pages(table)
    for procedure in game.procedures.values():
        yield procedure.url, "procedure", {"procedure": procedure}
    for game_map in game.maps.values():
        yield game_map.url, "map", {"map": game_map, "users": _calculators_on(game_map, game)}
    for calculator in game.calculators.values():
        yield calculator.url, "calculator", {"calculator": calculator, "calculates": True}
    yield from rulebook_pages(game)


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
    if not game.calculators:
        return {}
    # Automatic calculators share their code, so one of them warms it for all.
    automatic = [id for id in game.calculators if id.replace("-", "_") not in game.sources]
    warm = [id for id in game.calculators if id not in automatic[1:]]
    pointer = {"bundle": bundle_url(game), "calculators": warm}
    return {bundle_url(game): game.bundle, f"{game.url}calc/warm.json": json.dumps(pointer).encode()}
