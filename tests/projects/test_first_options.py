"""A project with the first release's options, procedures and rulebook builds and answers as it did then."""

import json

import pytest
from support import ROOT, broken_links, files_in, load, tableside

from calculators.kit.forms.query import parse_query

PROJECT = ROOT / "tests" / "fixtures" / "first-options"
ANSWERS = json.loads((PROJECT / "answers.json").read_bytes())


def test_it_builds_with_every_address_that_it_had(tmp_path):
    assert tableside("build", "--project", PROJECT, "--out", tmp_path / "dist", status=0).stderr == ""
    addresses = (PROJECT / "addresses.txt").read_text(encoding="utf-8").split()
    assert broken_links(files_in(tmp_path / "dist"), addresses) == []


def as_then(now, then):
    """Returns a value without the keys that it has gained. Its floats need only be near."""
    if isinstance(then, dict):
        return {key: as_then(now[key], value) for key, value in then.items()}
    return pytest.approx(now) if isinstance(then, float) else now


def test_it_answers_as_it_did():
    site, _problems = load(PROJECT)
    for question, values in ANSWERS.items():
        id, _mark, query = question.partition("?")
        answer = site.games[0].runner.ask(id, parse_query(query)).answer
        assert values == (answer and as_then(json.loads(json.dumps(answer.values)), values)), question
    assert sum(values is not None for values in ANSWERS.values()) == 19
