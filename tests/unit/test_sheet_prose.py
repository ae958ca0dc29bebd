"""A page's HTML on paper, a sheet's own words in another language, and sheets that are long or heavy."""

import random
import threading
from io import BytesIO

import pytest
from PIL import Image
from printed import Pdf, print_sheet, render, squeeze

from site_builder.sheets import cache as sheet_cache
from site_builder.sheets import compiler

pytestmark = pytest.mark.downloads

SHEET = {"rules_data/g/sheets.yaml": "t: {title: Aid, parts: [rules/p]}"}
TABLE = "title: T\ncolumns: {c: C}\nrows: {r: {cells: {c: {verdict: limited, text: By day}}}}"


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(sheet_cache, "cache_dir", lambda: tmp_path / "cache")


def printed(root, page):
    pdf = print_sheet(root, SHEET | {"content/g/p.md": page})
    assert pdf.strays() == [] and pdf.smallest_type >= 7
    return pdf


def run_of(pdf, text):
    return next(run for run in pdf.runs[0] if run.text.strip() == text)


def test_footnotes_alerts_tasks_and_folded_text_are_all_printed(tmp_path):
    page = """
        # Page

        Move two[^a][^b] hexes.

        > [!WARNING]
        > Not at night.

        !!! note "Design"
            It was foggy.

        - [ ] Supply
        - [x] Weather

        <details><summary>Why</summary>Mud.</details>

        <dl><dt>ZOC</dt><dd>Six hexes.</dd></dl>

        <ol type="a" start="2"><li>Land</li><li>Sea</li></ol>

        <ol type="I" start="4"><li>Air</li></ol>

        Pay 10<sup>3</sup> for H<sub>w</sub>.

        [^a]: Or one.
        [^b]: Or none.
    """
    pdf = printed(tmp_path, page)
    expected = (
        "Move two 1, 2 hexes. Warning Not at night. Design It was foggy. ☐ Supply ☑ Weather Why Mud. "
        "ZOC Six hexes. b. Land c. Sea IV. Air Pay 10 3 for H w. 1 Or one. 2 Or none."
    )
    assert squeeze(expected) in pdf.text
    assert run_of(pdf, "3").baseline > run_of(pdf, "Pay 10").baseline > run_of(pdf, "w").baseline
    assert run_of(pdf, "Not at night.").left > run_of(pdf, "Mud.").left


def test_an_html_table_keeps_each_cell_under_its_heading(tmp_path):
    page = """
        <table><caption>Costs</caption>
        <tr><th rowspan="9">Ground</th><th colspan="2">Unit</th></tr>
        <tr><th>Foot</th><th>Horse</th></tr>
        <tr><td>Wood</td><td rowspan="2">2</td><td><ul><li>3</li><li>Stop</li></ul></td></tr>
        <tr><td>Hill</td><td>4</td></tr>
        <tr><td>Sea</td></tr>
        </table>

        <table></table>

        <table><tr><td>Bare</td><td><table><tr><td>Inner</td></tr></table></td></tr></table>
    """
    pdf = printed(tmp_path, page)
    assert pdf.x_of("2") == pytest.approx(pdf.x_of("Foot"), abs=1)
    assert pdf.x_of("4") == pytest.approx(pdf.x_of("Horse"), abs=1)
    for text in ("Costs Unit", "• 3 • Stop", "Bare [see below] Inner"):
        assert squeeze(text) in pdf.text


def test_html_with_no_end_tags_keeps_its_cells_and_items_apart(tmp_path):
    page = "<table><tr><th>Foot<th>Horse<tr><td>2<td>4</table>\n\n<ol><li>Land<li>Sea</ol></div>\n\nAfter."
    pdf = printed(tmp_path, page)
    assert pdf.x_of("4") == pytest.approx(pdf.x_of("Horse"), abs=1)
    assert squeeze("1. Land 2. Sea After.") in pdf.text


def test_a_long_page_loses_no_rule(tmp_path):
    rules = [f"1.{number} {'A unit may move. ' * 12}" for number in range(1, 201)]
    made, _ = render(tmp_path, SHEET | {"content/g/p.md": "\n\n".join(rules)})
    pdf = Pdf(made["g/sheets/t-a4.pdf"])
    assert len(pdf.pages) > 1 and pdf.text.count("move.") == 200 * 12
    places = [pdf.text.index(f"1.{number}A") for number in range(1, 201)]
    assert places == sorted(places)


def test_a_heavy_logo_is_scaled_to_the_header(tmp_path):
    logo = BytesIO()
    Image.frombytes("RGB", (900, 900), random.Random(0).randbytes(3 * 900 * 900)).save(logo, "PNG")
    files = {"rules_data/site.yaml": "logo: l.png", "l.png": logo.getvalue(), "rules_data/g/t.yaml": TABLE}
    pdf = render(tmp_path, files)[0]["g/sheets/t-a4.pdf"]
    assert len(Pdf(pdf).reader.pages[0].images) == 1 and len(pdf) < 100_000 < logo.tell() / 20


def test_a_sheets_own_words_are_in_the_sites_language_whatever_is_cached(tmp_path):
    print_sheet(tmp_path, {"rules_data/g/t.yaml": TABLE})
    for entry, shown in [
        ('msgid "Data %(hash)s"\nmsgstr "Data %(hash)s #[*Stand*]"', "#[*Stand*]"),
        ('msgctxt "verdict"\nmsgid "Limited"\nmsgstr "Bedingt"', "Bedingt.Byday"),
    ]:
        assert shown in print_sheet(tmp_path, {"locale/en.po": entry}).text


def test_sheets_made_on_several_cores_equal_those_made_on_one(tmp_path, monkeypatch):
    files = {"rules_data/g/t.yaml": TABLE, "rules_data/g/u.yaml": TABLE.replace("day", "night")}
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    alone = render(tmp_path, files)
    # Neither sheet can be compiled unless the other is at the same time.
    both, compile_pdf = threading.Barrier(2, timeout=120), compiler.Compiler.pdf
    monkeypatch.setattr(compiler.Compiler, "pdf", lambda *given: (both.wait(), compile_pdf(*given))[1])
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    monkeypatch.setattr(sheet_cache, "cache_dir", lambda: tmp_path / "another cache")
    assert render(tmp_path, files) == alone and (tmp_path / "another cache").exists()
