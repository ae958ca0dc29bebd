"""Finds a page's title, headings and numbered rules, and gives each its anchor."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.common.html_re import HTML_TAG_RE
from markdown_it.token import Token

from ....rule_numbers import Prefixes, chapter_of, opening_number
from ....scripts import narrow
from ...ids import to_anchor
from .habits import markup
from .source import line_of, words_of

TITLE_DEPTH = 1
#: Runs of lines, each as the index of the line before it and of the line after it.
Stretches = tuple[tuple[int, int], ...]
#: A heading that opens with such a number gets no anchor made of its words.
_FIGURES_ONLY = re.compile(r"[\[(§]? ?[0-9][0-9.]*[a-z]?[.:)\]]?(?:\s|$)")


class Anchor(NamedTuple):
    """The title, a heading or a numbered paragraph."""

    #: The rule's number, which is empty unless it is a rule.
    number: str
    #: The text after the number.
    words: str
    line: int
    #: 0 for a paragraph, 1 for the title, and 2 to 6 for a heading.
    depth: int
    #: The anchor that is made of a heading's words.
    name: str = ""
    #: The anchor that GitHub gives a heading.
    github_name: str = ""
    #: Whether it has a rule's full number, and not only a chapter's.
    is_full: bool = False


def find_anchors(
    tokens: list[Token], first_line: int, prefixes: Prefixes, left_out: Stretches
) -> dict[int, Anchor]:
    """Returns a page's anchors, by the index of the token that opens each.

    `first_line` is the first with anything on it.
    """
    anchors = dict(_headings_and_rules(tokens, prefixes, left_out))
    _number_title(anchors)
    taken: set[str] = set()
    uses: Counter[str] = Counter()
    headings = [at for at, anchor in anchors.items() if anchor.depth]
    # Those of optional passages take their anchors last, so that they move none of the others.
    optional = {at for at in headings if _is_in(left_out, tokens[at])}
    for at in sorted(headings, key=optional.__contains__):
        slug = github_slug(words_of(tokens[at + 1]))
        anchors[at] = anchors[at]._replace(github_name=f"{slug}-{uses[slug]}" if uses[slug] else slug)
        uses[slug] += 1
    # Markdown's headings choose first, so that an HTML one cannot move an anchor that has been published.
    for at in sorted(headings, key=lambda at: (at in optional, "html" in tokens[at].meta)):
        anchor = anchors[at]
        words = _typed_words(tokens[at].meta["typed"]) if "html" not in tokens[at].meta else anchor.words
        opens_page = anchor.depth == TITLE_DEPTH and anchor.line == first_line
        if not opens_page and not (
            anchor.number and opening_number(words, heading=True) and _FIGURES_ONLY.match(words)
        ):
            anchors[at] = anchor._replace(name=_free_name(words, taken))
    return anchors


def github_slug(words: str) -> str:
    return re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")


def _headings_and_rules(
    tokens: list[Token], prefixes: Prefixes, left_out: Stretches
) -> Iterator[tuple[int, Anchor]]:
    is_first = True
    for at, token in enumerate(tokens[:-1]):
        if token.type == "footnote_block_open":
            return
        inline = tokens[at + 1]
        if token.type not in ("heading_open", "paragraph_open") or inline.type != "inline":
            continue
        depth = 0
        if token.type == "heading_open":
            is_title = token.tag == "h1" and is_first and not _is_in(left_out, token)
            is_title = is_title and all(
                "html" in each.meta or _is_in(left_out, each) for each in tokens[:at] if each.map
            )
            depth = TITLE_DEPTH if is_title else max(2, int(token.tag[1]))
        is_first = is_first and _is_in(left_out, token)
        words = words_of(inline)
        rule = opening_number(words, heading=depth > 0, prefixes=prefixes)
        if rule and _is_typed_plainly(rule["number"], inline):
            number = rule["number"]
            yield (
                at,
                Anchor(number, words[rule.end() :], line_of(token), depth, is_full=not number.isdecimal()),
            )
        elif depth:
            yield at, Anchor("", words, line_of(token), depth)


def _is_in(stretches: Stretches, token: Token) -> bool:
    return any(start < line_of(token) - 1 < end for start, end in stretches)


def _is_typed_plainly(number: str, inline: Token) -> bool:
    """Returns whether a number is typed plainly.

    An escaped dot, or the marks of code, say that it is no rule.
    """
    opening = narrow(HTML_TAG_RE.sub("", inline.content)[: len(number) + 8])
    return number in opening and "`" not in opening.partition(number)[0]


def _number_title(anchors: dict[int, Anchor]) -> None:
    """Numbers a title such as "8 Movement" as a chapter, if that chapter's rules follow."""
    for at, title in anchors.items():
        if title.depth == TITLE_DEPTH and not title.number:
            number, _, words = title.words.partition(" ")
            if number and any(chapter_of(anchor.number) == number for anchor in anchors.values()):
                anchors[at] = title._replace(number=number, words=words)


@cache
def _plain_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
    parser.inline.ruler.before("link", "markup", markup)
    return parser


def _typed_words(typed: str) -> str:
    """Returns a heading's words with its tags and marks left in, as published anchors have them."""
    parser = _plain_parser()
    has_marks = parser.inline.terminator_re.search(typed)
    return words_of(parser.parseInline(typed)[0]) if has_marks else " ".join(typed.split())


def _free_name(words: str, taken: set[str]) -> str:
    name = base = to_anchor(words) or "section"
    # A bare number is kept for the rule of that number.
    if name in taken or name.isdigit():
        name = f"{base}-{sum(other.startswith(base) for other in taken) + 1}"
    while name in taken:
        name += "-1"
    taken.add(name)
    return name
