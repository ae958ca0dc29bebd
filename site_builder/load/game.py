"""One game, from its files to its model: read, declare, link, then run its calculators."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from calculators.kit import Source
from calculators.kit.language import _
from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import fold, shorten, whole_number

from ..model import Erratum, Game, Link, Procedure
from ..model.options import Choices, Chosen, OptionsFault, Variant
from ..model.parts import BrokenPart, conditions_of, first_versions, only
from ..model.versions import Versions
from ..problems import Located, Problem, Problems
from ..urls import link_to, url_of
from . import schema
from .calculators.answers import Answers, Questions
from .calculators.data import calculator_game
from .calculators.files import CalculatorFiles
from .files import GameFiles, ProjectFiles
from .ids import check_known, title_of, to_id
from .links.errata import link_errata
from .links.inline import Linker, Scope
from .links.names import Names
from .options.facts import differences_in
from .options.loading import PartLoader, with_choices
from .options.slips import explained
from .options.trees import mappings_in
from .options.written import WrittenGame
from .prose.book import BookLoader
from .prose.embeds import Embeds
from .sheets import link_sheets
from .table_files import TableFiles
from .tables.citations import Citations
from .yaml_files import YamlFiles

_DEFAULT_ACCENT = "#2f5d62"
Item = TypeVar("Item")


def load_game(sources: GameFiles, files: ProjectFiles, problems: Problems) -> Game | None:
    """Returns None if the game has errors, under any choices."""
    before = problems.errors
    written = WrittenGame(sources, problems)
    options = written.options
    game, found = _GameLoader(written, options, files).load()
    # A reading may list a choice that the game cannot follow. Unless a condition names it, it is not offered.
    named: set[str] = set()
    for _where, term in written.ways:
        named.update(term)
    readings = options.keys() - named - set((written.trees["game"].get("options") or ()) if options else ())
    for problem, switched in found:
        if not problem.warning and len(switched) == 1 and switched.keys() <= readings:
            ((id, choice),) = switched.items()
            offered = {key: title for key, title in options[id].choices.items() if key != choice}
            options = options | {id: options[id].replace(choices=offered)}
            message = f"{problem.message} So players cannot choose that."
            problems.add(with_choices(replace(problem, message=message, warning=True), switched))
    if options is not written.options:
        game, found = _GameLoader(written, options, files).load()
    for problem, switched in sorted(found, key=lambda each: len(each[1])):
        # Under other choices, the same fault may come with another hint.
        earlier = [each for each in problems.found if not each.warning] if switched else []
        if not any((each.path, each.line) == (problem.path, problem.line) for each in earlier):
            problems.add(with_choices(explained(problem, written.trees, options), switched))
    if problems.errors == before:
        written.check_new_names()
    return game if problems.errors == before else None


class _GameLoader:
    """Loads one game. Whatever may differ under an option is loaded as a part, through `PartLoader`."""

    def __init__(self, written: WrittenGame, options: Mapping[str, GameOption], files: ProjectFiles) -> None:
        self._written, self._sources, self._problems = written, written.sources, Problems()
        self._files = files.reporting_to(self._problems)
        self._id, self._url = written.sources.id, f"{written.sources.id}/"
        self._choices = Choices(options, written.ways)
        self._linker = Linker(self._problems)
        self._targets = self._linker.targets
        self._parts = PartLoader(self._choices, self._linker)
        self._yaml = YamlFiles(written, self._choices, self._linker)

    def load(self) -> tuple[Game | None, list[tuple[Problem, Chosen]]]:
        """Returns the game, and its problems, each with the choices that bring it about."""
        try:
            with self._choices.under({}) as read:
                game = self._game() if self._has_known_format() else None
            assert not read, f"the options {read} were read outside any part, and would be ignored."
        except OptionsFault as fault:
            game = None
            self._problems.add(fault.problem)
        except BrokenPart:
            game = None
        return game, list(self._parts.problems())

    def _game(self) -> Game:
        linker, parts, url = self._linker, self._parts, self._url
        game_file = parts.part(self._game_file)
        about = Versions(self._choices, game_file).default
        self._targets.allow_rule_numbers(about.rule_numbers)
        terms, places = (parts.part(partial(self._yaml.entries, name)) for name in ("glossary", "places"))
        with self._choices.under({}):
            examples, sheets = self._yaml.entries("examples"), self._yaml.entries("sheets")
        code = CalculatorFiles(self._id, self._sources.code, self._problems)

        names = Names(self._id, linker)
        parts.declared(lambda: names.declare_terms(terms()))
        parts.declared(lambda: names.declare_places(places()))
        parts.declared(lambda: names.declare_readings(game_file().readings))
        table_files = TableFiles(self._id, self._yaml, linker, parts)
        table_files.declare(places)
        calculators = self._declare_calculators(code, table_files, about.calculators)
        book = BookLoader(self._written, linker, self._files, parts)
        typed_errata = parts.part(self._typed_errata)
        self._declare_lists(typed_errata)

        figures = parts.together(lambda: game_file().figures)
        scope = Scope(figures, members=parts.together(lambda: names.place_links(places())))
        home = Source(about.title, url, figures=figures)
        readings = parts.together(lambda: game_file().readings)
        linker.readings = parts.apart(
            {
                id: partial(lambda id: names.link_reading(id, readings.get(id), scope), id)
                for id in conditions_of(readings)
            }
        )
        errata: Mapping[str, tuple[Erratum, ...]]
        errata = parts.together(lambda: link_errata(typed_errata(), self._id, scope, linker))
        citations = Citations(errata, linker)
        tables, maps, procedures = table_files.link(home, scope, citations, self._files)
        embeds = Embeds(linker, tables, examples, code.exhibits)
        order = [name for name in about.pages if to_id(name.removesuffix(".md")) not in self._sources.drafts]
        pages = book.link(scope, embeds, conditions_of(errata), order)
        linked_terms = parts.as_list(lambda: names.link_terms(terms(), scope))
        linked_places = parts.as_list(lambda: names.link_places(places(), scope))
        front = parts.together(lambda: dict.fromkeys(game_file().front, True))
        shown = parts.as_list(lambda: tuple(filter(None, map(embeds.resolve, front))))

        # An author's code that met half a game would only repeat its errors in other words.
        whole = code.sound and table_files.are_sound and not self._data_is_missing
        written = {stem.replace("_", "-") for stem in self._sources.code}
        runnable = {id: where for id, where in calculators.items() if whole or id not in written}
        tables = self._in_order(tables, about.tables, "table", table_files.ids)
        procedures = self._in_order(procedures, about.calculators)
        every_page = first_versions(pages)
        # Only an author's own calculators can ask for a rule.
        rule_pages = every_page.values() if code.modules.sources else ()
        by_id = parts.together(lambda: {place.id: place for place in linked_places})
        data = calculator_game(self._id, home, tables, procedures, maps, by_id, rule_pages, citations, parts)
        data = data.replace(answer_lists=table_files.link_lists(calculators, scope, citations))
        questions = Questions(list(parts.calculator_queries()), embeds.calculators, examples)
        calculated = Answers(data, home, code, runnable, questions, whole, parts, self._problems).calculate()
        texts = (*self._sources.data.values(), *self._sources.prose.values())
        images = dict(book.images)
        for id in conditions_of(maps):
            for game_map in Versions(self._choices, partial(maps.get, id)).tried.values():
                images |= game_map.images if game_map else {}
        printed = first_versions(tables), first_versions(procedures), first_versions(maps)
        with self._choices.under({}):
            linked_sheets = link_sheets(
                sheets, url, *printed, every_page, code.exhibits, linker, self._choices.options
            )
        game: Game = Game(
            id=self._id,
            url=url,
            about=parts.together(lambda: _about(game_file())),
            accent=self._accent(about.accent),
            figures=figures,
            tables=tables,
            procedures=procedures,
            rolled_by=self._users_of_tables(procedures),
            maps=self._in_order(maps, about.tables),
            terms=linked_terms,
            places=linked_places,
            readings=parts.as_list(lambda: tuple(linker.readings.values())),
            errata=errata,
            pages=pages,
            front=shown,
            sheets=linked_sheets,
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
            choices=self._choices,
            differences=cache(lambda: differences_in(game)),
        )
        return game

    def _users_of_tables(self, procedures: Mapping[str, Procedure]) -> dict[str, list[Variant[list[Link]]]]:
        def uses() -> dict[tuple[str, Link], bool]:
            found: dict[tuple[str, Link], bool] = {}
            for each in procedures.values():
                link = link_to(self._id, "procedure", each.title, each.id)
                found |= {(table, link): True for table in each.tables}
            return found

        users: dict[str, list[Variant[list[Link]]]] = {}
        for (table, link), when in conditions_of(self._parts.together(uses)).items():
            groups = users.setdefault(table, [])
            if not groups or groups[-1].when != when:
                groups.append(Variant([], when))
            groups[-1].value.append(link)
        return users

    def _typed_errata(self) -> dict[int, schema.Erratum]:
        """Returns the errata by their numbers among all that are written, so no option moves an anchor."""
        if "errata" not in self._sources.data:
            return {}
        data = self._yaml.parse("errata")
        typed = getattr(self._yaml.validated("errata", data, schema.GAME_FILES["errata"]), "root", [])
        written: list[Any] = [each for each in mappings_in(self._written.trees["errata"]) if "on" in each]
        numbers = {id(each.where): at for at, each in enumerate(written, start=1)}
        errata: dict[int, schema.Erratum] = {}
        for item, entry in zip(data or (), typed, strict=False):
            number = numbers.get(id(item.where), 0)
            errata[number if number and number not in errata else len(written) + len(errata) + 1] = entry
        return errata

    def _declare_lists(self, errata: Callable[[], object]) -> None:
        def add(name: str, label: str) -> None:
            self._targets.add(name, link_to(self._id, "other", label, name))

        add("sheets", _("Sheets"))
        add("calc", _("Calculators"))
        self._parts.declared(lambda: add("errata", _("Errata")) if errata() else None)
        folder = self._written.options_folder
        if self._choices.options:
            add(folder, _("Options"))
        for id, option in self._choices.options.items():
            self._targets.add(f"{folder}/{id}", link_to(self._id, "other", option.title, folder, id))

    @property
    def _data_is_missing(self) -> bool:
        return any(self._targets.is_unreadable(name) for name in ("game", "places"))

    def _has_known_format(self) -> bool:
        """Returns whether the game's format can be read.

        The files of a later one would give misleading errors.
        """
        data = self._written.trees.get("game")
        format = data.get("format") if isinstance(data, dict) else None
        if isinstance(format, Located) and (whole_number(format) or 0) > schema.FORMAT:
            self._problems.error(
                format, f"format {format} needs a newer Tableside. This one reads format {schema.FORMAT}."
            )
            return False
        return True

    def _game_file(self) -> schema.GameFile:
        where = Located.at(title_of(self._id), f"{self._id.path}/game.yaml")
        data = self._yaml.parse("game") if "game" in self._sources.data else None
        if "game" not in self._sources.data:
            self._problems.error(
                where, f"this file is missing. It needs 'format: {schema.FORMAT}' and a 'title'."
            )
        about = self._yaml.validated("game", data, schema.GameFile)
        return about or schema.GameFile.model_construct(title=where)

    def _declare_calculators(
        self, code: CalculatorFiles, table_files: TableFiles, order: Sequence[Located]
    ) -> Mapping[str, Located]:
        found = {}
        for id, (where, declared) in code.calculators.items():
            self._targets.add(f"calc/{id}", link_to(self._id, "calculator", declared.title, id))
            found[id] = where
        for id, where in table_files.calculators().items():
            found.setdefault(id, where)
        if not code.sound or not table_files.are_sound:
            self._targets.unreadable("calc")
        if not code.sound:
            self._targets.unreadable("exhibits")
        known = None if self._targets.is_unreadable("calc") else list(found)
        return self._in_order(found, order, "calculator", known)

    def _in_order(
        self,
        items: Mapping[str, Item],
        order: Sequence[Located],
        noun: str = "",
        known: Sequence[str] | None = None,
    ) -> Mapping[str, Item]:
        """Returns the items, starting with those that the game file lists."""
        for id in order if known is not None else ():
            check_known(id, known or (), noun, self._problems)
        return only(items, [*order, *conditions_of(items)])

    def _accent(self, typed: Located | None) -> str:
        match = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", fold(typed or ""))
        if typed is not None and not match:
            self._problems.error(typed, f'write the accent in quotes, as "#8a3324", not {shorten(typed)}.')
        if not match:
            return _DEFAULT_ACCENT
        return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def _about(file: schema.GameFile) -> dict[str, str]:
    return {"title": file.title, "summary": file.summary or "", "version": file.version or ""}
