"""Sorts what a PDF page draws, besides text, into straight lines, dots and pictures."""

import ctypes
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from typing import Any

import pypdfium2.raw as pdfium

from ...boxes import Box, around
from ...pdf_page.frame import Frame
from ..document import BULLET, Style
from ..layout.page import WordRun, make_word

#: A page with more is a map, whose other shapes would add nothing.
_MOST_SHAPES = 5000
_MOST_POINTS = 2000
_THIN = 2.5
_FEWEST_PIECES = 3


@dataclass
class Drawings:
    #: Level or upright lines, and the sides of rectangles. Each has no thickness.
    edges: list[Box] = field(default_factory=list)
    #: Those level edges that are lines in their own right.
    strokes: list[Box] = field(default_factory=list)
    #: Shapes with curves or slanting sides, and small squares.
    shapes: list[Box] = field(default_factory=list)
    #: The drawings that were placed on the page whole, with their labels.
    artwork: list[Box] = field(default_factory=list)
    #: With each, the length of its data, which tells one image from another.
    images: dict[Box, int] = field(default_factory=dict)


def read_drawings(page: Any, frame: Frame) -> Drawings:
    found = Drawings()
    grounds: list[tuple[Box, tuple[int, ...]]] = []
    pieces: Counter[Any] = Counter()
    for each in islice(page.get_objects([pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE]), _MOST_SHAPES):
        bounds, matrix, form = each.get_bounds(), each.get_matrix(), each.container
        bounds = _visible(each, bounds)
        placed = None
        while form and bounds:
            placed = form
            bounds = _visible(form, form.get_matrix().on_rect(*bounds))
            matrix, form = matrix.multiply(form.get_matrix()), form.container
        if not bounds or not (box := frame.box(*bounds)).touches(frame.page):
            continue
        if each.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            found.images[box] = pdfium.FPDFImageObj_GetImageDataRaw(each, None, 0)
        elif box.height < _THIN < box.width:
            middle = (box.top + box.bottom) / 2
            found.strokes.append(Box(box.left, middle, box.right, middle))
            found.edges.append(found.strokes[-1])
        elif box.width < _THIN < box.height:
            middle = (box.left + box.right) / 2
            found.edges.append(Box(middle, box.top, middle, box.bottom))
        elif not _is_on_own_colour(each, box, grounds):
            sides = list(_sides(each, matrix, frame))
            straight = [side for side in sides if min(side.width, side.height) < 0.3]
            found.edges += (side for side in straight if max(side.width, side.height) > _THIN)
            is_swatch = max(box.width, box.height) < 12 and 0.8 < box.width / max(box.height, 1) < 1.25
            if len(straight) < len(sides) or 2 < max(box.width, box.height) < 7 or is_swatch:
                found.shapes.append(box)
                if placed:
                    pieces[placed] += 1
    for form, total in pieces.items():
        if total >= _FEWEST_PIECES and (bounds := _visible(form, form.get_bounds())):
            found.artwork.append(frame.box(*bounds))
    return found


def _is_on_own_colour(path: Any, box: Box, grounds: list[tuple[Box, tuple[int, ...]]]) -> bool:
    """Returns whether a filled shape has no edge to see, as where Word shades a cell and then its text."""
    fill, stroke, channels = ctypes.c_int(), ctypes.c_int(), [ctypes.c_uint() for _ in range(4)]
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    if stroke.value or not fill.value or pdfium.FPDFPath_CountSegments(path) > 5:
        return False
    pdfium.FPDFPageObj_GetFillColor(path, *channels)
    colour = tuple(channel.value for channel in channels)
    under = next((each for each in grounds[:-4:-1] if around([each[0], box]).area < each[0].area + 20), None)
    grounds.append((box, colour))
    return under is not None and under[1] == colour


def _visible(drawing: Any, bounds: tuple[float, ...]) -> tuple[float, ...]:
    """Returns the bounds of what is left of cropped artwork, which is in the file whole, or else nothing."""
    left, bottom, right, top = bounds
    clip = pdfium.FPDFPageObj_GetClipPath(drawing)
    for path in range(pdfium.FPDFClipPath_CountPaths(clip) if clip else 0):
        length = min(pdfium.FPDFClipPath_CountPathSegments(clip, path), _MOST_POINTS)
        points = [_point(pdfium.FPDFClipPath_GetPathSegment(clip, path, at)) for at in range(length)]
        if points:
            xs, ys = zip(*points, strict=True)
            left, right = max(left, min(xs)), min(right, max(xs))
            bottom, top = max(bottom, min(ys)), min(top, max(ys))
    return (left, bottom, right, top) if left <= right and bottom <= top else ()


def _point(segment: Any) -> tuple[float, float]:
    x, y = ctypes.c_float(), ctypes.c_float()
    pdfium.FPDFPathSegment_GetPoint(segment, x, y)
    return x.value, y.value


def _sides(path: Any, matrix: Any, frame: Frame) -> Iterator[Box]:
    points = []
    for at in range(min(pdfium.FPDFPath_CountSegments(path), _MOST_POINTS)):
        segment = pdfium.FPDFPath_GetPathSegment(path, at)
        points.append(
            (*frame.point(*matrix.on_point(*_point(segment))), pdfium.FPDFPathSegment_GetType(segment))
        )
    for (x0, y0, _), (x1, y1, kind) in pairwise(points):
        if kind != pdfium.FPDF_SEGMENT_MOVETO:
            yield Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def strike_out(runs: list[WordRun], drawings: Drawings) -> None:
    """Marks the words with a line through them, which is how an edition shows what no longer holds."""
    for run in runs:
        for line in drawings.strokes:
            within = run.left - run.size < line.left and line.right < run.right + run.size
            if within and 0.15 < (run.baseline - line.top) / run.size < 0.45:
                for word in run.words:
                    is_crossed = word.baseline - 0.6 * word.size < line.top < word.baseline
                    if is_crossed and line.left - 1 < word.left and (word.left + word.right) / 2 < line.right:
                        word.style = replace(word.style, struck=True)


def mark_underlined(runs: list[WordRun], drawings: Drawings) -> None:
    """Marks the words of each run that has a line under it, and none that goes on beyond it."""
    for run in runs:
        # The line may be broken where a letter reaches through it.
        pieces = [line for line in drawings.strokes if 0 < (line.top - run.baseline) / run.size < 0.3]
        pieces = [line for line in pieces if line.left < run.right and run.left < line.right]
        if pieces and 0.5 * run.width < sum(line.width for line in pieces) < run.width + 0.5 * run.size:
            line = around(pieces)
            for word in run.words:
                word.underlined = line.left < word.right and word.left < line.right


def add_drawn_bullets(runs: list[WordRun], drawings: Drawings) -> None:
    """A browser draws a list's bullets, and does not set them as text."""
    for dot in [shape for shape in drawings.shapes if max(shape.width, shape.height) < 9]:
        for at, run in enumerate(runs):
            beside = 0 < run.left - dot.right < 1.5 * run.size and run.top < dot.top < dot.bottom < run.bottom
            if beside and 0.6 < dot.width / max(dot.height, 0.1) < 1.6 and dot.height < 0.6 * run.size:
                bullet = make_word(BULLET, Style(), run.size, dot.left, dot.right, run.baseline)
                runs[at] = WordRun([bullet, *run.words], run.order)
                drawings.shapes.remove(dot)
                break


def clusters(boxes: list[Box], within: float) -> list[Box]:
    """The box around each group of boxes that touch."""
    groups: list[Box] = []
    for box in boxes:
        while touched := [group for group in groups if group.touches(box, within)]:
            groups = [group for group in groups if group not in touched]
            box = around([box, *touched])
        groups.append(box)
    return groups
