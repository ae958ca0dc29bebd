"""Joins lines, and the words that were broken between them. The book's own words are the dictionary."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ....check.reading import Doubt
from ..document import Document, Span, Style, Text, merged, plain, texts_of
from .page import WordRun

#: Stands where a line ended, until `mend_lines` knows what belongs there.
LINE_END = "\N{LINE SEPARATOR}"
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"(?<![^\W\d_])(?=([^\W\d_]+-[^\W\d_]+))")
_BROKEN = re.compile(rf"(?<![^\W\d_])([^\W\d_]+)[-‐]{LINE_END}([^\W\d_]+)")
_CONJUNCTIONS = ("and", "or", "und", "oder", "bzw.", "bzw", "sowie", "ou")
_ENOUGH_BROKEN = 3
_HALF = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐]$")


def joined_lines(lines: Iterable[WordRun]) -> Text:
    text: Text = []
    for line in lines:
        text += [Span(LINE_END), *line.spans()] if text else line.spans()
    return text


class KnownWords:
    def __init__(self, texts: Iterable[str], *, is_typeset: bool = False) -> None:
        """Typists break words, but most programs do not."""
        whole = "\n".join(texts).casefold()
        unbroken = _BROKEN.sub(" ", whole)
        self._words = Counter(_WORD.findall(unbroken))
        self._compounds = Counter(_COMPOUND.findall(unbroken))
        self._heads = {compound.partition("-")[0] for compound in self._compounds}
        self._tails = {compound.partition("-")[2] for compound in self._compounds}
        breaks = _BROKEN.findall(whole)
        joined = sum(self._words[head + tail] > 0 for head, tail in breaks)
        hyphened = sum(self._compounds[f"{head}-{tail}"] > 0 for head, tail in breaks)
        #: Some books end a line only at a hyphen that the word has anyway.
        self._breaks_words = joined >= hyphened
        self._never_breaks_words = is_typeset and not joined and len(set(breaks)) < _ENOUGH_BROKEN
        self._surely_breaks_words = self._breaks_words and joined >= _ENOUGH_BROKEN
        self._stems = {word[:length] for word in self._words for length in range(5, len(word) + 1)}

    def is_one_word(self, head: str, tail: str) -> bool:
        starts_name = tail[0].isupper() and not (head.isupper() and tail.isupper())
        head, tail = head.casefold(), tail.casefold()
        solid, hyphened = self._words[head + tail], self._compounds[f"{head}-{tail}"]
        if solid or hyphened:
            return solid > hyphened
        if starts_name or len(head) == 1 or self._never_breaks_words:
            return False
        if self._breaks_words:
            # "play-able" is one word, unless the book is given to compounds with either half.
            is_usual = head in self._heads or tail in self._tails
            leads_compounds = head in self._heads and self._is_word(head) and len(tail) > 5
            return not (leads_compounds or (self._is_word(head) and self._is_word(tail) and is_usual))
        return not (self._is_word(head) or self._is_word(tail))

    def may_have_hyphen(self, head: str, tail: str) -> bool:
        """Returns whether the book leaves it open that a word, which was taken for one, is two."""
        head, tail = head.casefold(), tail.casefold()
        if self._words[head + tail] or (head + tail[:4]) in self._stems:
            return False
        leads = head in self._heads or self._is_word(head)
        if self._surely_breaks_words:
            return leads and self._is_word(tail) and len(tail) > 3
        return leads or self._is_word(tail) or len(tail) > 3

    def _is_word(self, letters: str) -> bool:
        return len(letters) > 2 and self._words[letters] > 0

    def joint(self, before: str, after: str) -> tuple[int, str]:
        """How many characters to take from the end of one line, and what to put before the next."""
        if before.endswith(_SOFT_HYPHEN):
            return 1, ""
        if (head := _HALF.search(before[-60:])) and (tail := _WORD.match(after)):
            # As in "ship-to-ship".
            is_link = (
                before[: -len(head[0])].endswith("-")
                and len(head[1]) < 4
                and self._is_word(tail[0].casefold())
            )
            if (
                not is_link
                and self.is_one_word(head[1], tail[0])
                and (tail[0] not in _CONJUNCTIONS or self._words[head[1] + tail[0]])
            ):
                return 1, ""
            # As in "one- or two-step".
            return 0, " " if after.partition(" ")[0] in _CONJUNCTIONS else ""
        is_closed_up = re.search(r"\S[-‐–—/]$", before[-2:]) or re.match(r"—\S", after)
        # A line may end between a sign and its number, but not at a dash that stands between two numbers.
        is_sign = after[:1].isdigit() and re.search(r"(?:^|[^0-9\s]\s|\()[-−+]$", before[-3:])
        return 0, "" if is_closed_up or is_sign else " "


def mend_lines(document: Document, *, is_typeset: bool) -> None:
    texts = [*(text for block in document.blocks for text in texts_of(block)), *document.notes.values()]
    vocabulary = KnownWords(("".join(span.text for span in text) for text in texts), is_typeset=is_typeset)
    doubted: set[tuple[str, str]] = set()
    for text in texts:
        guessed = []
        for at, span in enumerate(text):
            if span.text == LINE_END and 0 < at < len(text) - 1:
                before, after = text[at - 1], text[at + 1]
                taken, space = vocabulary.joint(before.text, after.text)
                head, tail = _HALF.search(before.text[-60:]), _WORD.match(after.text)
                halves = (head[1], tail[0]) if taken and head and tail else None
                if halves and halves not in doubted and vocabulary.may_have_hyphen(*halves):
                    guessed.append(halves)
                    doubted.add(halves)
                text[at - 1] = replace(before, text=before.text[: len(before.text) - taken])
                text[at] = Span(space, before.style if before.style == after.style else Style())
        text[:] = merged(merged(replace(span, text=span.text.replace(_SOFT_HYPHEN, "")) for span in text))
        document.doubts += (_doubt(head, tail, text) for head, tail in guessed)


def _doubt(head: str, tail: str, text: Text) -> Doubt:
    words = plain(text)
    start = max(words.find(head + tail), 0)
    message = (
        f"a line ends in '{head}-', and the word is written as '{head}{tail}'. It may be '{head}-{tail}'."
    )
    return Doubt(message, near=" ".join(words[max(words.rfind(" ", 0, start), 0) :].split()[:8]))
