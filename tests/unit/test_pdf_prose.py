"""A PDF's sentences, signs and rules come in whole."""

import random
from dataclasses import replace

import pytest
from pdfs import all_doubts, book_from, drawn, line, stream
from rulebooks import SENTENCE, blocks, dropped


def read(source):
    """The lines of a book about which the check has no doubt."""
    book = book_from(source)
    assert not all_doubts(book)
    return blocks(book)


def test_a_minus_that_opens_a_line_is_no_bullet():
    lines = read(
        "= 6.0 Modifiers\n6.1 Change the roll:\n\n\\+ 1 if uphill \\\n\\- 2 if in a wood \\\n\\- 3 at night"
    )
    assert lines[2:] == ["\\+ 1 if uphill", "\\- 2 if in a wood", "\\- 3 at night"]


def test_a_sign_at_the_end_of_a_line_stays_with_its_number():
    lines = read(
        "5.1 A shaken unit that stands beside its colours rallies on a roll of 1-\\ 3, and a unit that "
        "stands alone in the open takes a modifier of -\\ 2 to that roll."
    )
    assert "a roll of 1-3, and" in lines[1] and "a modifier of -2 to" in lines[1]


def test_an_accent_that_is_drawn_apart_is_put_on_its_letter():
    content = "BT /F 11 Tf 40 300 Td [(Die Geb) -100 (¨) 450 (aude f) -100 (¨) 450 (ur alle.)] TJ ET"
    assert read(drawn(content))[1:] == ["Die Gebäude für alle."]


def test_a_stacked_fraction_is_not_struck_out():
    book = book_from("Odds of $1/2$ are poor. #L")
    assert blocks(book)[1:] == ["Odds of <sup>1</sup>⁄<sub>2</sub> are poor. L"]


def test_the_star_of_a_footnote_is_no_bullet():
    assert read("#L\n\n\\* Only at night.\n\n– that is, after dusk.")[2] == "\\* Only at night."


def test_a_thumb_tab_leaves_its_paragraph_whole():
    tab = "#place(right, dx: 2.2cm, dy: 4pt, box(fill: purple, inset: 6pt, text(9pt, white)[CAMP]))"
    book = book_from(f"#set page(margin: (right: 3cm))\n= Camp\n{tab}\n#L\n\n#L\n\n#L")
    assert blocks(book) == ["# Camp", "L", "L", "L"]
    assert dropped(book) == {"Thumb tabs": ["CAMP"]}


def test_a_heading_may_be_set_off_by_colour_alone():
    titles = ["s101 Making Camp", "s102 Foraging", "s103 Night Alarm"]
    lines = read("".join(f"#block(above: 14pt, text(purple)[{title}])\n#L\n" for title in titles))
    assert [each.lstrip("# ") for each in lines if each.startswith("#")] == titles


def test_narrow_justified_columns_are_paragraphs_and_no_tables():
    chance = random.Random(3)
    words = (
        f"{SENTENCE} if a Highlord has 12 of the Whitestone hexes".replace(",", "").replace(".", "").split()
    )
    paragraphs = [f"Then {' '.join(chance.choices(words, k=30))}.".replace("-", "") for _ in range(30)]
    setting = "#set page(width: 21cm, height: 29cm, columns: 4)\n"
    setting += "#set par(justify: true)\n#set text(hyphenate: false)\n"
    assert " ".join(read(setting + "\n\n".join(paragraphs))[1:]) == " ".join(paragraphs)


START = "A unit that retreats may end its move beside the hex that it left, as long as it entered"
REST = "two hexes on the way.\n\n- It must end in supply.\n\n*1.2* #L\n\n= 2.0 Supply\n#L"


@pytest.mark.parametrize(
    "aside",
    [
        "#pagebreak()\n== Example of Combat\n_#L _\n#pagebreak()\n",
        "\n\n#block(stroke: 1pt, inset: 8pt)[== Example of Combat\n_#L _]\n",
        "\n\n#block(fill: silver, radius: 6pt, inset: 8pt)[== Example of Combat\n_#L _]\n",
    ],
    ids=["on a page of its own", "in a frame", "on a tint"],
)
def test_an_example_does_not_split_its_rule(aside):
    assert read(f"= 1.0 Retreats\n*1.1* #L\n\n{START}{aside}{REST}")[2:8] == [
        f"{START} two hexes on the way.",
        "- It must end in supply.",
        "**1.2** L",
        "## Example of Combat",
        "*L*",
        "# 2.0 Supply",
    ]


def test_a_boxed_example_between_two_items_does_not_take_the_rest_of_the_list():
    box = "#block(stroke: 1pt, inset: 8pt)[== Example\n#L]"
    book = book_from(f"= 1.0 Retreats\n*1.1* #L\n- Never by sea.\n{box}\n- Never uphill.")
    assert blocks(book)[2:] == ["- Never by sea.", "- Never uphill.", "## Example", "L"]
    # That is a guess against both the page's order and the file's.
    assert [doubt.split(" follows")[0] for doubt in all_doubts(book)] == ["'Never uphill.'"]


def unnamed(bottom, top):
    """A rule in which the code of + draws a bar of this height, in a font that does not name it."""
    font = "<</Type/Font/Subtype/Type3/FontBBox[0 0 600 700]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 43"
    font += "/LastChar 43/Widths[600]/Encoding<</Differences[43/g7]>>/CharProcs<</g7 5 0 R>>>>"
    words = "(1.1 A unit that stands in a wood fires at ) Tj /S 11 Tf (+) Tj /F 11 Tf (2.) Tj"
    glyph = stream(f"600 0 50 {bottom} 550 {top} d1 50 {bottom} 500 {top - bottom} re f")
    source = drawn(f"BT /F 11 Tf 40 300 Td {words} ET", objects=[glyph])
    return source.replace(b"/Font<<", f"/Font<</S{font}".encode())


def test_a_sign_that_the_font_does_not_name_is_told_by_its_shape_or_is_a_doubt():
    assert read(unnamed(260, 330))[1].endswith("fires at -2.")
    assert "does not name some figures or signs" in all_doubts(book_from(unnamed(0, 600)))[0]


def test_a_sentence_runs_on_beside_a_picture():
    picture = "#place(dy: 11pt, circle(radius: 14pt, fill: red))"
    source = f"#set page(width: 7.5cm)\n{picture}"
    source += "An attacking wizard provides a\\\n#h(35pt)+3 modifier to the roll."
    assert "An attacking wizard provides a +3 modifier to the roll." in read(source)


def test_a_line_that_ends_in_a_common_noun_ends_its_entry():
    rules = "Each unit may push one unit, if that unit is a foot unit. A gun is no foot unit.\n\n" * 3
    lines = read(f"{rules}1 VP per foot unit \\\n2 points for a unit of horse")
    assert lines[-2:] == ["1 VP per foot unit", "2 points for a unit of horse"]


def test_a_bold_line_after_a_full_one_and_a_title_under_another_stand_by_themselves():
    def bold(text, y):
        return f"BT /F 11 Tf 2 Tr 40 {y} Td ({text}) Tj 0 Tr ET\n"

    content = bold("ATTACKS ON A FORT", 300) + bold("If the attacker has guns:", 287)
    content += line("1\\) Roll on the siege table, and take each loss from the walls first.", 274)
    content += line("2\\) Roll for the garrison, and then go on with the rest of the turn.", 261)
    content += bold("If the attacker has none:", 248) + line("1\\) Roll on the storm table.", 235)
    titles = [each.lstrip("# ") for each in read(drawn(content)) if each.startswith("#")]
    assert titles == ["ATTACKS ON A FORT", "If the attacker has guns:", "If the attacker has none:"]


def test_a_heading_may_be_set_off_by_an_underline_alone():
    titles = ["Movement", "Combat", "Supply"]
    source = "".join(f"#block(above: 14pt, underline[{title}])\n#L\n" for title in titles)
    lines = read(f"{source}\nA unit may #underline[not] stay\n\n#underline[example.org/rules]")
    assert [each.lstrip("# ") for each in lines if each.startswith("#")] == titles


def test_the_arrow_of_words_lists_is_a_bullet():
    names = stream("begincmap 1 beginbfchar <3E> <2B9A> endbfchar endcmap")
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R>>>>"
    steps = ["Move each unit", "Fire each gun", "Rally the broken"]
    content = "".join(
        line(">", 300 - 14 * at) + line(step, 300 - 14 * at, 60) for at, step in enumerate(steps)
    )
    assert read(drawn(content, resources=font, objects=[names]))[1:] == [f"- {step}" for step in steps]


ITEM = [
    "- Storm: roll a die for each ship that is still at sea, which sinks on a roll of",
    "6. Then roll again for each ship that is in a port, which only loses a turn.",
    "- Calm: no ship moves.",
]


def test_a_number_that_ends_a_sentence_of_an_item_opens_no_list():
    book = book_from(drawn("".join(line(text, 300 - 13 * at, size=9) for at, text in enumerate(ITEM))))
    assert blocks(book)[1:] == [f"{ITEM[0]} {ITEM[1]}", ITEM[2]] and not all_doubts(book)


def test_a_sentence_whose_number_has_become_an_items_is_a_doubt():
    lines = [ITEM[0].replace("a roll of", "a natural"), *ITEM[1:]]
    book = book_from(drawn("".join(line(text, 300 - 13 * at, size=9) for at, text in enumerate(lines))))
    ((name, text),) = book.pages.items()
    (doubt,) = all_doubts(replace(book, pages={name: text.replace(" 6. ", "\n\n6. ")}))
    assert doubt.endswith("but here the sentence is cut in two.")


def test_a_remark_in_brackets_goes_on_with_its_sentence_after_a_taller_line():
    start, rest = "A gun may fire at a unit that is in the open", "(but not in a wood) once in each turn."
    assert read(drawn(line(start) + line(rest, 282)))[1:] == [f"{start} {rest}"]


def test_highlighted_lines_are_no_table():
    rows = ["Piracy: this rule is optional", "and lets a ship rob another that lies in a port,"]
    rows += [
        "unless a fort guards it, or it has guns",
        "that outnumber those of the robber by far,",
        "or an escort.",
    ]
    content = "1 1 0 rg 40 297 36 13 re f 76 297 104 13 re f\n"
    content += "".join(f"40 {284 - 13 * at} 230 13 re f\n" for at in range(4)) + "0 g\n"
    content += "".join(line(row, 300 - 13 * at) for at, row in enumerate(rows))
    assert read(drawn(content))[1:] == [" ".join(rows)]


def test_underlined_titles_rank_under_bold_ones():
    parts = ["= Rules", "*Turns:*", "#underline[Trade:]", "*“All rise.”*", "#underline[War:]", "*Ends:*"]
    lines = read("".join(f"{part}\n\n#L\n\n" for part in parts))
    ranks = {each.lstrip("# "): each.count("#") for each in lines if each.startswith("#")}
    assert ranks["Turns:"] == ranks["Ends:"] < ranks["Trade:"] == ranks["War:"]
    assert "**“All rise.”**" in lines
