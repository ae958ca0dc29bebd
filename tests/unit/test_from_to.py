"""A chart with the same places on both edges."""

from support import load, small_project, tableside

DISTANCES = """
title: Distances
both-ways: yes
columns: {york: , hull: , leeds: Leeds Bridge}
rows:
  york: {cells: {hull: 2 days, leeds: 1 day}}
  hull: {cells: {leeds: 3 days}}
  leeds:
"""


def cells_of(game):
    return {at: str(cell.entry.source) for at, cell in game.tables["distances"].cells.items()}


def test_a_cell_holds_for_the_way_back_and_each_edge_has_its_own_pages(tmp_path):
    site, problems = load(small_project(tmp_path, {"rules_data/g/distances.yaml": DISTANCES}))
    assert problems == []
    table, cells = site.games[0].tables["distances"], cells_of(site.games[0])
    assert (cells["leeds", "hull"], cells["hull", "leeds"], cells["york", "york"]) == (
        "3 days",
        "3 days",
        "–",
    )
    assert [each.url for each in (table.rows[0], table.columns[0])] == [
        "g/distances/york/",
        "g/distances/to_york/",
    ]
    assert table.rows[2].title == "Leeds Bridge"


def test_without_both_ways_each_way_needs_its_cell(tmp_path):
    files = {"rules_data/g/distances.yaml": DISTANCES.replace("both-ways: yes\n", "")}
    _site, problems = load(small_project(tmp_path, files))
    assert "row 'hull' is missing a cell for 'york'" in problems[0]


def test_a_reference_names_the_row_first(tmp_path):
    glossary = "there: '[[distances/york/hull]]'\nback: '[[distances/hull/york]]'"
    files = {"rules_data/g/distances.yaml": DISTANCES, "rules_data/g/glossary.yaml": glossary}
    site, _problems = load(small_project(tmp_path, files))
    assert [term.text[0].url for term in site.games[0].terms] == [
        "g/distances/hull/#york",
        "g/distances/york/#hull",
    ]


def test_an_imported_triangle_is_read_both_ways(tmp_path):
    project = small_project(tmp_path, {"d.csv": ",York,Hull,Leeds\nYork,-,,\nHull,2,-,\nLeeds,1,3,-\n"})
    done = tableside("import", "d.csv", "--game", "g", "--id", "distances", cwd=project, status=0)
    assert "both ways" in done.stderr
    cells = cells_of(load(project)[0].games[0])
    assert (cells["york", "hull"], cells["hull", "york"], cells["hull", "leeds"]) == ("2", "2", "3")
