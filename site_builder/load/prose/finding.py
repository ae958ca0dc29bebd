"""Finds a game's pages in its folder of content, and the files there that nothing uses."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

from ...limits import MOST_ID_LENGTH
from ...output import digest
from ...problems import Located, Problems
from ..files import IMAGE_SUFFIXES, ProjectFiles, SourceFile
from ..ids import DEVICE_NAMES, check_id, is_id, to_id

_PAGE_SUFFIXES = (".md", ".markdown")
_DOCUMENT_SUFFIXES = (".pdf", ".docx", ".html", ".htm", ".txt")
_OTHER_DOCUMENT_SUFFIXES = (".doc", ".odt", ".rtf", ".pages", ".epub")
_CHART_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_README = "content/readme.md"
_OPENING_PAGES = ("readme", "index")


def find_pages(files: ProjectFiles, game: str) -> dict[str, SourceFile | None]:
    """Returns a game's pages by id, in the book's order. A file that could not be read is None."""
    folder = f"content/{game}"
    paths = [path for path in files.paths_under(folder) if path.suffix.lower() in _PAGE_SUFFIXES]
    names = {path: path.relative_to(folder).with_suffix("").as_posix() for path in paths}
    ids: dict[PurePosixPath, str] = {}
    taken: set[str] = set()
    # A file that is named as an id chooses first, so that no new file can take its URL.
    for path in sorted(paths, key=lambda path: (not is_id(names[path]), path.suffix != ".md")):
        ids[path] = _page_id(names[path], path, taken)
        taken.add(ids[path])
        check_id(Located.at(ids[path], str(path)), "page", files.problems, DEVICE_NAMES)
    in_order = sorted(paths, key=lambda path: _place_in_book(names[path]))
    return {ids[path]: files.text(Located.at(path.stem, str(path))) for path in in_order}


def _page_id(name: str, path: PurePosixPath, taken: Collection[str]) -> str:
    id = to_id(name)
    if id and id not in taken:
        return id
    # The name has no Latin letter, or differs from another only in what an id leaves out.
    mark = digest(str(path).encode(errors="replace"))[:6]
    return f"{id[: MOST_ID_LENGTH - 7].rstrip('-') or 'page'}-{mark}"


def _place_in_book(name: str) -> list[list[str | int]]:
    """Returns a page's sort key.

    Chapter 2 comes before chapter 10, and a folder's README before its other pages.
    """
    segments = ["" if segment in _OPENING_PAGES else segment for segment in name.casefold().split("/")]
    key = []
    for segment in segments:
        runs = re.split("([0-9]+)", segment)
        key.append([int(run) if at % 2 else run for at, run in enumerate(runs)])
    return key


def warn_of_unused_files(
    files: ProjectFiles, games: Collection[str], used: Collection[str], problems: Problems
) -> None:
    """Warns of each file in content that is left out. `used` has the paths of those that were asked for."""
    for path in files.paths_under("content"):
        suffix, in_game = path.suffix.lower(), path.parts[1] in games
        if str(path) in used or (suffix in _PAGE_SUFFIXES and in_game) or str(path).lower() == _README:
            continue
        if suffix in _PAGE_SUFFIXES:
            advice = "A page goes in its game's folder of content."
        elif path.name.lower().endswith(".md.txt"):
            advice = "It would have to be named <page>.md."
        elif suffix in _DOCUMENT_SUFFIXES:
            advice = "To make pages of it, move it out of content and run 'tableside import-rules' on it."
        elif suffix in _OTHER_DOCUMENT_SUFFIXES:
            advice = "To make pages of it, save it as DOCX elsewhere and run 'tableside import-rules'."
        elif suffix in _CHART_SUFFIXES:
            advice = "To make a chart of it, move it out of content and run 'tableside import' on it."
        elif suffix in IMAGE_SUFFIXES:
            advice = "No page shows it."
        else:
            advice = "Only Markdown pages and their images are published."
        problems.warn(Located.at("", str(path)), f"this file is left out. {advice}")
