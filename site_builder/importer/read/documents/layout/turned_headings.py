"""Stands up the headings of a table that are turned to save room."""

from ...boxes import around
from .page import SourcePage, Turned, WordRun, make_word

#: In ems, how far the first row may be under the headings.
_REACH = 4


def stand_headings_up(page: SourcePage) -> None:
    """Makes a narrow upright word, at its foot, of each turned line that stands over a column of a row."""
    over: dict[int, list[tuple[Turned, WordRun]]] = {}
    for line in page.sideways:
        middle = _foot(line)
        under = [
            run
            for run in page.runs
            if run.left - 1.5 * line.size < middle < run.right + 1.5 * line.size
            and -0.3 < (run.top - line.bottom) / line.size < _REACH + 6 * (abs(line.slant) > 80)
        ]
        if cell := min(under, key=lambda run: run.top, default=None):
            over.setdefault(round(cell.baseline / line.size), []).append((line, cell))
    for pairs in over.values():
        if len({cell for _, cell in pairs}) > 1:
            _stand_up([line for line, _ in pairs], min(cell.order for _, cell in pairs), page)


def _foot(line: Turned) -> float:
    """Returns where across the page its lower end is."""
    if abs(line.slant) > 80:
        return (line.left + line.right) / 2
    return line.left + line.size / 2 if line.slant > 0 else line.right - line.size / 2


def _stand_up(lines: list[Turned], order: int, page: SourcePage) -> None:
    headings: list[list[Turned]] = []
    for line in lines:
        if headings and abs(_foot(line) - _foot(headings[-1][-1])) < 1.3 * line.size:
            headings[-1].append(line)
        else:
            headings.append([line])
    area = around(lines)
    corner = [run for run in page.runs if area.top < run.baseline < area.bottom + 2 and run.right < area.left]
    baseline = area.bottom
    # The heading of the first column is often upright, and may stand at any height beside them.
    if (
        corner
        and (nearest := max(corner, key=lambda run: (run.right, run.baseline))).width < 12 * nearest.size
    ):
        page.runs.remove(nearest)
        for word in nearest.words:
            rise = baseline - nearest.baseline
            word.top, word.bottom, word.baseline = word.top + rise, word.bottom + rise, word.baseline + rise
        page.runs.append(WordRun(nearest.words, order))
    for heading in headings:
        first, middle = heading[0], sum(map(_foot, heading)) / len(heading)
        words = " ".join(line.text for line in heading)
        word = make_word(words, first.style, first.size, middle - 1, middle + 1, baseline)
        word.top = area.top
        page.runs.append(WordRun([word], order))
    page.sideways = [line for line in page.sideways if line not in lines]
