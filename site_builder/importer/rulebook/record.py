"""Keeps each book's pages as they were imported, by which a later edition tells the author's edits."""

from dataclasses import dataclass
from pathlib import Path

from ...load.ids import to_id

#: In the project. Nothing in it is published.
IMPORTS = "imports"


@dataclass(frozen=True)
class Record:
    #: Relative to the project.
    folder: str
    #: Markdown, by its path in the game's folder of content.
    pages: dict[str, str]


def record_folder(game: str, source: Path) -> str:
    """Returns the folder of a book that is first imported from `source`."""
    return f"{IMPORTS}/{game}/{to_id(source.resolve().stem) or 'book'}"
