"""Reads the characters of a PDF's page, each with its place and its type. Nothing here is a guess."""

import ctypes
import math
import unicodedata
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import pypdfium2.raw as pdfium

from ..boxes import Box
from ..documents.document import INVISIBLE, Style
from ..documents.symbol_fonts import as_shown, sign_font
from .fonts import PdfFonts, font_name
from .frame import Frame, angle_of
from .replacements import drop_false_replacements

UNKNOWN = "\N{REPLACEMENT CHARACTER}"
#: What PDFium puts in place of a hyphen at the end of a line.
_LINE_END_HYPHENS = (0x02, 0xFFFE)
_SOFT_HYPHEN = 0xAD
_SPACES = frozenset([9, 10, 13, 32, 0xA0, *range(0x2000, 0x200B)])
#: TeX and others draw an accent and its letter apart.
_ACCENTS = dict(
    zip(
        "`´ˆ˜¯˘˙¨˚˝ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328",
        strict=True,
    )
)


@dataclass(eq=False, slots=True)
class Stretch:
    """One of the page's text objects: characters that are drawn at once, in one type."""

    #: The object's address in PDFium.
    address: int
    font: str
    style: Style
    size: float
    #: The size across, which differs where the type is squeezed or stretched.
    em_width: float
    baseline: float
    #: In degrees, anticlockwise from the direction of the page's other text.
    slant: int
    #: Red, green and blue.
    colour: tuple[int, ...]
    glyphs: list["Glyph"] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Glyph:
    letters: str
    #: Its index among the page's characters.
    at: int
    left: float
    right: float
    #: Whether a space comes before it.
    spaced: bool
    stretch: Stretch


class PageText:
    """The characters of one page, in the file's order."""

    def __init__(self, page: Any, fonts: PdfFonts) -> None:
        #: The addresses of the stretches for which the file gives other text than their font does.
        self.replaced = drop_false_replacements(page)
        self.page, self._text, self._all_fonts = page, page.get_textpage(), fonts
        self.length: int = self._text.count_chars()
        self.frame = Frame(page, self._text)
        self._fonts: dict[int, tuple[str, Style]] = {}
        self._sides = [ctypes.c_double() for _ in range(4)]

    def ink(self, glyph: Glyph) -> Box:
        """Returns the box around the shape itself."""
        left, right, bottom, top = self._sides
        pdfium.FPDFText_GetCharBox(self._text.raw, glyph.at, left, right, bottom, top)
        return self.frame.box(left.value, bottom.value, right.value, top.value)

    def name_signs(self, glyphs: list[Glyph]) -> list[Glyph]:
        """Returns the figures and signs that their font does not name, less those that are plainly dashes.

        Such a font's codes are taken for ASCII. That holds if it spells words, but can make a minus a plus.
        """
        signs = [glyph for glyph in glyphs if not glyph.letters.isalpha() and self._is_unnamed(glyph)]
        spelling = self._all_fonts.spelling
        for glyph in glyphs:
            if not glyph.spaced or glyph.stretch.font in spelling or not glyph.letters.isalpha():
                continue
            if self._is_unnamed(glyph):
                spelling.add(glyph.stretch.font)
        unnamed = []
        for glyph in signs:
            ink, stretch = self.ink(glyph), glyph.stretch
            is_flat = ink.height < 0.16 * stretch.size and ink.width > 1.6 * ink.height
            if is_flat and ink.bottom < stretch.baseline - 0.1 * stretch.size and not stretch.slant:
                glyph.letters = glyph.letters if glyph.letters in "–—−" else "-"
            elif stretch.font not in spelling:
                unnamed.append(glyph)
        return unnamed

    def follows_typed_space(self, glyph: Glyph) -> bool:
        """Returns whether the file has a space before it, and not only a gap."""
        return glyph.spaced and pdfium.FPDFText_IsGenerated(self._text.raw, glyph.at - 1) == 0

    def _is_unnamed(self, glyph: Glyph) -> bool:
        return bool(pdfium.FPDFText_HasUnicodeMapError(self._text.raw, glyph.at) == 1)

    def read(self) -> list[Stretch]:
        text, rect, spaced = self._text.raw, pdfium.FS_RECTF(), True
        stretches: dict[int, Stretch] = {}
        last: Glyph | None = None
        for at in range(self.length):
            code = pdfium.FPDFText_GetUnicode(text, at)
            if code in _SPACES:
                spaced = spaced or not (last and self._pads_ligature(last, at))
                continue
            owner = pdfium.FPDFText_GetTextObject(text, at)
            if not owner or code in INVISIBLE:
                continue
            address = ctypes.addressof(owner.contents)
            if (stretch := stretches.get(address)) is None:
                stretch = stretches[address] = self._stretch(owner, address, at)
            pdfium.FPDFText_GetLooseCharBox(text, at, rect)
            letters = _letters(code, stretch.font)
            left, right = self.frame.across(rect)
            # A font may name a letter's shape after the first place that has it, soft hyphen and all.
            if code == _SOFT_HYPHEN and last and last.stretch is stretch and left < last.left + 0.01:
                continue
            # Google Docs and others give each hyphen and minus the code of a soft hyphen.
            if code == _SOFT_HYPHEN and right - left > 0.1 * stretch.size:
                letters = "-"
            # PDFium guesses at spaces, and finds one beside each narrow letter of widely set text.
            if spaced and last and last.at >= at - 3 and 0 < left - last.right < 0.05 * stretch.size:
                may_overhang = last.letters == "f" or last.stretch.style.italic or stretch.style.italic
                spaced = may_overhang or not pdfium.FPDFText_IsGenerated(text, at - 1)
            last = Glyph(letters, at, left, right, spaced, stretch)
            stretch.glyphs.append(last)
            spaced = False
        return list(stretches.values())

    def _pads_ligature(self, last: Glyph, space: int) -> bool:
        """Distiller draws a space in the middle of each ligature, as its second letter."""
        if last.letters[-1] not in "fhilt":
            return False
        is_shared = len(last.stretch.glyphs) > 1 and last.stretch.glyphs[-2].left == last.left
        if not (is_shared or len(last.letters) > 1) or pdfium.FPDFText_IsGenerated(self._text.raw, space):
            return False
        rect = pdfium.FS_RECTF()
        pdfium.FPDFText_GetLooseCharBox(self._text.raw, space, rect)
        return 0 < self.frame.across(rect)[0] - last.left < 0.62 * (last.right - last.left)

    def _stretch(self, owner: Any, address: int, at: int) -> Stretch:
        text, font = self._text.raw, pdfium.FPDFTextObj_GetFont(owner)
        key = ctypes.addressof(font.contents)
        if key not in self._fonts:
            self._fonts[key] = font_name(font), self._all_fonts.style(font, self.page)
        name, style = self._fonts[key]
        matrix, x, y = pdfium.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetMatrix(text, at, matrix)
        pdfium.FPDFText_GetCharOrigin(text, at, x, y)
        width = math.hypot(matrix.a, matrix.b) or 1
        height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / width
        # A font with no italic is slanted, and one with no bold is outlined.
        if (matrix.a * matrix.c + matrix.b * matrix.d) / width > 0.15 * height:
            style = replace(style, italic=True)
        if pdfium.FPDFTextObj_GetTextRenderMode(owner) == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE:
            style = replace(style, bold=True)
        points = abs(pdfium.FPDFText_GetFontSize(text, at))
        size, em_width = max(round(points * height, 1), 1), points * width or 1
        slant = round((angle_of(matrix) - self.frame.turn + 180) % 360 - 180)
        baseline = self.frame.point(x.value, y.value)[1]
        channels = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFPageObj_GetFillColor(owner, *channels)
        colour = tuple(channel.value for channel in channels[:3])
        slant = slant if abs(slant) >= 10 else 0
        return Stretch(address, name, style, size, em_width, baseline, slant, colour)


def whole_characters(glyphs: list[Glyph]) -> list[Glyph]:
    """Returns the glyphs with each loose accent on its letter, and with both halves of a rare sign as one."""
    taken = set()
    for at, glyph in enumerate(glyphs):
        if glyph.letters in _ACCENTS:
            middle = (glyph.left + glyph.right) / 2
            near = [*glyphs[at + 1 : at + 2], *glyphs[max(at - 1, 0) : at]]
            under = next((each for each in near if each.left < middle < each.right), None)
            if under and under.letters.isalpha():
                letter = under.letters.replace("ı", "i")
                under.letters = unicodedata.normalize("NFC", letter + _ACCENTS[glyph.letters])
                under.spaced = glyph.spaced if under.at > glyph.at else under.spaced
                taken.add(glyph)
        elif glyph.letters == "o" and _is_words_bullet(glyph, glyphs[at + 1 : at + 2]):
            glyph.letters = "◦"
        elif "\ud800" <= glyph.letters <= "\udfff" and glyph not in taken:
            halves = "".join(each.letters for each in glyphs[at : at + 2])
            whole = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            glyph.letters = whole[0]
            taken.update(glyphs[at + 1 : at + 2] if len(whole) == 1 else ())
    return [glyph for glyph in glyphs if glyph not in taken] if taken else glyphs


def _is_words_bullet(glyph: Glyph, following: list[Glyph]) -> bool:
    """Word draws its hollow bullet with a typewriter's o."""
    is_alone = glyph.spaced and all(each.spaced and not each.stretch.style.code for each in following)
    return (
        is_alone
        and "Courier" in glyph.stretch.font
        and all(each.left - glyph.right > 0.5 * glyph.stretch.size for each in following)
    )


@lru_cache(maxsize=4096)
def _letters(code: int, font: str) -> str:
    # A font of dingbats has no letters or figures, whatever the file says.
    if 32 < code < 0x7F and "ding" in sign_font(font):
        return as_shown(chr(code), sign_font(font))
    if code in _LINE_END_HYPHENS:
        return "-"
    if 0x80 <= code < 0xA0:
        # Old files give quotation marks and dashes their Windows codes.
        return bytes([code]).decode("cp1252", "replace")
    if 0xF020 <= code <= 0xF0FF:
        return as_shown(chr(code), sign_font(font))
    if 0xFB00 <= code <= 0xFB06:
        return unicodedata.normalize("NFKC", chr(code))
    return chr(code) if 32 <= code <= 0x10FFFF else UNKNOWN
