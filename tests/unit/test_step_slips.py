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


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{roll: 1d6, at-least: 4, at-most: 2}", "keep only 'at-least: 4' or 'at-most: 2'"),
        ("{roll: 2d6, at-least: 4 + n, at-most: 2}", "no roll is at least 5 and also at most 2"),
        ("{roll: 1d6, drm: n, at-least: 10}", "it needs 10 or more, and 1d6 gives 2 to 9 here"),
        ("{pool: n, at-least: 8}", "name other dice under 'roll'"),
        ("{pool: n, at-least: 4, count: die == 6}", """'count: {hits: success, others: "die == 6"}'"""),
        ("{pool: n, drm: 1, count: die >= 5}", "For the modified roll, write 'die.total >= 5'"),
        ("{pool: n, drm: 1, keep: highest}", "could be added to each die or to their sum"),
        ("{pool: n, targets: 2}", "'targets' goes with 'to-kill'"),
        ("{pool: n, at-least: 4, to-kill: 2}", "does not go with a target"),
        ("{roll: n}", "For that many, write 'pool: n, roll: 1d6'"),
        ("{roll: size}", "the choice 'big' names no dice"),
        ("{roll: 4d6 keep 3}", "'pool: 4, roll: 1d6, keep: 3 highest'"),
        ("{roll: 2d6, reroll: 1}", "'pool: 2, roll: 1d6, reroll: 1'. For their total"),
        ("{roll: 2d6, roll-on: max}", "For their total, write 'roll-on: die == 12'"),
        ("{roll: 1d6, reroll: 7}", "these dice never show 7"),
        ("{roll: 1d6, reroll: lucky}", "'reroll: lucky and die == 1'"),
        ("{roll: 1d6, roll-on: 1-6}", "every throw calls for another"),
        ("{table: damage, roll: 1d6}", "a table brings its own dice"),
        ("{table: damage, roll: first}", "'first.natural' for its dice as they fell, or 'first.total'"),
    ],
)
def test_dice_that_would_not_do_what_was_meant_are_an_error(tmp_path, step, message):
    text = f"""
    inputs: {{n: 1-3, lucky: no, size: [d6, big]}}
    steps:
      first: {{table: damage}}
      x: {step}
    results: {{it: x}}
    """
    error = only_error(tmp_path, text, damage=DAMAGE.replace("NAME", "hull"))
    assert error.startswith("rules_data/g/p.yaml:5: ")
    assert message in error


def test_a_group_that_never_hits_may_stand_beside_others(tmp_path):
    text = (
        "\nsteps: {x: {pool: {ships: {dice: 2, at-most: 3}, barges: {dice: 1, at-most: 0}}}}\nmeans: {x: x}"
    )
    assert asker(tmp_path, text)().values["means"] == {"x": 1}


@pytest.mark.parametrize(
    ("roll", "test", "is_refused"),
    [
        ("roll: 2d6", "r <= 7", True),
        ("roll: 2d6", "8 > r + 1", True),
        ("pool: 2", "r <= 7", True),
        ("pool: 3, keep: 2 lowest", "r.die1 < 3", True),
        ("table: damage", "r.total < 3", True),
        ("roll: 2d6", "r > 7", False),
        ("pool: 2", "r.rolled and r <= 7", False),
        ("pool: 2", "not r.rolled or r <= 7", False),
        ("pool: 2", "shaken and r <= 7", False),
        ("pool: 2, at-least: 5", "r < 2", False),
    ],
)
def test_a_roll_that_is_not_made_does_not_pass_for_a_low_one(tmp_path, roll, test, is_refused):
    text = f"\ninputs: {{shaken: no}}\nsteps: {{r: {{{roll}, when: shaken}}}}\noutcomes:\n  rallies: {test}"
    problems = load_procedure(tmp_path, text, damage=DAMAGE.replace("NAME", "hull"))[1]
    assert ["p.yaml:5: 'r' counts as 0" in each for each in problems] == [True] * is_refused


def test_a_pool_says_whether_it_was_rolled(tmp_path):
    text = "\ninputs: {shaken: no}\nsteps: {r: {pool: 2, when: shaken}}\noutcomes: {x: r.rolled and r <= 7}"
    ask = asker(tmp_path, text)
    assert ask().values["chances"] == {"x": 0}
    assert ask(shaken="yes").values["chances"] == {"x": pytest.approx(21 / 36)}
    assert ask(shaken="yes", rolls="1:2").values["chances"] == {"x": 1}


BATTLE = """
inputs: {infantry: 1-3, tanks: 1-3, foe: 1-3}
steps:
  ours: %s
  fight:
    until: infantry + tanks == 0 or foe == 0
    steps:
      hits: {pool: %s, at-least: 5}
      theirs: {pool: foe, at-least: 5}
      losses: {lose: theirs, from: [infantry, tanks]}
      kills: {lose: hits, from: foe}
means: {it: %s}
"""


@pytest.mark.parametrize(("dice", "mean"), [("tanks", "ours > 0"), ("ours", "foe")])
def test_a_value_that_rounds_put_out_of_date_is_an_error_with_both_readings(tmp_path, dice, mean):
    error = only_error(tmp_path, BATTLE % ("infantry + tanks", dice, mean))
    assert "p.yaml:4: 'ours' is worked out before 'fight' changes 'infantry'" in error
    assert "write '(infantry + tanks)' there" in error
    assert """'ours: {value: "infantry + tanks", once: yes}'""" in error


@pytest.mark.parametrize(
    ("ours", "mean"), [("{value: infantry + tanks, once: yes}", "ours"), ("infantry + tanks", "ours - tanks")]
)
def test_a_value_may_be_kept_as_it_was(tmp_path, ours, mean):
    assert load_procedure(tmp_path, BATTLE % (ours, "tanks", mean))[1] == []


def test_a_value_that_a_single_loss_puts_out_of_date_is_an_error_too(tmp_path):
    text = """
    inputs: {men: 1-3}
    steps:
      alive: men > 0
      hits: {pool: 3, at-least: 4}
      losses: {lose: hits, from: men}
    outcomes: {holds: alive}
    """
    assert "'alive' is worked out before 'losses' changes 'men'" in only_error(tmp_path, text)


def test_a_value_that_is_out_of_date_is_not_said_either(tmp_path):
    text = BATTLE % ("infantry + tanks", "tanks", "foe") + 'say: "{ours} are left"'
    assert "'say' reads it then" in only_error(tmp_path, text)


NESTED = """
inputs: {n: {number: 1-100, default: %s}}
steps:
  x: {each: n, count: y, steps: {y: {each: n, count: z, steps: {z: {pool: n, at-least: 4}}}}}
means: {x: x}
"""


def test_repeats_within_repeats_are_answered_or_refused(tmp_path):
    ask = asker(tmp_path, NESTED % 1)
    assert ask(n=10).values["means"] == {"x": pytest.approx(500)}
    for rolls in ("", "all-1"):
        assert "too large" in "".join(ask(n=100, rolls=rolls).values())


@pytest.mark.parametrize(("typed", "meant"), [("ifantry", "infantry"), ("infantry flag", "infantry, flag")])
def test_a_mistyped_face_is_an_error(tmp_path, typed, meant):
    text = f"""
    steps:
      x: {{pool: 2, roll: "d[infantry, {typed}, flag, star]", count: die == infantry}}
    means: {{x: x}}
    """
    assert f"nothing counts the face '{typed}'. If you mean '{meant}'" in only_error(tmp_path, text)


def test_a_loop_that_is_too_large_gets_no_advice_on_dividing(tmp_path):
    error = only_error(tmp_path, NESTED % 100)
    assert "too large" in error
    assert "a / b" not in error
