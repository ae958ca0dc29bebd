"""Finds the columns of plain text, whose lines go across the page and say nothing of the order to read."""

from statistics import median

from ...boxes import around
from .columns import Gutter, clear_stretches, has_columns
from .page import SourcePage, WordRun

#: In ems, the least width of a line of running text.
_PROSE = 10


def sort_into_columns(pages: list[SourcePage], em: float) -> None:
    """Numbers each page's runs in the order of its columns, as a PDF would hold them."""
    prose = {page.number: _by_columns(page.runs, em) for page in pages}
    has_habit = sum(prose[page.number] != page.runs for page in pages) > len(pages) / 2
    for page in pages:
        ordered = prose[page.number]
        # A page of lists has no running text to tell by, but has columns if the book's other pages do.
        if has_habit and ordered == page.runs and (halves := _halves(page.runs, em)):
            ordered = [run for part in _parts(page.runs, halves) for run in part]
        for order, run in enumerate(ordered):
            run.order = order


def _gutters(runs: list[WordRun], em: float) -> list[Gutter]:
    """From the one with most beside it."""
    edges = sorted({run.left for run in runs})
    found = (gutter for x in edges[1:] for gutter in clear_stretches(runs, x, {}, em))
    return sorted((gutter for gutter in found if has_columns(gutter, em)), key=lambda each: -len(each.items))


def _by_columns(runs: list[WordRun], em: float) -> list[WordRun]:
    gutter = next((each for each in _gutters(runs, em) if _parts_prose(each, em)), None)
    if gutter is None:
        return runs
    return [run for part in _parts(runs, gutter) for run in _by_columns(part, em)]


def _parts(runs: list[WordRun], gutter: Gutter) -> list[list[WordRun]]:
    """What is above the columns, each of the two, and what is below."""
    top, left, right = around(gutter.items).top, set(gutter.left), set(gutter.right)
    rest = [run for run in runs if run not in left and run not in right]
    return [
        [run for run in rest if run.top < top],
        [run for run in runs if run in left],
        [run for run in runs if run in right],
        [run for run in rest if run.top >= top],
    ]


def _parts_prose(gutter: Gutter, em: float) -> bool:
    """Whether sentences run on down both sides, in lines of about one width. A table's columns differ."""
    left, right = (
        [
            each.width
            for each in side
            if isinstance(each, WordRun) and each.text[0].islower() and each.width > _PROSE * em
        ]
        for side in (gutter.left, gutter.right)
    )
    return min(len(left), len(right)) >= 2 and 0.75 < median(left) / median(right) < 1.33


def _halves(runs: list[WordRun], em: float) -> Gutter | None:
    for gutter in _gutters(runs, em):
        page = around(runs)
        if 0.35 < (gutter.x - page.left) / page.width < 0.7 and len(gutter.items) > 0.6 * len(runs):
            return gutter
    return None
