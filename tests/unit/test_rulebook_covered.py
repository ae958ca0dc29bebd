"""Text under a Word shape or a web page's box is left out where that is sure, and is else a doubt."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from importing import imported
from rulebooks import blocks, book_of, doubts, dropped, saved

NAMES = nsdecls("w", "wp", "a") + ' xmlns:v="urn:schemas-microsoft-com:vml"'
NAMES += ' xmlns:w10="urn:schemas-microsoft-com:office:word"'
NAMES += ' xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
BLACK = '<a:solidFill><a:srgbClr val="000000"/></a:solidFill>'
MAY_COVER = "may cover text or a picture near here"


def paragraph(text="", shapes=""):
    return f"<w:p><w:r><w:t>{text}</w:t></w:r>{shapes}</w:p>"


def old_shape(text="", style="", attributes="", inner="", properties=""):
    words = f"<w:p><w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r></w:p>"
    box = f"<v:textbox><w:txbxContent>{words}</w:txbxContent></v:textbox>" if text else ""
    style = f"position:absolute;margin-left:80pt;margin-top:0;width:40pt;height:14pt;z-index:5;{style}"
    return f'<w:r><w:pict><v:rect style="{style}" {attributes}>{box}{inner}</v:rect></w:pict></w:r>'


def shape(fill=BLACK, wrap="wrapNone", behind=0):
    across, down = (
        f'<wp:position{axis} relativeFrom="{start}"><wp:posOffset>0</wp:posOffset></wp:position{axis}>'
        for axis, start in (("H", "column"), ("V", "paragraph"))
    )
    drawn = f"<wps:wsp><wps:spPr>{fill}</wps:spPr></wps:wsp>"
    drawn = f"<a:graphic><a:graphicData>{drawn}</a:graphicData></a:graphic>"
    inner = f'{across}{down}<wp:extent cx="900000" cy="180000"/><wp:{wrap}/>{drawn}'
    return f'<w:r><w:drawing><wp:anchor behindDoc="{behind}">{inner}</wp:anchor></w:drawing></w:r>'


def word_file(*parts):
    document = docx.Document()
    document.add_heading("Rules", 1)
    for part in parse_xml(f"<w:body {NAMES}>{''.join(parts)}</w:body>"):
        document.element.body.sectPr.addprevious(part)
    return saved(document)


def word_book(*parts):
    return book_of("book.docx", word_file(*parts))


@pytest.mark.parametrize(
    "parts",
    [
        [paragraph("Move 4 hexes.", shape())],
        [paragraph("Move 4 hexes.", old_shape("5"))],
        [paragraph("", old_shape(style="margin-top:12pt")), paragraph("Move 4 hexes.")],
        [paragraph("Move 4 hexes."), paragraph("", old_shape(style="margin-top:-20pt"))],
        [paragraph("", old_shape(style="mso-position-vertical-relative:page"))],
        [paragraph("", old_shape("Move 4") + old_shape("5", "margin-left:100pt;z-index:6"))],
    ],
    ids=["rectangle", "patch", "below", "above", "by the page", "on a text box"],
)
def test_an_opaque_shape_over_word_text_is_a_doubt(parts):
    [doubt] = doubts(word_book(*parts))
    assert MAY_COVER in doubt


@pytest.mark.parametrize(
    "parts",
    [
        [paragraph("Move.", shape("<a:noFill/>"))],
        [paragraph("Move.", shape(BLACK.replace("/>", '><a:alpha val="40000"/></a:srgbClr>')))],
        [paragraph("Move.", shape(wrap="wrapSquare"))],
        [paragraph("Move.", shape(behind=1))],
        [paragraph("Move.", old_shape(attributes='filled="f"'))],
        [paragraph("Move.", old_shape(inner='<v:fill opacity="32768f"/>'))],
        [paragraph("Move.", old_shape(inner='<w10:wrap type="square"/>'))],
        [paragraph("Move.", old_shape(style="z-index:-5"))],
        [paragraph("Move.", old_shape(style="height:1pt"))],
        [paragraph("", old_shape("Note")), paragraph(), paragraph("Move.")],
    ],
)
def test_a_shape_that_hides_no_word_text_is_no_doubt(parts):
    assert doubts(word_book(*parts)) == []


@pytest.mark.parametrize(
    "shapes",
    [
        old_shape("SECRET") + old_shape("", "z-index:6"),
        old_shape("SECRET", attributes='fillcolor="black [3213]"', properties='<w:color w:val="000000"/>'),
    ],
    ids=["under another", "in its colour"],
)
def test_a_text_box_that_surely_shows_nothing_is_left_out(shapes):
    book = word_book(paragraph("", shapes), paragraph(), paragraph("Move."))
    assert (blocks(book)[1:], dropped(book)["Hidden text"], doubts(book)) == (["Move."], ["SECRET"], [])


def test_the_text_of_an_oval_is_read():
    book = word_book(paragraph("", old_shape("Move.").replace("v:rect", "v:oval")))
    assert (blocks(book)[1:], doubts(book)) == (["Move."], [])


def page(body, css):
    return book_of("rules.html", f"<style>p, b {{position: relative}} {css}</style><h1>Rules</h1>{body}")


@pytest.mark.parametrize(
    ("inner", "css", "shown"),
    [
        ("<i>5</i>", "i {position: absolute; inset: 0; background: white}", "5"),
        (
            "<i></i>",
            "i {position: absolute; top: 0; left: 0; width: 100%; height: 100%; background: #000}",
            "",
        ),
        ("", "b::after {content: '5'; position: absolute; inset: -1px 0; background-color: #fff}", "5"),
    ],
)
def test_text_under_a_box_that_fills_its_holder_is_left_out(inner, css, shown):
    book = page(f"<p>Move <b>4{inner}</b> hexes.", css)
    assert " ".join(blocks(book)[1].replace("*", "").split()) == f"Move {shown} hexes.".replace("  ", " ")
    assert (dropped(book)["Hidden text"], doubts(book)) == (["4"], [])


@pytest.mark.parametrize(
    ("css", "is_doubt"),
    [
        ("position: absolute; left: 40px; top: 0; width: 12px; background: white", True),
        ("position: relative; left: -1em; background: white", True),
        ("margin-left: -12px; background: url(patch.png)", True),
        ("position: absolute; inset: 0; background: white; transform: rotate(9deg)", True),
        ("position: absolute; inset: 0", False),
        ("position: absolute; inset: 0; background: rgba(255, 255, 0, .3)", False),
        ("position: absolute; inset: 0; background: yellow; z-index: -1", False),
        ("position: absolute; bottom: 0; height: 2px; background: red", False),
        ("position: absolute; left: -20px; width: 16px; background: silver", False),
        ("position: fixed; top: 0; background: white", False),
        ("background: white", False),
    ],
)
def test_a_placed_opaque_box_is_a_doubt_where_it_may_cover_text(css, is_doubt):
    book = page("<p>Move 4 <i>5</i> hexes.", f"i {{{css}}}")
    assert blocks(book)[1] == "Move 4 *5* hexes."
    assert [doubt.startswith(f"a box with '5' {MAY_COVER}") for doubt in doubts(book)] == [True] * is_doubt


def test_text_that_is_placed_over_a_box_is_seen():
    book = page("<p><b>Move.</b>", "p::before {content: ''; position: absolute; inset: 0; background: tan}")
    assert (blocks(book)[1], doubts(book)) == ("**Move.**", [])


def test_a_table_that_a_shape_may_cover_is_no_calculator():
    rows = [["Die", "Loss"], ["1-3", "4"], ["4-6", "2"]]
    cells = ("".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in row) for row in rows)
    table = f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"
    word = word_file(paragraph("", old_shape("5", "margin-top:30pt")), table)
    web = "<table>" + "".join(f"<tr><td>{roll}<td>{loss}" for roll, loss in rows) + "</table>"
    web += "<div style='position: absolute; left: 50px; top: 30px; background: white'>5</div>"
    for name, content in ("t.docx", word), ("t.html", web):
        [error] = imported(content, name, dice="d6").errors
        assert f"a box with '5' {MAY_COVER}" in error
