"""The marks that `import-rules --update` puts around text that both the author and a new edition changed."""

import re
from collections.abc import Iterator, Sequence

_MARKS = _YOURS, _OLD, _NEW = "<<<<<<< your edit", "||||||| the old edition", ">>>>>>> the new edition"
_MARK = re.compile(f"^ *({'|'.join(map(re.escape, _MARKS))})", re.MULTILINE)
UNSETTLED = (
    "your edit and the new edition differ here. Keep the right text, "
    "and delete the rest from the line of <<<<<<< to the line of >>>>>>>."
)


def conflict_lines(yours: Sequence[str], old: Sequence[str], new: Sequence[str]) -> list[str]:
    return [_YOURS, *yours, _OLD, *old, "=======", *new, _NEW]


def conflicts_in(text: str) -> Iterator[int]:
    """Yields the first line of each conflict, or of what is left of its marks."""
    if not any(mark in text for mark in _MARKS):
        return
    is_open = False
    for mark in _MARK.finditer(text):
        if mark[1] == _YOURS or not is_open:
            yield text.count("\n", 0, mark.start()) + 1
        is_open = mark[1] != _NEW
