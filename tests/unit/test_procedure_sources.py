"""A procedure says where its numbers and its rules come from, in answers, on its page and on its sheet."""

import pytest
from printed import print_sheet, squeeze
from procedures import FIRE, asker
from support import load, small_project

from site_builder.render import plan_site

DUEL = """
inputs: {guns: {number: 1-9, default: 5}, arm: {title: Fired with, one-of: [fire, flame]}}
steps:
  aim: {roll: 1d6, at-least: 4, when: guns > 1, see: "1.1"}
  shot: {table: arm, value: guns - 2, when: not aim.failed, see: "1.1"}
outcomes:
  hit: {when: shot > 0, see: "1.2"}
means: {lead: shot - 3}
"""
FILES = {
    "rules_data/g/game.yaml": "format: 1\ntitle: G\noptions: {fog: Fog}",
    "rules_data/g/p.yaml": "title: Duel"
    + DUEL.replace("  shot:", '  with fog=yes:\n    spot: {title: Spot, roll: 1d6, see: "1.2"}\n  shot:'),
    "rules_data/g/fire.yaml": FIRE,
    "rules_data/g/flame.yaml": FIRE.replace("Fire table", "Flame table"),
    "rules_data/g/sheets.yaml": "t: {title: Aid, parts: [p]}",
    "rules_data/g/errata.yaml": """
        - {on: "1.1", date: 2026-01-02, source: FAQ, text: Aim only once.}
        - {on: "1.2", date: 2026-01-02, source: FAQ, text: A hit is final.}
    """,
    "content/g/rules.md": "1.1 Aim and shoot.\n\n1.2 Any loss is a hit.",
}


@pytest.fixture
def ask(tmp_path):
    return asker(tmp_path, DUEL, fire=FIRE + "result-label: Losses", flame=FILES["rules_data/g/flame.yaml"])


def test_an_answer_says_how_a_strength_was_worked_out_and_what_a_bare_number_is(ask):
    answer = ask(rolls="4,5")
    assert "Shot: Value: 3 (Guns − 2)." in [step.text for step in answer.steps]
    assert answer.fight.made[-1].outcome == "rolled 5: Losses 2"
    assert "Rule 1.2" in [cite.title for cite in answer.steps[-1].cites]


def test_a_step_names_the_tables_to_choose_from(ask):
    assert ask.game.procedures["p"].rules.steps[-1].description.splitlines()[:2] == [
        "Only if: not (Aim: failure).",
        "Table: Fire table or Flame table (Fired with).",
    ]
    assert "Lead: −2.50 on average" in ask().detail


@pytest.mark.downloads
def test_the_page_has_the_errata_of_the_rules_that_it_cites(tmp_path):
    site, problems = load(small_project(tmp_path, FILES))
    assert problems == []
    page = plan_site(site)["g/p/index.html"]().decode()
    assert "Aim only once." in page and "A hit is final." in page


@pytest.mark.downloads
def test_the_sheet_has_each_erratum_once_and_says_where_an_optional_step_goes(tmp_path):
    text = squeeze(print_sheet(tmp_path, FILES).text)
    assert text.count(squeeze("Aim only once.")) == text.count(squeeze("A hit is final.")) == 1
    assert squeeze("Spot: After “Aim”. Roll: 1d6. Rule 1.2") in text
