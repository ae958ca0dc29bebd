"""A game's tables, maps, procedures and lists: finds each file's kind, declares its parts, then links it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel

from calculators.kit import Source
from calculators.kit.rules.lists import AnswerList
from calculators.kit.words import fold

from ..model import GameMap, Link, Procedure, Results, Table
from ..model.parts import conditions_of, first_versions
from ..problems import Located
from ..urls import link_to
from . import schema
from .expressions.syntax import rejoin_at_commas
from .files import ProjectFiles
from .ids import RESERVED_TABLE_IDS, check_id
from .links.inline import Linker, Scope
from .lists import link_list
from .maps.game_map import MapLoader
from .options.loading import PartLoader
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
    """Returns a file's kind: what its `kind` says, or else what its other keys show."""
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


class _List(NamedTuple):
    """A list's file. It has only a calculator, and no parts to declare."""

    id: Located
    file: ListFile


Loader = MatrixLoader | ResultsLayout | ProcedureLoader | MapLoader | _List
Kind = TypeVar("Kind", bound=Loader)
Item = TypeVar("Item")


class TableFiles:
    """Loads a game's table files.

    Each is a part of its own, which is loaded again only under the options that it reads.
    """

    def __init__(self, game: str, files: YamlFiles, linker: Linker, parts: PartLoader) -> None:
        self._game, self._files, self._linker, self._targets = game, files, linker, linker.targets
        self._parts = parts
        #: The ids of all the files, with or without errors.
        self.ids = [stem for stem in files.sources if stem not in schema.GAME_FILES]
        self._loaders: Mapping[str, tuple[Link, Loader]] = {}
        self._first: Mapping[str, tuple[Link, Loader]] = {}

    def declare(self, places: Callable[[], Mapping[Located, schema.Place]]) -> None:
        """Makes each file, and its parts, known to references. `places` gives those of places.yaml."""
        declared = {id: self._parts.declared(partial(self._declare, id, places)) for id in self.ids}
        self._loaders = self._parts.apart(declared)
        self._first = first_versions(self._loaders)

    def _declare(
        self, stem: str, places: Callable[[], Mapping[Located, schema.Place]]
    ) -> tuple[Link, Loader] | None:
        file, data = self._files.sources[stem], self._files.parse(stem)
        if self._files.is_left_out(stem, data):
            return None
        if (kind := _kind_of_file(data)) == "procedure":
            rejoin_at_commas(data)
        typed: Any = self._files.validated(stem, data, _SHAPES[kind])
        if file is None or typed is None:
            return None
        game, id, linker = self._game, file.stem, self._linker
        if not check_id(id, "table", linker.problems, RESERVED_TABLE_IDS):
            return None
        calculator = link_to(game, "calculator", typed.title, str(id))
        if isinstance(typed, ListFile):
            self._targets.add(f"calc/{id}", calculator)
            return calculator, _List(id, typed)
        loader: MatrixLoader | ResultsLayout | ProcedureLoader | MapLoader
        if isinstance(typed, schema.ProcedureFile):
            loader = ProcedureLoader(game, id, typed, linker)
        elif isinstance(typed, schema.MapFile):
            loader = MapLoader(game, id, typed, places(), linker)
        elif isinstance(typed, schema.ResultsFile):
            loader = ResultsLayout(game, id, typed, linker)
        else:
            loader = MatrixLoader(game, id, typed, linker)
        if not loader.declare():
            self._targets.unreadable(id)
            return None
        is_table = isinstance(loader, MatrixLoader | ResultsLayout)
        link = link_to(game, "table", typed.title, str(id)) if is_table else loader.link_to_page  # type: ignore[union-attr]
        self._targets.add(str(id), link)
        if isinstance(loader, ProcedureLoader | ResultsLayout):
            self._targets.add(f"calc/{id}", calculator)
        return link, loader

    @property
    def are_sound(self) -> bool:
        """Returns whether no error has been found in any of the files so far."""
        return len(self._first) == len(self.ids) and not any(map(self._targets.is_unreadable, self.ids))

    def calculators(self) -> dict[str, Located]:
        """Returns the place of each file that has a calculator, by its id. Procedures come first."""
        found: dict[str, Located] = {}
        for kind in (ProcedureLoader, ResultsLayout, _List):
            found |= {
                id: loader.id for id, (_link, loader) in self._first.items() if isinstance(loader, kind)
            }
        return found

    def _link_each(self, kind: type[Kind], link: Callable[[Link, Kind], Item | None]) -> Mapping[str, Item]:
        """Returns what `link` makes of each file of one kind, without those that have errors."""

        def linked(id: str) -> Item | None:
            if id not in self._loaders:
                return None
            page, loader = self._loaders[id]
            found = link(page, loader) if isinstance(loader, kind) else None
            if not isinstance(loader, kind):
                where = Located.at("", f"rules_data/{self._game}/{id}.yaml")
                self._linker.problems.error(where, "an option cannot change the kind of a file.")
            if found is None:
                self._targets.unreadable(id)
            return found

        ids = [id for id, (_link, loader) in self._first.items() if isinstance(loader, kind)]
        return self._parts.apart({id: partial(linked, id) for id in ids})

    def link_lists(
        self, calculators: Mapping[str, Located], scope: Scope, citations: Citations
    ) -> Mapping[str, AnswerList]:
        if self._targets.is_unreadable("calc"):
            return {}
        lists = [id for id, (_link, loader) in self._first.items() if isinstance(loader, _List)]
        sources = {id: where for id, where in calculators.items() if id not in lists}
        problems = self._linker.problems
        return self._link_each(_List, lambda _, each: link_list(*each, sources, scope, citations, problems))

    def link(
        self, home: Source, scope: Scope, citations: Citations, files: ProjectFiles
    ) -> tuple[Mapping[str, Table], Mapping[str, GameMap], Mapping[str, Procedure]]:
        """Returns the tables, the maps and the procedures.

        Each kind may read those before it, as a results table takes its modifiers from a matrix.
        """
        matrices = self._link_each(MatrixLoader, lambda page, loader: loader.link(scope.within(page)))

        def link_results(page: Link, layout: ResultsLayout) -> Results | None:
            return ResultsLinker(layout, self._linker, citations).link(home, scope.within(page), matrices)

        results = self._link_each(ResultsLayout, link_results)
        kinds: dict[str, Mapping[str, Table]] = dict.fromkeys(conditions_of(matrices), matrices)
        kinds |= dict.fromkeys(conditions_of(results), results)
        tables = self._parts.apart({id: partial(kinds[id].get, id) for id in self.ids if id in kinds})
        maps = self._link_each(
            MapLoader, lambda _, loader: loader.link(home, scope, matrices, citations, files)
        )
        procedures = self._link_each(
            ProcedureLoader, lambda _, loader: loader.link(home, scope, tables, maps, citations)
        )
        # A procedure with an error does not say what it reads.
        if self.are_sound:
            readers = [each.rules for each in first_versions(procedures).values()]
            for id, table in first_versions(results).items():
                layout = self._first[id][1]
                assert isinstance(layout, ResultsLayout)
                check_given_names(layout.file, values_read(table.rules, readers), self._linker.problems)
        return tables, maps, procedures
