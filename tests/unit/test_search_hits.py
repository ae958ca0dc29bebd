"""What players' searches find in this repository's games."""

import pytest
from search_engine import all_text, marks, notes, running_search, text
from support import ROOT

pytestmark = pytest.mark.downloads

WAR, EUROPE = "a-world-at-war/", "europe-2d6/"
BOXES = WAR + "mapboard-boxes/"

FIRST = {
    "india oil": BOXES + "india/#oil",
    "oil india": BOXES + "india/#oil",
    "  INDIA,  Oil? ": BOXES + "india/#oil",
    "ind oil": BOXES + "india/#oil",
    "can I invade from south africa": BOXES + "south-africa/#invasion",
    "can india be invaded": BOXES + "india/#ground-combat",
    "mountain combat": EUROPE + "terrain/mountain/#combat",
    "mountian combat": EUROPE + "terrain/mountain/#combat",
    "montain combat": EUROPE + "terrain/mountain/#combat",
    "what does forest cost": EUROPE + "terrain/forest/#movement",
    "moving through swamp": EUROPE + "terrain/swamp/#movement",
    "attack across a river": EUROPE + "terrain/river/#combat",
    "build units in australia": BOXES + "australia/#construction",
    "urals supply": BOXES + "urals/#supply",
    "staging australia": BOXES + "australia/#staging",
    "us pacific waypoints": BOXES + "us-pacific/#waypoints",
    "can submarines change base": BOXES + "atlantic-sw/#base-changes",
    "air vs sea": EUROPE + "combat/#air-sea",
    "sea vs air": EUROPE + "combat/#sea-air",
    "NR": WAR + "glossary/#nr",
    "what is a BRP": WAR + "glossary/#brp",
    "naval redeployment": WAR + "glossary/#nr",
    "destroyers": WAR + "glossary/#dd",
    "Bazra": WAR + "places/#basra",
    "Pearl Harbor": WAR + "places/#hawaii",
    "21.43": WAR + "glossary/#sea-transport",
    "NN30": BOXES + "south-africa/#adjacent-hexes",
    "nn 30": BOXES + "south-africa/#adjacent-hexes",
    "south africa NN42": BOXES + "south-africa/#adjacent-hexes",
    "can subs change base": BOXES + "atlantic-sw/#base-changes",
    "sea vs sea 8": EUROPE + "combat/#sea-sea",
    "sea vs sea 20": EUROPE + "combat/#sea-sea",
    "air vs sea 10": EUROPE + "combat/#air-sea",
    "rule 35": WAR + "glossary/#brp",
    "combat results": EUROPE + "combat/",
    "CRT": EUROPE + "combat/",
    "TEC": EUROPE + "terrain/",
    "land v land": EUROPE + "combat/#land-land",
    "-1": EUROPE + "terrain/forest/#combat",
    "2L": EUROPE + "terrain/mountain/#combat",
    "roll 7": EUROPE + "combat/#roll-7",
    "combat odds": EUROPE + "combat/#odds",
    "NN45": BOXES + "pacific-sw/#adjacent-hexes",
}
IN_THREE = {
    "mountian": EUROPE + "terrain/mountain/",
    "india naval redeployment": BOXES + "india/#sea-escort",
    "how many destroyers for an invasion": BOXES + "us-atlantic/#invasion",
    "how much oil can transports carry": WAR + "calc/oil/",
    "leave india by land": WAR + "calc/leave-box/",
    "route": WAR + "calc/route/",
    "anti-submarine": EUROPE + "glossary/#asw",
    "convoy": EUROPE + "combat/#convoy-attack",
    "who fires back": EUROPE + "readings/#replies",
    "plan a journey": WAR + "rules/using-the-chart/#plan-a-journey",
    "air units any hex": EUROPE + "terrain/#note_1",
    "print reckoners": WAR + "sheets/",
    "no losses": EUROPE + "combat/",
    "australia distance": BOXES + "australia/#adjacent-hexes",
}


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    with running_search(ROOT, tmp_path_factory.mktemp("search")) as search:
        yield search


@pytest.mark.parametrize("query", FIRST)
def test_the_right_hit_comes_first(search, query):
    assert search.urls(query)[0] == FIRST[query]


@pytest.mark.parametrize("query", IN_THREE)
def test_the_right_hit_is_among_the_first_three(search, query):
    assert IN_THREE[query] in search.urls(query)[:3]


def test_a_place_with_only_its_name_comes_after_the_cells_that_name_it(search):
    *cells, place = search.urls("Nouméa")
    assert place == WAR + "places/#noumea"
    assert {url.partition("#")[0] for url in cells} == {BOXES + "australia/"}


@pytest.mark.parametrize(
    ("query", "mark"),
    [
        ("destroyers", "DDs"),
        ("destoryers", "DDs"),
        ("subs", "Submarines"),
        ("untis", "units"),
        ("DD", "destroyers"),
        ("naval redep", "NR"),
        ("NR", "Naval redeployment"),
        ("bazra", "Basra"),
        ("pearl harbor", "Hawaiian Islands"),
    ],
)
def test_one_name_finds_and_marks_the_others(search, query, mark):
    assert mark in [each for hit in search.hits(query) for each in marks(hit)]


def test_hexes_and_rule_numbers_never_match_a_similar_one(search):
    assert {mark for hit in search.hits("NN24") for mark in marks(hit)} == {"NN24"}
    assert BOXES + "pacific-sw/#adjacent-hexes" in search.urls("NN24")
    for query in ("NN46", "NN2", "MM42", "A22", "EE12", "21.4", "21.44", "india NN46"):
        assert search.urls(query) == []


def test_a_hex_finds_the_ranges_that_span_it_after_the_texts_that_name_it(search):
    assert {hit["url"]: marks(hit) for hit in search.hits("NN42")} == {
        BOXES + "south-africa/#adjacent-hexes": ["NN41-NN43"],
        BOXES + "pacific-sw/#adjacent-hexes": ["NN24-NN45"],
    }
    *named, spanned = map(marks, search.hits("NN31"))
    assert named
    assert all("NN31" in each for each in named)
    assert spanned == ["NN24-NN45"]


@pytest.mark.parametrize(
    ("query", "answers"),
    [
        ("mountian", ["Land movement", "Costs 2.", "Land combat", "2 columns left."]),
        ("forest", ["Costs 2.", "1 column left."]),
        ("river", ["only if every attacker fires across a river."]),
        ("attrition", ["India, Australia, Urals", "belongs to every attrition zone"]),
        ("oil", ["3 of 3-9", "Reading: Oil past the last band"]),
        ("land movement", ["Forest, Swamp, Mountain", "Air units pay 1 for any hex."]),
    ],
)
def test_a_heading_with_brief_cells_shows_their_answers(search, query, answers):
    hit = search.hits(query)[0]
    shown = "\n".join([all_text(hit), *notes(hit)])
    assert [answer for answer in answers if answer not in shown] == []
    assert hit["covers"] == []


@pytest.mark.parametrize(("query", "answer"), [("mountain", "2 columns left."), ("swamp", "Costs 2.")])
def test_an_answer_that_a_heading_shows_is_not_listed_again(search, query, answer):
    assert f"terrain/{query}/" in search.urls(query)[0]
    assert "\n".join(map(all_text, search.hits(query))).count(answer) == 1


def test_a_heading_with_too_much_to_show_gives_no_part_of_it(search):
    hit = search.hits("india")[0]
    assert text(hit["covers"]).startswith("Adjacent hexes, Waypoints")
    assert hit["cells"] == hit["text"] == []


def test_only_a_word_that_no_game_has_is_taken_for_a_slip(search):
    assert search.reply("fort")["guessed"] == ["fort"]
    for query in ("port", "subs", "moun"):
        assert search.reply(query)["guessed"] == []


def test_a_small_word_is_marked_only_if_it_is_all_that_was_typed(search):
    assert marks(search.hits("the oil of urals")[0]) == ["Urals", "Oil", "oil"]
    assert "or" in marks(search.hits("or ")[0])
    assert "US" in marks(search.hits("us ")[0])


def test_a_hit_need_not_have_the_small_words_of_a_question(search):
    (group,) = search.reply("can I invade from south africa")["groups"]
    assert group["hasAllWords"]
    assert group["hits"][0]["lacks"] == []


def test_cells_that_say_the_same_take_one_place(search):
    cells = [hit for hit in search.hits("exploiters enter") if "#ground-combat" in hit["url"]]
    assert [text(hit["sameFor"]) for hit in cells] == ["Australia, Urals"]


def test_a_cell_with_a_doubt_is_not_folded_into_one_without(search):
    hits = {hit["url"]: hit for hit in search.hits("sw air combat")}
    assert notes(hits[BOXES + "indian-sw/#air-combat"])[0].startswith("Doubt")
    assert text(hits[BOXES + "atlantic-sw/#air-combat"]["sameFor"]) == "Pacific SW"


@pytest.mark.parametrize(("game", "other"), [(WAR, EUROPE), (EUROPE, WAR)])
def test_the_current_game_comes_first(search, game, other):
    games = [url.partition("/")[0] + "/" for url in search.urls("combat", game[:-1])]
    assert games == [game] * games.count(game) + [other] * 3
    assert [group["isOther"] for group in search.reply("combat", game[:-1])["groups"]] == [False, True]
