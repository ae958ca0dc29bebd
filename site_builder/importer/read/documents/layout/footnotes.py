"""Takes the footnotes from the foot of a page, where a raised mark in its text calls them."""

import re

from ..document import Document
from .hyphens import joined_lines
from .page import Inset, TextLine, Word, WordRun

_MARKS = "Marks of footnotes, which the site numbers anew"
_MARK = re.compile(r"[0-9⁰¹²³⁴-⁹]{1,3}|[*†‡]{1,3}")


def take_footnotes(
    items: list[TextLine | Inset], body_size: float, document: Document
) -> list[TextLine | Inset]:
    """`items` are one page's, in reading order."""
    lines = [item for item in items if isinstance(item, TextLine)]
    calls: dict[str, Word] = {}
    notes: dict[str, list[TextLine]] = {}
    open_note: list[TextLine] = []
    for line in lines:
        is_small = line.size < 0.95 * body_size or len(line.words) == 1
        mark = line.words[0].text.removesuffix(".")
        is_called = mark in calls and mark not in notes and len(line.parts) < 3
        if is_small and is_called and _is_at_foot(line, lines, body_size):
            open_note = notes[mark] = [line]
        elif is_small and open_note and line.top > open_note[-1].top:
            open_note.append(line)
        else:
            open_note = []
            calls |= {
                word.text: word for part in line.parts for word in part.words[1:] if _is_call(word, line)
            }
    for mark, (first, *rest) in notes.items():
        calls[mark].note = f"{first.page}-{mark}"
        document.dropped[_MARKS] += [calls[mark].text, first.words[0].text]
        opening = [WordRun(first.words[1:])] if first.words[1:] else []
        document.notes[calls[mark].note] = joined_lines([*opening, *rest])
    taken = {line for note in notes.values() for line in note}
    return [item for item in items if item not in taken]


def _is_call(word: Word, line: TextLine) -> bool:
    if word.baseline >= line.baseline - 0.15 * line.size or not _MARK.fullmatch(word.text):
        return False
    # The upper figure of a fraction is raised too.
    middle = (word.left + word.right) / 2
    return not any(other is not word and other.left < middle < other.right for other in line.words)


def _is_at_foot(line: TextLine, lines: list[TextLine], body_size: float) -> bool:
    below = (other for other in lines if other.column is line.column and other.top > line.bottom)
    return all(other.size < 0.95 * body_size for other in below)
