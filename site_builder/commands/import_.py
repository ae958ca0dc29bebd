"""tableside import"""

import sys
from dataclasses import replace
from pathlib import Path

from calculators.kit import Dice, count
from calculators.kit.words import shorten

from ..importer.job import Flags, Job, Stopped, WrongFlag
from ..importer.maps.convert import PlacesFile, convert_map
from ..importer.rulebook.record import copies_of_replaced
from ..importer.tables.convert import convert
from ..importer.write.trial import try_alone, try_in_game
from ..importer.write.yaml_writer import scalar
from ..limits import MOST_MEDIA_BYTES
from ..load.files import YAML_SUFFIXES
from ..load.ids import RESERVED_GAME_IDS, RESERVED_TABLE_IDS, title_of
from ..load.schema import FORMAT
from ..proof.doubts import Import, table_doubts
from ..proof.proving import prove_table
from ..shell import command_line
from . import PROJECT_FAULT, Refusal
from .import_flags import checked_encoding, require_id
from .new_files import add_to_project, check_destination
from .report import reporting

_MOST_ERRORS_SHOWN = 50


def import_table(file: Path, project: Path, game: str, id: str, force: bool, flags: Flags) -> None:
    require_id(game, "game", "--game", RESERVED_GAME_IDS)
    require_id(id, "table", "--id", RESERVED_TABLE_IDS)
    job = Job(str(file), _checked(flags))
    check_destination(project)
    data = _read(file)
    job.known_doubts += table_doubts(project, file)
    path, game_path = _place(project, game, id), _place(project, game, "game")
    if (project / path).exists() and not force:
        raise Refusal(f"{project / path} exists already. Add --force to replace it, or choose another --id.")
    try:
        if flags.is_map or flags.places:
            document, summary = convert_map(data, _places_file(file, data, job), title_of(id), job)
        else:
            document, summary = convert(data, title_of(id), job)
        try_alone(project, path, document, job)
    except WrongFlag as error:
        raise Refusal(str(error)) from error
    except Stopped as error:
        raise _failure(job) from error
    files = {path: str(document)}
    if not (project / game_path).exists():
        files[game_path] = f"format: {FORMAT}\ntitle: {scalar(title_of(game))}\n"
    with reporting():
        brought, others = try_in_game(project, game, files)
    if brought:
        lines = [
            *map(str, brought),
            "The new table would break these parts of the game. Nothing was written.",
        ]
        raise Refusal("\n".join(lines), PROJECT_FAULT)
    proved = prove_table(job, data, path, files[path], Import.of_table(project, game, id))
    encoded = {name: text.encode() for name, text in files.items()}
    kept, copies = copies_of_replaced(project, game, encoded)
    add_to_project(project, encoded | proved.files | copies, proved.remove)

    for problem in [*sorted(set(job.problems)), *(warning for warning, _ in proved.warnings())]:
        print(problem, file=sys.stderr)
    if game_path in files:
        print(f"Wrote {project / game_path}: a new game. Its title is there to edit.")
    print(f"Wrote {project / path}: {summary}.")
    if copies:
        print(f"A copy of the table that it replaces is in {project / kept}.")
    for remark in job.remarks:
        print(remark, file=sys.stderr)
    where = "" if project == Path() else f" --project {command_line(project)}"
    if proved.files:
        print(f"Compare it with its source, on the proof page: tableside serve{where}")
    if others:
        print(f"The game has {count(len(others), 'problem')} in other files: tableside check{where}")
    elif flags.dice:
        print(f"Try it: tableside calc {game} {id}{where}")
    elif not proved.files:
        print(f"See it: tableside serve{where}")


def _places_file(links: Path, data: bytes, job: Job) -> PlacesFile | None:
    """Returns what --places names: a file, or another sheet of the workbook. Its problems go to `job`."""
    name = job.flags.places
    if name is None:
        return None
    flags = replace(job.flags, sheet=None, table=None)
    if job.flags.sheet is not None and not Path(name).exists():
        return PlacesFile(data, replace(job, path=str(links), flags=replace(flags, sheet=name)))
    return PlacesFile(_read(Path(name)), replace(job, path=name, flags=flags))


def _checked(flags: Flags) -> Flags:
    if flags.is_map or flags.places:
        for_tables = (flags.dice, flags.header_rows, flags.header_columns, flags.blanks)
        if any(for_tables):
            raise Refusal("--dice, --header-rows, --header-columns and --blanks do not go with a map.")
    if flags.dice is None and (flags.pick or flags.rolls):
        raise Refusal(f"--{'pick' if flags.pick else 'rolls'} is for a results table, so it needs --dice.")
    if flags.dice is not None:
        try:
            Dice(flags.dice)
        except ValueError as error:
            raise Refusal(f"--dice: {error}") from error
        if flags.header_columns or not flags.realign:
            raise Refusal(
                "--header-columns and --no-realign are for a matrix, so they do not go with --dice."
            )
    separator = "\t" if flags.separator in ("tab", "\\t") else flags.separator
    if separator is not None and (len(separator) != 1 or separator in '"\r\n '):
        raise Refusal(f"--separator: write one character, such as ';', or tab, not {shorten(separator)}.")
    return replace(flags, separator=separator, encoding=checked_encoding(flags.encoding))


def _read(file: Path) -> bytes:
    if not file.exists() or file.is_dir():
        raise Refusal(
            f"{file}: {'this is a folder, not a file' if file.is_dir() else 'there is no such file'}."
        )
    with file.open("rb") as stream:
        return stream.read(MOST_MEDIA_BYTES + 1)


def _place(project: Path, game: str, stem: str) -> str:
    """Where a game's file is or will be, relative to the project."""
    paths = [f"rules_data/{game}/{stem}{suffix}" for suffix in YAML_SUFFIXES]
    path = next((path for path in paths if (project / path).exists()), paths[0])
    if not (project / path).resolve().is_relative_to(project.resolve()):
        raise Refusal(f"{project / path} leads outside the project, through a link.")
    return path


def _failure(job: Job) -> Refusal:
    errors = sorted({problem for problem in job.problems if not problem.warning})
    shown = f", of which these are the first {_MOST_ERRORS_SHOWN}" if len(errors) > _MOST_ERRORS_SHOWN else ""
    # A doubt often is the cause of an error, as a row that the box cuts off is of a gap in the rolls.
    doubts = [f"{job.path}:{doubt.place or 1}: warning: {doubt.message}" for doubt in job.doubts]
    tally = f"{count(len(errors), 'problem')} found{shown}. Nothing was written."
    return Refusal(
        "\n".join([*map(str, errors[:_MOST_ERRORS_SHOWN]), *doubts, *job.remarks, tally]), PROJECT_FAULT
    )
