"""Reads the step that rolls dice once, with no table."""

from dataclasses import replace

from calculators.kit import Dice
from calculators.kit.language import _
from calculators.kit.rules.procedures import RollDice

from ..expressions import operations
from ..expressions.terms import TypedExpression, dice_terms, in_sentence, named, part_words
from .draft import ReadStep, StepDraft, formula, slots_of
from .words import drm_sentences, face_sentences, target_sentences


def face_term(slot: str, dice: Dice, title: str) -> TypedExpression:
    """A total, or for a die with words on it, one of those."""
    if dice.symbols:
        return replace(named(slot, "text", title), options={word: word for word in dice.symbols.values()})
    return named(slot, "whole", title)


def rolled_term(id: str, title: str) -> TypedExpression:
    term = named(f"{id}.rolled", "switch", _("%(step)s is rolled", step=title))
    return replace(term, denial=_("%(step)s is not rolled", step=title))


def refuse_sums_of_words(draft: StepDraft, dice: Dice, *terms: TypedExpression | None) -> None:
    if dice.symbols and any(terms):
        draft.fail(draft.id, f"{dice.name} has words on it, so it takes no 'drm', 'at-least' or 'at-most'.")


def read_roll(draft: StepDraft) -> ReadStep:
    id, name, typed, dice = draft.id, draft.name, draft.typed, draft.dice()
    drm = draft.sum(typed.drm, "whole")
    at_least, at_most = draft.at_least(typed.at_least), draft.sum(typed.at_most, "number")
    refuse_sums_of_words(draft, dice, drm, at_least, at_most)
    own = face_term(id, dice, name)
    parts = dice_terms(dice.count, name, f"{id}.")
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
            _("Roll %(dice)s.", dice=dice.label),
            *face_sentences(dice),
            *drm_sentences(drm),
            *target_sentences(at_least, at_most),
        ),
        dice_name=dice.name,
        drm=formula(drm),
        at_least=formula(at_least),
        at_most=formula(at_most),
        gives=slots_of(own, *parts.values()),
        main=id,
    )
    return ReadStep(step, replace(own, fields=parts))
