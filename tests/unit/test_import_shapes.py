"""Rolls, headings, legends and layouts as charts print them."""

import pytest
from importing import imported, titles, words

from site_builder.importer.tables.legend_lines import split_legend

CLEAN = "Roll,Sea\n1-3,Flat\n4-5,Choppy\n6,Wild\n"


@pytest.mark.parametrize("joint", ["...", " … ", "~", "--", " through "])
def test_a_range_may_be_written_in_other_ways(joint):
    assert imported(CLEAN.replace("-", joint), dice="d6").yaml == imported(CLEAN, dice="d6").yaml


def test_rolls_and_headings_lose_a_point_zero_and_results_keep_it():
    result = imported("Roll,1.0,2.0\n1.0,1.0,2.0\n2.0,0.5,3.0\n", dice="d2", pick="value")
    assert result.yaml == imported("Roll,1,2\n1,1.0,2.0\n2,0.5,3.0\n", dice="d2", pick="value").yaml
    assert result.cells[0] == ["1.0", "2.0"]


@pytest.mark.parametrize("headings", ["0.5,1.0,1.5", "1/2,1,2", "½,1,4+"])
def test_fractions_in_headings_are_thresholds(headings):
    result = imported(f"Roll,{headings}\n1,a,b,c\n2,d,e,f\n", dice="d2", pick="value")
    assert "thresholds: yes" in result.yaml
    assert f"[{headings}]" in result.yaml.replace(" ", "")


@pytest.mark.parametrize(
    "text",
    [
        "Roll,Sea,Roll,Sea\n1-3,Flat,6,Wild\n4-5,Choppy,,\n",
        "Roll,Sea,Roll,Sea\n1-3,Flat,4-5,Choppy\n6,Wild,,\n",
        ",Roll,Sea\n0,1-3,Flat\n1,4-5,Choppy\n2,6,Wild\n",
        "Roll,Sea\nRoll,Sea\n1-3,Flat\n4-5,Choppy\n6,Wild\n",
        "Sea,Roll\nFlat,1-3\nChoppy,4-5\nWild,6\n",
    ],
    ids=["side by side", "read along", "numbered", "header twice", "rolls last"],
)
def test_another_layout_gives_the_same_table(text):
    assert imported(text, dice="d6").yaml == imported(CLEAN, dice="d6").yaml


def test_two_tables_for_the_same_rolls_are_not_joined():
    assert imported("Roll,Sea,Roll,Sea\n1,Flat,1,Ice\n2,Wild,2,Fog\n").cells[0] == ["Flat", "1", "Ice"]


def test_a_strip_of_rolls_over_their_results_is_stood_up():
    assert imported("1-3,4-5,6\nFlat,Choppy,Wild\n", dice="d6").cells == [["Flat"], ["Choppy"], ["Wild"]]


def test_a_row_for_rolls_that_lie_apart_is_repeated():
    result = imported('Roll,Sea\n"1, 6",Wild\n2-5,Flat\n', dice="d6")
    assert result.cells == [["Wild"], ["Flat"], ["Wild"]]


def test_rolls_for_several_cases_may_come_before_the_result():
    result = imported("Hut,Hall,Find\n1-4,—,Rags\n5-6,1-2,Ale\n—,3-6,Gold\n", dice="d6")
    assert result.cells == [["Rags", "Ale"], ["Rags", "Gold"], ["Ale", "Gold"]]


def test_a_first_column_of_notes_is_no_heading():
    result = imported("Notes,Ship,Guns\n,Wren,8\na,Kite,12\n", blanks="empty")
    assert (titles(result.table.rows), result.cells) == (["Wren", "Kite"], [["8", ""], ["12", "a"]])


@pytest.mark.parametrize(
    "top", ["Die,Day,,Night", "Die,Day,Day,Night", "Modified,Day,,Night", ",Day,<<,Night"]
)
def test_groups_over_headings_need_no_merge(top):
    result = imported(f"{top}\nDie,Near,Far,Any\n1,a,b,c\n2,d,e,f\n", dice="d2")
    assert "headings:\n  Day: [Near, Far]\n  Night: [Any]\n" in result.yaml


def test_a_corner_that_is_typed_twice_spans_the_headings_of_a_matrix():
    result = imported("Ship,Guns,,Crew\nShip,1,2,All\nWren,3,4,5\n")
    assert titles(result.table.columns) == ["Guns > 1", "Guns > 2", "Crew > All"]


def test_a_bracket_is_text_unless_a_note_has_it():
    table = "Ship,Hull,Sail\nWren,6 [3],4 [2]\nKite,5²,1 [R]\n\n"
    assert imported(f"{table}² Rotten.\n").cells == [["6 [3]", "4 [2]"], ["5^2", "1 [R]"]]
    assert imported(f"{table}[3] Oak.\n² Rotten.\n").cells[0] == ["6^3", "4 [2]"]


@pytest.mark.parametrize("text", ["02.фев", "01.Oca", "03-tammi", "янв.03", "1월 3일", "03 lut", "3-Jan"])
def test_a_date_in_any_language_is_named(text):
    assert "B2 holds the date" in imported(f"Gun,Range\nSaker,{text}\n").errors[0]


@pytest.mark.parametrize("text", ["2 Mar", "12-paź", "5-Μαρ", "Mar 2", "3. Mai"])
def test_a_day_and_a_word_among_ranges_get_a_warning(text):
    (warning,) = imported(f"Gun,Range\nSaker,{text}\nMinion,1\nCannon,13-20\n").warnings
    assert f"B2 holds '{text}' among ranges" in warning
    assert not imported(f"Gun,Range\nSaker,{text}\nMinion,Far\n").warnings


@pytest.mark.parametrize("text", ["1-Out", "10-Hit", "2/Ret", "DR-10", "3-удар"])
def test_a_number_and_a_word_are_not_always_a_date(text):
    assert imported(f"Gun,Range\nSaker,{text}\n").cells == [[text]]


@pytest.mark.parametrize(
    ("line", "rest", "legend"),
    [
        ("R = Mended. J = Lost.", "", {"R": "Mended.", "J": "Lost."}),
        ("Key: R: Mended; J - Lost", "", {"R": "Mended", "J": "Lost"}),
        ("Roll once. R = Mended. Hull = Its boxes.", "Roll once. Hull = Its boxes.", {"R": "Mended."}),
        ("No harm = Sail on. Then roll.", "", {"No harm": "Sail on. Then roll."}),
        ("R = Mended. J = Lost. Add 1 in port.", "J = Lost. Add 1 in port.", {"R": "Mended."}),
        ("Ships: 2, R: 1", "Ships: 2, R: 1", {}),
    ],
)
def test_a_legend_entry_ends_where_the_next_starts(line, rest, legend):
    assert split_legend(line, {"R", "J", "No harm"}) == (rest, legend)


def test_braces_in_a_result_make_no_pattern_that_other_results_would_fail():
    assert words(imported("Roll,Foe\n1,{n}R\n2,X\n\n{n}R = Some rats\n", dice="d2").table.about)
    result = imported("Roll,Foe,Effect\n1,{n} rats,They bite\n2,Cat,\n", dice="d2")
    assert result.cells == [["{n} rats", "They bite"], ["Cat", ""]]
