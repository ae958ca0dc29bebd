"""Ids: the names that stand in URLs."""

import re
import unicodedata
from collections.abc import Collection

from calculators.kit.words import shorten, suggest

from ..limits import MOST_ID_LENGTH
from ..problems import Located, Problems

#: The names that Windows keeps for devices. No id that names a folder of the site may be one.
DEVICE_NAMES = frozenset(
    {"aux", "con", "nul", "prn"} | {f"com{n}" for n in range(10)} | {f"lpt{n}" for n in range(10)}
)
#: Names that the site's own folders have, at its root and in each game.
RESERVED_GAME_IDS = DEVICE_NAMES.union({"assets", "icons", "kit", "offline", "runtime", "search", "swatches"})
RESERVED_TABLE_IDS = DEVICE_NAMES.union(
    {
        "calc",
        "errata",
        "examples",
        "exhibits",
        "game",
        "glossary",
        "images",
        "places",
        "readings",
        "rules",
        "sheets",
    }
)


def is_id(text: str) -> bool:
    return len(text) <= MOST_ID_LENGTH and re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", text) is not None


def to_id(text: str) -> str:
    """Returns the nearest id, which is empty if the text has no Latin letter or digit."""
    letters = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return "-".join(re.findall(r"[a-z0-9]+", letters.casefold()))[:MOST_ID_LENGTH].rstrip("-")


def to_anchor(text: str) -> str:
    """Returns text as an anchor, which is like an id but may be in any script."""
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))


def title_of(id: str) -> str:
    return id.replace("-", " ").capitalize()


def check_id(id: Located, noun: str, problems: Problems, reserved: Collection[str] = ()) -> bool:
    if id in reserved and id in DEVICE_NAMES:
        cause = "Windows allows no folder of that name"
        problems.error(
            id, f"the {noun} id '{id}' names a folder, and {cause}. Choose another, such as '{id}-1'."
        )
    elif id in reserved:
        problems.error(
            id, f"the {noun} id '{id}' would collide with a name that the site uses. Choose another."
        )
    elif not is_id(id):
        hint = f" Did you mean '{to_id(id)}'?" if to_id(id) else ""
        rule = f"up to {MOST_ID_LENGTH} lower-case letters, digits and hyphens"
        problems.error(id, f"{shorten(id)} is no {noun} id: an id is {rule}.{hint}")
    else:
        return True
    return False


def check_known(name: Located, known: Collection[str], noun: str, problems: Problems) -> bool:
    if name not in known:
        problems.error(name, f"unknown {noun} {shorten(name)}. {suggest(name, known)}")
    return name in known
