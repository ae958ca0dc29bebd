"""Keeps each book's pages as they were imported, by which a later edition tells the author's edits."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ...load.files import IMPORTS
from ...load.ids import to_id


@dataclass(frozen=True)
class Record:
    #: Relative to the project.
    folder: str
    #: Markdown, by its path in the game's folder of content.
    pages: dict[str, str]

    def files(self) -> dict[str, bytes]:
        return {f"{self.folder}/pages/{name}": text.encode() for name, text in self.pages.items()}


def record_folder(game: str, source: Path, taken: Iterable[str] = ()) -> str:
    """Returns the folder of a book that is first imported from `source`."""
    first, taken = f"{IMPORTS}/{game}/{to_id(source.resolve().stem) or 'book'}", set(taken)
    names = (first if number == 1 else f"{first}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def read_records(project: Path, game: str) -> list[Record]:
    records = []
    for folder in sorted((project / IMPORTS / game).glob("*/pages")):
        paths = sorted(path for path in folder.rglob("*.*") if path.is_file() and path.name[0] != ".")
        pages = {path.relative_to(folder).as_posix(): path.read_text("utf-8", "replace") for path in paths}
        records.append(Record(folder.parent.relative_to(project).as_posix(), pages))
    return records


def copies_of_replaced(
    project: Path, game: str, files: Mapping[str, bytes], remove: Iterable[str] = ()
) -> tuple[str, dict[str, bytes]]:
    """Returns a new folder, and in it a copy of each file of the project that is to be changed or removed."""
    names = (f"{IMPORTS}/{game}/_replaced/{number}" for number in count(1))
    folder = next(name for name in names if not os.path.lexists(project / name))
    copies = {}
    for name in (*files, *remove):
        path = project / name
        is_own = path.is_file() and path.resolve().is_relative_to(project.resolve())
        if is_own and (content := path.read_bytes()) != files.get(name):
            copies[f"{folder}/{name}"] = content
    return folder, copies
