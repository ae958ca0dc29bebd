"""Reads a PDF's page for the check: only which words stand side by side, and which line plainly goes on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ..read.boxes import Box, around
from ..read.pdf_page.annotations import Annotation
from ..read.pdf_page.glyphs import Glyph, PageText, Stretch
from ..read.pdf_page.visible import Sight
from .differences import quote
from .reading import Doubt, Passage

_SIGNED = re.compile(r"[-+−] ?[0-9]")
_SPACED_OUT = re.compile(r"(?<!\S)(?:(?:[a-z]|f[il]) ){5,}\S(?!\S)")
_OPEN_END = re.compile(r"(?:[^\W\d_A-Z],?|[-‐−–\xad])$")


@dataclass(eq=False, slots=True)
class SeenWord(Box):
    text: str
    size: float
    baseline: float
    #: How it is set.
    stretch: Stretch
    turned: bool


@dataclass(eq=False, slots=True)
class SeenLine(Box):
    """Words side by side, with no gap between them that is wider than their type is high."""

    words: list[SeenWord]
    text: str
    size: float
    baseline: float


def seen_lines(glyphs: list[Glyph], text: PageText) -> list[SeenLine]:
    groups: list[list[SeenWord]] = []
    for word in _words(glyphs, text):
        last = groups[-1][-1] if groups else None
        if last and _is_beside(last, word):
            groups[-1].append(word)
        else:
            groups.append([word])
    lines = []
    for words in groups:
        main = max(words, key=lambda word: (word.size, len(word.text)))
        joined = " ".join(word.text for word in words)
        lines.append(SeenLine(*around(words).sides, words, joined, main.size, main.baseline))
    return lines


def _is_beside(last: SeenWord, word: SeenWord) -> bool:
    em = max(last.size, word.size)
    if last.turned or word.turned:
        return last.turned == word.turned and last.touches(word, 0.4 * em) and last.left < word.right
    is_level = abs(last.baseline - word.baseline) < 0.5 * em and em < 2 * min(last.size, word.size)
    return is_level and word.left > last.left and -0.7 * em < word.left - last.right < 0.9 * em


def _words(glyphs: list[Glyph], text: PageText) -> list[SeenWord]:
    words: list[SeenWord] = []
    for glyph in glyphs:
        stretch, last = glyph.stretch, words[-1] if words else None
        size, baseline = stretch.size, stretch.baseline
        if stretch.slant:
            ink = text.ink(glyph)
            if last and last.turned and not glyph.spaced and last.touches(ink, 0.5 * size):
                last.text += glyph.letters
                last.left, last.top, last.right, last.bottom = around([last, ink]).sides
            else:
                words.append(SeenWord(*ink.sides, glyph.letters, size, ink.bottom, stretch, True))
            continue
        if last and glyph.letters.isdigit() and last.text[-1].isdigit():
            last = last if size > 0.85 * last.size else None
            foot = text.ink(glyph).bottom
            baseline = foot if baseline - foot > 0.2 * size else baseline
        if last and not last.turned and abs(last.baseline - baseline) < 0.15 * size:
            gap = (glyph.left - last.right) / size
            # A font that stands in for a missing one may be so wide that it covers the spaces.
            is_typed = gap < 0.08 and glyph.spaced and text.follows_typed_space(glyph)
            is_parted = is_typed and not (last.text[-1] + glyph.letters).isdigit()
            if glyph.left > last.left - 1 and gap < (0.08 if glyph.spaced else 0.3) and not is_parted:
                last.text += glyph.letters
                last.right = max(last.right, glyph.right)
                continue
        sides = (glyph.left, baseline - 0.75 * size, glyph.right, baseline + 0.2 * size)
        words.append(SeenWord(*sides, glyph.letters, size, baseline, stretch, False))
    return words


def passages_of(lines: list[SeenLine], page: int) -> Iterator[Passage]:
    """A line that ends in mid-sentence makes one passage with the line that goes on under it."""
    by_height: defaultdict[int, list[int]] = defaultdict(list)
    for at, line in enumerate(lines):
        by_height[int(line.baseline // 10)].append(at)
    following: dict[int, int] = {}
    taken = set()
    for at, line in enumerate(lines):
        if not _OPEN_END.search(line.text) or any(_is_rest(line, other) for other in lines[at + 1 : at + 3]):
            continue
        heights = range(int(line.baseline // 10), int((line.baseline + 2 * line.size) // 10) + 1)
        under = [each for height in heights for each in by_height[height] if _is_under(line, lines[each])]
        first = min(under, key=lambda each: lines[each].left, default=None)
        if first is not None and first not in taken and _goes_on(line, lines[first], first == at + 1):
            following[at] = first
            taken.add(first)
    for at in range(len(lines)):
        if at not in taken:
            chain = [at]
            while chain[-1] in following:
                chain.append(following[chain[-1]])
            words = "\n".join(lines[each].text for each in chain)
            yield Passage(words, page, areas=tuple(lines[each].sides for each in chain))


def _is_rest(line: SeenLine, other: SeenLine) -> bool:
    """Returns whether the line goes on after a gap, in which a symbol may stand."""
    return abs(line.baseline - other.baseline) < 1 and 0 < other.left - line.right < 2 * line.size


def _is_under(line: SeenLine, other: SeenLine) -> bool:
    is_next = 0.8 < (other.baseline - line.baseline) / line.size < 1.7
    return is_next and other.left < line.right and line.left < other.right


def _goes_on(line: SeenLine, under: SeenLine, is_next_in_file: bool) -> bool:
    if abs(line.size - under.size) > 0.1 * line.size or line.words[0].turned or under.words[0].turned:
        return False
    if line.text[-1] in "-‐−–\xad" and len(line.words) > 2 and is_next_in_file:
        return under.text[0].isalnum()
    if under.text[0].islower():
        is_flush = abs(line.left - under.left) < 2 * line.size
        return len(line.words) >= (3 if is_next_in_file else 5) and (
            is_next_in_file or is_flush or len(under.words) > 5
        )
    is_modifier = _SIGNED.match(under.text) and line.text[0] not in "-+−"
    return is_next_in_file and len(line.words) >= 5 and bool(under.text[0].isalnum() or is_modifier)


def page_doubts(
    page: int, sight: Sight, lines: list[SeenLine], annotations: list[Annotation], text: PageText
) -> Iterator[Doubt]:
    """Yields what a page shows that its words alone do not say."""
    if sight.is_scan:
        yield Doubt(
            "this page is a scan, and its words are what an OCR program read. Check each number.", page
        )
    if signs := [glyph for glyph in sight.unnamed if glyph.letters.isascii()]:
        boxes, read = [text.ink(glyph) for glyph in signs], quote(sorted({glyph.letters for glyph in signs}))
        message = f"the PDF does not name some figures or signs, which are read as {read}. Compare them."
        yield Doubt(message, page, tuple(box.sides for box in boxes), nearest_line(lines, boxes[0]))
    if boxes := [text.ink(glyph) for glyph in sight.seen if glyph.stretch.address in text.replaced]:
        near = nearest_line(lines, boxes[0])
        message = f"the PDF has a second text for what it draws at {quote(near.split())}. Compare the words."
        yield Doubt(message, page, tuple(box.sides for box in boxes), near)
    for line in lines:
        if spaced := _SPACED_OUT.search(line.text):
            message = (
                f"the letters of {quote(spaced[0].split())} stand apart. Close them up, if they are words."
            )
            yield Doubt(message, page, (line.sides,), line.text)
    for annotation in annotations:
        area = around(annotation.boxes)
        marked = [word.text for line in lines for word in line.words if _lies_in(word, annotation.boxes)]
        where = f" on {quote(marked)}" if marked else ""
        says = f", which says {quote(annotation.words.split(), whole=True)}" if annotation.words else ""
        fate = "The words are struck out here too." if annotation.strikes else "It is left out."
        message = f"{annotation.name} has been added to the page{where}{says}. {fate}"
        yield Doubt(message, page, (area.sides,), " ".join(marked[:8]) or nearest_line(lines, area))
    seen = {glyph.at: glyph for glyph in sight.seen} if sight.hidden else {}
    cut = []
    for glyph in sight.hidden:
        beside = [seen[at] for at in (glyph.at - 1, glyph.at + 1) if at in seen]
        if glyph.letters.isalnum() and any(_are_of_one_word(glyph, each) for each in beside):
            cut.append(text.ink(glyph))
    if cut:
        near = nearest_line(lines, cut[0])
        message = f"a word is partly hidden, at {quote(near.split())}. Only the letters that show are kept."
        yield Doubt(message, page, tuple(box.sides for box in cut), near)


def _are_of_one_word(one: Glyph, other: Glyph) -> bool:
    """Some programs draw each letter by itself."""
    gap = max(one.left, other.left) - min(one.right, other.right)
    is_level = abs(one.stretch.baseline - other.stretch.baseline) < 0.1
    return one.stretch is other.stretch or (is_level and abs(gap) < 0.1 * one.stretch.size)


def _lies_in(word: SeenWord, boxes: list[Box]) -> bool:
    return any(box.holds(word) for box in boxes)


def nearest_line(lines: list[SeenLine], area: Box) -> str:
    def distance(line: SeenLine) -> float:
        return max(line.left - area.right, area.left - line.right, 0) + abs(line.top - area.top)

    return min(lines, key=distance).text if lines else ""
