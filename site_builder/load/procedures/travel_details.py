"""Lays out the rules of a step of travel, for its page and its sheet."""

from collections.abc import Sequence

from calculators.kit.language import _
from calculators.kit.rules.details import BULLET, Detail
from calculators.kit.rules.travel import Journey, LegRule
from calculators.kit.words import with_commas

from .draft import StepDraft


def rule_details(draft: StepDraft, journey: Journey) -> list[Detail]:
    details = (
        draft.unless_worded(Detail(_("Allowance"), journey.allowance.words)) if journey.allowance else []
    )
    details += _amounts(draft, _("Cost of a leg"), journey.costs)
    details += _amounts(draft, _("Of routes that cost the same, the least of"), journey.tie_breaks)
    details += _conditions(_("Closed"), journey.closed)
    details += _conditions(_("Ends the move"), journey.ends_move)
    details += _conditions(_("Ends the route"), journey.ends_route)
    return details


def _conditions(label: str, rules: Sequence[LegRule]) -> list[Detail]:
    """Returns the conditions as a list, even if there is one, so that an option adds only its own row."""
    return [Detail(label, rows=tuple((BULLET, _cited(rule)) for rule in rules))] if rules else []


def _amounts(draft: StepDraft, label: str, rules: Sequence[LegRule]) -> list[Detail]:
    """Returns several amounts as a list, and a single one as a line."""
    rows = [(rule.value.words, _cited(rule)) for rule in rules if rule.value]
    if len(rows) > 1:
        return [Detail(label, rows=tuple((amount, reason or _("always")) for amount, reason in rows))]
    return draft.unless_worded(*(Detail(label, _with_remark(*row)) for row in rows))


def _cited(rule: LegRule) -> str:
    return _with_remark(rule.reason, with_commas(each.title for each in rule.see))


def _with_remark(words: str, remark: str) -> str:
    return _("%(value)s (%(how)s)", value=words, how=remark) if words and remark else words or remark
