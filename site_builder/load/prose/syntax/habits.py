"""Parser rules for what rulebooks, and other tools' Markdown, do beyond CommonMark."""

import re

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from ....scripts import UNSPACED
from ...links.inline import FIGURE, FOOTNOTE, REFERENCE
from .source import line_of, source_of

#: A [[reference]] or a {=figure}.
MARKUP = re.compile(f"{REFERENCE}|{FIGURE}")
_LETTERED = re.compile(r"\(?(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)](?: |$)")
_CONTENTS = re.compile(r"\[TOC\]|\[\[_TOC_\]\]|.*+\n *\{:toc\}", re.IGNORECASE)
_JEKYLL_STYLE = re.compile(r"(?:^|\n) *\{: ?[.#a-z][^{}\n]*\} *$|^\{: ?[.#a-z][^{}\n]*\} *\n", re.MULTILINE)
_HEADING_ID = re.compile(r" *\{:? *#([\w.:-]+)[^{}]*\}$")
#: An alert with a title, or of a kind that GitHub lacks.
_TITLED_ALERT = re.compile(r"\[!(?P<kind>[A-Za-z]+)\][+-]?(?P<title>.*)")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_ESCAPED_LIST_NUMBER = re.compile(r"\\[0-9]+[.)] ")


def markup(state: StateInline, silent: bool) -> bool:
    match = MARKUP.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("markup", "", 0).content = match[0].replace("\\|", "|")
    state.pos = match.end()
    return True


def emphasis_without_spaces(state: StateInline, silent: bool) -> bool:
    """Reads `**重要：**これは` as bold, and returns whether there was emphasis.

    CommonMark wants a space there, which Japanese does not have.
    """
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    if state.src[start] == "*" and _UNSPACED.search(before + after):
        for delimiter in state.delimiters[known:]:
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
    return True


def read_block_marks(state: StateCore) -> None:
    """Takes out of each block's text the marks that are about the block."""
    tokens = state.tokens
    for at, inline in enumerate(tokens):
        if inline.type != "inline":
            continue
        opening, item = tokens[at - 1], tokens[at - 2]
        if opening.type == "heading_open":
            opening.meta["typed"] = inline.content
            if named := _HEADING_ID.search(inline.content):
                opening.attrs["id"], inline.content = named[1], inline.content[: named.start()]
        elif opening.type == "admonition_title_open":
            _name_admonition(item, inline)
        elif opening.type == "alert_title_open":
            inline.meta["callout"] = inline.content.lower()
        elif opening.type == "paragraph_open":
            _read_paragraph_marks(opening, inline)
            if item.type == "list_item_open":
                _read_item_marks(item, inline)
            elif item.type == "blockquote_open" and (alert := _TITLED_ALERT.match(inline.content)):
                item.attrs["class"] = "callout"
                title = f"**{alert['title'].strip() or alert['kind'].capitalize()}**  "
                inline.content = title + inline.content[alert.end() :]


def _name_admonition(opening: Token, title: Token) -> None:
    typed = opening.info.strip()
    if " " not in typed:
        title.meta["callout"] = typed.lower()
    elif '"' not in typed and not typed[0].islower():
        # "!!! Never attack alone" is all title, with no kind before it.
        title.content = typed


def _read_paragraph_marks(opening: Token, inline: Token) -> None:
    if _CONTENTS.fullmatch(inline.content):
        inline.type, inline.content, opening.hidden = "contents", "", True
    elif "{:" in inline.content:
        inline.content = _JEKYLL_STYLE.sub("", inline.content).strip()
    elif _ESCAPED_LIST_NUMBER.match(inline.content):
        # Converters write "\1." where Markdown wants "1\.".
        inline.content = inline.content[1:]


def _read_item_marks(item: Token, inline: Token) -> None:
    if "checked" in item.meta:
        inline.content = ("☑ " if item.meta["checked"] else "☐ ") + inline.content
    has_own_mark = "checked" in item.meta or inline.type == "contents" or _LETTERED.match(inline.content)
    # An item's `info` is its number, if it has one.
    item.attrs = {"class": "unmarked"} if has_own_mark and not item.info else {}


def break_before_letters(state: StateCore) -> None:
    """Breaks the line before cases a., b. and c., which Markdown would run into one line."""
    for inline in state.tokens:
        if "\n" in inline.content and inline.children:
            for at, child in enumerate(inline.children):
                after = (each.content for each in inline.children[at + 1 : at + 4] if each.content)
                if child.type == "softbreak" and _LETTERED.match(next(after, "")):
                    child.type = "hardbreak"


def check_footnotes(state: StateCore) -> None:
    """Warns of notes that Markdown drops: one that nothing refers to, or the first of two with one mark."""
    source, line = source_of(state), 1
    lines: dict[str, int] = {}
    for token in state.tokens:
        line = line_of(token, line)
        if token.type == "footnote_reference_open":
            mark = token.meta["label"]
            if mark in lines:
                message = f"the footnote [^{mark}] is also on line {lines[mark]}, and only this one is shown."
                source.warn(line, f"{message} Give each its own mark.")
            elif state.env["footnotes"]["refs"][f":{mark}"] < 0:
                source.warn(line, f"nothing refers to the footnote [^{mark}], so it is left out.")
            lines[mark] = line
        elif token.children and "[^" in token.content:
            for child in token.children:
                if child.type == "text" and (lost := re.search(FOOTNOTE, child.content)):
                    source.warn(line, f"{lost[0]} has no footnote. Add a line that starts with {lost[0]}:")
