"""Previews, pins, themes and the wake lock; and that an author's text stays text."""

import json

import pytest
from player import SAVE_DATA, answer, open_page
from playwright.sync_api import expect
from support import serving, small_project, tableside

INDIA = "a-world-at-war/mapboard-boxes/india/"
NASTY = "<script>alert(1)</script> <img src=x onerror=alert(1)> {{ 7*7 }} #panic(1) \"'&"
FAKE_WAKE_LOCK = (
    SAVE_DATA
    + """window.held = 0; Object.defineProperty(navigator, "wakeLock", { value: {
  request: async () => (held++, { release: () => held-- }) } });"""
)


@pytest.mark.parametrize(
    ("cell", "link", "shown"),
    [
        ("sea-transport", "DDs", "Destroyer factor"),
        ("waypoints", "Footnote 4", "crosses the Indian SW box"),
        ("base-changes", "Adjacent hexes", "8 hexes from CC2"),
        ("waypoints", "Basra", "Australia: Waypoints"),
    ],
)
def test_a_tap_shows_its_target_in_place(site_url, new_phone, cell, link, shown):
    page = new_phone(SAVE_DATA)
    open_page(page, site_url + INDIA)
    target = page.locator(f"#{cell}").get_by_role("link", name=link).first
    target.scroll_into_view_if_needed()
    target.tap(trial=True)
    place = page.evaluate("scrollY")
    target.tap()
    expect(page.get_by_role("dialog")).to_contain_text(shown)
    page.get_by_role("button", name="Close").tap()
    page.wait_for_function("() => !history.state?.preview")
    assert (page.url, page.evaluate("scrollY"), page.errors) == (site_url + INDIA, place, [])


def test_pins_say_where_they_went_and_stand_on_the_sites_home_and_their_own_games(site_url, new_phone):
    page = new_phone(SAVE_DATA)
    for path, name in [
        (INDIA + "#oil", "Pin India: Oil"),
        ("a-world-at-war/calc/route/?to=india", "Pin Route"),
    ]:
        open_page(page, site_url + path)
        if "calc" in path:
            answer(page)
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
        notice = page.get_by_role("link", name="Pinned to the home page").bounding_box()
        assert notice["y"] + notice["height"] < 60, "It may cover only the header."
    pins = page.locator("[data-pins] .pins > article")
    open_page(page, site_url + "europe-2d6/")
    expect(page.locator("[data-pins]")).to_be_hidden()
    for home in ("", "a-world-at-war/"):
        page.goto(site_url + home)
        expect(pins).to_contain_text(["Its reserve is 3", "Route"])
    page.get_by_role("button", name="Pin India: Oil").tap()
    page.reload()
    expect(pins.locator("h3")).to_have_text(["Route"])


def test_a_pin_is_stored_within_its_tap_so_that_leaving_the_page_cannot_lose_it(site_url, new_phone):
    page = new_phone(SAVE_DATA)
    open_page(page, site_url + INDIA + "#oil")
    button = page.get_by_role("button", name="Pin India: Oil")
    button.tap()
    expect(button).to_have_attribute("aria-pressed", "true")
    # The last listener of the tap runs before any later task, such as leaving the page.
    page.evaluate("addEventListener('click', () => window.stored = JSON.stringify(localStorage))")
    button.tap()
    assert "India: Oil" not in page.evaluate("stored")
    button.tap()
    assert "India: Oil" in page.evaluate("stored")


def test_a_chosen_theme_is_there_before_the_first_paint(site_url, new_phone):
    # The body's first appearance is before any paint of it.
    page = new_phone(
        SAVE_DATA
        + """new MutationObserver(() => {
      if (document.body) window.first ??= String(document.documentElement.dataset.theme);
    }).observe(document, { childList: true, subtree: true });"""
    )
    open_page(page, site_url)
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_label("Settings").tap()
    page.get_by_label("Dark").tap()
    page.goto(site_url + INDIA)
    assert page.evaluate("first") == "dark"
    expect(page.locator("body")).not_to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    page.get_by_label("Settings").tap()
    page.get_by_label("Light").tap()
    expect(page.locator("body")).to_have_css("background-color", light)


def test_the_screen_stays_awake_from_page_to_page_until_it_is_switched_off(site_url, new_phone):
    page = new_phone(FAKE_WAKE_LOCK)
    for held in (0, 1):
        open_page(page, site_url + INDIA)
        page.wait_for_function("(expected) => held === expected", arg=held)
        page.get_by_label("Settings").tap()
        page.get_by_label("Keep the screen awake").tap()
        assert page.evaluate("held") == 1 - held


@pytest.mark.parametrize(
    ("system", "is_installed", "is_offered"),
    [
        ("iPhone; CPU iPhone OS 17_6 like Mac OS X", True, False),
        ("iPhone; CPU iPhone OS 17_6 like Mac OS X", False, True),
        ("iPhone; CPU iPhone OS 18_4 like Mac OS X", True, True),
        ("Macintosh; Intel Mac OS X 10_15_7) Version/18.3 (", True, False),
        ("Macintosh; Intel Mac OS X 10_15_7) Version/26.0 (", True, True),
    ],
)
def test_the_wake_lock_is_offered_only_where_it_works(site_url, new_phone, system, is_installed, is_offered):
    setup = f"{FAKE_WAKE_LOCK} navigator.standalone = {json.dumps(is_installed)};"
    page = new_phone(setup, user_agent=f"Mozilla/5.0 ({system})")
    open_page(page, site_url)
    with page.expect_response("**/wake-lock.js") as script:
        page.get_by_label("Settings").tap()
    page.evaluate("(url) => import(url)", script.value.url)
    assert page.get_by_label("Keep the screen awake").is_visible() == is_offered


def test_a_refused_wake_lock_says_so(site_url, new_phone):
    page = new_phone(FAKE_WAKE_LOCK + "navigator.wakeLock.request = () => Promise.reject(new Error());")
    open_page(page, site_url)
    page.get_by_label("Settings").tap()
    page.get_by_label("Keep the screen awake").tap()
    expect(page.get_by_text("will not keep the screen awake")).to_be_visible()
    expect(page.get_by_label("Keep the screen awake")).not_to_be_checked()


def test_an_authors_text_stays_text_everywhere(tmp_path, new_phone):
    text = json.dumps(NASTY)
    files = {
        "rules_data/site.yaml": f"{{title: {text}, tagline: {text}}}",
        "rules_data/g/game.yaml": f"{{format: 1, title: {text}, summary: {text}, version: {text}}}",
        "rules_data/g/glossary.yaml": f"{text}: {text}",
        "rules_data/g/errata.yaml": f"- {{on: 1.1, date: 2020-01-01, source: {text}, text: {text}}}",
        "rules_data/g/m.yaml": f"{{title: {text}, footnotes: {{1: {text}}}, columns: {{c: {text}}},"
        f" rows: {{r: {{title: {text}, group: {text}, cells: {{c: {text}}}}}}}}}",
        "rules_data/g/t.yaml": f"{{title: {text}, dice: 1d2, pick: name, headings: [{text}, b],"
        f" rows: {{1-2: [{text}, c]}}}}",
        "content/g/p.md": f"# {NASTY}\n\n1.1 {NASTY}\n\n"
        "[a](javascript:alert(1)) <javascript:alert(1)> See 1.1.\n\n![[m]]",
    }
    tableside("build", cwd=small_project(tmp_path, files), status=0)
    page = new_phone()
    with serving(tmp_path / "dist") as server:
        for path in (tmp_path / "dist").rglob("index.html"):
            page.goto(server.url + path.relative_to(tmp_path / "dist").as_posix())
            if page.locator("[data-answer]").count():
                assert answer(page)["ways"] == {NASTY: 2}
            assert NASTY in page.locator("body").text_content()
            assert page.locator("body script, [onerror], a[href^=javascript]").count() == 0
        open_page(page, server.url + "g/rules/p/")
        page.locator("a.to-rule").first.tap()
        expect(page.get_by_role("dialog")).to_contain_text(f"1.1 {NASTY}")
    assert page.errors == []
