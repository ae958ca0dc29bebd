"""The site's language. Every sentence that a player reads passes through here, whole.

A sentence names its values as gettext does: `_("Rolled %(roll)s", roll=7)`. A percent sign is written `%%`.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Language(NamedTuple):
    """A language's translations and conventions.

    English needs no messages, since the code is written in it.
    """

    tag: str = "en"
    #: The translations of each English sentence: one, or one for each plural form.
    messages: Mapping[str, tuple[str, ...]] = {}
    #: The plural form of each number up to 199. Larger numbers follow their last two digits.
    plural_forms: tuple[int, ...] = ()
    decimal_mark: str = "."
    #: How a percentage is written. {0} is its number.
    percent: str = "{0}%"
    #: The patterns that join a list's earlier items, and its last, by "and" or "or". {0} and {1} are the two
    #: sides.
    lists: Mapping[str, tuple[str, str]] = {}


_current = Language()


def use_language(language: Language) -> None:
    """Sets the language for all that follows, since a site has only one."""
    global _current
    _current = language


def current_language() -> Language:
    return _current


def sentence(english: str) -> str:
    """Returns the translation, with its values not yet filled in."""
    return _current.messages.get(english, (english,))[0]


def sentence_in_context(context: str, english: str) -> str:
    return _current.messages.get(f"{context}\x04{english}", (english,))[0]


def plural_sentence(singular: str, plural: str, number: int) -> str:
    forms, size = _current.messages.get(singular), abs(number)
    if forms is None:
        return singular if size == 1 else plural
    return forms[_current.plural_forms[size if size < 100 else 100 + size % 100]]


def _(english: str, /, **values: object) -> str:
    return sentence(english) % values


def pgettext(context: str, english: str, /, **values: object) -> str:
    """Returns the translation of a word with several meanings, such as "Roll".

    `context` tells a translator which is meant.
    """
    return sentence_in_context(context, english) % values


def ngettext(singular: str, plural: str, number: int, /, **values: object) -> str:
    """Returns the translation in the plural form for `number`, which also fills in `%(num)s`."""
    return plural_sentence(singular, plural, number) % {"num": number, **values}
