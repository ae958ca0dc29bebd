"""Ranges of whole numbers and ratios, as charts print them."""

import re
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import NamedTuple

from ..words import fold, shorten
from .numbers import exact_number

_NUMBER = r"([+-]?[0-9]{1,9})"
_PART = r"([0-9]{1,6}(?:[.,][0-9]{1,3})?|[0-9]{0,6}[½⅓⅔¼¾⅛])"
_AT_MOST = r"(?:orless|orlower|orfewer|orunder|orworse|andunder|andbelow)"
_AT_LEAST = r"(?:\+|ormore|orhigher|orgreater|orover|orbetter|andup|andover|andabove)"


class Band(NamedTuple):
    """A range of numbers. Both ends are included, and an open end is infinite."""

    low: float
    high: float


class Ratio(NamedTuple):
    odds: Fraction
    open_below: bool
    open_above: bool


def _compact(text: str) -> str:
    compact = fold(text).replace(" ", "")
    for sign, plain in (("≤", "<="), ("≥", ">="), ("=<", "<="), ("=>", ">=")):
        compact = compact.replace(sign, plain)
    return compact


def parse_band(text: str) -> Band:
    compact = _compact(text)
    if match := re.fullmatch(_NUMBER, compact):
        if re.search(r"[0-9] +[0-9]", fold(text)):
            raise ValueError(f"{shorten(text)} is two numbers. Join them with a dash.")
        return Band(int(match[1]), int(match[1]))
    if match := re.fullmatch(rf"{_NUMBER}(?:-|to|\.\.){_NUMBER}", compact):
        low, high = int(match[1]), int(match[2])
        if low > high >= 0:
            raise ValueError(f"{shorten(text)} runs backwards. Write the lower number first.")
        return Band(min(low, high), max(low, high))
    # The comma of 1,000 makes no list.
    if re.fullmatch(rf"{_NUMBER}(?:,(?!0[0-9]{{2}}){_NUMBER})+", compact):
        return _listed(text, [int(part) for part in compact.split(",")])
    if match := re.fullmatch(rf"(?:<=|upto){_NUMBER}|{_NUMBER}(?:-|{_AT_MOST})", compact):
        return Band(-inf, int(match[1] or match[2]))
    if match := re.fullmatch(rf">={_NUMBER}|{_NUMBER}{_AT_LEAST}", compact):
        return Band(int(match[1] or match[2]), inf)
    if match := re.fullmatch(rf"([<>]){_NUMBER}", compact):
        return Band(-inf, int(match[2]) - 1) if match[1] == "<" else Band(int(match[2]) + 1, inf)
    raise ValueError(f"{shorten(text)} is no whole number or range. Write 4, 3-4, <=0 or 12+.")


def _listed(text: str, numbers: list[int]) -> Band:
    # Charts print -4 and -5 as -4,5.
    for reading in (numbers, [-abs(number) for number in numbers] if numbers[0] < 0 else numbers):
        if all(after - before == 1 for before, after in pairwise(sorted(reading))):
            return Band(min(reading), max(reading))
    raise ValueError(f"{shorten(text)} lists numbers that do not follow each other. Give each its own place.")


def parse_percentages(text: str) -> Band:
    try:
        return parse_band(text.replace("%", ""))
    except ValueError:
        raise ValueError(f"{shorten(text)} is no percentage. Write 50%, 50-99%, <=49% or 300%+.") from None


def parse_ratio(text: str) -> Ratio:
    match = re.fullmatch(
        rf"(<=|<|>=)?{_PART}(\+)?(?::|-|/|to){_PART}({_AT_MOST}|{_AT_LEAST})?", _compact(text)
    )
    if not match:
        how = "If one number picks the column, write 'pick: value'. Odds are written"
        raise ValueError(f"{shorten(text)} is no ratio. {how} 3:1, 3-1, 1.5:1, 1:5+ or 6+:1.")
    sign, left, plus, right, tail = (part or "" for part in match.groups())
    attack, defense = (exact_number(side.replace(",", ".")) for side in (left, right))
    if not attack or not defense:
        raise ValueError(f"{shorten(text)} has a side of 0, so it is no ratio.")
    # In 1:5+ it is the defender who has 5 or more.
    below = sign.startswith("<") or bool(re.fullmatch(_AT_MOST, tail)) or (tail == "+" and attack < defense)
    return Ratio(Fraction(attack, defense), below, not below and bool(sign or plus or tail))


def describe(low: float, high: float) -> str:
    return f"{low}" if low == high else f"{low} to {high}"
