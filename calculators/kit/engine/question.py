"""One use of a results table, as it is asked."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..rules.modifiers import Effect
from ..rules.numbers import Exact
from ..rules.results import Line, Results
from .evaluate import Values
from .inputs import values_of


class Question(NamedTuple):
    table: Results
    line: Line
    #: The table's inputs, as `values_of` gives them. A table with one strength has it as "value".
    values: Values
    #: The player's own modifiers, which are added after all caps.
    own: Effect = Effect()

    @property
    def attack(self) -> Exact:
        attack: Exact = self.values.get("value", self.values.get("attack", 0))
        return attack

    @property
    def defense(self) -> Exact:
        defense: Exact = self.values.get("defense", 0)
        return defense

    @property
    def heading(self) -> str:
        """Returns the chosen heading, on a table whose columns are picked by name."""
        return "".join(self.values.get("column", ()))

    def with_attack(self, attack: Exact) -> "Question":
        return self._replace(values={**self.values, "value" if "value" in self.values else "attack": attack})


def question_for(table: Results, given: Mapping[str, Any], own: Effect) -> Question:
    """Returns the question that the inputs in `given` ask. The others have their defaults."""
    values = values_of(table.inputs, given)
    line = table.line(values["line"][0]) if values.get("line") else table.first_line
    return Question(table, line, values, own)
