"""Tells which of a page's characters a reader sees, by one rule: drawing one has to change the page.

That keeps out text which is clipped, covered, switched off, off the page or in the colour of its ground.
"""

import ctypes
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from statistics import fmean
from typing import Any

import pypdfium2.raw as pdfium
from PIL import Image, ImageChops

from ..boxes import Box, around
from .glyphs import Glyph, PageText, Stretch, whole_characters
from .objects import text_objects

#: In pixels a point. What the quick look in grey does not find gets a close one in colour.
_QUICK, _CLOSE = 1.25, 3
_MOST_PIXELS = 12_000_000
#: The least change of a shade, out of 255, that a reader would notice.
_NOTICED = [255 * (change > 12) for change in range(256)]
#: In points. Letters that are less tall are specks, which no reader takes for text.
_SPECK = 1.2
#: In ems, how far a shadow may lie from its text. The narrowest letters are wider.
_SHADOW = 0.14
_MOST_LAYERS = 16
_MOST_COMPARED = 80
_TILE = 16


@dataclass
class Sight:
    """What a reader sees of a page's text."""

    #: In the file's order.
    seen: list[Glyph]
    hidden: list[Glyph]
    #: Those of `seen` that may show something else than their letters say.
    unnamed: list[Glyph]
    #: Whether the page is a picture, and its text is what an OCR program made of that.
    is_scan: bool = False


def look_at(text: PageText) -> Sight:
    stretches = text.read()
    glyphs = sorted((glyph for each in stretches for glyph in each.glyphs), key=lambda glyph: glyph.at)
    painter = _Painter(text, stretches)
    try:
        hidden = painter.unseen(glyphs, text.frame.page, _QUICK)
        on_page = [glyph for glyph in hidden if text.frame.page.holds(text.ink(glyph))]
        if len(on_page) > 0.8 * len(glyphs) > 20 and _lie_on_print(text, on_page):
            hidden, is_scan = list(set(hidden) - set(on_page)), True
        else:
            area = around(map(text.ink, on_page)) if on_page else None
            still = painter.unseen(on_page, area, _CLOSE) if area else []
            hidden, is_scan = list(set(hidden) - set(on_page)) + still, False
    finally:
        painter.show(_MOST_LAYERS)
    unseen = set(hidden)
    shadows = _shadows(stretches, unseen)
    for stretch in stretches:
        if stretch.size < 2 and all(text.ink(glyph).height < _SPECK for glyph in stretch.glyphs):
            unseen.update(stretch.glyphs)
        # The check keeps each word's stretch to the end of the book, but needs none of its characters.
        stretch.glyphs.clear()
    seen = []
    spaced = False
    for glyph in glyphs:
        spaced = spaced or glyph.spaced
        if glyph not in unseen and glyph not in shadows:
            glyph.spaced, spaced = spaced, False
            seen.append(glyph)
    return Sight(
        whole_characters(seen), sorted(unseen, key=lambda glyph: glyph.at), text.name_signs(seen), is_scan
    )


def _shadows(stretches: list[Stretch], unseen: set[Glyph]) -> set[Glyph]:
    """Returns the characters that are drawn again a little to one side, and so are read only once."""
    alike: defaultdict[tuple[str, float], list[Stretch]] = defaultdict(list)
    shadows: set[Glyph] = set()
    for stretch in stretches:
        if not unseen.isdisjoint(stretch.glyphs):
            continue
        earlier = alike["".join(glyph.letters for glyph in stretch.glyphs), stretch.size]
        for other in earlier[-_MOST_COMPARED:]:
            across, down = other.glyphs[0].left - stretch.glyphs[0].left, other.baseline - stretch.baseline
            if abs(down) < _SHADOW * stretch.size > abs(across):
                shadows.update(other.glyphs)
        earlier.append(stretch)
    return shadows


class Drawn:
    """A part of a page as it is drawn."""

    def __init__(self, page: Any, area: Box, scale: float, *, grey: bool = False) -> None:
        width, height = page.get_size()
        self.scale = min(scale, math.sqrt(_MOST_PIXELS / max(area.area, 1)))
        sides = (area.left - 2, height - area.bottom - 2, width - area.right - 2, area.top - 2)
        crop = [max(side, 0) for side in sides]
        self._left, self._top = math.ceil(crop[0] * self.scale), math.ceil(crop[3] * self.scale)
        self.image: Image.Image = page.render(scale=self.scale, crop=crop, grayscale=grey).to_pil()

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Returns the pixels that a box touches."""
        scale = self.scale
        left, top = math.floor(box.left * scale) - self._left, math.floor(box.top * scale) - self._top
        right, bottom = math.ceil(box.right * scale) - self._left, math.ceil(box.bottom * scale) - self._top
        return left, top, max(right, left + 1), max(bottom, top + 1)


def without_text(page: Any, area: Box, scale: float) -> Drawn:
    """Returns what lies under and beside the text."""
    objects = list(text_objects(page))
    for each in objects:
        pdfium.FPDFPageObj_SetIsActive(each, False)
    picture = Drawn(page, area, scale)
    for each in objects:
        pdfium.FPDFPageObj_SetIsActive(each, True)
    return picture


class _Painter:
    """Draws the text a layer at a time. No two stretches of a layer overlap, so each change has one cause."""

    def __init__(self, text: PageText, stretches: list[Stretch]) -> None:
        self._text = text
        self._layers = _layers(text, stretches)
        self._objects: list[tuple[Any, int]] = []
        for each in text_objects(text.page):
            layer = self._layers.get(ctypes.addressof(each.contents))
            self._objects.append((each, self._layer_of_twin(each) if layer is None else layer))

    def _layer_of_twin(self, copy: Any) -> int:
        """PDFium gives text only once where it is drawn twice, as it is for an outline or a shadow."""
        bounds = _bounds(copy)
        return next((layer for each, layer in self._objects[:-7:-1] if _bounds(each).holds(bounds)), 1)

    def show(self, layers: int) -> None:
        for each, layer in self._objects:
            pdfium.FPDFPageObj_SetIsActive(each, layer <= layers)

    def unseen(self, glyphs: list[Glyph], area: Box, scale: float) -> list[Glyph]:
        by_layer = defaultdict(list)
        for glyph in glyphs:
            by_layer[self._layers[glyph.stretch.address]].append(glyph)
        unseen: list[Glyph] = []
        drawn: dict[int, Drawn] = {}
        for layer in sorted(by_layer):
            before = drawn.get(layer - 1) or self._draw(layer - 1, area, scale)
            drawn = {layer: self._draw(layer, area, scale)}
            unseen += self._without_ink(by_layer[layer], before, drawn[layer])
        return unseen

    def _draw(self, layers: int, area: Box, scale: float) -> Drawn:
        self.show(layers)
        return Drawn(self._text.page, area, scale, grey=scale == _QUICK)

    def _without_ink(self, glyphs: list[Glyph], before: Drawn, after: Drawn) -> Iterator[Glyph]:
        change, *other_colours = ImageChops.difference(before.image, after.image).split()
        for colour in other_colours:
            change = ImageChops.lighter(change, colour)
        change = change.point(_NOTICED)
        rows, (width, height), scale = change.tobytes(), change.size, after.scale
        is_quick = after.image.mode == "L"
        for glyph in glyphs:
            stretch = glyph.stretch
            if is_quick and not stretch.slant and stretch.size * scale > 5:
                # Most letters have ink at half their height, which is far quicker to look for.
                row = int((stretch.baseline - 0.28 * stretch.size) * scale)
                left, right = int(glyph.left * scale) + 1, int(glyph.right * scale)
                is_on_page = 0 <= row < height and 0 < left < right < width
                if is_on_page and rows.find(255, row * width + left, row * width + right) >= 0:
                    continue
            if not _shows_shape(change, after.pixels(self._text.ink(glyph))):
                yield glyph


def _shows_shape(change: Image.Image, pixels: tuple[int, int, int, int]) -> bool:
    """The tip of a letter that peeps out from under a patch is not the letter."""
    left, top, right, bottom = pixels
    if right < 0 or bottom < 0 or right - left > 2 * change.width or bottom - top > 2 * change.height:
        return False
    ink = change.crop((left, top - 1, right, bottom + 1)).getbbox()
    return (
        ink is not None
        and ink[2] - ink[0] >= (right - left) / 2 - 1
        and ink[3] - ink[1] >= (bottom - top) / 2 - 1
    )


def _layers(text: PageText, stretches: list[Stretch]) -> dict[int, int]:
    """Returns a layer for each stretch's address, from 1, that no stretch has whose ink may meet its own."""
    tiles: defaultdict[tuple[int, int], list[tuple[Stretch, Box, int]]] = defaultdict(list)
    layers = {}
    for stretch in stretches:
        box = _reach(text, stretch)
        columns = range(max(int(box.left // (4 * _TILE)), 0), min(int(box.right // (4 * _TILE)), 250) + 1)
        rows = range(max(int(box.top // _TILE), 0), min(int(box.bottom // _TILE), 1000) + 1)
        own = [tiles[column, row] for column in columns for row in rows]
        taken, lowest = set(), 1
        for tile in own:
            for other, its_box, layer in tile[-_MOST_COMPARED:]:
                if box.touches(its_box) and not _are_neighbours(stretch, box, other, its_box):
                    taken.add(layer)
                    # White figures show only on the black sign that was drawn before them.
                    lowest = max(lowest, layer + 1) if its_box.holds(box) else lowest
        layer = min(next(each for each in count(lowest) if each not in taken), _MOST_LAYERS)
        layers[stretch.address] = layer
        for tile in own:
            tile.append((stretch, box, layer))
    return layers


def _are_neighbours(one: Stretch, box: Box, other: Stretch, its_box: Box) -> bool:
    """Returns whether two stretches follow each other on a line."""
    overlap = min(box.right, its_box.right) - max(box.left, its_box.left)
    is_slight = overlap < min(0.2 * one.size, 0.4 * box.width, 0.4 * its_box.width)
    return is_slight and abs(one.baseline - other.baseline) < 0.1 and not one.slant


def _reach(text: PageText, stretch: Stretch) -> Box:
    if stretch.slant:
        return around(map(text.ink, stretch.glyphs))
    left, right = min(glyph.left for glyph in stretch.glyphs), max(glyph.right for glyph in stretch.glyphs)
    return Box(left, stretch.baseline - 0.74 * stretch.size, right, stretch.baseline + 0.24 * stretch.size)


def _bounds(each: Any) -> Box:
    sides = [ctypes.c_float() for _ in range(4)]
    pdfium.FPDFPageObj_GetBounds(each, *sides)
    return Box(*(side.value for side in sides))


def _lie_on_print(text: PageText, glyphs: list[Glyph]) -> bool:
    """Returns whether the page shows lines of print just where these are, as a scan does for its OCR text."""
    picture = Drawn(text.page, text.frame.page, _QUICK, grey=True)

    def shade(glyph: Glyph, top: float, bottom: float) -> float:
        size, baseline = glyph.stretch.size, glyph.stretch.baseline
        box = Box(glyph.left - size, baseline + top * size, glyph.right + size, baseline + bottom * size)
        return fmean(picture.image.crop(picture.pixels(box)).tobytes())

    sample = glyphs[:: len(glyphs) // 200 + 1]
    contrasts = [shade(glyph, 0.15, 0.3) - shade(glyph, -0.5, 0) for glyph in sample]
    dark, light = sum(each > 12 for each in contrasts), sum(each < -12 for each in contrasts)
    return max(dark, light) > 0.7 * len(sample)
