"""Tells a file's format, and turns its bytes into text. Both import commands start here."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import chardet

from calculators.kit.words import shorten

from .documents.document import Unreadable

Format = Literal["pdf", "word", "workbook", "web", "markdown", "text"]
MOST_TEXT_BYTES = 10_000_000
ZIP = b"PK\x03\x04"
#: How an old Office file starts, and also a new one with a password.
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
SUFFIXES: dict[Format, tuple[str, ...]] = {
    "pdf": (".pdf",),
    "word": (".docx",),
    "workbook": (".xlsx", ".xlsm", ".xltx", ".xls", ".ods", ".ots"),
    "web": (".html", ".htm", ".xhtml"),
    "markdown": (".md", ".markdown"),
}
_OTHER_FORMATS: tuple[str, ...] = (
    ".doc",
    ".odt",
    ".rtf",
    ".pages",
    ".epub",
    ".mht",
    ".mhtml",
    ".indd",
    ".zip",
)
_OTHER_FORMATS += (".numbers", ".xlsb", ".gif", ".jpeg", ".jpg", ".png", ".webp")
_WEB_PAGE = re.compile(rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|table|meta|head|body)\b")
_MARKDOWN_SIGNS = re.compile(r"(?:\A|\n\n)#{1,6} \S.*\n(?!#)|^\|? *:?-{3,}:? *\|", re.MULTILINE)
#: A chart has too few words to tell one Latin alphabet from another. A web page names its own encoding.
_USUAL_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251")
_DECLARED = 0.95


@dataclass(frozen=True)
class Source:
    """A file to import."""

    path: Path
    format: Format
    data: bytes
    #: Of a web page, Markdown or plain text.
    text: str = ""
    #: If the encoding is a guess, a line that shows the result, and what to tell the author.
    guess: tuple[int, str] | None = None


def open_source(data: bytes, path: Path, encoding: str | None = None) -> Source:
    """Returns the file with its format and its text. Raises Unreadable."""
    format = format_of(data, path)
    if format in ("pdf", "word", "workbook"):
        return Source(path, format, data)
    if len(data) > MOST_TEXT_BYTES:
        raise Unreadable(f"this file is past the limit of {MOST_TEXT_BYTES // 10**6} MB of text.")
    among = None if format == "web" else _USUAL_ENCODINGS
    found = chardet.detect(data, max_bytes=MOST_TEXT_BYTES, include_encodings=among, prefer_superset=True)
    text = _decoded(data, encoding or found["encoding"])
    is_sure = encoding or found["confidence"] >= _DECLARED or str(found["encoding"]).lower().startswith("utf")
    # Notepad adds .txt to a Markdown file's name.
    if path.suffix.lower() == ".txt" and format == "text" and len(_MARKDOWN_SIGNS.findall(text)) > 1:
        format = "markdown"
    return Source(path, format, data, text, None if is_sure else _guess(text, str(found["encoding"])))


def format_of(data: bytes, path: Path) -> Format:
    """Returns the format that a file's first bytes show, or else the one that its name gives."""
    suffix = path.suffix.lower()
    named: Format = next((format for format, suffixes in SUFFIXES.items() if suffix in suffixes), "text")
    if data.lstrip().startswith(b"%PDF-"):
        return "pdf"
    if suffix in _OTHER_FORMATS:
        raise Unreadable(f"a {suffix} file cannot be imported. Save the book as DOCX, PDF or HTML.")
    if data.startswith(ZIP) and named not in ("word", "workbook"):
        return "word" if b"word/document" in data else "workbook"
    if data.startswith((ZIP, COMPOUND_FILE)):
        return "word" if named == "word" else "workbook"
    # What many programs export as .xls is a web page or plain text.
    if named != "markdown" and _WEB_PAGE.match(data):
        return "web"
    return "text" if suffix == ".xls" else named


def _decoded(data: bytes, encoding: str | None) -> str:
    try:
        text = data.decode(encoding) if encoding else "\0"
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        kind = f"not {encoding} text" if encoding else "no PDF, DOCX, workbook, web page or text"
        raise Unreadable(f"this is {kind}. Save text as UTF-8, or name its encoding with --encoding.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _guess(text: str, encoding: str) -> tuple[int, str] | None:
    word = re.search(r"[!-~]{0,20}[^\0-\x7f][^ \t\n]{0,20}", text) if not text.isascii() else None
    if word is None:
        return None
    fix = "If that is wrong, name the encoding, as in --encoding cp1250."
    message = f"this file is not UTF-8. Read as {encoding}, it has {shorten(word[0])}. {fix}"
    return text.count("\n", 0, word.start()) + 1, message
