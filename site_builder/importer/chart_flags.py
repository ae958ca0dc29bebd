"""Reads the flags with which an author points at a chart on a PDF's page."""

import csv
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from calculators.kit.words import shorten

from .check.reading import Area
from .job import Flags, Mark, WrongFlag
from .read.cell_text import one_line, visible

_MARK = re.compile(
    r"(?P<cell>[A-Za-z]{1,2}[0-9]{1,4}) ?=(?P<sign>[^:=]{0,12})(?::(?P<meaning>.*))?", re.DOTALL
)


def with_chart_flags(
    flags: Flags, page: int | None, area: str | None, headings: str | None, marks: Sequence[str]
) -> Flags:
    """Returns the flags with --page, --area, --headings and --mark. Raises WrongFlag."""
    if area is not None and page is None:
        raise WrongFlag("--area is a box on one page, so it needs --page.")
    typed = next(csv.reader([_tidy(headings or "")], skipinitialspace=True), [])
    return replace(
        flags,
        page=page,
        area=None if area is None else _area(area),
        headings=tuple(heading.strip() for heading in typed),
        marks=tuple(map(_mark, marks)),
    )


def _tidy(text: str) -> str:
    return one_line(visible(text))


def _area(text: str) -> Area:
    try:
        left, top, right, bottom = map(float, text.replace(",", " ").split())
    except ValueError:
        left = top = right = bottom = math.nan
    if not (-math.inf < left < right < math.inf and -math.inf < top < bottom < math.inf):
        raise WrongFlag(
            "--area: write left, top, right and bottom in points from the page's top left corner, "
            f"such as 40,90,300,220, not {shorten(text)}."
        )
    return left, top, right, bottom


def _mark(text: str) -> Mark:
    match = _MARK.fullmatch(text.strip())
    if not match or (match["meaning"] and not match["sign"].strip()):
        raise WrongFlag(
            f'--mark: write a cell, a mark and its meaning, such as "B2=*:Lose a step", not {shorten(text)}.'
        )
    return Mark(match["cell"].upper(), _tidy(match["sign"]), _tidy(match["meaning"] or ""))
