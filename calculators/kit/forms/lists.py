"""The calculator of a list in YAML: the player's limits, the entries, and their totals."""

from typing import Any

from ..answers.answer import Answer
from ..data.game import Game
from ..language import _
from ..rules.lists import AnswerList
from .declaration import Calculator
from .fields import Field, Number, Saved
from .totals import Total, Totals

#: The input that holds the entries.
ENTRIES = "items"
HIGHEST_LIMIT = 999_999


def for_list(listed: AnswerList) -> Calculator:
    def fields(game: Game) -> list[Field]:
        limits = []
        for total in listed.totals:
            if total.limit_title:
                limits.append(Number(total.limit_title, 0, HIGHEST_LIMIT).bind(game, total.id, total.limit))
        help = _("Each of these calculators has a button that adds its answer here.")
        return [*limits, Saved(_("On the list"), listed.calculators, help=help).bind(game, ENTRIES, ())]

    def run(game: Game, inputs: dict[str, Any]) -> Answer:
        totals = [
            Total(each.id, each.title, inputs.get(each.id), each.adds, each.see) for each in listed.totals
        ]
        return Totals(inputs[ENTRIES], totals).answer()

    return Calculator(listed.title, listed.summary, fields, run)
