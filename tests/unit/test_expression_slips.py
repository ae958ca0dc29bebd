"""An expression does what its author meant, or its error spells out each reading."""

import re

import pytest
from procedures import asker, load_procedure

FRAME = """
figures: {fort: 3}
inputs:
  terrain: {one-of: {clear: 0, fort: 2, woods: 1, hill: 4}}
  dug-in: [no, yes]
  woods: {number: 0-9, default: 4}
  guns: {strength: 0-99, default: 12.5}
  die: {number: 1-6, default: 5}
  night: no
  hill: no
steps:
  all: {roll: 1d6, at-least: terrain + dug-in.no + woods + guns + die + night + hill}
means:
  x: 'EXPRESSION'
"""
CASES = "title: Cases\ndice: 1d6\npick: name\nheadings: [A]\nrows: {1-5: [d], 6: [D]}"


def value_of(folder, expression, **inputs):
    return asker(folder, FRAME.replace("EXPRESSION", expression))(**inputs).values["means"]["x"]


def error_of(folder, expression):
    site, (problem,) = load_procedure(folder, FRAME.replace("EXPRESSION", expression))
    assert site is None
    return problem


@pytest.mark.parametrize(
    ("expression", "inputs", "readings"),
    [
        ("7 + 2 if night else 0", {}, [7, 0]),
        ("7 + (1 + 1) if night else (0)", {}, [7, 0]),
        ("2 if night else 0 + woods", {"night": "yes"}, [6, 2]),
        ("7 + 2 if night else 0 + woods", {}, [11, 4]),
        ("2 if night else 0 + 1 if hill else 0", {"hill": "yes", "night": "yes"}, [3, 2]),
        ("woods * 2 if night else 1", {}, [4, 1]),
        ("max(0, 7 + 2 * woods if night else woods)", {}, [11, 4]),
        ("die >= 6 if night else 4", {}, [1, 4]),
        ("fort if terrain == fort else 0", {"terrain": "fort"}, [3, 1]),
        ("terrain == woods", {"terrain": "hill"}, [0, 1]),
        ("woods == terrain", {"terrain": "woods"}, [1, 0]),
        ("yes if night else false", {"night": "yes"}, [1, 0]),
        ("not night or hill or die > 5", {"hill": "yes"}, [0, 1]),
        ("die == 5 - 6", {}, [1, 0]),
        ("die in woods - 6", {}, [1, 0]),
        ("die not in woods - 6", {}, [0, 1]),
    ],
)
def test_two_readings_are_both_shown_ready_to_paste(tmp_path, expression, inputs, readings):
    spelt = re.findall(r"`'?(.*?)'?`", error_of(tmp_path / "typed", expression))
    assert [value_of(tmp_path / str(at), each, **inputs) for at, each in enumerate(spelt)] == readings


@pytest.mark.parametrize(
    ("expression", "inputs", "value"),
    [
        ("guns / 2 if night else guns", {}, 12.5),
        ("woods if night else woods + 2", {}, 6),
        ("7 + 2 if night else 7", {}, 7),
        ("2 * woods if night else 0", {}, 0),
        ("1/2 if night else 2", {}, 2),
        ("50% if night else 2", {}, 2),
        ("1 if night else 2 if hill else -3", {}, -3),
        ("2 if fort else 0", {"terrain": "fort"}, 2),
        ("terrain == hill", {"terrain": "hill"}, 1),
        ("night == no", {"dug-in": "yes"}, 1),
        ("dug-in == yes", {"dug-in": "yes"}, 1),
        ("die in 5 - 6", {}, 1),
        ("die in (1, 4 - 5)", {}, 1),
        ("die - 6 in -2 - 0", {}, 1),
        ("guns in 8-12", {}, 1),
        ("guns in 13-14", {}, 0),
        ("(1 if " * 18 + "die" + " == 1 else 0)" * 18, {"die": 1}, 1),
    ],
)
def test_one_reading_is_followed(tmp_path, expression, inputs, value):
    assert value_of(tmp_path, expression, **inputs) == value


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("die in 5/6", "after 'in' comes a range or a list"),
        ("die == 5.6", "'die' is whole, so it is never 5.6."),
        ("die in 5 to 6", "Write a range like 5-6."),
        ("(1 if " * 18 + "die" + " in 1-2 else 0)" * 18, "too many comparisons"),
    ],
)
def test_what_cannot_be_meant_is_an_error(tmp_path, expression, message):
    assert message in error_of(tmp_path, expression)


@pytest.mark.parametrize(
    ("choices", "message"),
    [("[foot, horses]", "have 'horse' and 'horses'"), ("[guns, ships]", "no choice in common")],
)
def test_two_words_that_are_compared_are_spelt_alike(tmp_path, choices, message):
    text = f"""
    inputs: {{target: {choices}}}
    steps: {{die: {{roll: "d[foot, horse]"}}}}
    outcomes: {{hit: die == target}}
    """
    (problem,) = load_procedure(tmp_path, text)[1]
    assert message in problem


def test_a_comparison_in_a_modifier_needs_its_brackets(tmp_path):
    text = (
        "\ninputs: {rating: 0-5, fort: 0-4}\nsteps: {x: {roll: 1d6, drm: rating - fort > 0}}\nmeans: {x: x}"
    )
    (problem,) = load_procedure(tmp_path, text)[1]
    assert re.findall("`(.*?)`", problem) == ["rating - (fort > 0)", "(rating - fort > 0)"]


def test_a_choice_matches_a_result_in_another_case(tmp_path):
    text = "\ninputs: {wanted: [dr, ex]}\nsteps: {fight: {table: cases}}\noutcomes: {got: fight == wanted}"
    assert asker(tmp_path, text, cases=CASES.replace("[D]", "[DR]"))().values["chances"] == {"got": 1 / 6}


def test_results_that_differ_only_in_case_are_told_apart(tmp_path):
    text = '\nsteps: {fight: {table: cases}}\noutcomes: {big: fight == D, small: "fight in (d,)"}'
    assert asker(tmp_path, text, cases=CASES)().values["chances"] == {"big": 1 / 6, "small": 5 / 6}


def test_an_open_heading_that_nothing_lies_past_is_named(tmp_path):
    table = "title: T\ndice: 1d2\npick: value\nheadings: [1-60, 61+]\nrows: {1-2: [1, 2]}\n"
    table += "modifiers: {more: {options: {huge: {past: above, drm: +1}}}}"
    (problem,) = load_procedure(tmp_path, "\nsteps: {x: {table: t}}\nmeans: {x: x}", t=table)[1]
    assert problem.endswith("nothing lies above the heading '61+'. Make that a range with two ends.")
