"""Reads the tables of a Markdown file with the site's parser, and the text around each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from markdown_it.token import Token

from ...load.prose.syntax.hidden import without_hidden
from ...load.prose.syntax.parse import markdown
from ...load.prose.syntax.source import PageSource
from ...load.prose.syntax.tables import protect_bars
from ..job import Job
from ..tables.marks import opens_with_mark
from .cell_text import from_spans, loss_of, visible, without_tags
from .document_tables import parts_of
from .documents.document import Cell, Picture, Span, Style, Table, Text
from .grid import check_size, filled, make_grid, merge_marked
from .headless import table_of
from .loose_tables import RULER, Lines, with_strict_tables
from .sections import TextBlock, tables_with_their_text

#: Lines that only style the page, or lead to another part of it.
_NO_TEXT = re.compile(r"\{[:.].*\}|\[[^\]]*\]\(#[^)]*\)")
_HEADING = re.compile(r"#{1,6}\s")
_STYLE_TAG = re.compile(r"<(/?)(?:(sup)|s|del|strike)(?: [^<>]*)?>", re.IGNORECASE)
MOST_LINES = 30_000
#: Text with more brackets is taken as it stands, since long runs of them are slow to parse.
_MOST_BRACKETS = 50


def has_table(text: str) -> bool:
    return any("|" in line and "--" in line and RULER.fullmatch(line) for line in text.split("\n"))


def read_markdown(text: str, job: Job) -> list[Table]:
    """Returns the tables with bars, and then those in HTML."""
    if text.count("\n") > MOST_LINES:
        raise job.stop(1, f"this file is past the limit of {MOST_LINES:,} lines of Markdown.")
    check_size(text.count("|") - text.count("\n"), job)
    parts: list[TextBlock | Table] = []
    in_html: set[Table] = set()
    for is_html, run in groupby(_marking_html(_lines(text)), key=lambda each: each[0]):
        lines = [line for _, line in run]
        found = _html_parts(lines, job) if is_html else list(_markdown_parts(lines, job))
        in_html.update(part for part in found if is_html and isinstance(part, Table))
        parts += found
    return sorted(tables_with_their_text(parts), key=lambda table: table in in_html)


def _markdown_parts(typed: Lines, job: Job) -> Iterator[TextBlock | Table]:
    lines, second_headers = with_strict_tables([(number, protect_bars(line)) for number, line in typed])
    parser, tokens = markdown(html_blocks=False), list[Token]()
    parser.block.parse("\n".join(line for _, line in lines), parser, {}, tokens)
    done = 0
    rows: list[tuple[int, list[str]]] = []
    for token in tokens:
        if token.type == "table_open" and token.map:
            yield from _passages(lines[done : token.map[0]])
            done, rows = token.map[1], []
        elif token.type == "tr_open" and token.map:
            rows.append((lines[token.map[0]][0], []))
        elif token.type == "inline" and rows:
            rows[-1][1].append(token.content)
        elif token.type == "table_close":
            yield from filter(None, [_table(rows, second_headers, job)])
    yield from _passages(lines[done:])


def _table(typed: list[tuple[int, list[str]]], second_headers: set[int], job: Job) -> Table | None:
    check_size(len(typed) * len(typed[0][1]), job)
    rows = make_grid([(line, line, cells) for line, cells in typed])
    for row in rows:
        for cell in row:
            cell.spans = _spans(cell.text)
            cell.text, cell.warning = from_spans(cell.spans), loss_of(cell.spans)
        if row[0].line in second_headers and row not in rows[:2]:
            row[0].warning = "has a ruler under it. If another table starts here, put an empty line above it."
    merge_marked(rows, job)
    headed = bool(filled(rows[0])) or _is_bold_header([cells for _, cells in typed[1:3]])
    return table_of(rows, headed, job)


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


def _is_bold(typed: str) -> bool:
    return bool(re.fullmatch(r"(\*\*|__)(?:(?!\1).)+\1:?", typed.strip()))


def _is_bold_header(rows: list[list[str]]) -> bool:
    """Whether the first row is all bold, and the second is not."""
    return [all(_is_bold(cell) for cell in row if cell.strip()) for row in rows] == [True, False]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Without front matter, hidden HTML, comments, code fences and the marks of a block quote."""
    text = without_hidden(text, PageSource(text, ""))
    text = re.sub(r"(?ms)^ {0,3}<!--.*?(?:-->|\Z)", lambda comment: "\n" * comment[0].count("\n"), text)
    matter = re.match(r"---\n\w+:.*?\n---\n", text, re.S)
    skipped = matter[0].count("\n") if matter else 0
    for number, line in enumerate(text.split("\n")[skipped:], start=skipped + 1):
        line = re.sub(r"^(> ?)+(?=\||$)|^> ", "", line.strip())
        yield number, "" if line.startswith(("```", "~~~")) else line


def _spans(typed: str) -> Text:
    """Returns a cell's or a paragraph's words, in the styles that matter to a chart."""
    typed = visible(typed).strip()
    if typed.count("[") > _MOST_BRACKETS or not re.search(r"[*_`<&\\[~]", typed):
        return [Span(typed)]
    parser, style = markdown(), Style()
    spans: Text = []
    closers: list[str] = []
    for token in parser.inline.parse(typed, parser, {}, []):
        if token.tag == "s":
            style = replace(style, struck=token.nesting > 0)
        elif token.type == "html_inline" and (tag := _STYLE_TAG.fullmatch(token.content)):
            style = (
                replace(style, script="" if tag[1] else "sup")
                if tag[2]
                else replace(style, struck=not tag[1])
            )
        elif token.type == "html_inline":
            spans.append(Span("" if token.content.startswith("<!--") else without_tags(token.content), style))
        elif token.type == "image":
            spans.append(Span("", style, Picture(b"", "", token.content)))
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            closers.append(f" ({address})" if address.startswith("http") and not token.markup else "")
        elif token.nesting == 1:
            # The stars of 2*3*4 are no emphasis.
            closers.append(token.markup if spans and spans[-1].text[-1:].isdigit() else "")
            spans.append(Span(closers[-1], style))
        elif token.nesting == -1:
            spans.append(Span(closers.pop(), style))
        elif token.content or token.type.endswith("break"):
            spans.append(Span(token.content or " ", style))
    return spans


def _words(typed: str) -> str:
    return from_spans(_spans(typed))


def _passages(lines: Lines) -> list[TextBlock]:
    """A footnote or a list item starts a new one."""
    found: list[tuple[int, list[str], bool]] = []
    running = False
    for line, typed in _without_star_bullets(lines):
        heading = bool(_HEADING.match(typed))
        if _NO_TEXT.fullmatch(typed):
            running = False
        elif not typed or RULER.fullmatch(typed):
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
