"""Finds the symbols in pictures that lie behind a PDF's text, and so are left out.

A program that flattens transparency draws each symbol into a strip of the paper, under the words beside it.
"""

from collections.abc import Iterator
from typing import Any

from PIL import ImageFilter

from ..read.boxes import Box, around
from ..read.pdf_page.visible import without_text
from .reading import Doubt

#: In points, how far a frame or a shadow may reach into a picture.
_BORDER = 5
_SHARP = [255 * (change > 80) for change in range(256)]
#: In pixels, at one a point. Paper has no outline that is this long, but a small symbol has.
_SHORTEST_OUTLINE = 30


def lost_symbols(number: int, page: Any, grounds: list[Box], kept: list[Box]) -> Iterator[Doubt]:
    """Yields a doubt if any of the `grounds` has sharp outlines, outside the pictures that are `kept`."""
    grounds = [box for box in grounds if min(box.width, box.height) > 3 * _BORDER]
    if not grounds:
        return
    drawn = without_text(page, around(grounds), 1)
    outlines = drawn.image.convert("L").filter(ImageFilter.FIND_EDGES).point(_SHARP)
    for box in kept:
        outlines.paste(0, drawn.pixels(_grown(box, 2)))
    areas = []
    for box in grounds:
        if outlines.crop(drawn.pixels(_grown(box, -_BORDER))).histogram()[255] >= _SHORTEST_OUTLINE:
            areas.append(box.sides)
    if areas:
        message = "a picture behind the text is left out, and may hold symbols. See that none is needed."
        yield Doubt(message, number, tuple(areas))


def _grown(box: Box, by: float) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)
