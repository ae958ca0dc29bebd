"""Jinja, with what the templates need."""

import json
import sys
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import jinja2
from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from calculators.kit import count, join, language, percent
from calculators.kit.answers import table_rules
from calculators.kit.answers.pictures import fit
from calculators.kit.running.reply import answer_html
from calculators.kit.words import decimal, within_sentence

from ..model import Game, plain
from ..model.options import ALWAYS
from ..output import digest
from ..runtime.cache import RuntimeUnavailable, cached_folder, fingerprint, read_files
from . import cells, forms, grids
from .options.changes import changes
from .options.joining import apart, part
from .text import ROOT, text_html, verdict_html, words_html

_TEMPLATES = Path(__file__).parent / "templates"
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def template(name: str) -> Template:
    return _environment().get_template(f"{name}.html")


def options_json(game: Game) -> str:
    """Returns what each page tells its scripts of the game's options."""
    declared = {
        id: {"title": option.title, "choices": dict(option.choices), "default": option.default}
        for id, option in game.options.items()
    }
    return json.dumps(declared, ensure_ascii=False, separators=(",", ":"))


def bundle_url(game: Game) -> str:
    return f"{game.url}calc/data-{_bundle_digest(game.bundle)}.json"


_bundle_digest = lru_cache(maxsize=8)(digest)


def _as_html(sentence: str, values: dict[str, object]) -> Markup:
    """Jinja would take a translation for HTML. Here it is text, so no sentence may hold markup."""
    return Markup(sentence.translate(_ESCAPES)) % values


def _gettext(english: str, /, **values: object) -> Markup:
    return _as_html(language.sentence(english), values)


def _pgettext(context: str, english: str, /, **values: object) -> Markup:
    return _as_html(language.sentence_in_context(context, english), values)


def _ngettext(singular: str, plural: str, number: int, /, **values: object) -> Markup:
    return _as_html(language.plural_sentence(singular, plural, number), {"num": number, **values})


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.i18n"],
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.filters |= {
        "text": text_html,
        "verdict": verdict_html,
        "words": words_html,
        "plain": plain,
        "answer": lambda answer, pictures: Markup(answer_html(answer, ROOT, pictures)),
        "picture": lambda picture: Markup(picture.draw(ROOT)),
        "runs": grids.runs,
        "fit": fit,
        "part": part,
    }
    environment.globals |= {
        "_": _gettext,
        "gettext": _gettext,
        "pgettext": _pgettext,
        "ngettext": _ngettext,
        "root": ROOT,
        "count": count,
        "percent": percent,
        "decimal": decimal,
        "within_sentence": within_sentence,
        "table_rules": table_rules,
        "bundle_url": bundle_url,
        "controls": lambda outcome: forms.controls(outcome, ROOT),
        "grids": grids,
        "cells": cells,
        "changes": changes,
        "apart": apart,
        "always": ALWAYS,
        "options_json": options_json,
        "join": join,
    }
    # Without a cache to write to, the templates are compiled as they are needed.
    with suppress(RuntimeUnavailable):
        environment.bytecode_cache = _compiled(environment)
    return environment


def _compiled(environment: Environment) -> FileSystemBytecodeCache:
    """Returns the templates' code from the cache, since compiling them is a third of a small build."""

    def fill(folder: Path, _scratch: Path) -> None:
        compiling = environment.overlay(bytecode_cache=FileSystemBytecodeCache(str(folder)))
        for name in compiling.list_templates():
            compiling.get_template(name)

    # Jinja finds a template's code by its path, and only the Python that wrote it can read it.
    setup = f"{_TEMPLATES} {sys.version} {jinja2.__version__}".encode()
    key = fingerprint(read_files(_TEMPLATES.parent, ["templates/**/*", "environment.py"]) | {"": setup})
    return FileSystemBytecodeCache(str(cached_folder(f"templates-{key}", fill)))
