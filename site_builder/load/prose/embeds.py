"""What a page, a game's home or a sheet can show in place."""

from collections.abc import Collection, Mapping

from calculators.kit.words import shorten

from ...model import Embed, Matrix, Table
from ...problems import Located
from ..ids import check_known
from ..links.inline import Linker


class Embeds:
    def __init__(
        self,
        linker: Linker,
        tables: Mapping[str, Table],
        examples: Collection[str],
        exhibits: Collection[str],
    ) -> None:
        self._linker, self._tables = linker, tables
        self._examples, self._exhibits = examples, exhibits
        #: The calculator and the query of each embedded calculator.
        self.calculators: list[tuple[str, str]] = []

    def resolve(self, reference: Located) -> Embed | None:
        problems, targets = self._linker.problems, self._linker.targets
        folder, _, id = reference.partition("/")
        if folder in ("examples", "exhibits"):
            known = self._examples if folder == "examples" else self._exhibits
            if targets.is_unreadable(folder) or not check_known(
                reference.part(id), known, folder[:-1], problems
            ):
                return None
            return Embed("example" if folder == "examples" else "exhibit", id)
        link = targets.resolve(reference)
        if link is None:
            return None
        match link.kind, link.ids:
            case "calculator", [calculator]:
                self.calculators.append((calculator, link.query))
                return Embed("calculator", calculator, link.query)
            case "table", [table]:
                return Embed("table", table)
            case "procedure", [procedure]:
                return Embed("procedure", procedure)
            case "map", [game_map]:
                return Embed("map", game_map)
            case "cell", [table, subject, topic]:
                matrix = self._tables.get(table)
                is_across = isinstance(matrix, Matrix) and matrix.subjects_are_columns
                return Embed("cell", table, cell=(topic, subject) if is_across else (subject, topic))
            case "other", ["readings"]:
                return Embed("readings")
        kinds = "a table, a procedure, a map, a cell of a matrix, calc/<id>, examples/<id>, exhibits/<id>"
        problems.error(
            reference, f"{shorten(reference)} cannot be shown in place. That takes {kinds} or readings."
        )
        return None
