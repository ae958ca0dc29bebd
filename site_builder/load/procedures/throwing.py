"""Reads what a roll and a pool have in common: the dice's modifier and target, and throwing again."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from calculators.kit.language import _
from calculators.kit.rules.bands import parse_band
from calculators.kit.rules.expressions import Expression, names_read_by
from calculators.kit.rules.steps import Throwing
from calculators.kit.words import fold, shorten

from ...problems import Located
from .. import schema
from ..expressions import operations
from ..expressions.terms import TypedExpression, dice_terms, named, reads_single_dice
from .chosen_dice import ChosenDice
from .draft import StepDraft, formula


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
    if key == "reroll" and draft.typed.pool and low == high and max(1, min(shown)) < low < max(shown):
        how = f"For that face, write 'die == {low}'. For up to {low} dice, roll a second pool of that many."
        draft.fail(text, f"'reroll: {text}' may be a face or a number of dice. {how}")
    if inf in (-low, high):
        return f"die >= {low}" if high == inf else f"die <= {high}"
    return f"die == {low}" if low == high else f"die in ({low}-{high})"
