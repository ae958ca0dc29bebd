"""Joins checked terms into larger ones, and prints each as a formula of titles and signs."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from calculators.kit.language import _, pgettext
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.numbers import simplest
from calculators.kit.words import join, with_commas

from .terms import Addend, Kind, Precedence, TypedExpression, constant

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_PRINTED = {"-": "−", "*": "×", "/": "÷", "//": "÷", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}


def _of(operation: str, *terms: TypedExpression) -> Expression:
    return Expression(operation, tuple(term.expression for term in terms))


def kind_of(*terms: TypedExpression) -> Kind:
    return "whole" if all(term.kind == "whole" for term in terms) else "number"


def arithmetic(sign: str, left: TypedExpression, right: TypedExpression) -> TypedExpression:
    if sign == "/" and left.expression.operation == right.expression.operation == "constant":
        return constant(simplest(Fraction(left.expression.detail) / right.expression.detail))
    for amount, switch in ((left, right), (right, left)):
        if sign == "*" and switch.expression.operation == "count":
            return _only_if(amount, switch.condition, _of(sign, left, right))
    precedence = Precedence.SUM if sign in "+-" else Precedence.PRODUCT
    before = left.words_within(precedence)
    after = right.words_within(precedence if sign == "+" else Precedence(precedence + 1))
    words = f"{before} {_PRINTED.get(sign, sign)} {after}"
    if sign == "//":
        words, precedence = _("%(a)s, rounded down", a=words), Precedence.CHOICE
    elif sign == "%":
        words, precedence = _("remainder of %(a)s", a=f"{before} ÷ {after}"), Precedence.CHOICE
    kind: Kind = "number" if sign == "/" else "whole" if sign == "//" else kind_of(left, right)
    addends = left.parts_of_sum() + _signed(right, 1 if sign == "+" else -1) if sign in "+-" else ()
    per = None
    for factor, counted in ((left, right), (right, left)):
        if sign == "*" and factor.expression.operation == "constant":
            per = factor.expression.detail, counted.words_within(Precedence.PRODUCT)
    return TypedExpression(_of(sign, left, right), kind, words, precedence, addends=addends, per=per)


def _signed(term: TypedExpression, sign: int) -> tuple[Addend, ...]:
    return tuple(Addend(sign * each.sign, each.term) for each in term.parts_of_sum())


def _only_if(amount: TypedExpression, condition: str, expression: Expression) -> TypedExpression:
    words = _(
        "%(amount)s if %(condition)s", amount=amount.words_within(Precedence.PRODUCT), condition=condition
    )
    return TypedExpression(
        expression, amount.kind, words, Precedence.CHOICE, condition=condition, cases=((condition, amount),)
    )


def negative(term: TypedExpression) -> TypedExpression:
    if term.expression.operation == "constant":
        return constant(-term.expression.detail)
    words = f"−{term.words_within(Precedence.WORD)}"
    return TypedExpression(_of("negative", term), term.kind, words, Precedence.SUM, addends=_signed(term, -1))


def counted(switch: TypedExpression) -> TypedExpression:
    """Returns a switch as a number for a sum: 1 or 0."""
    return _only_if(constant(1), switch.words_within(Precedence.EITHER), _of("count", switch))


def comparison(sign: str, left: TypedExpression, right: TypedExpression) -> TypedExpression:
    before, after = left.words_within(Precedence.SUM), right.words_within(Precedence.SUM)
    words, denial = (f"{before} {_PRINTED.get(each, each)} {after}" for each in (sign, _OPPOSITES[sign]))
    return TypedExpression(_of(sign, left, right), "switch", words, Precedence.COMPARISON, denial)


def within(term: TypedExpression, low: int, high: int) -> TypedExpression:
    """Returns whether a number is in a range. A fraction counts with the whole number below, as in a band."""
    ends = comparison(">=", term, constant(low)), comparison("<", term, constant(high + 1))
    name, between = term.words_within(Precedence.SUM), f"{constant(low).words}–{constant(high).words}"
    return TypedExpression(
        _of("and", *ends), "switch", f"{name} = {between}", Precedence.COMPARISON, f"{name} ≠ {between}"
    )


def denied(switch: TypedExpression) -> TypedExpression:
    words = switch.denial or _("not %(condition)s", condition=f"({switch.words})")
    if not switch.denial and switch.precedence == Precedence.WORD:
        words = _("%(input)s: %(value)s", input=switch.words, value=_("no"))
    return TypedExpression(
        _of("not", switch), "switch", words, Precedence.COMPARISON, switch.words_within(Precedence.COMPARISON)
    )


def joined(word: str, switches: Sequence[TypedExpression]) -> TypedExpression:
    """Returns the switches joined by `word`, which is "and" or "or"."""
    if len(switches) == 1:
        return switches[0]
    *others, last = (each.words_within(Precedence.COMPARISON) for each in switches)
    if word == "and":
        # A Japanese list has only commas, which would not say that all must hold.
        words = pgettext("all must hold", "%(others)s and %(last)s", others=with_commas(others), last=last)
    else:
        words = join([*others, last], word)
    return TypedExpression(
        _of(word, *switches), "switch", words, Precedence.BOTH if word == "and" else Precedence.EITHER
    )


def any_of(term: TypedExpression, tests: Sequence[TypedExpression]) -> TypedExpression:
    """Returns whether any of these tests of `term` holds, printed with its title once: Result = DR or DE."""
    whole, opening = joined("or", tests), f"{term.words_within(Precedence.SUM)} = "
    if not all(test.words.startswith(opening) for test in tests):
        return whole
    values = join((test.words.removeprefix(opening) for test in tests), "or")
    return replace(whole, words=opening + values)


def either(condition: TypedExpression, then: TypedExpression, otherwise: TypedExpression) -> TypedExpression:
    expression = _of("if", condition, then, otherwise)
    if otherwise == constant(0):
        return _only_if(then, condition.words_within(Precedence.EITHER), expression)
    named = {
        "a": then.words_within(Precedence.EITHER),
        "condition": condition.words_within(Precedence.EITHER),
    }
    words = _("%(a)s if %(condition)s, otherwise %(b)s", b=otherwise.words, **named)
    others = otherwise.cases if otherwise.expression.operation == "if" else ()
    if len(others) < 2:
        others += ((_("otherwise"), constant(0) if others else otherwise),)
    return TypedExpression(
        expression,
        then.kind if then.kind == otherwise.kind else "number",
        words,
        Precedence.CHOICE,
        options={**then.options, **otherwise.options},
        cases=((condition.words, then), *others),
    )


def function(name: str, terms: Sequence[TypedExpression]) -> TypedExpression:
    kind = "whole" if name.startswith("round") else kind_of(*terms)
    return TypedExpression(_of(name, *terms), kind, _function_words(name, terms), Precedence.CHOICE)


def _function_words(name: str, terms: Sequence[TypedExpression]) -> str:
    limits = [term for term in terms if term.expression.operation == "constant"]
    if len(terms) == 2 and len(limits) == 1:
        limited = next(term for term in terms if term is not limits[0])
        sides = {"a": limited.words_within(Precedence.SUM), "b": limits[0].words}
        return _("%(a)s, at most %(b)s", **sides) if name == "min" else _("%(a)s, at least %(b)s", **sides)
    named = {"a": join(term.words_within(Precedence.SUM) for term in terms)}
    return {
        "min": _("lowest of %(a)s", **named),
        "max": _("highest of %(a)s", **named),
        "abs": _("%(a)s, without its sign", **named),
        "round": _("%(a)s, rounded to the nearest", **named),
        "round_down": _("%(a)s, rounded down", **named),
        "round_up": _("%(a)s, rounded up", **named),
    }[name]
