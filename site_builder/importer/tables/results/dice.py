"""Checks that a results table's rolls suit its dice."""

import re
from contextlib import suppress

from calculators.kit import Dice
from calculators.kit.rules.bands import Band
from calculators.kit.rules.scales import RowScale
from calculators.kit.words import fold

from ...job import Job
from ...read.documents.document import Cell
from ...read.grid import Row
from .faults import report_faults

_NOTATION = r"[0-9]{0,2}d[0-9]{1,3}"


def from_zero(dice: Dice) -> Dice | None:
    return Dice(f"{dice.name} from 0") if re.fullmatch(r"[0-9]+d100?", dice.name) else None


def settle_dice(dice: Dice, labels: list[str], cells: Row, corner: Row, job: Job) -> Dice:
    """The dice that the rows are for: a d10 may turn out to count from 0."""
    scale, zero = RowScale(dice, labels), from_zero(dice)
    if zero and scale.faults and (bands := RowScale(zero, labels)).bands and not bands.faults:
        if bands.bands[-1] == Band(0, 0) and bands.bands[0].low == 1:
            fix = f"If it stands for {dice.highest}, write that; if for zero, add --dice '{zero.name}'."
            raise job.stop(cells[-1].line, f"the roll {labels[-1]} in {cells[-1].name} comes last. {fix}")
        found = f"the rolls start at 0 in {cells[0].name} and stop short of {dice.highest}"
        job.warn(cells[0].line, f"{found}, so the dice are written as '{zero.name}'.")
        return zero
    report_faults(scale.faults, labels, cells, job)
    job.stop_on_errors()
    may_count_from_zero = any(0 in band for band in scale.bands) or max(scale.bands).low == 9
    if dice.name == "1d10" and may_count_from_zero and max(scale.bands).high != 10:
        job.warn(cells[0].line, "the die is read as 1 to 10. If it counts 0 to 9, add --dice 'd10 from 0'.")
    _compare_with_corner(dice, corner, job)
    return dice


def dice_in(corner: Row) -> tuple[Cell, Dice] | None:
    for cell in corner:
        if match := re.search(rf"\b{_NOTATION}\b", re.sub(r"^1?d%$", "d100", fold(cell.text))):
            with suppress(ValueError):
                return cell, Dice(match[0])
    return None


def names_rolls(text: str) -> bool:
    return bool(re.search(rf"\b({_NOTATION}|rolls?|die|dice|dr)\b|\bd%", fold(text)))


def _compare_with_corner(dice: Dice, corner: Row, job: Job) -> None:
    if (found := dice_in(corner)) and found[1].name != dice.name.removesuffix(" from 0"):
        cell, printed = found
        job.warn(cell.line, f"{cell.name} says {printed.name}, but --dice says {dice.name}, which is used.")
