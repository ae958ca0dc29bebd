"""Search in an invented game: numbered rules, abbreviations, errata and doubts."""

import pytest
from search_engine import all_text, notes, running_search, text
from support import small_project

pytestmark = pytest.mark.downloads

FILES = {
    "rules_data/g/glossary.yaml": "AT: {means: anti-tank}\n",
    "rules_data/g/errata.yaml": """
        - {on: "8.1", date: 2026-01-02, source: Designer, text: Wagons halt too.}
        - {on: units/lancer/charge, kind: ruling, date: 2026-01-03, source: Club, text: Never uphill.}
    """,
    "rules_data/g/units.yaml": """
        title: Units
        columns: {charge: Charge}
        rows:
          lancer: {title: Lancer, cells: {charge: {verdict: yes, text: Doubles its strength.}}}
          hussar: {title: Hussar, cells: {charge: {verdict: yes, text: Doubles its strength.}}}
    """,
    "rules_data/g/weather.yaml": """
        title: Weather Effects Table
        columns: {march: March, sight: Sight}
        rows:
          fog:
            cells: {march: {text: Halved., see: "6.3"}, sight: One hex.}
            doubts: {sight: Smudged.}
    """,
    "content/g/rules.md": """
        # Rules

        5.1 See 6.2 for supply.

        ## 6.2 Supply

        6.21 Depots feed three hexes.

        6.21a Not in winter.

        6.22 Mules carry one load.

        ## 6.3 Marches

        8.1 Infantry halts at a ford.

        8.10 Cavalry needs odds of 3:1. See 8.1.

        8.11 An AT gun fires first.
    """,
    "content/g/forts.md": "# 9.0 Forts\n\nA7.9 Walls stand.\n\nA7.9.1.II Gates fall.\n",
    "rules_data/h/game.yaml": "format: 1\ntitle: Another\n",
    "content/h/rules.md": "# Rules\n\n1.1 An anti-tank ditch has a sentry.\n",
}
RULES = "g/rules/rules/"


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    project = small_project(tmp_path_factory.mktemp("project"), FILES)
    with running_search(project, tmp_path_factory.mktemp("search")) as search:
        yield search


def test_a_rule_number_finds_the_rule_then_what_cites_it_and_no_longer_number(search):
    found = search.urls("8.1")
    assert found[0] == RULES + "#8.1"
    assert RULES + "#8.10" in found
    assert RULES + "#8.11" not in found
    assert search.urls("8.10") == search.urls("rule 8.10") == search.urls("3:1") == [RULES + "#8.10"]
    assert search.urls("1:3") == []


def test_a_rule_is_followed_by_its_sub_rules_in_order_and_then_by_what_cites_it(search):
    assert search.urls("6.2") == [f"{RULES}#{number}" for number in ("6.2", "6.21", "6.21a", "6.22", "5.1")]
    assert search.urls("6.2 mules")[0] == RULES + "#6.22"


def test_a_chapter_and_a_lettered_rule_answer_to_their_numbers(search):
    forts = "g/rules/forts/"
    assert search.urls("9.0")[0] == forts
    assert search.urls("a7.9") == [forts + "#A7.9", forts + "#A7.9.1.II"]
    assert search.urls("A7.9.1.II") == [forts + "#A7.9.1.II"]


def test_a_cell_is_found_by_the_rule_that_it_refers_to(search):
    assert search.urls("fog 6.3")[0] == "g/weather/fog/#march"


def test_a_chart_is_found_by_its_initials(search):
    assert search.urls("WET") == ["g/weather/"]


def test_an_abbreviation_holds_only_in_capitals_and_in_its_own_game(search):
    found = search.urls("anti-tank")
    assert RULES + "#8.11" in found
    assert RULES + "#8.1" not in found
    assert all(url.startswith("g/") for url in search.urls("AT "))


def test_errata_are_hits_and_show_on_what_they_amend(search):
    assert notes(search.hits("ford")[0]) == ["Erratum: Wagons halt too."]
    assert search.urls("wagons")[0].startswith("g/errata/#")
    cells = {hit["url"]: hit for hit in search.hits("doubles")}
    assert notes(cells["g/units/lancer/#charge"]) == ["Ruling: Never uphill."]
    assert text(cells["g/units/hussar/#charge"]["sameFor"]) == ""


def test_a_heading_shows_the_doubts_and_errata_of_its_cells(search):
    assert notes(search.hits("lancer")[0]) == ["Ruling: Never uphill."]
    fog = search.hits("fog")[0]
    assert fog["url"] == "g/weather/fog/"
    assert "Halved." in all_text(fog)
    assert "Doubt: Smudged." in notes(fog)
