"""Makes one page that holds every version of what options change.

A template names its parts, as in `{% filter part(row.url, "table") %}`. What differs inside a part gives
versions of that part alone. Anything else gives versions of the whole page, so it is right without a name.
"""

import re
from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

from markupsafe import Markup

from ...model.nodes import Node
from ...model.options import Choices, Condition, Variant
from ...model.version_html import versions_html
from ...model.versions import NOWHERE, Versions

#: These stand around a part and its name until the page is done. They cannot come from a UTF-8 file.
_OPEN, _NAMED, _CLOSE = "\udbf0", "\udbf1", "\udbf2"
_MARKS = re.compile(f"{_OPEN}([^{_NAMED}]*){_NAMED}|{_CLOSE}")
_ID = re.compile(r'(<\w[^<>]*? )id="([^"]*)"')


def part(html: str, name: object = "", within: str = "div", columns: int = 1) -> Markup:
    """`within` is as for `versions_html`. A part within "fixed" is shown as it is by default."""
    return Markup(f"{_OPEN}{within} {columns} {name}{_NAMED}{html}{_CLOSE}")


def without_names(html: str) -> str:
    return _MARKS.sub("", html) if _OPEN in html else html


def tree_of(html: str) -> Node:
    """Returns what a template made, as the tree of the parts that it named."""
    # For each part that is open: its name, its start, its own text, and its parts with their places in that.
    opened: list[tuple[str, int, list[str], dict[Hashable, Node], dict[Hashable, int]]] = [
        ("", 0, [], {}, {})
    ]
    done = 0
    for mark in _MARKS.finditer(html):
        if (text := html[done : mark.start()]).strip():
            opened[-1][2].append(text)
        done = mark.end()
        if mark[1] is not None:
            opened.append((mark[1], done, [], {}, {}))
            continue
        name, start, own, parts, places = opened.pop()
        whole = without_names(html[start : mark.start()])
        _name, _start, outer, siblings, at = opened[-1]
        key = next(key for nth in range(len(siblings) + 1) if (key := (name, nth)) not in siblings)
        is_fixed = name.startswith("fixed ")
        siblings[key] = Node("", {}, whole) if is_fixed else Node("".join(own), parts, whole, places)
        at[key] = sum(map(len, outer))
    _name, _start, own, parts, places = opened[0]
    return Node("".join([*own, html[done:].rstrip()]), parts, without_names(html), places)


def joined_html(choices: Choices, versions: Versions[Any], pick: Callable[[Any], str]) -> str:
    """Returns one HTML with all the versions of the HTML that `pick` takes from what was made."""
    different = {pick(made) for made in versions.tried.values()}
    if len(different) == 1 and NOWHERE not in different:
        return without_names(*different)

    def combine(node: Node, parts: dict[Any, list[Variant[Any]]]) -> str:
        own, html, done = str(node.own), [], 0
        for key, variants in parts.items():
            within, columns, _name = key[0].split(" ", 2)
            html += [own[done : node.places[key]], versions_html(choices, variants, within, int(columns))]
            done = node.places[key]
        return "".join([*html, own[done:]])

    tree = cache(lambda html: html if html is NOWHERE else tree_of(html))
    return versions_html(choices, versions.joined(lambda made: tree(pick(made)), combine))


def apart(choices: Choices, when: Condition, macro: Callable[..., str], *arguments: object) -> Markup:
    """Returns a macro's HTML with its versions. The page around it is not made again for those."""
    versions = Versions(choices, lambda: str(macro(*arguments)) if choices.holds(when) else NOWHERE)
    return Markup(joined_html(choices, versions, lambda html: html))


def with_ids_once(html: str) -> str:
    """An id that an earlier version has is set aside, until a script finds this one to be chosen."""
    taken: set[str] = set()

    def once(match: re.Match[str]) -> str:
        is_taken = match[2] in taken
        taken.add(match[2])
        return f'{match[1]}data-id="{match[2]}"' if is_taken else match[0]

    return _ID.sub(once, html) if " data-other" in html else html
