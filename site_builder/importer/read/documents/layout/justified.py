"""Joins the words of justified lines, whose wide gaps would be taken for those between cells or columns."""

from itertools import pairwise

from ..labels import ends_sentence
from .page import WordRun

#: The runs that the file holds one after another on one baseline.
Line = list[WordRun]


def with_justified_joined(runs: list[WordRun]) -> list[WordRun]:
    lines: list[Line] = []
    for run in runs:
        if lines and abs(run.baseline - lines[-1][-1].baseline) < 1 and run.left > lines[-1][-1].right:
            lines[-1].append(run)
        else:
            lines.append([run])
    joined = []
    for paragraph in _flush_blocks(lines):
        stretched = [_is_stretched(line, following) for line, following in pairwise(paragraph)]
        # In a table, every row has its gaps. Prose has a line without any before long.
        is_prose = any(len(line) == 1 and len(line[0].words) > 1 for line in paragraph[:-1] or paragraph)
        end = paragraph[-1][0]
        is_prose = is_prose or (len(paragraph[-1]) == 1 and (end.starts_small or ends_sentence(end.text)))
        for line, is_stretched in zip(paragraph, [*stretched, _may_be_stretched(paragraph)], strict=True):
            if is_prose and is_stretched and len(line) > 1:
                joined.append(WordRun([word for run in line for word in run.words], line[0].order))
            else:
                joined += line
    return joined


def _flush_blocks(lines: list[Line]) -> list[list[Line]]:
    """Returns the lines in groups that stand close under each other, and end at one edge but for the last."""
    blocks: list[list[Line]] = []
    for line in lines:
        block = blocks[-1] if blocks else []
        if block and _is_under(block[-1], line) and abs(block[-1][-1].right - block[0][-1].right) < 3:
            block.append(line)
        else:
            blocks.append([line])
    return blocks


def _is_under(above: Line, line: Line) -> bool:
    size = line[0].size
    is_close = 0 < line[0].baseline - above[0].baseline < 1.6 * size
    return is_close and abs(line[0].left - above[0].left) < 3 * size and line[-1].right < above[-1].right + 3


def _gaps(line: Line) -> list[float]:
    words = [word for run in line for word in run.words]
    return [after.left - before.right for before, after in pairwise(words) if after.spaced] or [0]


def _is_stretched(line: Line, following: Line) -> bool:
    """Returns whether its gaps are even, and too small in all for the next line's first word."""
    gaps, size = _gaps(line), line[0].size
    room = sum(gaps) - 0.25 * size * len(gaps)
    return max(gaps) - min(gaps) < 0.2 * size and room < following[0].words[0].width + size


def _may_be_stretched(block: list[Line]) -> bool:
    """Returns the same for the last line of a column, whose next word is not known."""
    last, gaps = block[-1], _gaps(block[-1])
    is_flush = len(block) > 1 and abs(last[-1].right - block[0][-1].right) < 3
    return is_flush and max(gaps) - min(gaps) < 0.2 * last[0].size and sum(gaps) < 7 * last[0].size
