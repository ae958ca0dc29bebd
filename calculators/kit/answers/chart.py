"""A results table as a picture in an answer."""

from collections.abc import Iterable

from ..engine.columns import Resolution
from ..engine.odds import Landing
from ..language import pgettext
from .pictures import Grid


def chart(resolution: Resolution, landing: Landing | None = None, possible: Iterable[int] = ()) -> Grid:
    """Returns the table under its line, with the column lit, and the cell if there is a roll.

    The headings of the other `possible` columns are marked, as is that of the column before any shift.
    """
    table, line = resolution.question.table, resolution.question.line
    lit = landing.column if landing else resolution.column
    tones = {(0, column): "from" for column in (resolution.start, resolution.column, *possible)}
    tones |= {(row, lit): "lit" for row in range(len(table.body) + 1)}
    if landing and landing.row is not None:
        tones |= {(landing.row + 1, 0): "lit", (landing.row + 1, lit): "hit"}
    columns = range(1, table.width + 1)
    headings = [table.dice.label, *(line.headings.get(column, "") for column in columns)]
    rows = [[row.roll, *row.results] for row in table.body]
    if table.across:
        rows = []
        for column in columns:
            results = [row.results[column - 1] for row in table.body]
            rows.append([line.headings.get(column, ""), *results])
        return Grid(
            line.title,
            [table.dice.label, *table.rolls],
            rows,
            {(x, y): tone for (y, x), tone in tones.items()},
        )
    if len(table.lines) > 1:
        rows.append([pgettext("short for column", "Col."), *map(str, columns)])
        tones |= {(len(rows), column): "key" for column in (0, *columns)}
    return Grid(line.title, headings, rows, tones)
