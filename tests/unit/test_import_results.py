import pytest
from importing import imported, words

from site_builder.importer.job import WrongFlag

ODDS = "Roll,1:2,1:1,3:1\n≤1,Rout,Hold,-\n2–3,Hold,-,Push\n4+,-,Push,Break\n"


def table(headings, rolls):
    rows = [f"{roll},{','.join(f'r{roll}c{at}' for at in range(len(headings)))}" for roll in rolls]
    return "\n".join([f"Roll,{','.join(headings)}", *rows])


def turned(content):
    return "\n".join(map(",".join, zip(*(line.split(",") for line in content.splitlines()), strict=True)))


def test_the_yaml_has_its_results_in_columns():
    assert imported(ODDS, dice="d4", pick="ratio").yaml == (
        "title: Chart\n"
        "dice: 1d4\n"
        "pick: ratio\n"
        "\n"
        "headings: [1:2,  1:1,  3:1]\n"
        "rows:\n"
        '  ≤1:     [Rout, Hold, "-"]\n'
        '  2–3:    [Hold, "-",  Push]\n'
        '  4+:     ["-",  Push, Break]\n'
    )


@pytest.mark.parametrize(
    ("content", "dice", "pick"),
    [
        (ODDS, "d4", "ratio"),
        (table(["1", "2", "4", "8"], ["<=1", "2", "3", "4", "5", ">=6"]), "d4", "value"),
        (table(["1", "2", "3-5", "6-9", "10+"], "1234"), "d4", "value"),
        (table(["<=-1", "0", "1", "2+"], "1234"), "d4", "difference"),
        (table(["Event"], ["11-36", "41-66"]), "d66", "name"),
    ],
)
def test_rolls_across_the_top_give_the_same_table(content, dice, pick):
    down, across = (imported(each, dice=dice, pick=pick) for each in (content, turned(content)))
    assert across.yaml == down.yaml != ""
    assert "top" in " ".join([*across.warnings, *across.job.remarks])


def test_when_either_edge_could_be_the_rolls_the_author_is_told():
    square = table("1234", "1234")
    assert "could be the rolls" in imported(square, dice="d4", pick="value").warnings[0]
    assert imported(square, dice="d4", pick="value", rolls="across").cells[0][1] == "r2c0"
    assert (
        "--rolls down or --rolls across"
        in imported(table("1234", "012345"), dice="d4", pick="value").errors[0]
    )


def test_a_mistake_in_the_rolls_does_not_turn_the_table():
    result = imported(table(["1", "2", "3", "4", "5+"], ["1", "2", "e", "4"]), dice="d4", pick="name")
    assert result.errors[0].startswith("t.csv:4: A4: 'e' is no whole number")


@pytest.mark.parametrize("first", ["0 or les,Rout,Hold", "nought,Rout,Rout", ",Rout,Rout"])
def test_a_mistyped_first_roll_is_not_taken_for_headings(first):
    result = imported(f"Roll,Day,Night\n{first}\n1,a,b\n2,c,d\n", dice="d2", pick="name")
    assert result.errors[0].startswith("t.csv:2: A2")


def test_captions_beside_the_rolls_and_over_the_headings_are_no_rows():
    content = ",,Guns,<<\n,,1-2,3+\nDie roll,1,a,b\n^^,2,c,d\nRoll once a turn\n"
    result = imported(content, dice="d2", pick="value")
    assert (result.table.rules.value_label, result.cells) == ("Guns", [["a", "b"], ["c", "d"]])
    assert words(result.table.about) == "Roll once a turn"


def test_headings_that_skip_numbers_are_written_as_thresholds():
    result = imported(table(["1", "2", "4", "8+"], "12"), dice="d2", pick="value")
    assert result.table.lines[0].thresholds
    assert "'thresholds: yes'" in result.job.remarks[0]


def test_a_gap_between_bands_is_an_error_and_no_threshold():
    (error,) = imported(table(["1-2", "4-6"], "12"), dice="d2", pick="value").errors
    assert error == "t.csv:1: B1 and C1: there is a gap between headings '1-2' and '4-6': nothing covers 3."


@pytest.mark.parametrize("last", ["4+", "4"])
def test_rows_that_overlap_are_both_named(last):
    (error,) = imported(table(["Day"], ["1-3", "4", last]), dice="d4", pick="name").errors
    assert error == f"t.csv:4: A3 and A4: rows '4' and '{last}' overlap."


def test_a_d10_with_rows_from_0_to_9_counts_from_0():
    result = imported(table(["Day"], ["0", "1-8", "9"]), dice="d10", pick="name")
    assert result.table.rules.dice_name == "1d10 from 0"
    assert "'1d10 from 0'" in result.warnings[0]


def test_a_d10_that_could_count_either_way_gets_a_message():
    assert "d10 from 0" in imported(table(["Day"], ["<=4", "5-8", "9+"]), dice="d10", pick="name").warnings[0]
    assert "If it stands for 10" in imported(table(["Day"], ["1-9", "0"]), dice="d10", pick="name").errors[0]
    assert imported(table(["Day"], ["1-9", "10"]), dice="d10", pick="name").warnings == []


def test_percentile_rolls_may_end_in_00():
    assert imported(table(["Day"], ["01-75", "76-00"]), dice="d100").table.odds["r76-00c0"] == (25,)


def test_dice_that_the_corner_contradicts_get_a_warning():
    (warning,) = imported("2d6+DRM,Day\n<=6,a\n7+,b\n", dice="1d6").warnings
    assert "A1 says 2d6, but --dice says 1d6" in warning


@pytest.mark.parametrize("pick", ["name", "value", None])
def test_headings_in_groups_are_picked_by_name(pick):
    content = "d2,Small,<<,Large,<<\n^^,Us,Them,Us,Them\n1,0,1,2,3\n2,4,5,6,7\n"
    result = imported(content, dice="d2", pick=pick)
    assert (result.table.rules.pick, result.table.lines[0].groups) == (
        "name",
        ("Small", "Small", "Large", "Large"),
    )
    assert bool(result.warnings) == (pick == "value")


def test_several_lines_of_headings_keep_their_own_first_columns():
    content = "Arm,Strength\nFoot,,1-4,5+\nGuns,1,2,3+\nRoll,Hits\n1,0,1,2\n2,1,2,3\n"
    loaded = imported(content, dice="d2", pick="value").table
    assert [(line.id, line.first, line.labels) for line in loaded.lines] == [
        ("foot", 2, ("1-4", "5+")),
        ("guns", 1, ("1", "2", "3+")),
    ]
    assert (loaded.rules.value_label, loaded.rules.result_label) == ("Strength", "Hits")


def test_a_pick_that_the_headings_leave_open_is_asked_for():
    assert imported(ODDS, dice="d4").table.rules.pick == "ratio"
    with pytest.raises(WrongFlag, match="--pick value"):
        imported(table(["1-2", "3-4"], "12"), dice="d2")


def test_names_under_another_pick_get_one_error_with_the_fix():
    (error,) = imported(table(["Day", "Night"], "12"), dice="d2", pick="value").errors
    assert error.endswith("If the headings are names, use --pick name.")


def test_a_merged_result_is_repeated_and_a_blank_is_named():
    assert imported("d2,Day,Night\n1,a,<<\n2,^^,b\n", dice="d2").cells == [["a", "a"], ["a", "b"]]
    result = imported("d2,Day,Night\n1,a,\n2\n", dice="d2")
    assert (result.cells, len(result.warnings)) == ([["a", ""], ["", ""]], 2)
    assert "# Blank, or a lost merge? B3 and C3" in result.yaml


def test_blanks_merge_as_the_file_lies_when_the_rolls_run_across():
    result = imported("d2,1,2\nDay,a,\nNight,b,c\n", dice="d2", blanks="left")
    assert result.cells == [["a", "b"], ["a", "c"]]


def test_a_starred_result_has_odds_of_its_own():
    result = imported("d3,Day\n1,1\n2,1*\n3,1²\n\n* Leader hit.\n² Or retreat.\n", dice="d3")
    assert result.table.odds == {"1": (2,), "1*": (1,)}
    assert result.footnotes == {"2": "Or retreat.", "*": "Leader hit."}


@pytest.mark.parametrize(
    "legend", ["Rout = Flee; Push = Give way", "Rout: Flee\nPush - Give way", "Rout,Flee\nPush,Give way"]
)
def test_lines_that_explain_results_become_the_legend(legend):
    loaded = imported(f"{ODDS}\n{legend}\n", dice="d4").table
    assert {entry.result: words(entry.text) for entry in loaded.legend} == {
        "Rout": "Flee",
        "Push": "Give way",
    }


def test_one_result_spelt_two_ways_is_named():
    (warning,) = imported("d2,Day\n1,Rout\n2,rout.\n", dice="d2").warnings
    assert "'rout.' in B3 and 'Rout' in B2 count as two results" in warning


def test_a_table_that_starts_with_a_roll_is_told_to_get_headings():
    (error,) = imported("0,Calm\n1,Rain\n2,Fog\n", dice="d2").errors
    assert error.startswith("t.csv:1: A1 is a roll, so the table has no headings")


def test_ratios_under_another_pick_get_the_fix():
    assert imported(ODDS, dice="d4", pick="value").errors[0].endswith("use --pick ratio.")


def test_a_line_id_never_collides_with_a_heading_of_another_line():
    loaded = imported("Fire,1,2\nFire 2,3,4\n1,a,b\n2,c,d\n", dice="d2", pick="value").table
    assert [line.id for line in loaded.lines] == ["fire", "fire-2-line"]


@pytest.mark.parametrize("first", ["short of 1,0,1", "Fumble,Rout,Flee", ",0,1"])
def test_a_first_row_of_results_never_becomes_headings_in_silence(first):
    content = f"Roll,Day,Night\n{first}\n1,Rout,2\n2,3,4\n"
    assert "--header-rows 2" in imported(content, dice="d2", pick="name").warnings[0]
    assert imported(content, dice="d2", pick="name", header_rows=2).warnings == []


@pytest.mark.parametrize("headings", [["≤49%", "50-99%", "100%+"], ["50%", "100%", "200%"]])
def test_percentages_are_picked_by_ratio(headings):
    assert imported(table(headings, "12"), dice="d2").table.rules.pick == "ratio"


def test_rolls_and_headings_may_be_lists():
    result = imported('Roll,+1,"+2,3"\n"1,2",a,b\n3,c,d\n', dice="d3", pick="difference")
    assert result.table.odds["b"] == (0, 2)


def test_a_range_with_an_open_end_is_written_by_its_other_end():
    result = imported("Die,1-4,5-9,10-15+\n<1-2,0,1,2\n3-4,1,2,3\n5-6+,2,3,4\n", dice="d6", pick="value")
    assert "[1-4, 5-9, 10+]" in result.yaml and "  <=2: " in result.yaml and "  5+: " in result.yaml
    assert "<1-2 as <=2, 5-6+ as 5+, 10-15+ as 10+" in result.job.remarks[0]
