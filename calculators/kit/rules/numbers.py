"""Exact numbers: whole ones and fractions, as players and charts write them."""

import re
from fractions import Fraction
from math import ceil, floor
from typing import TypeAlias

from ..words import fold

Exact: TypeAlias = int | Fraction
SIGNS = {"½": (1, 2), "⅓": (1, 3), "⅔": (2, 3), "¼": (1, 4), "¾": (3, 4), "⅛": (1, 8)}
_NAMED_FACTORS = {"doubled": "2", "tripled": "3", "quadrupled": "4", "halved": "1/2", "quartered": "1/4"}


def simplest(number: Exact) -> Exact:
    """Returns a whole fraction as an int, which is quicker to work with, and any other unchanged."""
    return number.numerator if number.denominator == 1 else number


def exact_number(text: str) -> Exact | None:
    """Returns the number in 10, 10.5, 10,5, 21/2, 10 1/2 or 10½, or else None.

    1,000 might be one or a thousand, so it gives None.
    """
    typed = fold(text).replace("⁄", "/")
    for sign, (top, bottom) in SIGNS.items():
        typed = typed.replace(sign, f" {top}/{bottom}")
    if re.fullmatch(r"[+-]?([0-9]{1,12}|[0-9]{0,12}(\.[0-9]{1,6}|,[0-9]{1,2}))", typed):
        return simplest(Fraction(typed.replace(",", ".")))
    match = re.fullmatch(r"([+-]?)(?:([0-9]{0,12}) +)?([0-9]{1,12}) ?/ ?([1-9][0-9]{0,5})", typed)
    if not match:
        return None
    size = int(match[2] or 0) + Fraction(int(match[3]), int(match[4]))
    return simplest(-size if match[1] == "-" else size)


def factor_in(text: str) -> Exact | None:
    """Returns the multiplier in x2, ×1/2, 2x or "doubled", or else None. A bare number is no multiplier."""
    typed = fold(text).rstrip(".")
    if match := re.fullmatch(r"[x×*] ?(.+)|(.+?) ?[x×]", typed):
        factor = exact_number(match[1] or match[2])
    else:
        factor = exact_number(_NAMED_FACTORS.get(typed, ""))
    return factor if factor and factor > 0 else None


def printed_number(text: str) -> Exact | None:
    """Returns the number that a chart prints plain, as a multiplier or as a target such as 4+, or None."""
    return factor_in(text) or exact_number(text.strip().removesuffix("+"))


def rounded(number: Exact, way: str) -> Exact:
    """Returns a number rounded down, up, or to the nearest, where a half goes up.

    Any other `way` changes nothing.
    """
    if way == "nearest":
        return floor(number + Fraction(1, 2))
    return floor(number) if way == "down" else ceil(number) if way == "up" else number
