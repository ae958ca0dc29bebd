"""The YAML between two lines of hyphens at the top of a page."""

import re
from typing import NamedTuple

from ....problems import Problems
from ...yaml.parse import parse_yaml
from .source import PageSource

# It starts with a key, which tells it from a rule across the page with text below.
FRONT_MATTER = re.compile(
    r"---[ \t]*\n(?P<yaml>(?:(?:#.*|[ \t]*)\n)* *[\w\"'-]+:(?:[ \t].*)?\n(?:.*\n)*?)"
    r"(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
_TITLE_LINE = re.compile(r"^title:(.*)", re.MULTILINE)

#: The line that marks a draft. It is read by itself, so that a fault elsewhere in the YAML cannot publish a
#: draft. `published` is Jekyll's key.
_DRAFT_LINE = re.compile(
    r"""^ *["']?(?:draft["']? *: *+["']?+(?!(?:false|no|off|0)\b)[^\s"'#]"""
    r"""|published["']? *: *["']?(?:false|no|off)\b)""",
    re.MULTILINE | re.IGNORECASE,
)


class FrontMatter(NamedTuple):
    title: str = ""
    #: The addresses that the page had on a Jekyll site, which its links may still use.
    addresses: tuple[str, ...] = ()


def is_draft(text: str) -> bool:
    match = FRONT_MATTER.match(text.lstrip())
    return bool(match and _DRAFT_LINE.search(match["yaml"]))


def split_front_matter(source: PageSource) -> tuple[FrontMatter, str]:
    """Returns the front matter, and the rest of the page with each line where it was."""
    match = FRONT_MATTER.match(source.text)
    if not match:
        return FrontMatter(), source.text
    rest = "\n" * match[0].count("\n") + source.text[match.end() :]
    faults = Problems()
    data = parse_yaml("\n" + match["yaml"], source.path, faults)
    for fault in faults.found:
        source.warn(fault.line, f"in the front matter, {fault.message}")
    if not isinstance(data, dict):
        # A line such as "title: Rules: the basic game" is no YAML, but still gives the title.
        typed = _TITLE_LINE.search(match["yaml"])
        return FrontMatter(typed[1].strip(" \"'") if typed else ""), rest
    addresses = [*_texts(data.get("permalink")), *_texts(data.get("redirect_from"))]
    title = data.get("title", "")
    if not isinstance(title, str):
        source.warn(title.where.line, "the title is read as a list or a mapping. Put it in quotes.")
        title = ""
    return FrontMatter(" ".join(title.split()), tuple(addresses)), rest


def _texts(value: object) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]
