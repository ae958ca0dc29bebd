"""Small procedures for tests, and what the answers of those in examples/ are held to."""

from textwrap import dedent

import pytest
from support import load, small_project

FIRE = """
title: Fire table
dice: 1d6
pick: value
thresholds: yes
below: no-attack
headings: [1, 3, 5]
rows:
  1-2: [0, 0, 1]
  3-4: [0, 1, 2]
  5-6: [1, 2, 3]
modifiers:
  cover:
    options:
      woods: {drm: -2}
      smoke: {shift: -1}
  training:
    per-unit: yes
    options:
      elite: {value: x2}
"""


def load_procedure(folder, text, **tables):
    """The site, or None, and the problems. The procedure is `p`, and its first line its title."""
    files = {f"rules_data/g/{id}.yaml": table for id, table in tables.items()}
    return load(small_project(folder, {"rules_data/g/p.yaml": "title: Test" + dedent(text), **files}))


def asker(folder, text, **tables):
    """Asks the procedure, with inputs as keywords. It gives the answer, or else the errors."""
    site, problems = load_procedure(folder, text, **tables)
    assert problems == [], problems

    def ask(calculator="p", /, **inputs):
        typed = {name.replace("_", "-"): str(value) for name, value in inputs.items()}
        outcome = site.games[0].runner.ask(calculator, typed)
        return outcome.answer or outcome.errors

    ask.game = site.games[0]
    return ask


def assert_agrees(found, expected, where):
    for name, value in expected.items():
        assert found[name] == (pytest.approx(value, abs=1e-9) if isinstance(value, dict) else value), where
