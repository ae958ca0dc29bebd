"""A results table's modifiers, caps and settings in words: the same on its page, its sheet and in search."""

from collections.abc import Iterator, Mapping

from ..language import _
from ..rules.modifiers import Cap, Effect, EffectBand, Modifier, ModifierGroup, RollRule
from ..rules.results import Results
from ..words import FULL_STOPS, join
from .amounts import effect_words, number_words, result_name, result_words


def modifier_effect(modifier: Modifier, line_titles: Mapping[str, str], one_strength: bool) -> str:
    """Returns what a modifier does and when, to stand after its name.

    `line_titles` has all the table's lines.
    """
    effect = effect_words(modifier.effect, one_strength)
    parts = [_band_words(band, effect_words(band.effect, one_strength)) for band in modifier.by_count]
    if modifier.past and modifier.per:
        parts.append(_("%(effect)s for each column", effect=effect))
    elif modifier.per > 1:
        parts.append(_("%(effect)s for each full %(size)s", effect=effect, size=modifier.per))
    elif modifier.per:
        parts.append(_("%(effect)s each", effect=effect))
    elif modifier.effect or not (modifier.forbids or modifier.by_count):
        parts.append(effect)
    if modifier.forbids and len(line_titles) > 1:
        parts.append(_("rules out %(lines)s", lines=join(line_titles[id] for id in modifier.forbids)))
    elif modifier.forbids:
        parts.append(_("rules out the attack"))
    words = "; ".join(parts)
    if modifier.past == "below":
        words = _("%(effect)s below the lowest column", effect=words)
    elif modifier.past == "above":
        words = _("%(effect)s above the highest column", effect=words)
    if modifier.when:
        words = _("%(effect)s, only if %(condition)s", effect=words, condition=modifier.when.words)
    return words


def effect_on(table: Results, modifier: Modifier) -> str:
    return modifier_effect(
        modifier, {id: line.title for id, line in table.lines.items()}, table.pick == "value"
    )


def _band_words(band: EffectBand, gives: str) -> str:
    low, high = band[:2]
    if low is None:
        return _("%(gives)s at %(high)s or less", gives=gives, high=high)
    if high is None:
        return _("%(gives)s at %(low)s or more", gives=gives, low=low)
    if low == high:
        return _("%(gives)s at %(number)s", gives=gives, number=low)
    return _("%(gives)s at %(low)s to %(high)s", gives=gives, low=low, high=high)


def describe_modifier(modifier: Modifier, line_titles: Mapping[str, str], one_strength: bool) -> str:
    """Returns a modifier's name and what it does, in its chart's words if it has any."""
    effect = modifier.text.rstrip(FULL_STOPS) or modifier_effect(modifier, line_titles, one_strength)
    said = _("%(name)s: %(effect)s.", name=modifier.option.title, effect=effect)
    counted = effect_words(modifier.effect, one_strength)
    # A chart's own words may not say, or may belie, what is counted.
    if modifier.text and counted not in modifier.text and (modifier.effect or modifier.uncounted):
        return _("%(rule)s Counted as %(effect)s.", rule=said, effect=counted)
    return said


def roll_rule_effect(rule: RollRule) -> str:
    effect = effect_words(rule.effect)
    if rule.result is not None:
        effect = _("the result is %(result)s", result=result_name(rule.result))
    named = {"effect": effect, "condition": rule.when.words}
    if rule.off_table is None:
        return _("%(effect)s, if %(condition)s", **named)
    result = result_name(rule.off_table)
    return _("%(effect)s, if %(condition)s; off the table, the result is %(result)s", result=result, **named)


def group_terms(group: ModifierGroup, table: Results) -> Iterator[str]:
    """Yields the sentences that hold for a whole group."""
    if group.line_titles:
        yield _("Modifies only %(lines)s.", lines=join(group.line_titles.values()))
    if group.per_unit:
        yield _("These apply unit by unit, before the strengths are added up.")
    if group.only_one:
        yield _("Only one of these counts.")
    elif group.combine.value == "largest":
        yield _("Only the largest of these counts.")
    if group.cap.limits:
        yield cap_words(group.cap, table)


def cap_words(cap: Cap, table: Results) -> str:
    limits = []
    for side, most in cap.limits.items():
        effect = {
            "left": Effect(shift=-int(most)),
            "right": Effect(shift=int(most)),
            "minus": Effect(drm=-int(most)),
            "plus": Effect(drm=int(most)),
            "attack": Effect(attack=most),
            "defense": Effect(defense=most),
        }[side]
        nothing = {
            "left": _("no shift left"),
            "right": _("no shift right"),
            "minus": _("nothing off the roll"),
            "plus": _("nothing added to the roll"),
        }
        words = effect_words(effect, table.pick == "value") if effect else nothing.get(side)
        limits.append(words or f"×{number_words(most)}")
    return _("At most %(limits)s.", limits=join(limits, "or"))


def column_rules(table: Results) -> Iterator[str]:
    """Yields what the table's settings say of finding a column."""
    if table.fractions == "down":
        yield _("Round each strength down, after its multipliers.")
    elif table.fractions == "up":
        yield _("Round each strength up, after its multipliers.")
    elif table.fractions == "nearest":
        yield _("Round each strength to the nearest whole number, after its multipliers. A half goes up.")
    yield from _picking(table)
    if table.shift_first:
        yield _("Shift first, as if the table went on past its ends. Only then keep to the table.")
    below, above = (table.ends[end].value for end in ("below", "above"))
    if table.across:
        yield from _ends_of_rows(table)
        return
    if below == "no-attack":
        yield _("Below the lowest column there is no attack.")
    elif below == "result":
        result = result_words(table, table.end_results["below"])
        yield _("Below the lowest column the result is %(result)s.", result=result)
    if above == "no-attack":
        yield _("Above the highest column there is no attack.")
    elif above == "result":
        result = result_words(table, table.end_results["above"])
        yield _("Above the highest column the result is %(result)s.", result=result)
    for line in table.lines.values():
        # A reading says this in its own words.
        if line.shift_past.value == "yes" and not line.shift_past.reading:
            yield _("%(line)s: a shift goes on into the columns that have no heading.", line=line.title)


def _ends_of_rows(table: Results) -> Iterator[str]:
    """Yields what happens past the ends of a table that has its rolls across the top."""
    for end, heading in (("below", _("Below the lowest heading")), ("above", _("Above the highest heading"))):
        if table.ends[end].value == "no-attack":
            yield _("%(where)s: no attack.", where=heading)
        elif table.ends[end].value == "result":
            yield _(
                "%(where)s: %(result)s.", where=heading, result=result_words(table, table.end_results[end])
            )


def _picking(table: Results) -> Iterator[str]:
    if table.pick == "ratio":
        if table.rounding == "down":
            yield _("Divide the attack by the defense, and round in the defender's favour.")
        elif table.rounding == "up":
            yield _("Divide the attack by the defense, and round in the attacker's favour.")
        else:
            yield _("Divide the larger strength by the smaller, and round to the nearest. A half goes up.")
            yield _("Use the highest heading that the odds reach.")
        return
    if table.pick == "difference":
        yield _("Take the defense from the attack.")
    if table.rounding == "up":
        yield _("Round a fraction up.")
    elif table.rounding == "nearest":
        yield _("Round a fraction to the nearest. A half goes up.")
    if table.first_line.thresholds:
        yield _("Use the highest heading that the value reaches.")
