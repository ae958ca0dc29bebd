"""Only what a workbook shows is imported, and what it hides is counted."""

import io

import pytest
import xlwt
from importing import imported, ods, titles, workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as Picture
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import Color, Font, PatternFill
from PIL import Image

ROWS = [["Ground", "Foot", "Secret", "Horse"], ["Secret", 91, 92, 93], ["Fen", 1, 94, 2], ["Moor", 3, 95, 4]]
FEN = [["Ground", "Foot", "Horse"], ["Fen", "Secret", 2]]


def xlsx_lines(**how):
    def hide(page):
        page.row_dimensions[2].hidden = page.column_dimensions["C"].hidden = how.get("hidden", False)
        page.row_dimensions[2].height = page.column_dimensions["C"].width = how.get("size", 15)

    return workbook(ROWS, hide)


def xls(rows, change=None, styles=None):
    book, data = xlwt.Workbook(), io.BytesIO()
    page = book.add_sheet("Going", cell_overwrite_ok=True)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            page.write(y, x, value, (styles or {}).get((y, x), xlwt.XFStyle()))
    if change:
        change(page)
    book.save(data)
    return data.getvalue()


def xls_lines(page):
    page.row(1).hidden = page.col(2).hidden = True


def xls_squeezed(page):
    page.row(1).height_mismatch, page.row(1).height, page.col(2).width = True, 0, 0


def ods_lines(attribute):
    size = '<style:table-row-properties style:row-height="0cm" style:column-width="0.01cm"/>'
    columns = f'<table:table-column table:number-columns-repeated="2"/><table:table-column {attribute}/>'
    return ods(ROWS, {"thin": size}, columns=columns, marks={1: attribute})


@pytest.mark.parametrize(
    "data",
    [
        xlsx_lines(hidden=True),
        xlsx_lines(size=0.1),
        xls(ROWS, xls_lines),
        xls(ROWS, xls_squeezed),
        ods_lines('table:visibility="collapse"'),
        ods_lines('table:visibility="filter"'),
        ods_lines('table:style-name="thin"'),
    ],
    ids=["xlsx", "xlsx squeezed", "xls", "xls squeezed", "ods", "ods filtered", "ods squeezed"],
)
def test_hidden_rows_and_columns_are_left_out_and_counted(data):
    result = imported(data, "t.xlsx")
    assert result.cells == [["1", "2"], ["3", "4"]] and "Secret" not in result.yaml
    [doubt] = result.job.doubts
    assert "left out, in 7 cells: row 2 and column C." in doubt.message


def xlsx_cell(**looks):
    return workbook(FEN, lambda page: [setattr(page["B2"], name, look) for name, look in looks.items()])


def xls_cell(style="", format="General"):
    return xls(FEN, styles={(1, 1): xlwt.easyxf(style, format)})


def ods_cell(properties, named=""):
    styles = {"own": f"<style:text-properties {properties}/>"}
    return ods(FEN, styles, marks={(1, 1): 'table:style-name="own"'}, named=named)


BLANK_ODS = 'table:style-name="own" office:value-type="string" office:string-value="Secret"'
WHITE_ODS = '<style:style style:name="Named"><style:text-properties fo:color="#ffffff"/></style:style>'
UNSEEN = {
    "white": xlsx_cell(font=Font(color="FFFFFF")),
    "theme": xlsx_cell(font=Font(color=Color(theme=4)), fill=PatternFill("solid", "4F81BD")),
    "tint": xlsx_cell(font=Font(color="808080"), fill=PatternFill("solid", Color(theme=0, tint=-0.5))),
    "palette": xlsx_cell(font=Font(color=Color(indexed=10)), fill=PatternFill("solid", "FF0000")),
    "blacked out": xlsx_cell(fill=PatternFill("solid", "000000")),
    "tiny": xlsx_cell(font=Font(size=1)),
    "text format": xlsx_cell(number_format="0;0;0;"),
    "number format": xlsx_cell(value=97, number_format=";;;"),
    "run": xlsx_cell(value=CellRichText(TextBlock(InlineFont(color="FFFFFFFF"), "Secret"))),
    "xls white": xls_cell("font: colour white"),
    "xls blacked out": xls_cell("pattern: pattern solid, fore_colour black"),
    "xls format": xls_cell(format=";;;"),
    "ods white": ods_cell('fo:color="#ffffff"'),
    "ods named style": ods_cell("", WHITE_ODS),
    "ods tiny": ods_cell('fo:font-size="1pt"'),
    "ods format": ods(
        [FEN[0], ["Fen", "", 2]], {"own": '<style:x style:data-style-name="N1"/>'}, marks={(1, 1): BLANK_ODS}
    ),
}


@pytest.mark.parametrize("name", UNSEEN)
def test_text_that_its_format_hides_is_left_out_and_counted(name):
    result = imported(UNSEEN[name], "t.xlsx")
    assert result.cells == [["", "2"]]
    [doubt] = result.job.doubts
    assert "in 1 cell: text in B2." in doubt.message


@pytest.mark.parametrize(
    "data",
    [
        xlsx_cell(font=Font(color="FFFFFF"), fill=PatternFill("solid", "000000")),
        xlsx_cell(font=Font(color=Color(theme=4)), fill=PatternFill("solid", Color(theme=4, tint=0.8))),
        xls_cell("font: colour white; pattern: pattern solid, fore_colour black"),
        ods_cell('fo:background-color="#000000"'),
    ],
    ids=["xlsx", "xlsx tint", "xls", "ods automatic ink"],
)
def test_light_text_on_a_dark_cell_is_seen(data):
    assert imported(data, "t.xlsx").cells == [["Secret", "2"]]


def test_a_merged_cell_that_starts_in_a_hidden_column_is_still_seen():
    def change(page):
        page.merge_cells("B2:C2")
        page.column_dimensions["B"].hidden = True

    result = imported(
        workbook([["Ground", None, "Foot", "Horse"], ["Fen", "Slow", None, 2]], change), "t.xlsx"
    )
    assert result.cells == [["Slow", "2"]] and not result.job.doubts


def test_a_cell_that_a_condition_may_hide_is_refused():
    def condition(font):
        rule = CellIsRule("equal", ['"Secret"'], font=font)
        return workbook(FEN, lambda page: page.conditional_formatting.add("B2", rule))

    mapped = {"own": '<style:map style:apply-style-name="White"/>'}
    white = WHITE_ODS.replace("Named", "White")
    for data in condition(Font(color="FFFFFF")), ods(FEN, mapped, marks={(1, 1): BLANK_ODS}, named=white):
        [error] = imported(data, "t.xlsx").errors
        assert "B2 has a conditional format that can hide or show its text" in error
    assert imported(condition(Font(color="FF0000")), "t.xlsx").cells == [["Secret", "2"]]


@pytest.mark.parametrize(("place", "covered"), [("B2", ["B2"]), ("E2", [])])
def test_a_picture_over_cells_of_an_xlsx_sheet_is_a_doubt(place, covered):
    Image.new("RGB", (40, 12)).save(png := io.BytesIO(), "PNG")
    result = imported(workbook(FEN, lambda page: page.add_image(Picture(png), place)), "t.xlsx")
    assert [doubt.message.split(".")[0].split()[-1] for doubt in result.job.doubts] == covered


def test_a_patch_over_a_cell_of_an_ods_sheet_is_a_doubt_and_its_words_are_named():
    place = 'svg:x="51pt" svg:y="11pt" svg:width="20pt" svg:height="8pt"'
    columns = f"<table:shapes><drawing:rect {place}><text:p>5</text:p></drawing:rect></table:shapes>"
    columns += '<table:table-column table:style-name="wide" table:number-columns-repeated="3"/>'
    styles = {"wide": '<style:table-column-properties style:column-width="50pt"/>'}
    result = imported(ods(FEN, styles, marks={}, columns=columns), "t.ods")
    assert result.job.doubts[0].message.startswith("a shape or a picture may cover B2.")
    assert result.warnings == ["t.ods:2: warning: B2 has a text box, which is left out: '5'."]


def test_a_hidden_sheet_is_read_only_by_its_name():
    def add(rows):
        def change(page):
            page.title, page.sheet_state = "Plans", "hidden"
            shown = page.parent.active = page.parent.create_sheet("Going")
            for row in rows:
                shown.append(row)

        return workbook(FEN, change)

    data = add([["Ground", "Foot"], ["Moor", 1]])
    assert "Left out 1 hidden sheet: 'Plans'." in imported(data, "t.xlsx").job.remarks
    for sheet, rows in (None, ["Moor"]), ("1", ["Moor"]), ("plans", ["Fen"]):
        assert titles(imported(data, "t.xlsx", sheet=sheet).table.rows) == rows
    assert "there is no table here" in imported(add([["Read me"]]), "t.xlsx").errors[0]
