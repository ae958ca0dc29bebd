"""Looks over a book's rule numbers as the site will read them: gaps, repeats and dead references."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from ...load.links.numbers_in_text import is_surely_a_reference
from ...load.prose.repeats import assign_roles
from ...load.prose.syntax.parse import ParsedPage
from ...load.prose.syntax.source import line_of, words_of
from ...problems import Problems
from ...rule_numbers import chapter_of, number_in_text, parts_of, prefix_of

#: A longer leap is a new series, as from 8.19 to 8.21 in a book that numbers cases.
_LONGEST_GAP = 3


@dataclass(frozen=True)
class Mention:
    number: str
    page: str
    line: int


@dataclass
class Numbering:
    rules: list[str]
    #: The numbers that the book skips.
    gaps: list[str]
    #: The rules that follow a later rule of their chapter, as where columns are read in the wrong order.
    astray: list[Mention]
    repeats: list[Mention]
    dead_references: list[Mention]


def look_over(pages: Mapping[str, ParsedPage], other_rules: Collection[str] = ()) -> Numbering:
    """`other_rules` are those that the game has in other pages."""
    rules: list[Mention] = []
    repeats: list[Mention] = []
    for name, roles in assign_roles(pages, Problems()).items():
        for at, role in sorted(roles.items()):
            anchor = pages[name].anchors[at]
            if role == "rule" and anchor.is_full:
                rules.append(Mention(anchor.number, name, anchor.line))
            elif role == "repeat" and anchor.is_full:
                repeats.append(Mention(anchor.number, name, anchor.line))
    numbers = [rule.number for rule in rules]
    dead = list(_dead_references(pages, {*numbers, *other_rules}))
    return Numbering(numbers, list(_gaps(numbers)), list(_astray(rules)), repeats, dead)


def _astray(rules: list[Mention]) -> Iterator[Mention]:
    for before, rule in pairwise(rules):
        is_beside = rule.page == before.page and chapter_of(rule.number) == chapter_of(before.number)
        # 8.3 follows 8.29 in a book that numbers cases.
        if is_beside and parts_of(rule.number) < parts_of(before.number) and rule.number < before.number:
            yield rule


def _gaps(rules: list[str]) -> Iterator[str]:
    known = set(rules)
    series: defaultdict[str, set[str]] = defaultdict(set)
    for number in rules:
        if match := re.fullmatch(r"(.+\.|[A-Za-z]+-?)([0-9]{1,4})", number):
            series[match[1]].add(match[2])
    # In a book of cases, 8.21 is the first case of 8.2, and there is no 8.10 or 8.20.
    has_cases = sum(last[1:] == "1" for own in series.values() for last in own) > 2 * sum(
        last[1:] == "0" for own in series.values() for last in own
    )
    for stem, own in series.items():
        groups: defaultdict[str, set[int]] = defaultdict(set)
        for last in own:
            is_case = has_cases and len(last) == 2
            groups[stem + last[0] if is_case else stem].add(int(last[1] if is_case else last))
        for prefix, found in groups.items():
            ordered = sorted(found)
            for before, after in zip([0, *ordered], ordered, strict=False):
                if after - before - 1 <= _LONGEST_GAP and len(found) > 1:
                    skipped = (f"{prefix}{each}" for each in range(before + 1, after))
                    width = (
                        max(map(len, own)) if any(last.startswith("0") and last != "0" for last in own) else 0
                    )
                    yield from (each for each in skipped if not width and not _has_sub_rules(each, known))


def _has_sub_rules(number: str, known: Collection[str]) -> bool:
    return f"{number}.1" in known or f"{number}a" in known


def _dead_references(pages: Mapping[str, ParsedPage], known: set[str]) -> Iterator[Mention]:
    chapters = {chapter_of(number) for number in known if "." in number}
    for name, page in pages.items():
        line = 1
        for token in page.tokens:
            line = line_of(token) if token.map else line
            for match in re.finditer(
                number_in_text(page.prefixes), words_of(token) if token.type == "inline" else ""
            ):
                number = match[0]
                is_known = number in known or number.endswith(".0") or number.rstrip("abcdefghij") in known
                is_of_book = chapter_of(number) in chapters or prefix_of(number) in page.prefixes
                if not is_known and is_of_book and is_surely_a_reference(match):
                    yield Mention(number, name, line)
