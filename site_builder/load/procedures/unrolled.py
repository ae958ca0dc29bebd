"""Finds a roll that may not be made, and whose 0 would then pass for a very low roll."""

from collections.abc import Iterator, Mapping, Sequence

from calculators.kit.engine.evaluate import is_within
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.procedures import Procedure
from calculators.kit.rules.steps import Calculate, Pool, ProcedureStep, RollDice, RollOnTable, every_step

from ...problems import Located, Problems
from ..expressions.terms import dice_terms
from .flow import expressions_of


def check_unrolled(procedure: Procedure, places: Mapping[str, Located], problems: Problems) -> None:
    steps = list(every_step(procedure.steps))
    readers: list[tuple[Located, list[Expression]]] = []
    for step in steps:
        if step.name:
            condition = [step.when.expression] if step.when else []
            readers.append((places[step.id], [*expressions_of(step), *condition]))
        if isinstance(step, RollOnTable) and step.roll:
            # A table would read the 0 on its lowest row.
            readers[-1][1].append(Expression("<", (step.roll.expression, Expression("constant", (), 1))))
        for saying in step.say:
            arises = [step.when.expression] if step.when else []
            readers.append((places[step.id], [*saying.expressions(), *arises]))
    for measures in procedure.measures_after.values():
        readers += [(each.id, [each.formula.expression]) for each in measures if isinstance(each.id, Located)]
    for saying in procedure.say:
        if isinstance(saying.typed, Located):
            readers.append((saying.typed, saying.expressions()))
    values = {step.id: step.formula.expression for step in steps if isinstance(step, Calculate)}

    for roll in steps:
        numbers = _numbers_rolled(roll)
        if not (roll.when and numbers):
            continue
        guards = {f"{roll.id}.rolled"}
        for id, expression in values.items():
            if _is_guarded([expression], roll.when.expression, guards):
                guards.add(id)
            elif _bare_name(expression) in numbers:
                numbers.add(id)
        for where, expressions in readers:
            low = set[str]().union(*map(_tested_for_low, expressions))
            if low & numbers and not _is_guarded(expressions, roll.when.expression, guards):
                problems.error(
                    where,
                    f"'{roll.id}' counts as 0 where it is not rolled, so it would pass for low. If the test "
                    f"then fails, write '{roll.id}.rolled and' before it. If it then holds, write "
                    f"'not {roll.id}.rolled or' before it. In a step, add 'when: {roll.id}.rolled'.",
                )


def _numbers_rolled(step: ProcedureStep) -> set[str]:
    """Returns the names of the step's values that are what the dice show, not a count of successes."""
    if isinstance(step, RollDice):
        return set(step.gives)
    if isinstance(step, RollOnTable):
        return {f"{step.id}.{name}" for name in ("total", *dice_terms(2))}
    return set(step.counts) if isinstance(step, Pool) and step.adds_up else set()


def _is_guarded(expressions: Sequence[Expression], condition: Expression, guards: set[str]) -> bool:
    """Returns whether the expressions ask if the roll is made: by its condition, or by one of `guards`."""
    return any(
        expression.names() & guards or condition in expression.all_parts() for expression in expressions
    )


def _tested_for_low(expression: Expression) -> Iterator[str]:
    """Yields the names that stand on the low side of a comparison, or pick a band that holds 0."""
    for part in expression.all_parts():
        if part.operation in ("<", "<=", ">", ">="):
            yield _bare_name(part.parts[0 if "<" in part.operation else 1])
        elif part.operation == "bands" and any(n and is_within(0, low, high) for low, high, n in part.detail):
            yield _bare_name(part.parts[0])


def _bare_name(expression: Expression) -> str:
    """Returns the name that an expression is, but for a fixed number added or taken away; or else ""."""
    if expression.operation in ("+", "-") and expression.parts[1].operation == "constant":
        return _bare_name(expression.parts[0])
    return expression.detail if expression.operation == "name" else ""
