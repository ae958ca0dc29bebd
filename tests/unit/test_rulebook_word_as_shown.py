"""A Word file is imported as Word shows it, and the check finds nothing amiss."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image
from rulebooks import blocks, book_of, doubts, dropped, saved

from site_builder.importer.read.documents import word

NAMES = nsdecls("w", "r") + ' xmlns:v="urn:schemas-microsoft-com:vml"'


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if '<' in content else run(content)}</w:p>"


def row(*cells, properties=""):
    return (
        f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(f'<w:tc>{paragraph(c)}</w:tc>' for c in cells)}</w:tr>"
    )


def document_of(*parts):
    document = docx.Document()
    document.add_heading("Rules", 1)
    for part in parse_xml(f"<w:body {NAMES}>{''.join(parts)}</w:body>"):
        document.element.body.sectPr.addprevious(part)
    return document


def imported(*parts):
    return book_of("book.docx", saved(document_of(*parts)))


SYMBOL = '<w:rFonts w:ascii="Symbol"/>'
RUBY = f"<w:r><w:ruby><w:rt>{run('ほきゅう')}</w:rt><w:rubyBase>{run('補給')}</w:rubyBase></w:ruby></w:r>"


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        (run("Pay ") + run("3", "<w:dstrike/>") + run("2."), ["Pay ~~3~~2."]),
        (f'{run("See ")}<w:fldSimple w:instr="REF a">{run("8.2")}</w:fldSimple>', ["See 8.2"]),
        (run("この") + RUBY, ["この補給"]),
        ("<w:r><w:t>Roll 1</w:t><w:cr/><w:t>2 hits</w:t></w:r>", ["Roll 1\\", "2 hits"]),
        ('<w:r><w:t>Roll 1</w:t><w:br w:type="column"/><w:t>2 hits</w:t></w:r>', ["Roll 1 2 hits"]),
        (run("At ") + run("£", SYMBOL) + run("4 or ") + run("\uf0b3", SYMBOL) + run("9"), ["At ≤4 or ≥9"]),
        (run("Pay 2") + run("1", '<w:position w:val="6"/><w:sz w:val="12"/>'), ["Pay 2<sup>1</sup>"]),
        (run("[TOC]"), ["\\[TOC]"]),
    ],
    ids=["double strike", "field", "ruby", "line break", "column break", "symbol font", "lifted", "toc"],
)
def test_words_and_numbers_come_as_word_shows_them(content, lines):
    book = imported(paragraph(content))
    assert (blocks(book)[1:], doubts(book)) == (lines, [])


@pytest.mark.parametrize(
    "secret",
    [
        run("SECRET", '<w:vanish w:val="on"/>'),
        run("SECRET", '<w:color w:val="FFFFFF"/>'),
        run("SECRET", '<w:highlight w:val="black"/>'),
        run("SECRET", '<w:sz w:val="2"/>'),
        '<w:r><w:pict><v:shape style="visibility:hidden"><v:textbox><w:txbxContent>'
        f"{paragraph('SECRET')}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>",
        run("SECRET", '<w:color w:val="auto" w:themeColor="background1"/>'),
        '<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText>IF 1 = 2 </w:instrText></w:r>'
        f'{run("SECRET")}<w:r><w:fldChar w:fldCharType="end"/></w:r>',
    ],
    ids=["hidden", "white", "blacked out", "tiny", "hidden box", "white by theme", "instruction"],
)
def test_text_that_no_reader_sees_is_left_out_and_counted(secret):
    book = imported(paragraph(run("Move.") + secret))
    assert (blocks(book)[1:], dropped(book), doubts(book)) == (["Move."], {"Hidden text": ["SECRET"]}, [])


def test_white_text_on_a_colour_is_kept():
    white = run("Never.", '<w:color w:val="FFFFFF"/>')
    assert blocks(imported(paragraph(white, '<w:shd w:val="clear" w:fill="000080"/>')))[1:] == ["Never."]


def test_hidden_text_in_a_footnote_is_left_out_as_is_a_note_whose_mark_is_hidden():
    marks = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    marks += '<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="3"/></w:r>'
    packed = io.BytesIO(saved(document_of(paragraph(run("Halve it") + marks))))
    notes = f'<w:footnote w:id="2">{paragraph(run("Round up.") + run("SECRET", "<w:vanish/>"))}</w:footnote>'
    notes += f'<w:footnote w:id="3">{paragraph("SECRET")}</w:footnote>'
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr("word/footnotes.xml", f"<w:footnotes {NAMES}>{notes}</w:footnotes>")
    book = book_of("book.docx", packed.getvalue())
    assert (blocks(book)[1:], doubts(book)) == (["Halve it[^1]", "[^1]: Round up."], [])


def test_a_picture_comes_without_its_cropped_part_and_its_path_and_a_hidden_one_not_at_all():
    document, picture = document_of(), io.BytesIO()
    halves = Image.new("RGB", (20, 10), "red")
    halves.paste("blue", (0, 0, 10, 10))
    halves.save(picture, "PNG")
    shown = document.add_picture(picture)._inline
    shown.docPr.set("descr", "C:\\Users\\jane\\map.png")
    shown.graphic.graphicData.pic.blipFill.append(parse_xml(f'<a:srcRect {nsdecls("a")} r="50000"/>'))
    hidden = document.add_paragraph().add_run()
    hidden.add_picture(picture)
    hidden.font.hidden = True
    book = book_of("book.docx", saved(document))
    ((path, data),) = book.images.items()
    assert Image.open(io.BytesIO(data)).getcolors() == [(100, (0, 0, 255, 255))]
    assert blocks(book)[1:] == [f"![]({path})"] and len(dropped(book)) == 3


@pytest.mark.parametrize(
    ("mark", "content"),
    [("<w:moveFrom/>", f"<w:moveFrom>{run('Go.')}</w:moveFrom>"), ("<w:vanish/>", run("Go.", "<w:vanish/>"))],
)
def test_a_paragraph_that_is_moved_away_or_hidden_takes_no_number(mark, content):
    listed = '<w:pStyle w:val="ListNumber"/>'
    book = imported(paragraph(content, f"{listed}<w:rPr>{mark}</w:rPr>"), paragraph("Stay.", listed))
    assert blocks(book)[1:] == ["1. Stay."]


def test_a_row_that_starts_late_stays_under_its_headings_and_a_hidden_row_is_left_out():
    rows = row("Foot", "Horse", properties='<w:gridBefore w:val="1"/>') + row("Bog", "3", "5")
    book = imported(f"<w:tbl>{rows}{row('SECRET', '1', '1', properties='<w:hidden/>')}</w:tbl>")
    assert (blocks(book)[1:], doubts(book)) == (["| | Foot | Horse |", "| Bog | 3 | 5 |"], [])


def test_a_drop_capital_stays_in_its_word():
    book = imported(paragraph("T", '<w:framePr w:dropCap="drop"/>'), paragraph("he cart moves."))
    assert (blocks(book)[1:], doubts(book)) == (["The cart moves."], [])


def test_a_lone_step_of_a_list_is_no_heading():
    steps = [paragraph(step, '<w:pStyle w:val="ListNumber"/>') for step in ("Draw", "Move", "Fight")]
    book = imported(*steps[:2], paragraph("Then:"), steps[2], paragraph("That is all."))
    assert blocks(book)[1:] == ["1. Draw", "2. Move", "Then:", "3. Fight", "That is all."]


def test_a_list_of_contents_at_the_end_is_dropped():
    heading = '<w:outlineLvl w:val="0"/>'
    text = [paragraph(name, heading) + paragraph("The rules stand here.") for name in ("Combat", "Supply")]
    contents = "".join(map(paragraph, ["Contents", "Combat 1", "Supply 2"]))
    book = imported(*text, f"<w:sdt><w:sdtContent>{contents}</w:sdtContent></w:sdt>")
    assert (list(dropped(book).values()), doubts(book)) == ([["Contents", "Combat 1", "Supply 2"]], [])


def test_a_sign_of_an_unknown_font_is_a_doubt():
    (doubt,) = doubts(imported(paragraph(run("Hit on ") + '<w:r><w:sym w:font="Dice" w:char="F036"/></w:r>')))
    assert "a sign of a special font (U+F036)" in doubt


@pytest.mark.parametrize(
    ("content", "doubt"),
    [
        (paragraph(f'{run("See rule ")}<w:fldSimple w:instr="REF a">{run("8.2")}</w:fldSimple>'), "'8.2' is"),
        (paragraph("<w:r><w:t>Roll 1</w:t><w:cr/><w:t>2 hits</w:t></w:r>"), "'12' is written here"),
        (
            f"<w:tbl>{row('Foot', 'Horse', properties='<w:gridBefore w:val=ONE/>')}"
            f"{row('Bog', '3', '5')}{row('Fen', '4', '6')}</w:tbl>".replace("ONE", '"1"'),
            "is in another column",
        ),
    ],
)
def test_the_check_finds_what_a_broken_reader_loses(monkeypatch, content, doubt):
    monkeypatch.setattr(word, "simplify", lambda root: None)
    assert doubt in " ".join(doubts(imported(content)))


@pytest.mark.parametrize(
    "properties",
    [
        '<w:color w:val="FEFEFE"/>',
        '<w:color w:val="00FF00"/><w:highlight w:val="green"/>',
        '<w:color w:val="000000"/><w:shd w:val="solid" w:color="auto"/>',
        '<w:w w:val="1"/>',
    ],
)
def test_text_that_cannot_be_made_out_is_left_out_of_a_table_too(properties):
    cell = run("Two") + run("SECRET", properties)
    book = imported(f"<w:tbl>{row('Ground', 'Cost')}{row('Fen', cell)}</w:tbl>")
    assert (blocks(book)[-1], dropped(book)) == ("| Fen | Two |", {"Hidden text": ["SECRET"]})


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (run("Roll ") + run("&lt;", '<w:u w:val="single"/>') + run(" 3."), "Roll ≤ 3."),
        (run("Pay 1") + run("1/2", '<w:sz w:val="12"/>') + run("."), "Pay 1 1/2."),
        (run("Pay 2") + run("1", '<w:position w:val="8"/>') + run("."), "Pay 2<sup>1</sup>."),
    ],
)
def test_a_sign_or_a_number_reads_as_it_shows(content, words):
    book = imported(paragraph(content))
    assert (blocks(book)[1:], doubts(book)) == ([words], [])


def test_a_field_whose_result_is_not_stored_is_a_doubt():
    begin, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "end"))
    book = imported(paragraph(f"{run('Pay ')}{begin}<w:r><w:instrText>EQ \\f(1,2)</w:instrText></w:r>{end}"))
    assert doubts(book) == [
        "what the field 'EQ \\f(1,2)' shows is not in the file, and is left out. Type it."
    ]
