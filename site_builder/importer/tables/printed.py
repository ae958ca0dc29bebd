"""Gives a printed chart what its text lacks: the author's headings, and marks for pictures and shading."""

import re
from collections import Counter, defaultdict

from calculators.kit import count

from ..check.looks import painted_looks
from ..check.reading import Doubt
from ..job import Job, Mark, WrongFlag
from ..read.documents.document import Cell, Table
from ..read.grid import names
from .results.rolls import is_band

_FOOTNOTE_SIGN = re.compile(r"\*{1,4}|†{1,3}|‡{1,3}")
_CODE = re.compile(r"\S{1,3}(?: \S{1,3})+")
_LOOSE_SPACE = re.compile(r"(?<![0-9]) | (?![0-9])")
_LONE_L = re.compile(r"(?<![a-z])l(?![a-z])")


def set_headings(table: Table, job: Job) -> None:
    """The typed headings take the place of --header-rows, or of what stands above a table's first roll."""
    typed, rows = list(job.flags.headings), table.rows if table.headed else table.rows[1:]
    width = len(rows[0])
    if len(typed) not in (width, width - 1):
        found = f"--headings has {count(len(typed), 'heading')}, but the table has {count(width, 'column')}"
        raise WrongFlag(f"{job.path}: {found}. Type one for each, with commas between them.")
    depth = job.flags.header_rows or 0
    if job.flags.dice and not depth and not all(map(is_band, typed[1:])):
        depth = next((at for at, row in enumerate(rows[:4]) if is_band(row[0].text)), 0)
    elif job.flags.dice and not depth:
        depth = int(not is_band(rows[0][0].text) and is_band(rows[-1][0].text))
    if depth >= len(rows):
        raise WrongFlag(f"{job.path}: with so many header rows, the table has no rows left.")
    if depth:
        job.remarks.append(f"The typed headings replace {count(depth, 'row')} at the top of the table.")
    line = rows[0][0].line
    texts = ["", *typed][-width:]
    header = [Cell(text, line, f"heading {number}") for number, text in enumerate(texts, start=1)]
    table.rows, table.headed = [header, *rows[depth:]], True


def cells_by_look(table: Table) -> dict[tuple[str, int], list[Cell]]:
    found = defaultdict(list)
    for cell in table.cells():
        for look in cell.looks:
            found[look].append(cell)
    return dict(found)


def mark_looks(table: Table, job: Job) -> None:
    """Writes each --mark in the cells that look like the one it names.

    A PDF's calculator needs one for each look. Elsewhere, a look that has none is a doubt.
    """
    for number, painted in enumerate(painted_looks(table)):
        for cell in dict.fromkeys(table.rows[y][x] for y, x in painted.spots):
            cell.looks.append((painted.kind, number))
    unmarked = cells_by_look(table)
    for mark in job.flags.marks:
        look = next(
            (look for look, cells in unmarked.items() if any(c.name == mark.cell for c in cells)), None
        )
        if look is None:
            others = ", ".join(cells[0].name for cells in unmarked.values())
            fix = f"Name one of {others}." if others else "Leave it out."
            raise WrongFlag(f"--mark: {mark.cell} has no picture, shading or colour to mark. {fix}")
        _write_mark(mark, unmarked.pop(look), table, job)
    for (kind, _), cells in unmarked.items():
        first = cells[0]
        found = f"{names(cells)} {'have' if len(cells) > 1 else 'has'} {kind}, which may mean something."
        if job.flags.dice and first.area:
            fix = f'Say what, as in --mark "{first.name}=*:Lose a step".'
            job.error(first.line, f"{found} {fix} If it means nothing, add --mark {first.name}=")
        else:
            areas = tuple(cell.area for cell in cells if cell.area)
            fix = f'It is left out. To keep it, say what it means, as in --mark "{first.name}=*:Lose a step".'
            job.doubts.append(Doubt(f"{found} {fix}", first.line, areas))
    for cell in table.cells():
        cell.warning = "" if cell.looks and cell.warning.startswith("has a picture") else cell.warning


def _write_mark(mark: Mark, cells: list[Cell], table: Table, job: Job) -> None:
    if not mark.sign:
        return
    line, is_footnote = cells[0].line, _FOOTNOTE_SIGN.fullmatch(mark.sign)
    entries = {}
    for cell in cells:
        is_alone = not cell.text
        cell.text = f"{cell.text}{'' if is_footnote else ' '}{mark.sign}".strip()
        if is_footnote and not is_alone:
            entries[mark.sign] = f"{mark.sign} {mark.meaning}"
        elif is_alone or not job.flags.dice:
            entries[mark.sign] = f"{mark.sign} = {mark.meaning}"
        else:
            entries[cell.text] = f"{cell.text} = {mark.sign} means: {mark.meaning}"
    table.below += (Cell(entry, line) for entry in entries.values() if mark.meaning)


def close_up_codes(table: Table, job: Job) -> None:
    """Type that is spaced out unevenly would make two results of E/2 and E / 2."""
    cells = [cell for cell in table.cells() if cell.area]
    spellings = defaultdict(set)
    for cell in cells:
        spellings[_LOOSE_SPACE.sub("", cell.text)].add(cell.text)
    if any(len(texts) > 1 and any(map(_CODE.fullmatch, texts)) for texts in spellings.values()):
        for cell in cells:
            cell.text = _LOOSE_SPACE.sub("", cell.text) if _CODE.fullmatch(cell.text) else cell.text
        job.remarks.append(
            "The page spaces one result in several ways, so the spaces in short cells are left out."
        )
    uses = Counter(cell.text for cell in cells)
    for cell in cells:
        # OCR programs and old typewriters have an l for a 1.
        figures = _LONE_L.sub("1", cell.text)
        if len(figures) > 1 and uses[figures] > uses[cell.text]:
            message = f"{cell.name} has the letter l, and is read as '{figures}' like other cells."
            job.doubts.append(Doubt(message, cell.line, (cell.area,) if cell.area else ()))
            cell.text = figures
