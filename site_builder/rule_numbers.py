"""What a rule number is. The loader, the search and the importer all use this definition."""

import re
from functools import cache

from .scripts import UNSPACED, WORD_LETTER, narrow

#: A pattern, with no groups, for 8.10, 8.10a, A7.9, A.1 and 4.3.1.II.
RULE_NUMBER = r"(?:[A-Z]{0,2}[0-9]+|[A-Z])(?:\.[0-9]+)+(?:\.(?:[IVX]+|[ivx]+|[A-Za-z]))*[A-Za-z]?"
#: What a book's own styles of number have before their figures: the r of r203, and the RS. of RS.1.
Prefixes = tuple[str, ...]
_FIGURES = r"[0-9]+(?:\.[0-9]+)*[A-Za-z]?"
_RUN_OF_FIGURES = re.compile(r"[0-9]{1,9}")
_OWN_STYLE = re.compile(rf"([A-Za-z]{{1,5}}[.-]?){_FIGURES}")
# Publishers put a sign such as ♦ before a rule that has changed.
_SIGNS = r"(?:[♦◆◊►▶★†‡] ?)?(?:[\[(（【]|§ ?)?"
# Japanese needs no space after the number, but 1.5倍 is "1.5 times".
_OPENING = rf"{_SIGNS}(?P<number>{{}})[.:)\]．：）】]?(?:\s+|$|(?![倍％])(?=[{UNSPACED}]))"


def prefix_of(example: str) -> str | None:
    """Returns the r of r203, or None if the example is no letters and figures."""
    match = _OWN_STYLE.fullmatch(example)
    return match[1] if match else None


@cache
def rule_number(prefixes: Prefixes) -> str:
    """Returns RULE_NUMBER with a book's own styles."""
    return f"(?:{'|'.join([*(re.escape(prefix) + _FIGURES for prefix in prefixes), RULE_NUMBER])})"


def number_in_text(prefixes: Prefixes) -> str:
    """Returns the pattern for running text, where a number may not be a part of 18.10, 1.5:1 or 2.5%."""
    return rf"(?<!{WORD_LETTER}|[.,:]){rule_number(prefixes)}(?!{WORD_LETTER}|[%％]|[.:][0-9])"


RULE_NUMBER_IN_TEXT = number_in_text(())


def opening_number(words: str, *, heading: bool = False, prefixes: Prefixes = ()) -> re.Match[str] | None:
    """Finds the `number` that makes a paragraph or a heading a rule: "8.1", "[8.1]", "(8.1)" or "§ 8.1".

    A heading may also start with a chapter's number, as in "8. Movement". A paragraph may not, so
    "3 units may..." is no rule.
    """
    return _opening(heading, prefixes).match(narrow(words))


@cache
def _opening(heading: bool, prefixes: Prefixes) -> re.Pattern[str]:
    # "r203 says..." only starts with a reference, and has no dot by which the author could say so.
    own = [rf"{re.escape(prefix)}{_FIGURES}(?! +[a-z])" for prefix in prefixes]
    chapter = [r"[0-9]+(?=\.\s)"] if heading else []
    return re.compile(_OPENING.format("|".join([*own, RULE_NUMBER, *chapter])))


def chapter_of(number: str) -> str:
    """The chapter of 8.10 is 8, and that of A7.9 is A7."""
    return number.partition(".")[0]


def is_sub_rule(number: str, parent: str) -> bool:
    """Whether a rule that comes after `parent`, with only its sub-rules between them, is one of them.

    6.2.1, 6.2a and 6.21 are sub-rules of 6.2, which is one of 6.0 and of 6. The order matters, since a 6.21
    that comes after 6.20 has nothing to do with 6.2.
    """
    stem = parent.removesuffix(".0")
    rest = number.removeprefix(stem)
    if number == parent or rest in (number, ""):
        return False
    if rest[0].isdigit():
        return "." in stem and rest[0] != "0"
    # 4.3.II is the rule after 4.3.I, but 4.3.Ia is a part of it.
    return rest[0] == "." or stem[-1].isdigit() or (stem[-1].isupper() and rest[0].islower())


def parts_of(number: str) -> tuple[int, ...]:
    """The figures of a number, to compare it with another: those of A7.10b are (7, 10)."""
    return tuple(map(int, _RUN_OF_FIGURES.findall(number)))
