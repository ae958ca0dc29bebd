"""Tells which cells of a table stand out by their shading or their type, in a file of any format."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from ..read.documents.document import Cell, Table, plain
from ..read.grid import cell_name
from .differences import quote
from .reading import Doubt

#: In letters. In anything longer, colour and emphasis mark a term or a link.
LONGEST_RESULT = 12
_WIDEST_BAND = 3
_MOST_NAMED = 12

#: A row and a column.
Spot = tuple[int, int]


@dataclass
class Look:
    """One picture, shade or colour, and the cells that have it."""

    kind: Literal["a picture", "shading", "coloured type", "bold or italic type"]
    spots: list[Spot]


def first_body_row(table: Table) -> int:
    rows = table.rows
    has_title = len(set(rows[0])) == 1
    first = int(table.headed) + has_title
    while 0 < first < min(3, len(rows) - 1) and (
        rows[first][0] is rows[first - 1][0] or not (rows[first][0].spans or rows[first][0].text)
    ):
        first += 1
    return first


def unusual_looks(
    pictures: list[Look],
    shades: dict[Spot, Hashable],
    inks: dict[Spot, Hashable],
    faces: dict[Spot, Hashable],
) -> list[Look]:
    """Shading and type do not count where they run in bands to guide the eye."""
    looks = pictures + [Look("shading", spots) for spots in _unusual(shades)]
    # Type is often white or bold only because its cell is dark.
    looks += [Look("coloured type", spots) for spots in _unusual(inks) if _is_new(spots, looks)]
    return looks + [Look("bold or italic type", spots) for spots in _unusual(faces) if _is_new(spots, looks)]


def painted_looks(table: Table) -> list[Look]:
    """Returns the looks of a table whose file says how each cell is painted, as all but a PDF do."""
    shades: dict[Spot, Hashable] = {}
    inks: dict[Spot, Hashable] = {}
    faces: dict[Spot, Hashable] = {}
    first = first_body_row(table)
    for y, row in enumerate(table.rows[first:], start=first):
        for x, cell in enumerate(row):
            if cell.paint and cell is not row[0]:
                shades[y, x] = cell.paint.shade
                if len(words := _words(cell)) <= LONGEST_RESULT and any(map(str.isalnum, words)):
                    inks[y, x], faces[y, x] = cell.paint.ink, cell.paint.face
    return unusual_looks([], shades, inks, faces)


def doubts_of_paint(table: Table) -> Iterator[Doubt]:
    """The doubts have no place: the check finds the table by its words."""
    words = " ".join(map(_words, table.cells()[:60]))
    doubt = Doubt(
        f"the table that starts {quote(words.split()[:5])}", near=words, in_table=True, is_look=True
    )
    for kind, alike in groupby(painted_looks(table), lambda look: look.kind):
        spots = sorted(spot for look in alike for spot in look.spots)
        fault = f"has {kind}, which may mean something, in {named_spots(spots)}."
        yield replace(doubt, message=f"{doubt.message} {fault}")


def named_spots(spots: Sequence[Spot]) -> str:
    names = [cell_name(y + 1, x + 1) for y, x in spots]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _words(cell: Cell) -> str:
    return cell.text or plain(cell.spans)


def _is_new(spots: list[Spot], looks: list[Look]) -> bool:
    return all(set(look.spots) != set(spots) for look in looks)


def _unusual(looks: dict[Spot, Hashable]) -> Iterator[list[Spot]]:
    """Yields the cells of each look but the commonest, unless the looks are only bands."""
    counts = Counter(looks.values())
    if len(counts) < 2 or _is_banded(looks, 0) or _is_banded(looks, 1):
        return
    for look, _ in counts.most_common()[1:]:
        yield [spot for spot in looks if looks[spot] == look]


def _is_banded(looks: dict[Spot, Hashable], axis: int) -> bool:
    lines: dict[int, set[Hashable]] = {}
    for spot in sorted(looks, key=lambda spot: spot[axis]):
        lines.setdefault(spot[axis], set()).add(looks[spot])
    if any(len(line) > 1 for line in lines.values()):
        return False
    # Many colours only tell the lines apart, as their headings do.
    return len(set(looks.values())) > 2 or _is_regular(
        [len(list(band)) for _, band in groupby(lines.values())]
    )


def _is_regular(widths: Sequence[int]) -> bool:
    widest = max(widths)
    return widest <= _WIDEST_BAND and all(width == widest for width in widths[1:-1])
