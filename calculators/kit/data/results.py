"""A results table, as a calculator sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.columns import resolve
from ..engine.odds import column_ways
from ..engine.question import question_for
from ..rules.modifiers import Effect
from ..rules.numbers import Exact
from ..rules.results import Results
from ..rules.sources import pick
from .arguments import checked, exact
from .lookup import Lookup


class ResultsTable(Results):
    def ways(self, column: int, drm: int = 0) -> dict[str, int]:
        """Returns how many rolls give each result of a column."""
        return column_ways(self, column, drm)

    def look_up(
        self,
        line: str | None = None,
        *,
        value: Exact | float = 0,
        defense: Exact | float = 0,
        column: str = "",
        modifiers: Mapping[str, Sequence[str]] | None = None,
        inputs: Mapping[str, Any] | None = None,
        shift: int = 0,
        drm: int = 0,
    ) -> Lookup:
        """Returns one use of the table.

        `value` is the attack if the table compares it with a `defense`. `column` is a heading. `inputs` has
        the counts of counted modifiers, and the table's own inputs.
        """
        given = checked(self.inputs, inputs or {})
        for id, chosen in (modifiers or {}).items():
            group = pick("group of modifiers", id, self.modifiers)
            given[id] = tuple(pick("modifier", key, group.modifiers).option.id for key in chosen)
        strength = exact(value)
        given |= {"value": strength, "attack": strength, "defense": exact(defense), "column": column}
        given["line"] = self.line(line).id if line else ""
        return Lookup(resolve(question_for(self, given, Effect(shift, drm))))
