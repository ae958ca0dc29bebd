"""The two games' calculators, against known answers and against each other."""

from fractions import Fraction
from itertools import pairwise, product
from math import ceil

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import known_cases

from calculators.kit import Choice, Choices

WAR, EUROPE = "a-world-at-war", "europe-2d6"
TERRAIN = st.lists(st.sampled_from(["clear", "forest", "swamp", "mountain", "river", "city"]), unique=True)


def ask(game, calculator, **inputs):
    outcome = game.runner.ask(calculator, {name.rstrip("_"): str(text) for name, text in inputs.items()})
    assert outcome.errors == {}
    assert any(step.cites for step in outcome.answer.steps)
    return outcome.answer


def stops(game):
    return list(game.runner.find("route")[1][0].options)


@pytest.mark.parametrize(("game", "calculator", "inputs", "values"), known_cases())
def test_known_answers(games, game, calculator, inputs, values):
    found = ask(games[game], calculator, **inputs).values
    assert {name: found[name] for name in values} == values


def test_mapboard_boxes_has_every_cell_and_its_doubts(games):
    table = games[WAR].tables["mapboard-boxes"]
    assert (len(table.subjects), len(table.topics), len(table.cells)) == (9, 21, 189)
    assert all(cell.entry.text for cell in table.cells.values())
    sw = ("atlantic-sw", "pacific-sw", "indian-sw")
    assert {at for at, cell in table.cells.items() if cell.doubt} == {
        ("air-missions", "pacific-sw"),
        ("air-combat", "indian-sw"),
        *product(("ground-redeployment", "displaced-ships"), sw),
    }


def test_every_columns_odds_agree_with_icepool(games):
    table = games[EUROPE].tables["combat"]
    assert table.width == 9
    for column in range(9):
        die = (2 @ icepool.d6).map({int(row.roll): row.cells[column][0] for row in table.rows})
        assert {result: ways[column] for result, ways in table.odds.items() if ways[column]} == dict(die)
    assert dict(table.odds) == {
        "0": (33, 26, 21, 10, 3, 0, 0, 0, 0),
        "1": (3, 10, 15, 23, 23, 21, 15, 10, 0),
        "2": (0, 0, 0, 3, 10, 14, 18, 20, 21),
        "3": (0, 0, 0, 0, 0, 1, 3, 6, 12),
        "4": (0, 0, 0, 0, 0, 0, 0, 0, 3),
    }


@given(st.data(), st.integers(1, 60), st.sets(st.sampled_from(["atlantic", "pacific", "indian"]), max_size=2))
def test_each_leg_of_each_route_is_a_redeployment_at_the_same_cost(games, data, amount, closed):
    game = games[WAR]
    start, end = (data.draw(st.sampled_from(stops(game))) for _ in range(2))
    route = ask(game, "route", from_=start, to=end, amount=amount, closed=",".join(sorted(closed))).values
    ranks = []
    for path in [route["stops"], *route["others"]] if route["allowed"] else []:
        legs = [
            ask(game, "shipping", mission="redeployment", from_=one, to=other, amount=amount).values
            for one, other in pairwise(path)
        ]
        assert (path[0], path[-1]) == (start, end) and all(leg["allowed"] for leg in legs)
        assert all(stop in game.runner.game.matrix("mapboard-boxes").subjects for stop in path[1:-1])
        oceans = {ocean for leg in legs for ocean in leg["transports"]}
        assert not oceans & closed
        if path == route["stops"]:
            total = {ocean: sum(leg["transports"].get(ocean, 0) for leg in legs) for ocean in oceans}
            assert route["transports"] == total
        ranks.append((sum(bool(leg["transports"]) for leg in legs), len(legs)))
    assert ranks == sorted(ranks)


def test_a_route_exists_between_any_two_stops_that_a_redeployment_reaches(games):
    game = games[WAR]
    cut_off = {"urals", "atlantic-sw", "pacific-sw", "indian-sw", "cc2", "nn15", "nn24", "nn31"}
    for start, end in product(stops(game), repeat=2):
        allowed = ask(game, "route", from_=start, to=end).values["allowed"]
        assert allowed == (start != end and not {start, end} & cut_off), (start, end)


def test_a_blocked_route_names_the_ocean_and_a_tie_is_listed(games):
    blocked = ask(games[WAR], "route", from_="us-atlantic", to="suez", closed="indian,atlantic")
    assert blocked.detail == "Every route needs Indian transports, which you chose to avoid."
    assert blocked.steps[0].cites[-1].url.endswith("#note_4")
    tied = ask(games[WAR], "route", from_="suez", to="basra")
    assert [row[0] for row in tied.pictures[1].rows[:3]] == [
        "South Africa",
        "India (as good)",
        "Australia (as good)",
    ]


@pytest.mark.parametrize(
    ("mission", "start", "end", "headline", "words"),
    [
        ("supply", "india", "calcutta", "Not on the chart", "only as far as CC2."),
        ("invasion", "australia", "rabaul", "Not on the chart", "only as far as NN15, NN24 or NN31."),
        ("redeployment", "us-atlantic", "suez", "Not on the chart", "only as far as Western Front."),
        ("invasion", "colombo", "india", "Not allowed", "it goes outward only."),
        ("supply", "rabaul", "australia", "Not allowed", "it goes outward only."),
        ("invasion", "suez", "south-africa", "Not allowed", "has no entry that allows it"),
        (
            "invasion",
            "india",
            "rangoon",
            "Not on the chart",
            "CC2. That takes 14 destroyers, 2 Indian transports.",
        ),
        ("sea-transport", "rangoon", "india", "Not on the chart", "That takes 14 destroyers, 2 Indian"),
        ("supply", "india", "suez", "Not allowed", "allows no sea supply between it and Suez."),
        ("redeployment", "india", "cc2", "Not allowed", "allows no redeployment between it and CC2."),
        ("supply", "us-atlantic", "south-africa", "Not allowed", "As read here, the entry"),
        ("redeployment", "us-atlantic", "atlantic-sw", "Not by transport", "go by their own entries."),
    ],
)
def test_a_refusal_tells_what_is_forbidden_from_what_the_chart_cannot_see(
    games, mission, start, end, headline, words
):
    answer = ask(games[WAR], "shipping", mission=mission, from_=start, to=end)
    assert (answer.values, answer.headline) == ({"allowed": False}, headline)
    assert words in answer.detail


def test_a_mission_past_the_chart_offers_each_leg_that_the_chart_does_cost(games):
    (grid,) = ask(games[WAR], "shipping", mission="invasion", from_="australia", to="rabaul").pictures
    assert [inputs["to"] for inputs in grid.picks.values()] == ["nn15", "nn24", "nn31"]
    for y, inputs in grid.picks.items():
        assert ask(games[WAR], "shipping", mission="invasion", **inputs).headline == grid.rows[y - 1][1]


@pytest.mark.parametrize(("start", "end"), [("suez", "basra"), ("us-atlantic", "india"), ("india", "suez")])
def test_each_way_of_a_route_can_be_picked(games, start, end):
    best = ask(games[WAR], "route", from_=start, to=end)
    picked = [ask(games[WAR], "route", from_=start, to=end, **way) for way in best.pictures[1].picks.values()]
    assert [answer.values["stops"] for answer in picked] == [best.values["stops"], *best.values["others"]]
    assert "not the best" in picked[-1].detail and "not the best" not in picked[0].detail


def test_a_way_that_does_not_exist_is_named_and_the_others_are_offered(games):
    answer = ask(games[WAR], "route", from_="suez", to="basra", via="us-pacific", closed="pacific")
    assert answer.refused and "by way of US Pacific" in answer.detail
    assert answer.pictures[0].picks[1] == {"via": ""}


def test_an_input_in_words_says_what_it_is_for(games):
    outcome = games[WAR].runner.ask("route", {"closed": "atlantic"})
    assert outcome.summary() == "From US Atlantic · To Suez · Factors 7 · Oceans to avoid: Atlantic"


@pytest.mark.parametrize("rolls", [{}, {"attack-roll": 4}, {"attack-roll": 4, "defense-roll": 9}])
def test_a_battle_names_the_terrain_that_counts_or_is_ignored(games, rolls):
    assert "Shifted 1 left (Forest)" in ask(games[EUROPE], "battle", terrain="forest", **rolls).detail
    assert (
        "Not counted: River" in ask(games[EUROPE], "battle", line="air-air", terrain="river", **rolls).detail
    )


def test_no_empty_choice_is_suggested(games):
    ground = Choice("Ground", {"": "None", "meadow": "Meadow"}).bind(games[EUROPE].runner.game, "ground", ...)
    with pytest.raises(ValueError, match=r"here\. Use meadow\.$"):
        ground.parse("xyz")


def test_an_option_alone_drops_all_others_but_those_that_it_keeps(games):
    def rivals(**keywords):
        return Choices("Gifts", ["none", "tea", "silk"], **keywords).bind(None, "gifts", ...).rivals

    assert (rivals(), rivals(alone="none")) == ([], ["tea", "silk"])
    assert rivals(alone="none", keeps=["tea"]) == ["silk"]
    for id in ("combat", "battle"):
        terrain = next(field for field in games[EUROPE].runner.find(id)[1] if field.name == "terrain")
        assert terrain.rivals == ["sea", "forest", "swamp", "mountain"]


def test_a_wrong_destination_marks_only_the_missions_that_the_box_lacks(games):
    answer = ask(games[WAR], "shipping", from_="south-africa", to="hawaii")
    assert list(answer.forbidden["mission"]) == ["invasion"]


def test_a_battles_steps_say_who_inflicts_what(games):
    steps = [step.text for step in ask(games[EUROPE], "battle", **{"attack-roll": 2}).steps]
    assert steps[1:3] == ["Attacker inflicts 1.44 losses on average.", "Attacker rolls 2, and inflicts 3."]


def test_terrain_that_does_not_bear_on_the_line_is_named_beside_the_answer(games):
    assert ask(games[EUROPE], "combat", line="sea-sea", terrain="forest").detail.startswith(
        "Not counted: Forest"
    )


def test_oil_follows_the_bands_and_needed_is_the_least(games):
    oil = [ask(games[WAR], "oil", transports=n).values["oil"] for n in range(130)]
    assert oil == [min(n, max(3, ceil(n / 3))) for n in range(130)]
    for wanted in range(42):
        least = next(n for n, carried in enumerate(oil) if carried >= wanted)
        assert ask(games[WAR], "oil", wanted=wanted).values["needed"] == least


@given(
    st.sampled_from(["air-air", "land-land", "sea-sea", "sea-air", "air-sea"]),
    st.integers(1, 30),
    st.integers(1, 30),
    TERRAIN,
)
def test_a_battles_chances_sum_to_one_and_match_both_sides_fire(games, line, attack, defense, terrain):
    game, named = games[EUROPE], ",".join(terrain)
    battle = ask(game, "battle", line=line, attack=attack, defense=defense, terrain=named).values
    assert sum(Fraction(battle[name], battle["out_of"]) for name in ("more", "equal", "fewer")) == 1
    reply = {"sea-air": "air-sea", "air-sea": "sea-air"}.get(line, line)
    attacker, defender = (
        icepool.Die({int(result): ways for result, ways in fire.values["ways"].items()})
        for fire in (
            ask(game, "combat", line=line, value=attack, terrain=named),
            ask(game, "combat", line=reply, value=defense),
        )
    )
    assert (attacker > defender).probability(True) == Fraction(battle["more"], battle["out_of"])
    assert (attacker < defender).probability(True) == Fraction(battle["fewer"], battle["out_of"])


@given(st.sampled_from(["land-land", "sea-sea", "asw"]), TERRAIN, st.integers(1, 5), st.integers(1, 100))
def test_working_backwards_finds_the_smallest_value(games, line, terrain, losses, chance):
    inputs = {"line": line, "terrain": ",".join(terrain)}

    def is_enough(value):
        ways = ask(games[EUROPE], "combat", value=value, **inputs).values["ways"]
        return 100 * sum(count for result, count in ways.items() if int(result) >= losses) >= 36 * chance

    found = ask(games[EUROPE], "combat", losses=losses, chance=chance, **inputs).values["least_value"]
    assert found == next(filter(is_enough, range(1, 26)), None)


@pytest.mark.parametrize(
    ("inputs", "readings"),
    [
        ({"value": 14}, []),
        ({"value": 20, "terrain": "forest,river"}, ["shifts-add"]),
        ({"value": 3, "terrain": "swamp"}, ["shift-past-start", "blanks"]),
        ({"line": "asw", "value": 5}, ["blanks"]),
        ({"line": "air-air", "shift": 1}, ["own-shift"]),
        ({"terrain": "mountain", "shift": 1, "value": 24}, ["own-shift"]),
        ({"line": "asw", "value": 6}, ["asw-top", "blanks"]),
    ],
)
def test_an_answer_shows_the_readings_that_it_used_and_no_others(games, inputs, readings):
    notes = ask(games[EUROPE], "combat", **inputs).all_notes()
    assert [note.url.partition("#")[2] for note in notes if note.kind == "Reading"] == readings


@pytest.mark.parametrize(
    ("calculator", "inputs", "message"),
    [
        ("combat", {"value": "ten"}, "Enter a whole number from 1 to 999, not 'ten'."),
        ("combat", {"value": "-3"}, "Enter a whole number from 1 to 999, not '-3'."),
        ("combat", {"value": "9" * 5000}, f"Enter a whole number from 1 to 999, not '{'9' * 57}…'."),
        ("combat", {"roll": "13"}, "2d6 rolls 2 to 12, not '13'."),
        ("combat", {"terrain": "forrest"}, "'forrest' is not a choice here. Did you mean 'forest'?"),
        ("combat", {"valeu": "3"}, "There is no such input. Did you mean 'value'?"),
        ("battle", {"attack": "0"}, "Enter a whole number from 1 to 999, not '0'."),
        (
            "battle",
            {"line": "asw"},
            "'asw' is not a choice here. Use air-air, land-land, sea-sea, sea-air or air-sea.",
        ),
        ("movement", {"path": "coast"}, "Coast: the chart gives no cost for it."),
    ],
)
def test_a_wrong_input_gets_a_message_at_its_field(games, calculator, inputs, message):
    assert games[EUROPE].runner.ask(calculator, inputs).errors == dict.fromkeys(inputs, message)


@pytest.mark.parametrize(
    ("cell", "offer"),
    [
        ("india/#oil", "oil/?ocean=indian"),
        ("us-pacific/#oil", "oil/?ocean=pacific"),
        ("india/#supply", "shipping/?mission=supply&from=india&to=cc2"),
        ("india/#adjacent-hexes", "shipping/?mission=sea-transport&from=india&to=cc2"),
        ("pacific-sw/#waypoints", "route/?from=us-pacific&to=australia"),
    ],
)
def test_a_cell_offers_the_calculator_for_the_next_question(games, cell, offer):
    assert [link.url for link in games[WAR].offers[f"{WAR}/mapboard-boxes/{cell}"]] == [f"{WAR}/calc/{offer}"]


def test_cells_offer_the_calculators_that_use_them(games):
    offers = games[WAR].offers["a-world-at-war/mapboard-boxes/india/#sea-transport"]
    assert [offer.url for offer in offers] == [
        "a-world-at-war/calc/shipping/?mission=sea-transport&from=india&to=suez"
    ]
    for game in games.values():
        for id, calculator, inputs, _ in known_cases():
            answer = ask(game, calculator, **inputs) if id == game.id and calculator != "turn" else None
            for cite in (cite for step in answer.steps for cite in step.cites) if answer else ():
                if hasattr(cite, "topic") and not answer.refused:
                    offered = [offer.url for offer in game.offers.get(cite.url, ())]
                    assert any(f"/calc/{calculator}/" in url for url in offered), (calculator, cite.url)
