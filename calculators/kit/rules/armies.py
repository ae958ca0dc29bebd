"""Types of unit, and an army of them as a player lists it and as hits wear it down."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from .numbers import Exact
from .sources import EMPTY, Source, pick

#: A unit's figures by name: numbers, switches and words. Its type's id is under `TYPE`.
UnitFigures: TypeAlias = Mapping[str, Any]
TYPE = "type"
#: The name under which one unit's figures stand among the values, while a step goes through an army.
UNIT = ".unit"
#: The figure that is 1 for every unit.
COUNT = "count"
#: Which unit takes the next hit. Between equals it is the first listed.
Order: TypeAlias = Literal["listed", "strongest", "weakest"]
Summary: TypeAlias = Literal["total", "lost", "highest", "lowest", "first"]
MOST_UNITS = 200


def as_it_fired(roster: str) -> str:
    """Returns the name under which an army is kept from its dice until their hits are placed."""
    return f"{roster}.firing"


class UnitType(Source):
    id: str
    values: UnitFigures
    #: The figures that its row leaves empty. They count as 0, no or no word.
    blanks: tuple[str, ...] = ()


class OwnFigure(NamedTuple):
    """A number that the player sets for single units."""

    id: str
    low: int
    high: int


class UnitChart(Source):
    """The types that a roster can hold. It has the id, title and address of their matrix."""

    id: str
    types: Mapping[str, UnitType]
    #: The title of each figure, by its name.
    titles: Mapping[str, str] = EMPTY
    own: tuple[OwnFigure, ...] = ()
    #: The figure that hits wear down. Without one, a unit is lost to its first hit.
    health: str = ""
    most: int = MOST_UNITS

    def own_figures(self, type: UnitType) -> dict[str, OwnFigure]:
        """Returns what a player may set for this type. A unit with health may start damaged."""
        figures = {each.id: each for each in self.own}
        if self.health and self.health not in figures and type.values[self.health] > 1:
            figures[self.health] = OwnFigure(self.health, 1, type.values[self.health])
        return figures


class Squad(NamedTuple):
    """Units that are alike and stand together in an army's order."""

    type: UnitType
    size: int
    #: The figures that the player set, by name.
    own: tuple[tuple[str, int], ...] = ()
    #: How much health each has lost in this fight.
    damage: int = 0

    @property
    def as_listed(self) -> tuple[str, tuple[tuple[str, int], ...]]:
        """Returns the type's id and the own figures, which stay the same all through a fight."""
        return self.type.id, self.own


class Army:
    """Squads in the order of their losses. It never changes: `after_hits` returns another army.

    Armies that come from one `start` and have the same squads are one object, so they compare quickly.
    """

    def __init__(self, chart: UnitChart, squads: Iterable[Squad] = (), start: "Army | None" = None) -> None:
        self.chart = chart
        #: The squads as they were given, with the empty ones that a form keeps in their place.
        self.listed = tuple(squads)
        self.squads = _merged(self.listed)
        self.start: Army = start or self
        self._summaries: dict[tuple[Summary, str, Any], Any] = {}
        self._remnants = {} if start else {self.squads: self}

    @cached_property
    def units(self) -> list[tuple[UnitFigures, int]]:
        """Returns each squad's figures as they now stand, and its number of units."""
        return [(self.figures_of(squad), squad.size) for squad in self.squads]

    @property
    def count(self) -> int:
        return sum(squad.size for squad in self.squads)

    def count_of(self, type: str) -> int:
        """Returns the number of units of one type."""
        pick("type of unit", type, self.chart.types)
        return sum(squad.size for squad in self.squads if squad.type.id == type)

    def total(self, figure: str) -> Exact:
        """Returns the sum of a figure over all the units."""
        pick(f"figure in {self.chart.title} called", figure, self.chart.titles)
        total: Exact = self.summary("total", figure)
        return total

    def figures_of(self, squad: Squad) -> UnitFigures:
        figures = {**squad.type.values, **dict(squad.own), TYPE: squad.type.id, COUNT: 1}
        if squad.damage:
            figures[self.chart.health] -= squad.damage
        return figures

    def summary(self, how: Summary, figure: str, word: str | None = None) -> Any:
        """Returns one number for the army, or 0 if it is empty. With a `word`, units that have it count 1."""
        key = how, figure, word
        if key not in self._summaries:
            self._summaries[key] = self._summarize(*key)
        return self._summaries[key]

    def _summarize(self, how: Summary, figure: str, word: str | None) -> Any:
        if how == "lost":
            return self.start.summary("total", figure, word) - self.summary("total", figure, word)
        numbers, total = [], 0
        for figures, size in self.units:
            number = figures[figure] if word is None else figures[figure] == word
            numbers.append(int(number) if isinstance(number, bool) else number)
            total += number * size
        if how == "total" or not numbers:
            return total
        return numbers[0] if how == "first" else max(numbers) if how == "highest" else min(numbers)

    def after_hits(
        self,
        hits: int,
        order: Order = "listed",
        damage: int = 1,
        may_hit: Callable[[UnitFigures], bool] | None = None,
    ) -> "Army":
        """Returns what is left. Each hit does `damage` to one unit, and what it cannot take is lost."""
        squads = list(self.squads)
        for _hit in range(hits if damage > 0 else 0):
            at = self._next_target(squads, order, may_hit)
            if at is None:
                break
            type, size, own, before = squad = squads[at]
            hit = [Squad(type, 1, own, before + damage)] if self._health(squad) > damage else []
            squads[at : at + 1] = [*hit, Squad(type, size - 1, own, before)] if size > 1 else hit
        return self._remnant(squads)

    def without(self, numbers: Iterable[int]) -> "Army":
        """Returns what is left once each squad has lost its number of units."""
        pairs = zip(self.squads, numbers, strict=True)
        return self._remnant([squad._replace(size=squad.size - number) for squad, number in pairs])

    def _remnant(self, squads: list[Squad]) -> "Army":
        left, remnants = _merged(squads), self.start._remnants
        if left not in remnants:
            remnants[left] = Army(self.chart, left, self.start)
        return remnants[left]

    def _next_target(
        self, squads: list[Squad], order: Order, may_hit: Callable[[UnitFigures], bool] | None
    ) -> int | None:
        places: Iterable[int] = range(len(squads))
        if may_hit:
            places = (at for at in places if may_hit(self.figures_of(squads[at])))
        if order == "listed":
            return next(iter(places), None)
        choose = max if order == "strongest" else min
        return choose(places, key=lambda at: self._health(squads[at]), default=None)

    def _health(self, squad: Squad) -> int:
        name = self.chart.health
        if not name:
            return 1
        full: int = squad.type.values[name]
        return dict(squad.own).get(name, full) - squad.damage


def _merged(squads: Iterable[Squad]) -> tuple[Squad, ...]:
    """Returns the squads without the empty ones, and with neighbours that are alike as one."""
    merged: list[Squad] = []
    for squad in squads:
        if not squad.size:
            continue
        last = merged[-1] if merged else None
        if last and last.type is squad.type and (last.own, last.damage) == (squad.own, squad.damage):
            merged[-1] = last._replace(size=last.size + squad.size)
        else:
            merged.append(squad)
    return tuple(merged)
