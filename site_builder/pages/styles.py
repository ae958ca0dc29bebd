"""Which style sheets a page links. It gets only those whose parts it has, to stay light."""

import re

#: Stands for the links until the page is done. Like ROOT, it cannot come from a UTF-8 file.
STYLE_SHEETS = "\udbfe"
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


def link_style_sheets(html: str, assets: str, calculates: bool) -> str:
    """`assets` is the URL of their folder."""
    used = set(re.findall(r'class="([^"]*)', html))
    links = [
        f'<link rel="stylesheet" href="{assets}{sheet}">'
        for sheet, classes in _CLASSES.items()
        if (calculates and sheet in _FOR_ANSWERS) or any(each.startswith(classes) for each in used)
    ]
    return html.replace(STYLE_SHEETS, "\n".join(links), 1)
