"""Reads what a modifier does: from an option's keys, or from the figures or words of a matrix's cell."""

import re
from itertools import pairwise
from math import inf

from calculators.kit.language import pgettext
from calculators.kit.rules.bands import parse_band
from calculators.kit.rules.modifiers import Effect, EffectBand
from calculators.kit.rules.numbers import Exact, factor_in
from calculators.kit.words import fold, shorten, suggest, whole_number

from ...model import Cell, plain
from ...problems import Located, Problems
from .. import schema
from ..links.inline import Linker, Scope

_AMOUNTS = ("left", "right", "shift", "drm")
_EFFECTS = (*_AMOUNTS, "forbids")
#: The strength that each key multiplies.
STRENGTHS = {"attack": "attack", "value": "attack", "defense": "defense"}


def says_no_effect(text: str) -> bool:
    said = fold(text).rstrip(".。")
    own = pgettext("what a chart's cell may say, with commas between", "no effect, no shift, none")
    english = re.fullmatch(r"no (effect|shift|modifier|change|drm)s?|none|ne|[+-]?0|-*", said)
    return bool(english) or said in map(fold, own.split(","))


def read_range(text: Located, problems: Problems) -> tuple[int | None, int | None] | None:
    """Returns the ends of a range such as 3-4 or 10+, or None if it is wrong. An open end is None."""
    try:
        low, high = parse_band(text)
    except ValueError as error:
        problems.error(text, str(error))
        return None
    return None if low == -inf else int(low), None if high == inf else int(high)


def read_limits(text: Located, problems: Problems) -> tuple[int, int]:
    """Returns the least and the greatest of an input, such as 0-9."""
    low, high = read_range(text, problems) or (0, 9)
    if low is None or high is None or low == high:
        problems.error(text, f"write the least and the greatest, such as 0-9, not {shorten(text)}.")
        return 0, 9
    return low, high


def read_bands(labels: list[Located], problems: Problems) -> dict[Located, tuple[int | None, int | None]]:
    """Returns the ends of each label's range. The ranges may leave gaps, but may not overlap."""
    bands = {label: band for label in labels if (band := read_range(label, problems))}
    ordered = sorted(bands, key=parse_band)
    for before, after in pairwise(ordered):
        if parse_band(after).low <= parse_band(before).high:
            problems.error(after, f"the bands '{before}' and '{after}' overlap.")
    return bands


def read_factor(text: Located, scope: Scope, linker: Linker) -> Exact:
    words = plain(linker.text(text, scope, autolink=False))
    factor = factor_in(words)
    if factor is None or not 1 / 1000 <= factor <= 1000:
        linker.problems.error(text, f"write a multiplier such as x2 or x1/2, not {shorten(words)}.")
        return 1
    return factor


def typed_effect(
    typed: schema.Modifier, scope: Scope, linker: Linker
) -> tuple[Effect, tuple[EffectBand, ...]]:
    """Returns what a modifier does as a whole, and what it does by the bands of its count."""

    def effect_of(key: str, text: Located) -> Effect:
        if key in STRENGTHS:
            factor = read_factor(text, scope, linker)
            return Effect(defense=factor) if key == "defense" else Effect(attack=factor)
        amount = linker.number(text, scope)
        return Effect(shift=amount) if key == "shift" else Effect(drm=amount)

    effect, bands = Effect(), []
    for key in ("shift", "drm", *STRENGTHS):
        given = getattr(typed, key)
        if isinstance(given, dict):
            ranges = read_bands(list(given), linker.problems)
            bands += [EffectBand(*ends, effect_of(key, given[label])) for label, ends in ranges.items()]
        elif given is not None:
            effect = effect.plus(effect_of(key, given))
    return effect, tuple(bands)


def _meant(figure: str) -> str:
    return fold(figure).removesuffix("s")


def _effect_in(text: str, kind: str) -> Effect | None:
    """Returns the effect of words that are just a number, a shift or a multiplier, or else None.

    A shift is 2L, R1 or 1 left, and a multiplier x2 or Doubled.
    """
    words = fold(text).rstrip(".")
    if kind in STRENGTHS:
        named = re.fullmatch(
            r"(?:(attack|defen[sc]e|defend)(?:ers?)?(?:'s)?(?: strength)? )?(?:is )?(.*)", words
        )
        factor = factor_in(named[2]) if named else None
        if named is None or factor is None:
            return None
        side = STRENGTHS[kind] if named[1] is None else "attack" if named[1] == "attack" else "defense"
        return Effect(defense=factor) if side == "defense" else Effect(attack=factor)
    columns = re.fullmatch(
        r"([0-9]{1,2}) ?(?:columns? )?(l|r|left|right)|(l|r|left|right) ?([0-9]{1,2})", words
    )
    if kind == "shift" and columns:
        return Effect(int(columns[1] or columns[4]) * (-1 if (columns[2] or columns[3])[0] == "l" else 1))
    number = whole_number(text)
    return None if number is None else Effect(shift=number) if kind == "shift" else Effect(drm=number)


def cell_effect(cell: Cell, read_as: str, scope: Scope, linker: Linker) -> Effect | None:
    """Returns a cell's effect, or None if neither its figures nor its words give one."""
    figures = {name: value for name, value in cell.entry.figures.items() if isinstance(value, Located)}
    amount = {name: linker.number(figures.get(name), scope) for name in _AMOUNTS}
    for name, value in figures.items():
        if name not in _EFFECTS and (meant := _meant(name)) in (*_AMOUNTS, "forbid"):
            hint = suggest(meant, _EFFECTS)
            linker.problems.error(value, f"the figure '{name}' has no effect in the calculator. {hint}")
        elif name in ("left", "right") and amount[name] < 0:
            linker.problems.error(value, f"'{name}' counts columns, with no sign. For a sign, use 'shift'.")
    # Only a figure such as x2 multiplies. A bare "defense: 2" may be there for a calculator of the author's.
    factors = {side: factor_in(figures[key]) for key, side in STRENGTHS.items() if key in figures}
    if any(factors.values()) or set(map(_meant, figures)) & set(_AMOUNTS):
        shift = amount["shift"] + amount["right"] - amount["left"]
        return Effect(shift, amount["drm"], factors.get("attack") or 1, factors.get("defense") or 1)
    return _effect_in(plain(cell.entry.text), read_as) if read_as else None
