"""Hands a file to the reader of its format."""

from typing import assert_never

from ..formats import Source
from .document import Document, Progress, Unreadable


def read_document(source: Source, progress: Progress = lambda done, total: None) -> Document:
    """Returns the file's paragraphs and tables. Raises Unreadable."""
    try:
        match source.format:
            case "pdf":
                from .pdf import read_pdf

                return read_pdf(source.data, progress)
            case "word":
                from .word import read_word

                return read_word(source.data)
            case "web":
                from .web import read_web_page

                return read_web_page(source.text, source.path.parent)
            case "text" | "markdown":
                from .plain_text import read_plain_text

                return read_plain_text(source.text)
            case "workbook":
                raise Unreadable(
                    "this is no Word file, but a workbook or an old format. Save a book as DOCX or PDF. "
                    "'tableside import' reads a workbook's tables."
                )
            case _:
                assert_never(source.format)
    except RecursionError as error:
        raise Unreadable("the parts of this file are nested too deeply to read.") from error
