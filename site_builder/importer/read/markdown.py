"""Reads the tables of a Markdown file, and the text around each.

Rows are split here, since a Markdown parser drops in silence the cells that a row has too many.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby, zip_longest
from typing import Literal

from markdown_it import MarkdownIt

from ..job import Job
from ..tables.marks import opens_with_mark
from .cell_text import tidy, visible, without_tags
from .document_tables import parts_of
from .documents.document import Cell, Table
from .grid import Grid, check_size, filled, make_grid, merge_marked
from .headless import table_of
from .sections import TextBlock, tables_with_their_text

_PIPE = re.compile(r"(?<!\\)\|")
_RULER = re.compile(r"[\s|:+]*[-–—=][-–—=\s|:+]*")
_FRAME = re.compile(r"\+[-=:+]{3,}\+")
#: Lines that only style the page, or lead to another part of it.
_NO_TEXT = re.compile(r"\{[:.].*\}|\[[^\]]*\]\(#[^)]*\)")
_HEADING = re.compile(r"#{1,6}\s")
MOST_LINES = 30_000
#: Text with more brackets is taken as it stands, since long runs of them are slow to parse.
_MOST_BRACKETS = 50
Lines = list[tuple[int, str]]


def has_table(text: str) -> bool:
    return any("|" in line and "--" in line and _RULER.fullmatch(line) for line in text.split("\n"))


def read_markdown(text: str, job: Job) -> list[Table]:
    if text.count("\n") > MOST_LINES:
        raise job.stop(1, f"this file is past the limit of {MOST_LINES:,} lines of Markdown.")
    parts: list[TextBlock | Table] = []
    in_html: set[Table] = set()
    between: Lines = []
    cells = 0
    for kind, lines in _blocks(text):
        if kind == "text":
            between += lines
            continue
        parts += _passages(between)
        between = []
        if kind == "html":
            found = _html_parts(lines, job)
            in_html.update(part for part in found if isinstance(part, Table))
            parts += found
            continue
        records = [(line, line, _split(typed)) for line, typed in lines if not _is_ruler(line, typed, lines)]
        cells += len(records) * max((len(row) for _, _, row in records), default=0)
        check_size(cells, job)
        rows = make_grid([(line, number, list(map(_words, row))) for line, number, row in records])
        _note_doubts(rows, [row for _, _, row in records], lines)
        merge_marked(rows, job)
        headed = not rows or bool(filled(rows[0])) or _is_bold_header([row for _, _, row in records[1:3]])
        parts += filter(None, [table_of(rows, headed, job)])
    # Pipe tables are numbered first, so that --table N stays what it was before HTML was read.
    return sorted(tables_with_their_text([*parts, *_passages(between)]), key=lambda table: table in in_html)


def _blocks(text: str) -> Iterator[tuple[Literal["text", "pipes", "html"], Lines]]:
    for in_html, run in groupby(_marking_html(_lines(text)), key=lambda each: each[0]):
        lines = [line for _, line in run]
        if in_html:
            yield "html", lines
            continue
        groups = [list(group) for _, group in groupby(lines, key=lambda line: _has_cells(line[1]))]
        for block in _without_gaps(groups):
            is_table = (
                _has_cells(block[0][1])
                and len(block) > 1
                and any(_is_table_line(typed) for _, typed in block)
            )
            # A sentence just above the header may have a pipe in it.
            opens = [typed.startswith("|") for _, typed in block[:3]]
            if opens == [False, True, True] and _RULER.fullmatch(block[2][1]):
                yield "text", [block.pop(0)]
            yield ("pipes", _without_frames(block)) if is_table else ("text", block)


def _has_cells(typed: str) -> bool:
    return bool(_PIPE.search(typed) or _FRAME.fullmatch(typed))


def _without_gaps(groups: list[Lines]) -> list[Lines]:
    """Rows that follow a table after an empty line, with no header of their own, go on with it."""
    joined: list[Lines] = []
    for group in groups:
        if len(joined) > 1 and not any(typed for _, typed in joined[-1]) and _goes_on(joined[-2], group):
            joined.pop()
            joined[-1] += group
        else:
            joined.append(group)
    return joined


def _goes_on(table: Lines, rows: Lines) -> bool:
    has_header = [len(lines) > 1 and bool(_RULER.fullmatch(lines[1][1])) for lines in (table, rows)]
    return has_header == [True, False] and len(_split(rows[0][1])) == len(_split(table[0][1]))


def _without_frames(lines: Lines) -> Lines:
    """In a table drawn with +---+ around each row, a row may take several lines."""
    rows = [
        list(row)
        for framed, row in groupby(lines, key=lambda line: bool(_FRAME.fullmatch(line[1])))
        if not framed
    ]
    if len(rows) < 3:
        return [line for row in rows for line in row]
    joined = []
    for row in rows:
        columns = zip_longest(*(_PIPE.split(typed.strip("|")) for _, typed in row), fillvalue="")
        joined.append((row[0][0], f"|{'|'.join(map(' '.join, columns))}|"))
    return joined


def _marking_html(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[bool, tuple[int, str]]]:
    """Each line, with whether it is in a <table>."""
    depth = 0
    for number, typed in lines:
        lower = typed.lower()
        inside = depth > 0 or (lower.startswith("<") and "<table" in lower)
        if inside:
            depth = max(depth + lower.count("<table") - lower.count("</table"), 0)
        yield inside, (number, typed)


def _html_parts(lines: Lines, job: Job) -> list[TextBlock | Table]:
    # Few Markdown files need the HTML libraries, which are slow to import.
    from .documents.web import read_web_page

    return list(parts_of(read_web_page("\n".join(typed for _, typed in lines)), job, lines[0][0]))


def _note_doubts(rows: Grid, typed_rows: list[list[str]], lines: Lines) -> None:
    rulers = [line for line, typed in lines[:-1] if _is_ruler(line, typed, lines)]
    for row, typed_row in zip(rows, typed_rows, strict=True):
        for cell, typed in zip(row, typed_row, strict=False):
            if "![](" in typed:
                cell.warning = "has a picture, which is left out."
        # Some tables have a ruler under every row.
        if row and 2 * len(rulers) <= len(rows) and row[0].line + 1 in rulers[1:] and row is not rows[1]:
            row[0].warning = "has a ruler under it. If another table starts here, put an empty line above it."


def _is_bold(typed: str) -> bool:
    return bool(re.fullmatch(r"(\*\*|__)(?:(?!\1).)+\1:?", typed.strip()))


def _is_bold_header(rows: list[list[str]]) -> bool:
    """Whether the first row is all bold, and the second is not."""
    return [all(_is_bold(cell) for cell in row if cell.strip()) for row in rows] == [True, False]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Without front matter, comments, code fences and the marks of a block quote."""
    text = re.sub(r"(?ms)^ {0,3}<!--.*?(?:-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)
    matter = re.match(r"---\n\w+:.*?\n---\n", text, re.S)
    skipped = matter[0].count("\n") if matter else 0
    for number, line in enumerate(text.split("\n")[skipped:], start=skipped + 1):
        line = re.sub(r"^(> ?)+(?=\||$)|^> ", "", line.strip())
        yield number, "" if line.startswith(("```", "~~~")) else line


def _is_table_line(typed: str) -> bool:
    return typed.startswith("|") or bool(_RULER.fullmatch(typed))


def _is_ruler(line: int, typed: str, lines: Lines) -> bool:
    """Further down, a row of single dashes is a row of results."""
    return bool(_RULER.fullmatch(typed)) and (line == lines[:2][-1][0] or "--" in typed)


def _split(typed: str) -> list[str]:
    row = [cell.replace("\\|", "|") for cell in _PIPE.split(typed.removeprefix("|"))]
    return row if row[-1] else row[:-1]


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark")


def _words(typed: str) -> str:
    typed = visible(typed).strip()
    if typed.count("[") > _MOST_BRACKETS or not re.search(r"[*_`<&\\[]", typed):
        return tidy(typed)
    pieces: list[str] = []
    closers: list[str] = []
    for token in _parser().parseInline(typed)[0].children or ():
        if token.type == "link_open":
            address = str(token.attrs["href"])
            closers.append(f" ({address})" if address.startswith("http") and not token.markup else "")
        elif token.nesting == 1:
            # The stars of 2*3*4 are no emphasis.
            closers.append(token.markup if "".join(pieces[-1:])[-1:].isdigit() else "")
            pieces.append(closers[-1])
        elif token.nesting == -1:
            pieces.append(closers.pop())
        elif token.type == "html_inline":
            pieces.append("" if token.content.startswith("<!--") else without_tags(token.content))
        else:
            pieces.append(" " if token.type.endswith("break") else visible(token.content))
    return tidy("".join(pieces))


def _passages(lines: Lines) -> list[TextBlock]:
    """A footnote or a list item starts a new one."""
    found: list[tuple[int, list[str], bool]] = []
    running = False
    for line, typed in _without_star_bullets(lines):
        heading = bool(_HEADING.match(typed))
        if _NO_TEXT.fullmatch(typed):
            running = False
        elif not typed or _RULER.fullmatch(typed):
            if typed and running:
                found[-1] = (*found[-1][:2], True)
            running = False
        elif running and not heading and not typed.startswith("- ") and not opens_with_mark(_words(typed)):
            found[-1][1].append(typed)
        else:
            words = re.sub(r"^#+|\s#+$|\{#[\w-]+\}$", "", typed) if heading else typed.removeprefix("- ")
            found.append((line, [words], heading))
            running = not heading
    return [
        TextBlock(Cell(_words(" ".join(typed)), line), heading, _is_bold(" ".join(typed)))
        for line, typed, heading in found
    ]


def _without_star_bullets(lines: Lines) -> Lines:
    """One line that opens with a star may be a footnote, but several in a row are a list."""
    starred = {line for line, typed in lines if typed.startswith("* ")}
    return [
        (line, f"- {typed[2:]}" if line in starred and starred & {line - 1, line + 1} else typed)
        for line, typed in lines
    ]
