"""What helps a player to decide: the spread of a mean, and how the chance moves with one input."""

import re
from math import comb

import pytest
from procedures import asker

from calculators.kit import Spread
from calculators.kit.running.what_if import what_if

UNITS = """
title: Units
columns: {attack: Attack}
rows:
  foot: {cells: {attack: 1}}
  tank: {cells: {attack: 3}}
"""
VOLLEY = """
    inputs:
      guns: {number: 0-9, default: 1}
      night: no
      army: {roster: units, default: "foot:1"}
    steps:
      jammed: {refuse: No gun is left., when: guns == 0}
      hits: {pool: guns + army.tank, at-least: 4 + night}
    outcomes: {hit: hits > 0}
"""


def rows(ask, vary, before="", **typed):
    found = what_if(ask.game.runner, "p", typed, vary, before)
    return found["chosen"], re.findall(r"<span>(.*?)</span>.*?<b>(.*?)</b>", found["html"])


def test_a_number_and_a_switch_are_varied_within_their_limits(tmp_path):
    ask = asker(tmp_path, VOLLEY, units=UNITS)
    more = [("1 more (2)", "75%"), ("2 more (3)", "88%"), ("3 more (4)", "94%")]
    assert rows(ask, "") == ("guns", [("1 fewer (0)", "–"), ("Now (1)", "50%"), *more])
    assert rows(ask, "night") == ("night", [("No", "50%"), ("Yes", "33%")])
    assert rows(ask, "guns", rolls="h1") == ("", [])


def test_of_a_roster_the_type_that_the_player_changed_is_varied(tmp_path):
    ask = asker(tmp_path, VOLLEY, units=UNITS)
    chosen, found = rows(ask, "army", "foot:1", army="foot:1,tank:1")
    assert (chosen, found[:3]) == (
        "army/tank",
        [("1 fewer (0)", "50%"), ("Now (1)", "75%"), ("1 more (2)", "88%")],
    )


def test_a_spread_gives_the_chance_of_at_least_each_number():
    spread = Spread("Hits", {0: 0.25, 1: 0.5, 2: 0.25 - 1e-20, 3: 1e-20})
    assert spread.title == "Hits: 1.00 on average"
    assert spread.in_words() == [
        ("0", "25%", "100%"),
        ("1", "50%", "75%"),
        ("2", "25%", "25%"),
        ("3", "<1%", "<1%"),
    ]


@pytest.mark.parametrize("dice", [20, 100, 600])
def test_many_numbers_share_rows_and_none_is_left_out(dice):
    chances = {hits: comb(dice, hits) / 2**dice for hits in range(dice + 1)}
    found = Spread("Hits", chances).rows()
    assert 8 <= len(found) <= 16
    for row in found:
        least = int(row.label.partition("–")[0])
        assert row.at_least == pytest.approx(sum(chance for hits, chance in chances.items() if hits >= least))
    assert found[0].at_least == pytest.approx(1)
