"""What changes a use of a results table: column shifts, roll modifiers and multipliers, and their caps."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from .expressions import Formula
from .numbers import Exact
from .options import Option
from .record import Record
from .sources import EMPTY, Setting, Source


class Effect(NamedTuple):
    """What a modifier does.

    `shift` is negative to the left. `attack` and `defense` multiply those strengths.
    """

    shift: int = 0
    drm: int = 0
    attack: Exact = 1
    defense: Exact = 1

    def __bool__(self) -> bool:
        return self != (0, 0, 1, 1)

    @property
    def multiplies(self) -> bool:
        return self.attack != 1 or self.defense != 1

    def plus(self, other: "Effect") -> "Effect":
        return Effect(
            self.shift + other.shift,
            self.drm + other.drm,
            self.attack * other.attack,
            self.defense * other.defense,
        )

    def times(self, number: int) -> "Effect":
        return Effect(self.shift * number, self.drm * number, self.attack**number, self.defense**number)


class Cap(Source):
    """The most that modifiers may come to."""

    #: The limits: any of left, right, plus and minus; and of attack and defense, where a factor under 1 is
    #: the least.
    limits: Mapping[str, Exact] = EMPTY
    #: Whether its title and URL are those of a rule or a footnote that says so, and not just its table's.
    is_cited: bool = False


class EffectBand(NamedTuple):
    """An effect for counts from `low` to `high`. None leaves that end open."""

    low: int | None
    high: int | None
    effect: Effect


class Modifier(Source):
    """A modifier of a results table.

    A player chooses it, or gives a count for it, unless it is `automatic`.
    """

    option: Option
    effect: Effect = Effect()
    #: Whether it is a cell of a matrix, and what that says.
    from_matrix: bool = False
    text: str = ""
    #: The ids of the lines that it rules out.
    forbids: tuple[str, ...] = ()
    #: Whether its chart's words say something that the calculator cannot count.
    uncounted: bool = False
    #: The least and the greatest count, if it is counted.
    count: tuple[int, int] | None = None
    #: How many of the count make one `effect`.
    per: int = 0
    by_count: tuple[EffectBand, ...] = ()
    when: Formula | None = None
    automatic: bool = False
    #: The end of the table past which it applies. With `per`, the columns past that end are its count.
    past: Literal["below", "above", ""] = ""
    #: The rules that give it.
    see: tuple[Source, ...] = ()
    #: The modifier's name and effect, in a sentence.
    description: str = ""

    def __str__(self) -> str:
        return self.description

    @property
    def multiplies(self) -> bool:
        return self.effect.multiplies or any(band.effect.multiplies for band in self.by_count)


class ModifierGroup(Record):
    """Modifiers that belong together, such as terrain. Those that are chosen are one input."""

    id: str
    title: str
    url: str
    modifiers: Mapping[str, Modifier]
    only_one: bool = False
    #: Whether its multipliers are chosen for each unit of a stack, and not for the whole strength.
    per_unit: bool = False
    #: The titles of the lines that it bears on, by id. None named means all.
    line_titles: Mapping[str, str] = EMPTY
    combine: Setting
    cap: Cap

    @property
    def lines(self) -> list[str]:
        return list(self.line_titles)

    @cached_property
    def multiplies(self) -> bool:
        return any(modifier.multiplies for modifier in self.modifiers.values())

    def options(self) -> list[Option]:
        """Returns the modifiers that a player chooses among, as options of a field."""
        return [each.option for each in self.modifiers.values() if not (each.count or each.automatic)]

    def forbidden(self, line: str) -> dict[str, str]:
        """Returns the modifiers that rule out this line, each with its reason."""
        return {id: str(modifier) for id, modifier in self.modifiers.items() if line in modifier.forbids}

    def bears_on(self, line: str) -> bool:
        return not self.line_titles or line in self.line_titles

    def counts(self, modifier: Modifier, line: str) -> bool:
        """Returns False if a player who chose this modifier might wrongly think that it counted."""
        return not (modifier.uncounted or (modifier.effect and not self.bears_on(line)))


class RollRule(Source):
    """A rule on the dice as they fall, such as one on doubles. No cap holds it."""

    id: str
    name: str
    when: Formula
    effect: Effect = Effect()
    #: The result that is taken in place of the table's result.
    result: str | None = None
    #: The result where its shift goes off the table.
    off_table: str | None = None
    see: tuple[Source, ...] = ()
    description: str = ""
