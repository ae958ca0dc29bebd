"""Reads a PDF that has a text layer."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any
from unicodedata import bidirectional

import pypdfium2
import pypdfium2.raw as pdfium

from calculators.kit import count

from ....check.pdf_colours import coloured_prose
from ....check.pdf_tables import TableCheck, parts_on_pages
from ....check.reading import Doubt
from ...boxes import Box
from ...pdf_page.glyphs import UNKNOWN
from ..document import Document, Picture, Progress, Table, Unreadable, merged, texts_of
from ..layout import lay_out
from ..layout.charts import lay_out_chart
from ..layout.margins import drop_margins
from ..layout.page import SourcePage, commonest_size
from .pages import PageReader
from .pictures import cut_out

MOST_PAGES = 1000
#: A scan may have a stamp or a page number as text.
_FEWEST_PAGE_CHARACTERS = 40
_USE_OCR = (
    "Ask its publisher for a file with text, or give it a text layer with an OCR program such as OCRmyPDF."
)


@contextmanager
def open_pdf(data: bytes) -> Iterator[Any]:
    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            yield pdf
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise Unreadable("this PDF is locked with a password. Import a copy that has none.") from error
        raise Unreadable("this PDF is damaged, or it is no PDF. Download or export it again.") from error


def read_pdf(data: bytes, progress: Progress) -> Document:
    with open_pdf(data) as pdf:
        _refuse_if_unfit(pdf)
        return _read(pdf, progress)


def _refuse_if_unfit(pdf: Any) -> None:
    if len(pdf) > MOST_PAGES:
        raise Unreadable(f"this PDF has {len(pdf):,} pages, which is past the limit of {MOST_PAGES:,}.")
    # A scan may have a cover or a notice in front of it that is text.
    with_text, pictured = 0, 0
    for number in range(len(pdf)):
        with closing(pdf[number]) as page:
            if page.get_textpage().count_chars() >= _FEWEST_PAGE_CHARACTERS:
                with_text += 1
            elif any(page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_PATH])):
                pictured += 1
        if with_text > len(pdf) / 10:
            return
    if pictured:
        where = f" on {pictured} of its {len(pdf)} pages" if with_text else ""
        raise Unreadable(f"this PDF has pictures of pages, as a scan does, but no text{where}. {_USE_OCR}")


def _read(pdf: Any, progress: Progress) -> Document:
    reader, pages = PageReader(pdf), []
    document = reader.document
    for number in range(1, len(pdf) + 1):
        pages.append(reader.read(number))
        progress(number, len(pdf))
    _refuse_right_to_left(pages)
    _check_letters(pages, document)
    reader.reading.doubts += [*coloured_prose(reader.seen), *reader.symbols.doubts()]
    document.title = _printed_title(pdf.get_metadata_value("Title"), pages)
    body_size = commonest_size(word for page in pages for run in page.runs for word in run.words)
    _unmark_bold(pages)
    drop_margins(pages, body_size, document)
    for page in pages:
        has_text = bool(page.runs or page.insets)
        with reader.opened(page.number) as pdf_page:
            reader.pictures.place(page, pdf_page, body_size)
        if page.insets and not has_text:
            document.doubts.append(Doubt("this page has no text, so it is kept as a picture.", page.number))
    reader.pictures.warn_of_pictured_words(pages, body_size)
    lay_out(pages, body_size, document, partial(_picture_of, reader))
    for table in document.blocks:
        if isinstance(table, Table):
            _check_table(table, reader)
    _unmark_typewriter(document)
    return document


def _unmark_bold(pages: list[SourcePage]) -> None:
    """A bold font sets nothing apart if nearly all the book is in it."""
    words = [word for page in pages for run in page.runs for word in run.words]
    if sum(word.style.bold for word in words) > 0.8 * len(words) > 100:
        for word in words:
            word.style = replace(word.style, bold=False)


def _unmark_typewriter(document: Document) -> None:
    """A typewriter's font sets nothing apart if most of the book is in it."""
    texts = [text for block in document.blocks for text in texts_of(block)]
    spans = [span for text in texts for span in text]
    if sum(len(span.text) for span in spans if span.style.code) > sum(len(span.text) for span in spans) / 2:
        for text in texts:
            text[:] = merged(replace(span, style=replace(span.style, code=False)) for span in text)


def read_pdf_page(data: bytes, number: int, area: Box | None, *, headed: bool) -> Document:
    """Returns one page, or the chart in an `area` of it. Without `headed`, the author types the headings."""
    with open_pdf(data) as pdf:
        if number > len(pdf):
            raise Unreadable(f"this PDF has {count(len(pdf), 'page')}, so there is no page {number}.")
        reader = PageReader(pdf)
        page, document = reader.read(number, area), reader.document
        reader.reading.doubts += reader.symbols.doubts()
        if not page.runs and not page.insets:
            where = "in this area" if area else "on this page"
            raise Unreadable(
                f"there is no text {where}. If the chart is a picture, type it in a spreadsheet."
            )
        body_size = commonest_size(word for run in page.runs for word in run.words)
        if area:
            lay_out_chart(page, body_size, document)
        else:
            lay_out([page], body_size, document, partial(_picture_of, reader))
        for table in document.blocks:
            if isinstance(table, Table):
                # The box says where the chart starts, so its first row is the headings or else is none.
                table.headed = headed and (table.headed or area is not None)
                _check_table(table, reader, has_typed_headings=not headed)
        return document


def _picture_of(reader: PageReader, number: int, box: Box) -> Picture:
    with reader.opened(number) as pdf_page:
        return cut_out(pdf_page, box)


def _printed_title(title: str, pages: list[SourcePage]) -> str:
    """Returns the title in the file's properties only if a reader sees it too."""
    printed = "".join(run.text for page in pages[:3] for run in page.runs)
    return title if "".join(title.casefold().split()) in "".join(printed.casefold().split()) else ""


def _check_table(table: Table, reader: PageReader, *, has_typed_headings: bool = False) -> None:
    for part in parts_on_pages(table):
        check = TableCheck(table, part, reader.seen[part.place])
        lost = list(check.faults_around(above=not has_typed_headings))
        table.doubts += lost if lost or has_typed_headings else check.faults_of_headings()
        table.doubts += [*check.faults_inside(), *check.notes_on_it(reader.reading.doubts)]
        with reader.opened(part.place) as pdf_page:
            table.doubts += check.faults_of_looks(pdf_page)


def _refuse_right_to_left(pages: list[SourcePage]) -> None:
    letters = Counter("".join(run.text for page in pages for run in page.runs))
    backward = sum(uses for letter, uses in letters.items() if bidirectional(letter) in ("R", "AL"))
    if backward > letters.total() / 5:
        raise Unreadable(
            "this PDF is written from right to left, which cannot be read. Import its Word file."
        )


def _check_letters(pages: list[SourcePage], document: Document) -> None:
    """A font may not say which letters its shapes are."""
    runs = [(page.number, run) for page in pages for run in page.runs]
    unknown = [(number, run) for number, run in runs if _unknown_in(run.text)]
    if sum(_unknown_in(run.text) for _, run in unknown) > sum(len(run.text) for _, run in runs) / 5:
        raise Unreadable(f"this PDF's fonts do not say which letters they show. {_USE_OCR}")
    for number, group in groupby(unknown, lambda pair: pair[0]):
        own = [run for _, run in group]
        signs = count(sum(_unknown_in(run.text) for run in own), "sign")
        message = f"the PDF does not name {signs} here. Each shows as {UNKNOWN} or as a box: type it again."
        document.doubts.append(Doubt(message, number, tuple(run.sides for run in own), own[0].text))


def _unknown_in(text: str) -> int:
    return 0 if text.isascii() else sum(each == UNKNOWN or "\ue000" <= each <= "\uf8ff" for each in text)
