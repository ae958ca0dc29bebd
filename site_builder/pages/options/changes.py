"""What the options page lists: all that each choice changes, old beside new."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from typing import NamedTuple

from markupsafe import Markup, escape

from calculators.kit.rules.game_options import GameOption

from ...limits import MOST_COMBINATIONS
from ...model import Game
from ...model.options import ALWAYS, Variant, options_in
from ...model.parts import Varied
from ...model.versions import Versions

_WORD_OR_SIGN = re.compile(r"\w+|\W")
#: Texts that have less in common than this are marked as wholes.
_LEAST_LIKENESS = 0.5


class OptionChange(NamedTuple):
    title: str
    url: str
    #: Each is None where the fact does not exist.
    old: Markup | None
    new: Markup | None
    #: The other choices that it needs, in words, or "".
    together_with: str


def changes(game: Game, option: GameOption, choice: str) -> Iterator[OptionChange]:
    """Yields what a choice changes, against the option's default."""
    for difference in game.differences():
        ids = options_in(difference.variants)
        if option.id not in ids:
            continue
        pair = partial(_old_and_new, Varied(game.choices, difference.variants), option, choice)
        with game.choices.under({}):
            # What any of many options brings about is listed once, and not for each set of the others.
            is_few = game.choices.count(ids) <= MOST_COMBINATIONS
            variants = Versions(game.choices, pair).variants() if is_few else [Variant(pair(), ALWAYS)]
        for variant in variants:
            old, new = variant.value
            if old != new:
                others = "" if variant.when == ALWAYS else game.choices.words(variant.when)
                yield OptionChange(difference.title, difference.url, *_marked(old, new), others)


def _old_and_new(text: Varied[str], option: GameOption, choice: str) -> list[str | None]:
    choices, texts = text.choices, []
    others = {id: choices[id] for id in options_in(text.variants) if id != option.id}
    for each in (option.default, choice):
        with choices.under(others | {option.id: each}):
            texts.append(text())
    return texts


def _marked(old: str | None, new: str | None) -> tuple[Markup | None, Markup | None]:
    """Both texts, with the words that differ marked."""
    if old is None or new is None:
        return None if old is None else escape(old), None if new is None else escape(new)
    old_words, new_words = _WORD_OR_SIGN.findall(old), _WORD_OR_SIGN.findall(new)
    matcher = SequenceMatcher(str.isspace, old_words, new_words, autojunk=False)
    if matcher.ratio() < _LEAST_LIKENESS:
        return _within("del", old), _within("ins", new)
    old_html = new_html = Markup()
    for change, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        before, after = "".join(old_words[old_start:old_end]), "".join(new_words[new_start:new_end])
        old_html += before if change == "equal" else _within("del", before)
        new_html += after if change == "equal" else _within("ins", after)
    return old_html, new_html


def _within(tag: str, text: str) -> Markup:
    return Markup("<{0}>{1}</{0}>").format(tag, text) if text else Markup()
