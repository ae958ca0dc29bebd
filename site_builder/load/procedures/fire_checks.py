"""Finds the slips in firing and in taking hits that would otherwise give a wrong answer in silence."""

from collections.abc import Iterator, Sequence

from calculators.kit.engine.evaluate import evaluate
from calculators.kit.rules.armies import COUNT, TYPE, UNIT, UnitChart
from calculators.kit.rules.expressions import Expression
from calculators.kit.rules.inputs import RosterInput
from calculators.kit.rules.steps import Pool

from ...problems import Located
from .draft import StepDraft

_ARITHMETIC = ("+", "-", "*", "/", "//", "negative", "min", "max", "round", "round_down", "round_up")


def figures_read(expressions: Sequence[Expression]) -> set[str]:
    """Returns the figures of `unit` that are read, without those in the parts meant for the other side."""
    read = set()
    for operation, parts, detail in expressions:
        if operation == "unit":
            read.add(detail)
        elif operation == "if" and not parts[0].names():
            read |= figures_read([parts[1] if evaluate(parts[0], {}) else parts[2]])
        elif operation != "and" or all(part.names() or evaluate(part, {}) for part in parts):
            read |= figures_read(parts)
    return read


def check_volley(draft: StepDraft, side: RosterInput, enemy: RosterInput | None, pool: Pool) -> None:
    """Reports a whole army's sum where one unit's figure must be meant."""
    group = pool.groups[0]
    for formula in filter(None, (group.size, group.at_least, group.at_most)):
        for figure in _sums_in(formula.expression, side):
            if formula.expression.operation == "army" and figure in side.chart.titles:
                how = f"For each unit's own, write unit.{figure}. For the sum, work it out in a step before."
                draft.fail(draft.id, f"every unit would fire with the whole army's '{figure}'. {how}")
    if COUNT in _sums_in(group.size.expression, side):
        how = "For one die each, take 'dice' out. For so many dice in all, write a 'pool' and then a 'lose'."
        draft.fail(draft.id, f"'dice' is for each unit, so every unit would roll for the whole army. {how}")
    for formula in filter(None, (group.at_least, group.at_most, group.drm)):
        if enemy:
            check_one_target(draft, enemy, formula.expression)


def check_one_target(draft: StepDraft, enemy: RosterInput, expression: Expression) -> None:
    """Reports a number of the enemy's that is added up over its units, as every ship's shield would be."""
    for figure in _sums_in(expression, enemy):
        if figure != COUNT and type(next(iter(enemy.chart.types.values())).values.get(figure)) is int:
            draft.fail(
                draft.id,
                f"this adds up the '{figure}' of all the units of '{enemy.id}'. For one unit's, write "
                f"first.{figure} or highest.{figure} after the dot. For the sum, add a step before.",
            )


def _sums_in(expression: Expression, roster: RosterInput) -> Iterator[str]:
    """Yields the figures of a roster whose sums are part of a number, and not only of a condition."""
    operation, parts, detail = expression
    if operation == "army" and parts[0].detail == roster.id and detail[0] == "total":
        yield detail[1]
    elif operation in ("if", *_ARITHMETIC):
        for part in parts[operation == "if" :]:
            yield from _sums_in(part, roster)


def check_supports(draft: StepDraft, volleys: Sequence[Pool]) -> None:
    """Reports a support that nothing reads, or that one army gives to both."""
    #: The limit of each side that reads a support, by the support's name.
    given: dict[str, dict[str, Expression]] = {}
    for volley in volleys:
        assert volley.firing
        read = figures_read(volley.expressions)
        for support in volley.firing.supports:
            limits = given.setdefault(support.id[1:], {})
            if support.id in read:
                limits[volley.firing.roster] = support.most.expression
    for name, limits in given.items():
        if not limits:
            how = f"Say what it does, as in 'at-most: unit.attack + {name}'."
            draft.fail(draft.id, f"nothing names '{name}', so the support changes nothing. {how}")
        first, *others = limits.values()
        if others == [first] and len(named := first.names() & limits.keys()) == 1:
            (side,) = named
            draft.fail(
                draft.id,
                f"the units of '{side}' would support both sides. For each side's own, write 'side' for "
                f"'{side}' in 'up-to'. For one side only, write ({name} and side.{side}) where it counts.",
            )


def check_unit_condition(draft: StepDraft, text: Located, condition: Expression, chart: UnitChart) -> None:
    """Reports `and` where `or` is meant, and the other way round."""
    if condition.operation not in ("and", "or"):
        return
    fixed = {TYPE, *chart.titles} - {chart.health, *(each.id for each in chart.own)}
    if condition.names() != {UNIT} or not figures_read([condition]) <= fixed:
        return
    units = [{UNIT: {**each.values, TYPE: id, COUNT: 1}} for id, each in chart.types.items()]
    operation, parts, _detail = condition
    meets = []
    try:
        for unit in units:
            meets.append([evaluate(part, unit) for part in parts])
    except ArithmeticError:
        return
    if operation == "and" and not any(map(all, meets)) and all(map(any, zip(*meets, strict=True))):
        draft.fail(text, "no unit is all of these at once. For several kinds, list them, as in [a, b].")
    if operation == "or" and all(map(any, meets)) and sum(part.operation == "not" for part in parts) > 1:
        how = "To leave out several kinds, join them with 'and', as in 'not a and not b'."
        draft.fail(text, f"every unit meets one of these, and any one will do. {how}")
