"""Checks a roster: an input that holds units of the types in a matrix."""

from collections.abc import Mapping
from typing import Any

from calculators import kit
from calculators.kit.data.army_text import read_army
from calculators.kit.data.units import is_blank, printed_figures, unit_chart
from calculators.kit.rules.armies import MOST_UNITS, OwnFigure, UnitChart
from calculators.kit.rules.numbers import printed_number
from calculators.kit.words import shorten

from ..model import Matrix
from ..problems import Located, Problems
from . import schema
from .calculators.data import calculator_matrix
from .expressions.armies import ARMY_WORDS
from .expressions.terms import name_of
from .ids import check_id, check_known
from .links.inline import Linker
from .tables.citations import Citations
from .tables.effects import read_limits

#: The keys that only a roster takes.
ROSTER_KEYS = ("types", "own", "health", "most")
_MOST_OWN_VALUES = 100


def roster_fields(
    reference: Located,
    typed: schema.Input,
    matrices: Mapping[str, Matrix],
    linker: Linker,
    citations: Citations,
) -> dict[str, Any] | None:
    """Returns the chart and the default of a roster, or None if it has an error."""
    problems = linker.problems
    if linker.targets.is_unreadable(reference) or not check_known(reference, matrices, "matrix", problems):
        return None
    before = problems.errors
    own = [_own_figure(name, text, typed, problems) for name, text in typed.own.items()]
    if not 0 < typed.most <= MOST_UNITS:
        problems.error(reference, f"'most' goes from 1 to the limit of {MOST_UNITS} units.")
    if problems.errors > before:
        return None
    matrix = calculator_matrix(matrices[reference], kit.Source("", ""), citations)
    try:
        chart = unit_chart(matrix, types=typed.types, own=own, health=typed.health or "", most=typed.most)
    except kit.DataError as error:
        problems.error(error.culprit if isinstance(error.culprit, Located) else reference, str(error))
        return None
    _check_names(reference, chart, problems)
    _check_numbers(reference, matrix, chart, problems)
    try:
        default = read_army(",".join(typed.default), chart).listed
    except ValueError as error:
        problems.error(typed.default[0], f"the default is wrong. {error}")
        return None
    return {"chart": chart, "default": default}


def _own_figure(name: Located, text: Located, typed: schema.Input, problems: Problems) -> OwnFigure:
    check_id(name, "figure", problems)
    low, high = read_limits(text, problems)
    if high - low >= _MOST_OWN_VALUES:
        problems.error(text, f"a unit's own figure has at most {_MOST_OWN_VALUES} values.")
    if name == typed.health and low < 1:
        problems.error(text, f"a unit with no '{name}' is lost, so start at 1, as in 1-{high}.")
    return OwnFigure(name, low, high)


def _check_names(reference: Located, chart: UnitChart, problems: Problems) -> None:
    """Reports a name that would mean two things after the roster's dot."""
    figures = {name_of(name) for name in chart.titles}
    for id in chart.types:
        if name_of(id) in figures:
            problems.error(
                reference, f"'{id}' is both a type of unit and a figure in '{reference}'. Rename one."
            )
    for id in (*chart.types, *chart.titles):
        if name_of(id) in ARMY_WORDS:
            problems.error(
                reference, f"every roster has a field '{id}', so give '{id}' in '{reference}' another id."
            )


def _check_numbers(reference: Located, matrix: kit.Matrix, chart: UnitChart, problems: Problems) -> None:
    """Warns of a cell that keeps a column of numbers from being read as numbers."""
    printed = [printed_figures(matrix, id) for id in chart.types]
    for name in chart.titles:
        texts = [each[name] for each in printed if not is_blank(each.get(name, ""))]
        words = [text for text in texts if printed_number(text) is None]
        if words and 2 * len(words) <= len(texts):
            how = f"Give that cell its number, as in 'figures: {{{name}: 2}}'."
            where = words[0] if isinstance(words[0], Located) else reference
            problems.warn(
                where, f"{shorten(words[0])} is no number, so a roster cannot count with '{name}'. {how}"
            )
