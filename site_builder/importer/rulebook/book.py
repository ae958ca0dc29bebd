"""A rulebook as the files to write."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ...limits import MOST_FILE_BYTES
from ...load.ids import to_id
from ...output import digest
from ..check.reading import Doubt, Reading
from ..read.documents.document import Unreadable

CONTENTS = "Contents, which the site lists anew"


@dataclass
class Book:
    #: Markdown, by its path in the game's folder of content.
    pages: dict[str, str] = field(default_factory=dict)
    images: dict[str, bytes] = field(default_factory=dict)
    #: What was left out, by its kind.
    dropped: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    warnings: list[str] = field(default_factory=list)
    #: What the author has to compare with the source.
    doubts: list[Doubt] = field(default_factory=list)
    #: The source as the check reads it.
    reading: Reading | None = None
    #: Whether its pages are a guess at the source's layout. Those of Markdown are not.
    is_guessed: bool = False
    #: Each piece of text that the source holds and does not show.
    unseen: list[str] = field(default_factory=list)

    def add_image(self, data: bytes, suffix: str) -> str:
        """Its path. An image is named after its content, so that two books of a game never clash."""
        path = str(PurePosixPath("images", digest(data) + suffix))
        self.images[path] = data
        return path


def check_chapter_lengths(chapters: Iterable[str]) -> None:
    if any(len(chapter.encode()) > MOST_FILE_BYTES for chapter in chapters):
        limit = f"{MOST_FILE_BYTES // 10**6} MB"
        raise Unreadable(f"a chapter is past the limit of {limit}. Give the book more headings or files.")


def page_names(titles: list[str]) -> list[str]:
    """Names that sort in the book's order. What comes before chapter 1 is 00."""
    first = 0 if len(titles) > 1 and re.match(r"(?:[^\W\d]+ |\[)?0?1\b", titles[1]) else 1
    width = max(2, len(str(first + len(titles) - 1)))
    return [f"{number:0{width}}-{_short_id(title)}.md" for number, title in enumerate(titles, start=first)]


def _short_id(title: str) -> str:
    words = to_id(title).split("-")
    while len(words) > 1 and (words[0].isdigit() or (words[0] in ("chapter", "part") and words[1].isdigit())):
        words.pop(0)
    while len(words) > 1 and len("-".join(words)) > 40:
        words.pop()
    return "-".join(words) or "chapter"
