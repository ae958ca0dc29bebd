"""Walks HTML, and gives its paragraphs, lists and tables."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from bs4.element import NavigableString, Tag

from ..document import (
    Block,
    Document,
    Listing,
    Paragraph,
    Picture,
    Span,
    Style,
    Table,
    Text,
    is_empty,
    merged,
    texts_of,
)
from ..pictures import public_description
from .styles import style_of
from .tables import is_layout, read_table

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {*_HEADINGS, "p", "div", "section", "article", "main", "aside", "header", "footer", "hgroup", "hr"}
_BLOCKS |= {"address", "center", "figure", "figcaption", "details", "summary", "blockquote", "caption"}
_BLOCKS |= {"dl", "dt", "dd", "li", "table", "tr", "td", "th", "ul", "ol", "menu", "pre"}
_BLOCKS |= {"form", "fieldset", "legend", "nav", "dialog", "option"}


@dataclass(frozen=True)
class _Context:
    style: Style
    level: int = 0
    depth: int = 0
    quoted: bool = False


class BlockReader:
    def __init__(self, document: Document, picture: Callable[[Tag, str], Picture | None]) -> None:
        """`picture` is given an image's element and its description."""
        self._document, self._picture = document, picture
        self._blocks = document.blocks
        self._text: Text = []
        self._anchors: list[str] = []
        self._marker = ""
        self._line = 1

    def read(self, root: Tag) -> None:
        self._children(root, _Context(Style()))
        self._end_paragraph(_Context(Style()))

    def text_of(self, element: Tag) -> Text:
        """All that a cell or a footnote holds, with a line break between its blocks."""
        outer, self._blocks = self._blocks, []
        self.read(element)
        inner, self._blocks = self._blocks, outer
        text: Text = []
        for block in inner:
            for own in texts_of(block):
                text += [Span("\n")] if text else []
                text += [Span(f"{block.marker} ")] if isinstance(block, Paragraph) and block.marker else []
                text += own
        return merged(text)

    def _children(self, element: Tag, context: _Context) -> None:
        for child in element.children:
            if isinstance(child, Tag):
                self._element(child, context)
            elif type(child) is NavigableString:
                self._text.append(Span(re.sub(r"[ \t\r\n\f]+", " ", child), context.style))

    def _element(self, element: Tag, context: _Context) -> None:
        name = element.name
        is_block = name in _BLOCKS
        if is_block:
            self._end_paragraph(context)
            self._line = element.sourceline or self._line
        self._anchors += (str(element[key]) for key in ("id", "name") if element.get(key))
        inner = replace(context, style=style_of(element, context.style))
        if name == "br":
            self._text.append(Span("\n"))
        elif name == "img":
            description = public_description(" ".join(str(element.get("alt", "")).split()), self._document)
            picture = self._picture(element, description)
            self._text.append(
                Span("", picture=picture)
                if picture
                else Span(description and f" {description} ", context.style)
            )
        elif name == "pre":
            self._add(Listing(element.get_text().strip("\n").rstrip(), self._line))
        elif name == "table" and not is_layout(element):
            self._table(element, inner)
        else:
            if name in _HEADINGS:
                inner = replace(inner, level=int(name[1]))
            elif name in ("ul", "ol", "menu"):
                inner = replace(inner, depth=inner.depth + 1)
            elif name == "li":
                self._marker, inner = str(element.get("marker", "")), replace(inner, depth=inner.depth or 1)
            inner = replace(inner, quoted=inner.quoted or name == "blockquote")
            self._children(element, inner)
            if is_block:
                self._end_paragraph(inner)
            if name == "li":
                self._marker = ""

    def _table(self, element: Tag, context: _Context) -> None:
        line, self._marker = self._line, ""
        for caption in element.find_all("caption", recursive=False):
            self._element(caption, context)
        rows, headed = read_table(element, self.text_of)
        self._add(Table(rows, line, headed))

    def _add(self, block: Block) -> None:
        if not all(map(is_empty, texts_of(block))):
            self._blocks.append(block)

    def _end_paragraph(self, context: _Context) -> None:
        text, self._text = self._text, []
        # Old pages part their paragraphs with two line breaks.
        for part in _split_at_empty_lines(_tidy(text)):
            if not is_empty(part):
                paragraph = Paragraph(
                    part, self._line, context.level, self._marker, context.depth, context.quoted
                )
                paragraph.anchors, self._anchors, self._marker = self._anchors, [], ""
                self._blocks.append(paragraph)


def _tidy(text: Text) -> Text:
    """Collapses spaces across spans, as a browser does."""
    tidy: Text = []
    for span in text:
        after_space = not tidy or tidy[-1].text.endswith((" ", "\n"))
        words = span.text.lstrip(" \N{NO-BREAK SPACE}") if after_space else span.text
        if words == "\n" and tidy:
            tidy[-1] = replace(tidy[-1], text=tidy[-1].text.rstrip(" "))
        if words or span.picture:
            tidy.append(replace(span, text=words))
    return tidy


def _split_at_empty_lines(text: Text) -> list[Text]:
    parts: list[Text] = [[]]
    for span in text:
        if span.text != "\n":
            parts[-1].append(span)
        elif parts[-1] and parts[-1][-1].text == "\n":
            parts.append([])
        elif parts[-1]:
            parts[-1].append(span)
    for part in parts:
        while part and is_empty(part[-1:]):
            part.pop()
        part[-1:] = [replace(span, text=span.text.rstrip()) for span in part[-1:]]
    return [merged(part) for part in parts]
