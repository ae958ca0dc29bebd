"""Tells an author's edits from what an older Tableside read otherwise, in a book that has no record.

A difference is undone only if no author would have made it. The others are kept, and each is a doubt.
"""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from calculators.kit.words import shorten

from ....load.prose.syntax.conflicts import conflicts_in
from ...check.reading import Doubt
from ...read.documents.symbol_fonts import as_shown
from ..book import Book
from .edits import Block, Edit
from .merging import Merged

#: A picture that an import wrote.
_PICTURE = re.compile(r"!\[((?:\\.|[^\]\\])*)\]\((images/[0-9a-f]{12}\.\w+)\)")
_LINK_END = r"\]\([^()\s]*\)"
_TOKEN = re.compile(rf"{_PICTURE.pattern}|{_LINK_END}|</?\w+>|[^\W_]+|\s+|.")
_MARKUP = re.compile(rf"{_LINK_END}|[*\[\]\\]|</?su[bp]>")
#: Signs of a special font, which were left as their codes.
_UNNAMED = re.compile("[\ue000-\uf8ff]")
#: So many words or letters in a row are the same text, and not the same by chance.
_SHARED_WORDS, _SHARED_LETTERS = 4, 20


def undo_misreadings(edits: dict[Block, Edit], old_edition: Book) -> list[Block]:
    """Takes them out of `edits`, and returns the blocks in which or beside which there were any."""
    before = {origin: Edit(edit.text, edit.before, edit.after) for origin, edit in edits.items()}
    source = _Source(old_edition)
    for origin, edit in edits.items():
        edit.text = edit.text and source.mended(origin.text, edit.text)
        edit.before = list(filter(None, map(source.shown_of, edit.before)))
        edit.after = list(filter(None, map(source.shown_of, edit.after)))
    _undo_recut_blocks(edits)
    mended = [origin for origin in edits if edits[origin] != before[origin]]
    for origin in mended:
        if edits[origin] == Edit(origin.text):
            del edits[origin]
    return mended


def doubts_of_edits(merged: Merged, folder: str) -> Iterator[Doubt]:
    """A conflict needs none, since it is in view."""
    for edit in merged.edits:
        if any(conflicts_in(edit.text)):
            continue
        old, new = edit.origin.text.split() if edit.source else [], edit.text.split()
        hunks = [each for each in SequenceMatcher(None, old, new).get_opcodes() if each[0] != "equal"]
        _, start, end, own_start, own_end = hunks[0] if hunks else ("", 0, len(old), 0, len(new))
        printed = " ".join(old[max(start - 1, 0) : end + 1])
        own = " ".join(new[max(own_start - 1, 0) : own_end + 1])
        if printed and own:
            others = f", and differs in {len(hunks) - 1} more" if len(hunks) > 1 else ""
            fault = f"has {shorten(own)} for the old edition's {shorten(printed)}{others}"
        else:
            fault = f"adds {shorten(own)}" if own else f"lacks {shorten(printed)}"
        page = edit.page if edit.page in merged.pages else next(iter(merged.pages))
        fix = "If that is no edit of yours, an older Tableside misread the book."
        yield Doubt(f"your page {fault}. {fix}", file=f"{folder}/{page}", line=edit.line)


class _Source:
    """Knows what the old edition's file holds and does not show."""

    def __init__(self, book: Book) -> None:
        self._images = book.images
        self._dropped = {_bare(text) for texts in book.dropped.values() for text in texts} - {""}
        self._unseen = set(map(_bare, book.unseen)) - {""}
        self._all_unseen, self._seen = " ".join(self._unseen), _bare("".join(book.pages.values()))

    def mended(self, printed: str, own: str) -> str:
        """Returns the author's block without what is hidden, or the printed one if it is only plainer."""
        lines = own.split("\n")
        own = "\n".join(line for line in lines if line in printed or len(lines) == 1 or not self.hides(line))
        old, new = ([token[0] for token in _TOKEN.finditer(text)] for text in (printed, own))
        text = ""
        for kind, start, end, own_start, own_end in SequenceMatcher(None, old, new, False).get_opcodes():
            shown, written = "".join(old[start:end]), "".join(new[own_start:own_end])
            text += shown if kind != "equal" and self._is_misread(shown, written) else written
        text = self.shown_of(text) or text
        return printed if _is_plainer(text, printed) or _unpadded(text) == _unpadded(printed) else text

    def shown_of(self, text: str) -> str:
        """Returns a block without each long row of words that the file has only as hidden text."""
        if self.hides(text) and not (len(_bare(text)) >= _SHARED_LETTERS and _bare(text) in self._seen):
            return ""
        words, kept = re.findall(r"\s*\S+", text), ""
        while words:
            end = 0
            while end < len(words) and _bare("".join(words[: end + 1])) in self._all_unseen:
                end += 1
            row = _bare("".join(words[:end]))
            is_hidden = len(row) >= _SHARED_LETTERS and row not in self._seen and "|" not in text
            kept += "" if is_hidden else "".join(words[: end or 1])
            del words[: end or 1]
        return kept.lstrip() if text[0].strip() else kept

    def hides(self, text: str) -> bool:
        """Returns whether it is only hidden text, and pictures that no longer come in that form."""
        pictures = _PICTURE.findall(text)
        if any(name in self._images and _bare(about) not in self._dropped for about, name in pictures):
            return False
        rest = _bare(_PICTURE.sub("", text))
        if len(rest) >= _SHARED_LETTERS and rest in self._all_unseen:
            return True
        ends = {0}
        for at in range(len(rest)):
            if at in ends:
                ends.update(at + len(piece) for piece in self._unseen if rest.startswith(piece, at))
        return len(rest) in ends and bool(rest or pictures)

    def _is_misread(self, shown: str, written: str) -> bool:
        if _UNNAMED.search(written) and _bare(written) == _bare(shown):
            return True
        if not written.isascii() and as_shown(written, "Symbol") == shown:
            return True
        # A 4 under a 5 was read as 45.
        words = _PICTURE.sub("", shown).strip()
        if written.startswith(words):
            return self.hides(written.removeprefix(words))
        return written.endswith(words) and self.hides(written.removesuffix(words))


def _is_plainer(own: str, printed: str) -> bool:
    """Returns whether a block only lacks markup, or a space beside a number, that the printed one has."""
    own_marks, marks = (Counter(_MARKUP.findall(text)) for text in (own, printed))
    own_words, words = _words(own), _words(printed)
    is_glued = len(own_words) < len(words) and _glued(own_words) == _glued(words)
    return own_marks <= marks and (is_glued or (own_words == words and own_marks != marks))


def _unpadded(text: str) -> str:
    return re.sub(r"(?<=\S)[^\S\n]+|(?<=---)-+", " ", text).replace("  ", " ")


def _glued(words: list[str]) -> str:
    return re.sub(r"(?<=[0-9]) | (?=[0-9])", "", " ".join(words))


def _undo_recut_blocks(edits: dict[Block, Edit]) -> None:
    """Puts back blocks whose words the pages have in other blocks, plainer or cut in mid-sentence."""
    printed = [origin.text for origin, edit in edits.items() if edit.text != origin.text]
    own: list[str] = []
    for origin, edit in edits.items():
        own += (text for text in (*edit.before, edit.text, *edit.after) if text not in ("", origin.text))
    undone: set[str] = set()
    for group in _groups([*printed, *own]):
        old, new = ([text for text in texts if text in group] for texts in (printed, own))
        old_words, new_words = (_words(" ".join(texts)) for texts in (old, new))
        is_same = sorted(old_words) == sorted(new_words) or "".join(old_words) == "".join(new_words)
        is_cut = is_same and sum(map(_is_cut, new)) > sum(map(_is_cut, old))
        if is_cut or _is_plainer("\n".join(new), "\n".join(old)):
            undone |= group
    for origin, edit in edits.items():
        if origin.text in undone and (not edit.text or edit.text in undone):
            edit.text = origin.text
        edit.before = [text for text in edit.before if text not in undone]
        edit.after = [text for text in edit.after if text not in undone]


def _groups(texts: list[str]) -> set[frozenset[str]]:
    """Returns the texts in groups, within which each shares some words in a row with another."""
    groups = {text: frozenset([text]) for text in texts}
    holders: dict[tuple[str, ...], str] = {}
    for text in texts:
        words = _words(text)
        for at in range(max(len(words) - _SHARED_WORDS, 0) + 1):
            other = holders.setdefault(tuple(words[at : at + _SHARED_WORDS]), text)
            if other not in groups[text]:
                joined = groups[text] | groups[other]
                groups |= dict.fromkeys(joined, joined)
    return set(groups.values())


def _is_cut(text: str) -> bool:
    return text.lstrip("*> ")[:1].islower() or text.endswith("-")


def _words(text: str) -> list[str]:
    return _MARKUP.sub("", text).split()


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text))
