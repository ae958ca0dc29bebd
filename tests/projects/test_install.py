"""An author's first minutes, outside this checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import venv

import pytest
from player import answer, tap_chip
from support import ROOT, broken_links, files_in, serving, tableside

BLOCK = re.compile(r"(?:`(?P<path>[^`\n]+)`:\n\n)?```(?P<kind>\w+)\n(?P<text>.*?)```", re.DOTALL)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip_install(bin, *arguments):
    run(sys.executable, "-m", "pip", "--python", bin / "python", "install", "--no-compile", *arguments)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The package as it stands, committed or not, in a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("site_builder", "calculators"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        run(*git, *words, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def installed(repository, tmp_path_factory):
    """The bin folder of a new environment with the wheel in it."""
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, repository)
    venv.create(folder / "venv")
    pip_install(folder / "venv/bin", next(folder.glob("*.whl")))
    return folder / "venv/bin"


def setup(script, folder, bin):
    # pip compiled nothing, so the first command must be free to keep the bytecode of what it imports.
    env = {**os.environ, "PATH": f"{bin}{os.pathsep}{os.environ['PATH']}", "PYTHONDONTWRITEBYTECODE": ""}
    return run("sh", "-ec", script, cwd=folder, env=env)


def test_the_wheel_builds_the_starter_whose_calculator_answers_in_the_browser(installed, tmp_path, new_phone):
    setup("tableside init my-game && cd my-game && tableside build", tmp_path, installed)
    project = tmp_path / "my-game"
    assert (project / ".github/workflows/pages.yml").is_file() and (project / "schemas/table.json").is_file()
    assert broken_links(files_in(project / "dist")) == []
    with serving(project / "dist") as server:
        page = new_phone()
        page.goto(server.url + "alder-ford/calc/march/?path=meadow")
        assert answer(page) == {"allowed": True, "cost": 1}
        tap_chip(page, "path", "Marsh")
        assert answer(page) == {"allowed": True, "cost": 4}
        assert page.errors == []


def test_the_tutorials_commands_run_and_print_what_it_shows(installed, tmp_path):
    folder, printed, commands = tmp_path, "", 0
    for block in BLOCK.finditer((ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")):
        if block["kind"] == "sh":
            # Installing is done, and a server never ends.
            lines = [line for line in block["text"].splitlines() if line.startswith(("tableside", "cd "))]
            lines = [line for line in lines if not line.startswith("tableside serve")]
            ending = " || test $? = 1" if block.string.endswith("<!-- fails -->\n", 0, block.start()) else ""
            script = "\n".join(f"{line} 2>&1{ending}" for line in lines)
            script = script.replace("path/to/tableside", shlex.quote(str(ROOT)))
            *output, where = setup(script + "\npwd", folder, installed).splitlines()
            folder, printed, commands = tmp_path / where, "\n".join(output), commands + len(lines)
        elif block["kind"] == "text":
            assert all(line.strip() in printed for line in block["text"].splitlines()), printed
        else:
            (folder / block["path"]).parent.mkdir(parents=True, exist_ok=True)
            (folder / block["path"]).write_text(block["text"], encoding="utf-8")
    assert commands >= 7 and broken_links(files_in(folder / "dist")) == []


def test_a_git_url_installs_the_same_files_as_the_wheel(installed, repository, tmp_path):
    pip_install(installed, "--no-deps", "--target", tmp_path, f"git+{repository.as_uri()}")
    packages = next(installed.parent.glob("lib/*/site-packages"))
    for name in ("site_builder", "calculators"):
        from_wheel = {
            path: data for path, data in files_in(packages / name).items() if "__pycache__" not in path
        }
        assert files_in(tmp_path / name) == from_wheel
    assert {path.name for path in (tmp_path / "calculators").iterdir()} == {"__init__.py", "py.typed", "kit"}


def test_init_never_overwrites_a_file(tmp_path):
    (tmp_path / "README.md").write_text("Mine")
    tableside("init", ".", cwd=tmp_path, status=0)
    (tmp_path / "rules_data/site.yaml").write_text("title: Mine")
    before = files_in(tmp_path)
    assert "nothing was written" in tableside("init", tmp_path, status=2).stderr
    assert files_in(tmp_path) == before and before["README.md"] == b"Mine"
