"""A cell's text without what only its file needed: stray spaces, invisible characters and HTML."""

import html
import re
import unicodedata

from calculators.kit.words import shorten

from .documents.document import Text

#: Raised text stands between these. No cell can hold them otherwise, since `visible` drops them.
RAISE, LOWER = "\x02", "\x03"
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_BREAKS = ("br", "p", "div", "li")
_STYLES = ("a", "b", "big", "center", "code", "em", "font", "i", "nobr", "ol", "small", "span", "strong")
_TAG = re.compile(
    rf"<(/?)({'|'.join([*_BREAKS, *_STYLES, 'sub', 'sup', 'u', 'ul'])})(?: [\w-]+=[^<>]{{0,500}})? ?/?>", re.I
)


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def tidy(text: str) -> str:
    """Single spaces, and no empty lines."""
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join(filter(None, lines))


def without_tags(text: str) -> str:
    """Tags that only style text are dropped. Any other, such as <script> or <enemy>, stays as text."""

    def replace(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if name == "sup":
            return LOWER if tag[1] else RAISE
        return "\n" if name in _BREAKS else ""

    return _TAG.sub(replace, text)


def from_html(text: str) -> str:
    bare = without_tags(visible(text))
    return tidy(re.sub(r"&#?\w{1,10};", _character, bare))


def from_typed(text: str) -> str:
    """For a spreadsheet's cell."""
    # ="1-3" is how people keep a spreadsheet from making a date, and **DE** is bold, not two footnotes.
    wrapped = re.fullmatch(r'="([^"]*)"|\*\*([^*]+)\*\*', text.strip())
    return from_html(wrapped[wrapped.lastindex or 0] if wrapped else text)


def _character(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    return visible(character) if len(character) == 1 else entity[0]


def one_line(text: str) -> str:
    return " ".join(text.replace(RAISE, "").replace(LOWER, "").split())


def from_spans(spans: Text) -> str:
    """Returns a cell's words, with raised ones marked and struck ones left out."""
    pieces = []
    for span in spans:
        text = "" if span.style.struck else visible(span.picture.description if span.picture else span.text)
        pieces.append(f"{RAISE}{text}{LOWER}" if span.style.script == "sup" and text.strip() else text)
    return tidy("".join(pieces).replace(LOWER + RAISE, ""))


def loss_of(spans: Text) -> str:
    """Returns a warning of what `from_spans` leaves out, to follow the cell's name."""
    if struck := "".join(span.text for span in spans if span.style.struck).strip():
        return f"has text that is struck out, which is left out: {shorten(struck)}."
    if any(span.picture and not span.picture.description for span in spans):
        return "has a picture, which is left out."
    return ""
