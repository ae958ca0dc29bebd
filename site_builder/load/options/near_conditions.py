"""Words that an author means as a condition, and that are none: `if night=yes`, `with not night`."""

import re
from collections.abc import Mapping
from typing import Any

from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold

from ...problems import Problems
from .conditions import is_condition
from .trees import mappings_in

_NEAR = re.compile(
    r"""(?P<word>(?:only\ )?(?:with|without|if|when|unless|elif):?\ )?
        (?P<denial>not\ |no\ |!\ ?)? (?:option[ .])? (?P<id>[\w-]+)
        (?:\ ?(?P<sign>[!=]?=|<>|≠|is\ not\b|is\b))? [ :]* (?P<choice>.*)""",
    re.VERBOSE,
)
_DENIALS = ("without", "unless", "not", "no", "!", "!=", "<>", "≠", "is not")


def meant_condition(words: str, options: Mapping[str, GameOption]) -> str:
    """Returns the condition that these words probably stand for, or "" if they are meant as none."""
    near = _NEAR.fullmatch(fold(words))
    if not near or not (near["word"] or near["sign"]):
        return ""
    option = options.get(near["id"])
    if option is None:
        return "with option=choice" if near["word"] and "=" in words else ""
    named = [choice for choice in near["choice"].split(" or ") if choice in option.choices]
    if near["choice"] and not named and "=" not in words:
        return ""
    named = named or list(option.choices)[-1:]
    denials = sum((near[part] or "").strip(": ") in _DENIALS for part in ("word", "denial", "sign"))
    if denials % 2:
        named = [choice for choice in option.choices if choice not in named]
    return f"with {option.id}={' or '.join(named)}"


def near_condition_of_file(key: str, value: str, options: Mapping[str, GameOption]) -> str:
    """Returns the error for a key and a value that are meant as a whole file's condition, or ""."""
    meant = meant_condition(f"{key} {value}", options) if value.strip() else ""
    return meant and f"write the file's condition as 'with: {meant.removeprefix('with ')}'."


def drop_near_conditions(tree: Any, options: Mapping[str, GameOption], problems: Problems) -> None:
    """Reports each key that is meant as a condition, and takes it out, so that nothing else trips on it."""
    for key, value in list(tree.items()) if isinstance(tree, dict) and "title" in tree else ():
        if isinstance(value, str) and (fault := near_condition_of_file(key, value, options)):
            problems.error(key, fault)
            del tree[key]
    for mapping in list(mappings_in(tree)):
        for key, value in list(mapping.items()):
            if not is_condition(key) and (fault := _fault(key, value, mapping, options)):
                problems.error(key, fault)
                del mapping[key]


def _fault(key: str, value: Any, mapping: dict[str, Any], options: Mapping[str, GameOption]) -> str:
    # A term or a label may open with such a word too, but its value is text.
    if isinstance(value, str) and "=" not in key and fold(value) not in ("yes", "no", ""):
        return ""
    if meant := meant_condition(key, options):
        return f"write a condition as '{meant}'."
    if not isinstance(value, dict) or not value or not value.keys() <= mapping.keys() - {key}:
        return ""
    if fold(key) in ("otherwise", "else") and any(map(is_condition, mapping)):
        return f"YAML has no '{key}'. What stands outside every condition holds unless one changes it."
    if meant := meant_condition(f"with {key}", options):
        return f"write a condition as '{meant}'."
    return ""
