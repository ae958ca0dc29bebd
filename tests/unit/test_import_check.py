"""`import` checks its YAML against the file, which is shown by breaking the importer on purpose."""

import pytest
from importing import imported

from site_builder.importer.read.documents.web import blocks
from site_builder.importer.tables import convert

CHART = "Die,1:2,1:1,2:1\n1-2,AE,AR,-1\n3-4,AR,2,DR\n5-6,2,DR,DE\n"


def doubts(content, name="t.csv", **options):
    return [doubt.message for doubt in imported(content, name, **options).job.doubts]


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (CHART, {}),
        (CHART, {"dice": "d6"}),
        ("Odds,1...3,4 or 5,6\n1:1,AR,EX,DR\n2:1,EX,DR,DE*\n\n* Or DR.\n", {"dice": "d6"}),
        ("Month,Dry,Rain\nMay,1-4,5-6\nDec,1,2-6\n", {"dice": "d6"}),
        ("d4,Omen,d4,Omen\n1,Gulls,3,Mist\n2,Calm,4,Gale\n", {"dice": "d4"}),
        ("Ground,Move,<<,Cover\n^^,Foot,Horse,^^\nFen,Half¹,<<,No\n\n¹ Not in frost.\n", {}),
    ],
    ids=["matrix", "results", "turned", "rolls in cells", "side by side", "merged"],
)
def test_a_chart_that_is_only_rearranged_has_no_doubt(content, options):
    assert doubts(content, **options) == []


def swap(rows):
    rows[1][1], rows[1][2] = rows[1][2], rows[1][1]


def cut_column(rows):
    for row in rows:
        row.pop()


def lose_sign(rows):
    rows[1][3].text = "1"


@pytest.mark.parametrize("options", [{}, {"dice": "d6"}], ids=["matrix", "results"])
@pytest.mark.parametrize(
    ("fault", "doubt"),
    [
        (swap, "'AR' is not under '1-2' and '1:2' in the source."),
        (cut_column, "the cell 'DE' is missing."),
        (lose_sign, "'1' is not under '1-2' and '2:1' in the source."),
    ],
)
def test_a_cell_that_is_moved_lost_or_changed_is_a_doubt(monkeypatch, options, fault, doubt):
    monkeypatch.setattr(convert, "straighten", lambda table, job: fault(table.rows))
    assert doubt in doubts(CHART, **options)


def test_a_table_that_its_reader_gets_wrong_is_no_calculator(monkeypatch):
    page = "<table><tr><th>Die<th>Loss<tr><td>1-3<td><p>1</p><p>4</p><tr><td>4-6<td>None</table>"
    assert imported(page, "t.html", dice="d6").cells == [["1 4"], ["None"]]
    monkeypatch.setattr(blocks, "_BLOCKS", {"table"})
    assert "'14' is written here" in str(imported(page, "t.html", dice="d6").errors)


def test_an_equation_in_a_cell_is_named_by_that_cell():
    half = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    result = imported(f"<table><tr><th>Ground<th>Cost<tr><td>Road<td>Pay {half}</table>", "t.html")
    assert result.cells == [["Pay 1/2"]] and "B2 has a doubt: an equation" in result.warnings[0]


def test_hidden_html_in_a_markdown_table_stays_out():
    table = "| Ground | Cost |\n|--|--|\n| Fen | 2<span hidden>9</span> |\n"
    assert imported(table, "t.md").cells == [["2"]]
