"""Merges states that a step cannot tell apart, while the values that it reads are brought together.

A sum of six rolls only needs each running total, not every way for the six to fall. So of the rows
that give the same totals, one stands for all, and the step is then worked out as usual.
"""

from collections.abc import Collection, Iterator, Sequence, Set
from typing import Any

from ..engine.evaluate import Values, evaluate
from ..rules.expressions import Expression
from ..rules.steps import Calculate, Change, Lose, Pool, ProcedureStep, RollDice, RollOnTable
from .limits import Budget
from .states import Joint, Row, Weights

#: The fewest rows that are worth merging. Fewer would cost more than it saves.
_FEWEST_ROWS = 100
_ZERO = Expression("constant", (), 0)


def looked_at(step: ProcedureStep) -> list[Expression]:
    """Returns expressions whose values settle what the step does and hands on."""
    seen = [step.when.expression] if step.when else []
    if isinstance(step, Calculate):
        seen.append(step.formula.expression)
    elif isinstance(step, Lose):
        seen += [step.amount.expression, *step.placing]
    elif isinstance(step, Change):
        seen += [formula.expression for formula in step.formulas.values()]
    elif isinstance(step, RollDice | Pool | RollOnTable):
        seen += step.expressions
    else:
        seen += [Expression("name", (), name) for name in step.reads]
    return seen + [Expression("name", (), name) for name in (*step.changes, *step.passed_on)]


class Merger:
    def __init__(self, looks_at: ProcedureStep | Sequence[Expression], known: Values, budget: Budget) -> None:
        self._looks_at, self._known, self._budget = looks_at, known, budget
        #: Whether any row now stands for others.
        self.merged = False

    def __call__(self, joint: Joint) -> Joint:
        """Returns the joint with one row for all that give the expressions the same values."""
        if len(joint.rows) < _FEWEST_ROWS:
            return joint
        expressions = self._looks_at if isinstance(self._looks_at, Sequence) else looked_at(self._looks_at)
        at_hand = {*joint.names, *self._known}
        parts: list[Expression] = []
        for expression in expressions:
            parts += settled_parts(expression, joint.names, at_hand)
        if {part.detail for part in parts if part.operation == "name"}.issuperset(joint.names):
            return joint
        self._budget.spend(len(joint.rows))
        values = dict(self._known)
        standing: dict[Row, Row] = {}
        rows: Weights = {}
        for row, weight in joint.rows.items():
            values.update(zip(joint.names, row, strict=True))
            first = standing.setdefault(tuple([value_or_fault(part, values) for part in parts]), row)
            rows[first] = rows.get(first, 0) + weight
        self.merged = self.merged or len(rows) < len(joint.rows)
        return Joint(joint.names, rows)


def value_or_fault(part: Expression, values: Values) -> Any:
    try:
        return evaluate(part, values)
    except ArithmeticError as error:
        # The rest of the expression may rule this case out. If not, the step meets the fault itself.
        return type(error)


def settled_parts(expression: Expression, names: Collection[str], at_hand: Set[str]) -> Iterator[Expression]:
    """Yields the largest parts that read any of `names`, and nothing that is not at hand."""
    read = expression.names()
    if read.isdisjoint(names):
        return
    if read <= at_hand:
        yield expression
        return
    others: list[Expression] = []
    if expression.operation in ("+", "-"):
        yield _running_total(expression, at_hand, others)
    elif expression.operation in ("min", "max", "and", "or"):
        ready = [part for part in expression.parts if part.names() <= at_hand]
        others = [part for part in expression.parts if part not in ready]
        yield from [expression._replace(parts=tuple(ready))] if len(ready) > 1 else ready
    else:
        others = list(expression.parts)
    for part in others:
        yield from settled_parts(part, names, at_hand)


def _running_total(expression: Expression, at_hand: Set[str], left_out: list[Expression]) -> Expression:
    """Returns a sum with 0 for each term that is not at hand. Those terms are added to `left_out`."""
    if expression.names() <= at_hand:
        return expression
    if expression.operation not in ("+", "-"):
        left_out.append(expression)
        return _ZERO
    return expression._replace(
        parts=tuple(_running_total(each, at_hand, left_out) for each in expression.parts)
    )
