"""Holds the order of whole paragraphs against a PDF's pages, so that none is filed under another rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from ..read.boxes import Box
from .differences import quote
from .matching import Match, Result
from .reading import Doubt, Written

#: In ems. A line that starts this much further left than another spans several columns.
_COLUMN = 8


@dataclass(eq=False, slots=True)
class _Line(Box):
    """A line of the source, with its place in the result."""

    page: int
    words: list[str]
    start: int
    block: Written
    #: Counts the headings and rules of the result.
    section: int


def _lines(matches: Sequence[Match], result: Result) -> Iterator[_Line]:
    """Yields, in the file's order, the lines of a PDF that were found in the result."""
    sections = list(accumulate(block.opens_section for block in result.blocks))
    for match in matches:
        areas, first = match.passage.areas, 0
        for number, group in groupby(match.words if areas else (), lambda word: word.line):
            words = [word.printed for word in group]
            start, first = match.offsets[first], first + len(words)
            if number < len(areas) and start is not None and start < result.optional_start:
                index = result.block_index(start)
                page, block = match.passage.place, result.blocks[index]
                left, top, right, bottom = areas[number]
                yield _Line(left, top, right, bottom, page, words, start, block, sections[index])


def misplaced_words(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """Yields the paragraphs that are filed under another heading, and those made of scattered words."""
    lines = list(_lines(matches, result))
    pages: dict[int, list[_Line]] = {}
    for line in lines:
        pages.setdefault(line.page, []).append(line)
    # Paragraphs with the same words may have been matched with each other's places.
    uses = Counter(block.text for block in result.blocks)
    for before, line in pairwise(lines):
        is_start = line.start in result.block_edges and uses[line.block.text] == 1
        source = _true_predecessor(line, before, pages[line.page]) if is_start else None
        if source and uses[source.block.text] == 1:
            fault = f"follows {quote(source.words[-5:])} in the source, but here it is under another heading."
            yield _doubt(f"{quote(line.words[:5])} {fault}", [source, line])
    for page in pages.values():
        pairs = pairwise(sorted(page, key=lambda line: line.start))
        if joined := [pair for pair in pairs if _are_run_together(*pair)]:
            one, other = joined[0]
            more = f" So are {len(joined) - 1} more on this page." if len(joined) > 1 else ""
            words = f"{quote(one.words[-4:])} and {quote(other.words[:4])}"
            message = f"{words} stand apart in the source, as cells or labels do, but here they run on.{more}"
            yield _doubt(message, [line for pair in joined[::-1] for line in pair])


def _doubt(message: str, lines: list[_Line]) -> Doubt:
    last = lines[-1]
    areas = tuple(line.sides for line in lines)
    return Doubt(message, last.page, areas, file=last.block.file, line=last.block.line)


def _true_predecessor(line: _Line, before: _Line, page: list[_Line]) -> _Line | None:
    """Returns the line that a paragraph follows in the source, if the result has it in another section.

    There are two witnesses: the line `before` it in the file, and the one above it on the page. A file may
    hold its headings last, and a box may stand in a rule, so either clears it unless the other is plain.
    """
    block = line.block
    if block.opens_section or block.is_note or block.cell:
        return None
    is_filed = before.section == line.section
    if not is_filed and block.is_item and _leads_on(before, page):
        return before
    over = [
        each for each in page if each.left < line.right and line.left < each.right and each.top < line.top - 1
    ]
    above = max(over, key=lambda each: each.bottom, default=None)
    if above is None or above.left < line.left - _COLUMN * line.height:
        # At the top of a column, the file is the only witness. Most hold captions and labels out of turn.
        is_text = _is_prose(before.block) and _is_prose(block) and len(line.words) > 3
        return before if is_text and not is_filed and before.page == line.page else None
    if (
        above.block.is_note
        or above.block.cell
        or any(each.section == line.section and each.bottom > above.top for each in over)
    ):
        return None
    is_close = line.top - above.bottom < 1.6 * line.height and abs(above.left - line.left) < 3 * line.height
    return above if is_close or not is_filed else None


def _leads_on(line: _Line, page: list[_Line]) -> bool:
    """Returns whether a sentence ends in a colon, and what it announces is not under it."""
    under = Box(line.left, line.bottom, line.left + _COLUMN * line.height, line.bottom + 2 * line.height)
    has_rest = any(each.top > line.top + 1 and each.touches(under) for each in page)
    return line.words[-1].endswith(":") and line.block.text.count(" ") > 4 and not has_rest


def _is_prose(block: Written) -> bool:
    return not (block.cell or block.is_note) and block.text.count(" ") > 10


def _are_run_together(one: _Line, other: _Line) -> bool:
    if one.block is not other.block or one.block.cell or "\n" in one.block.text:
        return False
    # A justified line, or one with a symbol in it, has wide gaps in mid-sentence.
    if _is_prose(one.block) and (one.block.text.endswith(".") or other.words[0].islower()):
        return False
    em = min(one.height, other.height)
    if abs(one.bottom - other.bottom) < 0.5 * em:
        is_marker = len(one.words) == 1 and one.words[0][-1] in ".):"
        return other.left - one.right > 2.5 * em and not is_marker
    is_next_line = other.left < one.right and one.left < other.right and -em < other.top - one.bottom < 2 * em
    return not is_next_line and max(len(one.words), len(other.words)) < 3 and not one.block.opens_section
