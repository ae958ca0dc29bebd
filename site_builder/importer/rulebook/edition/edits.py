"""Tells what an author has made of each paragraph, list or table that was imported."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ....rule_numbers import Prefixes, opening_number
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
class Edit:
    """What the author made of one block. The text is empty if they deleted it."""

    text: str
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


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


def find_edits(old: list[Block], edited: Mapping[str, str], prefixes: Prefixes) -> dict[Block, Edit]:
    """`edited` has each old page that the author has not deleted."""
    edits: dict[Block, Edit] = {}
    for page in dict.fromkeys(block.page for block in old):
        own = [block for block in old if block.page == page]
        edits |= _edits(own, blocks_of({page: edited.get(page, "")}, prefixes))
    return edits


def _edits(old: list[Block], edited: list[Block]) -> Iterator[tuple[Block, Edit]]:
    """Yields each block of one page that the author has changed, deleted or written beside."""
    origins = {to: at for at, to in pair(old, edited).items()}
    # A block that the author has moved counts as deleted in one place, and as written in the other.
    in_order = equal_in_order(range(len(old)), [origins.get(to, -1 - to) for to in range(len(edited))])
    kept = {to: at for at, to in in_order}
    edits = [Edit("") for _ in old]
    last: Edit | None = None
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
    return ((block, edit) for block, edit in zip(old, edits, strict=True) if edit != Edit(block.text))


def _lead_in(written: list[str]) -> int:
    """Returns where the blocks start that belong to the text after them: a heading, or an open passage."""
    start, depth = len(written), 0
    for at in reversed(range(len(written))):
        depth += len(_CLOSES_PASSAGE.findall(written[at])) - len(_OPENS_PASSAGE.findall(written[at]))
        if depth < 0 or (at == start - 1 and written[at].startswith("#")):
            start, depth = at, 0
    return start
