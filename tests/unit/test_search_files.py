"""The files that the browser makes its index from."""

import json
from functools import cache

import pytest
from search_engine import search_files
from support import copy_project, edit, small_project

pytestmark = pytest.mark.downloads


def test_the_same_input_gives_the_same_bytes_and_an_edit_changes_one_file(tmp_path):
    before = search_files(copy_project(tmp_path))
    assert search_files(tmp_path) == before
    edit(tmp_path / "rules_data/europe-2d6/terrain.yaml", "has a red outline", "has a red ring")
    changed = [path for path, content in search_files(tmp_path).items() if content != before[path]]
    assert changed == ["search/games/europe-2d6.json"]


def test_every_hit_leads_to_an_element_of_the_site(dist):
    html = cache(lambda path: (dist / path / "index.html").read_text(encoding="utf-8"))
    urls = []
    for file in (dist / "search/games").iterdir():
        game = json.loads(file.read_bytes())
        urls += [hit["url"] for hit in game["hits"]]
        for matrix in game["matrices"]:
            urls += [topic["url"] for topic in matrix["topics"]]
            urls += [
                f"{each['url']}#{topic['id']}" for each in matrix["subjects"] for topic in matrix["topics"]
            ]
    assert len(urls) > 300
    for url in urls:
        path, _, anchor = url.partition("#")
        assert (f' id="{anchor}"' if anchor else "<h1") in html(path), url


def test_minisearch_is_served_with_its_licence_and_points_to_no_missing_file(dist):
    module = next(dist.glob("assets/*/search-worker.js")).read_text(encoding="utf-8")
    assert "MIT licence: see search/notices.txt" in module
    assert "Permission is hereby granted" in (dist / "search/notices.txt").read_text(encoding="utf-8")
    assert "sourceMappingURL" not in module


def hits_of(tmp_path, files):
    game = json.loads(search_files(small_project(tmp_path, files))["search/games/g.json"])
    return [(hit["label"], hit["title"], hit.get("text"), hit.get("within")) for hit in game["hits"]]


def test_a_rule_or_a_section_has_all_that_stands_before_the_next(tmp_path):
    page = (
        "# Moves\n\nRead this.\n\n## 2. Roads\n\n2.1 Roads cost:\n\n- 1 dry\n- 2 wet\n\n## Rivers\n\nStop.\n"
    )
    assert hits_of(tmp_path, {"content/g/moves.md": page}) == [
        ("Page", "Moves", "Read this.", None),
        ("Rule", "2 Roads", None, "Moves"),
        ("Rule", "2.1", "Roads cost:\n• 1 dry\n• 2 wet", "Moves › Roads"),
        ("Section", "Rivers", "Stop.", "Moves"),
    ]


def test_a_results_table_gives_its_line_legend_rows_and_its_modifiers(tmp_path):
    table = """
        title: Assault
        dice: 1d2
        pick: ratio
        headings: ["1:1", "2:1"]
        rows: {1: [AR, DR], 2: [DR, Ambush]}
        legend: {AR: Attacker retreats., DR: Defender retreats.}
        modifiers:
          ground: {title: Ground, options: {wall: {title: Wall, shift: -1}}}
    """
    assert hits_of(tmp_path, {"rules_data/g/assault.yaml": table})[-9:] == [
        ("Chart", "Assault", "Roll 1d2.", None),
        ("Line", "Assault: columns", "Columns: 1:1, 2:1.", "Assault"),
        ("Legend", "Result AR", "Attacker retreats.", "Assault"),
        ("Legend", "Result DR", "Defender retreats.", "Assault"),
        ("Row", "Roll 1", None, "Assault"),
        ("Row", "Roll 2", "1:1\xa0→\xa0DR; 2:1\xa0→\xa0Ambush", "Assault"),
        ("Modifiers", "Ground", None, "Assault"),
        ("Modifier", "Wall", "1 column left.", "Assault › Ground"),
        ("Odds", "Odds", "The chance of each result, by column.", "Assault"),
    ]


def test_a_coded_result_and_its_parts_are_explained_by_hits_of_their_own(tmp_path):
    table = """
        title: Small arms fire
        dice: 1d2
        pick: name
        headings: [Near]
        rows: {1: [AL1], 2: [DL2]}
        sides: {attacker: A, defender: D}
        legend: {"L{n}": "steps lost: {n}"}
    """
    project = small_project(tmp_path, {"rules_data/g/fire.yaml": table})
    hits = {hit["title"]: hit for hit in json.loads(search_files(project)["search/games/g.json"])["hits"]}
    assert hits["L1"]["notes"] == [["aside", "", "steps lost: 1"]]
    assert hits["DL2"]["notes"] == [["aside", "", "Defender: steps lost: 2"]]
    assert "SAF" in hits["Small arms fire"]["aliases"]
