"""What calculators are given where a game has options: each record once, with versions where it differs."""

from collections.abc import Hashable, Mapping
from typing import Any

from calculators import kit
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.game_options import MAPPING, SUM, Alternatives, Joined
from calculators.kit.rules.maps import MapLink
from calculators.kit.rules.record import Json, Record, pack, path_of
from calculators.kit.rules.steps import PoolGroup
from calculators.kit.rules.travel import LegRule
from calculators.kit.rules.wording import Saying

from ...model.nodes import Node, by_name
from ...model.options import Choices, Variant, options_in
from ...model.parts import conditions_of
from ...model.versions import Versions


def packed_versions(game: kit.Game, home: kit.Source, choices: Choices) -> Json:
    """Returns what `OptionsRunner` takes. `home` holds the game's figures, which are parts of their own."""
    parts = {}
    for kind, named in game.given().items():
        if isinstance(named, Mapping):
            parts[kind] = {id: _packed(named, id, home, choices) for id in conditions_of(named)}
    options = pack(tuple(choices.options.values()))
    return {"id": game.id, "title": game.title, "url": game.url, "options": options, "parts": parts}


def _packed(named: Mapping[str, Any], id: str, home: kit.Source, choices: Choices) -> Json:
    when = conditions_of(named)[id]
    used = set[str]().union(*when)

    def one_value(variants: list[Variant[Any]]) -> tuple[Any, ...]:
        """Returns the variants as one value in a tuple of one, so that an empty tuple can stand for none."""
        if len(variants) == 1:
            return tuple(variants[0].value)
        used.update(options_in(variants))
        return (Alternatives(versions=tuple((each.when, each.value or ()) for each in variants)),)

    def combine(node: Node, parts: dict[Hashable, list[Variant[Any]]]) -> tuple[Joined]:
        names = tuple(name for name in parts if isinstance(name, str))
        values = tuple(one_value(variants)[0] for variants in parts.values())
        return (Joined(kind=str(node.own), names=names, parts=values),)

    value = Versions(choices, lambda: named.get(id))
    found = (value.default,)
    if value.read:
        tree = Versions(choices, lambda: _node(named[id], home) if id in named else None)
        found = one_value(tree.joined(lambda node: node, combine))
    return {"when": when, "options": sorted(used), "value": pack(found[0], home)}


def _node(value: Any, home: kit.Source) -> Node:
    parts: Mapping[Any, Any]
    if isinstance(value, Formula) and value.parts:
        # No answer shows these words, and they would need a version for each set of optional parts.
        value = Formula(expression=value.expression, parts=value.parts)
    if isinstance(value, Expression) and value.operation == "+":
        kind, parts = SUM, by_name(_addends(value), lambda each: frozenset(each.names()) or repr(each))
    elif isinstance(value, Record) and value is not home:
        kind, parts = path_of(type(value)), dict(sorted(value.given().items()))
    elif isinstance(value, Mapping):
        kind, parts = MAPPING, {str(key): each for key, each in value.items()}
    elif isinstance(value, tuple) and hasattr(value, "_fields"):
        kind, parts = path_of(type(value)), dict(zip(value._fields, value, strict=True))
    elif isinstance(value, tuple):
        kind, parts = "", by_name(value, _name_of)
    else:
        # True is equal to 1, and is another value.
        return Node((value, isinstance(value, bool)), {}, (value,))
    return Node(kind, {name: _node(each, home) for name, each in parts.items()}, (value,))


def _addends(value: Expression) -> list[Expression]:
    return [*_addends(value.parts[0]), value.parts[1]] if value.operation == "+" else [value]


def _name_of(item: object) -> object:
    """Returns an item's name, or "". Items that have none are told apart by their order."""
    match item:
        case Saying():
            return item.typed
        case MapLink():
            return item.start, item.end, item.kind and item.kind.id
        case Detail():
            return item.label
        case PoolGroup():
            return item.title
        case Formula():
            return item.words
        case LegRule():
            return item.reason
        case str() | (str(), str(), *_):
            return item
    return getattr(item, "id", None) or getattr(item, "url", "")
