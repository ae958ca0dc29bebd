"""One use of a results table, as a calculator sees it."""

from collections.abc import Sequence

from ..answers.answer import Answer, Step
from ..answers.chart import chart
from ..answers.fight import captions
from ..answers.pictures import Grid
from ..answers.table_answer import odds_answer
from ..answers.table_steps import landing_step, modifiers_in_brief, reading_notes, step_for
from ..engine import odds
from ..engine.columns import Resolution
from ..rules.dice import Throw

#: A total, or the face of each die.
Roll = int | Sequence[int]


class Lookup:
    """One use of a results table. If `refusal` is set, the rules forbid it and `ways` is empty."""

    def __init__(self, resolution: Resolution) -> None:
        self._resolution = resolution
        question = resolution.question
        self.table, self.line = question.table, question.line
        self.start, self.column = resolution.start, resolution.column
        self.shift, self.drm = resolution.shift, resolution.drm
        self.steps = [step_for(event, question) for event in resolution.events]
        self.refusal = step_for(resolution.refusal, question) if resolution.refusal else None
        landed = [] if self.refusal else list(odds.landings(resolution))
        self.ways = odds.tally((landing.result, ways) for landing, ways in landed)
        self.mean = odds.mean(self.ways)
        self.notes = reading_notes(resolution, [landing for landing, _ in landed])

    def _land(self, roll: Roll) -> odds.Landing:
        dice = self.table.dice
        faces = [roll] if isinstance(roll, int) else roll
        if len(faces) == len(dice.faces):
            return odds.land(self._resolution, Throw(dice.total(faces), tuple(faces)))
        if self.table.by_die or len(faces) != 1:
            raise TypeError(f"give the face of each die of {dice.name}, as in (3, 4).")
        return odds.land(self._resolution, Throw(faces[0]))

    def result(self, roll: Roll) -> str:
        return self._land(roll).result

    def roll_step(self, roll: Roll) -> Step:
        return landing_step(self._land(roll), self._resolution.question)

    def modifiers_in_brief(self) -> list[str]:
        """Returns phrases for an answer's detail, such as "Shifted 1 left (Forest)"."""
        return modifiers_in_brief(self._resolution)

    def stronger(self) -> list[tuple[int, "Lookup"]]:
        """Returns the least value of each column above this one, with its lookup under the same modifiers."""
        return [(int(other.question.attack), Lookup(other)) for other in odds.stronger(self._resolution)]

    def chart(self, roll: Roll | None = None) -> Grid:
        """Returns the table under this line, with the column lit, and the cell if there is a roll."""
        return chart(self._resolution, None if roll is None else self._land(roll))

    def answer(self, roll: Roll | None = None) -> Answer:
        """Returns the whole answer, as the table's automatic calculator gives it."""
        if self.refusal:
            answer = Answer.refusal(self.refusal.text, *self.refusal.cites, notes=self.notes)
        else:
            answer = odds_answer(self._resolution, None if roll is None else self._land(roll))
            answer.captions["roll"] = {} if self.table.by_die else captions(self.table.dice, self.result)
        answer.forbidden = {id: group.forbidden(self.line.id) for id, group in self.table.modifiers.items()}
        return answer
