"""The numbers that a matrix's cells count as."""

import re

from calculators.kit.forms.amounts import as_text
from calculators.kit.rules.numbers import Exact, exact_number, printed_number
from calculators.kit.words import fold

from ...model import Cell, Figures, Heading, plain

_AMOUNT = re.compile(r"(?P<number>.*?[0-9½⅓⅔¼¾⅛]) ?(?P<unit>[^\W\d½⅓⅔¼¾⅛]{2,})(?: points?)?\.?")
_PROHIBITION = re.compile(
    r"no|n/?a|p|prohibited|impassable|forbidden|not allowed|no entry|(may not|cannot) enter"
)
#: The words that, after a number, say something other than what it counts.
_NO_UNITS = "left right less fewer more extra max min only each times st nd rd th".split()  # noqa: SIM905


def amount_in(text: str) -> Exact | None:
    """Returns the number that a cell prints, alone or with a unit as in "2 MP", or None."""
    number = printed_number(text)
    if number is None and (match := _AMOUNT.fullmatch(text.strip())):
        return None if match["unit"].casefold() in _NO_UNITS else exact_number(match["number"])
    return number


def cell_figures(heading: Heading, cell: Cell) -> Figures:
    """Returns the figures of a cell and of its heading. `cost` is the cell's number, unless it has one."""
    text = plain(cell.entry.text)
    # "x2" and "4+" are no costs.
    number = amount_in(text) if exact_number(text) is not None or printed_number(text) is None else None
    printed = {} if number is None else {"cost": as_text(number)}
    return {**heading.figures, **printed, **cell.entry.figures}


def prohibits(cell: Cell) -> bool:
    """Returns whether a cell forbids entering its terrain, by its verdict or in a chart's usual words."""
    said = fold(plain(cell.entry.text)).rstrip(".")
    return cell.entry.verdict == "no" or _PROHIBITION.fullmatch(said) is not None
