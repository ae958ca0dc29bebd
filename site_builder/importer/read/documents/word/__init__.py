"""Reads a DOCX file: mammoth turns it into HTML, which is read as a web page is."""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

import mammoth
from bs4 import BeautifulSoup, Tag

from ....check.readings.word import read_word_parts
from ...formats import COMPOUND_FILE
from ..document import Document, Paragraph, Picture, Span, Unreadable, texts_of
from ..pictures import cropped, public_description, web_picture
from ..web.blocks import BlockReader
from .covered import settle_covered
from .numbering import ListNumbering
from .pictures import PictureUse, number_pictures
from .prepare import Facts, note_facts, simplify
from .shown import PAINT, spell_out
from .styles import Styles, W
from .unseen import Unseen, words_in

MOST_XML_BYTES = 15_000_000
MOST_UNPACKED_BYTES = 300_000_000
#: Lists and headings are known from each paragraph's facts, so mammoth's own guesses are left out.
_STYLE_MAP = (
    "p[style-name='Quote'] => blockquote > p:fresh\np[style-name='Intense Quote'] => blockquote > p:fresh"
)
_LOST_PICTURES = "Pictures that are linked, or that no browser shows"
#: mammoth's messages on what holds no words and no picture.
_HARMLESS = re.compile(
    r"style|unlikely to display|relationship ID|w:(?:\w+Pr(?:Ex)?|\w*[Ss]eparator|perm\w+)$"
    r"|[:}](?:fill|stroke|path|lock|formulas|anchorlock|wrap|OLEObject|imagedata|ruby\w+)$"
)
_NOTE = re.compile(r"#?((?:foot|end)note-[0-9]+)")


def read_word(data: bytes) -> Document:
    if data.startswith(COMPOUND_FILE):
        raise Unreadable("this file is locked with a password, or in an old format. Save a DOCX with none.")
    document = Document()
    pictures: list[bytes] = []
    uses: list[PictureUse] = []

    def keep(image: Any) -> dict[str, str]:
        with image.open() as stream:
            pictures.append(stream.read())
        return {"src": str(len(pictures) - 1), "use": image.alt_text, "alt": ""}

    def picture(image: Tag, _: str) -> Picture | None:
        use = uses[int(str(image["use"]))]
        description = public_description(" ".join(use.description.split()), document)
        found = web_picture(pictures[int(str(image["src"]))], description)
        if found is None:
            document.dropped[_LOST_PICTURES].append(description or "a picture")
        return cropped(found, use.crop, document)

    try:
        prepared, facts = _prepared(data, uses, document)
        result = mammoth.convert_to_html(
            prepared,
            style_map=_STYLE_MAP,
            include_default_style_map=False,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(keep),
        )
    except (
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        ExpatError,
        EOFError,
        KeyError,
        ValueError,
        OSError,
        NotImplementedError,
    ) as error:
        raise Unreadable("this Word file is damaged, or it is no DOCX. Save it again as DOCX.") from error
    _name_omissions(result.messages, document)
    soup = BeautifulSoup(result.value, "html.parser")
    for mark in soup.select(f"td a[id^='{PAINT}'], th a[id^='{PAINT}']"):
        cell = mark.find_parent(["td", "th"]) or mark
        cell["style"] = str(mark.extract()["id"]).removeprefix(PAINT).replace(";", "\n")
    reader = BlockReader(document, picture)
    for note in soup.find_all("li", id=_NOTE):
        for way_back in note.select("a[href*='note-ref-']"):
            way_back.extract()
        document.notes[str(note["id"])] = reader.text_of(note.extract())
    reader.read(soup)
    _apply(facts, document)
    return document


def _prepared(data: bytes, uses: list[PictureUse], document: Document) -> tuple[io.BytesIO, dict[str, Facts]]:
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        sizes = {entry.filename: entry.file_size for entry in source.infolist()}
        if sum(size for name, size in sizes.items() if name.endswith(".xml")) > MOST_XML_BYTES:
            raise Unreadable(
                f"this Word file is past the limit of {MOST_XML_BYTES // 10**6} MB of text and styles."
            )
        if sum(sizes.values()) > MOST_UNPACKED_BYTES:
            raise Unreadable(
                f"unpacked, this Word file is past the limit of {MOST_UNPACKED_BYTES // 10**6} MB."
            )

        def part(name: str) -> ElementTree.Element:
            return ElementTree.fromstring(source.read(name) if name in sizes else "<none/>")

        main = next((name for name in sizes if re.fullmatch(r"word/document[0-9]*\.xml", name)), None)
        if main is None:
            raise Unreadable(
                "this is no Word file, though it is packed as one. Save the book as DOCX or PDF."
            )
        notes = [name for name in ("word/footnotes.xml", "word/endnotes.xml") if name in sizes]
        parts, styles = {name: part(name) for name in (main, *notes)}, Styles(part("word/styles.xml"))
        if not parts[main].tag.startswith(W):
            raise Unreadable("this file is in Word's Strict format. Save it as an ordinary Word document.")
        heads = [part(name) for name in sizes if re.fullmatch(r"word/(header|footer)[0-9]*\.xml", name)]
        unseen = Unseen(styles, document, _paper([parts[main], *heads]))
        numbering = ListNumbering(part("word/numbering.xml"), styles)
        for name, root in parts.items():
            if name != main:
                unseen.leave_out_uncalled(root, parts[main])
            unseen.leave_out(root)
            settle_covered(root, styles, document)
            spell_out(root, styles, numbering)
        document.reading = read_word_parts(parts.values())
        facts: dict[str, Facts] = {}
        for name, root in parts.items():
            simplify(root)
            number_pictures(root, uses)
            facts |= note_facts(root, styles, is_body=name == main)
        for name in sizes:
            if re.fullmatch(r"word/(header|footer|comments)[0-9]*\.xml", name):
                kind = "Comments" if "comments" in name else "Running heads and feet"
                document.dropped[kind] += filter(None, map(words_in, part(name).iter(f"{W}p")))
            elif re.fullmatch(r"word/(charts/chart|diagrams/data)[0-9]*\.xml", name):
                document.warnings.append("a chart or a diagram is left out. In Word, paste it as a picture.")
        prepared = io.BytesIO()
        with zipfile.ZipFile(prepared, "w") as target:
            for name in sizes:
                content = ElementTree.tostring(parts[name], "utf-8") if name in parts else source.read(name)
                target.writestr(name, content)
    return prepared, facts


def _paper(parts: list[ElementTree.Element]) -> str | None:
    """Returns white, unless the pages have a colour, or a shape may be behind their text."""
    for element in (element for part in parts for element in part.iter()):
        is_behind = element.get("behindDoc") in ("1", "true") or "z-index:-" in element.get("style", "")
        if is_behind or (element.tag == f"{W}background" and element.get(f"{W}color") != "FFFFFF"):
            return None
    return "FFFFFF"


def _name_omissions(messages: list[Any], document: Document) -> None:
    for message in (each.message for each in messages if not _HARMLESS.search(each.message)):
        if "image" in message.lower():
            document.dropped[_LOST_PICTURES].append("a picture")
        else:
            document.dropped["Shapes, and other parts that a page cannot hold"].append(
                re.split("[ }]", message)[-1]
            )


def _apply(facts: dict[str, Facts], document: Document) -> None:
    for place, block in enumerate(document.blocks, start=1):
        block.place = place
        for text in texts_of(block):
            text[:] = map(_with_note, text)
        if isinstance(block, Paragraph):
            for known in (facts[anchor] for anchor in block.anchors if anchor in facts):
                block.level, block.size = known.level, known.size
                block.marker, block.depth = known.marker, known.depth


def _with_note(span: Span) -> Span:
    call = _NOTE.fullmatch(span.style.link)
    return Span("", note=call[1]) if call else span
