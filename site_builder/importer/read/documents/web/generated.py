"""Works out the words and numbers that a browser draws by itself: lists' markers, and a style's `content`."""

import re
from dataclasses import dataclass
from typing import Any

import tinycss2
from bs4.element import Tag

from ....check.reading import Doubt
from ..counters import counter_text
from ..document import BULLET
from .styles import declared
from .tables import whole_number

_KINDS = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A", "decimal": "1"}
_KINDS |= {"lower-roman": "i", "upper-roman": "I", "decimal-leading-zero": "01"}
_KINDS |= {"none": "", "disc": BULLET, "circle": BULLET, "square": BULLET}
_CHANGE = re.compile(r"([a-z_][\w-]*)(?: +(-?[0-9]{1,6}))?")
#: A string with none of these is an icon, a bullet or a quotation mark.
_MEANING = re.compile(r"[^\W_]|[+±×½%<>=≤≥†‡]")
_DASHES = ("-", "−", "–")


@dataclass
class _Counter:
    name: str
    value: int
    #: It lasts to the end of this element.
    scope: Tag | None


class GeneratedText:
    """Writes `content` into the page as text, and gives each list item its `marker`."""

    def __init__(self) -> None:
        self._counters: list[_Counter] = []
        self.doubts: list[Doubt] = []

    def add(self, element: Tag) -> None:
        self._count(declared(element), element.parent)
        if element.name in ("ol", "ul", "menu"):
            items = len(element.find_all("li", recursive=False))
            start = whole_number(element, "start", items if element.has_attr("reversed") else 1)
            self._counters.append(_Counter("list-item", start - _step(element), element))
        elif element.name == "li":
            self._mark(element)
        children = element.find_all(recursive=False)
        if before := self._content(element, "before"):
            element.insert(0, before if before[-1] in "([" or _is_sign(before, element) else f"{before} ")
        for child in children:
            self.add(child)
        if after := self._content(element, "after"):
            element.append(f" {after}")
        if self._counters:
            self._counters = [counter for counter in self._counters if counter.scope is not element]

    def _mark(self, item: Tag) -> None:
        outer = item.find_parent(["ol", "ul", "menu"]) or item
        counter = self._counter("list-item", outer)
        counter.value = whole_number(item, "value", counter.value + _step(outer))
        kind = "1" if outer.name == "ol" else BULLET
        for element in (outer, item):
            css = declared(element)
            named = f"{css.get('list-style', '')} {css.get('list-style-type', '')}".split()
            kind = str(element["type"]) if element.get("type") in ("1", "a", "A", "i", "I") else kind
            kind = next((_KINDS[word] for word in reversed(named) if word in _KINDS), kind)
        if own := self._content(item, "marker"):
            item.insert(0, f"{own} ")
        elif kind not in ("", BULLET):
            item["marker"] = f"{counter_text(counter.value, kind)}."
        elif kind or (outer.name != "ol" and "counter" not in declared(item, "before").get("content", "")):
            item["marker"] = BULLET

    def _count(self, css: dict[str, str], scope: Tag | None) -> None:
        for name, value in _CHANGE.findall(css.get("counter-reset", "")):
            self._counters = [each for each in self._counters if each.name != name or each.scope is not scope]
            self._counters.append(_Counter(name, int(value or 0), scope))
        for name, value in _CHANGE.findall(css.get("counter-increment", "")):
            if name != "list-item":
                self._counter(name, scope).value += int(value or 1)
        for name, value in _CHANGE.findall(css.get("counter-set", "")):
            self._counter(name, scope).value = int(value or 0)

    def _counter(self, name: str, scope: Tag | None) -> _Counter:
        if not any(counter.name == name for counter in self._counters):
            self._counters.append(_Counter(name, 0, scope))
        return next(counter for counter in reversed(self._counters) if counter.name == name)

    def _content(self, element: Tag, part: str) -> str:
        css = declared(element, part)
        if css.get("content", "none") in ("none", "normal") or css.get("display") == "none":
            return ""
        self._count(css, element)
        tokens = tinycss2.parse_component_value_list(css["content"])
        text = "".join(self._piece(token, element) for token in tokens).strip()
        may_be_minus = part != "after" and text in _DASHES and element.get_text().strip()[:1].isdigit()
        is_star = part == "after" and set(text) == {"*"}
        return text if _MEANING.search(text) or may_be_minus or is_star else ""

    def _piece(self, token: Any, element: Tag) -> str:
        if token.type != "function":
            return str(token.value) if token.type == "string" else ""
        names = [each.value.lower() for each in token.arguments if each.type == "ident"]
        if token.lower_name == "attr" and names:
            return str(element.get(names[0], ""))
        if token.lower_name not in ("counter", "counters") or not names:
            return ""
        innermost = self._counter(names[0], element)
        nested = [each for each in self._counters if each.name == names[0]]
        kind = _KINDS.get(names[-1], "1")
        joint = "".join(each.value for each in token.arguments if each.type == "string")
        shown = nested if token.lower_name == "counters" else [innermost]
        text = joint.join(counter_text(counter.value, kind) for counter in shown)
        if not self.doubts:
            message = (
                f"the page's style draws its numbers, from '{text}' on. They are worked out: compare them."
            )
            self.doubts.append(Doubt(message, element.sourceline or 1))
        return text


def _is_sign(before: str, element: Tag) -> bool:
    """Before an item or a paragraph, a dash may also be a bullet."""
    return before in ("+", *_DASHES) and element.name not in ("li", "p", "div")


def _step(outer: Tag) -> int:
    return -1 if outer.has_attr("reversed") else 1
