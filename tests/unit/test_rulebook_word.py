"""`import-rules` on Word files."""

import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt
from PIL import Image
from rulebooks import SENTENCE, blocks, book_of, doubts, dropped, saved

from site_builder.importer.read.documents.document import Unreadable

W = nsdecls("w")


def add_numbering(document, id, *levels):
    """Each level is its format and its text."""
    described = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/>'
        f'<w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, (format, text) in enumerate(levels)
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="{id}">{described}</w:abstractNum>'))
    add_list(document, id, id)


def add_list(document, id, definition, start=None):
    restart = f'<w:lvlOverride w:ilvl="0"><w:startOverride w:val="{start}"/></w:lvlOverride>' if start else ""
    entry = f'<w:num {W} w:numId="{id}"><w:abstractNumId w:val="{definition}"/>{restart}</w:num>'
    document.part.numbering_part.element.append(parse_xml(entry))


def number(element, id, level):
    numbering = f'<w:numPr {W}><w:ilvl w:val="{level}"/><w:numId w:val="{id}"/></w:numPr>'
    element.get_or_add_pPr().append(parse_xml(numbering))


def imported(document):
    return book_of("book.docx", saved(document))


def test_words_automatic_numbers_become_the_rules_numbers():
    document = docx.Document()
    levels = ("decimal", "%1.0"), ("decimal", "%1.%2"), ("upperRoman", "%1.%2.%3"), ("lowerLetter", "(%4)")
    add_numbering(document, 90, *levels)
    number(document.styles["Heading 1"].element, 90, 0)
    for title in ("Movement", "Combat"):
        document.add_heading(title, 1)
        for level in (1, 2, 2, 3, 3, 1):
            number(document.add_paragraph("Stop.")._p, 90, level)
    assert blocks(imported(document))[7:] == [
        *["# 2.0 Combat", "2.1 Stop.", "2.1.I Stop.", "2.1.II Stop."],
        *["- (a) Stop.", "- (b) Stop.", "2.2 Stop."],
    ]


def test_a_list_counts_on_after_a_paragraph_and_starts_again_where_word_does():
    document = docx.Document()
    add_numbering(document, 90, ("decimal", "%1."), ("bullet", "o"))
    add_list(document, 91, 90, start=7)
    for id, level in ((90, 0), (90, 1), (0, 0), (90, 0), (91, 0), (91, 0)):
        number(document.add_paragraph("Go.")._p, id, level)
    expected = ["1. Go.", "   - Go.", "Go.", "2. Go.", "<!-- a new list -->", "7. Go.", "8. Go."]
    assert blocks(imported(document))[1:] == expected


def test_tables_pictures_and_the_emphasis_of_styles_are_kept():
    document = docx.Document()
    document.add_paragraph("It is ").add_run("never", style="Emphasis")
    table = document.add_table(3, 3)
    for place, text in {
        (0, 0): "Ground",
        (0, 1): "Cost",
        (1, 0): "Woods",
        (1, 1): "2",
        (1, 2): "a|b",
    }.items():
        table.cell(*place).text = text
    table.cell(0, 1).merge(table.cell(0, 2))
    table.cell(1, 0).merge(table.cell(2, 0))
    picture = io.BytesIO()
    Image.new("RGB", (20, 20)).save(picture, "PNG")
    document.add_picture(picture)
    book = imported(document)
    (path,) = book.images
    assert book.images[path] == picture.getvalue()
    rows = ["| Ground | Cost | << |", "| Woods | 2 | a\\|b |", "| ^^ | | |"]
    assert blocks(book)[1:] == ["It is *never*", *rows, f"![]({path})"]


def test_headings_that_are_only_large_or_bold_are_found_whatever_level_the_body_has():
    document = docx.Document()
    document.styles["Normal"].element.get_or_add_pPr().append(parse_xml(f'<w:outlineLvl {W} w:val="0"/>'))
    for title in ("1. Setup", "2. Play"):
        document.add_paragraph().add_run(title).font.size = Pt(18)
        document.add_paragraph().add_run("Notes").bold = True
        document.add_paragraph(SENTENCE)
    assert blocks(imported(document)) == ["# 1. Setup", "## Notes", "L", "# 2. Play", "## Notes", "L"]


def test_what_is_left_out_is_reported_and_an_equation_is_spelt_out():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft 3"
    paragraph = document.add_paragraph("Divide: ")
    paragraph.add_run("a secret").font.hidden = True
    paragraph._p.append(parse_xml(f"<w:del {W}><w:r><w:delText>old rule</w:delText></w:r></w:del>"))
    parts = "<m:num><m:r><m:t>a+1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den>"
    paragraph._p.append(parse_xml(f"<m:oMath {nsdecls('m')}><m:f>{parts}</m:f></m:oMath>"))
    book = imported(document)
    assert blocks(book)[1:] == ["Divide: (a+1)/2"]
    assert dropped(book) == {
        "Hidden text": ["a secret"],
        "Running heads and feet": ["Draft 3"],
        "Tracked deletions": ["old rule"],
    }
    assert doubts(book) == ["an equation is written on one line, as '(a+1)/2'. Check it."]


def test_a_footnote_is_kept():
    document = docx.Document()
    document.add_paragraph("Halve it")._p.append(parse_xml(f'<w:r {W}><w:footnoteReference w:id="2"/></w:r>'))
    packed = io.BytesIO(saved(document))
    with zipfile.ZipFile(packed, "a") as archive:
        note = '<w:footnote w:id="2"><w:p><w:r><w:t>Round up.</w:t></w:r></w:p></w:footnote>'
        archive.writestr("word/footnotes.xml", f"<w:footnotes {W}>{note}</w:footnotes>")
    assert blocks(book_of("book.docx", packed.getvalue()))[1:] == ["Halve it[^1]", "[^1]: Round up."]


def packed(name, content):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.docx", lambda: saved(docx.Document())[:2000], "damaged"),
        ("a.docx", lambda: packed("word/document.xml", "<w:document"), "damaged"),
        ("a.docx", lambda: packed("word/document.xml", " " * 15_000_001), "past the limit of 15 MB"),
        ("a.docx", lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "locked with a password"),
        ("a.docx", lambda: saved(docx.Document()), "no text"),
        ("a.xlsx", lambda: packed("xl/workbook.xml", "<a/>"), "no Word file"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "Save the book as DOCX"),
    ],
)
def test_a_word_file_that_cannot_be_read_is_refused_with_the_cause(name, make, cause):
    with pytest.raises(Unreadable, match=cause):
        book_of(name, make())
