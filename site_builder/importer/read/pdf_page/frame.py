"""Measures a PDF's page as a reader holds it."""

import math
from collections import Counter
from typing import Any

import pypdfium2.raw as pdfium

from ..boxes import Box


class Frame:
    """Turns a page so that most of its text is upright, and measures from its top left corner."""

    def __init__(self, page: Any, text: Any) -> None:
        matrix, length = pdfium.FS_MATRIX(), text.count_chars()
        turns: Counter[int] = Counter()
        for at in range(0, length, length // 100 + 1):
            if not pdfium.FPDFText_IsGenerated(text, at) and pdfium.FPDFText_GetMatrix(text, at, matrix):
                turns[round(angle_of(matrix) / 90) * 90 % 360] += 1
        self.turn: int = turns.most_common(1)[0][0] if turns else page.get_rotation()
        self._left, self._bottom, self._right, self._top = page.get_bbox()
        page.set_rotation(self.turn)
        self.page = self.box(self._left, self._bottom, self._right, self._top)

    def point(self, x: float, y: float) -> tuple[float, float]:
        if self.turn == 0:
            return x - self._left, self._top - y
        if self.turn == 90:
            return y - self._bottom, x - self._left
        if self.turn == 180:
            return self._right - x, y - self._bottom
        return self._top - y, self._right - x

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        (x0, y0), (x1, y1) = self.point(left, top), self.point(right, bottom)
        return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))

    def across(self, rect: Any) -> tuple[float, float]:
        """Only the left and the right of a box, which is much quicker on an upright page."""
        if self.turn == 0:
            return rect.left - self._left, rect.right - self._left
        box = self.box(rect.left, rect.bottom, rect.right, rect.top)
        return box.left, box.right


def angle_of(matrix: Any) -> float:
    return math.degrees(math.atan2(matrix.b, matrix.a))
