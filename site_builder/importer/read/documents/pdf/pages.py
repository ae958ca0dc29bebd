"""Reads a PDF's pages one at a time: what a reader sees of each, for the layout and for the check."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Any

from ....check.pdf_fonts import LigatureCheck, SymbolCheck
from ....check.pdf_marks import drawn_signs, overprinted_figures, parted_figures
from ....check.pdf_text import SeenLine, page_doubts, passages_of, seen_lines
from ....check.reading import Reading
from ...boxes import Box
from ...pdf_page.annotations import Annotation, take_annotations
from ...pdf_page.fonts import PdfFonts
from ...pdf_page.glyphs import Glyph, PageText
from ...pdf_page.visible import look_at
from ..document import Document, Unreadable
from ..layout.justified import with_justified_joined
from ..layout.page import SourcePage, Word, runs_of
from ..layout.turned_headings import stand_headings_up
from .banded_tables import take_banded_tables
from .drawings import add_drawn_bullets, mark_underlined, read_drawings, strike_out
from .pictures import PictureFinder
from .ruled_tables import joined_edges, take_ruled_tables
from .words import turned_lines, upright_words

MOST_PAGE_CHARACTERS = 50_000
HIDDEN = "Words that a reader does not see"


class PageReader:
    def __init__(self, pdf: Any) -> None:
        self._pdf, self._fonts, self._ligatures = pdf, PdfFonts(), LigatureCheck()
        self.symbols = SymbolCheck()
        self.reading = Reading(unit="page")
        self.document = Document(reading=self.reading)
        self.pictures = PictureFinder(self.document)
        #: The lines of each page that has been read, as the check sees them.
        self.seen: dict[int, list[SeenLine]] = {}

    @contextmanager
    def opened(self, number: int) -> Iterator[Any]:
        """Yields PDFium's page, which stays turned as `read` left it."""
        with closing(self._pdf[number - 1]) as pdf_page:
            yield pdf_page

    def read(self, number: int, area: Box | None = None) -> SourcePage:
        """With an `area`, the layout gets only the words in that."""
        with self.opened(number) as pdf_page:
            text = PageText(pdf_page, self._fonts)
            if text.length > MOST_PAGE_CHARACTERS:
                raise Unreadable(f"page {number} is past the limit of {MOST_PAGE_CHARACTERS:,} characters.")
            annotations = take_annotations(pdf_page, text.frame)
            sight = look_at(text)
            lines = self.seen[number] = seen_lines(sight.seen, text)
            self.reading.passages += passages_of(lines, number)
            self.reading.doubts += page_doubts(number, sight, lines, annotations, text)
            self.document.dropped[HIDDEN] += [f"page {number}"] * _count_words(sight.hidden)
            self.document.unseen += _stretches(sight.hidden)
            drawings = read_drawings(pdf_page, text.frame)
            self.reading.doubts += drawn_signs(number, lines, drawings.strokes + drawings.shapes)
            self.reading.doubts += overprinted_figures(number, lines, sight.seen)
            self.reading.doubts += parted_figures(number, lines, sight.seen, text)
            self.reading.doubts += self._ligatures.doubts(number, lines, sight.seen, text)
            self.symbols.note(number, lines, sight.seen, text)
            words = upright_words(sight.seen, text, drawings.strokes + _strike_lines(annotations))
            turned = list(turned_lines(sight.seen, text))
        if area:
            words, turned = list(filter(area.holds, words)), list(filter(area.holds, turned))
        _strike_marked(words, annotations)
        runs = with_justified_joined(runs_of(words))
        page = SourcePage(number, text.frame.page.width, text.frame.page.height, runs, [], turned)
        stand_headings_up(page)
        strike_out(page.runs, drawings)
        mark_underlined(page.runs, drawings)
        add_drawn_bullets(page.runs, drawings)
        edges = joined_edges([edge for edge in drawings.edges if not area or edge.touches(area, 6)])
        take_ruled_tables(page, edges, list(drawings.images))
        take_banded_tables(page, edges)
        page.frames = [box for box in page.frames + drawings.shapes if box.width > 60 and box.height > 20]
        self.pictures.note(page, drawings)
        return page


def _stretches(glyphs: list[Glyph]) -> list[str]:
    """Returns the letters of each row of glyphs that at most a space or a line's end interrupts."""
    stretches: list[str] = []
    for at, glyph in enumerate(glyphs):
        if not at or glyph.at - glyphs[at - 1].at > 3:
            stretches.append("")
        stretches[-1] += glyph.letters
    return stretches


def _count_words(glyphs: list[Glyph]) -> int:
    places = {glyph.at for glyph in glyphs}
    return sum(glyph.at - 1 not in places for glyph in glyphs)


def _strike_lines(annotations: list[Annotation]) -> list[Box]:
    lines = []
    for box in (box for annotation in annotations if annotation.strikes for box in annotation.boxes):
        middle = (box.top + box.bottom) / 2
        lines.append(Box(box.left, middle, box.right, middle))
    return lines


def _strike_marked(words: list[Word], annotations: list[Annotation]) -> None:
    for box in (box for annotation in annotations if annotation.strikes for box in annotation.boxes):
        for word in filter(box.holds, words):
            word.style = replace(word.style, struck=True)
