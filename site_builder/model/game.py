"""A game, with its calculators and sheets."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from types import MappingProxyType
from typing import Literal

from calculators.kit import Answer, Grid, Map
from calculators.kit.rules.game_options import GameOption
from calculators.kit.running.runner import Outcome, Runner

from ..problems import Located
from .game_map import GameMap
from .options import Choices, Chosen, Difference, Variant
from .parts import conditions_of
from .procedure import Procedure
from .prose import Embed, Erratum, Page, Place, Term
from .tables import Table
from .text import Figures, Link, Reading


@dataclass(frozen=True, slots=True)
class CalculatorPage:
    id: str
    title: str
    summary: str
    url: str
    #: The outcomes by query: "" for the defaults, and the query of each embed.
    outcomes: Mapping[str, Outcome]
    #: The calculators whose lists its answers can be added to: id, and the name of the list's input.
    adds_to: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Example:
    id: str
    title: str
    #: The address of the calculator, filled in.
    url: str
    answer: Answer
    #: The choice of each option that it depends on.
    options: Chosen


@dataclass(frozen=True, slots=True)
class ExhibitView:
    id: str
    title: str
    picture: Grid | Map


@dataclass(frozen=True, slots=True)
class SheetPart:
    """One part of a sheet.

    `rows` and `columns` choose part of a matrix; empty means all. `half` parts stand two abreast.
    """

    kind: Literal["table", "odds", "procedure", "map", "exhibit", "page", "glossary", "readings"]
    id: str = ""
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    new_page: bool = False
    half: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    """A sheet to print.

    Its files are `{url}-a4.pdf` and `{url}-letter.pdf`. With no orientation, the content decides.
    """

    id: str
    title: str
    url: str
    orientation: Literal["portrait", "landscape", ""]
    parts: tuple[SheetPart, ...]
    #: The file and line that ask for it.
    origin: tuple[str, int]
    #: The choices that it fixes.
    options: Mapping[Located, Located] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Game:
    """A game.

    Its collections follow the `choices` in force, which are the defaults unless others are tried.
    """

    id: str
    url: str
    #: The game's title, summary and version.
    about: Mapping[str, str]
    accent: str
    figures: Figures
    tables: Mapping[str, Table]
    procedures: Mapping[str, Procedure]
    #: The procedures that use each table, by its id, in groups that have one condition.
    rolled_by: Mapping[str, Sequence[Variant[Sequence[Link]]]]
    maps: Mapping[str, GameMap]
    terms: Sequence[Term]
    places: Sequence[Place]
    readings: Sequence[Reading]
    #: The errata, by the URL of the rule or the cell that they bear on.
    errata: Mapping[str, tuple[Erratum, ...]]
    pages: Mapping[str, Page]
    #: What the game's home shows under its lists.
    front: Sequence[Embed]
    sheets: tuple[Sheet, ...]
    #: The links to all that refers to each URL, under any choices.
    mentions: Mapping[str, tuple[Link, ...]]
    images: Mapping[str, bytes]
    #: The calculators' files, by stem.
    sources: Mapping[str, str]
    #: The text of its YAML and Markdown files, by path, for a renderer to say where a fault stands.
    files: Mapping[str, str] = field(repr=False)
    runner: Runner
    #: The JSON that the browser's Python is given.
    bundle: bytes
    calculators: Mapping[str, CalculatorPage]
    examples: Mapping[str, Example]
    exhibits: Mapping[str, ExhibitView]
    #: The calculators that each cell offers, by its URL.
    offers: Mapping[str, tuple[Link, ...]]
    options_url: str
    choices: Choices = field(repr=False)
    #: The function that gives all that the game's options change.
    differences: Callable[[], Sequence[Difference]] = field(repr=False)

    @property
    def title(self) -> str:
        return self.about["title"]

    @property
    def summary(self) -> str:
        return self.about["summary"]

    @property
    def version(self) -> str:
        return self.about["version"]

    @property
    def options(self) -> Mapping[str, GameOption]:
        return self.choices.options

    def sheets_in_use(self) -> list[Sheet]:
        """Returns the sheets, but for that of a table, a procedure or a map that is not in use."""
        left_out = set()
        for files in (self.tables, self.procedures, self.maps):
            left_out |= {id for id in conditions_of(files) if id not in files}
        return [sheet for sheet in self.sheets if sheet.options or sheet.id not in left_out]

    def __post_init__(self) -> None:
        for each in fields(self):
            if isinstance(mapping := getattr(self, each.name), dict):
                object.__setattr__(self, each.name, MappingProxyType(dict(mapping)))
