"""`import-rules` on the layouts that other programs make: heads, sidebars, banded tables and copied text."""

import io
import textwrap

import pypdf
import pytest
from PIL import Image
from rulebooks import SENTENCE, blocks, book_of, dropped, pdf

from site_builder.importer.read.documents.document import Unreadable
from site_builder.importer.rulebook.numbering import look_over
from site_builder.load.prose.syntax.parse import parse_page

PAGE = "#set page(width: 130mm, height: 110mm, margin: 16mm)\n#set text(10pt)\n"
HEADS = "Running heads and feet"


def imported(source):
    return book_of("book.pdf", pdf(PAGE + source))


def rules(count, chapter=1):
    """Each in other words, so that no two wrap alike."""
    return [f"{chapter}.{number} On day {'x' * number} of play, {SENTENCE}" for number in range(1, count + 1)]


def shortened(paragraphs):
    return [paragraph.replace(SENTENCE, "L") for paragraph in paragraphs]


def wrapped(paragraphs, width=50):
    return [line for each in paragraphs for line in textwrap.wrap(each, width, break_on_hyphens=False)]


@pytest.mark.parametrize("head", ["Frontier War #h(1fr) {}", "Frontier War: {}", "{}"])
def test_a_head_that_names_each_chapter_is_dropped(head):
    titles = ["1.0 Movement", "2.0 Combat", "3.0 Supply", "4.0 Weather"]
    chapters = (f"#set page(header: text(8pt)[{head.format(title)}])\n= {title}\n#L #L\n" for title in titles)
    book = imported("".join(chapters))
    assert blocks(book) == [line for title in titles for line in (f"# {title}", "L L")]
    assert len(dropped(book)[HEADS]) == 4


def test_contents_may_have_dashes_around_their_pages_and_end_before_the_first_chapter():
    chapters = "".join(f"= {number}.0 Part {number}\n== {number}.1 General\n#L\n" for number in (1, 2))
    book = imported(f'#set page(numbering: "– 1 –")\n#outline()\n{chapters}')
    assert blocks(book) == ["# 1.0 Part 1", "## 1.1 General", "L", "# 2.0 Part 2", "## 2.1 General", "L"]


def test_each_chapters_own_contents_are_dropped():
    def chapter(number):
        titles = [f"{number}.1 Purpose", f"{number}.2 Limits"]
        contents = "".join(f"<p><a href='#x'>{title}</a>" for title in titles)
        sections = "".join(f"<h2>{title}</h2><p>{SENTENCE}" for title in titles)
        return f"<h1>{number}.0 Part</h1><p>Contents{contents}{sections}"

    assert blocks(book_of("book.html", chapter(1) + chapter(2))) == [
        line for n in (1, 2) for line in (f"# {n}.0 Part", f"## {n}.1 Purpose", "L", f"## {n}.2 Limits", "L")
    ]


def test_a_title_that_fills_its_line_still_leads_into_its_rule():
    title = "1.2 Supply paths through ports and beaches in winter:"
    assert blocks(imported(f"*1.1* #L\n\n*{title}* Alternatively #L"))[2:] == [f"**{title}** Alternatively L"]


def test_a_rule_follows_one_that_lacks_its_full_stop():
    text = [*rules(2), "1.3 A unit may cross a river only where there is a ford", f"1.4 {SENTENCE}"]
    assert blocks(book_of("book.txt", "\n".join(wrapped(text, 60))))[1:] == shortened(text)


def test_a_sidebars_note_stays_beside_its_rule():
    note = "Generals rarely knew where their reserves stood, so this is harsh."
    book = imported(
        "#set page(width: 170mm, height: 160mm, margin: (right: 60mm))\n"
        f"*1.1* #L\n\n*1.2* #L\n\n*1.3* #L #L\n\n*1.4* #L\n\n"
        f"#place(top + right, dx: 45mm, dy: 24mm, box(width: 38mm, align(left, text(8pt)[{note}])))"
    )
    assert blocks(book)[1:] == ["**1.1** L", "**1.2** L", note, "**1.3** L L", "**1.4** L"]


@pytest.mark.parametrize(
    "look", ["stroke: (x: none, y: 0.5pt)", "stroke: none, fill: (_, y) => if calc.even(y) { silver }"]
)
def test_cells_of_several_lines_are_whole_where_only_the_rows_are_parted(look):
    rows = [
        ["Terrain", "Cost", "Effect"],
        ["Clear", "1", "None"],
        ["Forest and light woods", "2", "The defender is doubled unless it is mechanized or out of supply"],
        ["Swamp", "3", "Attacks out of it are halved, and may not advance"],
    ]
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    book = imported(f"#L\n#table(columns: (25mm, 14mm, 45mm), align: horizon, {look}, {cells})\n#L")
    assert blocks(book)[1:] == ["L", *(f"| {' | '.join(row)} |" for row in rows), "L"]


def test_the_rows_of_a_group_between_two_lines_stay_apart():
    groups = "".join(
        f"table.hline(), [{kind}], [1], [2], [], [3], [4]," for kind in ("Foot", "Horse", "Guns")
    )
    book = imported(f"#L\n#table(columns: (25mm,) * 3, stroke: none, {groups} table.hline())")
    assert blocks(book)[-2:] == ["| Guns | 1 | 2 |", "| | 3 | 4 |"]


def picture_pages(sizes):
    stream = io.BytesIO()
    first, *rest = (Image.effect_noise(size, 40) for size in sizes)
    first.save(stream, "PDF", save_all=True, append_images=rest)
    return pypdf.PdfReader(stream).pages


def joined(pages):
    writer, stream = pypdf.PdfWriter(), io.BytesIO()
    for page in pages:
        writer.add_page(page)
    writer.write(stream)
    return stream.getvalue()


def test_a_scan_with_a_cover_of_text_is_refused_but_a_few_pages_of_pictures_are_kept():
    cover = pypdf.PdfReader(io.BytesIO(pdf("#L"))).pages[0]
    with pytest.raises(Unreadable, match="no text on 12 of its 13 pages"):
        book_of("book.pdf", joined([cover, *picture_pages([(200, 300)] * 12)]))
    book = book_of("book.pdf", joined([cover, *picture_pages([(200, 300)] * 3)]))
    assert len(book.images) == 3


def test_typed_columns_are_read_in_order_though_one_holds_a_table():
    table = ["", "Die     Foot     Horse", *(f"{roll}       Miss     Hit" for roll in range(1, 7))]
    left, right = wrapped(rules(2)) + table, wrapped(rules(5)[2:])
    text = "\n".join(f"{one:56}{other}" for one, other in zip(left, right + [""] * 9, strict=False))
    assert blocks(book_of("book.txt", text))[1:] == [
        *shortened(rules(2)),
        "| Die | Foot | Horse |",
        *(f"| {roll} | Miss | Hit |" for roll in range(1, 7)),
        *shortened(rules(5)[2:]),
    ]


def test_copied_text_loses_the_heads_and_page_numbers_among_its_lines():
    lines = wrapped(rules(20))
    pages = [lines[at : at + 22] for at in range(0, len(lines), 22)]
    text = "".join("\n".join([*page, f"Page {n}", "", "Frontier War", ""]) for n, page in enumerate(pages, 1))
    book = book_of("book.txt", text)
    assert blocks(book)[1:] == shortened(rules(20))
    assert dropped(book)[HEADS] == ["Frontier War"] * len(pages)


def test_a_sentence_that_each_chapter_repeats_is_no_head():
    notice = ["Any Player Who Holds No Town at the end of", "All Winter Turns", "loses the game at once."]
    lines = [line for chapter in range(1, 6) for line in notice + wrapped(rules(5, chapter))]
    assert dropped(book_of("book.txt", "\n".join(lines))) == {}


def test_plain_text_has_the_chapters_that_its_contents_list_and_no_row_is_one():
    contents = "Contents\n\n1.0 Moving ........ 1\n2.0 Fighting ...... 2\nDesign Notes ...... 3\n\n"
    body = (
        f"1.0 Moving\n\n{SENTENCE}\n\n1 Ae Ar\n\n2 Ar Dr\n\n2.0 Fighting\n\n\uf0b7 Charge.\n\uf0b7 Hold.\n\n"
    )
    book = book_of("book.txt", f"{contents}{body}Design Notes\n\n{SENTENCE}")
    assert list(book.pages) == ["01-moving.md", "02-fighting.md", "03-design-notes.md"]
    assert blocks(book)[2:7] == ["1 Ae Ar", "2 Ar Dr", "# 2.0 Fighting", "- Charge.", "- Hold."]


def test_a_web_page_that_places_each_line_is_read_as_pages():
    lines = wrapped(rules(8))

    def page(number, own):
        placed = (
            f"<p style='top:{60 + 14 * (at % 10)}pt;left:{40 + 280 * (at // 10)}pt'>{line} </p>"
            for at, line in enumerate(own)
        )
        foot = f"<p style='top:270pt;left:40pt'>{number}</p>"
        return f"<div style='width:600pt;height:300pt'>{''.join(placed)}{foot}</div>"

    pages = "".join(page(at // 20 + 1, lines[at : at + 20]) for at in range(0, len(lines), 20))
    book = book_of("book.html", f"<style>p{{position:absolute;font-size:11pt}}</style>{pages}")
    assert blocks(book)[1:] == shortened(rules(8))
    assert "The PDF itself imports better" in book.warnings[0]


def test_a_book_under_its_title_is_cut_at_its_sections_though_a_summary_follows():
    sections = "".join(f"## {title}\n\n{SENTENCE * 9}\n\n" for title in ("Moving", "Fighting"))
    book = book_of("book.md", f"# Frontier War\n\n{SENTENCE}\n\n{sections}# Summary\n\n{SENTENCE}")
    assert list(book.pages) == ["01-frontier-war.md", "02-moving.md", "03-fighting.md", "04-summary.md"]


def test_a_chapter_past_the_limit_is_refused_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr("site_builder.importer.rulebook.markdown_pages.parse_page", None)
    with pytest.raises(Unreadable, match="a chapter is past the limit of 2 MB"):
        book_of("book.md", "1.1 Move.\n\n" * 200_000)


@pytest.mark.parametrize(
    ("numbers", "astray"),
    [("5.1 5.4 5.2 5.3", ["5.2"]), ("5.9 5.10 6.1", []), ("8.2 8.21 8.22 8.3", [])],
)
def test_rules_that_are_out_of_order_are_found(numbers, astray):
    page = parse_page("".join(f"{number} Halt.\n\n" for number in numbers.split()), "p.md")
    assert [each.number for each in look_over({"p.md": page}).astray] == astray


def test_rules_that_repeat_their_wording_are_no_contents():
    def chapter(number):
        return f"<h1>{number}.0 Part</h1><p>{number}.1 {SENTENCE}<p>Roads are free.<p>Rails are free."

    assert dropped(book_of("book.html", "".join(map(chapter, range(1, 6))))) == {}


def test_a_hyphen_stays_before_a_conjunction():
    text = "1.1 Alle motorisierten Verbände, also Infanterie-\nund Panzerverbände, dürfen sich be-\nwegen."
    assert blocks(book_of("book.txt", text))[1:] == [
        "1.1 Alle motorisierten Verbände, also Infanterie- und Panzerverbände, dürfen sich bewegen."
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("book.html", "<p>1.1 Move.<br>1.2 Fire as in<br>1.1 above.<br>1.3 Rally."),
        ("book.html", "<table><tr><td>1.1<td>Move.<tr><td>1.2<td>Fire as in 1.1 above.<tr><td>1.3<td>Rally."),
        ("book.html", "<pre>1.1 Move.\n\n1.2 Fire as in 1.1 above.\n\n1.3 Rally.</pre>"),
        ("book.md", "1.1 Move.\n1.2 Fire as in\n1.1 above.  \n1.3 Rally."),
    ],
)
def test_rules_between_line_breaks_or_in_a_table_get_paragraphs(name, text):
    (page,) = book_of(name, text).pages.values()
    rules = [anchor for anchor in parse_page(page, "").anchors.values() if anchor.number]
    assert [(rule.number, rule.words) for rule in rules] == [
        ("1.1", "Move."),
        ("1.2", "Fire as in 1.1 above."),
        ("1.3", "Rally."),
    ]


def test_a_table_of_errata_stays_one_and_a_table_around_the_page_does_not():
    errata = "<table><tr><td>1.1<td>Add a hex.<tr><td>4.7<td>Omit.<tr><td>9.3<td>Add one.</table>"
    assert blocks(book_of("book.html", errata))[2] == "| 1.1 | Add a hex. |"
    text = "".join(f"<p>{rule}" for rule in rules(12))
    assert blocks(book_of("book.html", f"<table><tr><td>Home<td>{text}"))[2:] == shortened(rules(12))


def test_a_link_to_a_row_follows_it_when_a_file_is_cut():
    long = SENTENCE * 9
    book = book_of(
        "book.md", f"# Moving\n\n{long} [Fog](#fog)\n\n# Spells\n\n{long}\n\n|a|\n|-|\n|[Fog](#fog)|"
    )
    assert "(02-spells.md#fog)" in book.pages["01-moving.md"] and "(#fog)" in book.pages["02-spells.md"]


def test_two_columns_headings_stay_apart_though_the_file_has_them_side_by_side():
    def placed(x, y, text):
        return f"#place(dx: {x}mm, dy: {y}mm, box(width: 45mm)[{text}])\n"

    source = placed(0, 0, "*Artifacts of War*") + placed(52, 0, "*Heroes and Leaders*")
    book = imported(source + placed(0, 6, "#L #L") + placed(52, 6, "#L #L"))
    assert [line.lstrip("# ") for line in blocks(book)] == [
        "Artifacts of War",
        "L L",
        "Heroes and Leaders",
        "L L",
    ]


def test_the_headings_that_a_long_table_repeats_are_reported():
    rows = ", ".join(f"[No. {row}], [Foot]" for row in range(1, 20))
    book = imported(f"#L\n#table(columns: 2, table.header([*Unit*], [*Kind*]), {rows})")
    assert dropped(book) == {"Headings that a long table repeats": ["Unit Kind"]}


def test_emphasis_runs_on_through_a_link_that_is_not_kept():
    book = book_of(
        "rules.html",
        "<h1>Rules</h1><p><b><a id=1.1 href=#1.1>1.1</a>. Fords.</b> Guns halt."
        "<p><i>Note: so do carts (<a href=#1.1>1.1</a>). See the <a href=charts.html>chart</a>.</i>",
    )
    assert blocks(book)[-2:] == ["**1.1. Fords.** Guns halt.", "*Note: so do carts (1.1). See the chart.*"]
