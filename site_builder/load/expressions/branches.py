"""Finds missing brackets that leave two readings, as in 7 + 2 if fort else 0.

Python lets `if` and a comparison govern all that stands around them. A person often means only what is next
to them. With `not`, it is the other way round.
"""

import ast
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from .syntax import WrongExpression, as_typed, in_brackets, stands_in_brackets, two_readings

_SUM = (ast.Add, ast.Sub)
_PRODUCT = (ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)


class _Branch(NamedTuple):
    node: ast.expr
    #: The operands that its signs join, outside any brackets.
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


def check_counted(node: ast.Compare) -> None:
    """Raises WrongExpression for a comparison that counts as 1 or 0, and has a bare sum on one side."""
    before, after = _operands(node.left, node, _SUM), _operands(node.comparators[-1], node, _SUM)
    if (len(before) > 1 or len(after) > 1) and not stands_in_brackets(node):
        raise two_readings(
            node,
            "a comparison counts as 1 or 0 here, and it is not clear how far it reaches.",
            (_bracketed(node, [(before[-1], after[0])]), "to compare the numbers next to it"),
            (f"({as_typed(node)})", "to compare the whole sum"),
        )


def check_denial(node: ast.BoolOp) -> None:
    """Raises WrongExpression for `not a or b or c`, which reads as a list of what does not hold."""
    first, *others = node.values
    if not isinstance(first, ast.UnaryOp) or not isinstance(first.op, ast.Not) or in_brackets(first, node):
        return
    # A second `not`, or a second test of the same name, shows that each part is meant alone.
    later: list[ast.AST] = []
    for other in others:
        later += ast.walk(other)
    names = {part.id for part in ast.walk(first) if isinstance(part, ast.Name)}
    is_list = not any(isinstance(part, ast.Not) or getattr(part, "id", "") in names for part in later)
    if isinstance(node.op, ast.Or) and len(others) > 1 and is_list:
        raise two_readings(
            node,
            "it is not clear how far 'not' reaches.",
            (_bracketed(node, [(first.operand, others[-1])]), "if none of them may hold"),
            (_bracketed(node, [(first, first)]), "to deny only the first"),
        )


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


def _bracketed(node: ast.expr, stretches: list[tuple[ast.expr, ast.expr]]) -> str:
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
