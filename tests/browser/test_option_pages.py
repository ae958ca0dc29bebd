"""A player's options, on pages and in calculators."""

import json

import pytest
from optional_game import optional_dist
from player import FULL_STORAGE, answer, open_page, tap_chip
from playwright.sync_api import expect
from searcher import ask
from support import SUB_PATH, serving

KEY = f"tableside {SUB_PATH} options"


@pytest.fixture(scope="module")
def url(made_once):
    with serving(optional_dist(made_once)) as server:
        yield server.url + "g/"


def having(**chosen):
    record = json.dumps({"format": 1, "value": {"g": chosen}})
    return f"localStorage[{KEY!r}] ??= {record!r};"


def stored(page):
    return json.loads(page.evaluate("key => localStorage[key]", KEY))["value"]["g"]


def test_what_differs_is_marked_and_a_tap_shows_the_default(new_phone, url):
    page = new_phone(having(edition="second", night="yes"))
    open_page(page, url + "rules/rules/#1.2")
    expect(page.locator(":target")).to_contain_text("toll")
    expect(page.locator("main")).not_to_contain_text("Roads are free")
    page.locator("[id='1.2'] ~ .version-mark").first.get_by_role("button", name="Second edition").tap()
    expect(page.locator(".other-version")).to_have_text(["By default", "1.2 Roads are free."])

    page.locator("[id='1.1']").get_by_role("link", name="1.3").tap()
    expect(page.locator("dialog")).to_contain_text("a lantern gives -1")

    open_page(page, url + "fire/#roll-4-col-3")
    expect(page.locator(":target")).to_have_text("3")
    expect(page.locator(".chart .differs")).to_have_text(["2", "3"])
    assert page.errors == []


def test_a_rule_that_is_not_in_use_leads_to_its_option(new_phone, url):
    page = new_phone()
    open_page(page, url + "rules/rules/")
    page.locator("[id='1.3']").get_by_role("link", name="Night").tap()
    with page.expect_navigation():
        page.locator("dialog").get_by_label("Yes").tap()
    expect(page.locator("[id='1.3']")).to_contain_text("a lantern gives -1")
    # The preview is open again, and Back closes it.
    expect(page.locator("dialog").get_by_label("Yes")).to_be_checked()
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("[id='1.3']")).to_contain_text("a lantern gives -1")


def test_the_defaults_show_no_marks_and_without_scripts_every_version_is_named(new_phone, url):
    page = new_phone()
    open_page(page, url + "rules/rules/")
    assert page.locator(".version-name, .version-mark, [data-version]").count() == 0
    expect(page.locator("[id='1.3']")).to_contain_text("Not in use (Night).")

    page = new_phone(java_script_enabled=False)
    page.goto(url + "rules/rules/")
    words = " ".join(page.locator(".body").inner_text().split())
    assert "First edition 1.2 Roads are free. Second edition or Third edition 1.2 Roads cost a toll." in words


def test_a_reading_is_chosen_where_it_is_shown_and_other_tabs_follow(new_phone, url):
    page = new_phone()
    open_page(page, url + "fire/")
    search = page.context.new_page()
    search.goto(url + "../search/")
    assert "They add up" in ask(search, "several shifts")[0]["text"]

    page.get_by_role("link", name="Change").tap()
    with page.expect_navigation():
        page.get_by_label("Only the largest counts.").tap()
    expect(page.locator("[data-options-shown] main .note")).to_contain_text("Only the largest counts.")
    assert stored(page) == {"shifts": "largest"}
    expect(search.locator("[data-results] a").first).to_contain_text("Only the largest counts")


def test_a_link_to_a_calculator_brings_its_options_and_stores_none(new_phone, url):
    page = new_phone(having(mud="yes"))
    page.goto(url + "calc/walk/?ground=bog&option.edition=third&option.mud=no&option.snow=deep")
    assert answer(page) == {"hexes": 1}
    tap_chip(page, "ground", "Clear")
    expect(page.locator(".headline strong")).to_have_text("5 hexes")
    expect(page.locator(".options-notice")).to_contain_text(["Snow: Deep", "Third edition; Mud: No"])
    assert stored(page) == {"mud": "yes"}

    with page.expect_navigation():
        page.get_by_role("button", name="Use my options").tap()
    assert answer(page) == {"hexes": 1}
    assert page.url.endswith("?ground=clear&option.edition=first&option.mud=yes")
    assert page.get_by_label("Bog").count() == page.locator(".options-notice").count() == 0
    assert page.errors == []


def test_other_options_in_mid_fight_leave_each_roll_with_its_step(new_phone, url):
    page = new_phone(having(mud="no"))
    page.goto(url + "calc/rally/?rolls=5,2&option.mud=yes")
    assert answer(page)["rolls"] == "5,2"
    with page.expect_navigation():
        page.get_by_role("button", name="Use my options").tap()
    assert answer(page)["rolls"] == "5"
    expect(page.locator("[data-dice-notice]")).to_contain_text("Dropped")
    page.reload()
    assert answer(page)["rolls"] == "5"


def test_the_mark_of_an_optional_step_has_no_number_of_its_own(new_phone, url):
    page = new_phone(having(mud="yes"))
    open_page(page, url + "rally/")
    mark = page.locator(".procedure > .version-mark")
    assert mark.evaluate("mark => getComputedStyle(mark, '::before').display") == "none"


def test_a_stored_choice_that_is_gone_gets_a_notice_until_it_is_forgotten(new_phone, url):
    page = new_phone(having(edition="fourth", night="yes", constructor="x"))
    open_page(page, url)
    expect(page.locator(".options-notice")).to_contain_text("Edition: Fourth; Constructor: X")
    page.get_by_role("button", name="Forget them").tap()
    assert stored(page) == {"night": "yes"}


def test_an_offer_can_be_declined_and_names_what_the_game_lacks(new_phone, url):
    page = new_phone(having(edition="second"))
    open_page(page, url + "options/?option.edition=fourth&option.night=yes")
    expect(page.locator(".options-notice")).to_contain_text("Edition: Fourth")
    expect(page.locator(".options-offer dt")).to_have_text(["Edition", "Night"])
    page.get_by_role("button", name="Keep mine").tap()
    assert stored(page) == {"edition": "second"} and page.url == url + "options/"


def test_an_offer_that_the_site_lacks_in_part_is_kept_whole_for_after_an_update(new_phone, url):
    page = new_phone()
    open_page(page, url + "options/?option.snow=yes&option.night=no")
    page.get_by_role("button", name="Use these").tap()
    expect(page.locator("[data-offer]")).to_contain_text("you do not have the same rules as the sender")
    expect(page.locator("[data-offer]")).not_to_contain_text("You now have")
    assert stored(page)["snow"] == "yes"


def test_a_modifier_whose_option_is_off_is_left_out_with_a_note(new_phone, url):
    page = new_phone()
    page.goto(url + "calc/fire/?value=2&help=guns,dark")
    assert answer(page)["column"] == 2
    note = "“In the dark” is left out, as it is in use only with Night: Yes."
    expect(page.locator("[data-notice]")).to_have_text(note)
    assert "help=guns&" in page.url and page.errors == []


def test_a_file_with_a_condition_is_there_only_under_it(new_phone, url):
    page = new_phone()
    open_page(page, url + "calc/dusk/")
    expect(page.locator("h1")).to_have_text("Not in use")
    open_page(page, url + "calc/")
    expect(page.locator(".cards")).not_to_contain_text("Dusk")
    assert page.errors == []

    page = new_phone(having(house="yes"))
    open_page(page, url + "calc/")
    page.get_by_role("link", name="Dusk").tap()
    assert answer(page)["chances"] == pytest.approx({"seen": 4 / 6})


def test_a_choice_that_storage_refuses_is_not_pretended(new_phone, url):
    page = new_phone(FULL_STORAGE)
    open_page(page, url + "options/")
    page.get_by_label("Second edition").tap()
    expect(page.locator(".options-notice")).to_contain_text("would not keep")
    expect(page.get_by_label("First edition")).to_be_checked()
