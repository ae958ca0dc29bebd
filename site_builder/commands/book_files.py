"""Works out which files `import-rules` writes and removes, for a new book or a new edition of one."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ..importer.check.reading import Doubt
from ..importer.rulebook.book import Book
from ..importer.rulebook.edition.changes import Changes, compare
from ..importer.rulebook.edition.edits import blocks_of, find_edits
from ..importer.rulebook.edition.merging import merge
from ..importer.rulebook.edition.misreadings import doubts_of_edits, undo_misreadings
from ..importer.rulebook.edition.names import page_id, with_new_pages
from ..importer.rulebook.edition.report import change_lines, edit_lines, misreading_lines, stale_references
from ..importer.rulebook.number_style import find_styles
from ..importer.rulebook.record import Record, read_records, record_folder
from ..importer.write.settings import rule_styles, settings_file, with_redirects, with_rule_styles
from ..importer.write.yaml_writer import scalar
from ..load.files import YAML_SUFFIXES, ProjectFiles
from ..load.ids import title_of
from ..load.prose.finding import find_pages
from ..load.prose.syntax.conflicts import conflicts_in
from ..load.schema import FORMAT
from ..rule_numbers import Prefixes, prefix_of
from ..urls import url_of
from . import PROJECT_FAULT, Refusal
from .report import reporting

#: What becomes of pages that are there: they stop the import, are replaced, or are merged.
Mode = Literal["new", "force", "update"]
#: A book is an edition of another if it still has this share of the other's rules.
_LEAST_KEPT = 0.25


@dataclass
class BookFiles:
    #: The folder of the import's record.
    record: str = ""
    #: The book's pages as they are written, by their paths in the game's folder of content.
    pages: dict[str, str] = field(default_factory=dict)
    #: By their paths in the project.
    files: dict[str, bytes] = field(default_factory=dict)
    remove: set[str] = field(default_factory=set)
    prefixes: Prefixes = ()
    #: What to tell the author of them.
    report: list[str] = field(default_factory=list)
    #: About the author's edits, each at its line in `pages`.
    doubts: list[Doubt] = field(default_factory=list)


class BookPlacer:
    def __init__(self, book: Book, source: Path, project: Path, game: str) -> None:
        self._book, self._source, self._project, self._game = book, source, project, game
        self._folder = f"content/{game}"
        self._placed = BookFiles(pages=book.pages)
        with reporting() as problems:
            files = ProjectFiles(project, problems)
            self._game_file = settings_file(files, f"rules_data/{game}/game", problems)
            self._site_file = settings_file(files, "rules_data/site", problems)
            found = {id: file for id, file in find_pages(files, game).items() if file}
            data = filter(None, files.texts(f"rules_data/{game}", YAML_SUFFIXES).values())
        #: The game's pages as the author has them, and the id of each.
        self._present = {file.path.removeprefix(f"{self._folder}/"): file.text for file in found.values()}
        self._ids = dict(zip(self._present, found, strict=True))
        self._data = {file.path: file.text for file in data}
        self._records = read_records(project, game)
        #: The old edition, if an older Tableside may have read it otherwise.
        self._reread: Book | None = None

    def place(self, mode: Mode, old_edition: Book | None) -> BookFiles:
        placed, book = self._placed, self._book
        self._reread = old_edition if old_edition and old_edition.is_guessed else None
        self._settle_game_file()
        earlier = self._earlier_edition(mode, old_edition)
        in_use = (record.folder for record in self._records if self._homes(record.pages))
        placed.record = earlier.folder if earlier else record_folder(self._game, self._source, in_use)
        if earlier:
            self._succeed(earlier, keep_edits=mode == "update")
        elif mode == "new":
            self._refuse_clashes(list(book.pages))
        for name, text in placed.pages.items():
            if text != self._present.get(name):
                placed.files[f"{self._folder}/{name}"] = text.encode()
        shown = "".join(placed.pages.values())
        placed.files |= {
            f"{self._folder}/{name}": data for name, data in book.images.items() if name in shown
        }
        placed.files |= Record(placed.record, book.pages).files()
        for record in self._records:
            placed.remove.update(record.files() if record.folder == placed.record else ())
        placed.remove -= placed.files.keys()
        return placed

    def _settle_game_file(self) -> None:
        path, typed = self._game_file
        is_new = not (self._project / path).exists()
        text = f"format: {FORMAT}\ntitle: {scalar(title_of(self._game))}\n" if is_new else typed
        if is_new:
            self._placed.report.append(
                f"Wrote {self._project / path}: a new game. Its title is there to edit."
            )
        styles = rule_styles(text)
        if found := find_styles(self._book.pages.values(), tuple(filter(None, map(prefix_of, styles)))):
            text = with_rule_styles(text, styles + found)
            self._placed.report.append(
                f"The book has rule numbers such as {' and '.join(found)}. 'rule-numbers' in {path} says so."
            )
        self._placed.prefixes = tuple(filter(None, map(prefix_of, styles + found)))
        if text != typed:
            self._data[path] = text
            self._placed.files[path] = text.encode()

    def _earlier_edition(self, mode: Mode, old_edition: Book | None) -> Record | None:
        if mode == "new":
            return None
        records = [record for record in self._records if self._homes(record.pages)]
        if old_edition:
            if not self._homes(old_edition.pages):
                raise Refusal(
                    f"--old: no page in {self._project / self._folder} was imported from this file."
                )
            own = (record.folder for record in records if record.pages.keys() & old_edition.pages.keys())
            folder = record_folder(self._game, self._source, (record.folder for record in records))
            return Record(next(own, folder), old_edition.pages)
        if mode == "force":
            records = [record for record in records if record.pages.keys() & self._book.pages.keys()]
        else:
            records = [record for record in records if record.is_whole]
        best = max(records, key=self._likeness, default=None)
        if best and self._likeness(best) >= _LEAST_KEPT:
            return best
        if mode == "force":
            return None
        raise Refusal(
            f"On this computer, the game '{self._game}' has no record of an earlier edition of this book, so "
            "your edits cannot be told from its changes. Add --old FILE, with the file that the pages were "
            "last imported from. For a book that is new to the game, leave out --update."
        )

    def _likeness(self, record: Record) -> float:
        if not record.is_whole or record.folder == record_folder(self._game, self._source):
            return 1
        changes = compare(record.pages, self._book.pages, self._placed.prefixes)
        return changes.kept / max(changes.kept + len(changes.removed), 1)

    def _homes(self, imported: Mapping[str, str]) -> dict[str, str]:
        """Returns the name that each imported page has now. One that is renamed is known by its text."""
        homes = {name: name for name in imported if name in self._present}
        others = {name: _texts(text) for name, text in self._present.items() if name not in imported}
        for name in imported:
            if name not in homes and others:
                own = _texts(imported[name])
                home = max(others, key=lambda other: len(own & others[other]))
                if len(own & others[home]) > len(own) / 2:
                    homes[name] = home
                    del others[home]
        return homes

    def _refuse_clashes(self, names: list[str], advice: str = "") -> None:
        existing = [path for name in names if os.path.lexists(path := self._project / self._folder / name)]
        if existing:
            others = f", as do {len(existing) - 1} more of this book's pages" if len(existing) > 1 else ""
            advice = advice or (
                "Add --update to bring in a new edition and keep your edits, "
                "add --force to replace what is there, or choose another --game."
            )
            raise Refusal(f"{existing[0]} exists already{others}. {advice}")

    def _succeed(self, earlier: Record, keep_edits: bool) -> None:
        """Puts the book in the place of its earlier edition."""
        placed, homes = self._placed, self._homes(earlier.pages)
        old, new = earlier.pages, self._book.pages
        changes = compare(old, new, placed.prefixes)
        # A page keeps the name that the author gave it.
        if keep_edits and (own_names := {name: home for name, home in homes.items() if name != home}):
            heirs = {
                changes.successors[name]: own_names[name] for name in own_names if name in changes.successors
            }
            old, new = _renamed(old, own_names), _renamed(new, heirs)
            changes = compare(old, new, placed.prefixes)
        homes = {home: home for home in homes.values()} if keep_edits else homes
        moved = {homes[name]: heir for name, heir in changes.successors.items() if name in homes}
        moved = {name: heir for name, heir in moved.items() if name not in new}
        stale = self._merge(old, new, changes, moved) if keep_edits else []
        retired = {
            name: moved[name] if moved.get(name) in placed.pages else next(iter(placed.pages))
            for name in homes.values()
            if name not in placed.pages
        }
        placed.report += change_lines(changes, retired)
        others = {f"{self._folder}/{name}": text for name, text in self._present.items()}
        for name in (*homes.values(), *placed.pages):
            others.pop(f"{self._folder}/{name}", None)
        for path, text in (others | self._data).items():
            stale += stale_references(path, 1, text, changes, placed.prefixes)
            if (renamed := with_new_pages(text, moved)) != text:
                placed.files[path] = renamed.encode()
                placed.report.append(f"Wrote the new names of pages in {path}.")
        if stale:
            placed.report += ["These lines of yours cite rules by their old numbers. Mend each:", *stale]
        before = [*old.values(), *(self._present[name] for name in homes.values())]
        self._retire(retired, before, [*others.values(), *self._data.values(), *placed.pages.values()])

    def _merge(
        self, old: dict[str, str], new: dict[str, str], changes: Changes, moved: dict[str, str]
    ) -> list[str]:
        """Puts the author's edits into the pages, and returns the stale references among them."""
        placed = self._placed
        self._refuse_clashes([name for name in new if name not in old], "It is not this book's: rename it.")
        edited = {name: with_new_pages(self._present[name], moved) for name in old if name in self._present}
        for name, text in edited.items():
            for line in conflicts_in(text):
                fault = "settle this conflict of the last update first. Nothing was written."
                raise Refusal(f"{self._folder}/{name}:{line}: {fault}", PROJECT_FAULT)
        old = {name: with_new_pages(text, moved) for name, text in old.items()}
        old_blocks = blocks_of(old, placed.prefixes)
        edits = find_edits(old_blocks, edited, placed.prefixes)
        mended = undo_misreadings(edits, self._reread) if self._reread else []
        merged = merge(old_blocks, edits, blocks_of(new, placed.prefixes), changes, placed.prefixes)
        if not merged.pages:
            raise Refusal("You have deleted all the text of this book. Import it with --force.")
        placed.pages = merged.pages
        placed.report += edit_lines(merged.edits, changes, self._folder)
        if self._reread:
            placed.doubts += doubts_of_edits(merged, self._folder)
            placed.report += misreading_lines(mended, has_edits=bool(edits))
        stale: list[str] = []
        for edit in merged.edits:
            path = f"{self._folder}/{edit.page}"
            stale += stale_references(path, edit.line, edit.text, changes, placed.prefixes, edit.source)
        return stale

    def _retire(self, retired: dict[str, str], old: list[str], texts: list[str]) -> None:
        """Removes the pages that are gone, and the `old` texts' images that none of the `texts` shows."""
        placed, before, after = self._placed, "".join(old), "".join(texts)
        placed.remove.update(f"{self._folder}/{name}" for name in retired)
        for image in (self._project / self._folder / "images").glob("*"):
            if image.name in before and image.name not in after:
                placed.remove.add(f"{self._folder}/images/{image.name}")
        urls = {name: self._url(name) for name in (*retired, *placed.pages)}
        path, typed = self._site_file
        redirects = {urls[name]: urls[heir] for name, heir in retired.items() if urls[name] != urls[heir]}
        if (text := with_redirects(typed, redirects, [urls[name] for name in placed.pages])) != typed:
            placed.files[path] = text.encode()

    def _url(self, page: str) -> str:
        id = self._ids.get(page) or page_id(page)
        return url_of(self._game, "page", id) if id else f"{self._game}/"


def _texts(page: str) -> set[str]:
    return {block.text for block in blocks_of({"": page}, ())}


def _renamed(pages: dict[str, str], names: dict[str, str]) -> dict[str, str]:
    return {names.get(name, name): with_new_pages(text, names) for name, text in pages.items()}
