"""The manual's transport calculators, built step by step as it tells."""

import re

from support import ROOT, load, tableside, write_files


def test_each_step_of_the_page_gives_the_answer_that_it_prints(tmp_path):
    text = (ROOT / "docs/transport.md").read_text(encoding="utf-8")
    tableside("init", tmp_path, status=0)
    steps = re.findall(r"```yaml\n# (\S+)\n((?s:.*?))```|\$ tableside (.*)\n(.*)\n", text)
    assert len(steps) == text.count("```yaml") + text.count("$ tableside") >= 10
    for path, content, command, headline in steps:
        if path:
            assert load(write_files(tmp_path, {path: content}))[1] == []
        else:
            assert tableside(*command.split(), cwd=tmp_path, status=0).stdout.splitlines()[0] == headline


def test_a_calculator_in_python_gets_routes_from_the_kit(tmp_path):
    text = (ROOT / "docs/calculators.md").read_text(encoding="utf-8")
    ((path, code),) = re.findall(r"```python\n# (calculators/\S+ride.py)\n(.*?)```", text, re.DOTALL)
    tableside("init", tmp_path, status=0)
    site, problems = load(write_files(tmp_path, {path: code}))
    assert problems == []
    answer = site.games[0].runner.ask("ride", {}).answer
    assert (answer.headline, answer.pictures[0].route) == ("4 MP", ["camp", "chapel", "wharf"])
