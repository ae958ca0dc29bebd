"""The input that holds the rolls of a fight, in the order in which they were called for."""

from collections.abc import Sequence

from ..data.game import Game
from ..engine.rolls import TypedRoll
from ..language import _
from .fields import Field

MOST_ROLLS = 2000


class Rolls(Field):
    """Commas part the rolls: a total as 7, faces as 3:4, a pool's hits as h2. all-<number> rolls the rest."""

    control = "fight"

    def _prepare(self, game: Game) -> None:
        self.default = ()

    def parse(self, text: str) -> tuple[TypedRoll, ...]:
        rolls = [part for part in text.split(",") if part.strip()]
        if len(rolls) > MOST_ROLLS:
            raise ValueError(_("A fight has at most %(most)s rolls.", most=MOST_ROLLS))
        return tuple(map(TypedRoll.read, rolls))

    def format(self, value: Sequence[TypedRoll]) -> str:
        return ",".join(map(str, value))

    def describe(self, value: Sequence[TypedRoll], label: str) -> str:
        return ""
