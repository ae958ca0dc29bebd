"""The real `import-rules`, on the tutorial's book."""

import shlex

from support import ROOT, files_in, load, small_project, tableside, write_files

BOOK = ROOT / "docs" / "tutorial" / "night-ferry.pdf"


def test_a_pdf_becomes_a_game_and_the_reports_command_makes_its_table_a_calculator(tmp_path):
    report = tableside("import-rules", BOOK, "--game", "ferry", cwd=tmp_path, status=0).stdout
    assert "Rules: 10 with a number.\nGaps in the numbering: none.\nRepeated numbers: none.\n" in report
    assert "Dead references: 2.4 (02-boats.md:7)" in report
    assert "Page numbers (2): '1', '2'" in report and "owner's permission" in report
    (command,) = (line for line in report.split("\n") if line.startswith("  tableside import"))
    tableside(*shlex.split(command)[1:], cwd=tmp_path, status=0)
    site, problems = load(tmp_path)
    assert len(site.games[0].tables) == 1 and len(problems) == 1 and "2.4" in problems[0]


def test_nothing_is_overwritten_unasked_and_a_refusal_writes_nothing(tmp_path):
    write_files(tmp_path, {"rules.txt": "1.1 Move.\n\n1.2 Fire.\n", "scan.pdf": "%PDF-1.4"})
    project = tmp_path / "project"
    small_project(project, {"content/g/01-rules.md": "1.9 Mine.\n", "content/g/notes.md": "See [[1.9]].\n"})
    write_files(project, {"rules_data/g/game.yaml": "format: 1\ntitle: G\n"})
    before = files_in(project)

    def run(source, *more, status):
        return tableside("import-rules", tmp_path / source, "--game", "g", *more, cwd=project, status=status)

    assert "01-rules.md exists already. Add --update" in run("rules.txt", status=2).stderr
    assert "scan.pdf: this PDF is damaged" in run("scan.pdf", status=1).stderr
    assert "content/g/notes.md:1:" in run("rules.txt", "--force", status=1).stderr
    assert files_in(project) == before

    write_files(project, {"content/g/notes.md": "See [[1.2]].\n"})
    assert "The game keeps 1 other page: notes.md." in run("rules.txt", "--force", status=0).stdout
    assert (project / "content/g/01-rules.md").read_text() == "# rules\n\n1.1 Move.\n\n1.2 Fire.\n"
