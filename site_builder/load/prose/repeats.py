"""Finds the real rule among the places that start with one number: contents, addenda and charts do too."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

from ...problems import Located, Problems
from ...rule_numbers import chapter_of, is_sub_rule, opening_number, parts_of
from .syntax.anchors import TITLE_DEPTH, Anchor
from .syntax.parse import ParsedPage

#: What a numbered place is. A repeat has text of its own, as an addendum does. A line of contents only names
#: its rule.
Role = Literal["rule", "repeat", "contents"]

_CONTENTS_HEADING = re.compile(r"(?:table of )?contents|index", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[^.][.!?:;][\"”’)*_]*$")
_ONE_LINK = re.compile(r"\[[^\]]*\]\([^)]*\)")
_LONGEST_TITLE = 100


@dataclass(eq=False)
class _Claim:
    """A place that starts with a number."""

    page: str
    at: int
    anchor: Anchor
    #: The heading that it stands under.
    heading: Anchor | None
    #: Whether it is on the page whose title has its chapter's number.
    in_own_chapter: bool
    #: Whether it is only a title, with no text of its own and none in its sub-rules.
    is_bare: bool = False
    #: Whether its number leads on from the one before it, or on to the one after it.
    in_sequence: bool = False

    @property
    def strength(self) -> tuple[bool, ...]:
        is_title = self.anchor.depth == TITLE_DEPTH
        return self.in_own_chapter, not self.is_bare, self.in_sequence or is_title


def assign_roles(pages: Mapping[str, ParsedPage], problems: Problems) -> dict[str, dict[int, Role]]:
    """Returns the role of each numbered anchor, by its page's path. The pages are in the book's order."""
    claims = {path: _claims(path, page) for path, page in pages.items()}
    by_number: dict[str, list[_Claim]] = defaultdict(list)
    for on_page in claims.values():
        for claim in on_page:
            by_number[claim.anchor.number].append(claim)
    roles: dict[str, dict[int, Role]] = {path: {} for path in pages}
    for rivals in by_number.values():
        real = max(rivals, key=lambda claim: claim.strength)
        for claim in rivals:
            role: Role = "contents" if claim.is_bare and not claim.anchor.depth else "repeat"
            roles[claim.page][claim.at] = "rule" if claim is real else role
            if claim is not real and _is_unclear(claim, real):
                _warn(claim, real, problems)
    for path, on_page in claims.items():
        roles[path] |= dict.fromkeys(_rest_of_contents(on_page, roles[path]), "contents")
    return roles


def _claims(path: str, page: ParsedPage) -> list[_Claim]:
    claims: list[_Claim] = []
    heading, chapter = None, ""
    for at, anchor in page.anchors.items():
        if anchor.depth == TITLE_DEPTH:
            chapter = chapter_of(anchor.number)
        if anchor.number:
            claims.append(_Claim(path, at, anchor, heading, chapter_of(anchor.number) == chapter))
        if anchor.depth:
            heading = anchor
    _mark_bare(claims, page)
    for one, following in pairwise(claims):
        if _leads_on(one.anchor.number, following.anchor.number):
            one.in_sequence = following.in_sequence = True
    # A title gives way to a rule of its number in the text below it.
    if claims and claims[0].anchor.depth == TITLE_DEPTH:
        title, *rest = claims
        title.is_bare = any(each.anchor.number == title.anchor.number and not each.is_bare for each in rest)
    return claims


def _mark_bare(claims: list[_Claim], page: ParsedPage) -> None:
    texts = [at - 1 for at, token in enumerate(page.tokens) if token.content]
    next_text = dict(pairwise(texts))
    by_index = {claim.at: claim for claim in claims}
    for claim in reversed(claims):
        following = next_text.get(claim.at, -1)
        if following in by_index and is_sub_rule(by_index[following].anchor.number, claim.anchor.number):
            has_text = not by_index[following].is_bare
        elif following in page.anchors:
            has_text = 0 < claim.anchor.depth < page.anchors[following].depth
        else:
            has_text = following >= 0
        claim.is_bare = _is_in_contents(claim, page) or (_is_title(claim, page) and not has_text)
    # Whatever follows the last line of a list of contents is not its text.
    for one, last in pairwise(claims):
        is_next_line = next_text.get(one.at) == last.at and not one.anchor.depth and not last.anchor.depth
        if one.is_bare and is_next_line and parts_of(one.anchor.number) < parts_of(last.anchor.number):
            last.is_bare |= _is_title(last, page) and not is_sub_rule(last.anchor.number, one.anchor.number)


def _is_in_contents(claim: _Claim, page: ParsedPage) -> bool:
    """Returns whether a claim is a short paragraph under a heading of contents, or one of numbered titles."""
    lines = page.tokens[claim.at + 1].content.split("\n")
    if claim.anchor.depth or any(len(line) > _LONGEST_TITLE for line in lines):
        return False
    if claim.heading and _CONTENTS_HEADING.fullmatch(claim.heading.words):
        return True
    are_numbered = all(opening_number(line, prefixes=page.prefixes) for line in lines)
    return len(lines) > 1 and are_numbered and _is_title(claim, page)


def _is_title(claim: _Claim, page: ParsedPage) -> bool:
    lines = page.tokens[claim.at + 1].content.split("\n")
    if claim.anchor.depth or _ONE_LINK.fullmatch(lines[0]):
        return True
    return all(len(line) <= _LONGEST_TITLE and not _SENTENCE_END.search(line) for line in lines)


def _leads_on(number: str, following: str) -> bool:
    if chapter_of(number) != chapter_of(following):
        return False
    rises = (after - before for before, after in zip(parts_of(number), parts_of(following), strict=False))
    return is_sub_rule(following, number) or next(filter(None, rises), 0) == 1


def _is_unclear(claim: _Claim, real: _Claim) -> bool:
    # A heading such as "2. Combat" is often one step of several lists.
    if claim.is_bare or not claim.anchor.is_full:
        return False
    is_beside = claim.page == real.page and claim.heading is real.heading
    return is_beside or claim.strength == real.strength


def _warn(claim: _Claim, real: _Claim, problems: Problems) -> None:
    number = claim.anchor.number
    escaped = number.replace(".", "\\.", 1) if "." in number else f"`{number}`"
    problems.warn(
        Located.at("", claim.page, claim.anchor.line),
        f"rule {number} is also at {real.page}:{real.anchor.line}, and references lead there. "
        f"Renumber one of them, or write {escaped} for the one that is no rule.",
    )


def _rest_of_contents(claims: list[_Claim], roles: Mapping[int, Role]) -> Iterator[int]:
    """Yields the lines of each list of contents, which are no rules even if the book lacks what they name."""
    for is_line, run in groupby(claims, key=lambda claim: claim.is_bare and not claim.anchor.depth):
        lines = [claim.at for claim in run]
        if is_line and sum(roles[at] == "contents" for at in lines) > len(lines) * 2 / 3:
            yield from lines
