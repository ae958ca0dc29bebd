"""Turns a table's footnote marks into markup, and the text around the table into footnotes and a legend."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from calculators.kit.words import join, shorten

from ..job import Job
from ..read.cell_text import LOWER, RAISE, one_line
from ..read.documents.document import Cell, Table
from ..read.grid import cells_of
from .legend_lines import split_legend
from .marks import Footnote, Found, find_marks, split_footnotes


def escape(text: str) -> str:
    """Text that the loader will not take for a reference, a figure or a footnote."""
    return re.sub(r"\[\[|\{=|\[\^", r"\\\g<0>", text.replace(RAISE, "").replace(LOWER, ""))


def _is_bare(note: Footnote) -> bool:
    """Whether it opens as an item of a list does."""
    return note.opening[0].isascii() and note.opening[0].isalnum()


def _marks_in(table: Table, opening: str = "") -> set[str]:
    cells = [*cells_of(table.rows), *filter(None, [table.title])]
    return {
        mark
        for cell in cells
        for found in find_marks(cell.text)
        if cell.text.startswith(opening, found.start)
        for mark in found.marks
    }


class Notes:
    """`later` are the tables after these in the file, under which a shared footnote may stand."""

    def __init__(self, tables: Sequence[Table], later: Sequence[Table], job: Job) -> None:
        self._job = job
        self._used = {mark for table in tables for mark in _marks_in(table)}
        self._texts: dict[str, Cell] = {}
        #: How each mark's footnote opens, which tells whether (1) or [1] in a cell is that mark.
        self._openings: dict[str, str] = {}
        self._first_use: dict[str, Cell] = {}
        self._marked_headings: list[str] = []
        self._borrowed: set[str] = set()
        self._prose = [line for table in tables for line in [*table.above, *table.below]]
        if job.flags.footnotes:
            called = {mark for table in tables for mark in _marks_in(table, opening="[^")}
            self._take(tables[0].named_notes, called)
            rests = {line: self._define(line) for table in tables for line in table.below}
            rests |= {line: self._define(line, above=True) for table in tables for line in table.above}
            self._prose = [replace(line, text=rests[line]) for line in self._prose if rests[line]]
            self._borrow(tables[-1], later)

    def _define(self, line: Cell, above: bool = False) -> str:
        """Takes the footnotes from a line, and returns the rest."""
        rest, found = split_footnotes(line.text, self._used)
        if not found:
            return line.text
        first = found[0]
        # Unused stars are a list's bullets, and so are numbers that lead up to the table.
        is_bullet = first.mark == "*" and "*" not in self._used
        if is_bullet or (above and (_is_bare(first) or first.mark in self._texts)):
            return line.text
        for note in found:
            if note.mark in self._texts and self._texts[note.mark].text != note.text:
                if _is_bare(note) and note.opening != self._openings[note.mark]:
                    return line.text
                other = f"footnote '{note.mark}' has another text on line {self._texts[note.mark].line}"
                self._job.error(line.line, f"{other}. Keep one, or add --no-footnotes.")
            self._keep(note, line)
        return rest

    def _keep(self, note: Footnote, line: Cell) -> None:
        self._texts.setdefault(note.mark, Cell(note.text, line.line))
        self._openings.setdefault(note.mark, note.opening)

    def _take(self, lines: Sequence[Cell], marks: Collection[str]) -> None:
        for line in lines:
            for note in split_footnotes(line.text, marks)[1]:
                if note.mark in marks:
                    self._keep(note, line)

    def _borrow(self, table: Table, later: Sequence[Table]) -> None:
        """A footnote under a later table is this one's only if no table on the way has that mark."""
        own = set(self._texts)
        free = self._used - own
        for other in later:
            if not free:
                break
            free -= _marks_in(other)
            self._take(other.below if other.section is table.section else other.gathered, free)
        self._borrowed = self._texts.keys() - own

    def _is_mark(self, found: Found, text: str) -> bool:
        opening = self._openings.get(found.marks[0])
        if found.sure or opening is None:
            return found.sure
        if text[found.start] == "(":
            return opening.startswith("(")
        is_bracket = text[found.start] == "[" and text[found.start + 1] != "^"
        # Beside a footnote ², the cell 4 [2] has a second value.
        return not is_bracket or bool(re.match(r"\[[^^]|[0-9A-Za-z(]", opening))

    def _marks(self, cell: Cell) -> list[Found]:
        candidates = find_marks(cell.text) if self._job.flags.footnotes else ()
        found = [each for each in candidates if self._is_mark(each, cell.text)]
        for mark in (mark for each in found for mark in each.marks):
            self._first_use.setdefault(mark, cell)
        return found

    def markup(self, cell: Cell, keep_symbols: bool = False) -> str:
        text, done = "", 0
        for found in self._marks(cell):
            if keep_symbols and cell.text[found.start] in "*†‡§¶#":
                continue
            text += escape(cell.text[done : found.start]).rstrip(" ")
            # Either sign would change the meaning of the bracket after it.
            if text.endswith(("\\", "[")):
                text += " "
            text += "".join(f"[^{mark}]" for mark in found.marks)
            done = found.end + bool(re.match(r" [,.;:)]", cell.text[found.end : found.end + 2]))
        return (text + escape(cell.text[done:])).strip()

    def heading(self, cell: Cell) -> tuple[str, str]:
        """A heading is plain text, so its words and the markup of its marks come apart."""
        found = self._marks(cell)
        starts, ends = [0, *(each.end for each in found)], [*(each.start for each in found), None]
        words = one_line("".join(cell.text[start:end] for start, end in zip(starts, ends, strict=True)))
        if not words:
            return one_line(cell.text), ""
        return words, "".join(f"[^{mark}]" for each in found for mark in each.marks)

    def label(self, cell: Cell) -> str:
        """The words of a heading that has no text of its own to carry a mark. The table's text does."""
        words, marks = self.heading(cell)
        if marks:
            self._marked_headings.append(f"{escape(words)}: see note{marks}")
        return words

    def take_legend(self, results: Collection[str]) -> dict[str, str]:
        """From lines such as `DE = Defender eliminated; EX = Exchange`."""
        legend: dict[str, str] = {}
        kept = []
        for line in self._prose:
            rest, entries = split_legend(line.text, results)
            if not legend.keys().isdisjoint(entries):
                rest, entries = line.text, {}
            legend |= {result: escape(text) for result, text in entries.items()}
            if rest:
                kept.append(replace(line, text=rest))
        self._prose = kept
        return legend

    def add_prose(self, line: Cell) -> None:
        self._prose.append(line)

    def about(self) -> str:
        if self._prose:
            numbers = join(dict.fromkeys(str(line.line) for line in self._prose))
            where = "lines" if len(self._prose) > 1 else "line"
            self._job.remarks.append(f"The text beside the table, from {where} {numbers}, is under 'about'.")
        lines = [escape(line.text) for line in self._prose]
        return "\n".join(filter(None, dict.fromkeys([*lines, *self._marked_headings])))

    def footnotes(self) -> dict[str, str]:
        """Call it last, when every mark has been met."""
        for mark, cell in self._first_use.items():
            if mark not in self._texts:
                fix = "Write it under 'footnotes' in the YAML, or add --no-footnotes if it is no mark."
                where = cell.name or "the title"
                self._job.warn(cell.line, f"footnote {shorten(mark)} in {where} has no text. {fix}")
            elif mark in self._borrowed:
                found = f"footnote {shorten(mark)} is taken from under a later table, which has no such mark"
                self._job.warn(self._texts[mark].line, f"{found}. If it is not this one's, mend the YAML.")
        unused = self._borrowed - self._first_use.keys()
        texts = {mark: escape(cell.text) for mark, cell in self._texts.items() if mark not in unused}
        marks = list(texts | dict.fromkeys(self._first_use, ""))
        marks.sort(key=lambda mark: (not mark.isalnum(), mark.zfill(3) if mark.isalnum() else ""))
        return {mark: texts.get(mark, "") for mark in marks}
