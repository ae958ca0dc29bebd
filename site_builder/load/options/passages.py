"""Finds the passages of a Markdown page: the lines that stand under a condition."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from calculators.kit.rules.game_options import GameOption

from ...model.options import ALWAYS, Condition, both
from ...problems import Located, Problems
from ..files import SourceFile
from ..prose.syntax.front_matter import FRONT_MATTER
from .conditions import is_condition, terms_of, ways_to_meet
from .near_conditions import meant_condition, near_condition_of_file

_MARKER = re.compile(r"\s*:{3,}\s*(.*?)[\s:]*")
#: A condition after any other marks than three colons, or after none.
_MISMARKED = re.compile(r"[\s>*!:;.-]*(with [\w-]+ ?=[\w =,-]*):*")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_KEY_AND_VALUE = re.compile(r"""[ "']*([\w -]+?)[ "']*: *["']?([^"'#]*)""")
_TITLE = re.compile(r"\s*# .*\n")


@dataclass(frozen=True, eq=False)
class Passage:
    """The lines after `::: with ...` or `::: otherwise`, up to the next marker of the same depth."""

    condition: Located
    is_otherwise: bool
    #: When its text is shown, given the passages that it stands in.
    when: Condition
    #: The indexes of its two markers.
    start: int
    end: int


class Passages:
    """A page's passages, outermost first, and its `text` with every marker's line left empty."""

    def __init__(self, file: SourceFile, options: Mapping[str, GameOption], problems: Problems) -> None:
        self.file, self.text, self._options, self._problems = file, file.text, options, problems
        self.passages: list[Passage] = []
        #: The passage that is all of the page but its title, if there is one.
        self.whole: Passage | None = None
        if ":::" not in file.text and "=" not in file.text and not (options and file.text.startswith("---")):
            return
        self.lines = file.text.split("\n")
        found = list(self._marked())
        for _condition, _is_otherwise, start, end in found:
            self.lines[start] = self.lines[end] = ""
        self._part_footnotes(found)
        self.text = "\n".join(self.lines) if found else file.text
        if page := self._condition_of_page():
            self.whole = self._add(*page)
        for each in sorted(found, key=lambda each: each[2]):
            self._add(*each)

    def _part_footnotes(self, found: list[tuple[Located, bool, int, int]]) -> None:
        """Gives a mark of its own to a passage's footnote, if an earlier passage has one with that mark."""
        seen: set[str] = set()
        for at, line in enumerate(self.lines):
            if note := re.match(r"\[\^[^\]\s]+(?=\]:)", line):
                # The innermost passage is the first to end.
                start, end = next((each[2:] for each in found if each[2] < at < each[3]), (0, 0))
                for inside in range(start, end) if note[0] in seen else ():
                    self.lines[inside] = self.lines[inside].replace(f"{note[0]}]", f"{note[0]}-{at}]")
                seen.add(note[0])

    def _add(self, condition: Located, is_otherwise: bool, start: int, end: int) -> Passage:
        outer = [each.when for each in self.passages if each.start <= start < each.end]
        when = both(outer[-1] if outer else ALWAYS, ways_to_meet(condition, self._options, is_otherwise))
        self.passages.append(Passage(condition, is_otherwise, when, start, end))
        return self.passages[-1]

    def _condition_of_page(self) -> tuple[Located, bool, int, int] | None:
        """Returns the front matter's condition. It is read by line, so no other fault there can hide it."""
        front = FRONT_MATTER.match(self.text)
        if not front:
            return None
        title = _TITLE.match(self.text, front.end())
        start = self.text.count("\n", 0, (title or front).end() - 1)
        for line, typed in enumerate(front["yaml"].split("\n"), start=2):
            key, value = found.groups() if (found := _KEY_AND_VALUE.match(typed)) else ("", "")
            where = Located.at(f"with {value.strip()}", self.file.path, line)
            if key.lower() == "with" and is_condition(where):
                return where, False, start, len(self.lines)
            if fault := near_condition_of_file(key, value, self._options):
                self._problems.error(where, fault)
        return None

    def _marked(self) -> Iterator[tuple[Located, bool, int, int]]:
        # Other programs mark notes with ::: too. Those are open here with no condition, and stay text.
        opened: list[tuple[Located | None, bool, int]] = []
        for at, words in self._markers():
            where = Located.at(words, self.file.path, at + 1)
            if is_condition(words):
                opened.append((where, False, at))
            elif fault := self._near_marker(words):
                self._problems.error(where, fault)
                opened.append((where.part(""), False, at))
            elif words.lower() in ("otherwise", "else"):
                if words.lower() == "else":
                    self._problems.error(where, "write '::: otherwise'.")
                if opened and (condition := opened[-1][0]) is not None and not opened[-1][1]:
                    yield condition, False, opened.pop()[2], at
                    opened.append((condition, True, at))
                else:
                    self._problems.error(
                        where, "this '::: otherwise' has no '::: with option=choice' before it."
                    )
            elif words:
                opened.append((None, False, at))
            elif opened:
                condition, is_otherwise, start = opened.pop()
                if condition is not None:
                    yield condition, is_otherwise, start, at
        for condition, _is_otherwise, _start in opened:
            if condition:
                self._problems.error(condition, "this passage has no end. Put a line with only ::: after it.")

    def _markers(self) -> Iterator[tuple[int, str]]:
        """Yields the index and the words of each line of colons outside code."""
        fence = ""
        for at, line in enumerate(self.lines):
            found = _FENCE.match(line)
            if fence:
                fence = "" if found and found[1].startswith(fence) else fence
            elif found and "`" not in line[found.end() :]:
                fence = found[1]
            elif marker := _MARKER.fullmatch(line):
                yield at, marker[1]
            elif (typed := _MISMARKED.fullmatch(line)) and terms_of(typed[1])[0][0] in self._options:
                where = Located.at("", self.file.path, at + 1)
                self._problems.error(where, f"start a passage with a line that is only '::: {typed[1]}'.")

    def _near_marker(self, words: str) -> str:
        """Returns the error for a marker that is meant as a condition, and would open a note."""
        meant = meant_condition(words, self._options)
        if meant or words.lower().startswith("with "):
            return f"write a condition as '::: {meant or 'with option=choice'}'."
        if meant := meant_condition(f"with {words}", self._options):
            return f"for a passage write '::: {meant}', and for a note that always shows '::: note {words}'."
        return ""
