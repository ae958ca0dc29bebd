"""Rerolls, chosen dice and one roll read twice, as a player with real dice meets them."""

from itertools import product

import pytest
from procedures import asker

TABLE = """
title: Hits
dice: 2d6
rows: {2-6: [0], 7-9: [1], 10+: [2]}
on-roll: {lucky: {when: doubles, result: 5}}
"""


def prompts(ask, rolls, **inputs):
    """What is called for before each of these rolls, and the answer after the last."""
    asked = [ask(**inputs, rolls=",".join(rolls[:at])).fight.next.prompt for at in range(len(rolls))]
    last = ask(**inputs, rolls=",".join(rolls))
    assert last.values["finished"]
    return asked, last.values


def test_the_misses_of_a_pool_are_rerolled_as_one_handful(tmp_path):
    ask = asker(tmp_path, "\nsteps: {x: {pool: 40, at-least: 5, reroll: not success}}\nmeans: {x: x}")
    asked, values = prompts(ask, ["h15", "h7"])
    assert [each.partition(",")[0] for each in asked] == ["40 × 1d6", "25 × 1d6 again"]
    assert values["means"] == {"x": 22}


def test_a_large_handful_is_counted_by_what_its_faces_do(tmp_path):
    ask = asker(tmp_path, "\nsteps: {x: {pool: 20, at-least: 3, reroll: 1, extra-die: 6}}\nmeans: {x: x}")
    assert sorted(key.label for key in ask().fight.next.tally) == ["1", "2", "3–5", "6"]
    first = ":".join(["1"] * 2 + ["2"] * 7 + ["3~4~5"] * 10 + ["6"])
    asked, values = prompts(ask, [first, "1:4", "6", "2"])
    assert asked[1:] == ["2 × 1d6 again", "1 × 1d6 more", "1 × 1d6 more"]
    assert values["means"] == {"x": 13}


def test_a_chosen_die_rolls_on_for_as_long_as_the_player_throws_its_top(tmp_path):
    ask = asker(
        tmp_path, "\ninputs: {skill: [d4, d8]}\nsteps: {x: {roll: skill, roll-on: max}}\nmeans: {x: x}"
    )
    asked, values = prompts(ask, ["8"] * 30 + ["4"], skill="d8")
    assert asked[:3] == ["1d8", "1d8, added to 8", "1d8, added to 16"]
    assert values["means"] == {"x": 244}
    assert "rolls" in ask(skill="d4", rolls="8")


def test_no_die_is_asked_for_that_cannot_change_the_result(tmp_path):
    text = """
    dice: {none: 0}
    inputs: {need: 1-9, bonus: [none, d3]}
    steps:
      hit: {roll: 1d6, roll-on: 6, at-least: 4}
      saves: {pool: 5, at-least: need, reroll: 1}
      extra: {pool: 2, roll: bonus, drm: 1}
    means: {x: hit + saves + extra}
    """
    asked, values = prompts(asker(tmp_path, text), ["6"], need=7)
    assert (len(asked), values["means"]) == (1, {"x": 3})
    assert prompts(asker(tmp_path / "more", text), ["6", "1:3"], need=7, bonus="d3")[1]["means"] == {"x": 7}


def test_damage_is_dealt_out_in_order_and_a_rerolled_die_keeps_its_place(tmp_path):
    text = "\nsteps: {x: {pool: 3, reroll: 1, to-kill: 5}}\nmeans: {x: x, hurt: x.left-over}"
    ask = asker(tmp_path, text)
    assert prompts(ask, ["2:6:2"])[1]["means"] == {"x": 1, "hurt": 2}
    assert prompts(ask, ["1:2:2", "6"])[1]["means"] == {"x": 1, "hurt": 4}


def test_named_dice_may_differ_from_group_to_group(tmp_path):
    text = """
    dice: {red: "d[hit, hit, crit, blank]", white: {title: White die, roll: "d[hit, blank, blank, blank]"}}
    inputs: {elite: no}
    steps:
      x:
        pool: {a: {dice: 2, roll: red if elite else white}, b: {dice: 1, roll: white, reroll: blank}}
        count: die in (hit, crit)
    means: {x: x}
    """
    ask = asker(tmp_path, text)
    assert ask().values["means"] == {"x": 2 / 4 + 7 / 16}
    assert ask(elite="yes").values["means"] == {"x": 6 / 4 + 7 / 16}
    assert "2 × White die" in ask().fight.next.prompt


def test_one_roll_is_read_on_several_tables_with_its_faces(tmp_path):
    text = """
    steps:
      first: {table: hits, drm: 1}
      plain: {table: hits, roll: first.natural}
      helped: {table: hits, roll: first.total, drm: 3}
    means: {first: first, plain: plain, helped: helped}
    outcomes: {apart: plain > first}
    """
    ask = asker(tmp_path, text, hits=TABLE)
    assert ask().values["chances"] == {"apart": 0}
    assert ask().values["means"]["plain"] == pytest.approx((6 * 5 + 14 + 4 * 2) / 36)
    assert prompts(ask, ["2:4"])[1]["means"] == {"first": 1, "plain": 0, "helped": 2}
    assert prompts(ask, ["3:3"])[1]["means"] == {"first": 5, "plain": 5, "helped": 5}


def test_damage_dice_that_always_kill_are_not_asked_for(tmp_path):
    ask = asker(tmp_path, "\nsteps: {x: {pool: 3, roll: d3, drm: 1, to-kill: 2}}\nmeans: {x: x}")
    assert (ask().values["finished"], ask().values["means"]) == (True, {"x": 3})


@pytest.mark.parametrize("kept", range(5))
def test_an_input_may_say_how_many_dice_are_kept(tmp_path, kept):
    text = "\ninputs: {n: 0-9}\nsteps: {x: {pool: 3, roll: d4, keep: n highest}}\nmeans: {x: x}"
    ask = asker(tmp_path, text)
    sums = [sum(sorted(dice, reverse=True)[:kept]) for dice in product(range(1, 5), repeat=3)]
    assert ask(n=kept).values["means"]["x"] == pytest.approx(sum(sums) / len(sums))
    assert ask(n=kept, rolls="2:4:1").values["means"]["x"] == sum([4, 2, 1][:kept])
