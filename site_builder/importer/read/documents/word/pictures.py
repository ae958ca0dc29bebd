"""Notes how each picture of a Word file is cropped, which mammoth does not say."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from ..pictures import Crop

_OFFICE = "{http://schemas.openxmlformats.org/"
_PLACED, _DRAWN = f"{_OFFICE}drawingml/2006/wordprocessingDrawing}}", f"{_OFFICE}drawingml/2006/main}}"
_PICTURE, _RELATION = f"{_OFFICE}drawingml/2006/picture}}", f"{_OFFICE}officeDocument/2006/relationships}}"
_SIDES = ("left", "top", "right", "bottom")


@dataclass
class PictureUse:
    description: str
    crop: Crop


def number_pictures(root: Element, uses: list[PictureUse]) -> None:
    """Adds each picture to `uses`, and puts its index there in place of its description."""
    for parent in list(root.iter()):
        for at, child in enumerate(parent):
            if child.tag in (f"{_PLACED}inline", f"{_PLACED}anchor"):
                about, cuts = child.find(f"{_PLACED}docPr"), child.find(f".//{_DRAWN}srcRect")
                about = SubElement(child, f"{_PLACED}docPr") if about is None else about
                shares = [
                    _share(cuts.get(side[0], "") if cuts is not None else "", 100_000) for side in _SIDES
                ]
                description = about.get("descr", "").strip() or about.get("title", "")
            elif child.tag.endswith("}imagedata") and (relation := child.get(f"{_RELATION}id")):
                parent[at], about = _inline(relation)
                shares, description = [_share(child.get(f"crop{side}", ""), 1) for side in _SIDES], ""
            else:
                continue
            about.set("descr", str(len(uses)))
            uses.append(PictureUse(description, (shares[0], shares[1], 1 - shares[2], 1 - shares[3])))


def _share(typed: str, whole: int) -> float:
    match = re.fullmatch(r"([0-9]*\.?[0-9]+)([f%]?)", typed)
    return float(match[1]) / {"f": 65_536, "%": 100}.get(match[2], whole) if match else 0


def _inline(relation: str) -> tuple[Element, Element]:
    """Returns a picture in today's form for one in the old, and the element that describes it."""
    inline = inner = Element(f"{_PLACED}inline")
    about = SubElement(inline, f"{_PLACED}docPr")
    for name in (f"{_DRAWN}graphic", f"{_DRAWN}graphicData", f"{_PICTURE}pic", f"{_PICTURE}blipFill"):
        inner = SubElement(inner, name)
    SubElement(inner, f"{_DRAWN}blip", {f"{_RELATION}embed": relation})
    return inline, about
