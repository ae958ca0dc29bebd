"""The targets that a game's text can refer to, and what did refer to them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from calculators.kit.forms.query import format_query, parse_query
from calculators.kit.words import fold, nearest, shorten

from ...model import Link
from ...model.options import as_typed
from ...model.parts import Varied
from ...problems import Located, Problems
from ...rule_numbers import Prefixes, chapter_of, number_in_text, prefix_of, rule_number
from ...scripts import WORD, WORD_LETTER, narrow
from .numbers_in_text import is_amount, is_surely_a_reference
from .spelling import Spellings

_WORD, _LETTER = re.compile(WORD), re.compile(WORD_LETTER)
_LETTERED_CASE = re.compile(r"(?:\.[A-Za-z]+|[a-fA-F])$")
_LISTS_ITS_MENTIONS = ("term", "place", "cell", "heading", "reading", "rule", "map")
#: Where a name leads, which may be elsewhere or nowhere under other choices of the game's options.
Target = Link | Varied[Link]


def _in_force(target: Target | None) -> Link | None:
    return target() if isinstance(target, Varied) else target


def _word_pattern(prefixes: Prefixes) -> re.Pattern[str]:
    """Returns the pattern of a word. A rule number is one word, so that rule 8.1 is not found in 8.10."""
    return re.compile(rf"(?P<number>{number_in_text(prefixes)})|{WORD}")


class Targets:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self.prefixes: Prefixes = ()
        self._word = _word_pattern(())
        self._by_key: dict[str, Target] = {}
        self._by_name: dict[str, Target] = {}
        self._by_first_word: dict[str, list[tuple[str, Target]]] = {}
        self._collected: dict[tuple[str, str], Any] | None = None
        self._rules: dict[str, Link] = {}
        self._chapters: set[str] = set()
        self._with_lettered_rules: set[str] = set()
        self._spellings: Spellings | None = None
        self._origins: dict[str, Located] = {}
        self._unreadable: set[str] = set()
        #: The links to what refers to each URL, by that URL and then by their own.
        self.mentions: dict[str, dict[str, Link]] = {}
        #: References that fill in a calculator, to be checked once it can run.
        self.calculator_queries: list[tuple[Located, str, str]] = []

    def allow_rule_numbers(self, examples: Iterable[Located]) -> None:
        """Takes the game's own styles of rule number. Call it before any name is added."""
        for example in examples:
            if prefix := prefix_of(example):
                self.prefixes += (prefix,)
            elif not re.fullmatch(rule_number(()), example):
                message = (
                    f"write one of the book's rule numbers, such as r203 or RS.1, not {shorten(example)}."
                )
                self._problems.error(example, message)
        self._word = _word_pattern(self.prefixes)

    def add(self, key: str, link: Link, where: Located | None = None) -> bool:
        """Adds a target, and returns False if it collides with another.

        `where` is the id that gives the link its URL; two that give the same URL collide.
        """
        if where is not None:
            first = self._origins.setdefault(link.url, where)
            if first is not where:
                clash = f"{shorten(first)} ({first.path}:{first.line})"
                self._problems.error(where, f"{shorten(where)} and {clash} would collide at {link.url}")
                return False
        self._add("key", key, link)
        return True

    def add_rule(self, number: str, link: Link) -> None:
        self._by_name.setdefault(fold(number), link)
        # A chapter's bare number does not link itself.
        if "." in number or prefix_of(number) in self.prefixes:
            self._rules[number] = link
            self._chapters.add(chapter_of(number))
        if _LETTERED_CASE.search(number):
            self._with_lettered_rules.add(_LETTERED_CASE.sub("", number))

    def add_names(self, names: Iterable[str], link: Link, autolink: bool) -> None:
        """Names that a reference may use alone, and that link themselves if `autolink` is on."""
        for name in names:
            self._add("name", fold(name), link)
            if not autolink:
                continue
            forms = [narrow(name), narrow(name) + "s"] if link.kind == "term" else [narrow(name)]
            for form in dict.fromkeys(forms + [form[:1].upper() + form[1:] for form in forms]):
                self._add("form", form, link)

    @contextmanager
    def collecting(self) -> Iterator[dict[tuple[str, str], Any]]:
        """Yields the keys and names that are added meanwhile. They are known only once given to `enter`."""
        outer = self._collected, self._origins
        self._collected, self._origins = {}, {}
        try:
            yield self._collected
        finally:
            self._collected, self._origins = outer

    def _add(self, kind: str, name: str, link: Link) -> None:
        if self._collected is None:
            self.enter({(kind, name): link})
        elif kind == "key" or (kind, name) not in self._collected:
            self._collected[kind, name] = link

    def enter(self, targets: Mapping[tuple[str, str], Any]) -> None:
        self._spellings = None
        for (kind, name), target in targets.items():
            if kind == "key":
                self._by_key[name] = target
            elif kind == "name":
                self._by_name.setdefault(name, target)
            elif first := self._word.match(name):
                spellings = self._by_first_word.setdefault(first[0], [])
                spellings.append((name, target))
                spellings.sort(key=lambda spelling: -len(spelling[0]))

    def unreadable(self, key: str) -> None:
        """Notes that a file has its own error, so that references into it are not reported as well."""
        self._unreadable.add(key)

    def is_unreadable(self, key: str) -> bool:
        return key in self._unreadable

    def find(self, reference: str) -> Link | None:
        return _in_force(self._target(reference))

    def _target(self, reference: str) -> Target | None:
        key = re.sub(r"/?(?<![#^])#", "/", reference.strip()).strip("/")
        by_key = self._by_key.get(key) or self._by_key.get(key.casefold())
        return by_key or self._rules.get(reference) or self._by_name.get(fold(reference))

    def hint(self, wrong: str) -> str:
        """Returns a sentence with the reference that was probably meant, or nothing."""
        self._spellings = self._spellings or Spellings([*self._by_key, *self._by_name])
        meant = nearest(wrong, self._spellings.near(fold(wrong)))
        return f"Did you mean '{meant}'?" if meant else ""

    def resolve(self, reference: Located) -> Link | None:
        path, _, query = reference.partition("?")
        link = self.find(path)
        if link is None:
            first = re.split(r"[/#^]", path)[0]
            may_be_name = first == path and self._unreadable & {"glossary", "places", "rules"}
            file = "game" if first == "readings" else first
            if file not in self._unreadable and not may_be_name:
                message = f"unknown reference {shorten(path)}. {self.hint(path)}"
                if isinstance(target := self._target(path), Varied):
                    advice = "Put what names it under that condition too."
                    message = f"{shorten(path)} exists only {as_typed(target.when)}. {advice}"
                self._problems.error(reference, message.rstrip())
            return None
        if not query:
            return link
        if link.kind != "calculator":
            self._problems.error(
                reference, f"only a calculator takes inputs after '?', and '{path}' is none."
            )
            return None
        query = format_query(parse_query(query))
        self.calculator_queries.append((reference, link.ids[0], query))
        return replace(link, url=f"{link.url}?{query}", query=query)

    def mention(self, link: Link, by: Iterable[Link]) -> None:
        if link.kind in _LISTS_ITS_MENTIONS:
            self.mentions.setdefault(link.url, {}).update({one.url: one for one in by if one.url != link.url})

    def autolink(
        self, text: str, linked: set[str], where: Located | None, *, rules: bool = True
    ) -> list[str | Link]:
        """Returns the pieces of a text, with a link for each rule number and for each name's first use.

        `linked` holds the URLs that need no further link. Those that are linked here are added to it.
        A number that no rule has gets a warning, unless `where` is None.
        """
        pieces: list[str | Link] = []
        done = name_ends = 0
        for word in self._words_to_try(narrow(text)):
            if word.start() < name_ends:
                continue
            link = self._name_at(word) if word[0] in self._by_first_word else None
            if link:
                name_ends = word.start() + len(link.label)
                if link.url in linked:
                    continue
            elif rules and word.lastgroup == "number":
                link = self._rule_at(word, where)
            if link:
                linked.add(link.url)
                pieces.append(text[done : word.start()])
                done = word.start() + len(link.label)
                pieces.append(link.labelled(text[word.start() : done]))
        return [*pieces, text[done:]]

    def _words_to_try(self, text: str) -> Iterator[re.Match[str]]:
        """Yields the words of a text, less most of those that are no number and start no name."""
        start = 0
        for run in text.split(" "):
            # A run of ASCII letters is one word, so the slow pattern is needed only for the others.
            if run in self._by_first_word or not (run.isalpha() and run.isascii()):
                yield from self._word.finditer(text, start, start + len(run))
            start += len(run) + 1

    def _name_at(self, word: re.Match[str]) -> Link | None:
        """Returns a link with the longest name that starts at this word, or None."""
        for form, target in self._by_first_word[word[0]]:
            end = word.start() + len(form)
            is_here = word.string.startswith(form, word.start()) and _ends_word(word.string, end)
            if is_here and (link := _in_force(target)):
                return link.labelled(form)
        return None

    def _rule_at(self, number: re.Match[str], where: Located | None) -> Link | None:
        if link := self._rule(number[0]):
            return None if is_amount(number) else link.labelled(number[0])
        # 8.0 stands for all of chapter 8, whether or not a rule has that number.
        chapter = chapter_of(number[0])
        is_missing = chapter in self._chapters and number[0].rstrip("0") != f"{chapter}."
        is_own_style = prefix_of(number[0]) in self.prefixes and bool(self._rules)
        if (
            where is not None
            and (is_missing or is_own_style)
            and is_surely_a_reference(number)
            and not self.is_unreadable("rules")
        ):
            though = f", though the game has chapter {chapter}" if is_missing else ""
            message = f"there is no rule {number[0]}{though}."
            self._problems.warn(where, message)
        return None

    def _rule(self, number: str) -> Link | None:
        """Returns the rule of this number, or None.

        8.10b leads to 8.10, unless that has its cases as rules of their own.
        """
        while number not in self._rules:
            whole = _LETTERED_CASE.sub("", number)
            if whole == number or whole in self._with_lettered_rules:
                return None
            number = whole
        return self._rules[number]


def _ends_word(text: str, at: int) -> bool:
    word = _WORD.match(text, at - 1)
    return word.end() == at if word else not _LETTER.match(text, at)
