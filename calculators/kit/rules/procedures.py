"""A procedure: inputs, steps in order, and the outcomes that players want the chances of."""

from collections.abc import Mapping
from functools import cached_property

from .expressions import Measure
from .inputs import Input, RosterInput
from .sources import EMPTY, Reading, Source
from .steps import Fire, LoseUnits, ProcedureStep, every_step
from .wording import Saying, names_in


class Procedure(Source):
    id: str
    summary: str = ""
    inputs: tuple[Input, ...]
    steps: tuple[ProcedureStep, ...]
    outcomes: tuple[Measure, ...] = ()
    means: tuple[Measure, ...] = ()
    #: The id of the step that works out each named result, by the result's id.
    results: Mapping[str, str] = EMPTY
    #: The results that no answer lists, though they are among its values.
    hidden_results: tuple[str, ...] = ()
    #: What the player is told at the end.
    say: tuple[Saying, ...] = ()
    readings: tuple[Reading, ...] = ()

    @cached_property
    def has_dice(self) -> bool:
        return any(step.rolls_dice for step in every_step(self.steps))

    @cached_property
    def sides(self) -> list[RosterInput]:
        """Returns the rosters that may take hits."""
        hit: set[str] = set()
        for step in every_step(self.steps):
            hit.update(step.changes if isinstance(step, LoseUnits | Fire) else ())
        return [each for each in self.inputs if isinstance(each, RosterInput) and each.id in hit]

    @cached_property
    def last_losses(self) -> ProcedureStep | None:
        """Returns the last of the outermost steps in which a side may take hits, or None."""
        sides = {side.id for side in self.sides}
        return next((step for step in reversed(self.steps) if sides.intersection(step.changes)), None)

    @cached_property
    def said_names(self) -> set[str]:
        """Returns the names that the sayings of the procedure and of its steps read."""
        return names_in(self.say).union(*(names_in(step.say) for step in every_step(self.steps)))

    @cached_property
    def measures_after(self) -> Mapping[ProcedureStep | None, list[Measure]]:
        """Returns the outcomes and means by the last step that bears on them, or by None.

        They are taken there, and their values forgotten.
        """
        due: dict[ProcedureStep | None, list[Measure]] = {}
        for measure in (*self.outcomes, *self.means):
            names = measure.formula.expression.names()
            last = next((step for step in reversed(self.steps) if names & {*step.gives, *step.changes}), None)
            due.setdefault(last, []).append(measure)
        return due
