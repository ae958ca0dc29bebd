"""The inputs that name places on a game's map."""

from typing import TYPE_CHECKING

from ..language import _
from ..rules.maps import Network
from ..words import fold
from .fields import Choice, Choices, _FromOptions

if TYPE_CHECKING:
    from ..data.game import Game


class OnMap(_FromOptions):
    """A field whose options are the places of a map, which is given by its id."""

    map_id: str
    network: Network

    def _prepare(self, game: "Game") -> None:
        self.network = game.map(self.map_id)
        self._options = list(self.network.places.values())
        super()._prepare(game)

    def _option(self, text: str) -> str:
        """Returns the id of the place that the text names, which may be by another of its names."""
        if text not in self.options:
            for place in self.network.places.values():
                if fold(text) in map(fold, place.aliases):
                    return place.id
        return super()._option(text)

    def names(self) -> list[list[str]]:
        """Returns the id, the title and the other names of each place, for the form to search."""
        return [[place.id, place.title, *place.aliases] for place in self.network.places.values()]


class Place(OnMap, Choice):
    """One place on the map of this id."""

    def __init__(self, label: str, map: str, *, help: str = "", section: str = "") -> None:
        super().__init__(label, (), help=help, section=section)
        self.map_id = map

    def _prepare(self, game: "Game") -> None:
        super()._prepare(game)
        self.control = "place"

    def describe(self, value: str, label: str) -> str:
        title = self.options[value].title
        return _("%(input)s %(value)s", input=label or self.label, value=title)


class Places(OnMap, Choices):
    """Any number of places on the map of this id."""

    control = "places"

    def __init__(self, label: str, map: str, *, help: str = "", section: str = "") -> None:
        super().__init__(label, (), help=help, section=section)
        self.map_id = map
