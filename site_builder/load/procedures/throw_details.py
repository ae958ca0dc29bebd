"""Lays out a step's dice as details: which they are, their target, and when they are thrown again."""

from collections.abc import Iterable, Sequence

from calculators.kit import Dice
from calculators.kit.language import _, pgettext
from calculators.kit.rules.details import Detail

from ..expressions.terms import Precedence, TypedExpression
from .chosen_dice import ChosenDice
from .details import amounts_detail, target_details, value_detail
from .throwing import ReadThrow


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
