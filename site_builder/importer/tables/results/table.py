"""Writes a results table."""

import re
from dataclasses import replace
from itertools import groupby
from unicodedata import normalize

from calculators.kit import Dice
from calculators.kit.words import count, fold, shorten

from ...flag_words import Blanks
from ...job import Job, WrongFlag
from ...read.documents.document import Cell
from ...read.grid import Grid, cells_of, filled, has_merges, names, transposed
from ...write.yaml_writer import YamlDocument, aligned, flow_list, scalar
from ..blanks import merge_blanks, name_blanks
from ..headers import check_body
from ..naming import make_ids
from ..notes import Notes
from .cell_rolls import turn_cell_rolls
from .dice import settle_dice
from .explanations import explains_first_column, read_legend
from .lines import Line, read_header, settle_pick
from .rolls import (
    count_header_rows,
    is_band,
    open_range,
    plain_roll,
    rolls_run_across,
    warn_of_results_in_header,
    without_side_caption,
)

_TURNED: dict[Blanks | None, Blanks] = {"left": "above", "above": "left"}


def write_results(typed: Grid, dice: Dice, title: str, notes: Notes, job: Job) -> tuple[YamlDocument, str]:
    """The YAML, and a few words on what it holds."""
    typed = _without_last_words(typed, notes)
    if from_cells := turn_cell_rolls(typed, dice, notes, job):
        typed = from_cells.rows
        flags = replace(job.flags, rolls="down", header_rows=1, pick=job.flags.pick or "name")
        job = replace(job, flags=flags)
    turned = rolls_run_across(typed, dice, job)
    rows = without_side_caption(transposed(typed) if turned else typed)
    if is_band(rows[0][0].text) and not job.flags.header_rows:
        found = f"{rows[0][0].name} is a roll, so the table has no headings"
        raise job.stop(rows[0][0].line, f"{found}. Add them before it, such as Roll and Result.")
    depth = job.flags.header_rows or count_header_rows(rows)
    if depth >= len(rows):
        raise WrongFlag(f"{job.path}: with so many header rows, the table has no rolls left.")
    if not job.flags.header_rows:
        warn_of_results_in_header(rows, depth, job)
    sides, body = [row[0] for row in rows[depth:]], [row[1:] for row in rows[depth:]]
    for cell in sides:
        if not cell.text:
            job.error(cell.line, f"{cell.name} is blank, so the results beside it have no roll.")
    job.stop_on_errors()
    rolls = [plain_roll(notes.label(cell)) for cell in sides]
    corner = filled(row[0] for row in rows[:depth])
    dice = settle_dice(dice, rolls, sides, corner, job)
    header = read_header(rows, depth, notes, job)
    check_body(body, {*sides, *(cell for row in rows[:depth] for cell in row)}, job)
    if from_cells:
        header.value_label, header.result_label = from_cells.value_label, from_cells.result_label
    # Left and above are meant as the file has them.
    blanks = job.flags.blanks
    merge_blanks(body, _TURNED.get(blanks, blanks) if turned else blanks)
    whole, headings = body, header.lines[0].headings
    if explained := explains_first_column(header.lines, body, job):
        header.lines, body = [Line(header.lines[0].cells[:1], headings[:1])], [row[:1] for row in body]
    pick, thresholds = ("name", False) if explained else settle_pick(header.lines, job)
    banded = [cell for line in header.lines for cell in line.cells if pick not in ("ratio", "name")]
    if opened := [
        f"{cell.text} as {short}" for cell in (*sides, *banded) if (short := open_range(cell.text))
    ]:
        job.remarks.append(f"A range with an open end is written by its other end: {', '.join(opened)}.")
    for cell in corner:
        notes.label(cell)

    doubtful = name_blanks(body, has_merges(typed), job)
    _warn_of_near_twins(body, job)
    # 1* is another result than 1, with odds of its own, so such a mark stays in the result.
    results = [[" ".join(notes.markup(cell, keep_symbols=True).split()) for cell in row] for row in body]
    legend = read_legend(headings, whole, results, notes) if explained else {}
    legend |= notes.take_legend({result for row in results for result in row} - legend.keys())

    document = YamlDocument()
    document.text("title", title)
    document.texts({"about": notes.about(), "dice": dice.name, "pick": pick})
    if thresholds:
        document.text("thresholds", "yes", comment='Each heading means "at least this".')
    document.texts({"value-label": header.value_label, "result-label": header.result_label})
    document.line()
    document.origin = rows[0][0].line
    listed = [(f"  {scalar(roll)}:", row) for roll, row in zip(rolls, results, strict=True)]
    top = _write_headings(document, header.lines)
    lines = aligned([("headings:", top), *listed] if top else listed)
    if top:
        document.line(lines.pop(0))
    document.key("rows")
    for line, side, row in zip(lines, sides, body, strict=True):
        document.origin = side.line
        doubts = [cell for cell in row if cell in doubtful]
        document.line(line, comment=f"Blank, or a lost merge? {names(doubts)}" if doubts else "")
    document.section("legend", legend)
    document.section("footnotes", notes.footnotes(), "The file has this mark, but not its text.")
    lines_of = f", with {len(header.lines)} lines of headings" if len(header.lines) > 1 else ""
    size = f"{count(len(rolls), 'row')} by {count(len(body[0]), 'column')}"
    return document, f"a results table of {size}, for {dice.name}{lines_of}"


def _without_last_words(rows: Grid, notes: Notes) -> Grid:
    """A last line such as "Roll 2d6" is no row."""
    end = len(rows)
    while end > 2 and filled(rows[end - 1]) == rows[end - 1][:1] and not is_band(rows[end - 1][0].text):
        end -= 1
    for row in rows[end:]:
        notes.add_prose(row[0])
    return rows[:end]


def _warn_of_near_twins(body: Grid, job: Job) -> None:
    """DE and de. may be a typo, which would split one result's odds in two."""
    spellings: dict[str, dict[str, Cell]] = {}
    for cell in filled(cells_of(body)):
        key = fold(normalize("NFKC", cell.text)).replace(" ", "").rstrip(".")
        spellings.setdefault(key, {}).setdefault(cell.text, cell)
    for first, *others in (twins.values() for twins in spellings.values()):
        for cell in others:
            pair = f"{shorten(cell.text)} in {cell.name} and {shorten(first.text)} in {first.name}"
            job.warn(cell.line, f"{pair} count as two results. If they are one, spell them alike.")


def _write_headings(document: YamlDocument, lines: list[Line]) -> list[str]:
    """Returns plain headings unwritten, so that they can be aligned with the rows."""
    first = lines[0]
    if len(lines) > 1:
        document.key("lines")
        ids = make_ids([("", line.title) for line in lines], "line", {"odds", "column", "roll"})
        for id, line in zip(ids, lines, strict=True):
            # On the page, fire-2 is the second heading of the line `fire`.
            collides = id.startswith("roll-") or re.sub(r"-[0-9]+$", "", id) in {*ids, "column"} - {id}
            document.key(f"{id}-line" if collides else id, 1)
            document.texts({"title": line.title, "starts": str(line.starts) if line.starts > 1 else ""}, 2)
            document.key("headings", 2, flow_list(line.headings))
        document.line()
        return []
    if not first.groups:
        return first.headings
    pairs = list(zip(first.groups, first.headings, strict=True))
    runs = [
        (group, [heading for _, heading in run]) for group, run in groupby(pairs, key=lambda pair: pair[0])
    ]
    if len(dict(runs)) < len(runs):
        # A group is one key, so one that comes twice goes into its headings' names.
        return [f"{group} {heading}".strip() for group, heading in pairs]
    document.key("headings")
    for group, headings in runs:
        document.key(group, 1, flow_list(headings))
    return []
