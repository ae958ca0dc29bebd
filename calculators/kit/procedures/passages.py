"""Works out a journey's rules for its legs."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from ..engine.evaluate import NotOnChart, Values, evaluate
from ..engine.route_search import Column, ColumnSearch, NumberedLegs
from ..engine.routes import Passage
from ..rules.maps import Leg, MapLink, Network
from ..rules.numbers import Exact, simplest
from ..rules.sources import Named
from ..rules.travel import Journey, LegRule, OverMap, TerrainEntry, is_of_leg, names_read

#: The passage of a leg whose cell does not give a number that a rule asks for.
_UNPRICED = Passage(0, closed=True)


class PathLeg(NamedTuple):
    """One entry of a path, with the ids of the hex that is left and of the hexsides between."""

    end: Named
    entry: TerrainEntry
    previous: str = ""
    hexsides: tuple[str, ...] = ()


class NoFigure(NotOnChart):
    """A rule has asked for a number that a leg's cell does not give."""


class NegativeCost(ArithmeticError):
    """A leg costs less than 0."""


class LegValues(dict[str, Any]):
    """The values that a step reads, and those of one leg."""

    def __missing__(self, name: str) -> Any:
        raise NoFigure(name)


def leg_values(journey: Journey, leg: Leg | PathLeg, read: Values) -> LegValues:
    if isinstance(leg, PathLeg):
        figures = {f"place.{name}": value for name, value in leg.entry.figures.items()}
        return LegValues(read, place=leg.end.id, previous=leg.previous, link=leg.hexsides, **figures)
    assert isinstance(journey, OverMap)
    return LegValues(read, **_facts(journey, leg))


def place_facts(journey: OverMap, id: str, owner: str = "place") -> dict[str, Any]:
    """Returns the id and the figures of a place, under the names that rules know them by."""
    facts = {owner: id}
    for name, by_place in journey.place_figures.items():
        if id in by_place:
            facts[f"{owner}.{name}"] = by_place[id]
    return facts


def _facts(journey: OverMap, leg: Leg) -> dict[str, Any]:
    facts = place_facts(journey, leg.end.id) | place_facts(journey, leg.start.id, "previous")
    number = _link_numbers(journey.network)[leg.link]
    for name, by_link in journey.link_figures.items():
        if by_link[number] is not None:
            facts[f"link.{name}"] = by_link[number]
    return facts


@lru_cache(maxsize=8)
def _link_numbers(network: Network) -> Mapping[MapLink, int]:
    return {link: number for number, link in enumerate(network.links)}


def amount_of(rule: LegRule, values: Values) -> Exact:
    """Returns what a rule adds for a leg. A condition that holds adds 1."""
    if rule.when and not evaluate(rule.when.expression, values):
        return 0
    amount: Exact = evaluate(rule.value.expression, values) if rule.value else 1
    return amount


def _total(rules: Iterable[LegRule], values: Values) -> Exact | None:
    """Returns None where a rule needs a number that the leg's cell does not give."""
    total: Exact = 0
    try:
        for rule in rules:
            total += amount_of(rule, values)
    except NoFigure:
        return None
    if total < 0:
        raise NegativeCost
    return simplest(total)


def passage_of(journey: Journey, values: Values) -> Passage:
    cost, tie_break, *conditions = (_total(rules, values) for rules in journey.groups)
    if cost is None or tie_break is None or None in conditions:
        return _UNPRICED
    return Passage(cost, tie_break, *map(bool, conditions))


class _AlikeLegs(NamedTuple):
    """A map's legs, sorted by all that one group of rules can tell of them."""

    #: The values of each sort, and the number of each leg's sort.
    sorts: list[dict[str, Any]]
    of_legs: list[int]
    #: The names of the inputs and steps that the rules read.
    reads: list[str]


@lru_cache(maxsize=8)
def _numbered_legs(network: Network) -> NumberedLegs[Leg]:
    return NumberedLegs(network.legs_from)


@lru_cache(maxsize=16)
def _alike_legs(journey: OverMap) -> list[_AlikeLegs]:
    """Returns the legs as each group of rules sees them."""
    all_facts = [_facts(journey, leg) for leg in _numbered_legs(journey.network).legs]
    groups = []
    for rules in journey.groups:
        names = sorted(names_read(rules))
        own = [name for name in names if is_of_leg(name)]
        numbers: dict[tuple[Any, ...], int] = {}
        of_legs = [numbers.setdefault(tuple(map(facts.get, own)), len(numbers)) for facts in all_facts]
        sorts = []
        for row in numbers:
            sorts.append({name: value for name, value in zip(own, row, strict=True) if value is not None})
        groups.append(_AlikeLegs(sorts, of_legs, [name for name in names if not is_of_leg(name)]))
    return groups


@lru_cache(maxsize=32)
def _totals(journey: OverMap, group: int, read: tuple[Any, ...]) -> Column:
    """Returns one group's total for each leg. Most taps change nothing that it reads."""
    alike, rules = _alike_legs(journey)[group], journey.groups[group]
    given = dict(zip(alike.reads, read, strict=True))
    return Column([_total(rules, LegValues(given, **facts)) for facts in alike.sorts], alike.of_legs)


def search_of(journey: OverMap, read: Values, allowance: Exact | None) -> ColumnSearch[Leg]:
    values = []
    for alike in _alike_legs(journey):
        values.append(tuple(read[name] for name in alike.reads))
    return _search(journey, tuple(values), allowance)


@lru_cache(maxsize=4)
def _search(
    journey: OverMap, read: tuple[tuple[Any, ...], ...], allowance: Exact | None
) -> ColumnSearch[Leg]:
    """Returns the search, which a change of only its start or its goal leaves as it is."""
    columns = [_totals(journey, group, values) for group, values in enumerate(read)]
    return ColumnSearch(_numbered_legs(journey.network), _with_unpriced_closed(columns), allowance)


def _with_unpriced_closed(columns: list[Column]) -> list[Column]:
    """Returns the columns with one more sort, which is that of each leg that lacks any of its totals."""
    unpriced: set[int] = set()
    for values, sorts in columns:
        if lacking := {sort for sort, value in enumerate(values) if value is None}:
            unpriced.update(number for number, sort in enumerate(sorts) if sort in lacking)
    if not unpriced:
        return columns
    closed = []
    for (values, sorts), instead in zip(columns, _UNPRICED, strict=False):
        resorted = [len(values) if number in unpriced else sort for number, sort in enumerate(sorts)]
        closed.append(Column([*(value or 0 for value in values), instead], resorted))
    return closed


def places_where(journey: OverMap, rules: tuple[LegRule, ...], read: Values) -> tuple[str, ...]:
    """Returns the ids of the places for which any of the rules holds."""
    names = sorted(name for name in names_read(rules) if not is_of_leg(name))
    return _places_where(journey, rules, tuple((name, read[name]) for name in names)) if rules else ()


@lru_cache(maxsize=16)
def _places_where(journey: OverMap, rules: tuple[LegRule, ...], read: tuple[Any, ...]) -> tuple[str, ...]:
    places = journey.network.places
    return tuple(id for id in places if _total(rules, LegValues(read, **place_facts(journey, id))))
