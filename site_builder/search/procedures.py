"""Hits for a procedure and its steps."""

from collections.abc import Iterator

from calculators.kit.rules.steps import every_step

from ..model import Game, Procedure
from .hits import Hit, errata_notes, hit, reading_notes, words


def procedure_hits(game: Game, procedure: Procedure) -> Iterator[Hit]:
    notes = reading_notes(procedure.readings)
    outcomes = " ".join(each.title for each in (*procedure.rules.outcomes, *procedure.rules.means))
    yield hit(
        "procedure", procedure.url, procedure.title, words(procedure.about), keywords=outcomes, notes=notes
    )
    for step in every_step(procedure.rules.steps):
        if step.shown:
            cited = [("", "", ", ".join(each.title for each in step.see))] if step.see else []
            notes = cited + errata_notes(game, step.url)
            yield hit("step", step.url, step.name, step.description, within=procedure.title, notes=notes)
    for table in procedure.choices():
        title, values = table.heads[0], table._replace(heads=("", *table.heads[1:])).in_one_line()
        yield hit("modifiers", f"{procedure.url}#_choices", title, values, within=procedure.title)
