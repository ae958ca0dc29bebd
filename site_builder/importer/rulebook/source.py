"""From a file or a folder to a book."""

from pathlib import Path

from ...rule_numbers import prefix_of
from ..read.documents.any_format import read_document
from ..read.documents.document import Progress, Unreadable
from ..read.documents.pictures import HIDDEN_TEXT
from ..read.formats import open_source
from .book import Book
from .from_document import book_of
from .from_markdown import book_of_file, book_of_folder
from .markdown_pages import part_joined_rules
from .number_style import find_styles

MOST_BYTES = 200_000_000


def read_book(path: Path, progress: Progress, encoding: str | None = None) -> Book:
    """Raises Unreadable."""
    book = _read(path, progress, encoding)
    # The book's own styles of number are known only once all of it is read.
    if prefixes := tuple(filter(None, map(prefix_of, find_styles(book.pages.values(), ())))):
        book.pages = {name: part_joined_rules(text, prefixes) for name, text in book.pages.items()}
    return book


def _read(path: Path, progress: Progress, encoding: str | None) -> Book:
    if path.is_dir():
        return book_of_folder(path, progress, encoding)
    if path.stat().st_size > MOST_BYTES:
        raise Unreadable(f"this file is past the limit of {MOST_BYTES // 10**6} MB.")
    if not (data := path.read_bytes()):
        raise Unreadable("this file is empty.")
    source = open_source(data, path, encoding)
    if source.format == "markdown":
        book = book_of_file(source.text, path)
    else:
        document = read_document(source, progress)
        book = book_of(document, path.stem)
        book.is_guessed, book.unseen = True, document.unseen + document.dropped.get(HIDDEN_TEXT, [])
    if source.guess:
        book.warnings.insert(0, source.guess[1])
    return book
