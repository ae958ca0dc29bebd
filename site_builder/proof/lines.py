"""Finds a line of an import again, after the author has edited its file."""

from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel

_KEPT = 80


class Line(BaseModel):
    #: Relative to the project.
    file: str
    line: int
    #: How the line started when it was imported.
    text: str = ""


def line_in(file: str, content: str, number: int) -> Line:
    lines = content.split("\n", number)
    return Line(file=file, line=number, text=_start(lines[number - 1]) if number <= len(lines) else "")


def _start(line: str) -> str:
    return " ".join(line.split())[:_KEPT]


class GameText:
    """A game's pages and tables as they are now."""

    def __init__(self, root: Path, game: str) -> None:
        self._root, self._game = root, game

    @cached_property
    def files(self) -> dict[str, str]:
        found = {}
        for folder, pattern in (("content", "*.md"), ("rules_data", "*.y*ml")):
            for path in sorted((self._root / folder / self._game).rglob(pattern)):
                if path.is_file() and path.resolve().is_relative_to(self._root.resolve()):
                    found[path.relative_to(self._root).as_posix()] = path.read_text("utf-8", "replace")
        return found

    @cached_property
    def _starts(self) -> dict[str, list[str]]:
        return {file: list(map(_start, text.split("\n"))) for file, text in self.files.items()}

    def find(self, old: Line) -> Line | None:
        """Returns the same line, or else the likest in its file. None if the file is gone with it."""
        own = self._starts.get(old.file)
        if own is not None and old.text not in own:
            likest = get_close_matches(old.text, own[max(old.line - 200, 0) : old.line + 200], n=1)
            elsewhere = None if likest else self._in_other_files(old)
            if not likest:
                return elsewhere or Line(file=old.file, line=min(old.line, len(own)))
            old = Line(file=old.file, line=old.line, text=likest[0])
        if own is None:
            return self._in_other_files(old)
        numbers = (number for number, start in enumerate(own, start=1) if start == old.text)
        return Line(
            file=old.file, line=min(numbers, key=lambda number: abs(number - old.line)), text=old.text
        )

    def _in_other_files(self, old: Line) -> Line | None:
        for file, starts in self._starts.items():
            if len(old.text) > 10 and old.text in starts:
                return Line(file=file, line=starts.index(old.text) + 1, text=old.text)
        return None
