"""An author's own calculators in the browser, sound ones and faulty ones."""

import shutil
import threading

import pytest
from offline_support import eventually
from player import answer, field, headline_in_view, hold_back, tap_step
from playwright.sync_api import expect
from support import ROOT, StaticHost, serving, tableside, write_files

PAGE_FILES = ("/site.css", "/calculator.js")
FAULTY = """
from calculators.kit import Answer, Step, calculator

@calculator("Faulty")
def faulty(game, number: int = 1):
    while number == 3:
        pass
    if number == 4:
        __import__("js").eval("close()")
        __import__("os").abort()
    return Answer(f"Half of {number}", {"inverse": 1 / (number - 2)}, [Step("So.", game.results("raid"))])
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = shutil.copytree(ROOT / "tests/fixtures/format-1", tmp_path_factory.mktemp("own") / "project")
    write_files(
        project, {"calculators/salt-road/faulty.py": FAULTY, "calculators/__init__.py": "raise SystemExit"}
    )
    tableside("build", "--no-sheets", cwd=project, status=0)
    return project / "dist"


class FaultyHost(StaticHost):
    def do_GET(self):
        if self.path.endswith(".wasm") and self.server.fault == "missing":
            return self.send_error(404)
        if self.path.endswith(".wasm") and self.server.fault == "held":
            self.server.released.wait(60)
        if self.path.endswith(PAGE_FILES) and self.server.fault == "held-page":
            self.server.released.wait(60)
        return super().do_GET()

    def end_headers(self):
        if self.path.endswith("worker.js") and self.server.fault == "no-wasm":
            self.send_header("Content-Security-Policy", "default-src 'self'")
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture
def server(built):
    with serving(built, handler=FaultyHost) as server:
        server.fault, server.released = "", threading.Event()
        yield server
        server.released.set()


def test_a_calculator_with_any_standard_module_answers_on_its_page_and_in_prose(server, new_phone):
    page = new_phone()
    page.goto(server.url + "salt-road/calc/load/?bales=10")
    assert answer(page) == {"camels": 4, "wells": 2, "mean": 3.5}
    field(page, "bales").locator("input").fill("100")
    answer(page, "invalid")
    expect(field(page, "bales")).to_contain_text("No caravan is so long.")
    page.goto(server.url + "salt-road/rules/rules/")
    assert answer(page)["camels"] == 3
    tap_step(page, "bales", -1)
    assert answer(page)["camels"] == 2 and page.url.endswith("/rules/rules/")
    assert page.errors == []


@pytest.mark.parametrize(
    ("number", "words"), [(2, "ZeroDivisionError"), (3, "took too long"), (4, "broke down")]
)
def test_a_calculator_that_fails_says_so_and_the_next_question_is_answered(server, new_phone, number, words):
    page = new_phone()
    page.goto(server.url + "salt-road/calc/faulty/")
    assert answer(page) == {"inverse": -1}
    field(page, "number").locator("input").fill(str(number))
    assert answer(page, "failed") == {}
    expect(page.locator("[data-answer]")).to_contain_text(words)
    expect(page.locator("[data-answer]")).not_to_contain_text("Half of")
    field(page, "number").locator("input").fill("6")
    assert answer(page) == {"inverse": 0.25}


@pytest.mark.parametrize(
    ("fault", "words"), [("missing", "could not be downloaded"), ("no-wasm", "WebAssembly")]
)
def test_without_python_the_page_offers_a_retry_and_the_chart(server, new_phone, fault, words):
    server.fault, page = fault, new_phone()
    page.goto(server.url + "salt-road/calc/faulty/?number=6")
    answer(page, "failed")
    expect(page.locator("[data-answer]")).to_contain_text(words)
    assert headline_in_view(page) == "No answer"
    assert (
        page.get_by_role("link", name="Use the chart")
        .evaluate("link => link.href")
        .endswith("/salt-road/raid/")
    )
    server.fault = ""
    page.get_by_role("button", name="Try again").tap()
    assert answer(page) == {"inverse": 0.25}


def test_while_python_downloads_the_page_shows_progress_and_no_older_answer(server, new_phone):
    server.fault, page = "held", new_phone()
    # The download starts without the calculator's script, which must not miss its only report.
    hold_back(page, "**/calculator.js")
    page.goto(server.url + "salt-road/calc/faulty/")
    expect(page.locator("[data-answer] progress")).to_be_visible()
    assert answer(page, "preview") == {"inverse": -1}
    field(page, "number").locator("input").fill("6")
    assert answer(page, "working") == {}
    expect(page.locator("[data-answer]")).not_to_contain_text("Half of")
    expect(page.locator("[data-answer] progress")).to_be_visible()
    server.released.set()
    assert answer(page) == {"inverse": 0.25}


def test_pythons_download_waits_for_neither_the_styles_nor_the_calculators_script(server, new_phone):
    server.fault, page = "held-page", new_phone()
    page.goto(server.url + "salt-road/calc/faulty/?number=6", wait_until="commit")
    eventually(page, lambda: any(path.endswith(".wasm") for path in server.requests))
    assert not any(path.endswith(PAGE_FILES) for path in server.requests)
    server.released.set()
    assert answer(page) == {"inverse": 0.25}
