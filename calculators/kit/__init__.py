"""What a calculator is written with. The names exported here are public; the modules are not."""

from .answers.answer import Answer, Gauge, Note, Step
from .answers.map_drawing import MapLeg
from .answers.map_stops import MapStop
from .answers.maps import Map
from .answers.pictures import Bars, Grid, Stop, Trail
from .answers.routes import route_map, route_stops
from .answers.spreads import Spread
from .data.game import Game
from .data.lookup import Lookup
from .data.procedure import Procedure
from .data.results import ResultsTable
from .engine.route_search import RouteSearch
from .engine.routes import Crossing, Passage, Route
from .errors import DataError, InputError
from .forms.amounts import Amount, Strength
from .forms.declaration import Offer, calculator, exhibit
from .forms.fields import Choice, Choices, Number, Path, Saved, SavedAnswer, Switch
from .forms.places import Place, Places
from .forms.rolls import Roll, Rolls
from .forms.roster import Roster
from .forms.totals import Total, Totals
from .rules.armies import Army, Squad
from .rules.dice import Dice
from .rules.maps import Leg, MapLink, MapPlace, Network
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
    "Crossing",
    "DataError",
    "Dice",
    "Footnote",
    "Game",
    "Gauge",
    "Grid",
    "InputError",
    "Item",
    "Leg",
    "Line",
    "Lookup",
    "Map",
    "MapLeg",
    "MapLink",
    "MapPlace",
    "MapStop",
    "Matrix",
    "Multiplier",
    "Named",
    "Network",
    "Note",
    "Number",
    "Offer",
    "Option",
    "Passage",
    "Path",
    "Place",
    "Places",
    "Procedure",
    "ResultsTable",
    "Roll",
    "Rolls",
    "Roster",
    "Route",
    "RouteSearch",
    "Saved",
    "SavedAnswer",
    "Source",
    "Spread",
    "Squad",
    "Stack",
    "Step",
    "Stop",
    "Strength",
    "Switch",
    "Total",
    "Totals",
    "Trail",
    "calculator",
    "count",
    "exhibit",
    "join",
    "percent",
    "route_map",
    "route_stops",
]
