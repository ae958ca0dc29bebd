"""Applies a page's style sheets as a browser on a desk would, and writes the outcome into each element."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

#: The properties that bear on what is read. The others would only take time.
_READ = re.compile(
    r"display|visibility|opacity|color|background(-color|-image)?|font(-size|-weight|-style|-family)?"
    r"|text-(decoration(-line)?|indent)|vertical-align|list-style(-type)?|position|left|top|(max-)?(width|height)"
    r"|line-height|overflow(-[xy])?|clip(-path)?|object-fit|(margin|padding)(-left|-right|-top)?|content"
    r"|bottom|inset|z-index|mix-blend-mode|(-webkit-)?mask|animation"
    r"|counter-\w+|right|transform|scale|filter|content-visibility|color-scheme|-webkit-text-fill-color|--.*"
)
_PSEUDO_ELEMENT = re.compile(r"::?(before|after|marker)$")
_VARIABLE = re.compile(r"var\( ?(--[\w-]+) ?(?:, ?((?:[^()]|\([^()]*\))*))?\)")
#: How many variables deep a value is followed, and how long it may grow. They can call each other in a ring.
_DEEPEST, _LONGEST_VALUE = 5, 1000
_SCREEN_WIDTH = 1280
#: Old attributes that stand for a property.
_ATTRIBUTES = {"bgcolor": "background-color", "background": "background-image", "color": "color"}
_ATTRIBUTES |= {"text": "color", "face": "font-family"}
#: Whether it is !important, then whether it is the element's own, then its selector's specificity.
_Rank = tuple[bool, bool, tuple[int, int, int]]


def apply_style_sheets(tree: LexborHTMLParser, sheets: Iterable[str]) -> None:
    """Sets each element's `style`, and `style-before`, `style-after` and `style-marker`."""
    found: defaultdict[tuple[int, str], list[tuple[_Rank, str, str]]] = defaultdict(list)
    nodes = {}

    def declare(
        node: Any, part: str, declarations: list[Any], specificity: tuple[int, int, int] | None
    ) -> None:
        nodes[node.mem_id] = node
        for name, value, is_important in declarations:
            rank = is_important, specificity is None, specificity or (0, 0, 0)
            found[node.mem_id, part].append((rank, name, value))

    for attribute, name in _ATTRIBUTES.items():
        for node in tree.css(f"[{attribute}]"):
            declare(node, "", [(name, node.attributes[attribute] or "", False)], (0, 0, 0))
    for sheet in sheets:
        for selectors, content in _rules(tinycss2.parse_stylesheet(sheet), ""):
            declarations = _declarations(content)
            for selector in selectors if declarations else ():
                part = _PSEUDO_ELEMENT.search(selector)
                for node in _matches(tree, selector[: part.start()] if part else selector):
                    declare(node, part[1] if part else "", declarations, _specificity(selector))
    for node in tree.css("[style]"):
        declare(node, "", _declarations(node.attributes["style"] or ""), None)
    styles: dict[tuple[int, str], dict[str, str]] = {}
    for key, declared in found.items():
        winners = styles[key] = {}
        for _, name, value in sorted(declared, key=lambda each: each[0]):
            winners.pop(name, None)
            winners[name] = " ".join(value.split())
    for (id, pseudo), winners in styles.items():
        # One declaration to a line, since a value may hold a semicolon.
        # A newline would shift the line numbers of all that follows.
        lines = [
            f"{name}:{_with_variables(value, nodes[id], styles)}"
            for name, value in winners.items()
            if not name.startswith("--")
        ]
        nodes[id].attrs[f"style-{pseudo}" if pseudo else "style"] = "\N{LINE SEPARATOR}".join(lines)


def _with_variables(value: str, node: Any, styles: dict[tuple[int, str], dict[str, str]]) -> str:
    """A variable that the page does not set stays as it is, unless it has a default."""

    def inherited(call: re.Match[str]) -> str:
        owner = node
        while owner is not None:
            if (own := styles.get((owner.mem_id, ""), {}).get(call[1].lower())) is not None:
                return own
            owner = owner.parent
        return call[2] or call[0]

    for _ in range(_DEEPEST):
        if "var(" in value and len(value) < _LONGEST_VALUE:
            value = _VARIABLE.sub(inherited, value)
    return value


def suits_screen(media: str) -> bool:
    """Returns whether a list of media queries holds for a wide screen."""
    for query in media.lower().split(","):
        limits = re.findall(r"\((min|max)-width: ?([0-9]+(?:\.[0-9]+)?)(px|r?em)\)", query)
        fits = all(
            (float(size) * (1 if unit == "px" else 16) <= _SCREEN_WIDTH) == (end == "min")
            for end, size, unit in limits
        )
        if fits and len(limits) == query.count("(") and ("print" in query) == ("not " in query):
            return True
    return False


def _rules(items: list[Any], outer: str) -> Iterator[tuple[list[str], list[Any]]]:
    """Yields each rule's selectors and content. `outer` selects what the rule around them does."""
    for item in items:
        if item.type == "qualified-rule":
            selectors = _selectors(item.prelude)
            if outer:
                selectors = [(each if "&" in each else f"& {each}").replace("&", outer) for each in selectors]
            yield selectors, item.content
            own = f":is({', '.join(selectors)})"
            if len(own) < _LONGEST_VALUE and any(token.type == "{} block" for token in item.content):
                yield from _rules(tinycss2.parse_blocks_contents(item.content), own)
        elif item.type == "at-rule" and item.content:
            name, condition = item.lower_at_keyword, tinycss2.serialize(item.prelude).strip()
            is_supported = name == "supports" and not condition.startswith("not")
            if name == "layer" or is_supported or (name == "media" and suits_screen(condition)):
                yield from _rules(tinycss2.parse_rule_list(item.content), outer)


def _declarations(content: Any) -> list[tuple[str, str, bool]]:
    return [
        (each.lower_name, tinycss2.serialize(each.value), each.important)
        for each in tinycss2.parse_blocks_contents(content, skip_comments=True)
        if each.type == "declaration" and _READ.fullmatch(each.lower_name)
    ]


def _selectors(prelude: list[Any]) -> list[str]:
    selectors = [""]
    for token in prelude:
        if token == ",":
            selectors.append("")
        elif token.type != "comment":
            selectors[-1] += token.serialize()
    return [selector.strip() for selector in selectors]


def _matches(tree: LexborHTMLParser, selector: str) -> list[Any]:
    try:
        return tree.css(selector + "*" if selector[-1:] in " >" else selector)
    # A state such as :visited is no part of a saved page.
    except SelectolaxError:
        return []


def _specificity(selector: str) -> tuple[int, int, int]:
    bare = re.sub(r"\[[^\]]*\]", ".a", re.sub(r":where\([^)]*\)|:(?:not|is|has)\b", "", selector))
    classes, names = re.findall(r"[.:][\w-]", bare), re.findall(r"(?:^|[ >+~(])[a-zA-Z]", bare)
    return bare.count("#"), len(classes), len(names)
