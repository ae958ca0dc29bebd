"""The inputs that hold dice: one roll, or all the rolls of a fight. A page asks for both in the same way."""

from collections.abc import Callable, Mapping, Sequence

from ..answers.amounts import throw_words
from ..answers.answer import Answer
from ..answers.fight import Caller, Fight
from ..answers.typed_rolls import fault_words
from ..data.game import Game
from ..engine.rolls import Handful, Rolled, TypedRoll, WrongRoll
from ..language import _
from ..rules.dice import Dice
from .fields import Field

MOST_ROLLS = 2000


class DiceField(Field):
    control = "fight"

    def fight(self, text: str, answer: Answer) -> Fight | None:
        """Returns what the page shows of this input, which was typed as `text`."""
        raise NotImplementedError


class Rolls(DiceField):
    """All the rolls of a fight.

    Commas part them: a total as 7, faces as 3:4, a pool's hits as h2. all-<number> rolls the rest.
    """

    def _prepare(self, game: Game) -> None:
        self.default = ()

    def parse(self, text: str) -> tuple[TypedRoll, ...]:
        return _read(text)

    def format(self, value: Sequence[TypedRoll]) -> str:
        return ",".join(map(str, value))

    def describe(self, value: Sequence[TypedRoll], label: str) -> str:
        return ""

    def fight(self, text: str, answer: Answer) -> Fight | None:
        return answer.fight


class Roll(DiceField):
    """A roll of real dice, or of the page's. `dice` is text such as "2d6", or a function of the game."""

    def __init__(self, label: str, dice: str | Callable[[Game], Dice], *, help: str = "") -> None:
        super().__init__(label, help=help)
        self._dice = dice

    def _prepare(self, game: Game) -> None:
        self.default = None
        self.dice = Dice(self._dice) if isinstance(self._dice, str) else self._dice(game)

    def parse(self, text: str) -> int | None:
        caller = Caller(_read(text))
        try:
            rolled = self._ask(caller, self.label, {})
            caller.queue.finish()
        except WrongRoll as wrong:
            raise ValueError(fault_words(wrong)) from None
        return rolled.throws[0].total if rolled else None

    def fight(self, text: str, answer: Answer) -> Fight | None:
        if answer.refused:
            return None
        caller, label = Caller(_read(text)), answer.labels.get(self.name, self.label)
        if self.name in answer.hidden:
            return caller.fight(None, {}, lambda place: label)
        rolled = self._ask(caller, label, answer.captions.get(self.name, {}))
        if not rolled:
            return caller.fight(caller.calls[self.name], {}, lambda place: label)
        (throw,) = rolled.throws
        outcomes = {self.name: _("rolled %(roll)s", roll=throw_words(throw))}
        fight = caller.fight(None, outcomes, lambda place: label)
        return fight._replace(text=self.dice.symbols.get(throw.total, str(throw.total)))

    def _ask(self, caller: Caller, label: str, captions: Mapping[str, str]) -> Rolled | None:
        def caption(total: int) -> str:
            return captions.get(str(total), "")

        return caller.ask(self.name, Handful(self.dice), label, self.dice.label, caption)


def _read(text: str) -> tuple[TypedRoll, ...]:
    rolls = [part for part in text.split(",") if part.strip()]
    if len(rolls) > MOST_ROLLS:
        raise ValueError(_("A fight has at most %(most)s rolls.", most=MOST_ROLLS))
    return tuple(map(TypedRoll.read, rolls))
