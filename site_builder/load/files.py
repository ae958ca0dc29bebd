"""Finds and reads a project's files, and nothing outside the project."""

import os
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from calculators.kit.words import join_in_english, shorten, suggest

from ..limits import MOST_FILE_BYTES, MOST_MEDIA_BYTES
from ..output import digest
from ..problems import Located, Problem, Problems
from .links.spelling import Spellings

#: The project's folder for what imports keep, which may hold hidden or deleted text. No site reads it.
IMPORTS = "imports"
YAML_SUFFIXES = (".yaml", ".yml")
IMAGE_SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
#: Hidden files, and the backups and thumbnails of editors and file managers.
_LEFT_BY_PROGRAMS = re.compile(r"[.~#]|__|.*~$|Thumbs\.db$|desktop\.ini$")


@dataclass(frozen=True)
class SourceFile:
    #: The file's stem, located at its first line.
    stem: Located
    text: str

    @property
    def path(self) -> str:
        return self.stem.path


@dataclass(frozen=True)
class GameFiles:
    """A game's files in each folder, by stem. One that could not be read is None."""

    id: Located
    data: Mapping[str, SourceFile | None]
    prose: Mapping[str, SourceFile | None]
    code: Mapping[str, SourceFile | None]
    #: The ids of the pages that are left out as drafts.
    drafts: frozenset[str] = frozenset()


class ProjectFiles:
    """Reads a project's files. Paths are relative to the project, with forward slashes."""

    def __init__(self, root: Path, problems: Problems) -> None:
        self.root = root.resolve()
        self.problems = problems
        #: A digest of each image, font or style sheet that was asked for, or "" if it could not be read.
        self.media_read: dict[str, str] = {}
        self._names_in: dict[Path, Spellings] = {}

    def reporting_to(self, problems: Problems) -> "ProjectFiles":
        """Returns the same files, whose faults go elsewhere."""
        files = ProjectFiles(self.root, problems)
        files.media_read = self.media_read
        return files

    def _entries(self, folder: str) -> list[os.DirEntry[str]]:
        path = self.root / folder
        entries = sorted(os.scandir(path), key=lambda entry: entry.name) if path.is_dir() else []
        return [entry for entry in entries if not _LEFT_BY_PROGRAMS.match(entry.name)]

    def paths_under(self, folder: str) -> Iterator[PurePosixPath]:
        """Yields the files in a folder and in its subfolders. A link to a folder counts as a file."""
        for entry in self._entries(folder):
            if entry.is_dir(follow_symlinks=False):
                yield from self.paths_under(f"{folder}/{entry.name}")
            else:
                yield PurePosixPath(folder, entry.name)

    def folders(self, parent: str) -> list[Located]:
        entries = self._entries(parent)
        return [Located.at(entry.name, f"{parent}/{entry.name}") for entry in entries if Path(entry).is_dir()]

    def texts(self, folder: str, suffixes: Collection[str]) -> dict[str, SourceFile | None]:
        """Returns a folder's text files by stem. A file that could not be read is None."""
        files: dict[str, SourceFile | None] = {}
        for entry in self._entries(folder):
            path = Path(entry)
            if path.suffix.lower() not in suffixes or path.is_dir():
                continue
            stem = Located.at(path.stem, f"{folder}/{entry.name}")
            if stem in files:
                self.problems.error(stem, f"another file here is also called '{stem}'.")
            files[stem] = self.text(stem)
        return files

    def text(self, stem: Located) -> SourceFile | None:
        """Returns the file that `stem` is located in, or None if it cannot be read."""
        data = self._bytes(stem.path, stem, "this file", MOST_FILE_BYTES)
        if data is None:
            return None
        try:
            return SourceFile(stem, data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n"))
        except UnicodeDecodeError as error:
            where = Located.at("", stem.path, data.count(b"\n", 0, error.start) + 1)
            self.problems.error(where, "this file is not UTF-8 text. Save it with the encoding UTF-8.")
            return None

    def media(
        self, name: Located, suffixes: Collection[str], folder: str = ".", *, required: bool = True
    ) -> bytes | None:
        """Returns the bytes of a file that another names, relative to `folder`, or None.

        The lack of one that is not `required` is only a warning.
        """
        if Path(name).suffix.lower() not in suffixes:
            message = f"{shorten(name)} must end in {join_in_english(suffixes, 'or')}."
            self.problems.add(Problem(name.path, name.line, message, warning=not required))
            return None
        path = posixpath.normpath(posixpath.join(folder, name))
        data = self._bytes(path, name, shorten(name), MOST_MEDIA_BYTES, required)
        self.media_read[path] = "" if data is None else digest(data)
        return data

    def _bytes(self, path: str, where: Located, noun: str, most: int, required: bool = True) -> bytes | None:
        try:
            file = (self.root / path).resolve()
            depth = len(self.root.parts)
            if file.parts[:depth] != self.root.parts:
                fault = "is outside the project."
            elif "/".join(file.parts[depth:]).casefold().startswith(f"{IMPORTS}/"):
                fault = f"is in {IMPORTS}/, which is never published. Copy it to the game's folder."
            elif not file.is_file():
                fault = f"does not exist. {self._hint(file)}".rstrip()
            elif file.stat().st_size > most:
                fault = f"is past the limit of {most // 1_000_000} MB."
            else:
                return file.read_bytes()
        except (OSError, RuntimeError, ValueError) as error:
            fault = f"cannot be read: {getattr(error, 'strerror', None) or error}."
        self.problems.add(Problem(where.path, where.line, f"{noun} {fault}", warning=not required))
        return None

    def _hint(self, missing: Path) -> str:
        folder = missing.parent
        if folder not in self._names_in:
            self._names_in[folder] = Spellings(entry.name for entry in folder.glob("*.*"))
        beside = self._names_in[folder].near(missing.name)
        return suggest(missing.name, beside) if beside else ""
