"""Rosters on a phone: counting, ordering, swapping and keeping armies, and a battle with real dice."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from player import answer, enter, field, headline_in_view, in_link
from playwright.sync_api import expect
from support import PHONE, serving

BATTLE, BLOCKS = "axis-and-allies/calc/battle/", "hammer-of-the-scots/calc/battle/"


@pytest.fixture(scope="module")
def open_calculator(browser, examples_dist):
    errors = []
    with serving(examples_dist) as server, browser.new_context(**PHONE, service_workers="block") as context:
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))

        def open_calculator(path, state="ready"):
            page.goto(server.url + path)
            answer(page, state)
            return page

        yield open_calculator
    assert errors == []


def press(page, side, name):
    """A key, unlike a tap, is never taken for the second half of a double tap."""
    field(page, side).get_by_role("button", name=name, exact=True).last.press("Enter")


def test_two_armies_are_counted_side_by_side_ordered_and_swapped(open_calculator):
    page = open_calculator(BATTLE + "?rounds=0")
    assert headline_in_view(page) == "Add the units"
    left, right = (field(page, side).bounding_box() for side in ("attacker", "defender"))
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    for name in ("Tank: more", "Infantry: more", "Infantry: more", "Bomber: less"):
        field(page, "attacker").get_by_role("button", name=name).tap()
    field(page, "defender").get_by_role("textbox", name="Infantry").fill("3")
    cheapest_first = answer(page)
    assert (in_link(page, "attacker"), in_link(page, "defender")) == ("infantry:2,tank:1", "infantry:3")

    press(page, "attacker", "Order")
    press(page, "attacker", "Tank: lose sooner")
    page.keyboard.press("Enter")
    assert answer(page)["chances"]["attacker"] < cheapest_first["chances"]["attacker"]
    assert in_link(page, "attacker") == "tank:1,infantry:2"
    assert Axe().run(page).violations_count == 0

    press(page, "defender", "Swap sides")
    answer(page)
    assert (in_link(page, "attacker"), in_link(page, "defender")) == ("infantry:3", "tank:1,infantry:2")
    expect(field(page, "defender").locator("li:not(.none) b")).to_have_text(["Tank", "Infantry"])


def test_an_army_is_kept_under_its_name_for_either_side(open_calculator):
    page = open_calculator(BATTLE + "?attacker=4 Tank,fighter")
    press(page, "attacker", "Keep")
    field(page, "attacker").get_by_placeholder("Name").fill("<b>Panzers")
    press(page, "attacker", "Keep these units")
    page = open_calculator(BATTLE + "?attacker=infantry:1")
    press(page, "defender", "Keep")
    press(page, "defender", "<b>Panzers")
    answer(page)
    assert in_link(page, "defender") == "tank:4,fighter:1"
    press(page, "defender", "Forget <b>Panzers")
    expect(page.locator(".kept li")).to_have_count(0)


def test_each_block_gets_its_own_steps_and_a_wrong_link_can_be_put_right(open_calculator):
    page = open_calculator(BLOCKS + "?attacker=b3:steps=7&defender=c2", "invalid")
    attacker = field(page, "attacker")
    expect(attacker.locator(".error")).to_have_text("Steps of B3 goes from 1 to 4, not '7'.")
    attacker.get_by_label("Steps").select_option("2")
    attacker.get_by_label("Attacker: add a unit").select_option("b3")
    attacker.get_by_label("Steps").last.select_option("3")
    assert max(answer(page)["spreads"]["attacker-steps"]) == "5"
    assert in_link(page, "attacker") == "b3:steps=2,b3:steps=3"
    assert Axe().run(page).violations_count == 0


def test_a_round_of_real_dice_ends_with_the_losses_and_a_way_to_retreat(open_calculator):
    page = open_calculator(BATTLE + "?attacker=infantry:2,tank:2&defender=infantry:3")
    enter(page, 0, 2, 1)
    expect(page.locator("[data-answer] .headline")).to_contain_text(
        "Attacker loses: Infantry · Defender loses: 2 × Infantry"
    )
    page.get_by_role("button", name="Retreat", exact=True).tap()
    ended = answer(page)
    assert (ended["finished"], ended["means"]) == (True, {"attacker-lost": 3, "defender-lost": 6})
    assert headline_in_view(page) == "The attacker retreats"
    expect(page.locator("[data-answer] .headline")).to_contain_text("Attacker has left: Infantry, 2 × Tank")


def test_many_own_figures_are_folded_away_until_one_is_changed(open_calculator):
    page = open_calculator("eclipse/calc/battle/?attacker=interceptor&defender=interceptor:shield=1")
    expect(field(page, "defender").get_by_label("Shield")).to_be_visible()
    computer, before = field(page, "attacker").get_by_label("Computer"), answer(page)
    expect(computer).to_be_hidden()
    field(page, "attacker").get_by_text("Figures").tap()
    computer.select_option("2")
    assert answer(page)["chances"]["attacker"] > before["chances"]["attacker"]
    expect(computer).to_be_visible()
