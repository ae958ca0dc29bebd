"""Reads the author's style sheet, and the fonts and images that it loads."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from calculators.kit.words import shorten

from ..images import PAGE_IMAGE, checked_image
from ..output import digest
from ..problems import Located, Problems
from .files import IMAGE_SUFFIXES, ProjectFiles

_FONT_SUFFIXES = (".eot", ".otf", ".ttc", ".ttf", ".woff", ".woff2")


def load_style_sheet(
    name: Located, files: ProjectFiles, problems: Problems
) -> tuple[bytes, dict[str, bytes]]:
    """Returns the sheet, with each `url()` leading to a file beside it, and those files by name."""
    import tinycss2

    rules, _ = tinycss2.parse_stylesheet_bytes(files.media(name, (".css",)) or b"")
    loaded: dict[str, bytes] = {}
    for rule in rules:
        where = Located.at("", name, rule.source_line)
        if rule.type == "error":
            problems.warn(where, "this is not valid CSS, and is left out. Is a brace missing?")
        elif rule.type == "at-rule" and rule.lower_at_keyword == "import":
            problems.warn(where, "@import loads nothing here. Put those rules in this file.")
        for token in _url_tokens(getattr(rule, "content", None) or []):
            address = Located.at(token.value, name, token.source_line)
            if file := _linked_file(address, files, problems):
                new_name, data = file
                loaded[new_name] = data
                token.representation = f"url({new_name})" if token.type == "url" else f'"{new_name}"'
    # What is written is UTF-8, whatever the file said of itself.
    kept = [rule for rule in rules if rule.type != "error" and getattr(rule, "at_keyword", "") != "charset"]
    return tinycss2.serialize(kept).encode(), loaded


def _url_tokens(tokens: list[Any]) -> Iterator[Any]:
    """Yields the tokens that hold the address of a `url()`, quoted or not."""
    waiting = list(tokens)
    while waiting:
        token = waiting.pop()
        if token.type == "url":
            yield token
        elif token.type == "function" and token.lower_name == "url":
            yield from (argument for argument in token.arguments if argument.type == "string")
        else:
            waiting += getattr(token, "content", None) or getattr(token, "arguments", [])


def _linked_file(address: Located, files: ProjectFiles, problems: Problems) -> tuple[str, bytes] | None:
    """Returns a name made from a file's content, and that content.

    A file that is not there gives None, and only a warning.
    """
    path = address.part(unquote(address.partition("#")[0].partition("?")[0]))
    if not path or path.lower().startswith("data:"):
        return None
    if "//" in path:
        message = f"{shorten(path)} will not load: pages ask nothing of other hosts. Put it in the project."
        problems.warn(address, message)
        return None
    folder = "." if path.startswith("/") else str(PurePosixPath(address.path).parent)
    faults = Problems()
    data = ProjectFiles(files.root, faults).media(
        path.part(path.lstrip("/")), _FONT_SUFFIXES + IMAGE_SUFFIXES, folder
    )
    for fault in faults.found:
        problems.warn(address, fault.message)
    if data is None:
        return None
    suffix = PurePosixPath(path).suffix.lower()
    if suffix in IMAGE_SUFFIXES:
        image = checked_image(path, data, PAGE_IMAGE, problems)
        if image is None:
            return None
        suffix, data = image
    return digest(data) + suffix, data
