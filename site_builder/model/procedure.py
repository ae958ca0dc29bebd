"""A procedure, with what its page, its sheet and search show of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from calculators import kit
from calculators.kit.answers.amounts import number_words
from calculators.kit.language import _
from calculators.kit.rules.expressions import Measure
from calculators.kit.rules.inputs import Input, StrengthInput, WithOptions
from calculators.kit.rules.procedures import ProcedureStep

from .text import Reading, Text


@dataclass(frozen=True, slots=True)
class Procedure:
    """`rules` is all that its calculator reads."""

    rules: kit.Procedure
    about: Text
    #: The author's own words for each step, by its id.
    texts: Mapping[str, Text]
    #: For each step that uses tables or a matrix, by its id: those, by theirs.
    step_tables: Mapping[str, Mapping[str, kit.Source]]
    #: Its own and its steps'.
    readings: tuple[Reading, ...]

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def title(self) -> str:
        return self.rules.title

    @property
    def url(self) -> str:
        return self.rules.url

    @property
    def tables(self) -> list[str]:
        """The ids of the tables and matrices that it uses, in order."""
        return list(dict.fromkeys(id for tables in self.step_tables.values() for id in tables))

    def sources_of(self, step: ProcedureStep) -> list[kit.Source]:
        return [*self.step_tables.get(step.id, {}).values(), *step.see]

    def input_values(self) -> dict[str, str]:
        """By an input's title, the numbers behind its choices or its multipliers, if it has any."""
        return {each.title: words for each in self.rules.inputs if (words := _values_of(each))}

    def measures(self) -> list[tuple[Measure, str]]:
        """Each outcome and each mean, and what it stands for."""
        outcomes = [
            (each, _("If %(condition)s.", condition=each.formula.words)) for each in self.rules.outcomes
        ]
        return outcomes + [
            (each, _("It is %(value)s.", value=each.formula.words)) for each in self.rules.means
        ]


def _values_of(declared: Input) -> str:
    if isinstance(declared, StrengthInput):
        return "; ".join(
            _("%(input)s: %(value)s", input=each.title, value=f"×{number_words(each.factor)}")
            for each in declared.multipliers
        )
    if not isinstance(declared, WithOptions):
        return ""
    entries = []
    for option in declared.options if declared.figures else ():
        numbers = (
            number_words(by_option[option.id])
            if name == "value"
            else f"{name.replace('-', ' ')} {number_words(by_option[option.id])}"
            for name, by_option in declared.figures.items()
        )
        entries.append((option.title, ", ".join(numbers)))
    between = ";\n" if len(declared.figures) > 1 else "; "
    return between.join(_("%(input)s: %(value)s", input=title, value=value) for title, value in entries)
