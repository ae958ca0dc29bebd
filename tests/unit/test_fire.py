"""Rosters that fire and take hits: what a player is asked and told, and an author's slips."""

from functools import partial

import pytest
from procedures import asker, load_procedure
from support import ROOT

UNITS = """
title: Units
columns: {attack: Attack, defense: Defense, hull: Hull, flak: Flak, arm: Arm}
rows:
  foot: {cells: {attack: 1, defense: 2, hull: 1, flak: "-", arm: Land}}
  gun: {cells: {attack: 2, defense: 2, hull: 1, flak: 5+, arm: Land}}
  ship: {cells: {attack: 4, defense: 4, hull: 3, flak: 3+, arm: Sea}}
"""
BATTLE = """
inputs:
  red: {roster: units, health: hull}
  blue: {roster: units, health: hull}
steps:
  fight:
    until: red == 0 or blue == 0
    break-off: Retreat
    steps:
      volley: {%s}
outcomes:
  won: red > 0 and blue == 0
"""
BOTH = "fire: [red, blue], at-most: unit.attack if side.red else unit.defense"
SUPPORTED = BOTH + ", support: {units: foot, up-to: side.gun}, drm: -1 * (supported and side.red)"
ONE_STEP = """
inputs:
  red: {roster: units, health: hull}
  blue: {roster: units, health: hull}
steps:
  it: {%s}
means:
  red: red.hull
  blue: blue.hull
"""


def test_units_that_hit_alike_throw_one_handful(tmp_path):
    ask = asker(tmp_path, BATTLE % SUPPORTED, units=UNITS)
    armies, calls = {"red": "foot:3,gun:2", "blue": "foot,gun,ship"}, []
    for made in range(4):
        call = ask(**armies, rolls=",".join(["h0"] * made)).fight.next
        calls.append((call.title, call.detail.partition(", counting")[0]))
    assert calls == [
        ("Round 1: Volley: Red", "Foot (Supported), Gun, 4 × 1d6"),
        ("Round 1: Volley: Red", "Foot, 1 × 1d6"),
        ("Round 1: Volley: Blue", "Foot (Supported), Gun, 2 × 1d6"),
        ("Round 1: Volley: Blue", "Ship, 1 × 1d6"),
    ]


def test_after_a_round_and_at_the_end_the_answer_says_what_is_lost_and_left(tmp_path):
    ask = asker(tmp_path, BATTLE % BOTH, units=UNITS)
    armies = {"red": "foot:2,gun:2", "blue": "foot,ship"}
    answer = ask(**armies, rolls="h1,h2,h1,h0")
    details = answer.detail.replace("\xa0", " ").split(" · ")
    assert details[:2] == ["Red loses: Foot", "Blue loses: Foot, Ship (Hull 3 → 1)"]
    red, blue = answer.pictures[:2]
    assert (red.headings[1:], red.rows) == (
        ["Lost in round 1", "Lost in all", "Left"],
        [["Foot", "1", "1", "1"], ["Gun", "0", "0", "2"]],
    )
    assert blue.rows == [["Foot", "1", "1", "0", "–"], ["Ship", "0", "0", "1", "1"]]
    assert answer.fight.stop.label == "Retreat"

    answer = ask(**armies, rolls="h1,h2,h1,h0,h0,h1,h1")
    assert (answer.headline, answer.detail.replace("\xa0", " ")) == (
        "Won",
        "Red has left: 2 × Gun · Blue has left: none",
    )


def test_before_the_dice_the_answer_lists_the_likeliest_survivors(tmp_path):
    ask = asker(tmp_path, BATTLE % BOTH, units=UNITS)
    answer = ask(red="foot", blue="foot")
    bars = next(each for each in answer.pictures if each.title == "Likeliest survivors")
    chances = {title: ways / bars.out_of for title, ways in bars.ways.items()}
    assert chances == pytest.approx({"Blue: Foot": 0.625, "Red: Foot": 0.25, "Nobody": 0.125})
    assert "/g/units/foot/" in ["/" + cite.url for cite in answer.steps[0].cites]
    assert ask().headline == "Add the units"


@pytest.mark.parametrize(
    ("step", "blue", "left"),
    [
        ("lose: 3, from: blue", "foot,ship,ship", "Ship (Hull 1), Ship"),
        ("lose: 3, from: blue, order: strongest", "foot,ship,ship", "Foot, Ship (Hull 1), Ship (Hull 2)"),
        ("lose: 2, from: blue, order: weakest", "ship,ship:hull=2,gun", "Ship, Ship (Hull 1)"),
        ("lose: 3, from: blue, damage: 2", "foot,ship,gun", "Gun"),
        ("lose: 9, from: blue, against: unit.arm == land", "foot,ship,gun", "Ship"),
        ("lose: 9, from: blue, against: 'foot, gun'", "foot,ship,gun", "Ship"),
        ("lose: -1, from: blue", "foot", "Foot"),
    ],
)
def test_hits_fall_where_the_step_says(tmp_path, step, blue, left):
    ask = asker(tmp_path, ONE_STEP % step + 'say: "{blue}"', units=UNITS)
    assert ask(blue=blue).headline.replace("\xa0", " ") == left


def test_a_unit_with_a_dash_for_its_target_does_not_fire(tmp_path):
    ask = asker(tmp_path, ONE_STEP % "fire: red, at: blue, at-least: unit.flak", units=UNITS)
    assert ask(red="foot:5,gun", blue="ship").values["means"]["blue"] == pytest.approx(3 - 1 / 3)


@pytest.mark.parametrize(
    ("target", "hits"),
    [
        ("6 - unit.flak", 1 / 6),
        ("6 + unit.flak", 1 / 6),
        ("1 + unit.flak", 0),
        ("max(2, unit.flak - 1)", 0),
        ("min(unit.defense + 4, unit.flak)", 0),
        ("unit.flak if blue.foot > 0 else unit.defense", 5 / 6),
        ("unit.flak if blue.ship > 0 else unit.defense", 0),
    ],
)
def test_a_dash_in_a_modifier_is_nothing_and_in_the_target_is_no_fire(tmp_path, target, hits):
    ask = asker(tmp_path, ONE_STEP % f"fire: red, at: blue, at-least: '{target}'", units=UNITS)
    assert ask(red="foot", blue="ship").values["means"]["blue"] == pytest.approx(3 - hits)


@pytest.mark.parametrize(
    ("keys", "hits"),
    [
        ("at-most: unit.flak + 1", 0),
        ("at-most: unit.flak, drm: -1", 0),
        ("at-most: 3 + unit.attack", 4 / 6),
        ("count: die >= unit.flak", 0),
        ("count: (unit.flak + 1 >= die) + (die == 6)", 1 / 6),
        ("count: die + unit.flak >= 5", 2 / 6),
        ("at-most: 'max(unit.flak, unit.defense)'", 2 / 6),
    ],
)
def test_no_modifier_lets_a_dash_hit_by_rolling_low(tmp_path, keys, hits):
    ask = asker(tmp_path, ONE_STEP % f"fire: red, at: blue, {keys}", units=UNITS)
    assert ask(red="foot", blue="ship").values["means"]["blue"] == pytest.approx(3 - hits)


def test_a_type_is_not_taken_for_a_switch_of_the_same_id(tmp_path):
    text = (
        ONE_STEP.replace("steps:", "  gun: yes\nsteps:")
        % "fire: red, at: blue, at-least: 2 - gun, against: %s"
    )
    (problem,) = load_procedure(tmp_path / "bare", text % "gun", units=UNITS)[1]
    assert "For the type, write 'unit == gun'" in problem
    ask = asker(tmp_path, text % "unit == gun", units=UNITS)
    assert ask(red="foot", blue="ship").values["means"]["blue"] == 3


PURSUIT = """
inputs:
  red: {roster: units}
  blue: {roster: units}
  plan: 0-3
steps:
  fight:
    until: red == 0 or blue == 0
    rounds: 2
    break-off: Withdraw
    break-off-after: plan
    steps:
      volley: {fire: [red, blue], at-most: 3}
  pursuit: {fire: blue, at: red, at-most: 2, when: fight.broken-off}
outcomes:
  won: red > 0 and blue == 0
means:
  fled: fight.broken-off
  red: red
"""


def test_a_planned_retreat_is_broken_off_as_one_by_the_button_is(tmp_path):
    ask = partial(asker(tmp_path, PURSUIT, units=UNITS), red="foot", blue="foot")
    assert ask(plan=1).values["means"] == pytest.approx({"fled": 1 / 4, "red": 1 / 4 + 1 / 4 * 2 / 3})
    assert ask(plan=0).values["means"]["fled"] == ask(plan=2).values["means"]["fled"] == 0
    planned, tapped = ask(plan=1, rolls="h0,h0,h1"), ask(rolls="h0,h0,stop,h1")
    assert planned.values["means"] == tapped.values["means"] == {"fled": 1, "red": 0}
    assert planned.headline == tapped.headline == "Withdraw after round 1"


def test_no_loss_is_told_twice(tmp_path):
    ask = partial(asker(tmp_path, BATTLE % BOTH, units=UNITS), red="foot:2", blue="foot:2")
    assert ask(rolls="h1,h1").detail.startswith("Red loses: Foot · Blue loses: Foot")
    assert ask(rolls="h1,h1,stop").detail == "Red has left: Foot · Blue has left: Foot"

    text = BATTLE.replace(
        "outcomes:\n  won:", "  rally: {roll: 2d6}\n  loot: {roll: 1d6}\noutcomes:\n  won: rally > loot and"
    )
    ask = partial(asker(tmp_path, text % BOTH, units=UNITS), red="foot", blue="foot")
    assert "Blue loses: Foot" in ask(rolls="h1,h0").detail
    assert "loses" not in ask(rolls="h1,h0,4").detail + ask(rolls="h1,h0,4,1").detail


@pytest.mark.parametrize(("flak", "rolls"), [("7", "h0,h0,h1"), ("6", "h0,stop,h0,h1")])
def test_how_earlier_rounds_ended_is_no_headline(tmp_path, flak, rolls):
    raid = (
        f"{{until: blue == 0, break-off: yes, steps: {{bombs: {{fire: red, at: blue, at-least: {flak}}}}}}}"
    )
    text = BATTLE.replace("steps:\n", f"steps:\n  raid: {raid}\n", 1) % BOTH
    assert (
        asker(tmp_path, text, units=UNITS)(red="foot", blue="foot", rolls=rolls).headline == "Red loses: Foot"
    )


def test_a_retreat_is_not_told_as_a_roll(tmp_path):
    ask = asker(tmp_path, PURSUIT, units=UNITS)
    assert "Withdraw" not in ask(red="foot", blue="foot", rolls="h0,h0,stop").detail


def test_beside_the_armies_a_result_has_its_meaning_and_other_losses_are_told(tmp_path):
    text = """
    inputs: {red: {roster: units, default: "foot:2"}, walls: {number: 0-5, default: 3}}
    steps:
      storm: {table: assault}
      fallen: {lose: storm == EX, from: red}
      breach: {lose: storm == EX, from: [walls]}
    outcomes: {taken: walls == 0}
    """
    table = "title: Assault\ndice: 1d6\nrows: {1-3: AR, 4-6: EX}\nlegend: {AR: Go back., EX: Both lose.}"
    answer = asker(tmp_path, text, units=UNITS, assault=table)(rolls="4")
    assert answer.headline == "EX"
    assert answer.detail == "Both lose. · Walls: 3 → 2 · Red loses: Foot · Red has left: Foot"


def test_losses_are_told_beside_what_a_step_says(tmp_path):
    ask = asker(tmp_path, BATTLE % f"{BOTH}, say: Check morale", units=UNITS)
    assert ask(red="foot:2", blue="foot:2", rolls="h1,h1").detail.startswith("Check morale · Red loses: Foot")


def test_with_no_outcome_that_holds_the_headline_says_what_is_lost_or_left(tmp_path):
    ask = asker(tmp_path, BATTLE % BOTH, units=UNITS)
    lost = ask(red="foot", blue="foot", rolls="h0,h1")
    assert (lost.headline, lost.detail) == ("Red loses: Foot", "Blue has left: Foot")
    assert ask(red="foot:2", blue="foot:2", rolls="h1,h1,h1,h1").headline == "Red has left: none"


def test_hits_that_fall_at_once_are_placed_by_the_armies_as_they_fired(tmp_path):
    step = "fire: [red, blue], at-most: 6, against: unit != foot or side.gun > 0"
    ask = asker(tmp_path, ONE_STEP % step, units=UNITS)
    assert ask(red="foot,gun", blue="gun,foot").values["means"] == {"red": 0, "blue": 0}


def test_each_hit_sees_what_the_hits_before_it_have_left(tmp_path):
    step = "lose: 2, from: blue, against: unit != foot or blue.foot == blue.count"
    ask = asker(tmp_path, ONE_STEP % step + 'say: "{blue}"', units=UNITS)
    assert ask(blue="foot:2,gun").headline == "Foot"


def test_a_fight_in_which_nobody_can_be_hit_ends_and_calls_for_no_dice(tmp_path):
    ask = asker(tmp_path, BATTLE % (BOTH + ", against: unit.arm == land"), units=UNITS)
    assert ask(red="ship", blue="ship,foot").values["chances"] == {"won": 0}
    answer = ask(red="ship", blue="ship,foot", rolls="h1")
    assert (answer.headline, answer.values["finished"]) == ("Stalemate", True)


@pytest.mark.parametrize("which", ["side.red", "side == red", "enemy != red", "blue == enemy"])
def test_a_rule_tells_the_sides_apart_and_may_support_only_one(tmp_path, which):
    step = f"fire: [red, blue], at-most: (unit.attack + supported) if {which} else unit.defense"
    ask = asker(tmp_path, ONE_STEP % (step + ", support: {units: foot, up-to: red.gun}"), units=UNITS)
    means = ask(red="foot,gun,ship", blue="ship,ship,foot").values["means"]
    assert means == pytest.approx({"red": 5 - 10 / 6, "blue": 7 - 8 / 6})


def test_any_sum_can_be_taken_over_the_units(tmp_path):
    step = "value: unit.attack * unit.hull * (2 if gun else 1), over: red"
    ask = asker(tmp_path, ONE_STEP % step + "  it: it", units=UNITS)
    assert ask(red="foot:2,gun:3,ship:hull=2").values["means"]["it"] == 22


def test_the_authors_words_stand_in_for_the_formulas_of_firing(tmp_path):
    step = BOTH + ", in-words: So., against: foot, weapons: {a: {units: unit.hull > 1}, b: {dice: 2}}"
    fire = asker(tmp_path, ONE_STEP % step, units=UNITS).game.procedures["p"].rules.steps[0]
    shown, folded = ({each.label for each in details} for details in (fire.details, fire.behind_text))
    assert shown == {"Only against", "Weapon", "Each unit rolls"}
    assert folded >= {"Needs at most", "Units that fire"}


def test_two_sides_that_fight_alike_are_described_once(tmp_path):
    game = asker(tmp_path, BATTLE % (SUPPORTED + ", first: blue"), units=UNITS).game
    labels = [detail.label for detail in game.procedures["p"].rules.steps[1].steps[0].details]
    assert labels.count("Each unit rolls") == labels.count("Who fires") == 1


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("fire: rad, at: blue, at-most: 2", "'rad' is no roster. Did you mean 'red'?"),
        ("fire: red, at: red, at-most: 2", "cannot fire at itself"),
        ("fire: [red, blue], at: blue, at-most: 2", "write 'fire: a' with 'at: b'"),
        ("fire: red, at: blue", "say what hits"),
        ("fire: red, at: blue, at-most: attack", "Did you mean 'unit.attack'?"),
        ("fire: red, at: blue, at-most: unit.atack", "Did you mean 'attack'?"),
        ("fire: red, at: blue, at-most: red.attack", "For each unit's own, write unit.attack"),
        ("fire: red, at: blue, at-most: 2, first: red", "'first' names one of two sides"),
        ("fire: red, at-most: 2, against: foot", "'against' needs an enemy"),
        ("fire: red, at: blue, at-most: 2, against: fot", "Did you mean 'foot'?"),
        ("fire: red, at: blue, at-most: 2, damage: unit.attack", "its own entry in 'weapons'"),
        ("fire: red, at: blue, at-most: 2, support: {units: foot, up-to: 1}", "nothing names 'supported'"),
        ("fire: red, at: blue, weapons: {a: {at-most: 2, first: red}}", "cannot have 'first'"),
        ("fire: red, at: blue, count: {a: die > 3, b: die < 2}", "says only what a hit is"),
        ("fire: red, at: blue, at-most: 2, dice: 'min(5, red.count)'", "'dice' is for each unit"),
        ("fire: [red, blue], at-least: 3 + enemy.defense", "adds up the 'defense' of all the units"),
        ("fire: red, at: blue, at-most: 2, damage: 3 - blue.defense", "adds up the 'defense'"),
        ("fire: red, at: blue, at-most: 2, units: foot and gun", "no unit is all of these at once"),
        ("fire: red, at: blue, at-most: 2, against: [not foot, not gun]", "join them with 'and'"),
        ("fire: red, at: blue, at-most: 2, against: sea", "Did you mean 'unit.arm == sea'?"),
        ("fire: [red, blue], at-most: 2, initiative: red.attack", "the same for all"),
        ("fire: [red, blue], at-most: 1 + supported, support: {up-to: red.gun}", "would support both"),
        ("fire: red, at-most: 2", "nobody takes the hits"),
        ("fire: red, at-most: 2}\n  loss: {lose: it, from: red", "would take its own hits"),
        ("fire: red, at: blue, at-most: 2, reroll: 3", "a face or a number of dice"),
        ("value: red.attack, over: red", "once for each unit"),
        ("draw: 1, from: red, count: red.attack", "write 'drawn' in place of 'red'"),
        ("lose: 1, from: [red, blue]", "takes one roster"),
        ("set: {red: 0}", "cannot be changed"),
        ("value: red.highest", "red.highest.count"),
    ],
)
def test_a_slip_in_firing_is_reported(tmp_path, step, message):
    _site, problems = load_procedure(tmp_path, ONE_STEP % step, units=UNITS)
    assert [message in str(problem) for problem in problems] == [True], problems


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("red == 0 or blue == 0", "red > 0 and blue.count > 0", "no round would be fought"),
        ("break-off: Retreat", "break-off: red.count < 2", "the words on a button"),
        ("break-off: Retreat", "break-off-after: red.count < 2", "takes the number of a round"),
        ("red: {roster: units, health: hull", "red: {roster: units", "Give it 'health: hull' too"),
        ("red: {roster: units", "red: {own: {atack: 0-6}, roster: units", "Did you mean 'attack'?"),
        ("  fight:", "  bonus: blue.gun\n  fight:", "'bonus' is worked out before 'fight'"),
    ],
)
def test_a_slip_in_a_battle_is_reported(tmp_path, old, new, message):
    text = (BATTLE % (BOTH + (", drm: bonus" if "bonus" in new else ""))).replace(old, new)
    _site, problems = load_procedure(tmp_path, text, units=UNITS)
    assert [message in str(problem) for problem in problems] == [True], problems


def test_an_order_by_strength_needs_units_that_have_some(tmp_path):
    text = ONE_STEP.replace(", health: hull", "") % "lose: 1, from: blue, order: strongest"
    _site, problems = load_procedure(tmp_path, text, units=UNITS)
    assert ["as in 'health: steps'" in str(problem) for problem in problems] == [True]


@pytest.mark.parametrize(
    ("attackers", "defenders", "chances"),
    [
        ((1, 0, 0), (1, 0, 0), (0.25, 0.625, 0.125)),
        ((2, 1, 1), (3, 0, 0), (0.83121566517, 0.134779676776, 0.034004658054)),
        ((15, 7, 8), (22, 4, 4), (0.532440303208, 0.460179181659, 0.007380515133)),
        ((50, 25, 25), (50, 25, 25), (0.306641030179, 0.691548392654, 0.001810577164)),
    ],
)
def test_a_battle_that_spells_its_armies_out_as_numbers_answers_as_it_did(
    tmp_path, attackers, defenders, chances
):
    text = (ROOT / "tests/fixtures/counted-battle.yaml").read_text(encoding="utf-8")
    ask = asker(tmp_path, text.removeprefix("title: Battle"))
    names = "infantry artillery tanks defending-infantry defending-artillery defending-tanks".split()  # noqa: SIM905
    values = ask(**dict(zip(names, attackers + defenders, strict=True))).values
    assert tuple(values["chances"].values()) == pytest.approx(chances, abs=1e-9)


def test_an_option_that_changes_a_units_figure_changes_the_odds(tmp_path):
    units = UNITS.replace("flak: 5+,", "flak: 5+, with rifled=yes: {attack: 3},")
    game = "format: 1\ntitle: G\noptions:\n  rifled: {title: Rifled guns}\n"
    ask = asker(tmp_path, ONE_STEP % "fire: red, at: blue, at-most: unit.attack", units=units, game=game)
    left = [
        ask(red="gun", blue="foot", **{"option.rifled": on}).values["means"]["blue"] for on in ("no", "yes")
    ]
    assert left == pytest.approx([2 / 3, 1 / 2])
