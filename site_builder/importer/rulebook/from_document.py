"""The steps from a document to a book's pages."""

from collections import Counter
from urllib.parse import unquote

from ...load.ids import to_anchor
from ...rule_numbers import opening_number
from ..check.looks import doubts_of_paint
from ..check.reading import CheckedTable, Passage
from ..read.documents.document import (
    BULLET,
    Cell,
    Document,
    Paragraph,
    Picture,
    Table,
    Unreadable,
    plain,
    words_of,
)
from ..write.markdown_page import PageWriter
from .book import CONTENTS, Book, page_names
from .chapters import Chapter, chapters_of
from .contents import find_contents, listed_titles
from .headings import find_headings, number_depth
from .index import link_index
from .rule_paragraphs import with_rules_apart
from .rules import false_rules


def book_of(document: Document, default_title: str) -> Book:
    book = Book(dropped=document.dropped, warnings=document.warnings, reading=document.reading)
    contents = find_contents(document.blocks)
    for block in (block for block in document.blocks if block in contents):
        number = block.marker.replace(BULLET, "") if isinstance(block, Paragraph) else ""
        book.dropped[CONTENTS].append(f"{number} {words_of(block)}".lstrip())
    document.blocks = with_rules_apart([block for block in document.blocks if block not in contents])
    if not any(map(words_of, document.blocks)):
        raise Unreadable("there is no text in this file.")
    book.doubts += find_headings(document.blocks, listed_titles(contents))
    link_index(document)
    book.doubts += document.doubts
    for table in (block for block in document.blocks if isinstance(block, Table)):
        book.doubts += [*table.doubts, *doubts_of_paint(table)]
        if book.reading and any(cell.area for cell in table.cells()):
            book.reading.tables.append(_as_checked(table))
    not_rules = false_rules(document.blocks)
    chapters = chapters_of(document.blocks)
    cover = chapters[0].heading
    if cover and len(chapters) > 1 and not chapters[0].blocks and not number_depth(cover.words):
        book.dropped["The book's title"].append(cover.words)
        del chapters[0]
    title = " ".join(document.title.split()) or default_title
    titles = [chapter.heading.words if chapter.heading else title for chapter in chapters]
    if book.reading and book.reading.passages and not chapters[0].heading:
        book.reading.passages.insert(0, Passage(title, book.reading.passages[0].place))
    names = page_names(titles)
    targets = _targets(dict(zip(names, chapters, strict=True)), not_rules)

    def address(link: str, words: str) -> str:
        if link.lower().startswith(("http://", "https://", "mailto:")):
            return link
        target = targets.get(unquote(link.removeprefix("#")), "") if link.startswith("#") else ""
        if not target:
            book.dropped["Links to what is not in the book, whose words are kept"].append(words)
        # The site links a rule's number by itself.
        return "" if target.endswith(f"#{words}") else target

    def image_path(picture: Picture) -> str:
        return book.add_image(picture.data, picture.suffix)

    unused = dict(document.notes)
    for name, chapter in zip(names, chapters, strict=True):
        writer = PageWriter(address, image_path, document.notes, not_rules)
        book.pages[name] = writer.page(chapter.heading or title, chapter.blocks)
        unused = {key: note for key, note in unused.items() if key not in writer.notes_called}
    book.dropped["Footnotes that nothing calls"] += map(plain, unused.values())
    return book


def _as_checked(table: Table) -> CheckedTable:
    cells: dict[Cell, tuple[int, str]] = {}
    for row in table.rows:
        for column, cell in enumerate(row):
            words = (
                f" {span.text} " if span.style.script or not span.text else span.text for span in cell.spans
            )
            cells.setdefault(cell, (column, "".join(words)))
    return CheckedTable(table.place, tuple(cells.values()))


def _targets(chapters: dict[str, Chapter], not_rules: set[Paragraph]) -> dict[str, str]:
    """For each anchor in the source, the address of the heading or the rule that it is under."""
    targets: dict[str, str] = {}
    for name, chapter in chapters.items():
        address = name
        taken: Counter[str] = Counter()
        targets |= dict.fromkeys(chapter.heading.anchors if chapter.heading else (), name)
        for block in chapter.blocks:
            if not isinstance(block, Paragraph):
                continue
            rule = opening_number(block.words, heading=block.level > 0)
            if rule and block not in not_rules:
                address = f"{name}#{rule['number']}"
            elif block.level:
                anchor = to_anchor(block.words)
                taken[anchor] += 1
                # A second heading of one name is reached through the section before it.
                if taken[anchor] == 1 and anchor and not anchor.isdigit():
                    address = f"{name}#{anchor}"
            targets |= dict.fromkeys(block.anchors, address)
    return targets
