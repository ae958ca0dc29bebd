"""From a question, a number or a pin to the words of a rule, on a phone."""

import re
import shutil

import pytest
from player import open_page
from playwright.sync_api import expect
from searcher import ask
from support import ROOT, serving, tableside, write_files

FILLER = "".join(f"Note {number} tells of nothing but the long dry summer.\n\n" for number in range(150))
GAME, RULES = "salt-road/", "salt-road/rules/"


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    root = shutil.copytree(ROOT / "tests/questions/salt-road", tmp_path_factory.mktemp("book") / "project")
    history = (
        f"# History\n\nSee 3.0.\n\n## Years\n\n{FILLER}The *camels* ate the <b>last</b> dates.\n\n{FILLER}"
    )
    write_files(root, {"content/salt-road/6-history.md": history})
    tableside("build", "--no-sheets", cwd=root, status=0)
    with serving(root / "dist") as server:
        yield server.url


@pytest.mark.parametrize("start", [GAME, RULES + "6-history/", RULES + "6-history/#years"])
def test_a_hit_opens_at_its_words_marked(book, new_phone, start):
    page = new_phone()
    open_page(page, book + start)
    page.locator("[data-search]").first.tap()
    ask(page, "what did the camel eat last")
    page.locator("[data-results] a").first.tap()
    expect(page.locator("main mark")).to_have_text(["camels", "last"])
    expect(page.locator("main mark").first).to_be_in_viewport()
    assert page.url == book + RULES + "6-history/#years" and page.errors == []


def test_a_chapters_preview_lists_its_sections(book, new_phone):
    page = new_phone()
    open_page(page, book + RULES + "6-history/")
    page.get_by_role("link", name="3.0", exact=True).tap()
    page.locator(".preview").get_by_role("link", name="3.3 Retreats").tap()
    expect(page).to_have_url(book + RULES + "3-combat/#3.3")


def test_pins_have_titles_and_a_long_one_is_folded(book, new_phone):
    page = new_phone()
    open_page(page, book + RULES + "4-supply/")
    for title in ("4.0 Supply and Reinforcements", "4.1 Supply", "4.1.4 Attrition"):
        page.get_by_role("button", name=f"Pin {title}", exact=True).tap()
        expect(page.get_by_role("button", name=f"Pin {title}", exact=True)).to_have_attribute(
            "aria-pressed", "true"
        )
    open_page(page, book + GAME)
    chapter, section, rule = (page.locator(".pins > article").nth(at) for at in range(3))
    expect(chapter.get_by_role("link", name="4.3 Weather")).to_be_visible()
    expect(rule).to_contain_text("loses a step")
    expect(section.locator("h3")).to_have_text("4.1 Supply")
    section.locator("summary").wait_for()
    assert section.bounding_box()["height"] < 130
    section.locator("summary").tap()
    expect(section.locator("p", has_text="poison a well")).to_be_visible()


def test_a_pin_of_many_short_rows_is_folded(book, new_phone):
    page = new_phone()
    open_page(page, book + RULES + "3-combat/")
    pin = page.get_by_role("button", name="Pin 3.0 Combat", exact=True)
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")
    open_page(page, book + GAME)
    page.locator(".pins summary").tap()
    expect(page.locator(".pins").get_by_role("link", name="3.5 Captains")).to_be_visible()


def test_the_contents_list_titled_rules_and_stay_open_after_back(book, new_phone):
    page = new_phone()
    open_page(page, book + RULES)
    page.get_by_label("Contents of 3.0 Combat").tap()
    expect(page.get_by_role("link", name=re.compile(r"^3\.1\."))).to_have_text(
        ["3.1.2 Find the Odds", "3.1.3 Apply Losses", "3.1.4 Determine the Winner"]
    )
    page.get_by_role("link", name="3.1.3 Apply Losses").tap()
    page.wait_for_url("**/#3.1.3")
    page.go_back()
    expect(page.get_by_role("link", name="3.1.3 Apply Losses")).to_be_in_viewport()
    page.get_by_label("Go to rule").fill("rule 3.3")
    page.keyboard.press("Enter")
    expect(page).to_have_url(book + RULES + "3-combat/#3.3")


def test_each_jump_of_a_box_is_on_the_screen_and_a_charts_headings_stay(site_url, new_phone):
    page = new_phone()
    open_page(page, site_url + "a-world-at-war/mapboard-boxes/india/")
    expect(page.locator(".jumps").get_by_role("link", name="Economy")).to_be_in_viewport(ratio=1)
    open_page(page, site_url + "europe-2d6/terrain/")
    page.get_by_role("link", name="Capital city").first.evaluate(
        "link => link.scrollIntoView({block: 'end'})"
    )
    expect(page.locator("thead").get_by_role("link", name="Land combat")).to_be_in_viewport(ratio=1)


def test_the_whole_grid_answers_to_arrow_keys_at_once_and_escape_closes_it(site_url, new_phone):
    page = new_phone(is_mobile=False, has_touch=False)
    open_page(page, site_url + "a-world-at-war/mapboard-boxes/")
    page.get_by_role("link", name="The whole chart").press("Enter")
    frame = page.locator(".whole-grid .scroll")
    expect(frame).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(frame).not_to_have_js_property("scrollTop", 0)
    page.keyboard.press("Escape")
    expect(frame).to_be_hidden()
