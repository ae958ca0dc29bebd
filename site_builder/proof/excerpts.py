"""Shows the lines of the project that came of one sheet of a source."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import PurePosixPath
from urllib.parse import quote

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from ..load.files import IMAGE_SUFFIXES

IMAGES = "/_proof/image/"


@dataclass(frozen=True)
class Block:
    #: Its first and its last line.
    first: int
    last: int
    html: Markup


@dataclass(frozen=True)
class Excerpt:
    file: str
    blocks: list[Block]
    #: The lines of the open doubts in that file.
    doubted: Collection[int]

    def is_doubted(self, block: Block) -> bool:
        return any(block.first <= line <= block.last for line in self.doubted)


def blocks_between(file: str, text: str, first: int, last: int) -> list[Block]:
    if not file.endswith(".md"):
        return [Block(1, text.count("\n") + 1, Markup("<pre>{}</pre>").format(text))]
    blocks = []
    for tokens in _top_blocks(text):
        start, end = tokens[0].map or (0, 0)
        if start < last and end >= first:
            html = _parser().renderer.render(tokens, _parser().options, {})
            blocks.append(Block(start + 1, end, _cleaned(html, PurePosixPath(file).parent)))
    return blocks


@cache
def _parser() -> MarkdownIt:
    # Without references, a footnote's line is shown as it is typed.
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("reference")


@lru_cache(maxsize=64)
def _top_blocks(text: str) -> list[list[Token]]:
    blocks: list[list[Token]] = []
    for token in _parser().parse(text):
        if token.level == 0 and token.nesting >= 0:
            blocks.append([])
        blocks[-1].append(token)
    return blocks


def _cleaned(html: str, folder: PurePosixPath) -> Markup:
    def address(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":
            is_own = ":" not in value and value.lower().endswith(tuple(IMAGE_SUFFIXES))
            return f"{IMAGES}{quote(str(folder))}/{value}" if is_own else None
        return None if attribute == "href" else value

    return Markup(nh3.clean(html, attribute_filter=address))
