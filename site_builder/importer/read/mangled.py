"""Finds the cells that a spreadsheet has changed: 1-3 into a date, 3:1 into a time, +A into an error."""

import calendar
import re

from calculators.kit.words import fold, shorten

from ..job import Job
from ..tables.results.rolls import is_band
from .grid import Grid, cells_of, filled, transposed

_MONTH = f"(?:{'|'.join(calendar.month_abbr[1:]).lower()})"
_WORD = r"[^\W\d_]{3,9}\.?"
_DAY, _YEAR = r"(?:0?[1-9]|[12][0-9]|3[01])", r"(?:19|20)[0-9]{2}"
_CLOCK = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: ?[ap]m)?"
#: Forms that no chart has: no one types 03 for 3 beside a word.
_DATE = re.compile(
    rf"(?:{_DAY}[-/]{_MONTH}(?:[-/ ][0-9]{{2,4}})?|{_MONTH}[-/][0-9]{{1,4}}"
    rf"|0[1-9][-/. ] ?{_WORD}(?:[-/ ][0-9]{{2,4}})?|{_WORD}[-/ ]?0[1-9]"
    rf"|{_DAY} {_MONTH} {_YEAR}|{_MONTH} {_DAY}, {_YEAR}"
    rf"|{_YEAR}[-/.]{_DAY}[-/.]{_DAY}|{_DAY}[-/.]{_DAY}[-/.]{_YEAR}|{_DAY}[/.]{_DAY}[/.][23][0-9]"
    rf"|{_DAY}[月월] ?{_DAY}[日일])(?:[ t]{_CLOCK})?"
)
#: A day and a month's short name, in any language.
_DAY_AND_WORD = re.compile(rf"{_DAY}[-/. ] ?[^\W\d_]{{3,5}}\.?|[^\W\d_]{{3,5}}\.?[-/ ]{_DAY}")
_RANGE = re.compile(r"[0-9]+ ?- ?[0-9]+|[0-9]+\+")
# 1:10 is a ratio as typed. No one types 3:01 or 01:10 for one.
_TIME = re.compile(r"[0-9]{1,2}:0[0-9]|0[0-9]:[0-9]{2}|[0-9]{1,3}:[0-9]{2}(?::00(?: ?[ap]m)?| ?[ap]m)")
_ERROR = re.compile(
    r"#(?:name\?|n/a|(?:value|ref|div/0|num|null|error|spill|wert|bezug|valeur|valore|знач)!"
    r"|¿nombre\?|¡valor!|(?:nom|nome|naam|nazwa|имя) ?\?)|#{4,}|err:5[0-9]{2}"
)
#: The numbers that stand for the days of 2015 to 2039.
_DAY_NUMBERS = range(42005, 51136)


def date_fault(text: str, is_time: bool) -> str:
    kind, origin = ("time", "a ratio such as 3:1") if is_time else ("date", "text such as 1-3 or 1/2")
    return (
        f"holds the {kind} {shorten(text)}, which a spreadsheet may have made from {origin}. "
        f"Format the cell as text and type it again, or add --keep-dates if it is a {kind}."
    )


def check_mangled(rows: Grid, job: Job) -> None:
    cells = cells_of(rows)
    for cell in cells:
        text, fault = fold(cell.text), cell.fault
        if _ERROR.fullmatch(text):
            fault = f"holds the error {cell.text}. Format the cell as text and type it again."
        elif not job.flags.keep_dates and (_DATE.fullmatch(text) or _TIME.fullmatch(text)):
            fault = date_fault(cell.text, is_time=bool(_TIME.fullmatch(text)))
        if fault:
            job.error(cell.line, f"{cell.name} {fault}")
        if cell.warning:
            job.warn(cell.line, f"{cell.name} {cell.warning}")
    job.stop_on_errors()
    if not job.flags.keep_dates:
        _warn_of_dates_among_ranges(rows, job)
    large = [cell for cell in cells if re.fullmatch(r"[0-9]{4,9}", cell.text)]
    if not job.flags.keep_dates and all(int(cell.text) in _DAY_NUMBERS for cell in large):
        for cell in large:
            job.warn(cell.line, f"{cell.name} holds {cell.text}, which may be a date shown as a number.")


def _warn_of_dates_among_ranges(rows: Grid, job: Job) -> None:
    """A date such as 2 Mar reads like a chart's own words, so it is known by the ranges in line with it."""
    named = set()
    for line in (*transposed(rows), *rows):
        cells = filled(line[1:])
        suspects = [cell for cell in cells if _DAY_AND_WORD.fullmatch(fold(cell.text))]
        others = [fold(cell.text) for cell in cells if cell not in suspects] if suspects else []
        if any(map(_RANGE.fullmatch, others)) and 2 * sum(map(is_band, others)) > len(others):
            named.update(suspects)
    for cell in named:
        cause = "which may be a date that a spreadsheet made from a range such as 2-3"
        job.warn(cell.line, f"{cell.name} holds {shorten(cell.text)} among ranges, {cause}.")
