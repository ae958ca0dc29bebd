"""Follows the rules and the pages that a new edition names otherwise."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from ....load.ids import to_id
from ....rule_numbers import Prefixes, number_in_text


def with_new_numbers(text: str, numbers: Mapping[str, str], prefixes: Prefixes) -> str:
    return re.sub(number_in_text(prefixes), lambda number: numbers.get(number[0], number[0]), text)


def with_new_pages(text: str, pages: Mapping[str, str]) -> str:
    """Returns the text with each page's new name in its links, references and lists of pages."""
    names = {}
    for old, new in pages.items():
        old_path, new_path = PurePosixPath(old), PurePosixPath(new)
        if old_path.parent == new_path.parent:
            names[f"({old_path.name}"] = f"({new_path.name}"
        names[f"rules/{page_id(old)}"] = f"rules/{page_id(new)}"
        # A name such as 02-combat is no ordinary word, so it means the page wherever it stands.
        if re.match(r"[0-9]{2,}-[a-z]{3}", old):
            names[page_id(old)] = page_id(new)
    if not names:
        return text
    spellings = (("" if name[0] == "(" else r"(?<![\w-])") + re.escape(name) for name in names)
    return re.sub(rf"(?:{'|'.join(spellings)})(?![\w-])", lambda name: names[name[0]], text)


def page_id(name: str) -> str:
    return to_id(str(PurePosixPath(name).with_suffix("")))
