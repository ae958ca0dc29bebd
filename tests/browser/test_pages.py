"""What holds for every page, or for every kind of page."""

import gzip
import io
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from player import SAVE_DATA, address, answer, headline_in_view, open_page
from playwright.sync_api import expect
from pypdf import PdfReader
from support import DESKTOP, ROOT, SUB_PATH, files_in, serving, small_project, tableside

from site_builder.assets import STATIC

WAR, EUROPE = "a-world-at-war/", "europe-2d6/"
KINDS = [
    "", "search/?q=india+oil", "offline/", WAR, WAR + "mapboard-boxes/", WAR + "mapboard-boxes/pacific-sw/",
    WAR + "mapboard-boxes/#_grid", WAR + "mapboard-boxes/oil/#india",
    WAR + "glossary/", WAR + "places/", WAR + "readings/", WAR + "sheets/",
    WAR + "calc/", WAR + "rules/using-the-chart/", WAR + "calc/route/", WAR + "calc/shipping/?to=india",
    WAR + "calc/turn/?items=oil", EUROPE + "combat/", EUROPE + "terrain/", EUROPE + "calc/combat/?roll=5",
    EUROPE + "calc/battle/", EUROPE + "calc/movement/?path=forest,sea", EUROPE + "options/",
]  # fmt: skip
FIXTURE_KINDS = [
    f"salt-road/{path}/" for path in ("errata", "raid", "weather", "ground", "rules/rules", "calc/load")
]
TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
NEXT_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
#: The only rules of axe that a theme can change.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SMALL_TARGETS = """[...document.querySelectorAll(
    ".bar a, .chips a, .chips label, button, select, summary, .stepper input, .permalink, " +
    ".leads a, .jumps a, .cell > header a")]
  .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


@pytest.fixture(scope="module")
def every_kind(site_url, tmp_path_factory):
    out = tmp_path_factory.mktemp("fixture") / "dist"
    tableside("build", "--project", ROOT / "tests/fixtures/format-1", "--out", out, "--no-sheets", status=0)
    with serving(out) as server:
        yield [site_url + path for path in KINDS] + [server.url + path for path in FIXTURE_KINDS]


def settle(page, url):
    open_page(page, url)
    if page.locator("[data-answer]").count():
        answer(page)
    if "?q=" in url:
        page.wait_for_selector("[data-results] a")


def test_no_page_scrolls_sideways_logs_an_error_or_has_a_small_target(dist, site_url, new_phone):
    page = new_phone()
    for path in sorted(path for path in files_in(dist) if path.endswith("index.html")):
        settle(page, site_url + path.removesuffix("index.html"))
        assert (page.evaluate(TOO_WIDE), page.evaluate(SMALL_TARGETS), page.errors) == (False, [], []), path


def test_the_combat_chart_fits_the_phone_for_each_line(site_url, new_phone):
    page = new_phone(SAVE_DATA)
    page.goto(site_url + EUROPE + "combat/")
    page.wait_for_selector(".chart[data-chosen]")
    chips = page.locator(".lines button").all()
    assert len(chips) == 8
    for chip in chips:
        chip.tap()
        assert page.locator(".line:visible").get_attribute("id") == chip.get_attribute("value")
        assert page.locator(".chart .scroll").evaluate("chart => chart.scrollWidth <= chart.clientWidth")


def test_a_column_of_notes_leaves_the_figures_beside_it_in_view(tmp_path, new_phone):
    table = f"""
        title: Ground
        columns: {{foot: Foot, horse: Horse, guns: Guns, notes: Notes}}
        rows:
          way:
            title: Causeway/Bridge/Ford
            cells: {{foot: 1/2, horse: 2, guns: 3, notes: {"Stop here. " * 9}}}
    """
    tableside("build", "--no-sheets", cwd=small_project(tmp_path, {"rules_data/g/t.yaml": table}), status=0)
    page = new_phone(SAVE_DATA)
    with serving(tmp_path / "dist") as server:
        page.goto(server.url + "g/t/#_grid")
    guns = page.get_by_role("columnheader", name="Guns").bounding_box()
    assert guns["x"] + guns["width"] < 345
    assert "Causeway/<wbr>Bridge/<wbr>Ford" in page.inner_html("th[scope=row]")
    assert page.locator(".matrix tbody td").first.inner_html().strip().startswith("<div>1/2")


def test_every_kind_of_page_passes_axe_in_both_themes_and_fits_text_at_twice_the_size(every_kind, new_phone):
    # One visit serves all three, since visits are what costs time.
    page, found = new_phone(), []
    devtools = page.context.new_cdp_session(page)

    def audit():
        violations = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
        page.emulate_media(color_scheme="dark")
        violations += page.evaluate("(runOnly) => axe.run({ runOnly })", COLOUR_RULES)["violations"]
        page.emulate_media(color_scheme="light")
        found.extend((page.url, each["id"], each["nodes"][0]["html"]) for each in violations)

    def set_text_size(pixels):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels, "fixed": pixels * 13 // 16}})
        expect(page.locator("body")).to_have_css("font-size", f"{pixels}px")

    for url in every_kind:
        settle(page, url)
        audit()
        set_text_size(32)
        page.evaluate(NEXT_FRAMES)
        assert not page.evaluate(TOO_WIDE), url
        if url == every_kind[-1]:
            page.locator("[data-roll]").scroll_into_view_if_needed()
            assert headline_in_view(page) == "2 camels"
        set_text_size(16)
    page.get_by_label("Settings").tap()
    audit()
    page.locator(".cites a").first.tap()
    page.wait_for_selector("dialog[open]:not(:has(.loading))")
    audit()
    assert found == []


def test_a_reading_page_weighs_at_most_20_kilobytes_before_search_and_python(dist, new_phone):
    # A first visit is the heaviest, since it also loads what stores the site.
    reading = [kind for kind in KINDS if not any(word in kind for word in ("calc/", "search", "using", "#"))]
    page, weights = new_phone(), {}
    page.route("**/warm.js", lambda route: route.abort())
    with serving(dist) as server:
        for path in reading:
            server.requests.clear()
            with page.expect_response("**/register.js"):
                page.goto(server.url + path)
            page.wait_for_load_state("networkidle")
            names = {urlsplit(asked).path.removeprefix(SUB_PATH) for asked in server.requests}
            code = [name for name in names if name.endswith((".js", ".css"))]
            assert len(code) >= 3
            files = [dist / path / "index.html", *(dist / name for name in code)]
            weights[path] = sum(len(gzip.compress(file.read_bytes())) for file in files)
    assert max(weights.values()) <= 20_000, weights


def test_minifying_changes_no_selector(dist, new_phone):
    selectors = """(css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      const under = ({ cssRules = [] }) =>
        [...cssRules].flatMap((rule) => [rule.selectorText, ...under(rule)]);
      // The minifier joins neighbouring rules that say the same.
      return under(sheet).flatMap((list) => list?.split(", ") ?? []);
    }"""
    page = new_phone()
    written, shipped = (
        set(page.evaluate(selectors, "".join(path.read_text("utf-8") for path in paths)))
        for paths in (STATIC.glob("css/**/*.css"), dist.glob("assets/*/*.css"))
    )
    assert len(written) > 100 and written - shipped == set()


def test_with_scripts_off_a_cell_is_three_taps_away_and_the_default_answer_shows(site_url, new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto(site_url + WAR)
    page.get_by_role("link", name="Mapboard Boxes").tap()
    page.locator(".choice").get_by_role("link", name="India", exact=True).tap()
    assert "Its reserve is 3" in page.locator("#oil").inner_text()
    page.locator("#sea-transport").get_by_role("link", name="DDs").tap()
    page.wait_for_url("**/glossary/#dd")
    page.goto(site_url + EUROPE + "combat/")
    assert page.locator(".line:visible").count() == 8
    page.goto(site_url + WAR + "calc/shipping/")
    assert "14 destroyers, 2 Atlantic transports" in page.locator("[data-answer]").inner_text()
    assert (
        page.get_by_text("the page needs scripts").is_visible()
        and page.get_by_label("To", exact=True).is_disabled()
    )


def test_a_portable_build_is_read_from_a_folder_on_disk(tmp_path, new_phone):
    tableside("build", "--project", ROOT, "--out", tmp_path / "site", "--portable", "--no-sheets", status=0)
    page = new_phone()
    page.goto((tmp_path / "site" / "index.html").as_uri())
    page.get_by_role("link", name="A World at War").first.tap()
    page.locator(".map a").filter(has_text="Urals").tap()
    page.locator("#ground-movement").get_by_role("link", name="Leave a box").tap()
    page.wait_for_url("**/calc/leave-box/index.html?box=urals")
    assert page.get_by_text("the page needs scripts").is_visible()
    assert page.locator(".bar").evaluate("bar => getComputedStyle(bar).position") == "fixed"
    assert page.errors == []


def test_a_calculator_and_a_preview_work_by_keyboard(site_url, new_phone):
    page = new_phone(**DESKTOP, is_mobile=False, has_touch=False)
    settle(page, site_url + EUROPE + "calc/combat/")

    def tab_to(selector):
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    for selector, key in [
        ("[name=line]", "ArrowLeft"),
        ("[data-step='1']", "Enter"),
        ("[value=port]", "Space"),
    ]:
        tab_to(selector)
        page.keyboard.press(key)
    assert answer(page)["column"] == 9 and address(page).endswith("?line=air-air&value=13&terrain=port")
    tab_to(".cites a")
    page.keyboard.press("Enter")
    page.wait_for_selector("dialog[open] th.target")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state?.preview")
    assert page.evaluate("document.activeElement.matches('.cites a')")


def test_the_whole_grid_prints_with_no_column_cut_off(site_url, new_phone):
    page = new_phone(SAVE_DATA, **DESKTOP, is_mobile=False, color_scheme="dark")
    page.goto(site_url + WAR + "mapboard-boxes/")
    text = " ".join("".join(each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages).split())
    assert "Its reserve is 10" in text and "Calculators" not in text
