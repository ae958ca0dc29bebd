"""Markdown as it stands under some choices. Every line keeps its number."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from calculators.kit.language import _
from calculators.kit.rules.game_options import GameOption
from calculators.kit.words import join

from ...problems import Located, Problems
from ...rule_numbers import opening_number
from ..files import SourceFile
from .conditions import holds, is_condition, terms_of
from .near_conditions import meant_condition

_MARKER = re.compile(r"\s*:{3,}\s*(.*?)[\s:]*")
#: A condition after any other marks than three colons, or after none.
_MISMARKED = re.compile(r"[\s>*!:;.-]*(with [\w-]+ ?=[\w =,-]*):*")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_HEADING_MARK = re.compile(r"#{1,6} +")


@dataclass(frozen=True)
class Passage:
    """The lines after `::: with ...` or `::: otherwise`, up to the next marker of the same depth."""

    condition: Located
    is_otherwise: bool
    #: The indexes of its two markers.
    start: int
    end: int


def find_passages(file: SourceFile, options: Mapping[str, GameOption], problems: Problems) -> list[Passage]:
    if ":::" not in file.text and not (options and "=" in file.text):
        return []
    passages = []
    # Other programs mark notes with ::: too. Those are open here with no condition, and stay text.
    opened: list[tuple[Located | None, bool, int]] = []
    for at, line in _outside_code(file.text.split("\n")):
        marker = _MARKER.fullmatch(line)
        if not marker:
            if (typed := _MISMARKED.fullmatch(line)) and terms_of(typed[1])[0][0] in options:
                where = Located.at("", file.path, at + 1)
                problems.error(where, f"start a passage with a line that is only '::: {typed[1]}'.")
            continue
        words = marker[1]
        where = Located.at(words, file.path, at + 1)
        if is_condition(words):
            opened.append((where, False, at))
        elif fault := _near_marker(words, options):
            problems.error(where, fault)
            opened.append((where.part(""), False, at))
        elif words.lower() in ("otherwise", "else"):
            if words.lower() == "else":
                problems.error(where, "write '::: otherwise'.")
            if opened and (condition := opened[-1][0]) is not None and not opened[-1][1]:
                passages.append(Passage(condition, False, opened.pop()[2], at))
                opened.append((condition, True, at))
            else:
                problems.error(where, "this '::: otherwise' has no '::: with option=choice' before it.")
        elif words:
            opened.append((None, False, at))
        elif opened:
            condition, is_otherwise, start = opened.pop()
            if condition is not None:
                passages.append(Passage(condition, is_otherwise, start, at))
    for condition, _is_otherwise, _start in opened:
        if condition:
            problems.error(condition, "this passage has no end. Put a line with only ::: after it.")
    return sorted(passages, key=lambda passage: passage.start)


def _near_marker(words: str, options: Mapping[str, GameOption]) -> str:
    """Returns the error for a marker that is meant as a condition, and would open a note."""
    meant = meant_condition(words, options)
    if meant or words.lower().startswith("with "):
        return f"write a condition as '::: {meant or 'with option=choice'}'."
    if meant := meant_condition(f"with {words}", options):
        return f"for a passage write '::: {meant}', and for a note that always shows '::: note {words}'."
    return ""


def _outside_code(lines: list[str]) -> Iterator[tuple[int, str]]:
    fence = ""
    for at, line in enumerate(lines):
        found = _FENCE.match(line)
        if fence:
            fence = "" if found and found[1].startswith(fence) else fence
        elif found and "`" not in line[found.end() :]:
            fence = found[1]
        else:
            yield at, line


class PagesWithPassages:
    """A game's pages, with their passages."""

    def __init__(
        self, files: Mapping[str, SourceFile | None], options: Mapping[str, GameOption], problems: Problems
    ) -> None:
        self.files = files
        self.passages = {
            id: found
            for id, file in files.items()
            if file and (found := find_passages(file, options, problems))
        }

    def under(
        self, chosen: Mapping[str, str], options: Mapping[str, GameOption]
    ) -> Mapping[str, SourceFile | None]:
        """A rule that is left out keeps its number and says so, for all that cites it to lead to."""
        pages = dict(self.files)
        for id, passages in self.passages.items():
            if file := self.files[id]:
                pages[id] = SourceFile(file.stem, _text_under(file.text, passages, chosen, options))
        return pages


def _text_under(
    text: str, passages: list[Passage], chosen: Mapping[str, str], options: Mapping[str, GameOption]
) -> str:
    typed = text.split("\n")
    lines = list(typed)
    left_out: dict[int, Passage] = {}
    for passage in passages:
        lines[passage.start] = lines[passage.end] = ""
    rules = dict(_rules(lines))
    for passage in passages:
        if holds(passage.condition, chosen) == passage.is_otherwise:
            for at in range(passage.start, passage.end):
                left_out.setdefault(at, passage)
                lines[at] = ""
    present = {number for at, number in rules.items() if at not in left_out}
    for at, number in rules.items():
        if number not in present:
            present.add(number)
            ids = [id for id, _choices in terms_of(left_out[at].condition)]
            lines[at] = _stand_in(typed[at], number, (options[id] for id in ids if id in options))
    return "\n".join(lines)


def _rules(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The index of each line that starts a numbered rule, and the number."""
    for at, line in _outside_code(lines):
        heading = _HEADING_MARK.match(line)
        starts_block = heading or at == 0 or not lines[at - 1].strip() or _HEADING_MARK.match(lines[at - 1])
        words = line[heading.end() if heading else 0 :].replace("*", "")
        if starts_block and (rule := opening_number(words, heading=bool(heading))):
            yield at, rule["number"]


def _stand_in(line: str, number: str, options: Iterable[GameOption]) -> str:
    links = join(f"[[game/options/{option.id}|{_as_label(option.title)}]]" for option in options)
    # A translation is text, so what Markdown would read in it is escaped.
    words = re.sub(r"[\\`*_<&\[{~$]", r"\\\g<0>", _("Not in use (%(options)s).", options="\0"))
    words = words.replace("\0", links)
    return f"{line.rstrip()} — *{words}*" if _HEADING_MARK.match(line) else f"{number} *{words}*"


def _as_label(words: str) -> str:
    return " ".join(words.split()).replace("[", "(").replace("]", ")").replace("|", "/")
