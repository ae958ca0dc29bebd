"""Dice on a phone: each roll stays with its step, taps act once, and the log tells what happened."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from player import EUROPE, WAR, answer, double_tap, enter, field, in_link, shows, tap_chip, tap_step
from playwright.sync_api import expect
from procedures import FIRE
from support import PHONE, serving, small_project, tableside

GAME = {
    "game.yaml": "format: 1\ntitle: G\noptions:\n  night: {title: Night fighting}\n",
    "fire.yaml": FIRE,
    "attack.yaml": """
        title: Attack
        inputs: {rating: 0-5, strength: {strength: 0-99, default: 3}}
        steps:
          surprise:
            roll: 2d6
            drm: rating
            at-least: 10
            with night=yes: {at-least: 9}
          columns: {title: Surprise shift, roll: 1d6, when: surprise}
          fight: {title: Combat roll, roll: 2d6, drm: columns + round_down(strength)}
        means: {total: fight}
    """,
    "volley.yaml": """
        title: Volley
        inputs: {guns: {number: 1-20, default: 10}}
        steps:
          shots:
            each: guns
            steps:
              hit: {roll: 1d6, at-least: 4}
              place: {roll: 2d6, when: hit}
            count: {heads: place == 12}
          sparks: {pool: 2 * guns, count: {ones: die == 1, fires: die >= 5}}
          luck: {roll: d100}
        means: {heads: shots.heads, fires: sparks.fires, luck: luck}
    """,
    "turn.yaml": "title: Turn\ncalculators: [attack]\ntotals: {total: {limit: 10}}",
    "huge.yaml": """
        title: Huge
        inputs: {size: {number: 1-200, default: 1}}
        steps:
          first: {roll: 1d6}
          dice: {pool: size, count: {a: die == 1, b: die == 2, c: die == 3, d: die == 4, e: die == 5}}
        means: {all: first + dice.a * dice.b * dice.c * dice.d * dice.e}
    """,
}
SLOW = """
import time
from typing import Annotated
from calculators.kit import Answer, Rolls, calculator
from calculators.kit.progress import report, rolls_meanwhile

@calculator("Slow")
def slow(game, seconds: int = 0, rolls: Annotated[tuple, Rolls("Rolls")] = ()) -> Answer:
    answer, start = game.procedure("attack").answer(rolls), time.monotonic()
    with rolls_meanwhile(lambda: answer.fight):
        while answer.fight.next and time.monotonic() < start + seconds:
            report((time.monotonic() - start) / seconds)
    answer.values["seconds"] = seconds
    return answer
"""
TAP_AT_ONCE = """(keys) => keys.forEach((key) => document.querySelector(`[data-key='${key}']`).click())"""


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    """One tab stays open, so that Python starts only once."""
    files = {f"rules_data/g/{name}": text for name, text in GAME.items()} | {"calculators/g/slow.py": SLOW}
    project = small_project(tmp_path_factory.mktemp("rolls"), files)
    tableside("build", "--no-sheets", cwd=project, status=0)
    with (
        serving(project / "dist") as server,
        browser.new_context(**PHONE, service_workers="block") as context,
    ):
        context.set_default_timeout(60_000)
        keeper = context.new_page()
        keeper.goto(server.url + "g/calc/fire/")
        answer(keeper)
        yield keeper, server.url + "g/calc/"


@pytest.fixture
def calculator(phone):
    keeper, site = phone
    keeper.evaluate("localStorage.clear()")
    page, errors = keeper.context.new_page(), []
    page.on("pageerror", lambda error: errors.append(str(error)))

    def open_calculator(path, state="ready"):
        page.goto(site + path)
        answer(page, state)
        return page

    yield open_calculator
    page.close()
    assert errors == []


def press(page, name, state="ready"):
    page.get_by_role("button", name=name, exact=True).tap()
    return answer(page, state)


def log(page):
    return page.locator(".log a").all_inner_texts()


def test_a_roll_waits_for_its_own_step_when_an_input_calls_for_another_before_it(calculator):
    page = calculator("attack/")
    assert enter(page, 9, 5)["means"]["total"] == 8
    tap_step(page, "rating", 1)
    assert not answer(page)["finished"]
    expect(page.locator("[data-call]")).to_contain_text("Next: Surprise shift")
    expect(page.locator("[data-dice-notice]")).to_have_text("Kept for later: Combat roll (5).")
    assert press(page, "Undo")["rolls"] == "9"

    page = calculator("attack/?rolls=9,5")
    tap_step(page, "rating", 1)
    answer(page)
    page.reload()
    assert enter(page, 2)["means"]["total"] == 10
    assert in_link(page, "rolls") == "9,2,5"


def test_a_roll_that_no_longer_applies_is_named_and_comes_back_with_its_inputs(calculator):
    page = calculator("attack/?rating=1&rolls=9,2,5")
    tap_step(page, "rating", -1)
    assert answer(page)["rolls"] == in_link(page, "rolls") == "9,5"
    expect(page.locator("[data-dice-notice]")).to_contain_text(
        "Dropped, as no longer called for: Surprise shift (2)."
    )
    page.get_by_label("Rating", exact=True).fill("x")
    answer(page, "invalid")
    page.get_by_label("Rating", exact=True).fill("1")
    assert answer(page)["rolls"] == "9,2,5"


def test_the_rolls_of_a_link_keep_their_steps_if_an_input_changes_before_the_first_answer(calculator):
    page = calculator("attack/")
    page.evaluate("""() => {
      history.pushState(null, "", "?rating=0&rolls=9,5");
      dispatchEvent(new PopStateEvent("popstate"));
      document.querySelector("[data-field=rating] [data-step='1']").click();
    }""")
    assert enter(page, 2)["rolls"] == "9,2,5"


def test_quick_taps_on_two_keys_both_count_and_a_double_tap_acts_once(calculator):
    page = calculator("attack/")
    page.locator("[data-call]").scroll_into_view_if_needed()
    page.evaluate(TAP_AT_ONCE, [9, 3])
    expect(page.locator(".made li")).to_have_count(2)
    assert answer(page)["rolls"] == "9,3"
    double_tap(page.get_by_role("button", name="Undo"))
    assert answer(page)["rolls"] == "9"

    field(page, "strength").locator("[data-stack]").tap()
    double_tap(page.get_by_role("button", name="Add a unit"))
    expect(page.locator(".units li")).to_have_count(2)

    page = calculator("fire/?value=5")
    double_tap(page.locator("[data-key='5']"))
    assert answer(page)["result"] == "3"


def test_a_corrected_die_keeps_the_others_and_is_no_second_attack_in_the_log(calculator):
    page = calculator("attack/?option.night=yes&rating=0")
    enter(page, 9, 2, 5)
    page.reload()
    press(page, "Change Surprise shift")
    expect(page.locator("[data-key='2']")).to_have_attribute("aria-pressed", "true")
    assert enter(page, 4)["rolls"] == "9,4,5"
    (entry,) = log(page)
    assert "Dice: 9, 4, 5" in entry and "Corrected from:" in entry and "(9, 2, 5)" in entry
    assert "Options: Night fighting" in entry
    assert Axe().run(page).violations_count == 0
    press(page, "Undo")
    assert "Corrected" not in log(page)[0]


def test_a_tables_roll_is_corrected_by_another_key_and_is_a_new_attack_under_other_inputs(calculator):
    page = calculator("fire/?value=5")
    enter(page, 5, 1)
    assert ["Corrected from" in entry for entry in log(page)] == [True]
    tap_step(page, "value", -1)
    assert answer(page)["result"] == "0"
    expect(page.locator("[data-dice-notice]")).to_have_text("The earlier dice still count.")
    enter(page, 6)
    assert ["Corrected" in entry for entry in log(page)] == [False, True]


def test_undo_brings_back_real_dice_after_any_number_of_rolls_again_or_a_reset(calculator):
    page = calculator("attack/")
    enter(page, 9, 5)
    press(page, "Roll again")
    press(page, "Roll again")
    assert press(page, "Reset")["rolls"] == ""
    assert [press(page, "Undo") for _ in range(3)][-1]["rolls"] == "9,5"
    assert len(log(page)) == 3


def test_repeats_and_large_pools_are_entered_a_handful_at_a_time(calculator):
    page = calculator("volley/")
    expect(page.locator("[data-call]")).to_contain_text("10 at once")
    enter(page, 2, 12, 7)
    page.get_by_label("Dice that show 1").fill("3")
    page.get_by_label("Dice that show 5 or 6").fill("18")
    press(page, "Enter this roll")
    expect(page.locator("[data-dice-notice]")).to_contain_text("at most 20")
    page.get_by_label("Dice that show 5 or 6").fill("8")
    press(page, "Enter this roll")
    page.locator("[data-call] input").fill("00")
    page.keyboard.press("Enter")
    fought = answer(page)
    assert fought["means"] == {"heads": 1, "fires": 8, "luck": 100}
    page.reload()
    assert answer(page) == fought


def test_dice_can_be_entered_where_the_odds_are_too_much_work(calculator):
    page = calculator("huge/?size=200", "invalid")
    page.locator("[data-key='4']").tap()
    expect(page.locator(".made li")).to_contain_text("rolled 4")
    page.get_by_role("button", name="Roll the rest").tap()
    assert answer(page)["finished"]


def test_a_long_answer_shows_progress_outlasts_the_time_limit_and_gives_way_to_a_new_tap(calculator):
    page = calculator("slow/")
    page.get_by_label("Seconds", exact=True).fill("900")
    page.wait_for_function("() => document.querySelector('[data-answer] progress')?.value > 4.5 / 900")
    page.locator("[data-key='9']").tap()
    expect(page.locator("[data-call]")).to_contain_text("Next: Combat roll")
    page.locator("[data-key='5']").tap()
    assert (answer(page)["rolls"], answer(page)["seconds"]) == ("9,5", 900)


def test_other_inputs_are_compared_after_the_answer_and_a_tap_takes_one(calculator):
    page = calculator("attack/?rating=0")
    tap_step(page, "strength", 1)
    expect(page.locator("[data-what-if] select")).to_have_value("strength")
    expect(page.locator(".variants [aria-pressed=true]")).to_contain_text("11.58")
    expect(page.locator(".spread tbody tr").first).to_contain_text("100%")
    page.get_by_role("button", name="2 more (6)").tap()
    assert answer(page)["means"]["total"] == pytest.approx(7 + 6 + 3.5 / 6)
    assert Axe().run(page).violations_count == 0
    enter(page, 9)
    expect(page.locator("[data-what-if]")).to_have_count(0)


def test_fights_are_added_to_a_list_that_totals_them_and_leads_back_to_each(calculator):
    for rolls in ("9,5", "7,4"):
        page = calculator(f"attack/?rolls={rolls}")
        page.get_by_role("button", name="Add to Turn").tap()
    assert shows(calculator("turn/"), "Total: 5 short")["used"] == {"total": 15}
    tap_step(page, "total", 5)
    shows(page, "Within your limits")
    page.locator(".saved a").last.tap()
    page.wait_for_url("**/attack/**")
    assert answer(page)["rolls"] == "7,4"


def test_an_emptied_unit_leaves_the_rest_of_its_stack(calculator):
    page = calculator("attack/?strength=6%2B4%2B2")
    page.get_by_label("Unit 2", exact=True).fill("")
    answer(page)
    expect(page.locator(".units li")).to_have_count(3)
    press(page, "Use one total")
    assert in_link(page, "strength") == "8"


def test_each_roll_of_a_calculator_in_python_is_called_for_and_corrected_in_the_same_way(visit):
    page = visit(EUROPE + "battle/")
    answer(page)
    press(page, "Enter Defender's roll")
    enter(page, 2, 12)
    shows(page, "Attacker inflicts 1 and takes 2")
    press(page, "Change Defender's roll")
    enter(page, 12)
    assert (in_link(page, "attack-roll"), in_link(page, "defense-roll"), len(log(page))) == ("12", "12", 1)
    page.get_by_label("Defense", exact=True).fill("0")
    expect(page.locator("[data-dice-notice]")).to_contain_text("Defender's roll (12)")


def test_a_waypoint_goes_with_its_route(visit):
    page = visit(WAR + "route/?from=us-atlantic&to=suez&via=australia")
    assert "australia" in answer(page)["stops"]
    tap_step(page, "amount", 1)
    assert "australia" in answer(page)["stops"]
    page.get_by_label("To", exact=True).select_option("south-africa")
    assert answer(page)["stops"] == ["us-atlantic", "south-africa"]


def test_the_chart_that_stands_in_for_an_answer_opens_on_the_line_that_was_asked(site_url, new_phone):
    page = new_phone("delete globalThis.SharedWorker; delete globalThis.Worker;")
    page.goto(site_url + EUROPE + "combat/")
    tap_chip(page, "line", "Sea vs. Sea")
    page.get_by_role("link", name="Use the chart").tap()
    expect(page.locator("main .chart")).to_have_attribute("data-chosen", "sea-sea")
