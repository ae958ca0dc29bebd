"""Reads the dice that one roster fires, with the support that its units get."""

from dataclasses import replace

from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.steps import Firing, Pool, Support

from ...problems import Located
from .. import schema
from ..expressions.armies import figure_of_unit
from ..expressions.checker import formula_of
from ..expressions.terms import TypedExpression
from ..ids import check_id, title_of
from ..schema.procedures import Support as TypedSupport
from .chosen_dice import NamedDice
from .dashes import missing_on_a_dash, starts_from_a_dash
from .draft import ReadStep, StepDraft
from .fire_checks import check_volley
from .losses import units_detail, which_units, with_unit
from .pools import read_pool


def read_volley(draft: StepDraft, side: RosterInput, enemy: RosterInput | None, dice: NamedDice) -> ReadStep:
    """Returns one side's dice as a pool, whose one group stands for each of its squads in turn."""
    typed, inner = draft.typed, with_unit(draft, side)
    supports, details = [], []
    for id, each in typed.support.items():
        support, detail = _read_support(draft, inner, id, each, side)
        supports.append(support)
        details += draft.unless_worded(detail)
        inner.vocabulary.add(
            support.id[1:], TypedExpression(figure_of_unit(support.id), "switch", support.title)
        )
    if not (typed.at_least or typed.at_most or typed.count):
        draft.fail(
            draft.id, "say what hits, as in 'at-most: unit.attack', 'at-least: 5' or 'count: die == skull'."
        )
    only = which_units(inner, typed.units, side)
    if only:
        details.insert(0, units_detail(_("Units that fire"), only))
    conditions = [only.expression] if only else []
    target = inner.at_least(typed.at_least) or inner.sum(typed.at_most, "number")
    if target and (is_dash := starts_from_a_dash(target.expression, side.chart)):
        conditions.append(Expression("not", (is_dash,)))
    group = schema.PoolGroup.model_construct(dice=typed.dice or draft.id.part("1"))
    step, term = read_pool(
        replace(inner, typed=typed.model_copy(update={"pool": {draft.id.part(""): group}})), dice
    )
    firing = Firing(
        roster=side.id,
        only=Expression("and", tuple(conditions)) if conditions else None,
        supports=tuple(supports),
    )
    assert isinstance(step, Pool)
    check_volley(draft, side, enemy, step)
    if typed.count:
        scores = (missing_on_a_dash(each, f"{step.id}.die", side.chart) for each in step.groups[0].scores)
        step = step.replace(groups=(step.groups[0].replace(scores=tuple(scores)),))
    # The pool opens with the step's condition, and then with its dice.
    roll, *others = step.details[bool(draft.common["when"]) :]
    others = [each for each in others if typed.count or each.label != _("Count")]
    if step.groups[0].size.expression.operation == "constant":
        roll = roll._replace(label=_("Each unit rolls"), text=roll.text.removeprefix("1 × "))
    for each_target in filter(None, (step.groups[0].at_least, step.groups[0].at_most)):
        if each_target.expression.operation in ("if", "min", "max"):
            words = each_target.words
            others = [each._replace(is_formula=True) if each.text == words else each for each in others]
    details += [roll, *others]
    return ReadStep(step.replace(firing=firing, details=tuple(details)), term)


def _read_support(
    draft: StepDraft, inner: StepDraft, id: Located, typed: TypedSupport, side: RosterInput
) -> tuple[Support, Detail]:
    """Returns a support and its detail.

    `inner` knows `unit`. A support with no id of its own is called `supported`.
    """
    name = id or id.part("supported")
    check_id(name, "support", draft.problems)
    if name in draft.vocabulary:
        draft.fail(name, f"an input or a step is called '{name}' too. Choose another id.")
    units = which_units(inner, typed.units, side)
    most = draft.term(typed.up_to, "whole")
    support = Support(
        id=f".{name}",
        title=typed.title or (title_of(id) if id else _("Supported")),
        units=units.expression if units else None,
        most=formula_of(most),
    )
    words = _("%(units)s, up to %(number)s", units=units.words if units else _("any unit"), number=most.words)
    return support, Detail(support.title, words)
