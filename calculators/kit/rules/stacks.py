"""A strength that is added up from several units, each with its own multipliers."""

from math import prod
from typing import NamedTuple

from .numbers import Exact, simplest
from .sources import Source


class Multiplier(NamedTuple):
    """A factor on one unit's strength. One with no id is a bare number that the player typed."""

    factor: Exact
    id: str = ""
    title: str = ""
    see: tuple[Source, ...] = ()


class Unit(NamedTuple):
    strength: Exact
    multipliers: tuple[Multiplier, ...] = ()

    @property
    def total(self) -> Exact:
        return simplest(prod((each.factor for each in self.multipliers), start=self.strength))


class Stack(NamedTuple):
    """The units that add up to a strength. A plain total is a stack of one unit."""

    units: tuple[Unit, ...]

    @property
    def total(self) -> Exact:
        return simplest(sum(unit.total for unit in self.units))

    @property
    def is_one_total(self) -> bool:
        return len(self.units) == 1 and not self.units[0].multipliers
