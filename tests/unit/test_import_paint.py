"""Results that a Word file, a web page or a workbook tells by colour or type are never lost in silence."""

import io

import docx
import pytest
import xlwt
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from importing import imported, ods, workbook
from openpyxl.styles import PatternFill
from rulebooks import book_of, saved

from site_builder.importer.check import check_import
from site_builder.importer.check.written import written_in
from site_builder.importer.job import Mark

ROWS = [["Die", "1:1", "2:1"], ["1-2", "AR", "DR"], ["3-4", "DR", "DR"], ["5-6", "DR", "DE"]]


def web_page(red):
    rows = ""
    for y, row in enumerate(ROWS):
        cells = (f"<td{' class=red' * ((y, x) in red)}>{text}\n" for x, text in enumerate(row))
        rows += f"<tr>{''.join(cells)}".replace("<td", "<td" if y else "<th")
    return f"<style>.red {{background: #f88}}</style><h1>Fire</h1><p>Roll.<table>{rows}</table>".encode()


def word_file(red):
    document = docx.Document()
    document.add_heading("Fire", 1)
    table = document.add_table(len(ROWS), 3)
    for y, row in enumerate(ROWS):
        for x, text in enumerate(row):
            table.cell(y, x).paragraphs[0].add_run(text).bold = not y
    for spot in red:
        table.cell(*spot)._tc.get_or_add_tcPr().append(parse_xml(f'<w:shd {nsdecls("w")} w:fill="FF8888"/>'))
    return saved(document)


def xlsx(red):
    def paint(page):
        for y, x in red:
            page.cell(y + 1, x + 1).fill = PatternFill("solid", fgColor="FF8888")

    return workbook(ROWS, paint)


def xls(red):
    book, data = xlwt.Workbook(), io.BytesIO()
    page = book.add_sheet("Fire")
    for y, row in enumerate(ROWS):
        for x, text in enumerate(row):
            page.write(y, x, text, xlwt.easyxf("pattern: pattern solid, fore_colour red" * ((y, x) in red)))
    book.save(data)
    return data.getvalue()


def open_document(red):
    styles = {"red": '<style:table-cell-properties fo:background-color="#ff8888"/>'}
    return ods(ROWS, styles, marks=dict.fromkeys(red, 'table:style-name="red"'))


FILES = {"t.html": web_page, "t.docx": word_file, "t.xlsx": xlsx, "t.xls": xls, "t.ods": open_document}


@pytest.mark.parametrize("name", FILES)
def test_a_shaded_result_is_a_doubt_until_it_is_marked(name):
    content = FILES[name]([(1, 2), (2, 1)])
    [doubt] = imported(content, name, dice="d6").job.doubts
    assert doubt.message.startswith("C2 and B3 have shading")
    marked = imported(content, name, dice="d6", marks=(Mark("C2", "*", "Lose a step"),))
    assert not marked.job.doubts
    assert marked.yaml.count("DR*") == 2


@pytest.mark.parametrize("name", FILES)
def test_bands_are_no_doubt(name):
    assert not imported(FILES[name]([(2, 0), (2, 1), (2, 2)]), name, dice="d6").job.doubts


@pytest.mark.parametrize("name", ["t.html", "t.docx"])
def test_in_a_book_the_doubt_is_on_the_table(name):
    book = book_of(name, FILES[name]([(1, 2)]))
    book.reading.doubts += book.doubts
    [doubt] = check_import(book.reading, written_in(book.pages)).doubts
    assert doubt.message.endswith("has shading, which may mean something, in C2.")
    assert doubt.in_table
    assert book.pages[doubt.file].split("\n")[doubt.line - 1].startswith("| ")
