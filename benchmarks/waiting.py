"""What a tap has to wait for: a comparison of other inputs, or the long answer that it calls off."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from .answers import stored
from .bench import TAP_MS, Bench, Row

BATTLE = "risk/calc/battle/"
SMALL, MIDDLING, LARGE = 3, 25, 200
#: The page starts its comparison 300 ms after an answer.
INTO_A_COMPARISON_MS, INTO_A_LONG_ANSWER_MS, AT_REST_MS = 330, 250, 2500
TIMED = """async ([first, pause, waitsForIt, second]) => {
  const enter = (armies) => {
    const began = performance.now(), answered = ready();
    history.pushState(null, "", `?attackers=${armies}&defenders=${armies}`);
    dispatchEvent(new PopStateEvent("popstate"));
    return answered.then(painted).then((time) => time - began);
  };
  const answered = enter(first);
  if (waitsForIt) await answered;
  await new Promise((done) => setTimeout(done, pause));
  return enter(second);
}"""


def rows(bench: Bench) -> Iterator[Row]:
    with stored(bench.examples_site) as (page, url):
        page.goto(url + BATTLE)
        page.evaluate("firstAnswer")
        rounds = [_time_each(page) for _ in range(bench.rounds)]
    at_rest, comparing, calculating = map(median, zip(*rounds, strict=True))
    beside = f"The same at rest, {at_rest:.0f} ms"
    for measure, time in (("a comparison", comparing), (f"{LARGE} armies a side", calculating)):
        yield Row(
            f"Wait of a small question that calls off {measure}",
            f"{time:.0f} ms",
            beside,
            time - at_rest,
            TAP_MS,
            " ms",
        )


def _time_each(page: Page) -> tuple[float, float, float]:
    """Returns the milliseconds to a small answer: at rest, during a comparison, and during a long answer."""
    return (
        page.evaluate(TIMED, [SMALL + 1, AT_REST_MS, True, SMALL]),
        page.evaluate(TIMED, [MIDDLING, INTO_A_COMPARISON_MS, True, SMALL]),
        page.evaluate(TIMED, [LARGE, INTO_A_LONG_ANSWER_MS, False, SMALL]),
    )
