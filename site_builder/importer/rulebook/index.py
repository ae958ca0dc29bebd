"""Makes a list of links of the book's index."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ...rule_numbers import RULE_NUMBER_IN_TEXT
from ..read.documents.document import (
    BULLET,
    Block,
    Document,
    Paragraph,
    Span,
    Style,
    Table,
    cut,
    merged,
    plain,
)
from ..read.documents.labels import LEADER

_TITLE = re.compile(r"(?:[\w.]+:? ){0,3}(?:index|índice|register)", re.IGNORECASE)
_FIRST_REFERENCE = re.compile(rf"(?:[,:]\s*|\s+)(?={RULE_NUMBER_IN_TEXT}|[0-9]{{1,4}}(?:[,;–-]|$))")
_PAGE_NUMBER = re.compile(r"((?<![\w.])[0-9]{1,4}(?![\w.]))")


def link_index(document: Document) -> None:
    """The site links rules' numbers by itself. A page's number leads to where that page has the term."""
    by_page: defaultdict[int, list[Paragraph]] = defaultdict(list)
    blocks: list[Block] = []
    index_level = 0
    for block in document.blocks:
        if isinstance(block, Paragraph) and block.level:
            if _TITLE.fullmatch(block.words):
                index_level = block.level
            elif block.level <= index_level and len(block.words) > 1:
                index_level = 0
        elif index_level or _leads_to_rule(block):
            blocks += (_entry(each, by_page, document.page_offset) for each in _lines(block))
            continue
        elif isinstance(block, Paragraph):
            block.text = [
                Span(LEADER.sub(" … ", s.text), s.style) if ".." in s.text else s for s in block.text
            ]
        if isinstance(block, Paragraph) and document.page_offset is not None:
            by_page[block.place + document.page_offset].append(block)
        blocks.append(block)
    document.blocks = blocks


def _leads_to_rule(block: Block) -> bool:
    leader = LEADER.search(block.words) if isinstance(block, Paragraph) else None
    return leader is not None and re.match(RULE_NUMBER_IN_TEXT, leader.string[leader.end() :]) is not None


def _lines(block: Block) -> Iterator[Block]:
    if isinstance(block, Table) and len(block.rows[0]) == 2:
        for term, references in block.rows:
            rest = [] if references is term else [Span(" "), *references.spans]
            yield Paragraph(merged([*term.spans, *rest]), block.place)
    else:
        yield block


def _entry(block: Block, by_page: dict[int, list[Paragraph]], offset: int | None) -> Block:
    if not isinstance(block, Paragraph):
        return block
    words = "".join(span.text for span in block.text)
    joint = LEADER.search(words) or _FIRST_REFERENCE.search(words)
    # A gloss may end with its references in brackets, which stay as they are.
    if joint and words.count("(", 0, joint.start()) == words.count(")", 0, joint.start()):
        term, references = cut(block.text, joint.start())[0], cut(block.text, joint.end())[1]
        if offset is not None and not re.search(RULE_NUMBER_IN_TEXT, words):
            references = list(_page_links(plain(term), plain(references), by_page))
        block.text = merged([*term, Span(" " if plain(term).endswith(":") else ": "), *references])
    if len(words) > 1 and not block.marker and (joint or len(words) < 60):
        block.marker, block.depth = BULLET, 2 if block.indent > 0.6 else 1
    return block


def _page_links(term: str, references: str, by_page: dict[int, list[Paragraph]]) -> Iterator[Span]:
    for part in _PAGE_NUMBER.split(references):
        if part.isdecimal() and (paragraphs := by_page.get(int(part))):
            target = next(
                (each for each in paragraphs if term.casefold() in each.words.casefold()), paragraphs[0]
            )
            target.anchors.append(f"page {part} {term}")
            yield Span(part, Style(link=f"#{target.anchors[-1]}"))
        else:
            yield Span(part)
