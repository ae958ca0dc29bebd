"""One step while it is being read, with all that it may refer to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from typing import Any, NamedTuple, NoReturn

from calculators.kit import Dice
from calculators.kit.language import _
from calculators.kit.rules.details import Detail
from calculators.kit.rules.dice import MOST_THROWS
from calculators.kit.rules.expressions import Formula
from calculators.kit.rules.steps import ProcedureStep

from ...problems import Located, Problems
from .. import schema
from ..expressions import operations
from ..expressions.checker import formula_of, read_term
from ..expressions.conversions import Wanted
from ..expressions.terms import TypedExpression, Vocabulary

_MOST_ADDENDS = 50


class BrokenStep(Exception):
    """The step has an error, which has been reported."""


class ReadStep(NamedTuple):
    """A step that has been read. `term` is what its id stands for in later expressions, if anything."""

    step: ProcedureStep
    term: TypedExpression | None = None


@dataclass(frozen=True)
class StepDraft:
    id: Located
    typed: schema.Step
    #: The step's title.
    name: str
    vocabulary: Vocabulary
    problems: Problems
    #: The fields that every kind of step has, but for its details.
    common: Mapping[str, Any]
    #: The details that `unless_worded` has left out.
    behind_text: list[Detail] = field(default_factory=list)

    def fail(self, where: Located, message: str) -> NoReturn:
        self.problems.error(where, message)
        raise BrokenStep

    def term(
        self, text: Located, wanted: Wanted, options: Mapping[str, str] | None = None
    ) -> TypedExpression:
        term = read_term(text, wanted, self.vocabulary, self.problems, options)
        if term is None:
            raise BrokenStep
        return term

    def sum(self, texts: Sequence[Located], wanted: Wanted) -> TypedExpression | None:
        """Returns the sum of a list of expressions, or None if it is empty."""
        if len(texts) > _MOST_ADDENDS:
            self.fail(
                texts[0], f"a list to add up is past the limit of {_MOST_ADDENDS}. Split it into steps."
            )
        if len(texts) > 1 and wanted == "any":
            wanted = "number"
        terms = [self.term(text, wanted) for text in texts]
        if len(terms) < 2:
            return terms[0] if terms else None
        return replace(reduce(partial(operations.arithmetic, "+"), terms), is_list=True)

    def at_least(self, texts: Sequence[Located]) -> TypedExpression | None:
        """Returns the sum of a target's parts, which may be typed as rulebooks print them: 4+."""
        return self.sum([text.part(re.sub(r"^([0-9]+)\+$", r"\1", text)) for text in texts], "number")

    def fields(self, *details: Detail) -> dict[str, Any]:
        """Returns the fields that every step has, with its condition and then these details."""
        when = self.common["when"]
        only_if = [Detail(_("Only if"), when.words)] if when else []
        return {**self.common, "details": (*only_if, *details), "behind_text": tuple(self.behind_text)}

    def unless_worded(self, *details: Detail) -> list[Detail]:
        """Returns the details that the author's `in-words` does not stand in for: tables of amounts."""
        shown = []
        for detail in details:
            if (detail.rows and not detail.is_formula) or not self.typed.in_words:
                shown.append(detail)
            elif detail not in self.behind_text:
                self.behind_text.append(detail)
        return shown


def formula(term: TypedExpression | None) -> Formula | None:
    return formula_of(term) if term else None


def nothing_of(term: TypedExpression) -> Any:
    """Returns what a value is where its step does not arise."""
    return {"switch": False, "text": "", "list": ()}.get(term.kind, 0)


def slots_of(*terms: TypedExpression) -> dict[str, Any]:
    """Returns the names under which the engine keeps these terms, each with its value if skipped."""
    return {term.expression.detail: nothing_of(term) for term in terms if term.expression.operation == "name"}


def too_many_throws(dice: Dice) -> str:
    if dice.out_of <= MOST_THROWS:
        return ""
    return f"rules on single dice take dice that fall in at most {MOST_THROWS:,} ways. Roll a 'pool' instead."
