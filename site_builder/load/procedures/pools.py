"""Reads a step that rolls a pool: many dice, each of which counts by itself."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from calculators.kit.language import _
from calculators.kit.procedures.limits import MOST_KEPT
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.steps import Pool, PoolGroup
from calculators.kit.words import fold

from ...problems import Located
from ..expressions import operations
from ..expressions.checker import formula_of
from ..expressions.terms import Precedence, TypedExpression, constant, named, part_words
from ..ids import title_of
from .chosen_dice import NamedDice, read_dice
from .counts import count_detail, count_titles, counts_term
from .details import value_detail
from .dice import rolled_term
from .draft import ReadStep, StepDraft, formula, slots_of, too_many_throws
from .throw_details import face_details, group_details, throw_details
from .throwing import ReadThrow, read_throw


class _Counting(NamedTuple):
    """What a pool counts: each count's title by its name, and for each group what one die scores."""

    titles: dict[str, str]
    scores: list[list[TypedExpression]]
    details: list[Detail]
    term: TypedExpression
    #: The fields of `Pool` that say how its dice are tallied.
    fields: dict[str, Any]


def read_pool(draft: StepDraft, known: NamedDice) -> ReadStep:
    typed = draft.typed
    if not typed.pool:
        draft.fail(draft.id, "'pool' is empty. Write how many dice are rolled.")
    sizes = [draft.term(group.dice, "whole") for group in typed.pool.values()]
    dice = [read_dice(draft, group.roll or typed.roll, known) for group in typed.pool.values()]
    symbols: list[str] = []
    for chosen in dice:
        symbols += chosen.symbols
    throws = [
        read_throw(draft, chosen, group, symbols)
        for chosen, group in zip(dice, typed.pool.values(), strict=True)
    ]
    if typed.targets and not typed.to_kill:
        draft.fail(typed.targets, "'targets' goes with 'to-kill', the damage that kills one of them.")
    if typed.keep is not None:
        counting = _kept(draft, typed.keep, throws)
    else:
        counting = _counted(draft, throws) if typed.to_kill is None else _kills(draft, typed.to_kill, throws)

    groups, by_die = [], False
    for (id, group), size, throw, terms in zip(
        typed.pool.items(), sizes, throws, counting.scores, strict=True
    ):
        title, scores = group.title or title_of(id), tuple(term.expression for term in terms)
        by_die = by_die or throw.reads_faces(scores)
        groups.append(
            PoolGroup(
                title=title,
                size=formula_of(size),
                throwing=throw.throwing,
                scores=scores,
                drm=formula(throw.drm),
                at_least=formula(throw.at_least),
                at_most=formula(throw.at_most),
            )
        )
    for chosen in dice:
        for each in chosen.dice.values():
            if by_die and (fault := too_many_throws(each)):
                draft.fail(draft.id, fault)
    rolled = rolled_term(draft.id, draft.name)
    details = throw_details(throws[0], sizes[0])
    if len(groups) > 1:
        details = group_details(list(zip([group.title for group in groups], sizes, throws, strict=True)))
    step = Pool(
        **draft.fields(*details, *face_details(dice), *counting.details),
        **counting.fields,
        by_die=by_die,
        groups=tuple(groups),
        counts=counting.titles,
        gives=dict.fromkeys(counting.titles, 0) | slots_of(rolled),
        main="" if typed.keep else counting.term.expression.detail,
    )
    return ReadStep(step, replace(counting.term, fields={"rolled": rolled, **counting.term.fields}))


def _has_target(throws: list[ReadThrow]) -> bool:
    """Returns whether a pool has a target.

    Dice with words count as having one, since they cannot be added up.
    """
    return any(throw.at_least or throw.at_most or throw.chosen.symbols for throw in throws)


def _counted(draft: StepDraft, throws: list[ReadThrow]) -> _Counting:
    has_target = _has_target(throws)
    if "rolled" in draft.typed.count:
        draft.fail(
            draft.id, f"'{draft.id}.rolled' says whether the pool is rolled. Give the count another id."
        )
    unasked = draft.id.part("success" if has_target else "die.total")
    counts = [each.value for each in draft.typed.count.values()] or [unasked]
    scores = []
    for throw in throws:
        scores.append([throw.draft.term(text, "number") for text in counts])
    for throw, terms in zip(throws, scores, strict=True):
        _check_all_is_counted(throw, counts[0], terms)
    titles = count_titles(draft, _("Successes") if scores[0][0].condition else _("Total"))
    details = draft.unless_worded(*map(count_detail, titles.values(), scores[0]))
    if not draft.typed.count:
        details = draft.unless_worded(Detail(_("Count"), _("successes") if has_target else _("the total")))
    kinds = [operations.kind_of(*alike) for alike in zip(*scores, strict=True)]
    adds_up = [fold(text) for text in counts] in (["die"], ["die.total"])
    return _Counting(titles, scores, details, counts_term(draft, titles, kinds), {"adds_up": adds_up})


def _check_all_is_counted(throw: ReadThrow, count: Located, scores: list[TypedExpression]) -> None:
    """Refuses a target or a modifier that no count reads, since it would be ignored."""
    draft, terms = throw.draft, throw.draft.vocabulary.terms
    read = [*throw.throwing.expressions, *(score.expression for score in scores)]
    parts: list[Expression] = []
    for expression in read:
        parts += expression.all_parts()
    if "success" in terms and terms["success"].expression not in parts:
        key = "at-least" if throw.at_least else "at-most"
        both = f"'count: {{hits: success, others: \"{count}\"}}'"
        draft.fail(
            count, f"this ignores '{key}'. To count both, write {both}. For this alone, take '{key}' out."
        )
    if throw.drm and terms["die"].fields["total"].expression not in parts:
        modified = re.sub(r"\bdie\b(?!\.)", "die.total", count)
        how = f"For the modified roll, write '{modified}'. For the die as it fell, take 'drm' out."
        draft.fail(count, f"this ignores 'drm'. {how}")


def _check_plain_dice(draft: StepDraft, key: str, text: Located, throws: list[ReadThrow]) -> None:
    typed = draft.typed
    if _has_target(throws) or typed.count or typed.extra_die or (typed.keep and typed.to_kill):
        others = "a target, 'count', 'extra-die'" + (" or 'to-kill'" if key == "keep" else " or 'keep'")
        how = "Do that in a step of its own."
        draft.fail(text, f"'{key}' takes dice with numbers, and does not go with {others}. {how}")


def _kept(draft: StepDraft, text: Located, throws: list[ReadThrow]) -> _Counting:
    match = re.fullmatch(r"(?:the )?(.+ |[0-9]*)(high|low)(?:est|er)? ?([0-9]*)", text, re.IGNORECASE)
    if not match:
        draft.fail(text, "write which dice are kept, as in 'keep: 2 highest' or 'keep: lowest'.")
    keeps = draft.term(text.part(match[1].strip() or match[3] or "1"), "whole")
    number = keeps.expression.detail if keeps.expression.operation == "constant" else 0
    highest = fold(match[2]) == "high"
    if number > MOST_KEPT:
        draft.fail(text, f"'keep' goes up to the limit of {MOST_KEPT} dice.")
    _check_plain_dice(draft, "keep", text, throws)
    if draft.typed.drm:
        how = "For each die, put it in a group: 'pool: {all: {dice: 3, drm: 1}}'."
        how += f" For the sum, add a step: '{draft.id} + 1'."
        draft.fail(text, f"beside 'keep', 'drm' could be added to each die or to their sum. {how}")
    scores = [[throw.draft.vocabulary.terms["die"].fields["total"]] for throw in throws]
    fields = {}
    for rank in range(1, number + 1):
        words = part_words(draft.name, _("kept die %(number)s", number=rank))
        fields[f"die{rank}"] = named(f"{draft.id}.die{rank}", "whole", words)
    titles = {str(draft.id): _("Total")} | {f"{draft.id}.{name}": "" for name in fields}
    words = keeps.words_within(Precedence.WORD)
    kept = _("highest %(number)s", number=words) if highest else _("lowest %(number)s", number=words)
    term = replace(named(draft.id, "whole", draft.name), fields=fields)
    return _Counting(
        titles,
        scores,
        [Detail(_("Keep"), kept)],
        term,
        {"adds_up": True, "keeps": formula_of(keeps), "keeps_highest": highest},
    )


def _kills(draft: StepDraft, text: Located, throws: list[ReadThrow]) -> _Counting:
    _check_plain_dice(draft, "to-kill", text, throws)
    to_kill = draft.term(text, "whole")
    targets = draft.term(draft.typed.targets, "whole") if draft.typed.targets else None
    # More damage than kills is all alike, so dice that always kill are not asked for.
    enough = operations.function("max", [to_kill, constant(1)])
    totals = [throw.draft.vocabulary.terms["die"].fields["total"] for throw in throws]
    scores = [[operations.function("min", [total, enough])] for total in totals]
    titles = {str(draft.id): _("Killed"), f"{draft.id}.left-over": _("Left over")}
    left_over = named(f"{draft.id}.left-over", "whole", part_words(draft.name, _("damage to the next")))
    details = [
        *draft.unless_worded(Detail(text=_("Deal the dice out in turn. Damage past a kill is lost."))),
        *value_detail(_("To kill one"), to_kill),
    ]
    term = replace(named(draft.id, "whole", draft.name), fields={"left_over": left_over})
    return _Counting(
        titles, scores, details, term, {"to_kill": formula_of(to_kill), "targets": formula(targets)}
    )
