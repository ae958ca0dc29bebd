"""Where text may break, and so how narrow and how wide it can be set."""

import re
import unicodedata
from itertools import cycle
from typing import NamedTuple

from ...scripts import UNSPACED
from ..content.document import Rich
from .fonts import Fonts

_BREAK = "\u200b"
_LONGEST_WORD = 20
_LONG_WORD = re.compile(f"[^ \n{_BREAK}{UNSPACED}]{{{_LONGEST_WORD + 1},}}")
#: A real word, with any punctuation around it, which main.typ hyphenates by the site's language.
_HYPHENATED = re.compile(r"\W{0,2}(?:[^\W\d_]|-){1,36}\W{0,3}")
_PIECE = re.compile(f"\n|[{UNSPACED}]{{1,3}}|[^ \n{_BREAK}{UNSPACED}]+[ {_BREAK}]*|[ {_BREAK}]+")
_ENDS_WORD = re.compile(f"[ {_BREAK}{UNSPACED}]$")
#: Such as 3-4 or NN24-NN45, which would read as two things if a line ended at the dash.
_RANGE = re.compile(r"((?<![\w-])[A-Za-z]{0,3}[0-9]{1,5}[-–][A-Za-z]{0,3}[0-9]{1,5}\b[.,;:]?)")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]")
#: What a span's drawing adds to its text, in ems.
_DRAWN = {"swatch": 1.9, "mark": 0.1, "note": 0.6, "tag": 0.9, "reading": 0.9}
_DRAWN |= dict.fromkeys(["yes", "limited", "no"], 1.1)
_SLACK, _SPACE = 1.03, 0.2


class Extent(NamedTuple):
    """In ems: the longest word, the longest line, and all the lines end to end."""

    word: float
    line: float
    total: float
    #: The width of each word, with the space after it, on each line that the author typed.
    lines: list[list[float]]


def breakable(text: str) -> str:
    """Lets a code or an address that could overrun its column break between any two letters."""
    return _LONG_WORD.sub(_loosen, _CONTROL.sub(" ", text))


def _loosen(word: re.Match[str]) -> str:
    if _HYPHENATED.fullmatch(word[0]):
        return word[0]
    return "".join(char if unicodedata.category(char)[0] == "M" else _BREAK + char for char in word[0])


def settable(text: Rich) -> Rich:
    """Joins spans of one style, since a word may run across them, and makes long words breakable."""
    spans: list[tuple[str, str]] = []
    for style, words in text:
        if spans and spans[-1][0] == style and style not in _DRAWN:
            spans[-1] = style, spans[-1][1] + words
        elif spans and spans[-1][0] == style == "mark":
            spans[-1] = style, f"{spans[-1][1]}, {words}"
        else:
            spans.append((style, words))
    return tuple(piece for span in spans for piece in _pieces(*span))


def _pieces(style: str, words: str) -> Rich:
    if style == "swatch":
        return ((style, words),)
    if style or " " not in words:
        return ((style, breakable(words)),)
    # Every other piece is a range.
    pieces = zip(cycle(["", "whole"]), _RANGE.split(breakable(words)))
    return tuple((style, piece) for style, piece in pieces if piece)


def extent(text: Rich, fonts: Fonts, bold: bool) -> Extent:
    lines, ended = [[0.0]], False
    for style, words in text:
        heavy = (bold and style != "small") or style not in ("", "whole", "small", "italic")
        for at, piece in enumerate([""] if style == "swatch" else _PIECE.findall(words)):
            if piece == "\n":
                lines.append([0.0])
                continue
            if ended or style in ("tag", "reading"):
                lines[-1].append(0.0)
            lines[-1][-1] += fonts.width(piece, heavy) + (0 if at else _DRAWN.get(style, 0))
            ended = bool(_ENDS_WORD.search(piece))
    lengths = [sum(line) for line in lines]
    return Extent(max(map(max, lines)) * _SLACK, max(lengths) * _SLACK, sum(lengths), lines)


def count_lines(size: Extent, width: float) -> int:
    count = 0
    for line in size.lines:
        count, used = count + 1, 0.0
        for word in line:
            if used and used + word > width + _SPACE:
                count, used = count + 1, 0
            used += word
    return count
