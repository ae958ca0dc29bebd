"""A game's rulebook: its contents, its chapters, and the list by which a reader goes to a rule's number."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..model import Embed, Game, Page
from ..model.parts import first_versions
from ..model.prose import Section
from ..urls import url_of

#: How many entries a tree of contents should have at most.
_ROOM_IN_BOOK = 600
_ROOM_IN_CHAPTER = 200


class Branch(NamedTuple):
    section: Section
    branches: list["Branch"]


def rulebook_sources(game: Game) -> Iterator[Callable[[], list[tuple[str, str, dict[str, Any]]]]]:
    """Yields, for the contents and each chapter, what gives its URL, its template and what that is given."""
    pages = list(first_versions(game.pages).values())
    if not pages:
        return
    numbers = [number for page in pages for number in _numbers(page)]
    book = {
        "book_url": url_of(game.id, "page"),
        "numbers_url": _numbers_url(game),
        "example_number": numbers[len(numbers) // 2] if numbers else "",
        "numbers_have_letters": any(number[0].isalpha() or ".I" in number for number in numbers),
    }
    room = _room_for_each(pages)
    chapters = [(page, _tree(page, room, headings_only=True)) for page in pages]
    yield lambda: [(url_of(game.id, "page"), "rules", book | {"chapters": chapters})]

    def chapter(at: int) -> list[tuple[str, str, dict[str, Any]]]:
        page = pages[at]
        own = {
            "page": page,
            "tree": _tree(page, _ROOM_IN_CHAPTER),
            "calculates": embeds_a_calculator(page.parts),
        }
        return [(page.url, "prose", book | own | {"neighbours": partial(_neighbours, game, pages, at)})]

    yield from (partial(chapter, at) for at in range(len(pages)))


def _neighbours(game: Game, pages: Sequence[Page], at: int) -> Iterator[Page | None]:
    """Yields the page before and the page after, of those that are in use."""
    for others in (range(at - 1, -1, -1), range(at + 1, len(pages))):
        yield next((pages[other] for other in others if pages[other].id in game.pages), None)


def rulebook_files(game: Game) -> dict[str, bytes]:
    numbers = {page.url: found for page in first_versions(game.pages).values() if (found := _numbers(page))}
    return {_numbers_url(game): json.dumps(numbers, separators=(",", ":")).encode()} if numbers else {}


def embeds_a_calculator(parts: Iterable[str | Embed]) -> bool:
    return any(isinstance(part, Embed) and part.kind == "calculator" for part in parts)


def _numbers_url(game: Game) -> str:
    return url_of(game.id, "page") + "numbers.json"


def _numbers(page: Page) -> list[str]:
    numbers = [section.number for section in page.sections if section.is_rule]
    return [page.number, *numbers] if page.number else numbers


def _room_for_each(pages: Sequence[Page]) -> int:
    """Returns a chapter's most entries in the book's contents. Long chapters get what short ones leave."""
    sizes = sorted(len(list(_entries(page.sections))) for page in pages)
    left = _ROOM_IN_BOOK
    for done, size in enumerate(sizes):
        share = left // (len(sizes) - done)
        if size > share:
            return share
        left -= size
    return _ROOM_IN_BOOK


def _tree(page: Page, room: int, *, headings_only: bool = False) -> list[Branch]:
    """Its deepest levels are left out until it has `room` entries at most, or only its top level."""
    entries = list(_entries(page.sections))
    if len(entries) > room:
        too_deep = max(2, sorted(each.level for each in entries)[room])
        entries = [
            each for each in entries if each.level < too_deep and (each.is_heading or not headings_only)
        ]
    return _nested(entries)


def _entries(sections: Sequence[Section]) -> Iterator[Section]:
    """Returns the headings and the titled rules. With none, it returns the top rules."""
    has_titles = any(section.is_titled for section in sections)
    for section in sections:
        if section.is_titled if has_titles else section.level == 1:
            yield section


def _nested(sections: Iterable[Section]) -> list[Branch]:
    tree: list[Branch] = []
    for section in sections:
        siblings = tree
        while siblings and siblings[-1].section.level < section.level:
            siblings = siblings[-1].branches
        siblings.append(Branch(section, []))
    return tree
