"""Reads a step that rolls a pool: many dice, each of which counts by itself."""

import re
from dataclasses import replace
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from calculators.kit import Dice
from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.procedures import Pool, PoolGroup
from calculators.kit.words import fold

from ...problems import Located
from .. import schema
from ..expressions import operations
from ..expressions.checker import formula_of
from ..expressions.terms import (
    TypedExpression,
    constant,
    dice_terms,
    in_sentence,
    named,
    part_words,
    reads_single_dice,
)
from ..ids import title_of
from .counts import count_sentence, count_titles, counts_term
from .dice import face_term, refuse_sums_of_words
from .draft import ReadStep, StepDraft, too_many_throws
from .words import drm_sentences, face_sentences, target_sentences

_MOST_KEPT_TOTALS = 20


class _Group(NamedTuple):
    title: str
    size: TypedExpression
    sentences: list[str]
    #: Its expressions may name `die`, and `success` if it has a target.
    draft: StepDraft


class _Counting(NamedTuple):
    """What a pool counts: each count's title by its name, and for each group what one die adds to each."""

    titles: dict[str, str]
    scores: list[list[TypedExpression]]
    sentences: list[str]
    term: TypedExpression


def read_pool(draft: StepDraft) -> ReadStep:
    dice = draft.dice()
    groups = [_read_group(draft, id, typed, dice) for id, typed in draft.typed.pool.items()]
    if not groups:
        draft.fail(draft.id, "'pool' is empty. Write how many dice are rolled.")
    counting = (
        _counted(draft, groups) if draft.typed.keep is None else _kept(draft, draft.typed.keep, groups, dice)
    )
    read = {name for scores in counting.scores for score in scores for name in score.expression.names()}
    by_die = reads_single_dice(read, dice.count, f"{draft.id}.die.")
    if by_die and (fault := too_many_throws(dice)):
        draft.fail(draft.id, fault)
    step = Pool(
        **draft.fields(
            *(" ".join(group.sentences) for group in groups), *face_sentences(dice), *counting.sentences
        ),
        dice_name=dice.name,
        by_die=by_die,
        groups=tuple(
            PoolGroup(
                title=group.title,
                size=formula_of(group.size),
                scores=tuple(each.expression for each in scores),
            )
            for group, scores in zip(groups, counting.scores, strict=True)
        ),
        counts=counting.titles,
        gives=dict.fromkeys(counting.titles, 0),
        main="" if draft.typed.keep else counting.term.expression.detail,
    )
    return ReadStep(step, counting.term)


def _read_group(draft: StepDraft, id: Located, typed: schema.PoolGroup, dice: Dice) -> _Group:
    """The pool's modifier is added to the group's. Its target holds unless the group has its own."""
    size, drm = draft.term(typed.dice, "whole"), draft.sum([*draft.typed.drm, *typed.drm], "whole")
    target = typed if typed.at_least or typed.at_most else draft.typed
    at_least, at_most = draft.at_least(target.at_least), draft.sum(target.at_most, "number")
    refuse_sums_of_words(draft, dice, drm, at_least, at_most)
    die = face_term(f"{draft.id}.die", dice, _("the natural roll") if drm else _("the roll"))
    total = die
    if drm:
        modified = Expression("add_to_d66" if dice.digits else "+", (die.expression, drm.expression))
        total = TypedExpression(modified, "whole", _("the modified roll"))
    inner = replace(draft, vocabulary=draft.vocabulary.copy())
    fields = dice_terms(dice.count, prefix=f"{draft.id}.die.") | {"total": total}
    inner.vocabulary.add("die", replace(die, fields=fields))
    inner.vocabulary.terms.pop("success", None)
    inner.vocabulary.barred["success"] = "say what to count here, with 'at-least', 'at-most' or 'count'."
    if tests := [
        operations.comparison(sign, total, end) for sign, end in ((">=", at_least), ("<=", at_most)) if end
    ]:
        success = operations.joined("and", tests).expression
        inner.vocabulary.add(
            "success", TypedExpression(success, "switch", _("the roll succeeds"), denial=_("the roll fails"))
        )
    title, words = typed.title or title_of(id), {"dice": dice.label, "times": size.words}
    rolling = _("Roll %(dice)s this many times: %(times)s.", **words)
    if title:
        rolling = _("%(group)s: roll %(dice)s this many times: %(times)s.", group=title, **words)
    return _Group(title, size, [rolling, *drm_sentences(drm), *target_sentences(at_least, at_most)], inner)


def _counted(draft: StepDraft, groups: list[_Group]) -> _Counting:
    has_target = any("success" in group.draft.vocabulary for group in groups) or bool(draft.dice().symbols)
    unasked = draft.id.part("success" if has_target else "die.total")
    counts = [each.value for each in draft.typed.count.values()] or [unasked]
    scores = [[group.draft.term(text, "number") for text in counts] for group in groups]
    titles = count_titles(draft, _("Successes") if scores[0][0].condition else _("Total"))
    sentences = list(map(count_sentence, titles.values(), scores[0]))
    if has_target and not draft.typed.count:
        sentences = [_("Count the successes.")]
    kinds = [operations.kind_of(*alike) for alike in zip(*scores, strict=True)]
    return _Counting(titles, scores, sentences, counts_term(draft, titles, kinds))


def _kept(draft: StepDraft, text: Located, groups: list[_Group], dice: Dice) -> _Counting:
    """The engine counts the dice that reach each total. The kept ones follow from those counts."""
    typed = draft.typed
    match = re.fullmatch(r"(?:the )?([1-9])? ?(high|low)(?:est|er)? ?([1-9])?", fold(text))
    if not match:
        draft.fail(text, "write which dice are kept, as in 'keep: 2 highest' or 'keep: lowest'.")
    parts: list[schema.Step | schema.PoolGroup] = [typed, *typed.pool.values()]
    has_more = typed.count or any(each.drm or each.at_least or each.at_most for each in parts)
    if has_more or dice.symbols or len(dice.ways) > _MOST_KEPT_TOTALS:
        how = f"plain dice of up to {_MOST_KEPT_TOTALS} totals, with no modifier, target or count"
        draft.fail(text, f"'keep' takes {how}.")
    number, highest = int(match[1] or match[3] or 1), match[2] == "high"
    totals = sorted(dice.ways, reverse=not highest)
    die, sign = groups[0].draft.vocabulary.terms["die"], ">=" if highest else "<="
    scores = [operations.counted(operations.comparison(sign, die, constant(total))) for total in totals]
    slots = [f"{draft.id}.reaching.{total}" for total in totals]

    def kept_die(rank: int) -> TypedExpression:
        """It climbs from 0 through each total that at least `rank` dice reach."""
        climbs = (
            operations.either(
                operations.comparison(">=", named(slot, "whole", ""), constant(rank)),
                constant(total - before),
                constant(0),
            )
            for slot, (before, total) in zip(slots, pairwise([0, *totals]), strict=True)
        )
        return TypedExpression(
            _sum(list(climbs)), "whole", part_words(draft.name, _("kept die %(number)s", number=rank))
        )

    fields = {f"die{rank}": kept_die(rank) for rank in range(1, number + 1)}
    term = TypedExpression(_sum(list(fields.values())), "whole", in_sentence(draft.name), fields=fields)
    sentence = (
        _("Keep the highest %(number)s.", number=number)
        if highest
        else _("Keep the lowest %(number)s.", number=number)
    )
    return _Counting(dict.fromkeys(slots, ""), [scores for _group in groups], [sentence], term)


def _sum(terms: list[TypedExpression]) -> Expression:
    return reduce(lambda one, other: operations.arithmetic("+", one, other), terms).expression
