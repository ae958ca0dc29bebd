"""A page's linked tokens as plain blocks of words, and as a tree of contents."""

from collections.abc import Iterable, Sequence
from itertools import count

from markdown_it.token import Token

from calculators.kit.language import _

from ...model.options import ALWAYS, Choices, Variant
from ...model.parts import Varied
from ...model.prose import Block, Section
from ...model.text import single_spaced
from ...model.versions import NOWHERE, Versions
from .leads import lead_of
from .places import PagePart
from .render import FOOTNOTES_ANCHOR

_LONGEST_OPENING = 60
#: Tags within a line that part its words.
_PARTING = ("br", "li", "p", "div", "td", "th")


class Outline:
    """A page's blocks and sections, with the text of every version.

    What is not always there has its condition.
    """

    def __init__(self, tokens: Iterable[Token], choices: Choices) -> None:
        self.blocks: list[Block] = []
        self._choices = choices
        self._sections: dict[str, list[Variant[Section | None]]] = {}
        #: The next item's number in each open list, or None for bullets.
        self._lists: list[int | None] = []
        self._bullet = ""
        #: The versions of each cell so far.
        self._row: list[list[Variant[str | None]]] | None = None
        self._when = ALWAYS
        #: What heads the text that follows, and the number of that piece if it is not the head's own.
        self._head, self._piece, self._pieces = Block("heading", ""), 0, count(1)
        for token in tokens:
            self._follow(token)
        self._end_row()
        self.sections = [self._section(variants) for variants in self._sections.values()]

    def _section(self, variants: list[Variant[Section | None]]) -> Section:
        first = variants[0].value
        assert first is not None
        if variants[0].when == ALWAYS:
            return first
        found = Versions(self._choices, Varied(self._choices, variants)).variants()
        is_titled = any(each.value and each.value.is_titled for each in found)
        default: Section = (found[0].value or first)._replace(is_titled=is_titled)
        return default._replace(versions=Varied(self._choices, found)) if len(found) > 1 else default

    def _follow_versions(self, variants: Sequence[Variant[list[Token]]], is_text: bool) -> None:
        if self._row is not None and is_text:
            self._row.append([Variant(_text_of(each.value[0]), each.when) for each in variants])
            return
        when, head, lists, bullet = self._when, self._head, self._lists, self._bullet
        piece, default_lists = next(self._pieces), lists
        for at, variant in enumerate(variants):
            self._when, self._head, self._piece = variant.when, head, piece
            self._lists, self._bullet = list(lists), bullet
            for token in variant.value:
                self._follow(token)
            default_lists = default_lists if at else self._lists
        # A rule is there in every version, if only as a stand-in. Another heading may not be.
        keeps_head = is_text or self._head.marker
        self._when, self._head, self._piece = when, self._head if keeps_head else head, next(self._pieces)
        self._lists, self._bullet = default_lists, ""

    def _keep(self, block: Block) -> None:
        if block.kind in ("heading", "rule"):
            self._head = Block("rule", "", block.anchor, block.marker) if block.marker else block
        elif self._piece:
            self.blocks.append(self._head._replace(when=self._when, piece=self._piece))
        self._piece = 0
        self.blocks.append(block if self._when is ALWAYS else block._replace(when=self._when))

    def _follow(self, token: Token) -> None:
        match token.type:
            case "inline":
                self._add(token)
            case "versions":
                self._follow_versions(token.meta["variants"], token.tag == "span")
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
                self._keep(Block("paragraph", token.content.rstrip()))
            case "footnote_block_open":
                self._keep(Block("heading", _("Footnotes"), FOOTNOTES_ANCHOR, depth=2))

    def _end_row(self) -> None:
        cells, self._row = self._row or [], None
        if all(len(cell) == 1 for cell in cells):
            if cells:
                self._keep(Block("row", "\t".join(cell[0].value or "" for cell in cells)))
            return
        when, piece, choices = self._when, next(self._pieces), self._choices

        def words() -> str:
            return (
                "\t".join(Varied(choices, cell)() or "" for cell in cells) if choices.holds(when) else NOWHERE
            )

        for variant in Versions(choices, words).variants():
            self._when, self._piece = variant.when, piece
            self._keep(Block("row", variant.value))
        self._when, self._piece = when, next(self._pieces)

    def _add(self, inline: Token) -> None:
        words, children = _text_of(inline), inline.children or []
        if part := inline.meta.get("part"):
            self._end_row()
            self._add_part(part, words, children)
        elif self._row is not None:
            self._row.append([Variant(words, ALWAYS)])
        elif self._lists:
            lead = lead_of(words, children)
            self._keep(Block("item", words, marker=self._bullet, depth=len(self._lists), lead=lead))
        elif words:
            self._keep(Block("paragraph", words, lead=lead_of(words, children)))
        for child in children:
            if child.type == "image":
                self._keep(Block("image", child.content, child.meta["url"]))
        self._bullet = ""

    def _add_part(self, part: PagePart, words: str, children: list[Token]) -> None:
        number, depth = part.anchor.number, part.anchor.depth
        before, _number, after = words.partition(number) if number else ("", "", words)
        text = before.rstrip("[(§") + after.lstrip(".:)] ") if number else words
        lead = "" if depth else lead_of(text, children)
        if part.is_rule:
            self._keep(Block("heading" if depth else "rule", text, part.id, number, depth, lead))
        elif depth:
            self._keep(Block("heading", words, part.id, depth=depth))
        else:
            # It has a heading of its own, so that its words are not taken for those of the rule before it.
            self._keep(Block("heading", number, part.id, depth=6))
            self._keep(Block("paragraph", text))
        title, is_titled = text if depth else lead or _opening(text), bool(depth or lead)
        section = Section(part.id, number, title, part.level, depth > 0, part.is_rule, is_titled)
        self._sections.setdefault(part.id, []).append(Variant(section, self._when))


def _text_of(inline: Token) -> str:
    return single_spaced("".join(map(_words, inline.children or ())))


def _words(child: Token) -> str:
    if child.tag in _PARTING:
        return " "
    return "" if child.type == "image" else child.content


def _opening(text: str) -> str:
    if len(text) <= _LONGEST_OPENING:
        return text
    return text[:_LONGEST_OPENING].rsplit(" ", 1)[0].rstrip(",;:.") + "…"
