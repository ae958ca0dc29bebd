"""From words at their places on pages to a document. PDF and plain text both come this way."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby
from statistics import median

from calculators.kit.words import shorten

from ....check.reading import Doubt
from ...boxes import Box, around
from ..document import Block, Document, Paragraph, Picture, Span
from ..tables import join_continued
from .aligned_tables import read_table
from .columns import reading_order
from .footnotes import take_footnotes
from .grids import keep_rows_together
from .hyphens import mend_lines
from .page import Inset, SourcePage, TextLine, WordRun
from .paragraphs import listing_of, paragraphs_of
from .table_extents import table_extent

#: Gives a picture of a part of the page with that number.
Camera = Callable[[int, Box], Picture]


def lay_out(
    pages: list[SourcePage], body_size: float, document: Document, camera: Camera | None = None
) -> None:
    """Only a PDF has a `camera`. In other files, the widths of words are estimates."""
    items: list[TextLine | Block] = []
    for page in pages:
        _join_drop_capitals(page, body_size)
        if camera:
            keep_rows_together(page)
        ordered = take_footnotes(list(reading_order(page, body_size)), body_size, document)
        lines = [item for item in ordered if isinstance(item, TextLine)]
        _note_frames(lines, page.frames)
        _note_stops(lines, page.insets)
        for is_text, group in groupby(ordered, lambda item: isinstance(item, TextLine)):
            stretch = list(group)
            if is_text:
                items += _with_tables(
                    [each for each in stretch if isinstance(each, TextLine)], document, camera
                )
            else:
                items += (each.block for each in stretch if isinstance(each, Inset))
        if page.sideways:
            text = " ".join(line.text for line in page.sideways)
            items.append(Paragraph([Span(text)], page.number))
            message = f"{shorten(text)} is set sideways, and is put after the rest of the page."
            document.doubts.append(
                Doubt(message, page.number, tuple(line.sides for line in page.sideways), text)
            )
    _align_columns([item for item in items if isinstance(item, TextLine)], len(pages), body_size)
    document.blocks = join_continued(paragraphs_of(items, body_size, exact=camera is not None), document)
    mend_lines(document, is_typeset=camera is not None)


def _note_frames(lines: list[TextLine], frames: list[Box]) -> None:
    """A border around most of a page, or around its column, sets nothing apart."""
    for frame in sorted(frames, key=lambda frame: frame.area):
        inside = [line for line in lines if frame.holds(line)]
        is_clean = all(frame.left - 1 < line.left and line.right < frame.right + 1 for line in inside)
        columns = {line.column for line in inside}
        has_others = any(line.column in columns and not frame.holds(line) for line in lines)
        if len(inside) > 1 and is_clean and (has_others or len(inside) < len(lines) / 3):
            for line in inside:
                line.frame = frame


def _note_stops(lines: list[TextLine], insets: list[Inset]) -> None:
    for inset in insets:
        for line in lines:
            if inset.top < line.baseline and line.top < inset.bottom and line.right < inset.left + 1:
                line.stop = min(line.stop, inset.left - line.size)


def _join_drop_capitals(page: SourcePage, body_size: float) -> None:
    """A paragraph's first letter may be several lines tall."""
    for capital in [run for run in page.runs if len(run.text) == 1 and run.size > 2 * body_size]:
        beside = [run for run in page.runs if run.left > capital.left and run.touches(capital, body_size)]
        beside = [run for run in beside if run.size < capital.size / 2 and run.baseline > capital.top]
        if capital.text.isupper() and len(beside) > 1:
            first = min(beside, key=lambda run: run.top)
            word = first.words[0]
            others = {each.text for run in page.runs for each in run.words if each is not word}
            is_own_word = capital.text in "AI" and word.text.lower() in others
            word.text = f"{capital.text} {word.text}" if is_own_word else capital.text + word.text
            page.runs[page.runs.index(first)] = WordRun(first.words, first.order)
            page.runs.remove(capital)


def _with_tables(
    lines: list[TextLine], document: Document, camera: Camera | None
) -> Iterator[TextLine | Block]:
    done = 0
    for at, line in enumerate(lines):
        is_typed = all(word.style.code for word in line.words)
        if at < done or is_typed or not (extent := table_extent(lines, at, done)):
            continue
        yield from lines[done : extent.start]
        rows, done = lines[extent.start : extent.stop], extent.stop
        if table := read_table(rows):
            yield table
            continue
        yield listing_of(rows)
        if camera:
            box = around(rows)
            picture = camera(line.page, Box(box.left - 4, box.top - 4, box.right + 4, box.bottom + 4))
            yield Paragraph([Span("", picture=picture)], line.page)
        message = (
            f"the cells of the table that starts {shorten(rows[0].text)} cannot be told apart, "
            f"so it is kept as text{' and as a picture' if camera else ''}."
        )
        place, areas = (line.page, (around(rows).sides,)) if camera else (0, ())
        document.doubts.append(Doubt(message, place, areas, rows[0].text))
    yield from lines[done:]


def _align_columns(lines: list[TextLine], pages: int, body_size: float) -> None:
    """A column may hold only indented lines, or only short ones. Other pages show its true edges."""
    columns = list(dict.fromkeys(line.column for line in lines))
    lefts = Counter(round(column.left) for column in columns)
    usual = [left for left, times in lefts.items() if times > max(1, pages / 5)]
    for column in columns:
        column.left = max(
            (left for left in usual if -1 < column.left - left < 4 * body_size), default=column.left
        )
    wrapped = Counter(line.column for line in lines if line.text[:1].islower())
    widths = [column.width for column, times in wrapped.items() if times > 5]
    for column in columns:
        if widths and wrapped[column] <= 2:
            column.right = max(column.right, column.left + median(widths))
