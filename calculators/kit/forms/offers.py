"""The cells that open a YAML calculator with its inputs filled in."""

from collections.abc import Mapping

from ..data.results import ResultsTable
from ..rules.inputs import WithOptions
from ..rules.procedures import Procedure
from ..rules.steps import LookUp, every_step
from .declaration import Offer


def modifier_offers(table: ResultsTable) -> list[Offer]:
    """Returns an offer for each cell of another table that is a modifier here."""
    offers = []
    for group in table.modifiers.values():
        line = {"line": group.lines[0]} if group.lines else {}
        for id, modifier in group.modifiers.items():
            if modifier.from_matrix and not group.per_unit:
                offers.append(Offer(modifier, {group.id: id} | line))
    return offers


def procedure_offers(procedure: Procedure) -> list[Offer]:
    """Returns an offer for each cell that an input chooses, or that a step looks up by the inputs."""
    # An input with a condition may be hidden when the calculator opens.
    choices = {each.id: each for each in procedure.inputs if isinstance(each, WithOptions) and not each.when}
    offers = []
    for step in every_step(procedure.steps):
        if isinstance(step, LookUp):
            offers += _looked_up(step, choices)
    for id, declared in choices.items():
        offers += [Offer(cell, {id: option}) for option, cell in declared.cells.items()]
    first_for_cell = {offer.cell.url: offer for offer in reversed(offers)}
    return list(first_for_cell.values())


def _looked_up(step: LookUp, choices: Mapping[str, WithOptions]) -> list[Offer]:
    offers = []
    for key, (cell, _text) in step.cells.items():
        inputs = {}
        for part, heading in zip(step.formula.expression.parts, key.split("/"), strict=True):
            name = part.parts[0].detail if part.operation == "chosen" else ""
            if name in choices and any(option.id == heading for option in choices[name].options):
                inputs[name] = heading
            elif (part.operation, part.detail) != ("constant", heading):
                break
        else:
            offers += [Offer(cell, inputs)] if inputs else []
    return offers
