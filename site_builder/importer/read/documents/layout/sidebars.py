"""Puts the notes of a sidebar among the paragraphs that they stand beside."""

from itertools import pairwise

from ...boxes import around
from ..labels import ends_sentence, rule_of
from .page import Inset, TextLine, commonest_size

Column = list[TextLine | Inset]


def side_by_side(left: Column, right: Column) -> Column:
    """Two columns in reading order. A sidebar is a narrow one in smaller type."""
    for main, side in ((left, right), (right, left)):
        if _is_sidebar(side, main):
            return _interleaved(main, side)
    return left + right


def _is_sidebar(side: Column, main: Column) -> bool:
    small, usual = ([item for item in column if isinstance(item, TextLine)] for column in (side, main))
    if not small or not usual or len({line.column for line in usual}) > 1:
        return False
    small_size, usual_size = (
        commonest_size(w for line in lines for w in line.words) for lines in (small, usual)
    )
    return around(small).width < 0.6 * around(usual).width and small_size < 0.95 * usual_size


def _interleaved(main: Column, side: Column) -> Column:
    notes = _notes(side)
    ordered = main[:1]
    for above, item in pairwise(main):
        while notes and notes[0][0].top < item.bottom and _starts_paragraph(above, item):
            ordered += notes.pop(0)
        ordered.append(item)
    return ordered + [item for note in notes for item in note]


def _notes(side: Column) -> list[Column]:
    notes = [side[:1]]
    for above, item in pairwise(side):
        if item.top - above.bottom > 2 * above.height:
            notes.append([])
        notes[-1].append(item)
    return notes


def _starts_paragraph(above: TextLine | Inset, item: TextLine | Inset) -> bool:
    if not isinstance(above, TextLine) or not isinstance(item, TextLine):
        return True
    return ends_sentence(above.text) and bool(rule_of(item.text) or item.top - above.bottom > 0.7 * item.size)
