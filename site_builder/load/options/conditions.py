"""Conditions as an author writes them, in YAML and in Markdown: `with edition=second and night=yes`."""

import re
from collections.abc import Mapping
from functools import lru_cache

from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold, shorten

from ...model.options import ALWAYS, Condition, both
from ...problems import Located, Problems
from ..ids import check_known

#: The start of a condition. No id has a space or an equals sign, so none is taken for one.
OPENING = re.compile(r"with\s+(?=[\w.-]+\s*=)", re.IGNORECASE)
_AND = re.compile(r"(?:\s+and\s+|\s*,\s*)(?=[\w.-]+\s*=)", re.IGNORECASE)
_OR = re.compile(r"\s+or\s+", re.IGNORECASE)


def is_condition(text: object) -> bool:
    return isinstance(text, str) and OPENING.match(text) is not None


@lru_cache(maxsize=4096)
def terms_of(condition: str) -> list[tuple[str, str]]:
    """Returns each option that a condition names, with what stands after its equals sign."""
    terms = (term.partition("=") for term in _AND.split(OPENING.sub("", condition, 1)))
    return [(fold(id), fold(choices)) for id, _equals, choices in terms]


def holds(condition: str, chosen: Mapping[str, str]) -> bool:
    """Returns whether a typed condition holds. `chosen` has every option's choice."""
    return all(chosen.get(id) in (choices, *_OR.split(choices)) for id, choices in terms_of(condition))


def ways_to_meet(condition: str, options: Mapping[str, GameOption], otherwise: bool = False) -> Condition:
    """Returns each least set of choices under which a condition holds, or with `otherwise` does not."""
    ways: Condition = () if otherwise else ALWAYS
    for id, named in terms_of(condition):
        choices = options[id].choices if id in options else ()
        found = tuple({id: each} for each in choices if (each in (named, *_OR.split(named))) != otherwise)
        ways = ways + found if otherwise else both(ways, found)
    return ways


def check_condition(condition: Located, options: Mapping[str, GameOption], problems: Problems) -> None:
    terms = terms_of(condition)
    for id, choices in terms:
        if "=" in choices:
            message = "join two options with 'and', and two choices of one option with 'or'"
            problems.error(
                condition, f"{shorten(condition)} is unclear: {message}, as in 'with a=x or y and b=z'."
            )
        elif sum(id == other for other, _choices in terms) > 1:
            problems.error(
                condition, f"the option '{id}' is named twice. Write '{id}=x or y' for either choice."
            )
        elif (
            check_known(condition.part(id), options, "option", problems)
            and choices not in options[id].choices
        ):
            for choice in _OR.split(choices):
                check_known(condition.part(choice), options[id].choices, "choice", problems)
