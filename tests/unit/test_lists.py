"""A list in YAML that totals other calculators' answers, and the cells that offer a calculator."""

import pytest
from procedures import FIRE, asker, load_procedure
from support import load, small_project

SAIL = """
    inputs: {horse: 0-9, winter: no}
    steps: {frozen: {refuse: No ship sails in winter., when: winter}}
    results: {ships: 2 * horse, cost: horse / 3, large: horse > 2}
"""
RAID = "title: Raid\nsteps: {loot: {roll: 1d6}}\nmeans: {cost: loot}\n"
TURN = """
title: Turn
calculators: [p, raid, fire]
totals:
  ships: {limit: 5}
  money: {title: Money, add: [cost, fire.result]}
  large: {limit: no}
"""


@pytest.fixture
def turn(tmp_path):
    ask = asker(tmp_path, SAIL, raid=RAID, fire=FIRE, turn=TURN)
    return lambda *entries, **limits: ask("turn", items=",".join(entries), **limits)


def test_named_results_are_totalled_exactly_against_the_limits_that_the_player_gives(turn):
    answer = turn("p?horse=1", "p?horse=1", "p?horse=4", money=2)
    assert answer.values == {
        "used": {"ships": 12, "money": 2, "large": 1},
        "left": {"ships": 0, "money": 0},
        "short": {"ships": 7, "money": 0},
    }
    assert (answer.headline, answer.detail) == ("Ships: 7 short", "Ships: 12 of 5 · Money: 2 of 2 · Large: 1")
    assert turn("p?horse=1").headline == "Within your limits"
    assert turn().headline == "Nothing listed yet"


def test_dice_count_once_they_are_rolled_and_a_refusal_never(turn):
    answer = turn("raid?rolls=4", "raid?rolls=", "fire?value=5&roll=6", "p?horse=3&winter=yes")
    assert answer.values["used"] == {"ships": 0, "money": 7, "large": 0}
    assert answer.detail.startswith("1 entry is not allowed · 1 entry is not rolled yet")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "[cost, fire",
            "[cots, fire",
            "turn.yaml:6: 'cots' is no number among the results of p, raid or fire.",
        ),
        ("ships: {", "ship: {", "turn.yaml:5: 'ship' is no number"),
        ("p, raid", "p, riad", "turn.yaml:3: unknown calculator 'riad'"),
        ("p, raid", "p, raid, turn", "turn.yaml:3: unknown calculator 'turn'"),
        ("limit: 5", "limit: plenty", "turn.yaml:5: a limit is a whole number"),
        ("large: {", "items: {", "turn.yaml:7: the total id 'items'"),
    ],
)
def test_a_slip_in_a_list_is_an_error_at_its_line(tmp_path, old, new, message):
    site, problems = load_procedure(
        tmp_path, SAIL, raid=RAID, fire=FIRE, turn=TURN.replace(old, new).replace("\n", "#\n", 1)
    )
    assert site is None and len(problems) == 1 and message in problems[0], problems


def test_a_cell_offers_each_calculator_that_reads_it_with_its_choices_filled_in(tmp_path):
    ground = """
        title: Ground
        columns: {foot: Foot, horse: Horse, cover: Cover}
        rows:
          clear: {cells: {foot: 1, horse: 1, cover: 0}}
          woods: {cells: {foot: 2, horse: 3, cover: 1}}
    """
    ask = asker(tmp_path, """
        inputs: {terrain: {one-of: ground/cover}, unit: [foot, horse]}
        steps: {entry: {table: ground, row: terrain, column: unit}}
        results: {cost: entry + terrain}
    """, ground=ground)  # fmt: skip
    offers = {url: [link.query for link in links] for url, links in ask.game.offers.items()}
    assert offers["g/ground/woods/#horse"] == ["terrain=woods&unit=horse"]
    assert offers["g/ground/woods/#cover"] == ["terrain=woods"]
    assert len(offers) == 6


def test_a_list_follows_the_options(tmp_path):
    game = {
        "game": "format: 1\ntitle: G\noptions: {storms: Storms}",
        "sail": "title: Sail\ninputs: {n: 2-3}\nresults:\n  ships: n\n  with storms=yes: {lost: 1}",
        "turn": "title: Turn\ncalculators: sail\ntotals:\n  ships:\n  with storms=yes: {lost: Lost}",
    }
    files = {f"rules_data/g/{id}.yaml": text for id, text in game.items()}
    site, problems = load(small_project(tmp_path, files))
    assert problems == []
    for choice, used in (("no", {"ships": 2}), ("yes", {"ships": 2, "lost": 1})):
        outcome = site.games[0].runner.ask("turn", {"items": "sail", "option.storms": choice})
        assert outcome.answer.values["used"] == used
