"""Reads what a roll and a pool have in common: which dice, their modifier and target, and throwing again."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from calculators.kit import Dice
from calculators.kit.language import _, pgettext
from calculators.kit.rules.bands import parse_band
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, names_read_by
from calculators.kit.rules.procedures import Throwing
from calculators.kit.words import fold, shorten, whole_number

from ...problems import Located, Problems
from .. import schema
from ..expressions import operations
from ..expressions.terms import Precedence, TypedExpression, dice_terms, name_of, named, reads_single_dice
from ..ids import check_id, title_of
from ..schema.procedures import OwnDice
from .details import amounts_detail, target_details, value_detail
from .draft import BrokenStep, StepDraft, formula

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


class ReadThrow(NamedTuple):
    throwing: Throwing
    chosen: ChosenDice
    drm: TypedExpression | None
    at_least: TypedExpression | None
    at_most: TypedExpression | None
    #: The conditions for throwing again, by their keys.
    again: dict[str, TypedExpression]
    #: The draft whose expressions may name `die`, and `success` if there is a target.
    draft: StepDraft

    def reads_faces(self, scores: Iterable[Expression] = ()) -> bool:
        """Returns whether the conditions or these scores look at the single dice of a throw."""
        names = names_read_by([*self.throwing.expressions, *scores])
        return reads_single_dice(names, self.chosen.fewest, f"{self.draft.id}.die.")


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


def face_term(slot: str, symbols: Sequence[str], title: str) -> TypedExpression:
    """Returns the term of a total or, for dice with words on them, of one of those."""
    if symbols:
        return replace(named(slot, "text", title), options={word: word for word in symbols})
    return named(slot, "whole", title)


def read_throw(
    draft: StepDraft, chosen: ChosenDice, group: schema.PoolGroup | None = None, symbols: Sequence[str] = ()
) -> ReadThrow:
    """Returns a throw. A group's modifier is added to its pool's, and its own target and reroll replace the
    pool's.

    `symbols` are the words on the dice of the pool's other groups.
    """
    typed = draft.typed
    drm = draft.sum([*typed.drm, *(group.drm if group else ())], "whole")
    target = group if group and (group.at_least or group.at_most) else typed
    at_least, at_most = draft.at_least(target.at_least), draft.sum(target.at_most, "number")
    if chosen.symbols and (drm or at_least or at_most or typed.roll_on):
        keys = "'drm', 'at-least', 'at-most' or 'roll-on'"
        draft.fail(
            draft.id, f"{next(iter(chosen.dice.values())).name} has words on it, so it takes no {keys}."
        )
    digits = {dice.digits for dice in chosen.dice.values()}
    if True in digits and (typed.roll_on or (drm and False in digits)):
        draft.fail(
            draft.id, "a d66 is not added to as other dice are. Give it a step of its own, with no 'roll-on'."
        )
    if typed.roll_on and typed.extra_die:
        draft.fail(
            typed.extra_die, "write 'roll-on' to add to a die, or 'extra-die' for a further one; not both."
        )

    words = symbols if chosen.symbols and symbols else chosen.symbols
    die = total = face_term(f"{draft.id}.die", words, _("Die"))
    if drm:
        modified = Expression("add_to_d66" if True in digits else "+", (die.expression, drm.expression))
        total = TypedExpression(modified, "whole", _("Modified die"))
    inner = replace(draft, vocabulary=draft.vocabulary.copy())
    fields = dice_terms(chosen.fewest, prefix=f"{draft.id}.die.") | {"total": total}
    inner.vocabulary.add("die", replace(die, fields=fields))
    inner.vocabulary.terms.pop("success", None)
    inner.vocabulary.barred["success"] = "say what to count here, with 'at-least', 'at-most' or 'count'."
    tests = [
        operations.comparison(sign, total, end) for sign, end in ((">=", at_least), ("<=", at_most)) if end
    ]
    if tests:
        success = operations.joined("and", tests).expression
        inner.vocabulary.add("success", TypedExpression(success, "switch", _("Success"), denial=_("Failure")))

    texts = {
        "reroll": (group and group.reroll) or typed.reroll,
        "roll-on": typed.roll_on,
        "extra-die": typed.extra_die,
    }
    again = {key: _read_again(inner, key, text, chosen) for key, text in texts.items() if text is not None}
    throwing = Throwing(
        notations={word: each.lowest if each.is_fixed else each.name for word, each in chosen.dice.items()},
        titles={word: each.title for word, each in chosen.dice.items() if each.title},
        which=chosen.which.expression,
        reroll=formula(again.get("reroll")),
        roll_on=formula(again.get("roll-on")),
        extra_die=formula(again.get("extra-die")),
    )
    return ReadThrow(throwing, chosen, drm, at_least, at_most, again, inner)


def _read_again(draft: StepDraft, key: str, text: Located, chosen: ChosenDice) -> TypedExpression:
    """Returns the test for throws that call for another, from faces, `max` or a condition."""
    is_top = fold(text) in ("max", "highest") and text not in draft.vocabulary
    condition = None if is_top else _as_condition(draft, key, text, chosen)
    for dice in chosen.dice.values():
        if len(dice.faces) > 1 and condition != text:
            singly = f"'pool: {len(dice.faces)}, roll: 1d{dice.name.partition('d')[2]}, {key}: {text}'"
            whole = f"'{key}: {condition or f'die == {dice.highest}'}'"
            draft.fail(
                text,
                f"{dice.name} is several dice. For each, write {singly}. For their total, write {whole}.",
            )
    if condition is None:
        top = Expression("name", (), f"{draft.id}.die.top")
        test = Expression("==", (Expression("name", (), f"{draft.id}.die"), top))
        return TypedExpression(test, "switch", _("on its highest face"))
    term = draft.term(text.part(condition), "switch")
    if not any(name.startswith(f"{draft.id}.die") for name in term.expression.names()):
        how = f"Say which, as in '{key}: {text} and die == 1' or '{key}: {text} and not success'."
        draft.fail(text, f"{shorten(text)} does not say which dice are thrown again. {how}")
    return term if condition == text else replace(term, words=str(text))


def _as_condition(draft: StepDraft, key: str, text: Located, chosen: ChosenDice) -> str:
    """Returns a face or a range of faces as a condition on `die`, and any other text as it is."""
    if fold(text) in chosen.symbols:
        return f'die == "{fold(text)}"'
    try:
        # Percentile dice show 100 as 00.
        low, high = parse_band(re.sub(r"\b00$", "100", text))
    except ValueError:
        return text
    shown: list[int] = []
    for dice in chosen.dice.values():
        shown += [*dice.ways, *dice.faces[0]]
    if not any(low <= number <= high for number in shown):
        draft.fail(text, f"these dice never show {text}.")
    if key == "reroll" and draft.typed.pool and low == high and min(shown) < low < max(shown):
        how = f"For that face, write 'die == {low}'. For up to {low} dice, roll a second pool of that many."
        draft.fail(text, f"'reroll: {text}' may be a face or a number of dice. {how}")
    if inf in (-low, high):
        return f"die >= {low}" if high == inf else f"die <= {high}"
    return f"die == {low}" if low == high else f"die in ({low}-{high})"


def _again_labels() -> dict[str, str]:
    return {
        "reroll": _("Reroll once"),
        "roll-on": _("Roll again and add"),
        "extra-die": _("Roll a further die"),
    }


def throw_details(throw: ReadThrow, times: TypedExpression | None = None) -> list[Detail]:
    """Returns the dice with their modifiers, their target, and when they are thrown again."""
    label, dice, number = pgettext("noun", "Roll"), throw.chosen.which.words, []
    if times and times.expression.operation == "constant":
        dice = f"{times.words} × {throw.chosen.which.words_within(Precedence.PRODUCT)}"
    elif times:
        label, number = _("Each die"), value_detail(_("Dice"), times)
    again = []
    for key, term in throw.again.items():
        detail = Detail(_again_labels()[key], term.words)
        # Several conditions make a long formula, which the author's words may stand in for.
        again += throw.draft.unless_worded(detail) if term.expression.operation in ("and", "or") else [detail]
    return [
        *number,
        *amounts_detail(label, throw.drm, dice),
        *target_details(throw.at_least, throw.at_most),
        *again,
    ]


def group_details(groups: Sequence[tuple[str, TypedExpression, ReadThrow]]) -> list[Detail]:
    """Returns groups of dice, each a title, a size and a throw, as a table under what all share."""
    columns: dict[str, list[str]] = {}
    for _title, size, throw in groups:
        terms = {
            _("Dice"): size,
            _("Each die"): throw.chosen.which,
            _("Modifier"): throw.drm,
            _("Needs at least"): throw.at_least,
            _("Needs at most"): throw.at_most,
        }
        terms |= {label: throw.again.get(key) for key, label in _again_labels().items()}
        for head, term in terms.items():
            columns.setdefault(head, []).append(term.words if term else "")
    shared = {head: cells[0] for head, cells in columns.items() if len(set(cells)) == 1 and head != _("Dice")}
    own = {head: cells for head, cells in columns.items() if head not in shared}
    rows = tuple(zip([title for title, _size, _throw in groups], *own.values(), strict=True))
    return [
        *(Detail(head, text) for head, text in shared.items() if text),
        Detail(rows=rows, heads=("", *own)),
    ]


def face_details(chosen: Iterable[ChosenDice]) -> list[Detail]:
    """Returns the faces of each die that has words on it, or a name of its own."""
    details = []
    for each in chosen:
        for dice in each.dice.values():
            if dice.symbols:
                details.append(
                    Detail(dice.title or _("Faces"), ", ".join(dice.symbols[face] for face in dice.faces[0]))
                )
            elif dice.title and not dice.is_fixed:
                details.append(Detail(dice.title, Dice(dice.name).label))
    return list(dict.fromkeys(details))
