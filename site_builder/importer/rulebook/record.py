"""Keeps each book's pages as they were imported, by which a later edition tells the author's edits."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from ...load.files import IMPORTS
from ...load.ids import to_id
from ...output import digest

_EDITION = "edition.txt"
_IGNORE = f"""# This folder has the text of your sources, even what you delete from your pages.
# So git leaves it out. If your repository is private, you can empty this file.
*
!*/
!/.gitignore
!/*/*/{_EDITION}
"""


@dataclass(frozen=True)
class Record:
    #: Relative to the project.
    folder: str
    #: Markdown, by its path in the game's folder of content.
    pages: dict[str, str]
    #: False if this computer lacks the pages of the edition that git names. Then only their names are known.
    is_whole: bool = True

    def files(self) -> dict[str, bytes]:
        files = {f"{self.folder}/pages/{name}": text.encode() for name, text in self.pages.items()}
        return files | {f"{self.folder}/{_EDITION}": _edition(self.pages).encode()}


def _edition(pages: Mapping[str, str]) -> str:
    """Returns each page's hash and name, whatever ends its lines."""
    hashes = {name: digest(" ".join(text.split()).encode()) for name, text in pages.items()}
    return "".join(f"{hashes[name]} {name}\n" for name in sorted(pages))


def kept_from_git(project: Path) -> dict[str, bytes]:
    """Returns the file that keeps the imports' folder out of git, unless the project has its own."""
    name = f"{IMPORTS}/.gitignore"
    return {} if os.path.lexists(project / name) else {name: _IGNORE.encode()}


def record_folder(game: str, source: Path, taken: Iterable[str] = ()) -> str:
    """Returns the folder of a book that is first imported from `source`."""
    first, taken = f"{IMPORTS}/{game}/{to_id(source.resolve().stem) or 'book'}", set(taken)
    names = (first if number == 1 else f"{first}-{number}" for number in count(1))
    return next(name for name in names if name not in taken)


def read_records(project: Path, game: str) -> list[Record]:
    records = []
    for file in sorted((project / IMPORTS / game).glob(f"*/{_EDITION}")):
        edition, folder = file.read_text("utf-8", "replace"), file.parent / "pages"
        names = [line.partition(" ")[2] for line in edition.splitlines()]
        stored = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*") if path.is_file()}
        pages = {name: stored[name].read_text("utf-8", "replace") for name in names if name in stored}
        # After someone else's update, the pages here are those of an earlier edition.
        is_whole = _edition(pages) == edition
        own = file.parent.relative_to(project).as_posix()
        records.append(Record(own, pages if is_whole else dict.fromkeys(names, ""), is_whole))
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
