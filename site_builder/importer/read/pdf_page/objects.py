"""Lists the text objects of a PDF's page."""

from collections.abc import Iterator
from typing import Any

import pypdfium2.raw as pdfium


def text_objects(page: Any, form: Any = None) -> Iterator[Any]:
    """Yields PDFium's handle of each, in the file's order, with those of placed artwork."""
    total = pdfium.FPDFFormObj_CountObjects(form) if form else pdfium.FPDFPage_CountObjects(page)
    for at in range(total):
        each = pdfium.FPDFFormObj_GetObject(form, at) if form else pdfium.FPDFPage_GetObject(page.raw, at)
        kind = pdfium.FPDFPageObj_GetType(each)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            yield each
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            yield from text_objects(page, each)
