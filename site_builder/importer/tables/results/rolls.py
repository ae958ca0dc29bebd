"""Finds a results table's rolls: down the side or across the top, and under how many rows of headings."""

import re
from itertools import pairwise
from math import inf

from calculators.kit import Dice
from calculators.kit.rules.bands import Band, parse_band
from calculators.kit.rules.scales import RowScale
from calculators.kit.words import fold

from ...job import Job
from ...read.cell_text import one_line
from ...read.grid import Grid, Row, filled, texts, transposed
from ..marks import find_marks
from .dice import dice_in, from_zero

_NUMBER = r"([+-]?[0-9]+)"
_SPELLINGS = (
    (rf"{_NUMBER} ?(?:\.{{3,4}}|…|‥|~|〜|～|--+|through|thru|bis|à) ?{_NUMBER}", r"\1-\2"),
    (rf"{_NUMBER} ?(?:or|&|and) ?{_NUMBER}", r"\1, \2"),
    (rf"(?:\.\.\.|…) ?{_NUMBER}", r"<=\1"),
    (rf"(?:less than|under|below) {_NUMBER}", r"<\1"),
    (rf"(?:more than|greater than|over|above) {_NUMBER}", r">\1"),
    (rf"{_NUMBER} (?:or below|and less|and lower|or smaller)", r"<=\1"),
    (rf"{_NUMBER} (?:or above|and more|and higher|plus)", r"\1+"),
    (rf"{_NUMBER} ?(?:\.\.\.|…)", r"\1+"),
    (r"([0-9]+)[.:)]", r"\1"),
)


def band_of(text: str) -> Band:
    """Of a cell as it is typed. Raises ValueError."""
    # Percentile tables end in 00, or in a band such as 96-00.
    return parse_band(re.sub(r"(?<![0-9])00$", "100", fold(plain_roll(bare(text)))))


def is_band(text: str) -> bool:
    try:
        band_of(text)
    except ValueError:
        return False
    return True


def plain_roll(text: str) -> str:
    """A roll as the site writes it, from forms such as 1.0, 1...3 and "1 or 2". Other text is unchanged."""
    if len(text) > 30:
        return text
    plain = re.sub(r"(?<![0-9.,])([0-9]+)\.0{1,2}(?![0-9.])", r"\1", text)
    plain = re.sub(r"^([1-9][0-9]*),0$", r"\1", plain)
    if opened := open_range(plain):
        return opened
    for spelling, written in _SPELLINGS:
        if match := re.fullmatch(spelling, fold(plain)):
            return match.expand(written)
    return plain if re.fullmatch(r"[-+–−<>=≤≥0-9 ]+", plain) else text


def open_range(text: str) -> str:
    """Returns 10+ for 10-15+ and <=4 for <1-4, whose outer number says nothing. Otherwise it is empty."""
    match = re.fullmatch(rf"(<=?|≤)? ?{_NUMBER} ?- ?{_NUMBER} ?(\+|or more|or less)?", fold(text))
    if not match or bool(match[1]) == bool(match[4]) or int(match[2]) >= int(match[3]):
        return ""
    return f"<={match[3]}" if match[1] or match[4] == "or less" else f"{match[2]}+"


def bare(text: str) -> str:
    for found in reversed(list(find_marks(text[:100]))):
        text = text[: found.start] + text[found.end :]
    return one_line(text)


def count_header_rows(rows: Grid) -> int:
    starts = (at for at, row in enumerate(rows) if at and row[0] is not rows[0][0] and is_band(row[0].text))
    depth = next(starts, 1)
    while depth > 1 and _has_mistyped_roll(rows[depth - 1], rows[depth - 2]):
        depth -= 1
    return depth


def _same_corner(row: Row, above: Row) -> bool:
    """Merged, or typed twice where the format has no merges."""
    return row[0] is above[0] or (bool(row[0].text) and row[0].text == above[0].text)


def _has_mistyped_roll(row: Row, above: Row) -> bool:
    """A first row of results must not pass for more headings because its roll cannot be read."""
    if _same_corner(row, above) or dice_in(row[:1]):
        return False
    own, upper = texts(filled(row[1:])), texts(above[1:])
    repeats = len(set(own)) < len(own) and all(upper) and len(set(upper)) == len(upper)
    return repeats or bool(re.match(r"\W*\d", row[0].text))


def warn_of_results_in_header(rows: Grid, depth: int, job: Job) -> None:
    """The dice may be covered without a first row such as "short of 1", so nothing else would name it."""
    results = {text for row in rows[depth:] for text in texts(filled(row[1:])) if not is_band(text)}
    for above, row in pairwise(rows[:depth]):
        if _same_corner(row, above) or dice_in(row[:1]) or not all(texts(row[1:])):
            continue
        under_no_group = not row[0].text and len(set(texts(filled(above)))) == len(above)
        if under_no_group or re.search(r"\d", row[0].text) or results.intersection(texts(row[1:])):
            fix = f"If it holds results, write its roll like <=0; if not, add --header-rows {depth}."
            job.warn(row[0].line, f"the row of {row[0].name} is read as more headings. {fix}")


def without_side_caption(rows: Grid) -> Grid:
    """Drops a first column that only says "Die roll", beside the rolls."""
    side = [cell for cell in filled(row[0] for row in rows[1:]) if cell is not rows[0][0]]
    rolls = texts(row[1] for row in rows[-2:])
    if min(len(rows), len(rows[0])) > 2 and len(side) <= 1 and all(map(is_band, rolls)):
        return rows if any(map(is_band, texts(side))) else [row[1:] for row in rows]
    return rows


def rolls_run_across(rows: Grid, dice: Dice, job: Job) -> bool:
    if job.flags.rolls:
        return job.flags.rolls == "across"
    side, top = Edge(rows, dice), Edge(transposed(rows), dice)
    line, both = rows[0][0].line, f"both the first column and the top row could be the rolls of {dice.name}"
    if side.covers and top.covers and top.exact and not side.exact:
        # Rows for modified rolls go on one by one, but bands of strength widen.
        widens = any(dice.highest < band.low < band.high < inf for band in side.bands)
        if not widens and not (job.flags.pick == "difference" and min(side.bands).high < 0):
            raise job.stop(line, f"{both}. Say which with --rolls down or --rolls across.")
        job.warn(line, f"{both}. The top row fits better, and is taken; if that is wrong, add --rolls down.")
        return True
    if side.covers:
        if top.covers and (top.exact or not side.exact):
            job.warn(line, f"{both}. The first column is taken; if that is wrong, add --rolls across.")
        return False
    # A side with one mistake in it does not make the top row the rolls.
    nearly = side.faults == 1 and side.numeric > 0.5 and not top.exact
    across = not nearly and (top.covers or top.numeric > side.numeric + 0.25)
    if across:
        job.remarks.append(
            "The rolls run across the top, so the table is turned. --rolls down says otherwise."
        )
    return across


class Edge:
    """How well a first column would do as the rolls."""

    def __init__(self, rows: Grid, dice: Dice) -> None:
        rows = without_side_caption(rows)
        labels = [plain_roll(bare(row[0].text)) for row in rows[count_header_rows(rows) :]]
        scales = (RowScale(each, labels) for each in filter(None, [dice, from_zero(dice)]))
        scale = min(scales, key=lambda scale: len(scale.faults))
        self.bands, self.faults = scale.bands, len(scale.faults)
        self.covers = not scale.faults
        #: With no row that only a modifier could reach.
        self.exact = self.covers and all(
            band.high >= dice.lowest and band.low <= dice.highest for band in self.bands
        )
        self.numeric = sum(map(is_band, labels)) / len(labels)
