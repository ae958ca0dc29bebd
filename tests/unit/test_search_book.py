"""Players' own questions on an invented rulebook, whose notes and index repeat its words."""

import pytest
from books import Book
from ruamel.yaml import YAML
from search_engine import marks, running_search, text
from support import ROOT

from site_builder.search.definitions import definitions, not_in_glossary

pytestmark = pytest.mark.downloads

QUESTIONS = ROOT / "tests/questions"


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    with running_search(QUESTIONS / "salt-road", tmp_path_factory.mktemp("search")) as search:
        yield search


def anchors(search, query):
    return [url.partition("#")[2] or url for url in search.urls(query, "salt-road")]


@pytest.mark.parametrize(("first", "least"), [(1, 0.6), (3, 0.78), (8, 0.88)])
def test_the_rule_that_answers_is_among_the_first_hits(search, first, least):
    questions = YAML(typ="base").load(QUESTIONS / "salt-road.yaml")
    missed = [query for query, right in questions.items() if not {*anchors(search, query)[:first]} & {*right}]
    assert 1 - len(missed) / len(questions) >= least, missed


def test_a_page_of_notes_with_all_the_words_hides_no_rule(search):
    found = anchors(search, "what do I need to roll to dig a fort")
    assert found[0] == "3.4.1" and found.count("card-notes") == 1 and len(found) == 8


def test_a_bare_heading_gives_way_to_its_rules(search):
    assert anchors(search, "stacking limit")[:2] == ["2.1.1", "2.1.2"]


@pytest.mark.parametrize("query", ["3", "rule 3", "Chapter 3", "3.0"])
def test_a_chapter_answers_to_its_number(search, query):
    assert anchors(search, query)[0] == "salt-road/rules/3-combat/"


def test_small_words_are_neither_marked_nor_taken_for_typos(search):
    assert search.reply("what happens about a fort")["guessed"] == []
    assert search.reply("sound odds")["guessed"] == []
    assert {mark.lower() for mark in marks(search.hits("is the fort still captured")[0])} == {"captured fort"}


def test_a_books_own_abbreviation_is_a_term(search):
    hit = search.hits("CV")[0]
    assert text(hit["title"]) == "Combat Value (CV)" and "lower left" in text(hit["text"])
    assert "4.2.3" in anchors(search, "replacement points") and "2.2.1" in anchors(
        search, "movement allowance"
    )


def test_definitions_are_found_either_way_round_and_only_if_their_initials_fit(tmp_path):
    page = """
        Trace to a Line of Communication (LOC). Use DRMs (die roll modifiers), and the army's leader (AB).

        Each Loss Factor (LF) counts, in Great Britain (UK) too. An Action Point (AP) is in the glossary.

        ## Terms

        **Loss Factor (LF):** The second number.
    """
    game = Book(tmp_path, page, {"rules_data/g/glossary.yaml": "AP: {means: armour piercing}"}).game
    assert [(each.short, each.long, each.url) for each in not_in_glossary(game, definitions(game))] == [
        ("LOC", "Line of Communication", "g/rules/p/"),
        ("DRM", "die roll modifiers", "g/rules/p/"),
        ("LF", "Loss Factor", "g/rules/p/#terms"),
    ]


def test_a_clipped_word_is_a_definition_but_an_aside_is_not(tmp_path):
    page = """
        The headquarters (HQ) of the Government (Govt) holds rural Departments (Depts).
        DRM means Die Roll Modifier.

        A Limited Operation (LimOp) may enter Tropical Forest (Forest), a Line of Supply (Road)
        or Brazil (Brasil).
    """
    assert {each.short: each.long for each in definitions(Book(tmp_path, page).game)} == {
        "HQ": "headquarters",
        "Govt": "Government",
        "Dept": "Departments",
        "DRM": "Die Roll Modifier",
        "LimOp": "Limited Operation",
    }


@pytest.mark.parametrize(
    ("rule", "title"),
    [
        ("**1.1 Take Losses:** Each side does.", "Take Losses"),
        ("**1.1** **Take losses.** Each side does.", "Take losses"),
        ("1.1 **Take losses** Each side does.", "Take losses"),
        ("1.1 How to Build: Roll a die.", "How to Build"),
        ("1.1 FORCED MARCH. Roll a die.", "FORCED MARCH"),
        ("1.1 **Never** attack alone.", ""),
        ("**1.1** Units may not move if: it rains.", ""),
        ("1.1 Attack at 3:1 or more.", ""),
    ],
)
def test_a_rules_run_in_title_is_its_title(tmp_path, rule, title):
    (section,) = Book(tmp_path, rule).game.pages["p"].sections
    assert (section.title if section.is_titled else "") == title
