"""Numbers and lists in words, and reading what was typed."""

import re
from collections.abc import Iterable
from functools import reduce

from .language import _, current_language, pgettext

#: The plain form of every kind of dash, and of the wide digits and signs that a Japanese keyboard types.
_PLAIN = str.maketrans("‐‑‒–—−０１２３４５６７８９＋－．／＊：", "------0123456789+-./*:")
_MOST_LISTED = 12
FULL_STOPS = ".。"


def count(number: int, singular: str, plural: str = "") -> str:
    """Returns a number with its noun: `count(2, "transport")` is "2 transports"."""
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def join(words: Iterable[str], conjunction: str = "and") -> str:
    """Returns words as a list, such as "a, b and c". With "and" or "or", it follows the site's language."""
    *first, last = [*words] or [""]
    if not first:
        return last
    if patterns := current_language().lists.get(conjunction):
        between, before_last = patterns
        return before_last.format(reduce(between.format, first), last)
    # English comes here, and so does a language that Babel does not know.
    if conjunction == "and":
        return pgettext("list", "%(others)s and %(last)s", others=", ".join(first), last=last)
    if conjunction == "or":
        return pgettext("list", "%(others)s or %(last)s", others=", ".join(first), last=last)
    return join_in_english([*first, last], conjunction)


def join_in_english(words: Iterable[str], conjunction: str = "and") -> str:
    """Returns words as a list in English, for a message to an author."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def with_commas(words: Iterable[str]) -> str:
    """Returns words as a list with no "and", and with the comma of the site's language."""
    between, _before_last = current_language().lists.get("and", ("{0}, {1}", ""))
    return reduce(between.format, [*words] or [""])


def with_full_stop(phrase: str) -> str:
    return _("%(phrase)s.", phrase=phrase.rstrip(FULL_STOPS))


def percent(ways: int, out_of: int) -> str:
    """Returns a whole percentage that is 0% or 100% only when it is exact."""
    rounded = (200 * ways + out_of) // (2 * out_of)
    pattern = current_language().percent
    if rounded == 0 and ways:
        return "<" + pattern.format(1)
    if rounded == 100 and ways < out_of:
        return ">" + pattern.format(99)
    return pattern.format(rounded)


def decimal(number: float, places: int = 2) -> str:
    return f"{number:z.{places}f}".replace("-", "−").replace(".", current_language().decimal_mark)


def within_sentence(label: str) -> str:
    """Returns a label without its opening capital.

    Only English drops it: German nouns, for one, keep theirs.
    """
    return label.lower() if current_language().tag.partition("-")[0].lower() == "en" else label


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def fold(text: str) -> str:
    """Returns typed text as it is compared: lower case, plain dashes and digits, single spaces."""
    return " ".join(text.translate(_PLAIN).casefold().split())


def whole_number(text: str) -> int | None:
    folded = fold(text)
    return int(folded) if re.fullmatch(r"[+-]?[0-9]{1,18}", folded) else None


def yes_or_no(text: str) -> bool | None:
    return {"yes": True, "true": True, "no": False, "false": False}.get(fold(text))


def shorten(text: str) -> str:
    """Returns typed text, quoted for a message."""
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}…'"


def nearest(wrong: str, valid: Iterable[str]) -> str | None:
    """Returns the valid word that a wrong one is probably a typo of, or None."""
    closest = min(valid, key=lambda name: _unlikeness(fold(wrong), fold(name)), default=None)
    return closest if closest is not None and _unlikeness(fold(wrong), fold(closest)) <= 0.5 else None


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """Returns a sentence for an author that names the nearest valid word, or else the valid words."""
    names = [name for name in valid if name]
    if meant := nearest(wrong, names):
        return f"Did you mean '{meant}'?"
    if not names:
        return "There are none."
    listed = join_in_english(names if len(names) <= _MOST_LISTED else names[:6], "or")
    return f"Use {listed}." if len(names) <= _MOST_LISTED else f"Use one such as {listed}."


def suggest_to_player(wrong: str, valid: Iterable[str]) -> str:
    """Returns a sentence for a player that names the nearest valid word, or else the valid words."""
    names = [name for name in valid if name]
    if meant := nearest(wrong, names):
        return _("Did you mean '%(word)s'?", word=meant)
    if not names:
        return _("There are none.")
    if len(names) <= _MOST_LISTED:
        return _("Use %(words)s.", words=join(names, "or"))
    return _("Use one such as %(words)s.", words=join(names[:6], "or"))


def _unlikeness(one: str, other: str) -> float:
    # Shared letter pairs, since difflib would add to every phone's download.
    first, second = _letter_pairs(one), _letter_pairs(other)
    return 1 - 2 * len(first & second) / (len(first) + len(second))


def _letter_pairs(word: str) -> set[str]:
    return {f" {word} "[at : at + 2] for at in range(len(word) + 1)}
