"""Joins checked terms into larger ones, and says each in plain words."""

from collections.abc import Sequence
from fractions import Fraction

from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.numbers import simplest
from calculators.kit.words import join

from .terms import Addend, Kind, Precedence, TypedExpression, constant

_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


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
    sides = {
        "a": left.words_within(precedence),
        "b": right.words_within(precedence if sign == "+" else Precedence(precedence + 1)),
    }
    words = {
        "+": _("%(a)s plus %(b)s", **sides),
        "-": _("%(a)s minus %(b)s", **sides),
        "*": _("%(a)s times %(b)s", **sides),
        "/": _("%(a)s divided by %(b)s", **sides),
        "//": _("%(a)s divided by %(b)s and rounded down", **sides),
        "%": _("the remainder of %(a)s divided by %(b)s", **sides),
    }[sign]
    kind: Kind = "number" if sign == "/" else "whole" if sign == "//" else kind_of(left, right)
    addends = left.parts_of_sum() + _signed(right, 1 if sign == "+" else -1) if sign in "+-" else ()
    precedence = Precedence.COMPARISON if sign in ("//", "%") else precedence
    return TypedExpression(_of(sign, left, right), kind, words, precedence, addends=addends)


def _signed(term: TypedExpression, sign: int) -> tuple[Addend, ...]:
    return tuple(Addend(sign * each.sign, each.term) for each in term.parts_of_sum())


def _only_if(amount: TypedExpression, condition: str, expression: Expression) -> TypedExpression:
    words = _(
        "%(amount)s if %(condition)s", amount=amount.words_within(Precedence.PRODUCT), condition=condition
    )
    return TypedExpression(expression, amount.kind, words, Precedence.CHOICE, condition=condition)


def negative(term: TypedExpression) -> TypedExpression:
    if term.expression.operation == "constant":
        return constant(-term.expression.detail)
    words = _("minus %(a)s", a=term.words_within(Precedence.WORD))
    return TypedExpression(_of("negative", term), term.kind, words, Precedence.SUM, addends=_signed(term, -1))


def counted(switch: TypedExpression) -> TypedExpression:
    """A switch in a sum is 1 or 0."""
    return _only_if(constant(1), switch.words, _of("count", switch))


def comparison(sign: str, left: TypedExpression, right: TypedExpression) -> TypedExpression:
    sides = {"a": left.words_within(Precedence.SUM), "b": right.words_within(Precedence.SUM)}
    words = {
        "<": _("%(a)s is less than %(b)s", **sides),
        "<=": _("%(a)s is at most %(b)s", **sides),
        ">": _("%(a)s is more than %(b)s", **sides),
        ">=": _("%(a)s is at least %(b)s", **sides),
        "==": _("%(a)s is %(b)s", **sides),
        "!=": _("%(a)s is not %(b)s", **sides),
    }
    return TypedExpression(
        _of(sign, left, right), "switch", words[sign], Precedence.COMPARISON, words[_OPPOSITES[sign]]
    )


def within(term: TypedExpression, low: int, high: int) -> TypedExpression:
    """Returns whether a number is in a range. A fraction counts with the whole number below, as in a band."""
    ends = comparison(">=", term, constant(low)), comparison("<", term, constant(high + 1))
    named = {"a": term.words_within(Precedence.SUM), "low": low, "high": high}
    words, denial = _("%(a)s is %(low)s to %(high)s", **named), _("%(a)s is not %(low)s to %(high)s", **named)
    return TypedExpression(_of("and", *ends), "switch", words, Precedence.COMPARISON, denial)


def denied(switch: TypedExpression) -> TypedExpression:
    words = switch.denial or _("not %(condition)s", condition=switch.words_within(Precedence.WORD))
    # A denial of several conditions lists them, and so needs brackets beside any other.
    precedence = (
        Precedence.CHOICE
        if switch.denial and switch.precedence < Precedence.COMPARISON
        else Precedence.COMPARISON
    )
    return TypedExpression(
        _of("not", switch), "switch", words, precedence, switch.words_within(Precedence.COMPARISON)
    )


def joined(word: str, switches: Sequence[TypedExpression]) -> TypedExpression:
    """`word` is "and" or "or"."""
    if len(switches) == 1:
        return switches[0]
    words = join((each.words_within(Precedence.COMPARISON) for each in switches), word)
    if word == "and":
        return TypedExpression(_of(word, *switches), "switch", words, Precedence.BOTH)
    denial = _("none of these holds: %(conditions)s", conditions="; ".join(each.words for each in switches))
    return TypedExpression(_of(word, *switches), "switch", words, Precedence.EITHER, denial)


def either(condition: TypedExpression, then: TypedExpression, otherwise: TypedExpression) -> TypedExpression:
    if otherwise == constant(0):
        return _only_if(then, condition.words, _of("if", condition, then, otherwise))
    named = {
        "a": then.words_within(Precedence.EITHER),
        "condition": condition.words_within(Precedence.EITHER),
    }
    words = _("%(a)s if %(condition)s, otherwise %(b)s", b=otherwise.words, **named)
    kind = then.kind if then.kind == otherwise.kind else "number"
    options = {**then.options, **otherwise.options}
    return TypedExpression(
        _of("if", condition, then, otherwise), kind, words, Precedence.CHOICE, options=options
    )


def function(name: str, terms: Sequence[TypedExpression]) -> TypedExpression:
    named = {"a": join(term.words_within(Precedence.PRODUCT) for term in terms)}
    words = {
        "min": _("the lower of %(a)s", **named) if len(terms) == 2 else _("the lowest of %(a)s", **named),
        "max": _("the higher of %(a)s", **named) if len(terms) == 2 else _("the highest of %(a)s", **named),
        "abs": _("%(a)s without its sign", **named),
        "round": _("%(a)s, rounded to the nearest", **named),
        "round_down": _("%(a)s, rounded down", **named),
        "round_up": _("%(a)s, rounded up", **named),
    }[name]
    kind = "whole" if name.startswith("round") else kind_of(*terms)
    return TypedExpression(_of(name, *terms), kind, words, Precedence.COMPARISON)
