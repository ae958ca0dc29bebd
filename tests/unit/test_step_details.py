"""A step shows its structure as tables, the author's words, and a short formula for what is left."""

import pytest
from procedures import asker

FRAME = """
inputs:
  guns: 0-9
  range: {one-of: {short: 0, medium: 1, long: 3}}
  fort: no
  night: no
steps:
  x: STEP
  die: {roll: 1d6, at-least: x + guns + range.long + fort + night}
outcomes: {hit: die}
"""


def procedure_with(folder, step):
    return asker(folder, FRAME.replace("STEP", step)).game.procedures["p"]


@pytest.mark.parametrize(
    ("step", "formula"),
    [
        ("guns * 2 >= 8", "Guns × 2 ≥ 8"),
        ("(guns - 1) / 2", "(Guns − 1) ÷ 2"),
        ("guns - (guns - 1) * 2", "Guns − (Guns − 1) × 2"),
        ("max(0, guns - 3) * 2", "(Guns − 3, at least 0) × 2"),
        ("not fort and (night or long)", "Fort: no and (Night or Range = Long)"),
        ("not (fort or night)", "not (Fort or Night)"),
        ("guns in (1, 3-4)", "Guns = 1 or 3–4"),
    ],
)
def test_a_formula_has_titles_signs_and_the_brackets_that_it_needs(tmp_path, step, formula):
    (detail,) = procedure_with(tmp_path, step).rules.steps[0].details
    assert (detail.text, detail.rows) == (formula, ())


@pytest.mark.parametrize(
    ("step", "rows"),
    [
        (
            "7 + range - 2 * guns - (1 if night else 0) + fort",
            ["+7 always", "+1 Range: Medium", "+3 Range: Long", "−2 × Guns", "−1 Night", "+1 Fort"],
        ),
        ("guns - (fort + guns / 2)", ["+ Guns", "−1 Fort", "− Guns ÷ 2"]),
        # Only one of these holds, so they are no amounts to add up.
        ("guns + (2 if fort else 1 if night else 0)", ["+ Guns", "+ 2 if Fort, otherwise 1 if Night"]),
        ("guns + (fort if night else guns > 2)", ["+ Guns", "+1 (Fort if Night, otherwise Guns > 2)"]),
        ("2 if fort else 1 if night else 0", ["2 Fort", "1 otherwise, if Night", "0 otherwise"]),
        ("{value: guns, bands: {3-4: 1, 5+: 2}}", ["≤2 0", "3–4 1", "5+ 2"]),
        ("{value: guns, bands: {1: 1, 5-6: 2}}", ["1 1", "5–6 2", "otherwise 0"]),
    ],
)
def test_sums_cases_and_bands_are_tables(tmp_path, step, rows):
    (detail,) = procedure_with(tmp_path, step).rules.steps[0].details
    assert [" ".join(row) for row in detail.rows] == rows


def test_choices_that_a_step_lists_are_not_listed_again(tmp_path):
    assert procedure_with(tmp_path / "listed", "[2, range]").choices() == []
    (table,) = procedure_with(tmp_path / "not", "guns * range").choices()
    assert table.rows == (("Short", "0"), ("Medium", "1"), ("Long", "3"))


def test_the_authors_words_stand_in_place_of_a_formula_but_not_of_a_condition(tmp_path):
    step = procedure_with(tmp_path, "{in-words: Half the guns., value: guns // 2, when: night}").rules.steps[
        0
    ]
    assert step.description == "Half the guns.\nOnly if: Night."


@pytest.mark.parametrize(
    ("value", "tables"),
    [
        ("1 if fort else 2", 0),
        ("1 if fort else 2 if night else 3", 1),
        ("[guns > 1, guns > 3]", 0),
        ("[guns, guns > 3, night]", 1),
    ],
)
def test_the_authors_words_leave_only_charts_and_modifiers_standing(tmp_path, value, tables):
    assert (
        len(procedure_with(tmp_path, f"{{in-words: So., value: {value}}}").rules.steps[0].details) == tables
    )


def test_the_formula_behind_words_or_a_hidden_step_can_still_be_looked_up(tmp_path):
    for at, step in enumerate(["{in-words: Twice., value: 2 * guns}", "{hidden: yes, value: 2 * guns}"]):
        ((_id, title, (detail,)),) = procedure_with(tmp_path / str(at), step).formulas()
        assert (title, detail.text) == ("X", "2 × Guns")


def test_a_hidden_step_is_not_in_the_working(tmp_path):
    answer = asker(tmp_path, FRAME.replace("STEP", "{value: guns + 1, hidden: yes}"))()
    assert [step.text.partition(":")[0] for step in answer.steps] == ["Die", "Hit"]


def test_a_remark_leaves_the_formula_in_its_place(tmp_path):
    step = procedure_with(tmp_path, "{text: Spiked guns count too., value: 2 * guns}").rules.steps[0]
    assert step.description.splitlines() == ["Spiked guns count too.", "2 × Guns."]
    both = procedure_with(tmp_path, "{text: Spiked too., in-words: Twice the guns., value: 2 * guns}")
    assert both.rules.steps[0].description == "Twice the guns. Spiked too."
