"""The checked and linked project. Renderers read this and nothing else. Every URL is site-relative."""

from calculators.kit import Line

from .game import CalculatorPage, Example, ExhibitView, Game, Sheet, SheetPart
from .game_map import GameMap
from .procedure import Procedure
from .prose import Block, Embed, Erratum, Page, Place, Section, Term
from .site import Settings, Site
from .tables import (
    Cell,
    Entry,
    Footnote,
    Heading,
    LegendEntry,
    Matrix,
    Merged,
    Results,
    ResultsRow,
    Table,
)
from .text import Figures, Link, Lists, Mark, Reading, Text, plain

__all__ = [
    "Block",
    "CalculatorPage",
    "Cell",
    "Embed",
    "Entry",
    "Erratum",
    "Example",
    "ExhibitView",
    "Figures",
    "Footnote",
    "Game",
    "GameMap",
    "Heading",
    "LegendEntry",
    "Line",
    "Link",
    "Lists",
    "Mark",
    "Matrix",
    "Merged",
    "Page",
    "Place",
    "Procedure",
    "Reading",
    "Results",
    "ResultsRow",
    "Section",
    "Settings",
    "Sheet",
    "SheetPart",
    "Site",
    "Table",
    "Term",
    "Text",
    "plain",
]
