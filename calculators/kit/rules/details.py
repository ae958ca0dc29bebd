"""What a step does, as a player aid prints it: labelled lines and small tables.

Pages, sheets, search and answers all show these, so a new kind of step has only to list its details.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..language import _
from ..words import FULL_STOPS, with_commas, with_full_stop

BULLET = "•"


class Detail(NamedTuple):
    """A line such as "Roll: 2d6", a small table, or a line with a table under it.

    A table with no `heads` is a list: each row is an amount or `BULLET`, and what that is for.
    """

    label: str = ""
    text: str = ""
    rows: tuple[tuple[str, ...], ...] = ()
    heads: tuple[str, ...] = ()
    #: Whether its rows only lay out a formula, for which the author's words can stand.
    is_formula: bool = False
    #: The address that its text links to.
    url: str = ""
    #: The inputs whose choices it lists with their numbers, so that no page needs to list them again.
    spells_out: tuple[str, ...] = ()

    def in_one_line(self) -> str:
        parts = "; ".join(filter(None, [self.text, *map(self._row_in_one_line, self.rows)]))
        label = self.label or "".join(self.heads[:1])
        return _("%(input)s: %(value)s", input=label, value=parts) if label else parts

    def _row_in_one_line(self, row: tuple[str, ...]) -> str:
        if not self.heads:
            return row[1].rstrip(FULL_STOPS) if row[0] == BULLET else " ".join(row).strip()
        cells = [f"{head} {cell}" for head, cell in zip(self.heads[1:], row[1:], strict=True) if cell]
        return f"{row[0]} → {row[1] if len(row) == 2 else with_commas(cells)}"


def in_lines(text: str, details: Iterable[Detail]) -> str:
    """Returns the author's words and each detail on a line of its own."""
    lines = filter(None, [text, *(detail.in_one_line() for detail in details)])
    return "\n".join(line if line[-1] in FULL_STOPS + "!?" else with_full_stop(line) for line in lines)
