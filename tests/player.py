"""What a player does and sees in a calculator."""

import json
import re
from urllib.parse import parse_qs, urlsplit

WAR, EUROPE = "a-world-at-war/calc/", "europe-2d6/calc/"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } });"
# As Forward does. Loading the page afresh for each case takes several times as long.
GO_WITHIN_THE_PAGE = (
    "url => { history.pushState(null, '', url); dispatchEvent(new PopStateEvent('popstate')); }"
)
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('refused'); } });"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };"


def answer(page, state="ready"):
    """Waits for that state, and gives the values."""
    shown = page.wait_for_selector(f"[data-answer][data-state={state}]")
    return json.loads(shown.get_attribute("data-values"))


def address(page):
    """The page's URL without the options that a calculator writes into it."""
    return re.sub(r"&option\.[^&#]*", "", page.url)


def field(page, name):
    return page.locator(f"[data-field={name}]")


def tap_chip(page, name, title):
    chips = field(page, name).locator("label, button")
    chips.filter(has=page.get_by_text(title, exact=True)).or_(
        chips.get_by_text(title, exact=True)
    ).first.tap()


def enter(page, *keys):
    """Taps these keys for real dice, each once the answer is there, and gives the values."""
    for key in keys:
        answer(page)
        page.locator(f"[data-call] [data-key='{key}']").tap()
    return answer(page)


def in_link(page, name):
    return parse_qs(urlsplit(page.url).query).get(name, [""])[0]


def tap_step(page, name, times):
    for _ in range(abs(times)):
        field(page, name).locator(f"[data-step='{1 if times > 0 else -1}']").tap()


def headline_in_view(page):
    """The headline's words, if they are on the screen with nothing over them."""
    return page.evaluate("""() => {
      const words = document.querySelector("[data-answer] .headline strong");
      const { left, top, height } = words.getBoundingClientRect();
      return words.contains(document.elementFromPoint(left + 5, top + height / 2)) ? words.textContent : null;
    }""")


def shows(page, headline):
    """The values, once this headline is in view."""
    values = answer(page)
    assert headline_in_view(page) == headline
    return values


def double_tap(button):
    """Both taps come at once, however busy the machine, and land on whatever is under the finger."""
    button.hover()
    button.evaluate("""(button) => {
      const { left, top, width, height } = button.getBoundingClientRect();
      for (const _ of [1, 2]) document.elementFromPoint(left + width / 2, top + height / 2).click();
    }""")


def wait_for_scripts(page):
    page.wait_for_selector("html[data-set-up]", state="attached")


def open_page(page, url):
    """Goes there, and waits until the page's scripts have set it up."""
    page.goto(url)
    wait_for_scripts(page)


def hold_back(page, files):
    """Makes these files come a second late, as on a slow line."""

    def late(route):
        page.wait_for_timeout(1000)
        route.continue_()

    page.route(files, late)
