"""Puts the author's edits into the pages of a new edition.

Each paragraph, list or table of the old edition is followed into both the edited pages and the new edition,
so an edit goes where its rule goes. Where both have changed one, its lines are merged three ways.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from merge3 import Merge3

from ....load.prose.syntax.conflicts import conflict_lines
from ....rule_numbers import Prefixes, number_in_text
from .changes import Changes
from .edits import Block, Edit
from .names import with_new_numbers
from .pairing import pair


@dataclass
class KeptEdit:
    """Lines of the author's own, at their place in the merged pages. A deletion has no text."""

    page: str
    line: int
    text: str
    #: The block of the old edition that they changed, or were written beside.
    origin: Block
    #: The text of the editions that they were made from, if they are no addition.
    source: str = ""


@dataclass
class Merged:
    pages: dict[str, str] = field(default_factory=dict)
    edits: list[KeptEdit] = field(default_factory=list)


def merge(
    old: list[Block], edits: Mapping[Block, Edit], new: list[Block], changes: Changes, prefixes: Prefixes
) -> Merged:
    successors = {old[at]: new[to] for at, to in pair(old, new).items()}
    origins = {successor: block for block, successor in successors.items()}
    orphans = _orphans(old, edits, successors, new)
    writer = _Writer()
    for block in new:
        origin = origins.get(block)
        if origin is None or origin not in edits:
            writer.add(block.page, block.text, block.gap)
        else:
            edit = edits[origin]
            writer.add_own(block.page, edit.before, origin)
            if edit.text == origin.text:
                writer.add(block.page, block.text, block.gap)
            else:
                text = _three_ways(origin.text, edit.text, block.text, changes.renumbered, prefixes)
                writer.add_own(block.page, [text], origin, f"{origin.text}\n{block.text}")
            writer.add_own(block.page, edit.after, origin)
        for orphan in orphans[block]:
            edit = edits[orphan]
            yours = "\n\n".join(filter(None, [*edit.before, edit.text, *edit.after]))
            writer.add(block.page, "\n".join(conflict_lines([yours], [orphan.text], [])))
    return writer.merged()


def _orphans(
    old: list[Block], edits: Mapping[Block, Edit], successors: Mapping[Block, Block], new: list[Block]
) -> defaultdict[Block, list[Block]]:
    """Returns the edited blocks that the new edition lacks, by the new block that they are put after."""
    orphans: defaultdict[Block, list[Block]] = defaultdict(list)
    last = new[0]
    for block in old:
        last = successors.get(block, last)
        if block not in successors and edits.get(block, Edit("")) != Edit(""):
            orphans[last].append(block)
    return orphans


def _three_ways(old: str, edited: str, new: str, renumbered: Mapping[str, str], prefixes: Prefixes) -> str:
    if old == new:
        return edited
    # A new number alone is in conflict with no edit.
    had, has = (set(re.findall(number_in_text(prefixes), text)) for text in (old, new))
    numbers = {number: renumbered[number] for number in had if renumbered.get(number) in has}
    old, edited = (with_new_numbers(text, numbers, prefixes) for text in (old, edited))
    lines: list[str] = []
    for group in Merge3(
        old.split("\n"), edited.split("\n") if edited else [], new.split("\n")
    ).merge_groups():
        lines += conflict_lines(group[2], group[1], group[3]) if len(group) == 4 else group[1]
    return "\n".join(lines)


class _Writer:
    def __init__(self) -> None:
        self._parts: defaultdict[str, list[str]] = defaultdict(list)
        self._lines: defaultdict[str, int] = defaultdict(lambda: 1)
        self._edits: list[KeptEdit] = []

    def add(self, page: str, text: str, gap: str = "") -> int:
        """Returns the line on which the text starts."""
        gap = (gap or "\n\n") if self._parts[page] else ""
        start = self._lines[page] + gap.count("\n")
        self._parts[page] += gap, text
        self._lines[page] = start + text.count("\n")
        return start

    def add_own(self, page: str, texts: list[str], origin: Block, source: str = "") -> None:
        for text in texts:
            line = self.add(page, text) if text else self._lines[page]
            self._edits.append(KeptEdit(page, line, text, origin, source))

    def merged(self) -> Merged:
        return Merged({page: "".join(parts) + "\n" for page, parts in self._parts.items()}, self._edits)
