"""Words at their places on a page. Lengths are in points, from the top left corner."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...boxes import Box, around
from ..document import Block, Picture, Span, Style, Text, merged

#: A gap of this many ems is more than a space between words.
WIDE_GAP = 0.8
_LETTERED_TITLE = re.compile(r"[a-z]{1,3}[0-9]+[a-z]? [A-Z]")
#: Red, green and blue, where the source has colours.
Colour = tuple[int, ...]


def overlaid(boxes: Iterable[Box]) -> list[Box]:
    """The columns that boxes make, where each is joined with those above and below it."""
    columns: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.left):
        if columns and box.left < columns[-1].right + 1:
            columns[-1] = around([columns[-1], box])
        else:
            columns.append(box)
    return columns


@dataclass(eq=False, slots=True)
class Word(Box):
    """A word, or the part of one that is in one font, or a picture the size of a word."""

    text: str
    style: Style
    size: float
    baseline: float
    #: Whether a space comes before it.
    spaced: bool = True
    picture: Picture | None = None
    note: str = ""
    colour: Colour = ()
    underlined: bool = False


def make_word(text: str, style: Style, size: float, left: float, right: float, baseline: float) -> Word:
    # Fonts report heights too wild to use.
    return Word(left, baseline - 0.75 * size, right, baseline + 0.15 * size, text, style, size, baseline)


def commonest_size(words: Iterable[Word]) -> float:
    sizes: dict[float, int] = {}
    for word in words:
        sizes[word.size] = sizes.get(word.size, 0) + len(word.text)
    return max(sizes, key=lambda size: (sizes[size], size), default=10)


def _size_of(words: Sequence[Word]) -> float:
    """Returns the commonest size, or that of the capitals where most letters are small capitals."""
    size = commonest_size(words)
    for capital, rest in pairwise(words):
        is_smaller = rest.size == size and not rest.spaced and 1.15 < capital.size / size < 1.6
        if is_smaller and abs(capital.baseline - rest.baseline) < 0.1 and capital.text[-1:].isupper():
            return capital.size
    return size


class WordRun(Box):
    """Words side by side, with no wide gap between them."""

    __slots__ = ("baseline", "order", "size", "text", "words")

    def __init__(self, words: Sequence[Word], order: int = 0) -> None:
        self.words = list(words)
        #: Where it comes in the file, which often is the order of reading.
        self.order = order
        self.size = _size_of(words)
        main = next(word for word in words if word.size == self.size)
        self.baseline = main.baseline
        self.text = "".join(f" {word.text}" if word.spaced else word.text for word in words).strip()
        Box.__init__(self, words[0].left, main.top, max(word.right for word in words), main.bottom)

    @property
    def is_bold(self) -> bool:
        return {word.style.bold for word in self.words if any(map(str.isalnum, word.text))} == {True}

    @property
    def starts_small(self) -> bool:
        """Returns whether it starts in mid-sentence. A title such as "r203 Daily Actions" does not."""
        return self.text[:1].islower() and not _LETTERED_TITLE.match(self.text)

    def spans(self) -> Text:
        spans: Text = []
        for last, word in pairwise([self.words[0], *self.words]):
            style, rise = word.style, (self.baseline - word.baseline) / self.size
            if word.size < 0.9 * self.size and abs(rise) > 0.12 and not word.picture:
                style = replace(style, script="sup" if rise > 0 else "sub")
            if style.script == "sub" and spans and spans[-1].style.script == "sup" and _is_over(last, word):
                spans.append(Span("\N{FRACTION SLASH}"))
            elif word.spaced and spans:
                spans.append(Span(" ", style if style == spans[-1].style else Style()))
            spans.append(Span("", note=word.note) if word.note else Span(word.text, style, word.picture))
        return merged(spans)


def _is_over(top: Word, bottom: Word) -> bool:
    """Returns whether two figures make a fraction."""
    return top.text.isdigit() and bottom.text.isdigit() and bottom.left < (top.left + top.right) / 2


@dataclass(eq=False, slots=True)
class Inset(Box):
    """A picture or a ruled table, which is read as a whole."""

    block: Block
    order: int


@dataclass(eq=False, slots=True)
class Turned(Box):
    """A line that runs in another direction than the rest of its page."""

    text: str
    style: Style
    size: float
    #: In degrees, anticlockwise.
    slant: int


@dataclass
class SourcePage:
    number: int
    width: float
    height: float
    runs: list[WordRun]
    insets: list[Inset] = field(default_factory=list)
    sideways: list[Turned] = field(default_factory=list)
    #: Where several lines or bands of one length lie close under each other, as they do in a table.
    striped: list[Box] = field(default_factory=list)
    #: The drawn boxes that are large enough to hold a paragraph.
    frames: list[Box] = field(default_factory=list)
    #: The words of the thumb tabs that are dropped.
    tabs: list[Box] = field(default_factory=list)


class TextLine(WordRun):
    """All the runs on one baseline of one column."""

    __slots__ = ("column", "frame", "page", "parts", "stop")

    def __init__(self, runs: Sequence[WordRun], column: Box, page: int) -> None:
        self.parts: list[WordRun] = []
        for run in sorted(runs, key=lambda run: run.left):
            if self.parts and run.left - self.parts[-1].right < WIDE_GAP * run.size:
                self.parts[-1] = WordRun([*self.parts[-1].words, *run.words])
            else:
                self.parts.append(run)
        super().__init__([word for part in self.parts for word in part.words], min(run.order for run in runs))
        self.top = min((run.top for run in runs if run.size == self.size), default=self.top)
        self.column, self.page = column, page
        #: The box that is drawn around it and other lines, if there is one.
        self.frame: Box | None = None
        #: How far right it could have reached, where a picture stands beside it.
        self.stop = math.inf

    @property
    def indent(self) -> float:
        return self.left - self.column.left


def runs_of(words: Iterable[Word]) -> list[WordRun]:
    """Groups words that come one after another in the file."""
    groups: list[list[Word]] = []
    for word in words:
        last = groups[-1][-1] if groups else word
        em = max(word.size, last.size)
        level = abs(word.baseline - last.baseline) < 0.55 * em
        if groups and level and -0.5 * em < word.left - last.right < WIDE_GAP * min(em, 1.5 * word.size):
            groups[-1].append(word)
        else:
            word.spaced = True
            groups.append([word])
    return [WordRun(group, order) for order, group in enumerate(groups)]


def lines_of(runs: Iterable[WordRun], column: Box, page: int) -> list[TextLine]:
    rows: list[list[WordRun]] = []
    for run in sorted(runs, key=lambda run: run.baseline):
        if rows and run.baseline - rows[-1][0].baseline < 0.55 * min(run.size, 1.5 * rows[-1][0].size):
            rows[-1].append(run)
        else:
            rows.append([run])
    return [TextLine(row, column, page) for row in rows]
