"""What the author asked for, and what the import has to tell them."""

from dataclasses import dataclass, field
from typing import Literal

from ..problems import Problem

Pick = Literal["value", "ratio", "difference", "name"]
Blanks = Literal["empty", "left", "above"]
Rolls = Literal["down", "across"]


@dataclass(frozen=True)
class Options:
    """None leaves the matter to the file."""

    dice: str | None = None
    pick: Pick | None = None
    title: str | None = None
    sheet: str | None = None
    table: int | None = None
    rolls: Rolls | None = None
    header_rows: int | None = None
    header_columns: int | None = None
    blanks: Blanks | None = None
    footnotes: bool = True
    realign: bool = True
    keep_dates: bool = False
    #: Whether the table lists a map's links; and the file or the sheet that lists its places.
    is_map: bool = False
    places: str | None = None
    separator: str | None = None
    encoding: str | None = None


class Stopped(Exception):
    """The file has errors, which its job holds."""


class WrongOption(Exception):
    """The file may be sound, but an option is missing or does not suit it."""


@dataclass
class Job:
    path: str
    options: Options
    problems: list[Problem] = field(default_factory=list)
    #: How the file was read, where there is little doubt.
    remarks: list[str] = field(default_factory=list)

    def warn(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.path, line, message, warning=True))

    def error(self, line: int, message: str) -> None:
        self.problems.append(Problem(self.path, line, message))

    def stop(self, line: int, message: str) -> Stopped:
        self.error(line, message)
        return Stopped()

    def stop_on_errors(self) -> None:
        if not all(problem.warning for problem in self.problems):
            raise Stopped
