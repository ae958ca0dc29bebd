"""tableside import-rules"""

import sys
import time
from pathlib import Path

from calculators.kit import count

from ..importer.read.documents.document import Unreadable
from ..importer.rulebook.book import Book, check_chapter_lengths
from ..importer.rulebook.charts import roll_tables
from ..importer.rulebook.numbering import look_over
from ..importer.rulebook.record import copies_of_replaced
from ..importer.rulebook.report import dropped_lines, numbering_lines, table_lines
from ..importer.rulebook.source import read_book
from ..importer.write.book_trial import try_book
from ..load.files import ProjectFiles
from ..load.ids import RESERVED_GAME_IDS
from ..load.prose.finding import find_pages
from ..load.prose.syntax.conflicts import conflicts_in
from ..load.prose.syntax.parse import parse_page
from ..problems import Problem, Problems
from ..proof.doubts import Import
from ..proof.proving import prove_book
from ..shell import command_line
from . import PROJECT_FAULT, Refusal
from .book_files import BookFiles, BookPlacer, Mode
from .import_flags import checked_encoding, require_id
from .new_files import add_to_project, check_destination
from .report import reporting


class ProgressLine:
    """Says how far the work is, once it has taken a second. A log gets a new line every few seconds."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 1
        self._width = 0

    def pages(self, done: int, total: int) -> None:
        self.show(f"Reading page {done} of {total}" if done < total else "Putting the text in order")

    def files(self, done: int, total: int) -> None:
        self.show(f"Reading file {done} of {total}")

    def show(self, message: str) -> None:
        if time.monotonic() < self._due:
            return
        if sys.stderr.isatty():
            print(f"\r{message:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(message)
        else:
            print(message, file=sys.stderr, flush=True)
            self._due = time.monotonic() + 2

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


def import_rules(
    source: Path, project: Path, game: str, force: bool, update: bool, old: Path | None, encoding: str | None
) -> None:
    _check_call(source, project, game)
    mode = _mode(force, update, old)
    progress = ProgressLine()
    try:
        book = _read(source, encoding, progress)
        old_edition = _read(old, encoding, progress) if old else None
        placed = BookPlacer(book, source, project, game).place(mode, old_edition)
        progress.show("Checking the new pages")
        record = Import(project, game, Path(placed.record).name)
        proved = prove_book(book, source, record, (placed.pages, placed.doubts) if update else None)
        in_game = {path: data for path, data in placed.files.items() if path.split("/")[1] == game}
        with reporting():
            brought, own = try_book(project, game, in_game, placed.remove)
    finally:
        progress.clear()
    # What a new edition breaks can only be mended once it is there.
    if brought and not update:
        lines = [
            *map(str, brought),
            "The new pages would break these parts of the game. Nothing was written.",
        ]
        raise Refusal("\n".join(lines), PROJECT_FAULT)
    kept, copies = copies_of_replaced(project, game, placed.files, placed.remove)
    files = placed.files | proved.files | (copies if mode != "new" else {})
    add_to_project(project, files, placed.remove | proved.remove)

    doubts = proved.warnings()
    for warning, _ in doubts:
        print(warning, file=sys.stderr)
    images = f" and {count(len(book.images), 'image')}" if book.images else ""
    print(f"Wrote {count(len(placed.pages), 'page')}{images} in {project / 'content' / game}.")
    if copies and mode != "new":
        print(f"A copy of each file that is replaced or removed is in {project / kept}.")
    for line in placed.report:
        print(line)
    _report(book, placed, project, game, brought + own, doubts)
    if conflicts := sum(len(list(conflicts_in(text))) for text in placed.pages.values()):
        tally = count(conflicts, "conflict")
        raise Refusal(f"{tally} between your edits and the new edition. Settle each to build.", PROJECT_FAULT)


def _mode(force: bool, update: bool, old: Path | None) -> Mode:
    if force and update:
        raise Refusal("--update keeps your edits and --force replaces them. Give only one of the two.")
    if old and not update:
        raise Refusal("--old names the edition that --update starts from, so it needs --update.")
    if old and not old.exists():
        raise Refusal(f"--old: {old}: there is no such file or folder.")
    return "update" if update else "force" if force else "new"


def _read(source: Path, encoding: str | None, progress: ProgressLine) -> Book:
    try:
        book = read_book(
            source, progress.files if source.is_dir() else progress.pages, checked_encoding(encoding)
        )
        check_chapter_lengths(book.pages.values())
    except Unreadable as error:
        raise Refusal(f"{source}: {error} Nothing was written.", PROJECT_FAULT) from error
    return book


def _check_call(source: Path, project: Path, game: str) -> None:
    require_id(game, "game", "--game", RESERVED_GAME_IDS)
    if not source.is_file() and not source.is_dir():
        is_address = str(source).startswith(("http:", "https:"))
        hint = " Nothing is fetched: save the page or the PDF, and name that file." if is_address else ""
        raise Refusal(f"{source}: there is no such file or folder.{hint}")
    check_destination(project)


def _report(
    book: Book,
    placed: BookFiles,
    project: Path,
    game: str,
    problems: list[Problem],
    doubts: list[tuple[Problem, bool]],
) -> None:
    folder, where = f"content/{game}", "" if project == Path() else f" --project {command_line(project)}"
    found = filter(None, find_pages(ProjectFiles(project, Problems()), game).values())
    pages = {
        file.path.removeprefix(f"{folder}/"): parse_page(file.text, file.path, placed.prefixes)
        for file in found
    }
    others = [name for name in pages if name not in placed.pages]
    other_rules = {anchor.number for name in others for anchor in pages[name].anchors.values()}
    numbering = look_over({name: page for name, page in pages.items() if name in placed.pages}, other_rules)
    taken_ids = {path.stem for path in (project / "rules_data" / game).iterdir()}
    doubted = {(each.path.removeprefix(f"{folder}/"), each.line) for each, in_table in doubts if in_table}
    tables = list(roll_tables(placed.pages, taken_ids, doubted))
    print(*numbering_lines(numbering), *dropped_lines(book), sep="\n")
    print(*table_lines(tables, project / folder, game, where), sep="\n")
    if others:
        more = ", …" if len(others) > 3 else "."
        print(f"The game keeps {count(len(others), 'other page')}: {', '.join(others[:3])}{more}")
    errors = [problem for problem in problems if not problem.warning]
    for error in errors:
        print(error, file=sys.stderr)
    if errors:
        print(f"Mend {count(len(errors), 'problem')} before you build: tableside check{where}")
    elif problems:
        print(f"The new pages have {count(len(problems), 'warning')}: tableside check{where}")
    if doubts:
        print(f"Doubts: {len(doubts):,}. Each is a warning until you settle it on the proof page.")
    elif book.reading:
        print("Doubts: none. Each word of the source is in the pages, or is dropped as above.")
    print(f"Read the pages beside the book, on the proof page: tableside serve{where}")
    print("Publish a rulebook only with its owner's permission.")
