"""Checks comparisons. A word beside == may be a name, a choice or a result, and 5-6 is a range."""

import ast
import re

from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression
from calculators.kit.words import shorten, suggest, yes_or_no

from . import operations
from .conversions import Check, alike, converted, option_term, spelt_like
from .syntax import WrongExpression, as_typed, range_ends, two_readings
from .terms import NUMBERS, Precedence, TypedExpression, Vocabulary, name_of

_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}


class ComparisonChecker:
    def __init__(self, vocabulary: Vocabulary, check: Check) -> None:
        self._vocabulary, self._term = vocabulary, check

    def compare(self, whole: ast.expr, sign: ast.cmpop, left: ast.expr, right: ast.expr) -> TypedExpression:
        """Returns one comparison of `whole`, which may be a chain of several."""
        if isinstance(sign, ast.In | ast.NotIn):
            term = self._is_in(whole, left, right, isinstance(sign, ast.NotIn))
            return operations.denied(term) if isinstance(sign, ast.NotIn) else term
        if isinstance(sign, ast.Eq | ast.NotEq):
            if ends := self._spaced_range(right):
                why = f"{as_typed(right)} may be a range or a subtraction."
                spelt = f"{ends[0]}-{ends[1]}"
                raise two_readings(
                    right, why, (spelt, "for the range"), (str(ends[0] - ends[1]), "to subtract")
                )
            term = self._equal(left, right)
            return operations.denied(term) if isinstance(sign, ast.NotEq) else term
        if type(sign) not in _COMPARISONS:
            raise WrongExpression("compare with ==, !=, <, <=, > or >=.")
        return operations.comparison(
            _COMPARISONS[type(sign)], self._compared_number(left), self._compared_number(right)
        )

    def _is_in(self, whole: ast.expr, left: ast.expr, right: ast.expr, denied: bool) -> TypedExpression:
        if isinstance(right, ast.Tuple | ast.List | ast.Set) and right.elts:
            return operations.any_of(self._term(left), [self._is_member(left, each) for each in right.elts])
        if range_ends(right) or self._spaced_range(right):
            return self._is_member(left, right)
        if isinstance(right, ast.BinOp) and self._term(left).kind in NUMBERS:
            if not isinstance(right.op, ast.Sub):
                raise WrongExpression("after 'in' comes a range or a list, as in 5-6 or (1, 6).")
            number, low, high = as_typed(left), as_typed(right.left), as_typed(right.right)
            within = f"{low} <= {number} <= {high}"
            raise two_readings(
                whole,
                f"{as_typed(right)} may be a range or a subtraction.",
                (f"not ({within})" if denied else within, "for the range"),
                (f"{number} {'!=' if denied else '=='} {low} - {high}", "to subtract"),
            )
        return self._holds(right, left, "list") or self._is_listed(left, right) or self._equal(left, right)

    def _is_listed(self, left: ast.expr, right: ast.expr) -> TypedExpression | None:
        """Returns whether a choice is among several, as in `place in enemy`, or None for other sides."""
        if isinstance(right, ast.Name) and right.id.rstrip("_") not in self._vocabulary:
            return None
        listed = self._term(right)
        if listed.kind != "list" or (member := self._term(left)).kind != "text":
            return None
        if not member.options.keys() & listed.options.keys():
            raise WrongExpression(f"{shorten(as_typed(left))} is never among {shorten(as_typed(right))}.")
        words = _("%(one)s in %(several)s", one=member.words, several=listed.words)
        expression = Expression("in", (member.expression, listed.expression))
        return TypedExpression(expression, "switch", words, Precedence.COMPARISON)

    def _is_member(self, left: ast.expr, member: ast.expr) -> TypedExpression:
        ends = self._spaced_range(member)
        return self._within(left, *ends) if ends else self._equal(left, member)

    def _spaced_range(self, node: ast.expr) -> tuple[int, int] | None:
        """Returns the ends of 5 - 6, where two typed numbers can hardly be meant as a subtraction."""
        match = re.fullmatch(r"([-−]?[0-9]+) ?[-−–] ?([-−]?[0-9]+)", as_typed(node))
        if not match or not isinstance(node, ast.BinOp):
            return None
        low, high = (int(end.replace("−", "-")) for end in match.groups())
        return (low, high) if low <= high else None

    def _equal(self, left: ast.expr, right: ast.expr) -> TypedExpression:
        if isinstance(left, ast.Constant) or range_ends(left):
            left, right = right, left
        if ends := range_ends(right):
            return self._within(left, *ends)
        if side := self._which_side(left, right) or self._which_side(right, left):
            return side
        if self._offers(right, left) and not self._offers(left, right):
            left, right = right, left
        if found := self._holds(left, right, "text"):
            return found
        term, typed = self._term(left), as_typed(right).replace(" ", "")
        if (
            term.kind == "text"
            and not term.as_number
            and isinstance(right, ast.BinOp)
            and typed in term.options
        ):
            # A result such as 2/1, with no quotes.
            return operations.comparison("==", term, option_term(typed, term.options) or term)
        if term.kind == "switch" and (on := yes_or_no(typed)) is not None and typed not in self._vocabulary:
            return term if on else operations.denied(term)
        sides = alike(left, right, self._term)
        if sides[0].kind == "text":
            sides = sides[0], spelt_like(sides[1], sides[0], right, left)
        if sides[0].kind in NUMBERS:
            sides = self._compared_number(left), self._compared_number(right)
            if sides[0].kind == "whole" and sides[1].kind == "number" and not sides[1].expression.names():
                how = "For several numbers, write it like die in (5, 6)."
                raise WrongExpression(f"{shorten(as_typed(left))} is whole, so it is never {typed}. {how}")
        return operations.comparison("==", *sides)

    def _which_side(self, owner: ast.expr, roster: ast.expr) -> TypedExpression | None:
        """Returns the test `side == attacker`, which would otherwise compare two numbers of units."""
        if not isinstance(owner, ast.Name) or not isinstance(roster, ast.Name):
            return None
        term = self._vocabulary.terms.get(owner.id.rstrip("_"))
        test = term.fields.get(roster.id.rstrip("_")) if term and term.kind == "army" else None
        return test if test and test.kind == "switch" else None

    def _offers(self, owner: ast.expr, word: ast.expr) -> bool:
        """Returns whether `owner` names a choice or a result that can be `word`."""
        if not isinstance(owner, ast.Name) or not isinstance(word, ast.Name):
            return False
        term = self._vocabulary.terms.get(owner.id.rstrip("_"))
        return bool(term and option_term(as_typed(word), term.options))

    def _within(self, node: ast.expr, low: int, high: int) -> TypedExpression:
        term = self._term(node)
        if option := term.kind == "text" and option_term(f"{low}-{high}", term.options):
            return operations.comparison("==", term, option)
        if low > high:
            raise WrongExpression(
                f"the range {low}-{high} runs backwards. For a minus, write {low} - {high}."
            )
        return operations.within(self._compared_number(node), low, high)

    def _compared_number(self, node: ast.expr) -> TypedExpression:
        """Returns a side of a comparison as a number.

        A yes or no counts as 1 or 0 in a sum, but here it is surely a slip.
        """
        term = self._term(node)
        if term.kind == "switch":
            typed = as_typed(node)
            fix = (
                f"For the number rolled, write {typed}.total." if "total" in term.fields else "Name it alone."
            )
            raise WrongExpression(
                f"{shorten(typed)} is a yes or no, so it cannot be compared with a number. {fix}"
            )
        return converted(term, "number", node)

    def _holds(self, owner: ast.expr, member: ast.expr, kind: str) -> TypedExpression | None:
        """Returns the test of whether text or a list holds the word `member`, or None if they are no such
        pair.
        """
        term = self._term(owner)
        if isinstance(member, ast.Constant) and isinstance(member.value, str):
            word = member.value
            term = term.fields.get("result", term)
        elif isinstance(member, ast.Constant) and term.fields.get(str(member.value)):
            word = str(member.value)
            if term.as_number:
                typed = as_typed(owner)
                how = f'Write "{word}" for the choice, or {typed}.value for what it counts as.'
                raise WrongExpression(f"{word} is one of the choices of '{typed}', and also a number. {how}")
        elif isinstance(member, ast.Name):
            word = as_typed(member)
            if (other := self._vocabulary.terms.get(member.id.rstrip("_"))) is not None:
                if term.kind != kind or not option_term(word, term.options):
                    return None
                if _can_be_compared(term, other):
                    raise two_readings(
                        member,
                        f"'{word}' is a choice of '{as_typed(owner)}', and also an input or a step.",
                        (f'"{word}"', "for the choice"),
                        (f"{word}.value", "for the input or the step"),
                    )
        else:
            return None
        if term.kind != kind or not term.options:
            return None
        option = option_term(word, term.options)
        if option is None:
            if term.as_number and name_of(word) in self._vocabulary.figures:
                return None
            hint = suggest(word, term.options)
            if name_of(word) in term.fields:
                hint = f"Did you mean '{as_typed(owner)}.{word}'?"
            raise WrongExpression(f"{shorten(as_typed(owner))} is never {shorten(word)}. {hint}")
        if kind == "list":
            return term.fields[name_of(option.expression.detail)]
        return operations.comparison("==", term, option)


def _can_be_compared(choice: TypedExpression, other: TypedExpression) -> bool:
    if choice.kind == "list":
        return False
    return other.kind == "text" or bool(choice.as_number and other.kind in NUMBERS)
