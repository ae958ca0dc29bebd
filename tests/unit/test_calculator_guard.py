"""Whatever an author's calculator does, the command ends and names the line."""

import subprocess
import sys

import pytest
from support import load, small_project

from site_builder.commands import Refusal
from site_builder.commands.calc import calculate
from site_builder.load.calculators import guard
from site_builder.load.project import Project
from site_builder.serve.state import LiveSite

PATH = "calculators/g/add.py"


def calculator(body):
    """`body` starts on line 6."""
    return {
        PATH: "import itertools, re, time\nfrom calculators.kit import Answer, calculator\n\n"
        '@calculator("Sum")\ndef add(game, amount: int = 1, big: bool = False):\n'
        + "".join(f"    {line}\n" for line in body.splitlines())
        + '    return Answer("One", {"sum": amount}, [])\n'
    }


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(guard, "MOST_CALCULATOR_SECONDS", 0.5)


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("while True: pass", 6),
        ("time.sleep(1e6)", 6),
        ("re.match('(a*)*b', 'a' * 99)", 6),
        ("while big: pass", 6),
        ("while True:\n  try: time.sleep(1e6)\n  except: pass", 7),
    ],
)
def test_code_that_never_ends_is_stopped_at_its_line(tmp_path, short_limit, body, line):
    site, (problem,) = load(small_project(tmp_path, calculator(body)))
    assert site is None and problem.startswith(f"{PATH}:{line}: this code was stopped here after")


def test_a_game_waits_for_only_one_loop(tmp_path, short_limit):
    files = {f"calculators/g/_{number}.py": "while True: pass" for number in range(3)}
    _, (problem,) = load(small_project(tmp_path, files))
    assert problem.startswith("calculators/g/_0.py:1: this code was stopped")


def test_calc_stops_a_loop_that_only_its_inputs_reach(tmp_path, short_limit, capsys):
    small_project(tmp_path, calculator("while amount == 7: pass"))
    with pytest.raises(Refusal):
        calculate(tmp_path, "g", "add", ["amount=7"], as_json=False)
    assert capsys.readouterr().err.startswith(f"{PATH}:6: this code was stopped")


@pytest.mark.downloads
def test_serve_recovers_from_a_loop(tmp_path, monkeypatch):
    site = LiveSite(Project(small_project(tmp_path, calculator("while True: pass"))))
    with monkeypatch.context() as patch:
        patch.setattr(guard, "MOST_CALCULATOR_SECONDS", 0.5)
        assert site.rebuild().errors == 1
    small_project(tmp_path, calculator(""))
    assert site.rebuild().errors == 0 and "g/calc/add/index.html" in site.snapshot.plan


def test_a_loop_that_no_signal_reaches_ends_the_command(tmp_path):
    small_project(tmp_path, calculator("sum(itertools.repeat(0))"))
    script = (
        "from site_builder.load.calculators import guard; guard._LAST_RESORT_SECONDS = 3\n"
        "from site_builder.cli import main; main()"
    )
    command = [sys.executable, "-P", "-c", script, "check"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 1 and f'"{PATH}", line 6' in done.stderr


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("raise BaseException", "BaseException"),
        ("raise GeneratorExit('early')", "GeneratorExit: early"),
        ("exit = SystemExit(3); raise exit", "SystemExit: 3"),
        ("if amount > 5: return Answer('\\ud800', {}, [])", "the text '\\ud800' is only half of a character"),
    ],
)
def test_an_odd_fault_is_a_problem_like_any_other(tmp_path, body, words):
    site, (problem,) = load(small_project(tmp_path, calculator(body)))
    assert site is None and problem.startswith(f"{PATH}:6: {words}")
