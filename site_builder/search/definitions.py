"""The abbreviations that a book defines for itself, as in "Loss Factor (LF)". Search treats them as terms."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model import Game
from ..model.options import ALWAYS
from ..model.parts import first_versions
from .prose import parts_of

#: It starts a word. A pattern is sought far faster if it opens with a letter than with a \b.
_SHORT = r"(?P<short>[A-Z](?<!\w.)[A-Za-z]?[A-Z]{1,4})(?:['’]?s)?"
_LONG_FIRST = re.compile(r"\([\"“]?(?P<short>[A-Z][A-Za-z]{1,5}?)(?:['’]?s)?[\"”]?\)")
_SHORT_FIRST = re.compile(rf"{_SHORT}(?: \(|: | = | [—–] | means )(?P<long>[^\W\d][\w -]{{4,60}})")
_WORD = re.compile(r"[^\W\d]+")
_LONGEST = 80
#: Words such as "of" may have no letter in the abbreviation.
_LONGEST_SKIPPED = 3
#: Letters. With fewer left out, it is only the word in another form.
_FEWEST_CLIPPED = 3


class Definition(NamedTuple):
    short: str
    long: str
    url: str
    #: The paragraph that has it.
    text: str
    within: str


def definitions(game: Game) -> list[Definition]:
    """Returns one for each abbreviation in text that no option changes: one that it heads, or the first."""
    found: dict[str, tuple[bool, Definition]] = {}
    for page in first_versions(game.pages).values():
        for part in (part for part in parts_of(game, page) if part.when == ALWAYS):
            opening = part.blocks[0].text if part.blocks else ""
            texts = [
                (part.name, part.name, opening),
                *((each.text, each.lead, each.text) for each in part.blocks),
            ]
            for text, title, shown in texts:
                for short, long in _pairs(text):
                    heads = short in title or long in title
                    if short not in found or heads > found[short][0]:
                        found[short] = heads, Definition(short, long, part.url, shown, page.title)
    return [each for _, each in found.values()]


def not_in_glossary(game: Game, defined: Sequence[Definition]) -> list[Definition]:
    known = {name.casefold() for term in game.terms for name in (term.term, *term.aliases)}
    return [each for each in defined if each.short.casefold() not in known]


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Returns each abbreviation that stands beside the words that it shortens."""
    for match in _LONG_FIRST.finditer(text):
        before = text[max(0, match.start() - _LONGEST) : match.start()]
        words = list(_WORD.finditer(before))[::-1]
        last_first = [word[0] for word in words]
        count = _words_spelling(match["short"][::-1], last_first) if match["short"][-1].isupper() else 0
        if count := count or _words_clipped(match["short"], last_first):
            yield match["short"], before[words[count - 1].start() : words[0].end()]
    for match in _SHORT_FIRST.finditer(text):
        words = list(_WORD.finditer(match["long"]))
        if count := _words_spelling(match["short"], [word[0] for word in words]):
            yield match["short"], match["long"][: words[count - 1].end()]


def _words_spelling(letters: str, words: list[str]) -> int:
    """Returns how many of the first words have these initials, or 0 if they do not."""
    rest = letters.lower()
    for count, word in enumerate(words, start=1):
        if word[0].lower() == rest[0]:
            rest = rest[1:]
        elif count == 1 or len(word) > _LONGEST_SKIPPED:
            return 0
        if not rest:
            return count
    return 0


def _words_clipped(short: str, last_first: list[str]) -> int:
    """Returns how many of the last words it is clipped from, as are HQ, Govt and LimOp, or 0 if from none."""
    parts = [short] if short.isupper() else re.findall("[A-Z][a-z]*", short)
    if len(parts) > len(last_first):
        return 0
    for part, word in zip(reversed(parts), last_first, strict=False):
        has_its_letters = re.match(".*".join(part), word, re.IGNORECASE)
        if not has_its_letters or len(word) < len(part) + _FEWEST_CLIPPED:
            return 0
    return len(parts)
