"""The games of examples/ on a phone: their answers, a fight roll by roll, and a stack of units."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from player import (
    GO_WITHIN_THE_PAGE,
    answer,
    double_tap,
    enter,
    field,
    headline_in_view,
    in_link,
    tap_chip,
    tap_step,
)
from playwright.sync_api import expect
from procedures import assert_agrees
from support import PHONE, known_cases, serving

IS_UNCOVERED = """(part) => {
  const { left, top, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


@pytest.fixture(scope="module")
def phone(browser, examples_dist):
    """One tab stays open, so that Python starts only once."""
    with serving(examples_dist) as server, browser.new_context(**PHONE, service_workers="block") as context:
        context.set_default_timeout(60_000)
        keeper = context.new_page()
        keeper.goto(server.url + "asl/calc/fire/")
        answer(keeper)
        yield keeper, server.url


@pytest.fixture
def open_tab(phone):
    keeper, site = phone
    keeper.evaluate("localStorage.clear()")
    pages, errors = [], []

    def open_tab(path):
        pages.append(keeper.context.new_page())
        pages[-1].on("pageerror", lambda error: errors.append(str(error)))
        pages[-1].goto(site + path.removeprefix(site))
        return pages[-1]

    yield open_tab
    for page in pages:
        page.close()
    assert errors == []


def test_every_known_answer_holds_in_the_browser(open_tab):
    pages = {}
    for game, calculator, inputs, values in known_cases("example_cases.yaml"):
        if (game, calculator) in pages:
            pages[game, calculator].evaluate(GO_WITHIN_THE_PAGE, f"?{urlencode(inputs)}")
        else:
            pages[game, calculator] = open_tab(f"{game}/calc/{calculator}/?{urlencode(inputs)}")
        assert_agrees(answer(pages[game, calculator]), values, (game, inputs))


def test_real_rolls_are_called_for_in_turn_and_kept_by_the_link_and_the_log(open_tab):
    page = open_tab("ocs/calc/attack/?attack=12&defense=4")
    assert enter(page, 11)["chances"]["attacker-surprise"] == 1
    expect(page.locator("[data-call]")).to_contain_text("Next: Surprise shift")
    page.locator(".dock [data-undo]").tap()
    enter(page, 7)
    expect(page.locator("[data-call]")).to_contain_text("Next: Combat roll")
    fought = enter(page, 9)
    assert (fought["finished"], in_link(page, "rolls")) == (True, "7,9")
    assert headline_in_view(page) == "The defender loses 1 step"
    assert answer(open_tab(page.url)) == fought

    tap_step(page, "hedgehog", 1)
    assert (answer(page)["rolls"], in_link(page, "hedgehog")) == ("7,9", "1")
    page.locator("[data-log] a").tap()
    page.wait_for_url("**hedgehog=0*")
    assert answer(page) == fought


def test_dice_are_entered_one_by_one_where_their_faces_matter(open_tab):
    page = open_tab("asl/calc/fire/?firepower=8")
    assert enter(page, 3, 3)["rolls"] == "3:3"
    expect(page.locator("[data-answer] .hit")).to_have_text("1MC")
    expect(page.locator("[data-answer] thead .lit")).to_have_text("6")


def test_the_keys_of_a_die_with_words_on_it_hold_their_words(open_tab):
    page = open_tab("memoir-44/calc/battle/?distance=1")
    answer(page)
    spills = "(keys) => keys.map((key) => key.scrollWidth > key.clientWidth)"
    assert page.locator("[data-key]").evaluate_all(spills) == [False] * 5
    assert enter(page, "grenade", "star", "infantry")["chances"]["eliminated"] == 1


def test_one_tap_rolls_a_whole_battle_and_a_second_is_ignored(open_tab):
    page = open_tab("axis-and-allies/calc/battle/?attacker=infantry:6&defender=infantry:5")
    answer(page)
    double_tap(page.locator("[data-roll]"))
    expect(page.locator("[data-roll]")).to_have_text("Roll again")
    fought = answer(page)
    assert fought["finished"]
    assert in_link(page, "rolls") == fought["rolls"]
    expect(page.locator("[data-log] li")).to_have_count(1)


def test_a_stack_is_added_up_unit_by_unit_and_lives_in_the_link(open_tab):
    page = open_tab("ocs/calc/attack/?attack=6&defense=3")
    answer(page)
    attack = field(page, "attack")
    attack.locator("[data-stack]").tap()
    attack.get_by_role("button", name="Add a unit").tap()
    attack.get_by_label("Unit 2", exact=True).fill("3")
    attack.get_by_label("Multiply unit 2").select_option(label="×1½")
    expect(attack.locator("output")).to_have_text("10½")
    assert answer(page) == answer(open_tab("ocs/calc/attack/?attack=21/2&defense=3"))
    expect(field(open_tab(page.url), "attack").locator("output")).to_have_text("10½")
    assert Axe().run(page).violations_count == 0


def test_the_answer_and_the_roll_button_stay_in_view_all_along_a_long_form(open_tab):
    page = open_tab("battletech/calc/missiles/")
    answer(page)
    for top in (0, 200, 400):
        page.evaluate("top => scrollTo(0, top)", top)
        assert headline_in_view(page) == "Hit: 92%"
        assert page.locator("[data-roll]").evaluate(IS_UNCOVERED)


def test_a_table_of_13_columns_shows_the_lit_one_and_both_its_neighbours_whole(open_tab):
    page = open_tab("ocs/calc/attack/?attack=36&defense=4&rolls=7")
    answer(page)
    expect(page.locator("thead .lit")).to_have_text("9:1")
    page.wait_for_function("""() => {
      const lit = document.querySelector("thead .lit"), box = (part) => part.getBoundingClientRect();
      const [from, to] = [box(lit.parentElement.firstElementChild).right, box(lit.closest(".scroll")).right];
      return box(lit.previousElementSibling).left >= from - 1 && box(lit.nextElementSibling).right <= to + 1;
    }""")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_input_that_does_not_apply_is_hidden_and_a_step_opens_as_a_preview(open_tab):
    page = open_tab("guns-of-august/calc/combat/")
    answer(page)
    expect(field(page, "siege")).to_be_hidden()
    tap_chip(page, "situation", "Fort")
    expect(field(page, "siege")).to_be_visible()

    page = open_tab("battletech/calc/missiles/")
    answer(page)
    expect(page.locator(".steps")).to_be_hidden()
    page.get_by_text("How this was worked out").tap()
    page.get_by_role("radio", name="Medium").tap()
    expect(page.locator(".steps")).to_contain_text("Range: +2")
    page.locator(".steps").get_by_role("link", name="Heat penalty").tap()
    expect(page.get_by_role("dialog")).to_contain_text("8–12")
    assert Axe().run(open_tab("battletech/missiles/")).violations_count == 0


def test_while_an_answer_is_late_the_last_one_is_dimmed_and_then_taken_away(open_tab):
    page = open_tab("paths-of-glory/calc/battle/")
    answer(page)
    page.evaluate("""() => {
      const { prototype } = MessagePort, { postMessage } = prototype;
      prototype.postMessage = function (question) {
        globalThis.letItThrough = () => (prototype.postMessage = postMessage).call(this, question);
      };
      const isDim = (selector) => getComputedStyle(document.querySelector(selector)).opacity < 1;
      const look = () => [isDim(".headline > strong"), isDim("[data-call]")].join();
      globalThis.seen = [look()];
      new MutationObserver(() => seen.at(-1) !== look() && seen.push(look()))
        .observe(document.querySelector(".calculator"), { subtree: true, childList: true, attributes: true });
    }""")
    tap_step(page, "attack", 1)
    expect(page.locator(".headline")).to_have_text("Working…")
    page.evaluate("letItThrough()")
    answer(page)
    # The headline and the dice's keys: current, both dimmed, the notice over dimmed keys, and current again.
    assert page.evaluate("seen") == ["false,false", "true,true", "false,true", "false,false"]
