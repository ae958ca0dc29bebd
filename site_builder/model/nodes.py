"""Trees of named parts, which let a change inside one part make versions of that part alone."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import chain, pairwise
from typing import Any, TypeVar

Value = TypeVar("Value")
Name = TypeVar("Name", bound=Hashable)


@dataclass(slots=True)
class Node:
    """A value that holds named parts. `own` is all of it but those."""

    own: object
    parts: Mapping[Hashable, "Node"]
    whole: Any = field(compare=False)
    #: Where each part stands in `own`, if that is a text.
    places: Mapping[Hashable, int] = field(default_factory=dict)


def parts_stay_in_place(nodes: Sequence[Node]) -> bool:
    """Returns whether the parts of these nodes can be joined by name, as none of them moves."""
    places: dict[tuple[object, Hashable], int] = {}
    for node in nodes:
        if any(places.setdefault((node.own, name), at) != at for name, at in node.places.items()):
            return False
    return in_common_order([node.parts for node in nodes]) is not None


def by_name(values: Iterable[Value], name: Callable[[Value], Name]) -> dict[tuple[Name, int], Value]:
    """Returns the values under their names. Those that share a name are numbered."""
    uses: Counter[Name] = Counter()
    named = {}
    for value in values:
        key = name(value)
        uses[key] += 1
        named[key, uses[key]] = value
    return named


def in_common_order(lists: Sequence[Collection[Name]]) -> list[Name] | None:
    """Returns all the names in an order that agrees with each list's, or None if there is no such order."""
    different = list(dict.fromkeys(map(tuple, lists)))
    if len(different) == 1:
        return list(different[0])
    sorter: TopologicalSorter[Name] = TopologicalSorter(dict.fromkeys(chain.from_iterable(different), ()))
    for names in different:
        for before, name in pairwise(names):
            sorter.add(name, before)
    try:
        return list(sorter.static_order())
    except CycleError:
        return None
