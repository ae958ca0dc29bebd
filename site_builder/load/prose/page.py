"""Links a parsed page to the rest of its game."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import partial

from markdown_it.token import Token

from calculators.kit.language import _

from ...model import Embed, Link, Page
from ...model.options import ALWAYS, Condition
from ...model.parts import Varied
from ...problems import Located
from ...rule_numbers import opening_number
from ..links.inline import Linker, Scope
from ..options.loading import PartLoader
from .addresses import Addresses
from .conditional import ConditionalPage, Placed, stand_in
from .embeds import Embeds
from .inline import InlineLinker, inline_token, link_token
from .outline import Outline
from .places import PagePart, PagePlaces
from .render import render
from .repeats import Role
from .syntax.anchors import TITLE_DEPTH
from .syntax.habits import MARKUP
from .syntax.parse import ParsedPage
from .syntax.source import line_of, words_of


class PageLoader:
    """Makes the page and its parts known to references. `link` then gives the page."""

    def __init__(
        self,
        path: str,
        parsed: ParsedPage,
        places: PagePlaces,
        roles: Mapping[int, Role],
        linker: Linker,
        addresses: Addresses,
        conditional: ConditionalPage,
        parts: PartLoader,
    ) -> None:
        self._path, self._parsed, self._places, self._roles = path, parsed, places, roles
        self._linker, self._addresses, self._conditional = linker, addresses, conditional
        self._choices = parts.choices
        addresses.add_page(path, parsed.addresses, places)
        key = f"rules/{places.page.ids[0]}"
        linker.targets.add(key, places.page)
        # A rule that is left out has a stand-in. Any other heading is then gone.
        optional = {}
        for at in places.parts.keys() & conditional.twins.keys():
            if not places.parts[at].is_rule:
                optional[places.parts[at].link.url] = at

        def add_if_it_exists(id: str, link: Link) -> None:
            if conditional.exists(optional[link.url]):
                linker.targets.add(f"{key}/{id}", link)

        for id, link in places.by_id.items():
            if link.url in optional and link is not places.page:
                parts.declared(partial(add_if_it_exists, id, link))
            else:
                linker.targets.add(f"{key}/{id}", link)
        for part in places.parts.values():
            if part.is_rule:
                linker.targets.add_rule(part.anchor.number, part.link)
        #: The page's parts, by the index of the token that opens each.
        self._parts = dict(places.parts)
        for at, (first, *_others) in conditional.twins.items():
            if first in places.parts:
                anchor = parsed.anchors[at]._replace(name=parsed.anchors[first].name)
                self._parts[at] = places.parts[first]._replace(anchor=anchor)

    def link(self, scope: Scope, embeds: Embeds, with_errata: Collection[str]) -> Page:
        placed = list(self._linked_tokens(scope, embeds, self._notes(with_errata)))
        rules = {}
        for at, part in self._parts.items():
            if at in self._conditional.twins and part.is_rule and part.anchor.depth != TITLE_DEPTH:
                rules[at] = partial(_stand_in, part)
        tokens = self._conditional.grouped(placed, rules)
        page = self._page_of(tokens, self._conditional.when)
        if any(token.type == "versions" for token in tokens):
            return replace(page, chosen=lambda: self._page_of(list(self._as_chosen(tokens))))
        return page

    def _page_of(self, tokens: list[Token], when: Condition = ALWAYS) -> Page:
        outline, page = Outline(tokens, self._choices), self._places.page
        parts = render(tokens, outline.sections, self._choices, has_html=self._parsed.has_html)
        number = "".join(part.id for part in self._places.parts.values() if part.anchor.depth == TITLE_DEPTH)
        return Page(
            page.ids[0],
            page.label,
            page.url,
            parts,
            tuple(outline.blocks),
            tuple(outline.sections),
            number,
            tokens,
            when,
        )

    def _as_chosen(self, tokens: list[Token]) -> Iterator[Token]:
        for token in tokens:
            if token.type == "versions":
                yield from self._as_chosen(Varied(self._choices, token.meta["variants"])() or [])
            else:
                yield token

    def _notes(self, with_errata: Collection[str]) -> dict[int, list[Placed]]:
        """Returns what is shown with each rule, by the index of the token that it comes before."""
        notes: dict[int, list[Placed]] = {}
        for at, part in sorted(self._parts.items()):
            if part.is_rule and part.link.url in with_errata:
                notes.setdefault(at + 3, []).append((at, _embed_token(Embed("errata", part.link.url))))
            if part.is_rule:
                notes.setdefault(self._end_of_text(at), []).append((at, _citations(part)))
        return notes

    def _end_of_text(self, rule: int) -> int:
        """Returns the index after the last whole block that comes before the next rule or heading."""
        tokens, end, around = self._parsed.tokens, rule + 3, self._conditional.around
        for at in range(end, len(tokens)):
            token = tokens[at]
            is_outside = token.level < tokens[rule].level or token.type in ("hr", "footnote_block_open")
            leaves_passage = rule in around and around[rule][-1] not in around.get(at, ())
            if is_outside or leaves_passage or at in self._parsed.anchors:
                break
            # An author's HTML has no levels, so only its last tag is known to end a block.
            ends_block = (
                token.tag in ("table", "details", "p") if "html" in token.meta else token.type != "inline"
            )
            if token.level == tokens[rule].level and token.nesting <= 0 and ends_block:
                end = at + 1
        return min(end, len(tokens))

    def _linked_tokens(
        self, scope: Scope, embeds: Embeds, notes: dict[int, list[Placed]]
    ) -> Iterator[Placed]:
        tokens, parts, around = self._parsed.tokens, self._parts, self._conditional.around
        section = InlineLinker(self._linker, self._addresses, scope.within(self._places.page))
        line, done, head = 1, 0, -1
        link: Callable[[], list[Token]]
        for at, token in enumerate(tokens):
            yield from notes.pop(at, ())
            if at < done:
                continue
            line = line_of(token, line)
            if at in parts:
                section = InlineLinker(self._linker, self._addresses, scope.within(self._owner(parts[at])))
                link = partial(self._part_tokens, at, section, self._at(line))
                done, head = at + 3 if self._is_closed(at) else at + 2, at
            elif self._roles.get(at - 1) == "contents":
                link = partial(self._line_of_contents, at, scope, self._at(line))
            elif token.type == "paragraph_open" and self._is_closed(at) and self._is_replaced(at):
                link, done = partial(_embed_tokens, embeds, self._at(line, _embedded(tokens[at + 1]))), at + 3
            elif token.type == "inline":
                link = partial(_text_tokens, token, section, self._at(line))
            else:
                yield at, token.copy(tag="h2") if token.tag == "h1" else token
                continue
            for linked in self._conditional.linked(at, link):
                yield at, linked
            # What only a passage links is still to be linked in the text after it.
            section = section.for_next_block(keeps_links=around.get(at) == around.get(head))
        for left in notes.values():
            yield from left

    def _at(self, line: int, text: str = "") -> Located:
        return Located.at(text, self._path, line)

    def _is_closed(self, at: int) -> bool:
        """Returns whether a block is its opening, its text and its end. HTML may leave the end out."""
        tokens = self._parsed.tokens
        return at + 2 < len(tokens) and tokens[at + 2].nesting < 0 and tokens[at + 2].tag == tokens[at].tag

    def _is_replaced(self, at: int) -> bool:
        inline = self._parsed.tokens[at + 1]
        return inline.type == "inline" and (not inline.children or bool(_embedded(inline)))

    def _owner(self, part: PagePart) -> Link:
        """Returns the link by which a part is listed under all that it mentions."""
        page = self._places.page
        if part.is_rule:
            return part.link.labelled(_("Rule %(number)s", number=part.id))
        if not part.id:
            return page
        return part.link.labelled(_("%(page)s: %(section)s", page=page.label, section=part.link.label))

    def _part_tokens(self, at: int, section: InlineLinker, where: Located) -> list[Token]:
        part, (opening, inline) = self._parts[at], self._parsed.tokens[at : at + 2]
        anchor = part.anchor
        other_ids = [id for id in (anchor.name, opening.attrs.get("id")) if id and id != part.id]
        marks = [Token("anchor", "span", 0, attrs={"id": id}) for id in other_ids]
        if anchor.depth == TITLE_DEPTH:
            # The page's template shows its words.
            shown = [
                child for child in inline.children or () if child.type in ("anchor", "image", "footnote_ref")
            ]
            return [inline_token(section.link(inline.copy(children=marks + shown), where, autolink=False))]
        attributes: dict[str, str | int | float] = {"id": part.id}
        number = None
        if part.is_rule:
            attributes["class"], number = "rule", Token("number", "a", 0, content=anchor.number)
            self._warn_of_joined_rules(inline, part)
        elif anchor.is_full and (rule := self._linker.targets.find(anchor.number)):
            attributes["class"], number = "repeat", link_token(rule, anchor.number)
            self._linker.targets.mention(rule, [self._owner(part)])
        linked = section.link(inline, where, autolink=not anchor.depth, number=number)
        tag = f"h{anchor.depth}" if anchor.depth else "p"
        # A rule in a tight list needs its element too, to have an anchor.
        opening = Token(opening.type, tag, 1, attributes | {"data-level": part.level}, block=opening.block)
        closing = Token("part_close", tag, -1, block=True)
        return [opening, inline_token(marks + linked, part=part), closing]

    def _line_of_contents(self, at: int, scope: Scope, where: Located) -> list[Token]:
        """Returns a line of contents, which leads to its rule but is not listed among what cites it."""
        inline = self._parsed.tokens[at]
        rule = self._linker.targets.find(self._parsed.anchors[at - 1].number)
        if rule and all(child.type == "text" for child in inline.children or ()):
            return [inline_token([link_token(replace(rule, kind="other"), words_of(inline))])]
        return _text_tokens(inline, InlineLinker(self._linker, self._addresses, scope.within()), where)

    def _warn_of_joined_rules(self, inline: Token, part: PagePart) -> None:
        for offset, text in enumerate(inline.content.split("\n")[1:], start=1):
            rule = opening_number(text.replace("*", ""), prefixes=self._parsed.prefixes)
            if rule and rule.string[rule.end() :][:1].isupper() and not self._linker.targets.find(rule[1]):
                message = f"{rule[1]} is read as part of rule {part.id}. Put an empty line before a new rule."
                self._linker.problems.warn(self._at(part.anchor.line + offset), message)


def _embedded(inline: Token) -> str:
    """Returns the reference of a paragraph that is only `![[reference]]`, or else ""."""
    match = MARKUP.fullmatch(inline.content, 1) if inline.content.startswith("![[") else None
    return match["reference"].strip() if match else ""


def _embed_token(embed: Embed) -> Token:
    return Token("embed", "", 0, meta={"embed": embed})


def _embed_tokens(embeds: Embeds, reference: Located) -> list[Token]:
    embed = embeds.resolve(reference) if reference else None
    return [_embed_token(embed)] if embed else []


def _text_tokens(inline: Token, section: InlineLinker, where: Located) -> list[Token]:
    return [inline_token(section.link(inline, where, autolink=True))]


def _citations(rule: PagePart) -> Token:
    return _embed_token(Embed("citations", rule.link.url, rule.id))


def _stand_in(rule: PagePart, words: list[Token]) -> list[Token]:
    return [*stand_in(rule, words), _citations(rule)]
