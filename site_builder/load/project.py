"""A whole project, from its folder to its model."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from calculators.kit.language import Language, current_language
from calculators.kit.words import suggest

from ..model import Game, Site
from ..problems import Located, Problem, Problems
from .files import IMAGE_SUFFIXES, YAML_SUFFIXES, GameFiles, ProjectFiles
from .game import load_game
from .ids import RESERVED_GAME_IDS, check_id
from .prose.finding import find_pages, warn_of_unused_files
from .prose.syntax.front_matter import is_draft
from .settings import load_settings

SOURCE_FOLDERS = ("rules_data", "content", "calculators")
_MISPLACED = {
    "rules_data/*/*.txt": "named <table>.yaml",
    "calculators/*.py": "in a game's folder of calculators",
    "*.po": "locale/<language>.po",
    "rules_data/**/*.po": "locale/<language>.po",
    "locales/**/*.po": "locale/<language>.po",
    "locale/*/**/*.po": "locale/<language>.po",
}


@dataclass(frozen=True)
class _Loaded:
    sources: GameFiles
    language: Language
    media: dict[str, str]
    game: Game | None
    problems: list[Problem]


class Project:
    """Keeps each game that it loaded, and loads one again only when its files or the language changed."""

    def __init__(self, root: Path, with_drafts: bool = False) -> None:
        self.root, self._with_drafts = root.resolve(), with_drafts
        self._loaded: dict[str, _Loaded] = {}

    def game_ids(self) -> list[Located]:
        return ProjectFiles(self.root, Problems()).folders("rules_data")

    def load(self, problems: Problems, only: str = "") -> Site | None:
        """Returns the site, or None if there are errors. With `only`, the other games are not read."""
        files = ProjectFiles(self.root, problems)
        ids = self.game_ids()
        if not ids:
            where = Located.at("", "rules_data")
            problems.error(
                where, f"there is no game in {self.root / 'rules_data'}. 'tableside init' starts a project."
            )
            return None
        settings, order = load_settings(files, ids, problems)
        _check_stray_folders(files, ids, problems)
        by_id = {str(id): id for id in ids}
        games = []
        for id in dict.fromkeys([*order, *ids]):
            if only in ("", id) and check_id(by_id[id], "game", problems, RESERVED_GAME_IDS):
                games.append(self._game(by_id[id], files, problems))
        used = set(files.media_read).union(*(loaded.media for loaded in self._loaded.values()))
        # The pages of a game that was not read, or not to its end, may use any file.
        if not only and all(games):
            warn_of_unused_files(files, ids, used, problems)
        return None if problems.errors else Site(settings, tuple(filter(None, games)))

    def _game(self, id: Located, files: ProjectFiles, problems: Problems) -> Game | None:
        sources = game_files(files, id, self._with_drafts)
        loaded = self._loaded.get(id)
        if (
            loaded is None
            or loaded.game is None
            or loaded.sources != sources
            or loaded.language != current_language()
            or not self._same_media(loaded.media)
        ):
            own = Problems()
            own_files = ProjectFiles(self.root, own)
            game = load_game(sources, own_files, own)
            loaded = self._loaded[id] = _Loaded(
                sources, current_language(), own_files.media_read, game, own.found
            )
        for problem in loaded.problems:
            problems.add(problem)
        return loaded.game

    def _same_media(self, media: dict[str, str]) -> bool:
        files = ProjectFiles(self.root, Problems())
        for path in media:
            files.media(Located.at(path, path), IMAGE_SUFFIXES)
        return files.media_read == media


def game_files(files: ProjectFiles, id: Located, with_drafts: bool = False) -> GameFiles:
    pages = find_pages(files, id)
    drafts = frozenset(
        name for name, page in pages.items() if not with_drafts and page and is_draft(page.text)
    )
    return GameFiles(
        id,
        files.texts(f"rules_data/{id}", YAML_SUFFIXES),
        {name: page for name, page in pages.items() if name not in drafts},
        files.texts(f"calculators/{id}", (".py",)),
        drafts,
    )


def _check_stray_folders(files: ProjectFiles, ids: Collection[str], problems: Problems) -> None:
    """Pages or calculators under a misspelt game would otherwise be left out in silence."""
    for parent, suffix in (("content", ".md"), ("calculators", ".py")):
        for folder in files.folders(parent):
            if folder not in ids and folder != "kit" and any((files.root / folder.path).glob(f"*{suffix}")):
                problems.error(folder, f"there is no game '{folder}' in rules_data. {suggest(folder, ids)}")
    for file in files.texts("calculators", (".md",)).values():
        if file and file.stem.lower() != "readme":
            problems.warn(file.stem, "this page is left out, as it is in no game's folder of content.")
    for pattern, wanted in _MISPLACED.items():
        for path in sorted(files.root.glob(pattern)):
            if not path.name.startswith((".", "__")):
                where = Located.at("", path.relative_to(files.root).as_posix())
                problems.warn(where, f"this file is left out. It would have to be {wanted}.")
    for id in ids:
        for folder in files.folders(f"rules_data/{id}"):
            if any(path.suffix in (".md", *YAML_SUFFIXES) for path in (files.root / folder.path).iterdir()):
                problems.warn(
                    folder, "the pages and tables in this folder are left out. Move them up one level."
                )
