"""`import-rules` on web pages, plain text and Markdown, and the Markdown that it writes."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from rulebooks import SENTENCE, blocks, book_of, doubts, dropped, shown

from site_builder.importer.read.documents.document import Paragraph, Span, Style, Unreadable
from site_builder.importer.rulebook.book import CONTENTS
from site_builder.importer.rulebook.numbering import look_over
from site_builder.importer.write.markdown_page import PageWriter
from site_builder.load.prose.syntax.front_matter import is_draft
from site_builder.load.prose.syntax.parse import parse_page


def png():
    stream = io.BytesIO()
    Image.new("RGB", (4, 4)).save(stream, "PNG")
    return stream.getvalue()


def test_a_web_page_gives_its_text_without_the_site_around_it():
    book = book_of(
        "rules.html",
        f"""<title>Rules</title><style>.c1 {{font-weight: 700}}</style><nav><a href="/">Home</a></nav>
        <main><h1>1. Fire</h1><script>alert(1)</script>
        <p>1.1 <span class=c1>Never</span> at <a href="#dusk">night</a>, <a href="faq.html">they say</a>.
        <ol type=a start=2><li>Foot<ul><li>Light</ul><li>Horse</ol>
        <h1>2. Light</h1><h2 id=dusk>At dusk</h2>{SENTENCE}<br><br>One<br>two &lt;b&gt; *3*</main>
        <footer>Made by us</footer>""",
    )
    assert blocks(book) == [
        "# 1. Fire",
        "1.1 **Never** at [night](02-light.md#at-dusk), they say.",
        *[
            "- b. Foot",
            "  - Light",
            "- c. Horse",
            "# 2. Light",
            "## At dusk",
            "L",
            "One\\",
            "two \\<b> \\*3\\*",
        ],
    ]
    assert list(dropped(book).values()) == [["Home Made by us"], ["they say"]]


def test_a_line_of_colons_stays_text_and_a_lost_picture_is_named():
    book = book_of("rules.html", "<h1>Fire</h1><p>::: Night :::<p><img src='map.png'>")
    assert blocks(book)[-1] == "\\::: Night :::"
    assert dropped(book)["Pictures that are not beside the file"] == ["map.png"]


def test_a_web_pages_tables_keep_merged_cells_and_its_layout_tables_are_none():
    book = book_of(
        "rules.html",
        """<table><tr><td><h1>Costs</h1><table><tr><th rowspan=2>Ground<th colspan=2>Cost
        <tr><td>Foot<td>Horse<tr><td>Woods<td>2<br>or 3</table><td>A side note</table>""",
    )
    rows = ["| Ground | Cost | << |", "| ^^ | Foot | Horse |", "| Woods | 2<br>or 3 | |"]
    assert blocks(book) == ["# Costs", *rows, "A side note"]


@pytest.mark.parametrize(
    ("name", "picture"),
    [("book/rules.html", '<p><img src="{}" alt="Map">'), ("book/rules.md", "![Map]({})\n\n")],
)
def test_only_pictures_in_the_books_own_folder_are_copied(name, picture):
    text = "".join(picture.format(source) for source in ("art/the%20map.png", "../mine.png", "gone.png"))
    book = book_of(name, text, {"book/art/the map.png": png(), "mine.png": png() + b"private"})
    (path,) = book.images
    assert book.images[path] == png() and blocks(book)[-3:] == [f"![Map]({path})", "Map", "Map"]
    assert [len(items) for items in dropped(book).values()] == [2]


PLAIN = """RIVER WAR

Contents

1. Moving
2. Fighting

1. MOVING

1.1 A café may move up to its allowance, paying the costs that are listed in
1.3 below. It may not enter a hex that holds an enemy unit, as is set out in
2.1. Units move one at a time.
1.2 Roads halve the cost.
1.3 The costs are:

    Terrain      Foot   Horse
    -------      ----   -----
    Clear        1      1
    Woods        2      3

  * Rivers may be crossed only at fords, or by those units that have a pon-
    toon train.
  * Lakes are never entered.

2. FIGHTING

2.1 Roll on this table.

+------+--------+
| Die  | Result |
+------+--------+
| 1-6  | Miss   |
+------+--------+
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_plain_text_gives_headings_rules_lists_and_tables(encoding):
    book = book_of("rules.txt", PLAIN.replace("\n", "\r\n").encode(encoding))
    assert blocks(book) == [
        "# 1. MOVING",
        "1.1 A café may move up to its allowance, paying the costs that are listed in 1.3 below. It may not "
        "enter a hex that holds an enemy unit, as is set out in 2.1. Units move one at a time.",
        *["1.2 Roads halve the cost.", "1.3 The costs are:"],
        *["| Terrain | Foot | Horse |", "| Clear | 1 | 1 |", "| Woods | 2 | 3 |"],
        "- Rivers may be crossed only at fords, or by those units that have a pontoon train.",
        *["- Lakes are never entered.", "# 2. FIGHTING", "2.1 Roll on this table."],
        *["| Die | Result |", "| 1-6 | Miss |"],
    ]


@pytest.mark.parametrize("name", ["rules.txt", "rules.md", "rules.html"])
def test_an_encoding_that_is_guessed_is_named(name):
    book = book_of(name, "1.1 Движение: отряд проходит четыре гекса.".encode("cp1251"))
    assert blocks(book)[-1] == "1.1 Движение: отряд проходит четыре гекса."
    assert "not UTF-8. Read as Windows-1251, it has 'Движение:'" in book.warnings[0]


def test_plain_text_may_have_a_paragraph_to_a_line():
    assert blocks(book_of("rules.txt", f"1.1 {SENTENCE}\n{SENTENCE}\nShort."))[1:] == ["1.1 L", "L", "Short."]


def test_plain_text_may_have_columns():
    words = f"{SENTENCE} {SENTENCE} {SENTENCE}".split()
    lines = [" ".join(words[at : at + 4]) for at in range(0, len(words), 4)]
    text = "\n".join(f"{left:60}{right}" for left, right in zip(lines[:8], [*lines[8:], ""], strict=False))
    assert " ".join(blocks(book_of("rules.txt", text))[1:]).replace("L", SENTENCE).split() == words


def test_lists_that_only_look_like_contents_are_kept():
    phases = ["Supply Phase", "Movement Phase", "Combat Phase", "Rally Phase"]
    listed = "".join(f"<li>{phase}" for phase in phases)
    sections = "".join(f"<h2>{phase}</h2><p>Do it." for phase in phases)
    book = book_of(
        "a.html", f"<h2>Contents</h2><ul><li>1 map<li>Dice 2</ul><h2>Turns</h2><ol>{listed}</ol>{sections}"
    )
    assert not dropped(book) and {"- 1 map", "4. Rally Phase"} <= set(blocks(book))


def test_a_markdown_file_is_cut_into_chapters_whose_links_and_footnotes_still_work():
    book = book_of(
        "rules.md",
        """
        # Siege

        ## Contents

        - [Walls](#1-walls)
        - [Mines](#2-mines)

        ## 1. Walls

        ### Notes

        See [the other notes](#notes-1)[^a], and `[this](#notes-1)`. A wall may be under-

        <!-- page 2 -->

        mined, and is then undermined.

        ## 2. Mines

        ### Notes

        Dig.

        [^a]: Below.
        """,
    )
    assert list(book.pages) == ["00-siege.md", "01-walls.md", "02-mines.md"]
    assert blocks(book) == [
        *["# Siege", "# 1. Walls", "## Notes"],
        "See [the other notes](02-mines.md#notes)[^a], and `[this](#notes-1)`. "
        "A wall may be undermined, and is then undermined.",
        *["<!-- page 2 -->", "[^a]: Below.", "# 2. Mines", "## Notes", "Dig."],
    ]
    assert dropped(book) == {CONTENTS: ["Contents", "Walls", "Mines"]}


def test_each_chapter_of_a_draft_is_a_draft_and_hidden_html_stays_hidden():
    hidden = "<div hidden>\n\n# 9. Umpire\n\nSECRET\n\n</div>"
    book = book_of(
        "a.md", f"---\npublished: false\n---\n\n# 1. Walls\n\nHigh.\n\n{hidden}\n\n# 2. Mines\n\nDig.\n"
    )
    assert list(map(is_draft, book.pages.values())) == [True, True]
    assert hidden in book.pages["01-walls.md"] and doubts(book) == []


def test_a_bare_address_takes_in_no_mark_that_follows_it():
    book = book_of("a.html", "<h1>Fire</h1><p><b>See http://example.org/a_b</b><br>or www.example.org.")
    assert blocks(book)[1:] == [
        "**See <http://example.org/a_b>**\\",
        "or [www.example.org](http://www.example.org).",
    ]
    assert doubts(book) == []


def test_the_check_passes_plain_text_with_its_tables_and_broken_words():
    assert doubts(book_of("rules.txt", PLAIN)) == []


def test_a_folder_keeps_its_files_unless_a_summary_orders_them():
    files = {
        "b/zones.md": "# Zones\n\nSee [air](sub/air.md#top).\n",
        "b/sub/air.md": "# Air\n",
        "b/.git/x.md": "x",
    }
    assert book_of("b", beside=files).pages == {"sub/air.md": "# Air\n", "zones.md": files["b/zones.md"]}
    ordered = book_of("b", beside={**files, "b/SUMMARY.md": "- [Zones](./zones.md)\n- [Air](sub/air.md)"})
    assert ordered.pages == {"01-zones.md": "# Zones\n\nSee [air](02-air.md#top).\n", "02-air.md": "# Air\n"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.md", b" \n", "no text"),
        ("a.bin", png(), "no PDF, DOCX, workbook, web page or text"),
        ("a.html", b"<script>render()</script>", "no text"),
        ("a.html", b"<div>" * 3000 + b"x", "nested too deeply"),
        ("a.html", b"<table><tr><td colspan=99999>a<td>b</table>", "past the limit of 20,000 cells"),
        ("a.txt", b"a\n" * 60_001, "past the limit of 60,000 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_text_that_cannot_be_read_is_refused_with_the_cause(name, content, cause):
    with pytest.raises(Unreadable, match=cause):
        book_of(name, content)


@pytest.mark.parametrize(
    ("numbers", "gaps"),
    [
        ("1.1 1.2 1.4 1.4.2 1.4.3 2.1", ["1.3", "1.4.1"]),
        ("8.1 8.11 8.12 8.2 8.21 8.23", ["8.22"]),
        (" ".join(f"3.{rule}" for rule in range(1, 23) if rule != 12), ["3.12"]),
        ("A1.10 A1.20 A1.30", []),
    ],
)
def test_gaps_are_found_in_each_way_of_numbering(numbers, gaps):
    page = parse_page("".join(f"{number} Do it.\n\n" for number in numbers.split()), "a.md")
    assert look_over({"a.md": page}).gaps == gaps


PIECES = st.sampled_from([*"*_`~[]()<>!#-+.|&\\{}=:^ a1", "**", "1.", "<b>", "&amp;", "~~", "---", "[x]"])
STYLES = st.builds(Style, bold=st.booleans(), italic=st.booleans(), struck=st.booleans())


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.builds(Span, st.lists(PIECES, min_size=1, max_size=4).map("".join), STYLES), max_size=4))
def test_written_markdown_shows_the_very_words_that_it_was_given(text):
    paragraph = Paragraph(text)
    page = PageWriter(lambda link, words: "", lambda picture: "", {}, ()).page("T", [paragraph])
    assert shown(page).split() == ["T", *paragraph.words.split()]
