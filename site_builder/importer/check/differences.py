"""Says where the result differs from the source: words that are missing, added, parted or moved."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from .letters import DASHES, SpeltWord, has_meaning, spell
from .matching import Match, Result
from .reading import CheckedTable, Doubt

_CONTEXT = 3
_MOST_QUOTED = 12
#: Words with which no paragraph ends.
_LEADING_ON = ("a", "an", "the", "of", "than", "at", "by", "from", "into", "with")


def quote(words: Sequence[str], *, whole: bool = False) -> str:
    if len(words) > _MOST_QUOTED and not whole:
        words = [*words[: _MOST_QUOTED - 4], "…", *words[-3:]]
    # Text from a file must not steer the terminal.
    return "'" + "".join(filter(str.isprintable, " ".join(words)))[: 2000 if whole else 200] + "'"


def _quote(words: Sequence[SpeltWord]) -> str:
    return quote([word.printed for word in words])


def _doubt(message: str, match: Match, words: Sequence[SpeltWord], result: Result, offset: int) -> Doubt:
    areas = match.passage.areas
    lines = sorted({word.line for word in words if word.line < len(areas)})
    block = result.block_at(offset)
    in_table = block.cell is not None
    marked = tuple(areas[line] for line in lines)
    return Doubt(message, match.passage.place, marked, file=block.file, line=block.line, in_table=in_table)


def missing_words(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """Whole passages that are missing one after another make one doubt."""
    cursor = 0
    stars = Counter(match.passage.place for match in matches if match.words[0].printed == "*")
    for (is_lost, _), group in groupby(matches, lambda each: (_is_lost(each), each.passage.place)):
        if is_lost:
            lost = list(group)
            words = [word for match in lost for word in match.words]
            # A dash alone is a result in a table, and otherwise a bullet or an ornament.
            if any(has_meaning(word.printed) for word in words) or result.block_at(cursor).cell:
                doubt = _doubt(f"{_quote(words)} is missing.", lost[0], [], result, cursor)
                areas = tuple(area for match in lost for area in match.passage.areas)
                yield replace(doubt, areas=areas)
            continue
        for match in group:
            found = [each for each in match.offsets if each is not None and each < result.optional_start]
            # One star alone is a footnote's, and no bullet.
            has_bullet = match.words[0].printed == "*" and (
                stars[match.passage.place] > 1 or not match.passage.areas
            )
            yield from _missing_in(match, result, found[0] if found else cursor, has_bullet)
            cursor = found[-1] if found else cursor


def _is_lost(match: Match) -> bool:
    return all(offset is None for offset in match.offsets)


def _missing_in(match: Match, result: Result, cursor: int, has_bullet: bool) -> Iterator[Doubt]:
    for is_missing, group in groupby(range(len(match.words)), lambda at: match.offsets[at] is None):
        first, *rest = group
        end = first + 1 + len(rest)
        if not is_missing:
            offset = match.offsets[end - 1] or 0
            cursor = offset if offset < result.optional_start else cursor
            continue
        words, after = match.words[first:end], match.words[end : end + _CONTEXT]
        text = "".join(word.printed for word in words)
        is_sign = text[-1] in DASHES and bool(after) and after[0].printed[0].isdigit()
        is_bullet = has_bullet and end == 1
        if is_sign or (has_meaning(text) and not is_bullet):
            context = match.words[max(first - _CONTEXT, 0) : end + _CONTEXT]
            message = f"{_quote(words)} is missing or changed, in {_quote(context)}."
            yield _doubt(message, match, words, result, cursor)


def added_words(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """What no passage has claimed is invented, hidden in the source, or written twice."""
    owners: dict[int, tuple[Match, SpeltWord]] = {}
    for match in matches:
        for at, word in enumerate(match.words):
            owners[match.end_of(at) or 0] = match, word
    for free in re.finditer(rb"[^\0]+", bytes(result.free[: result.optional_start])):
        words = result.words[result.word_index(free.start()) : result.word_index(free.end() - 1) + 1]
        added, end = free[0].decode(errors="replace"), result.word_index(free.end())
        is_sign = added[-1] in DASHES and any(
            word.printed[0].isdigit() for word in result.words[end : end + 1]
        )
        if is_sign or has_meaning(added):
            match, word = owners.get(free.start()) or (matches[0], matches[0].words[0])
            message = f"{_quote(words)} is written here, but the source does not show it so."
            yield _doubt(message, match, [word], result, free.start())


def parted_words(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """Neighbours in the source have to be neighbours in the result. A passage gets one such doubt."""
    for match in matches:
        for at in range(1, len(match.words)):
            end, offset = match.end_of(at - 1), match.offsets[at]
            if (
                end is None
                or offset is None
                or end > result.optional_start
                or offset >= result.optional_start
            ):
                continue
            if fault := _joint_fault(match, at, end, offset, result):
                before, after = match.words[max(at - _CONTEXT, 0) : at], match.words[at : at + _CONTEXT]
                message = f"{_quote(before)} goes on with {_quote(after)} in the source, but {fault}."
                yield _doubt(message, match, match.words[at - 1 : at + 1], result, end - 1)
                break


def _joint_fault(match: Match, at: int, end: int, offset: int, result: Result) -> str:
    before, after, areas = match.words[at - 1], match.words[at], match.passage.areas
    if end != offset:
        # Words that nothing claims are reported as added.
        is_added = end < offset < end + 500 and 0 not in result.free[end:offset]
        return "" if is_added else "here they are apart"
    if offset in result.block_edges:
        runs_on = after.printed[0].islower() and before.printed[-1] not in ".:;!?" and len(after.printed) > 2
        # A browser draws its bullets, so the text does not show where an item starts.
        runs_on = runs_on and not result.block_at(offset).is_item
        # "On a roll of" may fill a line, and "6. Then" start the next.
        runs_on = runs_on or (result.block_at(offset).opens_late and before.line < after.line)
        runs_on = runs_on or (before.printed in _LEADING_ON and before.line < after.line)
        # Two justified lines end at one edge, as a paragraph's last line does not.
        is_flush = (
            before.line < after.line < len(areas) and abs(areas[before.line][2] - areas[after.line][2]) < 0.3
        )
        is_figure = after.printed.isdigit() and any(
            word.printed.islower() for word in match.words[at + 1 : at + 2]
        )
        is_prose = (
            sum(word.line == before.line for word in match.words) > 5 and not result.block_at(offset).cell
        )
        runs_on = runs_on or ((is_flush or is_figure) and is_prose and before.printed.isalpha())
        return "here the sentence is cut in two" if runs_on and before.printed[0].isalpha() else ""
    are_words = before.printed[-1].isalpha() and after.printed[0].isalpha()
    is_spaced_out = min(len(before.printed), len(after.printed)) == 1
    return "here they are one word" if are_words and not is_spaced_out and not result.starts_word(end) else ""


def loose_ends(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """A paragraph of a PDF that starts in mid-sentence has lost its start, perhaps on another page."""
    loose = (match for match in matches if _starts_in_mid_sentence(match, result))
    for _, group in groupby(loose, lambda match: match.passage.place):
        first, *rest = group
        more = f" So do {len(rest)} more on this page." if rest else ""
        message = f"{_quote(first.words[:6])} starts a paragraph in mid-sentence. Look for its start.{more}"
        doubt = _doubt(message, first, [], result, first.offsets[0] or 0)
        yield replace(doubt, areas=tuple(match.passage.areas[0] for match in (first, *rest)))


def open_ends(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """A paragraph of a PDF that ends in a word such as "the" has lost its end, perhaps on another page."""
    for match in matches:
        end, last = match.end_of(len(match.words) - 1), match.words[-1].printed
        if end and end <= result.optional_start and end in result.block_edges and match.passage.areas:
            block = result.block_at(end - 1)
            if (last in _LEADING_ON or last == "The") and not block.cell and block.text.count(" ") > 10:
                message = f"{_quote(match.words[-6:])} ends a paragraph in mid-sentence. Look for its end."
                yield _doubt(message, match, match.words[-1:], result, end - 1)


def _starts_in_mid_sentence(match: Match, result: Result) -> bool:
    offset, first = match.offsets[0], match.words[0].printed
    if not (
        offset and offset < result.optional_start and offset in result.block_edges and match.passage.areas
    ):
        return False
    block, before = result.block_at(offset), result.words[result.word_index(offset - 1)].printed
    is_prose = not block.cell and not block.is_item and len(block.text.split()) > 4
    return is_prose and first.isalpha() and first.islower() and len(first) > 1 and before[-1] != ":"


def rewritten_tables(tables: Sequence[CheckedTable], result: Result) -> Iterator[Doubt]:
    def spelt(cells: Iterable[tuple[int, str]]) -> tuple[tuple[int, bytes], ...]:
        spellings = ((column, b"".join(word.spelling for word in spell(text))) for column, text in cells)
        return tuple(each for each in spellings if each[1])

    written = defaultdict(list)
    for block in result.blocks if tables else ():
        if block.cell:
            written[block.cell[0]].append((block.cell[2], block.text))
    grids = set(map(spelt, written.values()))
    for table in tables:
        if (cells := spelt(table.cells)) and cells not in grids:
            words = " ".join(text for _, text in table.cells[:4])
            message = f"the table that starts {quote(words.split()[:5])} is not written as the page has it."
            yield Doubt(message, table.place, near=words, in_table=True)


def moved_cells(matches: Sequence[Match], result: Result) -> Iterator[Doubt]:
    """The cells of one column of the source have to stand in one column of the result, and so for rows."""
    for axis, name in ((1, "row"), (2, "column")):
        lines: defaultdict[tuple[int, int], list[tuple[Match, int, tuple[int, int]]]] = defaultdict(list)
        for match in matches:
            source, offset = match.passage.cell, match.offsets[0]
            if source and offset is not None and (written := result.block_at(offset).cell):
                lines[source[0], source[axis]].append((match, offset, (written[0], written[axis])))
        for cells in lines.values():
            usual = Counter(line for _, _, line in cells).most_common(1)[0][0]
            if astray := [(match, offset) for match, offset, line in cells if line != usual]:
                match, offset = astray[0]
                message = f"the cell {_quote(match.words)} is in another {name} than in the source."
                yield _doubt(message, match, match.words, result, offset)
