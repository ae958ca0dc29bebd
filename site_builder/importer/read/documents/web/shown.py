"""Makes a page into what a browser shows of it. The importer and its check both start from this."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString, Tag
from selectolax.lexbor import LexborHTMLParser

from ....check.reading import Doubt
from ..document import Document, Unreadable
from ..formulas import formula_doubt, join_formula
from ..pictures import HIDDEN_TEXT, file_under
from .cascade import apply_style_sheets, suits_screen
from .covered import settle_covered
from .generated import GeneratedText
from .styles import declared, points
from .tables import settle_drawn_tables
from .unseen import leave_out_unseen

_MOST_TAGS = 400_000
_NEVER_SHOWN = {"head", "title", "script", "style", "template", "noscript", "noframes", "noembed", "comment"}
_NEVER_SHOWN |= {"iframe", "object", "video", "audio", "canvas", "textarea", "datalist", "rp", "xml"}
_NEVER_SHOWN |= {"annotation", "annotation-xml", "desc", "defs"}
#: A drawing with more words is a diagram, whose labels make no sentence.
_MOST_DRAWN_WORDS = 3


def shown_page(html: str, folder: Path | None, document: Document) -> tuple[BeautifulSoup, list[Doubt]]:
    """Returns the page with its styles in its elements, and what has to be compared with a browser."""
    if html.count("<") > _MOST_TAGS:
        raise Unreadable(f"this file is past the limit of {_MOST_TAGS:,} tags.")
    tree = LexborHTMLParser(html)
    document.title = title.text() if (title := tree.css_first("head title")) else ""
    sheets = _style_sheets(tree, folder)
    apply_style_sheets(tree, filter(None, sheets))
    soup = BeautifulSoup(tree.html or "", "html.parser")
    for part in [each for each in soup.descendants if _is_never_shown(each)]:
        part.extract()
    length = len(soup.get_text("", strip=True))
    leave_out_unseen(soup, document, has_all_sheets=None not in sheets)
    settle_covered(soup, document)
    generated = GeneratedText()
    generated.add(soup)
    doubts = generated.doubts
    if sum(map(len, document.dropped[HIDDEN_TEXT])) > max(length / 4, 2000):
        fix = "If a click shows it, open it all in the browser, and save the page again."
        doubts.append(Doubt(f"much of this page's text is hidden, and left out. {fix}"))
    for reading in soup.find_all("rt"):
        document.dropped["Readings above words"].append(reading.extract().get_text())
    for box in soup.select("input[value]:is(:not([type]), [type=text], [type=number])"):
        box.replace_with(f" {box['value']} ")
    for formula in soup.find_all("math"):
        text = _formula(formula)
        formula["doubt"], formula.string = formula_doubt(text), text
    for drawing in [svg for svg in soup.find_all("svg") if not svg.find_parent("svg")]:
        _put_in_words(drawing, document)
    for image in filter(_is_cut_by_style, soup.find_all("img")):
        image["doubt"] = "the page may show only a part of a picture, which is imported whole. Crop it."
    settle_drawn_tables(soup)
    _part_boxes(soup)
    return soup, doubts


def address_in(folder: Path | None, source: str) -> bytes:
    """Returns the file at an address, if it is in or under the page's folder."""
    try:
        address = urlsplit(source)
    except ValueError:
        return b""
    if folder is None or address.scheme or address.netloc:
        return b""
    return file_under(folder, unquote(address.path))


def _is_never_shown(node: object) -> bool:
    return isinstance(node, Comment) or (isinstance(node, Tag) and node.name in _NEVER_SHOWN)


def _is_cut_by_style(image: Tag) -> bool:
    css = declared(image)
    is_clipped = any(css.get(name, "none") not in ("none", "auto") for name in ("clip", "clip-path"))
    return is_clipped or css.get("object-fit") in ("cover", "none")


def _style_sheets(tree: LexborHTMLParser, folder: Path | None) -> list[str | None]:
    """One that was not saved with the page is None."""
    sheets: list[str | None] = []
    for node in tree.css("style, link[rel=stylesheet i]"):
        if not suits_screen(node.attributes.get("media") or ""):
            continue
        linked = address_in(folder, node.attributes.get("href") or "").decode(errors="replace")
        sheets.append(node.text() if node.tag == "style" else linked or None)
        for name in re.findall(r"""@import\s+(?:url\()?["']?([^"')\s]+)""", sheets[-1] or ""):
            sheets.insert(-1, address_in(folder, name).decode(errors="replace") or None)
    return sheets


def _formula(element: Tag) -> str:
    parts = [_formula(child) if isinstance(child, Tag) else str(child).strip() for child in element.children]
    return join_formula(element.name, parts)


def _put_in_words(drawing: Tag, document: Document) -> None:
    words = drawing.get_text(" ").split()
    # An icon at the start or the end of a line is an ornament. Between words it is one of them.
    is_between = all(_text(side).strip() for side in (drawing.previous_sibling, drawing.next_sibling))
    if len(words) > _MOST_DRAWN_WORDS:
        drawing["doubt"] = "a drawing is left out. Save it as a picture, and put that in its place."
    elif words or is_between or drawing.find_parent(["td", "th"]):
        kept = f", but for its '{' '.join(words)}'" if words else ""
        drawing["doubt"] = f"a small drawing in the text is left out{kept}."
    is_kept = 0 < len(words) <= _MOST_DRAWN_WORDS
    if not is_kept:
        document.dropped["Drawings in the page's own code"].append(
            " ".join(words) or f"line {drawing.sourceline}"
        )
    drawing.string = " ".join(words) if is_kept else ""
    drawing["style"] = "display:inline-block"


def _text(node: object) -> str:
    return node.get_text() if isinstance(node, Tag | NavigableString) else ""


def _part_boxes(soup: BeautifulSoup) -> None:
    """Puts a space where only their styles keep two words apart, so that 1, 4 and 12 are not 1412."""
    for element in soup.find_all():
        css, outer = declared(element), declared(element.parent or element)
        is_box = (
            element.name in ("button", "math")
            or css.get("display", "inline") not in ("inline", "contents")
            or outer.get("display", "").endswith(("flex", "grid"))
            or any(_is_wide(css, gap) for gap in ("margin", "padding"))
            or _is_small_fraction(element, css)
        )
        if not is_box or element.name in ("html", "body"):
            continue
        if _would_join(_text(element.previous_sibling), element):
            element.insert_before(" ")
        if element.next_sibling and _would_join(_text(element), element.next_sibling):
            element.insert_after(" ")


def _is_small_fraction(element: Tag, css: dict[str, str]) -> bool:
    is_sized = element.name == "small" or "font-size" in css or element.has_attr("size")
    return (
        is_sized
        and _text(element.previous_sibling)[-1:].isdigit()
        and bool(re.match("[0-9]+/[0-9]", _text(element)))
    )


def _would_join(before: str, after: object) -> bool:
    return bool(before[-1:].strip("([\"'“‘ \n\t")) and bool(re.match(r"[\w+−~≈±<>≤≥-]", _text(after)))


def _is_wide(css: dict[str, str], gap: str) -> bool:
    sides = [*css.get(gap, "").split()[1::2], css.get(f"{gap}-left"), css.get(f"{gap}-right")]
    if len(css.get(gap, "").split()) == 1:
        sides.append(css[gap])
    return any((points(side) or 0) >= 1.5 for side in sides)
