"""This repository's sheets, read back from their PDFs."""

import os
import struct
import subprocess
import sys
from dataclasses import replace
from unittest.mock import patch

import pytest
from printed import Pdf, squeeze
from support import ROOT, load, write_files

from site_builder.model import plain
from site_builder.problems import Problems
from site_builder.sheets import cache as sheet_cache
from site_builder.sheets import render_sheets

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
PAGES = {
    "a-world-at-war/sheets/mapboard-boxes": 2,
    "a-world-at-war/sheets/planner": 1,
    "europe-2d6/sheets/charts": 1,
    "europe-2d6/sheets/combat": 1,
    "europe-2d6/sheets/movement": 1,
    "europe-2d6/sheets/terrain": 1,
}


@pytest.fixture(scope="module")
def site():
    """With a public address, since a QR code takes room from the page."""
    site, _ = load(ROOT)
    return replace(site, settings=replace(site.settings, url="https://example.github.io/tableside/"))


@pytest.fixture(scope="module")
def files(site, tmp_path_factory):
    problems, cache = Problems(), tmp_path_factory.mktemp("cache")
    with patch.object(sheet_cache, "cache_dir", lambda: cache):
        files = render_sheets(site, problems)
    assert problems.found == []
    return files


@pytest.fixture(scope="module", params=PAPERS)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def pdfs(files, paper):
    return {url.split("/")[-1]: Pdf(files[f"{url}-{paper}.pdf"]) for url in PAGES}


def game(site, id):
    return next(game for game in site.games if game.id == id)


def test_each_sheet_has_two_pdfs_and_a_preview(files):
    assert set(files) == {f"{url}-{end}" for url in PAGES for end in ("a4.pdf", "letter.pdf", "preview.png")}


@pytest.mark.parametrize("url", PAGES)
def test_a_sheet_fits_its_pages_in_7_points_or_more(pdfs, paper, url):
    pdf = pdfs[url.split("/")[-1]]
    assert (len(pdf.pages), pdf.size) == (PAGES[url], PAPERS[paper])
    assert pdf.smallest_type >= 7
    assert pdf.strays() == []


def test_each_page_names_its_game_data_and_number_and_links_to_the_site(pdfs):
    pdf = pdfs["mapboard-boxes"]
    for number, page in enumerate(pdf.pages, start=1):
        assert squeeze(f"A World at War · Data {pdf.stamp}") in page
        assert f"{number}/2" in page
    assert pdf.links == ["https://example.github.io/tableside/a-world-at-war/mapboard-boxes/"] * 2


def test_each_mapboard_cell_is_on_its_boxs_page_with_all_that_it_leads_to(site, pdfs):
    table = game(site, "a-world-at-war").tables["mapboard-boxes"]
    for (_, column), cell in table.cells.items():
        page = pdfs["mapboard-boxes"].pages[column in ("south-africa", "india", "australia", "urals")]
        entry = cell.entry
        words = "".join(getattr(span, "label", getattr(span, "mark", span)) for span in entry.text)
        texts = [cell.doubt, cell.topic.about, *(each.text for each in (*entry.footnotes, *entry.readings))]
        for expected in (words, cell.subject.title, cell.topic.title, *map(plain, texts)):
            assert squeeze(expected) in page, cell.url


def test_a_merged_entry_is_printed_once_and_its_doubt_names_the_box(pdfs):
    first, second = pdfs["mapboard-boxes"].pages
    assert first.count(squeeze("Any number of oil counters")) == 1
    assert squeeze("Only to oppose strategic bombing. ?3 (Indian SW)") in first
    assert squeeze("No. Nothing is built here.") in second


def test_a_reading_is_tagged_at_its_cell_and_told_apart_from_the_chart(pdfs):
    first = pdfs["mapboard-boxes"].pages[0]
    assert squeeze("for each supply line. R6") in first
    assert squeeze("R6 Sea supply from a US box.") in first
    assert squeeze("R marks a reading, not a rule of the chart") in first


def test_the_combat_chart_shares_a_page_with_its_odds_and_the_terrain(pdfs):
    (page,) = pdfs["charts"].pages
    for expected in (
        "12 0 0 0 0 0 1 1 1 2",
        "1 8% 28% 42% 64% 64% 58% 42% 28%",
        "Average 0.08 0.28 0.42 0.81 1.19 1.44 1.67 1.89 2.50",
        "At most 2 columns left.",
        "Capital city On the map, its name is in red.",
        "is in red. Costs what the hex's other terrain costs. 1 column left.",
        "2 Fire is shifted at most 2 columns left.",
    ):
        assert squeeze(expected) in page


def test_a_reading_on_a_line_or_on_its_last_heading_is_tagged_at_that_line(pdfs):
    (page,) = pdfs["charts"].pages
    for expected in (
        "Land vs. Land R3 1-3",
        "ASW R4 1 2 3",
        "R4 ASW past its last heading.",
        "Sea vs. Sea 1 2",
    ):
        assert squeeze(expected) in page


def test_a_staggered_line_starts_over_its_own_column(pdfs):
    where = pdfs["charts"].x_of
    assert where("1-2") == pytest.approx(where("9-12"), abs=2)
    assert where("24+") == pytest.approx(where("19+"), abs=2)
    assert where("22+") == pytest.approx(where("7+"), abs=4)


def test_a_table_alone_spells_out_the_modifiers_from_another(pdfs):
    river = squeeze("River: 1 column left, but only if every attacker fires across a river.")
    assert river in pdfs["combat"].text
    assert river not in pdfs["charts"].text


def test_the_planner_has_the_map_both_reckoners_and_the_whole_glossary(site, pdfs):
    war, (page,) = game(site, "a-world-at-war"), pdfs["planner"].pages
    stops = [stop.title for stop in war.exhibits["world-map"].picture.stops.values()]
    reckoners = ["".join(war.exhibits[id].picture.rows[-1]) for id in ("ships-needed", "oil-carried")]
    for expected in (*stops, *reckoners, *(term.term + term.means for term in war.terms)):
        assert squeeze(expected) in page


@pytest.mark.parametrize("url", PAGES)
def test_a_preview_is_500_pixels_wide_and_small(files, url):
    png = files[f"{url}-preview.png"]
    assert struct.unpack(">II", png[16:24]) == (500, 707)
    assert len(png) < 50_000


def test_another_machine_makes_the_same_bytes(site, files, tmp_path):
    script = """
        import sys
        from dataclasses import replace
        from pathlib import Path
        from site_builder.load.project import Project
        from site_builder.problems import Problems
        from site_builder.sheets import cache as sheet_cache, render_sheets
        sheet_cache.cache_dir = lambda: Path("cache").absolute()
        site = Project(Path(sys.argv[1])).load(Problems(), only="a-world-at-war")
        site = replace(site, settings=replace(site.settings, url=sys.argv[2]))
        for name, data in render_sheets(site, Problems()).items():
            Path(Path(name).name).write_bytes(data)
    """
    write_files(tmp_path, {"make.py": script})
    elsewhere = {"TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "86400", "PYTHONHASHSEED": "7", "LC_ALL": "C"}
    subprocess.run(
        [sys.executable, "make.py", ROOT, site.settings.url],
        cwd=tmp_path,
        env=os.environ | elsewhere,
        check=True,
    )
    made = {f"a-world-at-war/sheets/{path.name}": path.read_bytes() for path in tmp_path.glob("*-*")}
    assert made == {name: data for name, data in files.items() if name.startswith("a-world-at-war/")}
