"""The check notices when the importer of PDFs is broken on purpose."""

import random
import re
from dataclasses import replace

import pytest
from importing import imported
from pdfs import all_doubts, book_from, typeset

from site_builder.importer.read.documents import layout
from site_builder.importer.read.documents.layout import columns, hyphens, paragraphs
from site_builder.importer.read.documents.pdf import pages

BOOK = typeset("""
#set page(width: 17cm, columns: 2, numbering: "1", header: text(8pt)[Frontier War])
#set par(justify: true)
= 1.0 Combat
*1.1* #L A unit in a wood fires at -2, and hits on 1-3.

*1.2* A battery that has not moved may fire 12 times, or 4 times at night, but never across a river or
into a town that holds a friendly unit.

\\- 2 if the defender is in a wood \\
\\+ 1 if the attacker is uphill

+ Declare the attack.
+ Roll one die.

#table(columns: 5, stroke: none, column-gutter: 6pt, [*Die*], [*1:2*], [*1:1*], [*2:1*], [*3:1*],
  [1-2], [AE], [AR], [EX], [DR], [3-4], [AR], [EX], [DR], [DR], [5], [EX], [DR], [DR], [DE],
  [6], [DR], [DR], [DE], [DE])
#colbreak()
*1.3* The loser retreats two hexes toward his own edge of the map, and loses one step for each zone of
control that he has to cross on the way there.

*1.4* The winner may then advance with cavalry that has not yet charged, provided that a leader stands
within three hexes of it.
#pagebreak()
= 2.0 Supply
*2.1* #L A depot feeds 6 units.
""")


def test_a_sound_import_raises_no_doubt():
    assert not all_doubts(book_from(BOOK))


def changed(text, chance):
    """One word or number is lost, doubled, altered or put in another place."""
    tokens = list(re.finditer(r"[A-Za-z]{2,}|(?<![\w.])[0-9]+(?![\w.])|[-−+](?= ?[0-9])", text))
    one, other = sorted(chance.sample(tokens, 2), key=re.Match.start)
    before, after = text[: one.start()], text[one.end() :]
    return chance.choice(
        [
            before + after,
            f"{before}{one[0]} {one[0] if one[0].isalnum() else 1}{after}",
            f"{before}{one[0]}7{after}",
            before + text[one.end() : other.end()] + f" {one[0]}" + text[other.end() :],
        ]
    )


def test_each_of_many_small_changes_is_a_doubt():
    book, chance = book_from(BOOK), random.Random(1)
    name, text = next(iter(book.pages.items()))
    for _ in range(300):
        broken = changed(text, chance)
        is_same = broken.split() == text.split()
        assert is_same or all_doubts(replace(book, pages=book.pages | {name: broken})), broken


@pytest.mark.parametrize(
    ("old", "new", "doubt"),
    [
        ("\\- 2 if", "- 2 if", "'-' is missing or changed, in '- 2 if the'"),
        ("12 times, or 4", "124 times, or", "'12' is missing or changed"),
        ("1. Declare", "3. Declare", "'1.' is missing or changed"),
        ("across a river", "across a\n\nriver", "here the sentence is cut in two"),
        ("friendly unit", "friendlyunit", "here they are one word"),
        ("| AE  | AR  |", "| AR  | AE  |", "is not written as the page has it"),
    ],
)
def test_a_doubt_says_what_changed(old, new, doubt):
    book = book_from(BOOK)
    name, text = next(iter(book.pages.items()))
    assert old in text
    found = all_doubts(replace(book, pages=book.pages | {name: text.replace(old, new)}))
    assert any(doubt in each for each in found), found


def with_table(monkeypatch, change):
    """Has the layout change each table after it has found it."""
    read_table = layout.read_table

    def broken(lines):
        return change(read_table, lines)

    monkeypatch.setattr(layout, "read_table", broken)


def without_last_column(read_table, lines):
    table = read_table(lines)
    return replace(table, rows=[row[:-1] for row in table.rows])


def with_cells_swapped(read_table, lines):
    table = read_table(lines)
    one, other = table.rows[1][1:3]
    one.spans, other.spans = other.spans, one.spans
    return table


@pytest.mark.parametrize(
    ("change", "doubt"),
    [
        (without_last_column, "lost a column on its right: '3:1 DR DR DE'"),
        (lambda read_table, lines: read_table(lines[:-1]), "lost a row: '6 DR DR DE DE'"),
        (
            lambda read_table, lines: read_table(lines[1:]),
            "lost its headings, or a row: 'Die 1:2 1:1 2:1 3:1'",
        ),
        (with_cells_swapped, "does not say what the page does in B2, C2"),
    ],
)
def test_a_broken_table_is_a_doubt_and_no_calculator(monkeypatch, change, doubt):
    with_table(monkeypatch, change)
    assert any(doubt in each for each in all_doubts(book_from(BOOK)))
    assert doubt in imported(BOOK, "book.pdf", dice="1d6").errors[0]


def test_columns_that_are_read_across_are_a_doubt(monkeypatch):
    monkeypatch.setattr(columns, "_best_gutter", lambda items, em: None)
    assert any("here they are apart" in each for each in all_doubts(book_from(BOOK)))


def test_a_word_that_the_layout_loses_is_a_doubt(monkeypatch):
    words = pages.upright_words
    monkeypatch.setattr(pages, "upright_words", lambda *given: [w for w in words(*given) if w.text != "not"])
    assert sum("'not' is missing" in each for each in all_doubts(book_from(BOOK))) == 2


def test_lines_that_are_joined_without_a_space_are_a_doubt(monkeypatch):
    monkeypatch.setattr(hyphens.KnownWords, "joint", lambda self, before, after: (0, ""))
    assert any("here they are one word" in each for each in all_doubts(book_from(BOOK)))


def test_a_sentence_that_a_page_of_examples_cuts_is_a_doubt(monkeypatch):
    monkeypatch.setattr(paragraphs, "with_asides_moved", lambda groups, body_size: groups)
    source = (
        "#L It may end its move beside the hex that it left if\n#pagebreak()\n= Example\n#L\n#pagebreak()\n"
    )
    (doubt,) = all_doubts(book_from(source + "it has entered two hexes on the way."))
    assert "starts a paragraph in mid-sentence" in doubt
