"""Checks the flags that both import commands have."""

import codecs
from collections.abc import Collection

from calculators.kit.words import shorten

from ..load.ids import check_id
from ..problems import Located, Problems
from . import Refusal


def require_id(id: str, noun: str, flag: str, reserved: Collection[str]) -> None:
    problems = Problems()
    if not check_id(Located.at(id, flag), noun, problems, reserved):
        raise Refusal(f"{flag}: {problems.found[0].message}")


def checked_encoding(name: str | None) -> str | None:
    """Returns Python's name for the encoding of --encoding."""
    if not name:
        return None
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError) as error:
        raise Refusal(f"--encoding: {shorten(name)} is none. Write one such as cp1251.") from error
