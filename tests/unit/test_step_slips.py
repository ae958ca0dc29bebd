"""An author's slip in a step or a table does what was meant, or is an error that says what to write."""

import pytest
from procedures import asker, load_procedure

DAMAGE = """
title: Damage
dice: 1d6
rows: {1-2: "-", 3-4: H, 5: HH, 6: X}
legend:
  "-": no effect
  H: {text: a hit, gives: {hull: 1}}
  HH: {text: two hits, gives: {hull: 2}}
  X: {text: a blast, gives: {NAME: 5}}
"""


def only_error(folder, text, **tables):
    site, problems = load_procedure(folder, text, **tables)
    errors = [problem for problem in problems if "warning: " not in problem]
    assert site is None
    assert len(errors) == 1, problems
    return errors[0]


def test_a_d100_shows_doubles_on_11_22_and_00(tmp_path):
    table = "title: T\ndice: d100\nrows: {01-00: A}\noutcomes: {critical: doubles}"
    ask = asker(
        tmp_path,
        """
        steps:
          r: {roll: d100}
          many: {pool: 10, roll: d100, count: die.doubles}
        outcomes: {doubles: r.doubles, units: r.die1 == 4 and r.die2 == 0}
        means: {many: many}
        """,
        t=table,
    )
    assert ask().values["chances"] == {"doubles": 0.1, "units": 0.01}
    assert ask().values["means"] == {"many": 1}
    assert [ask(rolls=roll).values["chances"]["doubles"] for roll in ("22", "00", "23")] == [1, 1, 0]
    assert ask("t").values["chances"] == {"critical": 0.1}


def test_one_die_cannot_be_asked_for_doubles(tmp_path):
    assert "has no 'doubles'" in only_error(tmp_path, "\nsteps: {r: {roll: d6}}\noutcomes: {x: r.doubles}")


@pytest.mark.parametrize("name", ["hul", "hulls", "hlul", "hu-ll"])
def test_a_mistyped_name_under_gives_is_an_error(tmp_path, name):
    text = "\nsteps: {harm: {table: damage}}\nmeans: {hull: harm.hull}"
    error = only_error(tmp_path, text, damage=DAMAGE.replace("NAME", name))
    assert f"damage.yaml:8: nothing reads '{name}'" in error
    assert "write 'hull'" in error


@pytest.mark.parametrize(("name", "mean"), [("hill", "harm.hill"), ("hull2", "0"), ("crew", "0")])
def test_a_name_under_gives_that_is_read_or_unlike_the_others_stands(tmp_path, name, mean):
    text = f"\nsteps: {{harm: {{table: damage}}}}\nmeans: {{hull: harm.hull + {mean}}}"
    assert load_procedure(tmp_path, text, damage=DAMAGE.replace("NAME", name))[1] == []


def test_odds_between_strengths_below_zero_have_no_answer(tmp_path):
    ask = asker(
        tmp_path,
        """
        inputs: {a: {number: 0-9, default: 9}, b: {number: 0-9, default: 9}}
        steps: {fight: {table: odds, attack: a - 5, defense: b - 5}}
        outcomes: {win: fight == D}
        """,
        odds="title: Odds\ndice: 1d6\npick: ratio\nheadings: [1:1, 2:1]\nrows: {1-6: [A, D]}",
    )
    assert ask(a=9, b=7).values["chances"] == {"win": 1}
    for a, b in ((3, 4), (3, 7), (9, 4)):
        assert list(ask(a=a, b=b)) == ["Fight"]
