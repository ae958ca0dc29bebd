"""A YAML file as it stands under some choices. The schema and all that follows see no condition."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any

from ...problems import Located, Problems
from ..yaml.parse import LocatedDict, LocatedList
from .conditions import holds, is_condition


def choose_in_tree(node: Any, chosen: Mapping[str, str], problems: Problems) -> Any:
    """Returns a node as it stands under these choices.

    It is a copy, since an alias makes one node stand in several places.
    """
    if isinstance(node, LocatedDict):
        return _mapping(node, chosen, problems)
    if isinstance(node, LocatedList):
        return _list(node, chosen, problems)
    return node


def _mapping(node: LocatedDict, chosen: Mapping[str, str], problems: Problems) -> LocatedDict:
    """Returns a mapping under these choices.

    What a condition adds stands in its place, and what it changes in the place of the original.
    """
    order: list[Located] = []
    plain, changes = _empty_like(node), []
    for key, value in node.items():
        if not is_condition(key):
            order.append(key)
            plain[key] = choose_in_tree(value, chosen, problems)
        elif not isinstance(value, LocatedDict):
            problems.error(key, f"under '{key}', write the keys that it changes or adds, with their values.")
        elif holds(key, chosen):
            changes.append(_mapping(value, chosen, problems))
            order += (name for name in changes[-1] if name not in node)
    places = {key: at for at, key in enumerate(dict.fromkeys(order))}
    result = _empty_like(node)
    result.update(sorted(reduce(_merged, changes, plain).items(), key=lambda entry: places[entry[0]]))
    for key, value in list(result.items()):
        # A group whose modifiers are all left out is left out with them.
        is_emptied = isinstance(value, dict) and value.get("options") == {} and "from" not in value
        if is_emptied and isinstance(node.get(key), dict) and node[key].get("options"):
            del result[key]
    return result


def _merged(original: Any, change: Any) -> Any:
    if not isinstance(original, LocatedDict) or not isinstance(change, LocatedDict):
        return change
    # A key knows its line, and a fault in a changed value is to be reported at the change.
    keys = {key: key for key in (*original, *change)}
    merged = _empty_like(original)
    for key in keys.values():
        merged[key] = _merged(original.get(key), change[key]) if key in change else original[key]
    return merged


def _empty_like(node: LocatedDict) -> LocatedDict:
    empty = LocatedDict()
    empty.where = node.where
    return empty


def _list(node: LocatedList, chosen: Mapping[str, str], problems: Problems) -> LocatedList:
    result = LocatedList()
    result.where = node.where
    for item in node:
        if not _is_conditional_item(item):
            result.append(choose_in_tree(item, chosen, problems))
            continue
        for condition, value in item.items():
            if holds(condition, chosen):
                added = choose_in_tree(value, chosen, problems)
                result += added if isinstance(added, LocatedList) else [added]
    return result


def _is_conditional_item(item: Any) -> bool:
    """Returns whether an entry of a list only holds further entries, under conditions."""
    return isinstance(item, dict) and bool(item) and all(map(is_condition, item))


def under_its_condition(tree: Any) -> Any:
    """Returns a file that has the key `with: night=yes` as if all else in it stood under `with night=yes`."""
    value = tree.get("with") if isinstance(tree, dict) else None
    if not isinstance(value, Located) or not is_condition(f"with {value}"):
        return tree
    del tree["with"]
    whole = _empty_like(tree)
    whole[value.part(f"with {value}")] = tree
    return whole


def mappings_in(node: Any) -> Iterator[dict[Any, Any]]:
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from mappings_in(child)


def conditions_in(node: Any) -> list[Located]:
    conditions: list[Located] = []
    for mapping in mappings_in(node):
        conditions += filter(is_condition, mapping)
    return conditions
