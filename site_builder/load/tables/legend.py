"""Explains each result of a table from its legend: whole, or part by part."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from calculators.kit.language import _
from calculators.kit.rules.results import Meaning, ResultPart
from calculators.kit.rules.sources import Reading
from calculators.kit.words import FULL_STOPS, fold, join, join_in_english, shorten, whole_number, yes_or_no

from ...model import LegendEntry, plain
from ...problems import Located
from .. import schema
from ..expressions.terms import name_of
from ..ids import check_id, title_of
from ..links.inline import Linker, Scope
from .citations import Citations

_VARIABLE = re.compile(r"\{([a-z])\}")
_BETWEEN_PARTS = " ,;+&/"
_LONGEST_RESULT = 60
#: The names that a roll has already, which no legend may give.
_TAKEN = ("result", "number", "total", "natural", "doubles", "highest", "lowest", "column", "line")


@dataclass(frozen=True)
class _Entry:
    pattern: re.Pattern[str]
    text: str
    gives: dict[Located, Located]
    reading: Reading | None


@dataclass(frozen=True)
class _Piece:
    """An entry as one result uses it, for these sides."""

    entry: _Entry
    match: re.Match[str]
    sides: tuple[str, ...]


class Legend:
    def __init__(self, file: schema.ResultsFile, scope: Scope, linker: Linker, citations: Citations) -> None:
        self._file, self._problems = file, linker.problems
        self._sides = {str(id): side.title or title_of(id) for id, side in file.sides.items()}
        #: The sides that each mark, such as A, stands for.
        self._marks: dict[str, tuple[str, ...]] = {}
        for id, side in file.sides.items():
            check_id(id, "side", self._problems)
            for mark in side.marks:
                self._marks[mark] = (*self._marks.get(mark, ()), id)
        self._entries: dict[str, _Entry] = {}
        #: The legend as the table's page shows it.
        self.shown: list[LegendEntry] = list(self._sides_shown())
        #: What each value is for a result that does not give it.
        self.values: dict[str, int | bool] = {}
        self._kinds: dict[str, type] = {}
        #: How far into the last result the legend reached, to name the part that it lacks.
        self._furthest = 0
        for result, typed in file.legend.items():
            reading = linker.reading(typed.reading, scope) if typed.reading else None
            text = linker.text(typed.text, scope)
            letters = _VARIABLE.findall(result)
            if letters and "|" in _filled(plain(text), dict.fromkeys(letters, "1")):
                self._problems.warn(
                    result, f"its text shows a '|'. A plural is written {{{letters[0]}|step|steps}}."
                )
            # Charts print # for any number. A letter would make a word of "on" or "en".
            signs = {letter: "#" if len(set(letters)) == 1 else letter for letter in letters}
            shown = (_filled(span, signs) if isinstance(span, str) and signs else span for span in text)
            self.shown.append(LegendEntry(_filled(result, signs), tuple(shown), reading))
            cited = citations.readings[reading.id] if reading else None
            self._entries[result] = _Entry(
                _pattern(result), plain(text), self._checked(result, typed.gives), cited
            )
        #: Whether results are explained part by part. A legend of plain entries may leave results out
        #: instead.
        self._by_parts = bool(file.sides) or any(
            entry.gives or _VARIABLE.search(result) for result, entry in self._entries.items()
        )

    def _sides_shown(self) -> Iterator[LegendEntry]:
        for mark, sides in self._marks.items():
            yield LegendEntry(f"{mark}…", (join(self._sides[side] for side in sides),), None)
        if self._sides and not self._marks:
            yield LegendEntry(
                "/".join("…" for _side in self._sides), (" / ".join(self._sides.values()),), None
            )

    def _checked(self, result: str, gives: dict[Located, Located]) -> dict[Located, Located]:
        checked = {}
        letters = _VARIABLE.findall(result)
        for name, typed in gives.items():
            kind = bool if yes_or_no(typed) is not None else int
            if kind is int and whole_number(typed) is None and typed.removeprefix("-") not in letters:
                own = f", {join_in_english(letters, 'or')}" if letters else ""
                self._problems.error(typed, f"write a whole number{own} or yes, not {shorten(typed)}.")
            elif self._kinds.setdefault(name, kind) is not kind:
                self._problems.error(typed, f"'{name}' is a number in one entry, and yes or no in another.")
            elif check_id(name.part(name.replace("_", "-")), "value", self._problems, _TAKEN):
                checked[name] = typed
        return checked

    def meanings(self, results: Iterable[Located]) -> dict[str, Meaning]:
        """Returns the meanings of these results, and of any others that the legend names."""
        meanings = {}
        named = (result for result in self._file.legend if not _VARIABLE.search(result))
        near = {fold(result): result for result in self._file.legend}
        for result in dict.fromkeys([*results, *named]):
            if pieces := self._pieces(result):
                meanings[str(result)] = self._meaning(pieces)
            elif self._by_parts and result:
                self._problems.error(result, self._uncovered(result))
            elif meant := near.get(fold(result)):
                self._problems.warn(
                    result, f"'{result}' counts as another result than the legend's '{meant}'."
                )
        for name, kind in self._kinds.items():
            # So that one side's value can be asked for, though no result gives it to that side.
            names = [name_of(f"{side}-{name}") for side in self._sides]
            if not any(each in self.values for each in names):
                names = [name_of(name)]
            self.values |= {each: kind() for each in names}
        return meanings

    def _pieces(self, result: str) -> list[_Piece] | None:
        if result in self._entries and (whole := self._entries[result].pattern.fullmatch(result)):
            return [_Piece(self._entries[result], whole, ())]
        self._furthest = 0
        if not self._by_parts or len(result) > _LONGEST_RESULT:
            return None
        order = list(self._sides)
        # Sides with no marks are parted by a slash, or else by a dash, as in 2-1.
        divider = "-" if order and not self._marks and "/" not in result and "-" in result[1:-1] else "/"

        @cache
        def parts_from(
            at: int, sides: tuple[str, ...], slashes: int, after_mark: bool
        ) -> tuple[_Piece, ...] | None:
            self._furthest = max(self._furthest, at)
            if at == len(result):
                return None if after_mark else ()
            # The longest piece is tried first. A mark wins a tie only where a side's part may open.
            opens = at == 0 or result[at - 1] in _BETWEEN_PARTS
            tries: list[tuple[int, bool, _Piece | str]] = []
            for entry in self._entries.values():
                if (match := entry.pattern.match(result, at)) and match.end() > at:
                    tries.append((match.end(), not opens, _Piece(entry, match, sides)))
            if not after_mark:
                tries += [
                    (at + len(mark), opens, mark) for mark in self._marks if result.startswith(mark, at)
                ]
            for end, _preferred, found in sorted(tries, key=lambda each: each[:2], reverse=True):
                if isinstance(found, str):
                    if (rest := parts_from(end, self._marks[found], slashes, True)) is not None:
                        return rest
                elif (rest := parts_from(end, sides, slashes, False)) is not None:
                    return (found, *rest)
            if result[at] == divider and order:
                has_next = slashes + 1 < len(order)
                return parts_from(at + 1, (order[slashes + 1],), slashes + 1, False) if has_next else None
            if result[at] in _BETWEEN_PARTS or (
                result[at] in self._file.footnotes and not result[at].isalnum()
            ):
                return parts_from(at + 1, sides, slashes, after_mark)
            return None

        return list(parts_from(0, tuple(order[:1]) if divider in result else (), 0, False) or ())

    def _uncovered(self, result: str) -> str:
        rest = result[self._furthest :] or result
        part = f"the part {shorten(rest)} of " if rest != result else ""
        example = re.sub(r"[0-9]+", "{n}", re.split(r"[ ,;/]", rest)[0] or rest, count=1)
        how = f'Add one, such as "{example}", or mend the result.'
        return f"no legend entry covers {part}the result {shorten(result)}. {how}"

    def _meaning(self, pieces: list[_Piece]) -> Meaning:
        parts, values = [], dict[str, int | bool]()
        for piece in pieces:
            numbers = piece.match.groupdict()
            text = _filled(piece.entry.text, numbers)
            parts.append(ResultPart(piece.match[0], text, join(self._sides[side] for side in piece.sides)))
            for name, typed in piece.entry.gives.items():
                for key in [name_of(f"{side}-{name}") for side in piece.sides] or [name_of(name)]:
                    self.values[key] = self._kinds[name]()
                    if (on := yes_or_no(typed)) is not None:
                        values[key] = bool(values.get(key)) or on
                    elif (number := whole_number(typed)) is not None:
                        values[key] = values.get(key, 0) + number
                    else:
                        values[key] = values.get(key, 0) + int(numbers[typed[-1]]) * (
                            -1 if typed[0] == "-" else 1
                        )
        readings = tuple(dict.fromkeys(piece.entry.reading for piece in pieces if piece.entry.reading))
        return Meaning(parts=tuple(parts), values=values, readings=readings, text=_in_words(parts))


def _filled(text: str, numbers: Mapping[str, str]) -> str:
    """Returns the text with the number of each {n}. {n|step|steps} also gets the word that fits it."""

    def fill(slot: re.Match[str]) -> str:
        letter, *words = (part.strip() for part in slot[1].split("|"))
        if letter not in numbers:
            return slot[0]
        return " ".join([numbers[letter], *(words[:1] if numbers[letter] == "1" else words[-1:])])

    return re.sub(r"\{([a-z](?:\|[^{}]*)?)\}", fill, text)


def _pattern(result: str) -> re.Pattern[str]:
    """Returns the pattern of a legend's key, in which each {n} stands for a whole number."""
    pattern, seen = "", set()
    for at, piece in enumerate(_VARIABLE.split(result)):
        if at % 2 == 0:
            pattern += re.escape(piece)
        else:
            pattern += f"(?P={piece})" if piece in seen else rf"(?P<{piece}>[0-9]{{1,6}})"
            seen.add(piece)
    # The 1 of 12 is no part.
    return re.compile(pattern + r"(?!(?<=[0-9])[0-9])")


def without_marks(meaning: Meaning) -> str:
    """Returns a result in words, leaving out what a mark such as * adds to it."""
    parts = [part for part in meaning.parts if part.side or any(map(str.isalnum, part.label))]
    return _in_words(parts or list(meaning.parts))


def _in_words(parts: list[ResultPart]) -> str:
    if len(parts) == 1 and not parts[0].side:
        return parts[0].text
    by_side: dict[str, list[str]] = {}
    for part in parts:
        by_side.setdefault(part.side, []).append(part.text.rstrip(FULL_STOPS))
    return "; ".join(
        _("%(side)s: %(parts)s", side=side, parts=", ".join(texts)) if side else "; ".join(texts)
        for side, texts in by_side.items()
    )
