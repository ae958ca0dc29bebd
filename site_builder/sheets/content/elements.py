"""A page's tokens as a tree of elements.

markdown-it's own tree refuses tokens that do not pair, and an author's HTML may leave out an end tag.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it.token import Token

_CELL, _ROW = ("td", "th"), ("td", "th", "tr")
#: By a tag, the open ones that it ends, as a browser would.
_ENDS = {
    "li": ("li",),
    **dict.fromkeys(["dt", "dd"], ("dt", "dd")),
    **dict.fromkeys(_CELL, _CELL),
    "tr": _ROW,
    **dict.fromkeys(["thead", "tbody", "tfoot"], (*_ROW, "thead", "tbody", "caption")),
}
#: No tag inside one of these ends one outside it.
_CONTAINERS = ("dl", "ol", "table", "ul")


class Element(NamedTuple):
    token: Token
    children: list["Element"]

    def tagged(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.token.tag in tags]


def element_tree(tokens: Iterable[Token]) -> Element:
    path = [Element(Token("page", "page", 1), [])]
    for token in _flat(tokens):
        if token.nesting < 0:
            tags = [element.token.tag for element in path]
            if token.tag in tags:
                del path[len(tags) - 1 - tags[::-1].index(token.tag) :]
            continue
        if token.tag in _ENDS:
            del path[_first_ended(path, _ENDS[token.tag]) :]
        element = Element(token, [])
        path[-1].children.append(element)
        if token.nesting > 0:
            path.append(element)
    return path[0]


def _flat(tokens: Iterable[Token]) -> Iterator[Token]:
    """Returns the blocks' tokens and their lines' in one run, without those that show nothing."""
    for block in tokens:
        for token in (block.children or ()) if block.type == "inline" else (block,):
            if not token.hidden and token.type != "anchor":
                yield token


def _first_ended(path: list[Element], tags: tuple[str, ...]) -> int:
    first = len(path)
    for at in reversed(range(len(path))):
        if path[at].token.tag in _CONTAINERS:
            break
        if path[at].token.tag in tags:
            first = at
    return first
