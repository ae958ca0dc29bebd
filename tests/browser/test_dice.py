"""The examples with rerolls, dice that roll on, draws and kept dice, fought to their ends with real dice."""

import pytest
from player import answer, enter, headline_in_view
from playwright.sync_api import expect
from support import PHONE, serving


@pytest.fixture(scope="module")
def phone(browser, examples_dist):
    with serving(examples_dist) as server, browser.new_context(**PHONE, service_workers="block") as context:
        context.set_default_timeout(60_000)
        yield context.new_page(), server.url


@pytest.mark.parametrize(
    ("path", "keys", "headline"),
    [
        ("savage-worlds/calc/trait/?skill=d8", [8, 3, 2], "Success with a raise: 11 against 4"),
        ("war-of-the-ring/calc/hunt/?box=3", ["Eye", "Zero", "Two"], "Move the corruption marker to 9"),
        ("a-world-at-war/calc/strike/?squadrons=24&size=20", [7], "14 hits: the ship stays afloat"),
        (
            "risk/calc/battle/?attackers=3&defenders=2",
            [6, 2, 3, 5, 3, 4, 4, 1],
            "Territory taken, with 2 armies left",
        ),
    ],
)
def test_a_fight_says_what_to_do_at_its_end(phone, path, keys, headline):
    page, site = phone
    page.goto(site + path)
    assert enter(page, *keys)["finished"]
    assert headline_in_view(page) == headline


def test_a_volley_is_thrown_a_handful_at_a_time(phone):
    page, site = phone
    page.goto(site + "warhammer-40k/calc/attack/?attacks=30&reroll=misses&damage=d3&plus=0")
    enter(page, 19)
    expect(page.locator("[data-call]")).to_contain_text("11 × 1d6 again")
    enter(page, 6, 9, 3, 1, 3, 1)
    assert answer(page)["means"] == {"slain": 1}
    assert headline_in_view(page) == "Remove 1 model"
    expect(page.locator("[data-answer]")).to_contain_text("Mark 1 wound on one model")
