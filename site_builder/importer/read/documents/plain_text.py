"""Reads plain text as pages of letters of one width, so that it has columns and tables as a PDF does."""

import re

from ...check.readings.text import read_text
from .document import INVISIBLE, Document, Paragraph, Style, Unreadable, words_of
from .labels import ends_sentence
from .layout import lay_out
from .layout.margins import drop_margins
from .layout.page import SourcePage, Word, WordRun, make_word
from .layout.stray_heads import drop_stray_heads
from .layout.typed_columns import sort_into_columns

MOST_LINES = 60_000
_SIZE, _LETTER, _LEADING = 10, 5, 12
#: A longer line is a whole paragraph.
_LONGEST_WRAPPED = 140
#: Under a heading, or between the rows of a table.
_UNDERLINE = re.compile(r"(?=.*[=~*_─═-]{3})[\s=~*_+|\u2500-\u257f-]+")
_BORDER = re.compile("[|│║]")
#: Words with one space between them, or two after a sentence.
_RUN = re.compile(r"\S+(?:(?: |(?<=[.!?:;])  |(?<=[.!?][\"')])  )\S+)*")
_UNDERLINED_SIZES = {"=": 1.6, "-": 1.3}


def read_plain_text(text: str) -> Document:
    if text.count("\n") > MOST_LINES:
        raise Unreadable(f"this file is past the limit of {MOST_LINES:,} lines.")
    document = Document(reading=read_text(text))
    lengths = [len(part) for line in text.split("\n") for part in _RUN.findall(line)]
    is_wrapped = sum(length for length in lengths if length > _LONGEST_WRAPPED) < sum(lengths) / 5
    sheets = text.split("\f")
    pages = [_page(number, sheet, is_wrapped) for number, sheet in enumerate(sheets, start=1)]
    if len(pages) > 1:
        drop_margins(pages, _SIZE, document)
    drop_stray_heads(pages, document)
    sort_into_columns(pages, _SIZE)
    lay_out(pages, _SIZE, document)
    # Programs that take the text from a PDF may put a list's bullets on lines of their own.
    document.blocks = [block for block in document.blocks if words_of(block)]
    for block in document.blocks:
        if isinstance(block, Paragraph) and block.size > 1 and ends_sentence(block.words):
            block.size = 1
    return document


def _page(number: int, sheet: str, is_wrapped: bool) -> SourcePage:
    # A tab always leaves a gap, however near the next stop is.
    lines = sheet.replace("\t", " \t").expandtabs().translate(INVISIBLE).strip("\n").split("\n")
    runs: list[WordRun] = []
    baseline = 0.0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        baseline += _LEADING
        if _UNDERLINE.fullmatch(line):
            continue
        is_row = _BORDER.match(line.lstrip())
        parts = list(_RUN.finditer(_BORDER.sub("  ", line) if is_row else line))
        # A line of dashes under a row of cells is a table's.
        is_heading = _UNDERLINE.fullmatch(following) and len(parts) == 1 and len(following) >= len(line) - 3
        size = _SIZE * _UNDERLINED_SIZES.get(following.strip()[0], 1.2) if is_heading else _SIZE
        for part in parts:
            runs.append(WordRun(_words(part, size, baseline), len(runs)))
        if not is_wrapped and len(parts) == 1:
            baseline += _LEADING
    return SourcePage(number, _LETTER * max(map(len, lines)), baseline + _LEADING, runs)


def _words(part: re.Match[str], size: float, baseline: float) -> list[Word]:
    return [
        make_word(word[0], Style(), size, _LETTER * word.start(), _LETTER * word.end(), baseline)
        for word in re.compile(r"\S+").finditer(part.string, *part.span())
    ]
