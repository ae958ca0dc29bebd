"""How a workbook sets a cell's text, and whether that can be read."""

from typing import NamedTuple

from ..documents.colours import blends, from_hex
from ..documents.document import Paint, Style

#: In points. A row, a column or type that is smaller shows nothing that can be read.
SMALLEST = 2.5


class CellFormat(NamedTuple):
    """A colour is its code, such as FFCC00. Any other text is a colour or a pattern that cannot be told."""

    shade: str = "FFFFFF"
    ink: str = "000000"
    size: float = 10
    bold: bool = False
    italic: bool = False
    struck: bool = False
    raised: bool = False

    @property
    def is_seen(self) -> bool:
        return self.size >= SMALLEST and not blends(from_hex(self.ink), from_hex(self.shade))

    @property
    def paint(self) -> Paint:
        shade, ink = self.shade.upper().removeprefix("FFFFFF"), self.ink.upper().removeprefix("000000")
        return Paint(shade, ink, "b" * self.bold + "i" * self.italic)

    @property
    def style(self) -> Style:
        return Style(struck=self.struck, script="sup" if self.raised else "")
