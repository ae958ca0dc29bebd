"""Reads the step that rolls dice once, with no table."""

from dataclasses import replace

from calculators.kit.language import _
from calculators.kit.rules.procedures import RollDice

from ..expressions import operations
from ..expressions.terms import TypedExpression, dice_terms, in_sentence, named, part_words
from .draft import ReadStep, StepDraft, formula, slots_of
from .throwing import NamedDice, again_sentences, face_term, read_dice, read_throw
from .words import drm_sentences, face_sentences, target_sentences


def rolled_term(id: str, title: str) -> TypedExpression:
    term = named(f"{id}.rolled", "switch", _("%(step)s is rolled", step=title))
    return replace(term, denial=_("%(step)s is not rolled", step=title))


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
        fails = _("%(step)s fails", step=in_sentence(name))
        denial = _("%(step)s does not succeed", step=in_sentence(name)) if typed.when else fails
        own = replace(named(id, "switch", _("%(step)s succeeds", step=name)), denial=denial)
        failed = operations.joined("and", [parts["rolled"], operations.denied(own)])
        parts["failed"] = TypedExpression(
            failed.expression, "switch", fails, denial=_("%(step)s does not fail", step=in_sentence(name))
        )
    step = RollDice(
        **draft.fields(
            _("Roll %(dice)s.", dice=chosen.which.words),
            *(each for dice in chosen.dice.values() for each in face_sentences(dice)),
            *drm_sentences(drm),
            *target_sentences(at_least, at_most),
            *again_sentences(throw),
        ),
        throwing=throw.throwing,
        by_die=throw.reads_faces(),
        drm=formula(drm),
        at_least=formula(at_least),
        at_most=formula(at_most),
        gives=slots_of(own, *parts.values()),
        main=id,
    )
    return ReadStep(step, replace(own, fields=parts))
