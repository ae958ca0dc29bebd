"""A book's own style of rule number, such as r203 or RS.1."""

import pytest
from books import Book
from rulebooks import blocks, book_of

from site_builder.importer.rulebook.number_style import find_styles

CAMP = """# Camp

s101 **Making Camp.** In a marsh, go to s103.

s102 **Foraging.** On a six, go to s103a.

## s103 Night Alarm

s101 says where to sleep.

RS.1 Choose a map.

RS.2 Choose sides, after RS.1.
"""


def game(styles):
    return {"rules_data/g/game.yaml": f"format: 1\ntitle: G\nrule-numbers: {styles}\n"}


def test_numbers_in_a_games_own_styles_are_rules_and_link_themselves(tmp_path):
    book = Book(tmp_path, CAMP + "\nNever s199.\n", game("[s101, RS.1]"))
    assert book.rules() == ["s101", "s102", "s103", "RS.1", "RS.2"]
    assert book.links() == [
        ("s103", "p/#s103"),
        ("s103a", "p/#s103"),
        ("s101", "p/#s101"),
        ("RS.1", "p/#RS.1"),
    ]
    assert book.problems == ["p.md:15: warning: there is no rule s199."]


def test_without_the_key_they_stay_words(tmp_path):
    book = Book(tmp_path, CAMP)
    assert (book.rules(), book.links()) == ([], [])


def test_a_style_that_is_no_number_is_named(tmp_path):
    (problem,) = Book(tmp_path, CAMP, game("letters")).problems
    assert "game.yaml:3: write one of the book's rule numbers, such as r203" in problem


def test_the_importer_finds_each_style_that_the_game_lacks():
    assert find_styles([CAMP], ()) == ["s101", "RS.1"]
    assert find_styles([CAMP], ("s",)) == ["RS.1"]


@pytest.mark.parametrize(
    "openings",
    ["M3 M4 M5", "d4 d6 d8 d10 d12 d20", "Bf-109 Bf-109", "A1.1 A1.2", "T-34 T-70 T-26", "8.1 8.2"],
)
def test_names_of_tanks_and_dice_are_no_style(openings):
    text = "".join(f"{name} Strong. Unlike the {name}.\n\n" for name in openings.split())
    assert find_styles([text], ()) == []


def test_a_series_of_numbered_titles_in_plain_type_are_headings_above_the_others():
    rules = "".join(f"<p>r20{number} Camp<p><b>At night</b><p>Sleep." for number in range(1, 8))
    assert blocks(book_of("a.html", f"<h1>Rules</h1>{rules}"))[:4] == [
        "# Rules",
        "## r201 Camp",
        "### At night",
        "Sleep.",
    ]


@pytest.mark.parametrize(("name", "joint"), [("a.md", "\n"), ("a.txt", "\n"), ("a.html", "<br>")])
def test_rules_of_an_own_style_on_lines_one_under_another_are_parted(name, joint):
    rules = ["RS.1 Choose a map.", "RS.2 Choose sides, after RS.1.", "RS.3 Set up."]
    (page,) = book_of(name, joint.join(rules)).pages.values()
    assert page.strip().split("\n\n")[-3:] == rules
