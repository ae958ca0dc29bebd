"""Finds the words that belong to a picture though they stand outside it: its caption, and its labels."""

from ...boxes import Box, around
from ..labels import marker_of, rule_of
from ..layout.page import WordRun

_MOST_LINES = 4
_MOST_WORDS = 5


def caption_of(picture: Box, runs: list[WordRun], body_size: float) -> list[WordRun]:
    """Returns the short lines that are centred under a picture, or else those alone at its side."""
    under = [run for run in runs if run.left < picture.right and picture.left < run.right]
    lines = _stack([run for run in under if run.baseline > picture.bottom], picture.bottom, 1.1)
    if lines and all(_is_centred(run, picture) and _is_caption(run, body_size) for run in lines):
        return lines if len(lines) <= _MOST_LINES else []
    level = [run for run in runs if picture.top < run.baseline < picture.bottom]
    beside = [run for run in level if run.touches(picture, 2 * run.size)]
    if len(beside) > 2 or sum(len(run.words) for run in beside) > _MOST_WORDS:
        return []
    is_alone = not any(
        run.touches(other, 0.6 * run.size) for run in beside for other in runs if other not in beside
    )
    is_plain = all(_is_caption(run, body_size) and not run.is_bold for run in beside)
    return sorted(beside, key=lambda run: run.top) if is_alone and is_plain else []


def _stack(runs: list[WordRun], edge: float, reach: float) -> list[WordRun]:
    """Returns the runs that follow each other closely below an edge. The first may be `reach` ems off."""
    lines = []
    for run in sorted(runs, key=lambda run: run.top):
        if run.top - edge > reach * run.size:
            break
        lines.append(run)
        edge, reach = run.bottom, 0.5
    return lines


def _is_centred(run: WordRun, picture: Box) -> bool:
    is_narrow = run.width < picture.width + 4 * run.size
    return is_narrow and abs(run.left + run.right - picture.left - picture.right) < run.size


def _is_caption(run: WordRun, body_size: float) -> bool:
    is_short = len(run.words) <= _MOST_WORDS and run.size < 1.05 * body_size
    return is_short and not marker_of(f"{run.text} ") and not rule_of(run.text)


def with_callouts(picture: Box, lines: list[Box], runs: list[WordRun]) -> Box:
    """Returns the box of a picture with the labels that `lines` lead to, which mean nothing without them."""
    leaders = [line for line in lines if line.touches(picture) and max(line.width, line.height) < 150]
    if len(leaders) < 2:
        return picture
    outside = [run for run in runs if not picture.holds(run)]
    labels = [run for run in outside if any(_leads_to(line, run, picture) for line in leaders)]
    if len(labels) < 2:
        return picture
    for _ in range(_MOST_LINES):
        labels += [
            run for run in outside if run not in labels and any(_are_stacked(run, each) for each in labels)
        ]
    box = around([picture, *labels])
    crossed = [run for run in outside if run.touches(box, -1)]
    return around([box, *crossed]) if all(len(run.words) <= _MOST_WORDS for run in crossed) else picture


def _leads_to(line: Box, run: WordRun, picture: Box) -> bool:
    """A picture's frame runs along its side, but a label's line comes out of it, and ends at the label."""
    if line.width > line.height:
        is_inner = picture.top + 2 < line.top < picture.bottom - 2
        is_aimed = run.top < line.top < run.bottom and not line.left < (run.left + run.right) / 2 < line.right
    else:
        is_inner = picture.left + 2 < line.left < picture.right - 2
        is_aimed = (
            run.left < line.left < run.right and not line.top < (run.top + run.bottom) / 2 < line.bottom
        )
    return is_inner and is_aimed and line.touches(run, 1.2 * run.size)


def _are_stacked(one: WordRun, other: WordRun) -> bool:
    return one.touches(other, 0.45 * one.size) and one.left < other.right and other.left < one.right
