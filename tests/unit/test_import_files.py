"""A file as people save it gives what a clean one gives."""

import pytest
from importing import imported, titles, words

from site_builder.importer.job import WrongFlag

CLEAN = "Ground,Cost,Cover\nFen,0.50,No\nMoor,+1,1-3\nCôte,010,3:1\n"
SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "named separator": "sep=:\n" + CLEAN.replace("3:1", '"3:1"').replace(",", ":"),
    "stray spaces": CLEAN.replace(",", " ,\xa0 ").replace("Fen", ' "Fen"'),
    "invisible characters": CLEAN.replace("Moor", "Mo\xador\u200b"),
    "decomposed accent": CLEAN.replace("ô", "o\u0302"),
    "empty rows": "\n,,\n" + CLEAN.replace("\n", "\n,,\n\n"),
    "empty columns": "".join(f",{line.replace(',', ',,', 1)},,\n" for line in CLEAN.splitlines()),
    "repeated header": CLEAN.replace("Côte", "Ground,Cost,Cover\nCôte"),
    "guarded text": CLEAN.replace("1-3", '="1-3"'),
    "html": CLEAN.replace("Fen", "<i>Fen</i>").replace("ô", "&ocirc;"),
    "bold": CLEAN.replace("Fen", "**Fen**"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "markdown": CLEAN.replace(",", " | ").replace("\n", "\n---|:-:|--\n", 1),
}


def test_values_stay_as_typed():
    assert imported(CLEAN).cells == [["0.50", "No"], ["+1", "1-3"], ["010", "3:1"]]


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_gives_the_same_yaml(content):
    assert imported(content).yaml == imported(CLEAN).yaml


def test_rare_characters_in_utf_8_are_not_taken_for_a_windows_encoding():
    result = imported("Ground,Cost\n鹅粹尔酣,1\nFen,2\n")
    assert (titles(result.table.rows), result.warnings) == (["鹅粹尔酣", "Fen"], [])


def test_a_windows_encoding_is_named_and_can_be_overruled():
    data = "Ground,Cost\nŁąka,2\n".encode("cp1250")
    assert "t.csv:2: warning: this file is not UTF-8" in str(imported(data).warnings)
    assert titles(imported(data, encoding="cp1250").table.rows) == ["Łąka"]


def test_decimal_commas_do_not_hide_the_semicolons():
    assert imported("Ground;Foot;Horse\nFen;0,5;1,5\nMoor;2,5;3\n").cells == [["0,5", "1,5"], ["2,5", "3"]]


@pytest.mark.parametrize("above", ["Going\n", "Going,,\n,,\n", "Going,<<,<<\n", ",Going,\n\n", "# Going\n"])
def test_a_line_above_the_header_is_the_title(above):
    result = imported(above + CLEAN)
    assert (result.table.title, result.cells) == ("Going", imported(CLEAN).cells)


def test_other_text_around_the_table_is_kept():
    result = imported(f"Going\nEdition,2\n\n{CLEAN}\nRoads halve each cost.\n")
    assert words(result.table.about) == "Edition: 2\nRoads halve each cost."
    assert len(result.cells) == 3


def test_a_line_that_an_export_adds_is_no_title():
    result = imported(f"Exported: 2024-04-15\n\n{CLEAN}")
    assert (result.table.title, words(result.table.about)) == ("Chart", "Exported: 2024-04-15")


def test_an_unclosed_quote_is_named_at_its_row():
    (error,) = imported('Ground,Cost\nFen,"2\nMoor,3\n').errors
    assert error.startswith("t.csv:2: a cell in this row opens a quote")


def test_quotes_in_a_tab_separated_cell_are_text():
    assert imported('Gun\tRange\nLong\t"Far" off\nShort\t6"\n').cells == [['"Far" off'], ['6"']]


def test_a_cell_is_named_by_its_row_and_a_problem_by_its_line():
    assert imported('Ground,Cost\nFen,"one\ntwo"\nMoor,03-Jan\n').errors[0].startswith("t.csv:4: B3 holds")


@pytest.mark.parametrize(
    "text",
    ["03-Jan", "Jan-03", "1/3/2024", "1/3/26", "2024-01-03", "03. Mrz", "3:01", "01:10", "3:01:00 AM"],
)
def test_what_a_spreadsheet_made_a_date_or_a_time_is_named(text):
    content = f"Ground,Cost\nFen,{text}\n"
    assert imported(content).errors[0].startswith("t.csv:2: B2 holds the")
    assert imported(content, keep_dates=True).cells == [[text]]


@pytest.mark.parametrize("text", ["1:10", "10:1", "1/2", "4-4-10", "4/3/12", "2 Mar", "May", "8.10"])
def test_a_chart_value_is_not_taken_for_a_date(text):
    assert imported(f"Ground,Cost\nFen,{text}\n").cells == [[text]]


def test_a_spreadsheet_error_and_a_day_number_are_named():
    assert "B2 holds the error #NAME?" in imported("Ground,Cost\nFen,#NAME?\n").errors[0]
    assert "B2 holds 45660, which may be a date" in imported("Ground,Cost\nFen,45660\n").warnings[0]


@pytest.mark.parametrize("content", ["", "Ground,Cost\n", "one\ntwo\n", "|\n|--|\n|\n"])
def test_a_file_with_no_table_says_so(content):
    assert "there is no table here" in imported(content).errors[0]


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("x" * 2_000_001, "2 MB"),
        ("a,b\n" * 60_000, "20,000"),
        ("a," * 150 + "\n" + ("b," * 150 + "\n") * 150, "20,000"),
    ],
    ids=["bytes", "rows", "cells"],
)
def test_a_file_past_a_limit_is_refused(content, limit):
    assert limit in imported(content).errors[0]


def test_several_tables_are_listed_and_one_can_be_chosen():
    content = f"Going\n{CLEAN}\nWeather\nSky,Sight\nFog,1\nSun,9\n"
    with pytest.raises(WrongFlag, match=r"--table 1  line 2: 'Going'\n  --table 2  line 8: 'Weather'"):
        imported(content)
    assert imported(content, table=2).cells == [["1"], ["9"]]


def test_markdown_cells_lose_their_styling_and_keep_their_text():
    row = r"| **Fen** | a \| b | one<br>two | `<br>` &le; 2*3*4 | <script>x</script> | [map](#m) |"
    result = imported(f"| | A | B | C | D | E |\n|-|-|-|-|-|-|\n{row}\n", "t.md")
    assert titles(result.table.rows) == ["Fen"]
    assert result.cells == [["a | b", "one\ntwo", "<br> ≤ 2*3*4", "<script>x</script>", "map"]]


def test_a_markdown_row_with_a_cell_too_many_is_named():
    errors = imported("| Ground | Cost |\n|---|---|\n| Fen | 1 | 2 |\n", "t.md").errors
    assert errors[0].startswith("t.md:3: C3 is in a column with no heading")


def test_a_markdown_table_takes_its_own_heading_and_the_files_footnotes():
    content = (
        "# Book\n\n## Going\n\nOn foot.\n\n| Ground | Cost |\n|--|--|\n| Fen | 2[^wet] |\n\n"
        "## Weather\n\n| Sky | Sight |\n|--|--|\n| Fog | 1 |\n\n## Notes\n\n[^wet]: Double in\n  the rain.\n"
    )
    result = imported(content, "t.md", table=1)
    assert (result.table.title, words(result.table.about)) == ("Going", "On foot.")
    assert (result.cells, result.footnotes) == ([["2^wet"]], {"wet": "Double in the rain."})


@pytest.mark.parametrize("cell", ["~~1~~2", "<del>1</del>2"])
def test_struck_text_in_markdown_is_left_out_and_named(cell):
    result = imported(f"| Ground | Cost |\n|--|--|\n| Fen | {cell} |\n", "t.md")
    assert result.cells == [["2"]] and "B3 has text that is struck out" in result.warnings[0]


def test_a_bar_in_a_reference_ends_no_cell_here_as_on_the_site():
    assert len(imported("| Ground | Cost |\n|--|--|\n| Fen | [[a|b]] |\n", "t.md").table.columns) == 1
