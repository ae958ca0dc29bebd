"""The places in a page that a link can lead to, and how they nest."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from calculators.kit.words import nearest

from ...model import Link
from ...rule_numbers import is_sub_rule
from ...urls import link_to
from ..ids import to_anchor
from ..links.spelling import Spellings
from .repeats import Role
from .syntax.anchors import TITLE_DEPTH, Anchor, github_slug
from .syntax.parse import ParsedPage


class PagePart(NamedTuple):
    """A heading or a numbered paragraph, once the book has said which numbers are the real rules."""

    anchor: Anchor
    #: The part's anchor. It is empty for a title that is no rule, which is reached by the page's own URL.
    id: str
    link: Link
    is_rule: bool
    #: The part's depth in the tree of contents. The title's is 0.
    level: int


class PagePlaces:
    def __init__(self, game: str, page: Link, parsed: ParsedPage, roles: Mapping[int, Role]) -> None:
        self.page = page
        #: The page's parts, by the index of the token that opens each.
        self.parts: dict[int, PagePart] = {}
        #: The link to each id in the page's HTML.
        self.by_id = {id: link_to(game, "page", page.label, *page.ids, id) for id in sorted(parsed.ids)}
        #: The headings, by the anchor that GitHub gives each.
        self.on_github: dict[str, PagePart] = {}
        taken = {parsed.anchors[at].number for at, role in roles.items() if role == "rule"}
        above: list[Anchor] = []
        for at, anchor in parsed.anchors.items():
            if roles.get(at) == "contents":
                continue
            is_rule = roles.get(at) == "rule"
            if anchor.depth != TITLE_DEPTH:
                above = [*_holding(above, anchor), anchor]
            if is_rule:
                id, link = anchor.number, link_to(game, "rule", anchor.number, *page.ids, anchor.number)
            elif anchor.depth == TITLE_DEPTH:
                id, link = "", page
            else:
                id = anchor.name or _free_id(anchor.number, taken)
                label = f"{anchor.number} {anchor.words}".strip() if anchor.depth else anchor.number
                link = link_to(game, "page", label, *page.ids, id)
            part = self.parts[at] = PagePart(anchor, id, link, is_rule, len(above))
            self.by_id |= {name: link for name in (anchor.name, id) if name}
            if anchor.depth:
                self.on_github.setdefault(anchor.github_name, part)

    def find(self, fragment: str) -> Link | None:
        """Returns the place that a fragment names, as the site, GitHub or a hurried author would write it."""
        slug = github_slug(fragment)
        heading = self.on_github.get(slug)
        ids = (fragment, fragment.casefold(), slug, to_anchor(fragment))
        return next((self.by_id[id] for id in ids if id in self.by_id), heading.link if heading else None)

    def nearest(self, fragment: str) -> str | None:
        return nearest(fragment, self._spellings.near(fragment))

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(self.on_github)


def _free_id(number: str, taken: set[str]) -> str:
    id, copy = number, 1
    while id in taken:
        copy += 1
        id = f"{number}_{copy}"
    taken.add(id)
    return id


def _holding(above: list[Anchor], anchor: Anchor) -> list[Anchor]:
    """Returns the open sections that hold this anchor, outermost first."""
    for at, outer in enumerate(above):
        if not _holds(outer, anchor):
            return above[:at]
    return above


def _holds(outer: Anchor, inner: Anchor) -> bool:
    if outer.is_full and inner.is_full:
        return is_sub_rule(inner.number, outer.number)
    return outer.depth > 0 and (inner.depth == 0 or inner.depth > outer.depth)
