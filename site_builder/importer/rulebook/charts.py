"""Finds the book's tables that `import` can turn into calculators, by trying each."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass

from ...load.ids import DEVICE_NAMES, RESERVED_TABLE_IDS, to_id
from ..job import Flags, Job, Stopped, WrongFlag
from ..read.documents.document import Table
from ..read.markdown import has_table
from ..read.source import read_tables
from ..tables.convert import convert_found
from ..tables.doubts import lines_of
from ..tables.results.dice import dice_in, names_rolls
from ..tables.shapes import straighten

#: The dice that give each range of rolls.
_DICE = {(1, 4): "d4", (1, 6): "d6", (1, 8): "d8", (1, 10): "d10", (0, 9): "d10 from 0", (1, 12): "d12"}
_DICE |= {(1, 20): "d20", (1, 100): "d100", (2, 12): "2d6", (3, 18): "3d6", (2, 20): "2d10", (11, 66): "d66"}
_FOLLOWING = 3


@dataclass(frozen=True)
class RollTable:
    page: str
    #: Which table of its page, from 1.
    number: int
    id: str
    dice: str
    #: Whether the check has a doubt about it, so that it is not offered.
    is_doubted: bool


def roll_tables(
    pages: dict[str, str], taken_ids: set[str], doubted: Collection[tuple[str, int]] = ()
) -> Iterator[RollTable]:
    """`doubted` has the page and the line of each doubt about a table."""
    taken = taken_ids | RESERVED_TABLE_IDS
    for name, text in pages.items():
        tables: list[Table] = []
        with suppress(Stopped, WrongFlag):
            tables = read_tables(text.encode(), Job(name, Flags())) if has_table(text) else []
        for number, table in enumerate(tables, start=1):
            # A table's notes may stand under those that follow it.
            if (dice := _dice(_straightened(name, table))) and _imports(
                name, tables[number - 1 : number + _FOLLOWING], dice
            ):
                id = _free_id(table.title.text if table.title else "", taken)
                taken.add(id)
                lines = lines_of(table)
                is_doubted = any(page == name and line in lines for page, line in doubted)
                yield RollTable(name, number, id, dice, is_doubted)


def _straightened(name: str, table: Table) -> Table:
    """A long table of rolls may be set in two halves, side by side."""
    copy = deepcopy(table)
    with suppress(Stopped, WrongFlag):
        straighten(copy, Job(name, Flags()))
    return copy


def _dice(table: Table) -> str:
    """The dice that its corner names, or else those that give exactly the rolls down its side."""
    corner = table.rows[0][0]
    if named := dice_in([corner]):
        return named[1].name
    rolls = [int(roll) for row in table.rows[1:] for roll in re.findall(r"[0-9]{1,3}", row[0].text)]
    is_rolled = not table.headed or names_rolls(corner.text)
    return _DICE.get((min(rolls), max(rolls)), "") if rolls and is_rolled else ""


def _imports(name: str, tables: list[Table], dice: str) -> bool:
    """Returns whether the first of the tables imports, and with no doubt."""
    job = Job(name, Flags(dice=dice, table=1))
    try:
        convert_found(deepcopy(tables), "Table", job)
    except (Stopped, WrongFlag):
        return False
    return not job.doubts


def _free_id(title: str, taken: set[str]) -> str:
    words = [word for word in to_id(title).split("-") if word.isalpha() and word != "table"]
    base = "-".join(words[:4])[:50].strip("-") or "chart"
    ids = (f"{base}-{number}" if number > 1 else base for number in range(1, len(taken) + 3))
    return next(id for id in ids if id not in taken and id not in DEVICE_NAMES)
