"""The pictures that an answer can hold. Each draws itself, so a calculator needs no HTML."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from ..forms.query import format_query
from ..language import _
from ..words import percent
from .markup import Html, link, swatch, tag

#: A longer fraction would push the bars off a phone.
_MOST_SHOWN_WAYS = 99_999


def fit(entries: Iterable[str]) -> str:
    """Returns how a table sets such entries: "tight" and "short" ones never wrap, and "wordy" ones may."""
    longest = max(map(len, entries), default=0)
    return "tight" if longest <= 2 else "short" if longest <= 9 else "wordy"


class Picture(Protocol):
    title: str

    def draw(self, root: str) -> Html: ...


class Bars:
    """Chances, as ways out of a total. `lit` is the label of the one that came up."""

    def __init__(self, title: str, ways: Mapping[str, int], out_of: int, lit: str | None = None) -> None:
        self.title, self.ways, self.out_of, self.lit = title, ways, out_of, lit

    def draw(self, root: str) -> Html:
        rows = (
            tag(
                "tr",
                tag("th", label or _("(blank)"), scope="row"),
                tag("td", tag("svg", self._bar(ways), aria_hidden="true")),
                tag("td", percent(ways, self.out_of)),
                tag("td", self.fraction(ways)),
                class_="lit" if label == self.lit else None,
            )
            for label, ways in self.ways.items()
        )
        return tag("table", tag("caption", self.title), rows, class_=f"bars {fit(self.ways)}")

    def fraction(self, ways: int) -> str:
        return f"{ways}/{self.out_of}" if self.out_of <= _MOST_SHOWN_WAYS else ""

    def _bar(self, ways: int) -> Html:
        return tag("rect", width=f"{100 * ways / self.out_of:.1f}%", height="100%", rx=3)


class Grid:
    """A small table. The first entry of each row heads that row.

    `tones` marks (row, column) with "lit", "hit", "good" or "bad". Row 0 is the headings.
    `picks` makes a row's heading a button that sets these inputs of the calculator.
    """

    def __init__(
        self,
        title: str,
        headings: Sequence[str | int],
        rows: Iterable[Sequence[str | int]],
        tones: Mapping[tuple[int, int], str] | None = None,
        *,
        picks: Mapping[int, Mapping[str, str]] | None = None,
    ) -> None:
        self.title = title
        self.headings = [str(heading) for heading in headings]
        self.rows = [list(map(str, row)) for row in rows]
        self.tones = tones or {}
        self.picks = picks or {}

    def _row(self, y: int, entries: list[str]) -> Html:
        return tag("tr", (self._entry(y, x, entry) for x, entry in enumerate(entries)))

    def _entry(self, y: int, x: int, entry: str) -> Html:
        scope = None if not entry else "col" if y == 0 else "row" if x == 0 else None
        tone = self.tones.get((y, x))
        if x == 0 and y in self.picks:
            inputs, pressed = format_query(self.picks[y]), str(tone == "lit").lower()
            entry = tag("button", entry, type="button", data_inputs=inputs, aria_pressed=pressed)
        return _cell(entry, scope, tone)

    def draw(self, root: str) -> Html:
        entries: list[str] = []
        for row in self.rows:
            entries += row[1:]
        table = tag(
            "table",
            tag("thead", self._row(0, self.headings), class_=fit(self.headings[1:])),
            tag("tbody", (self._row(y, row) for y, row in enumerate(self.rows, start=1))),
            class_=f"figures {fit(entries)}",
        )
        scroller = tag("div", table, class_="scroll", tabindex=0, role="group", aria_label=self.title)
        return tag("figure", tag("figcaption", self.title), scroller)


# A chart's cells are most of an answer, and most are as in the last one. `typed` tells text from markup.
@lru_cache(maxsize=2000, typed=True)
def _cell(entry: str, scope: str | None, tone: str | None) -> Html:
    return tag("th" if scope else "td", entry, scope=scope, class_=tone)


class Stop(NamedTuple):
    """A point on a trail. `via` says how it was reached; `total` stands at its right."""

    title: str
    via: str = ""
    total: str = ""
    url: str = ""
    swatch: str = ""
    blocked: bool = False


class Trail:
    """Stops in order: the legs of a route, or the hexes of a move."""

    def __init__(self, title: str, stops: Iterable[Stop]) -> None:
        self.title, self.stops = title, list(stops)

    def draw(self, root: str) -> Html:
        stops = (
            tag(
                "li",
                tag("small", stop.via) if stop.via else None,
                tag("b", swatch(root, stop.swatch), link(root, stop.url, stop.title)),
                tag("span", stop.total) if stop.total else None,
                class_="blocked" if stop.blocked else None,
            )
            for stop in self.stops
        )
        return tag("figure", tag("figcaption", self.title), tag("ol", stops, class_="trail"))
