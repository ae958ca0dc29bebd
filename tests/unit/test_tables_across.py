"""Results tables with gaps in their lines of headings, and with their rolls across the top."""

import pytest
from support import load, small_project

ACROSS = """title: Raid
dice: 1d6
pick: value
lines: {air: Squadrons, sea: Ships}
rolls: [1-2, 3-5, 6+]
rows:
  -, 1-2: [0, 0, 1]
  1, 3-5: [0, 1, 1]
  -, 6-8: [1, 1, 2]
  2+, -: [1, 2, 3]
"""
GAPS = """title: Raid
dice: 1d6
pick: value
lines:
  air: {headings: ["-", 1, "-", 2+], shift-past: PAST}
  sea: {headings: [1-2, 3-5, 6-8, ""]}
rows:
  1-2: [0, 0, 1, 1]
  3-5: [0, 1, 1, 2]
  6+: [1, 1, 2, 3]
"""


def loaded(folder, text):
    return load(small_project(folder, {"rules_data/g/raid.yaml": text}))


def asker(folder, text):
    site, problems = loaded(folder, text)
    assert problems == []
    return lambda **inputs: site.games[0].runner.ask("raid", inputs).answer


def test_a_table_gives_the_same_odds_whichever_way_round_it_is_typed(tmp_path):
    across, down = asker(tmp_path / "a", ACROSS), asker(tmp_path / "d", GAPS.replace("PAST", "no"))
    for line, value, column in (("air", "1", 2), ("air", "7", 4), ("sea", "2", 1), ("sea", "20", 3)):
        assert across(line=line, value=value).values == down(line=line, value=value).values
        assert across(line=line, value=value).values["column"] == column


def test_the_answer_shows_the_chart_as_printed_and_speaks_of_rows(tmp_path):
    answer = asker(tmp_path, ACROSS)(line="air", value="2", roll="3")
    grid = answer.pictures[-1]
    assert grid.headings == ["1d6", "1-2", "3-5", "6+"]
    assert [row[0] for row in grid.rows] == ["", "1", "", "2+"]
    assert [place for place, tone in grid.tones.items() if tone == "hit"] == [(4, 2)]
    assert "Row 2+" in answer.detail
    assert "column" not in " ".join(step.text for step in answer.steps).lower()


@pytest.mark.parametrize(("past", "columns"), [("no", [2, 2, 4, 4]), ("yes", [1, 2, 3, 4])])
def test_a_shift_skips_a_gap_unless_it_may_go_past_the_headings(tmp_path, past, columns):
    ask = asker(tmp_path, GAPS.replace("PAST", past))
    assert [ask(value="1", shift=str(shift)).values["column"] for shift in (-1, 0, 1, 2)] == columns


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1, 3-5:", "3-5:", "8: row '3-5' needs a heading for each of the 2 lines."),
        ("[0, 1, 1]", "[0, 1]", "8: row '1, 3-5' has 2 results for 3 rolls."),
        ("3-5, 6+]", "4-5, 6+]", "5: there is a gap"),
        ("-, 6-8", "-, 7-8", "9: there is a gap between headings '3-5' and '7-8'"),
        ("rows:", "modifiers: {m: {options: {fog: {shift: -1}}}}\nrows:", "5: this table has shifts."),
    ],
)
def test_a_fault_is_one_error_at_its_line(tmp_path, old, new, message):
    (problem,) = loaded(tmp_path, ACROSS.replace(old, new))[1]
    assert problem.startswith(f"rules_data/g/raid.yaml:{message}")
