"""Numbers, effects, results and stacks in words, the same on a page, on a sheet and in an answer."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from ..language import _, ngettext
from ..rules.dice import Throw
from ..rules.inputs import Input, PathInput, WithOptions
from ..rules.modifiers import Effect
from ..rules.numbers import SIGNS, Exact
from ..rules.results import Results
from ..rules.sources import Source
from ..rules.stacks import Stack, Unit
from ..words import FULL_STOPS, decimal, join, percent, signed
from .answer import Step


def number_words(number: Exact) -> str:
    """Returns a number written exactly: 10, 10½, 10.2 or 10 1/7."""
    numerator, bottom = number.as_integer_ratio()
    whole, top = divmod(abs(numerator), bottom)
    sign = "−" if numerator < 0 else ""
    if not top:
        return f"{sign}{whole}"
    for symbol, part in SIGNS.items():
        if part == (top, bottom):
            return f"{sign}{whole or ''}{symbol}"
    if 1000 % bottom == 0:
        return sign + decimal(abs(numerator) / bottom, 3).rstrip("0")
    return f"{sign}{whole} {top}/{bottom}" if whole else f"{sign}{top}/{bottom}"


def odds_words(odds: Exact) -> str:
    return f"{number_words(odds)}:1" if odds >= 1 else f"1:{number_words(1 / Fraction(odds))}"


def effect_parts(effect: Effect, one_strength: bool = False) -> list[str]:
    """Returns a phrase for each part of an effect. With `one_strength`, a multiplier names no side."""
    parts = []
    if effect.attack != 1:
        factor = number_words(effect.attack)
        parts.append(f"×{factor}" if one_strength else _("attack ×%(factor)s", factor=factor))
    if effect.defense != 1:
        parts.append(_("defense ×%(factor)s", factor=number_words(effect.defense)))
    if effect.shift < 0:
        parts.append(ngettext("%(num)s column left", "%(num)s columns left", -effect.shift))
    elif effect.shift:
        parts.append(ngettext("%(num)s column right", "%(num)s columns right", effect.shift))
    if effect.drm:
        parts.append(_("%(amount)s to the roll", amount=signed(effect.drm)))
    return parts


def effect_words(effect: Effect, one_strength: bool = False) -> str:
    return join(effect_parts(effect, one_strength)) or _("no effect")


def throw_words(throw: Throw) -> str:
    if len(throw.faces) < 2:
        return str(throw.total)
    return _("%(total)s (%(faces)s)", total=throw.total, faces=join(map(str, throw.faces)))


def result_name(result: str) -> str:
    """Returns a result as it stands in a sentence, where a bare dash would pass for punctuation."""
    if not result:
        return _("a blank")
    return result.rstrip(FULL_STOPS) if any(map(str.isalnum, result)) else _("“%(result)s”", result=result)


def result_words(table: Results, result: str) -> str:
    """Returns a result with its meaning."""
    meaning = table.meanings[result].text.rstrip(FULL_STOPS) if result in table.meanings else ""
    # Players call out "DR" and look it up by that name. A number or a dash says less than its meaning.
    is_code = any(map(str.isalpha, result)) or (meaning and len(table.meanings[result].parts) > 1)
    if meaning and is_code and not meaning.startswith(result + " "):
        return _("%(result)s (%(meaning)s)", result=result_name(result), meaning=meaning)
    return meaning or result_name(result)


def likeliest(ways: Mapping[str, int], out_of: int) -> str:
    most = max(ways.values())
    results, chance = [result_name(result) for result in ways if ways[result] == most], percent(most, out_of)
    if len(results) > 2:
        return _("no result above %(chance)s", chance=chance)
    if len(results) == 2:
        return _("likeliest %(results)s, %(chance)s each", results=join(results, "or"), chance=chance)
    return _("likeliest %(result)s, %(chance)s", result=results[0], chance=chance)


def input_steps(inputs: Sequence[Input], given: Mapping[str, Any], values: Mapping[str, Any]) -> list[Step]:
    """Returns lines that show how each stack was added up, and cite the cell behind each choice."""
    steps = []
    for each in inputs:
        stack = given.get(each.id)
        if isinstance(stack, Stack) and not stack.is_one_total and stack.total == values[each.id]:
            steps.append(_stack_step(each.title, stack))
        # A step that follows a path cites the cells that it reads.
        if not isinstance(each, WithOptions) or not each.cells or isinstance(each, PathInput):
            continue
        for option in each.options:
            if option.id in values[each.id]:
                text = _("%(input)s: %(choice)s.", input=each.title, choice=option.title)
                steps.append(Step(text, each.cells[option.id]))
    return steps


def _stack_step(label: str, stack: Stack) -> Step:
    units = " + ".join(map(_unit_words, stack.units))
    cites: list[Source] = []
    for unit in stack.units:
        for multiplier in unit.multipliers:
            cites += multiplier.see
    text = _(
        "%(label)s: %(units)s makes %(total)s.", label=label, units=units, total=number_words(stack.total)
    )
    return Step(text, *cites)


def _unit_words(unit: Unit) -> str:
    factors = (
        f"×{number_words(each.factor)} ({each.title})" if each.title else f"×{number_words(each.factor)}"
        for each in unit.multipliers
    )
    return " ".join([number_words(unit.strength), *factors])
