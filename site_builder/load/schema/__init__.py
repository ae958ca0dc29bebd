"""The shape of each YAML file. Docstrings here are what an editor shows, through the JSON Schema."""

from pydantic import BaseModel

from .common import FORMAT
from .game import Example, ExamplesFile, GameFile, GameOption, Reading, Sheet, SheetPart, SheetsFile
from .inputs import Choice, Input
from .maps import MapFile, MapKind, MapPlace
from .names import ErrataFile, Erratum, GlossaryFile, Place, PlacesFile, Term
from .procedures import PoolGroup, ProcedureFile, Step
from .results import PICKS, Cap, End, Line, Modifier, ModifierGroup, NamedOutcome, ResultsFile, Setting
from .site import SiteFile
from .tables import Cell, Column, MatrixFile, TableFile

__all__ = [
    "FORMAT",
    "GAME_FILES",
    "PICKS",
    "Cap",
    "Cell",
    "Choice",
    "Column",
    "End",
    "ErrataFile",
    "Erratum",
    "Example",
    "ExamplesFile",
    "GameFile",
    "GameOption",
    "GlossaryFile",
    "Input",
    "Line",
    "MapFile",
    "MapKind",
    "MapPlace",
    "MatrixFile",
    "Modifier",
    "ModifierGroup",
    "NamedOutcome",
    "Place",
    "PlacesFile",
    "PoolGroup",
    "ProcedureFile",
    "Reading",
    "ResultsFile",
    "Setting",
    "Sheet",
    "SheetPart",
    "SheetsFile",
    "SiteFile",
    "Step",
    "TableFile",
    "Term",
]

#: The files of a game that are neither tables nor procedures, by stem.
GAME_FILES: dict[str, type[BaseModel]] = {
    "game": GameFile,
    "glossary": GlossaryFile,
    "places": PlacesFile,
    "errata": ErrataFile,
    "examples": ExamplesFile,
    "sheets": SheetsFile,
}
