"""Which column a number picks and which row a roll picks, and what is wrong with a set of labels."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import ceil, floor, inf
from typing import NamedTuple, TypeVar

from ..words import fold, whole_number
from .bands import Band, describe, parse_band, parse_percentages, parse_ratio
from .dice import Dice
from .numbers import Exact, exact_number, rounded

Parsed = TypeVar("Parsed")


class Fault(NamedTuple):
    """What is wrong with `label`, for an author. `other` is a label that it clashes with."""

    label: str
    message: str
    other: str = ""
    #: How to mend it in YAML, if there is a likely way.
    advice: str = ""


def _parse_all(labels: Sequence[str], parse: Callable[[str], Parsed], faults: list[Fault]) -> list[Parsed]:
    parsed = []
    for label in labels:
        try:
            parsed.append(parse(label))
        except ValueError as error:
            faults.append(Fault(label, str(error)))
    return parsed


def _gaps_and_overlaps(
    labels: Sequence[str], bands: Sequence[Band], noun: str, matters: Callable[[int], bool], advice: str = ""
) -> Iterator[Fault]:
    """Yields a fault for each gap and overlap between bands.

    `matters` says whether a number has to be covered. `advice` goes with a gap.
    """
    ordered = sorted(zip(bands, labels, strict=True))
    (_, reach), reached_by = ordered[0]
    for band, label in ordered[1:]:
        pair = f"{noun}s '{reached_by}' and '{label}'"
        if band.low <= reach:
            yield Fault(label, f"{pair} overlap.", reached_by)
        elif any(matters(number) for number in range(int(reach) + 1, int(min(band.low, reach + 12)))):
            missing = describe(reach + 1, band.low - 1)
            yield Fault(
                label, f"there is a gap between {pair}: nothing covers {missing}.", reached_by, advice
            )
        if band.high > reach:
            reach, reached_by = band.high, label


class ColumnScale:
    """The headings of one line, picked by `value`, `difference` or `ratio`. They may rise or fall.

    A rank counts columns from the weakest, which is 0. Ranks go on past both ends, as if the table did:
    by whole odds, or else by the width of the column at that end.
    """

    def __init__(self, pick: str, headings: Sequence[str], thresholds: bool) -> None:
        self.faults: list[Fault] = []
        self.of_odds = pick == "ratio" and not all("%" in heading for heading in headings)
        #: Whether the headings are ranges, and not the points at which columns start.
        self._ranged = False
        #: How many of a heading's numbers make 1: 100 for percentages.
        self._units = 100 if pick == "ratio" and not self.of_odds else 1
        #: The least amount that is past the strongest column.
        self._past_top: Exact | float = inf
        if self.of_odds:
            floors = self._read_ratios(headings)
        elif pick == "ratio":
            floors = self._read_percentages(headings)
        else:
            floors = self._read_bands(headings, thresholds)
        self.rising = not floors or floors[0] <= floors[-1]
        #: Where each column starts, by rank.
        self._floors = sorted(floors)
        if not self.faults:
            for (before, after), (first, second) in zip(pairwise(floors), pairwise(headings), strict=True):
                if before == after or (before < after) != self.rising:
                    fault = "start at the same point" if before == after else "are out of order"
                    self.faults.append(Fault(second, f"headings '{first}' and '{second}' {fault}.", first))

    def _read_ratios(self, headings: Sequence[str]) -> list[Exact | float]:
        ratios = _parse_all(headings, parse_ratio, self.faults)
        if ratios and not any(ratio.open_above for ratio in ratios):
            self._past_top = max(ratio.odds for ratio in ratios) + 1
        return [-inf if ratio.open_below else ratio.odds for ratio in ratios]

    def _read_percentages(self, headings: Sequence[str]) -> list[Exact | float]:
        bands = _parse_all(headings, parse_percentages, self.faults)
        if self.faults:
            return []
        # Odds are rounded, so single percentages leave no gap.
        self._ranged = any(-inf < band.low < band.high < inf for band in bands)
        self.faults += _gaps_and_overlaps(headings, bands, "heading", lambda _: self._ranged)
        top = max(bands)
        self._past_top = inf if top.low == top.high else top.high + 1
        return [band.low for band in bands]

    def _read_bands(self, headings: Sequence[str], thresholds: bool) -> list[Exact | float]:
        bands = _parse_all(headings, _band_or_fraction if thresholds else parse_band, self.faults)
        advice = "If each heading means 'at least this', add 'thresholds: yes'."
        if self.faults:
            self.faults = [
                fault._replace(advice=advice) if exact_number(fault.label) else fault for fault in self.faults
            ]
            return []
        plain = all(band.low == band.high or inf in (-band.low, band.high) for band in bands)
        self.faults += _gaps_and_overlaps(
            headings, bands, "heading", lambda _: not thresholds, advice if plain else ""
        )
        self._ranged = all(band.low == -inf or band.low % 1 == 0 for band in bands)
        top = max(bands)
        self._past_top = inf if thresholds and top.low == top.high else top.high + 1
        return [band.low for band in bands]

    def __len__(self) -> int:
        return len(self._floors)

    def index(self, rank: int) -> int:
        """Returns a rank as a place among the headings, counted from the first as they are written."""
        return rank if self.rising else len(self) - 1 - rank

    def is_open(self, end: str) -> bool:
        """Returns whether nothing lies "below" or "above" the scale, as with a heading of 12+."""
        return self._floors[0] == -inf if end == "below" else self._past_top == inf

    def least(self, rank: int, per: Exact = 1) -> int | None:
        """Returns the least whole amount that reaches a column against `per`, or None if none is least."""
        start = self._floors[rank]
        return None if start == -inf else ceil(Fraction(start) * per / self._units)

    @cached_property
    def _points(self) -> list[Fraction]:
        """Returns the amounts at which columns start, in rising order."""
        return [Fraction(start) / self._units for start in self._floors if start != -inf]

    def round(self, amount: Exact, way: str) -> Exact:
        """Returns an amount or odds, rounded "up" or to the "nearest". To round down is left to `rank`."""
        if way == "down" or (self.of_odds and not amount):
            return amount
        if self._ranged:
            return Fraction(rounded(amount * self._units, way), self._units)
        # Only the headings on either side of it can be meant.
        at = bisect_left(self._points, amount)
        points = self._points[max(at - 1, 0) : at + 1]
        # Whole odds count where the nearest is wanted, and beyond the headings.
        if self.of_odds and (way == "nearest" or not points or not points[0] <= amount <= points[-1]):
            for each in (floor, ceil):
                points.append(
                    Fraction(each(amount)) if amount >= 1 else Fraction(1, each(1 / Fraction(amount)))
                )
        if way == "up":
            return min((point for point in points if point >= amount), default=amount)
        if self.of_odds and amount < 1:
            # It is the larger side that is rounded, so 1:2.5 is 1:3.
            return min(points, key=lambda point: (abs(1 / point - 1 / Fraction(amount)), point))
        return min(points, key=lambda point: (abs(point - amount), -point), default=amount)

    def rank(self, amount: Exact) -> int:
        """Returns the rank of the strongest column that an amount reaches."""
        amount *= self._units
        floors, size = self._floors, len(self._floors)
        if amount >= self._past_top:
            width = 1 if self.of_odds or floors[-1] == -inf else self._past_top - floors[-1]
            return size + int((amount - self._past_top) // width)
        if amount >= floors[0]:
            return bisect_right(floors, amount) - 1
        if self.of_odds:
            return floor(1 / floors[0]) - ceil(1 / Fraction(amount)) if amount > 0 else -1
        return int((amount - floors[0]) // (floors[1] - floors[0] if size > 1 else 1))


def _band_or_fraction(heading: str) -> Band:
    number = None if whole_number(heading) is not None or "," in heading else exact_number(heading)
    # A band only compares its ends, which a fraction does as well as a float.
    return parse_band(heading) if number is None else Band(number, number)  # type: ignore[arg-type]


class RowScale:
    """The rows of a results table, picked by a roll. `noun` is what its faults call a label."""

    def __init__(self, dice: Dice, labels: Sequence[str], noun: str = "row") -> None:
        self.faults: list[Fault] = []
        self._rows: dict[int, int] = {}
        self.bands = _parse_all(labels, lambda label: parse_band(_hundred(label, dice)), self.faults)
        if self.faults:
            return
        self.faults += _gaps_and_overlaps(labels, self.bands, noun, dice.can_total)
        self._lowest = min(band.low for band in self.bands)
        self._highest = max(band.high for band in self.bands)
        gap = f"there is a gap: {'no row' if noun == 'row' else 'nothing'} covers a roll of"
        if dice.lowest < self._lowest:
            missing = describe(dice.lowest, min(self._lowest - 1, dice.highest))
            self.faults.append(Fault(labels[0], f"{gap} {missing} on {dice.name}."))
        if dice.highest > self._highest:
            missing = describe(max(self._highest + 1, dice.lowest), dice.highest)
            hint = f" If the die counts from 0, write '{dice.name} from 0'." if self._lowest <= 0 else ""
            self.faults.append(Fault(labels[-1], f"{gap} {missing} on {dice.name}.{hint}"))

    def locate(self, total: int) -> int:
        """Returns the index of a total's row. A total past either end stays in the last row."""
        if total not in self._rows:
            within = min(max(total, self._lowest), self._highest)
            self._rows[total] = next(
                at for at, band in enumerate(self.bands) if band.low <= within <= band.high
            )
        return self._rows[total]


def _hundred(label: str, dice: Dice) -> str:
    """Returns a row's label with 100 in place of the 00 that percentile tables print."""
    folded = fold(label).replace(" ", "")
    if dice.name == "1d100" and (folded == "00" or folded.endswith("-00")):
        return folded[:-2] + "100"
    return label
