"""What a procedure says of travel: over a map, or along a path that the player taps out.

Its rules are worked out for one leg at a time, and may name that leg's `place`, `previous` and `link`.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from .expressions import Expression, Formula
from .maps import Network
from .record import Record
from .sources import EMPTY, Named, Note, Source

LEG_NAMES = ("place", "previous", "link")


class LegRule(Record):
    """An amount that a leg adds, or with no `value` a condition that it meets."""

    #: The rule in the author's words, if there are any.
    text: str = ""
    value: Formula | None = None
    when: Formula | None = None
    see: tuple[Source, ...] = ()

    @property
    def reason(self) -> str:
        return self.text or (self.when.words if self.when else "")

    @property
    def is_of_the_place(self) -> bool:
        """Returns whether the rule looks at the place that a leg enters, and at nothing else of the leg."""
        owners = {name.partition(".")[0] for name in names_read([self]) if is_of_leg(name)}
        return owners == {"place"}

    def expressions(self) -> list[Expression]:
        return [formula.expression for formula in (self.value, self.when) if formula]


class LegRules(Record):
    costs: tuple[LegRule, ...]
    tie_breaks: tuple[LegRule, ...] = ()
    closed: tuple[LegRule, ...] = ()
    ends_move: tuple[LegRule, ...] = ()
    ends_route: tuple[LegRule, ...] = ()
    allowance: Formula | None = None
    #: What else to add up over the legs, by the name under which each sum is kept.
    counts: Mapping[str, Expression] = EMPTY

    @property
    def groups(self) -> tuple[tuple[LegRule, ...], ...]:
        """Returns the rules, in the order of a `Passage`'s fields."""
        return self.costs, self.tie_breaks, self.closed, self.ends_move, self.ends_route

    def expressions(self) -> list[Expression]:
        expressions = [*self.counts.values(), *([self.allowance.expression] if self.allowance else [])]
        for group in self.groups:
            for rule in group:
                expressions += rule.expressions()
        return expressions


class OverMap(LegRules):
    network: Network
    start: Formula
    #: What holds of a `place` where the route may end. With none, only what is in reach is found.
    goal: LegRule | None = None
    #: The figures that the rules read, by name: for each place by its id, and for each link in order.
    place_figures: Mapping[str, Mapping[str, Any]] = EMPTY
    link_figures: Mapping[str, tuple[Any, ...]] = EMPTY

    @property
    def size(self) -> int:
        """Returns about how much work one search is."""
        return len(self.network.legs)

    def expressions(self) -> list[Expression]:
        return [
            *super().expressions(),
            self.start.expression,
            *(self.goal.expressions() if self.goal else ()),
        ]


class TerrainEntry(Record):
    """What a chart says of entering one kind of terrain. One that the chart lacks has no `cell`."""

    cell: Source | None = None
    text: str = ""
    #: Whether the cell says that it cannot be entered.
    prohibits: bool = False
    #: Whether it is no hex of its own, and adds to the cost of the next, as a river does.
    is_hexside: bool = False
    #: Numbers, switches and words, by name.
    figures: Mapping[str, Any] = EMPTY


class Terrain(Record):
    """The kinds of terrain that a path may hold."""

    kinds: Mapping[str, Named]
    chart: Named | None = None
    #: The entries, by the id of a topic of the chart, and then by that of the terrain.
    entries: Mapping[str, Mapping[str, TerrainEntry]]
    #: What the chart says of the terrain that a path does not offer, by the topic's id.
    notes: Mapping[str, tuple[Note, ...]] = EMPTY


class AlongPath(LegRules):
    #: The id of the input.
    path: str
    terrain: Terrain
    #: The expression that gives the id of the topic whose cells count.
    topic: Expression

    @property
    def size(self) -> int:
        return len(self.terrain.kinds)

    def expressions(self) -> list[Expression]:
        return [*super().expressions(), Expression("name", (), self.path), self.topic]


Journey: TypeAlias = OverMap | AlongPath


def is_of_leg(name: str) -> bool:
    return name.partition(".")[0] in LEG_NAMES


def names_read(rules: Iterable[LegRule]) -> set[str]:
    names: set[str] = set()
    for rule in rules:
        for expression in rule.expressions():
            names |= expression.names()
    return names
