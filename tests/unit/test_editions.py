"""`import-rules --update` and `--force`: a new edition of a book that its author has edited."""

import shutil
import subprocess

import pytest
from rulebooks import pdf
from support import files_in, load

from site_builder.commands import Refusal
from site_builder.commands.import_rules import import_rules
from site_builder.proof.doubts import imports_of, open_doubts

FIRST = """# 1.0 Movement

1.1 A cart moves four hexes.

1.2 A mule moves two hexes, and never fights as in 2.1.

# 2.0 Combat

2.1 Guards hit on a six.

2.2 A hit takes one bale from the nearest cart.

| Die | Loss |
|---|---|
| 1-2 | None |
| 3-4 | Salt |
| 5-6 | Silk |

# 3.0 Omens

3.1 An eclipse ends the turn at once.

# 4.0 Victory

4.1 The richest player wins.
"""
SECOND = """# 1.0 Movement

1.1 A cart moves five hexes.

1.2 A mule moves two hexes, and never fights as in 3.1.

# 2.0 Weather

2.1 Rain stops all carts.

# 3.0 Combat

3.1 Guards hit on a five or six.

3.2 A hit takes one bale from the nearest cart.

| Die | Loss |
|---|---|
| 1-2 | None |
| 3-4 | Salt |
| 5-6 | Gold |

# 4.0 Victory

4.1 The richest player wins.
"""


class Project:
    def __init__(self, root, capsys, name="first.md", text=FIRST):
        self.root, self._capsys = root / "project", capsys
        self.root.mkdir()
        self.run(name, text)

    def run(self, name, text, force=False, update=False, old=None):
        (source := self.root.parent / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        self._capsys.readouterr()
        import_rules(source, self.root, "g", force, update, old and self.root.parent / old, None)
        return self._capsys.readouterr().out

    def update(self, text=SECOND, **flags):
        return self.run("second.md", text, update=True, **flags)

    def path(self, page):
        return self.root / "content/g" / page

    def edit(self, page, old, new):
        assert old in self.page(page)
        self.path(page).write_text(self.page(page).replace(old, new))

    def page(self, page):
        return self.path(page).read_text()

    def names(self):
        return sorted(path.name for path in self.path("").iterdir())

    def problems(self):
        return load(self.root)[1]

    def doubts(self):
        return [
            (line.line, doubt.message)
            for each in imports_of(self.root)
            for doubt, line, _ in open_doubts(each)
        ]


@pytest.fixture
def project(tmp_path, capsys):
    return Project(tmp_path, capsys)


def test_an_update_lists_the_changes_and_retires_pages_with_redirects(project):
    (project.root / "rules_data/site.yaml").write_text("# Ours\ntitle: Salt\n")
    report = project.update()
    assert (
        "Rules added (2): 2.0, 2.1.\nRules changed (3): 1.1, 3.1, 3.2.\nRules removed (2): 3.0, 3.1.\n"
        in report
    )
    assert "Rules renumbered (3): 2.0 is now 3.0, 2.1 is now 3.1, 2.2 is now 3.2." in report
    assert "Tables changed (1): 3.2 (03-combat.md)" in report
    assert project.names() == ["01-movement.md", "02-weather.md", "03-combat.md", "04-victory.md"]
    assert "\n".join(map(project.page, project.names())) == SECOND
    assert (project.root / "rules_data/site.yaml").read_text() == (
        "# Ours\ntitle: Salt\nredirects:\n"
        "  g/rules/02-combat/: g/rules/03-combat/\n  g/rules/03-omens/: g/rules/01-movement/\n"
    )
    assert project.problems() == []


def test_a_page_that_comes_back_loses_its_redirect(project):
    project.update()
    project.update(FIRST)
    site = (project.root / "rules_data/site.yaml").read_text()
    assert site.split()[1:3] == ["g/rules/02-weather/:", "g/rules/01-movement/"] and site.count(": ") == 2
    assert "\n".join(map(project.page, project.names())) == FIRST


def test_edits_follow_their_rules_to_new_numbers_and_pages(project):
    project.edit("01-movement.md", "A mule", "A **mule**")
    project.edit("02-combat.md", "nearest cart.\n", "nearest wagon.\n\n> Ties go to the guard.\n")
    project.edit("02-combat.md", "| None |", "| Nothing |")
    project.edit("04-victory.md", "4.1 The richest player wins.\n", "")
    report = project.update()
    assert "1.2 A **mule** moves two hexes, and never fights as in 3.1." in project.page("01-movement.md")
    combat = project.page("03-combat.md")
    assert "3.2 A hit takes one bale from the nearest wagon.\n\n> Ties go to the guard.\n\n| Die" in combat
    assert "| 1-2 | Nothing |\n| 3-4 | Salt |\n| 5-6 | Gold |" in combat
    assert project.page("04-victory.md") == "# 4.0 Victory\n"
    assert "03-combat.md:5: 3.2 has changed. Read your edit again." in report and "old numbers" not in report
    before = files_in(project.root)
    assert "Rules changed: none." in project.update()
    assert files_in(project.root) == before


def test_a_new_rule_stays_out_of_the_authors_passage_around_the_next(project):
    project.edit("01-movement.md", "1.2 A mule", "::: note\n\n1.2 A mule")
    project.edit("01-movement.md", "in 2.1.\n", "in 2.1.\n\n:::\n")
    project.update(FIRST.replace("1.2 A mule", "1.1a Sand costs double.\n\n1.2 A mule"))
    assert "1.1a Sand costs double.\n\n::: note\n\n1.2 A mule" in project.page("01-movement.md")


@pytest.mark.parametrize(
    ("page", "old", "new", "shown"),
    [
        ("01-movement.md", "four hexes.", "four hexes, or three in mud.", ["three in mud", "five hexes"]),
        ("01-movement.md", "1.1 A cart moves four hexes.\n\n", "", ["four hexes", "five hexes"]),
        ("03-omens.md", "at once.", "after combat.", ["after combat", "at once"]),
        ("03-omens.md", "at once.\n", "at once.\n\nIt is rare.\n", ["It is rare."]),
    ],
    ids=["both changed", "deleted and changed", "edited and removed", "noted and removed"],
)
def test_a_conflict_is_shown_and_stops_the_build_and_the_next_update(project, page, old, new, shown):
    project.edit(page, old, new)
    with pytest.raises(Refusal, match="1 conflict between your edits and the new edition"):
        project.update()
    text = "".join(map(project.page, project.names()))
    conflict = text[text.index("<<<<<<< your edit") : text.index(">>>>>>> the new edition")]
    assert all(words in conflict for words in shown)
    assert "your edit and the new edition differ here" in str(project.problems())
    with pytest.raises(Refusal, match="settle this conflict"):
        project.update()


def test_the_authors_references_to_old_numbers_are_listed_and_those_to_pages_mended(project):
    project.path("notes.md").write_text("# Notes\n\nSee 2.1 and [combat](02-combat.md), for 2.2 MP.\n")
    project.edit("04-victory.md", "wins.", "wins, but see 3.1.")
    report = project.update()
    assert "content/g/notes.md:3: the old rule 2.1 is now 3.1." in report and "rule 2.2" not in report
    assert "content/g/04-victory.md:3: the old rule 3.1 is removed." in report
    assert "(03-combat.md)" in project.page("notes.md")


def test_a_page_that_the_author_renamed_keeps_its_name(project):
    project.path("02-combat.md").rename(project.path("fights.md"))
    project.edit("fights.md", "nearest cart", "nearest wagon")
    project.update()
    assert project.names() == ["01-movement.md", "02-weather.md", "04-victory.md", "fights.md"]
    assert (
        "3.1 Guards hit on a five or six.\n\n3.2 A hit takes one bale from the nearest wagon"
        in project.page("fights.md")
    )


def test_a_book_with_no_record_is_updated_from_its_old_source(project):
    shutil.rmtree(project.root / "imports")
    project.edit("04-victory.md", "richest", "wealthiest")
    with pytest.raises(Refusal, match="Add --old FILE"):
        project.update()
    assert "Edits of yours that are kept: 1." in project.update(old="first.md")
    assert "wealthiest" in project.page("04-victory.md") and "02-combat.md" not in project.names()
    project.update(SECOND.replace("Rain", "Snow"))
    assert "wealthiest" in project.page("04-victory.md") and "Snow" in project.page("02-weather.md")


WEB = """<h1>1.0 Movement</h1><p><b>1.1</b> A cart moves four hexes.<span hidden> Or nine by night.</span>
<p hidden>The umpire's ford is at Dun.<p hidden>Only the umpire knows of the second well.
<p>1.2 Add <span style="margin: 9px">1</span><span>2</span> times.
<p>- 2 if it is in a wood<p>- 3 if it is on a hill
<table><tr><th>Die<th>Loss<tr hidden><td>7<td>A whole caravan<tr><td>1-6<td>None</table>
<p>1.3 A mule that has crossed a ford must rest for one whole turn.
<p>In the open, odds of 3-1 or better allow an assault at -2.
<p>1.4 Guards never swim.<p>1.5 Rain gives −1 to each roll.<p>1.6 Camels spit."""
MISREAD = """# 1.0 Movement

1.1 A cart moves four hexes. Or nine by night.

The umpire's ford is at Dun.

1.2 Add 12 times.

- 2 if it is in a wood
- 3 if it is on a hill

| Die | Loss            |
| --- | --------------- |
| 7   | A whole caravan |
| 1-6 | None            |

1.3 A mule that has crossed a ford

In the open, odds of 3-

1 or better allow an assault at - 2.

1.4 Guards never swim.

must rest for one whole turn. Only the umpire knows of the second well.

1.5 Rain gives −1 to each roll.

1.6 Camels spit.
"""


def without_record(tmp_path, capsys, name, source, page):
    """A project whose one page is as an older Tableside read it, with the author's edits."""
    project = Project(tmp_path, capsys, name, source)
    shutil.rmtree(project.root / "imports")
    [own] = project.names()
    fresh = project.page(own)
    project.path(own).write_text(page)
    return project, own, fresh


def test_what_an_older_importer_surely_misread_is_mended_and_in_no_conflict(tmp_path, capsys):
    project, page, fresh = without_record(tmp_path, capsys, "a.html", WEB, MISREAD)
    report = project.run("b.html", WEB.replace("four", "five"), update=True, old="a.html")
    assert project.page(page) == fresh.replace("four", "five")
    assert "Edits of yours that are kept: 0." in report and "an older Tableside misread, and" in report
    assert project.doubts() == []


def test_what_may_be_an_edit_or_a_misreading_is_kept_with_a_doubt(tmp_path, capsys):
    edited = MISREAD.replace("A cart", "A wagon").replace("−1", "1").replace("\n1.6 Camels spit.\n", "")
    project, page, _ = without_record(tmp_path, capsys, "a.html", WEB, edited.replace("never", "**never**"))
    project.run("b.html", WEB, update=True, old="a.html")
    assert "A wagon moves four hexes.\n" in project.page(page) and "**never**" in project.page(page)
    assert [message.partition(" If that")[0] for _, message in project.doubts()][1:] == [
        "your page has 'Guards **never** swim.' for the old edition's 'Guards never swim.'.",
        "your page has 'gives 1 to' for the old edition's 'gives −1 to'.",
        "your page lacks '1.6 Camels spit.'.",
    ]
    assert project.page(page).split("\n")[project.doubts()[2][0] - 1].startswith("1.5 Rain gives 1")


def test_a_pdfs_covered_text_does_not_survive_as_an_edit(tmp_path, capsys):
    source = pdf("= 1.0 Mules\n1.1 A mule carries #text(white)[three] seven sacks. #L")
    project, page, fresh = without_record(tmp_path, capsys, "a.pdf", source, "")
    project.path(page).write_text(fresh.replace("seven", "three seven"))
    project.run("b.pdf", source, update=True, old="a.pdf")
    assert project.page(page) == fresh


def test_the_pages_as_an_older_importer_wrote_them_tell_the_edits_for_certain(tmp_path, capsys):
    misread = MISREAD.replace("−1", "1")
    project, page, fresh = without_record(tmp_path, capsys, "a.html", WEB, misread.replace("spit", "bite"))
    (tmp_path / "as-imported").mkdir()
    (tmp_path / "as-imported" / page).write_text(misread)
    project.run("b.html", WEB, update=True, old="as-imported")
    assert (project.page(page), project.doubts()) == (fresh.replace("spit", "bite"), [])


def test_git_gets_no_text_of_a_source_and_a_stale_record_is_not_used(project, tmp_path):
    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=project.root, capture_output=True, check=True).stdout

    pages = project.root / "imports/g/first/pages"
    shutil.copytree(pages, tmp_path / "stale")
    project.update()
    git("init")
    git("add", "imports")
    assert git("ls-files").split() == [b"imports/.gitignore", b"imports/g/first/edition.txt"]
    # As on the computer of another author, who has pulled that update.
    shutil.rmtree(pages)
    shutil.copytree(tmp_path / "stale", pages)
    with pytest.raises(Refusal, match="On this computer, the game 'g' has no record"):
        project.run("third.md", FIRST, update=True)
    project.run("third.md", FIRST, update=True, old="second.md")
    assert "\n".join(map(project.page, project.names())) == FIRST
    assert [path.parent.name for path in project.root.glob("imports/g/*/edition.txt")] == ["first"]


def test_an_update_leaves_another_book_of_the_game_alone(project):
    project.run("scenarios.md", "# Scenarios\n\n9.1 Dunes: set up anywhere.\n")
    project.update()
    assert "01-scenarios.md" in project.names()
    with pytest.raises(Refusal, match="no record of an earlier edition"):
        project.run("faq.md", "# Questions\n\nMay camels swim?\n", update=True)


def test_force_keeps_a_copy_of_all_that_it_replaces_and_leaves_no_old_chapter(project):
    project.edit("01-movement.md", "four", "nine")
    before = {name: project.page(name) for name in project.names()[:3]}
    report = project.run("second.md", SECOND, force=True)
    assert "\n".join(map(project.page, project.names())) == SECOND
    copies = project.root / "imports/g/_replaced/1"
    assert str(copies) in report
    assert {path.name: path.read_text() for path in (copies / "content/g").iterdir()} == before


def test_a_books_own_style_of_number_is_written_in_game_yaml(project):
    report = project.run("camp.md", "# Camp\n\ns101 Sleep, unless s102.\n\ns102 Wake.\n")
    assert (project.root / "rules_data/g/game.yaml").read_text().endswith("title: G\nrule-numbers: [s101]\n")
    assert "Rules: 2 with a number." in report
    project.run("setup.md", "# Setup\n\nRS.1 Choose a map.\n\nRS.2 Choose sides, after RS.1.\n")
    assert (project.root / "rules_data/g/game.yaml").read_text().endswith("rule-numbers: [s101, RS.1]\n")
