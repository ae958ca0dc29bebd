"""Reads a DOCX file: mammoth turns it into HTML, which is read as a web page is."""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

import mammoth

from ...formats import COMPOUND_FILE
from ..document import Document, Paragraph, Picture, Span, Unreadable, texts_of
from ..pictures import web_picture
from ..web import parse_html
from ..web.blocks import BlockReader
from ..web.styles import ClassStyles
from .numbering import ListNumbering
from .prepare import Facts, prepare
from .styles import Styles, W

MOST_XML_BYTES = 15_000_000
MOST_UNPACKED_BYTES = 300_000_000
#: Lists and headings are known from each paragraph's facts, so mammoth's own guesses are left out.
_STYLE_MAP = (
    "p[style-name='Quote'] => blockquote > p:fresh\np[style-name='Intense Quote'] => blockquote > p:fresh"
)
_NOTE = re.compile(r"#?((?:foot|end)note-[0-9]+)")


def read_word(data: bytes) -> Document:
    if data.startswith(COMPOUND_FILE):
        raise Unreadable("this file is locked with a password, or in an old format. Save a DOCX with none.")
    document = Document()
    pictures: list[bytes] = []

    def keep(image: Any) -> dict[str, str]:
        with image.open() as stream:
            pictures.append(stream.read())
        return {"src": str(len(pictures) - 1)}

    def picture(source: str, description: str) -> Picture | None:
        found = web_picture(pictures[int(source)], description) if source else None
        if found is None:
            document.dropped["Pictures that are linked, or that no browser shows"].append(
                description or "a picture"
            )
        return found

    try:
        prepared, facts = _prepared(data, document)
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
    soup = parse_html(result.value)
    reader = BlockReader(document, picture, ClassStyles())
    for note in soup.find_all("li", id=_NOTE):
        for way_back in note.select("a[href*='note-ref-']"):
            way_back.extract()
        document.notes[str(note["id"])] = reader.text_of(note.extract())
    reader.read(soup)
    _apply(facts, document)
    return document


def _prepared(data: bytes, document: Document) -> tuple[io.BytesIO, dict[str, Facts]]:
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
        body, styles = part(main), Styles(part("word/styles.xml"))
        if not body.tag.startswith(W):
            raise Unreadable("this file is in Word's Strict format. Save it as an ordinary Word document.")
        facts = prepare(body, styles, ListNumbering(part("word/numbering.xml"), styles), document)
        for name in sizes:
            if re.fullmatch(r"word/(header|footer|comments)[0-9]*\.xml", name):
                kind = "Comments" if "comments" in name else "Running heads and feet"
                document.dropped[kind] += filter(None, map(_words, part(name).iter(f"{W}p")))
            elif re.fullmatch(r"word/(charts/chart|diagrams/data)[0-9]*\.xml", name):
                document.warnings.append("a chart or a diagram is left out. In Word, paste it as a picture.")
        document.dropped["Tracked deletions"] += (each.text or "" for each in body.iter(f"{W}delText"))
        prepared = io.BytesIO()
        with zipfile.ZipFile(prepared, "w") as target:
            for name in sizes:
                target.writestr(
                    name, ElementTree.tostring(body, "utf-8") if name == main else source.read(name)
                )
    return prepared, facts


def _words(paragraph: ElementTree.Element) -> str:
    return "".join(each.text or "" for each in paragraph.iter(f"{W}t")).strip()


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
