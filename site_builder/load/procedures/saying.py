"""Reads `say`: the author's words for a result, with values in braces."""

import re
from collections.abc import Sequence, Set

from calculators.kit.rules.steps import ProcedureStep, Repeat, RollDice, RollOnTable, Rounds
from calculators.kit.rules.wording import TURN, Saying, Slot
from calculators.kit.words import shorten

from ...model import plain
from ...problems import Located
from ..expressions.checker import read_formula, read_term
from ..expressions.terms import NUMBERS, Vocabulary, named
from ..links.inline import REFERENCE, Linker, Scope
from ..schema.procedures import SayLine
from ..tables.citations import Citations

#: A value in braces. {=name} is none: it is a figure, which the linker fills in.
_SLOT = re.compile(r"\{(?!=)([^{}]*)\}")
_WRONG_BRACKETS = re.compile(r"[\[<$]([a-z][a-z0-9.-]*[a-z0-9])")
_FIGURE = re.compile(r"\{=[^{}]*\}")


def with_turn(vocabulary: Vocabulary, name: str) -> Vocabulary:
    """Returns a vocabulary for what is said after each repeat or round, in which `name` is its number."""
    inner = vocabulary.copy()
    inner.add(name, named(TURN, "whole", name))
    if inner.terms.pop("first_round", None):
        inner.barred["first_round"] = "here, write round == 1."
    return inner


class SayingLoader:
    def __init__(self, linker: Linker, citations: Citations) -> None:
        self._linker, self._citations, self._problems = linker, citations, linker.problems

    def read(self, lines: Sequence[SayLine], vocabulary: Vocabulary, scope: Scope) -> tuple[Saying, ...]:
        """Returns the lines, leaving out any that has an error."""
        sayings: list[Saying] = []
        always: Located | None = None
        for line in lines:
            text = line.otherwise if line.text is None else line.text
            assert text is not None
            if line.otherwise is not None and always is not None:
                why = f"{shorten(always)} has no 'when', so it is always said and this never is."
                self._problems.error(text, f"{why} Give it one.")
            when = read_formula(line.when, "switch", vocabulary, self._problems)
            if line.when is None:
                always = text
            saying = Saying(
                typed=text,
                parts=self._parts(text, vocabulary, scope),
                when=when.expression if when else None,
                when_words=when.words if when else "",
                otherwise=line.otherwise is not None,
                see=self._citations.see(line.see, scope),
            )
            sayings.append(saying)
        return tuple(sayings)

    def _parts(self, text: Located, vocabulary: Vocabulary, scope: Scope) -> tuple[str | Slot, ...]:
        if re.search(r"[{}]", _FIGURE.sub("", _SLOT.sub("", text))):
            self._problems.error(
                text, "its braces do not pair up. A value is written {hits} or {hits|hit|hits}."
            )
            return ()
        self._check_for_lost_braces(text, vocabulary)
        parts: list[str | Slot] = []
        for at, piece in enumerate(_SLOT.split(text)):
            if at % 2 == 0:
                words = plain(self._linker.text(text.part(piece), scope, autolink=False))
                # The linker drops the spaces at both ends.
                parts.append(piece.replace(piece.strip(), words) if piece.strip() else piece)
            elif slot := self._slot(text.part(piece), vocabulary):
                parts.append(slot)
        for first, between, second in zip(parts, parts[1:], parts[2:], strict=False):
            if (
                isinstance(second, Slot)
                and len(second.forms) > 1
                and (first, between) == (second._replace(forms=()), " ")
            ):
                self._problems.error(
                    text, "this shows a number twice, since {hits|hit|hits} has the number too."
                )
        return tuple(part for part in parts if part)

    def _check_for_lost_braces(self, text: Located, vocabulary: Vocabulary) -> None:
        words = re.sub(rf"{REFERENCE}|\{{[^{{}}]*\}}", "", text)
        if "|" in words:
            self._problems.error(text, "a '|' stands outside braces. A value is written {hits|hit|hits}.")
            return
        for match in _WRONG_BRACKETS.finditer(words):
            if match[1].partition(".")[0] in vocabulary:
                self._problems.error(text, f"a value stands in braces. Write {{{match[1]}}}.")

    def _slot(self, typed: Located, vocabulary: Vocabulary) -> Slot | None:
        source, *forms = (part.strip() for part in typed.split("|"))
        term = read_term(typed.part(source), "shown", vocabulary, self._problems)
        if term is None:
            return None
        # A choice is known by its title, a roster by its units, and a table's number by that number.
        is_choice = term.kind in ("list", "army") or term.expression.operation == "chosen"
        if term.as_number and (forms or not is_choice):
            term = term.as_number
        if forms and term.kind not in (*NUMBERS, "switch"):
            self._problems.error(typed, f"{shorten(source)} is no number, so no words go after a '|'.")
        elif term.kind == "switch" and not 1 <= len(forms) <= 2:
            how = f"Give the words for each, as in {{{source}|enough|too few}}"
            if "total" in term.fields:
                how += f", or write {{{source}.total}} for the number rolled"
            self._problems.error(typed, f"{shorten(source)} is a yes or no. {how}.")
        return Slot(term.expression, dict(term.options), tuple(forms))


def with_said_values(steps: Sequence[ProcedureStep], names: Set[str]) -> tuple[ProcedureStep, ...]:
    """Returns the steps, with each roll told which of its values are said. It works out no others."""
    marked = []
    for step in steps:
        if isinstance(step, Repeat | Rounds):
            step = step.replace(steps=with_said_values(step.steps, names))
        elif isinstance(step, RollDice | RollOnTable):
            step = step.replace(said=tuple(name for name in step.gives if name in names))
        marked.append(step)
    return tuple(marked)
