"""Reads the steps that hold other steps: each, and rounds."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from calculators.kit.language import _
from calculators.kit.rules.armies import COUNT
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.steps import Change, ProcedureStep, Repeat, Rounds, every_step
from calculators.kit.words import yes_or_no

from ..expressions import operations
from ..expressions.checker import formula_of
from ..expressions.terms import Precedence, TypedExpression, Vocabulary, constant, name_of, named, part_words
from .counts import count_detail, count_titles, counts_term
from .draft import ReadStep, StepDraft

#: A function that reads the steps inside a step, and adds their names to the vocabulary.
ReadInner = Callable[[Vocabulary], tuple[ProcedureStep, ...]]


def read_each(draft: StepDraft, read_inner: ReadInner) -> ReadStep:
    typed = draft.typed
    assert typed.each is not None
    inner = replace(draft, vocabulary=draft.vocabulary.copy())
    steps = read_inner(inner.vocabulary)
    own_values: set[str] = set()
    for step in every_step(steps):
        own_values.update(step.gives)
    for step in every_step(steps):
        if step.name and not own_values.issuperset(step.changes):
            how = "Count here, and change it in a later step; or use 'rounds'."
            draft.fail(
                draft.id,
                f"the repeats of 'each' stand apart, so '{step.id}' cannot change an outer value. {how}",
            )
        if step.name:
            how = f"Add it up there with 'count', and name that count, as in {draft.id}.hits."
            draft.vocabulary.barred[name_of(step.id)] = f"'{step.id}' is inside '{draft.id}'. {how}"
    times = draft.term(typed.each, "whole")
    if not typed.count:
        draft.fail(draft.id, "'each' needs 'count', with what to add up over its repeats.")
    titles = count_titles(draft, _("Total"))
    scores = [inner.term(count.value, "number") for count in typed.count.values()]
    own = counts_term(draft, titles, [score.kind for score in scores])
    details = [Detail(_("Repeats"), times.words), *map(count_detail, titles.values(), scores)]
    step = Repeat(
        **draft.fields(*draft.unless_worded(*details)),
        times=formula_of(times),
        steps=steps,
        scores=tuple(score.expression for score in scores),
        counts=titles,
        gives=dict.fromkeys(titles, 0),
        main=own.expression.detail,
    )
    return ReadStep(step, own)


def read_rounds(draft: StepDraft, read_inner: ReadInner) -> list[ReadStep]:
    """Returns a step that sets the counters, and then the rounds.

    A step that moves the counters on ends each round. After the rounds, one notes if the plan ended them.
    """
    id, typed, vocabulary = draft.id, draft.typed, draft.vocabulary
    most = None if typed.rounds is None else draft.term(typed.rounds, "whole")
    first = named(f"{id}.first", "switch", _("First round"))
    fought = named(f"{id}.rounds", "whole", part_words(draft.name, _("number of rounds")))
    number = replace(
        operations.arithmetic("+", fought, constant(1)),
        words=_("Round"),
        addends=(),
        precedence=Precedence.WORD,
    )

    inner = vocabulary.copy()
    inner.add("first-round", first)
    if most:
        inner.add("round", number)
    else:
        inner.barred["round"] = "rounds are counted only up to a limit. Add one, as in 'rounds: 10'."
    steps = read_inner(inner)
    for step in every_step(steps):
        if name_of(step.id) in inner.terms:
            vocabulary.add(step.id, inner.terms[name_of(step.id)])
        elif name_of(step.id) in inner.barred:
            vocabulary.barred[name_of(step.id)] = inner.barred[name_of(step.id)]
    fresh: dict[str, Any] = {}
    changed: set[str] = set()
    for step in steps:
        fresh |= step.gives
        changed.update(step.gives, step.changes)

    arises = Expression("name", (), f"{id}.arises")
    ends, details = [Expression("not", (arises,))], []
    if typed.until is not None:
        until = draft.term(typed.until, "switch")
        if not until.expression.names() & changed:
            how = "Name what a step inside gives or changes. An earlier 'value' is not worked out again."
            draft.fail(typed.until, f"no round changes this, so the rounds would never end. {how}")
        if _needs_units(until.expression):
            how = "Say when they end, as in 'until: a.count == 0 or b.count == 0'."
            draft.fail(typed.until, f"this holds while there are units, so no round would be fought. {how}")
        ends += _after_a_round(until.expression, fresh, first)
        details.append(Detail(_("Rounds, until"), until.words))
    moving_on = {f"{id}.first": _fixed(False)}
    if most:
        ends.append(operations.comparison(">=", fought, named(f"{id}.most", "whole", "")).expression)
        moving_on[f"{id}.rounds"] = number.expression
        details.append(Detail(_("Rounds, at most"), most.words))

    when = draft.common["when"]
    starting = {slot: _fixed(value) for slot, value in fresh.items()}
    starting |= {f"{id}.first": _fixed(True), f"{id}.rounds": _fixed(0)}
    # These two are settled before the first round, which may change what they name.
    starting[arises.detail] = when.expression if when else _fixed(True)
    starting[f"{id}.most"] = most.expression if most else _fixed(0)
    by_plan = None
    if typed.break_off_after is not None:
        plan, counted = Expression("name", (), f"{id}.plan"), Expression("name", (), f"{id}.counted")
        planned = draft.term(typed.break_off_after, "whole")
        if planned.expression.operation == "count":
            how = "To stop once something holds, add it to 'until' with 'or'."
            draft.fail(typed.break_off_after, f"'break-off-after' takes the number of a round. {how}")
        has_plan = Expression(">", (plan, _fixed(0)))
        starting |= {plan.detail: planned.expression, counted.detail: _fixed(0)}
        # With no plan the rounds go uncounted, so that a state is the same in whichever round it comes.
        moving_on[counted.detail] = Expression("+", (counted, Expression("count", (has_plan,))))
        is_due = Expression("and", (has_plan, Expression(">=", (counted, plan))))
        by_plan = Expression("and", (is_due, Expression("not", (Expression("or", tuple(ends)),))))
        ends.append(is_due)
        details.append(Detail(_("Broken off after round"), planned.words))
    fields = {"rounds": fought} if most else {}
    changes, details = [*sorted(changed), *moving_on], list(draft.unless_worded(*details))
    if typed.break_off and (
        re.search(r"[<>]|==", typed.break_off) or _is_a_name(typed.break_off, vocabulary)
    ):
        how = "For a planned round, write 'break-off-after'. For a condition, add it to 'until' with 'or'."
        draft.fail(typed.break_off, f"'break-off' takes the words on a button, such as Retreat. {how}")
    button = _break_off_title(typed.break_off)
    broken_off = named(f"{id}.broken-off", "switch", button or _("Retreat"))
    slot, afterwards = broken_off.expression.detail, []
    if button or by_plan:
        fields[name_of("broken-off")] = broken_off
        starting[slot] = _fixed(False)
    if by_plan:
        either = Expression("or", (broken_off.expression, by_plan))
        afterwards.append(ReadStep(_silent(f"{id}.end", {slot: either}, changes=(slot,))))
    if button:
        changes.append(slot)
        details.append(Detail(_("After any round"), button))
    start = _silent(f"{id}.start", starting, gives=dict.fromkeys(starting, 0) | fresh)
    rounds = Rounds(
        **draft.fields(*details),
        until=Expression("or", tuple(ends)),
        steps=(*steps, _silent(f"{id}.next", moving_on, changes=tuple(moving_on))),
        changes=tuple(changes),
        break_off=button,
        ended_by_plan=by_plan,
    )
    if not fields:
        vocabulary.barred[name_of(id)] = inner.barred["round"]
        return [ReadStep(start), ReadStep(rounds)]
    own = replace(next(iter(fields.values())), fields=fields)
    return [ReadStep(start), ReadStep(rounds, own), *afterwards]


def _needs_units(until: Expression) -> bool:
    """Returns whether a condition only asks that armies have units, as "while" would."""
    operation, parts, _detail = until
    if operation in ("and", "or"):
        return all(map(_needs_units, parts))
    is_left = operation == ">" and parts[0].operation == "army" and parts[0].detail[:2] == ("total", COUNT)
    return is_left and parts[1].operation == "constant"


def _is_a_name(text: str, vocabulary: Vocabulary) -> bool:
    """Returns whether the text is an id just as it was declared. A button's words start with a capital."""
    return text.islower() and text in vocabulary


def _break_off_title(typed: str | None) -> str:
    """Returns the words on the button, or none if the rounds cannot be broken off."""
    allowed = yes_or_no(typed or "no")
    if allowed is None:
        return str(typed)
    return _("Retreat") if allowed else ""


def _after_a_round(
    until: Expression, fresh: Mapping[str, Any], first: TypedExpression
) -> Iterator[Expression]:
    """Yields the ways to end. One that names a step of the round cannot hold before any round is fought."""
    parts: Sequence[Expression] = until.parts if until.operation == "or" else [until]
    for part in parts:
        waits = part.names() & fresh.keys()
        yield Expression("and", (operations.denied(first).expression, part)) if waits else part


def _fixed(value: Any) -> Expression:
    return Expression("constant", (), value)


def _silent(id: str, values: Mapping[str, Expression], **fields: Any) -> Change:
    """Returns a step that sets values and has no name, so that no page or answer shows it."""
    formulas = {slot: Formula(expression=expression) for slot, expression in values.items()}
    return Change(id=id, title="", url="", formulas=formulas, **fields)
