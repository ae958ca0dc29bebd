"""Reads the notes and marks that were added to a PDF's page, which is how errata are often made."""

import ctypes
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium

from ..boxes import Box
from .frame import Frame

#: The kinds that may change what the page says. A highlight does so only if it has a note.
_NAMES = {
    pdfium.FPDF_ANNOT_STRIKEOUT: "a strike-out",
    pdfium.FPDF_ANNOT_CARET: "an insertion",
    pdfium.FPDF_ANNOT_REDACT: "a mark to black out",
    pdfium.FPDF_ANNOT_STAMP: "a stamp",
    pdfium.FPDF_ANNOT_INK: "a drawing",
    pdfium.FPDF_ANNOT_LINE: "a line",
    pdfium.FPDF_ANNOT_POLYLINE: "a line",
    pdfium.FPDF_ANNOT_SQUARE: "a box",
    pdfium.FPDF_ANNOT_CIRCLE: "a ring",
    pdfium.FPDF_ANNOT_POLYGON: "a shape",
    pdfium.FPDF_ANNOT_FREETEXT: "a note",
}
_NOT_NOTES = (pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP)
_UNSEEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW


@dataclass
class Annotation:
    #: Such as "a note".
    name: str
    words: str
    #: A mark on text has a box for each line.
    boxes: list[Box]
    strikes: bool


def take_annotations(page: Any, frame: Frame) -> list[Annotation]:
    """Returns those that say something. The icon of a note is taken off the page, since it hides words."""
    found = []
    for at in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, at)
        kind, flags = pdfium.FPDFAnnot_GetSubtype(annotation), pdfium.FPDFAnnot_GetFlags(annotation)
        if kind not in _NOT_NOTES and not flags & _UNSEEN:
            is_field = kind == pdfium.FPDF_ANNOT_WIDGET
            words = _string(annotation, b"V" if is_field else b"Contents")
            if words or kind in _NAMES:
                name = _NAMES.get(kind, "a form's entry" if is_field else "a note")
                strikes = kind == pdfium.FPDF_ANNOT_STRIKEOUT
                found.append(Annotation(name, words, _boxes(annotation, frame), strikes))
            if kind in (pdfium.FPDF_ANNOT_TEXT, pdfium.FPDF_ANNOT_FILEATTACHMENT):
                pdfium.FPDFAnnot_SetFlags(annotation, flags | pdfium.FPDF_ANNOT_FLAG_HIDDEN)
        pdfium.FPDFPage_CloseAnnot(annotation)
    return found


def _string(annotation: Any, key: bytes) -> str:
    length = pdfium.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = ctypes.create_string_buffer(length)
    pdfium.FPDFAnnot_GetStringValue(annotation, key, ctypes.cast(buffer, pdfium.FPDF_WIDESTRING), length)
    return buffer.raw.decode("utf-16-le", "replace").strip("\0 \r\n")


def _boxes(annotation: Any, frame: Frame) -> list[Box]:
    boxes = []
    for at in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
        quad = pdfium.FS_QUADPOINTSF()
        pdfium.FPDFAnnot_GetAttachmentPoints(annotation, at, quad)
        xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
        boxes.append(frame.box(min(xs), min(ys), max(xs), max(ys)))
    rect = pdfium.FS_RECTF()
    pdfium.FPDFAnnot_GetRect(annotation, rect)
    return boxes or [frame.box(rect.left, rect.bottom, rect.right, rect.top)]
