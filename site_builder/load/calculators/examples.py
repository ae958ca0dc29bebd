"""Runs a game's worked examples, so that a changed figure that breaks one is caught."""

import json
from collections.abc import Mapping
from typing import Any

from calculators.kit.forms.query import format_query
from calculators.kit.language import Language, current_language, use_language
from calculators.kit.rules.game_options import OPTION_PREFIX
from calculators.kit.rules.numbers import exact_number
from calculators.kit.running.runner import Outcome, Runner
from calculators.kit.words import fold, yes_or_no

from ...model import Example
from ...problems import Located, Problems
from .. import schema
from ..ids import check_known, title_of

#: The values of which an example may give only some entries, and round them.
_ROUNDED = ("chances", "means", "spreads")


def run_example(id: Located, typed: schema.Example, runner: Runner, problems: Problems) -> Example | None:
    inputs = {str(name): ",".join(parts) for name, parts in typed.inputs.items()}
    outcome = runner.ask(typed.calculator, inputs)
    for name, message in errors_in_english(outcome, runner, typed.calculator, inputs).items():
        problems.error(next((key for key in typed.inputs if key == name), id), f"input '{name}': {message}")
    if outcome.answer is None:
        return None
    values = json.loads(json.dumps(outcome.answer.values))
    for key, expected in typed.values.items():
        if check_known(key, values, "value", problems) and not _agrees(
            expected, values[key], key in _ROUNDED
        ):
            problems.error(
                key, f"example '{id}' expects {key} to be {_show(expected)}, but it is {_show(values[key])}."
            )
    inputs |= {OPTION_PREFIX + option: choice for option, choice in outcome.options.items()}
    url = f"{runner.game.url}calc/{typed.calculator}/?{format_query(inputs)}"
    return Example(id, typed.title or title_of(id), url, outcome.answer, outcome.options)


def errors_in_english(outcome: Outcome, runner: Runner, id: str, inputs: Mapping[str, str]) -> dict[str, str]:
    """Returns an outcome's errors in English for the author. A player gets them in the site's language."""
    if not outcome.errors:
        return {}
    language = current_language()
    use_language(Language())
    try:
        return runner.ask(id, inputs).errors or outcome.errors
    finally:
        use_language(language)


def _agrees_as_far_as_typed(typed: Any, value: float) -> bool:
    """Returns whether a typed number is the value, as far as it is typed.

    85%, 0.85 and 0.851 all agree with 0.8511. A fraction has to be exact.
    """
    text = fold(typed).replace(" ", "") if isinstance(typed, str) else ""
    number, scale = exact_number(text.removesuffix("%")), 100 if text.endswith("%") else 1
    places = len(text.removesuffix("%").replace(",", ".").partition(".")[2])
    margin = 0.5 / 10**places if places or scale > 1 else 0
    return number is not None and abs(number - value * scale) <= margin + 1e-9


def _agrees(typed: Any, value: Any, is_rounded: bool = False) -> bool:
    if is_rounded and isinstance(typed, dict) and isinstance(value, dict):
        return all(
            key in value
            and (
                _agrees(each, value[key])
                or (isinstance(value[key], dict) and _agrees(each, value[key], is_rounded))
                or (isinstance(value[key], float) and _agrees_as_far_as_typed(each, value[key]))
            )
            for key, each in typed.items()
        )
    if isinstance(value, dict):
        same_keys = isinstance(typed, dict) and typed.keys() == value.keys()
        return same_keys and all(_agrees(typed[key], value[key]) for key in value)
    if isinstance(value, list):
        return isinstance(typed, list) and len(typed) == len(value) and all(map(_agrees, typed, value))
    if not isinstance(typed, str):
        return False
    if isinstance(value, bool):
        return yes_or_no(typed) is value
    if isinstance(value, int | float):
        try:
            return float(fold(typed)) == value
        except ValueError:
            return False
    return typed == (value or "")


def _show(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_show(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_show, value)) + "]"
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
