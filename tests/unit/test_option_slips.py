"""A slip in a condition, or under one, is an error that shows what to write."""

import pytest
from support import load, small_project

GAME = """format: 1
title: T
options:
  night: Night
  edition: {choices: [first, second, third]}
figures:
  allowance: 4
"""
RALLY = """title: Rally
steps:
  morale: {roll: 1d6, at-least: 4%s}
  %s
outcomes: {holds: morale.natural > 3}
"""
FIRE = """title: Fire
dice: 1d6
pick: value
headings: [1+]
rows: {1-6: [1]}
modifiers:
  help:
    options:
      artillery: {shift: 1}
      gun-1: {shift: 1}
      with night=yes: %s
"""
ROADS = """title: Roads
link-kinds: {road: {figures: {cost: 1}}}
places: [mill, ford]
links: [[mill, ford, road]]
"""
VOLLEY = """title: Volley
inputs: {cover: {one-of: {woods: 1, clear: 0, %s}}}
steps: {shots: {pool: 2 - cover, count: {hits: die == 6, %s}}}
means: {scored: shots.hits}
"""
GIVES = "legend: {1: {text: A hit., gives: {hull: 1, with night=yes: {hul: 2}}}}"


def problems_of(root, figures="", **files):
    paths = {
        "content/g/rules.md" if name == "rules" else f"rules_data/g/{name}.yaml": text
        for name, text in files.items()
    }
    return load(small_project(root, {"rules_data/g/game.yaml": GAME + figures, **paths}))[1]


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("with not night", "with night=no"),
        ("with night!=yes", "with night=no"),
        ("without night", "with night=no"),
        ("unless night=no", "with night=yes"),
        ("with edition != first", "with edition=second or third"),
        ("with edition is not third", "with edition=first or second"),
        ("with edition second", "with edition=second"),
        ("If Night = Yes", "with night=yes"),
        ("only with night=yes", "with night=yes"),
        ("night=yes", "with night=yes"),
        ("night", "with night=yes"),
        ("if nigth=yes", "with option=choice"),
    ],
)
def test_what_is_nearly_a_condition_gets_the_one_that_was_meant(tmp_path, key, meant):
    (in_yaml,) = problems_of(tmp_path / "yaml", f"  {key}: {{allowance: 5}}")
    assert in_yaml.endswith(f"game.yaml:8: write a condition as '{meant}'.")
    (in_markdown,) = problems_of(tmp_path / "md", rules=f"::: {key}\nDark.\n::: otherwise\nLight.\n:::")
    assert in_markdown.startswith("content/g/rules.md:1: ") and f"'::: {meant}'" in in_markdown


@pytest.mark.parametrize("line", [":: with night=yes", "!!! with night=yes", "> ::: with night=yes"])
def test_a_passage_with_other_marks_is_not_shown_to_everyone(tmp_path, line):
    found = problems_of(tmp_path, rules=f"{line}\n\nDark.")
    assert "content/g/rules.md:1: start a passage with a line that is only '::: with night=yes'." in found


def test_else_is_no_note_and_no_figure(tmp_path):
    (problem,) = problems_of(tmp_path / "md", rules="::: with night=yes\nDark.\n::: else\nLight.\n:::")
    assert problem.endswith("rules.md:3: write '::: otherwise'.")
    (problem,) = problems_of(tmp_path / "yaml", "  with night=yes: {allowance: 5}\n  else: {allowance: 3}")
    assert "game.yaml:9: YAML has no 'else'." in problem


def test_notes_and_terms_may_still_speak_of_an_option(tmp_path):
    rules = "::: If night falls early\nStop.\n:::"
    assert problems_of(tmp_path, rules=rules, glossary="With night: After turn 6.") == []


@pytest.mark.parametrize(
    ("figures", "files", "typed", "meant"),
    [
        ("  with night=yes: {alowance: 5}", {}, "alowance", "allowance"),
        ("with night=yes: {figures: {allowanec: 5}}", {}, "allowanec", "allowance"),
        ("", {"rally": RALLY % ("", "with night=yes: {moral: {roll: 1d6, at-least: 5}}")}, "moral", "morale"),
        ("", {"roads": ROADS + "with night=yes: {link-kinds: {raod: {figures: {cost: 3}}}}"}, "raod", "road"),
        ("", {"volley": VOLLEY % ("with night=yes: {wods: 2}", "")}, "wods", "woods"),
        ("", {"volley": VOLLEY % ("", "with night=yes: {hist: die == 5}")}, "hist", "hits"),
        ("", {"fire": FIRE % "{}" + GIVES}, "hul", "hull"),
        ("", {"fire": FIRE % "{artilery: {shift: 2}}"}, "artilery", "artillery"),
    ],
)
def test_a_mistyped_name_under_a_condition_is_no_new_one(tmp_path, figures, files, typed, meant):
    (problem,) = problems_of(tmp_path, figures, **files)
    assert f"'{typed}' is a new name, which nothing reads. To change '{meant}' with night=yes" in problem


def test_a_new_name_may_be_like_another_if_it_is_read_or_one_of_a_series(tmp_path):
    rules = "::: with night=yes\nAdd {=allowances}.\n:::"
    fire = FIRE % "{gun-2: {shift: 2}}"
    assert problems_of(tmp_path, "  with night=yes: {allowances: 5}", rules=rules, fire=fire) == []


def test_a_new_figure_that_nothing_reads_gets_a_warning(tmp_path):
    (problem,) = problems_of(tmp_path, "  with night=yes: {movement: 5}")
    assert "game.yaml:8: warning: 'movement' is a new figure, which nothing reads" in problem


@pytest.mark.parametrize("most", [2, 5])
def test_the_other_end_of_a_target_shows_both_readings(tmp_path, most):
    (problem,) = problems_of(tmp_path, rally=RALLY % (f", with night=yes: {{at-most: {most}}}", ""))
    assert "rally.yaml:3: " in problem and "'with night=no: {at-least: 4}'" in problem
    assert f"'with night=yes: {{at-least: 4, at-most: {most}}}'" in problem


def test_both_readings_of_a_target_can_be_pasted(tmp_path):
    both = RALLY % (", with night=yes: {at-least: 4, at-most: 5}", "")
    new = RALLY.replace("at-least: 4", "with night=no: {at-least: 4}") % (
        ", with night=yes: {at-most: 2}",
        "",
    )
    assert problems_of(tmp_path, both=both, new=new) == []


@pytest.mark.parametrize(
    "line", ["with: night", "if: night=yes", "only with: night = yes", "unless: night=no"]
)
def test_a_near_condition_of_a_whole_file_is_not_passed_over(tmp_path, line):
    found = problems_of(
        tmp_path, rules=f"---\ntitle: Dusk\n{line}\n---\nDark.", rally=f"{line}\n" + RALLY % ("", "")
    )
    assert [each.split(": ", 1)[1] for each in found] == [
        "write the file's condition as 'with: night=yes'."
    ] * 2
