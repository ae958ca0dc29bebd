"""Loads a game with a new book in it, in a copy, before anything is written."""

import shutil
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from ...load.project import SOURCE_FOLDERS, Project
from ...problems import Problem, Problems


def try_book(
    root: Path, game: str, files: Mapping[str, bytes], remove: Collection[str]
) -> tuple[list[Problem], list[Problem]]:
    """The errors that `files` would bring to the game's other files, and their own problems."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in SOURCE_FOLDERS:
            if (root / folder / game).is_dir():
                shutil.copytree(root / folder / game, copy / folder / game, symlinks=True)
        for name in (*files, *remove):
            # A link in the copy would still lead to the author's own file.
            for path in (copy / each for each in [*reversed(Path(name).parents), Path(name)]):
                if path.is_symlink():
                    path.unlink()
            if (copy / name).is_file():
                (copy / name).unlink()
        for name, content in files.items():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            (copy / name).write_bytes(content)
        problems = _problems(copy, game)
    elsewhere = [each for each in problems if each.path not in files and not each.warning]
    known = {(each.path, each.line) for each in _problems(root, game)} if elsewhere else set()
    brought = [each for each in elsewhere if (each.path, each.line) not in known]
    return brought, [each for each in problems if each.path in files]


def _problems(root: Path, game: str) -> list[Problem]:
    problems = Problems()
    Project(root).load(problems, only=game)
    return problems.in_order()
