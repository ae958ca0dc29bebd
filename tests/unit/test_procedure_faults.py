"""An author's typo in a procedure is one message, at its line, with the likely fix."""

import pytest
from procedures import FIRE, load_procedure

#: The step under test stands on line 5.
FRAME = """
inputs: {guns: 1-9, range: [short, long], fort: no}
steps:
  die: {roll: 1d6, drm: guns + fort + range.long}
  STEP
  last: {roll: 1d6}
outcomes: {high: die > 3}
"""


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("x: gunz + 1", "unknown name 'gunz'. Did you mean 'guns'?"),
        ("x: last + 1", "the step 'last' comes later than this. Steps run in order and cannot go in a loop"),
        ("x: x + 1", "'x' needs its own value here. Steps cannot go in a loop."),
        ("x: {roll: 1d6, when: guns}", "'guns' is a number, but a yes or no is needed here. Compare it"),
        ("x: range + 1", "Give each choice a number"),
        ("x: range == medium", "'range' is never 'medium'. Use short or long."),
        ("x: {roll: 1d6, drm: guns / 2}", "Put it inside round_down( ), round_up( ) or round( )."),
        ("x: die.highets", "has no 'highets'. Did you mean 'highest'?"),
        ("x: guns / 0", "divides by zero"),
        ("x: 6 / (guns - 1)", "'X' fails for the default inputs. With these inputs, this divides by zero."),
        ("x: 6 / (guns - 1)", "as in 'a / b if b > 0 else 0'."),
        ("x: 2d6 + guns", "Dice are rolled in a step of their own, with 'roll'."),
        ('x: {roll: "d[a, a b, c, d, e]"}', "'a b' counts as a single face, of 5."),
        ('x: {roll: "d[1, 2 3, 4]"}', "'2 3' counts as a single face"),
        ("x: {roll: two dice}", "names no dice"),
        ("x: {rol: 1d6}", "unknown key 'rol'. Did you mean 'roll'?"),
        ("x: {title: Nothing}", "does nothing. Give it one of fire, table, pool, roll"),
        ("x: {roll: 1d6, shift: 1}", "has 'roll', which does not go with 'shift'"),
        ("x: {roll: 1d6, value: 1}", "A step does one thing"),
        ("x: {table: fir}", "Did you mean 'fire'?"),
        ("x: {table: fire, attack: guns}", "this table has no input 'attack'."),
        ("x: {table: fire, with: {wods: fort}}", "Did you mean 'woods'?"),
        ("cover: {table: fire}", "the table has an input 'cover', so this step needs another id."),
        ("guns: 3", "an input or another step is called 'guns' too."),
        ("x: {refuse: No., when: die == 1}", "'refuse' may depend only on the inputs."),
        (
            "x: {until: die == 6, steps: {y: {roll: 1d6}}}",
            "no round changes this, so the rounds would never end.",
        ),
        ("x: {until: y == 7, steps: {y: {roll: 1d6}}}", "the rounds may never end"),
        ("x: {until: y, steps: {y: round > 2}}", "Add one, as in 'rounds: 10'."),
        ("x: {each: 2, steps: {y: {roll: 1d6}}}", "'each' needs 'count'"),
        ("x: {each: 2, count: 1, steps: {y: {lose: 1, from: guns}}}", "'y' cannot change an outer value."),
        ("x: {roll: 1d6, at-least: 5-6}", "5-6 is a range, which cannot stand here."),
        ("x: die == 6-5", "the range 6-5 runs backwards."),
        ("x: fort >= 1", "'fort' is a yes or no, so it cannot be compared with a number."),
        ("x: guns x 2", "Multiply with *"),
        ("x: die == 4+", "For 4+, write >= 4."),
        ("when: fort", "'when' stands here as a step of its own, which nothing uses."),
        ("x: {pool: 3, keep: best}", "as in 'keep: 2 highest'"),
        ("x: die == 5 or 6", "write it like die in (5, 6)"),
        ("x: {roll: 2d6+1}", "Put what is added under 'drm'."),
        ("x: {pool: 3d6}", "A pool is written 'pool: 3, roll: 1d6'."),
        ("2nd-shot: {roll: 1d6}", "starts with a letter"),
        ("x: {lose: 1}", "'lose' needs 'from'"),
        ("x: {set: {guns: 1/2}}", "a whole number is needed here"),
        ("x: {value: guns, bands: {1-3: 1, 3-5: 2}}", "the bands '1-3' and '3-5' overlap."),
        ('x: {pool: 2, roll: "d[hit, miss]"}', "say what to count here"),
        ("x: __import__('os')", "unknown function"),
        ("x: guns.__class__", "has no"),
        ("x: guns[0]", "cannot be used"),
        ("x: 9 ** 9 ** 9", "cannot be used"),
    ],
)
def test_a_faulty_step_is_one_error_at_its_line(tmp_path, step, message):
    site, problems = load_procedure(tmp_path, FRAME.replace("STEP", step), fire=FIRE)
    assert site is None
    problems = [problem for problem in problems if "warning: " not in problem]
    assert len(problems) == 1, problems
    assert problems[0].startswith("rules_data/g/p.yaml:5: ")
    assert message in problems[0]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("{title: Guns}", "needs exactly one of number, strength, switch, one-of"),
        ("5", "write the least and the greatest, such as 0-9"),
        ("{number: 1-9, default: 12}", "the default must be one of 1-9"),
        ("{one-of: {a: 1, b: Big}}", "'b' has no 'value', as other choices have."),
        ("{one-of: {a: 1, b: 2}, default: c}", "unknown choice 'c'"),
        ("{number: 1-9, when: die > 1}", "the step 'die' comes later than this."),
    ],
)
def test_a_faulty_input_is_one_error_at_its_line(tmp_path, typed, message):
    text = f"\ninputs:\n  guns: {typed}\nsteps: {{die: {{roll: 1d6, drm: guns}}}}\nmeans: {{die: die}}"
    (problem,) = load_procedure(tmp_path, text)[1]
    assert problem.startswith("rules_data/g/p.yaml:3: ")
    assert message in problem


def test_a_fault_in_a_table_is_not_repeated_for_the_procedure_that_uses_it(tmp_path):
    text = "\nsteps: {shot: {table: fire}}\nmeans: {hits: shot}"
    (problem,) = load_procedure(tmp_path, text, fire=FIRE.replace("[0, 1, 2]", "[0, 1]"))[1]
    assert problem.startswith("rules_data/g/fire.yaml:")


def test_a_value_inside_each_cannot_be_named_outside_it(tmp_path):
    text = "\nsteps: {x: {each: 2, count: y, steps: {y: {roll: 1d6}}}}\nmeans: {y: y}"
    (problem,) = load_procedure(tmp_path, text)[1]
    assert "p.yaml:3: 'y' is inside 'x'. Add it up there with 'count'" in problem


def test_a_roll_with_a_target_is_no_number(tmp_path):
    (problem,) = load_procedure(
        tmp_path, "\nsteps: {shot: {roll: 1d6, at-least: 4}}\noutcomes: {six: shot == 6}"
    )[1]
    assert "For the number rolled, write shot.total." in problem


def test_a_modifier_that_is_worked_out_and_then_forgotten_gets_a_warning(tmp_path):
    text = "\ninputs: {fort: no}\nsteps: {cover: 2 * fort, die: {roll: d6}}\nmeans: {die: die}"
    (problem,) = load_procedure(tmp_path, text)[1]
    assert "p.yaml:3: warning: no later step or outcome uses the step 'cover'" in problem


def test_an_input_that_nothing_uses_gets_a_warning(tmp_path):
    _site, problems = load_procedure(
        tmp_path, "\ninputs: {fort: no}\nsteps: {die: {roll: d6}}\nmeans: {die: die}"
    )
    assert problems == [
        "rules_data/g/p.yaml:2: warning: no step or outcome uses the input 'fort', so it is not shown."
    ]
