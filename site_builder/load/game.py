"""One game, from its files to its model: read, declare, link, then run its calculators."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from calculators import kit
from calculators.kit import Source
from calculators.kit.language import _
from calculators.kit.words import fold, shorten, whole_number

from ..model import Game
from ..model.options import Chosen
from ..problems import Located, Problems
from ..urls import link_to, url_of
from . import schema
from .calculators.answers import Answers, Questions
from .calculators.data import calculator_game
from .calculators.files import CalculatorFiles
from .files import ProjectFiles
from .ids import check_known, title_of, to_id
from .links.errata import link_errata
from .links.inline import Linker, Scope
from .links.names import Names
from .options.written import WrittenGame
from .prose.book import BookLoader
from .prose.embeds import Embeds
from .sheets import link_sheets
from .table_files import TableFiles
from .tables.citations import Citations
from .yaml_files import YamlFiles

_DEFAULT_ACCENT = "#2f5d62"
Item = TypeVar("Item")


@dataclass(frozen=True)
class LoadedGame:
    """One version of a game, with what is needed to join it to the others."""

    game: Game
    #: What its calculators read, and the source in it that holds the game's figures.
    data: kit.Game
    home: Source
    answers: Answers
    book: BookLoader


class GameLoader:
    """Loads the game under the `switched` choices, and the defaults of its other options."""

    def __init__(
        self, written: WrittenGame, switched: Chosen, files: ProjectFiles, problems: Problems
    ) -> None:
        self._written, self._switched = written, switched
        self._sources, self._files, self._problems = written.sources, files, problems
        self._id, self._url = written.sources.id, f"{written.sources.id}/"
        self._linker = Linker(problems)
        self._targets = self._linker.targets
        self._yaml = YamlFiles(written, switched, self._linker)

    def load(self, default: LoadedGame | None = None) -> LoadedGame | None:
        """None if the game has errors. Giving its `default` version only saves time."""
        before = self._problems.errors
        about = self._game_file()
        if about is None:
            return None
        linker, url = self._linker, self._url
        self._targets.allow_rule_numbers(about.rule_numbers)
        terms, places, examples, sheets = (
            self._yaml.entries(name) or {} for name in ("glossary", "places", "examples", "sheets")
        )
        typed_errata = self._yaml.entries("errata") or []
        code = CalculatorFiles(self._id, self._sources.code, self._problems)

        names = Names(self._id, terms, places, about.readings, linker)
        table_files = TableFiles(self._id, self._yaml, linker)
        table_files.declare(places)
        calculators = self._declare_calculators(code, table_files, about.calculators)
        book = BookLoader(self._written.pages(self._switched), self._id, linker, self._files)
        for name, label in (("sheets", _("Sheets")), ("calc", _("Calculators")), ("errata", _("Errata"))):
            if name != "errata" or typed_errata:
                self._targets.add(name, link_to(self._id, "other", label, name))
        self._declare_options()

        scope = Scope(about.figures, members=names.place_links)
        home = Source(about.title, url, figures=about.figures)
        readings = names.link_readings(scope)
        errata = link_errata(typed_errata, self._id, scope, linker)
        citations = Citations(errata, linker)
        tables = table_files.link_tables(home, scope, citations)
        maps = table_files.link_maps(home, scope, tables, citations, self._files)
        procedures = table_files.link_procedures(home, scope, tables, maps, citations)
        lists = table_files.link_lists(calculators, scope, citations)
        embeds = Embeds(linker, tables, examples, code.exhibits)
        order = [name for name in about.pages if to_id(name.removesuffix(".md")) not in self._sources.drafts]
        pages = book.link(scope, embeds, errata, order, default.book if default else None)
        linked_terms, linked_places = names.link_terms(scope), names.link_places(scope)
        front = tuple(filter(None, map(embeds.resolve, about.front)))

        # An author's code that met half a game would only repeat its errors in other words.
        whole = code.sound and len(tables) + len(procedures) + len(maps) + len(lists) == len(table_files.ids)
        whole = whole and not self._data_is_missing
        written = {stem.replace("_", "-") for stem in self._sources.code}
        runnable = {
            id: where
            for id, where in calculators.items()
            if whole or ((id in tables or id in procedures) and id not in written)
        }
        tables = self._in_order(tables, about.tables, "table", table_files.ids)
        # Only an author's own calculators can ask for a rule.
        rule_pages = pages.values() if code.modules.sources else ()
        data = calculator_game(self._id, home, tables, procedures, linked_places, rule_pages, citations)
        data = data.replace(
            maps={id: each.rules for id, each in maps.items()},
            answer_lists=lists,
            chosen=self._written.every_choice(self._switched),
        )
        questions = Questions(self._targets.calculator_queries, embeds.calculators, examples)
        answers = Answers(data, code, runnable, questions, whole, self._problems)
        calculated = answers.calculate(is_default=not self._switched)
        texts = (*self._sources.data.values(), *self._sources.prose.values())
        images = dict(book.images)
        for game_map in maps.values():
            images |= game_map.images
        game = Game(
            id=self._id,
            title=about.title,
            url=url,
            summary=about.summary or "",
            version=about.version or "",
            accent=self._accent(about.accent),
            figures=about.figures,
            tables=tables,
            procedures=self._in_order(procedures, about.calculators),
            maps=self._in_order(maps, about.tables),
            terms=linked_terms,
            places=linked_places,
            readings=readings,
            errata=errata,
            pages=pages,
            front=front,
            sheets=link_sheets(
                {} if self._switched else sheets, url, tables, procedures, maps, pages, code.exhibits, linker
            ),
            mentions={target: tuple(by.values()) for target, by in self._targets.mentions.items()},
            images=images,
            sources=code.modules.sources,
            files={file.path: file.text for file in texts if file},
            runner=calculated.runner,
            bundle=calculated.bundle,
            calculators=calculated.calculators,
            examples=calculated.examples,
            exhibits=calculated.exhibits,
            offers=calculated.offers,
            options_url=url_of(self._id, "other", self._written.options_folder),
            switched=self._switched,
        )
        return LoadedGame(game, data, home, answers, book) if self._problems.errors == before else None

    def _declare_options(self) -> None:
        folder = self._written.options_folder
        for key in (folder, "game/options") if self._written.options else ():
            self._targets.add(key, link_to(self._id, "other", _("Options"), folder))
            for id, option in self._written.options.items():
                self._targets.add(f"{key}/{id}", link_to(self._id, "other", option.title, folder, id))

    @property
    def _data_is_missing(self) -> bool:
        return any(self._targets.is_unreadable(name) for name in ("game", "places"))

    def _game_file(self) -> schema.GameFile | None:
        """None if the game is in a later format, whose files would only give misleading errors."""
        where = Located.at(title_of(self._id), f"{self._id.path}/game.yaml")
        data = self._yaml.parse("game") if "game" in self._sources.data else None
        if "game" not in self._sources.data:
            self._problems.error(
                where, f"this file is missing. It needs 'format: {schema.FORMAT}' and a 'title'."
            )
        format = data.get("format") if isinstance(data, dict) else None
        if isinstance(format, Located) and (whole_number(format) or 0) > schema.FORMAT:
            self._problems.error(
                format, f"format {format} needs a newer Tableside. This one reads format {schema.FORMAT}."
            )
            return None
        about = self._yaml.validated("game", data, schema.GameFile)
        return about or schema.GameFile.model_construct(title=where)

    def _declare_calculators(
        self, code: CalculatorFiles, table_files: TableFiles, order: Sequence[Located]
    ) -> dict[str, Located]:
        found = {id: (where, declared.title) for id, (where, declared) in code.calculators.items()}
        for id, automatic in table_files.calculators().items():
            found.setdefault(id, automatic)
        for id, (_where, title) in found.items():
            self._targets.add(f"calc/{id}", link_to(self._id, "calculator", title, id))
        if not code.sound or not table_files.all_declared:
            self._targets.unreadable("calc")
        if not code.sound:
            self._targets.unreadable("exhibits")
        known = None if self._targets.is_unreadable("calc") else list(found)
        return self._in_order(
            {id: where for id, (where, _title) in found.items()}, order, "calculator", known
        )

    def _in_order(
        self,
        items: Mapping[str, Item],
        order: Sequence[Located],
        noun: str = "",
        known: Sequence[str] | None = None,
    ) -> dict[str, Item]:
        """Those that the game file lists come first."""
        for id in order if known is not None else ():
            check_known(id, known or (), noun, self._problems)
        return {id: items[id] for id in [*order, *items] if id in items}

    def _accent(self, typed: Located | None) -> str:
        match = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", fold(typed or ""))
        if typed is not None and not match:
            self._problems.error(typed, f'write the accent in quotes, as "#8a3324", not {shorten(typed)}.')
        if not match:
            return _DEFAULT_ACCENT
        return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))
