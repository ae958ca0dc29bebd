"""Finds what the cells of a PDF's table say without words: by a picture, by shading or by their type."""

import re
from collections.abc import Hashable
from typing import Any

from PIL import Image, ImageChops

from ..read.boxes import Box, around
from ..read.pdf_page.visible import without_text
from .looks import LONGEST_RESULT, Look, Spot, unusual_looks
from .pdf_text import SeenWord

_SCALE = 1.5
#: In points, how far a cell's lines may reach into it.
_BORDER = 1.5
#: In points, the least height and width of a picture. Anything thinner is a line.
_SMALLEST = 3
_UNLIKE = [255 * (change > 50) for change in range(256)]


def looks_in(
    page: Any, cells: dict[Spot, Box], words: dict[Spot, list[SeenWord]], body: set[Spot]
) -> list[Look]:
    """Shading and colour count only in the `body`."""
    drawn = without_text(page, around(cells.values()), _SCALE)
    used_columns = {column for row, column in body if words[row, column]}
    shades: dict[Spot, Hashable] = {}
    known_shades: list[bytes] = []
    known_pictures: list[bytes] = []
    pictures: dict[int, list[Spot]] = {}
    for spot, box in cells.items():
        inner = Box(box.left + _BORDER, box.top + _BORDER, box.right - _BORDER, box.bottom - _BORDER)
        image = drawn.image.crop(drawn.pixels(inner)).convert("RGB")
        colours = image.getcolors(image.width * image.height) or []
        is_result = spot in body and _length(words[spot]) <= LONGEST_RESULT
        # A picture beside the words in the corner is the table's emblem.
        is_corner = spot == (0, 0) and spot not in body and bool(words[spot])
        if len(colours) > 1 and not is_corner and (picture := _picture_in(image, drawn.scale, is_result)):
            pictures.setdefault(_kind(picture, known_pictures, 18), []).append(spot)
        elif spot in body and (spot[1] in used_columns or not used_columns):
            shades[spot] = _kind(_usual_colour(image), known_shades, 6)
    inks: dict[Spot, Hashable] = {}
    faces: dict[Spot, Hashable] = {}
    known_inks: list[bytes] = []
    for spot in sorted(body):
        if 0 < _length(words[spot]) <= LONGEST_RESULT:
            stretches = [word.stretch for word in words[spot] if any(map(str.isalnum, word.text))]
            if stretches:
                inks[spot] = frozenset(_kind(bytes(each.colour), known_inks, 25) for each in stretches)
                faces[spot] = frozenset((each.style.bold, each.style.italic) for each in stretches)
    return unusual_looks([Look("a picture", spots) for spots in pictures.values()], shades, inks, faces)


def _length(words: list[SeenWord]) -> int:
    return sum(len(word.text) for word in words)


def _usual_colour(image: Image.Image) -> bytes:
    """Returns the median of each channel, which neither a line nor the grain of paper moves."""
    counts, half = image.histogram(), image.width * image.height / 2
    colour = []
    for channel in (counts[:256], counts[256:512], counts[512:]):
        shade, below = 0, channel[0]
        while below < half:
            shade += 1
            below += channel[shade]
        colour.append(shade)
    return bytes(colour)


def _kind(sample: bytes, known: list[bytes], leeway: int) -> int:
    """Returns the index of the known sample that this one is like, after adding it if there is none."""
    for at, other in enumerate(known):
        if sum(abs(one - two) for one, two in zip(sample, other, strict=True)) <= leeway * len(sample):
            return at
    known.append(sample)
    return len(known) - 1


def _picture_in(image: Image.Image, scale: float, is_result: bool) -> bytes:
    """Returns a thumbnail of whatever is no line or band, since those reach the cell's edges.

    A result may be underlined, or be a drawn dash.
    """
    width, height = image.size
    edges = [
        (0, 0, 1, height),
        (width - 1, 0, width, height),
        (0, 0, width, 1),
        (0, height - 1, width, height),
    ]
    odd = Image.new("L", image.size, 255)
    for edge in edges:
        red, green, blue = ImageChops.difference(image, image.crop(edge).resize(image.size)).split()
        odd = ImageChops.darker(odd, ImageChops.lighter(red, ImageChops.lighter(green, blue)))
    odd = odd.point(_UNLIKE)
    least = round(_SMALLEST * scale)
    if not all(
        re.search(b"\1{%d}" % least, bytes(side)) for side in odd.getprojection()[: 1 if is_result else 2]
    ):
        return b""
    picture = image.crop(odd.getbbox())
    # Two of a symbol side by side are another picture than one.
    shape = min(round(100 * picture.width / picture.height), 255)
    return picture.resize((5, 5), Image.Resampling.BOX).tobytes() + bytes([shape] * 30)
