"""A roster as an input: how it is typed, what expressions read of it, and an author's slips."""

import pytest
from procedures import asker, load_procedure

from calculators.kit import Roster

UNITS = """
title: Units
columns: {attack: Attack, steps: Steps, arm: Arm, flies: Flies, flak: Flak}
rows:
  foot: {cells: {attack: 1, steps: 1, arm: Land, flies: "-", flak: "-"}}
  war-wagon: {cells: {attack: 3, steps: 2, arm: Land, flies: no, flak: 5+}}
  kite: {cells: {attack: 1/2, steps: 1, arm: Air, flies: yes, flak: "-"}, figures: {cost: 7}}
"""
COUNTING = """
inputs:
  army: {roster: units, health: steps%s}
steps:
  die: {roll: 1d6}
means:
  it: %s
"""


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("army", 7),
        ("army.count", 7),
        ("army.war-wagon", 3),
        ("army.attack", 12.5),
        ("army.steps", 9),
        ("army.flak", 15),
        ("army.cost", 7),
        ("army.flies", 1),
        ("army.arm.land", 6),
        ("army.highest.attack", 3),
        ("army.lowest.attack", 0.5),
        ("army.first.steps", 1),
        ("army.lost", 0),
    ],
)
def test_an_expression_counts_units_and_adds_up_their_figures(tmp_path, expression, expected):
    ask = asker(tmp_path, COUNTING % ("", expression), units=UNITS)
    assert ask(army="foot:3,war-wagon:2,kite,war-wagon:steps=1").values["means"] == {"it": expected}
    assert ask().values["means"] == {"it": 0}


def test_a_roster_may_be_typed_loosely_but_not_wrongly(tmp_path):
    ask = asker(tmp_path, COUNTING % (", most: 9, default: 'foot:2, kite'", "army.steps"), units=UNITS)
    assert ask().values["means"] == {"it": 3}
    for typed in ("war-wagon:2,foot:1", " War Wagon : 2 , FOOT,", "2 war wagon, 1 x foot"):
        assert ask(army=typed).values["means"] == {"it": 5}, typed
    for typed, message in {
        "fot:2": "Did you mean",
        "foot:two": "Write a count as in foot:2",
        "foot:-1": "Write a count",
        "foot:5,kite:5": "at most 9 units, not 10",
        "foot:attack=4": "'attack' cannot be set for Foot",
        "war-wagon:steps=3": "Steps of War wagon goes from 1 to 2",
        "war-wagon:steps=1:steps=2": "given twice",
    }.items():
        assert message in ask(army=typed)["army"]


@pytest.mark.parametrize(
    ("keys", "units", "message"),
    [
        (", types: [fot]", UNITS, "Did you mean 'foot'"),
        (", own: {steps: 0-4}", UNITS, "start at 1"),
        (", own: {attack: 0-4}", UNITS, "must be a whole number"),
        (", default: 'kit:2'", UNITS, "the default is wrong"),
        ("", UNITS.replace("steps: 2", "steps: 0"), "of 1 or more"),
        ("", UNITS.replace("kite", "cost"), "both a type of unit and a figure"),
        ("", UNITS.replace("attack: 3", "attack: 3 in towns"), "'3 in towns' is no number"),
    ],
)
def test_a_slip_in_a_roster_is_reported(tmp_path, keys, units, message):
    _site, problems = load_procedure(tmp_path, COUNTING % (keys, "army"), units=units)
    assert [message in str(problem) for problem in problems] == [True], problems


def test_a_calculator_in_python_gets_an_army_and_can_hand_it_to_a_procedure(tmp_path):
    game = asker(tmp_path, COUNTING % ("", "army.steps"), units=UNITS).game.runner.game
    field = Roster("Army", "units", health="steps").bind(game, "army", "war-wagon:2,foot")
    army = field.default
    assert (army.count, army.count_of("foot"), army.total("attack")) == (3, 1, 7)
    assert army.after_hits(3).total("steps") == 2
    assert field.describe(army.after_hits(1), "Army") == "Army: War wagon (Steps\xa01), War wagon, Foot"
    assert game.procedure("p").answer(army=army).values["means"] == {"it": 5}
    assert game.procedure("p").answer(army=army.after_hits(1)).values["means"] == {"it": 4}


def test_each_mean_has_the_chance_of_each_number(tmp_path):
    ask = asker(tmp_path, COUNTING % ("", "army.attack if die > 4 else 0"), units=UNITS)
    assert ask(army="kite:3").values["spreads"] == {
        "it": {"0": pytest.approx(2 / 3), "1.5": pytest.approx(1 / 3)}
    }
