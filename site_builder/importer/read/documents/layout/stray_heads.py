"""Drops the running heads and page numbers that stand among the lines of a text.

Text that is copied from a PDF has them wherever a column ended, and may have no mark between its pages.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from ...boxes import Box
from ..document import Document
from ..labels import ends_sentence, rule_of
from .margins import drop_line
from .page import SourcePage, TextLine, lines_of

_FEWEST_PAGES = 3
_FEWEST_LINES_A_PAGE = 15
_NUMBER = re.compile(r"[0-9]{1,9}")


def drop_stray_heads(pages: list[SourcePage], document: Document) -> None:
    """They come back about once a page, and often in the middle of a sentence, as no heading does."""
    placed = [
        (page, line)
        for page in pages
        for line in lines_of(page.runs, Box(0, 0, page.width, page.height), page.number)
    ]
    lines = [line for _, line in placed]
    by_shape: defaultdict[str, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        if not rule_of(line.text) and not _reads_as_sentence(line.text):
            by_shape[_NUMBER.sub("0", line.text)].append(at)
    found = (_once_a_page(places, lines) for places in by_shape.values())
    series = [places for places in found if len(places) >= max(_FEWEST_PAGES, len(lines) / 400)]
    suspects = {at for places in series for at in places}
    for places in series:
        if _interrupts(places, lines, suspects):
            for at in places:
                drop_line(*placed[at], document)


def _reads_as_sentence(text: str) -> bool:
    """Rules repeat their wording too, so a head has to look like a title."""
    words = [word for word in text.split() if word.isalpha()]
    return (
        text[0].islower() or text.endswith((",", "-", ":")) or sum(map(str.islower, words)) > len(words) / 2
    )


def _once_a_page(places: list[int], lines: Sequence[TextLine]) -> list[int]:
    """Of the lines that differ only in their figures, those that are all the same, or that count on."""
    if len({lines[at].text for at in places}) > 1:
        return _counting(places, lines)
    is_apart = all(after - before >= _FEWEST_LINES_A_PAGE for before, after in pairwise(places))
    return places if is_apart else []


def _counting(places: list[int], lines: Sequence[TextLine]) -> list[int]:
    """The longest series in which a number goes up by one, or by two as on the left-hand pages."""
    series: dict[int, list[int]] = {}
    for at in places:
        number = sum(map(int, _NUMBER.findall(lines[at].text)))
        earlier = [series[number - step] for step in (1, 2) if number - step in series]
        before = max((each for each in earlier if at - each[-1] >= _FEWEST_LINES_A_PAGE), key=len, default=[])
        if len(before) >= len(series.get(number, [])):
            series[number] = [*before, at]
    return max(series.values(), key=len)


def _interrupts(places: list[int], lines: Sequence[TextLine], suspects: set[int]) -> bool:
    """Whether several of the lines stand within a sentence, and each within another."""
    sentences = set()
    for at in places:
        before = next((lines[each].text for each in range(at, -1, -1) if each not in suspects), "")
        after = next((lines[each].text for each in range(at, len(lines)) if each not in suspects), "")
        if len(before.split()) > 3 and not ends_sentence(before) and after[:1].islower():
            sentences.add((before, after))
    differing = min(len({before for before, _ in sentences}), len({after for _, after in sentences}))
    return differing >= max(2, len(places) / 5)
