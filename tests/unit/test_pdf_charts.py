"""A PDF's charts keep their headings, columns and marks, or else are no calculators."""

import pytest
from importing import imported
from pdfs import ASSAULT, all_doubts, book_from, typeset
from rulebooks import blocks

from site_builder.importer.chart_flags import with_chart_flags
from site_builder.importer.job import Flags, WrongFlag

ODDS = [["Roll", "1:2", "1:1", "2:1", "3:1"]]
ODDS += (
    [str(roll), *(["–", "R1", "R2", "X"][min((roll + at) // 3, 3)] for at in range(4))]
    for roll in range(1, 7)
)
HIT = "#let hit = box(circle(radius: 4pt, fill: red))\n"
HIT += "#let fire = box(polygon.regular(size: 9pt, fill: blue))\n"
ICONS = (
    HIT
    + "#table(columns: 3, [Die],[Long],[Short], [1-2],[Miss],hit, [3-4],hit,[1 #hit], [5-6],fire,[2 #hit])"
)


def table(rows, look=""):
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    return f"#table(columns: (1.6cm,) * {len(rows[0])}, {look}{cells})\n"


def written(rows):
    return [f"| {' | '.join(row)} |" for row in rows]


def rows_of(source):
    book = book_from(source)
    assert not all_doubts(book)
    return [line for line in blocks(book) if line.startswith("|")]


def chart(source, page=None, area=None, headings=None, marks=(), **options):
    flags = with_chart_flags(Flags(**options), page, area, headings, marks)
    return imported(typeset(source), "aid.pdf", **vars(flags))


@pytest.mark.parametrize("shaded", ["(1, 2, 5, 6)", "(3, 4)", "(1, 3, 5)", "(0,)"])
def test_headings_and_plain_rows_stay_with_shaded_rows(shaded):
    look = f"stroke: none, inset: 3pt, fill: (_, y) => if y in {shaded} {{ silver }}, "
    assert rows_of(table(ODDS, look)) == written(ODDS)


def test_headings_that_fill_their_columns_stay_with_shaded_rows():
    rows = [["Roll", "Torpedoes", "Broadsides", "Mines", "Ram"], *ODDS[1:]]
    look = "stroke: none, inset: 3pt, fill: (_, y) => if y in (1, 2, 5, 6) { silver }, "
    assert rows_of(table(rows, look).replace("(1.6cm,) * 5", "5")) == written(rows)


@pytest.mark.parametrize("stroke", ["1pt", "none"])
@pytest.mark.parametrize("angle", [-90, 90])
def test_turned_headings_stand_over_their_columns(stroke, angle):
    rows = [["Terrain", "Foot cost", "Horse cost", "Cover"], ["Heath", "1", "1", "0"], ["Bog", "3", "5", "0"]]
    rows.append(["Copse", "2", "3", "1"])
    turned = [["Terrain", *(f"#rotate({angle}deg, reflow: true)[{each}]" for each in rows[0][1:])], *rows[1:]]
    assert rows_of(table(turned, f"stroke: {stroke}, align: center + bottom, ")) == written(rows)


def test_headings_on_two_lines_are_one_row():
    rows = [["Dice \\ (2d6)", "Calm or \\ Breeze", "\\ Squall", "Full \\ Gale"]]
    rows += ([rolls, "Locked", "Taken", "Sunk"] for rolls in ("2-5", "6-8", "9-12"))
    result = chart(table(rows, "stroke: none, align: center, column-gutter: 8pt, "), dice="2d6")
    assert "headings: [Calm or Breeze, Squall, Full Gale]" in result.yaml and not result.warnings


def test_a_chart_that_the_file_holds_column_by_column_is_one_table():
    rows = [["Die", "1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "5:1"]]
    rows += ([str(roll), *("XRSN"[(roll + at) // 4] + "/N" for at in range(7))] for roll in range(1, 7))
    source = "#set page(width: 608pt, margin: 0pt)\n#set text(8pt)\n"
    for x in range(8):
        source += "".join(
            f"#place(dx: {35 + 55 * x}pt, dy: {110 + 10 * y}pt)[{row[x]}]" for y, row in enumerate(rows)
        )
        if x == 3:
            legend = [f"{sign} = The force does something else" for sign in "XRSN"]
            source += "".join(
                f"#place(dx: 35pt, dy: {195 + 10 * y}pt)[{each}]" for y, each in enumerate(legend)
            )
            source += "#place(dx: 265pt, dy: 88pt)[*RATIO OF STRENGTHS*]"
    assert rows_of(source) == written(rows)


def test_a_row_that_spans_the_columns_does_not_cut_a_table_in_two():
    source = table(ODDS, "stroke: none, align: center, ")
    spanned = source.replace(
        "[1], [–], [–], [R1], [R1]", "[1], table.cell(colspan: 4)[The attack is called off]"
    )
    assert rows_of(spanned) == written([ODDS[0], ["1", "The attack is called off", *["<<"] * 3], *ODDS[2:]])


def test_pictures_stay_in_their_cells_and_are_named():
    book = book_from(ICONS)
    assert [line.count("![](") for line in blocks(book)[2:]] == [1, 2, 2]
    assert all_doubts(book)[0].endswith("has a picture, which may mean something, in C2, B3, C3, B4, C4.")


@pytest.mark.parametrize(
    ("source", "named"),
    [
        (ASSAULT, "shading, which may mean something, in B2, C2, B3."),
        (
            table(ODDS, "fill: (_, y) => if y == 3 { silver }, "),
            "shading, which may mean something, in B4, C4, D4, E4.",
        ),
        (table(ODDS).replace("[X]", "text(red)[X]"), "coloured type, which may mean something, in E7."),
        (table(ODDS).replace("[X]", "[*X*]"), "bold or italic type, which may mean something, in E7."),
        (table(ODDS).replace("[X]", "underline[X]"), "a picture, which may mean something, in E7."),
        (
            table(ODDS, "stroke: none, ").replace("[X]", "circle(radius: 4pt, fill: red)"),
            "a picture, which may mean something, in E7.",
        ),
    ],
)
def test_shading_and_colour_are_named(source, named):
    (doubt,) = all_doubts(book_from(source))
    assert doubt.endswith(named)


def test_a_calculator_needs_a_mark_for_each_look():
    assert "B2, C2 and B3 have shading" in chart(ASSAULT, dice="1d6").errors[0]
    marked = chart(ASSAULT, marks=["c2=*:Lose a step"], dice="1d6")
    assert marked.cells == [["AR*", "DR*", "DR"], ["DR*", "DR", "DE"], ["DR", "DE", "DE"]]
    assert marked.footnotes == {"*": "Lose a step"}
    assert chart(ASSAULT, marks=["B2="], dice="1d6").cells[0] == ["AR", "DR", "DR"]


def test_each_picture_gets_its_own_mark_and_legend_entry():
    result = chart(ICONS, marks=["C2=H:Hull hit", "B4=F:Fire"], dice="1d6")
    assert result.cells == [["Miss", "H"], ["H", "1 H"], ["F", "2 H"]]
    assert "H: Hull hit" in result.yaml and "F: Fire" in result.yaml and not result.warnings


def test_an_area_takes_one_chart_of_two_side_by_side():
    other = [[cell.replace("R", "D") for cell in row[:3]] for row in ODDS]
    look = "stroke: none, inset: 2pt, "
    source = f"#grid(columns: 2, [{table(ODDS, look)}], [{table(other, look)}])"
    result = chart(source, page=1, area="20,20,255,200", dice="1d6")
    assert result.cells == [row[1:] for row in ODDS[1:]]


def test_an_area_that_cuts_off_a_column_is_a_doubt():
    result = chart(table(ODDS, "stroke: none, "), page=1, area="20,20,210,200", dice="1d6")
    assert "lost a column on its right: '3:1 R1 R1 R2'" in result.job.doubts[0].message


@pytest.mark.parametrize("top", [20, 50], ids=["with the printed ones", "without them"])
def test_typed_headings_head_the_columns_and_no_row_is_lost(top):
    result = chart(table(ODDS), page=1, area=f"20,{top},400,200", headings="Low, Fair, High, Top", dice="1d6")
    assert result.cells == [row[1:] for row in ODDS[1:]]
    assert "headings: [Low, Fair, High, Top]" in result.yaml


def test_a_result_that_is_spaced_in_two_ways_is_one_result():
    rows = [["Die", "Foot", "Horse"], ["1-3", "E / 1", "E/1"], ["4-5", "D / 2 R", "E/1"], ["6", "E/l", "E/2"]]
    result = chart(table(rows), dice="1d6")
    assert result.cells == [["E/1", "E/1"], ["D/2R", "E/1"], ["E/1", "E/2"]]
    assert "B4 has the letter l" in result.job.doubts[0].message


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"area": "1,2,3,4"}, "needs --page"),
        ({"page": 1, "area": "9,9,1,1"}, "left, top, right and bottom"),
        ({"page": 1, "area": "nan,0,inf,9"}, "left, top, right and bottom"),
        ({"headings": "A,B", "marks": ["B2="]}, "has 2 headings, but the table has 4 columns"),
        ({"marks": ["red"]}, "a cell, a mark and its meaning"),
        ({"marks": ["D4=*"]}, "Name one of B2"),
    ],
)
def test_a_wrong_flag_is_named(flags, message):
    with pytest.raises(WrongFlag, match=message):
        chart(ASSAULT, **flags)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"page": 2}, "there is no page 2"),
        ({"page": 1, "area": "300,300,400,390"}, "no text in this area"),
        ({"page": 1, "area": "20,20,400,50"}, "no chart in this area"),
    ],
)
def test_a_place_without_a_chart_is_named(flags, message):
    assert message in chart(ASSAULT, **flags).errors[0]
