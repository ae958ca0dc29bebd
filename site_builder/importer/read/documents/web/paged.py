"""Reads a web page that was made from a PDF, in which each line has its place on a page."""

import re
from collections.abc import Iterator

from bs4.element import NavigableString, Tag

from ..document import Document, Style
from ..layout import lay_out
from ..layout.margins import drop_margins
from ..layout.page import SourcePage, Word, commonest_size, make_word, runs_of
from .styles import declared, points, style_of

_USUAL_SIZE = 12
# In ems, as in a narrow serif font, so that no line seems to reach into the next column.
_SPACE, _NARROW, _LETTER, _WIDE = 0.22, 0.25, 0.44, 0.66


def is_paged(root: Tag) -> bool:
    placed = sum(len(line.get_text("", strip=True)) for line in _placed(root))
    return placed > 0.9 * len(root.get_text("", strip=True))


def read_pages(root: Tag, document: Document) -> None:
    sheets: dict[int, list[Tag]] = {}
    for line in _placed(root):
        sheets.setdefault(id(line.parent), []).append(line)
    pages = [_page(number, lines, document) for number, lines in enumerate(sheets.values(), start=1)]
    body_size = commonest_size(word for page in pages for run in page.runs for word in run.words)
    drop_margins(pages, body_size, document)
    lay_out(pages, body_size, document)
    document.warnings.append(
        "this web page was made from a PDF, and its pictures are left out. The PDF itself imports better."
    )


def _placed(root: Tag) -> Iterator[Tag]:
    for line in root.select("p[style*=top]"):
        if declared(line).get("position") == "absolute":
            yield line


def _points(css: dict[str, str], name: str, default: float) -> float:
    length = points(css.get(name))
    return default if length is None else length


def _page(number: int, lines: list[Tag], document: Document) -> SourcePage:
    words: list[Word] = []
    was_spaced = False
    for line in lines:
        own = list(_words(line))
        # One printed line may be several elements, such as one for each font.
        if words and own and _goes_on(words[-1], own[0]):
            words[-1].right = own[0].left
            own[0].spaced = own[0].spaced or was_spaced
        elif own:
            own[0].spaced = True
        was_spaced = line.get_text()[-1:].isspace()
        words += own
    runs = runs_of(words)
    sheet = declared(lines[0].parent or lines[0])
    width = _points(sheet, "width", max((run.right for run in runs), default=0))
    height = _points(sheet, "height", max((run.bottom for run in runs), default=0))
    document.dropped["Text beyond the page's edge"] += [run.text for run in runs if run.top > height]
    return SourcePage(number, width, height, [run for run in runs if run.top <= height])


def _goes_on(last: Word, word: Word) -> bool:
    """Within the error of the estimate of where the last word ends."""
    is_level = abs(word.baseline - last.baseline) < 0.5 * last.size
    return is_level and word.style != last.style and -3 < (word.left - last.right) / last.size < 3


def _words(line: Tag) -> Iterator[Word]:
    css = declared(line)
    size = _points(css, "font-size", _USUAL_SIZE)
    if (span := line.find("span")) and isinstance(span, Tag):
        size = _points(declared(span), "font-size", size)
    size = max(size, 1)
    left, baseline = _points(css, "left", 0), _points(css, "top", 0) + 0.8 * size
    x, spaced = left, False
    for text, style in _pieces(line, style_of(line, Style())):
        for token in re.findall(r"\n|\s|\S+", text):
            if token == "\n":
                x, baseline = left, baseline + _points(css, "line-height", 1.2 * size)
            width = 0 if token == "\n" else size * sum(map(_width, token))
            if not token.isspace():
                word = make_word(token, style, size, x, x + width, baseline)
                word.spaced = spaced
                yield word
            x, spaced = x + width, token.isspace()


def _pieces(element: Tag, style: Style) -> Iterator[tuple[str, Style]]:
    for child in element.children:
        if isinstance(child, Tag) and child.name == "br":
            yield "\n", style
        elif isinstance(child, Tag):
            yield from _pieces(child, style_of(child, style))
        elif type(child) is NavigableString:
            yield child.replace("\n", " "), style


def _width(character: str) -> float:
    if character.isspace():
        return _SPACE
    if character in "fijlrtI.,;:!()[]'’-":
        return _NARROW
    return _WIDE if character.isupper() or character in "mw" else _LETTER
