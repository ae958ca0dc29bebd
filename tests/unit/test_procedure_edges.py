"""Procedures at their edges: hidden inputs, steps that do not arise, results that take no roll."""

import pytest
from procedures import FIRE, asker, load_procedure
from pytest import approx

RANGES = """
title: Ranges
columns: {near: Near, far: Far}
rows:
  rifle: {cells: {near: 3, far: 1}}
  mortar: {cells: {near: 0, far: 2}}
"""
NAMED = """
title: Named
dice: 1d6
pick: name
headings: [rifle, mortar]
rows: {1-3: [0, 1], 4-6: [1, 2]}
"""


def test_whole_numbers_that_divide_evenly_give_a_number_of_dice_and_of_repeats(tmp_path):
    ask = asker(tmp_path, """
        figures: {crew: 4}
        steps:
          volley: {pool: crew / 2, at-least: 4}
          shots: {each: crew / 2, steps: {shot: {roll: 1d6, at-least: 4}}, count: shot}
        means: {hits: volley + shots}
    """)  # fmt: skip
    assert ask().values["means"] == approx({"hits": 2})


def test_an_input_counts_for_nothing_if_it_needs_a_later_one_that_is_hidden(tmp_path):
    ask = asker(tmp_path, """
        inputs:
          engineers: {number: 0-3, when: fort}
          open-ground: {switch: yes, when: not fort}
          fort: {switch: no, when: town}
          town: no
        steps: {bonus: engineers + 10 * open-ground}
        means: {bonus: bonus}
    """)  # fmt: skip
    answer = ask(engineers=2, fort="yes", town="no")
    assert answer.hidden == {"engineers", "fort"}
    assert answer.values["means"] == {"bonus": 10}
    assert ask(engineers=2, fort="yes", town="yes").values["means"] == {"bonus": 2}


def test_a_hidden_choice_adds_nothing_and_multiplies_by_one(tmp_path):
    ask = asker(tmp_path, """
        inputs:
          moved: no
          pace: {one-of: {walked: 1, ran: 2}, when: moved}
          ground: {one-of: {mud: x1/2, road: x2}, when: moved}
        steps: {target: 8 * ground + pace}
        outcomes: {walking: walked}
        means: {target: target}
    """)  # fmt: skip
    assert ask(moved="yes").values["means"] == {"target": 5}
    assert ask(moved="no").values["means"] == {"target": 8}
    assert ask(moved="no").values["chances"] == {"walking": 0}


@pytest.mark.parametrize(
    "step",
    [
        "{table: ranges, row: picked, column: near}",
        "{table: named, column: picked}",
        "{table: picked, value: 3}",
    ],
)
def test_a_word_from_a_step_that_does_not_arise_picks_no_chart_row_or_column(tmp_path, step):
    ask = asker(tmp_path, f"""
        inputs: {{armed: yes}}
        steps:
          picked: {{value: '"rifle"', when: armed}}
          shot: {step}
        means: {{hits: shot}}
    """, ranges=RANGES, named=NAMED, rifle=FIRE)  # fmt: skip
    assert ask().values["allowed"]
    assert "the chart has no entry" in str(ask(armed="no"))


def test_a_result_from_past_the_end_is_rolled_for_only_if_the_dice_matter(tmp_path):
    table = FIRE.replace("below: no-attack", "below: {result: 0}")
    text = """
        steps: {shot: {table: fire, value: 1/2}}
        outcomes: {jam: %s}
    """
    ask = asker(tmp_path / "dice", text % "shot.natural == 1", fire=table)
    assert ask().values["chances"] == approx({"jam": 1 / 6})
    assert ask(rolls="4").values["chances"] == {"jam": 0}
    assert asker(tmp_path / "result", text % "shot == 0", fire=table)().values["finished"]


def test_a_pool_of_d66_is_modified_as_a_single_roll_is(tmp_path):
    ask = asker(tmp_path, """
        steps:
          one: {roll: d66, drm: 1, at-least: 21}
          many: {pool: 1, roll: d66, drm: 1, at-least: 21}
        outcomes: {one: one, many: many > 0}
    """)  # fmt: skip
    assert ask().values["chances"] == approx({"one": 31 / 36, "many": 31 / 36})


def test_a_refusal_comes_before_a_mean_that_it_guards(tmp_path):
    ask = asker(tmp_path, """
        inputs: {guns: {number: 0-9, default: 2}}
        steps: {armed: {refuse: It has no guns., when: guns == 0}}
        means: {crew: 12 / guns}
    """)  # fmt: skip
    assert ask(guns=0).values == {"allowed": False}


def test_a_negative_count_is_off_a_chart_that_multiplies_for_each(tmp_path):
    table = FIRE.replace("smoke: {shift: -1}", "rivers: {count: 0-3, value: x2}")
    ask = asker(tmp_path, """
        inputs: {bridges: 0-5}
        steps: {shot: {table: fire, value: 3, with: {rivers: 2 - bridges}}}
        means: {hits: shot}
    """, fire=table)  # fmt: skip
    assert ask(bridges=2).values["means"] == approx({"hits": 1})
    assert "the chart has no entry" in str(ask(bridges=3))


def test_a_hidden_choice_picks_no_modifier_beside_one_that_a_switch_picks(tmp_path):
    ask = asker(tmp_path, """
        inputs: {near: no, hiding: {one-of: [woods], when: near}, fog: no}
        steps: {shot: {table: fire, value: 3, with: {cover: hiding, smoke: fog}}}
        means: {hits: shot}
    """, fire=FIRE)  # fmt: skip
    assert ask().values["means"] == approx({"hits": 1})
    assert ask(near="yes").values["means"] == approx({"hits": 1 / 3})


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{lose: n, from: [n], order: highest}", "too large to work out"),
        ("{rounds: n, steps: {y: {set: {n: n + n}}}}", "grows too large"),
        ("{rounds: n, steps: {y: {set: {n: n}}}}", "too large to work out"),
    ],
)
def test_work_with_no_dice_has_its_limits_too(tmp_path, step, message):
    ask = asker(tmp_path, f"\ninputs: {{n: 0-99999}}\nsteps: {{x: {step}}}\nmeans: {{n: n}}")
    (error,) = ask(n=1500).values()
    assert message in error


def test_a_very_long_sum_is_refused_at_its_line(tmp_path):
    (problem,) = load_procedure(tmp_path, f"\nsteps: {{x: [{'1, ' * 1200}]}}\nmeans: {{x: x}}")[1]
    assert "p.yaml:2: a list to add up is past the limit of 50" in problem


def test_rounds_that_wander_for_long_are_not_taken_for_endless(tmp_path):
    text = """
    inputs: {at: 0-30}
    steps:
      walk:
        until: at == 0 or at == 30
        steps:
          up: {roll: 1d6, at-least: 4}
          move: {set: {at: "at + (1 if up else -1)"}}
    outcomes: {top: at == 30}
    """
    assert asker(tmp_path, text)(at=6).values["chances"]["top"] == pytest.approx(0.2, abs=1e-12)
