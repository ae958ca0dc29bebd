"""Finds a mistyped word on a die, which would be a face of its own that nothing counts."""

from collections.abc import Mapping

from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.steps import Pool, ProcedureStep, RollDice, every_step

from ...problems import Located, Problems
from ..expressions.terms import name_of
from ..links.spelling import is_typo
from .flow import expressions_of


def check_faces(procedure: Procedure, places: Mapping[str, Located], problems: Problems) -> None:
    steps = list(every_step(procedure.steps))
    expressions = [each.formula.expression for each in (*procedure.outcomes, *procedure.means)]
    for step in steps:
        expressions += [*expressions_of(step), *([step.when.expression] if step.when else [])]
    named = set()
    for expression in expressions:
        named |= {part.detail for part in expression.all_parts() if isinstance(part.detail, str)}
    for step in steps:
        faces = _faces_of(step)
        for face in sorted(faces - named):
            meant = [other for other in sorted(faces & named) if is_typo(name_of(face), name_of(other))]
            if " " in face and faces.intersection(face.split()) & named:
                meant = [", ".join(face.split())]
            if meant:
                how = f"If you mean '{meant[0]}', write that. If not, count it or give it a name less alike."
                problems.error(places[step.id], f"nothing counts the face '{face}'. {how}")


def _faces_of(step: ProcedureStep) -> set[str]:
    faces: set[str] = set()
    for throw in step.groups if isinstance(step, Pool) else [step] if isinstance(step, RollDice) else []:
        for dice in throw.throwing.dice.values():
            faces.update(dice.symbols.values())
    return faces
