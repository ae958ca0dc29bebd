"""Finds each stretch of the source's words in the result, and uses no part of the result twice."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from .letters import SpeltWord, spell
from .reading import Passage, Written

#: In bytes. A stretch of this length is no chance likeness.
_LONG = 24
#: In bytes, how far on each side a passage must have no twin for its place to be sure.
_ALONE = 100_000
#: In bytes, the most that one page or paragraph of the source is taken to spread over the result.
_SPREAD = 12_000
_CANDIDATES = 12
_PLACE = re.compile(r"(?:page|line|paragraph|row) [0-9]+")


class _Round(NamedTuple):
    #: In bytes, the shortest stretch that is taken.
    shortest: int
    #: Whether it has to be a whole passage, and whether that has to fill a block of the result.
    whole: bool = False
    fills: bool = False
    #: Whether it has to lie among the sure stretches from its place in the source.
    near: bool = True


#: From the surest kind of match to the least sure.
_ROUNDS = (
    _Round(3 * _LONG, whole=True),
    _Round(_LONG, whole=True, fills=True),
    _Round(_LONG),
    _Round(1, whole=True, fills=True),
    _Round(_LONG, near=False),
    _Round(10),
    _Round(1, whole=True),
    _Round(6, whole=True, near=False),
    _Round(1),
    _Round(1, whole=True, near=False),
)


class Result:
    """The spellings of all that was written, end to end. What a passage has claimed is blanked out."""

    def __init__(self, blocks: Sequence[Written]) -> None:
        # The optional blocks go last, so that a sentence runs on past a picture's description.
        self.blocks = [block for block in blocks if not block.optional]
        optional = [block for block in blocks if block.optional]
        self.blocks += (block for block in optional if not _PLACE.fullmatch(block.text))
        self.blocks += dict.fromkeys(block for block in optional if _PLACE.fullmatch(block.text))
        self.words: list[SpeltWord] = []
        first_words = []
        for block in self.blocks:
            first_words.append(len(self.words))
            self.words += spell(block.text)
        #: Where each word starts, and then where the last ends.
        self.starts = list(accumulate((len(word.spelling) for word in self.words), initial=0))
        self.block_starts = [self.starts[at] for at in first_words] + self.starts[-1:]
        self.optional_start = self.block_starts[sum(not block.optional for block in blocks)]
        self.free = bytearray(b"".join(word.spelling for word in self.words))
        self._edges, self.block_edges = set(self.starts), set(self.block_starts)

    def block_index(self, offset: int) -> int:
        return min(bisect_right(self.block_starts, offset), len(self.blocks)) - 1

    def block_at(self, offset: int) -> Written:
        return self.blocks[self.block_index(offset)]

    def word_index(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def starts_word(self, offset: int) -> bool:
        return offset in self._edges

    def fills_block(self, start: int, end: int) -> bool:
        """Returns whether a stretch is one block, or several, as cells that stand close together are."""
        return start in self.block_edges and end in self.block_edges

    def may_share(self, offset: int) -> bool:
        """A lost 3 is not accounted for by "page 3", which only says where something was dropped."""
        return offset < self.optional_start or not _PLACE.fullmatch(self.block_at(offset).text)

    def is_whole(self, start: int, end: int) -> bool:
        """Returns whether a stretch leaves no part of a word unclaimed."""
        opens = start in self._edges or not self.free[start - 1]
        return opens and (end in self._edges or not self.free[end])

    def places(self, seed: bytes, around: int, within: range) -> Iterator[int]:
        """Yields the nearest free places of `seed` on both sides, and the first among the optional blocks."""
        tries = range(_CANDIDATES * (1 + 20 // len(seed)))
        around = min(max(around, within.start), within.stop)
        for start, end in ((around, within.stop), (self.optional_start, len(self.free))):
            for _ in tries:
                if (start := self.free.find(seed, start, end) + 1) == 0:
                    break
                yield start - 1
        end = min(around + len(seed) - 1, within.stop)
        for _ in tries:
            if (found := self.free.rfind(seed, within.start, end)) < 0:
                break
            yield found
            end = found + len(seed) - 1


@dataclass
class Match:
    """A passage, with the place in the result of each of its words."""

    passage: Passage
    words: list[SpeltWord]
    #: None for a word that is not found.
    offsets: list[int | None]

    def end_of(self, at: int) -> int | None:
        offset = self.offsets[at]
        return None if offset is None else offset + len(self.words[at].spelling)


def match_passages(passages: Sequence[Passage], result: Result) -> list[Match]:
    matches = []
    for passage in passages:
        if words := spell(passage.text):
            matches.append(Match(passage, words, [None] * len(words)))
    _claim_unique(matches, result)
    everywhere, homes = range(result.optional_start), _homes(matches, result.optional_start)
    for round in _ROUNDS:
        _claim_following(matches, result)
        cursor = 0
        for match in matches:
            within = homes[match.passage.place] if round.near else everywhere
            cursor = _claim_stretches(match, result, cursor, round, within)
    return matches


def _claim_unique(matches: list[Match], result: Result) -> None:
    """Places the long passages that have no twin near them. They show where the others belong."""
    free, cursor = result.free, 0
    found: dict[int, list[tuple[int, bytes, Match]]] = {}
    for match in matches:
        spelling = b"".join(word.spelling for word in match.words)
        if len(spelling) < _LONG or free.find(spelling, result.optional_start) >= 0:
            continue
        start, end = max(cursor - _ALONE, 0), min(cursor + _ALONE, result.optional_start)
        offset = free.find(spelling, start, end)
        if offset >= 0 and free.find(spelling, offset + 1, end) < 0:
            found.setdefault(match.passage.place, []).append((offset, spelling, match))
            cursor = offset
        cursor += len(spelling)
    for place in found.values():
        # A passage that came out wrong where it belongs may have a twin on another page.
        middle = median_low(offset for offset, _, _ in place)
        for offset, spelling, match in place:
            if abs(offset - middle) < _SPREAD and free.startswith(spelling, offset):
                _claim(match, range(len(match.words)), result, offset)


def _claim_following(matches: list[Match], result: Result) -> None:
    """Places the short passages that go on from a placed one, where several in a row bear each other out."""
    pending: list[tuple[Match, int]] = []
    cursor: int | None = 0
    for match in matches:
        is_sure = False
        if match.offsets[0] is not None:
            is_sure, cursor = match.offsets[0] == cursor, match.end_of(len(match.words) - 1)
        elif cursor is not None and (found := _extent(match, 0, result, cursor))[0] == len(match.words):
            pending.append((match, cursor))
            cursor = found[1]
            if cursor - pending[0][1] < _LONG or not result.starts_word(cursor):
                continue
            is_sure = True
        else:
            cursor = None
        for each, offset in pending if is_sure else ():
            if offset < result.optional_start:
                _claim(each, range(len(each.words)), result, offset)
        pending = []


def _claim(match: Match, words: range, result: Result, offset: int) -> None:
    start = offset
    for at in words:
        match.offsets[at] = offset
        offset += len(match.words[at].spelling)
    result.free[start:offset] = bytes(offset - start)


def _homes(matches: list[Match], length: int) -> dict[int, range]:
    """Returns the part of the result for each place: from the end of the place before to the next one."""
    found: dict[int, list[int]] = {}
    for match in matches:
        offsets = found.setdefault(match.passage.place, [])
        offsets += (offset for offset in match.offsets if offset is not None and offset < length)
    spans: list[tuple[int, int] | None] = []
    for offsets in found.values():
        spans.append((min(offsets), max(offsets)) if offsets else None)
    ends = accumulate(spans, lambda last, span: span[1] if span else last, initial=0)
    starts = list(accumulate(spans[::-1], lambda last, span: span[0] if span else last, initial=length))
    homes = {}
    for place, span, before, after in zip(found, spans, ends, starts[-2::-1], strict=False):
        edges = (before, after, *(span or ()))
        homes[place] = range(max(min(edges) - 200, 0), min(max(edges) + 200, length))
    return homes


def _claim_stretches(match: Match, result: Result, cursor: int, round: _Round, within: range) -> int:
    """Returns where the passage ends in the result, which is where the next is likely to start."""
    at = 0 if None in match.offsets else len(match.words) - 1
    while at < len(match.words):
        if match.offsets[at] is None and (found := _longest(match, at, result, cursor, round, within)):
            offset, end = found
            _claim(match, range(at, end), result, offset)
            at = end - 1
        if (after := match.end_of(at)) is not None and after <= result.optional_start:
            cursor = after
        at += 1
    return cursor


def _longest(
    match: Match, at: int, result: Result, cursor: int, round: _Round, within: range
) -> tuple[int, int] | None:
    """Returns the place of the longest stretch from word `at` on, and the word before which it ends."""
    end, after = _extent(match, at, result, cursor)
    is_next = (at, end) == (0, len(match.words)) and within.start <= cursor < after <= within.stop
    if is_next and (after - cursor >= _LONG or result.fills_block(cursor, after)):
        return cursor, end
    seed, seed_end = b"", at
    while len(seed) < round.shortest or (round.whole and seed_end < len(match.words)):
        if seed_end == len(match.words) or match.offsets[seed_end] is not None or (round.whole and at):
            return None
        seed += match.words[seed_end].spelling
        seed_end += 1
    candidates = []
    for offset in result.places(seed, cursor, within):
        end, after = _extent(match, at, result, offset)
        fills = result.fills_block(offset, after)
        is_long = after - offset >= _LONG
        if fills or (
            not round.fills and result.may_share(offset) and (is_long or result.is_whole(offset, after))
        ):
            candidates.append((end, offset == cursor, fills, -abs(offset - cursor), offset))
    if not candidates:
        return None
    best = max(candidates)
    return best[-1], best[0]


def _extent(match: Match, at: int, result: Result, offset: int) -> tuple[int, int]:
    """Returns how far the passage and the result agree from there, as a word and as an offset."""
    while at < len(match.words) and match.offsets[at] is None:
        spelling = match.words[at].spelling
        if not result.free.startswith(spelling, offset):
            break
        at, offset = at + 1, offset + len(spelling)
    return at, offset
