"""Reads a web page. Nothing that it refers to is fetched."""

import base64
from pathlib import Path

from bs4 import BeautifulSoup, Tag

from ....check.readings import web as plain_reading
from ..document import Block, Document, Listing, Picture
from ..labels import ends_sentence, rule_of
from ..pictures import cropped, is_path, web_picture
from ..plain_text import read_plain_text
from .blocks import BlockReader
from .paged import is_paged, read_pages
from .shown import address_in, shown_page
from .unseen import crop_of

_SURROUNDINGS = (
    # A button within a sentence is one of its words.
    "button:not(:is(p, li, td, th, h1, h2, h3, h4, h5, h6) button), "
    "nav, select, dialog, [role=navigation], [role=banner], [role=contentinfo], "
    "[role=search], .navbar, .breadcrumb, .breadcrumbs, .navheader, .navfooter, "
    ".headerlink, .mw-editsection, "
    # LibreOffice's running heads, and the letters and numbers around a sheet from Google.
    "div[title=header], div[title=footer], .waffle > thead, .waffle th"
)


def read_web_page(html: str, folder: Path | None = None) -> Document:
    """Its pictures and style sheets are looked for in `folder`, as a browser saves them."""
    document = Document()
    soup, doubts = shown_page(html, folder, document)
    document.title = "" if is_path(document.title) else document.title

    def picture(image: Tag, description: str) -> Picture | None:
        source = str(image.get("src", ""))
        found = web_picture(_picture_data(source, folder), description)
        if found is None:
            document.dropped["Pictures that are not beside the file"].append(source[:200])
        return cropped(found, crop_of(image), document)

    if is_paged(soup):
        document.reading = plain_reading.read_web_page(soup, doubts)
        read_pages(soup, document)
    else:
        main = _main_text(soup, document)
        document.reading = plain_reading.read_web_page(main, doubts)
        BlockReader(document, picture).read(main)
        document.blocks = [each for block in document.blocks for each in _unwrapped(block, document)]
    return document


def _unwrapped(block: Block, document: Document) -> list[Block]:
    """An old page may have its rules as plain text, in a `<pre>`."""
    if not isinstance(block, Listing) or sum(map(_is_rule, block.lines.split("\n\n"))) < 2:
        return [block]
    text = read_plain_text(block.lines)
    document.warnings += text.warnings
    for kind, items in text.dropped.items():
        document.dropped[kind] += items
    return text.blocks


def _is_rule(paragraph: str) -> bool:
    return rule_of(paragraph.strip()) is not None and ends_sentence(paragraph.strip())


def _main_text(soup: BeautifulSoup, document: Document) -> Tag:
    """Leaves out the site around the text."""
    length = len(soup.get_text())
    parts = [*soup.select("main, [role=main]"), *soup.select("article"), *soup.select("#content, #main")]
    main = next((part for part in parts if len(part.get_text()) > length / 2), None)
    around = [
        part.extract() for part in (main or soup).select(_SURROUNDINGS) if len(part.get_text()) < length / 2
    ]
    if main:
        main.extract()
        # The page's title may stand above its main part.
        if not main.h1 and (title := soup.select_one("h1:not(nav h1):not(:has(a))")):
            main.insert(0, title.extract())
        around.append(soup)
    else:
        frames = soup.select("header:not(:has(h1, h2)), footer")
        around += [
            part.extract() for part in frames if not part.find_parent(["article", "section", "blockquote"])
        ]
    texts = (" ".join(part.get_text(" ").split()) for part in around)
    document.dropped["The site around the text"] += [text for text in texts if any(map(str.isalnum, text))]
    return main or soup


def _picture_data(source: str, folder: Path | None) -> bytes:
    """Empty unless the picture is in the page itself, or in a file in or under the page's folder."""
    if not source.startswith("data:"):
        return address_in(folder, source)
    try:
        return base64.b64decode(source.partition(";base64,")[2])
    except ValueError:
        return b""
