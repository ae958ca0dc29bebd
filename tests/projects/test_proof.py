"""An import's doubts in `check`, and what of its source stays private."""

import subprocess

import pytest
from pdfs import ASSAULT, drawn, line, typeset
from support import edit, files_in, tableside, write_files

from site_builder.proof import routes

PAGE = "content/g/01-assault-table.md"
DOUBTS = "imports/g/aid/doubts.yaml"
WARNING = "warning: aid.pdf, page 1: the table that starts"


@pytest.fixture
def project(tmp_path):
    write_files(tmp_path, {"aid.pdf": typeset(ASSAULT)})
    done = tableside(
        "import-rules", tmp_path / "aid.pdf", "--game", "g", "--project", tmp_path / "p", status=0
    )
    assert f"{PAGE}:3: {WARNING}" in done.stderr
    assert "tableside import " not in done.stdout and "are in doubt" in done.stdout
    return tmp_path / "p"


def warnings(project):
    return tableside("check", cwd=project, status=0).stderr


def test_a_doubt_follows_its_line_and_is_a_warning_until_it_is_settled(project):
    edit(project / PAGE, "# Assault Table\n", "# Assault Table\n\nRoll once.\n")
    edit(project / PAGE, "| Die |", "| Roll |")
    assert f"{PAGE}:5: {WARNING}" in warnings(project)
    (project / PAGE).rename(project / "content/g/assault.md")
    edit(project / "content/g/assault.md", "| Roll |", "| Die |")
    assert f"content/g/assault.md:5: {WARNING}" in warnings(project)
    edit(project / DOUBTS, "settled: false", "settled: true")
    assert not warnings(project)


def test_a_doubted_table_becomes_a_calculator_only_once_the_doubt_is_settled(project):
    command = ["import", PAGE, "--game", "g", "--id", "assault", "--dice", "1d6"]
    assert "settle the doubt" in tableside(*command, cwd=project, status=1).stderr
    edit(project / DOUBTS, "settled: false", "settled: true")
    tableside(*command, cwd=project, status=0)


def test_a_damaged_file_of_doubts_is_named(project):
    edit(project / DOUBTS, "line: 3", "line: [")
    assert f"{DOUBTS}:1: warning: the doubts of this import cannot be read" in warnings(project)
    assert b"cannot be shown" in routes.get(project, ["import", "g", "aid"], {}).content


def test_every_doubt_is_shown(tmp_path):
    notes = "".join(f"<</Subtype/Text/Rect[9 {y} 19 {y + 9}]/Contents(Note {y}.)>>" for y in range(100, 130))
    source = drawn(line("1.1 A unit may move up to four hexes in a turn."), page=f"/Annots[{notes}]")
    write_files(tmp_path, {"a.pdf": source})
    done = tableside("import-rules", "a.pdf", "--game", "g", cwd=tmp_path, status=0)
    assert (
        done.stderr.count("a note has been added") == warnings(tmp_path).count("a note has been added") == 30
    )


def test_git_takes_the_doubts_if_asked_but_never_the_source(project):
    (project / "imports/.gitignore").write_text("")
    write_files(project.parent, {"aid.pdf": typeset(ASSAULT + " Again.")})
    tableside("import-rules", "../aid.pdf", "--game", "g", "--force", cwd=project, status=0)
    assert len(list(project.rglob("*.pdf"))) == 1
    subprocess.run(["git", "init", "-q"], cwd=project, check=True)
    listed = subprocess.run(["git", "add", "-An"], cwd=project, check=True, capture_output=True, text=True)
    assert DOUBTS in listed.stdout and "_proof" not in listed.stdout and ".pdf" not in listed.stdout


def test_a_build_has_nothing_of_the_proof(project):
    tableside("build", cwd=project, status=0)
    built = files_in(project / "dist")
    assert not [name for name in built if "proof" in name or name.endswith((".pdf", ".jpg"))]
    assert not [name for name, content in built.items() if b"may mean something" in content]


def test_a_page_cannot_publish_what_an_import_keeps(project):
    write_files(
        project, {"imports/g/aid/map.png": b"", "content/g/a.md": "# A\n![Map](../../imports/g/aid/map.png)"}
    )
    (project / "content/g/b.md").symlink_to(project / "imports/g/aid/pages/01-assault-table.md")
    assert (
        tableside("check", cwd=project, status=1).stderr.count("is in imports/, which is never published")
        == 2
    )


def test_a_source_without_pages_is_shown_as_text_and_stays_text(tmp_path):
    write_files(
        tmp_path, {"a.html": "<h1>Rules</h1><p>1.1 A &lt;script&gt;scout&lt;/script&gt; moves first.</p>"}
    )
    tableside("import-rules", "a.html", "--game", "g", cwd=tmp_path, status=0)
    page = routes.get(tmp_path, ["import", "g", "a"], {}).content.decode()
    assert page.count("A &lt;script&gt;scout") == 2 and "<script>scout" not in page


def test_only_a_games_images_are_served(project):
    write_files(project.parent, {"own.png": b"x", "p/content/g/a.png": b"y"})
    assert routes.get(project, ["image", "content", "g", "a.png"], {}).content == b"y"
    assert routes.get(project, ["image", "..", "own.png"], {}) is None
    assert routes.get(project, ["image", *PAGE.split("/")], {}) is None
