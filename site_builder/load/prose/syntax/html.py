"""Turns an author's harmless HTML into the tokens that Markdown would give. No tag is passed on as typed."""

import re
from html import unescape
from html.parser import HTMLParser
from textwrap import dedent

from markdown_it.common.html_re import close_tag, comment, open_tag
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from .source import PageSource, is_break, line_of, source_of

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
#: Blocks that hold a line of text. The other blocks hold paragraphs.
_LINES = {"p", "summary", "caption", "figcaption", "li", "dt", "dd", "th", "td", *_HEADINGS}
_BLOCKS = _LINES | {"blockquote", "details", "div", "figure", "hr", "dl", "ol", "ul"}
_BLOCKS |= {"table", "tbody", "tfoot", "thead", "tr"}
_PHRASES = {"a", "abbr", "br", "cite", "code", "img", "kbd", "q", "span", "wbr"}
_PHRASES |= {"del", "em", "ins", "mark", "s", "small", "strong", "sub", "sup", "u"}
HARMLESS_TAGS = _BLOCKS | _PHRASES
_EMPTY = {"br", "hr", "img", "wbr"}
_SHOWN_AS = (
    {"b": "strong", "i": "em", "var": "em", "dfn": "em", "strike": "s", "tt": "code", "samp": "code"}
    | dict.fromkeys(["big", "font", "nobr", "picture", "time"], "span")
    | dict.fromkeys(["article", "aside", "center", "footer", "header", "main", "nav", "section"], "div")
)
#: Tags that only set widths or offer another size of an image.
_NEEDLESS = {"col", "colgroup", "source"}
#: The attributes that are kept, each with the values that it may have.
HARMLESS_ATTRIBUTES = {
    **dict.fromkeys(["alt", "href", "id", "open", "src", "title"], ".*"),
    **dict.fromkeys(["colspan", "rowspan"], "[1-9][0-9]?"),
    **dict.fromkeys(["start", "width"], "[0-9]{1,4}"),
    "type": "[1aAiI]",
}
_TOKEN_NAMES = {"p": "paragraph", "a": "link", "ul": "bullet_list", "ol": "ordered_list", "li": "list_item"}
_TOKEN_NAMES |= dict.fromkeys(_HEADINGS, "heading")

_NAME = re.compile(r"</?([A-Za-z][A-Za-z0-9-]*)")
_COMMENT = re.compile(comment)
_PIECE = re.compile(
    rf"{comment}|(?i:<(?P<whole>script|style|pre)\b[^>]*>(?P<inside>[\s\S]*?)</(?P=whole)>)|{open_tag}|{close_tag}"
)
_MARKDOWN_BLOCK = re.compile(r"\n *(?:#+|[-*]) ")
_ALIGNMENT = re.compile(r"text-align: *(center|right)")
_MEANINGFUL_STYLE = re.compile(r"color|display|visibility|font-weight|font-style|text-decoration")


def convert_html_blocks(state: StateCore) -> None:
    tokens: list[Token] = []
    for token in state.tokens:
        if token.type == "html_block":
            _convert_block(token, tokens, state)
        else:
            tokens.append(token)
    state.tokens = tokens


def _convert_block(block: Token, tokens: list[Token], state: StateCore) -> None:
    """Cuts it at the tags of blocks. What lies between them is Markdown."""
    source, html, line, done = source_of(state), block.content, line_of(block), 0
    first = len(tokens)
    for piece in _PIECE.finditer(html):
        is_comment = _COMMENT.fullmatch(piece[0])
        before = html[done : piece.start()]
        # A comment within a line of text does not end that line.
        if not (
            piece["whole"] or _name(piece[0]) in _BLOCKS | _NEEDLESS or (is_comment and not before.strip())
        ):
            continue
        _add_markdown(before, line, tokens, state)
        line += before.count("\n")
        if piece["whole"] and piece["whole"].lower() == "pre":
            code = unescape(re.sub(f"{open_tag}|{close_tag}", "", piece["inside"])).strip("\n")
            tokens.append(Token("code_block", "code", 0, content=code + "\n", map=[line - 1, line]))
        elif piece["whole"]:
            source.warn(line, f"this <{piece['whole']}> is left out. A page holds only text and images.")
        elif not is_comment:
            tokens += _tokens_of_tag(piece[0], line, source)
        line, done = line + piece[0].count("\n"), piece.end()
    if "<!--" in _COMMENT.sub("", html[done:]):
        source.warn(line, "a comment here has no closing -->, so it is shown.")
    _add_markdown(html[done:], line, tokens, state)
    for token in tokens[first:]:
        token.level += block.level


def _add_markdown(text: str, line: int, tokens: list[Token], state: StateCore) -> None:
    if not text.strip():
        return
    in_line = tokens and tokens[-1].nesting > 0 and tokens[-1].tag in _LINES and "html" in tokens[-1].meta
    if in_line and not _MARKDOWN_BLOCK.search(text):
        tokens.append(Token("inline", "", 0, content=text.strip(), map=[line - 1, line], children=[]))
        return
    parser, added = state.env["parser_without_html_blocks"], list[Token]()
    parser.block.parse(dedent(text), parser, state.env, added)
    for token in added:
        token.map = token.map and [each + line - 1 for each in token.map]
    tokens += added


def convert_inline_html(state: StateCore) -> None:
    source, line = source_of(state), 1
    closed = {_name(tag) for tag in re.findall(close_tag, source.text)}
    for inline in state.tokens:
        line = line_of(inline, line)
        children: list[Token] = []
        at = line
        for child in inline.children or ():
            if child.type != "html_inline":
                children.append(child)
                at += is_break(child)
            elif not _COMMENT.fullmatch(child.content):
                # With no end, the <b> of "a<b and c>d" is no tag.
                name = _name(child.content)
                is_text = name in _PHRASES - _EMPTY - closed and not re.search("name=|id=", child.content)
                children += (
                    _as_typed(child.content, at, source)
                    if is_text
                    else _tokens_of_tag(child.content, at, source)
                )
        if inline.children:
            inline.children = children


def _name(tag: str) -> str:
    name = match[1].lower() if (match := _NAME.match(tag)) else ""
    return _SHOWN_AS.get(name, name)


def _tokens_of_tag(typed: str, line: int, source: PageSource) -> list[Token]:
    name, given = _name(typed), attributes_of(typed)
    if name in _NEEDLESS:
        return []
    if name not in HARMLESS_TAGS or any(key.startswith("on") for key in given):
        return _as_typed(typed, line, source)
    source.has_html = True
    if _MEANINGFUL_STYLE.search(given.get("style", "")):
        source.warn_once(line, "the styles in this page's HTML are left out, and its text is shown plain.")
    kind = _TOKEN_NAMES.get(name, name)
    token = Token(f"{kind}_open", name, 1, map=[line - 1, line], meta={"html": True})
    if typed.startswith("</"):
        return [] if name in _EMPTY else [token.copy(type=f"{kind}_close", nesting=-1)]
    if name == "a" and "name" in given:
        given["id"] = given["name"]
    for key, value in given.items():
        if key in HARMLESS_ATTRIBUTES and re.fullmatch(HARMLESS_ATTRIBUTES[key], value):
            token.attrs[key] = value
    if aligned := _ALIGNMENT.search(f"{given.get('style')} text-align:{given.get('align')}"):
        token.attrs["class"] = aligned[1]
    if name == "a" and "href" not in given:
        return [token.copy(type="anchor", tag="span", nesting=0)]
    if name == "img":
        return [token.copy(type="image", nesting=0, content=given.get("alt", ""))]
    return [token.copy(type=name, nesting=0) if name in _EMPTY else token]


def _as_typed(typed: str, line: int, source: PageSource) -> list[Token]:
    name = match[1] if (match := _NAME.match(typed)) else typed[1:20]
    if not typed.startswith("</"):
        advice = "Remove it, or write \\< if it is meant as text."
        source.warn_once(
            line, f"this <{name}> is not HTML that a page can use, so it is shown as typed. {advice}"
        )
    return [Token("text", "", 0, content=typed)]


def attributes_of(tag: str) -> dict[str, str]:
    return _Attributes(tag).found


class _Attributes(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.found: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = {name: value or "" for name, value in attrs}
