"""The files that the manual shows are sound, and give the answers that it prints."""

import re

import pytest
from support import ROOT, load, tableside, write_files


def files_shown_in(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    files = {}
    for path, lines in re.findall(
        r"```yaml\n# (rules_data/[^\s,]+)(?:, continued)?\n(.*?)```", text, re.DOTALL
    ):
        files[path] = files.get(path, "") + lines
    return text, files


@pytest.mark.parametrize(("page", "least"), [("procedures.md", 6), ("lists.md", 1)])
def test_the_procedures_of_the_manual_give_its_answers(tmp_path, page, least):
    text, files = files_shown_in(page)
    tableside("init", tmp_path, status=0)
    write_files(tmp_path, files)
    assert load(tmp_path)[1] == []
    commands = re.findall(r"\$ tableside (.*)\n(.*)\n", text)
    assert len(commands) == text.count("$ tableside") >= least
    for command, headline in commands:
        assert tableside(*command.split(), cwd=tmp_path, status=0).stdout.splitlines()[0] == headline


def test_the_results_tables_of_the_manual_are_sound(tmp_path):
    _text, files = files_shown_in("results-tables.md")
    site, problems = load(
        write_files(tmp_path, files | {"rules_data/my-game/game.yaml": "format: 1\ntitle: G"})
    )
    assert problems == []
    assert set(site.games[0].calculators) == {"barrage", "combat", "raid"}


def test_the_matrix_of_the_manual_is_sound(tmp_path):
    _text, files = files_shown_in("matrices.md")
    site, problems = load(
        write_files(tmp_path, files | {"rules_data/my-game/game.yaml": "format: 1\ntitle: G"})
    )
    assert problems == []
    assert set(site.games[0].tables) == {"terrain"}
