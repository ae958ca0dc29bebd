"""Finds the signs that a file gives only as a code in a font of its own."""

import re
from collections.abc import Iterator, Sequence

from ..reading import Doubt, Passage

_UNKNOWN = re.compile("[\ue000-\uf8ff\ufffd]")


def unknown_signs(passages: Sequence[Passage]) -> Iterator[Doubt]:
    """Yields a doubt at the first use of each."""
    seen = set()
    for passage in passages:
        for sign in _UNKNOWN.finditer(passage.text):
            if sign[0] not in seen:
                seen.add(sign[0])
                uses = sum(each.text.count(sign[0]) for each in passages)
                where = f"here and in {uses - 1} more places" if uses > 1 else "here"
                message = (
                    f"a sign of a special font (U+{ord(sign[0]):04X}) shows as a box, {where}. Type it again."
                )
                near = passage.text[: sign.end()][-40:]
                yield Doubt(message, passage.place, near=near, in_table=passage.cell is not None)
