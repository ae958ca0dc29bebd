"""Reading a long rulebook on a phone."""

import re

import pytest
from player import open_page, wait_for_scripts
from playwright.sync_api import expect
from support import broken_links, files_in, serving, small_project, tableside

WORDS = "A company that holds a ford keeps it until it is driven off, and may then fall back one hex."


def chapter(number):
    parts = (
        f"## {number}.{part} Part {part}\n\n"
        + "".join(f"[{number}.{part}{case}] {WORDS}\n\n" for case in range(1, 6))
        for part in range(1, 5)
    )
    return f"# {number}.0 Chapter {number}\n\n" + "".join(parts)


def table(columns):
    rows = [["Unit", *["Fire"] * columns], ["---"] * (columns + 1)]
    rows += [[f"No. {row}", *["1"] * columns] for row in range(1, 61)]
    return "\n".join("|".join(["", *row, ""]) for row in rows)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    files = {f"content/g/{number} Chapter.md": chapter(number) for number in (6, 7)}
    files["content/g/6 Chapter.md"] += "6.5 Rout, as in 7.2.[^1]\n\n[^1]: Not at night.\n"
    files["content/g/tables.md"] = f"## Narrow\n\n{table(2)}\n\n## Wide\n\n{table(14)}\n\n## End\n\n{WORDS}"
    files["content/g/war.md"] = "".join(f"9.{number} A company.\n\n" for number in range(1, 1200))
    files["rules_data/g/glossary.yaml"] = "company: A unit."
    files["rules_data/g/t.yaml"] = "title: Ground\ncolumns: {a: Cost}\nrows: {ford: {cells: {a: See 7.2.}}}"
    files["rules_data/g/errata.yaml"] = (
        "- {on: [6.11, 7.11], date: 2026-02-01, source: Club, text: Barges too.}"
    )
    root = small_project(tmp_path_factory.mktemp("book"), files)
    tableside("build", "--no-sheets", cwd=root, status=0)
    with serving(root / "dist") as server:
        server.files = files_in(root / "dist")
        yield server


def test_its_links_all_lead_somewhere_and_its_glossary_stays_small(book):
    assert [fault for fault in broken_links(book.files) if "sheets/" not in fault[1]] == []
    glossary = book.files["g/glossary/index.html"].decode()
    assert "Mentioned in 1240 entries" in glossary and glossary.count("to-rule") == 30
    assert book.files["g/errata/index.html"].decode().count("Barges too.") == 1


def test_the_rules_tab_leads_to_any_number_and_on_to_the_next_chapter(book, new_phone):
    page = new_phone()
    open_page(page, book.url + "g/")
    page.locator(".bar").get_by_role("link", name="Rules").tap()
    page.get_by_label("Contents of 7.0 Chapter 7").tap()
    expect(page.get_by_role("link", name="7.3 Part 3")).to_be_visible()
    wait_for_scripts(page)
    box = page.get_by_label("Go to rule")
    box.fill("6.29")
    box.press("Enter")
    expect(page.locator("output")).to_have_text("There is no rule 6.29. Go to 6.2")
    box.fill("6,23")
    box.press("Enter")
    expect(page).to_have_url(re.compile("/6-chapter/#6.23$"))
    expect(page.locator(".where summary")).to_have_text(re.compile(r"6.0 Chapter 6\s*6.2 Part 2\s*6.23"))
    expect(page.locator(".where summary")).to_be_in_viewport()
    page.locator(".where summary").tap()
    page.locator(".where").get_by_role("link", name="6.4 Part 4").tap()
    expect(page.locator(".where summary")).to_contain_text("6.4 Part 4")
    expect(page.locator(".where .tree").first).to_be_hidden()
    page.get_by_role("link", name="Next").tap()
    expect(page.locator("h1")).to_have_text("7.0 Chapter 7")
    assert page.errors == []


def test_a_preview_has_the_sub_rules_and_a_rule_lists_what_cites_it(book, new_phone):
    page = new_phone()
    open_page(page, book.url + "g/rules/6-chapter/#6.5")
    page.locator("[id='6.5'] .to-rule").tap()
    expect(page.get_by_role("dialog").locator(".number")).to_have_text(
        ["7.2", *(f"7.2{n}" for n in range(1, 6))]
    )
    page.go_back()
    page.get_by_label("Footnote 1").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Not at night.")
    open_page(page, book.url + "g/rules/7-chapter/#7.2")
    page.get_by_text("7.2 is cited in 2 places").tap()
    expect(page.locator(".mentions[open] a")).to_have_text(["Ford: Cost", "Rule 6.5"])


def test_a_pinned_rule_is_on_the_games_home(book, new_phone):
    page = new_phone()
    open_page(page, book.url + "g/rules/7-chapter/#7.12")
    pin = page.get_by_label("Pin Rule 7.12")
    assert "svg" in pin.evaluate("(pin) => getComputedStyle(pin, '::before').maskImage")
    pin.tap()
    expect(pin).to_have_attribute("aria-pressed", "true")
    open_page(page, book.url + "g/")
    expect(page.locator("[data-pins]")).to_contain_text(f"7.12 {WORDS}")


@pytest.mark.parametrize("index", [0, 1], ids=["narrow", "wide"])
def test_a_long_tables_headings_stay_in_view(book, new_phone, index):
    page = new_phone()
    open_page(page, book.url + "g/rules/tables/")
    shown = page.locator("table").nth(index)
    shown.evaluate("(table) => table.parentElement.scrollIntoView()")
    shown.get_by_text("No. 45").evaluate("(cell) => cell.scrollIntoView({ block: 'nearest' })")
    is_on_top = """(heading) => {
      const { x, y, width, height } = heading.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === heading;
    }"""
    assert shown.locator("th").nth(1).evaluate(is_on_top)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
