"""Takes the HTML that a browser would hide out of a page's text, before anything else reads it."""

import re
from collections.abc import Iterator

from markdown_it.common.html_re import close_tag, comment, open_tag

from .html import attributes_of
from .source import PageSource

_FENCED_CODE = r"^[ >]*(?P<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?^[ >]*(?P=fence)"
_CODE = r"(?<!`)(?P<ticks>`+)(?!`)(?:.|\n(?![ \t]*\n))+?(?<!`)(?P=ticks)(?!`)"
_PIECE = re.compile(rf"\\.|{_FENCED_CODE}|{_CODE}|{comment}|(?P<tag>{open_tag}|{close_tag})", re.MULTILINE)
_MAY_HIDE = re.compile(r"<[a-z][^<>]*(?:hidden|none|collapse)|<template", re.IGNORECASE)
_HIDING_STYLE = re.compile(r"display *: *none|visibility *: *(?:hidden|collapse)", re.IGNORECASE)
_EMPTY = ("br", "col", "hr", "img", "input", "source", "wbr")


def without_hidden(text: str, source: PageSource) -> str:
    """Returns the text with each hidden element removed, and each other line where it was."""
    if not _MAY_HIDE.search(text):
        return text
    kept, done = [], 0
    tags = (piece for piece in _PIECE.finditer(text) if piece["tag"])
    for opening in tags:
        name = _name(opening[0])
        if not _hides(name, opening[0]):
            continue
        end = opening.end() if name in _EMPTY else _end_of(name, tags)
        if end is None:
            where = source.at(text.count("\n", 0, opening.start()) + 1)
            source.problems.error(
                where, f"this hidden <{name}> has no end. Put </{name}> after what it hides."
            )
            end = len(text)
        kept += [text[done : opening.start()], _filler(text[opening.start() : end])]
        done = end
    return "".join(kept) + text[done:]


def _name(tag: str) -> str:
    """Returns the tag's name, with the slash of a closing tag."""
    return re.split(r"(?<!^)/|[\s>]", tag[1:], maxsplit=1)[0].lower()


def _hides(name: str, tag: str) -> bool:
    given = attributes_of(tag)
    return name == "template" or "hidden" in given or bool(_HIDING_STYLE.search(given.get("style", "")))


def _end_of(name: str, tags: Iterator[re.Match[str]]) -> int | None:
    depth = 1
    for tag in tags:
        depth += {name: 1, f"/{name}": -1}.get(_name(tag[0]), 0)
        if depth == 0:
            return tag.end()
    return None


def _filler(hidden: str) -> str:
    """Returns a comment of as many lines, each inside the same list or quotation as the first."""
    if "\n" not in hidden:
        return ""
    indent = re.split(r"[^ \t>]", hidden.rpartition("\n")[2], maxsplit=1)[0]
    return "<!--" + f"\n{indent}." * hidden.count("\n") + "-->"
