"""Where several conditions set one value, the choices under which each has its way.

A trial with all of them on shows only the last, so it would hide what an earlier one does with other options.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from calculators.kit.rules.game_options import GameOption

from ...model.options import Chosen, agree, both
from ...problems import Located
from .conditions import is_condition, ways_to_meet

#: The keys and the indexes that lead to a value, without the conditions.
Address = tuple[str | int, ...]


def ways_to_prevail(tree: Any, options: Mapping[str, GameOption]) -> Iterator[tuple[Located, Chosen]]:
    """Yields each condition that another can override, with choices under which it alone holds."""
    setters: dict[Address, list[tuple[Located, Chosen]]] = {}

    def follow(node: Any, address: Address, where: Located | None, term: Chosen) -> None:
        if where and not isinstance(node, dict):
            setters.setdefault(address, []).append((where, term))
        for at, item in enumerate(node) if isinstance(node, list) else ():
            follow(item, (*address, at), where, term)
        for key, value in node.items() if isinstance(node, dict) else ():
            if not is_condition(key):
                follow(value, (*address, key), where, term)
                continue
            for inner in both((term,), ways_to_meet(key, options)):
                follow(value, address, key, inner)

    follow(tree, (), None, {})
    found = {}
    for address, own in setters.items():
        # A value that stands for a whole list or mapping overrides all that is inside it.
        rivals: list[Chosen] = []
        for length in range(len(address) + 1):
            rivals += (term for _where, term in setters.get(address[:length], ()))
        for where, term in own:
            if (alone := _without(term, rivals, options)) != term:
                found[frozenset(alone.items())] = where, alone
    yield from found.values()


def _without(term: Chosen, rivals: list[Chosen], options: Mapping[str, GameOption]) -> Chosen:
    """Returns a term with further choices that make its rivals fail, as far as it lets them."""
    alone = dict(term)
    for rival in rivals:
        free = [options[id] for id in rival if id not in alone and len(options[id].choices) > 1]
        if free and agree(rival, alone):
            option = free[0]
            choices = (option.default, *option.choices)
            alone[option.id] = next(choice for choice in choices if choice != rival[option.id])
    return alone
