"""Links the text of one paragraph, heading or cell."""

import re
from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from calculators.kit.language import pgettext

from ...model import Link, Mark
from ...problems import Located
from ...scripts import narrow
from ..links.inline import Linker, Scope
from .addresses import Addresses, is_on_the_web
from .render import ROOT
from .syntax.habits import MARKUP
from .syntax.source import is_break

_ESCAPED_NUMBER = re.compile(r"[0-9]\\\.[0-9]")
_SECTION_SIGN = re.compile(r"§ ?\Z")


class InlineLinker:
    """Gives new tokens, in which each reference is a token of type "link" that holds its `Link`."""

    def __init__(
        self, linker: Linker, addresses: Addresses, scope: Scope, before: set[str] | None = None
    ) -> None:
        """`scope` is that of one section, in which a term is linked only once."""
        self._linker, self._addresses, self._scope = linker, addresses, scope
        #: The URLs that are linked before this block, and by its end under the default options.
        self._before = before or {owner.url for owner in scope.owners}
        self._after: set[str] | None = None

    def for_next_block(self, *, keeps_links: bool) -> "InlineLinker":
        """Returns the next block's linker.

        Each has its own, since a block may be linked again under other options.
        """
        before = (keeps_links and self._after) or self._before
        return InlineLinker(self._linker, self._addresses, self._scope, before)

    def link(
        self, inline: Token, where: Located, *, autolink: bool, number: Token | None = None
    ) -> list[Token]:
        """Returns the children of a text's token, with their links.

        `number` is the token that stands for the number with which it opens.
        """
        children = inline.children or []
        if title := "callout" in inline.meta and _callout_titles().get(inline.meta["callout"]):
            children = [_text(title)]
        if number:
            children = _with_number(children, number)
        # An escaped dot says that a number is not meant as a rule.
        warns = not _ESCAPED_NUMBER.search(inline.content)
        self._linked = set(self._before)
        self._after = self._after or self._linked
        return list(self._link(children, where, autolink, warns))

    def _link(self, children: list[Token], where: Located, autolink: bool, warns: bool) -> Iterator[Token]:
        # Of the link that is open: its opening token, unless it leads nowhere.
        in_link, opening = False, None
        for child in children:
            if child.type == "text" and autolink and not in_link:
                spans = self._linker.targets.autolink(child.content, self._linked, where if warns else None)
                yield from self._spans(spans) if len(spans) > 1 else [child]
            elif child.type == "markup" and (match := MARKUP.match(child.content)):
                inside = where.part(match[match.lastindex or 0])
                for token in self._spans(self._linker.expand(match, inside, self._scope)):
                    yield _text(token.content) if in_link else token
            elif child.type == "link_open":
                in_link, opening = True, self._opening(child, where)
                yield opening or child.copy(type="anchor")
            elif child.type == "link_close":
                if opening:
                    yield child
                in_link, opening = False, None
            elif child.type == "image":
                yield from self._image(child, where, in_link)
            else:
                if is_break(child) and "html" not in child.meta:
                    where = Located.at("", where.path, where.line + 1)
                yield child

    def _spans(self, spans: Iterable[str | Link | Mark]) -> Iterator[Token]:
        for span in spans:
            if isinstance(span, Link):
                self._linked.add(span.url)
                self._linker.targets.mention(span, self._scope.owners)
                yield link_token(span, span.label)
            elif isinstance(span, str):
                yield _text(span)

    def _opening(self, token: Token, where: Located) -> Token | None:
        address = where.part(str(token.attrs.get("href", "")).strip())
        if is_on_the_web(address):
            return token
        link = self._addresses.link(address, strict="html" not in token.meta)
        if link is None:
            return None
        self._linker.targets.mention(link, self._scope.owners)
        return token.copy(attrs=token.attrs | {"href": ROOT + link.url})

    def _image(self, token: Token, where: Located, in_link: bool) -> list[Token]:
        address = where.part(str(token.attrs.get("src", "")).strip())
        if url := self._addresses.image(address, strict="html" not in token.meta):
            return [token.copy(meta={"url": url})]
        if in_link or not is_on_the_web(address):
            return [_text(token.content)]
        opening = Token("link_open", "a", 1, attrs={"href": address})
        return [opening, _text(token.content or address), Token("link_close", "a", -1)]


def inline_token(children: list[Token], **meta: object) -> Token:
    return Token("inline", "", 0, children=children, meta=meta)


def link_token(link: Link, words: str) -> Token:
    return Token("link", "a", 0, content=words, meta={"link": link})


def _text(words: str) -> Token:
    return Token("text", "", 0, content=words)


def _with_number(children: list[Token], number: Token) -> list[Token]:
    """Returns the children with the token in place of the number as it was typed, with its brackets."""
    for at, child in enumerate(children):
        if child.type == "link_open":
            break
        if child.type == "text" and (start := narrow(child.content).find(number.content)) >= 0:
            before, after = child.content[:start], child.content[start + len(number.content) :]
            if before[-1:] + after[:1] in ("[]", "()", "（）", "【】"):
                before, after = before[:-1], after[1:]
            else:
                before = _SECTION_SIGN.sub("", before)
            pieces = [each for each in (_text(before), number, _text(after)) if each.content]
            return [*children[:at], *pieces, *children[at + 1 :]]
    return children


def _callout_titles() -> dict[str, str]:
    return {
        "note": pgettext("callout", "Note"),
        "tip": pgettext("callout", "Tip"),
        "important": pgettext("callout", "Important"),
        "warning": pgettext("callout", "Warning"),
        "caution": pgettext("callout", "Caution"),
        "example": pgettext("callout", "Example"),
    }
