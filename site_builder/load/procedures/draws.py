"""Reads the step that draws pieces from a bag, which is a roster."""

from collections.abc import Mapping
from dataclasses import replace

from calculators.kit.language import _
from calculators.kit.rules.armies import UNIT
from calculators.kit.rules.details import Detail
from calculators.kit.rules.inputs import Input, RosterInput
from calculators.kit.rules.steps import Draw

from ..expressions.armies import unit_term
from ..expressions.checker import formula_of
from ..expressions.terms import name_of
from .counts import count_detail, count_titles, counts_term
from .draft import ReadStep, StepDraft


def read_draw(draft: StepDraft, inputs: Mapping[str, Input]) -> ReadStep:
    typed = draft.typed
    assert typed.draw is not None
    size = draft.term(typed.draw, "whole")
    if len(typed.from_) != 1:
        draft.fail(draft.id, "'draw' needs 'from', with the roster that is the bag.")
    # This reports an unknown name, with the one that is likely meant.
    draft.term(typed.from_[0], "any")
    bag = next((each for id, each in inputs.items() if name_of(id) == name_of(typed.from_[0])), None)
    if not isinstance(bag, RosterInput):
        how = "List the kinds of piece in a matrix, and make the bag an input, as in 'bag: {roster: tiles}'."
        draft.fail(typed.from_[0], f"'{typed.from_[0]}' is no roster. {how}")
    if not typed.count:
        example = f"'count: drawn == {next(iter(bag.chart.types))}'"
        draft.fail(draft.id, f"'draw' needs 'count', with what to add up over the pieces, as in {example}.")
    inner = replace(draft, vocabulary=draft.vocabulary.copy())
    inner.vocabulary.add("drawn", replace(unit_term(bag.chart, is_piece=True), words=_("Piece drawn")))
    scores = [inner.term(count.value, "number") for count in typed.count.values()]
    for count, score in zip(typed.count.values(), scores, strict=True):
        if bag.id in score.expression.names() and UNIT not in score.expression.names():
            how = f"For the piece, write 'drawn' in place of '{bag.id}'."
            draft.fail(count.value, f"this reads all that is in the bag, whatever is drawn. {how}")
    titles = count_titles(draft, _("Total"))
    own = counts_term(draft, titles, [score.kind for score in scores])
    step = Draw(
        **draft.fields(
            Detail(_("Draw"), size.words),
            Detail(_("From"), bag.title, url=bag.chart.url),
            Detail(_("Afterwards"), _("put them back") if typed.put_back else _("keep them out")),
            *draft.unless_worded(*map(count_detail, titles.values(), scores)),
        ),
        size=formula_of(size),
        bag=bag.id,
        scores=tuple(score.expression for score in scores),
        counts=titles,
        gives=dict.fromkeys(titles, 0),
        changes=() if typed.put_back else (bag.id,),
        main=own.expression.detail,
    )
    return ReadStep(step, own)
