"""Says in a few lines what an import found, and what it left out."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...shell import command_line
from .book import Book
from .charts import RollTable
from .numbering import Mention, Numbering

_MOST_LISTED = 8
_MOST_SAMPLES = 3
_MOST_TABLES = 30


def numbering_lines(numbering: Numbering) -> Iterator[str]:
    if not numbering.rules:
        yield "Rules: none has a number such as 8.1. The site goes by the headings."
        return
    yield f"Rules: {len(numbering.rules):,} with a number."
    yield f"Gaps in the numbering: {_listed(numbering.gaps)}."
    if numbering.astray:
        yield f"Out of order: {_listed(_placed(numbering.astray))}."
    yield f"Repeated numbers: {_listed(_placed(numbering.repeats))}."
    yield f"Dead references: {_listed(_placed(numbering.dead_references))}."


def _placed(mentions: list[Mention]) -> list[str]:
    return [f"{each.number} ({each.page}:{each.line})" for each in mentions]


def _listed(items: Sequence[str], most: int = _MOST_LISTED) -> str:
    more = f", and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more if items else "none"


def dropped_lines(book: Book) -> Iterator[str]:
    kinds = {kind: items for kind, items in book.dropped.items() if items}
    yield "Dropped:" if kinds else "Dropped: nothing."
    for kind, items in kinds.items():
        distinct = list(dict.fromkeys(" ".join(item.split()) for item in items))
        # The last shows where a list ended.
        samples = (
            distinct if len(distinct) <= _MOST_SAMPLES else [*distinct[: _MOST_SAMPLES - 1], "", distinct[-1]]
        )
        yield f"  {kind} ({len(items):,}): {', '.join(_quoted(each) if each else '…' for each in samples)}"


def _quoted(text: str) -> str:
    # Text from a file must not steer the terminal.
    text = "".join(filter(str.isprintable, text.replace(" .", "").replace("..", "")))
    return f"'{text}'" if len(text) <= 36 else f"'{text[:35]}…'"


def table_lines(tables: Sequence[RollTable], folder: Path, game: str, project_flag: str) -> Iterator[str]:
    if doubted := [f"table {each.number} of {each.page}" for each in tables if each.is_doubted]:
        yield f"Tables of rolls that are in doubt, and so are no calculators yet: {', '.join(doubted)}."
    tables = [table for table in tables if not table.is_doubted]
    if tables:
        yield f"Tables that can become calculators: {len(tables)}. Check the dice, then run:"
    else:
        yield "Tables that can become calculators: none found."
    for table in tables[:_MOST_TABLES]:
        arguments = [str(folder / table.page), "--game", game, "--id", table.id, "--table", str(table.number)]
        yield f"  tableside import {command_line(*arguments, '--dice', table.dice)}{project_flag}"
    if len(tables) > _MOST_TABLES:
        yield f"  The other {len(tables) - _MOST_TABLES} start in {tables[_MOST_TABLES].page}."
