"""Loads a game under each combination of choices that some part of it depends on, and joins the results."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from calculators.kit.rules.game_options import GameOption
from calculators.kit.running.reply import field_state
from calculators.kit.words import fold, join_in_english

from ...limits import MOST_COMBINATIONS, MOST_VERSIONS
from ...model import Game, Link, Sheet
from ...model.options import Chosen, Combinations, Difference
from ...problems import Located, Problems
from ..files import GameFiles, ProjectFiles
from ..game import GameLoader, LoadedGame
from ..ids import check_known
from .facts import Fact, facts_of
from .meetings import find_meetings
from .packing import PackedParts, packed_parts, packed_versions
from .slips import check_new_names, explained
from .written import WrittenGame

#: Options that are to be loaded in every combination, with the place and the name of what needs that.
Meeting = tuple[Located, str, Iterable[str]]


@dataclass(frozen=True)
class _Version:
    loaded: LoadedGame
    facts: Mapping[tuple[str, str], Fact]
    parts: PackedParts
    #: All that must be right under every combination, as values to compare, by a name for the author.
    comparable: Mapping[tuple[str, ...], Hashable]


def load_game(sources: GameFiles, files: ProjectFiles, problems: Problems) -> Game | None:
    """None if the game has errors, under any choice."""
    before = problems.errors
    written = WrittenGame(sources, problems)
    first = len(problems.found)
    default = GameLoader(written, {}, files, problems).load()
    if problems.errors > before:
        trees = {stem: written.parsed(stem) for stem in sources.data}
        problems.found[first:] = [explained(each, trees, written.options) for each in problems.found[first:]]
    if default is None:
        return None
    _check_sheets(default.game.sheets, written.options, problems)
    game = default.game
    if written.options:
        texts = (file.text for file in (*sources.prose.values(), *sources.code.values()) if file)
        check_new_names(map(written.parsed, sources.data), texts, problems)
    if written.options and problems.errors == before:
        game = _Versions(written, default, files, problems).load() or game
    return game if problems.errors == before else None


def _check_sheets(sheets: Iterable[Sheet], options: Mapping[str, GameOption], problems: Problems) -> None:
    for sheet in sheets:
        for id, choice in sheet.options.items():
            if check_known(id, options, "option", problems):
                check_known(choice, options[id].choices, "choice", problems)


class _Versions:
    def __init__(
        self, written: WrittenGame, default: LoadedGame, files: ProjectFiles, problems: Problems
    ) -> None:
        self._written, self._default, self._files, self._problems = written, default, files, problems
        self._options = dict(written.options)
        self._where: Located = next(key for key in written.parsed("game") if key in ("options", "readings"))
        #: By its choices, without the defaults.
        self._versions: dict[tuple[tuple[str, str], ...], _Version] = {(): _compared(default)}
        self._reported = set(problems.found)
        #: The readings with choices that meet no condition.
        self._plain_readings: list[str] = []

    def load(self) -> Game | None:
        readings = [each.id for each in self._default.game.readings if each.id in self._options]
        trees = {stem: self._written.parsed(stem) for stem in self._written.sources.data}
        found = list(find_meetings(trees, self._written.book, readings))
        self._plain_readings = [id for id in readings if not any(id in ids for _where, ids in found)]
        for id in self._plain_readings:
            self._try_reading(id)
        meetings: list[Meeting] = [(self._where, "an option", [id]) for id in self._options]
        meetings += ((where, "this", ids) for where, ids in found)
        meetings += self._meetings_in_versions()
        while missing := self._missing(meetings):
            for choices in missing:
                if version := self._load(dict(choices), self._problems):
                    self._versions[choices] = _compared(version)
            if not self._versions.keys() >= set(missing):
                return None
            # What was loaded may show that further options meet.
            meetings = list(self._meetings_in_versions())
        return None if missing is None else self._joined()

    def _try_reading(self, id: str) -> None:
        """A reading may list a choice that the game cannot follow. That one is not offered."""
        option = self._options[id]
        offered = dict(option.choices)
        for choice in (each for each in option.choices if each != option.default):
            problems = Problems()
            if version := self._load({id: choice}, problems):
                self._versions[((id, choice),)] = _compared(version)
            else:
                del offered[choice]
            for each in problems.found:
                message = each.message if each.warning else f"{each.message} So players cannot choose that."
                self._problems.add(replace(each, message=message, warning=True))
        self._options[id] = option.replace(choices=offered)

    def _load(self, switched: Chosen, problems: Problems) -> LoadedGame | None:
        """A problem is reported once, with the first choices that bring it about."""
        own = Problems()
        loaded = GameLoader(self._written, switched, self._files, own).load(self._default)
        condition = " and ".join(f"{id}={choice}" for id, choice in switched.items())
        for problem in own.found:
            if problem not in self._reported or (problems is not self._problems and not problem.warning):
                self._reported.add(problem)
                problems.add(replace(problem, message=f"with {condition}: {problem.message}"))
        return loaded

    def _missing(self, meetings: Iterable[Meeting]) -> list[tuple[tuple[str, str], ...]] | None:
        """The combinations that are still to load, the simplest first. None if they are too many."""
        needed = dict.fromkeys(self._versions)
        for where, name, ids in meetings:
            options = [option for id, option in self._options.items() if id in ids]
            number = prod(len(option.choices) for option in options)
            if number > MOST_COMBINATIONS:
                named = join_in_english([f"'{option.id}'" for option in options])
                self._problems.error(
                    where,
                    f"{name} depends on {named}, whose choices make {number} combinations. The limit is "
                    f"{MOST_COMBINATIONS}. Split it, or make one option of several that go together.",
                )
                return None
            for choices in product(*(option.choices for option in options)):
                pairs = zip(options, choices, strict=True)
                needed[tuple((option.id, choice) for option, choice in pairs if choice != option.default)] = (
                    None
                )
        if len(needed) > MOST_VERSIONS:
            limit = f"The limit is {MOST_VERSIONS}. Make one option of several that go together."
            self._problems.error(
                self._where, f"these options make {len(needed)} versions of the game. {limit}"
            )
            return None
        return sorted((choices for choices in needed if choices not in self._versions), key=len)

    def _combinations(self) -> Combinations:
        return Combinations(self._options, [dict(choices) for choices in self._versions])

    def _meetings_in_versions(self) -> Iterator[Meeting]:
        combinations, versions = self._combinations(), [each.comparable for each in self._versions.values()]
        for key in dict.fromkeys(key for version in versions for key in version):
            if ids := combinations.depends_on([version.get(key) for version in versions]):
                yield self._where, key[0], ids

    def _joined(self) -> Game | None:
        combinations, versions = self._combinations(), list(self._versions.values())
        data = packed_versions(self._default.data, [each.parts for each in versions], combinations)
        games = [each.loaded.game for each in versions]
        calculated = self._default.answers.under_options(data, games[0].calculators)
        shared = {
            "combinations": combinations,
            "differences": tuple(self._differences(combinations)),
            "mentions": _all_mentions(games),
            "images": {path: image for game in games for path, image in game.images.items()},
            "sheets": games[0].sheets,
            "runner": calculated.runner,
            "bundle": calculated.bundle,
            "examples": calculated.examples,
        }
        default, *others = (replace(game, **shared) for game in games)  # type: ignore[arg-type]
        on_sheets = {sheet.id: self._on_sheet(sheet) for sheet in default.sheets}
        return replace(
            default,
            calculators=calculated.calculators,
            other_versions=tuple(others),
            on_sheets={id: replace(game, **shared) for id, game in on_sheets.items() if game},  # type: ignore[arg-type]
        )

    def _on_sheet(self, sheet: Sheet) -> Game | None:
        """The game under the options that a sheet fixes, unless those are the defaults."""
        fixed = {str(id): fold(choice) for id, choice in sheet.options.items()}
        switched = {
            id: fixed[id] for id, each in self._options.items() if fixed.get(id, each.default) != each.default
        }
        if not switched:
            return None
        known = self._versions.get(tuple(switched.items()))
        loaded = known.loaded if known else self._load(switched, self._problems)
        return loaded.game if loaded else None

    def _differences(self, combinations: Combinations) -> Iterator[Difference]:
        versions = [each.facts for each in self._versions.values()]
        for key in dict.fromkeys(key for version in versions for key in version):
            texts = [version[key].text if key in version else None for version in versions]
            if len(set(texts)) > 1:
                fact = next(version[key] for version in versions if key in version)
                variants = tuple(combinations.variants(texts))
                by_readings = all(id in self._plain_readings for id in combinations.depends_on(texts))
                yield Difference(fact.title, fact.url, variants, fact.in_grid, by_readings)


def _compared(loaded: LoadedGame) -> _Version:
    game = loaded.game
    facts, parts = facts_of(game), packed_parts(loaded.data, loaded.home)
    comparable: dict[tuple[str, ...], Hashable] = {
        (f"'{fact.title}'", *key): fact.text for key, fact in facts.items()
    }
    comparable |= {(f"'{id}'", kind): part for (kind, id), part in parts.items()}
    comparable |= {(f"the exhibit '{id}'",): each.picture.draw("") for id, each in game.exhibits.items()}
    for id, calculator in game.calculators.items():
        for query, outcome in calculator.outcomes.items():
            for field in outcome.fields:
                name = f"the input '{field.name}' of the calculator '{id}'"
                comparable[name, query] = repr(
                    (field_state(field, outcome, ""), getattr(field, "options", None))
                )
    return _Version(loaded, facts, parts, comparable)


def _all_mentions(games: Iterable[Game]) -> dict[str, tuple[Link, ...]]:
    mentions: dict[str, dict[str, Link]] = {}
    for game in games:
        for url, links in game.mentions.items():
            mentions[url] = mentions.get(url, {}) | {link.url: link for link in links}
    return {url: tuple(links.values()) for url, links in mentions.items()}
