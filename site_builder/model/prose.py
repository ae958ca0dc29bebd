"""A game's pages, glossary, places and errata."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it.token import Token

from calculators.kit.language import _

from .options import ALWAYS, Condition
from .parts import Varied
from .text import Figures, Link, Text


@dataclass(frozen=True, slots=True)
class Term:
    id: str
    term: str
    url: str
    #: What an abbreviation stands for.
    means: str
    aliases: tuple[str, ...]
    text: Text
    #: The rulebook's section, linked if the site has that rule.
    rule: Text


@dataclass(frozen=True, slots=True)
class Place:
    id: str
    title: str
    url: str
    group: str
    aliases: tuple[str, ...]
    text: Text
    figures: Figures


@dataclass(frozen=True, slots=True)
class Erratum:
    kind: Literal["erratum", "ruling"]
    url: str
    #: The erratum's place on the errata page.
    anchor: str
    #: The one of `targets` that it is filed under.
    on: Link
    date: str
    source: str
    text: Text
    #: The rules and cells that it bears on.
    targets: tuple[Link, ...]

    @property
    def label(self) -> str:
        return _("Ruling") if self.kind == "ruling" else _("Erratum")

    def label_on(self, target: str) -> str:
        if self.kind == "ruling":
            return _("Ruling on %(target)s", target=target)
        return _("Erratum on %(target)s", target=target)


class Block(NamedTuple):
    """A piece of prose as plain words, for search and for sheets.

    `depth` is a heading's level or a list item's nesting. `marker` is a rule's number or an item's bullet.
    `anchor` is set on headings and rules. A table's row has its cells between tabs. An image has its URL
    in `anchor` and its description in `text`. `lead` is the title that runs in at the start of `text`.

    Where options cut the text under a heading or a rule, that is repeated before each further `piece`, and
    `when` is the same from there to the next. The versions of one piece have the same number.
    """

    kind: Literal["heading", "rule", "paragraph", "item", "row", "image"]
    text: str
    anchor: str = ""
    marker: str = ""
    depth: int = 0
    lead: str = ""
    when: Condition = ALWAYS
    piece: int = 0


@dataclass(frozen=True, slots=True)
class Embed:
    """Something shown inside a page.

    A cell's `id` is its table's. That of errata and of citations is their rule's URL. `query` is a
    calculator's inputs, or the number by which to search for further citations.
    """

    kind: Literal[
        "table", "cell", "procedure", "map", "calculator", "example", "exhibit", "readings", "errata",
        "citations",
    ]  # fmt: skip
    id: str = ""
    query: str = ""
    #: A cell's row and column.
    cell: tuple[str, str] = ("", "")
    #: The choices under which its page shows it.
    when: Condition = ALWAYS


class Section(NamedTuple):
    """A heading or a numbered paragraph, as an entry in its page's tree of contents."""

    anchor: str
    number: str
    #: A heading's words. A paragraph's run-in title, or else its first words.
    title: str
    #: The section's depth in the tree, from 1. The deeper sections that follow it are its parts.
    level: int
    is_heading: bool
    #: Whether it is a rule: False if it has no number, or only repeats that of a rule.
    is_rule: bool
    #: Whether it has a title: False if `title` is only a paragraph's first words.
    is_titled: bool
    #: The section under the choices in force, if options change it or leave it out.
    versions: "Varied[Section] | None" = None

    @property
    def label(self) -> str:
        return f"{self.number} {self.title}".strip()


@dataclass(frozen=True, slots=True)
class Page:
    """A page of prose, which holds every version of its text."""

    id: str
    title: str
    url: str
    #: HTML, with links relative to `url`, and embeds.
    parts: tuple[str | Embed, ...]
    blocks: tuple[Block, ...]
    sections: tuple[Section, ...]
    #: The title's rule number if it has one, as "8.0 Movement" has. The number is then the title's anchor.
    number: str
    #: What `parts` is rendered from, for the sheets to read.
    tokens: Sequence[Token] = field(compare=False, repr=False)
    when: Condition = ALWAYS
    chosen: "Callable[[], Page] | None" = None

    def as_chosen(self) -> "Page":
        """Returns the page with only the text that the choices in force keep."""
        return self.chosen() if self.chosen else self
