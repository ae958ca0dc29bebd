"""The input in which a player counts units, orders them for losses, and sets their own figures."""

from collections.abc import Mapping, Sequence

from ..answers.armies import army_words
from ..data.army_text import army_text, read_army
from ..data.game import Game
from ..data.units import unit_chart
from ..language import _
from ..rules.armies import MOST_UNITS, Army, OwnFigure, UnitChart
from .fields import Field, split_list


class Roster(Field):
    """Units of the types in a matrix, typed as `infantry:4,b3:steps=2`. It gives an `Army`.

    `own` has the least and the greatest of each figure that a player may set for a unit.
    """

    control = "roster"

    def __init__(
        self,
        label: str,
        matrix: str | UnitChart,
        *,
        types: Sequence[str] = (),
        own: Mapping[str, tuple[int, int]] | None = None,
        health: str = "",
        most: int = MOST_UNITS,
        help: str = "",
        section: str = "",
    ) -> None:
        super().__init__(label, help=help, section=section)
        self._matrix, self._types, self._health, self._most = matrix, types, health, most
        self._own = [OwnFigure(name, *limits) for name, limits in (own or {}).items()]

    def _prepare(self, game: Game) -> None:
        if isinstance(self._matrix, UnitChart):
            self.chart = self._matrix
        else:
            matrix = game.matrix(self._matrix)
            self.chart = unit_chart(
                matrix, types=self._types, own=self._own, health=self._health, most=self._most
            )
        if not isinstance(self.default, Army):
            self.default = self.parse(self.default if isinstance(self.default, str) else "")

    def parse(self, text: str) -> Army:
        return read_army(text, self.chart)

    def format(self, value: Army) -> str:
        return army_text(value)

    def offered(self) -> Mapping[str, str]:
        """Returns the title of each type, and of each figure that can be set, whose id then ends in "="."""
        titles = {}
        for type in self.chart.types.values():
            titles[type.id] = type.title
            titles |= {f"{id}=": self.chart.titles[id] for id in self.chart.own_figures(type)}
        return titles

    def named_in(self, text: str) -> list[str]:
        ids = []
        for type, *parts in (entry.split(":") for entry in split_list(text)):
            ids += [type, *(part[: part.index("=") + 1] for part in parts if "=" in part)]
        return ids

    def without(self, text: str, id: str) -> str:
        entries = []
        for type, *parts in (entry.split(":") for entry in split_list(text)):
            if type != id:
                kept = (part for part in parts if part.partition("=")[0] + "=" != id)
                entries.append(":".join([type, *kept]))
        return ",".join(entries)

    def describe(self, value: Army, label: str) -> str:
        return _("%(input)s: %(value)s", input=label, value=army_words(value)) if value.count else ""
