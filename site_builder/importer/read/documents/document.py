"""What every reader gives: a flat list of paragraphs, tables and listings, in reading order."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, NamedTuple

from ...check.reading import Area, Doubt, Passage, Reading

BULLET = "•"
#: For `str.translate`, to take out the characters that only say where a line may break.
INVISIBLE = dict.fromkeys([0x200B, 0x2060, 0xFEFF])
#: Is told how many pages are read, and how many there are.
Progress = Callable[[int, int], None]


class Unreadable(Exception):
    """The file is damaged, locked, without text or past a limit. The message says which, and what to do."""


@dataclass(frozen=True, slots=True)
class Style:
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    script: Literal["", "sup", "sub"] = ""
    #: An address, or `#` and one of a paragraph's `anchors`.
    link: str = ""


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    suffix: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class Span:
    """Words in one style, or else a picture, or else the mark of a footnote. A newline is a line break."""

    text: str
    style: Style = Style()
    picture: Picture | None = None
    #: A key of the document's `notes`.
    note: str = ""


Text = list[Span]


@dataclass(eq=False)
class Paragraph:
    text: Text
    #: Its page in a PDF, and otherwise its line or its position.
    place: int = 1
    #: From 1, if the file itself says that this is a heading.
    level: int = 0
    #: What opens a list item: BULLET, or a number or letter as it is printed.
    marker: str = ""
    #: How many lists it is in.
    depth: int = 0
    quoted: bool = False
    #: The size of its type, as a multiple of the body's.
    size: float = 1
    #: In ems, from its column's edge.
    indent: float = 0
    anchors: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        return plain(self.text)


class Paint(NamedTuple):
    """How a file says that a cell looks. The values only serve to tell cells apart, and "" is plain."""

    shade: str = ""
    ink: str = ""
    face: str = ""


@dataclass(eq=False)
class Cell:
    #: Its words as a chart takes them. A document's cell gets them from its `spans`, when `import` reads it.
    text: str = ""
    line: int = 1
    #: As a spreadsheet names it: C4.
    name: str = ""
    #: Why the text cannot be trusted.
    fault: str = ""
    #: What to tell the author if its table is the one chosen, such as what the text lacks.
    warning: str = ""
    #: What a document shows in it.
    spans: Text = field(default_factory=list)
    #: Where it is on a PDF's page, whose number is its `line`.
    area: Area | None = None
    #: None in a PDF, whose looks are taken from the page, and in text.
    paint: Paint | None = None
    #: What it shows besides words, such as ("shading", 2). Cells that look alike have the same number.
    looks: list[tuple[str, int]] = field(default_factory=list)


@dataclass(eq=False)
class Table:
    """A table of any format, for a page of a book or for a chart."""

    #: All of one length. A merged cell is one object that stands in several places.
    rows: list[list[Cell]]
    place: int = 1
    #: Whether the file gives it a row of headings. If not, `import` puts an empty row first.
    headed: bool = True
    #: What the check has against it, on the pages of a PDF.
    doubts: list[Doubt] = field(default_factory=list)
    #: `import` finds the fields from here on in the text around the table.
    title: Cell | None = None
    above: list[Cell] = field(default_factory=list)
    below: list[Cell] = field(default_factory=list)
    #: The lines of `below` that stand under a heading such as Notes.
    gathered: list[Cell] = field(default_factory=list)
    #: The file's footnotes such as [^wet], which any table may call.
    named_notes: list[Cell] = field(default_factory=list)
    #: Tables with no heading between them have the same one.
    section: object = field(default_factory=object)
    #: Its cells and those of the lines around it as the file has them, for the check.
    as_read: list[Passage] = field(default_factory=list)

    def cells(self) -> list[Cell]:
        return list(dict.fromkeys(cell for row in self.rows for cell in row))


@dataclass(eq=False)
class Listing:
    """Lines whose spaces matter."""

    lines: str
    place: int = 1


Block = Paragraph | Table | Listing


@dataclass
class Document:
    blocks: list[Block] = field(default_factory=list)
    #: From the file's properties.
    title: str = ""
    #: What to add to a page's place in the file to get the number printed on it. None without pages.
    page_offset: int | None = None
    notes: dict[str, Text] = field(default_factory=dict)
    #: What was left out, by its kind, such as "Page numbers".
    dropped: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    #: Each stretch of a PDF's text that is not to be seen. The report only counts these.
    unseen: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    #: The same file as the check reads it.
    reading: Reading | None = None
    #: The guesses of the layout that the author has to settle.
    doubts: list[Doubt] = field(default_factory=list)


def plain(text: Iterable[Span]) -> str:
    return "".join(span.text for span in text).strip()


def is_bold(text: Iterable[Span]) -> bool:
    """Whether it has words, and all of them are bold."""
    return {span.style.bold for span in text if any(map(str.isalnum, span.text))} == {True}


def is_empty(text: Iterable[Span]) -> bool:
    return not any(span.text.strip() or span.picture or span.note for span in text)


def texts_of(block: Block) -> Iterator[Text]:
    if isinstance(block, Paragraph):
        yield block.text
    elif isinstance(block, Table):
        yield from (cell.spans for cell in block.cells())
    else:
        yield [Span(block.lines)]


def words_of(block: Block) -> str:
    return " ".join(map(plain, texts_of(block)))


def merged(text: Iterable[Span]) -> Text:
    """Joins neighbours of one style."""
    joined: Text = []
    for (style, special), run in groupby(text, lambda span: (span.style, bool(span.picture or span.note))):
        spans = list(run)
        joined += spans if special else [Span("".join(span.text for span in spans), style)]
    return [span for span in joined if span.text or span.picture or span.note]


def cut(text: Text, length: int) -> tuple[Text, Text]:
    """The first `length` characters, and the rest."""
    for at, span in enumerate(text):
        if length < len(span.text):
            head, tail = replace(span, text=span.text[:length]), replace(span, text=span.text[length:])
            return merged([*text[:at], head]), [tail, *text[at + 1 :]]
        length -= len(span.text)
        if not length and span.text:
            return text[: at + 1], text[at + 1 :]
    return text, []
