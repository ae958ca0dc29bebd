"""Finds the title that runs in at the start of a paragraph, as in "**Take Losses:** Each player…"."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

_LONGEST, _MOST_WORDS = 60, 8
_BEFORE_COLON = re.compile(rf"([^.,;:!?：。、]{{2,{_LONGEST}}}+)(?:: |：)\S")
#: Words in capitals, and then a sentence.
_CAPITALS = re.compile(r"((?:[A-Z][A-Z/&'’-]+ )*[A-Z][A-Z/&'’-]{3,})[.?] [A-Z]")


def lead_of(text: str, children: Sequence[Token]) -> str:
    """Returns the run-in title of `text`, or "". `children` are its tokens, with any number before it."""
    typed = _BEFORE_COLON.match(text) or _CAPITALS.match(text)
    bold = _first_bold(children)
    if not typed and not bold:
        return ""
    # The bold words may start with the rule's number.
    while not text.startswith(bold):
        bold = bold[1:]
    if len(bold) > 2 and (bold.endswith((":", ".", "：")) or _starts_sentence(text[len(bold) :])):
        lead = bold
    else:
        lead = typed[1] if typed and _is_title(typed[1]) else ""
    lead = lead.strip(" .:：—–-")
    return lead if len(lead) <= _LONGEST and len(lead.split()) <= _MOST_WORDS else ""


def _first_bold(children: Sequence[Token]) -> str:
    """Returns the first bold words, other than a rule's number alone."""
    words: list[str] = []
    is_bold = False
    for child in children:
        if child.tag == "strong":
            is_bold = child.nesting > 0
            if any(map(str.strip, words)):
                break
        elif is_bold and child.type != "number":
            words.append(child.content)
    return " ".join("".join(words).split())[: 2 * _LONGEST]


def _starts_sentence(rest: str) -> bool:
    """Returns whether the words before `rest` stand apart from it, and are not just stressed."""
    return not rest or rest.lstrip()[:1].isupper() or rest.lstrip().startswith(tuple(":.—–-："))


def _is_title(words: str) -> bool:
    """Returns False for a sentence that leads up to a list, such as "Units may not move if"."""
    plain = [word for word in words.split() if word.islower()]
    return len(words.split()) <= 2 or (
        2 * len(plain) < len(words.split()) and not words.split()[-1].islower()
    )
