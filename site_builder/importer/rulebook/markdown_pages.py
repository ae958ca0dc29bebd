"""Tidies a Markdown book, and cuts one long file into chapters. Its text stays as it was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ...load.prose.syntax.parse import parse_page
from ...load.prose.syntax.source import words_of
from ...rule_numbers import Prefixes, opening_number
from ..read.documents.document import Block, Paragraph, Progress, Span, Style
from ..read.documents.labels import ends_sentence, rule_of
from ..read.documents.layout.hyphens import KnownWords
from .chapters import chapters_of
from .contents import find_contents

#: A converter leaves a comment where a page of the original ended, even in the middle of a sentence.
_PAGE_BREAK = re.compile(
    r"^(?![#|<\s])(.*[^\W\d_][-,]?)\n\n(<!--[^\n>]*-->)\n\n([^\W\d_]+(?![.)\w]).*)", re.M
)
_DEFINITION = re.compile(r"^\[([^\]\n]+)\]: .*\n?(?:\n*(?: {2,}|\t).*\n?)*", re.MULTILINE)


@dataclass
class Part:
    title: str
    text: str


def join_page_breaks(text: str, vocabulary: KnownWords) -> str:
    def join(match: re.Match[str]) -> str:
        before, comment, after = match.groups()
        if not after[0].islower():
            return match[0]
        taken, space = vocabulary.joint(before, after)
        return f"{before[: len(before) - taken]}{space}{after}\n\n{comment}"

    return _PAGE_BREAK.sub(join, text)


def part_joined_rules(text: str, prefixes: Prefixes = ()) -> str:
    """Markdown reads rules that are typed one under another as one paragraph."""
    lines = text.split("\n")
    for block, span in outline_of(text):
        for at in span[1:] if not block.level else ():
            words = lines[at].replace("*", "")
            rule = rule_of(words) or opening_number(words, prefixes=prefixes)
            if rule and rule.string[rule.end() :][:1].isupper() and ends_sentence(lines[at - 1].rstrip("\\")):
                lines[at - 1] = lines[at - 1].rstrip("\\ ") + "\n"
    return "\n".join(lines)


def outline_of(text: str) -> Iterator[tuple[Paragraph, range]]:
    """Each heading, paragraph and table row with its words, and its lines counted from 0."""
    tokens = parse_page(text, "").tokens
    for opening, inline in pairwise(tokens):
        if inline.type == "inline" and opening.map and "html" not in opening.meta:
            is_link = any(
                child.type == "link_open" and "#" in str(child.attrs) for child in inline.children or ()
            )
            level = int(opening.tag[1]) if opening.type == "heading_open" and not opening.level else 0
            span = Span(words_of(inline), Style(link="#" if is_link else ""))
            yield Paragraph([span], opening.map[0], level), range(*opening.map)


def without_contents(texts: dict[str, str], dropped: list[str], progress: Progress) -> dict[str, str]:
    outlines = {}
    for done, (name, text) in enumerate(texts.items(), start=1):
        outlines[name] = dict(outline_of(text))
        progress(done, len(texts))
    contents = find_contents([block for outline in outlines.values() for block in outline])
    kept = {}
    for name, outline in outlines.items():
        dropped += (block.words for block in outline if block in contents)
        lines = {line for block in outline if block in contents for line in outline[block]}
        text = "\n".join(line for at, line in enumerate(texts[name].split("\n")) if at not in lines)
        kept[name] = re.sub(r"\n{3,}", "\n\n", text) if lines else text
    return kept


def chapters_of_file(text: str) -> list[Part]:
    outline = dict(outline_of(text))
    blocks: list[Block] = list(outline)
    chapters = chapters_of(blocks)
    if len(chapters) < 2:
        return [Part(next((block.words for block in outline if block.level), ""), text)]
    lines = text.split("\n")
    starts = [0, *(chapter.heading.place for chapter in chapters[1:] if chapter.heading), len(lines)]
    definitions = {match[1].casefold(): match[0].rstrip() for match in _DEFINITION.finditer(text)}
    parts = []
    for chapter, start, end in zip(chapters, starts, starts[1:], strict=False):
        if chapter.heading:
            for heading in (block for block in outline if block.level and start <= block.place < end):
                level = 1 if heading is chapter.heading else max(2, heading.level - chapter.heading.level + 1)
                _set_level(lines, outline[heading], level)
        own = _with_definitions("\n".join(lines[start:end]), definitions, text)
        parts.append(Part(chapter.heading.words if chapter.heading else "", own))
    return parts


def _set_level(lines: list[str], heading: range, level: int) -> None:
    lines[heading[0]] = "#" * level + " " + re.sub(r"^ *#+ +", "", lines[heading[0]])
    # An underlined heading has a second line.
    if len(heading) > 1:
        lines[heading[-1]] = ""


def _with_definitions(part: str, definitions: dict[str, str], whole: str) -> str:
    """A footnote or a link's address goes with each page that uses it. An unused one stays put."""
    folded = whole.casefold()
    part = _DEFINITION.sub(lambda each: "" if folded.count(f"[{each[1].casefold()}]") > 1 else each[0], part)
    used = [
        text for label, text in definitions.items() if re.search(rf"\[{re.escape(label)}\](?!: )", part, re.I)
    ]
    return "\n\n".join([part.strip("\n"), *used]) + "\n"
