"""Tries the import of a chart that the author has boxed, and gives its grid and its command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast, get_args

from calculators.kit import Dice

from ..importer.chart_flags import with_chart_flags
from ..importer.flag_words import Blanks, Pick
from ..importer.job import Flags, Job, Stopped, WrongFlag
from ..importer.read.cell_text import one_line
from ..importer.read.documents.document import Table
from ..importer.tables.convert import convert
from ..importer.tables.printed import cells_by_look
from ..importer.write.trial import try_alone
from ..load.ids import RESERVED_GAME_IDS, RESERVED_TABLE_IDS, check_id
from ..problems import Located, Problems
from ..sheets.preview import PDFIUM
from ..shell import command_line

#: The fields of the form, each of which is the flag of that name.
_FLAGS = ("game", "id", "page", "area", "title", "dice", "pick", "headings", "blanks")


@dataclass
class Trial:
    command: str
    #: The cells as they will be imported, each with its name.
    grid: list[list[tuple[str, str]]] = field(default_factory=list)
    #: Each kind of picture, shade or colour, with the names of its cells.
    looks: list[tuple[str, list[str]]] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def try_chart(root: Path, pdf: Path, form: Mapping[str, Sequence[str]]) -> Trial:
    """Writes nothing."""
    typed = {name: value for name in _FLAGS if (value := "".join(form.get(name, ())).strip())}
    marks = list(form.get("mark", ()))
    trial = Trial(_command(root, pdf, typed, marks), errors=_id_faults(typed))
    job = Job(pdf.name, Flags())
    try:
        job = Job(pdf.name, _flags(typed, marks))
        with PDFIUM:
            document, _ = convert(pdf.read_bytes(), "Chart", job)
        try_alone(root, "rules_data/trial/chart.yaml", document, job)
    except (WrongFlag, ValueError) as error:
        trial.errors.append(str(error).removeprefix(f"{pdf.name}: "))
    except Stopped:
        trial.errors += (problem.message for problem in job.problems if not problem.warning)
    trial.warnings += [each.message for each in job.doubts]
    trial.warnings += (problem.message for problem in job.problems if problem.warning)
    for table in job.chosen[:1]:
        trial.grid = _grid(table)
        trial.looks = [
            (kind, [cell.name for cell in cells]) for (kind, _), cells in cells_by_look(table).items()
        ]
    if (root / f"rules_data/{typed.get('game')}/{typed.get('id')}.yaml").is_file():
        trial.warnings.append("That table exists already. Choose another id, or add --force to the command.")
    return trial


def _flags(typed: Mapping[str, str], marks: Sequence[str]) -> Flags:
    """Raises WrongFlag or ValueError."""
    dice, pick, blanks = typed.get("dice"), typed.get("pick"), typed.get("blanks")
    if dice:
        Dice(dice)
    elif pick:
        raise WrongFlag("only a table with dice has its columns picked. Name the dice.")
    flags = Flags(
        dice=dice,
        pick=cast(Pick, pick) if pick in get_args(Pick) else None,
        title=typed.get("title"),
        blanks=cast(Blanks, blanks) if blanks in get_args(Blanks) else None,
    )
    page = max(int(typed.get("page", 1)), 1)
    return with_chart_flags(flags, page, typed.get("area"), typed.get("headings"), marks)


def _id_faults(typed: Mapping[str, str]) -> list[str]:
    problems = Problems()
    for field_name, noun, reserved in (
        ("game", "game", RESERVED_GAME_IDS),
        ("id", "table", RESERVED_TABLE_IDS),
    ):
        check_id(Located.at(typed.get(field_name, ""), field_name), noun, problems, reserved)
    return [problem.message for problem in problems.found]


def _grid(table: Table) -> list[list[tuple[str, str]]]:
    return [[(cell.name, one_line(cell.text)) for cell in row] for row in table.rows]


def _command(root: Path, pdf: Path, typed: Mapping[str, str], marks: Sequence[str]) -> str:
    """Returns it for the project's folder."""
    arguments = ["tableside", "import", pdf.relative_to(root).as_posix()]
    for name, value in [*typed.items(), *(("mark", mark) for mark in marks)]:
        arguments += [f"--{name}={value}"] if value.startswith("-") else [f"--{name}", value]
    return command_line(*arguments)
