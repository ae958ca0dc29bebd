"""Finds the sentences that a PDF prints in colour, as living rules do with what is new or optional."""

from collections import Counter
from collections.abc import Iterator, Mapping

from .differences import quote
from .pdf_text import SeenLine
from .reading import Doubt

#: A line with fewer words in colour and in lower case has a term, a link or a title.
_FEWEST_WORDS = 4
_NOTICED = 60


def coloured_prose(pages: Mapping[int, list[SeenLine]]) -> Iterator[Doubt]:
    """Yields one doubt for the whole book, which names each page that has such a sentence."""
    looks = Counter((line.words[0].stretch.colour, line.size) for lines in pages.values() for line in lines)
    if not looks:
        return
    ink, size = looks.most_common(1)[0][0]
    found: dict[int, list[SeenLine]] = {}
    for page, lines in pages.items():
        for line in lines:
            if line.size < 1.1 * size and _has_coloured_words(line, ink):
                found.setdefault(page, []).append(line)
    if found:
        first, *rest = found
        others = f", and on page{'s' * (len(rest) > 1)} {', '.join(map(str, rest))}" if rest else ""
        where = f"at {quote(found[first][0].text.split()[:6])}{others}"
        message = f"text is printed in colour {where}. The colour is lost: say in words what it means."
        yield Doubt(message, first, tuple(line.sides for line in found[first]), found[first][0].text)


def _has_coloured_words(line: SeenLine, ink: tuple[int, ...]) -> bool:
    coloured = 0
    for word in line.words:
        colour = word.stretch.colour
        differs = any(abs(own - usual) > _NOTICED for own, usual in zip(colour, ink, strict=True))
        is_word = word.text.isalpha() and word.text.islower()
        coloured += is_word and differs and max(colour) - min(colour) > _NOTICED
    return coloured >= _FEWEST_WORDS
