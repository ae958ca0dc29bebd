"""The chance of each number behind a mean, since "3.27 slain" does not give the chance of five."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from ..language import _
from ..rules.numbers import Exact
from ..words import decimal, percent
from .amounts import number_words
from .markup import Html, tag

_MOST_ROWS = 16
#: Where there are too many numbers, those at either end that are less likely than this in all share a row.
_TAIL = 0.01
_LIKELY_END = 0.02
_SCALE = 10**15


class SpreadRow(NamedTuple):
    label: str
    chance: float
    #: The chance of this row or a later one.
    at_least: float


class Spread:
    """Bars for the chance of each number, with that of at least so many. A page may show it `folded`."""

    def __init__(self, title: str, chances: Mapping[Exact, float], *, folded: bool = False) -> None:
        self.chances, self.folded = dict(sorted(chances.items())), folded
        mean = sum(number * chance for number, chance in self.chances.items())
        self.title = _("%(what)s: %(mean)s on average", what=title, mean=decimal(float(mean)))

    def rows(self) -> list[SpreadRow]:
        """Returns a row for each number, or for each range of them where there are many."""
        rows: list[SpreadRow] = []
        later = 0.0
        for numbers in reversed(self._groups()):
            chance = self._chance(numbers)
            later += chance
            rows.append(SpreadRow(_range_words(numbers[0], numbers[-1]), chance, later))
        return rows[::-1]

    def in_words(self) -> list[tuple[str, str, str]]:
        """Returns each row's label, its chance, and the chance of at least that."""
        rows = self.rows()
        return [
            (row.label, _percent(row.chance, len(rows) == 1), _percent(row.at_least, row is rows[0]))
            for row in rows
        ]

    def _groups(self) -> list[list[Exact]]:
        groups = [[number] for number in self.chances]
        widths = _round_widths()
        while len(groups) > _MOST_ROWS:
            groups = self._in_ranges(next(widths))
        return groups

    def _in_ranges(self, width: int) -> list[list[Exact]]:
        """Returns the numbers in ranges of this width, with the unlikely ranges at each end as one."""
        ends = min(self.chances), max(self.chances)
        by_range: dict[tuple[int, int], list[Exact]] = {}
        for number, chance in self.chances.items():
            # All or nothing is a result of its own, such as an army that is wiped out.
            end = ends.index(number) + 1 if number in ends and chance > _LIKELY_END else 0
            by_range.setdefault((number // width, end), []).append(number)
        groups = list(by_range.values())
        while len(groups) > 2 and self._chance(groups[0] + groups[1]) < _TAIL:
            groups[:2] = [groups[0] + groups[1]]
        while len(groups) > 2 and self._chance(groups[-2] + groups[-1]) < _TAIL:
            groups[-2:] = [groups[-2] + groups[-1]]
        return groups

    def _chance(self, numbers: list[Exact]) -> float:
        return sum(self.chances[number] for number in numbers)

    def draw(self, root: str) -> Html:
        rows = self.rows()
        highest = max(row.chance for row in rows)
        lines = []
        for row, (label, chance, at_least) in zip(rows, self.in_words(), strict=True):
            cells = tag("td", bar(row.chance / highest)), tag("td", chance), tag("td", at_least)
            lines.append(tag("tr", tag("th", label, scope="row"), cells))
        headings = tag("th", _("Chance"), scope="col", colspan=2), tag("th", _("At least"), scope="col")
        head = tag("thead", tag("tr", tag("td"), headings))
        table = tag("table", head, tag("tbody", lines), class_="bars spread")
        return tag("details", tag("summary", self.title), table, class_="mean", open=not self.folded)


def bar(share: float) -> Html:
    """Returns a bar that fills this share of its cell."""
    return tag("svg", tag("rect", width=f"{100 * share:.1f}%", height="100%", rx=3), aria_hidden="true")


def _range_words(low: Exact, high: Exact) -> str:
    if low == high:
        return number_words(low)
    if low < 0:
        return _("%(low)s to %(high)s", low=number_words(low), high=number_words(high))
    return f"{number_words(low)}–{number_words(high)}"


def _percent(chance: float, is_certain: bool) -> str:
    """Returns a chance as a percentage. A listed number can happen, even where floats make its chance 0."""
    return percent(_SCALE if is_certain else min(max(round(chance * _SCALE), 1), _SCALE - 1), _SCALE)


def _round_widths() -> Iterator[int]:
    """Yields 1, 2, 5, 10, 20, 50 and so on."""
    for zeros in count():
        for digit in (1, 2, 5):
            yield digit * 10**zeros
