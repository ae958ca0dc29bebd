"""Puts the author's edits into the pages of a new edition.

Each paragraph, list or table of the old edition is followed into both the edited pages and the new edition,
so an edit goes where its rule goes. Where both have changed one, its lines are merged three ways.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from merge3 import Merge3

from ....load.prose.syntax.conflicts import conflict_lines
from ....rule_numbers import Prefixes, number_in_text, opening_number
from .changes import Changes
from .names import with_new_numbers
from .pairing import equal_in_order, pair

_BLOCK = re.compile(r"(?P<gap>(?:[ \t]*\n)*)(?P<text>.*\S.*(?:\n.*\S.*)*)")
_OPENS_PASSAGE = re.compile(r"^ *(?::::+ *\w|<details)", re.MULTILINE)
_CLOSES_PASSAGE = re.compile(r"^ *(?::::+ *$|</details)", re.MULTILINE)


@dataclass(eq=False)
class Block:
    """The lines between two empty ones."""

    page: str
    line: int
    text: str
    #: The line ends before it.
    gap: str
    label: str


@dataclass
class _Edit:
    """What the author made of one block. The text is empty if they deleted it."""

    text: str
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


@dataclass
class KeptEdit:
    """Lines of the author's own, at their place in the merged pages."""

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


def blocks_of(pages: Mapping[str, str], prefixes: Prefixes) -> list[Block]:
    blocks = []
    for page, text in pages.items():
        line = 1
        for match in _BLOCK.finditer(text):
            line += match["gap"].count("\n")
            words = match["text"].lstrip("#>- ").replace("*", "")
            rule = opening_number(words, prefixes=prefixes)
            label = rule["number"] if rule else words if match["text"].startswith("#") else ""
            blocks.append(Block(page, line, match["text"], match["gap"], label))
            line += match["text"].count("\n")
    return blocks


def merge(
    old_pages: Mapping[str, str],
    edited: Mapping[str, str],
    new_pages: Mapping[str, str],
    changes: Changes,
    prefixes: Prefixes,
) -> Merged:
    """`edited` has each old page that the author has not deleted."""
    old, new = blocks_of(old_pages, prefixes), blocks_of(new_pages, prefixes)
    edits: dict[Block, _Edit] = {}
    for page in old_pages:
        own = [block for block in old if block.page == page]
        edits |= _edits(own, blocks_of({page: edited.get(page, "")}, prefixes))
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


def _edits(old: list[Block], edited: list[Block]) -> Iterator[tuple[Block, _Edit]]:
    """Yields each block of one page that the author has changed, deleted or written beside."""
    origins = {to: at for at, to in pair(old, edited).items()}
    # A block that the author has moved counts as deleted in one place, and as written in the other.
    in_order = equal_in_order(range(len(old)), [origins.get(to, -1 - to) for to in range(len(edited))])
    kept = {to: at for at, to in in_order}
    edits = [_Edit("") for _ in old]
    last: _Edit | None = None
    written: list[str] = []
    for to, block in enumerate(edited):
        if to not in kept:
            written.append(block.text)
            continue
        edit, lead_in = edits[kept[to]], _lead_in(written) if last else 0
        edit.text, edit.before = block.text, written[lead_in:]
        if last:
            last.after = written[:lead_in]
        last, written = edit, []
    if edits:
        (last or edits[0]).after = written
    return ((block, edit) for block, edit in zip(old, edits, strict=True) if edit != _Edit(block.text))


def _lead_in(written: list[str]) -> int:
    """Returns where the blocks start that belong to the text after them: a heading, or an open passage."""
    start, depth = len(written), 0
    for at in reversed(range(len(written))):
        depth += len(_CLOSES_PASSAGE.findall(written[at])) - len(_OPENS_PASSAGE.findall(written[at]))
        if depth < 0 or (at == start - 1 and written[at].startswith("#")):
            start, depth = at, 0
    return start


def _orphans(
    old: list[Block], edits: Mapping[Block, _Edit], successors: Mapping[Block, Block], new: list[Block]
) -> defaultdict[Block, list[Block]]:
    """Returns the edited blocks that the new edition lacks, by the new block that they are put after."""
    orphans: defaultdict[Block, list[Block]] = defaultdict(list)
    last = new[0]
    for block in old:
        last = successors.get(block, last)
        if block not in successors and edits.get(block, _Edit("")) != _Edit(""):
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
        for text in filter(None, texts):
            self._edits.append(KeptEdit(page, self.add(page, text), text, origin, source))

    def merged(self) -> Merged:
        return Merged({page: "".join(parts) + "\n" for page, parts in self._parts.items()}, self._edits)
