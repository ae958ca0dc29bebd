"""A game's data, as a calculator is handed it."""

from collections.abc import Mapping

from ..errors import DataError
from ..rules.lists import AnswerList
from ..rules.maps import Network
from ..rules.matrix import Matrix
from ..rules.sources import EMPTY, Named, Note, Reading, Source, pick
from .procedure import Procedure
from .results import ResultsTable


class Game(Source):
    id: str
    tables: Mapping[str, Matrix | ResultsTable]
    procedures: Mapping[str, Procedure] = EMPTY
    maps: Mapping[str, Network] = EMPTY
    answer_lists: Mapping[str, AnswerList] = EMPTY
    places: Mapping[str, Named] = EMPTY
    #: The numbered rules of the game's pages.
    rules: Mapping[str, Source] = EMPTY
    readings: Mapping[str, Reading] = EMPTY
    #: The choice of each option, and of each reading that has choices, by its id.
    chosen: Mapping[str, str] = EMPTY

    def matrix(self, id: str) -> Matrix:
        table = pick("table", id, self.tables)
        if not isinstance(table, Matrix):
            raise DataError(f"'{id}' is a results table, not a matrix.")
        return table

    def results(self, id: str) -> ResultsTable:
        table = pick("table", id, self.tables)
        if not isinstance(table, ResultsTable):
            raise DataError(f"'{id}' is a matrix, not a results table.")
        return table

    def procedure(self, id: str) -> Procedure:
        return pick("procedure", id, self.procedures)

    def map(self, id: str) -> Network:
        return pick("map", id, self.maps)

    def rule(self, number: str) -> Source:
        """Returns a numbered rule of the game's pages, for a step to cite."""
        return pick("rule", number, self.rules)

    def reading(self, id: str) -> Note:
        """Returns one of the game's readings, to put in the notes of an answer that relies on it."""
        return pick("reading", id, self.readings).note

    def setting(self, id: str) -> str:
        """Returns the choice that is in force for an option or a reading."""
        if id in self.readings or not self.chosen:
            return pick("reading", id, self.readings).use
        return pick("option", id, self.chosen)
