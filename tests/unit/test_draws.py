"""Draws from a bag, held to every order in which its pieces can come out."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest
from procedures import asker, load_procedure

TILES = """
title: Tiles
columns: {worth: Worth}
rows:
  gold: {title: Gold coin, cells: {worth: 3}}
  lead: {cells: {worth: 0}}
  skull: {cells: {worth: -1}}
"""
WORTH = {"gold": 3, "lead": 0, "skull": -1}
TWO_DRAWS = """
inputs: {bag: {roster: tiles}, n: 0-9}
steps:
  first: {draw: n, from: bag, put-back: %s, count: {worth: drawn.worth, skulls: drawn == skull}}
  second: {draw: 1 + first.skulls, from: bag, count: drawn.worth}
means: {worth: first * 10 + second, left: bag.worth}
"""


def spreads_by_brute_force(pieces, number, put_back):
    worth, left = Counter(), Counter()
    orders = list(permutations(pieces))
    for order in orders:
        first = order[:number]
        rests = orders if put_back else [order[number:]]
        for rest in rests:
            chance, size = 1 / len(orders) / len(rests), 1 + first.count("skull")
            worth[str(10 * sum(map(WORTH.get, first)) + sum(map(WORTH.get, rest[:size])))] += chance
            left[str(sum(map(WORTH.get, rest[size:])))] += chance
    return {"worth": worth, "left": left}


@pytest.mark.parametrize("put_back", ["no", "yes"])
def test_the_odds_are_those_of_every_order(tmp_path, put_back):
    ask, random = asker(tmp_path, TWO_DRAWS % put_back, tiles=TILES), Random(19)
    for _question in range(25):
        pieces, number = random.choices(list(WORTH), k=random.randint(0, 4)), random.randint(0, 5)
        found = ask(bag=",".join(pieces), n=number).values["spreads"]
        for id, expected in spreads_by_brute_force(pieces, number, put_back == "yes").items():
            assert found[id] == pytest.approx(expected, abs=1e-9), (pieces, number)


def test_only_what_is_left_can_be_drawn_and_the_last_kind_needs_no_draw(tmp_path):
    ask = asker(tmp_path, TWO_DRAWS % "no", tiles=TILES)
    inputs = {"bag": "gold:1,lead:3,skull:1", "n": 2}
    assert [key.label for key in ask(**inputs).fight.next.keys] == ["Gold coin", "Lead", "Skull"]
    after_gold = ask(**inputs, rolls="gold")
    assert [key.text for key in after_gold.fight.next.keys] == ["lead", "skull"]
    assert after_gold.values["means"]["worth"] == pytest.approx(30 - 10 / 4 - 3 / 4 / 3)
    assert "rolls" in ask(**inputs, rolls="gold,gold")
    done = ask(**inputs, rolls="gold,skull").values
    assert (done["finished"], done["means"]) == (True, {"worth": 20, "left": 0})
    assert all(ask(**inputs, rolls=f"all-{seed}").values["finished"] for seed in range(20))


def test_rounds_may_draw_until_a_piece_comes_out(tmp_path):
    text = """
    inputs: {bag: {roster: tiles, default: "gold:4,lead:5,skull:2"}}
    steps:
      turns:
        until: end > 0
        steps: {end: {draw: 1, from: bag, count: drawn == skull}}
    means: {drawn: bag.lost}
    """
    assert asker(tmp_path, text, tiles=TILES)().values["means"] == {"drawn": pytest.approx(12 / 3)}


def test_repeats_draw_at_once_only_from_like_bags(tmp_path):
    text = """
    inputs: {bag: {roster: tiles, default: "gold,lead,skull"}}
    steps:
      hands:
        each: 2
        steps: {hand: {draw: 2, from: bag, put-back: yes, count: drawn.worth}}
        count: {worth: hand}
    means: {worth: hands}
    """
    ask = asker(tmp_path, text, tiles=TILES)
    assert len(ask(rolls="gold@hands.1.hand.1,gold@hands.2.hand.1").fight.next.places) == 2
    assert len(ask(rolls="gold@hands.1.hand.1,lead@hands.2.hand.1").fight.next.places) == 1


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{draw: 1, count: 1}", "'draw' needs 'from'"),
        ("{draw: 1, from: n, count: 1}", "'n' is no roster"),
        ("{draw: 1, from: bagg, count: 1}", "Did you mean 'bag'?"),
        ("{draw: n, from: bag}", "as in 'count: drawn == gold'"),
        ("{draw: n, from: bag, count: drawn == gould}", "Did you mean 'gold'?"),
    ],
)
def test_a_faulty_draw_is_one_error(tmp_path, step, message):
    text = f"\ninputs: {{bag: {{roster: tiles}}, n: 0-9}}\nsteps: {{x: {step}}}\nmeans: {{x: x}}"
    (problem,) = load_procedure(tmp_path, text, tiles=TILES)[1]
    assert message in problem
