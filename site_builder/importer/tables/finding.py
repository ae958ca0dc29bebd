"""Finds the tables in a sheet, and parts each from its title and from the notes under it."""

import re
from itertools import groupby

from calculators.kit.words import fold

from ..check.reading import Passage
from ..read.documents.document import Cell, Table
from ..read.grid import Grid, Row, cells_of, filled, texts, without_empty_lines
from .marks import find_marks, opens_with_mark
from .results.rolls import is_band

#: What programs write above a table that they export.
_PROPERTY = re.compile(
    r"(?i)(author|created|date|edition|exported|generated|source|updated|version)[\w ]{0,6}: "
)


def find_tables(rows: Grid, several: bool = True) -> list[Table]:
    blocks = [list(block) for used, block in groupby(rows, key=lambda row: bool(filled(row))) if used]
    tables = [table for part in (_parts(blocks) if several else [blocks]) if (table := _table(part))]
    for table in tables:
        table.section = tables[0].section
    return tables


def _parts(blocks: list[Grid]) -> list[list[Grid]]:
    """Shares out the blocks that empty rows divide, so that each part has one table."""
    parts: list[list[Grid]] = [[]]
    header: Row = []
    width = 0
    keys: set[str] = set()
    for block in blocks:
        wide = [row for row in block if len(filled(row)) > 1]
        if header and len(wide) > 1 and not _explains(wide, keys):
            title_above = wide[0] is block[0] and _is_title(parts[-1][-1])
            if _starts_anew(wide, header, width, titled=title_above or wide[0] is not block[0]):
                parts.append([parts[-1].pop()] if title_above else [])
                header, width, keys = [], 0, set()
        parts[-1].append(block)
        keys |= _marks(wide) | _results(wide)
        if wide and (header or len(wide) > 1 or _reach(wide) > 2):
            header, width = header or wide[0], max(width, _reach(wide))
    return parts


def _marks(rows: Grid) -> set[str]:
    return {mark for cell in cells_of(rows) for found in find_marks(cell.text) for mark in found.marks}


def _results(rows: Grid) -> set[str]:
    return {cell.text for row in rows for cell in filled(row)[1:] if not is_band(cell.text)}


def _explains(rows: Grid, keys: set[str]) -> bool:
    """Whether these are footnotes or a legend, with each mark or result in a cell of its own."""
    first = filled(rows[0])[0].text
    return _reach(rows) == 2 and (first.strip(".):") in keys or opens_with_mark(f"{first} x"))


def _is_title(block: Grid) -> bool:
    cells = filled(cells_of(block))
    return len(cells) == 1 and not opens_with_mark(cells[0].text) and not cells[0].text.endswith(".")


def _reach(rows: Grid) -> int:
    """How many columns the rows have text in."""
    return len({at for row in rows for at, cell in enumerate(row) if cell.text})


def _starts_anew(wide: Grid, header: Row, width: int, titled: bool) -> bool:
    """Whether the rows after a gap are another table, and not more rows of this one."""
    if texts(wide[0]) == texts(header):
        return titled
    start = next(at for at, cell in enumerate(header) if cell.text)
    same_corner = fold(wide[0][start].text) == fold(header[start].text)
    return same_corner or (titled and _reach(wide) != width)


def _table(blocks: list[Grid]) -> Table | None:
    if not blocks:
        return None
    as_read = _passages([row for block in blocks for row in block])
    above: list[Cell] = []
    width = _reach([row for block in blocks for row in block])
    # Lines such as "Version, 2" above a gap.
    while (
        len(blocks) > 1
        and width > 2
        and all(len(filled(row)) == 1 or _reach([row]) == 2 for row in blocks[0])
    ):
        above += map(_line, blocks.pop(0))
    after_gap = {id(block[0]) for block in blocks[1:]}
    rows = [row for block in blocks for row in block]
    left = min((at for row in rows for at, cell in enumerate(row) if cell.text), default=0)
    start = 0
    while start < len(rows) - 1 and _is_above(rows[start], rows[start + 1], left):
        start += 1
    above += map(_line, rows[:start])
    rows = rows[start:]
    end = _end(rows, after_gap)
    table = _without_repeated_header(without_empty_lines(rows[:end]))
    if len(table) < 2 or len(table[0]) < 2:
        return None
    # Some programs start each line above the header with a #.
    above = [Cell(re.sub(r"^#+ ", "", line.text), line.line, line.name) for line in above]
    title = next((line for line in above if not _PROPERTY.match(line.text)), None)
    others = [line for line in above if line is not title]
    return Table(table, title=title, above=others, below=list(map(_line, rows[end:])), as_read=as_read)


def _passages(rows: Grid) -> list[Passage]:
    passages = []
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            # A table with no header has stand-ins there.
            if cell.text and not cell.text.startswith("\0"):
                passages.append(Passage(cell.text, cell.line, (0, y, x)))
    return passages


def _line(row: Row) -> Cell:
    first, *rest = filled(row)
    text = f"{first.text.rstrip(':.')}: {' '.join(texts(rest))}" if rest else first.text
    return Cell(text, first.line, first.name)


def _is_above(row: Row, following: Row, left: int) -> bool:
    """One cell is a title, unless it stands over the columns, as a heading or a caption of theirs."""
    cells = filled(row)
    return (
        len(cells) == 1 and cells[0] not in following and (bool(row[left].text) or len(filled(following)) < 2)
    )


def _end(rows: Grid, after_gap: set[int]) -> int:
    """Where the notes under the table start."""
    width = _reach(rows)
    keys = _marks(rows) | (_results(rows) if width > 2 else set())
    end = len(rows)
    # Short rows of two cells may be rows of the table, until one of them explains a mark or a result.
    in_pairs = explained = False
    for at in range(len(rows) - 1, 1, -1):
        row, cells = rows[at], filled(rows[at])
        key, apart = cells[0].text, id(row) in after_gap
        if len(cells) > 2 or cells[0] in rows[at - 1]:
            break
        if len(cells) == 1:
            if is_band(key) or (in_pairs and not explained):
                break
            if apart or row.count(cells[0]) > 1 or opens_with_mark(key) or _is_sentence(key):
                end = at
        elif not key[0].isalnum() and opens_with_mark(_line(row).text):
            end = at
        elif key.strip(".):") in keys or (width > 2 == _reach([row]) and len(key) <= 5 and not is_band(key)):
            in_pairs, explained = True, explained or key.strip(".):") in keys
            end = at if apart and explained else end
        else:
            break
    return end


def _is_sentence(text: str) -> bool:
    return len(text) > 40 or bool(re.search(r"[.:]$|[:=] ", text))


def _without_repeated_header(rows: Grid) -> Grid:
    """Long tables repeat their header at each page, and wide ones their first column at the right."""
    rows = rows[:1] + [row for row in rows[1:] if texts(row) != texts(rows[0])]
    if rows and len(rows[0]) > 2 and all(row[0].text == row[-1].text for row in rows):
        return [row[:-1] for row in rows]
    return rows
