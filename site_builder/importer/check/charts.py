"""Checks a chart's YAML against the cells of its source, with none of the guesses at headings and shape.

Each entry has to be a cell of the source that is in line with both its headings, and each cell of the
source has to be an entry, a heading, or words elsewhere in the YAML.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from math import isfinite
from typing import Any

from ...load.ids import title_of
from ...load.yaml.parse import parse_yaml
from ...problems import Located, Problems
from ..tables.results.rolls import band_of, is_band
from .differences import quote
from .reading import Doubt, GridPlace, Passage

_MARKS = re.compile(r"\x02.*?\x03|\[\^[^\]]*\]|\[\w{1,2}\]|\(\w{1,2}\)|[⁰¹²³⁴-⁹ᵃ-ᶻʰ-ˣⁱⁿ]")
_WORD = re.compile(r"[-+]?[0-9]+|[^\W\d_]+")
#: A heading is looked for in this many lines, those first that have it nearest to the edge.
_MOST_LINES = 12
_MOST_DOUBTS = 5
#: A row's heading, a column's, and the text where they meet.
Entry = tuple[str, str, Located]


def chart_doubts(cells: Sequence[Passage], yaml: str, *, may_move: bool) -> list[Doubt]:
    """With `may_move`, the author has been told that cells were moved or filled in."""
    data = parse_yaml(yaml, "", Problems())
    if not isinstance(data, dict) or not cells:
        return []
    source, doubts = _Source(cells), []
    for row, column, text in _entries(data):
        if _key(text) and not source.claim(row, column, text) and not may_move:
            where = f"{quote([row])} and {quote([column])}"
            doubts.append(Doubt(f"{quote(text.split())} is not under {where} in the source."))
    others = {word for text in _texts(data, whole=may_move) for word in _key(text).split()}
    for cell in source.unclaimed():
        if not others.issuperset(_key(cell.text).split()):
            doubts.append(Doubt(f"the cell {quote(cell.text.split())} is missing.", cell.place))
    if len(doubts) > _MOST_DOUBTS:
        rest = "; ".join(doubt.message.rstrip(".") for doubt in doubts[_MOST_DOUBTS:])
        doubts[_MOST_DOUBTS:] = [Doubt(f"more cells differ from the source: {rest}.")]
    return doubts


def _key(text: str) -> str:
    """Returns the words and the signed numbers, with no footnote's mark."""
    bare = unicodedata.normalize("NFKC", _MARKS.sub(" ", text)).casefold()
    return " ".join(_WORD.findall(re.sub(r"[-−–‑‐] ?", "-", bare).replace("+ ", "+")))


def _rolls(text: str) -> list[str]:
    """Returns a key for each roll that the text names, since 1...3 is written as 1-3, or as three rows."""
    parts = [text] if is_band(text) else re.split(r" ?[,;/&] ?| or | and | ", text[:30])
    keys = []
    for part in parts if all(map(is_band, parts)) else ():
        ends = [int(end) for end in band_of(part) if isfinite(end)]
        keys += [f"#{roll}" for roll in range(ends[0], ends[-1] + 1)[:100]]
    return keys


class _Source:
    def __init__(self, cells: Sequence[Passage]) -> None:
        self._cells = {cell.cell: cell for cell in cells if cell.cell}
        keys = {text: {_key(text), *_rolls(text)} for text in {cell.text for cell in cells}}
        self._keys = {place: keys[cell.text] for place, cell in self._cells.items()}
        self._claimed: set[GridPlace] = set()
        self._headings: set[str] = set()
        self._places: defaultdict[str, list[GridPlace]] = defaultdict(list)
        for place, own in self._keys.items():
            for key in own:
                self._places[key].append(place)
        places = self._places.items()
        self._in_rows = {key: sorted(own, key=lambda at: at[2])[:_MOST_LINES] for key, own in places}
        self._in_columns = {key: sorted(own, key=lambda at: at[1])[:_MOST_LINES] for key, own in places}
        self._heading_keys: dict[str, str | None] = {}
        self._loose: set[str] = set()

    def claim(self, row: str, column: str, text: str) -> bool:
        """Returns whether the source has the entry. Under a heading that is made up, any place does."""
        row_key, column_key, key = self._heading(row), self._heading(column), _key(text)
        self._headings.update(filter(None, (row_key, column_key)))
        if row_key is None or column_key is None:
            self._loose.update((key, _key(row), _key(column)))
            return key in self._places
        found = False
        # A table may be turned, or have its rolls in its cells.
        for side, top, inside in permutations([row_key, column_key, key]):
            for left, above in product(self._in_rows.get(side, ()), self._in_columns.get(top, ())):
                place = left[0], left[1], above[2]
                if above[0] == left[0] and place not in (left, above) and inside in self._keys.get(place, ()):
                    found, is_new = True, place not in self._claimed
                    self._claimed.update((place, left, above))
                    if is_new:
                        return True
        return found

    def _heading(self, text: str) -> str | None:
        if text not in self._heading_keys:
            keys = [*_rolls(text)[:1], _key(text)]
            key = next((key for key in keys if key and key in self._places), None)
            # A name that heads many rows tells none of them.
            is_common = sum(place[2] == 0 for place in self._places.get(key or "", ())) > _MOST_LINES
            self._heading_keys[text] = None if is_common else key
        return self._heading_keys[text]

    def unclaimed(self) -> Iterator[Passage]:
        """Yields the cells that are no entry, but for headings that are repeated or that name others."""
        top = min((place[1] for place in self._claimed), default=0)
        left = min((place[2] for place in self._claimed), default=0)
        known = self._headings | self._loose
        for place, cell in self._cells.items():
            is_label = (place[1] <= top or place[2] <= left) and re.search(r"[^\W\d]", cell.text)
            if place not in self._claimed and not is_label and known.isdisjoint(self._keys[place]):
                yield cell


def _entries(data: Any) -> Iterator[Entry]:
    if "dice" in data:
        line = next(iter(data["lines"].values())) if "lines" in data else data
        headings = line["headings"]
        if isinstance(headings, dict):
            headings = [heading for group in headings.values() for heading in group]
        for roll, results in data["rows"].items():
            padded = [""] * (int(line.get("starts", 1)) - 1) + headings + [""] * len(results)
            yield from ((roll, heading, result) for heading, result in zip(padded, results, strict=False))
        return
    for id, row in data["rows"].items():
        for columns, cell in row["cells"].items():
            rows = [id, *cell.get("also-rows", ())] if isinstance(cell, dict) else [id]
            for each, column in product(rows, columns.split(", ")):
                titles = _title(each, data["rows"]), _title(column, data["columns"])
                yield *titles, cell["text"] if isinstance(cell, dict) else cell


def _title(id: str, headings: Any) -> str:
    heading = headings[id]
    return str(heading.get("title", title_of(id)) if isinstance(heading, dict) else heading)


def _texts(data: Any, whole: bool) -> Iterator[str]:
    """Yields the YAML's keys and values. Unless it is to be `whole`, the entries are left out."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield key
            is_entries = key == "cells" or (key == "rows" and "dice" in data)
            yield from _texts(value, whole) if whole or not is_entries else ()
    elif isinstance(data, list):
        for value in data:
            yield from _texts(value, whole)
    else:
        yield data
