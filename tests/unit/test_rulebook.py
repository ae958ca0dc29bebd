"""A book of numbered rules: which is the real rule, how rules nest, and what refers to them."""

import pytest
from books import Book

from site_builder.load.links import targets
from site_builder.pages.rulebook import rulebook_sources


def test_lettered_and_roman_numbers_are_rules(tmp_path):
    text = "## A7.9 Fire\n\n4.3.1.II Rout.\n\n♦ **4.4** See A7.9, 4.3.1.II and 4.4b.\n\nA7\\.8 is none."
    book = Book(tmp_path, text)
    assert book.ids() == ["A7.9", "a7-9-fire", "4.3.1.II", "4.4"] and book.problems == []
    assert book.links() == [("A7.9", "p/#A7.9"), ("4.3.1.II", "p/#4.3.1.II"), ("4.4b", "p/#4.4")]


@pytest.mark.parametrize(("title", "number"), [("8.0 Moving", "8.0"), ("8. Moving", "8"), ("8 Moving", "8")])
def test_a_title_can_be_a_rule(tmp_path, title, number):
    book = Book(tmp_path, {"a.md": f"# {title}\n\n8.1 Go.", "p.md": f"[[{number}]]"})
    assert (book.game.pages["a"].title, book.game.pages["a"].number) == (title, number)
    assert book.links() == [(number, f"a/#{number}")]


def test_a_title_does_not_take_the_anchor_of_a_rule_on_its_page(tmp_path):
    book = Book(tmp_path, "# 8.0 Moving\n\n## 8.0 In general\n\nGo.")
    assert (book.game.pages["p"].number, book.ids(), book.problems) == ("", ["8.0"], [])


RULES = "1.1 Each side places six companies.\n\n1.2 A company marches two hexes.\n\n"


@pytest.mark.parametrize(
    "contents",
    [
        "## Contents\n\n1.1 Setting up\n\n1.2 Marching\n\n## The game",
        "## Contents\n\n1.1 Setting up.\n\n1.2 Marching.\n\n## The game",
        "- 1.1 Setting up ..... 3\n- 1.2 Marching ..... 4\n\nRead on.",
        "1.1 Setting up\n1.2 Marching",
        "1.1 Setting up  \n1.2 Marching\n\nRead on.",
        "- [1.1 Setting up](#1.1)\n- [1.2 Marching](#1.2)",
    ],
)
def test_a_list_of_contents_links_to_the_rules(tmp_path, contents):
    book = Book(tmp_path, f"# Rules\n\n{contents}\n\n{RULES}")
    rules = [block.text for block in book.game.pages["p"].blocks if block.kind == "rule"]
    assert rules == ["Each side places six companies.", "A company marches two hexes."]
    assert [url for _, url in book.links()] == ["p/#1.1", "p/#1.2"] and book.problems == []
    assert not book.game.mentions.get("g/rules/p/#1.1")


def test_an_addendum_is_listed_at_its_rule_wherever_it_stands(tmp_path):
    pages = {
        "a.md": "# Addenda\n\n[1.2] (clarification) Not in mud.",
        "p.md": f"{RULES}## Changes\n\n1.1 Seven in winter.",
    }
    book = Book(tmp_path, pages)
    assert (book.rules("a"), book.rules(), book.problems) == ([], ["1.1", "1.2"], [])
    assert book.links("a") == [("1.2", "p/#1.2")]
    assert [link.url for link in book.game.mentions["g/rules/p/#1.2"]] == ["g/rules/a/#1.2"]
    assert [link.url for link in book.game.mentions["g/rules/p/#1.1"]] == ["g/rules/p/#1.1_2"]


@pytest.mark.parametrize(
    ("pages", "warning"),
    [
        ({"p.md": RULES + "1.1 Again."}, "p.md:5: warning: rule 1.1 is also at content/g/p.md:1"),
        (
            {"a.md": RULES, "p.md": RULES + "1.3 Halt."},
            "p.md:1: warning: rule 1.1 is also at content/g/a.md:1",
        ),
        ({"a.md": "1.1 Go.", "p.md": "1.1 Stop."}, "p.md:1: warning: rule 1.1 is also at content/g/a.md:1"),
    ],
)
def test_a_warning_names_both_where_the_real_rule_is_unclear(tmp_path, pages, warning):
    book = Book(tmp_path, pages)
    assert book.game and book.problems[0].startswith(warning)


@pytest.mark.parametrize(
    "text",
    ["See 14.49.", "Halt (14.5).", "Halt, as 14.49 allows.", "By 14.1.3 it halts.", "|a|\n|-|\n|rule 14.5|"],
)
def test_a_reference_to_a_missing_rule_of_a_known_chapter_gets_a_warning(tmp_path, text):
    (problem,) = Book(tmp_path, f"14.1 Go.\n\n{text}").problems
    assert "warning: there is no rule 14." in problem


@pytest.mark.parametrize(
    "text",
    ["See 15.49.", "See 14.0.", "Pay 14.49 MP.", "A 14.7 mm gun.", "Halve 29 to 14.5.", "|a|\n|-|\n|14.49|",
     "It has 14.2 Tank Points.", "In version 14.3.", "The code `14.49`."],
)  # fmt: skip
def test_other_numbers_get_none(tmp_path, text):
    assert Book(tmp_path, f"14.1 Go.\n\n{text}").problems == []


def test_a_cell_that_cites_a_missing_rule_gets_a_warning(tmp_path):
    table = {"rules_data/g/t.yaml": "title: T\ncolumns: {a: A}\nrows:\n  r: {cells: {a: See 1.9.}}"}
    (problem,) = Book(tmp_path, RULES, table).problems
    assert problem.startswith("rules_data/g/t.yaml:4: warning: there is no rule 1.9")


def test_one_ruling_can_bear_on_several_rules(tmp_path):
    ruling = '- {on: ["1.1", "1.2"], kind: ruling, date: 2026-02-01, source: Club, text: Barges too.}'
    book = Book(tmp_path, RULES, {"rules_data/g/errata.yaml": ruling})
    shown = [part.id for part in book.game.pages["p"].parts if getattr(part, "kind", "") == "errata"]
    assert shown == list(book.game.errata) == ["g/rules/p/#1.1", "g/rules/p/#1.2"]


def test_rules_nest_by_their_numbers_and_headings(tmp_path):
    lines = [
        "## 6.1 A",
        "6.11 B.",
        "### Example",
        "6.12 C.",
        "6.2 D.",
        "6.2.1 E.",
        "6.9 F.",
        "6.10 G.",
        "## End",
    ]
    sections = Book(tmp_path, "\n\n".join(lines)).game.pages["p"].sections
    assert [section.level for section in sections] == [1, 2, 2, 3, 1, 2, 1, 1, 1]


def test_what_cites_a_rule_comes_after_all_its_text(tmp_path):
    parts = Book(tmp_path, "1.1 Either:\n\n- walk\n- ride\n\n1.2 Halt.").game.pages["p"].parts
    assert parts[0].strip().endswith("</ul>") and parts[1].kind == "citations"


def test_the_contents_of_a_long_book_keep_to_their_upper_levels(tmp_path):
    chapter = "".join(f"## N.{a} Part\n\n" + f"### N.{a}.1 Case\n\nWords.\n\n" for a in range(1, 20))
    book = Book(tmp_path, {f"{n}.md": chapter.replace("N", str(n)) for n in range(1, 21)})
    (_, _, contents), (_, _, first), *_ = (source()[0] for source in rulebook_sources(book.game))
    assert all(len(tree) == 19 and not tree[0].branches for _, tree in contents["chapters"])
    assert first["tree"][0].branches[0].section.number == "1.1.1"


def test_one_long_chapter_among_short_ones_has_all_its_titled_rules_in_the_contents(tmp_path):
    combat = "## 1.1 Combat\n\n" + "".join(f"1.1.{n} **Step:** Roll.\n\n" for n in range(1, 51))
    book = Book(tmp_path, {"1.md": combat} | {f"{n}.md": f"## {n}.1 Part\n\nWords." for n in range(2, 21)})
    ((_, _, contents),) = next(rulebook_sources(book.game))()
    _, (section,) = contents["chapters"][0]
    assert len(section.branches) == 50


def test_a_broken_reference_is_compared_with_few_names_and_still_gets_its_hint(tmp_path, monkeypatch):
    compared, nearest = [], targets.nearest
    monkeypatch.setattr(
        targets, "nearest", lambda wrong, names: compared.append(names) or nearest(wrong, names)
    )
    glossary = "".join(f"term {number}: A.\n" for number in range(300)) + "barrage: B."
    book = Book(tmp_path, "[[xarrage]]\n\n[[barragx]]", {"rules_data/g/glossary.yaml": glossary})
    assert [problem[-23:] for problem in book.problems] == ["Did you mean 'barrage'?"] * 2
    assert max(map(len, compared)) <= 40
