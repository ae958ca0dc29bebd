"""Finds the headings that a file only shows, by their type and their numbers, and ranks them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from ...load.ids import to_anchor
from ...rule_numbers import opening_number, prefix_of
from ..check.reading import Doubt
from ..read.documents.counters import counts_on
from ..read.documents.document import BULLET, Block, Paragraph, Span, Text, cut, is_bold, words_of
from ..read.documents.labels import LEADER, ends_sentence, rule_of
from .figure_labels import doubt_of_labels, runs_of_labels, without_figure_titles, without_run_in_labels
from .number_style import LONG_SERIES, counts_up

#: Type this much larger than the body's stands out.
LARGE = 1.12
_MOST_WORDS = 14
CHAPTER_WORD = "chapter|part|section|appendix|annex|book|kapitel|anhang|chapitre|annexe|cap[ií]tulo|capitolo"
_CHAPTER_LABEL = re.compile(rf"(?i:{CHAPTER_WORD})\s(?:[0-9]+|[IVXL]+|[A-Z])\b(?!\.[0-9])")
_ROW = re.compile("[0-9]+ ")
_CHAPTER_NUMBER = re.compile(r"\[?[0-9]{1,2}(?:\.0+)?[.\]:]? +(?=[^\sa-z0-9])")


def number_depth(words: str) -> int:
    """1 for a chapter, as 8, 8.0 and "Chapter 8" are, 2 for 8.1, and so on. 0 if there is no number."""
    if _CHAPTER_LABEL.match(words) or _CHAPTER_NUMBER.match(words):
        return 1
    rule = opening_number(words)
    return rule["number"].removesuffix(".0").count(".") + 1 if rule else 0


def find_headings(blocks: list[Block], listed: Sequence[str]) -> list[Doubt]:
    """Sets each heading's level, and returns its doubts. `listed` are the titles in the book's contents."""
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    declared = [each for each in paragraphs if each.level]
    has_emphasis = any(span.style.bold for each in paragraphs for span in each.text)
    is_plain = not has_emphasis and len(declared) < 2
    found = [
        block
        for at, block in enumerate(blocks)
        if isinstance(block, Paragraph)
        and not block.level
        and _may_be_heading(block, blocks[max(at - 1, 0) : at + 2])
        and (
            _is_set_as_heading(block)
            or (is_plain and _is_typed_as_heading(block, blocks[max(at - 1, 0) : at + 2]))
        )
    ]
    found = without_figure_titles(without_run_in_labels(found, paragraphs), blocks)
    found = _with_their_series(_without_lone_steps(found, paragraphs), paragraphs)
    labels = list(
        runs_of_labels([each for each in found if not (each.marker or rule_of(each.words))], blocks)
    )
    not_headings = {each for run in labels for each in run}
    found = [each for each in found if each not in not_headings]
    for heading in [*declared, *found]:
        if heading.marker not in ("", BULLET):
            heading.text = [Span(f"{heading.marker} "), *heading.text]
        heading.marker, heading.depth = "", 0
    if len(declared) > 2:
        _rank_beside(found, declared)
    else:
        _rank([*declared, *found])
    _join_labels(blocks)
    if is_plain:
        _add_listed_chapters(paragraphs, listed)
    _keep_within_rules([each for each in paragraphs if each.level], found)
    _add_lettered_titles(paragraphs, declared)
    return list(map(doubt_of_labels, labels))


def _may_be_heading(paragraph: Paragraph, neighbours: Sequence[Block]) -> bool:
    words = paragraph.words
    if paragraph.marker:
        items = [
            each for each in neighbours if isinstance(each, Paragraph) and each.marker not in ("", BULLET)
        ]
        in_list = sum(_look(each) == _look(paragraph) for each in items) > 1
        if paragraph.marker == BULLET or (in_list and paragraph.size < LARGE):
            return False
    has_words = sum(map(str.isalpha, words)) > 1
    return (
        has_words and len(words.split()) <= _MOST_WORDS and not LEADER.search(words) and not paragraph.quoted
    )


def _without_lone_steps(found: list[Paragraph], paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A list may go on after a paragraph with one more step, which is then no numbered heading."""
    headings = dict.fromkeys(found)
    last: Paragraph | None = None
    heading_marker = ""
    for each in paragraphs:
        if each.marker in ("", BULLET):
            continue
        is_like_last = last and last.depth == each.depth and _look(last) == _look(each) and each.size < LARGE
        goes_on = (
            last and is_like_last and counts_on(last.marker, each.marker) and not counts_on("", each.marker)
        )
        if each in headings and goes_on and not counts_on(heading_marker, each.marker):
            del headings[each]
        heading_marker, last = (each.marker, None) if each in headings else (heading_marker, each)
    return list(headings)


def _with_their_series(found: list[Paragraph], paragraphs: list[Paragraph]) -> list[Paragraph]:
    """After headings A and B, a C in their type is one too, though it stands among the items of a list."""
    headings = set(found)
    last: Paragraph | None = None
    for each in paragraphs:
        if not each.marker[:1].isupper():
            continue
        if (
            last
            and each.size == last.size
            and _look(each) == _look(last)
            and counts_on(last.marker, each.marker)
        ):
            headings.update([each] if _is_set_as_heading(each) and _may_be_heading(each, ()) else ())
        last = each if each in headings else None
    return [each for each in paragraphs if each in headings]


def _look(paragraph: Paragraph) -> tuple[bool, bool]:
    return is_bold(paragraph.text), paragraph.words.isupper()


def _is_set_as_heading(paragraph: Paragraph) -> bool:
    is_sentence = paragraph.words.rstrip('"”').endswith((".", ",", ";"))
    if paragraph.size >= LARGE:
        return not is_sentence or paragraph.size > 1.3 or is_bold(paragraph.text)
    # A decorative font may name its capitals as small letters.
    runs_on = paragraph.size < 1.03 and _runs_on(paragraph.words)
    is_plain_size = paragraph.size > 0.85 and "\n" not in paragraph.words
    return is_plain_size and not is_sentence and is_bold(_title_of(paragraph)) and not runs_on


def _title_of(paragraph: Paragraph) -> Text:
    """Returns its text without a remark in brackets, which may follow a title in capitals in plain type."""
    title, bracket, _ = "".join(span.text for span in paragraph.text).partition(" (")
    has_remark = bracket and title.isupper() and paragraph.words.endswith(")")
    return cut(paragraph.text, len(title))[0] if has_remark else paragraph.text


def _runs_on(words: str) -> bool:
    """Returns whether it starts as no title does. A rule's number such as r203 may open one."""
    return words[0].islower() and not re.match(r"[a-z]{1,3}[0-9]", words)


def _is_typed_as_heading(paragraph: Paragraph, neighbours: Sequence[Block]) -> bool:
    """Plain text has only capitals and numbers to show a heading by."""
    words = paragraph.words
    # The rows of a table of die rolls start with numbers too.
    is_row = _ROW.match(words) and sum(bool(_ROW.match(words_of(each))) for each in neighbours) > 1
    if is_row or words.endswith((".", ",", ";")):
        return False
    is_numbered = number_depth(f"{paragraph.marker} {words}".strip()) > 0
    is_title = len(words.split()) <= 7 and not words.endswith(":") and ": " not in words.partition(" ")[2][4:]
    return (words.isupper() and sum(map(str.isalpha, words)) > 3) or (is_numbered and is_title)


def _add_listed_chapters(paragraphs: list[Paragraph], listed: Sequence[str]) -> None:
    """In plain text, only the contents show that "Design Notes" is a chapter as "8.0 Movement" is."""
    if any(number_depth(title) > 1 for title in listed):
        return
    level = next((each.level for each in paragraphs if each.level and number_depth(each.words) == 1), 1)
    titles = {to_anchor(title) for title in listed if not number_depth(title)}
    uses = Counter(to_anchor(each.words) for each in paragraphs if len(each.words) < 80)
    for each in paragraphs:
        if (
            len(each.words) < 80
            and not each.marker
            and (title := to_anchor(each.words)) in titles
            and uses[title] == 1
        ):
            each.level = level


def _add_lettered_titles(paragraphs: list[Paragraph], declared: list[Paragraph]) -> None:
    """A long series of lines such as "r203 Daily Actions" are headings, though only a colour may show it."""
    series: defaultdict[str, list[int]] = defaultdict(list)
    for at, each in enumerate(paragraphs):
        number, _, title = each.words[:200].partition(" ")
        prefix = prefix_of(number) if not rule_of(each.words) else None
        if prefix and title[:1].isupper() and _may_be_heading(each, ()) and not ends_sentence(each.words):
            series[prefix].append(at)
    titles = max(series.values(), key=len, default=[])
    numbers = [paragraphs[at].words.split()[0] for at in titles]
    if len(titles) < LONG_SERIES or not counts_up(numbers) or any(paragraphs[at].level for at in titles):
        return
    within = paragraphs[titles[0] : titles[-1]]
    above = [each for each in within if each in declared or number_depth(each.words)]
    level = max((each.level for each in (*paragraphs[: titles[0]], *above)), default=0) + 1
    for each in within:
        each.level += level if each.level and each not in above else 0
    for at in titles:
        paragraphs[at].level = level


def _rank(headings: list[Paragraph]) -> None:
    """Larger type first, and in type of one size, shorter numbers first."""
    steps: dict[float, float] = {}
    step = float("inf")
    for size in sorted({each.size for each in headings}, reverse=True):
        step = size if size < 0.95 * step else step
        steps[size] = step if size >= LARGE else 1
    depths: dict[tuple[float, bool], list[int]] = {}
    for each in headings:
        depths.setdefault((steps[each.size], each.words.isupper()), []).append(number_depth(each.words))

    def key(heading: Paragraph) -> tuple[float, int, bool, bool]:
        size, capitals = steps[heading.size], heading.words.isupper()
        if depth := number_depth(heading.words):
            return -size, depth, False, False
        numbered = [depth for depth in depths[size, capitals] if depth]
        if numbered and size > 1:
            return -size, min(numbered), False, False
        return -size, 99, not capitals, all(span.style.italic for span in heading.text if span.text.strip())

    keys = {heading: key(heading) for heading in headings}
    ranks = {each: level for level, each in enumerate(sorted(set(keys.values())), start=1)}
    for heading in headings:
        heading.level = ranks[keys[heading]]


def _rank_beside(found: list[Paragraph], declared: list[Paragraph]) -> None:
    """Where the file has true headings, a line in bold is one only if it is numbered or sized as they are."""
    by_depth = {number_depth(each.words): each.level for each in reversed(declared)}
    for paragraph in found:
        if depth := number_depth(paragraph.words):
            paragraph.level = by_depth.get(depth, max(by_depth.values()) + 1)
        elif paragraph.size >= LARGE:
            larger = [each.level for each in declared if each.size > 1.05 * paragraph.size]
            paragraph.level = max(larger, default=0) + 1


def _keep_within_rules(headings: list[Paragraph], found: list[Paragraph]) -> None:
    """A chart's title may be larger than the numbered headings around it, but it ends no section."""
    guessed = set(found)
    section: Paragraph | None = None
    between: list[Paragraph] = []
    for heading in headings:
        depth = number_depth(heading.words)
        if not depth:
            between.append(heading)
            continue
        if section and depth > 1 and between:
            shift = max(section.level + 1 - min(each.level for each in between), 0)
            is_inside = section.words.split(".")[0] == heading.words.split(".")[0] and guessed.issuperset(
                between
            )
            for each in between if is_inside else ():
                each.level += shift
        section, between = heading, []


def _join_labels(blocks: list[Block]) -> None:
    """A chapter's number may stand on a line of its own above its title."""
    for at in range(len(blocks) - 2, -1, -1):
        label, title = blocks[at : at + 2]
        if not isinstance(label, Paragraph) or not isinstance(title, Paragraph) or number_depth(title.words):
            continue
        is_named = _CHAPTER_LABEL.fullmatch(label.words.rstrip(".:"))
        is_bare = (
            label.size >= LARGE
            and (label.words.isdecimal() or rule_of(label.words))
            and " " not in label.words
        )
        if title.level and label.place == title.place and ((is_named and label.level) or is_bare):
            title.text = [Span(label.words.rstrip(".:") + (": " if is_named else " ")), *title.text]
            title.level, title.anchors = (
                min(title.level, label.level or title.level),
                label.anchors + title.anchors,
            )
            del blocks[at]
