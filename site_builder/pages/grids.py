"""What the templates need worked out to lay a table out."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from calculators.kit import Answer, Option, join

from ..model import Cell, Erratum, Footnote, Game, Line, Mark, Matrix, Merged, Table, Text, plain
from ..model.parts import conditions_of
from ..urls import url_of

#: A matrix with no more columns than this fits a phone as it is.
_MOST_NARROW_COLUMNS = 2


def runs(items: Iterable[Any], attribute: str = "") -> list[tuple[str, list[Any]]]:
    """Neighbours that agree, in order."""
    grouped = groupby(items, key=lambda item: getattr(item, attribute) if attribute else item)
    return [(key, list(run)) for key, run in grouped]


def is_narrow(table: Matrix) -> bool:
    return len(table.columns) <= _MOST_NARROW_COLUMNS


def wordiness(table: Matrix) -> tuple[str, list[str]]:
    """How much room entries need to wrap in: in the whole table, and in each column."""
    if is_narrow(table):
        return "narrow", []
    longest = [
        max(len(plain(table.cells[row.id, column.id].entry.text)) for row in table.rows)
        for column in table.columns
    ]
    return _room(max(longest)), list(map(_room, longest))


def _room(letters: int) -> str:
    return "terse" if letters <= 12 else "brief" if letters <= 60 else "long"


def across(options: Sequence[Option | Line]) -> int:
    """How many chips stand in a row on a phone, so that no word breaks and few places stay empty."""
    longest = max((len(word) for option in options for word in option.title.split()), default=0)
    if any(isinstance(option, Option) and option.swatch for option in options):
        return 5 if len(options) > 6 and longest <= 10 else 3 if longest <= 8 else 2
    short = longest <= 8 and all(len(option.title) <= 16 for option in options)
    most = 4 if short else 3 if longest <= 12 and all(len(option.title) <= 24 for option in options) else 2
    return min((most, max(most - 1, 2)), key=lambda number: (-(-len(options) // number), number))


def merged_rows(table: Matrix) -> list[list[Merged]]:
    """For each row, the rectangles that start in it."""
    rows: list[list[Merged]] = [[] for _ in table.rows]
    for merged in table.merged(table.rows, table.columns):
        rows[merged.row].append(merged)
    return rows


def spans_rows(rows: Iterable[Iterable[Merged]]) -> bool:
    return any(merged.height > 1 for row in rows for merged in row)


def doubts(shared: Sequence[Cell]) -> list[tuple[str, Text]]:
    """Each doubt on cells that share an entry, with the subjects it bears on unless that is all of them."""
    by_text: dict[Text, list[Cell]] = {}
    for cell in shared:
        if cell.doubt:
            by_text.setdefault(cell.doubt, []).append(cell)
    return [
        ("" if len(cells) == len(shared) else join(cell.subject.title for cell in cells), text)
        for text, cells in by_text.items()
    ]


def footnotes_in(table: Table, *texts: Text) -> list[Footnote]:
    marks = {span.mark for text in texts for span in text if isinstance(span, Mark)}
    return [footnote for footnote in table.footnotes if footnote.mark in marks]


def errata_of(table: Table, game: Game) -> list[Erratum]:
    every = (each for errata in game.errata.values() for each in errata)
    return [each for each in every if each.on.kind == "cell" and each.on.ids[0] == table.id]


def chart_url(game: Game, answer: Answer) -> str:
    """The chart that a player can turn to when a calculator fails: the first that its answer cites."""
    cited = (cite.url for step in answer.steps for cite in step.cites)
    pages = [
        url_of(game.id, "table", id) for each in (game.procedures, game.tables) for id in conditions_of(each)
    ]
    return next((page for url in cited for page in pages if url.startswith(page)), game.url)
