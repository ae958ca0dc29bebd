"""Jinja, with what the templates need, and a page from its template."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from calculators.kit import count, join, language, percent
from calculators.kit.answers import table_rules
from calculators.kit.answers.pictures import fit
from calculators.kit.running.reply import answer_html
from calculators.kit.words import decimal, within_sentence

from ..model import Game, plain
from ..output import digest
from . import cells, forms, grids
from .options.changes import changes
from .options.declaration import options_json
from .options.merging import merge_pages
from .options.sameness import Sameness, WatchedGame
from .styles import STYLE_SHEETS, link_style_sheets
from .text import ROOT, text_html, verdict_html, words_html

_TEMPLATES = Path(__file__).parent / "templates"
_LINK_TO_FOLDER = re.compile(r'(<a\s[^>]*?href="(?![a-z]+:)[^"#?]*/)(?=["#?])')
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


#: A template, and what it is given.
Rendering = tuple[str, dict[str, Any]]


def render_page(versions: Sequence[Rendering | None], sameness: Sameness | None = None) -> bytes:
    """`versions` has the page in each version of its game, or None where that has no such page."""
    # One that has a calculator has all that the others need in its head.
    template, context = max(filter(None, versions), key=lambda version: version[1]["calculates"])
    html = _environment().get_template(f"{template}.html").render(context)
    if len(versions) > 1:
        mains = _mains([each or ("left_out", context) for each in versions], sameness or Sameness())
        html = merge_pages(html, mains, context["game"].combinations)
    html = link_style_sheets(html, ROOT + context["setup"].assets, context["calculates"])
    html = html.replace(ROOT, "../" * context["url"].count("/") or "./")
    if context["setup"].portable:
        html = _LINK_TO_FOLDER.sub(r"\1index.html", html)
    return html.encode()


def _mains(versions: Sequence[Rendering], sameness: Sameness) -> list[str]:
    """The main part of each. One that would be made from the same values as the first is not made again."""
    first_template, first = versions[0]
    watched = WatchedGame(first["game"])

    def main(template: str, context: dict[str, Any]) -> str:
        return _main_environment().get_template(f"{template}.html").render(context).strip()

    def is_like_first(template: str, context: dict[str, Any]) -> bool:
        game = context["game"]
        return (
            template == first_template
            and all(sameness.of(first[name], context[name]) for name in first.keys() - {"game", "bar_game"})
            and all(
                sameness.of(getattr(first["game"], name), getattr(game, name)) for name in watched.names_read
            )
        )

    first_main = main(first_template, first | {"game": watched})
    return [first_main if is_like_first(*each) else main(*each) for each in versions]


@cache
def _main_environment() -> Environment:
    """Its pages have no frame."""
    frame = DictLoader({"base.html": '<main id="_main">\n{% block main %}{% endblock %}</main>'})
    return _environment().overlay(loader=ChoiceLoader([frame, FileSystemLoader(_TEMPLATES)]))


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
        "options_json": options_json,
        "join": join,
    }
    return environment
