"""What a reader sees in a source, and the doubts that come of comparing an import with it."""

from dataclasses import dataclass, field

#: Left, top, right and bottom, in points from the top left corner of a PDF's page.
Area = tuple[float, float, float, float]
#: Which table, row and column. A merged cell is at its top left corner.
GridPlace = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Passage:
    """Words that are surely read one after another, such as a paragraph or a cell.

    A list item starts with its number or letter. Raised and lowered text has a space on each side.
    """

    #: A newline is where a line ended.
    text: str
    #: Its page in a PDF, and otherwise its line or its position.
    place: int = 1
    #: Only if the source itself marks its tables.
    cell: GridPlace | None = None
    #: In a PDF, the area of each line.
    areas: tuple[Area, ...] = ()


@dataclass(frozen=True, slots=True)
class Written:
    """A paragraph, a heading or a cell of the result."""

    text: str
    file: str = ""
    line: int = 1
    cell: GridPlace | None = None
    #: Whether the source may lack it, as it may lack a picture's description.
    optional: bool = False
    #: Whether it opens an item of a list.
    is_item: bool = False
    #: Whether that is a list's first item, with a number past 1.
    opens_late: bool = False
    #: Whether it is a heading, or starts with a rule's number.
    opens_section: bool = False
    #: Whether it is a footnote, which stands at the end of its page.
    is_note: bool = False


@dataclass(frozen=True, slots=True)
class Doubt:
    """Something that the author has to compare with the source."""

    message: str
    #: As a passage has it, or 0 for the whole source.
    place: int = 0
    areas: tuple[Area, ...] = ()
    #: Words of the source beside it, by which the check finds `file` and `line`.
    near: str = ""
    file: str = ""
    line: int = 1
    #: Whether it is about a table, which then is no calculator.
    in_table: bool = False
    #: Whether it is about pictures, shading or colour in cells, which a mark settles.
    is_look: bool = False
    #: Whether it is about a shape that may hide text.
    is_cover: bool = False


@dataclass(frozen=True, slots=True)
class CheckedTable:
    """A table of a PDF as it was held against its page. The result has to have the same."""

    place: int
    #: The column and the words of each cell, row by row.
    cells: tuple[tuple[int, str], ...]


@dataclass
class Reading:
    """A source as it is read with no guess at its layout."""

    passages: list[Passage] = field(default_factory=list)
    #: What the reading itself cannot vouch for, such as a note that is stuck on a page.
    doubts: list[Doubt] = field(default_factory=list)
    tables: list[CheckedTable] = field(default_factory=list)
    #: What a place counts: "page", "line", "paragraph" or "row".
    unit: str = "line"
