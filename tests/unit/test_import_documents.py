"""Tables from web pages, Word files and PDFs."""

import io
import zipfile

import docx
import pytest
import typst
from importing import imported, words

from site_builder.importer.job import WrongFlag

MARKED = "Going\nGround,Move,<<\n^^,Foot,Horse\nFen,Slow¹,<<\nMoor,1,2\n\n¹ Not in frost.\n"
GOING = (
    "<table><caption>Going</caption><tr><th rowspan=2>Ground<th colspan=2>Move<tr><th>Foot<th>Horse"
    "<tr><td>Fen<td colspan=2>Slow<sup>{mark}</sup><tr><td><a href=/moor>Moor</a><td>1<td>2</table>{note}"
)


@pytest.mark.parametrize("name", ["t.html", "t.xls"])
@pytest.mark.parametrize(
    ("mark", "note"),
    [
        ("1", "<p><sup>1</sup> Not in frost."),
        ("<a href=#fn7>[7]</a>", "<h2>Sources</h2><ol><li id=fn7>Not in frost. <a href=#up>↩</a></ol>"),
    ],
)
def test_a_web_page_gives_its_merges_caption_and_footnotes(name, mark, note):
    page = f"<html><nav>Home</nav>{GOING.format(mark=mark, note=note)}<h2>Weather</h2><p>It rains."
    assert imported(page, name).yaml == imported(MARKED).yaml


def test_a_word_file_gives_the_same():
    document = docx.Document()
    document.add_heading("Going")
    table = document.add_table(4, 3)
    for y, row in enumerate([["Ground", "Move"], ["", "Foot", "Horse"], ["Fen", "Slow"], ["Moor", "1", "2"]]):
        for x, text in enumerate(row):
            table.cell(y, x).text = text
    table.cell(2, 1).paragraphs[0].add_run("1").font.superscript = True
    for first, last in [((0, 0), (1, 0)), ((0, 1), (0, 2)), ((2, 1), (2, 2))]:
        table.cell(*first).merge(table.cell(*last))
    document.add_paragraph("¹ Not in frost.")
    data = io.BytesIO()
    document.save(data)
    assert imported(data.getvalue(), "t.docx").yaml == imported(MARKED).yaml


def test_a_word_footnote_goes_with_its_cell():
    def row(*cells):
        return "<w:tr>" + "".join(f"<w:tc><w:p><w:r>{cell}</w:r></w:p></w:tc>" for cell in cells) + "</w:tr>"

    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    rows = row("<w:t>Ship</w:t>", "<w:t>Guns</w:t>")
    rows += row("<w:t>Wren</w:t>", '<w:t>8</w:t><w:footnoteReference w:id="4"/>')
    note = '<w:footnote w:id="4"><w:p><w:r><w:t>Two are wooden.</w:t></w:r></w:p></w:footnote>'
    body = f"<w:body><w:tbl>{rows}</w:tbl></w:body>"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", f"<w:document {space}>{body}</w:document>")
        archive.writestr("word/footnotes.xml", f"<w:footnotes {space}>{note}</w:footnotes>")
    result = imported(data.getvalue(), "t.docx")
    assert (result.cells, result.footnotes) == ([["8^1"]], {"1": "Two are wooden."})


def test_a_pdf_is_read():
    source = """Roll when the ship puts to sea, and again each week.
    #table(columns: 2, [*Roll*], [*Sea*], [1-3], [Flat], [4-5], [Choppy], [6], [Wild])"""
    result = imported(typst.compile(source.encode(), ignore_system_fonts=True), "t.pdf", dice="d6")
    assert result.cells == [["Flat"], ["Choppy"], ["Wild"]]
    assert not result.warnings


def test_a_table_with_no_header_keeps_its_first_row():
    result = imported("<table><tr><td>1<td>Gulls<tr><td>2<td>Mist</table>", "t.html", dice="d2")
    assert result.cells == [["Gulls"], ["Mist"]]
    result = imported(
        "<table><tr><td>1d2<td>Omen<tr><td>1<td>Gulls<tr><td>2<td>Mist</table>", "t.html", dice="d2"
    )
    assert (result.cells, result.warnings) == ([["Gulls"], ["Mist"]], [])


def test_struck_text_is_left_out_and_named():
    result = imported(
        "<table><tr><th>Ship<th>Guns<tr><td>Wren<td><s>2</s>3<tfoot><tr><td colspan=2>Or less.</table>",
        "t.html",
    )
    assert (result.cells, words(result.table.about)) == ([["3"]], "Or less.")
    assert "B2 has text that is struck out" in result.warnings[0]


@pytest.mark.parametrize(
    ("content", "name", "error"),
    [("<p>Words", "t.html", "no table here"), ("Words", "t.docx", "damaged"), ("Words", "t.pdf", "damaged")],
)
def test_a_document_with_nothing_to_read_says_why(content, name, error):
    assert error in imported(content, name).errors[0]


def test_a_picture_is_refused():
    with pytest.raises(WrongFlag, match="Save the table as"):
        imported("", "t.png")
