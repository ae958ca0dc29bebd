import pytest
from hypothesis import given
from hypothesis import strategies as st
from importing import imported, titles, words

from site_builder.importer.job import WrongFlag


def test_the_yaml_reads_like_the_chart():
    content = "Ground,Move,<<,Cover\n^^,Foot,Horse,^^\n"
    content += "Fen,Half speed¹,<<,No\nOld road,1,1: fast,\n\n¹ Not in frost.\n"
    assert imported(content).yaml == (
        "title: Chart\n"
        "row-label: Ground\n"
        "\n"
        "columns:\n"
        "  foot: {title: Foot, group: Move}\n"
        "  horse: {title: Horse, group: Move}\n"
        "  cover: Cover\n"
        "\n"
        "rows:\n"
        "  fen:\n"
        "    cells:\n"
        "      foot, horse: Half speed[^1]\n"
        "      cover: {text: No, verdict: no}\n"
        "  old-road:\n"
        "    cells:\n"
        "      foot: 1\n"
        '      horse: "1: fast"\n'
        '      cover: ""\n'
        "\n"
        "footnotes:\n"
        "  1: Not in frost.\n"
    )


def test_a_block_merged_both_ways_is_one_entry():
    cells = imported(",A,B,C\nFen,wet,<<,1\nMoor,^^,^^,2\n").table.cells
    assert cells["fen", "a"].entry is cells["moor", "b"].entry
    assert cells["fen", "c"].entry is not cells["moor", "c"].entry


def test_a_merge_that_is_no_rectangle_keeps_its_text_everywhere():
    assert imported(",A,B\nFen,wet,<<\nMoor,^^,dry\n").cells == [["wet", "wet"], ["wet", "dry"]]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (",A,B\n<<,1,2\n", "t.csv:2: A2 is '<<', but there is no cell to its left"),
        (",A,B\nFen,1,2\nMoor,<<,3\n", "t.csv:3: the heading in A3 is merged with a cell"),
        ("Ground,,B\nFen,1,2\nMoor,3,4\n", "t.csv:2: B2 is in a column with no heading. Write one in B1"),
        ("Ground,A,B\nFen,1,2\n,3,4\n", "t.csv:3: B3 is in a row with no heading. Write one in A3"),
    ],
)
def test_a_cell_with_no_clear_place_is_named(content, error):
    assert imported(content).errors[0].startswith(error)


@pytest.mark.parametrize(
    "header",
    [
        "Ground,Move,<<,Cover\n^^,Foot,Horse,^^",
        "Ground,Move,,Cover\n,Foot,Horse,",
        "Ground,Move,Move,Cover\n,Foot,Horse,",
        ",Move,<<,\nGround,Foot,Horse,Cover",
    ],
)
def test_two_rows_of_headings_make_groups(header):
    result = imported(f"{header}\nFen,2,3,1\n")
    assert titles(result.table.columns) == ["Move > Foot", "Move > Horse", "Cover"]
    assert (result.table.row_label, result.cells) == ("Ground", [["2", "3", "1"]])


def test_a_doubtful_second_row_of_headings_is_named_and_can_be_overruled():
    content = "Ground,Move,<<\nFen,slow,stuck\nMoor,fast,slow\n"
    assert "the row of A2 is read as more headings" in imported(content).warnings[0]
    assert titles(imported(content, header_rows=1).table.rows) == ["Fen", "Moor"]


def test_a_caption_over_every_column_is_their_label():
    table = imported(",Season,<<\nGround,Dry,Wet\nFen,2,3\n").table
    assert (table.column_label, titles(table.columns)) == ("Season", ["Dry", "Wet"])


@pytest.mark.parametrize(
    "content",
    [
        ",,A,B\nWet,Fen,1,2\n,Bog,3,4\nDry,Moor,5,6\n",
        "Kind,Ground,A,B\nWet,Fen,1,2\n^^,Bog,3,4\nDry,Moor,5,6\n",
        "Kind,Ground,A,B\nWet,Fen,1,2\nWet,Bog,3,4\nDry,Moor,5,6\n",
        "Ground,A,B\nWet,<<,<<\nFen,1,2\nBog,3,4\n\nDry\nMoor,5,6\n",
    ],
)
def test_rows_keep_their_groups(content):
    result = imported(content)
    assert titles(result.table.rows) == ["Wet > Fen", "Wet > Bog", "Dry > Moor"]
    assert result.cells == [["1", "2"], ["3", "4"], ["5", "6"]]


BLANKS = ",A,B,C\nFen,wet,,\nMoor,,dry,1\n"


def test_blanks_that_may_be_lost_merges_are_named_in_the_warnings_and_the_yaml():
    result = imported(BLANKS)
    assert result.warnings == [
        "t.csv:2: warning: C2 and D2 are blank, and may be lost merges.",
        "t.csv:3: warning: B3 is blank, and may be a lost merge.",
    ]
    assert 'b: ""  # C2 is blank: a lost merge?' in result.yaml
    assert result.cells == [["wet", "", ""], ["", "dry", "1"]]


@pytest.mark.parametrize(
    ("blanks", "cells"),
    [
        ("left", [["wet", "wet", "wet"], ["", "dry", "1"]]),
        ("above", [["wet", "", ""], ["wet", "dry", "1"]]),
        ("empty", [["wet", "", ""], ["", "dry", "1"]]),
    ],
)
def test_the_author_can_settle_all_blanks(blanks, cells):
    result = imported(BLANKS, blanks=blanks)
    assert (result.cells, result.warnings) == (cells, [])


@pytest.mark.parametrize("end", ["", "<<"])
def test_a_row_that_slipped_left_is_moved_back_with_a_warning(end):
    content = f",,A,B\nWet,Fen,1,2\n,Bog,3,4\nSupply,By cart or barge.,None,{end}\n"
    result = imported(content)
    assert (titles(result.table.rows)[-1], result.cells[-1]) == ("Supply", ["By cart or barge.", "None"])
    assert "t.csv:4: warning: the row 'Supply' seems to have slipped left" in result.warnings[-1]
    assert titles(imported(content, realign=False).table.rows)[-1] == "Supply > By cart or barge."


def test_the_halves_of_a_wide_chart_are_joined_and_no_merge_crosses_the_seam():
    halves = "| | A | B |\n|-|-|-|\n| Fen | 1 | |\n\n| | C | D |\n|-|-|-|\n| Fen | | 4 |\n"
    result = imported(halves, "t.md", blanks="left")
    assert result.cells == [["1", "1", "", "4"]]
    assert "they are joined into one" in result.warnings[0]


def test_two_tables_with_all_the_same_headings_are_not_joined():
    with pytest.raises(WrongFlag, match="several tables"):
        imported("| | A |\n|-|-|\n| Fen | 1 |\n\n" * 2, "t.md")


@pytest.mark.parametrize(
    ("cell", "note", "mark"),
    [
        ("2¹²", "¹² - At night.", "12"),
        ("2 ᵃ", "a) At night.", "a"),
        ("2*", "* At night.", "*"),
        ("2**", "**At night.", "**"),
        ("2†", "†,At night.", "†"),
        ("2 [1]", "[1]: At night.", "1"),
        ("2<sup>b</sup>", "b,At night.", "b"),
        ("2 (c)", "(c) At night.", "c"),
        ("2§", "Note: § At night.", "§"),
    ],
)
def test_a_mark_finds_its_text_under_the_table(cell, note, mark):
    result = imported(f"Ground,A,B\nFen,{cell},1\n\n{note}\n")
    assert (result.cells, result.footnotes) == ([[f"2^{mark}", "1"]], {mark: "At night."})
    assert result.warnings == []


def test_footnotes_on_one_line_come_apart():
    result = imported("Ground,A\nFen,2¹\nMoor,3²\n\n1. Rule 4. Or 5. 2. By day.\n")
    assert result.footnotes == {"1": "Rule 4. Or 5.", "2": "By day."}


def test_a_mark_with_no_text_warns_and_still_loads():
    result = imported("Ground,A\nFen,2 [a]\n")
    assert result.warnings[0].startswith("t.csv:2: warning: footnote 'a' in B2 has no text.")
    assert result.footnotes == {"a": ""}
    assert imported("Ground,A\nFen,2ᵃ\n", footnotes=False).cells == [["2ᵃ"]]


def test_a_mark_on_a_heading_is_kept_beside_it():
    (row,) = imported("Ground,A\nFen†,2\n\n† Dry in June.\n").table.rows
    assert (row.title, words(row.about)) == ("Fen", "See note^†")


@pytest.mark.parametrize(
    "text", ["2*3", "2 * 3", "*", "[2]", "2(1)", "¹/₂", "[[fen]]", "{=x}", "a[^b]", "\\[[x]]", "{{ x }}"]
)
def test_what_only_looks_like_a_mark_or_markup_stays_text(text):
    assert imported(f"Ground,A\nFen,{text}\n").cells == [[text]]


def test_ids_are_short_ascii_and_distinct():
    long = "Crossing a river or a marsh under fire (see the back)"
    result = imported(f",Fen,≤ −2,2+,Лес 2\nFen,1,2,3,4\nÆrø,1,2,3,4\nПоле,1,2,3,4\n{long},1,2,3,4\n")
    assert [column.id for column in result.table.columns] == ["fen", "up-to-minus-2", "2-plus", "column-4"]
    assert [row.id for row in result.table.rows] == [
        "row-fen",
        "aero",
        "row-3",
        "crossing-a-river-or-a-marsh",
    ]


def test_a_merge_of_very_many_columns_still_loads():
    header = ",".join(f"A long heading number {at}" for at in range(60))
    assert imported(f"Ground,{header}\nFen,wet{',<<' * 59}\n").cells == [["wet"] * 60]


SIGNS = [*"[]{}=^\\#&*!|>'\"%@`?:,-.~ a1\n", "[[", "]]", "{=", "[^", "---", "word " * 25]


@given(st.lists(st.sampled_from(SIGNS), max_size=8).map("".join))
def test_any_text_comes_back_as_typed(text):
    text = "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())
    quoted = '"' + text.replace('"', '""') + '"'
    if text != "^^" and not text.startswith(('="', "**")):
        content = f"Ground,A,B\nFen,{quoted},1\n"
        assert imported(content, footnotes=False, separator=",").cells == [[text, "1"]]
        content = f"d2,A,B\n1,{quoted},1\n2,1,1\n"
        result = imported(content, footnotes=False, separator=",", dice="d2", pick="name")
        assert result.cells[0] == [text.replace("\n", " "), "1"]


def test_a_hash_is_a_mark_when_a_note_explains_it():
    result = imported("Ground,A\nFen,2#\n\n# Halved at night.\n")
    assert (result.cells, result.footnotes) == ([["2^#"]], {"#": "Halved at night."})


def test_short_last_rows_are_not_taken_for_notes():
    result = imported("Ground,A,B\nMoor,1,2\nWet ground:\nFen,3,\nBog,4,\n")
    assert titles(result.table.rows) == ["Moor", "Wet ground: > Fen", "Wet ground: > Bog"]


@pytest.mark.parametrize("corner", ["Ground", ""])
@pytest.mark.parametrize("merge", ["", "<<"])
@pytest.mark.parametrize("cells", [["1", "1", "NE"], ["slow", "stuck", "No effect"]])
def test_a_plain_column_after_a_group_leaves_the_first_row_in_the_table(corner, merge, cells):
    result = imported(f"{corner},Move,{merge},Cover\n,Foot,Horse,\nFen,{','.join(cells)}\nMoor,2,3,1L\n")
    assert titles(result.table.columns) == ["Move > Foot", "Move > Horse", "Cover"]
    assert result.cells == [cells, ["2", "3", "1L"]]
    assert "--header-rows" not in "".join(result.warnings)


def test_three_rows_of_headings_need_no_option():
    result = imported("Ground,Move,<<,<<,Cover\n,Foot,Horse,<<,\n,,Dry,Wet,\nFen,1,2,3,4\nMoor,5,6,7,8\n")
    assert titles(result.table.columns) == ["Move > Foot", "Move: Horse > Dry", "Move: Horse > Wet", "Cover"]
    assert result.warnings == []


@pytest.mark.parametrize(
    ("top", "line", "depth"),
    [
        (",Move,,Cover\nFen,1,2,3", 2, 1),
        (",Move,<<,<<\n,Foot,Horse,\nFen,1,2,3", 3, 2),
        ("Ground,Move,<<,Cover\n,Foot,Horse,\n,1,2,3", 3, 2),
        (",,Foot,Horse\n,Fen,1,2", 2, 1),
        ("Fen,1,1,NE", 1, 1),
        ("Fen,a,b,c", 1, 1),
    ],
)
def test_no_row_of_the_table_becomes_headings_in_silence(top, line, depth):
    warnings = imported(f"{top}\nMoor,a,b,c\nHill,d,e,f\n").warnings
    assert any(f"row of A{line} " in each and f"--header-rows {depth}." in each for each in warnings)


def test_a_heading_can_be_taken_out_of_a_guessed_group_as_the_warning_says():
    (warning,) = imported("Ground,Move,,\n,Foot,Horse,Cover\nFen,1,2,3\n").warnings
    assert warning.endswith("move it: D2 into D1.")
    table = imported("Ground,Move,,Cover\n,Foot,Horse,\nFen,1,2,3\n").table
    assert titles(table.columns) == ["Move > Foot", "Move > Horse", "Cover"]
    assert imported(",,A\nWet,Fen,1\n,Bog,2\n,Road,3\n").warnings[0].endswith("move it: B4 into A4.")
    table = imported(",,A\nWet,Fen,1\n,Bog,2\nRoad,,3\n").table
    assert titles(table.rows) == ["Wet > Fen", "Wet > Bog", "Road"]


def test_a_name_set_down_the_whole_side_leaves_the_rows_in_the_table():
    result = imported(",Defender,<<,<<\nAttacker,,Foot,Horse\n^^,Foot,4,5\n^^,Horse,3,4\n^^,Guns,5,6\n")
    assert titles(result.table.rows) == ["Attacker > Foot", "Attacker > Horse", "Attacker > Guns"]
    assert result.cells == [["4", "5"], ["3", "4"], ["5", "6"]]
