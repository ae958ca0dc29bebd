"""Lays out an area that the author has marked as one chart, with perhaps its title and its legend."""

from collections import Counter

from ...boxes import around
from ..document import Block, Document, Table, Unreadable
from .aligned_tables import read_table
from .hyphens import mend_lines
from .page import Inset, SourcePage, TextLine, lines_of
from .paragraphs import paragraphs_of
from .table_extents import has_cells, table_extent


def lay_out_chart(page: SourcePage, body_size: float, document: Document) -> None:
    """Raises Unreadable."""
    lines = lines_of(page.runs, around([*page.runs, *page.insets]), page.number)
    items: list[TextLine | Block]
    if page.insets:
        placed: list[TextLine | Inset] = [*lines, *page.insets]
        placed.sort(key=lambda item: item.top)
        items = [item if isinstance(item, TextLine) else item.block for item in placed]
    else:
        rows = _rows_of_chart(lines)
        items = [*lines[: rows.start], _table_of(lines[rows.start : rows.stop]), *lines[rows.stop :]]
    document.blocks = paragraphs_of(items, body_size, exact=True)
    mend_lines(document, is_typeset=False)


def _rows_of_chart(lines: list[TextLine]) -> range:
    """Returns the lines from the first to the last that have about as many cells as most do."""
    rows = [at for at, line in enumerate(lines) if has_cells(line) and " = " not in line.text]
    if len(rows) < 2:
        raise Unreadable("there is no chart in this area. One has two or more rows and columns.")
    usual = Counter(len(lines[at].parts) for at in rows).most_common(1)[0][0]
    full = [at for at in rows if len(lines[at].parts) > usual / 2]
    found = table_extent(lines, rows[0], 0)
    if not found or found.stop <= full[0]:
        found = table_extent(lines, full[0], 0) or range(full[0], full[0])
    return range(min(found.start, full[0]), max(found.stop, full[-1] + 1))


def _table_of(lines: list[TextLine]) -> Table:
    if table := read_table(lines, is_sure=True):
        return table
    raise Unreadable(
        "the cells in this area cannot be told apart. Mark only the rows of one chart, and type its headings."
    )
