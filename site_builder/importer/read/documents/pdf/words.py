"""Makes words of the characters that a reader sees."""

import math
from collections.abc import Iterator
from string import ascii_lowercase

from ...boxes import Box, around
from ...pdf_page.glyphs import Glyph, PageText
from ..layout.page import Turned, Word, make_word


def upright_words(glyphs: list[Glyph], text: PageText, strokes: list[Box]) -> list[Word]:
    """A word is cut where one of the `strokes` starts or ends in it, as between a struck 4 and a 5."""
    words: list[Word] = []
    ends: dict[tuple[float, float], list[float]] = {}
    for glyph in glyphs:
        stretch = glyph.stretch
        if not stretch.slant:
            size, baseline = stretch.size, stretch.baseline
            if (level := (baseline, size)) not in ends:
                crossing = [line for line in strokes if 0.1 < (baseline - line.top) / size < 0.55]
                ends[level] = [end for line in crossing for end in (line.left, line.right)]
            follows_figure = words and not glyph.spaced and words[-1].text[-1].isdigit()
            if glyph.letters.isdigit() or (follows_figure and glyph.letters in ascii_lowercase):
                # A font may have small raised figures and letters of its own, which are set on the baseline.
                foot = text.ink(glyph).bottom
                if 0.2 < (baseline - foot) / size < 0.5:
                    size, baseline = round(0.6 * size, 1), foot
            is_cut = bool(ends[level]) and any(abs(end - glyph.left) < 0.15 * size for end in ends[level])
            _add(words, glyph, size, baseline, is_cut)
    return words


def _add(words: list[Word], glyph: Glyph, size: float, baseline: float, is_cut: bool) -> None:
    last, spaced, style = words[-1] if words else None, glyph.spaced, glyph.stretch.style
    if last is None or not last.left - 1 <= glyph.left < last.right + 0.3 * size:
        spaced = True
    elif last.size != size:
        # PDFium sees a new line after a raised or lowered letter, though no gap follows it.
        spaced = spaced and glyph.left - last.right >= 0.1 * size
        # A 1 and a smaller 1/2 are not 11/2.
        is_level = abs(last.baseline - baseline) < 0.12 * size
        if is_level and size < 0.85 * last.size and (last.text[-1] + glyph.letters).isdigit():
            spaced = True
    elif (
        not (spaced or is_cut)
        and (last.style is style or last.style == style)
        and abs(last.baseline - baseline) < 0.3 * size
    ):
        last.text += glyph.letters
        last.right = max(last.right, glyph.right)
        return
    words.append(make_word(glyph.letters, style, size, glyph.left, glyph.right, baseline))
    words[-1].spaced, words[-1].colour = spaced, glyph.stretch.colour


def turned_lines(glyphs: list[Glyph], text: PageText) -> Iterator[Turned]:
    """Yields each line that runs in another direction than the page's text."""
    lines: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.stretch.slant:
            if lines and _follows(lines[-1][-1], glyph, text):
                lines[-1].append(glyph)
            else:
                lines.append([glyph])
    for line in lines:
        box, first = around(map(text.ink, line)), line[0].stretch
        words = "".join(f" {glyph.letters}" if glyph.spaced else glyph.letters for glyph in line).strip()
        yield Turned(box.left, box.top, box.right, box.bottom, words, first.style, first.size, first.slant)


def _follows(last: Glyph, glyph: Glyph, text: PageText) -> bool:
    one, other, angle = text.ink(last), text.ink(glyph), math.radians(last.stretch.slant)
    across = (other.left + other.right - one.left - one.right) / 2
    up = (one.top + one.bottom - other.top - other.bottom) / 2
    ahead = across * math.cos(angle) + up * math.sin(angle)
    aside = up * math.cos(angle) - across * math.sin(angle)
    size = glyph.stretch.size
    return -0.5 * size < ahead < 2 * size and abs(aside) < 0.75 * size
