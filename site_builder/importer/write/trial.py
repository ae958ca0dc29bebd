"""Loads the new table with the real loader before anything is written."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ...limits import MOST_FILE_BYTES
from ...load.files import GameFiles, ProjectFiles, SourceFile
from ...load.game import load_game
from ...load.project import game_files
from ...problems import Located, Problem, Problems
from ..job import Job
from .yaml_writer import YamlDocument


def _sources(files: Mapping[str, str]) -> dict[str, SourceFile | None]:
    stems = {path: PurePosixPath(path).stem for path in files}
    return {stems[path]: SourceFile(Located.at(stems[path], path), text) for path, text in files.items()}


def _errors(root: Path, sources: GameFiles) -> list[Problem]:
    problems = Problems()
    load_game(sources, ProjectFiles(root, problems), problems)
    return [problem for problem in problems.in_order() if not problem.warning]


def try_alone(root: Path, path: str, document: YamlDocument, job: Job) -> None:
    """Reports the table's own errors at the lines of the author's file that they came from."""

    def origin(line: int) -> int:
        return document.origins[min(line, len(document.origins)) - 1]

    text = str(document)
    if len(text.encode()) > MOST_FILE_BYTES:
        raise job.stop(1, f"as YAML, this table is past the limit of {MOST_FILE_BYTES // 10**6} MB.")
    data = _sources({"game.yaml": "format: 1\ntitle: Trial\n", path: text})
    for problem in _errors(root, GameFiles(Located.at("trial", ""), data, {}, {})):
        # A message may name a second line, as for a thing that is given twice.
        message = re.sub(r"(?<=on line )[0-9]+", lambda line: str(origin(int(line[0]))), problem.message)
        job.error(origin(problem.line), message)
    job.stop_on_errors()


def try_in_game(root: Path, game: str, new_files: Mapping[str, str]) -> tuple[list[Problem], list[Problem]]:
    """The errors that the new files would bring to the game, and those that it has anyway."""
    before = game_files(ProjectFiles(root, Problems()), Located.at(game, f"rules_data/{game}"))
    errors = _errors(root, replace(before, data={**before.data, **_sources(new_files)}))
    # A message may end in a list of valid names, which the new table lengthens.
    old = {(problem.path, problem.line) for problem in _errors(root, before)} if errors else set()
    brought = [problem for problem in errors if (problem.path, problem.line) not in old]
    return brought, [problem for problem in errors if problem not in brought]
