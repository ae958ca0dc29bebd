"""From the model to the site's files. This is the one place that knows all the renderers."""

from dataclasses import replace

from .assets import site_assets
from .model import Site
from .model.parts import conditions_of
from .offline import check_redirects, plan_app, plan_redirects, with_listing
from .output import PageSetup, Plan, ready
from .pages import plan_pages
from .problems import Problems
from .runtime import build_runtime, bundle_assets, needs_whole_library
from .search import plan_game_files, plan_search


def plan_site(site: Site, *, portable: bool = False, live: bool = False) -> Plan:
    """All but the sheets and the list of files for offline use."""
    bundle = bundle_assets()
    assets, files = site_assets(site, bundle.files)
    runtime = ""
    if any(conditions_of(game.calculators) for game in site.games):
        built = build_runtime(whole_library=any(needs_whole_library(game.sources) for game in site.games))
        runtime, files = built.folder, files | built.files
    setup = PageSetup(assets, runtime, portable, live, bundle.imports)
    pages = plan_pages(site, setup)
    redirects = plan_redirects(site.settings, _page_urls(pages), portable)
    return ready(files) | pages | redirects | plan_search(site) | plan_app(site.settings, setup)


def report_redirects(site: Site, problems: Problems) -> None:
    """The loader cannot check them, since it does not know which pages there will be."""
    if site.settings.redirects:
        check_redirects(site.settings, _page_urls(plan_pages(site, PageSetup("", ""))), problems)


def check_versions(site: Site) -> None:
    """Raises the `OptionsFault` that a build would. It shows only as a page or a hit is made."""
    with_options = replace(site, games=tuple(game for game in site.games if game.options))
    if with_options.games:
        plan = plan_pages(with_options, PageSetup("", "")) | plan_game_files(with_options)
        for make in plan.values():
            make()


def render_site(site: Site, problems: Problems, *, portable: bool = False) -> dict[str, bytes]:
    report_redirects(site, problems)
    files = {path: make() for path, make in plan_site(site, portable=portable).items()}
    if site.settings.fonts or any(game.sheets for game in site.games):
        from .sheets import render_sheets

        files |= render_sheets(site, problems)
    return with_listing(files)


def _page_urls(plan: Plan) -> set[str]:
    return {path.removesuffix("index.html") for path in plan if path.endswith("index.html")}
