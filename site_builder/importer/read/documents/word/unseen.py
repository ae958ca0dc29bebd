"""Takes out of a part of a Word file what Word does not show, with tracked changes accepted."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from ..colours import blends, from_hex
from ..document import Document
from ..pictures import HIDDEN_PICTURES, HIDDEN_TEXT
from .shapes import is_shape, shape_fill
from .styles import Styles, W, is_on, number, value

_COMPATIBILITY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
#: In half points.
_SMALLEST = 5
#: In per cent of a letter's width.
_NARROWEST = 10
_WHITE_IN_THEME = ("background1", "light1")
_HIGHLIGHTS = {"black": "000000", "white": "FFFFFF", "yellow": "FFFF00", "red": "FF0000", "blue": "0000FF"}
_HIGHLIGHTS |= {"green": "00FF00", "cyan": "00FFFF", "magenta": "FF00FF", "lightGray": "C0C0C0"}
_HIGHLIGHTS |= {"darkGray": "808080", "darkRed": "800000", "darkGreen": "008000", "darkBlue": "000080"}
_HIGHLIGHTS |= {"darkYellow": "808000", "darkCyan": "008080", "darkMagenta": "800080"}


def words_in(element: Element) -> str:
    return "".join(each.text or "" for each in element.iter() if each.tag in (f"{W}t", f"{W}delText"))


class Unseen:
    def __init__(self, styles: Styles, document: Document, paper: str | None) -> None:
        """`paper` is the page's colour, or None if a picture may be behind the text."""
        self._styles, self._dropped, self._paper = styles, document.dropped, paper
        #: Whether each open field is still in its instruction, of which Word shows nothing.
        self._in_instruction: list[bool] = []

    def leave_out(self, root: Element) -> None:
        self._walk(root, None, self._paper)

    def leave_out_uncalled(self, notes: Element, body: Element) -> None:
        """A note is shown only if its mark is."""
        called = {mark.get(f"{W}id") for mark in body.iter(notes.tag.removesuffix("s") + "Reference")}
        for note in [note for note in notes if note.get(f"{W}id") not in called]:
            self._dropped["Footnotes that nothing calls"] += filter(None, [words_in(note).strip()])
            notes.remove(note)

    def _walk(self, parent: Element, paragraph: Element | None, paper: str | None) -> None:
        kept = []
        for child in _chosen(parent):
            if self._is_left_out(child, paragraph, paper):
                continue
            self._follow_fields(child)
            inner = child if child.tag == f"{W}p" else paragraph
            self._walk(child, inner, self._paper_of(child, paper))
            if child.tag != f"{W}p" or self._settle_end(child):
                kept.append(child)
        parent[:] = kept
        if parent.tag == f"{W}tc" and parent.find(f"{W}p") is None:
            SubElement(parent, f"{W}p")

    def _follow_fields(self, element: Element) -> None:
        # A field that lacks its end must not hide the rest of the book.
        if element.tag == f"{W}p":
            self._in_instruction.clear()
        elif element.tag == f"{W}fldChar":
            mark = element.get(f"{W}fldCharType")
            if mark != "begin":
                del self._in_instruction[-1:]
            if mark != "end":
                self._in_instruction.append(mark == "begin")

    def _is_left_out(self, element: Element, paragraph: Element | None, paper: str | None) -> bool:
        name = element.tag.removeprefix(W)
        if name in ("del", "moveFrom") and len(element):
            kind = "Tracked deletions" if name == "del" else ""
        elif name == "tr" and value(element, "trPr/del") is not None:
            kind = "Tracked deletions"
        elif name == "rt":
            kind = "Readings above words"
        elif self._is_hidden(element, paragraph, paper):
            kind = HIDDEN_TEXT
        else:
            return False
        if kind and (words := words_in(element).strip()):
            self._dropped[kind].append(words)
        for part in element.iter() if kind == HIDDEN_TEXT else ():
            if part.tag.endswith(("}blip", "}imagedata")):
                self._dropped[HIDDEN_PICTURES].append("a picture")
        return True

    def _is_hidden(self, element: Element, paragraph: Element | None, paper: str | None) -> bool:
        if element.tag == f"{W}r" and paragraph is not None:
            return self._is_hidden_run(element, paragraph, paper)
        if element.tag == f"{W}tr":
            return is_on(value(element, "trPr/hidden"))
        return _is_hidden_shape(element)

    def _is_hidden_run(self, run: Element, paragraph: Element, paper: str | None) -> bool:
        styles = self._styles
        # A field's marks come in pairs, so a hidden one has to stay.
        if is_on(styles.run_value(paragraph, run, "vanish")):
            return run.find(f"{W}fldChar") is None
        if not any((text.text or "").strip() for text in run.findall(f"{W}t")):
            return False
        if any(self._in_instruction) and run.find(f"{W}fldChar") is None:
            return True
        ink = (styles.run_value(paragraph, run, "color") or "auto").upper()
        if ink == "AUTO" and styles.run_value(paragraph, run, "color", "themeColor") in _WHITE_IN_THEME:
            is_shaded = run.find(f"{W}rPr/{W}color[@{W}themeShade]") is not None
            ink = "AUTO" if is_shaded else "FFFFFF"
        if (highlight := styles.run_value(paragraph, run, "highlight")) not in (None, "none"):
            ink, paper = ink.replace("AUTO", "000000"), _HIGHLIGHTS.get(highlight or "")
        else:
            paper = fill_of(styles.run_properties(paragraph, run), "rPr", paper)
        is_clear = run.find(f"{W}rPr/{{*}}textFill/{{*}}noFill") is not None
        return (
            blends(from_hex(ink), from_hex(paper))
            or (is_clear and run.find(f"{W}rPr/{{*}}textOutline/{{*}}solidFill") is None)
            or styles.size(paragraph, run) < _SMALLEST
            or number(styles.run_value(paragraph, run, "w"), 100) < _NARROWEST
        )

    def _paper_of(self, element: Element, paper: str | None) -> str | None:
        if element.tag == f"{W}p":
            return fill_of([element, *self._styles.of(element)], "pPr", paper)
        if element.tag == f"{W}tc":
            return fill_of([element], "tcPr", paper)
        if element.tag == f"{W}tbl":
            # A table's style may shade some of its cells.
            sources = [*self._styles.chain(value(element, "tblPr/tblStyle")), *element.iterfind(f"{W}tblPr")]
            sources += element.iterfind(f"{W}tr/{W}tblPrEx")
            return None if any(each.find(f".//{W}shd") is not None for each in sources) else paper
        return (shape_fill(element) or None) if is_shape(element) else paper

    def _settle_end(self, paragraph: Element) -> bool:
        """Returns whether it stays. One whose end is gone, as all its text is, takes no number."""
        # A drop capital is a paragraph of its own only in the file.
        frame = paragraph.find(f"{W}pPr/{W}framePr")
        is_capital = frame is not None and frame.get(f"{W}dropCap", "none") != "none"
        if is_capital or value(paragraph, "pPr/rPr/moveFrom") is not None:
            mark = Element(f"{W}rPr")
            SubElement(mark, f"{W}del")
            paragraph.findall(f"{W}pPr")[0].insert(0, mark)
        is_hidden = is_on(self._styles.run_value(paragraph, paragraph.find(f"{W}pPr"), "vanish"))
        is_gone = is_hidden or value(paragraph, "pPr/rPr/del") is not None
        return not is_gone or paragraph.find(f".//{W}r") is not None


def _chosen(parent: Element) -> Iterator[Element]:
    """A text box is in the file twice, for new and for old programs. Yields only the old form."""
    for child in parent:
        if child.tag == f"{_COMPATIBILITY}AlternateContent" and len(child):
            yield from _chosen(child[-1])
        else:
            yield child


def _is_hidden_shape(element: Element) -> bool:
    if element.tag.endswith(("}inline", "}anchor")):
        return any(is_on(about.get("hidden")) for about in element.iterfind("{*}docPr"))
    return "visibility:hidden" in element.get("style", "")


def fill_of(sources: list[Element], properties: str, outer: str | None) -> str | None:
    """Returns the colour of the first shading, or None for a pattern."""
    for source in sources:
        if (shading := source.find(f"{W}{properties}/{W}shd")) is not None:
            if shading.get(f"{W}val") == "solid":
                return shading.get(f"{W}color", "auto").upper().replace("AUTO", "000000")
            if shading.get(f"{W}val", "clear") not in ("clear", "nil"):
                return None
            fill = shading.get(f"{W}fill", "auto").upper()
            return outer if fill == "AUTO" else fill
    return outer
