"""Sets each sheet of a source beside what came of it, those with open doubts first."""

from dataclasses import dataclass, field

from ..importer.read.boxes import Box
from .doubts import Import, StoredDoubt
from .excerpts import Excerpt, blocks_between
from .lines import GameText, Line
from .pictures import page_sizes
from .sheets import Sheet, read_proof, stored_pdfs

SHEETS_AT_ONCE = 20


@dataclass
class ShownDoubt:
    #: Among those of its import.
    index: int
    doubt: StoredDoubt
    #: Where it is now.
    line: Line


@dataclass(eq=False)
class ShownSheet:
    sheet: Sheet
    doubts: list[ShownDoubt] = field(default_factory=list)
    #: The size of its picture, if it has one.
    size: Box | None = None
    excerpts: list[Excerpt] = field(default_factory=list)

    @property
    def open(self) -> int:
        return sum(not each.doubt.settled for each in self.doubts)


class Comparison:
    """Raises DamagedDoubts."""

    def __init__(self, record: Import) -> None:
        self.record, self.doubts, proof = record, record.read(), read_proof(record)
        self._text = GameText(record.root, record.game)
        self._pdf = stored_pdfs(record.root).get(proof.pdf)
        self.pdf_id = proof.pdf if self._pdf else ""
        self.sheets = [ShownSheet(sheet) for sheet in proof.sheets]
        #: Those that are about no one sheet.
        self.general: list[ShownDoubt] = []
        for index, doubt in enumerate(self.doubts.doubts):
            if line := self._text.find(doubt):
                own = [each for each in self.sheets if each.sheet.first <= doubt.place]
                (own[-1].doubts if own else self.general).append(ShownDoubt(index, doubt, line))
        # A settled doubt keeps its sheet in front, so that the order holds while the author works.
        self.in_order = sorted(self.sheets, key=lambda each: not each.doubts)

    @property
    def open(self) -> int:
        return sum(each.open for each in self.sheets) + sum(not each.doubt.settled for each in self.general)

    def part_of(self, sheet: ShownSheet) -> int:
        """Returns which part of the proof shows a sheet, from 1."""
        return self.in_order.index(sheet) // SHEETS_AT_ONCE + 1

    def part(self, number: int) -> list[ShownSheet]:
        shown = self.in_order[(number - 1) * SHEETS_AT_ONCE : number * SHEETS_AT_ONCE]
        sizes = page_sizes(self._pdf, [each.sheet.first for each in shown]) if self._pdf else {}
        for each in shown:
            each.size, each.excerpts = sizes.get(each.sheet.first), self._excerpts(each)
        return shown

    def _excerpts(self, shown: ShownSheet) -> list[Excerpt]:
        excerpts = []
        for old_first, old_last in shown.sheet.stretches:
            first, last = self._text.find(old_first), self._text.find(old_last)
            if first:
                end = last.line if last and last.file == first.file else first.line
                blocks = blocks_between(
                    first.file, self._text.files[first.file], first.line, max(end, first.line)
                )
                doubted = [each.line.line for each in shown.doubts if each.line.file == first.file]
                excerpts.append(Excerpt(first.file, blocks, doubted))
        return excerpts
