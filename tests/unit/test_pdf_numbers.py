"""A number or a word of a PDF is imported as it shows, or else it is a doubt."""

import pytest
from pdfs import all_doubts, book_from, drawn, line
from rulebooks import blocks

DASH = "#box(baseline: -3pt, line(length: 5pt, stroke: 0.7pt))"
HALF = "#box(stack(text(6pt)[1], line(length: 4pt, stroke: 0.4pt), text(6pt)[2], spacing: 1pt))"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("It moves #strike[4]5 hexes.", "It moves ~~4~~5 hexes."),
        ("It moves 1#strike[2] hexes.", "It moves 1~~2~~ hexes."),
        ("It costs 1#text(6pt)[1/2] points.", "It costs 1 1/2 points."),
        ("It costs 3#super[a] points.", "It costs 3<sup>a</sup> points."),
        ("It moves #text(0.4pt)[SECRET] one hex.", "It moves one hex."),
        ("It hits on 4 5 6 here.", "It hits on 4 5 6 here."),
        ("See rule #underline[4] for the rest.", "See rule 4 for the rest."),
        ('#set text(font: "DejaVu Sans Mono")\nIt moves one hex.', "It moves one hex."),
    ],
)
def test_it_reads_as_it_shows(source, words):
    book = book_from(f"{source} #L")
    assert (blocks(book)[1:], all_doubts(book)) == ([f"{words} L"], [])


@pytest.mark.parametrize(
    ("source", "doubt"),
    [
        (f"The modifier is {DASH}2 in woods.", "a sign is drawn at 'The modifier is 2 in woods.'"),
        (f"It hits on 4{DASH}6 in woods.", "a sign is drawn at"),
        (f"A unit always pays {HALF} point on a road.", "a sign is drawn at"),
        ("It hits on #underline[<] 3 in woods.", "a sign is drawn at 'It hits on < 3 in'"),
        ("It moves #text(tracking: 3pt)[12] hexes.", "figures stand apart with no space between them"),
        ("It costs #box[4#place(top + left)[5]] gold.", "a 4 and a 5 are printed on one spot."),
        ("It takes a #text(tracking: 4pt)[modifier] too.", "the letters of 'a m o d i fi e r' stand apart."),
    ],
)
def test_what_the_text_lacks_is_a_doubt(source, doubt):
    assert [message[: len(doubt)] for message in all_doubts(book_from(f"{source} #L"))] == [doubt]


def test_a_soft_hyphen_that_shows_is_a_hyphen():
    book = book_from(drawn(line("An anti\\255tank gun hits on 1\\2553, at \\2552 in woods.")))
    assert (blocks(book)[1:], all_doubts(book)) == (["An anti-tank gun hits on 1-3, at -2 in woods."], [])


def test_a_partly_covered_word_is_a_doubt_where_each_letter_is_drawn_by_itself():
    digits = "".join(line(digit, x=150 + 6.116 * at) for at, digit in enumerate("125"))
    book = book_from(
        drawn(
            line("A depot feeds")
            + line("men in each turn of the summer game.", y=287)
            + digits
            + "1 g 162.3 295 9 16 re f"
        )
    )
    assert any("partly hidden" in doubt for doubt in all_doubts(book))


def lines(*texts):
    return book_from(drawn("".join(line(text, y=300 - 13 * at) for at, text in enumerate(texts))))


def test_a_book_that_breaks_no_word_keeps_the_hyphen_at_the_end_of_a_line():
    book = lines("A shaken unit beside its colours may re-", "form in the same turn.")
    assert blocks(book)[1:] == ["A shaken unit beside its colours may re-form in the same turn."]


def test_a_hyphen_that_the_book_does_not_settle_is_a_doubt():
    book = lines(
        "Any movement in column form ends a move-",
        "ment of guns, and then the brigade may re-",
        "form in the same turn.",
    )
    assert "ends a movement of guns" in blocks(book)[1]
    assert all_doubts(book) == [
        "a line ends in 're-', and the word is written as 'reform'. It may be 're-form'."
    ]


def test_a_title_in_capitals_at_the_top_of_a_page_starts_a_paragraph():
    book = book_from("#set par(justify: true)\n#L#linebreak(justify: true)#pagebreak()\nDEEP FORD: #L")
    assert blocks(book)[1:] == ["L", "DEEP FORD: L"]


def test_a_box_that_is_stuck_on_a_number_is_a_doubt():
    box = "/Annots[<</Type/Annot/Subtype/Square/Rect[94 296 104 311]>>]"
    book = book_from(drawn(line("1.2 It costs 4 gold to cross a bridge in any season."), page=box))
    assert all_doubts(book) == ["a box has been added to the page on '4'. It is left out."]
