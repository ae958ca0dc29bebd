"""A calculator's fields as the controls of its form."""

from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from calculators.kit import Amount, Number, Strength
from calculators.kit.answers.amounts import number_words
from calculators.kit.answers.armies import army_words
from calculators.kit.data.army_text import read_army
from calculators.kit.forms.amounts import as_text
from calculators.kit.forms.fields import MOST_LIST_ITEMS, Field
from calculators.kit.forms.rolls import DiceField
from calculators.kit.forms.roster import Roster
from calculators.kit.running.reply import field_state, question_in_words
from calculators.kit.running.runner import Outcome

#: What any unit of a stack can be multiplied by.
_PLAIN_FACTORS = (2, 3, Fraction(3, 2), Fraction(1, 2), Fraction(1, 3), Fraction(1, 4))


class RosterControl(NamedTuple):
    #: The address of its matrix, which tells the rosters that can trade armies.
    chart: str
    #: Each type's id, title and own figures, for the script.
    types: list[dict[str, Any]]
    #: Whether a player sets figures unit by unit, and whether units can be damaged.
    has_own: bool
    has_health: bool
    #: Its army, for a page without scripts.
    words: str


class Control(NamedTuple):
    kind: str
    field: Field
    #: As the browser's Python reports it.
    state: dict[str, Any]
    slot: Markup

    @property
    def steps(self) -> tuple[int, int] | None:
        """The least and the greatest that its stepper goes to."""
        if not isinstance(self.field, Number):
            return None
        return self.field.low + (isinstance(self.field, Amount) and self.field.above_low), self.field.high

    @property
    def roster(self) -> RosterControl:
        assert isinstance(self.field, Roster)
        chart, types = self.field.chart, []
        for type in chart.types.values():
            own = [
                each._asdict() | {"title": chart.titles[id], "usual": type.values[id]}
                for id, each in chart.own_figures(type).items()
            ]
            types.append({"id": type.id, "title": type.title, "own": own})
        words = army_words(read_army(self.state["text"], chart))
        return RosterControl(chart.url, types, bool(chart.own), bool(chart.health), words)

    @property
    def multipliers(self) -> list[tuple[str, str, bool]]:
        """For a unit of a stack: each one's text in the input, its words, and whether it counts only once."""
        own = self.field.multipliers.values() if isinstance(self.field, Strength) else ()
        named = [(each.id, f"{each.title} ×{number_words(each.factor)}", True) for each in own]
        return named + [(as_text(factor), f"×{number_words(factor)}", False) for factor in _PLAIN_FACTORS]


class Form(NamedTuple):
    controls: list[Control]
    #: The inputs that hold rolls. They share one set of buttons and keys.
    dice: list[Control]
    #: The controls that are folded away, by their section's title.
    sections: dict[str, list[Control]]
    #: Its inputs in words.
    question: str
    most_entries: int = MOST_LIST_ITEMS


def controls(outcome: Outcome, root: str) -> Form:
    sections: dict[str, list[Control]] = {}
    dice: list[Control] = []
    for field in outcome.fields:
        state = field_state(field, outcome, root)
        control = Control(field.control, field, state, Markup(state["slot"]))
        listed = dice if isinstance(field, DiceField) else sections.setdefault(field.section, [])
        listed.append(control)
    return Form(sections.pop("", []), dice, sections, question_in_words(outcome))
