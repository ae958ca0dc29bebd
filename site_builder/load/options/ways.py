"""The sets of choices that bring the conditions of a YAML file into play."""

from collections.abc import Mapping
from typing import Any

from calculators.kit.rules.game_options import GameOption

from ...model.options import ALWAYS, Chosen, Condition, agree, both
from ...problems import Located
from .conditions import is_condition, ways_to_meet

#: The keys and the indexes that lead to a value, without the conditions.
Address = tuple[str | int, ...]


def ways_in(tree: Any, options: Mapping[str, GameOption]) -> list[tuple[Located, Condition]]:
    """Returns each condition with the ways to meet it, along with those that it stands under.

    One that another can override also has a way in which none does. A trial with both on would show only the
    last, and so hide what the first does with other options.
    """
    ways: dict[int, tuple[Located, list[Chosen]]] = {}
    setters: dict[Address, list[tuple[Located, Chosen]]] = {}

    def follow(node: Any, address: Address, where: Located | None, when: Condition) -> None:
        if where and not isinstance(node, dict):
            setters.setdefault(address, []).extend((where, term) for term in when)
        for at, item in enumerate(node) if isinstance(node, list) else ():
            follow(item, (*address, at), where, when)
        for key, value in node.items() if isinstance(node, dict) else ():
            if is_condition(key):
                inner = both(when, ways_to_meet(key, options))
                ways.setdefault(id(key), (key, []))[1].extend(inner)
                follow(value, address, key, inner)
            else:
                follow(value, (*address, key), where, when)

    follow(tree, (), None, ALWAYS)
    for address, own in setters.items():
        # A value that stands for a whole list or mapping overrides all that is inside it.
        rivals: list[Chosen] = []
        for length in range(len(address) + 1):
            rivals += (term for _where, term in setters.get(address[:length], ()))
        for where, term in own:
            terms = ways[id(where)][1]
            if (alone := _without(term, rivals, options)) not in terms:
                terms.append(alone)
    return [(where, tuple(terms)) for where, terms in ways.values()]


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
