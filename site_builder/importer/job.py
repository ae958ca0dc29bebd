"""What the author asked for, and what the import has to tell them."""

from dataclasses import dataclass, field

from ..problems import Problem
from .check.reading import Area, Doubt
from .flag_words import Blanks, Pick, Rolls
from .read.documents.document import Table


@dataclass(frozen=True)
class Mark:
    """What to write in the cells that have one picture, shade or colour."""

    #: The name of one of those cells.
    cell: str
    #: Empty if the look means nothing.
    sign: str
    meaning: str


@dataclass(frozen=True)
class Flags:
    """The flags of one import. None leaves the matter to the file."""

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
    #: A page of a PDF, and the area of a chart on it.
    page: int | None = None
    area: Area | None = None
    #: As the author types them, for a chart whose own cannot be read.
    headings: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()


class Stopped(Exception):
    """The file has errors, which its job holds."""


class WrongFlag(Exception):
    """The file may be sound, but a flag is missing or does not suit it."""


@dataclass
class Job:
    path: str
    flags: Flags
    problems: list[Problem] = field(default_factory=list)
    #: How the file was read, where there is little doubt.
    remarks: list[str] = field(default_factory=list)
    #: The open doubts about the file's tables, if it is a page that `import-rules` wrote.
    known_doubts: list[Doubt] = field(default_factory=list)
    #: What the author still has to compare with the source, once the table is written.
    doubts: list[Doubt] = field(default_factory=list)
    #: The tables that were chosen, as they were read.
    chosen: list[Table] = field(default_factory=list)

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
