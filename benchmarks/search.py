"""From a keystroke to painted hits, and the cost of the first use."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from .bench import KEY_MS, Bench, Row, latency_row
from .corpus import RULES_A_SECTION, SECTIONS, write_project
from .harness import PAINTED, PHONE, SAVE_DATA, TABLESIDE, chromium, hosted, run

#: The commonest words and the shortest prefixes find the most, so they cost the most.
HARD_QUERIES = ("the unit may", "a t s", "can a unit in the hex attack", "supply of the untis")
SAMPLED = 4
#: In one game. A section has a number too.
RULES = 3000
BOOK_PAGES = RULES // (SECTIONS * (1 + RULES_A_SECTION))
#: A quick typist's.
KEY_GAP_MS = 80

WATCH = """() => {
  const watch = globalThis.watch = { longest: 0 };
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) watch.longest = Math.max(watch.longest, task.duration);
  }).observe({ type: "longtask" });
  const when = (test) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const results = document.querySelector("[data-results]");
      if (!results || !test(results)) return;
      observer.disconnect();
      resolve(painted());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  addEventListener("keydown", ({ key, timeStamp }) => {
    const since = (time) => time - timeStamp;
    if (key === "/") {
      watch.first = when((results) => results.querySelector("a")).then(since);
      watch.all = when((results) => results.dataset.state === "ready").then(since);
    } else {
      // The field does not have this key yet, and the hits on show are those for its present text.
      const typed = document.querySelector(".search > input").value + key;
      watch.key = when((results) => results.dataset.results === typed).then(since);
    }
  }, true);
}"""


def rows(bench: Bench) -> Iterator[Row]:
    book = write_project(bench.scratch / "book", BOOK_PAGES, pages_a_game=BOOK_PAGES)
    for name, project in (("20 games", bench.matrix_project), (f"one book of {RULES:,} rules", book)):
        run(TABLESIDE, "build", "--no-sheets", cwd=project)
        found = measure(project / "dist")
        keys = found["keystroke_median_ms"], found["keystroke_p95_ms"]
        yield latency_row(f"Keystroke to search hits, {name}", *keys, KEY_MS)
        first, indexed = found["first_hits_ms"], found["all_games_indexed_ms"]
        yield Row(f"First search: hits, then all indexed, {name}", f"{first:.0f} ms, {indexed:.0f} ms")


def measure(site: Path) -> dict[str, float]:
    """Milliseconds, for a built site. `longest_task_ms` is 0 if the page had no task of 50 ms or more."""
    game = json.loads((site / "search/games.json").read_bytes())["games"][-1]["id"]
    queries = [*HARD_QUERIES, *sample_queries(site / f"search/games/{game}.json")]
    with hosted(site) as url, chromium() as browser:
        return time_search(browser, f"{url}{game}/glossary/", queries)


def sample_queries(game_file: Path) -> list[str]:
    """Cells by their headings, runs of words from the prose, and rule numbers."""
    game, random = json.loads(game_file.read_bytes()), Random(1)
    matrices = random.choices(game["matrices"], k=SAMPLED)
    queries = [
        " ".join(random.choice(each[side])["title"] for side in ("subjects", "topics")) for each in matrices
    ]
    rules = [hit for hit in game["hits"] if hit["kind"] == "rule" and "text" in hit]
    for rule in random.sample(rules, min(SAMPLED, len(rules))):
        queries += [" ".join(rule["text"].split()[:4]), rule["title"]]
    return [query.lower() for query in queries]


def time_search(browser: Browser, url: str, queries: list[str]) -> dict[str, float]:
    # With Save-Data the page starts neither Python nor the offline store, which would share the two cores.
    context = browser.new_context(viewport=PHONE, service_workers="block")
    context.add_init_script(SAVE_DATA + PAINTED)
    page = context.new_page()
    page.goto(url, wait_until="networkidle")
    page.evaluate(WATCH)
    page.keyboard.press("/")
    page.keyboard.insert_text("unit")
    first_use = {
        "first_hits_ms": page.evaluate("watch.first"),
        "all_games_indexed_ms": page.evaluate("watch.all"),
        "longest_task_ms": page.evaluate("watch.longest"),
    }
    keystrokes = [time for query in queries for time in time_typing(page, query)]
    return first_use | {
        "keystroke_median_ms": median(keystrokes),
        "keystroke_p95_ms": quantiles(keystrokes, n=20)[-1],
        "keystrokes": len(keystrokes),
    }


def time_typing(page: Page, query: str) -> list[float]:
    page.locator(".search > input").fill("")
    page.wait_for_selector('[data-results=""]', state="attached")
    times = []
    for key in query:
        page.wait_for_timeout(KEY_GAP_MS)
        page.keyboard.press(key)
        times.append(page.evaluate("watch.key"))
    if not page.locator("[data-results] a").count():
        raise RuntimeError(f"Nothing was found for '{query}', so its times mean nothing.")
    return times
