"""Makes a checked term into the kind of value that its place needs, or says why it cannot be."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Literal

from calculators.kit.rules.expressions import Expression
from calculators.kit.words import fold, shorten, suggest

from . import operations
from .syntax import WrongExpression, as_typed
from .terms import NUMBERS, TypedExpression, name_of

#: The kind of value that a place needs. "any" takes a choice as its number, if it has one. "shown" takes each
#: value as it is.
Wanted = Literal["whole", "number", "switch", "text", "army", "any", "shown"]
#: A function that checks one part of an expression.
Check = Callable[[ast.expr], TypedExpression]
#: Two choices that are this alike are taken for one, mistyped.
_LEAST_LIKENESS = 0.82
_KINDS = {
    "whole": "a number",
    "number": "a number",
    "switch": "a yes or no",
    "text": "a word",
    "list": "a list of choices",
    "army": "a roster",
}


def converted(term: TypedExpression, wanted: Wanted, node: ast.expr) -> TypedExpression:
    typed = shorten(as_typed(node))
    if wanted in (*NUMBERS, "any") and term.as_number:
        term = term.as_number
    if wanted in NUMBERS and term.kind == "switch":
        term = operations.counted(term)
    if wanted == "whole" and term.kind == "number":
        how = "Put it inside round_down( ), round_up( ) or round( )."
        raise WrongExpression(f"{typed} may have a fraction, but a whole number is needed here. {how}")
    if term.kind == "army" and not term.as_number:
        raise WrongExpression(f"{typed} is only half a name. {_fix(term, 'number', node)}")
    if wanted in (term.kind, "any", "shown") or (wanted, term.kind) == ("number", "whole"):
        return term
    fault = f"{typed} is {_KINDS[term.kind]}, but {_KINDS[wanted]} is needed here."
    raise WrongExpression(f"{fault} {_fix(term, wanted, node)}".rstrip())


def alike(one: ast.expr, other: ast.expr, check: Check) -> tuple[TypedExpression, TypedExpression]:
    """Returns two terms as the same kind: numbers, if either is one."""
    first, second = check(one), check(other)
    wanted: Wanted = "text" if first.kind == "text" else "switch"
    if first.kind in NUMBERS or second.kind in NUMBERS or (first.as_number and second.as_number):
        wanted = "number"
    return converted(first, wanted, one), converted(second, wanted, other)


def among(term: TypedExpression, options: Mapping[str, str]) -> TypedExpression:
    """Returns text as one of these options, which may be spelt otherwise: very-close for Very close."""
    spellings = {}
    for own in term.options:
        option = option_term(own, options)
        if option is None:
            hint = suggest(own, options)
            raise WrongExpression(f"this may come to {shorten(own)}, which is no choice here. {hint}")
        spellings[own] = option.expression.detail
    if all(own == id for own, id in spellings.items()):
        return term
    expression = Expression("mapped", (term.expression,), {"": "", **spellings})
    return replace(term, expression=expression, options={id: options[id] for id in spellings.values()})


def spelt_like(
    term: TypedExpression, other: TypedExpression, node: ast.expr, other_node: ast.expr
) -> TypedExpression:
    """Returns text with its choices spelt as those of `other`, so that the two can be compared.

    Raises WrongExpression if they are never the same, or if one has a choice that is nearly the other's.
    """
    if not (term.options and other.options):
        return term
    spellings = {
        own: option.expression.detail for own in term.options if (option := option_term(own, other.options))
    }
    names = f"{shorten(as_typed(other_node))} and {shorten(as_typed(node))}"
    if not spellings:
        raise WrongExpression(f"{names} have no choice in common, so they are never the same.")
    unmatched = [id for id in other.options if id not in spellings.values()]
    for own in term.options:
        if own not in spellings and own.isalpha():
            for near in get_close_matches(own, unmatched, 1, _LEAST_LIKENESS):
                raise WrongExpression(
                    f"{names} have '{near}' and '{own}', which are never the same. Spell them alike."
                )
    if all(own == id for own, id in spellings.items()):
        return term
    mapping = {"": "", **{own: own for own in term.options}, **spellings}
    return replace(term, expression=Expression("mapped", (term.expression,), mapping))


def option_term(typed: str, options: Mapping[str, str]) -> TypedExpression | None:
    """Returns the option that a word names, in any case and with spaces or hyphens.

    It is None unless just one fits.
    """

    def loosely(word: str) -> str:
        return name_of(fold(word)).replace(" ", "_")

    ids = [typed] if typed in options else [id for id in options if loosely(id) == loosely(typed)]
    if len(ids) != 1:
        return None
    return TypedExpression(
        Expression("constant", (), str(ids[0])), "text", options[ids[0]], options={ids[0]: options[ids[0]]}
    )


def _fix(term: TypedExpression, wanted: Wanted, node: ast.expr) -> str:
    """Returns a sentence with the likely way to make a term what is wanted, or nothing."""
    typed = as_typed(node)
    if wanted == "switch" and isinstance(node, ast.Constant):
        return "To allow several numbers, write it like die in (5, 6)."
    if wanted == "switch" and term.kind in NUMBERS:
        return f"Compare it, as in {typed} > 0."
    if wanted == "switch" and term.options:
        option = next(iter(term.options))
        return (
            f'Write "{option}" in {typed}.'
            if term.kind == "list"
            else f'Compare it, as in {typed} == "{option}".'
        )
    numbers = [name for name, field in term.fields.items() if field.kind in NUMBERS]
    if wanted in NUMBERS and numbers:
        return f"Name one of its numbers, as in {typed}.{numbers[0]}."
    return (
        "Give each choice a number, as in {short: 0, long: 2}." if wanted in NUMBERS and term.options else ""
    )
