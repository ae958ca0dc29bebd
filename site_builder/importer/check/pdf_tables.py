"""Holds a table that was found in a PDF against the page: its cells, what stands around it, and its looks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

from ..read.boxes import Box, around
from ..read.documents.document import Cell, Table, plain
from .differences import quote
from .letters import has_meaning, spell
from .looks import Spot, first_body_row, named_spots
from .pdf_looks import looks_in
from .pdf_spans import CellTexts
from .pdf_text import SeenLine, SeenWord
from .reading import Doubt

#: In ems, the widest text that may be a cell which the table has lost.
_WIDEST_CELL = 9


@dataclass
class TableOnPage:
    """The rows of a table that stand together. A long table goes on in other columns or pages."""

    place: int
    rows: dict[int, list[Cell]]
    #: Each cell's area, at its top left corner.
    boxes: dict[Spot, Box]

    def text(self, spot: Spot) -> str:
        return plain(self.rows[spot[0]][spot[1]].spans)


def parts_on_pages(table: Table) -> list[TableOnPage]:
    parts: list[TableOnPage] = []
    seen: set[Cell] = set()
    top = 0.0
    for y, row in enumerate(table.rows):
        for x, cell in enumerate(row):
            if cell.area and cell not in seen:
                box = Box(*cell.area)
                if not parts or parts[-1].place != cell.line or (y not in parts[-1].rows and box.top < top):
                    parts.append(TableOnPage(cell.line, {}, {}))
                parts[-1].rows[y], parts[-1].boxes[y, x], top = row, box, box.top
                seen.add(cell)
    return parts


class TableCheck:
    def __init__(self, table: Table, part: TableOnPage, lines: list[SeenLine]) -> None:
        self._table, self._part = table, part
        self._area = around(part.boxes.values())
        self._words: dict[Spot, list[SeenWord]] = {spot: [] for spot in part.boxes}
        self._lines: dict[Spot, list[SeenLine]] = {spot: [] for spot in part.boxes}
        self._outside: list[SeenLine] = []
        for line in lines:
            inside = (
                [word for word in line.words if self._area.holds(word)] if line.touches(self._area) else []
            )
            for word in inside:
                if spot := next((spot for spot, box in part.boxes.items() if box.holds(word)), None):
                    self._words[spot].append(word)
                    self._lines[spot] += [line] if word is line.words[0] else []
            if not inside and not line.words[0].turned:
                self._outside.append(line)

    def doubt(self, fault: str, boxes: Sequence[Box]) -> Doubt:
        first_rows = sorted(self._part.rows)[:2]
        near = " ".join(self._part.text(spot) for spot in self._part.boxes if spot[0] in first_rows)
        areas = tuple(box.sides for box in boxes)
        message = f"the table that starts {quote(near.split()[:5])} {fault}"
        return Doubt(message, self._part.place, areas, near, in_table=True)

    def faults_inside(self) -> Iterator[Doubt]:
        wrong = [spot for spot in self._part.boxes if not self._has_its_words(spot)]
        if wrong:
            yield self._in_cells("does not say what the page does in", wrong)
        for column in sorted({x for _, x in self._part.boxes}):
            spots = [spot for spot in self._part.boxes if spot[1] == column and self._words[spot]]
            doubled = [spot for spot in spots if _stand_apart(self._lines[spot])]
            if len(doubled) > max(1, len(spots) / 2):
                yield self._in_cells("seems to have two columns in one, in", doubled)
        for row in list(self._part.rows)[1:]:
            spots = [spot for spot in self._part.boxes if spot[0] == row and self._words[spot]]
            stacked = [spot for spot in spots if _are_stacked(self._lines[spot])]
            if len(stacked) >= max(2, len(spots) - 1):
                yield self._in_cells("seems to have two rows in one, in", stacked)
        if crowded := [spot for spot, lines in self._lines.items() if self._hides_cells(spot, lines)]:
            yield self._in_cells("seems to have several cells in one, in", crowded)
        texts = self._cell_texts()
        for fault, found in (
            ("may have words that are for several rows, in", texts.spanning_rows()),
            ("may have words that are for several columns, in", texts.spanning_columns()),
            ("seems to have a line of the next row in", texts.with_stray_lines()),
        ):
            if spots := sorted(set(found)):
                yield self._in_cells(fault, spots)

    def _cell_texts(self) -> CellTexts:
        rows, last_rows = self._part.rows, {}
        for y, x in self._part.boxes:
            if (last := max(each for each in rows if rows[each][x] is rows[y][x])) > y:
                last_rows[y, x] = last
        return CellTexts(
            self._words, {(y, x) for y, x in self._part.boxes if not rows[y][x].spans}, last_rows
        )

    def _hides_cells(self, spot: Spot, lines: list[SeenLine]) -> bool:
        """Returns whether a cell over several columns has words that stand apart, as those of cells do."""
        row = self._part.rows[spot[0]]
        return row.count(row[spot[1]]) > 1 and any(_stand_apart(list(pair)) for pair in pairwise(lines))

    def _has_its_words(self, spot: Spot) -> bool:
        def letters(text: str) -> list[int]:
            return sorted(b"".join(word.spelling for word in spell(text)).translate(None, b"\1\2"))

        cell = self._part.rows[spot[0]][spot[1]]
        own = " ".join(span.picture.description if span.picture else span.text for span in cell.spans)
        seen = " ".join(word.text for word in self._words[spot])
        # A cell may go on over the page, or call a footnote. The check of the book's words covers both.
        is_last = cell is self._part.rows[max(self._part.rows)][-1] and len(own) > len(seen) > 20
        return letters(own) == letters(seen) or is_last or any(span.note for span in cell.spans)

    def faults_around(self, *, above: bool) -> Iterator[Doubt]:
        for side in ("left", "right"):
            if lost := self._column_beside(side):
                words = quote([line.text for line in lost[:4]])
                yield self.doubt(f"seems to have lost a column on its {side}: {words}.", lost)
        # The headings that a long table repeats stand above each of its later parts.
        for side in ("above", "below") if above and 0 in self._part.rows else ("below",):
            if lost := self._row_beside(side):
                what = "its headings, or a row" if side == "above" else "a row"
                yield self.doubt(f"seems to have lost {what}: {quote([line.text for line in lost])}.", lost)

    def notes_on_it(self, doubts: list[Doubt]) -> Iterator[Doubt]:
        """Takes from `doubts` those that lie on the table, such as a note that is stuck on a cell."""
        for doubt in list(doubts):
            if doubt.place == self._part.place and any(self._area.holds(Box(*area)) for area in doubt.areas):
                doubts.remove(doubt)
                yield replace(self.doubt("", []), message=doubt.message, areas=doubt.areas)

    def faults_of_headings(self) -> Iterator[Doubt]:
        rows = self._table.rows
        if 0 not in self._part.rows or len(rows[0]) < 3:
            return
        if not self._table.headed:
            yield self.doubt("has no headings.", [self._area])
            return
        # A group's name may stand over only some of the columns, which then have headings under it.
        has_groups = len(set(rows[0])) < len(rows[0]) or not rows[0][0].spans
        top = rows[:2] if has_groups and len(rows) > 2 and not _has_figure(rows[1][0]) else rows[:1]
        bare = [(0, x) for x in range(1, len(rows[0])) if not any(row[x].spans for row in top)]
        if bare := [spot for spot in bare if spot in self._part.boxes]:
            yield self._in_cells("has no heading in", bare)

    def faults_of_looks(self, page: Any) -> Iterator[Doubt]:
        """Also notes each look in its cells."""
        rows, first = self._table.rows, first_body_row(self._table)
        body = {(y, x) for y, x in self._part.boxes if y >= first and x > 0}
        looks = looks_in(page, self._part.boxes, self._words, body)
        for number, look in enumerate(looks):
            for y, x in look.spots:
                rows[y][x].looks.append((look.kind, 100 * min(self._part.rows) + number))
        for kind, alike in groupby(looks, lambda look: look.kind):
            spots = sorted(spot for look in alike for spot in look.spots)
            yield replace(self._in_cells(f"has {kind}, which may mean something, in", spots), is_look=True)

    def _in_cells(self, fault: str, spots: Sequence[Spot]) -> Doubt:
        return self.doubt(f"{fault} {named_spots(spots)}.", [self._part.boxes[spot] for spot in spots])

    def _column_beside(self, side: str) -> list[SeenLine]:
        """Returns the short texts that stand one under another there, level with most of the rows."""
        area, found = self._area, []
        widest = max(box.width for (y, x), box in self._part.boxes.items() if y == max(self._part.rows))
        for row in self._part.rows:
            words = [word for spot, own in self._words.items() if spot[0] == row for word in own]
            baselines = {word.baseline for word in words}
            gaps = {}
            for line in self._outside:
                gap = area.left - line.right if side == "left" else line.left - area.right
                is_near = -line.size < gap < min(widest, 6 * line.size) + 3 * line.size
                if is_near and any(abs(line.baseline - each) < 0.2 * line.size for each in baselines):
                    gaps[line] = gap
            nearest = min(gaps, key=gaps.__getitem__, default=None)
            if nearest and nearest.width < _WIDEST_CELL * nearest.size:
                found.append(nearest)
        in_line = sum(one.left < other.right and other.left < one.right for one, other in pairwise(found))
        return found if in_line + 1 >= max(2, 0.7 * len(self._part.rows)) else []

    def _row_beside(self, side: str) -> list[SeenLine]:
        """Returns the nearest line there, if it is in pieces that stand over or under most of the columns."""
        area, gaps = self._area, {}
        levels = sorted({round(word.baseline) for words in self._words.values() for word in words})
        steps = [below - above for above, below in pairwise(levels) if below - above > 3]
        if not steps:
            return []
        reach = 1.7 * sorted(steps)[len(steps) * 2 // 3]
        for line in self._outside:
            gap = levels[0] - line.baseline if side == "above" else line.baseline - levels[-1]
            if 0.5 * line.size < gap < 6 * line.size and line.left < area.right and area.left < line.right:
                gaps[line] = gap
        if not any(gap < min(reach, 4 * line.size) for line, gap in gaps.items()):
            return []
        # Headings may have two lines, and a cell that spans rows stands between two.
        depth = min(gaps.values()) + (1.5 if side == "above" else 1.2) * next(iter(gaps)).size
        nearest = [line for line in gaps if gaps[line] < depth]
        columns = {
            x: box for (_, x), box in sorted(self._part.boxes.items(), key=lambda each: -each[1].width)
        }
        hit: set[int] = set()
        for line in nearest:
            own = [x for x, box in columns.items() if box.left - 3 < line.left and line.right < box.right + 3]
            hit.update(own if has_meaning(line.text) or len(nearest) > 2 else ())
        # Beside a cell that spans rows, a row has one cell fewer.
        has_gaps = side == "below" and not all(
            cell.spans for row in list(self._part.rows.values())[-2:] for cell in row
        )
        is_row = len(hit) >= max(2 - has_gaps, 0.6 * (len(columns) - has_gaps)) and len(nearest) <= 2 * len(
            columns
        )
        return sorted(nearest, key=lambda line: line.left) if is_row else []


def _has_figure(cell: Cell) -> bool:
    return plain(cell.spans).lstrip("-−–<≤ ")[:1].isdigit()


def _stand_apart(lines: list[SeenLine]) -> bool:
    """Returns whether a cell's only line is in two pieces, with a wide gap between them."""
    if len(lines) != 2 or abs(lines[0].baseline - lines[1].baseline) > 0.3 * lines[0].size:
        return False
    return max(line.left for line in lines) - min(line.right for line in lines) > 1.2 * lines[0].size


def _are_stacked(lines: list[SeenLine]) -> bool:
    """Returns whether a cell has a figure or a code over another entry."""
    is_code = bool(lines) and not any(map(str.islower, lines[0].text))
    starts_anew = not any(line.text[0].islower() for line in lines)
    return is_code and starts_anew and len({round(line.baseline) for line in lines}) > 1
