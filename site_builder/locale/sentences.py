"""Finds Tableside's own sentences in its code, templates and scripts, so that no list of them goes stale."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from babel.messages.extract import extract

from ..runtime.cache import cached_folder, fingerprint, read_files

KIT = "calculators/kit/"
_PACKAGES = Path(__file__).parents[2]
#: For scripts and templates, by suffix: Babel's extractor, and its options.
_EXTRACTORS: dict[str, tuple[str, dict[str, Any]]] = {
    ".js": ("javascript", {"jsx": False, "template_string": True, "parse_template_string": True}),
    ".html": ("jinja2.ext:babel_extract", {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}),
}
_MAY_HAVE_SENTENCES = re.compile(rb"\b(_|[np]gettext)\(|\btrans\b")


class Sentence(NamedTuple):
    #: Which meaning a word has, or "".
    context: str
    english: str
    #: The English for several, or "" if no number chooses the form.
    plural: str
    #: The source files that say it.
    files: tuple[str, ...]


def key_of(context: str | None, english: str) -> str:
    """A sentence's name in `Language.messages`."""
    return f"{context}\x04{english}" if context else english


@cache
def all_sentences() -> Mapping[str, Sentence]:
    """By key, in the order of the source."""
    suffixes = (".py", *_EXTRACTORS)
    patterns = [f"{folder}**/*{suffix}" for folder in (KIT, "site_builder/") for suffix in suffixes]
    sources = read_files(_PACKAGES, patterns)
    sources = {path: code for path, code in sources.items() if _MAY_HAVE_SENTENCES.search(code)}

    def fill(folder: Path, _scratch: Path) -> None:
        files: dict[tuple[str, str, str], list[str]] = {}
        for path in sorted(sources):
            for sentence in dict.fromkeys(_sentences_in(path, sources[path])):
                files.setdefault(sentence, []).append(path)
        (folder / "sentences.json").write_text(json.dumps(list(files.items())), encoding="utf-8")

    key = fingerprint({**sources, "extractor": Path(__file__).read_bytes()})
    found = json.loads((cached_folder(f"sentences-{key}", fill) / "sentences.json").read_bytes())
    return {
        key_of(context, english): Sentence(context, english, plural, tuple(files))
        for (context, english, plural), files in found
    }


def _sentences_in(path: str, code: bytes) -> Iterator[tuple[str, str, str]]:
    if path.endswith(".py"):
        yield from _sentences_in_python(code)
        return
    method, options = _EXTRACTORS[PurePosixPath(path).suffix]
    for _line, message, _comments, context in extract(method, BytesIO(code), options=options):
        english, plural = (message, "") if isinstance(message, str) else message[:2]
        yield context or "", english, plural


def _sentences_in_python(code: bytes) -> Iterator[tuple[str, str, str]]:
    """Yields each sentence's context, English and plural.

    Babel's extractor would miss a call within an f-string on Python 3.11.
    """
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match getattr(call.func, "id", ""), call.args:
            case "_", [ast.Constant(str(english)), *_]:
                yield "", english, ""
            case "ngettext", [ast.Constant(str(english)), ast.Constant(str(plural)), *_]:
                yield "", english, plural
            case "pgettext", [ast.Constant(str(context)), ast.Constant(str(english)), *_]:
                yield context, english, ""
