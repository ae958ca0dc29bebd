"""Lays out checked expressions as the details of a step: sums and cases as tables, the rest as formulas."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from calculators.kit.answers.amounts import number_words
from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.numbers import Exact

from ..expressions.terms import Addend, Precedence, TypedExpression

_MOST_CHOICES_SPELT_OUT = 40


def value_detail(label: str, term: TypedExpression | None) -> list[Detail]:
    """Returns a long sum as a list of its terms, an if and else as its cases, and the rest as a formula."""
    if term is None:
        return []
    addends = term.parts_of_sum()
    if term.is_list or len(addends) > 2 or (len(addends) == 2 and any(each.term.cases for each in addends)):
        return amounts_detail(label, term)
    is_fixed = all(value.expression.operation == "constant" for _when, value in term.cases)
    if term.expression.operation == "if" and len(term.cases) > (1 if is_fixed else 2):
        rows = [(value.words, when) for when, value in term.cases]
        # The first case that holds is the one that counts.
        rows[1:-1] = [(value, _("otherwise, if %(condition)s", condition=when)) for value, when in rows[1:-1]]
        # Three fixed cases or more are a chart, as bands are.
        return [Detail(label, rows=tuple(rows), is_formula=not is_fixed or len(rows) == 2)]
    return [Detail(label, term.words)]


def amounts_detail(label: str, term: TypedExpression | None, text: str = "") -> list[Detail]:
    """Returns a sum as a list of signed amounts, such as a roll's modifiers, under `label` and `text`."""
    if term is None:
        return [Detail(label, text)] if text else []
    rows: list[tuple[str, str]] = []
    inputs: list[str] = []
    for addend in term.parts_of_sum():
        rows += _amounts(addend)
        if addend.term.expression.operation == "figure" and _is_listed(addend.term):
            inputs += addend.term.expression.names()
    is_formula = all(_counts_a_comparison(addend.term.expression) for addend in term.parts_of_sum())
    return [Detail(label, text, tuple(rows), is_formula=is_formula, spells_out=tuple(inputs))]


def _counts_a_comparison(expression: Expression) -> bool:
    return expression.operation == "count" and expression.parts[0].operation not in ("name", "has")


def _amounts(addend: Addend) -> Iterator[tuple[str, str]]:
    sign, term = addend
    if term.expression.operation == "constant":
        yield _signed(sign * term.expression.detail), _("always")
    elif _is_listed(term):
        for when, amount in term.cases:
            if amount.expression.detail:
                yield _signed(sign * amount.expression.detail), when
    elif term.per:
        factor, counted = term.per
        yield f"{_signed(sign * factor)} ×", counted
    else:
        yield (
            "+" if sign > 0 else "−",
            term.words_within(Precedence.CHOICE if sign > 0 else Precedence.PRODUCT),
        )


def _is_listed(term: TypedExpression) -> bool:
    """Returns whether it is a few fixed amounts, each of which a player adds if its own line holds."""
    if term.expression.operation == "if" and len(term.cases) > 1:
        return False
    is_fixed = all(amount.expression.operation == "constant" for _when, amount in term.cases)
    return is_fixed and 0 < len(term.cases) <= _MOST_CHOICES_SPELT_OUT


def _signed(number: Exact) -> str:
    return ("+" if number > 0 else "") + number_words(number)


def target_details(at_least: TypedExpression | None, at_most: TypedExpression | None) -> list[Detail]:
    return [*value_detail(_("Needs at least"), at_least), *value_detail(_("Needs at most"), at_most)]


def setting_detail(title: str, term: TypedExpression) -> list[Detail]:
    """Returns a value that a step hands to a table, or nothing if its title says what it is for."""
    is_plain = len(term.expression.names()) == 1 and term.precedence == Precedence.WORD
    return [] if is_plain and title.casefold() in term.words.casefold() else value_detail(title, term)


def bands_detail(
    picked_by: TypedExpression, title: str, bands: Sequence[tuple[int | None, int | None, Exact]]
) -> Detail:
    rows = [(_range(low, high), number_words(number)) for low, high, number in bands]
    ends = sorted((float("-inf") if low is None else low, high) for low, high, _number in bands)
    has_gap = any(high is None or high + 1 != low for (_low, high), (low, _high) in pairwise(ends))
    if has_gap or ends[-1][1] is not None:
        rows.append((_("otherwise"), "0"))
    elif ends[0][0] != float("-inf"):
        rows.insert(0, (_range(None, int(ends[0][0]) - 1), "0"))
    return Detail(rows=tuple(rows), heads=(picked_by.words, title))


def _range(low: int | None, high: int | None) -> str:
    if low is None:
        return f"≤{number_words(high or 0)}"
    if high is None:
        return f"{number_words(low)}+"
    if low < 0 and low != high:
        return _("%(low)s to %(high)s", low=number_words(low), high=number_words(high))
    return number_words(low) if low == high else f"{low}–{high}"
