"""Reads plain text and Markdown as they stand."""

import re
from collections.abc import Sequence

from ..reading import Passage, Reading
from ..written import written_in

#: Words with single spaces between them. A wider gap or a bar may part two columns or two cells.
_STRETCH = re.compile(r"[^\s|│║]+(?: [^\s|│║]+)*")
_RULE = re.compile(r"(?=.*[=~*_─═-]{3})[\s=~*_+|\u2500-\u257f-]+")


def read_text(text: str) -> Reading:
    reading = Reading()
    for number, line in enumerate(text.split("\n"), start=1):
        if not _RULE.fullmatch(line):
            reading.passages += (Passage(stretch, number) for stretch in _STRETCH.findall(line))
    return reading


def read_markdown(texts: Sequence[str]) -> Reading:
    """The places of one file are its lines, and those of several files their order."""
    reading = Reading(unit="line" if len(texts) == 1 else "file")
    for block in written_in({str(number): text for number, text in enumerate(texts, start=1)}):
        if not block.optional:
            place = block.line if len(texts) == 1 else int(block.file)
            reading.passages.append(Passage(block.text, place, block.cell))
    return reading
