"""Each calculator, by taps on a phone, and what it keeps."""

import json
import re

import pytest
from player import (
    EUROPE,
    FULL_STORAGE,
    NO_STORAGE,
    SAVE_DATA,
    WAR,
    address,
    answer,
    enter,
    field,
    hold_back,
    shows,
    tap_chip,
    tap_step,
)
from playwright.sync_api import expect
from support import serving


def test_combat_by_taps(visit):
    page = visit(EUROPE + "combat/")
    tap_step(page, "value", 2)
    tap_chip(page, "terrain", "Forest")
    tap_chip(page, "terrain", "River")
    assert shows(page, "Column 4: 0.81 losses on average")["to_next"] == 2
    enter(page, 5)
    shows(page, "Rolled 5: 1 loss point")
    assert page.locator(".figures tr:has(.hit) > :is(th, .hit)").all_inner_texts() == ["5", "1"]
    assert address(page).endswith("?line=land-land&value=14&terrain=forest,river&roll=5")
    enter(page, 5)
    page.get_by_text("Work backwards").tap()
    tap_step(page, "losses", 2)
    shows(page, "A value of 24 gives 2 losses or more at 50% or better")
    tap_chip(page, "line", "Sea vs. Sea")
    answer(page)
    assert "air units" in field(page, "terrain").locator("[data-option=port]").get_attribute("title")
    tap_chip(page, "terrain", "Port")
    shows(page, "Not allowed")


def test_nothing_unseen_is_left_over(visit):
    page = visit(EUROPE + "combat/?terrain=mountain,river&shift=1")
    enter(page, 3)
    assert answer(page)["result"] == "2"
    expect(page.locator(".headline")).to_contain_text("Shifted 1 left (Mountain, River, your own)")
    page.get_by_role("button", name="Clear rolls").tap()
    tap_chip(page, "terrain", "Clear")
    assert "result" not in answer(page) and address(page).endswith("&terrain=clear,river&shift=1")
    tap_chip(page, "terrain", "Forest")
    answer(page)
    assert address(page).endswith("&terrain=forest,river&shift=1")
    assert answer(visit(EUROPE + "combat/"))["shift"] == -2
    page.get_by_role("button", name="Reset").tap()
    assert answer(page)["shift"] == 0


def test_battle_and_movement_by_taps(visit):
    page = visit(EUROPE + "battle/")
    tap_step(page, "attack", 4)
    tap_chip(page, "terrain", "Forest")
    assert shows(page, "Attacker inflicts more: 55%")["more"] == 708
    page.get_by_role("button", name="Roll the dice").tap()
    rolled = answer(page)
    shows(page, f"Attacker inflicts {rolled['inflicts']} and takes {rolled['takes']}")

    visit(EUROPE + "movement/")
    for terrain in ("Clear", "Forest", "Forest", "Sea"):
        tap_chip(page, "path", terrain)
    shows(page, "Not allowed")
    page.get_by_role("button", name="Undo").tap()
    shows(page, "Cost 5")
    tap_chip(page, "unit", "Air")
    shows(page, "Cost 3")


def test_the_shipping_calculators_by_taps_and_into_the_turn_sheet(visit):
    page = visit("a-world-at-war/mapboard-boxes/india/")
    add = page.get_by_role("button", name="Add to Turn sheet")
    page.locator("#sea-transport").get_by_role("link", name="Shipping").tap()
    shows(page, "14 destroyers, 2 Indian transports")
    tap_chip(page, "mission", "Invasion")
    shows(page, "Not allowed")
    expect(add).to_be_disabled()
    field(page, "to").get_by_role("button", name="CC2").tap()
    page.get_by_label("An enemy ground unit is on the beach").tap()
    tap_step(page, "amount", -3)
    shows(page, "12 destroyers, 1 Indian transport")
    add.tap()

    visit(WAR + "route/")
    page.get_by_label("To", exact=True).select_option("basra")
    tap_chip(page, "closed", "Atlantic")
    shows(page, "2 Pacific and 2 Indian transports")
    assert page.locator(".map text.lit").all_text_contents() == [
        "US Atlantic",
        "US Pacific",
        "Australia",
        "Basra",
    ]
    add.tap()

    visit(WAR + "oil/")
    tap_step(page, "transports", 1)
    shows(page, "5 of 13 may carry oil")
    add.tap()

    visit(WAR + "construction/")
    tap_chip(page, "via", "Pacific")
    shows(page, "1 Indian and 1 Pacific transport")
    add.tap()

    page.get_by_role("link", name="Open it").tap()
    answer(page)
    tap_step(page, "indian", 5)
    sheet = shows(page, "Short of 4 Atlantic and 3 Pacific transports")
    assert (sheet["used"], sheet["left"]["indian"], sheet["destroyers"]) == (
        {"atlantic": 4, "pacific": 3, "indian": 4},
        1,
        12,
    )
    expect(page.locator(".saved")).to_contain_text("4 Atlantic transports for oil")
    expect(page.locator(".headline")).to_contain_text("Too much oil for Atlantic SW")
    page.get_by_role("button", name="Remove Oil").tap()
    shows(page, "Short of 3 Pacific transports")
    page.reload()
    shows(page, "Short of 3 Pacific transports")
    # A list in someone's link is shown, and leaves the player's own alone.
    assert answer(visit(WAR + "turn/?items=shipping%3Famount%3D1"))["destroyers"] == 2
    assert answer(visit(WAR + "turn/"))["destroyers"] == 12

    visit(WAR + "leave-box/")
    tap_chip(page, "box", "Urals")
    tap_step(page, "adjacent", 1)
    shows(page, "4 factors may leave")


def test_the_keys_for_a_roll_show_the_column_of_the_current_answer_only(visit):
    page = visit("europe-2d6/calc/combat/?line=sea-sea&value=1")
    answer(page)

    def captions():
        return "".join(
            page.locator(".totals button").evaluate_all("keys => keys.map(k => k.dataset.caption)")
        )

    assert captions() == "11000000000"
    tap_step(page, "value", 1)
    answer(page)
    assert captions() == "11110000000"
    page.get_by_label("Combat value", exact=True).fill("x")
    answer(page, "invalid")
    assert captions() == ""


def test_a_cited_result_opens_in_view_under_the_line_that_gave_it(visit):
    page = visit("europe-2d6/calc/battle/?line=air-sea&attack=9&defense=13&attack-roll=7&defense-roll=3")
    answer(page)
    page.get_by_role("link", name="Roll 3, column 5").tap()
    expect(page.locator("dialog .chart")).to_have_attribute("data-chosen", "sea-air")
    page.get_by_role("link", name="Combat Chart ›").tap()
    expect(page.locator("main .chart")).to_have_attribute("data-chosen", "sea-air")
    for shown in ("#roll-3-col-5", "#sea-air-5"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)


def test_a_linked_result_is_in_view_though_the_styles_come_after_the_scripts(site_url, new_phone):
    page = new_phone(SAVE_DATA)
    hold_back(page, "**/site.css")
    page.goto(site_url + "europe-2d6/combat/?line=sea-air#roll-3-col-5")
    expect(page.locator("main .chart")).to_have_attribute("data-chosen", "sea-air")
    for shown in ("#roll-3-col-5", "#sea-air-5"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)


def test_the_last_inputs_come_back_but_not_the_roll_and_a_link_wins(visit):
    page = visit(EUROPE + "combat/?line=asw&value=3&roll=4")
    answer(page)
    found = answer(visit(EUROPE + "combat/"))
    assert found["column"] == 3 and "result" not in found and address(page).endswith("?line=asw&value=3")
    assert answer(visit(EUROPE + "combat/?value=20"))["column"] == 8


def test_a_wrong_input_is_named_at_its_field_and_stays_text(visit):
    page = visit(EUROPE + "combat/?value=-4&line=<img src=x>&shift=1e99&valeu=3")
    assert answer(page, "invalid") == {}
    for name, words in [("value", "from 1 to 999, not '-4'"), ("line", "'<img src=x>'"), ("shift", "'1e99'")]:
        expect(field(page, name).locator(".error")).to_contain_text(words)
        expect(field(page, name).locator(".error")).to_be_visible()
    expect(page.locator("[data-notice]")).to_contain_text("valeu")
    tap_chip(page, "line", "ASW")
    tap_step(page, "value", 1)
    tap_step(page, "shift", 1)
    assert answer(page)["column"] == 1


def test_rolls_are_logged_with_their_inputs_and_survive_a_reload(visit):
    page = visit(EUROPE + "combat/", "crypto.getRandomValues = (draws) => draws.fill(17n << 8n);")
    page.get_by_role("button", name="Roll the dice").tap()
    shows(page, "Rolled 9: 1 loss point")
    page.reload()
    expect(page.locator(".log li")).to_have_text(
        [re.compile(r"^Rolled 9: 1 loss pointLand vs. Land · Combat value 12Dice: 5 4")]
    )


@pytest.mark.parametrize("setup", [NO_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_without_storage_the_calculators_work_and_a_link_carries_the_list(visit, setup):
    page = visit(EUROPE + "combat/", setup)
    page.get_by_role("button", name="Roll the dice").tap()
    expect(page.locator(".log li")).to_have_count(1)
    answer(visit(WAR + "shipping/"))
    page.get_by_role("button", name="Add to Turn sheet").tap()
    page.get_by_role("link", name="Open it").tap()
    page.wait_for_url(re.compile(r"/turn/.*items=shipping"))
    assert answer(page)["destroyers"] == 14


STORED = {
    "theme": "dark",
    "inputs europe-2d6/combat": "line=asw&value=2",
    "rolls europe-2d6": [
        {"inputs": "ASW", "result": "Rolled 3", "dice": "1 + 2", "time": "2026-01-01T10:00:00Z"}
    ],
    "pins europe-2d6": [{"url": "europe-2d6/terrain/forest/#combat", "title": "Forest: Land combat"}],
    "list a-world-at-war/turn/items": [
        "shipping?mission=sea-transport&from=india&to=suez&amount=3&defended=no"
    ],
}


def store(page, records):
    keyed = {f"tableside /club/rules/ {key}": text for key, text in records.items()}
    page.evaluate("(records) => void Object.assign(localStorage, records)", keyed)


def test_what_a_browser_stored_in_format_1_opens_whole(visit):
    page = visit("")
    store(page, {key: json.dumps({"format": 1, "value": value}) for key, value in STORED.items()})
    assert answer(visit(EUROPE + "combat/"))["column"] == 2
    expect(page.locator(".log li")).to_contain_text("Rolled 3")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert answer(visit(WAR + "turn/"))["destroyers"] == 6
    expect(visit("europe-2d6/").locator("[data-pins]")).to_contain_text("1 column left")


def test_options_and_links_with_dice_open_as_the_first_release_stored_them(visit):
    battle = "europe-2d6/calc/battle/?line=land-land&attack=12&defense=6&attack-roll=4&defense-roll=10"
    logged = {"dice": "3 + 1, 6 + 4", "inputs": "Attack 12", "result": "Attacker inflicts 2 and takes 0"}
    logged |= {"url": f"{battle}&option.shifts-add=add", "time": "2026-01-01T10:00:00Z"}
    pin = {"url": "europe-2d6/calc/combat/?line=land-land&value=24", "title": "Combat", "detail": "Value 24"}
    stored = {
        "options": {"europe-2d6": {"shift-past-start": "no"}},
        "inputs europe-2d6/combat option.shift-past-start=no": "line=asw&value=2&terrain=",
        "rolls europe-2d6": [logged],
        "pins europe-2d6": [pin],
    }
    page = visit("")
    store(page, {key: json.dumps({"format": 1, "value": value}) for key, value in stored.items()})
    assert answer(visit(EUROPE + "combat/"))["column"] == 2
    assert "option.shift-past-start=no" in page.url
    page.locator(".log a", has_text="3 + 1, 6 + 4").tap()
    page.wait_for_url("**/battle/**")
    shows(page, logged["result"])
    visit("europe-2d6/").locator("[data-pins]").get_by_role("link", name="Combat").tap()
    page.wait_for_url("**/combat/**")
    assert answer(page)["column"] == 9


def test_damaged_storage_is_passed_over_and_a_later_format_is_left_alone(visit):
    page = visit("")
    for text in (
        "{",
        "null",
        '{"format": 1, "value": [null, 7, {"url": 1}]}',
        '{"format": 2, "value": "later"}',
    ):
        store(page, dict.fromkeys(STORED, text))
        assert answer(visit(WAR + "turn/"))["destroyers"] == 0
        assert answer(visit(EUROPE + "combat/"))["column"] == 6
        page.get_by_role("button", name="Roll the dice").tap()
        expect(page.locator(".log li")).to_have_count(1)
    assert page.evaluate("localStorage['tableside /club/rules/ rolls europe-2d6']") == text


def test_python_starts_while_the_player_reads_but_not_under_save_data(dist, new_phone):
    with serving(dist) as server:
        page = new_phone(SAVE_DATA)
        for path in ("europe-2d6/terrain/", EUROPE + "combat/"):
            page.goto(server.url + path, wait_until="networkidle")
        assert answer(page, "preview")["column"] == 6
        assert not any("/runtime/" in path for path in server.requests)
        tap_step(page, "value", -1)
        assert answer(page)["column"] == 5

        page = new_phone()
        page.goto(server.url + "europe-2d6/terrain/")
        page.wait_for_function("() => localStorage['tableside /club/rules/ warmed']")
        server.requests.clear()
        page.goto(server.url + EUROPE + "combat/?value=1")
        assert answer(page)["column"] == 3
        assert not any("/runtime/" in path for path in server.requests)
