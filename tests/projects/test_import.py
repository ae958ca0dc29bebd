"""`tableside import`, through the real command."""

import json

import pytest
from importing import workbook
from support import files_in, small_project, tableside, write_files

ODDS = (
    "d4\t1:2\t1:1\t3:2\n1\tRout\tRout\tHold\n2-3\tRout\tHold\tPush*\n4\tHold\tPush\tPush\n\n* Leader hit.\n"
)
GOING = "Ground,Foot,Horse\nFen,2ᵃ,\nMoor,1,1\n"


def run(folder, file, *more, status=0, **settings):
    return tableside("import", file, "--game", "g", "--id", "t", *more, cwd=folder, status=status, **settings)


def test_an_import_into_an_empty_folder_gives_a_game_and_a_calculator(tmp_path):
    run(write_files(tmp_path, {"odds.tsv": ODDS}), "odds.tsv", "--dice", "d4", "--pick", "ratio")
    done = tableside("calc", "g", "t", "attack=7", "defense=4", "roll=2", "--json", cwd=tmp_path, status=0)
    answer = json.loads(done.stdout)
    assert answer["values"]["ways"] == {"Hold": 1, "Push*": 2, "Push": 1}
    assert "Leader hit." in answer["notes"][0]
    assert (tmp_path / "rules_data/g/game.yaml").read_text() == "format: 1\ntitle: G\n"


def test_a_mark_with_no_text_warns_until_it_is_written(tmp_path):
    small_project(tmp_path, {"going.csv": GOING})
    assert "going.csv:2: warning: C2 is blank" in run(tmp_path, "going.csv").stderr
    assert "footnote 'a' has no text yet" in tableside("check", cwd=tmp_path, status=0).stderr
    assert "Test game" in (tmp_path / "rules_data/g/game.yaml").read_text()


def test_a_workbook_goes_into_another_project_under_a_given_title(tmp_path):
    write_files(tmp_path, {"a.xlsx": workbook([["Ground", "Cost"], ["Fen", 2]])})
    run(tmp_path, "a.xlsx", "--project", "mine", "--title", "Going: on foot")
    assert (tmp_path / "mine/rules_data/g/t.yaml").read_text().startswith('title: "Going: on foot"\n')


@pytest.mark.parametrize("name", ["rules_data/g/t.yaml", "rules_data/g/t.yml"])
def test_a_table_is_replaced_only_when_asked(tmp_path, name):
    before = files_in(small_project(tmp_path, {"going.csv": GOING, name: "title: Mine\n"}))
    assert "--force" in run(tmp_path, "going.csv", status=2).stderr
    assert files_in(tmp_path) == before
    run(tmp_path, "going.csv", "--force")
    copy = f"imports/g/_replaced/1/{name}"
    assert files_in(tmp_path).keys() == {*before, copy, "imports/.gitignore"}
    assert files_in(tmp_path)[copy] == before[name]
    assert "Moor" not in before[name].decode() and "moor:" in (tmp_path / name).read_text()


def test_a_fault_in_the_file_names_its_line_and_cell_and_writes_nothing(tmp_path):
    write_files(tmp_path, {"odds.tsv": ODDS.replace("2-3", "03-Feb")})
    done = run(tmp_path, "odds.tsv", "--dice", "d4", "--pick", "ratio", status=1)
    assert done.stderr.startswith("odds.tsv:3: A3 holds the date '03-Feb'")
    assert [path.name for path in tmp_path.iterdir()] == ["odds.tsv"]


def test_a_table_that_would_break_the_game_is_not_written(tmp_path):
    old = "title: T\ncolumns: {cost: Cost}\nrows: {bog: {cells: {cost: 3}}}\n"
    files = {"going.csv": GOING, "rules_data/g/t.yaml": old, "content/g/a.md": "# A\n\nSee [[t/bog]].\n"}
    before = files_in(small_project(tmp_path, files))
    assert run(tmp_path, "going.csv", "--force", status=1).stderr.startswith("content/g/a.md:3:")
    assert files_in(tmp_path) == before


def test_a_problem_that_the_game_has_already_does_not_stop_an_import(tmp_path):
    small_project(tmp_path, {"going.csv": GOING, "content/g/a.md": "# A\n\nSee [[nothing]].\n"})
    assert "1 problem in other files" in run(tmp_path, "going.csv").stdout


def test_a_terminal_that_lacks_a_character_still_gets_the_report(tmp_path):
    write_files(tmp_path, {"going.csv": f"Лес\n{GOING}"})
    assert "Its title, from line 1" in run(tmp_path, "going.csv", env={"PYTHONIOENCODING": "ascii"}).stderr


@pytest.mark.parametrize(
    ("file", "more", "message"),
    [
        ("none.csv", [], "none.csv: there is no such file"),
        ("a.rtf", [], "Save the table as xlsx, CSV or DOCX"),
        ("a.csv", ["--game", "../out"], "is no game id"),
        ("a.csv", ["--id", "game"], "would collide"),
        ("a.csv", ["--dice", "six"], "names no dice"),
        ("a.csv", ["--pick", "name"], "needs --dice"),
        ("a.csv", ["--encoding", "rot13"], "--encoding"),
        ("a.csv", ["--table", "2"], "has no table 2"),
    ],
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(tmp_path, file, more, message):
    write_files(tmp_path, {"a.csv": GOING, "a.rtf": GOING})
    assert message in run(tmp_path, file, *more, status=2).stderr
    assert not (tmp_path / "rules_data").exists()


def test_a_link_does_not_lead_the_import_out_of_the_project(tmp_path):
    project = write_files(tmp_path / "project", {"going.csv": GOING})
    (tmp_path / "outside").mkdir()
    (project / "rules_data").symlink_to(tmp_path / "outside")
    assert "outside the project" in run(project, "going.csv", status=2).stderr
    assert files_in(tmp_path / "outside") == {}


def test_an_import_finds_the_rules_in_a_books_folders(tmp_path):
    book = {
        "content/g/intro.md": "# Intro\n\nSee [[4.1]].\n",
        "content/g/basic/moving.md": "# Moving\n\n4.1 A unit moves once.\n",
    }
    small_project(tmp_path, {"going.csv": GOING, **book})
    assert "See it:" in run(tmp_path, "going.csv").stdout
