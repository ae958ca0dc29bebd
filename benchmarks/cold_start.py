"""A first visit to a calculator's link, from the navigation to the answer: on loopback and a slow line."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from site_builder.runtime import package_dir
from site_builder.runtime.archives import zipped
from site_builder.runtime.library import kit_sources

from .bench import Bench, Row
from .harness import FIRST_ANSWER, PHONE, chromium, hosted
from .slow_host import BYTES_A_SECOND, as_sent, hosted_slowly

GAME = "europe-2d6"
REQUEST = {"calculator": "combat", "query": "line=land-land&value=12"}
LINK = f"{GAME}/calc/{REQUEST['calculator']}/?{REQUEST['query']}"

STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: { bundle, request } }) => {
  const [pyodide, kit, game] = await Promise.all([
    loadPyodide(),
    fetch("kit.zip").then((response) => response.bytes()),
    fetch(bundle).then((response) => response.text()),
  ]);
  pyodide.FS.writeFile("/kit.zip", kit);
  pyodide.pyimport("sys").path.insert(0, "/kit.zip");
  const { install, answer } = pyodide.pyimport("calculators.kit.browser");
  install(bundle, game);
  postMessage(JSON.parse(answer(bundle, JSON.stringify(request))));
};
"""
STOCK_START = """(request) => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve([performance.now() - began, data.values]);
  worker.postMessage({ bundle: "game.json", request });
  setTimeout(reject, 120000, new Error("Stock Pyodide did not answer"));
})"""


def rows(bench: Bench) -> Iterator[Row]:
    stock_site = write_stock_site(bench.site, bench.scratch / "stock")
    with (
        hosted(bench.site) as near,
        hosted_slowly(bench.site) as far,
        hosted(stock_site) as stock_url,
        chromium() as browser,
    ):
        rounds = []
        for _ in range(bench.rounds):
            times = [time_ours(browser, near), time_ours(browser, far), time_stock(browser, stock_url)]
            seconds, answers = zip(*times, strict=True)
            if not answers[0] or any(answer != answers[0] for answer in answers):
                raise RuntimeError(f"The runtimes did not give the same good answer: {answers}")
            rounds.append(seconds)
    loopback, slow, stock = map(median, zip(*rounds, strict=True))
    size = sum(len(as_sent(path)) for path in (bench.site / "runtime").rglob("*.*"))
    stock_size = sum(len(as_sent(stock_site / name)) for name in STOCK_FILES)
    needed = size / BYTES_A_SECOND

    measure = "First visit to a calculator's link"
    yield Row(
        f"{measure}, 9 Mbit/s", f"{slow:.2f} s", f"The runtime's bytes, {needed:.2f} s", slow / needed, 1.3
    )
    yield Row(f"{measure}, loopback", f"{loopback:.2f} s", f"Stock Pyodide, {stock:.2f} s", loopback / stock)
    ours, theirs = size / 1e6, stock_size / 1e6
    yield Row("Runtime download, gzip", f"{ours:.2f} MB", f"Stock, {theirs:.2f} MB", ours, 4.8, " MB")


def write_stock_site(site: Path, stock: Path) -> Path:
    """Pyodide as it is published, with the same kit and game from source."""
    stock.mkdir()
    for name in STOCK_FILES:
        shutil.copy(package_dir("pyodide") / name, stock)
    shutil.copy(next(site.glob(f"{GAME}/calc/data-*.json")), stock / "game.json")
    (stock / "kit.zip").write_bytes(zipped(kit_sources()))
    (stock / "worker.js").write_text(STOCK_WORKER)
    (stock / "index.html").write_text("<!doctype html><title>Blank</title>")
    return stock


@contextmanager
def new_profile(browser: Browser) -> Iterator[Page]:
    """A page with empty caches."""
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        # The last profile's processes are still ending.
        page.wait_for_timeout(1000)
        yield page


def time_ours(browser: Browser, url: str) -> tuple[float, Any]:
    """Seconds from the start of the navigation, and the answer's values."""
    with new_profile(browser) as page:
        page.add_init_script(FIRST_ANSWER)
        page.goto(url + LINK, wait_until="commit")
        seconds = page.evaluate("firstAnswer") / 1000
        return seconds, json.loads(page.get_attribute("[data-answer]", "data-values") or "")


def time_stock(browser: Browser, url: str) -> tuple[float, Any]:
    """Seconds from the start of its worker, with the page already open, and the answer's values."""
    with new_profile(browser) as page:
        page.goto(url)
        milliseconds, values = page.evaluate(STOCK_START, REQUEST)
        return milliseconds / 1000, values
