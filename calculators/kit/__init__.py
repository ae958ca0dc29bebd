"""What a calculator is written with. The names exported here are public; the modules are not."""

from .answers.answer import Answer, Note, Step
from .answers.maps import Map, MapLeg, MapStop
from .answers.pictures import Bars, Grid, Stop, Trail
from .data.game import Game
from .data.lookup import Lookup
from .data.procedure import Procedure
from .data.results import ResultsTable
from .errors import DataError, InputError
from .forms.amounts import Amount, Strength
from .forms.declaration import Offer, calculator, exhibit
from .forms.fields import Choice, Choices, Number, Path, Saved, SavedAnswer, Switch
from .forms.rolls import Roll, Rolls
from .forms.roster import Roster
from .rules.armies import Army, Squad
from .rules.dice import Dice
from .rules.matrix import Cell, Footnote, Item, Matrix
from .rules.options import Option
from .rules.results import Line
from .rules.sources import Named, Source
from .rules.stacks import Multiplier, Stack
from .words import count, join, percent

__all__ = [
    "Amount",
    "Answer",
    "Army",
    "Bars",
    "Cell",
    "Choice",
    "Choices",
    "DataError",
    "Dice",
    "Footnote",
    "Game",
    "Grid",
    "InputError",
    "Item",
    "Line",
    "Lookup",
    "Map",
    "MapLeg",
    "MapStop",
    "Matrix",
    "Multiplier",
    "Named",
    "Note",
    "Number",
    "Offer",
    "Option",
    "Path",
    "Procedure",
    "ResultsTable",
    "Roll",
    "Rolls",
    "Roster",
    "Saved",
    "SavedAnswer",
    "Source",
    "Squad",
    "Stack",
    "Step",
    "Stop",
    "Strength",
    "Switch",
    "Trail",
    "calculator",
    "count",
    "exhibit",
    "join",
    "percent",
]
