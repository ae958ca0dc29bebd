"""A page of prose on paper."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from markdown_it.token import Token

from calculators.kit.language import _

from ...model import Embed, Page
from .document import NEW_LINE, Block, Flow, ItemKind, PrintedParagraph, PrintedPicture, Rich, Span, words
from .elements import Element, element_tree
from .grids import WrittenCell, written_grid

#: By a token's tag or its type: the style of the text inside.
_STYLES = {
    **dict.fromkeys(["strong", "number"], "bold"),
    **dict.fromkeys(["em", "cite", "figcaption"], "italic"),
    **dict.fromkeys(["s", "del"], "struck"),
    **dict.fromkeys(["u", "ins"], "underlined"),
    **{"mark": "highlighted", "small": "small", "sup": "raised", "sub": "lowered"},
}
#: In the same way: the kind of paragraph.
_KINDS: dict[str, ItemKind] = {
    **dict.fromkeys(["h1", "h2"], "heading"),
    **dict.fromkeys(["h3", "h4", "h5", "h6"], "subheading"),
    **dict.fromkeys(["dt", "summary", "caption", "alert_title_open", "admonition_title_open"], "title"),
}
_INDENTED = ("ul", "ol", "blockquote", "dd")
_PARAGRAPHS = {"p", "div", "hr", "dl", "details", "figure", "figcaption", *_INDENTED, *_KINDS}
_CALLOUTS = ("alert_open", "admonition_open")
_TASK_BOXES = ("☐", "☑")
_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}

Found = Block | PrintedParagraph


def prose_blocks(page: Page, embedded: Callable[[Embed], Iterable[Found]]) -> list[Block]:
    found = _ProseReader(page, embedded).read(element_tree(page.tokens))
    blocks: list[Block] = []
    for are_items, group in groupby(found, lambda each: isinstance(each, PrintedParagraph)):
        run = list(group)
        if are_items:
            blocks.append(Flow([each for each in run if isinstance(each, PrintedParagraph)], "prose"))
        blocks += (each for each in run if not isinstance(each, PrintedParagraph))
    return blocks


class _Look(NamedTuple):
    """What the elements around a text make of it."""

    style: str = ""
    kind: ItemKind = "text"
    depth: int = 0
    in_callout: bool = False

    def inside(self, token: Token) -> "_Look":
        names = (token.type, token.tag)
        styles = {*self.style.split(), *(_STYLES[name] for name in names if name in _STYLES)}
        return _Look(
            style=" ".join(sorted(styles)),
            kind=next((_KINDS[name] for name in names if name in _KINDS), self.kind),
            depth=self.depth + 1 if token.tag in _INDENTED else self.depth,
            in_callout=self.in_callout or token.type in _CALLOUTS or token.attrs.get("class") == "callout",
        )


class _ProseReader:
    def __init__(self, page: Page, embedded: Callable[[Embed], Iterable[Found]]) -> None:
        self._page, self._embedded = page, embedded
        self._found: list[Found] = []
        #: The paragraph that is being read, and its bullet or number.
        self._spans: list[Span] = []
        self._label: Rich = ()

    def read(self, element: Element) -> list[Found]:
        self._children(element, _Look())
        self._end_paragraph(_Look())
        return self._found

    def _children(self, parent: Element, look: _Look) -> None:
        number = int(parent.token.attrs.get("start", 1))
        for child in parent.children:
            if child.token.tag == "li":
                self._labelled(child, words(_list_marker(parent.token, number), "bold"), look)
                number += 1
            else:
                self._element(child, look)

    def _text(self, text: str, look: _Look) -> None:
        if self._spans or text.strip():
            self._spans.append((look.style, re.sub(r"[ \t\n]+", " ", text)))

    def _element(self, element: Element, look: _Look) -> None:
        token = element.token
        match token.type:
            case "softbreak":
                self._text(" ", look)
            case "hardbreak" | "br":
                self._spans.append(NEW_LINE)
            case "image":
                self._add([PrintedPicture(token.meta["url"], token.content)], look)
            case "embed":
                self._add(self._embedded(token.meta["embed"]), look)
            case "table_open":
                self._add(self._table(element), look)
            case "fence" | "code_block":
                self._end_paragraph(look)
                self._spans.append((look.style, token.content.rstrip()))
                self._end_paragraph(look)
            case "contents":
                headings = (each for each in self._page.sections if each.is_heading and each.level == 1)
                self._add(
                    (PrintedParagraph(words(each.label), words("•", "bold")) for each in headings), look
                )
            case "footnote_ref":
                self._spans.append(("mark", str(token.meta["id"] + 1)))
            case "footnote_open":
                label = words(str(token.meta["id"] + 1), "note")
                self._labelled(element, label, look._replace(style="small", depth=1))
            case _ if token.tag in _PARAGRAPHS:
                self._end_paragraph(look)
                self._children(element, look.inside(token))
                self._end_paragraph(look.inside(token))
            case _:
                if token.content:
                    self._text(token.content, look.inside(token))
                self._children(element, look.inside(token))

    def _labelled(self, element: Element, label: Rich, look: _Look) -> None:
        self._end_paragraph(look, even_if_empty=True)
        self._label = label
        self._children(element, look)
        self._end_paragraph(look, even_if_empty=True)

    def _add(self, found: Iterable[Found], look: _Look) -> None:
        self._end_paragraph(look, even_if_empty=True)
        self._found += found

    def _end_paragraph(self, look: _Look, even_if_empty: bool = False) -> None:
        """An empty paragraph is kept only for its label."""
        if not self._spans and not (even_if_empty and self._label):
            return
        spans, label = self._spans, self._label
        if label == words("•", "bold") and spans and spans[0][1].startswith(_TASK_BOXES):
            style, text = spans[0]
            label, spans[0] = words(text[0]), (style, text[1:].lstrip())
        # A label hangs in the indent.
        depth = max(look.depth - 1, 0) if label else look.depth
        self._found.append(
            PrintedParagraph(tuple(spans), label, look.kind, depth, in_callout=look.in_callout)
        )
        self._spans, self._label = [], ()

    def _table(self, table: Element) -> list[Found]:
        """A cell holds only text, so a picture or a table in one follows the table."""
        before: list[Found] = []
        after: list[Found] = []
        for caption in table.tagged("caption"):
            before.append(PrintedParagraph(self._cell_text(caption, after), kind="title"))
        rows = []
        for group in (table, *table.tagged("thead", "tbody", "tfoot")):
            for row in group.tagged("tr"):
                rows.append([self._cell(cell, after) for cell in row.tagged("td", "th")])
        return [*before, written_grid(rows), *after] if any(rows) else before + after

    def _cell(self, cell: Element, after: list[Found]) -> WrittenCell:
        width, height = (int(cell.token.attrs.get(name, 1)) for name in ("colspan", "rowspan"))
        return WrittenCell(self._cell_text(cell, after), cell.token.tag == "th", width, height)

    def _cell_text(self, cell: Element, after: list[Found]) -> Rich:
        spans: list[Span] = []
        for found in _ProseReader(self._page, self._embedded).read(cell):
            if spans:
                spans.append(NEW_LINE)
            if isinstance(found, PrintedParagraph):
                spans += (*found.label, ("", " "), *found.text) if found.label else found.text
            else:
                name = found.description if isinstance(found, PrintedPicture) else ""
                spans.append(("italic", f"[{name or _('see below')}]"))
                after.append(found)
        return tuple(spans)


def _list_marker(holder: Token, number: int) -> str:
    if holder.tag != "ol":
        return "•"
    kind, marker = str(holder.attrs.get("type", "1")), ""
    if kind in "aA":
        while number:
            number, letter = divmod(number - 1, 26)
            marker = chr(ord("a") + letter) + marker
    elif kind in "iI":
        for numeral, worth in _ROMAN.items():
            times, number = divmod(number, worth)
            marker += numeral * times
    return f"{(marker.upper() if kind.isupper() else marker) or number}."
