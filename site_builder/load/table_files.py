"""A game's tables, maps, procedures and lists: finds each file's kind, declares its parts, then links it."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from calculators.kit import Source
from calculators.kit.rules.lists import AnswerList
from calculators.kit.words import fold

from ..model import GameMap, Link, Matrix, Procedure, Results, Table
from ..problems import Located
from ..urls import link_to
from . import schema
from .expressions.syntax import rejoin_at_commas
from .files import ProjectFiles
from .ids import RESERVED_TABLE_IDS, check_id
from .links.inline import Linker, Scope
from .lists import link_list
from .maps.game_map import MapLoader
from .procedures.procedure import ProcedureLoader
from .schema.lists import ListFile
from .tables.citations import Citations
from .tables.matrix import MatrixLoader
from .tables.results import ResultsLinker
from .tables.results_layout import ResultsLayout
from .tables.unread_values import check_given_names, values_read
from .yaml_files import YamlFiles

_SHAPES: dict[str, type[BaseModel]] = {
    "matrix": schema.MatrixFile,
    "results": schema.ResultsFile,
    "procedure": schema.ProcedureFile,
    "map": schema.MapFile,
    "list": ListFile,
}


def _kind_of_file(data: Any) -> str:
    """What its `kind` says, or else what its other keys show."""
    keys = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    if isinstance(kind := keys.get("kind"), str) and fold(kind) in _SHAPES:
        return fold(kind)
    if "rows" not in keys and keys.keys() & {"totals", "calculators"}:
        return "list"
    if "rows" not in keys and keys.keys() & {"steps", "inputs", "means"}:
        return "procedure"
    if "rows" not in keys and keys.keys() & {"places", "links"}:
        return "map"
    is_results = "columns" not in keys and keys.keys() & {"dice", "pick", "headings", "lines"}
    return "results" if is_results else "matrix"


class TableFiles:
    def __init__(self, game: str, files: YamlFiles, linker: Linker) -> None:
        self._game, self._files, self._linker, self._targets = game, files, linker, linker.targets
        #: Those of all its files, with or without errors.
        self.ids = [stem for stem in files.sources if stem not in schema.GAME_FILES]
        self._tables: dict[str, tuple[Link, MatrixLoader | ResultsLayout]] = {}
        self._procedures: dict[str, ProcedureLoader] = {}
        self._maps: dict[str, MapLoader] = {}
        self._lists: dict[Located, ListFile] = {}

    def declare(self, places: Mapping[Located, schema.Place]) -> None:
        """Makes each file, and its parts, known to references. `places` are those of places.yaml."""
        for stem in self.ids:
            file, data = self._files.sources[stem], self._files.parse(stem)
            if (kind := _kind_of_file(data)) == "procedure":
                rejoin_at_commas(data)
            typed: Any = self._files.validated(stem, data, _SHAPES[kind])
            if file is None or typed is None:
                continue
            if not check_id(file.stem, "table", self._linker.problems, RESERVED_TABLE_IDS):
                continue
            if isinstance(typed, schema.ProcedureFile):
                self._declare_procedure(file.stem, typed)
            elif isinstance(typed, ListFile):
                self._lists[file.stem] = typed
            elif isinstance(typed, schema.MapFile):
                self._declare_map(MapLoader(self._game, file.stem, typed, places, self._linker))
            else:
                self._declare_table(file.stem, typed)

    def _declare_table(self, id: Located, typed: schema.MatrixFile | schema.ResultsFile) -> None:
        link = link_to(self._game, "table", typed.title, str(id))
        loader = (
            ResultsLayout(self._game, id, typed, self._linker)
            if isinstance(typed, schema.ResultsFile)
            else MatrixLoader(self._game, id, typed, self._linker)
        )
        if loader.declare():
            self._targets.add(str(id), link)
            self._tables[str(id)] = link, loader
        else:
            self._targets.unreadable(id)

    def _declare_procedure(self, id: Located, typed: schema.ProcedureFile) -> None:
        loader = ProcedureLoader(self._game, id, typed, self._linker)
        if loader.declare():
            self._targets.add(id, loader.link_to_page)
            self._procedures[str(id)] = loader
        else:
            self._targets.unreadable(id)

    def _declare_map(self, loader: MapLoader) -> None:
        if loader.declare():
            self._targets.add(loader.id, loader.link_to_page)
            self._maps[str(loader.id)] = loader
        else:
            self._targets.unreadable(loader.id)

    @property
    def all_declared(self) -> bool:
        return len(self._tables) + len(self._procedures) + len(self._maps) + len(self._lists) == len(self.ids)

    def calculators(self) -> dict[str, tuple[Located, str]]:
        """The place and the title of each that has a calculator, by its id."""
        found = {id: (loader.id, loader.link_to_page.label) for id, loader in self._procedures.items()}
        for id, (link, loader) in self._tables.items():
            if isinstance(loader, ResultsLayout):
                found[id] = loader.id, link.label
        return found | {str(id): (id, str(typed.title)) for id, typed in self._lists.items()}

    def link_lists(
        self, calculators: Mapping[str, Located], scope: Scope, citations: Citations
    ) -> dict[str, AnswerList]:
        if self._targets.is_unreadable("calc"):
            return {}
        sources = {id: where for id, where in calculators.items() if id not in self._lists}
        lists = {}
        for id, typed in self._lists.items():
            if linked := link_list(id, typed, sources, scope, citations, self._linker.problems):
                lists[str(id)] = linked
        return lists

    def link_tables(self, home: Source, scope: Scope, citations: Citations) -> dict[str, Table]:
        # Matrices come first, since a results table may take its modifiers from one.
        matrices: dict[str, Matrix] = {}
        results: dict[str, Results] = {}
        for id, (link, loader) in self._tables.items():
            if isinstance(loader, MatrixLoader) and (matrix := loader.link(scope.within(link))):
                matrices[id] = matrix
        for id, (link, loader) in self._tables.items():
            if isinstance(loader, ResultsLayout):
                linker = ResultsLinker(loader, self._linker, citations)
                if table := linker.link(home, scope.within(link), matrices):
                    results[id] = table
        tables: dict[str, Table] = {**matrices, **results}
        for id in self._tables.keys() - tables.keys():
            self._targets.unreadable(id)
        return {id: tables[id] for id in self._tables if id in tables}

    def link_maps(
        self,
        home: Source,
        scope: Scope,
        tables: Mapping[str, Table],
        citations: Citations,
        files: ProjectFiles,
    ) -> dict[str, GameMap]:
        matrices = {id: table for id, table in tables.items() if isinstance(table, Matrix)}
        maps = {}
        for id, loader in self._maps.items():
            if game_map := loader.link(home, scope, matrices, citations, files):
                maps[id] = game_map
            else:
                self._targets.unreadable(id)
        return maps

    def link_procedures(
        self,
        home: Source,
        scope: Scope,
        tables: Mapping[str, Table],
        maps: Mapping[str, GameMap],
        citations: Citations,
    ) -> dict[str, Procedure]:
        procedures = {}
        for id, loader in self._procedures.items():
            if procedure := loader.link(home, scope, tables, maps, citations):
                procedures[id] = procedure
            else:
                self._targets.unreadable(id)
        for id, table in tables.items():
            # A procedure with an error does not say what it reads.
            if isinstance(table, Results) and len(procedures) == len(self._procedures):
                layout = self._tables[id][1]
                assert isinstance(layout, ResultsLayout)
                read = values_read(table.rules, [each.rules for each in procedures.values()])
                check_given_names(layout.file, read, self._linker.problems)
        return procedures
