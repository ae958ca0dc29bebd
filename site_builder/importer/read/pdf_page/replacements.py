"""Holds a PDF's replacement text (ActualText) against what is drawn, since PDFium gives it in place of that.

Programs use it to name a ligature or a small capital, but it can say anything, and no reader sees it.
"""

import ctypes
import re
import unicodedata
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import pypdfium2.raw as pdfium
from pdfplumber.utils.pdfinternals import decode_text

from .objects import text_objects

_KEY = b"ActualText"
#: The most letters that one shape stands for, as in "ffi".
_LIGATURE = 3
#: What fonts give for a shape that they cannot name. The 2 is PDFium's hyphen at the end of a line.
_NO_NAME = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_UNNAMED = "\x01"


@dataclass
class _Replacement:
    mark: Any
    text: str
    #: The text objects that it stands for.
    objects: list[Any] = field(default_factory=list)
    #: What their font calls the shapes that they draw.
    drawn: str = ""

    @property
    def is_unnamed(self) -> bool:
        return _UNNAMED in self.drawn

    @property
    def shapes(self) -> int:
        return max(len("".join(self.drawn.split())), 1)

    @property
    def is_believed(self) -> bool:
        # PDFium would put all its letters in the first object, where a covered one could pass for seen.
        if len(self.objects) > 1:
            return False
        if self.is_unnamed or not self.drawn:
            return len(_plain(self.text)) <= _LIGATURE * self.shapes
        return _plain(self.text) == _plain(self.drawn)

    @property
    def is_doubtful(self) -> bool:
        text = _plain(self.text)
        if not self.is_believed:
            return text != _plain(self.drawn) and any(map(str.isalnum, text))
        # A name for each shape is as good as a font's, unless the font has others for some of them.
        is_ligature = self.shapes == 1 and text.isalpha()
        has_names = self.is_unnamed and not all(each in text for each in _plain(self.drawn))
        return has_names or (self.is_unnamed and len(text) != self.shapes and not is_ligature)


def drop_false_replacements(page: Any) -> set[int]:
    """Leaves on the page only those that say what is drawn. Returns the addresses of the objects in doubt."""
    replacements = _replacements(page)
    if not replacements:
        return set()
    _remove(replacements)
    _read_drawn(page, replacements)
    for each in replacements:
        if each.is_believed:
            # Beside a letter, a soft hyphen would get half its width and so pass for a drawn one.
            value = b"\xfe\xff" + (each.text.replace("\xad", "") or each.text).encode("utf-16-be")
            blob = (ctypes.c_ubyte * len(value)).from_buffer_copy(value)
            pdfium.FPDFPageObjMark_SetBlobParam(page.pdf, each.objects[0], each.mark, _KEY, blob, len(value))
    # Several marks may share one text, which has just been put back.
    _remove([each for each in replacements if not each.is_believed])
    return {_address(owner) for each in replacements if each.is_doubtful for owner in each.objects}


def _replacements(page: Any) -> list[_Replacement]:
    found: dict[int, _Replacement] = {}
    for owner in text_objects(page):
        for at in range(pdfium.FPDFPageObj_CountMarks(owner)):
            mark = pdfium.FPDFPageObj_GetMark(owner, at)
            if pdfium.FPDFPageObjMark_GetParamValueType(mark, _KEY) != pdfium.FPDF_OBJECT_UNKNOWN:
                if _address(mark) not in found:
                    found[_address(mark)] = _Replacement(mark, _text_of(mark))
                found[_address(mark)].objects.append(owner)
    return list(found.values())


def _text_of(mark: Any) -> str:
    length = ctypes.c_ulong()
    pdfium.FPDFPageObjMark_GetParamBlobValue(mark, _KEY, None, 0, length)
    buffer = (ctypes.c_ubyte * length.value)()
    pdfium.FPDFPageObjMark_GetParamBlobValue(mark, _KEY, buffer, length.value, length)
    return decode_text(bytes(buffer))


def _remove(replacements: list[_Replacement]) -> None:
    for each in replacements:
        pdfium.FPDFPageObjMark_RemoveParam(each.objects[0], each.mark, _KEY)


def _read_drawn(page: Any, replacements: list[_Replacement]) -> None:
    drawn = {_address(owner): "" for each in replacements for owner in each.objects}
    with closing(page.get_textpage()) as text:
        for at in range(text.count_chars()):
            owner = pdfium.FPDFText_GetTextObject(text.raw, at)
            if owner and _address(owner) in drawn:
                letter = chr(min(pdfium.FPDFText_GetUnicode(text.raw, at), 0x10FFFF))
                has_error = pdfium.FPDFText_HasUnicodeMapError(text.raw, at) == 1
                drawn[_address(owner)] += _UNNAMED if has_error or _NO_NAME.match(letter) else letter
    for each in replacements:
        each.drawn = "".join(drawn[_address(owner)] for owner in each.objects)


def _address(handle: Any) -> int:
    return ctypes.addressof(handle.contents)


def _plain(text: str) -> str:
    """Returns the text without what a font may not tell apart: case, ligatures and unseen signs."""
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    letters = unicodedata.normalize("NFKC", whole).casefold()
    return "".join(each for each in letters if each.isprintable() and each != " ")
