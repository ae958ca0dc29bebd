"""Looks up a Word paragraph's properties, in the paragraph itself and then in its styles."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def value(element: Element | None, path: str) -> str | None:
    """The `val` of the element at a path such as pPr/numPr/numId. A bare switch is on."""
    found = None if element is None else element.find("/".join(W + step for step in path.split("/")))
    return None if found is None else found.get(f"{W}val", "1")


def is_on(switch: str | None) -> bool:
    return switch in ("1", "true", "on")


def number(text: str | None, default: int) -> int:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 9 else default


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in root.iter(f"{W}style")}
        defaults = (id for id, style in self._by_id.items() if is_on(style.get(f"{W}default")))
        self._default = next((id for id in defaults if self._by_id[id].get(f"{W}type") == "paragraph"), None)
        self._default_size = value(root, "docDefaults/rPrDefault/rPr/sz")

    def chain(self, id: str | None) -> Iterator[Element]:
        """A style, then the one that it is based on, and so on."""
        seen = set()
        while id in self._by_id and id not in seen:
            seen.add(id)
            yield self._by_id[id]
            id = value(self._by_id[id], "basedOn")

    def of(self, paragraph: Element) -> list[Element]:
        return list(self.chain(value(paragraph, "pPr/pStyle") or self._default))

    def paragraph_value(self, paragraph: Element, path: str) -> str | None:
        found = (value(each, f"pPr/{path}") for each in [paragraph, *self.of(paragraph)])
        return next((each for each in found if each is not None), None)

    def run_properties(self, paragraph: Element, run: Element | None) -> list[Element]:
        """Returns the run and its styles, the one that counts most first."""
        own = [] if run is None else [run, *self.chain(value(run, "rPr/rStyle"))]
        return own + self.of(paragraph)

    def run_value(self, paragraph: Element, run: Element | None, name: str, key: str = "val") -> str | None:
        for source in self.run_properties(paragraph, run):
            for properties in source.findall(f"{W}rPr"):
                if (found := properties.find(W + name)) is not None:
                    return found.get(W + key, "1")
        return None

    def size(self, paragraph: Element, run: Element | None) -> int:
        return number(self.run_value(paragraph, run, "sz") or self._default_size, 20) or 20

    def heading_level(self, paragraph: Element) -> int:
        """0 for body text. Word keeps its own styles' names in English, whatever it shows."""
        # A level on the style that all others are based on marks no heading.
        for each in [
            paragraph,
            *(style for style in self.of(paragraph) if style.get(f"{W}styleId") != self._default),
        ]:
            if (name := (value(each, "name") or "").lower()).startswith("heading "):
                return number(name.removeprefix("heading "), 0)
            if (outline := value(each, "pPr/outlineLvl")) is not None:
                return (number(outline, 9) + 1) % 10
        return 0
