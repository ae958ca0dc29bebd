"""Draws the pages of a stored PDF, turned as the importer reads them."""

import io
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ..importer.read.boxes import Box
from ..importer.read.documents.pdf import open_pdf
from ..importer.read.pdf_page.frame import Frame
from ..sheets.preview import PDFIUM

_PIXELS_ACROSS = 1700


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    with PDFIUM, open_pdf(path.read_bytes()) as pdf:
        yield pdf


def page_count(path: Path) -> int:
    with _opened(path) as pdf:
        return len(pdf)


def page_sizes(path: Path, numbers: Iterable[int]) -> dict[int, Box]:
    """Leaves out the pages that the PDF lacks."""
    sizes = {}
    with _opened(path) as pdf:
        for number in numbers:
            if 1 <= number <= len(pdf):
                with closing(pdf[number - 1]) as page:
                    sizes[number] = Frame(page, page.get_textpage()).page
    return sizes


def page_picture(path: Path, number: int) -> bytes | None:
    """Returns a JPEG, or None if there is no such page."""
    with _opened(path) as pdf:
        if not 1 <= number <= len(pdf):
            return None
        with closing(pdf[number - 1]) as page:
            size = Frame(page, page.get_textpage()).page
            scale = _PIXELS_ACROSS / max(size.width, size.height / 1.5)
            image = page.render(scale=scale).to_pil().convert("RGB")
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=85)
    return stream.getvalue()
