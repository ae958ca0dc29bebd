"""Sets up the Markdown parser, and parses a page."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from ....problems import Problem
from ....rule_numbers import Prefixes
from . import habits, html, tables
from .anchors import TITLE_DEPTH, Anchor, Stretches, find_anchors
from .conflicts import UNSETTLED, conflicts_in
from .fenced_notes import fenced_notes_plugin
from .front_matter import split_front_matter
from .hidden import without_hidden
from .source import PageSource, line_of, words_of

#: The deepest nesting, where each list within a list takes two levels. Past it, the parser drops the rest of
#: the page.
_MOST_LEVELS = 103
#: The form of an author's id. The site's own ids start with an underscore.
_AUTHORS_ID = re.compile(r"[^\W_][\w.:-]*")


@dataclass(frozen=True)
class ParsedPage:
    """A page as it is parsed. It is shared between builds, so nothing may change its tokens."""

    title: str
    tokens: list[Token]
    #: The anchors, by the index of the token that opens the heading or the paragraph.
    anchors: dict[int, Anchor]
    #: The ids that the author gave to places in the page.
    ids: frozenset[str]
    #: The addresses that its front matter gives it.
    addresses: tuple[str, ...]
    has_html: bool
    #: The prefixes of the game's own styles of rule number.
    prefixes: Prefixes
    problems: tuple[Problem, ...]


@cache
def markdown(*, html_blocks: bool = True) -> MarkdownIt:
    options = {"xhtmlOut": False, "maxNesting": _MOST_LEVELS, "alerts": True, "tasklists": True}
    parser = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    parser.use(footnote_plugin, inline=False).use(gfm_autolink_plugin)
    # For the sake of www. addresses, that plugin has every rule tried at every "w".
    stops = parser.inline.terminator_re.pattern
    parser.inline.terminator_re = re.compile(rf"{stops}(?:(?<!w)|(?=ww\.))")
    parser.use(admon_plugin).use(fenced_notes_plugin)
    parser.inline.ruler.before("link", "markup", habits.markup)
    parser.inline.ruler.at("emphasis", habits.emphasis_without_spaces)
    rules = parser.core.ruler
    rules.before("inline", "html_blocks", html.convert_html_blocks)
    rules.before("inline", "block_marks", habits.read_block_marks)
    rules.before("footnote_tail", "inline_html", html.convert_inline_html)
    rules.before("footnote_tail", "check_footnotes", habits.check_footnotes)
    rules.push("lettered", habits.break_before_letters)
    rules.push("shape_tables", tables.shape_tables)
    return parser if html_blocks else parser.disable("html_block")


@lru_cache(maxsize=5000)
def parse_page(text: str, path: str, prefixes: Prefixes = (), left_out: Stretches = ()) -> ParsedPage:
    """Returns a parsed page. `left_out` has the lines of the passages that the default choices leave out."""
    page = _parse(text, prefixes, left_out)
    problems = tuple(replace(problem, path=path) for problem in page.problems)
    return replace(page, problems=problems) if problems else page


@lru_cache(maxsize=5000)
def _parse(text: str, prefixes: Prefixes, left_out: Stretches) -> ParsedPage:
    """Returns a parsed page with no path, since an import reads a page both before and after it has one."""
    source = PageSource(text, "")
    for line in conflicts_in(text):
        source.problems.error(source.at(line), UNSETTLED)
    front, body = split_front_matter(source)
    body = without_hidden(body, source)
    env = {"source": source, "parser_without_html_blocks": markdown(html_blocks=False)}
    tokens = markdown().parse("\n".join(map(tables.protect_bars, body.split("\n"))), env)
    if deepest := next((token for token in tokens if token.level >= _MOST_LEVELS - 1), None):
        message = f"lists and quotations are nested past the limit of {_MOST_LEVELS // 2 - 1} here."
        source.problems.error(source.at(line_of(deepest)), message)
    anchors = find_anchors(
        tokens,
        first_line=body.count("\n", 0, len(body) - len(body.lstrip())) + 1,
        prefixes=prefixes,
        left_out=left_out,
    )
    titles = [words_of(tokens[at + 1]) for at, anchor in anchors.items() if anchor.depth == TITLE_DEPTH]
    return ParsedPage(
        title="".join(titles) or front.title,
        tokens=tokens,
        anchors=anchors,
        ids=_keep_free_ids(tokens, anchors),
        addresses=front.addresses,
        has_html=source.has_html,
        prefixes=prefixes,
        problems=tuple(source.problems.found),
    )


def _keep_free_ids(tokens: list[Token], anchors: dict[int, Anchor]) -> frozenset[str]:
    """Removes each of the author's ids that something else has, and returns the others."""
    taken: set[str] = set()
    for anchor in anchors.values():
        taken.update([anchor.number, anchor.name, anchor.github_name])
    kept: set[str] = set()
    for block in tokens:
        for token in (block, *(block.children or ())):
            id = str(token.attrs.pop("id", ""))
            if id and _AUTHORS_ID.fullmatch(id) and id not in taken and id not in kept:
                token.attrs["id"] = id
                kept.add(id)
    return frozenset(kept)
