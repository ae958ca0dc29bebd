"""Finds where a PDF's fonts draw other shapes than they name: a ligature or a symbol for a letter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ..read.boxes import Box
from ..read.documents.document import Style
from ..read.pdf_page.glyphs import Glyph, PageText
from .differences import quote
from .pdf_text import SeenLine, nearest_line
from .reading import Doubt

_FIRST_LETTERS = ("f", "t")
_WIDER = 1.25
_ONE_LETTER = re.compile(r"([A-Za-z])\1*")
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?([^-,]*)")


class LigatureCheck:
    """Finds a ligature that is named by its first letter alone, so that "five" reads "fve".

    It is wider than the narrowest shape that its font has drawn for that letter.
    """

    def __init__(self) -> None:
        #: Width and height in ems, by font, style and letter.
        self._plain: dict[tuple[str, Style, str], tuple[float, float]] = {}

    def doubts(
        self, page: int, lines: list[SeenLine], glyphs: list[Glyph], text: PageText
    ) -> Iterator[Doubt]:
        shapes = []
        for glyph in _lone_letters(glyphs):
            ink, stretch = text.ink(glyph), glyph.stretch
            key = stretch.font, stretch.style, glyph.letters
            size = ink.width / stretch.em_width, ink.height / stretch.size
            self._plain[key] = min(self._plain.get(key, size), size)
            shapes.append((key, size, ink))
        wide: list[Box] = []
        for key, (width, height), ink in shapes:
            plain_width, plain_height = self._plain[key]
            # A small capital is wider too, but it is lower.
            if width > _WIDER * plain_width and height > 0.95 * plain_height:
                wide.append(ink)
        words = [word for line in lines for word in line.words if any(map(word.holds, wide))]
        if words:
            listed = quote(list(dict.fromkeys(word.text.strip(".,;:()") for word in words)), whole=True)
            message = f"the PDF names joined letters, such as fi, by only the first. Mend {listed}."
            near = next(line.text for line in lines if words[0] in line.words)
            yield Doubt(message, page, tuple(word.sides for word in words), near)


def _lone_letters(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """Yields each f and t that has its shape to itself. The letters of a well-named ligature share one."""
    for at, glyph in enumerate(glyphs):
        if glyph.letters not in _FIRST_LETTERS or glyph.stretch.slant:
            continue
        if sum(each.left == glyph.left for each in glyphs[max(at - 1, 0) : at + 2]) == 1:
            yield glyph


class SymbolCheck:
    """Finds the fonts that never spell a word, whose letters may be a game's own symbols."""

    def __init__(self) -> None:
        self._spelling: set[str] = set()
        #: By a font's family: its lone letters, and a doubt's place for the first of them.
        self._letters: dict[str, dict[str, None]] = {}
        self._first: dict[str, Doubt] = {}

    def note(self, page: int, lines: list[SeenLine], glyphs: list[Glyph], text: PageText) -> None:
        for font, run in groupby(glyphs, lambda glyph: glyph.stretch.font):
            family = _FAMILY.findall(font)[0]
            if family in self._spelling:
                continue
            own = list(run)
            words = "".join(f" {glyph.letters}" if glyph.spaced else glyph.letters for glyph in own).split()
            if any(len(set(filter(str.isalpha, word))) > 2 for word in words):
                self._spelling.add(family)
            # A formula's letters are in italics.
            elif not own[0].stretch.style.italic:
                for word in filter(_ONE_LETTER.fullmatch, words):
                    self._letters.setdefault(family, {})[word[0]] = None
                    if family not in self._first:
                        ink = text.ink(own[0])
                        self._first[family] = Doubt("", page, (ink.sides,), nearest_line(lines, ink))

    def doubts(self) -> Iterator[Doubt]:
        for family, letters in self._letters.items():
            if family not in self._spelling:
                listed = quote(list(letters), whole=True)
                message = (
                    f"a font has only lone letters, which may be symbols: {listed}, here and further on."
                )
                yield replace(self._first[family], message=f"{message} Type what each stands for.")
