"""Markdown as people write it."""

import re
from io import BytesIO

import pytest
from books import Book
from PIL import Image


def png(size=(4, 4)):
    file = BytesIO()
    Image.effect_noise(size, 60).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("space", ["  ", "\t", "\xa0", "\u2003", "\u3000", " \xa0"])
def test_any_white_space_in_a_title_is_one_space(tmp_path, space):
    assert Book(tmp_path, f"# Night{space}attacks").game.pages["p"].title == "Night attacks"


def test_a_deep_list_keeps_the_rest_of_its_page_and_one_past_the_limit_is_refused(tmp_path):
    def nested(depth):
        return "".join(f"{'  ' * level}- step {level}\n" for level in range(depth)) + "\nThe end."

    book = Book(tmp_path, nested(40))
    assert book.text().endswith("step 39 The end.") and book.problems == []
    assert Book(tmp_path, nested(60)).problems == [
        "p.md:51: lists and quotations are nested past the limit of 50 here."
    ]


@pytest.mark.parametrize(
    ("yaml", "title"),
    [
        ("title: 'The King''s Men'", "The King's Men"),
        ("title: Sieges # draft", "Sieges"),
        ('# a comment\n\ntags:\n- a\nsidebar: {order: 2}\ntitle: "A \\"big\\" war"', 'A "big" war'),
        ("title: >\n  Two\n  lines", "Two lines"),
        ("  title: Indented\n  order: 2", "Indented"),
        ("layout: page", "P"),
    ],
)
def test_front_matter_is_yaml(tmp_path, yaml, title):
    book = Book(tmp_path, f"---\n{yaml}\n---\nWords.")
    assert (book.game.pages["p"].title, book.text(), book.problems) == (title, "Words.", [])


def test_front_matter_that_is_no_yaml_still_names_its_page(tmp_path):
    book = Book(tmp_path, "---\nlayout: page\ntitle: Rules: basic\n---\nWords.")
    assert book.game.pages["p"].title == "Rules: basic"
    assert [problem[:37] for problem in book.problems] == ["p.md:3: warning: in the front matter,"]


def test_text_between_two_lines_across_the_page_is_no_front_matter(tmp_path):
    assert Book(tmp_path, "---\nRead this first.\n\n---\nWords.").text() == "Read this first. Words."


def test_comments_are_hidden_and_do_not_cost_the_title(tmp_path):
    text = "<!-- checked -->\n# Sieges\n\n4.1 A wall <!-- gate -->falls.\n\n<!-- 4.2 A.\n\n4.3 B. -->"
    book = Book(tmp_path, text)
    page = book.game.pages["p"]
    assert (page.title, book.text(), book.problems) == ("Sieges", "4.1 A wall falls.", [])
    assert [block.text for block in page.blocks] == ["A wall falls."]
    assert "sieges" in book.ids()


def test_a_comment_with_no_end_hides_nothing(tmp_path):
    book = Book(tmp_path, "<!-- oops\n\n1.1 Move.")
    assert book.rules() == ["1.1"] and "no closing -->" in book.problems[0]


def test_footnotes_are_numbered_and_gathered_at_the_end(tmp_path):
    book = Book(tmp_path, "[^night]: 1.1 gives *two* at night.\n\n1.1 A scout sees three hexes.[^night]")
    assert book.text() == "1.1 A scout sees three hexes. 1 1 1.1 gives two at night."
    assert 'href="#_note-1" class="to-footnote"' in book.html() and "_note-1" in book.ids()
    assert (book.rules(), book.problems) == (["1.1"], [])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("A.[^1]", "p.md:1: warning: [^1] has no footnote"),
        ("A.\n\n[^1]: B.", "p.md:3: warning: nothing refers to the footnote [^1]"),
        ("A.[^1]\n\n[^1]: B.\n\n[^1]: C.", "p.md:5: warning: the footnote [^1] is also on line 3"),
        ("|a|b|\n|-|-|\n|1|2|3|", "p.md:3: warning: this row has more cells"),
        ("[x](#moral)\n\n## Morale", "p.md:1: warning: 'P' has no heading '#moral'"),
        ("[aid](aid.pdf)", "p.md:1: warning: 'aid.pdf' is not in the site"),
        ('<a href="gone.md">x</a>', "p.md:1: warning: 'gone.md' is not in the site"),
        ('A.\n\n<img src="gone.png">', "p.md:3: warning: 'gone.png' does not exist"),
        (
            "![map](https://example.org/map.png)",
            "p.md:1: warning: the image 'https://example.org/map.png' is not",
        ),
        ('<span style="color: red">x</span>', "p.md:1: warning: the styles"),
        ("Dry.\n\n:::note\nMud.", "p.md:3: warning: this note has no end"),
        ("Dry.\n\n:::", "p.md:3: warning: a line of colons here ends no note"),
    ],
)
def test_what_cannot_be_shown_as_meant_gets_one_warning(tmp_path, text, warning):
    (problem,) = Book(tmp_path, text).problems
    assert problem.startswith(warning)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "> [!WARNING]\n> Mud.",
            '<div class="callout alerting"><p class="callout-title">Warning</p><p>Mud.</p></div>',
        ),
        (
            '!!! note "Rain"\n    Mud.',
            '<div class="callout"><p class="callout-title">Rain</p><p>Mud.</p></div>',
        ),
        ("> [!example] Rain\n> Mud.", '<blockquote class="callout"><p><strong>Rain</strong><br>Mud.'),
        (
            ":::warning\nMud.\n:::\nDry.",
            '<div class="callout alerting"><p class="callout-title">Warning</p><p>Mud.</p></div><p>Dry.',
        ),
        *(
            (f":::{opening}\n\nMud.\n\n:::", '<p class="callout-title">Heavy rain</p><p>Mud.</p></div>')
            for opening in (
                *("tip Heavy rain", "tip[Heavy rain]", " {tip} Heavy rain", " Heavy rain"),
                ' {.callout-tip title="Heavy rain"}',
            )
        ),
        ("::::note\n:::tip\nMud.\n:::\nDry.\n::::", "<p>Mud.</p></div><p>Dry.</p></div>"),
        ("!!! Never go alone", '<p class="callout-title">Never go alone</p>'),
        ("- [x] Supply\n- [ ] Move", '<li class="unmarked">☑ Supply</li><li class="unmarked">☐ Move</li>'),
        ("a<br>b<sup>2</sup> <B>c</B>", "a<br>b<sup>2</sup> <strong>c</strong>"),
        (
            "<details open>\n<summary>More</summary>\n*Mud*\n</details>",
            "<summary>More</summary><p><em>Mud</em></p>",
        ),
        (
            '<table>\n    <tr>\n      <td colspan="2" align=center>**x**',
            '<td colspan="2" class="center"><strong>x',
        ),
        ("<pre>a\n  b &lt;</pre>", "<code>a  b &lt;</code>"),
        ("|||\n|-|-:|\n|1|2|", '<table><tbody><tr><td>1</td><td class="right">2</td>'),
        ("||a|b|\n|-|-|-|\n|x|1|2||", "<tr><td>x</td><td>1</td><td>2</td></tr>"),
        ("|a|b|\n|-|-|\n|x|<<|\n|^^|^^|", '<tr><td colspan="2" rowspan="2">x</td></tr><tr></tr>'),
        ("|a|b|\n|-|-|\n|x|\\<<|", "<td>&lt;&lt;</td>"),
        ("## A\n{: .no_toc }\n\n[TOC]", '</h2><ul><li><a href="#a">A</a></li></ul>'),
        ("\\1. First", "<p>1. First</p>"),
        ("Draw www.example.org now", 'Draw <a href="http://www.example.org">www.example.org</a> now'),
        ("See https://example.org/a.", '<a href="https://example.org/a">https://example.org/a</a>.'),
    ],
)
def test_common_extensions_and_harmless_html_are_shown_as_meant(tmp_path, text, html):
    book = Book(tmp_path, text)
    assert html in book.html() and book.problems == []


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "x <script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        '<div onclick="alert(1)">x</div>',
        '<a href=" JaVa&#115;cript:alert(1)">x</a>',
        '<a href="java\tscript:alert(1)">x</a>',
        '<iframe src="https://example.org"></iframe>',
        "<svg><script>alert(1)</script></svg>",
        "<style>* { display: none }</style>",
        "<slot></slot>",
    ],
)
def test_other_html_gets_a_warning_and_never_reaches_the_page(tmp_path, text):
    book = Book(tmp_path, text)
    assert book.problems and all("warning" in problem for problem in book.problems)
    assert set(re.findall("<[^>]*>", book.html())) <= {"<p>", "</p>"}


@pytest.mark.parametrize("text", ["Write <unit name> here.", "If a<b and c>d, stop."])
def test_words_in_angle_brackets_are_not_lost(tmp_path, text):
    assert Book(tmp_path, text).text() == text


def test_html_left_open_is_closed_and_its_headings_and_rules_count(tmp_path):
    book = Book(tmp_path, "<div><h2>Fire</h2>\n<p>1.1 Aim.\n<p>1.2 Shoot, after 1.1.\n\n</section></table>")
    assert book.ids() == ["fire", "1.1", "1.2"] and book.links() == [("1.1", "p/#1.1")]
    assert book.html().count("<div") == book.html().count("</div") == 1


ARMS = "# Arms\n\n{}\n\n## Foot\n### Morale\n## Horse\n### Morale\n## Guns & rockets\n### Morale\n"


def test_a_heading_link_leads_where_it_does_on_github_and_the_anchors_stay(tmp_path):
    book = Book(
        tmp_path, ARMS.format("[a](#morale-1) [b](#guns--rockets) [c](#morale-3) [[rules/p#morale-2]]")
    )
    assert book.ids() == ["foot", "morale", "horse", "morale-2", "guns-rockets", "morale-3"]
    assert [url for _, url in book.links()] == [
        "p/#morale-2",
        "p/#guns-rockets",
        "p/#morale-3",
        "p/#morale-2",
    ]
    assert book.problems == []


def test_a_link_with_two_readings_follows_github_with_a_warning(tmp_path):
    book = Book(tmp_path, ARMS.format("[guns](#morale-2)"))
    assert book.links() == [("guns", "p/#morale-3")]
    assert book.problems[0].startswith("p.md:3: warning: #morale-2 leads to the heading on line 10")


def test_an_authors_own_anchors_can_be_linked(tmp_path):
    links = "[a](#fog) [b](#rain) [c](#81-moving) [d](/old/#fog)\n\n|x|\n|-|\n|[Hail](#hail)|"
    text = f'---\npermalink: /old/\n---\n<a name="fog"></a>\n\n## Wet {{#rain}}\n\n## 8.1 Moving\n\n{links}'
    book = Book(tmp_path, text)
    assert [url for _, url in book.links()[:4]] == ["p/#fog", "p/#rain", "p/#8.1", "p/#fog"]
    assert book.ids() == ["fog", "wet-rain", "rain", "8.1", "hail"] and book.problems == []


def test_pages_may_be_named_freely_and_kept_in_folders(tmp_path):
    pages = {
        "10 Supply.md": "[a](<2 Land Movement.md#roads>) [b](air/Flight.md) [c](air/)",
        "2 Land Movement.md": "## Roads",
        "air/Flight.md": "[a](../10%20Supply.md) ![Plane](../art/a%20plane.png)",
        "air/README.md": "# Air",
        "art/a plane.png": png(),
        "Бой.markdown": "Words.",
    }
    book = Book(tmp_path, pages)
    titles = [page.title for page in book.game.pages.values()]
    assert (titles, book.problems) == (["2 Land Movement", "10 Supply", "Air", "Flight", "Бой"], [])
    assert [url for _, url in book.links("10-supply")] == [
        "2-land-movement/#roads",
        "air-flight/",
        "air-readme/",
    ]
    assert book.links("air-flight") == [("a", "10-supply/")] and len(book.game.images) == 1


def test_a_new_file_cannot_take_a_pages_url(tmp_path):
    book = Book(tmp_path, {"Air War.md": "# New", "air-war.md": "# Old"})
    assert book.game.pages["air-war"].title == "Old" and len(book.game.pages) == 2


def test_a_file_that_nothing_uses_gets_a_warning(tmp_path):
    files = {"p.md": "![a](a.png)", "a.png": png(), "art/b.png": png(), "book.pdf": b"%PDF", ".DS_Store": b""}
    unused, book = Book(tmp_path, files).problems
    assert unused == "art/b.png:1: warning: this file is left out. No page shows it."
    assert book.startswith("book.pdf:1: warning:") and "import-rules" in book


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("a.docx", "run 'tableside import-rules'"),
        ("a.odt", "save it as DOCX"),
        ("a.csv", "'tableside import'"),
    ],
)
def test_the_warning_of_an_unused_file_says_what_to_do_with_its_kind(tmp_path, name, advice):
    (warning,) = Book(tmp_path, {"p.md": "Text.", name: b"x"}).problems
    assert advice in warning


def test_an_image_is_scaled_and_a_broken_one_gives_way_to_its_description(tmp_path):
    files = {"big.png": png((4000, 100)), "empty.png": b"", "cut.png": png((50, 50))[:200]}
    book = Book(tmp_path, files | {"p.md": "![Map](big.png)\n\n![Ford](empty.png)\n![Bridge](cut.png)"})
    (image,) = book.game.images.values()
    assert Image.open(BytesIO(image)).size == (2000, 50) and "Ford" in book.text() and "Bridge" in book.text()
    assert [problem.partition(", so")[0] for problem in book.problems] == [
        "p.md:3: warning: the image 'empty.png' is empty",
        "p.md:4: warning: the image 'cut.png' is cut off, damaged or not an image",
    ]
