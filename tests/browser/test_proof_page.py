"""The proof page, as an author uses it."""

import shlex
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from authoring import served
from pdfs import ASSAULT, typeset
from playwright.sync_api import expect
from support import edit, tableside, write_files

DESK = {"viewport": {"width": 1280, "height": 900}, "is_mobile": False, "has_touch": False}


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    root = tmp_path_factory.mktemp("proof")
    write_files(
        root, {"book.pdf": typeset(f"= Rules\n#L\n#pagebreak()\n#L\n{ASSAULT}"), "aid.pdf": typeset(ASSAULT)}
    )
    tableside("import-rules", "book.pdf", "--game", "g", cwd=root, status=0)
    with served(root) as url:
        yield root, url + "_proof/"


def test_a_doubt_stands_first_beside_its_page_and_is_settled_with_a_tick(author, new_phone):
    (root, url), page = author, new_phone(**DESK)
    page.goto(url)
    page.get_by_role("link", name="1 open doubt").click()
    expect(page.locator(".sheet > h2")).to_have_text(["Page 2", "Page 1"])
    first = page.locator(".sheet").first
    expect(first.locator(".doubts code")).to_have_text("content/g/01-rules.md:9")
    expect(first.locator("svg rect")).to_have_count(3)
    expect(first.locator(".picture img")).to_have_js_property("naturalWidth", 1700)

    edit(root / "content/g/01-rules.md", "| AR  |", "| AR* |")
    expect(first.locator(".doubted")).to_contain_text("AR*")
    first.get_by_label("Settled").check()
    expect(page.locator("[data-open]")).to_have_text("0")
    assert "warning" not in tableside("check", cwd=root, status=0).stderr
    assert not page.errors


def test_a_box_round_a_chart_gives_its_grid_and_a_command_that_works(author, new_phone):
    (root, url), page = author, new_phone(**DESK)
    page.goto(url)
    page.get_by_label("Open a PDF").set_input_files(root / "aid.pdf")
    page.get_by_label("Dice").fill("1d6")
    picture = page.locator(".picture svg").bounding_box()
    page.mouse.move(picture["x"] + 20, picture["y"] + 20)
    page.mouse.down()
    page.mouse.move(picture["x"] + 450, picture["y"] + 260, steps=3)
    page.mouse.up()
    expect(page.locator(".messages")).to_contain_text("B2, C2 and B3 have shading")
    expect(page.locator("[data-command]")).to_be_hidden()

    page.get_by_label("Mark", exact=True).fill("*")
    page.get_by_role("textbox", name="It means").fill("It's $2 worse")
    expect(page.locator(".grid .look")).to_have_text(["AR*", "DR*", "DR*"])
    expect(page.locator("[data-command] pre")).to_contain_text("worse")
    tableside(*shlex.split(page.inner_text("[data-command] pre"))[1:], cwd=root, status=0)
    answer = tableside("calc", "g", "chart", "attack=2", "defense=1", "roll=1", cwd=root, status=0).stdout
    assert "DR*" in answer and "It's $2 worse" in answer
    assert not page.errors


@pytest.mark.parametrize("header", [{"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}])
def test_the_proof_answers_only_its_own_pages(author, header):
    with pytest.raises(HTTPError, match="403"):
        urlopen(Request(author[1], headers=header))
