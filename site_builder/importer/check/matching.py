"""Finds each stretch of the source's words in the result, and uses no part of the result twice."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from .letters import SpeltWord, spell
from .reading import Passage
from .written import Written

#: In bytes, the shortest stretch of each round. Long ones go first, since they are surest of their place.
_ROUNDS = (24, 10, 1)
#: A short stretch is looked for only so far from its neighbours in the source.
_NEAR = 12_000
_CANDIDATES = 12


class Result:
    """The spellings of all that was written, end to end. What a passage has claimed is blanked out."""

    def __init__(self, blocks: Sequence[Written]) -> None:
        # The optional blocks go last, so that a sentence runs on past a picture's description.
        self.blocks = sorted(blocks, key=lambda block: block.optional)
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
        self._edges = set(self.starts)

    def block_index(self, offset: int) -> int:
        return min(bisect_right(self.block_starts, offset), len(self.blocks)) - 1

    def block_at(self, offset: int) -> Written:
        return self.blocks[self.block_index(offset)]

    def word_index(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def starts_word(self, offset: int) -> bool:
        return offset in self._edges

    def is_whole(self, start: int, end: int) -> bool:
        """Returns whether a stretch leaves no part of a word unclaimed."""
        opens = start in self._edges or not self.free[start - 1]
        return opens and (end in self._edges or not self.free[end])

    def places(self, seed: bytes, around: int, reach: int) -> Iterator[int]:
        """Yields the nearest free places of `seed` on both sides, and the first among the optional blocks."""
        for start, end in (
            (around, min(around + reach, self.optional_start)),
            (self.optional_start, len(self.free)),
        ):
            for _ in range(_CANDIDATES * (1 + 20 // len(seed))):
                if (start := self.free.find(seed, start, end) + 1) == 0:
                    break
                yield start - 1
        end = min(around + len(seed) - 1, self.optional_start)
        for _ in range(_CANDIDATES * (1 + 20 // len(seed))):
            if (found := self.free.rfind(seed, max(around - reach, 0), end)) < 0:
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
    for shortest in _ROUNDS:
        cursor = 0
        for match in matches:
            cursor = _claim_stretches(match, result, cursor, shortest)
    return matches


def _claim_stretches(match: Match, result: Result, cursor: int, shortest: int) -> int:
    """Returns where the passage ends in the result, which is where the next is likely to start."""
    at = 0
    while at < len(match.words):
        if match.offsets[at] is None and (found := _longest(match, at, result, cursor, shortest)):
            offset, end = found
            for each in range(at, end):
                length = len(match.words[each].spelling)
                match.offsets[each] = offset
                result.free[offset : offset + length] = bytes(length)
                offset += length
            at = end - 1
        if (after := match.end_of(at)) is not None and after <= result.optional_start:
            cursor = after
        at += 1
    return cursor


def _longest(match: Match, at: int, result: Result, cursor: int, shortest: int) -> tuple[int, int] | None:
    """Returns the place of the longest stretch from word `at` on, and the word before which it ends."""
    end, after = _extent(match, at, result, cursor)
    if (at, end) == (0, len(match.words)) and result.is_whole(cursor, after):
        return cursor, end
    seed, seed_end = b"", at
    while len(seed) < shortest:
        if seed_end == len(match.words) or match.offsets[seed_end] is not None:
            return None
        seed += match.words[seed_end].spelling
        seed_end += 1
    is_sure = shortest == _ROUNDS[0]
    candidates = []
    for offset in result.places(seed, cursor, len(result.free) if is_sure else _NEAR):
        end, after = _extent(match, at, result, offset)
        if is_sure or result.is_whole(offset, after):
            # A stretch that fills a block is likelier to be that block than a part of a longer one.
            block = result.block_index(offset)
            fills = result.block_starts[block : block + 2] == [offset, after]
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
