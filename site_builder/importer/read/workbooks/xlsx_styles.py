"""Reads the fonts, fills and conditional formats of an xlsx workbook from its XML."""

import colorsys
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.styles.colors import COLOR_INDEX

from ..documents.colours import from_hex
from .cell_format import CellFormat
from .number_formats import has_empty_section

#: In the order in which a cell's colour counts them.
_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")


class Styles:
    """A font, a fill or a conditional format is the fields of a `CellFormat` that it sets."""

    def __init__(self, parts: list[Element]) -> None:
        def every(path: str) -> list[Element]:
            return [element for part in parts for element in part.iterfind(path)]

        indexed = [each.get("rgb", "") for each in every("{*}colors/{*}indexedColors/*")] or COLOR_INDEX
        self._colours = {f"indexed {number}": code[-6:] for number, code in enumerate(indexed[:64])}
        self._colours |= {"theme 0": "FFFFFF", "theme 1": "000000", "indexed 65": "FFFFFF"}
        for number, name in enumerate(_THEME):
            for colour in every(f"{{*}}themeElements/{{*}}clrScheme/{{*}}{name}/*"):
                if from_hex(code := colour.get("lastClr", colour.get("val", ""))):
                    self._colours[f"theme {number}"] = code
        self.fonts = dict(enumerate(map(self._font, every("{*}fonts/*"))))
        self.fills = dict(enumerate(map(self._fill, every("{*}fills/*"))))
        self.conditions = dict(enumerate(map(self._condition, every("{*}dxfs/*"))))

    def add_font(self, font: Element) -> int:
        """Returns the number of a font that a part of a cell's text has."""
        self.fonts[len(self.fonts)] = self._font(font)
        return len(self.fonts) - 1

    def format(self, font: int, fill: int) -> CellFormat:
        return CellFormat(**self.fonts.get(font, {}), **self.fills.get(fill, {}))

    def _font(self, font: Element) -> dict[str, Any]:
        given = {child.tag.rpartition("}")[2]: child.get("val", "1") for child in font}
        switches = {"bold": "b", "italic": "i", "struck": "strike"}
        fields: dict[str, Any] = {name: given.get(tag) in ("1", "true") for name, tag in switches.items()}
        fields |= {
            "raised": given.get("vertAlign") == "superscript",
            "size": number(given.get("sz"), 0) or 10,
        }
        return fields | self._colour("ink", font.find("{*}color"))

    def _fill(self, fill: Element) -> dict[str, Any]:
        pattern = fill.find("{*}patternFill")
        kind = "gradient" if pattern is None else pattern.get("patternType", "none")
        if kind == "solid":
            return self._colour("shade", fill.find("*/{*}fgColor")) or {"shade": "000000"}
        return {} if kind == "none" else {"shade": kind}

    def _condition(self, change: Element) -> dict[str, Any]:
        if any(has_empty_section(each.get("formatCode", "")) for each in change.iterfind("{*}numFmt")):
            return {"size": 0}
        ink, shade = change.find("{*}font/{*}color"), change.find("{*}fill/*/{*}bgColor")
        return self._colour("ink", ink) | self._colour("shade", shade)

    def _colour(self, field: str, element: Element | None) -> dict[str, Any]:
        """An automatic colour sets nothing."""
        given = {} if element is None else element.attrib
        name = "".join(f"{key} {given[key]}" for key in ("theme", "indexed") if key in given)
        code = given.get("rgb", "")[-6:] or self._colours.get(name, name if "theme" in given else "")
        return {field: _tinted(code, number(given.get("tint"), 0))} if code else {}


def number(text: str | None, default: float) -> float:
    try:
        return float(text or "")
    except ValueError:
        return default


def _tinted(code: str, tint: float) -> str:
    """Returns a colour that is made darker, down to -1, or lighter, up to 1."""
    if not 0 < abs(tint) <= 1 or not (colour := from_hex(code)):
        return code
    hue, light, saturation = colorsys.rgb_to_hls(*colour)
    light += tint * (light if tint < 0 else 1 - light)
    return bytes(round(255 * channel) for channel in colorsys.hls_to_rgb(hue, light, saturation)).hex()
