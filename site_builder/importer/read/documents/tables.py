"""What a table's own cells say about it, where the file says nothing."""

import re

from .document import Block, Cell, Document, Paragraph, Span, Table, is_bold, plain
from .labels import ends_sentence

_FIGURE = re.compile(r"[-+−–<>≤≥ ]*[0-9]")


def has_headings(rows: list[list[Cell]]) -> bool:
    """The first row holds headings unless it looks like the data under it."""
    if len(rows) < 2:
        return False
    first = rows[0]
    if is_bold(first[-1].spans) or not first[0].spans:
        return True
    own, under = ([bool(_FIGURE.match(plain(cell.spans))) for cell in row] for row in rows[:2])
    # A chart's columns are often headed by numbers.
    is_like_data = (own[0] and under[0]) or (own == under and 0 < sum(own) < 3)
    is_wordy = any(len(plain(cell.spans)) > 60 for cell in first)
    has_labels = all(len({span.style.bold for span in cell.spans if span.text.strip()}) > 1 for cell in first)
    return not (is_like_data or is_wordy or has_labels)


def join_continued(blocks: list[Block], document: Document) -> list[Block]:
    """Joins a table that goes on in the next column or page, where it may repeat its headings."""
    joined: list[Block] = []
    for block in blocks:
        before = joined[-1] if joined else None
        if isinstance(block, Table) and isinstance(before, Table):
            headings, opening = ([plain(cell.spans) for cell in table.rows[0]] for table in (before, block))
            is_repeated = before.headed and headings == opening
            is_plainer = is_bold(before.rows[0][-1].spans) and not is_bold(block.rows[0][-1].spans)
            fits = is_repeated or (len(headings) == len(opening) and (is_plainer or not block.headed))
            starts_again = plain(block.rows[-1][0].spans) in (plain(row[0].spans) for row in before.rows)
            if fits and not starts_again:
                if is_repeated:
                    document.dropped["Headings that a long table repeats"].append(" ".join(opening))
                is_one_row = len(before.rows) == 1
                before.rows += block.rows[1:] if is_repeated else block.rows
                before.headed = has_headings(before.rows) if is_one_row else before.headed
                continue
        if isinstance(block, Paragraph) and isinstance(before, Table) and _ends_cell(block, before):
            before.rows[-1][-1].spans += [Span(" "), *block.text]
            continue
        joined.append(block)
    return joined


def _ends_cell(paragraph: Paragraph, table: Table) -> bool:
    """Whether the sentence in a table's last cell goes on over the page."""
    cell = plain(table.rows[-1][-1].spans)
    is_open = cell.count(" ") > 5 and not ends_sentence(cell)
    return (
        is_open and paragraph.place > table.place and not paragraph.marker and paragraph.words[:1].islower()
    )
