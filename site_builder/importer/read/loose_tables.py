"""Rewrites tables that people type in Markdown, but that its parser would miss or cut short."""

import re
from itertools import groupby, zip_longest

from markdown_it.rules_block.table import escapedSplit

#: Each line with its number in the file.
Lines = list[tuple[int, str]]
RULER = re.compile(r"[\s|:+]*[-–—=][-–—=\s|:+]*")
_FRAME = re.compile(r"\+[-=:+]{3,}\+")


def with_strict_tables(lines: Lines) -> tuple[Lines, set[int]]:
    """Returns the lines with each table in its strict form, and the rows that seem to start another table."""
    strict: Lines = []
    second_headers: set[int] = set()
    for block in _without_gaps([list(group) for _, group in groupby(lines, lambda line: _is_row(line[1]))]):
        is_meant = any(typed.startswith("|") or RULER.fullmatch(typed) for _, typed in block)
        if not _is_row(block[0][1]) or len(block) < 2 or not is_meant:
            strict += block
            continue
        # A sentence just above the header may have a bar in it.
        if [typed.startswith("|") for _, typed in block[:3]] == [False, True, True] and _has_header(
            block[1:]
        ):
            strict.append(block.pop(0))
        block = _without_frames(block)
        # Further down, a row of single dashes is a row of results.
        rulers = [
            number
            for at, (number, typed) in enumerate(block)
            if RULER.fullmatch(typed) and (at == 1 or "--" in typed)
        ]
        rows = [(number, typed) for number, typed in block if number not in rulers]
        # Some tables have a ruler under every row.
        if rows and 2 * len(rulers) <= len(rows):
            second_headers.update(number - 1 for number in rulers[1:] if number != block[-1][0])
        strict += _strict(rows) if rows else []
    return strict, second_headers


def _strict(rows: Lines) -> Lines:
    """The header is made as wide as the widest row, since the parser drops the cells beyond it."""
    width = max(len(_cells(typed)) for _, typed in rows) or 1
    (first, header), *body = ((number, "|" + typed.removeprefix("|")) for number, typed in rows)
    cells = [cell.replace("|", "\\|") for cell in _cells(header)]
    header = "|" + "|".join(cells + [" "] * (width - len(cells))) + "|"
    return [(first, ""), (first, header), (first, "|" + "-|" * width), *body, (rows[-1][0], "")]


def _cells(typed: str) -> list[str]:
    cells = escapedSplit(typed.removeprefix("|"))
    return cells if cells[-1] else cells[:-1]


def _is_row(typed: str) -> bool:
    return "|" in typed.replace("\\|", "") or bool(_FRAME.fullmatch(typed))


def _has_header(lines: Lines) -> bool:
    return len(lines) > 1 and bool(RULER.fullmatch(lines[1][1]))


def _without_gaps(groups: list[Lines]) -> list[Lines]:
    """Rows that follow a table after an empty line, with no header of their own, go on with it."""
    joined: list[Lines] = []
    for group in groups:
        is_after_gap = len(joined) > 1 and not any(typed for _, typed in joined[-1])
        if is_after_gap and _goes_on(joined[-2], group):
            joined.pop()
            joined[-1] += group
        else:
            joined.append(group)
    return joined


def _goes_on(table: Lines, rows: Lines) -> bool:
    is_as_wide = len(_cells(rows[0][1])) == len(_cells(table[0][1]))
    return _has_header(table) and not _has_header(rows) and is_as_wide


def _without_frames(lines: Lines) -> Lines:
    """In a table drawn with +---+ around each row, a row may take several lines."""
    groups = groupby(lines, lambda line: bool(_FRAME.fullmatch(line[1])))
    rows = [list(row) for is_frame, row in groups if not is_frame]
    if len(rows) < 3:
        return [line for row in rows for line in row]
    joined = []
    for row in rows:
        columns = zip_longest(*(_cells(typed) for _, typed in row), fillvalue="")
        cells = (" ".join(column).replace("|", "\\|") for column in columns)
        joined.append((row[0][0], f"|{'|'.join(cells)}|"))
    return joined
