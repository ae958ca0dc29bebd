"""A procedure, with what its page, its sheet and search show of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

from calculators import kit
from calculators.kit.answers.amounts import number_words
from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.expressions import Measure
from calculators.kit.rules.inputs import Input, StrengthInput, WithOptions
from calculators.kit.rules.steps import ProcedureStep, every_step

from .text import Reading, Text
from .with_rules import WithRules

#: The operations that work something out. A mean that is none of these only names a value.
_WORKED_OUT = ("+", "-", "*", "/", "//", "%", "if", "min", "max", "abs", "round", "round_down", "round_up")


@dataclass(frozen=True, slots=True)
class Procedure(WithRules):
    """A procedure. `rules` is all that its calculator reads."""

    rules: kit.Procedure
    about: Text
    #: The author's own words for each step, by its id.
    texts: Mapping[str, Text]
    #: The tables or the matrix that each step uses, by the step's id and then by theirs.
    step_tables: Mapping[str, Mapping[str, kit.Source]]
    #: The readings of the procedure and of its steps.
    readings: tuple[Reading, ...]

    @property
    def tables(self) -> list[str]:
        """Returns the ids of the tables and matrices that it uses, in order."""
        return list(dict.fromkeys(chain.from_iterable(self.step_tables.values())))

    def sources_of(self, step: ProcedureStep) -> list[kit.Source]:
        """Returns the tables and rules that a step cites, but for those that its details lead to."""
        linked = {detail.url for detail in step.details}
        tables = self.step_tables.get(step.id, {}).values()
        return [*(table for table in tables if table.url not in linked), *step.see]

    def choices(self) -> list[Detail]:
        """Returns a table for each input whose choices or multipliers have numbers that no step lists."""
        steps = [step for step in every_step(self.rules.steps) if step.shown]
        listed: set[str] = set()
        for step in steps:
            for detail in step.details:
                listed.update(detail.spells_out)
        tables = (_numbers_of(each, each.id in listed) for each in self.rules.inputs)
        return [table for table in tables if table]

    def formulas(self) -> list[tuple[str, str, tuple[Detail, ...]]]:
        """Returns the id, title and formulas of each part that the page hides or has only words for."""
        found = []
        for step in every_step(self.rules.steps):
            details = step.behind_text + (step.details if step.hidden else ())
            if any(detail.text != step.name for detail in details):
                found.append((step.id, step.name, details))
        for each in self.rules.outcomes:
            if each.text:
                found.append((f"outcome {each.id}", each.title, (Detail(text=each.formula.words),)))
        return found

    def measures(self) -> list[tuple[Measure, str]]:
        """Returns the outcomes and means that say more than the steps do, each with its words or formula."""
        told = []
        for each in (*self.rules.outcomes, *self.rules.means):
            is_copy = each.formula.words == each.title or (
                each in self.rules.means and each.formula.expression.operation not in _WORKED_OUT
            )
            if each.text or each.see or not is_copy:
                told.append((each, each.text or each.formula.words))
        return told


def _numbers_of(declared: Input, values_are_listed: bool) -> Detail | None:
    if isinstance(declared, StrengthInput) and declared.multipliers:
        factors = tuple((each.title, f"×{number_words(each.factor)}") for each in declared.multipliers)
        return Detail(rows=factors, heads=(declared.title, _("Counts as")))
    if not isinstance(declared, WithOptions):
        return None
    figures = {
        name: each for name, each in declared.figures.items() if name != "value" or not values_are_listed
    }
    rows = []
    for option in declared.options:
        rows.append((option.title, *(number_words(numbers[option.id]) for numbers in figures.values())))
    heads = [_("Counts as") if name == "value" else name.replace("-", " ").capitalize() for name in figures]
    return Detail(rows=tuple(rows), heads=(declared.title, *heads)) if figures else None
