"""`import-rules` on PDFs: columns, margins, lines, tables and pictures."""

import io
import re

import pypdf
import pytest
from PIL import Image
from rulebooks import SENTENCE, blocks, book_of, dropped, pdf

from site_builder.importer.read.documents.document import Unreadable
from site_builder.importer.rulebook.book import CONTENTS

TWO_COLUMNS = """
#set page(width: 170mm, height: 130mm, margin: 16mm, columns: 2, numbering: "1")
#set page(header: text(8pt)[Frontier War])
#set columns(gutter: 12pt)
#set text(10pt, hyphenate: true)
#set par(justify: true)
"""
ONE_COLUMN = "#set page(width: 120mm, height: 160mm)\n#set text(10pt)\n"


def imported(source):
    return book_of("book.pdf", pdf(source))


@pytest.fixture(scope="module")
def frontier():
    chapters = (
        f"= {number}.0 {title}\n" + "".join(f"*{number}.{rule}* #L #L\n\n" for rule in range(1, 7))
        for number, title in enumerate(["Movement", "Combat", "Supply"], start=1)
    )
    return imported(f"{TWO_COLUMNS}#outline()\n{''.join(chapters)}")


def test_rules_are_whole_and_in_order_across_columns_pages_and_broken_words(frontier):
    assert list(frontier.pages) == ["01-movement.md", "02-combat.md", "03-supply.md"]
    assert blocks(frontier) == [
        line
        for number, title in enumerate(["Movement", "Combat", "Supply"], start=1)
        for line in [f"# {number}.0 {title}", *(f"**{number}.{rule}** L L" for rule in range(1, 7))]
    ]


def test_heads_page_numbers_and_contents_are_dropped_and_reported(frontier):
    left_out = dropped(frontier)
    assert set(left_out) == {"Running heads and feet", "Page numbers", CONTENTS}
    assert set(left_out["Running heads and feet"]) == {"Frontier War"}
    assert sorted(left_out["Page numbers"])[:3] == ["1", "2", "3"]
    assert len(left_out[CONTENTS]) == 4


def test_a_line_that_many_pages_start_with_is_text_where_other_pages_have_text():
    pages = ["*Victory:*\n\n#L" if number % 2 else "#L #L" for number in range(8)]
    assert (
        sum("Victory:" in line for line in blocks(imported(ONE_COLUMN + "#pagebreak()\n".join(pages)))) == 4
    )


@pytest.mark.parametrize("number", ["*{}*", "{}"])
def test_a_line_that_only_starts_with_a_reference_is_no_rule(number):
    one, two = number.format("4.1"), number.format("4.2")
    book = imported(
        f"{ONE_COLUMN}= 4.0 Zones\n{one} #L A unit must stop there, as is set out at length in\\\n"
        f"7.3 Retreats, and may not go on.\n\n7.3 applies at night too.\n\n{two} #L"
    )
    assert blocks(book)[1:] == [
        f"{one.replace('*', '**')} L A unit must stop there, as is set out at length in "
        "7.3 Retreats, and may not go on.",
        "7\\.3 applies at night too.",
        f"{two.replace('*', '**')} L",
    ]


def test_rules_with_no_space_between_them_are_told_apart_by_their_sequence():
    rules = "".join(f"\\[8.1{case}\\] #L\n\n" for case in range(1, 5))
    book = imported(f"{ONE_COLUMN}#set par(spacing: 0.65em, justify: true)\n= 8.0 Movement\n{rules}")
    assert blocks(book)[1:] == [f"[8.1{case}] L" for case in range(1, 5)]


def test_a_hyphen_stays_where_the_book_writes_the_word_with_one():
    book = imported(
        f"{ONE_COLUMN}= Terms\nAn enemy-held port and a retreat. Any enemy-\\\nheld hex bars a re-\\\n"
        "treat by Austro-\\\nHungarian one-\\\nor two-step units."
    )
    assert blocks(book)[1].endswith(
        "Any enemy-held hex bars a retreat by Austro-Hungarian one- or two-step units."
    )


def test_emphasis_lists_footnotes_and_struck_words_are_kept():
    book = imported(
        ONE_COLUMN + "= Turns\n#L It is _never_ *so*, #strike[or was] at 5#footnote[Or *six*.] points.\n"
        '- #L\n  - Inner\n- Last\n\n#L\n+ One\n  #set enum(numbering: "a)")\n  + Left\n  + Right\n+ Two\n\n'
        "\\* Only at night, and #L"
    )
    assert blocks(book)[1:] == [
        "L It is *never* **so**, ~~or was~~ at 5[^1] points.",
        *["- L", "  - Inner", "- Last", "L", "1. One", "   - a) Left", "   - b) Right", "2. Two"],
        "\\* Only at night, and L",
        "[^1]: Or **six**.",
    ]


def test_bold_and_italic_are_told_by_their_shapes_where_fonts_have_no_names():
    writer = pypdf.PdfWriter(io.BytesIO(pdf(f"{ONE_COLUMN}#L *Minimum limits* hold _in all terrain_ here.")))
    for number, font in enumerate(writer.pages[0]["/Resources"]["/Font"].values()):
        inner = font["/DescendantFonts"][0].get_object()
        for holder in (font.get_object(), inner):
            holder[pypdf.generic.NameObject("/BaseFont")] = pypdf.generic.NameObject(f"/F{number}")
        inner["/FontDescriptor"].update({pypdf.generic.NameObject("/Flags"): pypdf.generic.NumberObject(4)})
    assert (
        blocks(book_of("book.pdf", _bytes(writer)))[1] == "L **Minimum limits** hold *in all terrain* here."
    )


def test_a_ruled_table_keeps_its_merged_cells():
    book = imported(
        ONE_COLUMN
        + "= Costs\n#L\n#table(columns: 3, table.cell(rowspan: 2)[*Ground*], table.cell(colspan: 2)[*Cost*],"
        "[Foot], [Horse], [Woods], [2], [#L], [Lake], table.cell(colspan: 2)[Never])"
    )
    assert blocks(book)[2:] == [
        "| Ground | Cost | << |",
        "| ^^ | Foot | Horse |",
        "| Woods | 2 | L |",
        "| Lake | Never | << |",
    ]


def test_a_table_with_no_lines_is_read_whole_even_where_a_gap_lies_over_the_gutter():
    rows = [
        ["Die", "1:2", "1:1", "2:1", "3:1", "4:1"],
        *([str(die), "AE", "", "EX", "DR", "DE"] for die in range(1, 5)),
    ]
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    table = f"table(columns: (1fr,) * 6, stroke: none, align: center, {cells})"
    rules = "".join(f"*1.{rule}* #L #L\n\n" for rule in range(1, 9))
    book = imported(
        f'{TWO_COLUMNS}= 1.0 Combat\n{rules}#place(top, float: true, scope: "parent", {table})\n#L #L'
    )
    lines = blocks(book)
    assert [line for line in lines if line.startswith("|")] == [
        f"| {' | '.join(row)} |".replace("|  |", "| |") for row in rows
    ]
    assert [line for line in lines if line.startswith("**")] == [f"**1.{rule}** L L" for rule in range(1, 9)]


def test_a_table_that_goes_on_over_the_page_is_one_table():
    cells = ", ".join(f"[{roll}], [Event {roll}]" for roll in range(1, 41))
    book = imported(f"{ONE_COLUMN}= Events\n#table(columns: 2, table.header[*Roll*][*Event*], {cells})")
    assert blocks(book)[1:] == ["| Roll | Event |", *(f"| {roll} | Event {roll} |" for roll in range(1, 41))]


def test_a_table_that_cannot_be_read_stays_as_text_and_a_picture_with_a_warning():
    cells = (
        "[Front], [], [], [Back], [], [], [Size], [], [], [Name], [], [Id], [], [], [Attack], [], [], [Move]"
    )
    book = imported(f"{ONE_COLUMN}= Counters\n#L\n#table(columns: (1fr,) * 6, stroke: none, {cells})")
    text = "\n".join(blocks(book))
    assert re.search(r"```\nFront +Back\nSize +Name +Id\n +Attack +Move\n```\n!\[\]\(images/", text)
    assert [doubt.message for doubt in book.doubts] == [
        "the cells of the table that starts 'Front Back' cannot be told apart, "
        "so it is kept as text and as a picture."
    ]


def test_pictures_are_cut_out_and_a_box_around_text_is_none():
    book = imported(
        ONE_COLUMN + "= Counters\n#L Take a #box(circle(radius: 4pt, fill: red)) token.\n\n"
        "#circle(radius: 30pt, fill: blue, align(center + horizon)[4-3])\n\n"
        "#box(radius: 6pt, stroke: 1pt, inset: 8pt)[#L]"
    )
    symbol, counter = book.images
    assert blocks(book)[1:] == [f"L Take a ![]({symbol}) token.", f"![4-3]({counter})", "L"]
    picture = Image.open(io.BytesIO(book.images[counter])).convert("RGB")
    assert picture.getpixel((picture.width // 2, picture.height // 5)) == (0, 116, 217)


def test_an_index_becomes_a_list_of_links():
    dots = "#box(width: 1fr, repeat[.])"
    book = imported(
        f'{ONE_COLUMN}#set page(numbering: "1")\n= 1.0 Zones\n*1.1* #L\n#pagebreak()\n'
        "= 2.0 Supply\n*2.1* #L\n\n*2.2* Depots. #L\n"
        f"#pagebreak()\n= Index\nDepots{dots}2\\\nZones{dots}1.1, 2.1\\\n#h(1em)At night{dots}2.2"
    )
    assert blocks(book)[-3:] == ["- Depots: [2](02-supply.md#2.2)", "- Zones: 1.1, 2.1", "  - At night: 2.2"]


def test_a_page_on_its_side_is_read_upright():
    book = imported(f"{ONE_COLUMN}#rotate(-90deg, reflow: true, block(width: 9cm)[= Charts\n#L\n\n#L #L])")
    assert blocks(book) == ["# Charts", "L", "L L"]


def _locked():
    writer = pypdf.PdfWriter(io.BytesIO(pdf("#L")))
    writer.encrypt("secret", algorithm="RC4-128")
    return _bytes(writer)


def _scan():
    stream = io.BytesIO()
    Image.new("L", (200, 300), 200).save(stream, "PDF")
    return stream.getvalue()


def _too_long():
    writer = pypdf.PdfWriter()
    for _ in range(1001):
        writer.add_blank_page(100, 100)
    return _bytes(writer)


def _bytes(writer):
    stream = io.BytesIO()
    writer.write(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (_locked, "locked with a password"),
        (_scan, "as a scan does, but no text"),
        (_too_long, "1,001 pages, which is past the limit of 1,000"),
        (lambda: pdf("#L")[:900], "damaged"),
        (SENTENCE.encode, "it is no PDF"),
        (lambda: pdf("#pagebreak()"), "no text"),
    ],
)
def test_a_pdf_that_cannot_be_read_is_refused_with_the_cause(make, cause):
    with pytest.raises(Unreadable, match=cause):
        book_of("book.pdf", make())
