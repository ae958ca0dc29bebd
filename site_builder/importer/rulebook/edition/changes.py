"""Compares two editions rule by rule. Where a book has no numbers, each section counts as a rule."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ....load.prose.syntax.parse import parse_page
from ....rule_numbers import Prefixes
from .names import with_new_numbers, with_new_pages
from .pairing import pair

_TABLE_ROW = re.compile(r"^ *\|.*", re.MULTILINE)


@dataclass(eq=False)
class Section:
    """A rule or a heading, with the text up to the next."""

    page: str
    #: From 1.
    lines: range
    text: str
    number: str
    label: str

    @property
    def name(self) -> str:
        return self.number or f"'{self.label}'"


@dataclass
class Changes:
    added: list[Section] = field(default_factory=list)
    #: The old section and the new.
    changed: list[tuple[Section, Section]] = field(default_factory=list)
    removed: list[Section] = field(default_factory=list)
    #: Each rule's new number, by its old one.
    renumbered: dict[str, str] = field(default_factory=dict)
    #: For each old page, the new one that has the most of it. A page whose text is gone has none.
    successors: dict[str, str] = field(default_factory=dict)
    #: How many sections are in both editions.
    kept: int = 0

    def with_new_tables(self) -> list[Section]:
        """Returns the new sections that have another table than before."""
        return [new for old, new in self.changed if _cells(old.text) != _cells(new.text) and _cells(old.text)]


def compare(old_pages: Mapping[str, str], new_pages: Mapping[str, str], prefixes: Prefixes) -> Changes:
    old, new = list(_sections(old_pages, prefixes)), list(_sections(new_pages, prefixes))
    pairs = {old[at]: new[to] for at, to in sorted(pair(old, new).items())}
    kept = set(pairs.values())
    changes = Changes(kept=len(pairs))
    changes.added = [section for section in new if section not in kept]
    changes.removed = [section for section in old if section not in pairs]
    shares: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for before, after in pairs.items():
        shares[before.page][after.page] += len(before.text)
        # A list of contents or an addendum repeats the number of a rule that stays.
        if before.number and after.number and before.number != after.number:
            changes.renumbered.setdefault(before.number, after.number)
    for before, after in pairs.items():
        if before.number == after.number:
            changes.renumbered.pop(before.number, None)
    changes.successors = {page: share.most_common(1)[0][0] for page, share in shares.items()}
    moved = {page: successor for page, successor in changes.successors.items() if page not in new_pages}
    for before, after in pairs.items():
        if before.text.split() != after.text.split():
            updated = with_new_pages(with_new_numbers(before.text, changes.renumbered, prefixes), moved)
            if _bare(updated, before.number) != _bare(after.text, after.number):
                changes.changed.append((before, after))
    return changes


def _bare(text: str, number: str) -> list[str]:
    """Returns the words without a heading's level or a footnote's mark, which are no part of a rule."""
    text = text.replace(number, "", 1) if number.isdecimal() else text
    return re.sub(r"^#+|\[\^\w+\]|-{3,}", "", text).split()


def _cells(text: str) -> list[str]:
    return [cell.strip(" -") for row in _TABLE_ROW.findall(text) for cell in row.split("|")]


def _sections(pages: Mapping[str, str], prefixes: Prefixes) -> Iterator[Section]:
    for page, text in pages.items():
        lines = text.split("\n")
        starts = {anchor.line: anchor for anchor in parse_page(text, "", prefixes).anchors.values()}
        ordered = sorted({1, *starts})
        for start, end in zip(ordered, [*ordered[1:], len(lines) + 1], strict=True):
            own, anchor = "\n".join(lines[start - 1 : end - 1]).strip(), starts.get(start)
            number = anchor.number if anchor else ""
            if own:
                yield Section(
                    page, range(start, end), own, number, number or (anchor.words if anchor else page)
                )
