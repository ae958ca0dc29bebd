"""Named results, the author's words for them, and what a finished fight says without any."""

import pytest
from procedures import asker, load_procedure

SAIL = """
figures: {hold: 2}
inputs:
  season: [summer, deep-winter]
  cargo: {any-of: [wine, salt-fish]}
  crates: {number: 0-20, default: 5}
  ships: 0-9
steps:
  ice: {refuse: The sea is frozen., when: deep-winter, see: "4.7"}
results:
  needed: {title: Ships needed, value: round_up(crates / hold)}
  enough: ships >= needed
  share: crates / 2
  ships: ships
  goods: cargo
  when: season
"""
PLACE = """
title: Place
dice: 1d6
pick: name
headings: [Any]
rows: {1-3: [H], 4-5: [R], 6: [R*]}
legend: {H: hull, R: rigging, "*": {text: fire, gives: {fire: yes}}}
"""
VOLLEY = """
inputs: {target: {number: 2-9, default: 4}}
steps:
  to-hit: {roll: 1d6, at-least: target}
  hits:
    each: 2 * to-hit
    steps: {place: {table: place}}
    count: place == H
    SAY
outcomes: {holed: hits > 0}
"""


def test_a_calculator_with_no_dice_has_only_its_results(tmp_path):
    ask = asker(tmp_path, SAIL)
    answer = ask(ships=2, cargo="wine,salt-fish")
    assert answer.values == {
        "allowed": True,
        "needed": 3,
        "enough": False,
        "share": 2.5,
        "ships": 2,
        "goods": ["wine", "salt-fish"],
        "when": "summer",
    }
    assert answer.headline == "Ships needed: 3"
    assert answer.detail == "Enough: no · Share: 2½ · Ships: 2 · Goods: Wine and Salt fish · When: Summer"
    assert (answer.fight, answer.pictures) == (None, [])
    assert "rolls" in ask(rolls="3")


def test_a_refusal_says_why_and_cites_its_rule(tmp_path):
    answer = asker(tmp_path, SAIL)(season="deep-winter")
    assert (answer.values, answer.detail) == ({"allowed": False}, "The sea is frozen.")
    assert "Rule 4.7" in [source.title for source in answer.steps[0].cites]


@pytest.mark.parametrize("before", ["", "die: {roll: 1d6}, "])
def test_a_refusal_may_say_by_how_much(tmp_path, before):
    text = f"""
    inputs: {{crates: 0-9, holds: 0-9}}
    steps: {{{before}x: {{refuse: One to a hold., when: crates > 5, say: "{{crates - holds}} too many"}}}}
    results: {{load: crates}}
    """
    answer = asker(tmp_path, text)(crates=7, holds=5)
    assert (answer.headline, answer.detail, answer.refused) == ("2 too many", "One to a hold.", True)


def test_results_that_wait_for_a_roll_lead_with_their_mean_and_chance(tmp_path):
    text = """
    steps: {die: {roll: 1d6}}
    results: {damage: 2 * die, high: die > 4, spare: {value: 1 + die, hidden: yes}}
    """
    ask = asker(tmp_path, text)
    assert (ask().headline, ask().detail) == ("Damage: 7.00 on average", "High: 33%")
    assert (ask(rolls=5).values["spare"], ask(rolls=5).detail) == (6, "High · Die: rolled 5")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "steps: {r: {roll: d6, when: a > 1}}\nsay: {when: r <= 3, text: Low}",
            "counts as 0 where it is not rolled",
        ),
        (
            "steps: {b: a + 1, c: {lose: 1, from: a}}\nsay: {when: b > 1, text: Alive}",
            "and 'say' reads it then",
        ),
        ("steps: {b: {refuse: 'Only {a}', when: a > 5}}\nresults: {c: a}", "Words with {a} go under 'say'."),
        ("results: {c: a}\noutcomes: {big: c > 2}", "'c' is a result."),
    ],
)
def test_words_and_results_are_checked_as_steps_are(tmp_path, text, message):
    (problem,) = load_procedure(tmp_path, "\ninputs: {a: 0-9}\n" + text)[1]
    assert message in problem


def test_each_line_that_holds_is_said_and_the_first_leads(tmp_path):
    say = """say:
  - {when: not enough, text: "{needed|ship|ships} needed: {needed - ships} short"}
  - otherwise: "{needed|ship|ships} for {goods}, {=hold} crates each"
  - "{season}: {enough|sail|wait}"
"""
    ask = asker(tmp_path, SAIL + say)
    assert ask(ships=2).headline == "3 ships needed: 1 short"
    assert ask(ships=2).detail.startswith("Summer: wait · Share: 2½")
    assert ask(ships=2, crates=1, cargo="salt-fish").headline == "1 ship for Salt fish, 2 crates each"


@pytest.mark.parametrize(
    ("say", "message"),
    [
        ('"{neded} ships"', "unknown name 'neded'. Did you mean 'needed'?"),
        ('"{needed ships"', "its braces do not pair up."),
        ('"[needed] ships"', "Write {needed}."),
        ("needed|ship|ships", "a '|' stands outside braces."),
        ('"{needed} {needed|ship|ships}"', "shows a number twice"),
        ('"{enough}"', "is a yes or no. Give the words for each"),
        ('"{season|a|b}"', "is no number"),
        ("[Sail, {otherwise: Wait}]", "so it is always said and this never is"),
        ("[{when: enough}]", "either 'text' or 'otherwise'"),
    ],
)
def test_a_faulty_saying_is_one_error(tmp_path, say, message):
    (problem,) = load_procedure(tmp_path, f"{SAIL}say: {say}")[1]
    assert message in problem


def test_what_each_repeat_says_is_listed(tmp_path):
    ask = asker(tmp_path, VOLLEY.replace("SAY", 'say: "shot {repeat} in the {place.meaning}"'), place=PLACE)
    assert ask(rolls="5,1,6").headline == "shot 1 in the hull, shot 2 in the rigging"
    assert ask(rolls="5,1").detail.startswith("shot 1 in the hull")


def test_only_the_last_round_speaks(tmp_path):
    text = """
    steps:
      tries:
        until: die == 6
        steps: {die: {roll: 1d6}}
        say: "Round {round}: {die}"
    results: {last: die}
    """
    ask = asker(tmp_path, text)
    assert (ask(rolls="2,6").headline, ask(rolls="2,6").values["last"]) == ("Round 2: 6", 6)


def test_single_dice_are_asked_for_when_only_the_words_name_them(tmp_path):
    text = '\nsteps: {x: {roll: 2d6}}\nmeans: {x: x}\nsay: "The higher is {x.highest}."'
    assert asker(tmp_path, text)(rolls="2:5").headline == "The higher is 5."


def test_with_no_words_a_fight_still_says_what_happened(tmp_path):
    ask = asker(tmp_path, VOLLEY.replace("SAY", ""), place=PLACE)
    assert ask(rolls="3").headline == ask(target=9).headline == "Miss"
    assert (ask(rolls="5,4,4").headline, ask(rolls="5,4,4").detail) == ("Place: 2 × R (rigging)", "Holed: no")


def test_each_round_tells_its_own_losses(tmp_path):
    text = """
    inputs: {crew: {number: 0-9, default: 5}}
    steps:
      melee:
        until: crew == 0
        steps: {hits: {pool: 2, at-least: 5}, losses: {lose: hits, from: [crew]}}
    outcomes: {lost: crew == 0}
    """
    ask = asker(tmp_path, text)
    assert [ask(rolls=rolls).detail for rolls in ("h2", "h2,h0", "h2,h0,h1")] == [
        "Crew: 5 → 3",
        "",
        "Crew: 3 → 2",
    ]


@pytest.mark.parametrize(
    ("rest", "headline"),
    [
        ("l: {lose: saves, from: [crew]}}\nmeans: {left: crew}", "Miss"),
        ("l: {lose: 2 - saves, from: [crew]}}\noutcomes: {gone: crew == 0}", "Crew: 5 → 3"),
        ("}\nmeans: {dead: 'min(crew, 2 - saves)'}", "Dead: 2"),
    ],
)
def test_a_failure_that_costs_something_is_no_miss(tmp_path, rest, headline):
    text = "\ninputs: {crew: {number: 0-9, default: 5}}\nsteps: {saves: {pool: 2, at-least: 4}, " + rest
    assert asker(tmp_path, text)(rolls="h0").headline == headline


def test_a_round_that_says_nothing_does_not_repeat_the_one_before(tmp_path):
    text = """
    steps:
      melee:
        rounds: 3
        steps: {hits: {pool: 2, at-least: 5}}
        say: {when: hits > 0, text: "Remove {hits}"}
    outcomes: {last: hits > 0}
    """
    ask = asker(tmp_path, text)
    assert [ask(rolls=rolls).detail for rolls in ("h2", "h2,h0")] == ["Remove 2", ""]
    assert ask(rolls="h2,h0,h0").headline == "Last: no"
