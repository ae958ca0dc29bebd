"""Finds columns that only explain the first, as in Roll, Event, Effect. They are a legend."""

import re

from calculators.kit.words import fold, join, shorten

from ....load.links.inline import FOOTNOTE
from ...job import Job
from ...read.grid import Grid, Row, filled, names, texts, transposed
from ..notes import Notes
from .lines import Line

_EXPLAINS = re.compile(
    r"(game )?(effect|description|explanation|meaning|note|detail|comment|remark|rule|text)s?"
)


def explains_first_column(lines: list[Line], body: Grid, job: Job) -> bool:
    line, (first, *others) = lines[0], transposed(body)
    if job.flags.pick or len(lines) > 1 or line.groups or not others:
        return False
    # Day and Night may also pair off one to one, so it takes the heading or the prose to tell.
    if not all(
        _EXPLAINS.fullmatch(fold(heading)) or _is_prose(column, first)
        for heading, column in zip(line.headings[1:], others, strict=True)
    ):
        return False
    # The legend would take the {n} of such a result for any number.
    if any(re.search(r"\{[a-z]\}", cell.text) for cell in first):
        return False
    which = join(map(shorten, line.headings[1:]))
    seen: dict[str, Row] = {}
    for result, *rest in body:
        cells = [cell for cell in filled(rest) if cell is not result]
        if cells and (not result.text or texts(seen.setdefault(result.text, cells)) != texts(cells)):
            fault = "explain one result in two ways" if result.text else "can explain no blank result"
            job.warn(
                result.line,
                f"{names([*seen.get(result.text, ()), *cells])} {fault}, so a roll gives only one column. "
                f"For a legend from {which}, give each text a result of its own; if not, add --pick name.",
            )
            return False
    job.remarks.append(
        f"The text under {which} explains each result, so it is the legend. --pick name keeps every column."
    )
    return True


def _is_prose(column: Row, results: Row) -> bool:
    sentences, others = ({cell.text.endswith(".") for cell in filled(each)} for each in (column, results))
    least = 2 if (sentences, others) == ({True}, {False}) else 4
    return _words(column) >= max(least, 2 * _words(results))


def _words(column: Row) -> float:
    cells = filled(column)
    return sum(len(cell.text.split()) for cell in cells) / max(len(cells), 1)


def read_legend(headings: list[str], body: Grid, results: list[list[str]], notes: Notes) -> dict[str, str]:
    legend = {}
    for row, (result,) in zip(body, results, strict=True):
        parts = [
            (f"{heading}: " if at > 1 else "") + notes.markup(cell)
            for at, (heading, cell) in enumerate(zip(headings, row, strict=True))
            if at and cell not in row[:at] and re.search(r"\w", cell.text)
        ]
        if parts:
            legend[re.sub(rf"(?<!\\){FOOTNOTE}", "", result)] = "\n".join(parts)
    return legend
