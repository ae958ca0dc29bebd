"""Jinja, with what the templates need, and a page from its template."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from calculators.kit import count, join, language, percent
from calculators.kit.answers import table_rules
from calculators.kit.answers.pictures import fit
from calculators.kit.running.reply import answer_html
from calculators.kit.words import decimal, within_sentence

from ..model import Game, plain
from ..model.options import ALWAYS, Choices
from ..model.versions import Versions
from ..output import digest
from ..runtime.cache import RuntimeUnavailable, cached_folder, fingerprint, read_files
from . import cells, forms, grids
from .options.changes import changes
from .options.joining import apart, joined_html, part, tree_of, with_ids_once, without_names
from .styles import STYLE_SHEETS, link_style_sheets
from .text import ROOT, text_html, verdict_html, words_html

_TEMPLATES = Path(__file__).parent / "templates"
_LINK_TO_FOLDER = re.compile(r'(<a\s[^>]*?href="(?![a-z]+:)[^"#?]*/)(?=["#?])')
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


#: A template, and what it is given.
Rendering = tuple[str, dict[str, Any]]
#: Stands before and after a page's main part until the page is done.
_MAIN = "\udbf3"


def render_page(common: dict[str, Any], page: Callable[[], Rendering | None]) -> bytes:
    """`page` gives None under the choices that leave it out."""

    def make() -> tuple[tuple[bool, bool], list[str]]:
        found = page()
        template, own = found or ("left_out", {})
        html = _environment().get_template(f"{template}.html").render(common | own, edge_of_main=_MAIN)
        return (own.get("calculates", False), bool(found)), html.split(_MAIN)

    choices = common["game"].choices if common["game"] else Choices({})
    versions = Versions(choices, make)
    # The frame of a version that has a calculator has all that the others need.
    (calculates, _exists), (head, main, foot) = max(versions.tried.values(), key=lambda each: each[0])
    if versions.read:
        tree = cache(tree_of)
        main = joined_html(choices, versions, lambda made: tree(made[1][1]))
    html = with_ids_once(without_names(head + main + foot))
    html = link_style_sheets(html, ROOT + common["setup"].assets, calculates)
    html = html.replace(ROOT, "../" * common["url"].count("/") or "./")
    if common["setup"].portable:
        html = _LINK_TO_FOLDER.sub(r"\1index.html", html)
    return html.encode()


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


def _as_html(translate: Callable[..., str]) -> Callable[..., str]:
    """Jinja takes a translation for HTML. Here it is text, so no sentence may hold markup."""
    return lambda *given: translate(*given).translate(_ESCAPES)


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
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        _as_html(language.sentence),
        _as_html(language.plural_sentence),
        newstyle=True,
        pgettext=_as_html(language.sentence_in_context),
    )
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
        "root": ROOT,
        "style_sheets": STYLE_SHEETS,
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
