"""tableside import-rules"""

import shlex
import sys
import time
from pathlib import Path

from calculators.kit import count

from ..importer.read.documents.document import Unreadable
from ..importer.rulebook.book import Book, check_chapter_lengths
from ..importer.rulebook.charts import roll_tables
from ..importer.rulebook.numbering import look_over
from ..importer.rulebook.report import dropped_lines, numbering_lines, table_lines
from ..importer.rulebook.source import read_book
from ..importer.write.book_trial import try_book
from ..importer.write.yaml_writer import scalar
from ..load.files import YAML_SUFFIXES, ProjectFiles
from ..load.ids import RESERVED_GAME_IDS, title_of
from ..load.prose.finding import find_pages
from ..load.prose.syntax.parse import parse_page
from ..load.schema import FORMAT
from ..problems import Problem, Problems
from . import PROJECT_FAULT, Refusal
from .import_flags import checked_encoding, require_id
from .new_files import add_to_project, check_destination
from .report import reporting

_MOST_SHOWN = 10


class ProgressLine:
    """Says how far the work is, once it has taken a second. A log gets a new line every few seconds."""

    def __init__(self) -> None:
        self._due = time.monotonic() + 1
        self._width = 0

    def pages(self, done: int, total: int) -> None:
        self.show(f"Reading page {done} of {total}" if done < total else f"Putting {total} pages in order")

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


def import_rules(source: Path, project: Path, game: str, force: bool, encoding: str | None) -> None:
    _check_call(source, project, game)
    folder, progress = f"content/{game}", ProgressLine()
    try:
        book = read_book(
            source, progress.files if source.is_dir() else progress.pages, checked_encoding(encoding)
        )
        files = _files(book, project, game, force)
        progress.show("Checking the new pages")
        with reporting():
            brought, own = try_book(project, game, files)
    except Unreadable as error:
        raise Refusal(f"{source}: {error} Nothing was written.", PROJECT_FAULT) from error
    finally:
        progress.clear()
    if brought:
        lines = [
            *map(str, brought),
            "The new pages would break these parts of the game. Nothing was written.",
        ]
        raise Refusal("\n".join(lines), PROJECT_FAULT)
    add_to_project(project, files)

    for warning in book.warnings[:_MOST_SHOWN]:
        print(f"{source}: warning: {warning}", file=sys.stderr)
    if len(book.warnings) > _MOST_SHOWN:
        print(f"{source}: and {count(len(book.warnings) - _MOST_SHOWN, 'more warning')}.", file=sys.stderr)
    if (game_file := f"rules_data/{game}/game.yaml") in files:
        print(f"Wrote {project / game_file}: a new game. Its title is there to edit.")
    images = f" and {count(len(book.images), 'image')}" if book.images else ""
    print(f"Wrote {count(len(book.pages), 'page')}{images} in {project / folder}.")
    _report(book, project, game, own)


def _check_call(source: Path, project: Path, game: str) -> None:
    require_id(game, "game", "--game", RESERVED_GAME_IDS)
    if not source.is_file() and not source.is_dir():
        is_address = str(source).startswith(("http:", "https:"))
        hint = " Nothing is fetched: save the page or the PDF, and name that file." if is_address else ""
        raise Refusal(f"{source}: there is no such file or folder.{hint}")
    check_destination(project)


def _files(book: Book, project: Path, game: str, force: bool) -> dict[str, bytes]:
    """All that is to be written, by its path in the project."""
    pages = {f"content/{game}/{name}": text.encode() for name, text in book.pages.items()}
    check_chapter_lengths(book.pages.values())
    existing = [name for name in pages if (project / name).exists() or (project / name).is_symlink()]
    if existing and not force:
        others = f", as do {len(existing) - 1} more of this book's pages" if len(existing) > 1 else ""
        raise Refusal(
            f"{project / existing[0]} exists already{others}. "
            "Add --force to replace what is there, or choose another --game."
        )
    files = pages | {f"content/{game}/{name}": data for name, data in book.images.items()}
    if not any((project / f"rules_data/{game}/game{suffix}").exists() for suffix in YAML_SUFFIXES):
        files[f"rules_data/{game}/game.yaml"] = (
            f"format: {FORMAT}\ntitle: {scalar(title_of(game))}\n".encode()
        )
    return files


def _report(book: Book, project: Path, game: str, problems: list[Problem]) -> None:
    folder, where = f"content/{game}", "" if project == Path() else f" --project {shlex.quote(str(project))}"
    found = filter(None, find_pages(ProjectFiles(project, Problems()), game).values())
    pages = {file.path.removeprefix(f"{folder}/"): parse_page(file.text, file.path) for file in found}
    others = [name for name in pages if name not in book.pages]
    other_rules = {anchor.number for name in others for anchor in pages[name].anchors.values()}
    numbering = look_over({name: page for name, page in pages.items() if name in book.pages}, other_rules)
    taken_ids = {path.stem for path in (project / "rules_data" / game).iterdir()}
    tables = list(roll_tables(book.pages, taken_ids))
    print(*numbering_lines(numbering), *dropped_lines(book), sep="\n")
    print(*table_lines(tables, project / folder, game, where), sep="\n")
    if others:
        more = ", …" if len(others) > 3 else "."
        print(f"The game keeps {count(len(others), 'other page')}: {', '.join(others[:3])}{more}")
    errors = [problem for problem in problems if not problem.warning]
    for error in errors[:_MOST_SHOWN]:
        print(error, file=sys.stderr)
    if errors:
        print(
            f"Mend {count(len(errors), 'problem')} in the new pages before you build: tableside check{where}"
        )
    elif problems:
        print(f"The new pages have {count(len(problems), 'warning')}: tableside check{where}")
    print(f"Read the pages beside the book: tableside serve{where}")
    print("Publish a rulebook only with its owner's permission.")
