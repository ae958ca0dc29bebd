"""Gives a table that is laid out to save paper the usual shape: headings on top, and down the left."""

import re
from dataclasses import replace
from itertools import pairwise

from calculators.kit.words import fold

from ..job import Job
from ..read.documents.document import Cell, Table
from ..read.grid import Grid, filled, texts, transposed
from .results.dice import names_rolls
from .results.rolls import band_of, is_band


def straighten(table: Table, job: Job) -> None:
    _drop_row_numbers(table)
    _unfold(table, job)
    _stand_up(table, job)
    _move_notes_last(table, job)
    if job.flags.dice:
        _move_rolls_first(table)
        _move_results_first(table)
        _part_listed_rolls(table)


def _drop_row_numbers(table: Table) -> None:
    """Programs number the rows that they export, and those numbers would pass for the rolls beside them."""
    header, *body = table.rows
    counts = texts(row[0] for row in body) in (
        [str(at + start) for at in range(len(body))] for start in (0, 1)
    )
    has_rolls = names_rolls(header[1].text) and all(is_band(row[1].text) for row in body)
    if counts and has_rolls and len(header) > 2 and header[0].text in ("", "#", "Unnamed: 0"):
        table.rows = [row[1:] for row in table.rows]


def _stand_up(table: Table, job: Job) -> None:
    """A strip of rolls over their results, with no heading at its left, becomes two columns."""
    rows = table.rows if table.headed else table.rows[1:]
    is_strip = len(rows) == 2 and len(rows[0]) > 1 and _rolls_are_consecutive([[cell] for cell in rows[0]])
    if is_strip and (not table.headed or job.flags.dice) and not _rolls_are_consecutive(rows):
        stand_ins = [Cell("", row[0].line, row[0].name) for row in rows]
        table.rows, table.headed = [stand_ins, *transposed(rows)], False


def _move_notes_last(table: Table, job: Job) -> None:
    """A first column of notes would pass for the rows' headings, or for their groups."""
    corner = table.rows[0][0]
    if fold(corner.text) in ("note", "notes") and len(table.rows[0]) > 2 and not job.flags.header_columns:
        table.rows = [[*row[1:], row[0]] for row in table.rows]
        job.remarks.append(
            f"The notes under {corner.name} are moved to the end. --header-columns 1 keeps them."
        )


def _move_rolls_first(table: Table) -> None:
    """Event, d6: the one column that is headed as the rolls may stand anywhere."""
    columns = transposed(table.rows)
    named = [column for column in columns if names_rolls(column[0].text)]
    rolls = [column for column in columns if _rolls_are_consecutive(transposed([column[1:]]))]
    if len(named) == 1 and rolls == named:
        table.rows = transposed([*named, *(column for column in columns if column is not named[0])])


def _move_results_first(table: Table) -> None:
    """Minor, Major, Item: the cells hold the rolls for each case, and the result comes last."""
    *cases, results = transposed(table.rows)
    rolls = [[cell for cell in case[1:] if re.search(r"\w", cell.text)] for case in cases]
    has_ranges = all(any(not cell.text.isdigit() for cell in case) for case in rolls)
    is_named = not names_rolls(cases[0][0].text) and not any(is_band(cell.text) for cell in results)
    if (
        len(cases) > 1
        and is_named
        and has_ranges
        and all(_rolls_are_consecutive(transposed([case])) for case in rolls)
    ):
        table.rows = transposed([results, *cases])


def _part_listed_rolls(table: Table) -> None:
    """A row for "2, 12" becomes a row for each."""
    header, *body = table.rows
    rows = []
    for row in body:
        text = row[0].text
        rolls = [text] if is_band(text) else re.split(r" ?[,;/] ?| (?:or|and|&) |(?<=[0-9]) (?=[0-9])", text)
        if not all(map(is_band, rolls)):
            return
        rows += (
            [[replace(row[0], text=roll), *map(replace, row[1:])] for roll in rolls] if rolls[1:] else [row]
        )
    rows.sort(key=lambda row: band_of(row[0].text))
    if len(rows) > len(body) and _rolls_are_consecutive(rows):
        table.rows = [header, *rows]


def _unfold(table: Table, job: Job) -> None:
    """Joins the parts of a long table that stand side by side: d20, Name, d20, Name."""
    header, *body = table.rows
    for width in range(2, len(header) // 2 + 1):
        if len(header) % width:
            continue
        starts = range(0, len(header), width)
        headings = {tuple(map(fold, texts(header[at : at + width]))) for at in starts}
        down = [row[at : at + width] for at in starts for row in body if filled(row[at : at + width])]
        along = [row[at : at + width] for row in body for at in starts if filled(row[at : at + width])]
        if len(headings) > 1 or len(filled(header[:width])) == 1 or not all(row[0].text for row in down):
            continue
        in_order = next((rows for rows in (down, along) if _rolls_are_consecutive(rows)), None)
        names_differ = len({row[0].text for row in down}) == len(down) and table.headed
        if in_order or names_differ:
            table.rows = [header[:width], *(in_order or down)]
            job.remarks.append(f"The table is printed in {len(starts)} parts side by side, which are joined.")
            return


def _rolls_are_consecutive(rows: Grid) -> bool:
    """Whether each row's roll follows the one before."""
    if not all(is_band(row[0].text) for row in rows):
        return False
    bands = [band_of(row[0].text) for row in rows]
    # After 16 on a d66 comes 21.
    return all(
        after.low - before.high == 1 or (before.high % 10, after.low - before.high) == (6, 5)
        for before, after in pairwise(bands)
    )
