import io
import zipfile
from datetime import date, time, timedelta
from pathlib import Path

import pytest
import xlwt
from importing import imported, ods_file, titles, workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font

from site_builder.importer.job import WrongFlag
from site_builder.importer.read.workbooks.number_formats import format_number

ROWS = [["Ground", "Foot", "Horse"], ["Fen", 2, 3], ["Moor", 1, 0.1 + 0.2]]
SHEET = "xl/worksheets/sheet1.xml"


def sheet(rows, change=None, **options):
    return imported(workbook(rows, change), "t.xlsx", **options)


def repacked(data, old, new, part=SHEET):
    """As another program would have written the sheet."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        assert old in source.read(part)
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new) if name == part else source.read(name))
    return out.getvalue()


def test_real_merges_give_what_marked_ones_give():
    def merge(page):
        for span in ("B2:E2", "B3:B4", "C3:D3", "E3:E4", "C5:D6"):
            page.merge_cells(span)

    rows = [["Going"], ["Ground", "Move", None, "Cover"], [None, "Foot", "Horse"], ["Fen", "Slow", None, 1]]
    result = sheet([[], *([None, *row] for row in [*rows, ["Bog", None, None, 2]])], merge)
    marked = "Going\nGround,Move,<<,Cover\n^^,Foot,Horse,^^\nFen,Slow,<<,1\nBog,^^,^^,2\n"
    assert (result.yaml, result.warnings) == (imported(marked).yaml, [])


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (2.0, "General", "2"),
        (0.1 + 0.2, "General", "0.3"),
        (100, "General", "100"),
        (0.5, "0.00", "0.50"),
        (0.125, "0.00", "0.13"),
        (1.5, "0.0#", "1.5"),
        (1, "+0;-0;0", "+1"),
        (-1, "\\+0;\\−0;0", "−1"),
        (0, '+0;-0;"–"', "–"),
        (-2, "0", "-2"),
        (-2, "0_);[Red]\\(0\\)", "(2)"),
        (7, "00", "07"),
        (0.25, "0%", "25%"),
        (1200, "#,##0", "1,200"),
        (0.5, "# ?/?", "1/2"),
        (1.5, "#\\ ?/?", "1 1/2"),
        (0.5, "?/4", "2/4"),
        (3, '0":1"', "3:1"),
        (3, 'General" MP"', "3 MP"),
        (12000, '0,"k"', "12k"),
        (23, '0"-"0', "2-3"),
        (7, '[>=5]"5+";0', "5+"),
        (-2, '[=0]"–";0', "-2"),
        (-0.2, "0", "0"),
        (0, "#", ""),
        (1200, "0.00E+00", "1200"),
    ],
)
def test_a_number_reads_as_its_cell_shows_it(value, code, shown):
    assert format_number(value, code) == shown


def test_a_cell_keeps_its_number_format():
    result = sheet(ROWS, lambda page: setattr(page["B2"], "number_format", "+0.0"))
    assert result.cells == [["+2.0", "3"], ["1", "0.3"]]
    result = sheet([ROWS[0], ["Fen", "2-3", 1]], lambda page: setattr(page["B2"], "number_format", '@" MP"'))
    assert result.cells == [["2-3 MP", "1"]]


@pytest.mark.parametrize(
    ("value", "shown"),
    [(date(2024, 1, 3), "2024-01-03"), (time(1, 10), "1:10"), (timedelta(hours=30), "30:00")],
)
def test_a_date_or_a_time_is_named(value, shown):
    rows = [*ROWS, ["Bog", 1, value]]
    (error,) = sheet(rows).errors
    assert error.startswith("t.xlsx:4: C4 holds the") and shown in error
    assert sheet(rows, keep_dates=True).cells[2] == ["1", shown]


def test_a_formula_gives_its_saved_value_or_is_named():
    data = workbook([*ROWS, ["Bog", 1, "=B4*2"]])
    assert imported(data, "t.xlsx").errors[0].startswith("t.xlsx:4: C4 is a formula with no saved value")
    assert imported(repacked(data, b"</f>", b"</f><v>2</v>"), "t.xlsx").cells[2] == ["1", "2"]
    assert imported(repacked(data, b'r="C4"', b'r="C4" t="str"'), "t.xlsx").cells[2] == ["1", ""]


def test_raised_text_is_a_footnote_mark_unless_it_ends_an_ordinal():
    def raised(text, top):
        return CellRichText(text, TextBlock(InlineFont(vertAlign="superscript"), top))

    result = sheet([ROWS[0], ["Fen", raised("2", "1,a"), raised("1", "st")]])
    assert result.cells == [["2^1^a", "1st"]]


def test_stars_around_a_cell_are_no_footnote():
    assert sheet([ROWS[0], ["Fen", "**Slow**", 1]]).cells == [["Slow", "1"]]


def test_a_comment_is_named():
    [comment] = sheet(ROWS, lambda page: setattr(page["C2"], "comment", Comment("Check this", ""))).warnings
    assert "C2 has a comment, which is left out: 'Check this'" in comment


def test_one_of_several_sheets_must_be_chosen():
    def add(page):
        page.parent.create_sheet("Read me").append(["Drawn up in spring"])
        weather = page.parent.create_sheet("Weather")
        weather.append(["Sky", "Sight"])
        weather.append(["Fog", 1])

    with pytest.raises(WrongFlag, match="the sheets 'Sheet' and 'Weather'"):
        sheet(ROWS, add)
    with pytest.raises(WrongFlag, match="Did you mean 'Weather'"):
        sheet(ROWS, add, sheet="wether")
    assert titles(sheet(ROWS, add, sheet="weather").table.rows) == ["Fog"]


def test_a_formatted_cell_far_away_changes_nothing():
    assert (
        sheet(ROWS, lambda page: setattr(page["XFD1048576"], "number_format", "0")).yaml == sheet(ROWS).yaml
    )


@pytest.mark.parametrize(
    ("old", "new", "times", "error"),
    [
        (b"</sheetData>", b" ", 51_000_000, "past the limit of 50 MB"),
        (b"</sheetData>", b"<row/>", 500_001, "past the limit of 500,000 cells"),
        (b"<pageMargins", b'<mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>', 1, "100,000 merged"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]>', 1, "damaged"),
        (b"</sheetData>", b"<", 1, "damaged"),
    ],
)
def test_a_workbook_that_is_huge_inside_or_damaged_is_refused(old, new, times, error):
    assert error in imported(repacked(workbook(ROWS), old, new * times + old), "t.xlsx").errors[0]


def test_a_cell_outside_any_sheet_gets_an_error():
    assert imported(repacked(workbook(ROWS), b'r="C3"', b'r="D0"'), "t.xlsx").errors


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("xl/styles.xml", b'family val="2"', b'family val="34"'),
        ("xl/styles.xml", b'color theme="1"', b'color rgb="red"'),
        ("xl/styles.xml", b'patternType="gray125"', b'patternType="plaid" shine="1"'),
        (SHEET, b'left="0.75"', b'left="wide"'),
        (SHEET, b'<row r="1"', b'<row r="1" ht="tall"'),
        (SHEET, b"<t>Fen</t>", b'<r><rPr><family val="34"/></rPr><t>Fen</t></r>'),
    ],
)
def test_styles_never_stop_an_import(part, old, new):
    data = workbook(ROWS, lambda page: setattr(page["B2"], "number_format", "0%"))
    assert imported(repacked(data, old, new, part), "t.xlsx").cells == [["200%", "3"], ["1", "0.3"]]


def test_an_xls_workbook_keeps_its_merges_and_number_formats():
    result = imported((Path(__file__).parents[1] / "fixtures/going.xls").read_bytes(), "t.xls")
    assert titles(result.table.columns) == ["Move > Foot", "Move > Horse", "Cover"]
    assert result.cells[0] == ["Slow", "Slow", "25%"]
    assert result.warnings == ["t.xls:6: warning: B6 has a comment, which is left out: 'Check'."]


def test_an_xls_workbook_keeps_raised_text_and_leaves_out_struck_text():
    book, data = xlwt.Workbook(), io.BytesIO()
    page = book.add_sheet("Going")
    for at, text in enumerate(["Ground", "Foot", "Horse", "Cart"]):
        page.write(0, at, text)
    page.write(1, 0, "Fen")
    page.write_rich_text(1, 1, ["2", ("1", xlwt.easyfont("escapement superscript"))])
    page.write_rich_text(1, 2, [("1", xlwt.easyfont("struck_out on")), ("2", xlwt.Font())])
    page.write(1, 3, 1, xlwt.easyxf(num_format_str="+0"))
    book.save(data)
    result = imported(data.getvalue(), "t.xls")
    assert result.cells == [["2^1", "2", "+1"]]
    assert "C2 has text that is struck out, which is left out: '1'" in str(result.warnings)


def test_struck_text_in_an_xlsx_cell_is_left_out_and_named():
    def strike(page):
        page["B2"] = CellRichText(TextBlock(InlineFont(strike=True), "1"), "2")
        page["C3"].font = Font(strike=True)

    result = imported(workbook([["Ground", "A", "B"], ["Fen", 0, 3], ["Moor", 4, 5]], strike), "t.xlsx")
    assert result.cells == [["2", "3"], ["4", ""]]
    assert [each.split()[2] for each in result.warnings if "struck out" in each] == ["B2", "C3"]


def ods(*rows):
    """Each row is its cells' XML."""
    raised = (
        '<style:style style:name="up"><style:text-properties style:text-position="33% 58%"/></style:style>'
    )
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    rest = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    return imported(ods_file(body + rest, raised), "t.ods")


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


HEADER = cell("Ground") + cell("Foot") + cell("Horse")


def test_an_ods_workbook_reads_as_it_is_shown():
    covered = "<table:covered-table-cell><text:p>Old</text:p></table:covered-table-cell>"
    result = ods(
        HEADER,
        cell("Fen") + cell("Very<text:s/>slow", 'table:number-columns-spanned="2"') + covered,
        cell("Moor") + cell("25%", 'office:value="0.25" table:number-columns-repeated="2"'),
        cell("Bog") + cell('2<text:span text:style-name="up">1</text:span>') + cell("", 'office:value="3.0"'),
    )
    assert result.cells == [["Very slow", "Very slow"], ["25%", "25%"], ["2^1", "3"]]


def test_an_ods_date_is_named_and_a_huge_run_of_cells_refused():
    dated = ods(HEADER, cell("Fen") + cell("1") + cell("1-3", 'office:value-type="date"'))
    assert "C2 holds the date" in dated.errors[0]
    assert "past the limit" in ods(HEADER, cell("x", 'table:number-columns-repeated="999999999"')).errors[0]
