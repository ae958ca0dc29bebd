"""Checks an import against its source, with code that shares none of the importer's guesses at layout.

Each word, number and sign that a reader sees is in the result once, whole and with its neighbours;
or it is in a named kind of dropped thing; or it is a doubt.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate

from .differences import (
    added_words,
    loose_ends,
    missing_words,
    moved_cells,
    open_ends,
    parted_words,
    rewritten_tables,
)
from .letters import spell
from .matching import Match, Result, match_passages
from .order import misplaced_words
from .reading import Doubt, Reading, Written


@dataclass
class Findings:
    #: In the source's order. Each has the file and the line to mend.
    doubts: list[Doubt]
    #: For each place of the source, the blocks of the result that came of it.
    origins: dict[int, list[Written]]


def check_import(reading: Reading, written: Sequence[Written], dropped: Iterable[str] = ()) -> Findings:
    """`dropped` is the text that the importer says it has left out."""
    result = Result([*written, *(Written(text, optional=True) for text in dropped)])
    matches = match_passages(reading.passages, result)
    if not matches or not result.optional_start:
        return Findings(reading.doubts, {})
    origins = _origins(matches, result)
    unplaced = [*reading.doubts, *rewritten_tables(reading.tables, result)]
    locator = _Locator(origins, result.blocks[0])
    doubts = list(map(locator.located, unplaced))
    for differences in (
        missing_words,
        added_words,
        parted_words,
        loose_ends,
        open_ends,
        moved_cells,
        misplaced_words,
    ):
        doubts += differences(matches, result)
    distinct: dict[Doubt, Doubt] = {}
    for doubt in doubts:
        key = replace(doubt, areas=(), near="")
        distinct[key] = replace(doubt, areas=distinct[key].areas + doubt.areas) if key in distinct else doubt
    return Findings(sorted(distinct.values(), key=lambda doubt: doubt.place), origins)


def _origins(matches: Sequence[Match], result: Result) -> dict[int, list[Written]]:
    indexes: dict[int, set[int]] = {}
    for match in matches:
        found = [offset for offset in match.offsets if offset is not None and offset < result.optional_start]
        indexes.setdefault(match.passage.place, set()).update(map(result.block_index, found))
    return {place: [result.blocks[at] for at in sorted(found)] for place, found in indexes.items() if found}


class _Locator:
    def __init__(self, origins: dict[int, list[Written]], first: Written) -> None:
        self._origins, self._first = origins, first
        self._blocks = cache(self._spelt_blocks)

    def located(self, doubt: Doubt) -> Doubt:
        """Returns the doubt with the line whose words are `near` it, or else the first line of its place.

        A doubt that has words and no place is looked for in the whole result, and is given its place.
        """
        is_anywhere = not doubt.place and bool(doubt.near)
        own = max((place for place in self._origins if place <= doubt.place), default=0)
        blocks, ends, spelt = self._blocks(None if is_anywhere else own, doubt.in_table)
        words = [word.spelling for word in spell(doubt.near)]
        starts = (spelt.find(b"".join(words[:length])) for length in (len(words), len(words) - 1, 3))
        at = next((start for start in starts if start >= 0), 0)
        place, block = blocks[min(bisect_right(ends, at), len(blocks) - 1)]
        return replace(doubt, place=place if is_anywhere else doubt.place, file=block.file, line=block.line)

    def _spelt_blocks(
        self, place: int | None, in_table: bool
    ) -> tuple[list[tuple[int, Written]], list[int], bytes]:
        """Returns the blocks of one place or of all, where each ends, and their spellings end to end."""
        places: dict[Written, int] = {}
        for each in self._origins if place is None else [place]:
            for block in self._origins.get(each, ()):
                places.setdefault(block, each)
        blocks = [(each, block) for block, each in places.items()] or [(0, self._first)]
        if in_table:
            blocks = [(each, block) for each, block in blocks if block.cell] or blocks
        spellings = [b"".join(word.spelling for word in spell(block.text)) for _, block in blocks]
        return blocks, list(accumulate(map(len, spellings))), b"".join(spellings)
