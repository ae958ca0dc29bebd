"""Parts a matrix's headings from its body, with their groups."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from calculators.kit.words import fold, shorten

from ..job import Job, WrongFlag
from ..read.documents.document import Cell
from ..read.grid import Grid, Row, filled, has_merges, names, texts, transposed
from .blanks import merge_blanks
from .heading_rows import count_heading_rows

#: A heading's cells, from its outermost group to itself.
Path = list[Cell]


@dataclass
class HeadedTable:
    corner: Row
    columns: list[Path]
    rows: list[Path]
    body: Grid
    keeps_merges: bool
    #: The headings of the rows that were moved one column to the right.
    realigned: set[Cell] = field(default_factory=set)


def read_chart(rows: Grid, job: Job) -> HeadedTable:
    flags = job.flags
    depth = flags.header_rows or count_heading_rows(rows, job)
    if depth >= len(rows) or (flags.header_columns or 1) >= len(rows[0]):
        raise WrongFlag(f"{job.path}: with so many header rows or columns, the table has no cells left.")
    indent = flags.header_columns or _count_header_columns(rows, depth, job)
    header, rest = rows[:depth], [list(row) for row in rows[depth:]]
    realigned = _realign(rest, job) if indent == 2 and flags.realign else set()
    corner = filled(cell for row in header for cell in row[:indent])
    chart = HeadedTable(
        corner, heading_paths([row[indent:] for row in header], job), [], [], has_merges(rows)
    )
    chart.realigned = realigned
    section: Path = []
    sections = []
    for at, row in enumerate(rest):
        if _is_section(row, rest[at + 1 : at + 2], indent, job):
            section = filled(row)
        else:
            sections.append(section)
            chart.body.append(row)
    paths = heading_paths(transposed([row[:indent] for row in chart.body]), job)
    chart.rows = [section + path for section, path in zip(sections, paths, strict=True)]
    headings = {cell for path in [corner, *chart.columns, *chart.rows] for cell in path}
    require_headings(chart.columns, transposed(rows)[indent:], depth, "column", job)
    require_headings(paths, chart.body, indent, "row", job)
    chart.body = [row[indent:] for row in chart.body]
    check_body(chart.body, headings, job)
    merge_blanks(chart.body, flags.blanks)
    return chart


def heading_paths(levels: Grid, job: Job) -> list[Path]:
    """A blank beside a group is taken as part of that group, if it has a heading of its own under it."""
    levels = [list(level) for level in levels]
    for level, under in pairwise(levels):
        joined: dict[Cell, list[tuple[Cell, Cell]]] = {}
        merged = {left for left, right in pairwise(level) if left is right}
        for at in range(1, len(level)):
            group = level[at - 1]
            divided = len(filled(under[at - 1 : at + 1])) == 2 and under[at - 1] is not group
            if group.text and group not in merged and not level[at].text and divided:
                joined.setdefault(group, []).append((level[at], under[at]))
                level[at] = group
        for group, pairs in joined.items():
            blanks, (blank, own) = [blank for blank, _ in pairs], pairs[-1]
            verb = "is" if len(blanks) == 1 else "are"
            reading = f"read as part of the group {shorten(group.text)} in {group.name}"
            fix = f"To take a heading out of the group, move it: {own.name} into {blank.name}."
            job.warn(blanks[0].line, f"{names(blanks)} {verb} blank, and {reading}. {fix}")
    return [filled(path) for path in transposed(levels)]


def require_headings(paths: list[Path], lines: Grid, depth: int, noun: str, job: Job) -> None:
    for path, line in zip(paths, lines, strict=True):
        if not path:
            cell, mark = (filled(line) or line)[0], "<<" if noun == "column" else "^^"
            fix = f"Write one in {line[depth - 1].name}, or {mark} to share the one before."
            if noun == "column" and line is lines[-1]:
                fix += " Or the header may lack its corner cell, or this row have a separator within a cell."
            elif noun == "row" and line is lines[0]:
                fix += " If this row holds more headings, count it in --header-rows."
            job.error(cell.line, f"{cell.name} is in a {noun} with no heading. {fix}")
    job.stop_on_errors()


def check_body(body: Grid, headings: set[Cell], job: Job) -> None:
    for cell in filled(cell for row in body for cell in row if cell in headings):
        fix = "Part them, or say where the headings end with --header-rows or --header-columns."
        job.error(cell.line, f"the heading in {cell.name} is merged with a cell of the table's body. {fix}")
    job.stop_on_errors()


def _count_header_columns(rows: Grid, depth: int, job: Job) -> int:
    if len(rows[0]) < 3:
        return 1
    header, body = rows[:depth], [row for row in rows[depth:] if len(filled(row)) > 1]
    pairs = [(fold(row[0].text), fold(row[1].text)) for row in body]
    if all(row[1] is row[0] or not row[1].text for row in header):
        # With no sign of groups, a blank beside the corner is a column that lacks its heading.
        ungrouped = len({group for group, name in pairs if group and name}) == len(pairs)
        return 1 if ungrouped and header[0][0].text and not header[0][1].text else 2
    if any(lower[0] is upper[0] and lower[1] is not upper[1] for upper, lower in pairwise(body)):
        return 2
    runs = [name for name, _ in groupby(name for name, _ in pairs if name)]
    named = all(re.search(r"[^\W\d]{3}", name) for _, name in pairs) and len(set(pairs)) == len(pairs)
    if named and runs and len(set(runs)) == len(runs) < len(pairs):
        fix = "If it holds the rows' own headings, add --header-columns 1."
        job.warn(body[0][0].line, f"the column of {body[0][0].name} is read as groups of rows. {fix}")
        return 2
    return 1


def _is_section(row: Row, following: Grid, indent: int, job: Job) -> bool:
    """A heading that has a row to itself names the group of the rows under it."""
    if filled(row) != [row[0]] or not following or len(filled(following[0])) < 2 or following[0][0] is row[0]:
        return False
    if row[-1] is row[0]:
        return True
    if job.flags.blanks or len(row) - indent < 2:
        return False
    fix = "If it is a row with blank cells, add --blanks empty."
    job.warn(
        row[0].line, f"{row[0].name} is alone in its row, and is read as a group of the rows under it. {fix}"
    )
    return True


def _realign(rows: Grid, job: Job) -> set[Cell]:
    """Where a heading spanned both heading columns, converters often slide its cells one to the left."""
    moved = set()
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        group, second, last = row[0], row[1], row[-1]
        alone = group.text and (following is None or following[0].text not in ("", group.text))
        is_sentence = second.text.endswith(".") and second.text.count(" ") > 1
        reads_as_cell = second is not group and (is_sentence or second.text in texts(filled(row[2:])))
        if alone and reads_as_cell and (not last.text or last is row[-2]):
            job.warn(
                group.line,
                f"the row {shorten(group.text)} seems to have slipped left: {second.name} reads like a cell, "
                "and the row ends short. Its cells are moved one column right; --no-realign leaves them.",
            )
            row[:] = [group, *row[:-1]]
            moved.add(group)
    return moved
