"""What may open a paragraph: a bullet, the number of a list item or that of a rule."""

import re

from ....rule_numbers import opening_number
from .counters import counts_on

#: The last five are those of Symbol and Wingdings, as text that is copied from a PDF has them.
BULLETS = "•●○◦▪■□▫‣⁃∙·➢➣➤⮚►▶▸❖✓✔⬧⧫🞍∗\uf0b7\uf0a7\uf0d8\uf076\uf0fc"
#: A bullet that is also punctuation opens an item only where an item may start. A dash before a number
#: may be its sign, so it stays.
_MARKER = re.compile(
    rf"(?P<bullet>[{BULLETS}])\s*|(?P<dash>[-–—](?!\s+[0-9½¼¾])|\*)\s+"
    r"|(?P<counter>\(?(?:[0-9]{1,2}|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)])\s+"
)
#: Dots that lead the eye from an entry to its page or its rule.
LEADER = re.compile(r"\s*(?:[.·_] ?){4,}\s*|\s*…{2,}\.*\s*")
#: A sign before a rule's number, which says that this edition changed the rule.
_CHANGE_MARK = re.compile(r"[♦◆◊★☆►▶†‡*]{1,2} ?")


def marker_of(words: str) -> re.Match[str] | None:
    return _MARKER.match(words)


def rule_of(words: str) -> re.Match[str] | None:
    mark = _CHANGE_MARK.match(words)
    return opening_number(words[mark.end() if mark else 0 :])


def ends_sentence(words: str) -> bool:
    return words.rstrip("\"'”’)]*† ").endswith((".", "!", "?", ":", "。"))


def follows(before: str, after: str) -> bool:
    """Whether one rule may be the very next after another: 4.2.2, 4.3, 5.1 and 4.2.1.1 all follow 4.2.1."""
    if not before:
        return True
    return any(_parts_follow(_parts(before, cases), _parts(after, cases)) for cases in (False, True))


def _parts(number: str, cases: bool) -> list[str]:
    """With `cases`, 8.21 is the first case of 8.2, as older wargames number them."""
    parts = re.findall(r"[0-9]+|[^\W\d]+", number)
    return [parts[0], *"".join(parts[1:])] if cases else parts


def _parts_follow(before: list[str], after: list[str]) -> bool:
    for at, part in enumerate(after):
        old = before[at] if at < len(before) else ""
        if part != old:
            is_next = counts_on(old, part) and (not old or (len(part), part) > (len(old), old))
            return is_next and all(counts_on("", rest) for rest in after[at + 1 :])
    return False
