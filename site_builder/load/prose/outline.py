"""A page's linked tokens as plain blocks of words, and as a tree of contents."""

from collections.abc import Iterable

from markdown_it.token import Token

from calculators.kit.language import _

from ...model.prose import Block, Section
from .leads import lead_of
from .places import PagePart
from .render import FOOTNOTES_ANCHOR

_LONGEST_OPENING = 60
#: Tags within a line that part its words.
_PARTING = ("br", "li", "p", "div", "td", "th")


class Outline:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self.blocks: list[Block] = []
        self.sections: list[Section] = []
        #: The next item's number in each open list, or None for bullets.
        self._lists: list[int | None] = []
        self._bullet = ""
        self._row: list[str] | None = None
        for token in tokens:
            self._follow(token)
        self._end_row()

    def _follow(self, token: Token) -> None:
        match token.type:
            case "inline":
                self._add(token)
            case "bullet_list_open":
                self._lists.append(None)
            case "ordered_list_open":
                self._lists.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                del self._lists[-1:]
            case "list_item_open" if self._lists:
                number = self._lists[-1]
                self._bullet = "•" if number is None else f"{number}."
                self._lists[-1] = None if number is None else number + 1
            case "tr_open":
                self._end_row()
                self._row = []
            case "tr_close" | "table_close":
                self._end_row()
            case "fence" | "code_block":
                self.blocks.append(Block("paragraph", token.content.rstrip()))
            case "footnote_block_open":
                self.blocks.append(Block("heading", _("Footnotes"), FOOTNOTES_ANCHOR, depth=2))

    def _end_row(self) -> None:
        if self._row:
            self.blocks.append(Block("row", "\t".join(self._row)))
        self._row = None

    def _add(self, inline: Token) -> None:
        children = inline.children or []
        words = " ".join("".join(map(_words, children)).split())
        if part := inline.meta.get("part"):
            self._end_row()
            self._add_part(part, words, children)
        elif self._row is not None:
            self._row.append(words)
        elif self._lists:
            lead = lead_of(words, children)
            self.blocks.append(Block("item", words, marker=self._bullet, depth=len(self._lists), lead=lead))
        elif words:
            self.blocks.append(Block("paragraph", words, lead=lead_of(words, children)))
        self.blocks += [
            Block("image", each.content, each.meta["url"]) for each in children if each.type == "image"
        ]
        self._bullet = ""

    def _add_part(self, part: PagePart, words: str, children: list[Token]) -> None:
        number, depth = part.anchor.number, part.anchor.depth
        before, _number, after = words.partition(number) if number else ("", "", words)
        text = before.rstrip("[(§") + after.lstrip(".:)] ") if number else words
        lead = "" if depth else lead_of(text, children)
        if part.is_rule:
            self.blocks.append(Block("heading" if depth else "rule", text, part.id, number, depth, lead))
        elif depth:
            self.blocks.append(Block("heading", words, part.id, depth=depth))
        else:
            # It has a heading of its own, so that its words are not taken for those of the rule before it.
            self.blocks += [Block("heading", number, part.id, depth=6), Block("paragraph", text)]
        title, is_titled = text if depth else lead or _opening(text), bool(depth or lead)
        self.sections.append(Section(part.id, number, title, part.level, depth > 0, part.is_rule, is_titled))


def _words(child: Token) -> str:
    if child.tag in _PARTING:
        return " "
    return "" if child.type == "image" else child.content


def _opening(text: str) -> str:
    if len(text) <= _LONGEST_OPENING:
        return text
    return text[:_LONGEST_OPENING].rsplit(" ", 1)[0].rstrip(",;:.") + "…"
