"""The headings of a results table: one line, one in groups, or several, and how a column is picked."""

import re
from dataclasses import dataclass, field
from math import inf

from calculators.kit.rules.scales import ColumnScale
from calculators.kit.words import fold, shorten

from ...flag_words import Pick
from ...job import Job, WrongFlag
from ...read.documents.document import Cell
from ...read.grid import Grid, Row, filled, names, texts, transposed
from ..headers import heading_paths, require_headings
from ..notes import Notes
from .faults import report_faults
from .rolls import band_of, is_band, plain_roll


@dataclass
class Line:
    cells: Row
    headings: list[str]
    title: str = ""
    starts: int = 1
    #: Each heading's group, if they have groups.
    groups: list[str] = field(default_factory=list)


@dataclass
class Header:
    lines: list[Line] = field(default_factory=list)
    value_label: str = ""
    result_label: str = ""


def read_header(rows: Grid, depth: int, notes: Notes, job: Job) -> Header:
    header, levels = Header(), list[Row]()
    for row in rows[:depth]:
        cells = filled(row[1:])
        is_caption = depth > 1 and len(row) > 2 and len(cells) == 1 and not cells[0].text[-1].isdigit()
        if is_caption and job.flags.pick == "name" and 1 < row[1:].count(cells[0]) < len(row) - 1:
            levels.append(row)
        elif is_caption and not levels and not header.value_label:
            header.value_label = notes.label(cells[0])
        elif is_caption and levels and not header.result_label:
            header.result_label = notes.label(cells[0])
        elif cells:
            levels.append(row)
    levels = levels or rows[depth - 1 : depth]
    if _are_lines(levels):
        header.lines = [_own_line(row, notes, job) for row in levels]
        return header
    paths = heading_paths([row[1:] for row in levels], job)
    require_headings(paths, transposed([*levels, *rows[depth:]])[1:], len(levels), "column", job)
    words = [[notes.label(cell).removesuffix(":") or ":" for cell in path] for path in paths]
    line = Line([path[-1] for path in paths], [each[-1] for each in words])
    groups = [": ".join(each[:-1]) for each in words]
    line.groups = groups if any(groups) else []
    header.lines = [line]
    return header


def _are_lines(levels: Grid) -> bool:
    """Whether each row is a line of headings with a name of its own, and none holds groups."""
    if len(levels) < 2 or len({fold(row[0].text) for row in levels} - {""}) < len(levels):
        return False
    # Headings come round again under each group, and never within one line.
    headings = [fold(cell.text) for cell in filled(levels[-1][1:])]
    return len(set(headings)) == len(headings) and not any(map(_holds_groups, levels[:-1]))


def _holds_groups(row: Row) -> bool:
    """Words that span columns: merged, repeated, or with blanks between them."""
    used = [at for at, cell in enumerate(row) if at and cell.text]
    words = texts(row[used[0] : used[-1] + 1])
    return ("" in words or len(set(words)) < len(words)) and not any(map(str.isdigit, "".join(words)))


def _own_line(row: Row, notes: Notes, job: Job) -> Line:
    used = [at for at, cell in enumerate(row) if at and cell.text]
    cells = row[used[0] : used[-1] + 1]
    for cell in cells:
        if not cell.text:
            raise job.stop(cell.line, f"{cell.name} is blank, in the middle of a line of headings.")
    return Line(cells, [notes.label(cell) for cell in cells], notes.label(row[0]), used[0])


def settle_pick(lines: list[Line], job: Job) -> tuple[Pick, bool]:
    """How a column is picked, and whether the headings are thresholds."""
    pick, first = job.flags.pick, lines[0]
    if pick not in (None, "name") and first.groups:
        job.warn(first.cells[0].line, f"headings in groups are picked by name, so --pick {pick} is not used.")
        pick = "name"
    elif pick not in (None, "name") and len(first.headings) == len(lines) == 1 and _faults(lines, pick, True):
        job.remarks.append(f"The table has one column, so --pick {pick} is not used.")
        pick = "name"
    pick = pick or _evident_pick(lines, job)
    if pick == "name":
        _check_names(lines, job)
        return pick, False
    for line in lines:
        # As thresholds, 0.5, 1.0 and 1.5 stay as they are printed.
        if pick != "ratio" and all(map(is_band, line.headings)):
            line.headings = list(map(plain_roll, line.headings))
    thresholds = pick != "ratio" and bool(_faults(lines, pick, False)) and all(map(_are_floors, lines))
    for line in lines:
        faults = ColumnScale(pick, line.headings, thresholds).faults
        if len(faults) == len(line.headings) > 1:
            kind = "name" if _faults([line], "ratio", False) else "ratio"
            message = f"{faults[0].message} If the headings are {kind}s, use --pick {kind}."
            faults = [faults[0]._replace(message=message)]
        report_faults(faults, line.headings, line.cells, job)
    job.stop_on_errors()
    if thresholds:
        job.remarks.append(
            "The headings skip numbers, so each is read as 'at least this': the table has 'thresholds: yes'."
        )
    return pick, thresholds


def _faults(lines: list[Line], pick: str, thresholds: bool) -> bool:
    return any(ColumnScale(pick, line.headings, thresholds).faults for line in lines)


def _are_floors(line: Line) -> bool:
    """A gap after a range such as 3-4 is a mistake, not a threshold."""
    if _faults([line], "value", True):
        return False
    # The others are fractions.
    bands = [band_of(heading) for heading in line.headings if is_band(heading)]
    return not _faults([line], "value", False) or all(low == high or high - low == inf for low, high in bands)


def _evident_pick(lines: list[Line], job: Job) -> Pick:
    headings = [heading for line in lines for heading in line.headings]
    pick: Pick
    # A column that has no name in the file is called "Column 2".
    if lines[0].groups or len(headings) == 1 or all(map(_is_name, headings)):
        pick = "name"
    elif any(all(sign in heading for heading in headings) for sign in ":%"):
        pick = "ratio"
    else:
        raise WrongFlag(
            f"{job.path}: say how a heading such as {shorten(headings[0])} is picked: --pick value (one "
            "number), ratio (attack to defense), difference (attack minus defense) or name (from a list)."
        )
    job.remarks.append(f"Columns are picked by {pick}. --pick says otherwise.")
    return pick


def _is_name(heading: str) -> bool:
    return not any(map(str.isdigit, heading)) or bool(re.fullmatch(r"Column [0-9]+", heading))


def _check_names(lines: list[Line], job: Job) -> None:
    for line in lines:
        seen: dict[tuple[str, str], Cell] = {}
        for at, (cell, heading) in enumerate(zip(line.cells, line.headings, strict=True)):
            key = line.groups[at] if line.groups else "", fold(heading)
            if key in seen:
                twice = f"two columns have the heading {shorten(heading)}. Give each its own."
                job.error(cell.line, f"{names(filled([seen[key], cell]))}: {twice}")
            seen[key] = cell
    job.stop_on_errors()
