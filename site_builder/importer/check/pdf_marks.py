"""Finds where a PDF's page shows another number than its text has: by drawn signs, overprinting or gaps."""

from collections.abc import Iterator
from itertools import pairwise

from ..read.boxes import Box
from ..read.pdf_page.glyphs import Glyph, PageText
from .differences import quote
from .pdf_text import SeenLine, SeenWord, nearest_line
from .reading import Doubt

#: In points. A drawing of this height and width comes along as a picture.
_PICTURE = 6
_LARGEST = 20
#: A line with fewer words may be a label of a map. The cells of a table have a check of their own.
_FEWEST_WORDS = 4


def drawn_signs(page: int, lines: list[SeenLine], drawings: list[Box]) -> Iterator[Doubt]:
    """Yields a doubt for each line in which a drawing is a minus, a fraction's bar, or part of a sign."""
    marks = [box for box in drawings if max(box.width, box.height) < _LARGEST]
    marks = [box for box in marks if min(box.width, box.height) < _PICTURE]
    words = [word for line in lines for word in line.words] if marks else []
    for line in lines:
        if not marks or len(line.words) < _FEWEST_WORDS or line.words[0].turned:
            continue
        em = line.size
        band = Box(line.left - em, line.baseline - 0.7 * em, line.right + em, line.baseline + 0.3 * em)
        own = [mark for mark in marks if band.holds(mark) and mark.width < 1.3 * em]
        if signs := [mark for mark in own if _is_sign(mark, line, words)]:
            before = [word.text for word in line.words if word.left < signs[0].left - 1]
            near = [word.text for word in line.words][max(len(before) - 3, 0) : len(before) + 3]
            marks = [mark for mark in marks if mark not in signs]
            kinds = "such as a minus or the line of a fraction or a ≤"
            message = f"a sign is drawn at {quote(near)}, {kinds}. See that the text has it."
            yield Doubt(message, page, tuple(sign.sides for sign in signs), " ".join(near))


def _is_sign(mark: Box, line: SeenLine, words: list[SeenWord]) -> bool:
    near = [word for word in words if word.touches(mark, 0.45 * line.size)]
    middle = (mark.left + mark.right) / 2
    crossed = [word for word in near if word.left < middle < word.right]
    if mark.top > line.baseline:
        starts = (word.text[0] for word in line.words if abs(word.left - mark.left) < 0.2 * line.size)
        return any(sign in "<>+" for sign in starts)
    if not mark.height and len(crossed) > 1 and all(word.text.isdigit() for word in crossed):
        return not all(word in line.words for word in crossed)
    if any(word in line.words for word in crossed):
        return False
    if mark.height:
        return line.left < middle < line.right
    return any(word.text[0 if word.left > middle else -1].isdigit() for word in near)


def overprinted_figures(page: int, lines: list[SeenLine], glyphs: list[Glyph]) -> Iterator[Doubt]:
    figures = [glyph for glyph in glyphs if glyph.letters.isdigit() and not glyph.stretch.slant]
    figures.sort(key=lambda glyph: (round(glyph.stretch.baseline / 3), glyph.left))
    for one, other in pairwise(figures):
        size, baseline = one.stretch.size, one.stretch.baseline
        is_level = abs(baseline - other.stretch.baseline) < 0.2 * size and one.stretch is not other.stretch
        if is_level and one.letters != other.letters and abs(other.left - one.left) < 0.15 * size:
            area = Box(one.left, baseline - 0.75 * size, one.right, baseline)
            message = f"a {one.letters} and a {other.letters} are printed on one spot. Keep the right one."
            yield Doubt(message, page, (area.sides,), nearest_line(lines, area))


def parted_figures(page: int, lines: list[SeenLine], glyphs: list[Glyph], text: PageText) -> Iterator[Doubt]:
    """Yields a doubt for each line with figures that only a narrow gap parts, as in a widely set 12."""
    areas = {}
    for one, other in pairwise(glyphs):
        if other.spaced and one.stretch is other.stretch and (one.letters + other.letters).isdigit():
            size, baseline = one.stretch.size, one.stretch.baseline
            is_narrow = 0 < other.left - one.right < 0.5 * size and not one.stretch.slant
            if is_narrow and not text.follows_typed_space(other):
                area = Box(one.left, baseline - 0.75 * size, other.right, baseline)
                areas[nearest_line(lines, area)] = area
    # TeX parts all its words by gaps.
    if areas and any(map(text.follows_typed_space, glyphs)):
        for words, area in areas.items():
            message = f"figures stand apart with no space between them, in {quote(words.split())}."
            yield Doubt(f"{message} They may be one number.", page, (area.sides,), words)
