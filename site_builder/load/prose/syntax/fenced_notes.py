"""Notes between two lines of colons, as Docusaurus, VitePress, MyST and Quarto write them."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin

from .source import line_of, source_of

#: The words after the colons, such as `tip Title`, `tip[Title]`, `{tip} Title` or `{.callout-tip
#: title="Title"}`.
_OPENING = re.compile(
    r"""(?:(?P<kind>\w[\w-]*) | \{(?P<braced>\w[\w-]*)\})? \s*
        (?:\[(?P<label>.*)\])? (?:\{(?P<attributes>[.#\w][^{}]*)\})? (?P<rest>.*)""",
    re.VERBOSE,
)
_END = re.compile(r"^:{3,}$", re.MULTILINE)
_QUARTO_KIND = re.compile(r"\.callout-(\w+)")
_TITLE_ATTRIBUTE = re.compile(r'title="([^"]*)"')


def fenced_notes_plugin(parser: MarkdownIt) -> None:
    """Gives them the tokens of a `!!! note`."""
    container_plugin(parser, "note", validate=lambda words, _marker: bool(words.strip(": ")))
    parser.core.ruler.after("block", "fenced_notes", _as_admonitions)


def _as_admonitions(state: StateCore) -> None:
    tokens: list[Token] = []
    opened: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        if token.type == "container_note_open":
            kind, title = _kind_and_title(token.info.strip(": "))
            token.type, token.meta = "admonition_open", {"tag": kind}
            token.info = f'{kind} "{title}"' if title else kind
            opened.append(token)
            tokens += _title_tokens(token, title or kind.capitalize())
        elif token.type == "container_note_close":
            token.type, note = "admonition_close", opened.pop()
            # An option's passage is still here only if it has an error of its own.
            if note.meta["tag"] != "with" and not _END.fullmatch(token.markup):
                source_of(state).warn(
                    line_of(note), "this note has no end. Put a line with only ::: after it."
                )
        elif token.type == "inline" and ":::" in token.content and _END.search(token.content):
            how = "Take it out, or give a note more colons than one inside it."
            source_of(state).warn(line_of(token), f"a line of colons here ends no note. {how}")
    state.tokens[:] = tokens


def _kind_and_title(words: str) -> tuple[str, str]:
    parts = _OPENING.fullmatch(words)
    assert parts is not None
    attributes = parts["attributes"] or ""
    kind = parts["kind"] or parts["braced"] or "".join(_QUARTO_KIND.findall(attributes)[:1])
    title = parts["label"] or "".join(_TITLE_ATTRIBUTE.findall(attributes)[:1]) or parts["rest"].strip()
    # "::: Never attack alone" is all title, with no kind before it.
    is_all_title = parts["rest"] and kind.istitle()
    return kind.lower(), words if is_all_title else title


def _title_tokens(note: Token, title: str) -> Iterator[Token]:
    if title:
        lines, level = [line_of(note) - 1, line_of(note)], note.level + 1
        yield Token("admonition_title_open", "p", 1, map=lines, level=level, block=True)
        yield Token("inline", "", 0, map=lines, level=level + 1, content=title, children=[], block=True)
        yield Token("admonition_title_close", "p", -1, level=level, block=True)
