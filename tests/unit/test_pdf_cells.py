"""A cell of a PDF's table keeps all its rows and columns, or else is a doubt."""

import io
import random

import pytest
from pdfs import all_doubts, book_from, drawn, line
from PIL import Image
from rulebooks import blocks

from site_builder.importer.read.documents.layout import aligned_tables
from site_builder.importer.read.documents.pdf import ruled_tables

HEAD = "[*Terrain*], [*Unit*], [*Cost*], "


def table(cells, look="", columns="(2.5cm, 2.5cm, 4cm)"):
    return f"#table(columns: {columns}, stroke: none, align: horizon, {look}{cells})"


def span(rows, text):
    return f"table.cell(rowspan: {rows})[{text}]"


def rows_of(source):
    book = book_from(source)
    assert not all_doubts(book)
    return [each[2:-2].split(" | ") for each in blocks(book) if each.startswith("|")][1:]


PAIRS = f"{HEAD}{span(2, 'Wood')}, [Foot], [2], [Horse], [4], {span(2, 'Bog')}, [Foot], [3], [Horse], [6]"
LAST = f"{HEAD}[Wood], [Foot], {span(2, '2')}, [Bog], [Foot], [Hill], [Horse], [4], [Ford], [Guns], [5]"
WRAPPED = f"{HEAD}[Wood], [Foot], [One more point], [Bog], [Horse], [TEXT], [Hill], [Guns], [Two more points]"


@pytest.mark.parametrize("inset", ["5pt", "4pt", "9pt"])
def test_a_cell_that_spans_two_rows_is_in_both(inset):
    assert rows_of(table(PAIRS, f"inset: {inset}, ")) == [
        *(["Wood", "Foot", "2"], ["^^", "Horse", "4"], ["Bog", "Foot", "3"], ["^^", "Horse", "6"])
    ]
    assert rows_of(table(LAST, f"inset: {inset}, "))[:3] == [
        *(["Wood", "Foot", "2"], ["Bog", "Foot", "^^"], ["Hill", "Horse", "4"])
    ]


def test_cells_that_span_three_and_four_rows_are_in_all_of_them():
    cells = HEAD + f"{span(3, 'Wood')}, " + "[Foot], [2], " * 3 + f"{span(4, 'Bog')}, " + "[Guns], [5], " * 4
    assert [row[0] for row in rows_of(table(cells))] == ["Wood", "^^", "^^", "Bog", "^^", "^^", "^^"]


def test_a_title_among_the_rows_spans_none():
    cells = HEAD + "[], [Foot], [2], [Bog], [], [], [], [Foot], [3], [], [Horse], [6], [Hill], [Guns], [1]"
    assert "^^" not in "".join(blocks(book_from(table(cells))))


@pytest.mark.parametrize(
    "text", ["Must stop at once on entering", "Must stop at once on entering, and may not leave again"]
)
def test_a_tall_cell_stays_in_the_row_that_is_centred_beside_it(text):
    assert rows_of(table(WRAPPED.replace("TEXT", text))) == [
        *(["Wood", "Foot", "One more point"], ["Bog", "Horse", text], ["Hill", "Guns", "Two more points"])
    ]


@pytest.mark.parametrize(
    ("cells", "doubt"),
    [
        (LAST, "may have words that are for several rows, in C3"),
        (
            WRAPPED.replace("TEXT", "Must stop at once on entering, and may not leave again"),
            "seems to have a line of the next row in C2",
        ),
    ],
)
def test_the_check_notices_a_layout_that_knows_no_centred_cells(monkeypatch, cells, doubt):
    monkeypatch.setattr(aligned_tables, "centred_rows", lambda lines: [[each] for each in lines])
    monkeypatch.setattr(aligned_tables, "lines_between_rows", lambda groups: [])
    monkeypatch.setattr(aligned_tables, "spread_over_rows", lambda rows, between: None)
    assert any(doubt in each for each in all_doubts(book_from(table(cells))))


def test_a_result_that_may_span_three_rows_is_a_doubt():
    cells = f"{HEAD}[Wood], [Foot], {span(3, '2')}, [Bog], [Foot], [Hill], [Foot], [Ford], [Guns], [5]"
    (doubt,) = all_doubts(book_from(table(cells)))
    assert doubt.endswith("may have words that are for several rows, in C3.")


def test_rows_with_one_text_for_all_columns_stay_in_their_table():
    def across(text):
        return f"table.cell(colspan: 3)[{text}]"

    cells = (
        "[*Terrain*], [*Foot*], [*Horse*], [*Heavy wagons*], [Clear], [2], [1], [3], [Road], [1], [1], [1],"
    )
    cells += (
        f"[Rail], {across('See 9')}, [Ford], [2], [2], [3], [Bridge], {across('As a river if it is blown')}"
    )
    look = "stroke: none, align: (left, center, center, center), column-gutter: 6pt"
    rows = rows_of(f"#table(columns: 4, {look}, {cells})")
    assert [rows[2], rows[4]] == [
        ["Rail", "See 9", "<<", "<<"],
        ["Bridge", "As a river if it is blown", "<<", "<<"],
    ]


def test_headings_that_stand_close_keep_all_their_figures():
    content = line("%") + line("10 11 12 13", x=80).replace("Td", "Td 3 Tw")
    for y, name in ((285, "90%"), (270, "50%"), (255, "10%")):
        content += line(name, y) + "".join(line(str(at), y, 83 + 18.3 * at) for at in range(4))
    assert blocks(book_from(drawn(content)))[1] == "| % | 10 | 11 | 12 | 13 |"


def banded():
    """A framed chart, of which every other row is shaded cell by cell."""
    content = "40 215 200 100 re S "
    for y, row in enumerate(["Die 1-2 1-1 2-1", "1 AE AR DR", "2 AR DR DR", "3 DR DR DE", "4 DR DE DE"]):
        for x, text in enumerate(row.split()):
            content += f"0.8 g {40 + 50 * x} {295 - 20 * y} 50 20 re f 0 g " * (y % 2)
            content += line(text, 301 - 20 * y, 50 + 50 * x)
    return book_from(drawn(content))


def test_the_plain_rows_of_a_framed_chart_have_their_cells(monkeypatch):
    book = banded()
    assert blocks(book)[3] == "| 2 | AR | DR | DR |" and not all_doubts(book)
    monkeypatch.setattr(ruled_tables, "_hides_columns", lambda *given: False)
    assert any("seems to have several cells in one, in A1, A3" in each for each in all_doubts(banded()))


def test_a_column_of_pictures_stays_in_its_table():
    stream = io.BytesIO()
    Image.linear_gradient("L").resize((8, 8)).save(stream, "PNG")
    picture = f"image(bytes({tuple(stream.getvalue())}), width: 1cm)"
    book = book_from(f"#L #table(columns: 3, [Road], {picture}, [A red line], [Town], {picture}, [A ring])")
    assert [each.count("![](") for each in blocks(book) if "Road" in each or "Town" in each] == [1, 1]


def spanned_table(chance):
    """Returns the rows of a table with spanning cells in one column, and its source."""
    names = chance.sample(["Wood", "Bog", "Hill", "Ford", "Town", "Marsh", "Road"], chance.randint(5, 7))
    rows = [[name, *chance.choices(["1", "+1", "DE", "Stop"], k=2)] for name in names]
    x, y, height = chance.randrange(3), chance.randrange(2), chance.randint(2, 4)
    rows[y][x] = chance.choice(["2", "Rough ground", "Must stop here and roll again"])
    cells = [[f"[{text}]" for text in row] for row in rows]
    cells[y][x] = span(height, rows[y][x])
    for below in range(y + 1, y + height):
        rows[below][x] = "^^"
        del cells[below][x]
    look = f"inset: (x: 5pt, y: {chance.randint(2, 7)}pt), "
    return rows, table(HEAD + ", ".join(cell for row in cells for cell in row), look, "(3cm,) * 3")


def test_a_cell_that_spans_rows_is_right_or_a_doubt():
    chance, right = random.Random(1), 0
    for _ in range(40):
        rows, source = spanned_table(chance)
        book = book_from(f"#L\n\n{source}\n\n#L")
        is_right = [each[2:-2].split(" | ") for each in blocks(book) if each[0] == "|"][1:] == rows
        assert is_right != bool(all_doubts(book)), source
        right += is_right
    assert right > 10


def test_a_row_that_is_alone_on_its_page_stays_in_its_table():
    cells = (
        "[*No*], [*The rule*], [*See*], [*Cost*], [1], [Units may move.], [7.1], [2], [2], [#L], [7.2], [3]"
    )
    grid = f"#table(columns: (1cm, 8cm, 1.5cm, 1.5cm), {cells})".replace(
        "[#L]", "table.cell(breakable: false)[#L]"
    )
    assert rows_of(f"#L #v(8.6cm) {grid}") == [["1", "Units may move.", "7.1", "2"], ["2", "L", "7.2", "3"]]
    assert len({passage.place for passage in book_from(f"#L #v(8.6cm) {grid}").reading.passages}) == 2


def test_the_upper_line_of_headings_that_stand_close_is_no_title():
    cells = r"[*Battle* \ *Turn*], [*Module* \ *Event*], [1], [The war starts], [20], [Winter], [21], [Peace]"
    book = book_from(f"#table(columns: 2, stroke: none, inset: (x: 2pt, y: 3pt), {cells})\n#L")
    assert blocks(book)[1] == "| Battle Turn | Module Event |"
