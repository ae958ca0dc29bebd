"""An answer belongs to its link, and no entry of a list is lost."""

import pytest
from player import EUROPE, WAR, address, answer, double_tap, field, tap_chip, tap_step
from playwright.sync_api import expect

TURN = WAR + "turn/"


def add_shipments(visit, *amounts):
    """Each takes twice its amount in destroyers."""
    for amount in amounts:
        page = visit(f"{WAR}shipping/?amount={amount}")
        page.get_by_role("button", name="Add to Turn sheet").tap()
    return page


def destroyers(page, entries):
    expect(page.locator(".saved li")).to_have_count(entries)
    return answer(page)["destroyers"]


def test_back_shows_what_that_page_showed(visit):
    answer(visit(TURN + "?atlantic=1"))
    page = visit(TURN + "?atlantic=20")
    answer(page)
    page.go_back()
    assert answer(page)["left"]["atlantic"] == 1
    assert answer(visit(TURN))["left"]["atlantic"] == 20

    assert answer(visit(EUROPE + "combat/"))["column"] == 6
    assert answer(visit(EUROPE + "combat/?value=24"))["column"] == 9
    page.go_back()
    assert answer(page)["column"] == 6


def test_back_within_a_page_shows_the_inputs_of_that_address(visit):
    page = visit(EUROPE + "combat/?value=11")
    answer(page)
    page.evaluate("location.hash = '_main'")
    tap_step(page, "value", 1)
    assert answer(page)["column"] == 6 and address(page).endswith("value=12#_main")
    page.go_back()
    expect(field(page, "value").locator("input")).to_have_value("11")
    assert answer(page)["column"] == 5


def test_a_page_opened_with_no_inputs_has_a_link_that_gives_everyone_its_answer(new_tab):
    answer(new_tab(EUROPE + "combat/?value=24", "reader"))
    page = new_tab(EUROPE + "combat/")
    assert answer(page) == answer(new_tab(page.url, "reader"))


def test_a_sent_list_gives_the_same_answer_and_replaces_the_readers_own_only_when_asked(visit, new_tab):
    own = new_tab(WAR + "shipping/?amount=20", "reader")
    own.get_by_role("button", name="Add to Turn sheet").tap()
    own.get_by_role("link", name="Open it (1)").tap()
    answer(own)
    tap_step(own, "pacific", 1)
    mine = answer(own)

    empty = visit(TURN)
    assert answer(empty) == answer(new_tab(empty.url, "reader"))
    add_shipments(visit, 1, 2)
    sender = visit(TURN + "?atlantic=9")
    sent = answer(sender)
    reader = new_tab(sender.url, "reader")
    assert answer(reader) == sent and sent["destroyers"] == 6
    expect(sender.locator("[data-linked]")).to_be_hidden()
    reader.get_by_role("button", name="Remove Shipping").first.tap()
    tap_step(reader, "indian", 1)
    assert destroyers(reader, 1) == 4
    reader.get_by_role("link", name="Show my list (1)").tap()
    assert answer(reader) == mine

    reader.go_back()
    reader.get_by_role("button", name="Replace my list").tap()
    expect(own.locator(".saved")).to_contain_text("4 destroyers")
    reader.get_by_role("button", name="Undo").tap()
    expect(own.locator(".saved")).to_contain_text("40 destroyers")


def test_ones_own_list_follows_other_tabs_and_later_pages(visit, new_tab):
    sheet = new_tab(TURN)
    answer(sheet)
    page = visit(TURN + "?atlantic=5")
    answer(page)
    add_shipments(visit, 1)
    page.go_back()
    assert destroyers(page, 1) == 2 and answer(page)["left"]["atlantic"] == 4
    add_shipments(visit, 2, 3)
    assert destroyers(sheet, 3) == 12
    assert answer(new_tab(sheet.url, "reader")) == answer(sheet)
    sheet.get_by_role("button", name="Remove Shipping").first.tap()
    expect(page.get_by_role("link", name="Open it (2)")).to_be_visible()
    assert destroyers(visit(TURN), 2) == 10


def test_a_double_tap_counts_once_and_removals_can_be_undone(visit):
    page = add_shipments(visit, 1, 2)
    answer(visit(WAR + "shipping/?amount=3"))
    double_tap(page.get_by_role("button", name="Add to Turn sheet"))
    assert destroyers(visit(TURN), 3) == 12
    before = page.url
    double_tap(page.get_by_role("button", name="Remove Shipping").nth(1))
    assert destroyers(page, 2) == 8
    page.get_by_role("button", name="Remove all").tap()
    assert destroyers(page, 0) == 0
    for entries, total in ((2, 8), (3, 12)):
        page.get_by_role("button", name="Undo").tap()
        assert destroyers(page, entries) == total
    assert page.url == before and destroyers(visit(TURN), 3) == 12

    answer(visit(EUROPE + "combat/"))
    double_tap(page.get_by_role("button", name="Roll the dice"))
    answer(page)
    expect(page.locator(".log li")).to_have_count(1)


def test_the_list_is_shown_and_can_be_changed_when_python_fails(site_url, new_phone):
    page = new_phone("delete globalThis.SharedWorker; delete globalThis.Worker;")
    page.goto(site_url + TURN + "?items=shipping%3Famount%3D3,oil%3Fwanted%3D2")
    answer(page, "failed")
    expect(page.locator(".saved small")).to_have_text(["Shipping · amount 3", "Oil · wanted 2"])
    page.get_by_role("button", name="Remove Oil").tap()
    assert page.url.endswith("&items=shipping?amount=3")


@pytest.mark.parametrize(("query", "shown"), [("?value=24", "Working…"), ("", "Column 6")])
def test_before_the_scripts_arrive_a_link_does_not_show_the_default_answer(site_url, new_phone, query, shown):
    page = new_phone()
    page.route(
        "**/assets/**/*.js", lambda route: route.request.url.endswith("/boot.js") and route.continue_()
    )
    page.goto(site_url + EUROPE + "combat/" + query, wait_until="commit")
    page.wait_for_selector("footer")
    assert page.locator(".calculator").inner_text().count(shown) >= 1
    assert page.locator(".headline").is_visible() == (not query)


def test_clear_replaces_only_the_hexs_own_terrain(visit):
    page = visit(EUROPE + "combat/")
    for terrain in ("Forest", "River", "Clear"):
        tap_chip(page, "terrain", terrain)
    assert answer(page)["column"] == 5 and address(page).endswith("terrain=clear,river")


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_a_long_headline_is_whole_and_covers_no_input(visit, text_size):
    page = visit(WAR + "shipping/?mission=invasion&from=australia")
    answer(page)
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    page.get_by_label("To", exact=True).select_option("rabaul")
    shows_all = """() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      const detail = document.querySelector(".headline span");
      return detail.textContent.endsWith("see the map.") && detail.scrollHeight <= detail.clientHeight + 1
        && box(".headline span").bottom <= box(".headline").bottom
        && (scrollTo(0, 0), box(".headline").bottom <= box("[data-field]").top + 1);
    }"""
    page.wait_for_function(shows_all)


def test_another_way_is_picked_on_the_map_or_in_the_list_and_is_in_the_link(visit, new_tab):
    page = visit(WAR + "route/")
    answer(page)
    page.locator(".map").get_by_text("Australia").tap()
    stops = ["us-atlantic", "us-pacific", "australia", "suez"]
    assert answer(page)["stops"] == stops == answer(new_tab(page.url, "reader"))["stops"]
    page.get_by_role("button", name="South Africa, India", exact=True).press("Enter")
    assert answer(page)["stops"] == ["us-atlantic", "south-africa", "india", "suez"]
    expect(page.get_by_role("button", name="South Africa, India", exact=True)).to_be_focused()
    expect(page.locator(".map text.lit")).to_have_count(4)
