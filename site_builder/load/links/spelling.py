"""Finds what a mistyped name might have meant, without comparing it with every name."""

from bisect import bisect
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher
from functools import lru_cache

_NEIGHBOURS = 10
_LEAST_LIKENESS = 0.65


class Spellings:
    """Names in an order that finds typos.

    A typo leaves a name's start or its end as it was, so it sorts near that name forwards or backwards.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._forwards = sorted(names)
        self._backwards = sorted(name[::-1] for name in self._forwards)

    def near(self, wrong: str) -> list[str]:
        same_end = [name[::-1] for name in _around(wrong[::-1], self._backwards)]
        return list(dict.fromkeys(_around(wrong, self._forwards) + same_end))


_spellings_of = lru_cache(maxsize=8)(Spellings)


def likely_names(wrong: str, names: Collection[str]) -> Collection[str]:
    """Returns all the names if they are few, and else those near the wrong one."""
    return names if len(names) <= 4 * _NEIGHBOURS else _spellings_of(tuple(names)).near(wrong)


def _around(name: str, names: list[str]) -> list[str]:
    at = bisect(names, name)
    return names[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]


def is_typo(name: str, other: str) -> bool:
    """Returns whether two names differ only by a slip in one word. A number is no slip: step1, step2."""
    if name.replace("_", "") == other.replace("_", ""):
        return True
    words, others = name.split("_"), other.split("_")
    differing = [pair for pair in zip(words, others, strict=False) if pair[0] != pair[1]]
    if len(words) != len(others) or len(differing) != 1:
        return False
    one, another = differing[0]
    if not (one + another).isalpha() or abs(len(one) - len(another)) > 1:
        return False
    return SequenceMatcher(None, one, another).ratio() >= _LEAST_LIKENESS
