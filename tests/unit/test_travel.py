"""The steps `route`, `reach` and `along`, and the inputs that they take."""

import random

import pytest
from procedures import asker, load_procedure
from support import ROOT, load

TERRAIN = """
title: Terrain
columns: {foot: , horse: }
rows:
  clear: {cells: {foot: 1 MP, horse: 1 MP}}
  road: {cells: {foot: ½ MP, horse: 1/2 MP}}
  woods: {cells: {foot: 2 MP, horse: 3 MPs}}
  marsh: {cells: {foot: 3 MP, horse: Prohibited}}
  town: {cells: {"foot, horse": Other terrain}}
"""
WAYS = """
title: Ways
figures: {toll: 0}
link-kinds: {road: {figures: {cost: 1}}, track: {figures: {cost: 2}}}
place-kinds: terrain/horse
places:
  a: {kind: clear}
  b: {kind: woods, figures: {port: yes}}
  c: {kind: marsh}
  d: {kind: clear, figures: {port: yes}}
  far-end: {kind: clear}
links:
  - {from: a, to: b, kind: road, figures: {toll: 3}}
  - [a, c, road]
  - [b, d, track]
  - [c, d, road]
  - {from: far-end, to: d, kind: road, one-way: yes}
  - {from: d, to: far-end, kind: track, one-way: yes}
"""
MARCH = """
    inputs:
      unit: [foot, horse]
      path: {path: terrain}
      mp: {strength: 0-9, default: 4}
    steps:
      move:
        along: path
        column: unit
        allowance: mp
        ends-move: {when: place == marsh and previous != road, text: Marsh stops a unit., see: "4.2"}
    results: {cost: move, entered: move.entered, stop: move.stop, left: move.left}
    """
TRIP = """
    inputs:
      from: {place: ways}
      to: {places: ways, default: d}
      enemy: {places: ways}
    steps:
      way: {route: ways, from: from, to: to, closed: place in enemy, count: {tolls: link.toll}}
    results: {cost: way, places: way.places, tolls: way.tolls, tracks: way.track}
    """


def travel(folder, text):
    return asker(folder, text, terrain=TERRAIN, ways=WAYS)


def trail(answer):
    return [(stop.title, stop.total) for stop in answer.pictures[-1].stops]


def test_a_path_runs_up_its_cost_and_shows_where_the_unit_must_stop(tmp_path):
    answer = travel(tmp_path, MARCH)(path="road,woods,clear,woods")
    assert answer.values == {"allowed": True, "cost": 5.5, "entered": 3, "stop": "clear", "left": 0.5}
    assert trail(answer)[2:] == [("Clear", "+1 = 3½ · must stop here"), ("Woods", "+2 = 5½ · out of reach")]
    assert "Move: 3 entered, costing 3½. A move has 4." in [step.text for step in answer.steps]
    assert "g/terrain/woods/#foot" in [cite.url for step in answer.steps for cite in step.cites]


def test_terrain_may_end_the_move_by_what_came_before(tmp_path):
    ask = travel(tmp_path, MARCH)
    assert ask(path="road,marsh,road", mp=9).values["entered"] == 3
    stopped = ask(path="clear,marsh,road", mp=9)
    assert stopped.values["entered"] == 2
    (step,) = (each for each in stopped.steps if "Marsh stops a unit." in each.text)
    assert "Rule 4.2" in [cite.title for cite in step.cites]


def test_terrain_dearer_than_a_whole_move_only_stops_the_unit(tmp_path):
    values = travel(tmp_path, MARCH)(path="woods", mp=1).values
    assert values == {"allowed": True, "cost": 2, "entered": 0, "stop": "", "left": 1}


def test_a_cell_that_prohibits_refuses_and_one_with_other_words_is_no_refusal(tmp_path):
    ask = travel(tmp_path, MARCH)
    refusal = ask(unit="horse", path="clear,marsh,clear")
    assert (refusal.values, refusal.detail) == ({"allowed": False}, "Step 2, Marsh: Prohibited.")
    assert set(refusal.forbidden["path"]) == {"marsh", "town"}
    assert ask(path="town") == {"path": "Town: the chart gives no number, but says: Other terrain"}


def test_a_rolled_allowance_gives_the_chance_to_get_there(tmp_path):
    text = """
    inputs: {path: {path: {clear: 1, woods: 2}}}
    steps:
      pace: {roll: 1d6}
      move: {along: path, allowance: pace}
    outcomes: {arrives: move.entered == path.count}
    """
    assert travel(tmp_path, text)(path="woods,woods,clear").values["chances"]["arrives"] == pytest.approx(
        2 / 6
    )


def test_cells_with_units_count_in_choices_and_in_a_from_to_chart(tmp_path):
    chart = "title: Days\nboth-ways: yes\ncolumns: {x: , y: }\nrows: {x: {cells: {y: 3 days}}, y: }"
    text = """
    inputs: {from: {place: days}, to: {place: days, default: y}, pace: {one-of: pace/cost}}
    steps: {way: {table: days, row: from, column: to}}
    results: {total: way + pace}
    """
    pace = "title: Pace\ncolumns: {cost: }\nrows: {slow: {cells: {cost: 1 MP}}, fast: {cells: {cost: 2 MP}}}"
    assert (
        asker(tmp_path, text, days=chart, pace=pace)(**{"from": "y"}, to="x", pace="fast").values["total"]
        == 5
    )


def test_a_route_pays_for_its_links_and_places_and_keeps_out_of_prohibited_terrain(tmp_path):
    answer = travel(tmp_path, TRIP)()
    assert answer.values == {"allowed": True, "cost": 7, "places": ["b", "d"], "tolls": 3, "tracks": 1}
    assert trail(answer) == [("A", ""), ("B", "+4 = 4"), ("D", "+3 = 7")]
    assert answer.pictures[0].route == ["a", "b", "d"]


def test_a_one_way_link_is_taken_only_its_way(tmp_path):
    ask = travel(tmp_path, TRIP)
    assert [
        ask(**{"from": start}, to=end).values["cost"] for start, end in (("d", "far-end"), ("far-end", "d"))
    ] == [3, 2]


def test_with_no_route_the_answer_says_what_blocks_it(tmp_path):
    ask = travel(tmp_path, TRIP)
    refusal = ask(enemy="b")
    assert (refusal.headline, refusal.values) == ("No route", {"allowed": False})
    assert refusal.detail == "Every route is blocked. A to C (Road): Marsh: Prohibited."
    assert refusal.pictures[0].crossed == {"b"}
    assert ask(to="").headline == "Choose: To"


@pytest.mark.parametrize("closed", ["enemy", "b"])
def test_places_alone_stand_for_entering_them(tmp_path, closed):
    text = TRIP.replace("place in enemy", closed).replace("results: {", "results: {foes: enemy.count, ")
    assert travel(tmp_path, text)(enemy="b").headline == "No route"


def test_a_refusal_of_the_authors_own_still_shows_the_route(tmp_path):
    text = TRIP.replace("    results:", "      far: {refuse: Too far., when: way > 6}\n    results:")
    refusal = travel(tmp_path, text)()
    assert (refusal.detail, refusal.pictures[0].route) == ("Too far.", ["a", "b", "d"])


def test_a_procedure_that_asks_whether_there_is_a_route_gets_no_refusal(tmp_path):
    text = TRIP.replace("results: {", "results: {supplied: way.found, end: way.end, ")
    answer = travel(tmp_path, text)(enemy="d")
    assert answer.values["supplied"] is False
    assert answer.detail.startswith("End: none")


def test_a_route_may_end_at_any_place_of_which_something_holds(tmp_path):
    text = """
    steps:
      way: {route: ways, from: far-end, to: place.port and place != d}
      near: {reach: ways, from: a, allowance: 4}
    results: {end: way.end, near: near, many: near.count, far: far-end in near}
    """
    assert travel(tmp_path, text)().values == {
        "allowed": True,
        "end": "b",
        "near": ["b"],
        "many": 1,
        "far": False,
    }


@pytest.mark.parametrize("nations", ["French", '"Royal Navy, French"'])
def test_a_link_may_be_kept_for_the_choices_that_it_names(tmp_path, nations):
    text = """
    inputs: {nation: [french, german]}
    steps:
      way: {route: ways, from: a, to: d, closed: link.nations.count > 0 and nation not in link.nations}
    results: {cost: way}
    """
    ways = WAYS.replace("{toll: 3}", f"{{nations: {nations}}}")
    ask = asker(tmp_path, text, terrain=TERRAIN, ways=ways)
    assert [ask(nation=nation).values["allowed"] for nation in ("french", "german")] == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("route: ways", "route: way", "p.yaml:7: unknown map 'way'"),
        ("to: to, ", "", "'route' needs 'to'"),
        ("to: to,", "to: 3,", "'to' takes places of the map"),
        ("place in enemy", "cc", "unknown name 'cc'"),
        ("place in enemy", "link == raod", "is never 'raod'"),
        (
            "closed: place in enemy",
            "closed: place in enemy, cost: 1 - link.toll",
            "ways.yaml:12: the step 'way' makes",
        ),
        ("  enemy: {", "  place: 0-1\n      enemy: {", "Give your own 'place' another id"),
        ("closed: place in enemy", "cost: 1 if place in enemy else 0", "put link.cost + place.cost first"),
        ("closed: place in enemy", "cost: [{value: 1, when: place in enemy}]", "in place of the chart's"),
        ("default: d", "default: e", "unknown place 'e'"),
        (
            "  way: {route: ways,",
            "  pace: {roll: 1d6}\n      way: {allowance: pace, route: ways,",
            "a roll or a repeat",
        ),
    ],
)
def test_a_slip_in_a_step_is_an_error(tmp_path, old, new, message):
    site, problems = load_procedure(tmp_path, TRIP.replace(old, new), terrain=TERRAIN, ways=WAYS)
    assert site is None and any(message in problem for problem in problems), problems


def test_a_word_that_is_both_a_choice_and_a_place_is_an_error(tmp_path):
    text = TRIP.replace("enemy: {places: ways}", "side: [b, z]").replace("place in enemy", "b")
    _site, problems = load_procedure(tmp_path, text, terrain=TERRAIN, ways=WAYS)
    assert "'b' may be a choice or a place" in problems[-1]


def test_a_number_that_some_links_lack_is_an_error_at_the_first_of_them(tmp_path):
    ways = WAYS.replace("figures: {toll: 0}\n", "")
    _site, (problem,) = load_procedure(tmp_path, TRIP, terrain=TERRAIN, ways=ways)
    assert problem.startswith("rules_data/g/ways.yaml:12: 'A to C' has no 'toll'")


@pytest.fixture(scope="module")
def examples():
    return {game.id: game for game in load(ROOT / "examples")[0].games}


def neighbours(game):
    (game_map,) = game.maps.values()
    found = {id: [] for id in game_map.rules.places}
    for link in game_map.rules.links:
        found[link.start].append((link.end, link.kind.id))
        found[link.end].append((link.start, link.kind.id))
    return found


def test_nevskys_supply_agrees_with_walking_out_one_way_at_a_time(examples):
    ways, rng = neighbours(examples["nevsky"]), random.Random(1)
    for _ in range(150):
        start, season = rng.choice(list(ways)), rng.choice(["summer", "summer", "rasputitsa", "winter"])
        sources, enemy = rng.sample(list(ways), rng.randint(1, 3)), rng.sample(list(ways), rng.randint(0, 8))
        expected, walks = {"allowed": False}, {(start, 0)}
        for length in range(len(ways)):
            if tracks := [tracks for at, tracks in walks if at in sources]:
                carts, boats = (0, 0) if season == "winter" else (min(tracks), length - min(tracks))
                sleds = length - carts - boats
                expected = {
                    "allowed": True,
                    "ways": length,
                    "carts": 2 * carts,
                    "boats": 2 * boats,
                    "sleds": 2 * sleds,
                }
                break
            walks = {
                (end, tracks + (kind == "trackway"))
                for at, tracks in walks
                for end, kind in ways[at]
                if end not in enemy and (season != "rasputitsa" or kind == "waterway")
            }
        inputs = {"from": start, "sources": ",".join(sources), "enemy": ",".join(enemy), "season": season}
        assert (
            examples["nevsky"].runner.ask("supply", inputs | {"provender": "2"}).answer.values == expected
        ), inputs


def test_hammers_moves_agree_with_making_every_move(examples):
    borders, rng = neighbours(examples["hammer-of-the-scots"]), random.Random(2)

    def ends(at, speed, enemy):
        for end, kind in borders[at] if speed else ():
            yield end
            if kind != "red" and end != "england" and end not in enemy:
                yield from ends(end, speed - 1, enemy)

    for _ in range(150):
        start, goal, speed = rng.choice(list(borders)), rng.choice(list(borders)), rng.choice([2, 3])
        enemy, expected, standing = rng.sample(list(borders), rng.randint(0, 7)), {"allowed": False}, {start}
        for moves in range(len(borders)):
            if goal in standing:
                expected = {
                    "allowed": True,
                    "moves": moves,
                    "reach": sorted({*ends(start, speed, enemy)} - {start}),
                }
                break
            free = [at for at in standing if at not in enemy or not moves]
            standing = {end for at in free for end in ends(at, speed, enemy)}
        inputs = {"from": start, "to": goal, "speed": str(speed), "enemy": ",".join(enemy)}
        assert examples["hammer-of-the-scots"].runner.ask("move", inputs).answer.values == expected, inputs


@pytest.mark.parametrize(
    ("path", "mp", "entered", "stop", "left"),
    [
        ("clear,river,woods", 4, 1, "clear", 3),
        ("clear,river,woods", 5, 2, "woods", 0),
        ("river,woods", 3, 0, "", 3),
        ("clear,river", 4, 1, "clear", 1),
    ],
)
def test_a_cost_with_a_plus_is_paid_together_with_the_next_hex(tmp_path, path, mp, entered, stop, left):
    terrain = TERRAIN + "  river: {cells: {foot: +2 MP, horse: Prohibited}}\n"
    values = asker(tmp_path, MARCH, terrain=terrain)(path=path, mp=mp).values
    assert (values["entered"], values["stop"], values["left"]) == (entered, stop, left)


HEXSIDES = """
    inputs: {unit: [foot, horse], path: {path: terrain}}
    steps:
      move:
        along: path
        column: unit
        allowance: 4
        cost: 1 if place == woods and previous == woods else place.cost
        closed: place == marsh and river in link
    results: {cost: move, entered: move.entered, legs: move.legs}
    """


@pytest.mark.parametrize(
    ("unit", "path", "expected"),
    [
        ("foot", "woods,river,woods", [True, 4, 2, 2]),
        ("foot", "river,hedge,marsh", [False]),
        ("foot", "river,clear,marsh", [True, 5, 1, 2]),
        ("foot", "hedge,clear", [True, 1, 1, 1]),
        ("foot", "ford,ford", [True, 4, 2, 2]),
        ("horse", "ford,clear", [True, 2, 1, 1]),
        ("horse", "clear,river", [True, 4, 1, 1]),
        ("horse", "woods,river", [True, 6, 1, 2]),
    ],
)
def test_a_hexside_lies_between_two_hexes(tmp_path, unit, path, expected):
    rows = {"river": ("+1", "+3"), "hedge": ("NE", "+1"), "ford": ("2", "+1")}
    more = [f"  {id}: {{cells: {{foot: {foot}, horse: {horse}}}}}\n" for id, (foot, horse) in rows.items()]
    answer = asker(tmp_path, HEXSIDES, terrain=TERRAIN + "".join(more))(unit=unit, path=path)
    assert list(answer.values.values()) == expected
    assert answer.detail.startswith("River is paid with the hex beyond it") == path.endswith("river")


def test_a_chart_of_what_each_hex_adds_has_no_hexsides(tmp_path):
    text = """
    inputs: {path: {path: {clear: 0, woods: +1}}}
    steps: {move: {along: path, cost: 1 + place.cost, allowance: 4}}
    results: {entered: move.entered}
    """
    assert asker(tmp_path, text)(path="woods,woods,clear").values["entered"] == 2


def test_a_chosen_place_has_its_kind_and_its_switches(tmp_path):
    ask = travel(tmp_path, "\ninputs: {from: {place: ways}}\nresults: {port: from.port, wet: from.marsh}")
    found = [ask(**{"from": place}).values for place in "abc"]
    assert [(each["port"], each["wet"]) for each in found] == [(False, False), (True, False), (False, True)]


def test_an_allowance_is_not_taken_for_a_limit_on_the_route(tmp_path):
    text = "\nsteps: {way: {route: ways, from: a, to: d, allowance: 2}}\nresults: {in-range: way.found}"
    (problem,) = load_procedure(tmp_path, text, terrain=TERRAIN, ways=WAYS)[1]
    assert "write 'way.found and way.moves <= 1'" in problem
