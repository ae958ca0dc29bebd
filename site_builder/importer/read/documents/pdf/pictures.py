"""Chooses which of a page's images and drawings are pictures, and cuts them out as the page shows them."""

import io
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import Any

from PIL import Image

from ....check.pdf_grounds import lost_symbols
from ....check.reading import Doubt
from ...boxes import Box, around
from ..document import Document, Paragraph, Picture, Span, Style, Table
from ..layout.hyphens import joined_lines
from ..layout.page import Inset, SourcePage, WordRun, make_word
from .captions import caption_of, with_callouts
from .drawings import Drawings, clusters

_PIXELS_A_POINT = 2.2
_MOST_PIXELS_ACROSS = 1600
#: Of a picture with more words in large type on it, only those in small type are its labels.
_MOST_LABELS = 30
_FEWEST_PIECES = 6
#: As a multiple of the body's size, what a caption counts as, so that a bold one is no heading.
_CAPTION_SIZE = 0.8


def cut_out(pdf_page: Any, box: Box) -> Picture:
    width, height = pdf_page.get_size()
    crop = [max(side, 0) for side in (box.left, height - box.bottom, width - box.right, box.top)]
    scale = min(_PIXELS_A_POINT, _MOST_PIXELS_ACROSS / max(box.width, box.height))
    image = pdf_page.render(scale=scale, crop=crop).to_pil().convert("RGB")
    is_drawing = image.getcolors(2000) is not None
    stream = io.BytesIO()
    image.save(stream, "PNG" if is_drawing else "JPEG", quality=85)
    return Picture(stream.getvalue(), ".png" if is_drawing else ".jpg")


def _position(box: Box) -> tuple[int, ...]:
    return tuple(round(side / 3) for side in (box.left, box.top, box.right, box.bottom))


class PictureFinder:
    """Takes each page's drawings with `note`, then gives each page its pictures with `place`."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._boxes: dict[int, list[Box]] = {}
        self._looks: dict[Box, tuple[int, ...]] = {}
        #: By page, the images that are too small to be its paper.
        self._patches: dict[int, list[Box]] = {}
        self._patch_uses: Counter[tuple[int, ...]] = Counter()
        self._uses: Counter[tuple[int, ...]] = Counter()

    def note(self, page: SourcePage, drawings: Drawings) -> None:
        paper = Box(0, 0, page.width, page.height)
        images = [box for box in (_clipped(box, paper) for box in drawings.images) if box.area > 0]
        shapes = [box for box in (_clipped(box, paper) for box in drawings.shapes) if box.area > 0]
        behind = [box for box in images if _is_background(box, page)]
        self._document.dropped["Pictures behind the text"] += [f"page {page.number}"] * len(behind)
        self._patches[page.number] = [box for box in images if box.area < 0.3 * paper.area]
        self._patch_uses.update(set(map(_position, self._patches[page.number])))
        images = [box for box in images if box not in behind]
        shapes = [box for box in shapes if not _is_background(box, page)]
        in_cells = _take_from_cells(page, images, shapes)
        artwork = [box for box in drawings.artwork if _is_diagram(box, page)]
        boxes = clusters(images + artwork + clusters(shapes, 6), 2)
        # The pieces of a page's border add up to a box around its text. So may a figure.
        frames = [box for box in boxes if _is_background(box, page) and not _is_figure(box, shapes, page)]
        boxes = [box for box in boxes if box not in frames]
        framed = clusters([image for image in images if any(box.holds(image) for box in frames)], 0)
        boxes += [box for box in framed if not _is_background(box, page)]
        self._document.dropped["Drawings around or behind the text"] += [f"page {page.number}"] * len(frames)
        boxes = [with_callouts(box, drawings.edges, page.runs) for box in boxes]
        self._boxes[page.number] = [box for box in boxes + in_cells if min(box.width, box.height) >= 6]
        for box in self._boxes[page.number]:
            # Each page of a list of cards or scenarios has another picture in the same place.
            content = sum(length for image, length in drawings.images.items() if box.holds(image))
            self._looks[box] = (*_position(box), 0 if _is_in_margin(box, page) else content)
        self._uses.update({self._looks[box] for box in self._boxes[page.number]})

    def warn_of_pictured_words(self, pages: list[SourcePage], body_size: float) -> None:
        strips = [
            page.number
            for page in pages
            for inset in page.insets
            if inset.order < 0 and _is_strip(inset, body_size)
        ]
        if len(strips) > 2:
            message = (
                f"{len(strips)} pictures have the shape of a heading, the first of them here. "
                "The PDF has no text for them: type their words, to have them listed and searched."
            )
            self._document.doubts.append(Doubt(message, strips[0]))

    def place(self, page: SourcePage, pdf_page: Any, body_size: float) -> None:
        kept = self._boxes[page.number]
        own = [box for box in self._patches[page.number] if self._patch_uses[_position(box)] < 3]
        left_out = [
            box for box in own if not any(around([each, box]).area < 1.05 * each.area for each in kept)
        ]
        self._document.doubts += lost_symbols(page.number, pdf_page, left_out, kept)
        for box in self._boxes[page.number]:
            if box.width < 0.15 * page.width and any(map(box.holds, page.tabs)):
                continue
            if self._uses[self._looks[box]] >= max(
                3, 0 if _is_in_margin(box, page) else len(self._boxes) / 3
            ):
                self._document.dropped["Ornaments that pages repeat"].append(f"page {page.number}")
                continue
            picture = cut_out(pdf_page, box)
            if _is_blank(picture):
                self._document.dropped["Pictures that a reader does not see"].append(f"page {page.number}")
            elif not (
                _set_in_cell(page, box, picture)
                or _set_in_gap(page, box, picture)
                or (box.height <= 2 * body_size and _set_in_line(page, box, picture))
            ):
                _set_apart(page, box, picture, body_size)


def _take_from_cells(page: SourcePage, images: list[Box], shapes: list[Box]) -> list[Box]:
    """Returns the picture in each cell of the page's tables, however close it is to the next cell's."""
    tables = [inset.block for inset in page.insets if isinstance(inset.block, Table)]
    found = []
    areas = [Box(*cell.area) for table in tables for cell in table.cells() if cell.area]
    for area in areas:
        own = [box for box in images + shapes if area.holds(box) and box.area < 1.2 * area.area]
        found += clusters(own, 1)
        for boxes in (images, shapes) if own else ():
            boxes[:] = [box for box in boxes if box not in own]
    return found


def _is_blank(picture: Picture) -> bool:
    return picture.suffix == ".png" and Image.open(io.BytesIO(picture.data)).getcolors(1) is not None


def _set_in_cell(page: SourcePage, box: Box, picture: Picture) -> bool:
    """Adds a picture to the cell of a ruled table that it lies in."""
    for inset in page.insets:
        for cell in inset.block.cells() if isinstance(inset.block, Table) and inset.holds(box) else ():
            if cell.area and (area := Box(*cell.area)).holds(box) and box.area < 1.2 * area.area:
                cell.spans += [Span(" "), Span("", picture=picture)][not cell.spans :]
                return True
    return False


def _is_in_margin(box: Box, page: SourcePage) -> bool:
    return min(box.bottom, page.height - box.top) < 0.13 * page.height


def _is_strip(box: Box, body_size: float) -> bool:
    return box.height < 5 * body_size and 2.5 < box.width / box.height < 20


def _clipped(box: Box, paper: Box) -> Box:
    left, top = max(box.left, 0), max(box.top, 0)
    return Box(left, top, max(min(box.right, paper.right), left), max(min(box.bottom, paper.bottom), top))


def _is_background(box: Box, page: SourcePage) -> bool:
    on_it = [run for run in page.runs if box.holds(run)]
    if not on_it:
        return box.area > 0.8 * page.width * page.height and bool(page.insets)
    is_flat = box.height < 4 * max(run.size for run in on_it) and box.width > 2.5 * box.height
    is_banner = is_flat and any(len(run.text) > 3 for run in on_it)
    has_prose = sum(len(run.words) >= 4 for run in on_it) >= 2
    is_crowded = sum(run.area for run in on_it) > 0.15 * box.area
    return is_banner or (has_prose and is_crowded) or box.area > 0.8 * page.width * page.height


def _is_diagram(artwork: Box, page: SourcePage) -> bool:
    """Returns whether placed artwork has only labels on it. A whole page or a chart may be placed too."""
    runs = [run for run in page.runs if artwork.holds(run)]
    is_small = artwork.area < 0.3 * page.width * page.height and not any(map(artwork.touches, page.insets))
    return is_small and bool(runs) and all(len(run.words) <= 4 for run in runs) and not _stand_in_rows(runs)


def _is_figure(box: Box, shapes: list[Box], page: SourcePage) -> bool:
    """Returns whether many of a drawing's pieces are in its middle, where a border has none."""
    across, down = box.width / 4, box.height / 4
    middle = Box(box.left + across, box.top + down, box.right - across, box.bottom - down)
    is_shaped_so = box.width < 4 * box.height and box.area < 0.5 * page.width * page.height
    return is_shaped_so and sum(map(middle.holds, shapes)) >= _FEWEST_PIECES


def _set_in_gap(page: SourcePage, box: Box, picture: Picture) -> bool:
    """Makes a word of a symbol that a line leaves room for, though its glow may reach over other lines."""
    level = [run for run in page.runs if box.top < run.baseline - run.size / 3 < box.bottom]
    for before, after in pairwise(level):
        is_gap = before.order + 1 == after.order and abs(before.baseline - after.baseline) < 1
        fills = max(abs(box.left - before.right), abs(after.left - box.right)) < 0.7 * before.size
        if is_gap and fills and before.right < after.left and max(box.width, box.height) < 3 * before.size:
            word = make_word("", Style(), before.size, before.right, after.left, before.baseline)
            word.picture = picture
            at = page.runs.index(before)
            page.runs[at] = WordRun([*before.words, word], before.order)
            return True
    return False


def _set_in_line(page: SourcePage, box: Box, picture: Picture) -> bool:
    """Makes a word of a symbol that has text beside it, or that stands in a row of cells."""
    beside = [run for run in page.runs if box.top < run.baseline - run.size / 3 < box.bottom]
    run = next((run for run in beside if run.touches(box, 0.7 * run.size)), None)
    is_cell = len(beside) > 1 and all(run.width < 8 * run.size for run in beside)
    level = run or (beside[0] if is_cell else None)
    if level is None or box.width > 4 * level.size:
        return False
    word = make_word("", Style(), level.size, box.left, box.right, level.baseline)
    word.picture = picture
    if run:
        page.runs[page.runs.index(run)] = WordRun(
            sorted([*run.words, word], key=lambda each: each.left), run.order
        )
    else:
        page.runs.append(WordRun([word], level.order))
    return True


def _stand_in_rows(runs: list[WordRun]) -> bool:
    """Returns whether they are a chart that is printed on the picture."""
    rows = Counter(round(run.baseline) for run in runs)
    length, times = Counter(rows.values()).most_common(1)[0]
    return length > 1 and times > 2 and length * times > len(runs) / 2


def _is_next_line(run: WordRun, above: WordRun) -> bool:
    is_under = (
        0 < run.baseline - above.baseline < 1.5 * run.size and abs(run.left - above.left) < 2 * run.size
    )
    return is_under and run.size == above.size


def _set_apart(page: SourcePage, box: Box, picture: Picture, body_size: float) -> None:
    labels = [run for run in page.runs if box.holds(run)]
    # A picture's box may reach under the text that flows around it.
    large_words = sum(len(run.words) for run in labels if run.size >= 0.9 * body_size)
    if large_words > _MOST_LABELS or any(len(run.words) > 5 for run in labels):
        labels = [run for run in labels if run.size < 0.9 * body_size or len(run.text) < 4]
    prose = [run for run in page.runs if len(run.words) > 5 and run not in labels]
    labels = [run for run in labels if not any(_is_next_line(run, other) for other in prose)]
    if labels and sum(len(run.words) for run in labels) <= 4 * _MOST_LABELS and not _stand_in_rows(labels):
        page.runs = [run for run in page.runs if run not in labels]
        picture = replace(picture, description=" ".join(run.text for run in labels))
    block = Paragraph([Span("", picture=picture)], page.number)
    if box.width < 0.3 * page.width and (caption := caption_of(box, page.runs, body_size)):
        page.runs = [run for run in page.runs if run not in caption]
        block.text += [Span(" "), *joined_lines(caption)]
        block.size = _CAPTION_SIZE
    page.insets.append(Inset(box.left, box.top, box.right, box.bottom, block, order=-1))
