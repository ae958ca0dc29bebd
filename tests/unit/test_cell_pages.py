"""What a cell's page, a place's entry and the list of sheets lead to."""

import re

import pytest

from site_builder.model import Link
from site_builder.pages import cells
from site_builder.pages.text import text_html

BOXES = "a-world-at-war/mapboard-boxes/"


def references(games, box, topic):
    table = games["a-world-at-war"].tables["mapboard-boxes"]
    return [link.url.removeprefix(BOXES) for link in cells.see_also(table, table.cells[topic, box])]


def test_a_reference_to_a_topic_leads_each_box_to_its_own_cell(games):
    assert references(games, "india", "invasion") == ["india/#adjacent-hexes", "india/#ground-combat"]
    assert references(games, "australia", "invasion")[1] == "australia/#ground-combat"
    assert references(games, "india", "oil") == ["indian-sw/#oil"]


def test_a_cell_that_depends_on_waypoints_or_an_nr_leads_to_them(games):
    table = games["a-world-at-war"].tables["mapboard-boxes"]
    for (topic, box), cell in table.cells.items():
        leads = references(games, box, topic)
        if topic != "sea-escort" and re.search(r"\bNR\b", cell.entry.source):
            assert f"{box}/#sea-escort" in leads, cell.url
        elif topic != "waypoints" and "waypoint" in cell.entry.source:
            assert f"{box}/#waypoints" in leads, cell.url


def test_a_cell_that_allows_something_and_names_no_place_leads_on(games):
    game = games["a-world-at-war"]
    ends = {
        cell.entry.source
        for cell in game.tables["mapboard-boxes"].cells.values()
        if cell.entry.verdict in ("yes", "limited")
        and not (cell.entry.see or cell.url in game.offers)
        and not any(isinstance(span, Link) and span.kind == "place" for span in cell.entry.text)
    }
    assert ends == {
        "Air units may switch fronts inside the box, and may move to another SW box.",
        "The normal rules apply.",
        "US and Canadian units, according to the box.",
    }


def test_a_place_shows_the_cells_that_name_it(games):
    naming = cells.naming_places(games["a-world-at-war"])
    shown = [cell.url for shared in naming["a-world-at-war/places/#nn24"] for cell in shared]
    assert shown == [BOXES + "australia/#adjacent-hexes", BOXES + "australia/#interception"]
    assert all(naming.values())


def test_bands_are_a_small_table_and_ranges_do_not_break(games):
    table = games["a-world-at-war"].tables["mapboard-boxes"]
    html = text_html(table.cells["oil", "indian-sw"].entry.text)
    assert re.findall(r'role="(?:cell|columnheader)">([^<]*)', html)[:4] == [
        "Transports",
        "For oil",
        "3-9",
        "3",
    ]
    assert text_html(("From NN15-NN24, 3–9 <b>off-map",)) == (
        'From <span class="unbroken">NN15-NN24</span>, <span class="unbroken">3–9</span> &lt;b&gt;off-map'
    )


@pytest.mark.downloads
def test_a_sheets_preview_opens_its_pdf(dist):
    html = (dist / "europe-2d6/sheets/index.html").read_text("utf-8")
    assert re.search(r'<a href="[^"]*charts-a4.pdf"><img src="[^"]*charts-preview.png"', html)
