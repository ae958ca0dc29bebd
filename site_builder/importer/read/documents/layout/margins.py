"""Drops running heads and page numbers."""

import re
from collections import Counter
from dataclasses import dataclass

from ...boxes import Box, around
from ..document import Document
from .page import SourcePage, TextLine, lines_of

#: The share of a page's height, at its top and at its foot, where they are looked for.
_BAND = 0.17
_BARE_NUMBER = re.compile(
    r"\W*(?:(?:page|p\.|seite|p[aá]gina) ?)?([0-9]+|[ivxl]+)(?: ?(?:of|von|de|sur|di|/) ?[0-9]+)?\W*",
    re.IGNORECASE,
)


@dataclass(eq=False)
class _Candidate:
    page: SourcePage
    line: TextLine
    at_top: bool
    #: From that edge of the page.
    distance: float
    #: By a gap, by its size, or by being a number alone.
    stands_apart: bool

    @property
    def shape(self) -> str:
        return re.sub(r"[0-9]+", "0", self.line.text.casefold())

    @property
    def ends(self) -> set[str]:
        """A head may have the book's title at one end, and the chapter's at the other."""
        parts, words = self.line.parts, self.shape.split()
        if len(parts) > 1:
            return {text for text in (parts[0].text, parts[-1].text) if not text.isdecimal()}
        return {" ".join(words[:2]), " ".join(words[-2:])}

    @property
    def offsets(self) -> set[int]:
        """How far each number that might be the page's is from its place in the file."""
        words = [part.text.strip("-–—[]()|•· ").split() for part in self.line.parts]
        ends = [each[at] for each in words if each for at in (0, -1)]
        if bare := _BARE_NUMBER.fullmatch(self.line.text):
            ends.append(bare[1])
        return {int(word) - self.page.number for word in ends if re.fullmatch("[0-9]{1,4}", word)}


def drop_margins(pages: list[SourcePage], body_size: float, document: Document) -> None:
    offsets: Counter[int] = Counter()
    headings = {run.text.casefold() for page in pages for run in page.runs if run.size > 1.1 * body_size}
    # A head may have two lines, or stand above the page's number.
    for _ in range(2):
        candidates = [each for page in pages for each in _candidates(page, body_size)]
        edges = ([each for each in candidates if each.at_top == at_top] for at_top in (True, False))
        for each in [each for edge in edges for each in _repeated(edge, len(pages), body_size, headings)]:
            offsets.update(each.offsets)
            drop_line(each.page, each.line, document)
    if offsets:
        document.page_offset = offsets.most_common(1)[0][0]
    for page in pages:
        _drop_tabs(page, document)
    stamps = Counter(
        text for page in pages for text in {(line.text, round(line.top)) for line in page.sideways}
    )
    for page in pages:
        repeated = [line for line in page.sideways if stamps[line.text, round(line.top)] > 2]
        document.dropped["Running heads and feet"] += [line.text for line in repeated]
        page.sideways = [line for line in page.sideways if line not in repeated]


def _drop_tabs(page: SourcePage, document: Document) -> None:
    """A thumb tab stands alone in the outer margin, clear of all the text, and repeats a heading."""
    outer = [run for run in page.runs if run.right < 0.07 * page.width or run.right > 0.9 * page.width]
    alone = [
        run for run in outer if not any(run.touches(other, run.size) for other in outer if other is not run)
    ]
    tabs = [run for run in alone if len(run.words) < 4 and len(run.text) > 2]
    text = [run for run in page.runs if run not in tabs]
    if not tabs or len(text) < 3:
        return
    area = around([*text, *page.insets])
    for tab in tabs:
        is_repeated = any(run.text.casefold().startswith(tab.text.casefold()) for run in text)
        if is_repeated and (tab.left > area.right or tab.right < area.left):
            page.runs.remove(tab)
            page.tabs.append(tab)
            document.dropped["Thumb tabs"].append(tab.text)


def drop_line(page: SourcePage, line: TextLine, document: Document) -> None:
    words = set(line.words)
    kept = [run for run in page.runs if run.words[0] not in words]
    # A page's only line is both its first and its last, and is dropped once.
    if len(kept) < len(page.runs):
        page.runs = kept
        kind = "Page numbers" if _BARE_NUMBER.fullmatch(line.text) else "Running heads and feet"
        document.dropped[kind].append(line.text)


def _candidates(page: SourcePage, body_size: float) -> list[_Candidate]:
    """The first and the last line, if they are near the page's edge."""
    lines = lines_of(page.runs, Box(0, 0, page.width, page.height), page.number)
    found = []
    for at_top, (line, *inner) in ((True, lines[:3]), (False, lines[::-1][:3])) if lines else ():
        distance = line.baseline if at_top else page.height - line.baseline
        steps = [abs(other.baseline - line.baseline) for other in inner]
        apart = not steps or steps[0] > 1.45 * body_size or (len(steps) > 1 and steps[1] > 3.5 * body_size)
        differs = abs(line.size - body_size) > 0.5 or bool(_BARE_NUMBER.fullmatch(line.text))
        if distance < _BAND * page.height:
            found.append(_Candidate(page, line, at_top, distance, apart or differs))
    return found


def _repeated(
    candidates: list[_Candidate], pages: int, body_size: float, headings: set[str]
) -> list[_Candidate]:
    """Of one edge's lines, those that count the pages, and those in a margin where most lines repeat."""
    enough = 2 if pages < 6 else 3
    apart = [each for each in candidates if each.stands_apart]
    offsets = Counter(offset for each in apart for offset in each.offsets)
    texts, shapes = Counter(each.line.text for each in apart), Counter(each.shape for each in apart)
    ends = Counter(end for each in apart for end in each.ends)

    def counts_pages(each: _Candidate, least: float) -> bool:
        return any(offsets[offset] >= least for offset in each.offsets)

    def repeats(each: _Candidate) -> bool:
        # "Scenario 1" and "Scenario 2" may head one page after another.
        if each.line.size > 1.25 * body_size:
            return texts[each.line.text] >= max(enough, pages / 3)
        names_chapter = each.line.size <= body_size and each.line.text.casefold() in headings
        if names_chapter or any(ends[end] > max(enough, 0.7 * pages) for end in each.ends):
            return True
        is_numbered = _BARE_NUMBER.fullmatch(each.line.text) or counts_pages(each, enough)
        return bool(is_numbered) or texts[each.line.text] >= enough or shapes[each.shape] > 0.8 * pages > 4

    repeating = set(filter(repeats, apart))
    found = []
    for each in apart:
        # Where the text of other pages reaches, a repeated line is text too, such as a long table's heading.
        level = [other for other in candidates if other.distance < each.distance + 3]
        share = sum(other in repeating for other in level) / len(level)
        if each in repeating:
            is_furniture = share > 0.6 or counts_pages(each, max(enough, pages / 2))
        else:
            is_title = (
                each.line.size <= body_size and len(each.line.words) < 10 and each.line.text[-1:] != "."
            )
            is_furniture = share >= 0.7 and is_title
        if is_furniture:
            found.append(each)
    return found
