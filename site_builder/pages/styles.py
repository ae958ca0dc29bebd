"""Which style sheets a page links. It gets only those whose parts it has, to stay light."""

import re
from functools import cache

#: Each sheet, and the start of each class attribute that calls for it.
_CLASSES = {
    "tools.css": ("chips lines", "chips offers", "chips strip", "offer", "pin", "rule", "example"),
    "cards.css": ("cards", "games", "sheets", "pins"),
    "cells.css": ("cell", "stuck", "jumps", "quoted"),
    "grid.css": ("matrix",),
    "narrow-grid.css": ("matrix narrow",),
    "results.css": ("results", "figures", "legend"),
    "procedure.css": ("procedure",),
    "roster.css": ("squads",),
    "pictures.css": ("headline", "figures"),
    "map.css": ("map", "place-picker"),
}
#: A calculator's later answers may have parts that its first has not.
_FOR_ANSWERS = ("tools.css", "results.css", "pictures.css", "map.css")
_CLASS = re.compile(r'class="([^"]*)')


def style_links(html: str, assets: str, calculates: bool) -> str:
    """Returns the links to the style sheets that this HTML calls for. `assets` is the URL of their folder."""
    needed = set(_FOR_ANSWERS if calculates else ())
    for classes in set(_CLASS.findall(html)):
        needed.update(_sheets_for(classes))
    return "\n".join(f'<link rel="stylesheet" href="{assets}{name}">' for name in _CLASSES if name in needed)


@cache
def _sheets_for(classes: str) -> list[str]:
    return [name for name, starts in _CLASSES.items() if classes.startswith(starts)]
