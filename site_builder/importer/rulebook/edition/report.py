"""Says what a new edition changes, and which of the author's own lines to read again."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ....load.links.numbers_in_text import is_amount
from ....rule_numbers import Prefixes, number_in_text
from .changes import Changes
from .edits import Block
from .merging import KeptEdit


def change_lines(changes: Changes, retired: Mapping[str, str]) -> Iterator[str]:
    """`retired` has the page that each page which is gone now leads to."""
    yield _line("Rules added", [section.name for section in changes.added])
    yield _line("Rules changed", [new.name for _, new in changes.changed])
    yield _line("Rules removed", [section.name for section in changes.removed])
    if changes.renumbered:
        yield _line("Rules renumbered", [f"{old} is now {new}" for old, new in changes.renumbered.items()])
    if retired:
        yield _line("Pages retired, with redirects", [f"{old} to {new}" for old, new in retired.items()])
    if tables := changes.with_new_tables():
        names = [f"{section.name} ({section.page})" for section in tables]
        yield _line("Tables changed", names) + " If you made a chart or a calculator of one, import it again."


def edit_lines(edits: Sequence[KeptEdit], changes: Changes, folder: str) -> Iterator[str]:
    yield f"Edits of yours that are kept: {len(edits):,}."
    for old, new in changes.changed:
        for edit in edits:
            if edit.origin.page == old.page and edit.origin.line in old.lines:
                yield f"  {folder}/{edit.page}:{edit.line}: {new.name} has changed. Read your edit again."


def misreading_lines(mended: Sequence[Block], has_edits: bool) -> Iterator[str]:
    """Without a record, what an older Tableside made of the old edition is not always told from an edit."""
    if mended:
        pages = Counter(block.page for block in mended)
        places = ", ".join(f"{count} in {page}" for page, count in pages.items())
        yield f"Places that an older Tableside misread, and that now follow the book: {places}."
    if has_edits:
        yield (
            "Any other difference may be its misreading too, so each edit is a doubt, and a conflict may be "
            "false. 'A book with no record' in the manual has a way to tell for certain."
        )


def stale_references(
    path: str, first_line: int, text: str, changes: Changes, prefixes: Prefixes, source: str = ""
) -> Iterator[str]:
    """Yields a line for each number in the author's text that no longer means its rule.

    Numbers that the editions' own text has there, which is `source`, are the editions' business.
    """
    fates = {section.number: "is removed" for section in changes.removed if section.number}
    fates |= {old: f"is now {new}" for old, new in changes.renumbered.items()}
    pattern = number_in_text(prefixes)
    known = set(re.findall(pattern, source))
    for line, words in enumerate(text.split("\n"), start=first_line):
        for number in re.finditer(pattern, words):
            if number[0] in fates and number[0] not in known and not is_amount(number):
                yield f"  {path}:{line}: the old rule {number[0]} {fates[number[0]]}."


def _line(kind: str, names: Sequence[str]) -> str:
    printable = "".join(filter(str.isprintable, ", ".join(names)))
    return f"{kind} ({len(names):,}): {printable}." if names else f"{kind}: none."
