"""The figures of places, links or kinds of terrain, as the numbers, switches and words that rules read."""

import re
from collections.abc import Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from calculators.kit import Source
from calculators.kit.words import fold, yes_or_no

from ...model import Figures
from ..ids import to_id
from ..tables.amounts import amount_in

Key = TypeVar("Key")


class Figure(NamedTuple, Generic[Key]):
    kind: Literal["whole", "number", "switch", "text", "list"]
    #: The value of each holder. A switch that it lacks is no, a word is "", and a number is left out.
    values: dict[Key, Any]


def typed_figures(holders: Mapping[Key, Figures]) -> dict[str, Figure[Key]]:
    """Returns each figure that any holder has, by its name. Its values together say what kind it is."""
    texts: dict[str, dict[Key, str]] = {}
    for key, figures in holders.items():
        for name, text in figures.items():
            if isinstance(text, str):
                texts.setdefault(str(name), {})[key] = text
    typed: dict[str, Figure[Key]] = {}
    for name, by_holder in texts.items():
        amounts = {text: amount_in(text) for text in set(by_holder.values())}
        numbers = {key: number for key, text in by_holder.items() if (number := amounts[text]) is not None}
        if numbers:
            is_whole = all(number.denominator == 1 for number in numbers.values())
            typed[name] = Figure("whole" if is_whole else "number", numbers)
        elif all(yes_or_no(text) is not None for text in amounts):
            typed[name] = Figure(
                "switch", {key: bool(yes_or_no(by_holder.get(key, "no"))) for key in holders}
            )
        else:
            typed[name] = word_figure({key: by_holder.get(key, "") for key in holders})
    return typed


def word_figure(texts: Mapping[Key, str]) -> Figure[Key]:
    """Returns words as ids, so that they equal an input's choices; as lists if any text has several."""
    lists = {}
    for key, text in texts.items():
        words = filter(None, map(str.strip, re.split("[,;|]", text)))
        lists[key] = tuple(to_id(word) or fold(word) for word in words)
    if any(len(words) > 1 for words in lists.values()):
        return Figure("list", lists)
    return Figure("text", {key: "".join(words) for key, words in lists.items()})


def inherited_figures(
    holders: Mapping[Key, Source], kinds: Mapping[Key, Source | None], defaults: Figures
) -> dict[Key, Figures]:
    """Returns each holder's figures with its kind's, and with the `defaults` for those that others have."""
    own = {}
    for key, holder in holders.items():
        kind = kinds[key]
        own[key] = {**(kind.figures if kind else {}), **holder.figures}
    names = set[str]().union(*own.values())
    shared = {name: text for name, text in defaults.items() if name in names}
    return {key: {**shared, **figures} for key, figures in own.items()}
