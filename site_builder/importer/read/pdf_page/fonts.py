"""Tells bold, italic and typewriter fonts from plain ones."""

import ctypes
import re
from collections import Counter
from statistics import median
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

from ..documents.document import Style

# The short forms are those of TeX's and URW's fonts.
_BOLD = re.compile(r"(?i:bold|black|heavy|demi)|-(Bd|Blk|Hv|Medi(?!um))|^(CM|SF|EC)\w*BX|^CMB[0-9]")
_ITALIC = re.compile(r"(?i:ital|obli|slant|kursiv)|It$|^(CM|SF|EC)\w*(TI|SL)[0-9]")
_TYPEWRITER = re.compile(r"(?i:mono(?!type)|courier|consolas|menlo|NimbusMon)|^(CM|SF|EC)\w*TT[0-9]")
_PLAIN = re.compile(r"(?i:regu|roman|book|light|symbol|ding|math|arial|helvetica|calibri|serif|sans)|^CM")
_ITALIC_FLAG = 0x40
_PIXELS_AN_EM = 60
#: In ems. A plain letter's stem is about 0.085 thick, and a bold one's about 0.13.
_BOLD_STEM = 0.112
_ITALIC_SLANT = 0.2
_MOST_GUESSES = 4


def font_name(font: Any) -> str:
    buffer = ctypes.create_string_buffer(256)
    pdfium.FPDFFont_GetBaseFontName(font, buffer, len(buffer))
    return buffer.value.decode("latin-1")


class PdfFonts:
    """Remembers the fonts of one file."""

    def __init__(self) -> None:
        self._styles: dict[str, Style] = {}
        self._guesses: Counter[str] = Counter()
        #: The fonts that do not name their letters, but have been seen to start words with ASCII's codes.
        self.spelling: set[str] = set()

    def style(self, font: Any, page: Any) -> Style:
        name = font_name(font)
        if name in self._styles:
            return self._styles[name]
        style, is_sure = _style(name.rpartition("+")[2], font, page)
        self._guesses[name] += 1
        if name and (is_sure or self._guesses[name] >= _MOST_GUESSES):
            self._styles[name] = style
        return style


def _style(name: str, font: Any, page: Any) -> tuple[Style, bool]:
    """Returns the style, and whether the page has enough of the font to be sure of it."""
    bold, code = bool(_BOLD.search(name)), bool(_TYPEWRITER.search(name))
    italic = bool(_ITALIC.search(name) or max(pdfium.FPDFFont_GetFlags(font), 0) & _ITALIC_FLAG)
    if bold or code or _ITALIC.search(name) or _PLAIN.search(name):
        return Style(bold=bold, italic=italic, code=code), True
    # Many programs name their fonts F1, F2 and so on, which leaves only the letters' shapes to go by.
    if samples := _samples(font, page):
        bold = _stem(samples) > _BOLD_STEM * _PIXELS_AN_EM
        italic = _uprightness(samples, _ITALIC_SLANT) > _uprightness(samples, 0)
    return Style(bold=bold, italic=italic), sum(sample.width for sample in samples) > 15 * _PIXELS_AN_EM


def _samples(font: Any, page: Any) -> list[Image.Image]:
    """Pictures of the page's longest stretches of text in a font, with the ink white."""
    address = ctypes.addressof(font.contents)
    objects = [
        each
        for each in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT])
        if ctypes.addressof(pdfium.FPDFTextObj_GetFont(each).contents) == address
    ]
    samples: list[Image.Image] = []
    for each in sorted(objects, key=lambda each: each.get_bounds()[0] - each.get_bounds()[2])[:20]:
        matrix, (left, bottom, right, top) = each.get_matrix(), each.get_bounds()
        size = abs(each.get_font_size() * matrix.d)
        if not size or max(right - left, top - bottom) > 100 * size:
            continue
        if bitmap := pdfium.FPDFTextObj_GetRenderedBitmap(page.pdf, page, each, _PIXELS_AN_EM / size):
            ink = pypdfium2.PdfBitmap.from_raw(bitmap).to_pil().getchannel("A")
            samples += [ink.point(lambda shade: 255 * (shade > 127))] if ink.getbbox() else []
        if sum(sample.width for sample in samples) > 20 * _PIXELS_AN_EM:
            break
    return samples


def _stem(samples: list[Image.Image]) -> float:
    """The usual width of the ink in a row of pixels."""
    widths = Counter(len(run) for sample in samples for run in re.findall(rb"\xff+", sample.tobytes()))
    return median(widths.elements()) if widths else 0


def _uprightness(samples: list[Image.Image], slant: float) -> int:
    """Is highest at the slant that sets the stems upright, since their ink then gathers in few columns."""
    total = 0
    for sample in samples:
        size = (sample.width + sample.height, sample.height)
        sheared = sample.transform(size, Image.Transform.AFFINE, (1, -slant, 0, 0, 1, 0))
        total += sum(ink**2 for ink in sheared.resize((size[0], 1), Image.Resampling.BOX).tobytes())
    return total
