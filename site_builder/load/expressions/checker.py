"""Checks an expression's names and types, and gives it as the engine's tree."""

import ast
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise

from calculators.kit.engine.evaluate import LARGEST_NUMBER
from calculators.kit.language import _
from calculators.kit.rules.expressions import Expression, Formula
from calculators.kit.rules.numbers import simplest
from calculators.kit.words import shorten, suggest, yes_or_no

from ...problems import Located, Problems
from . import operations
from .branches import check_arithmetic, check_comparisons, check_counted, check_denial
from .comparisons import ComparisonChecker
from .conversions import Wanted, alike, among, converted, option_term
from .syntax import WrongExpression, as_typed, parse, range_ends, two_readings
from .terms import NUMBERS, TypedExpression, Vocabulary, constant

_MOST_DEPTH = 60
#: The most nodes in an expression. A part that is compared with several numbers is written out for each, so
#: nesting multiplies.
_MOST_PARTS = 20_000
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
_IN = (ast.In, ast.NotIn)
_FUNCTIONS = ("min", "max", "abs", "round", "round_down", "round_up")
_OTHER_SPELLINGS = {"floor": "round_down", "ceil": "round_up"}


def read_term(
    text: Located,
    wanted: Wanted,
    vocabulary: Vocabulary,
    problems: Problems,
    options: Mapping[str, str] | None = None,
) -> TypedExpression | None:
    """Returns a checked expression, or None if it has an error.

    Wanted text has to be among `options`, and may be just one of them.
    """
    try:
        if options is not None and text not in vocabulary and (word := option_term(text, options)):
            return word
        checker = _Checker(vocabulary, options or {})
        term = checker.want(parse(text, vocabulary.all_words()), wanted)
        return term if options is None else among(term, options)
    except WrongExpression as error:
        if str(error):
            problems.error(text, str(error))
    except ZeroDivisionError:
        problems.error(text, f"{shorten(text)} divides by zero.")
    return None


def read_formula(
    text: Located | None, wanted: Wanted, vocabulary: Vocabulary, problems: Problems
) -> Formula | None:
    term = None if text is None else read_term(text, wanted, vocabulary, problems)
    return formula_of(term) if term else None


def formula_of(term: TypedExpression) -> Formula:
    parts = []
    for sign, each in term.addends:
        expression = each.expression if sign > 0 else Expression("negative", (each.expression,))
        words = each.condition or ("" if each.expression.operation == "constant" else each.words)
        parts.append(Formula(expression=expression, words=words))
    return Formula(expression=term.expression, words=term.words, parts=tuple(parts))


def _is_too_large(expression: Expression) -> bool:
    waiting = [expression]
    for _part in range(_MOST_PARTS):
        if not waiting:
            return False
        waiting += waiting.pop().parts
    return True


class _Checker:
    def __init__(self, vocabulary: Vocabulary, options: Mapping[str, str]) -> None:
        self._vocabulary, self._options, self._depth = vocabulary, options, 0
        self._comparisons = ComparisonChecker(vocabulary, self._term)
        #: The nodes that are checked so far, since a comparison looks at each side several times.
        self._checked: dict[ast.expr, TypedExpression] = {}

    def want(self, node: ast.expr, wanted: Wanted) -> TypedExpression:
        # A count or a mean may well be of a whole comparison. A modifier or a number of dice hardly is.
        if wanted == "whole" and isinstance(node, ast.Compare) and type(node.ops[0]) not in _IN:
            check_counted(node)
        if wanted == "switch" and isinstance(node, ast.Name) and yes_or_no(node.id) is None:
            # No figure is a yes or no, so here its name can only be a choice's.
            return converted(self._vocabulary.find(node.id) or self._term(node), wanted, node)
        return converted(self._term(node), wanted, node)

    def _term(self, node: ast.expr) -> TypedExpression:
        if node in self._checked:
            return self._checked[node]
        self._depth += 1
        if self._depth > _MOST_DEPTH:
            raise WrongExpression(
                f"this has more than {_MOST_DEPTH} parts within parts. Split it into steps."
            )
        term = self._checked[node] = self._by_kind(node)
        self._depth -= 1
        if isinstance(node, ast.Compare) and _is_too_large(term.expression):
            raise WrongExpression("this has too many comparisons within comparisons. Split it into steps.")
        return term

    def _by_kind(self, node: ast.expr) -> TypedExpression:
        match node:
            case ast.Constant(value=int() | float() as number) if abs(number) <= LARGEST_NUMBER:
                return constant(simplest(Fraction(str(number))))
            case ast.Constant(value=str() as word):
                return option_term(word, self._options) or option_term(word, {word: word}) or constant(0)
            case ast.Name(id=name):
                return self._name(name.rstrip("_"), node)
            case ast.Attribute(value=ast.Name(id=name), attr="value") if term := self._value_named(
                name.rstrip("_")
            ):
                return term.fields.get("value", term)
            case ast.Attribute(value=owner, attr=name):
                fields = self._term(owner).fields
                if name.rstrip("_") not in fields:
                    hint = suggest(name, fields) if fields else "Leave out the dot and what follows it."
                    raise WrongExpression(f"{shorten(as_typed(owner))} has no '{name}'. {hint}")
                return fields[name.rstrip("_")]
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return operations.denied(self.want(operand, "switch"))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return operations.negative(self.want(operand, "number"))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.want(operand, "number")
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _ARITHMETIC:
                sides = self.want(left, "number"), self.want(right, "number")
                if isinstance(sign, ast.Div | ast.FloorDiv | ast.Mod) and sides[1] == constant(0):
                    raise ZeroDivisionError
                return operations.arithmetic(_ARITHMETIC[type(sign)], *sides)
            case ast.BoolOp(op=word, values=values):
                check_denial(node)
                switches = [self.want(value, "switch") for value in values]
                return operations.joined("and" if isinstance(word, ast.And) else "or", switches)
            case ast.Compare(left=left, ops=signs, comparators=others):
                pairs = zip(signs, pairwise([left, *others]), strict=True)
                return operations.joined(
                    "and", [self._comparisons.compare(node, sign, *sides) for sign, sides in pairs]
                )
            case ast.IfExp(test=test, body=body, orelse=orelse):
                check_arithmetic(node)
                condition, branches = self.want(test, "switch"), alike(body, orelse, self._term)
                if branches[0].kind in NUMBERS:
                    check_comparisons(node)
                return operations.either(condition, *branches)
            case ast.Call() if ends := range_ends(node):
                low, high = ends
                how = f"For a minus, write {low} - {high}. For a target, write one number."
                raise WrongExpression(f"{low}-{high} is a range, which cannot stand here. {how}")
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(_OTHER_SPELLINGS.get(name, name), arguments)
        allowed = "numbers, names, + - * /, comparisons, and, or, not, if and else"
        raise WrongExpression(f"{shorten(as_typed(node))} cannot be used. An expression has {allowed}.")

    def _name(self, name: str, node: ast.expr) -> TypedExpression:
        vocabulary = self._vocabulary
        if name not in vocabulary and (term := option_term(as_typed(node), self._options)):
            return term
        if name not in vocabulary and name not in vocabulary.barred:
            self._check_is_only_a_choice(name, node)
        if term := vocabulary.find(name):
            return term
        if name in vocabulary.barred:
            raise WrongExpression(vocabulary.barred[name])
        if (on := yes_or_no(name)) is not None:
            return TypedExpression(Expression("constant", (), on), "switch", _("yes") if on else _("no"))
        if owners := vocabulary.options.get(name):
            either = " or ".join(f"{owner}.{name}" for owner in owners)
            raise WrongExpression(f"'{name}' is a choice of several inputs. Write {either}.")
        meant = [f"{owner}.{name}" for owner, term in vocabulary.terms.items() if name in term.fields]
        # In a step that goes leg by leg or unit by unit, a word is most likely about the one at hand.
        if (place := vocabulary.terms.get("place")) and option_term(as_typed(node), place.options):
            meant.append(f"place == {as_typed(node)}")
        if unit := vocabulary.terms.get("unit"):
            meant += (f"unit.{id} == {name}" for id, each in unit.fields.items() if name in each.fields)
        hint = (
            f"Did you mean '{meant[-1]}'?" if meant else suggest(name, [*vocabulary.names(), *self._options])
        )
        raise WrongExpression(f"unknown name '{name}'. {hint}")

    def _value_named(self, name: str) -> TypedExpression | None:
        """Returns the input, the step or the figure of this name, and never a choice."""
        vocabulary = self._vocabulary
        return None if name in vocabulary.barred else vocabulary.terms.get(name, vocabulary.figures.get(name))

    def _check_is_only_a_choice(self, name: str, node: ast.expr) -> None:
        """Raises WrongExpression if a name that stands alone is a choice, and means something else too."""
        typed, owners = as_typed(node), self._vocabulary.options.get(name)
        if not owners:
            return
        chosen = (f"{owners[0].replace('_', '-')}.{typed}", "for whether it is chosen")
        if name in self._vocabulary.figures:
            why = f"'{typed}' is both a figure and a choice."
            raise two_readings(node, why, (f"{typed}.value", "for the figure"), chosen)
        if (on := yes_or_no(name)) is not None:
            plain = {"yes": "true", "no": "false"}.get(name) or ("yes" if on else "no")
            raise two_readings(node, f"'{typed}' is also a choice.", (plain, f"for a plain {typed}"), chosen)

    def _call(self, name: str, arguments: list[ast.expr]) -> TypedExpression:
        if name not in _FUNCTIONS:
            raise WrongExpression(f"unknown function '{name}'. {suggest(name, _FUNCTIONS)}")
        if name in ("min", "max") and len(arguments) < 2:
            raise WrongExpression(f"{name} takes two numbers or more, as in {name}(attack, 3).")
        if name not in ("min", "max") and len(arguments) != 1:
            raise WrongExpression(f"{name} takes one number, as in {name}(attack / 2).")
        return operations.function(name, [self.want(argument, "number") for argument in arguments])
