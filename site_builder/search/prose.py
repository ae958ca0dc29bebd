"""Hits for a page: one for each passage of its opening, its sections and its numbered rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model import Block, Game, Page
from ..model.options import ALWAYS, Condition
from ..model.prose import Section
from ..rule_numbers import chapter_of
from ..urls import url_of
from .hits import Hit, errata_notes, hit
from .kinds import label_of

#: A passage ends with the paragraph that takes it past this many characters.
_PASSAGE = 600


class Part(NamedTuple):
    """A page's opening, a section or a rule, up to the next one."""

    url: str
    number: str
    #: A heading's words, or a rule's run-in title.
    name: str
    #: The sections that it lies in, from the outermost.
    above: list[Section]
    blocks: Sequence[Block]
    #: The choices under which the page has this text.
    when: Condition = ALWAYS


def parts_of(game: Game, page: Page) -> Iterator[Part]:
    starts = [at for at, block in enumerate(page.blocks) if block.kind in ("heading", "rule")]
    ends = [*starts, len(page.blocks)]
    name = page.title.replace(page.number, "", 1).strip(" .:[]()")
    yield Part(page.url, page.number, name, [], page.blocks[: ends[0]])
    ancestors = _ancestors(page.sections)
    for start, end in zip(starts, ends[1:], strict=True):
        first = page.blocks[start]
        url, above = url_of(game.id, "page", page.id, first.anchor), ancestors.get(first.anchor, [])
        if not first.anchor:
            # It is a further piece of the opening.
            yield Part(page.url, page.number, name, [], page.blocks[start + 1 : end], first.when)
        elif first.kind == "heading":
            yield Part(url, first.marker, first.text, above, page.blocks[start + 1 : end], first.when)
        else:
            yield Part(url, first.marker, first.lead, above, page.blocks[start:end], first.when)


def page_hits(game: Game, page: Page) -> Iterator[Hit]:
    opening, *parts = parts_of(game, page)
    chapter = _chapter_number(page)
    for passage in _passages(opening):
        yield hit(
            "rule" if page.number else "page",
            page.url,
            page.title,
            _text(passage),
            label=label_of("page"),
            aliases=_names(opening, passage),
            number=chapter,
        )
    for part in parts:
        headings = [each.title for each in part.above if each.is_titled and each.title]
        for passage in _passages(part):
            yield hit(
                "rule" if part.number else "section",
                part.url,
                f"{part.number} {part.name}".strip(),
                _text(passage),
                within=" › ".join([page.title, *headings[-1:]]),
                aliases=_names(part, passage),
                number=part.number,
                headings=[opening.name, *headings],
                parents=[*filter(None, [chapter]), *(each.number for each in part.above if each.is_rule)],
                notes=errata_notes(game, part.url),
            ) | ({} if part.when == ALWAYS else {"when": part.when})


def _names(part: Part, passage: Sequence[Block]) -> list[str]:
    """Returns what finds a passage as its title would: its name without the number, and its own lead."""
    names = [part.name] if part.number and part.name else []
    return [*names, *(block.lead for block in passage[:1] if block.lead not in ("", part.name))]


def _chapter_number(page: Page) -> str:
    """Returns the page's own number, or that of the one chapter which it holds. Chapter 12 is "12.0"."""
    chapters = {chapter_of(section.number) for section in page.sections if section.is_rule}
    number = page.number or ("".join(chapters) if len(chapters) == 1 else "")
    return f"{number}.0" if number.isdigit() else number


def _passages(part: Part) -> Iterator[list[Block]]:
    """Cuts a long text between paragraphs, so that words which lie far apart do not make a hit together."""
    passage: list[Block] = []
    length = 0
    for block in part.blocks:
        # A list stays with the sentence that leads up to it, if it can.
        room = _PASSAGE if block.kind == "paragraph" else 2 * _PASSAGE
        if passage and (length > room or (block.lead and block.kind == "paragraph" and not part.number)):
            yield passage
            passage, length = [], 0
        passage.append(block)
        length += len(block.text)
    yield passage


def _ancestors(sections: Sequence[Section]) -> dict[str, list[Section]]:
    """Returns the sections that each one is part of, from the outermost, by its anchor."""
    found = {}
    path: list[Section] = []
    for section in sections:
        found[section.anchor] = [each for each in path if each.level < section.level]
        path = [*found[section.anchor], section]
    return found


def _text(blocks: Sequence[Block]) -> str:
    lines = []
    for block in blocks:
        if block.kind == "rule":
            # The hit's title has the lead.
            lines.append(block.text.removeprefix(block.lead).lstrip(" .:：—–") if block.lead else block.text)
        else:
            lines.append(f"{block.marker} {block.text}" if block.kind == "item" else block.text)
    return "\n".join(filter(None, lines)).replace("\t", " | ")
