"""A page is parsed once, with the text of all its passages. This gives its tokens their conditions."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from markdown_it.token import Token

from calculators.kit.language import _
from calculators.kit.words import join

from ...model import Link
from ...model.options import ALWAYS, Condition, Variant, both
from ...model.versions import NOWHERE, Versions
from ..options.conditions import holds, terms_of
from ..options.loading import PartLoader
from ..options.passages import Passage, Passages
from .inline import link_token
from .places import PagePart
from .syntax.parse import ParsedPage

#: A linked token, after the index of the parsed one whose passages it stands in.
Placed = tuple[int, Token]


class ConditionalPage:
    """A page with passages.

    What differs becomes a token of type "versions", which holds the tokens of each of its `variants`.
    """

    def __init__(
        self, passages: Passages, parsed: ParsedPage, parts: PartLoader, option_links: Mapping[str, Link]
    ) -> None:
        self._parts, self._choices, self._option_links = parts, parts.choices, option_links
        self._whole = passages.whole
        self.when = passages.whole.when if passages.whole else ALWAYS
        #: The passages that hold all of a token, outermost first, by the token's index.
        self.around = dict(_passages_around(parsed.tokens, passages)) if passages.passages else {}
        #: The twins of each heading or rule: those of one name that never hold together, and so are one
        #: place.
        self.twins: dict[int, list[int]] = {}
        by_name: dict[str, list[int]] = {}
        for at in sorted(
            parsed.anchors.keys() & self.around.keys(), key=lambda at: (self.is_left_out(at), at)
        ):
            anchor = parsed.anchors[at]
            twins = by_name.setdefault(anchor.number or anchor.words, [])
            self.twins[at] = [] if any(both(self._when(at), self._when(each)) for each in twins) else twins
            self.twins[at].append(at)
        firsts = {at: each for at, each in parsed.anchors.items() if self.twins.get(at, [at])[0] == at}
        #: The page with only the first of each set of twins.
        self.single = replace(parsed, anchors=firsts)

    def _when(self, at: int) -> Condition:
        return self.around[at][-1].when if at in self.around else ALWAYS

    def is_left_out(self, at: int) -> bool:
        """Returns whether the default choices leave a token out."""
        return all(map(self._choices.switched, self._when(at)))

    def exists(self, at: int) -> bool:
        """Returns whether the choices in force keep a heading or a rule, or one of its twins."""
        return any(self._choices.holds(self._when(each)) for each in self.twins.get(at, [at]))

    def linked(self, at: int, link: Callable[[], list[Token]]) -> list[Token]:
        """Returns the tokens that `link` makes of one block, with versions if they read any that differ."""
        when = self._when(at)
        # Most blocks read no option, and need not be kept as parts.
        if when is ALWAYS:
            with self._choices.under({}) as read:
                tokens = link()
            if not read:
                return tokens
        part = self._parts.part(lambda: link() if self._choices.holds(when) else NOWHERE)
        variants = Versions(self._choices, part).variants()
        for variant in variants:
            for token in variant.value:
                if token.type == "embed":
                    token.meta["embed"] = replace(token.meta["embed"], when=variant.when)
        if len(variants) < 2:
            return variants[0].value if variants else []
        # A heading or a rule keeps one element, and only its text has versions.
        first = variants[0].value
        if all(len(each.value) == 3 and each.value[0] == first[0] for each in variants):
            texts = [Variant(each.value[1:2], each.when) for each in variants]
            return [first[0], _versions(texts, "span"), first[2]]
        return [_versions(variants, "span" if first and first[0].type == "inline" else "div")]

    def grouped(
        self,
        placed: Sequence[Placed],
        rules: Mapping[int, Callable[[list[Token]], list[Token]]],
        depth: int = 0,
    ) -> list[Token]:
        """Returns the tokens with each passage as one. `rules` makes each rule's stand-in from some words."""
        if not self.around:
            return [token for _at, token in placed]

        def passage_of(entry: Placed) -> Passage | None:
            around = self.around.get(entry[0], ())
            return around[depth] if len(around) > depth else None

        tokens: list[Token] = []
        # A passage and its "otherwise" have the same condition, at the same line.
        for line, group in groupby(placed, lambda entry: (each := passage_of(entry)) and each.condition.line):
            run = list(group)
            if not (line and (passage := passage_of(run[0]))):
                tokens += (token for _at, token in run)
                continue
            inside = {}
            for flag in (False, True):
                branch = [entry for entry in run if self.around[entry[0]][depth].is_otherwise == flag]
                inside[flag] = self.grouped(branch, rules, depth + 1)
            held = list(dict.fromkeys(at for at, _token in run if at in rules and self.twins[at][0] == at))
            variants = []
            for each in Versions(self._choices, partial(self._branch, run[0][0], depth, held)).variants():
                is_otherwise, missing = each.value
                added = []
                for at in missing:
                    added += rules[at](self._not_in_use(passage))
                if passage is self._whole and is_otherwise and not missing:
                    added = paragraph_of(self._not_in_use(passage))
                shown = [*added, *inside[True]] if is_otherwise else [*inside[False], *added]
                variants.append(Variant(shown, each.when))
            tokens.append(_versions(variants, "div"))
        return tokens

    def _branch(self, at: int, depth: int, rules: Sequence[int]) -> tuple[bool, list[int]]:
        """Returns whether a passage's condition fails, and the rules in it that are then left out."""
        around = self.around[at]
        if depth and not self._choices.holds(around[depth - 1].when):
            return NOWHERE  # type: ignore[no-any-return]
        fails = not holds(around[depth].condition, self._choices)
        dropped = (each for each in rules if self.around[each][depth].is_otherwise != fails)
        return fails, [each for each in dropped if not self.exists(each)]

    def _not_in_use(self, passage: Passage) -> list[Token]:
        links = [
            self._option_links[id]
            for id, _named in terms_of(passage.condition)
            if id in self._choices.options
        ]
        words = _("Not in use (%(options)s).", options=join("\0" for _link in links))
        tokens = [Token("em_open", "em", 1)]
        for piece in re.split("(\0)", words):
            is_link = piece == "\0"
            tokens.append(
                link_token(links[0], links.pop(0).label) if is_link else Token("text", "", 0, content=piece)
            )
        return [*tokens, Token("em_close", "em", -1)]


def stand_in(part: PagePart, words: list[Token]) -> list[Token]:
    """Returns a rule that is left out. It keeps its number, for all that cites it to lead to."""
    anchor = part.anchor
    heading = Token("text", "", 0, content=f" {anchor.words.strip()} — " if anchor.depth else " ")
    opening, inline, closing = paragraph_of([Token("number", "a", 0, content=anchor.number), heading, *words])
    opening.tag = closing.tag = f"h{anchor.depth}" if anchor.depth else "p"
    opening.attrs = {"id": part.id, "class": "rule", "data-level": part.level}
    inline.meta["part"] = part
    return [opening, inline, closing]


def paragraph_of(children: list[Token]) -> list[Token]:
    inline = Token("inline", "", 0, children=children)
    return [
        Token("paragraph_open", "p", 1, block=True),
        inline,
        Token("paragraph_close", "p", -1, block=True),
    ]


def _versions(variants: Sequence[Variant[list[Token]]], tag: str) -> Token:
    return Token("versions", tag, 0, meta={"variants": variants})


def _passages_around(tokens: Sequence[Token], page: Passages) -> Iterator[tuple[int, tuple[Passage, ...]]]:
    starting: dict[int, list[Passage]] = {}
    for passage in page.passages:
        for line in range(passage.start + 1, passage.end):
            starting.setdefault(line, []).append(passage)
    opened: list[tuple[Passage, ...]] = []
    # A footnote stands in the passages that hold every mark for it.
    marked: dict[int, tuple[Passage, ...]] = {}
    note: tuple[Passage, ...] = ()
    for at, token in enumerate(tokens):
        around = opened[-1] if opened else ()
        if token.nesting < 0 and opened:
            opened.pop()
        # An author's HTML may leave a tag open, so each of those goes by its own line.
        if token.map and (token.nesting >= 0 or "html" in token.meta):
            first, end = token.map
            # A list may run on past a passage. Its last empty lines do not count.
            around = tuple(
                each for each in starting.get(first, ()) if not "".join(page.lines[each.end : end]).strip()
            )
        if token.type in ("footnote_open", "footnote_block_close"):
            note = marked.get(token.meta.get("id", -1), ())
        around = max(note, around, key=len)
        for mark in (child for child in token.children or () if child.type == "footnote_ref"):
            marked[mark.meta["id"]] = tuple(
                each for each in marked.get(mark.meta["id"], around) if each in around
            )
        if token.nesting > 0:
            opened.append(around)
        if around:
            yield at, around
