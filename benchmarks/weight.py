"""What a phone downloads, gzipped: a page before search and Python."""

import gzip
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Route

from . import peers
from .bench import Bench, Row
from .corpus import write_project
from .harness import PHONE, chromium, hosted, run


def rows(bench: Bench) -> Iterator[Row]:
    peers.install()
    twin = peers.write_twin(write_project(bench.scratch / "weighed", 50), bench.scratch / "weighed-twin")
    run(*peers.COMMANDS["material"], cwd=twin)
    ours = max(kilobytes(bench.site, path) for path in heaviest_reading_pages(bench.site))
    theirs = kilobytes(twin / "site", "game-1/page-1/index.html")
    yield Row("Heaviest reading page, gzip", f"{ours:.1f} kB", f"Material, {theirs:.0f} kB", ours, 20, " kB")


def heaviest_reading_pages(site: Path) -> list[str]:
    """Several, since pages load different scripts and styles."""
    pages = (page for page in site.rglob("index.html") if b"data-calculators" not in page.read_bytes())
    by_weight = sorted(pages, key=lambda page: len(gzip.compress(page.read_bytes())))
    return [page.relative_to(site).as_posix() for page in by_weight[-5:]]


def kilobytes(site: Path, path: str) -> float:
    loaded = {path}
    with hosted(site) as url, chromium() as browser:

        def note(route: Route) -> None:
            name = route.request.url.removeprefix(url)
            if name == route.request.url or "search" in name or name.endswith("/warm.js"):
                return route.abort()
            if name.endswith((".css", ".js")):
                loaded.add(name)
            return route.continue_()

        page = browser.new_page(viewport=PHONE, service_workers="block")
        page.route("**/*", note)
        page.goto(url + path, wait_until="networkidle")
    return sum(len(gzip.compress((site / name).read_bytes())) for name in loaded) / 1000
