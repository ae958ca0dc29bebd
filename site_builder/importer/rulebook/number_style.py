"""Finds a book's own style of rule number, such as r203 or RS.1."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise

from ...load.prose.syntax.parse import parse_page
from ...load.prose.syntax.source import words_of
from ...rule_numbers import Prefixes, opening_number, parts_of, prefix_of
from ..read.documents.labels import ends_sentence

_FIRST_WORD = re.compile(r"[\[(]?([A-Za-z][\w.-]*\w)")
#: So many make a series even if none is cited, or if they look like M3 and M4, which may be tanks.
LONG_SERIES = 6


def find_styles(pages: Collection[str], known: Prefixes) -> list[str]:
    """Returns the first number of each series that the pages have, and that the game does not know yet."""
    series: defaultdict[str, list[str]] = defaultdict(list)
    for words in (line for page in pages for line in _openings(page)):
        first = _FIRST_WORD.match(words)
        prefix = prefix_of(first[1]) if first and not opening_number(words, prefixes=known) else None
        if prefix and (rule := opening_number(words, prefixes=(prefix,))):
            series[prefix].append(rule["number"])
    text = "\n".join(pages)
    return [numbers[0] for prefix, numbers in series.items() if _is_series(prefix, numbers, text)]


def _openings(page: str) -> Iterator[str]:
    """Yields each heading and paragraph, and each further line of one that follows a sentence's end."""
    for opening, inline in pairwise(parse_page(page, "").tokens):
        if opening.type in ("heading_open", "paragraph_open"):
            yield words_of(inline)
            lines = inline.content.replace("*", "").split("\n")
            yield from (line for above, line in pairwise(lines) if ends_sentence(above.rstrip("\\")))


def _is_series(prefix: str, openings: list[str], text: str) -> bool:
    """Rules count on, each has its number to itself, and some are cited."""
    numbers = list(dict.fromkeys(openings))
    if len(numbers) < max(2, len(openings) / 3) or not counts_up(numbers):
        return False
    mentions = re.findall(rf"(?<![\w.-]){re.escape(prefix)}[0-9]+", text)
    is_distinct = not prefix.isalpha() or len(numbers[0]) - len(prefix) > 2
    is_cited = len(mentions) > len(openings)
    return (is_distinct and is_cited) or (len(numbers) >= LONG_SERIES and (is_distinct or is_cited))


def counts_up(numbers: list[str]) -> bool:
    """Returns whether at least half of the numbers come right after the one before."""
    steps = sum(_counts_on(before, after) for before, after in pairwise(map(parts_of, numbers)))
    return steps >= (len(numbers) - 1) / 2


def _counts_on(before: tuple[int, ...], after: tuple[int, ...]) -> bool:
    steps = (following - figure for figure, following in zip(before, after, strict=False))
    return next(filter(None, steps), 1) == 1
