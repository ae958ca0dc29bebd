"""Inputs for exact numbers: one amount, or a strength that is added up from a stack of units."""

import re
from collections.abc import Iterable
from typing import Any

from ..answers.amounts import number_words
from ..data.game import Game
from ..language import _, current_language
from ..rules.numbers import Exact, exact_number
from ..rules.stacks import Multiplier, Stack, Unit
from ..words import fold, shorten, suggest_to_player
from .fields import MOST_LIST_ITEMS, Number

_MOST_MULTIPLIERS = 10


def as_text(number: Exact) -> str:
    """Returns a number as it stands in a URL, in any language.

    1.125 would be a thousand and more in German, so it is 9/8.
    """
    return str(number) if number.denominator == 1 or 100 % number.denominator else str(float(number))


def _typed_number(text: str) -> Exact | None:
    """Returns the typed number, or None.

    Either mark may start the decimals, except where the site's language would mean thousands by it.
    """
    if current_language().decimal_mark != ",":
        return exact_number(text)
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}", fold(text)):
        return None
    return exact_number(text.replace(",", "."))


class Amount(Number):
    """A number that may have a fraction, such as 10.5, 21/2 or 10½. It is kept exact.

    With `above_low`, the number has to be more than `low`.
    """

    control = "amount"

    def __init__(
        self,
        label: str,
        low: int = 0,
        high: int = 999,
        *,
        above_low: bool = False,
        help: str = "",
        section: str = "",
    ) -> None:
        super().__init__(label, low, high, help=help, section=section)
        self.above_low = above_low

    def _prepare(self, game: Game) -> None:
        if self.default is ...:
            self.default = min(max(0, self.low + self.above_low), self.high)
        if self.default is not None:
            self.default = self.parse(str(self.default))

    def _number(self, text: str) -> Exact:
        number = _typed_number(text)
        if number is None:
            raise ValueError(
                _("Enter a number such as 10 or 10½, not %(typed)s.", typed=shorten(text.strip()))
            )
        return number

    def _check(self, number: Exact) -> None:
        if self.above_low and not self.low < number <= self.high:
            raise ValueError(
                _("Enter more than %(low)s, and at most %(high)s.", low=self.low, high=self.high)
            )
        if not self.low <= number <= self.high:
            raise ValueError(_("Enter a number from %(low)s to %(high)s.", low=self.low, high=self.high))

    def parse(self, text: str) -> Any:
        if not text.strip() and self.default is None:
            return None
        number = self._number(text)
        self._check(number)
        return number

    def format(self, value: Any) -> str:
        return "" if value is None else as_text(value)

    def describe(self, value: Any, label: str) -> str:
        return "" if value is None or value == self.default == 0 else f"{label} {number_words(value)}"


class Strength(Amount):
    """One total, or units with their own multipliers: `6*armor+4*1/2+3`. It gives a `Stack`."""

    control = "strength"

    def __init__(
        self,
        label: str,
        low: int = 0,
        high: int = 999,
        multipliers: Iterable[Multiplier] = (),
        *,
        above_low: bool = False,
        help: str = "",
        section: str = "",
    ) -> None:
        super().__init__(label, low, high, above_low=above_low, help=help, section=section)
        #: The multipliers that have a name. A unit can also be multiplied by any number.
        self.multipliers = {each.id: each for each in multipliers}

    def parse(self, text: str) -> Any:
        units = re.split(r"(?<=\S)\s*\+", text.strip())
        if len(units) > MOST_LIST_ITEMS:
            raise ValueError(_("A stack holds at most %(most)s units.", most=MOST_LIST_ITEMS))
        stack = Stack(tuple(map(self._unit, units)))
        self._check(stack.total)
        return stack

    def _unit(self, text: str) -> Unit:
        # An x is a times sign only between numbers, since a multiplier's name may hold one.
        strength, *factors = re.split(r"[*×]|(?<=[0-9½]) ?x(?= ?[0-9½])", text)
        if len(factors) > _MOST_MULTIPLIERS:
            raise ValueError(_("A unit takes at most %(most)s multipliers.", most=_MOST_MULTIPLIERS))
        return Unit(self._number(strength), tuple(map(self._multiplier, factors)))

    def _multiplier(self, text: str) -> Multiplier:
        if fold(text) in self.multipliers:
            return self.multipliers[fold(text)]
        factor = _typed_number(text)
        if factor is None or factor < 0:
            hint = suggest_to_player(text, self.multipliers) if self.multipliers else ""
            raise ValueError(
                _("%(typed)s is no multiplier. %(hint)s", typed=shorten(text), hint=hint).rstrip()
            )
        return Multiplier(factor)

    def format(self, value: Stack) -> str:
        units = []
        for unit in value.units:
            factors = [each.id or as_text(each.factor) for each in unit.multipliers]
            units.append("*".join([as_text(unit.strength), *factors]))
        return "+".join(units)

    def describe(self, value: Stack, label: str) -> str:
        return f"{label} {number_words(value.total)}"
