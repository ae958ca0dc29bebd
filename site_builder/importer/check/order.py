"""Holds the order of whole paragraphs against a PDF's pages, so that none is filed under another rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from ..read.boxes import Box
from .differences import quote
from .matching import Match, Result
from .reading import Doubt, Written

#: In ems. A line that starts this much further left than another spans several columns.
_COLUMN = 8
_MOST_CAPTION_LINES = 4
#: In blocks.
_NEAR = 10


@dataclass(eq=False, slots=True)
class _Line(Box):
    """A line of the source, with its place in the result."""

    page: int
    words: list[str]
    start: int
    block: Written
    #: Counts the headings and rules of the result.
    section: int
    #: Whether a block nearby has the same words, so that each may have been matched with the other's place.
    has_twin: bool


_Pair = tuple[_Line, _Line]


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
                block, near = result.blocks[index], result.blocks[max(index - _NEAR, 0) : index + _NEAR + 1]
                has_twin = sum(each.text == block.text for each in near) > 1
                left, top, right, bottom = areas[number]
                page = match.passage.place
                yield _Line(left, top, right, bottom, page, words, start, block, sections[index], has_twin)


def misplaced_words(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """Yields the paragraphs that are out of their place, and those made of scattered words."""
    lines = list(_lines(matches, result))
    pages: dict[int, list[_Line]] = {}
    for line in lines:
        pages.setdefault(line.page, []).append(line)
    pictures = {(block.file, block.line) for block in result.blocks if block.optional}
    misfiled: list[_Pair] = []
    parted: list[_Pair] = []
    leaps = {
        line for last, line in pairwise(sorted(lines, key=lambda line: line.start)) if _leaps(last, line)
    }
    for before, line in pairwise(lines):
        block = line.block
        is_text = not (block.opens_section or block.is_note or block.cell)
        if is_text and (line.start in result.block_edges or line in leaps) and not line.has_twin:
            over = _lines_over(line, pages[line.page])
            if source := _true_predecessor(line, before, over, pages[line.page]):
                misfiled += [] if source.has_twin else [(source, line)]
            elif over and _is_parted_from(over[0], line, pages[line.page], pictures):
                parted += [] if over[0].has_twin else [(over[0], line)]
    yield from _doubts(misfiled, "{1} follows {0} in the source, but here it is under another heading.")
    yield from _doubts(parted, "{1} follows {0} in the source, but here they are apart.")
    joined: list[_Pair] = []
    unbroken: list[_Pair] = []
    for page in pages.values():
        for _block, group in groupby(sorted(page, key=lambda line: line.start), lambda line: id(line.block)):
            own = list(group)
            if not own[0].block.cell and "\n" not in own[0].block.text:
                joined += (pair for pair in pairwise(own) if _are_run_together(*pair))
                unbroken += _lost_breaks(own)
    yield from _doubts(
        joined, "{0} and {1} stand apart in the source, as cells or labels do, but here they run on."
    )
    yield from _doubts(unbroken, "{0} ends its line early, and {1} may start anew, but here they run on.")


def _leaps(last: _Line, line: _Line) -> bool:
    """Returns whether a paragraph goes on far down the page, so that its rest may be another's."""
    return last.page == line.page and line.top - last.bottom > 3 * line.height


def _doubts(pairs: list[_Pair], fault: str) -> Iterator[Doubt]:
    """Yields one doubt for each page, which quotes its first pair and boxes all."""
    for page, group in groupby(pairs, lambda pair: pair[1].page):
        own = list(group)
        before, line = own[0]
        message = fault.format(quote(before.words[-5:]), quote(line.words[:5]))
        more = f" This page has {len(own) - 1} more like it." if len(own) > 1 else ""
        areas = tuple(each.sides for pair in own for each in pair if each.page == page)
        yield Doubt(message + more, page, areas, file=line.block.file, line=line.block.line)


def _lines_over(line: _Line, page: list[_Line]) -> list[_Line]:
    """Returns the lines that stand above one, from the nearest."""
    over = (
        each for each in page if each.left < line.right and line.left < each.right and each.top < line.top - 1
    )
    return sorted(over, key=lambda each: -each.bottom)


def _true_predecessor(line: _Line, before: _Line, over: list[_Line], page: list[_Line]) -> _Line | None:
    """Returns the line that a paragraph follows in the source, if the result has it in another section.

    There are two witnesses: the line `before` it in the file, and the one above it on the page. A file may
    hold its headings last, and a box may stand in a rule, so either clears it unless the other is plain.
    """
    block = line.block
    is_filed = before.section == line.section
    if not is_filed and block.is_item and _leads_on(before, page):
        return before
    above = over[0] if over else None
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


def _is_parted_from(above: _Line, line: _Line, page: list[_Line], pictures: set[tuple[str, int]]) -> bool:
    """Returns whether more than a caption comes between a paragraph and the one that it stands right under.

    `pictures` has the file and the line of each in the result.
    """
    is_close = (
        line.top - above.bottom < 1.6 * line.height and abs(line.left - above.left) < _COLUMN * line.height
    )
    if not is_close or above.block.cell or above.block.is_note:
        return False
    if line.start < above.start:
        return True
    # What stands beside the line above, or in the columns that end there, is read before this one.
    lower = [each for each in page if above.start < each.start < line.start and each.top > line.top]
    lower = [each for each in lower if each.block is not above.block]
    has_picture = any(
        (line.block.file, each) in pictures for each in range(above.block.line, line.block.line)
    )
    return len(lower) > (_MOST_CAPTION_LINES if has_picture else 0)


def _leads_on(line: _Line, page: list[_Line]) -> bool:
    """Returns whether a sentence ends in a colon, and what it announces is not under it."""
    under = Box(line.left, line.bottom, line.left + _COLUMN * line.height, line.bottom + 2 * line.height)
    has_rest = any(each.top > line.top + 1 and each.touches(under) for each in page)
    return line.words[-1].endswith(":") and line.block.text.count(" ") > 4 and not has_rest


def _is_prose(block: Written) -> bool:
    return not (block.cell or block.is_note) and block.text.count(" ") > 10


def _are_run_together(one: _Line, other: _Line) -> bool:
    # A justified line, or one with a symbol in it, has wide gaps in mid-sentence.
    is_open = not one.words[-1].endswith(".")
    if is_open and _is_prose(one.block) and (one.block.text.endswith(".") or other.words[0].islower()):
        return False
    em = min(one.height, other.height)
    if abs(one.bottom - other.bottom) < 0.5 * em:
        is_marker = len(one.words) == 1 and one.words[0][-1] in ".):"
        return other.left - one.right > 2.5 * em and not is_marker
    is_next_line = other.left < one.right and one.left < other.right and -em < other.top - one.bottom < 2 * em
    return not is_next_line and max(len(one.words), len(other.words)) < 3 and not one.block.opens_section


def _lost_breaks(paragraph: list[_Line]) -> Iterator[_Pair]:
    """Yields each line that had ample room for the next one's first word, and has no stop to part them."""
    # A title is often broken by hand.
    if len(paragraph) == 2 and paragraph[0].block.opens_section:
        return
    for at, (one, other) in enumerate(pairwise(paragraph)):
        em, first = one.height, other.words[0]
        is_under = 0 < other.bottom - one.bottom < 2 * em and abs(other.left - one.left) < 2 * em
        if not is_under or not one.words[-1][-1].isalnum() or first[0].islower():
            continue
        # Beside a picture, the line before is as short.
        edge = min(each.right for each in paragraph[max(at - 1, 0) : at + 2] if each is not one)
        if edge - one.right > (0.6 * len(first) + 3) * em:
            yield one, other
