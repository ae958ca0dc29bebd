"""Resolves the marks in a piece of text: [[references]], {=figures} and [^footnotes]."""

import re
from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from calculators.kit.words import join, shorten, whole_number

from ...model import Figures, Link, Lists, Mark, Reading, Text, plain
from ...model.text import SmallTable
from ...problems import Located, Problems
from ..ids import check_known
from .spelling import likely_names
from .targets import Targets

REFERENCE = r"\[\[(?P<reference>[^\[\]\n]{1,300})\]\]"
FIGURE = r"\{=(?P<figure>[^{}\n]{1,200})\}"
FOOTNOTE = r"\[\^(?P<mark>[^\[\]\s]{1,20})\]"
_MARKUP = re.compile(rf"\\(?P<escaped>\[\[|\{{=|\[\^)|{REFERENCE}|{FIGURE}|{FOOTNOTE}")


@dataclass(frozen=True)
class Scope:
    """What the marks in one piece of text can name, and what that text is a part of."""

    figures: Figures = field(default_factory=dict)
    #: The URL of each footnote, by its mark.
    footnotes: Mapping[str, str] = field(default_factory=dict)
    #: The link to each subject and place that a list may hold, by its id.
    members: Mapping[str, Link] = field(default_factory=dict)
    lists: Lists = field(default_factory=dict)
    owners: tuple[Link, ...] = ()

    def within(self, *owners: Link, figures: Figures | None = None, lists: Lists | None = None) -> "Scope":
        # Copying the game's figures would make this text depend on the options of them all.
        merged = ChainMap(dict(figures), self.figures) if figures else self.figures  # type: ignore[arg-type]
        return Scope(merged, self.footnotes, self.members, lists or {}, owners)


class Linker:
    """Links one game's text."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.targets = Targets(problems)
        self.readings: Mapping[str, Reading] = {}

    def text(self, source: Located | None, scope: Scope, *, autolink: bool = True) -> Text:
        if not source:
            return ()
        spans: list[str | Link | Mark] = []
        amounts = set()
        done = 0
        for match in _MARKUP.finditer(source):
            spans.append(source[done : match.start()])
            if match.lastgroup == "figure":
                amounts.add(len(spans))
            spans += self.expand(match, source.part(match[match.lastindex or 0], match.start()), scope)
            done = match.end()
        spans.append(source[done:].rstrip())
        if autolink:
            linked = {span.url for span in (*spans, *scope.owners) if isinstance(span, Link)}
            unlinked, spans = spans, []
            for at, span in enumerate(unlinked):
                if isinstance(span, str) and not isinstance(span, SmallTable):
                    spans += self.targets.autolink(span, linked, source, rules=at not in amounts)
                else:
                    spans.append(span)
        for span in spans:
            if isinstance(span, Link):
                self.targets.mention(span, scope.owners)
        return tuple(span for span in spans if span)

    def expand(self, match: re.Match[str], inside: Located, scope: Scope) -> Iterable[str | Link | Mark]:
        if match.lastgroup == "reference":
            target, _, label = inside.partition("|")
            link = self.targets.resolve(inside.part(target.strip()))
            if link and link.kind in ("term", "rule") and "/" not in target:
                label = label or target
            return [link.labelled(label.strip() or link.label) if link else target]
        if match.lastgroup == "figure":
            return self._figure(inside, scope)
        return self.mark(inside, scope) if match.lastgroup == "mark" else [inside]

    def mark(self, mark: Located, scope: Scope) -> list[Mark]:
        known = check_known(mark, scope.footnotes, "footnote", self.problems)
        return [Mark(mark, scope.footnotes[mark])] if known else []

    def _figure(self, slot: Located, scope: Scope) -> Iterable[str | Link | Mark]:
        name, *words = (part.strip() for part in slot.split("|"))
        if name in scope.lists:
            return self._list(scope.lists[name], words[0] if words else "and", scope)
        if name not in scope.figures:
            self._unknown_in_game_file(slot.part(name), [*scope.figures, *scope.lists], "figure")
            return []
        figure = scope.figures[name]
        if not isinstance(figure, str):
            pairs = (
                f"{value} {words[0]} {key}" if words else f"{key}: {value}" for key, value in figure.items()
            )
            if len(words) < 3:
                return ["; ".join(pairs)]
            table = SmallTable("; ".join(pairs))
            table.rows = ((words[1], words[2]), *figure.items())
            return [table]
        if not words:
            return [figure]
        return [f"{figure} {words[0] if whole_number(figure) == 1 else words[-1]}"]

    def _list(
        self, members: tuple[tuple[str, str], ...], last: str, scope: Scope
    ) -> Iterator[str | Link | Mark]:
        # The language says what stands between a list's members.
        separators = join(["\0" for _ in members], last).split("\0")
        for separator, (id, mark) in zip(separators, members, strict=False):
            yield separator
            yield scope.members[id]
            if mark:
                yield Mark(mark, scope.footnotes[mark])

    def lists(self, typed: Mapping[Located, list[Located]], scope: Scope) -> Lists:
        """Returns the sound members of each list, which are written `id` or `id^mark`."""
        lists = {}
        for name, members in typed.items():
            sound = []
            for member in members:
                id, _, mark = member.partition("^")
                if id not in scope.members and self.targets.is_unreadable("places"):
                    continue
                if not self._check_known(member.part(id), scope.members, "subject or place"):
                    continue
                if not mark or self.mark(member.part(mark), scope):
                    sound.append((member.part(id), mark))
            lists[str(name)] = tuple(sound)
        return lists

    def number(self, source: Located | None, scope: Scope) -> int:
        """Returns a whole number, typed or given as a {=figure}. Nothing is 0."""
        text = plain(self.text(source, scope, autolink=False))
        number = whole_number(text)
        # An unknown figure leaves no text, and has its own error.
        if source is not None and number is None and (text or not source):
            self.problems.error(source, f"write a whole number, not {shorten(text)}.")
        return number or 0

    def reading(self, id: Located, scope: Scope) -> Reading | None:
        if id not in self.readings:
            self._unknown_in_game_file(id, self.readings, "reading")
            return None
        reading = self.readings[id]
        self.targets.mention(Link(reading.title, reading.url, "reading"), scope.owners)
        return reading

    def _unknown_in_game_file(self, name: Located, known: Collection[str], noun: str) -> None:
        if not self.targets.is_unreadable("game"):
            self._check_known(name, known, noun)

    def _check_known(self, name: Located, known: Collection[str], noun: str) -> bool:
        return name in known or check_known(name, likely_names(name, known), noun, self.problems)

    def known_readings(self, ids: Iterable[Located], scope: Scope) -> tuple[Reading, ...]:
        return tuple(reading for id in ids if (reading := self.reading(id, scope)))
