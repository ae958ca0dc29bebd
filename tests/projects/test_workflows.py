"""The workflows that publish this repository and a new project to GitHub Pages."""

import pytest
from ruamel.yaml import YAML
from support import ROOT

#: GitHub retires old versions of these, and a workflow that names one then fails.
ACTIONS = [
    "actions/checkout@v7",
    "actions/setup-python@v7",
    "actions/upload-pages-artifact@v5",
    "actions/deploy-pages@v5",
]


@pytest.mark.parametrize("folder", [".github", "site_builder/starter/dot-github"])
def test_it_uses_the_current_actions_and_only_the_last_job_may_write(folder):
    workflow = YAML(typ="safe", pure=True).load(ROOT / folder / "workflows/pages.yml")
    build, deploy = workflow["jobs"].values()
    assert [step["uses"] for step in build["steps"] + deploy["steps"] if "uses" in step] == ACTIONS
    assert build["steps"][1]["with"]["python-version"] == "3.14"
    assert workflow["permissions"] == {"contents": "read"} and "permissions" not in build
    assert deploy["permissions"] == {"pages": "write", "id-token": "write"}
