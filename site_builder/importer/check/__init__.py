"""Checks an import against its source, with code that shares none of the importer's guesses at layout.

Each word, number and sign that a reader sees is in the result once, whole and with its neighbours;
or it is in a named kind of dropped thing; or it is a doubt.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from .differences import added_words, loose_ends, missing_words, moved_cells, parted_words, rewritten_tables
from .letters import spell
from .matching import Match, Result, match_passages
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
    doubts = [_located(doubt, origins, result.blocks[0]) for doubt in unplaced]
    for differences in (missing_words, added_words, parted_words, loose_ends, moved_cells):
        doubts += differences(matches, result)
    return Findings(sorted(dict.fromkeys(doubts), key=lambda doubt: doubt.place), origins)


def _origins(matches: Sequence[Match], result: Result) -> dict[int, list[Written]]:
    indexes: dict[int, set[int]] = {}
    for match in matches:
        found = [offset for offset in match.offsets if offset is not None and offset < result.optional_start]
        indexes.setdefault(match.passage.place, set()).update(map(result.block_index, found))
    return {place: [result.blocks[at] for at in sorted(found)] for place, found in indexes.items() if found}


def _located(doubt: Doubt, origins: dict[int, list[Written]], first: Written) -> Doubt:
    """Returns the doubt with the line whose words are `near` it, or else with the first line of its place."""
    place = max((place for place in origins if place <= doubt.place), default=0)
    blocks = origins.get(place, [first])
    if doubt.in_table:
        blocks = [block for block in blocks if block.cell] or blocks
    spellings = [b"".join(word.spelling for word in spell(block.text)) for block in blocks]
    at = b"".join(spellings).find(b"".join(word.spelling for word in spell(doubt.near)))
    block = blocks[0]
    for candidate, spelling in zip(blocks, spellings, strict=True):
        if 0 <= at < len(spelling):
            block = candidate
        at -= len(spelling)
    return replace(doubt, file=block.file, line=block.line)
