"""Makes a book of a Markdown file, or of a folder of them."""

import posixpath
import re
from pathlib import Path

from ...load.prose.syntax.front_matter import is_draft
from ...load.prose.syntax.parse import parse_page
from ..check.readings.text import read_markdown
from ..read.documents.document import Progress, Unreadable
from ..read.documents.layout.hyphens import KnownWords
from ..read.formats import MOST_TEXT_BYTES, SUFFIXES, open_source
from .book import CONTENTS, Book, check_chapter_lengths, page_names
from .markdown_links import Relinker, linked_pages
from .markdown_pages import chapters_of_file, join_page_breaks, part_joined_rules, without_contents

MOST_FILES = 2000
#: The file in which mdBook and GitBook list a book's pages in order.
_SUMMARY = "SUMMARY.md"
_DRAFT = "---\ndraft: true\n---\n\n"
_HEADING = re.compile(r"^(?:#{1,6} |={3,}$|-{3,}$)", re.MULTILINE)


def book_of_file(text: str, path: Path) -> Book:
    book = Book(reading=read_markdown([text]))
    text = _tidied({path.name: text}, book)[path.name]
    parts = chapters_of_file(text)
    names = page_names([part.title or path.stem for part in parts])
    new_headings = [
        f"{name}#{heading}"
        for name, part in zip(names, parts, strict=True)
        for heading in _headings(part.text)
    ]
    places = {f"#{old}": new for old, new in zip(_headings(text), new_headings, strict=False)}
    for name, part in zip(names, parts, strict=True):
        places = {f"#{id}": f"{name}#{id}" for id in parse_page(part.text, "").ids} | places
    # Its links may use the address that its front matter gives it.
    addresses = [path.name, *(address.strip("/") for address in parse_page(text, "").addresses)]
    moved = {address + old: new for address in addresses for old, new in {"": names[0], **places}.items()}
    relinker = Relinker(path.parent, moved, book)
    for name, part in zip(names, parts, strict=True):
        # Each chapter of a draft is a draft.
        front = _DRAFT if is_draft(text) and not is_draft(part.text) else ""
        book.pages[name] = front + relinker.relink(part.text, path.name, name)
    return book


def _headings(text: str) -> list[str]:
    return [anchor.github_name for anchor in parse_page(text, "").anchors.values() if anchor.depth]


def book_of_folder(folder: Path, progress: Progress, encoding: str | None) -> Book:
    """Each file is a page, and keeps its name unless the book lists its pages in another order."""
    book = Book()
    files = _files(folder)
    texts = _read(
        [path for path in files if path.suffix.lower() in SUFFIXES["markdown"]], folder, encoding, book
    )
    check_chapter_lengths(texts.values())
    moved = {name: name for name in texts}
    if _SUMMARY in texts and len(texts) > 1:
        summary = texts.pop(_SUMMARY)
        book.dropped[CONTENTS].append(_SUMMARY)
        order = list(dict.fromkeys([*(name for name in linked_pages(summary) if name in texts), *texts]))
        titles = [parse_page(texts[name], "").title or posixpath.basename(name) for name in order]
        moved = dict(zip(order, page_names(titles), strict=True))
    book.reading = read_markdown([texts[name] for name in moved])
    relinker = Relinker(folder, moved, book)
    for name, text in _tidied(texts, book, progress).items():
        book.pages[moved[name]] = relinker.relink(text, name, moved[name])
    others = (
        path for path in files if path.suffix.lower() in (".pdf", ".docx", ".html", ".htm", ".txt", ".rst")
    )
    book.dropped["Files that are not Markdown"] += (path.relative_to(folder).as_posix() for path in others)
    return book


def _files(folder: Path) -> list[Path]:
    found: list[Path] = []
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith((".", "~")) or entry.name == "node_modules" or entry.is_symlink():
            continue
        found += _files(entry) if entry.is_dir() else [entry] if entry.is_file() else []
        if len(found) > 10 * MOST_FILES:
            raise Unreadable(f"this folder is past the limit of {10 * MOST_FILES:,} files.")
    return found


def _read(paths: list[Path], folder: Path, encoding: str | None, book: Book) -> dict[str, str]:
    if not paths:
        raise Unreadable(
            "this folder has no Markdown file. A book in another format is imported by its file."
        )
    if len(paths) > MOST_FILES or sum(path.stat().st_size for path in paths) > MOST_TEXT_BYTES:
        raise Unreadable(
            f"this folder is past the limit of {MOST_FILES:,} pages or {MOST_TEXT_BYTES // 10**6} MB of text."
        )
    texts = {}
    for path in paths:
        name = path.relative_to(folder).as_posix()
        try:
            source = open_source(path.read_bytes(), path, encoding)
        except Unreadable as error:
            raise Unreadable(f"{name}: {error}") from error
        texts[name] = source.text
        if source.guess:
            book.warnings.append(f"{name}: {source.guess[1]}")
    return texts


def _tidied(
    texts: dict[str, str], book: Book, progress: Progress = lambda done, total: None
) -> dict[str, str]:
    if not any(text.strip() for text in texts.values()):
        raise Unreadable("there is no text here.")
    check_chapter_lengths(section for text in texts.values() for section in _HEADING.split(text))
    vocabulary = KnownWords(texts.values())
    joined = {name: join_page_breaks(text, vocabulary) for name, text in texts.items()}
    kept = without_contents(joined, book.dropped[CONTENTS], progress)
    return {name: part_joined_rules(text) for name, text in kept.items()}
