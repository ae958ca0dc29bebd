"""On a stored site: from a tap to its painted answer, and from a link to a calculator's first answer."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from .bench import TAP_MS, Bench, Row, latency_row
from .harness import FIRST_ANSWER, PAINTED, PHONE, chromium, hosted

READING, CALCULATOR = "europe-2d6/terrain/forest/", "europe-2d6/calc/combat/"
#: Each calculator, and a field to step up and down.
STEPPED = {
    CALCULATOR: "value",
    "europe-2d6/calc/battle/": "attack",
    "a-world-at-war/calc/shipping/": "amount",
    "a-world-at-war/calc/route/": "amount",
}
TAPS_A_ROUND = 8
WATCH = """addEventListener("click", ({ timeStamp }) => {
  globalThis.tapped = ready().then(painted).then((time) => time - timeStamp);
}, true);"""


def tap_rows(bench: Bench) -> Iterator[Row]:
    with stored(bench.site) as (page, url):
        steps = up_and_down(TAPS_A_ROUND * bench.rounds)
        taps = [time for path, name in STEPPED.items() for time in time_taps(page, url + path, name, steps)]
    yield latency_row("Tap of no length to painted answer", median(taps), quantiles(taps, n=20)[-1], TAP_MS)


def opening_rows(bench: Bench) -> Iterator[Row]:
    with stored(bench.site) as (page, url):
        rounds = [(_time_start(page, url), *_time_opening(page, url)) for _ in range(bench.rounds)]
    start, opening, paint = map(median, zip(*rounds, strict=True))
    beside = f"A start from the cache, {start:.0f} ms"
    yield Row("Opening a calculator", f"{opening:.0f} ms", beside, opening / start)
    yield Row("The same page's first paint", f"{paint:.0f} ms", "The same start", paint / start)


@contextmanager
def stored(site: Path) -> Iterator[tuple[Page, str]]:
    with hosted(site) as url, chromium() as browser:
        context = browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True)
        context.add_init_script(PAINTED + FIRST_ANSWER + WATCH)
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
        yield page, url


def up_and_down(count: int) -> list[int]:
    return [1] * (count // 2) + [-1] * (count // 2)


def time_taps(page: Page, url: str, name: str, steps: list[int]) -> list[float]:
    """Returns the milliseconds to the answer for each tap on a field's stepper. A step is 1 or -1."""
    page.goto(url)
    page.evaluate("firstAnswer")
    page.locator(f"[data-field={name}]").evaluate("(field) => field.scrollIntoView({ block: 'center' })")
    page.wait_for_timeout(2500)
    screen, times = page.context.new_cdp_session(page), []
    for step in steps:
        box = page.locator(f"[data-field={name}] [data-step='{step}']").bounding_box()
        assert box
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(150)
        times.append(page.evaluate("(() => { const time = tapped; tapped = null; return time; })()"))
    return times


def _time_start(page: Page, url: str) -> float:
    """From the start of the navigation, with no Python running."""
    page.goto(url + CALCULATOR)
    page.evaluate("firstAnswer")
    page.wait_for_timeout(2500)
    page.goto(url)
    tools = page.context.new_cdp_session(page)
    (worker,) = (
        each for each in tools.send("Target.getTargets")["targetInfos"] if each["type"] == "shared_worker"
    )
    tools.send("Target.closeTarget", {"targetId": worker["targetId"]})
    page.wait_for_timeout(500)
    page.evaluate("(url) => { location = url; }", url + CALCULATOR + "?value=14")
    page.wait_for_url("**/calc/**")
    return float(page.evaluate("firstAnswer"))


def _time_opening(page: Page, url: str) -> tuple[float, float]:
    """From the start of the navigation from another page: to the answer, and to the first paint."""
    page.goto(url + READING)
    page.wait_for_timeout(2500)
    page.get_by_role("link", name="Combat", exact=True).tap()
    page.wait_for_url("**/calc/**")
    answered = page.evaluate("firstAnswer")
    page.wait_for_timeout(200)
    return answered, page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
