"""Finds an if and else that can be read two ways, as in 7 + 2 if fort else 0.

Python lets `if` govern all that stands around it. A person often means only the numbers next to it.
"""

import ast
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from .syntax import WrongExpression, as_typed, in_brackets, two_readings

_SUM = (ast.Add, ast.Sub)
_PRODUCT = (ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)


class _Branch(NamedTuple):
    node: ast.expr
    #: What its signs join, outside any brackets.
    parts: list[ast.expr]


def check_arithmetic(node: ast.IfExp) -> None:
    """Raises WrongExpression if a sum or a product beside `if` and `else` can be read two ways."""
    for signs, neutral in ((_SUM, 0), (_PRODUCT, 1)):
        branches = _branches(node, partial(_operands, signs=signs))
        if all(len(branch.parts) == 1 for branch in branches):
            continue
        for then, otherwise in pairwise(branches):
            # In a product, both readings come to 0.
            vanishes = signs is _PRODUCT and (_is_number(then.node, 0) or _is_number(otherwise.node, 0))
            if not vanishes and not _are_whole(then.parts, otherwise.parts, neutral):
                raise _unclear(node, branches)
        return


def check_comparisons(node: ast.IfExp) -> None:
    """Raises WrongExpression if a branch is a bare comparison. Call it where the other is a number."""
    branches = _branches(node, _compared)
    if any(len(branch.parts) > 1 for branch in branches):
        raise _unclear(node, branches)


def _branches(node: ast.IfExp, split: Callable[[ast.expr, ast.expr], list[ast.expr]]) -> list[_Branch]:
    """Returns each value that a chain of if and else chooses from."""
    first = _Branch(node.body, split(node.body, node))
    if isinstance(node.orelse, ast.IfExp) and not in_brackets(node.orelse, node):
        return [first, *_branches(node.orelse, split)]
    return [first, _Branch(node.orelse, split(node.orelse, node))]


def _unclear(node: ast.IfExp, branches: list[_Branch]) -> WrongExpression:
    near, start = [], branches[0].parts[-1]
    for branch in branches[1:]:
        if len(branch.parts) > 1 or branch is branches[-1]:
            near.append((start, branch.parts[0]))
            start = branch.parts[-1]
    far = [(branch.node, branch.node) for branch in branches if len(branch.parts) > 1]
    return two_readings(
        node,
        "it is not clear how far 'if' and 'else' reach.",
        (_bracketed(node, near), "to choose between the numbers next to them"),
        (_bracketed(node, far), "to choose between all that stands before and after them"),
    )


def _bracketed(node: ast.IfExp, stretches: list[tuple[ast.expr, ast.expr]]) -> str:
    """Returns the text of `node` with brackets around each stretch, which is its first and its last part."""
    typed = as_typed(node)
    for first, last in reversed(stretches):
        assert last.end_col_offset is not None
        start, end = first.col_offset - node.col_offset, last.end_col_offset - node.col_offset
        # Either may stand in brackets of its own, which the new ones go around.
        while typed[:start].count("(") > typed[:start].count(")"):
            start -= 1
        while typed[end:].count(")") > typed[end:].count("("):
            end += 1
        typed = f"{typed[:start]}({typed[start:end]}){typed[end:]}"
    return typed


def _operands(node: ast.expr, parent: ast.expr, signs: tuple[type, ...]) -> list[ast.expr]:
    """Returns the parts that these signs join, outside any brackets. A fraction such as 1/2 is one part."""
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, signs) or in_brackets(node, parent):
        return [node]
    if isinstance(node.op, ast.Div) and _is_constant(node):
        return [node]
    return [*_operands(node.left, node, signs), node.right]


def _compared(node: ast.expr, parent: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Compare) and not in_brackets(node, parent):
        return [node.left, *node.comparators]
    return [node]


def _are_whole(then: list[ast.expr], otherwise: list[ast.expr], neutral: int) -> bool:
    """Returns whether two branches are single parts, or show by repeating one that each is meant whole."""
    if len(then) == len(otherwise) == 1:
        return True
    if ast.dump(then[0]) == ast.dump(otherwise[0]) and not _is_number(then[0], neutral):
        return True
    named = {ast.dump(part) for part in then if not _is_constant(part)}
    return any(ast.dump(part) in named for part in otherwise)


def _is_constant(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


def _is_number(node: ast.expr, number: int) -> bool:
    return isinstance(node, ast.Constant) and node.value == number
