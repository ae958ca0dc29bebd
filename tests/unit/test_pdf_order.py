"""A PDF's paragraphs stay under their own headings and rules, or else are doubts."""

from dataclasses import replace

import pytest
from pdfs import all_doubts, book_from, drawn, line
from rulebooks import blocks

from site_builder.importer.read.documents.layout import paragraphs

RULES = """
*1.1* A unit may move up to four hexes in a turn.

Cavalry may move two more.

*1.2* A unit may fire once in a turn.

Guns may not fire after they have moved.
"""
FIGURE = r"""#set page(width: 18cm, columns: 2)
*1.1* #L

*1.2* Any two spaces on the map that meet one of the following conditions are adjacent:
#colbreak()
#v(2.5cm)
- They touch each other.
- Only a town is between them.

*1.3* #L
#place(top + left, dx: -7cm, dy: 7cm)[*Types of Forces* \ \ *Regular Troops* \ \ *Hidden Guerrillas*]
#place(top + left)[_Example: the two provinces in the north are adjacent, since only a town parts them._]
"""


def with_text(book, change):
    ((name, text),) = book.pages.items()
    assert change(text) != text
    return replace(book, pages={name: change(text)})


def test_a_paragraph_under_the_wrong_rule_is_a_doubt():
    book, moved = book_from(RULES), "Cavalry may move two more.\n"
    assert not all_doubts(book)
    doubts = all_doubts(with_text(book, lambda text: f"{text.replace(moved, '')}\n{moved}"))
    assert doubts == [
        "'Cavalry may move two more.' follows 'four hexes in a turn.' in the source, "
        "but here it is under another heading."
    ]


def test_a_paragraph_at_the_top_of_a_column_under_the_wrong_rule_is_a_doubt():
    moved = "A unit that has marched along a road for the whole of its move may go one hex further."
    book = book_from(f"#set page(columns: 2)\n*1.1* #L\n#colbreak()\n{moved}\n\n*1.2* #L")
    assert not all_doubts(book)
    (doubt,) = all_doubts(with_text(book, lambda text: f"{text.replace(moved, '')}\n{moved}"))
    assert "here it is under another heading" in doubt


def test_a_figures_labels_are_no_headings_and_do_not_part_a_rule_from_its_list():
    book = book_from(FIGURE)
    assert blocks(book)[3:8] == [
        *["- They touch each other.", "- Only a town is between them."],
        *["**Types of Forces**", "**Regular Troops**", "**Hidden Guerrillas**"],
    ]
    (doubt,) = all_doubts(book)
    assert "are set like headings, but are taken for labels" in doubt


def test_the_check_notices_a_heading_between_a_rule_and_its_list(monkeypatch):
    monkeypatch.setattr(paragraphs, "with_lists_led_in", lambda groups, body_size: groups)
    (doubt,) = all_doubts(book_from(FIGURE.replace(" \\ \\ *Hidden Guerrillas*", "")))
    assert doubt.startswith("'They touch each other.' follows") and "another heading" in doubt


def test_a_figure_that_text_flows_round_is_kept_with_its_labels():
    content = ""
    for x in range(9):
        for y in range(min(x + 1, 6)):
            left, top = 40 + 20 * x, 380 - 20 * y
            content += f"{left} {top} m {left + 20} {top} l {left + 10} {top - 20} l s "
    content += line("A", 372, 46, 7) + line("B", 332, 186, 7)
    for y, text in (
        (291, "A ship that goes by"),
        (278, "a planet is turned, as"),
        (265, "this figure shows it."),
    ):
        content += line(text, y) + line("It burns no fuel at all in doing so.", y - 100)
    book = book_from(drawn(content + line("It is one of the cheapest ways.", 304, size=6)))
    assert len(book.images) == 1 and "![A B" in blocks(book)[1]


def test_a_title_over_the_right_column_comes_first():
    content = line("Player Aid", 370, 215, 18)
    for x, side in ((30, "first"), (215, "second")):
        content += "".join(line(f"The {side} player takes step {at}.", 330 - 20 * at, x) for at in range(4))
    assert blocks(book_from(drawn(content)))[0] == "# Player Aid"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("#text(13pt)[*Escape*] #h(1fr) _A short scenario_ \\ #L", ["# Escape", "*A short scenario*", "L"]),
        (
            "#align(center, block(below: 0.65em)[*War in Space*]) *Orbit* #L",
            ["# War in Space", "**Orbit** L"],
        ),
    ],
)
def test_a_title_does_not_run_into_its_paragraph(source, expected):
    assert blocks(book_from(source + "\n\n#L"))[:-1] == expected


def test_labels_that_run_together_are_a_doubt():
    (doubt,) = all_doubts(book_from("#L\n\nCargo #h(4cm) Fuel\n\n#L"))
    assert doubt.startswith("'Cargo' and 'Fuel' stand apart in the source")


def test_the_top_of_a_fraction_calls_no_footnote():
    book = book_from("#L Guns fire at $1/2$ strength.\n\n#L\n\n#text(8pt)[1 point is lost for each gun.]")
    assert blocks(book)[-1] == "1 point is lost for each gun."


def test_the_hollow_bullets_of_word_are_a_list():
    named = "<</Type/Font/Subtype/Type1/BaseFont/{}>>".format
    font = f"/Font<</F{named('Helvetica')}/C{named('Courier')}>>"
    content = line("A miner may do one of these:", 320)
    for y, text in ((300, "Dig for salt"), (285, "Pump out water")):
        content += line("o", y).replace("/F", "/C") + line(text, y, 58)
    book = book_from(drawn(content, resources=font))
    assert blocks(book)[2:] == ["- Dig for salt", "- Pump out water"] and not all_doubts(book)


def test_sentences_in_colour_are_one_doubt():
    new = "#L #text(blue)[A unit may not leave a zone of control.]"
    (doubt,) = all_doubts(book_from(f"{new} #pagebreak() #L See #text(blue)[the map]. #pagebreak() {new}"))
    assert doubt.startswith("text is printed in colour at") and "and on page 3." in doubt


def test_a_caption_does_not_cut_a_sentence_that_goes_on_with_a_name():
    source = (
        "#set page(columns: 2)\n#set par(justify: true)\n#L #L They then march on#linebreak(justify: true)"
    )
    source += (
        "#colbreak() Moscow at once. #L\n\n#place(top + left, dx: -6.5cm, dy: 9cm)[_The map after turn one._]"
    )
    assert blocks(book_from(source))[1] == "L L They then march on Moscow at once. L"


def test_lettered_headings_among_numbered_steps_are_all_headings():
    source = "*A\\. Events*\n\n+ Roll for weather.\n\n*B\\. Victory*\n\n*C\\. Movement*\n\n+ Move.\n\n#L"
    headings = [each.lstrip("# ") for each in blocks(book_from(source)) if each[0] == "#"]
    assert headings == ["A. Events", "B. Victory", "C. Movement"]


def test_a_book_in_a_bold_font_has_no_bold():
    assert blocks(book_from("#set text(weight: 700)\n" + "#L\n\nFor example:\n\n" * 7))[1:3] == [
        "L",
        "For example:",
    ]


def test_paragraphs_that_change_places_within_a_rule_are_a_doubt():
    first, second = (
        "Cavalry may move two more.",
        "But in mud no unit may move more than one hex, even on a road.",
    )
    book = book_from(f"*1.1* #L\n\n{first}\n\n{second}")
    swapped = with_text(book, lambda text: text.replace(f"{first}\n\n{second}", f"{second}\n\n{first}"))
    (doubt,) = all_doubts(swapped)
    assert "in the source, but here they are apart." in doubt


def test_a_number_that_closes_a_bracket_opens_no_item():
    content = line(r"The ship rolls a die, less the range \(see p.") + line(r"5\) and reads the table.", 287)
    assert blocks(book_from(drawn(content)))[1:] == [
        "The ship rolls a die, less the range (see p. 5) and reads the table."
    ]


def test_labels_are_no_headings_though_some_of_them_make_a_table():
    grid = "#grid(columns: 2, gutter: (2cm, 5pt), row-gutter: 5pt, [*On a*], [*In a*], [*Track*], [*Town*])"
    book = book_from(f"#L #L\n\n#text(9pt)[*Control*\n\n*Terror*\n\n{grid}\n\n*Sabotage*]\n\n#L")
    assert [each for each in blocks(book) if each[0] == "#"] == ["# book"]


def test_a_coloured_label_in_a_list_is_no_heading():
    label = "#pad(left: 1.5cm, text(purple)[Actions in any hex])"
    assert blocks(book_from(f"#L\n{label}\n- Rest\n- Travel\n\n#L"))[:3] == [
        "# book",
        "L",
        "Actions in any hex",
    ]


def test_a_sentence_goes_on_with_a_name_beside_a_picture():
    picture = "#place(right, circle(radius: 1.2cm, fill: red))"
    words = "Each turn a player may choose to play the card called China"
    narrow = f"#block(width: 9.8cm)[{words}#linebreak(justify: true) Card.]"
    assert blocks(book_from(f"#L\n\n{picture}{narrow}"))[-1].endswith("called China Card.")


OVER_THE_PAGE = """#set par(justify: true)
#L #L They boycott the games. The#linebreak(justify: true)

#circle(radius: 1cm, fill: red)
#pagebreak()
DEFCON level then falls by one."""


def test_a_picture_does_not_cut_a_sentence_that_goes_on_over_the_page(monkeypatch):
    assert blocks(book_from(OVER_THE_PAGE))[1].endswith("The DEFCON level then falls by one.")
    monkeypatch.setattr(paragraphs, "_is_carried_over", lambda *given: False)
    assert "ends a paragraph in mid-sentence" in all_doubts(book_from(OVER_THE_PAGE))[-1]


def test_a_title_that_leads_into_its_paragraph_beside_a_picture_is_no_heading():
    entry = "*SOCIALIST GOVERNMENTS —*#linebreak(justify: true) (1947) #L"
    lines = blocks(
        book_from(f"#L\n\n#grid(columns: (1fr, 5.4cm), circle(radius: 1cm, fill: red), [{entry}])")
    )
    assert "**SOCIALIST GOVERNMENTS —** (1947) L" in lines


def test_a_sentence_goes_on_with_a_number_after_an_indented_line():
    content = line("On each turn of the game the Patrol is paid in MCr", x=50)
    content += line("4 for each ship that is under attack by any of the pirates,", 287) + line(
        "or else 2.", 274
    )
    book = book_from(drawn(content))
    assert len(blocks(book)) == 2
    (doubt,) = all_doubts(with_text(book, lambda text: text.replace("MCr ", "MCr\n\n")))
    assert "the sentence is cut in two" in doubt


def test_a_label_on_its_own_line_is_no_heading_among_those_that_run_in():
    entries = "*Enter on Turn Five:*\n\nFour divisions.\n\n*Enter on Turn Six:* Two divisions."
    assert blocks(book_from(f"#L\n\n{entries}"))[2] == "**Enter on Turn Five:**"


def test_a_title_in_capitals_with_a_plain_remark_is_a_heading():
    assert "# WEATHER (optional)" in blocks(book_from("*MOVEMENT*\n\n#L\n\n*WEATHER* (optional)\n\n#L"))[2]


def test_entries_that_run_on_are_a_doubt():
    book = book_from("#L\n\n2 points for a Town \\\n3 points for a city that has a port and a fort")
    assert not all_doubts(book)
    assert all_doubts(with_text(book, lambda text: text.replace("Town\n\n", "Town "))) == [
        "'2 points for a Town' ends its line early, and '3 points for a city' may start anew, "
        "but here they run on."
    ]


def test_a_paragraph_that_is_joined_to_one_far_above_is_a_doubt():
    book, moved = (
        book_from(f"{RULES}\n*1.3* A unit may rest.\n\nIt then heals a step."),
        "It then heals a step.",
    )
    (doubt,) = all_doubts(
        with_text(book, lambda text: text.replace(moved, "").replace("two more.", f"two more. {moved}"))
    )
    assert doubt.startswith(f"'{moved}' follows") and "under another heading" in doubt
