"""Finds the book's list of contents, which the site makes anew."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...load.ids import to_anchor
from ...rule_numbers import chapter_of, opening_number
from ..read.documents.document import Block, Paragraph, Table, plain, words_of
from ..read.documents.labels import LEADER
from .headings import CHAPTER_WORD

_TITLE = re.compile(
    r"(table ?of ?)?contents|toc|inhalt(sverzeichnis)?|sommaire|table ?des ?mati[eè]res|contenidos?|sommario"
)
_PAGE = re.compile(r"[\s.](?:[-–] ?)?([0-9]{1,4}|[ivx]{1,5})(?: ?[-–])?$")
_NUMBERING = re.compile(rf"^(?:(?:{CHAPTER_WORD})-\w{{1,4}}-)?(?:[a-z]?[0-9]+-|[a-z]-|[ivx]+-)*")
#: A list with no title counts as the contents only this near to the book's start.
_FRONT = 0.15


@dataclass
class _ContentsLine:
    """A line that may be part of the list."""

    #: Whether a later heading has the same words.
    is_echoed: bool
    page: int | None
    has_leader: bool
    is_link: bool
    number: str

    @property
    def is_likely(self) -> bool:
        return self.is_echoed or (self.has_leader and self.page is not None)


def _key(words: str) -> str:
    return _NUMBERING.sub("", to_anchor(words[:200])).replace("-", "")[:24]


def find_contents(blocks: Sequence[Block]) -> set[Block]:
    last_use = {_key(words_of(block)): at for at, block in enumerate(blocks) if isinstance(block, Paragraph)}
    entries = [list(_entries(block, at, last_use)) for at, block in enumerate(blocks)]
    found: set[Block] = set()
    at = 0
    while at < len(blocks):
        end = _list_end(entries, at)
        is_titled = at > 0 and _is_title(blocks[at - 1])
        is_early = at < max(10, _FRONT * len(blocks))
        # The chapter that comes right after the list is no entry of it.
        is_marked = sum(map(_is_marked, entries[at:end])) > 0.7 * (end - at)
        while end > at and not _is_marked(entries[end - 1]):
            is_numbered = entries[end - 1][0].number
            if not is_marked and (is_numbered or not _repeats(blocks, at, end - 1)):
                break
            end -= 1
        if (is_titled or is_early) and _is_contents([e for own in entries[at:end] for e in own], is_titled):
            found.update(blocks[at - 1 if is_titled else at : end])
        at = max(end, at + 1)
    return found | _closing_contents(blocks, entries)


def _closing_contents(blocks: Sequence[Block], entries: list[list[_ContentsLine]]) -> set[Block]:
    """Returns a list of contents that follows the headings that it names, as is usual in French books."""
    start = max((at for at, block in enumerate(blocks) if _is_title(block)), default=0)
    earlier = {_key(words_of(block)) for block in blocks[:start]}
    end = start + 1
    while end < len(blocks) and _is_marked(entries[end]):
        end += 1
    titles = listed_titles(blocks[start + 1 : end])
    is_echo = len(titles) > 1 and sum(_key(title) in earlier for title in titles) >= 0.6 * len(titles)
    return set(blocks[start:end]) if is_echo else set()


def listed_titles(contents: Iterable[Block]) -> list[str]:
    """The entries of a list of contents, without their pages."""
    lines = (LEADER.sub(" ", line) for block in contents if not _is_title(block) for line in _lines(block))
    return [_PAGE.sub("", line).strip(" .") for line in lines]


def _is_title(block: Block) -> bool:
    return bool(_TITLE.fullmatch(re.sub(r"[\W_]", "", words_of(block)[:80].casefold())))


def _is_sentence(block: Block) -> bool:
    words = words_of(block)
    if not isinstance(block, Paragraph) or all(span.style.link for span in block.text):
        return False
    return words.rstrip("\"'”“’»)").endswith(".") and words.count(" ") > 5 and not LEADER.search(words)


def _lines(block: Block) -> list[str]:
    if isinstance(block, Table):
        return [" ".join(plain(cell.spans) for cell in dict.fromkeys(row)).strip() for row in block.rows]
    return words_of(block).split("\n")


def _entries(block: Block, at: int, last_use: dict[str, int]) -> Iterator[_ContentsLine]:
    is_link = isinstance(block, Paragraph) and any("#" in span.style.link for span in block.text)
    # Neither the list's title nor a sentence is an entry, so each ends a list.
    for line in [] if _is_title(block) or _is_sentence(block) else _lines(block):
        title = LEADER.sub(" ", line)
        page, rule = _PAGE.search(title), opening_number(title)
        keys = {_key(title), _key(title[: page.start()] if page else title)} - {""}
        yield _ContentsLine(
            is_echoed=len(title) < 130 and any(last_use.get(key, -1) > at for key in keys),
            page=None if page is None else int(page[1]) if page[1].isdigit() else 0,
            has_leader=title != line,
            is_link=is_link and len(title) < 130,
            number=rule["number"] if rule else "",
        )


def _is_marked(entries: list[_ContentsLine]) -> bool:
    return any(entry.page is not None or entry.is_link for entry in entries)


def _repeats(blocks: Sequence[Block], start: int, at: int) -> bool:
    return any(_key(words_of(block)) == _key(words_of(blocks[at])) for block in blocks[start:at])


def _list_end(entries: list[list[_ContentsLine]], start: int) -> int:
    """A few entries may differ from their headings. Those without a page number or a link end the list."""
    end = start
    numbers: set[str] = set()
    for at in range(start, len(entries)):
        own = entries[at]
        # The rules themselves start where a number comes again.
        if own and own[0].number in numbers and not _is_marked(own):
            break
        numbers.update(entry.number for entry in own if entry.number)
        if sum(entry.is_likely for entry in own) >= len(own) / 2 > 0:
            end = at + 1
        elif at == start or at - end > 2 or not any(e.page is not None or e.is_link or e.number for e in own):
            break
    return end


def _is_contents(entries: list[_ContentsLine], is_titled: bool) -> bool:
    """A sequence of play also names the headings that follow it, and a price list also has dots."""
    most = 0.6 * len(entries)
    pages = [entry.page for entry in entries if entry.page is not None]
    is_paged = len(pages) >= most and sum(one > other for one, other in pairwise(pages)) <= len(pages) / 8
    is_echoed = sum(entry.is_echoed for entry in entries) >= most
    if is_titled:
        # "Contents" may also head the list of what is in the box.
        return len(entries) > 1 and (is_echoed or (is_paged and any(entry.is_echoed for entry in entries)))
    is_linked = sum(entry.is_link for entry in entries) >= most
    spans_chapters = len({chapter_of(entry.number) for entry in entries}) > 3
    return len(entries) > 3 and is_echoed and (is_paged or is_linked or spans_chapters)
