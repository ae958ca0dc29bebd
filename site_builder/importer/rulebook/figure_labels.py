"""Tells labels from headings, which they look like: those of a figure, and those of a list's entries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..check.differences import quote
from ..check.reading import Doubt
from ..read.documents.document import Block, Paragraph, is_bold, plain, texts_of, words_of
from ..read.documents.labels import rule_of

_FEWEST = 3
#: As a multiple of the body's size. Lines this large that follow each other are a title and its subtitles.
_TITLE = 1.2


def runs_of_labels(headings: Sequence[Paragraph], blocks: Sequence[Block]) -> Iterator[list[Paragraph]]:
    """Yields each run of `headings` of one size that follow each other with nothing between them."""
    sizes: dict[Block, float] = {each: round(each.size, 1) for each in headings if each.size < _TITLE}
    worded: list[Block] = []
    for block in blocks:
        is_of_figure = block not in sizes and not _has_plain_words(block)
        # A picture may be all that a section has, but then its heading is in large type.
        if not (is_of_figure and worded and sizes.get(worded[-1], 2) <= 1):
            worded.append(block)
    for size, group in groupby(worded, sizes.get):
        run = [each for each in group if isinstance(each, Paragraph)] if size else []
        # A title in capitals and two ranks under it may share a size.
        if max(Counter(each.words.isupper() for each in run).values(), default=0) >= _FEWEST:
            yield run


def _has_plain_words(block: Block) -> bool:
    """Returns whether it is more than a picture, or than bold labels that came as text or a table."""
    if isinstance(block, Paragraph) and (block.size >= 1 or rule_of(block.words)):
        return bool(block.words)
    return any(plain(text) and not is_bold(text) for text in texts_of(block))


def without_run_in_labels(headings: list[Paragraph], paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A bold line with a colon is one more label where those around it share a line with their text."""
    found, labels = set(headings), set()
    for at, each in enumerate(paragraphs):
        if each in found and each.words.endswith(":") and each.size < 1.05 and not rule_of(each.words):
            near = [other for other in paragraphs[max(at - 2, 0) : at + 5] if other not in found]
            if any(_opens_with_label(other) and other.size == each.size for other in near):
                labels.add(each)
    return [each for each in headings if each not in labels]


def without_figure_titles(headings: list[Paragraph], blocks: Sequence[Block]) -> list[Paragraph]:
    """A line that is set in over pictures heads only those, and not the rule that follows them."""
    candidates = {
        each for each in headings if each.size < 1.05 and each.indent > 2 and not rule_of(each.words)
    }
    titles = set()
    for at, block in enumerate(blocks):
        if block in candidates:
            end = at + 1
            while end < len(blocks) and _starts_with_picture(blocks[end]):
                end += 1
            if at + 1 < end < len(blocks) and rule_of(words_of(blocks[end])):
                titles.add(block)
    return [each for each in headings if each not in titles]


def _starts_with_picture(block: Block) -> bool:
    return isinstance(block, Paragraph) and any(span.picture for span in block.text[:1])


def _opens_with_label(paragraph: Paragraph) -> bool:
    opening = paragraph.text[:1]
    is_label = is_bold(opening) and plain(opening).endswith(":") and plain(opening).count(" ") > 2
    return is_label and not paragraph.marker and not rule_of(paragraph.words)


def doubt_of_labels(labels: list[Paragraph]) -> Doubt:
    words = " ".join(each.words for each in labels)
    message = (
        f"{quote(words.split())} are set like headings, but are taken for labels. Mark any true heading."
    )
    return Doubt(message, near=words)
