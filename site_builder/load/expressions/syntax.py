"""Parses an expression as an author types it into Python's syntax tree, which is never run."""

import ast
import keyword
import re
import warnings
from collections.abc import Callable, Collection
from typing import Any

from calculators.kit.words import shorten

from ...problems import Located

MOST_LETTERS = 500
_SIGNS = {"−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "=>": ">="}
_QUOTES = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'"})
JOINING_WORDS = ("and", "or", "not", "if", "else", "in")
#: The name of the call that stands for a range such as 5-6, which Python would take for a subtraction.
_RANGE = "__range__"
_TOKEN = re.compile(
    r"""(?P<quoted>"[^"]*"|'[^']*')"""
    r"|(?P<word>(?<![\w])[^\W\d]\w*(?:-\w+)*)"
    r"|(?<![\w.])(?P<low>[0-9]+)[-–](?P<high>[0-9]+)(?![\w.])"
    r"|(?<![\w.])(?P<percent>[0-9.]+)%(?! ?[0-9(])"
    r"|(?P<sign><>|=>|[<>=!]=|\S)"
)


class WrongExpression(Exception):
    """An expression has a fault. The message is for the author; with none, the fault is already reported."""


def parse(text: str, known: Collection[str]) -> ast.expr:
    """Returns an expression's tree. Names may be in any case, and those `known` may keep their hyphens."""
    if len(text) > MOST_LETTERS:
        raise WrongExpression(f"this is past the limit of {MOST_LETTERS} characters. Split it into steps.")
    if not text.strip():
        raise WrongExpression("this is empty. Write a number, a name or a condition.")

    def tidy(token: re.Match[str]) -> str:
        if token["word"]:
            return _names_in(token["word"].casefold(), known)
        if token["low"]:
            return f"{_RANGE}({int(token['low'])}, {int(token['high'])})"
        if token["percent"]:
            return f"({token['percent']} / 100)"
        sign = token["sign"]
        return token["quoted"] or ("==" if sign == "=" else _SIGNS.get(sign, sign))

    typed = " ".join(text.translate(_QUOTES).split())
    source, places = _rewritten(typed, tidy)
    try:
        with warnings.catch_warnings(action="ignore"):
            if "#" not in re.sub(r""""[^"]*"|'[^']*'""", "", source):
                return _placed(ast.parse(source, mode="eval").body, typed, places)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    hint = "Write it like attack - 2 * defense, or like loss >= 1 and not fort."
    if re.search(r"\b[0-9]*d[0-9]+\b", source):
        hint = "Dice are rolled in a step of their own, with 'roll'. A pool is written 'pool: 3, roll: 1d6'."
    elif re.search(r"[0-9]\+ ?($|[,)]|and|or)", source):
        hint = "For 4+, write >= 4."
    elif re.search(r"(^|[ 0-9])x ?[0-9 ]", source):
        hint = "Multiply with *, as in attack * 2."
    elif re.search(r"[0-9] to -?[0-9]", source):
        hint = "Write a range like 5-6."
    elif source.count("(") != source.count(")"):
        hint = "Its brackets do not pair up."
    elif re.search(r"\bif\b", source) and not re.search(r"\S.*\bif\b.*\belse\b", source):
        hint = "Write a choice like 2 if fort else 0."
    raise WrongExpression(f"{shorten(text)} cannot be read. {hint}")


def _rewritten(typed: str, tidy: Callable[[re.Match[str]], str]) -> tuple[str, list[tuple[int, int]]]:
    """Returns the text with each token tidied, and for each of its bytes the span of `typed` that gave it."""
    source, places, done = "", [], 0
    for token in _TOKEN.finditer(typed):
        for start, end, new in (
            (done, token.start(), typed[done : token.start()]),
            (*token.span(), tidy(token)),
        ):
            for at, letter in enumerate(new, start):
                span = (at, at + 1) if len(new) == end - start else (start, end)
                places += [span] * len(letter.encode())
            source += new
        done = token.end()
    return source, places


def _placed(tree: ast.expr, typed: str, places: list[tuple[int, int]]) -> ast.expr:
    """Returns the tree with each node placed in what the author typed, so that a message can quote that."""
    for node in ast.walk(tree):
        if isinstance(node, ast.expr) and node.end_col_offset:
            node.col_offset, node.end_col_offset = (
                places[node.col_offset][0],
                places[node.end_col_offset - 1][1],
            )
            vars(node)["whole_text"] = typed
    return tree


def as_typed(node: ast.expr) -> str:
    """Returns a part of an expression as the author typed it, with its capitals and hyphens."""
    whole: str = vars(node)["whole_text"]
    return whole[node.col_offset : node.end_col_offset]


def in_brackets(node: ast.expr, parent: ast.expr) -> bool:
    """Returns whether the first or the last part of `parent` stands in brackets of its own."""
    return node.col_offset != parent.col_offset and node.end_col_offset != parent.end_col_offset


def stands_in_brackets(node: ast.expr) -> bool:
    """Returns whether a bracket or a function's comma stands right before and right after a part."""
    whole: str = vars(node)["whole_text"]
    before, after = whole[: node.col_offset].rstrip(), whole[node.end_col_offset :].lstrip()
    return before.endswith(("(", ",")) and after.startswith((")", ","))


def two_readings(node: ast.expr, why: str, *readings: tuple[str, str]) -> WrongExpression:
    """Returns an error that spells out the whole expression for each reading.

    A reading is what to write in place of `node`, and what that would mean.
    """
    whole: str = vars(node)["whole_text"]
    spelt = []
    for text, meaning in readings:
        mended = whole[: node.col_offset] + text + whole[node.end_col_offset :]
        # YAML would end the value at the closing quote.
        spelt.append(f"`'{mended}'` {meaning}" if mended.startswith('"') else f"`{mended}` {meaning}")
    return WrongExpression(f"{why} Write {', or '.join(spelt)}.")


def range_ends(node: ast.expr) -> tuple[int, int] | None:
    """Returns the ends of a range such as 5-6, or None if the node is no range."""
    match node:
        case ast.Call(
            func=ast.Name(id=name), args=[ast.Constant(value=int() as low), ast.Constant(value=int() as high)]
        ):
            return (low, high) if name == _RANGE else None
    return None


def rejoin_at_commas(data: Any) -> None:
    """Mends in place the expressions such as min(a, b) that YAML split at a comma, inside its brackets."""

    def is_open(value: Any) -> bool:
        return isinstance(value, Located) and value.count("(") > value.count(")")

    if isinstance(data, dict):
        last = None
        for key, value in list(data.items()):
            if value == "" and is_open(data.get(last)):
                data[last] = data[last].part(f"{data[last]}, {key}")
                del data[key]
            else:
                last = key
                rejoin_at_commas(value)
    elif isinstance(data, list):
        values, data[:] = list(data), []
        for value in values:
            if isinstance(value, Located) and data and is_open(data[-1]):
                data[-1] = data[-1].part(f"{data[-1]}, {value}")
            else:
                data.append(value)
                rejoin_at_commas(value)


def _names_in(word: str, known: Collection[str]) -> str:
    """Returns a hyphenated word as Python: attack-ar is a name if there is one, or else a subtraction."""
    parts, names = word.split("-"), []
    while parts:
        size = next(size for size in range(len(parts), 0, -1) if size == 1 or "_".join(parts[:size]) in known)
        name, parts = "_".join(parts[:size]), parts[size:]
        # A step may be called "break" or "pass".
        names.append(name + "_" if keyword.iskeyword(name) and name not in JOINING_WORDS else name)
    return "-".join(names)
