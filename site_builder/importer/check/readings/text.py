"""Reads plain text and Markdown as they stand."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..reading import Passage, Reading
from ..written import written_in

#: Words with single spaces between them. A wider gap or a bar may part two columns or two cells.
_STRETCH = re.compile(r"[^\s|│║]+(?: [^\s|│║]+)*")
BROKEN_WORD = re.compile(r"[^\W\d]-$")
_RULE = re.compile(r"(?=.*[=~*_─═-]{3})[\s=~*_+|\u2500-\u257f-]+")


def read_text(text: str) -> Reading:
    passages: list[Passage] = []
    #: The passages that end in a broken word on the line above, by where they start.
    broken: dict[int, int] = {}
    for number, line in enumerate(text.split("\n"), start=1):
        above, broken = broken, {}
        for stretch in () if _RULE.fullmatch(line) else _STRETCH.finditer(line):
            at = next((above.pop(x) for x in list(above) if abs(x - stretch.start()) < 5), None)
            if at is None or not stretch[0][0].islower():
                at = len(passages)
                passages.append(Passage(stretch[0], number))
            else:
                passages[at] = replace(passages[at], text=f"{passages[at].text}\n{stretch[0]}")
            if BROKEN_WORD.search(stretch[0]):
                broken[stretch.start()] = at
    return Reading(passages)


def read_markdown(texts: Sequence[str]) -> Reading:
    """The places of one file are its lines, and those of several files their order."""
    reading = Reading(unit="line" if len(texts) == 1 else "file")
    for block in written_in({str(number): text for number, text in enumerate(texts, start=1)}):
        if not block.optional:
            place = block.line if len(texts) == 1 else int(block.file)
            reading.passages.append(Passage(block.text, place, block.cell))
    return reading
