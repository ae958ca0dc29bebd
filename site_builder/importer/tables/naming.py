"""Short, readable ids for headings."""

import re
from collections import Counter
from collections.abc import Sequence

from calculators.kit.words import fold

from ...load.ids import DEVICE_NAMES, to_id

_LONGEST = 32
_SPELLINGS = (
    (r"^(<=|≤) ?", "up to "),
    (r"^(>=|≥) ?", "from "),
    (r"^< ?", "under "),
    (r"^> ?", "over "),
    (r"(?<![\w)])-(?=\d)", " minus "),
    (r"(?<=\d)\+(?!\d)", " plus"),
    (r"&", " and "),
    (r"['’]", ""),
)
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_SMALL_WORDS = r"(-(a|an|and|at|by|for|from|in|into|of|on|or|the|this|to|with))+$"


def _id(title: str) -> str:
    words = fold(title)[:200].translate(_LETTERS)
    for sign, spelling in _SPELLINGS:
        words = re.sub(sign, spelling, words)
    id = to_id(words)
    if len(id) > _LONGEST:
        id = to_id(re.split(r"[(:]", words)[0]) or id
    if len(id) > _LONGEST:
        id = re.sub(_SMALL_WORDS, "", id[: _LONGEST + 1].rpartition("-")[0] or id[:_LONGEST])
    # The digits of a title in another script would say nothing.
    return "" if re.search(r"[^\W\d]", title) and not re.search("[a-z]", id) else id


def make_ids(headings: Sequence[tuple[str, str]], noun: str, taken: set[str]) -> list[str]:
    """From each heading's group and title. They are added to `taken`."""
    plain = [_id(title) for _, title in headings]
    uses = Counter(plain)
    ids = []
    for number, (id, (group, _)) in enumerate(zip(plain, headings, strict=True), start=1):
        if id and (uses[id] > 1 or id in taken):
            prefix = _id(group.partition("(")[0])[:20].rstrip("-") or (noun if id in taken else "")
            id = f"{prefix}-{id}" if prefix and (group or uses[id] == 1) else id
        id = base = id or f"{noun}-{number}"
        while id in taken or id in DEVICE_NAMES:
            uses[f"{base} again"] += 1
            id = f"{base}-{uses[f'{base} again'] + 1}"
        taken.add(id)
        ids.append(id)
    return ids
