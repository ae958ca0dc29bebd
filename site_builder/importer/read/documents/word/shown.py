"""Writes into a document what Word works out as it shows it. The importer and its check both start here."""

from xml.etree.ElementTree import Element, SubElement

from ..formulas import formula_doubt, join_formula
from ..symbol_fonts import as_shown
from .numbering import ListNumbering
from .styles import Styles, W, is_on, number, value

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
#: In half points. Text that is set this much higher is raised.
_RAISED = 5


def spell_out(root: Element, styles: Styles, numbering: ListNumbering) -> None:
    """Gives each run its emphasis and its font's signs, and each paragraph its `label` and `depth`."""
    for parent in root.iter():
        for at, child in enumerate(parent):
            if child.tag.startswith(_MATH):
                text = _formula(child)
                parent[at] = new_run(text)
                parent[at].set("doubt", formula_doubt(text))
    for paragraph in root.iter(f"{W}p"):
        for run in own_runs(paragraph):
            _settle_signs(run, styles.run_value(paragraph, run, "rFonts", "ascii") or "")
            _settle_emphasis(run, paragraph, styles)
        # A paragraph whose end is deleted is the start of the next.
        if value(paragraph, "pPr/rPr/del") is None and (label := numbering.label(paragraph)):
            paragraph.attrib |= {"label": label.text, "depth": str(label.depth)}


def own_runs(element: Element) -> list[Element]:
    """Returns a paragraph's runs, without those of its text boxes."""
    runs = []
    for child in element:
        if child.tag == f"{W}r":
            runs.append(child)
        if child.tag not in (f"{W}p", f"{W}pPr", f"{W}rPr"):
            runs += own_runs(child)
    return runs


def new_run(text: str, like: Element | None = None) -> Element:
    run = Element(f"{W}r")
    if is_on(value(like, "rPr/b")):
        SubElement(SubElement(run, f"{W}rPr"), f"{W}b")
    SubElement(run, f"{W}t").text = text
    return run


def _settle_signs(run: Element, font: str) -> None:
    for child in run:
        if child.tag == f"{W}sym":
            code = int(child.get(f"{W}char", "FFFD"), 16) & 0xFFFF
            # A sign that is not known stays in the private area, where the check finds it.
            child.tag = f"{W}t"
            child.text = as_shown(chr(code if code > 0xFF else 0xF000 + code), child.get(f"{W}font", ""))
        elif child.tag == f"{W}t":
            child.text = as_shown(child.text or "", font)


def _settle_emphasis(run: Element, paragraph: Element, styles: Styles) -> None:
    def has(name: str) -> bool:
        return is_on(styles.run_value(paragraph, run, name))

    switches = {"b": has("b"), "i": has("i"), "strike": has("strike") or has("dstrike")}
    size = styles.size(paragraph, run)
    is_lifted = number(styles.run_value(paragraph, run, "position"), 0) >= _RAISED
    script = styles.run_value(paragraph, run, "vertAlign")
    if is_lifted and size < styles.size(paragraph, None):
        script = "superscript"
    properties = Element(f"{W}rPr")
    properties.extend(Element(W + name) for name, is_set in switches.items() if is_set)
    SubElement(properties, f"{W}sz", {f"{W}val": str(size)})
    if script and run.find(f"{W}t") is not None:
        SubElement(properties, f"{W}vertAlign", {f"{W}val": script})
    run[:] = [properties, *(child for child in run if child.tag != f"{W}rPr")]


def _formula(element: Element) -> str:
    name = element.tag.removeprefix(_MATH)
    return (element.text or "") if name == "t" else join_formula(name, list(map(_formula, element)))
