"""What stands under a condition, looks right, and is not what its author meant."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from calculators.kit.rules.game_options import GameOption

from ...problems import Located, Problem, Problems
from ..expressions.terms import name_of
from .conditions import is_condition, terms_of

_UNKNOWN = re.compile(r"unknown name '(?P<name>[^']*)'\.")
_OTHER_END = {"at-least": "at-most", "at-most": "at-least"}
#: The keys under which the author chooses the names. An entry of the second kind is shown to players.
_READ_BY_NAME = (
    "figures",
    "lists",
    "steps",
    "inputs",
    "link-kinds",
    "place-kinds",
    "places",
    "gives",
    "count",
)
_SHOWN = (
    "options",
    "modifiers",
    "outcomes",
    "means",
    "results",
    "rows",
    "columns",
    "lines",
    "on-roll",
    "one-of",
    "any-of",
)
#: Two names that are more alike than this are one name and a slip of it.
_LEAST_LIKENESS = 0.75


def _changes(node: Any, name: str = "") -> Iterator[tuple[Located, str, dict[str, Any], dict[Located, Any]]]:
    """Yields each mapping that a condition changes: the condition, its key, the original and the change."""
    if isinstance(node, dict):
        for key, value in node.items():
            if is_condition(key):
                yield from _changed_within(key, name, node, value)
            yield from _changes(value, name if is_condition(key) else key)
    elif isinstance(node, list):
        for item in node:
            yield from _changes(item)


def _changed_within(
    condition: Located, name: str, original: Any, change: Any
) -> Iterator[tuple[Located, str, dict[str, Any], dict[Located, Any]]]:
    if isinstance(original, dict) and isinstance(change, dict):
        yield condition, name, original, change
        for key, value in change.items():
            if is_condition(key):
                yield from _changed_within(key, name, original, value)
            else:
                yield from _changed_within(condition, key, original.get(key), value)


def check_targets(tree: Any, options: Mapping[str, GameOption], problems: Problems) -> None:
    """Reports `at-most` over `at-least`, and the reverse, which may be a new target or a second bound."""
    for condition, _name, original, change in _changes(tree):
        for key, value in change.items():
            other = _OTHER_END.get(key)
            if other in original and other not in change and key not in original:
                old, new = f"{other}: {original[other]}", f"{key}: {value}"
                problems.error(
                    key,
                    f"'{new}' may replace '{old}', or hold beside it. To replace it, move that under a "
                    f"condition too: '{_opposite(condition, options)}: {{{old}}}'. "
                    f"For both, write '{condition}: {{{old}, {new}}}'.",
                )


def _opposite(condition: str, options: Mapping[str, GameOption]) -> str:
    (id, named), *others = terms_of(condition)
    if others or id not in options:
        return "with …"
    rest = (choice for choice in options[id].choices if choice not in named.split(" or "))
    return f"with {id}={' or '.join(rest)}"


def check_new_names(trees: Iterable[Any], texts: Iterable[str], problems: Problems) -> None:
    """Reports each name that a condition adds and nothing reads. `texts` are the pages and the code."""
    trees, added = list(trees), []
    for tree in trees:
        for condition, holder, original, change in _changes(tree):
            for key, value in change.items() if holder in (*_READ_BY_NAME, *_SHOWN) else ():
                is_titled = holder in _SHOWN and isinstance(value, dict) and "title" in value
                if not (key in original or is_condition(key) or is_titled):
                    added.append(
                        (condition, key, original, isinstance(tree, dict) and original is tree.get("figures"))
                    )
    if not added:
        return
    read = name_of(" ".join([*texts, *_values(trees)]))
    for condition, key, original, is_main_figure in added:
        if re.search(rf"(?<![^\W_]){re.escape(name_of(key))}(?![^\W_])", read):
            continue
        if meant := _slip_of(key, original):
            problems.error(
                key,
                f"'{key}' is a new name, which nothing reads. To change '{meant}' {condition}, write "
                f"'{meant}:' here. To add something new, give it a name that is less like that one.",
            )
        elif is_main_figure:
            problems.warn(key, f"'{key}' is a new figure, which nothing reads, so it changes nothing.")


def _slip_of(key: str, names: Iterable[str]) -> str:
    """Returns the name that `key` is a mistyping of, or "". A series such as gun-1, gun-2 has no slips."""

    def stem(name: str) -> str:
        return re.sub(r"[0-9]+|-[a-z]$", "", name)

    others = {name_of(name): name for name in names if stem(name) != stem(key)}
    # A longer name, such as light-woods beside woods, is no slip of the finger.
    near = [name for name in others if abs(len(name) - len(key)) <= 2]
    return "".join(others[name] for name in get_close_matches(name_of(key), near, 1, _LEAST_LIKENESS))


def _values(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif node:
        for child in node.values() if isinstance(node, dict) else node:
            yield from _values(child)


def explained(problem: Problem, trees: Mapping[str, Any], options: Mapping[str, GameOption]) -> Problem:
    """Returns a problem with a better message, if its unknown name is an option or a step that one brings.

    `trees` are by file stem.
    """
    unknown = _UNKNOWN.match(problem.message)
    if not unknown:
        return problem
    for tree in trees.values():
        for condition, holder, original, change in _changes(tree):
            for id in change.keys() - original.keys() if holder in _READ_BY_NAME else ():
                if condition.path == problem.path and unknown["name"] == name_of(id):
                    advice = "Put what names it under that condition too."
                    return replace(problem, message=f"'{id}' exists only '{condition}'. {advice}")
    for option in options.values():
        if unknown["name"] == name_of(option.id):
            how = f"Put what it changes under a key such as 'with {option.id}={list(option.choices)[-1]}'."
            return replace(problem, message=f"an expression cannot name the option '{option.id}'. {how}")
    return problem
