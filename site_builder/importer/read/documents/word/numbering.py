"""Works out the numbers that Word shows, which the file does not hold."""

import re
from collections import defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ..counters import counter_text
from ..document import BULLET
from .styles import Styles, W, is_on, number, value

_KINDS = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}


@dataclass(frozen=True)
class Label:
    text: str
    #: From 1.
    depth: int


class ListNumbering:
    """Is asked about each paragraph in turn."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._definitions = {each.get(f"{W}abstractNumId"): each for each in root.findall(f"{W}abstractNum")}
        self._lists = {each.get(f"{W}numId"): each for each in root.findall(f"{W}num")}
        #: Lists of one definition count on from each other.
        self._counts: defaultdict[Element, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[Element, int]] = set()

    def label(self, paragraph: Element) -> Label | None:
        own = self._lists.get(self._styles.paragraph_value(paragraph, "numPr/numId"))
        definition = self._definition(own)
        if own is None or definition is None:
            return None
        levels = {
            number(level.get(f"{W}ilvl"), 0): level
            for each in (definition, own)
            for level in each.iter(f"{W}lvl")
        }
        at = self._level(paragraph, levels)
        if at not in levels:
            return None
        counts = self._counts[definition]
        self._count(counts, own, levels, at)
        level = levels[at]
        if value(level, "numFmt") == "bullet":
            return Label(BULLET, at + 1)

        def counter(match: re.Match[str]) -> str:
            shown = int(match[1]) - 1
            format = value(levels.get(shown), "numFmt") or ""
            kind = "1" if is_on(value(level, "isLgl")) else _KINDS.get(format, "1")
            return "" if format == "none" else counter_text(counts.get(shown, 1), kind)

        text = re.sub(r"%([1-9])", counter, value(level, "lvlText") or "").strip()
        return Label(text, at + 1) if text else None

    def _definition(self, own: Element | None) -> Element | None:
        definition = self._definitions.get(value(own, "abstractNumId"))
        for style in self._styles.chain(value(definition, "numStyleLink")):
            return self._definitions.get(
                value(self._lists.get(value(style, "pPr/numPr/numId")), "abstractNumId")
            )
        return definition

    def _level(self, paragraph: Element, levels: dict[int, Element]) -> int:
        if (direct := value(paragraph, "pPr/numPr/ilvl")) is not None:
            return number(direct, 0)
        for style in self._styles.of(paragraph):
            for at, level in levels.items():
                if value(level, "pStyle") == style.get(f"{W}styleId"):
                    return at
        return number(self._styles.paragraph_value(paragraph, "numPr/ilvl"), 0)

    def _count(self, counts: dict[int, int], own: Element, levels: dict[int, Element], at: int) -> None:
        restarts = {number(each.get(f"{W}ilvl"), 0): value(each, "startOverride") for each in own}
        for level in range(at + 1):
            restart = restarts.get(level) if (own, level) not in self._started else None
            self._started.add((own, level))
            if restart is not None or level not in counts:
                counts[level] = number(restart or value(levels.get(level), "start"), 0)
            elif level == at:
                counts[level] += 1
        for deeper in [level for level in counts if level > at]:
            if at < number(value(levels.get(deeper), "lvlRestart"), deeper):
                del counts[deeper]
