"""What goes on a sheet, and how it is fitted to the page."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from printed import print_sheet, squeeze

from site_builder.sheets import cache as sheet_cache

pytestmark = pytest.mark.downloads

TABLE, SHEETS = "rules_data/g/t.yaml", "rules_data/g/sheets.yaml"
ASSAULT = """
    title: Assault
    dice: 1d6
    pick: ratio
    below: no-attack
    headings: ["1:2", "1:1", "2:1"]
    footnotes: {a: Leaders check too.}
    rows:
      <=2: [AE, AR, "EX[^a]"]
      3+: [AR, EX, DE]
    legend: {AE: Attacker eliminated, EX: Exchange}
    modifiers:
      ground: {one: yes, cap: {left: 2}, options: {fort: {shift: -2, drm: -1}, lake: {forbids: heading}}}
      support: {combine: largest, options: {guns: {drm: 1}}}
    cap: {plus: 3, minus: 1}
"""


@pytest.fixture(autouse=True, scope="module")
def own_cache(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sheet_cache, "cache_dir", lambda: cache)
        yield


def matrix(rows, columns, cell=lambda y, x: f"[{y}.{x}]", **more):
    table = {
        "title": "Table",
        "columns": {f"c{x}": f"Column{x}." for x in range(columns)},
        "rows": {
            f"r{y}": {
                "title": f"Row{y}.",
                "cells": {f"c{x}": text for x in range(columns) if (text := cell(y, x))},
            }
            for y in range(rows)
        },
    }
    return {TABLE: json.dumps(table | more)}


def has(pdf, *texts):
    assert [text for text in texts if squeeze(text) not in pdf.text] == []
    assert pdf.strays() == []
    assert pdf.smallest_type >= 7


def test_a_results_table_brings_its_odds_legend_modifiers_and_caps(tmp_path):
    has(
        print_sheet(tmp_path, {TABLE: ASSAULT}),
        "1d6 1:2 1:1 2:1 <=2 AE AR EXa 3+ AR EX DE",
        "AR 67% 33%",
        "AE = Attacker eliminated",
        "Ground: Only one of these counts. At most 2 columns left.",
        "Fort: 2 columns left and −1 to the roll.",
        "Lake: rules out the attack.",
        "Support: Only the largest of these counts.",
        "All modifiers together: At most +3 to the roll or −1 to the roll.",
        "Divide the attack by the defense, and round in the defender's favour.",
        "Below the lowest column there is no attack.",
        "a Leaders check too.",
    )


def test_a_group_heading_is_centred_over_its_columns(tmp_path):
    table = "title: T\ndice: 1d2\npick: name\nheadings: {Small: [a, b], Large: [c, d]}\n"
    pdf = print_sheet(tmp_path, {TABLE: table + "rows: {1: [p, q, r, s], 2: [t, u, v, w]}"})
    assert pdf.x_of("Large") == pytest.approx((pdf.x_of("v") + pdf.x_of("w")) / 2, abs=1)


def test_long_results_get_their_odds_in_a_table_of_their_own(tmp_path):
    table = "title: Events\ndice: d66\npick: name\nheadings: [Event]\n"
    pdf = print_sheet(tmp_path, {TABLE: table + "rows: {11-26: [Nothing at all happens], 31-66: [Rain]}"})
    has(pdf, "Events: odds", "Nothing at all happens 33%", "Rain 67%")


def test_a_small_table_gets_large_type_on_an_upright_page(tmp_path):
    pdf = print_sheet(tmp_path, matrix(3, 3))
    assert pdf.size == (595, 842)
    assert next(run.size for run in pdf.runs[0] if run.text == "[2.2]") == 16


def test_a_wide_table_turns_the_page_and_is_cut_with_its_row_headings_repeated(tmp_path):
    pdf = print_sheet(tmp_path, matrix(3, 40))
    assert pdf.size == (842, 595)
    has(pdf, "Part 3 of 3", *(f"[{y}.{x}]" for y in range(3) for x in range(40)))
    assert (pdf.text.count("Row2."), pdf.text.count("Column39.")) == (3, 1)


def test_a_long_table_repeats_its_headings_on_every_page(tmp_path):
    pdf = print_sheet(tmp_path, matrix(130, 2))
    assert len(pdf.pages) == 3
    assert all("Column0.Column1." in page for page in pdf.pages)
    has(pdf, "Row129. [129.0] [129.1]", "3 / 3")


def test_a_cell_merged_over_pages_has_its_text_on_each(tmp_path):
    merged = {"text": "Same for all", "also-rows": [f"r{y}" for y in range(1, 100)]}
    pdf = print_sheet(
        tmp_path, matrix(100, 2, lambda y, x: f"[{y}]" if x == 0 else merged if y == 0 else None)
    )
    assert [squeeze("Same for all") in page for page in pdf.pages] == [True] * 2
    has(pdf, "Row99. [99]")


def test_a_cell_taller_than_a_page_runs_on_to_the_next(tmp_path):
    text = " ".join(f"word{n}" for n in range(3000))
    pdf = print_sheet(tmp_path, matrix(2, 2, lambda y, x: text if x == y == 0 else "x"))
    assert len(pdf.pages) > 1
    has(pdf, "word2999", "Row1.")


def test_long_unbroken_words_wrap_in_cells_titles_and_notes(tmp_path):
    word = "W" * 150
    pdf = print_sheet(
        tmp_path, matrix(2, 5, lambda y, x: word, title=word, about=word, footnotes={"a": word})
    )
    has(pdf)
    assert pdf.text.count("W") == 150 * 13
    assert pdf.text.count(word) >= 10


def test_typst_markup_stays_text(tmp_path):
    markup = '#panic("x") *b* _i_ $x^2$ <label> @ref `raw` // no comment \\u{41} -- ] ~'
    files = matrix(1, 1, lambda y, x: markup, title=markup, about=markup, footnotes={"a": markup})
    assert print_sheet(tmp_path, files).text.count(squeeze(markup)) == 4


def test_a_verdict_is_a_word_that_is_not_said_twice(tmp_path):
    cells = [
        {"verdict": "yes", "text": "Yes"},
        {"verdict": "no", "text": "No limit is lifted"},
        {"verdict": "limited", "text": "By day"},
    ]
    has(
        print_sheet(tmp_path, matrix(1, 3, lambda y, x: cells[x])),
        "Row0. Yes No. No limit is lifted Limited. By day",
    )


def test_part_of_a_matrix_brings_only_its_own_footnotes(tmp_path):
    notes = {"a": "First[^c]", "b": "Second", "c": "Third"}
    files = matrix(2, 1, lambda y, x: f"Cell[^{'ab'[y]}]", footnotes=notes)
    pdf = print_sheet(tmp_path, files | {SHEETS: "t: {title: T, parts: [{show: t, rows: [r0]}]}"})
    assert [word in pdf.text for word in ("First", "Second", "Third")] == [True, False, True]


def test_readings_are_only_named_where_their_text_would_cost_a_page(tmp_path):
    game = {"format": 1, "title": "G", "readings": {"r": {"title": "Rounding", "text": "Round up. " * 700}}}
    files = matrix(60, 1, readings=["r"]) | {"rules_data/g/game.yaml": json.dumps(game)}
    pdf = print_sheet(tmp_path, files)
    assert len(pdf.pages) == 1
    has(pdf, "R1 Rounding. The site has each in full.")


def test_errata_stand_at_their_rule_or_cell_with_date_and_source(tmp_path):
    files = {
        "rules_data/g/assault.yaml": ASSAULT,
        "content/g/moves.md": "# Moves\n\n8.1 Move two hexes.\n\n8.10 Stop in woods.\n",
        "rules_data/g/errata.yaml": """
            - {on: "8.1", date: 2024-01-02, source: Designer, text: Read three.}
            - {on: t/r0/c0, date: 2024-02-03, source: Reprint, text: Not at night.}
            - {on: assault/roll-3-col-2, kind: ruling, date: 2024-03-04, source: FAQ, text: No retreat.}
        """,
        SHEETS: "t: {title: Aid, parts: [rules/moves, t, assault]}",
    }
    has(
        print_sheet(tmp_path, matrix(1, 2) | files),
        "8.1 Move two hexes. Erratum: Read three. (Designer, 2024-01-02) 8.10 Stop",
        "[0.0] Erratum: Not at night. (Reprint, 2024-02-03) [0.1]",
        "3+ AR EX E1 DE",
        "E1 Ruling on roll 3+, under 1:1: No retreat. (FAQ, 2024-03-04)",
    )


def test_a_page_keeps_its_headings_lists_tables_and_embeds_in_order(tmp_path):
    page = """
        # Turn

        ## Sequence

        3. **Weather** & wind
        4. Movement
           - Land

        | Phase | Who |
        |---|---|
        | Supply | Both |

        ![[t]]

        ![[t/r0/c1]]

        The end.
    """
    files = matrix(1, 2) | {"content/g/turn.md": page, SHEETS: "aid: {title: Aid, parts: [rules/turn]}"}
    has(
        print_sheet(tmp_path, files, "aid"),
        "Turn Sequence 3. Weather & wind 4. Movement • Land Phase Who Supply Both "
        "Table Column0. Column1. Row0. [0.0] [0.1] Row0., Column1.: [0.1] The end.",
    )


def test_half_parts_stand_abreast_unless_one_is_too_wide(tmp_path):
    sheet = {SHEETS: "t: {title: T, parts: [{show: t, half: yes}, {show: rules/p, half: yes}]}"}
    sheet["content/g/p.md"] = "# Page\n\nBeside\n"
    assert print_sheet(tmp_path, matrix(2, 2) | sheet).x_of("Beside") > 300
    assert print_sheet(tmp_path, matrix(2, 9) | sheet).x_of("Beside") < 100


def test_the_sheet_has_the_games_version_and_the_sites_language(tmp_path):
    files = {
        "rules_data/site.yaml": "language: pt-BR",
        "rules_data/g/game.yaml": "{format: 1, title: G, version: 2.10}",
    }
    pdf = print_sheet(tmp_path, matrix(1, 1) | files)
    has(pdf, "G · Version 2.10 · Data")
    assert (pdf.reader.root_object["/Lang"], pdf.links) == ("pt-BR", [])


def test_a_chart_runs_left_to_right_in_a_language_that_does_not(tmp_path):
    pdf = print_sheet(tmp_path, {TABLE: ASSAULT, "rules_data/site.yaml": "language: he"})
    assert pdf.x_of("1:2") < pdf.x_of("1:1") < pdf.x_of("2:1")


@st.composite
def results(draw):
    result = st.text("ADER0123/-*#$", min_size=1, max_size=5)
    row = st.lists(result, min_size=(width := draw(st.integers(1, 12))), max_size=width)
    return draw(st.lists(row, min_size=2, max_size=12))


@settings(max_examples=12)
@given(results())
def test_a_generated_tables_sheet_has_every_cell_in_order(rows):
    headings = [f"h{x}" for x in range(len(rows[0]))]
    table = {"title": "T", "dice": f"1d{len(rows)}", "pick": "name", "headings": headings}
    table["rows"] = {str(roll): row for roll, row in enumerate(rows, start=1)}
    with tempfile.TemporaryDirectory() as folder:
        pdf = print_sheet(Path(folder), {TABLE: json.dumps(table)})
    expected = [*headings, *(text for roll, row in table["rows"].items() for text in (roll, *row))]
    printed = [run.text for runs in pdf.runs for run in runs]
    assert printed[printed.index("h0") :][: len(expected)] == expected
    has(pdf)
