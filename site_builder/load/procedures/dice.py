"""Reads the step that rolls dice once, with no table."""

from dataclasses import replace

from calculators.kit.language import _
from calculators.kit.rules.steps import RollDice

from ..expressions import operations
from ..expressions.terms import Precedence, TypedExpression, dice_terms, named, part_words
from .chosen_dice import NamedDice, read_dice
from .draft import ReadStep, StepDraft, formula, slots_of
from .throw_details import face_details, throw_details
from .throwing import face_term, read_throw


def rolled_term(id: str, title: str) -> TypedExpression:
    return named(f"{id}.rolled", "switch", part_words(title, _("rolled")))


def read_roll(draft: StepDraft, known: NamedDice) -> ReadStep:
    id, name, typed = draft.id, draft.name, draft.typed
    chosen = read_dice(draft, typed.roll, known)
    throw = read_throw(draft, chosen)
    drm, at_least, at_most = throw.drm, throw.at_least, throw.at_most
    own = face_term(id, chosen.symbols, name)
    parts = dice_terms(chosen.fewest, name, f"{id}.")
    parts["total"] = named(f"{id}.total", "whole", part_words(name, _("modified roll")))
    parts["rolled"] = rolled_term(id, name)
    if at_least or at_most:
        # A roll that is not made neither succeeds nor fails.
        succeeds, fails, lacks = (
            _("%(step)s: %(what)s", step=name, what=word)
            for word in (_("success"), _("failure"), _("no success"))
        )
        own = replace(
            named(id, "switch", succeeds),
            precedence=Precedence.COMPARISON,
            denial=lacks if typed.when else fails,
        )
        failed = operations.joined("and", [parts["rolled"], operations.denied(own)])
        parts["failed"] = TypedExpression(failed.expression, "switch", fails, Precedence.COMPARISON)
    step = RollDice(
        **draft.fields(*throw_details(throw), *face_details([chosen])),
        throwing=throw.throwing,
        by_die=throw.reads_faces(),
        drm=formula(drm),
        at_least=formula(at_least),
        at_most=formula(at_most),
        gives=slots_of(own, *parts.values()),
        main=id,
    )
    return ReadStep(step, replace(own, fields=parts))
