"""Spells words so that a source and its import compare equal wherever they read the same.

Spaces, bullets, full stops and the hyphens in words do not count. A number is one unit with its sign,
so 45 is not 4 and 5, and -2 is not 2.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ..read.documents.labels import BULLETS

_NUMBER = r"(?:^\.|[-+−–‑])?[0-9]+(?:[.,:][0-9]+)*"
_SILENT = rf"[.:_…⁄|\u2500-\u257f\xad\u200b\u2060\ufeff\x00-\x08{BULLETS}]|(?<=[^\W\d])[-‐](?![0-9])"
_PARTS = re.compile(rf"(?P<number>{_NUMBER})|{_SILENT}")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_SIGN_AT_LINE_END = re.compile(r"(?<=[-+−–])\n([0-9]\S*)")
_MEANINGFUL = re.compile(r"[^\s,;()\[\]\"'“”‘’‐–—-]")
DASHES = "-−–"


class SpeltWord(NamedTuple):
    printed: str
    spelling: bytes
    #: Which line of its text it is on, from 0.
    line: int


def spell(text: str) -> list[SpeltWord]:
    """Returns the words that count."""
    words = []
    for line, printed_line in enumerate(_SIGN_AT_LINE_END.sub("\\1\n", text).split("\n")):
        for printed in printed_line.split():
            if spelling := _spelling(printed):
                words.append(SpeltWord(printed, spelling, line))
    return words


@lru_cache(maxsize=50_000)
def _spelling(word: str) -> bytes:
    word = unicodedata.normalize("NFC", word.translate(_LIGATURES))
    spelt = _PARTS.sub(lambda part: f"\x01{part[0]}\x02" if part["number"] else "", word)
    return spelt.encode(errors="replace")


def has_meaning(text: str) -> bool:
    """Returns whether the text is more than punctuation."""
    return _MEANINGFUL.search(text) is not None
