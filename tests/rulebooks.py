"""Invented rulebooks in each format, and what the importer makes of them."""

import io
import re
import tempfile
from pathlib import Path

import typst
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from support import write_files

from site_builder.importer.check import check_import
from site_builder.importer.check.written import written_in
from site_builder.importer.rulebook.source import read_book

SENTENCE = (
    "Reinforcements arriving through mountainous territory must immediately consolidate, notwithstanding "
    "headquarters limitations, before any counterattack is contemplated by the non-phasing player."
)


def pdf(source):
    """From Typst, in which `#L` is a long sentence."""
    return typst.compile(f"#let L = [{SENTENCE}]\n{source}".encode(), ignore_system_fonts=True)


def saved(word_document):
    stream = io.BytesIO()
    word_document.save(stream)
    return stream.getvalue()


def book_of(name, content=None, beside=()):
    """Without `content`, `name` is a folder of the files `beside`."""
    with tempfile.TemporaryDirectory() as scratch:
        files = dict(beside) if content is None else {name: content, **dict(beside)}
        return read_book(write_files(Path(scratch), files) / name, lambda done, total: None)


def blocks(book):
    """The lines of all its pages, with the long sentence as L and tables' padding taken out."""
    text = "\n".join(book.pages.values()).replace(SENTENCE, "L")
    lines = (re.sub(r" +\|", " |", line) for line in text.split("\n"))
    return [line for line in lines if line and not line.startswith("| ---")]


def dropped(book):
    return {kind: items for kind, items in book.dropped.items() if items}


def doubts(book):
    """What the check against the source says."""
    left_out = [text for texts in book.dropped.values() for text in texts]
    return [doubt.message for doubt in check_import(book.reading, written_in(book.pages), left_out).doubts]


def shown(text):
    """The words that Markdown shows."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return " ".join(BeautifulSoup(parser.render(text), "html.parser").get_text().split())
