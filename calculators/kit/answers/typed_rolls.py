"""Rolls in words, as the player gave them, and what is wrong with one."""

from collections import Counter
from collections.abc import Sequence

from ..engine.rolls import STOP, TypedRoll, WrongRoll
from ..language import _, ngettext
from ..words import join, shorten, whole_number, with_commas

#: More dice than this are counted by their faces, and not entered one by one.
MOST_SINGLE_DICE = 8


def kind_words(part: str) -> str:
    """Returns `3~4~5` as "3–5", and `1~6` as "1 or 6"."""
    faces = part.split("~")
    first = whole_number(faces[0])
    if len(faces) > 2 and first is not None and faces == [str(first + at) for at in range(len(faces))]:
        return f"{faces[0]}–{faces[-1]}"
    return join(faces, "or")


def roll_words(roll: TypedRoll) -> str:
    """Returns a roll as the player gave it: "7", "3 4", "2 hits", or for many dice "1 (×9), 2–6 (×20)"."""
    if roll.hits is not None:
        return ngettext("%(num)s hit", "%(num)s hits", roll.hits)
    if len(roll.parts) <= MOST_SINGLE_DICE:
        return " ".join(map(kind_words, roll.parts))
    counted = sorted(Counter(roll.parts).items(), key=lambda each: whole_number(each[0].split("~")[0]) or 0)
    return with_commas(f"{kind_words(part)}\u00a0(×{count})" for part, count in counted)


def rolls_in_brief(rolls: Sequence[TypedRoll], most: int) -> str:
    """Returns the first few rolls, as in "9, 3 4, 2 hits"."""
    shown = [roll_words(roll) for roll in rolls if roll.text != STOP]
    return with_commas(shown[:most] + ["…"] * (len(shown) > most))


def fault_words(wrong: WrongRoll) -> str:
    """Returns what is wrong with a roll, for the player."""
    handful, typed = wrong.handful, shorten(wrong.typed.text)
    if handful is None:
        return _("Roll %(number)s, %(typed)s, is not called for.", number=wrong.number, typed=typed)
    dice = handful.dice
    if wrong.number == 1 and handful.takes_a_total and not dice.symbols:
        named = {"dice": dice.label, "low": dice.lowest, "high": dice.highest, "wrong": typed}
        if dice.digits:
            return _("%(dice)s rolls %(low)s to %(high)s, each digit 1 to 6, not %(wrong)s.", **named)
        return _("%(dice)s rolls %(low)s to %(high)s, not %(wrong)s.", **named)
    return _(
        "Roll %(number)s, %(typed)s, does not fit %(dice)s. Enter what each die shows.",
        number=wrong.number,
        typed=typed,
        dice=dice.label if handful.size == 1 else f"{handful.size} × {dice.label}",
    )
