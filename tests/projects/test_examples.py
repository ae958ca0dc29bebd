"""The games of examples/: their answers in the terminal, their pages and their sheets."""

import json
import re
from html import unescape

import pytest
from printed import Pdf, squeeze
from procedures import assert_agrees
from support import ROOT, broken_links, files_in, known_cases, load, tableside

from calculators.kit.rules.steps import every_step

EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="module")
def games():
    site, problems = load(EXAMPLES)
    assert problems == []
    return {game.id: game for game in site.games}


def test_every_known_answer_holds_and_every_step_has_a_source(games):
    for game, calculator, inputs, values in known_cases("example_cases.yaml"):
        answer = games[game].runner.ask(calculator, inputs).answer
        assert_agrees(answer.values, values, (game, inputs))
        if calculator in games[game].procedures:
            assert all(step.cites for step in answer.steps), (game, inputs)


@pytest.mark.parametrize(
    ("question", "headline"),
    [
        (
            "battletech missiles rack=lrm-20 rolls=9,7,7,6,5",
            "5 to the centre torso, 5 to the right torso, 2 to the right leg",
        ),
        ("battletech missiles rolls=3", "Miss"),
        (
            "memoir-44 battle strength=4 room=1 rolls=infantry:flag:flag",
            "Remove 2 figures, and retreat 1 hex",
        ),
        ("ocs attack attack=7 defense=2 attack-ar=5 rolls=9,3,8", "The defender loses 2 steps"),
        ("nevsky sail", "5 ships needed: 1 short"),
    ],
)
def test_the_answer_says_what_to_do(games, question, headline):
    game, calculator, *inputs = question.split()
    answer = games[game].runner.ask(calculator, dict(each.split("=") for each in inputs)).answer
    assert answer.headline == headline


def test_the_terminal_gives_each_calculators_answer():
    for game, calculator, inputs, values in {
        case[:2]: case for case in known_cases("example_cases.yaml")
    }.values():
        typed = [f"{name}={value}" for name, value in inputs.items()]
        printed = tableside("calc", game, calculator, *typed, "--json", cwd=EXAMPLES, status=0).stdout
        assert_agrees(json.loads(printed)["values"], values, game)


def test_they_need_no_python_and_say_that_they_are_not_for_play(games):
    assert not list(EXAMPLES.rglob("*.py"))
    assert all("not for play" in game.summary for game in games.values())


def test_their_links_and_search_hits_lead_somewhere(examples_dist, games):
    files = files_in(examples_dist)
    hits = [hit for id in games for hit in json.loads(files[f"search/games/{id}.json"])["hits"]]
    assert {"procedure", "step"} <= {hit["kind"] for hit in hits}
    assert broken_links(files, [hit["url"] for hit in hits]) == []


def test_pages_and_sheets_have_each_step_in_words_and_no_expression(examples_dist, games):
    for game in games.values():
        for procedure in game.procedures.values():
            html = (examples_dist / procedure.url / "index.html").read_text(encoding="utf-8")
            page = unescape(re.sub(r"<[^>]*>", "", html.partition("<main")[2]))
            sheet = Pdf((examples_dist / game.url / f"sheets/{procedure.id}-a4.pdf").read_bytes())
            for step in every_step(procedure.rules.steps):
                printed = [step.name, step.text]
                for detail in step.details:
                    printed += [detail.label, detail.text, *(cell for row in detail.rows for cell in row)]
                for text in printed if step.shown else ():
                    assert text in page and squeeze(text) in sheet.text, (procedure.url, text)
            assert not re.search(r"==|>=|<=|\w_\w|[a-z]\.[a-z]", page), procedure.url
