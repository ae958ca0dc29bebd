"""Calling off a long answer rests on a worker's seeing that its page has revoked a blob's URL."""

from other_browsers.browsers import fill, find, open_page, wait_for
from support import serving, small_project, tableside

SLOW = """
from calculators.kit import Answer, calculator
from calculators.kit.progress import report

@calculator("Slow")
def slow(game, number: int = 1) -> Answer:
    while number == 9:
        report(0.5)
    return Answer(f"Number {number}", {}, [])
"""


def test_an_endless_answer_shows_its_progress_and_the_next_tap_calls_it_off(page, tmp_path):
    tableside("build", "--no-sheets", cwd=small_project(tmp_path, {"calculators/g/slow.py": SLOW}), status=0)
    with serving(tmp_path / "dist") as server:
        open_page(page, server.url + "g/calc/slow/?number=9")
        find(page, "[data-answer] progress[value='0.5']")
        fill(page, "number", "2")
        wait_for(page, lambda: "Number 2" in find(page, "[data-answer]").text, "It was not called off")
