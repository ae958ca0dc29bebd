"""The call for a roll on a results table, and what that roll gave."""

from ..engine.columns import Resolution
from ..engine.odds import Landing, land, landings
from ..engine.rolls import Handful
from ..language import _
from ..rules.dice import Throw
from ..rules.modifiers import RollRule
from ..words import signed, with_commas
from .amounts import effect_words, result_name


def table_handful(resolution: Resolution, by_die: bool = False) -> Handful:
    table = resolution.question.table
    return Handful(table.dice, by_die=by_die or table.by_die)


def result_of(resolution: Resolution, total: int) -> str:
    """Returns the result of a total, for the caption of its key."""
    return land(resolution, Throw(total, (total,))).result


def table_prompt(resolution: Resolution) -> str:
    """Returns such as "2d6 +1, column 4:1, shifted from 2:1 · Cowering: 1 column left"."""
    table, line = resolution.question.table, resolution.question.line
    dice = table.dice.label + (f" {signed(resolution.drm)}" if resolution.drm else "")
    start, column = (line.headings.get(each) or str(each) for each in (resolution.start, resolution.column))
    if table.width == 1 or resolution.automatic:
        prompt = dice
    elif table.across:
        prompt = _("%(dice)s, row %(row)s", dice=dice, row=column)
    elif resolution.start == resolution.column:
        prompt = _("%(dice)s, column %(column)s", dice=dice, column=column)
    else:
        prompt = _(
            "%(dice)s, column %(column)s, shifted from %(start)s", dice=dice, column=column, start=start
        )
    met: set[RollRule] = set()
    for landing, _ways in landings(resolution) if table.roll_rules else ():
        met.update(landing.rules)
    rules = [_rule_words(rule) for rule in table.roll_rules if rule in met]
    if not rules:
        return prompt
    return _("%(dice)s. The dice may bring: %(rules)s", dice=prompt, rules=with_commas(rules))


def with_rules_met(outcome: str, landing: Landing) -> str:
    """Returns a roll's outcome, followed by the rules that its dice brought, such as cowering."""
    return " · ".join([outcome, *map(_rule_words, landing.rules)])


def _rule_words(rule: RollRule) -> str:
    effect = effect_words(rule.effect) if rule.result is None else result_name(rule.result)
    return _("%(rule)s (%(effect)s)", rule=rule.name, effect=effect)
