"""Finds what the opaque shapes of a Word file cover. No page is laid out, so most of that is only a doubt."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..document import Document
from ..pictures import HIDDEN_TEXT, THINNEST_COVER, cover_doubt
from .shapes import Floating, floating
from .styles import Styles, W
from .unseen import words_in

#: In points.
_PAGE_HEIGHT = 850


class _Line(NamedTuple):
    """A paragraph outside the text boxes."""

    paragraph: Element
    table: Element | None
    row: Element | None


def settle_covered(root: Element, styles: Styles, document: Document) -> None:
    """Empties each text box that is surely covered, and puts a doubt in the `cover` of what else may be."""
    lines = list(_flow(root, None, None))
    for at, line in enumerate(lines):
        shapes = list(_floating_in(line.paragraph))
        for shape in shapes:
            if not shape.is_opaque or min(shape.box.width, shape.box.height) < THINNEST_COVER:
                continue
            doubt = cover_doubt(" ".join(map(words_in, shape.element.iter(f"{W}p"))))
            for other in shapes:
                if other.layer < shape.layer and _may_cover(shape, other, document):
                    shape.element.set("cover", doubt)
            if shape.layer < 0 or shape.is_wrapped:
                continue
            is_by_paragraph = shape.origin[1] in ("paragraph", "line")
            up, down = (-shape.box.top, shape.box.bottom) if is_by_paragraph else (_PAGE_HEIGHT, _PAGE_HEIGHT)
            reached = [
                *_within(lines, range(at, len(lines)), down, styles),
                *_within(lines, range(at - 1, -1, -1), up, styles),
            ]
            if reached:
                shape.element.set("cover", doubt)
            # A table may become a chart by itself, so it gets the doubt too.
            for table, first in {each.table: each.paragraph for each in reversed(reached)}.items():
                if table not in (None, line.table):
                    next(first.iter(f"{W}r"), first).set("cover", doubt)


def _may_cover(shape: Floating, other: Floating, document: Document) -> bool:
    """Returns whether the shape may cover a part of the other's text. If it covers all, takes that out."""
    words, over, under = words_in(other.element).strip(), shape.box, other.box
    if not words or shape.origin != other.origin:
        return False
    across = min(over.right, under.right) - max(over.left, under.left)
    down = min(over.bottom, under.bottom) - max(over.top, under.top)
    if shape.is_plain and other.is_plain and across > under.width - 1 and down > under.height - 1:
        document.dropped[HIDDEN_TEXT].append(words)
        for text in list(other.element.iter(f"{W}txbxContent")):
            text.clear()
        return False
    return min(across, down) >= THINNEST_COVER


def _within(lines: list[_Line], order: range, reach: float, styles: Styles) -> Iterator[_Line]:
    """Yields the lines that show something and may be within `reach` points, if each is as low as can be."""
    last_row = None
    for line in (lines[at] for at in order):
        if line.row is None or line.row is not last_row:
            if reach < THINNEST_COVER:
                return
            reach -= styles.size(line.paragraph, line.paragraph.find(f"{W}pPr")) / 2
        if _shows_something(line.paragraph):
            yield line
        last_row = line.row


def _flow(parent: Element, table: Element | None, row: Element | None) -> Iterator[_Line]:
    for child in parent:
        if child.tag == f"{W}p":
            yield _Line(child, table, row)
        else:
            yield from _flow(
                child, child if child.tag == f"{W}tbl" else table, child if child.tag == f"{W}tr" else row
            )


def _floating_in(parent: Element) -> Iterator[Floating]:
    for child in parent:
        if shape := floating(child):
            yield shape
        else:
            yield from _floating_in(child)


def _shows_something(element: Element) -> bool:
    """Returns whether it has words or a picture in the line of its text."""
    if element.tag == f"{W}t":
        return bool((element.text or "").strip())
    is_picture = element.tag.endswith(("}blip", "}imagedata"))
    return is_picture or any(_shows_something(child) for child in element if not floating(child))
