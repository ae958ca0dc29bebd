"""The share of players' questions, in tests/questions, whose first hit is right."""

from contextlib import ExitStack

import pytest
from ruamel.yaml import YAML
from search_engine import running_search
from support import ROOT

pytestmark = pytest.mark.downloads

PROJECTS = {"tableside": ROOT, "starter": ROOT / "site_builder/starter", "examples": ROOT / "examples"}


@pytest.fixture(scope="module")
def searches(tmp_path_factory):
    with ExitStack() as stack:
        yield {
            name: stack.enter_context(running_search(project, tmp_path_factory.mktemp(name)))
            for name, project in PROJECTS.items()
        }


def questions(part):
    """Project, game, query and the right URLs."""
    for heading, listed in YAML(typ="base").load(ROOT / f"tests/questions/{part}.yaml").items():
        project, _, game = heading.partition(" ")
        for query, right in listed.items():
            urls = [right] if isinstance(right, str) else right
            yield project, game, query, [f"{game}/{url}" if game else url for url in urls]


@pytest.mark.parametrize(("part", "least"), [("tuning", 0.95), ("held-out", 0.85)])
def test_most_first_hits_are_right(searches, part, least):
    firsts = [
        (query, searches[project].urls(query, game)[:1], right)
        for project, game, query, right in questions(part)
    ]
    wrong = [(query, first) for query, first, right in firsts if not set(first) & set(right)]
    assert 1 - len(wrong) / len(firsts) >= least, wrong
