"""Reads which dice a step rolls: a notation, dice that the file names, or a choice among those."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from calculators.kit import Dice
from calculators.kit.rules.expressions import Expression
from calculators.kit.words import fold, whole_number

from ...problems import Located, Problems
from ..expressions.terms import TypedExpression, name_of
from ..ids import check_id, title_of
from ..schema.procedures import OwnDice
from .draft import BrokenStep, StepDraft

#: The dice that a file names, by `name_of` their ids. One with an error is None.
NamedDice = Mapping[str, Dice | None]
_WORD = re.compile(r"""(?<![\w"'.-])(?:[0-9]* ?d\[[^\]]*\]|[\w%-]+(?: from [01])?)""")


class ChosenDice(NamedTuple):
    """The dice that a step may roll. `which` gives one of the words of `dice`."""

    which: TypedExpression
    dice: dict[str, Dice]

    @property
    def symbols(self) -> list[str]:
        words: list[str] = []
        for dice in self.dice.values():
            words += dice.symbols.values()
        return words

    @property
    def fewest(self) -> int:
        """Returns the fewest dice that one throw has."""
        return min(dice.count for dice in self.dice.values())


def is_notation(text: str) -> bool:
    try:
        Dice(text)
    except ValueError:
        return False
    return True


def named_dice(typed: Mapping[Located, OwnDice], problems: Problems) -> NamedDice:
    found: dict[str, Dice | None] = {}
    for id, each in typed.items():
        check_id(id, "die", problems)
        try:
            number = whole_number(each.roll)
            dice = Dice(each.roll, each.title or title_of(id)) if number is None else Dice.fixed(number)
            found[name_of(id)] = dice
        except ValueError as error:
            problems.error(each.roll, str(error))
            found[name_of(id)] = None
    return found


def read_dice(draft: StepDraft, text: Located | None, known: NamedDice) -> ChosenDice:
    """Returns the dice of a notation, of a name of the file's dice, or of an expression that chooses among
    those.
    """
    text = draft.id.part("1d6") if text is None else text

    def names_dice(word: str) -> bool:
        return word not in draft.vocabulary and (name_of(word) in known or is_notation(word))

    if names_dice(text):
        which = TypedExpression(Expression("constant", (), str(text)), "text", "", options={str(text): ""})
    else:
        _check_is_a_choice(draft, text)
        quoted = _WORD.sub(lambda word: f'"{word[0]}"' if names_dice(word[0]) else word[0], text)
        which = draft.term(text.part(quoted), "text")
    dice = {}
    for word in which.options:
        if name_of(word) not in known and not is_notation(word):
            how = f"Say what it is at the top of the file, as in 'dice: {{{word}: 1d6}}', or 0 for no roll."
            draft.fail(text, f"the choice '{word}' names no dice. {how}")
        if (found := known[name_of(word)] if name_of(word) in known else Dice(word)) is None:
            raise BrokenStep
        dice[str(word)] = found
    if len({bool(each.symbols) for each in dice.values()}) > 1:
        draft.fail(text, "some of these dice have words on them, and others numbers. Give each kind a step.")
    if len(dice) == 1:
        which = replace(which, words=next(iter(dice.values())).label)
    return ChosenDice(which, dice)


def _check_is_a_choice(draft: StepDraft, text: Located) -> None:
    """Fails with advice on a notation, unless the text may be an expression that gives dice."""
    term = draft.vocabulary.terms.get(name_of(text))
    if term and term.kind != "text":
        draft.fail(text, f"'{text}' names no dice. For that many, write 'pool: {text}, roll: 1d6'.")
    if term or name_of(text) in draft.vocabulary.barred or " if " in text:
        return
    if re.fullmatch(r"[\w-]+\.[\w-]+", text) and not text[0].isdigit():
        return
    try:
        Dice(text)
    except ValueError as error:
        how = ""
        if re.search(r"[0-9] ?[+-]", text):
            how = " Put what is added under 'drm'."
        elif re.search(r"keep|[0-9]k|drop", fold(text)):
            how = " To keep some dice, write 'pool: 4, roll: 1d6, keep: 3 highest'."
        elif re.search(r"!|explod", fold(text)):
            how = " For dice that are rolled again and added, add 'roll-on: max'."
        draft.fail(text, f"{error}{how}")
