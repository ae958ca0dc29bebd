"""Writes into a document what Word works out as it shows it. The importer and its check both start here."""

import re
from xml.etree.ElementTree import Element, SubElement

from ..formulas import formula_doubt, join_formula
from ..symbol_fonts import as_shown, as_underlined
from .numbering import ListNumbering
from .styles import Styles, W, is_on, number, value
from .unseen import fill_of, words_in

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
#: In half points. Text that is set this much higher is raised.
_RAISED = 5
#: The fields that Word works out anew each time, so that the file does not hold what they show.
_UNSTORED_FIELD = re.compile(r"\s*(EQ|SYMBOL|AUTONUM\w*|LISTNUM|MACROBUTTON|GOTOBUTTON)\b", re.IGNORECASE)
#: Starts the name of a bookmark that takes a cell's shade and ink through mammoth.
PAINT = "paint "


def spell_out(root: Element, styles: Styles, numbering: ListNumbering) -> None:
    """Gives each run its emphasis and its font's signs, and each paragraph its `label` and `depth`."""
    for parent in root.iter():
        for at, child in enumerate(parent):
            if child.tag.startswith(_MATH):
                text = _formula(child)
                parent[at] = new_run(text)
                parent[at].set("doubt", formula_doubt(text))
    for cell in root.iter(f"{W}tc"):
        _note_paint(cell, styles)
    for paragraph in root.iter(f"{W}p"):
        last = None
        for run in own_runs(paragraph):
            _settle_signs(run, paragraph, styles)
            follows_figure = last is not None and words_in(last)[-1].isdigit()
            _settle_emphasis(run, paragraph, styles, follows_figure=follows_figure)
            if follows_figure and last is not None:
                _part_figures(last, run)
            last = run if words_in(run) else last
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


def _note_paint(cell: Element, styles: Styles) -> None:
    if (paragraph := cell.find(f"{W}p")) is None:
        return
    runs = [run for run in own_runs(paragraph) if words_in(run).strip()]
    shade = fill_of([paragraph], "pPr", fill_of([cell], "tcPr", "")) or ""
    shade = fill_of(runs, "rPr", shade) or ""
    inks = {styles.run_value(paragraph, run, "color") or "auto" for run in runs} - {"auto", "000000"}
    lights = {styles.run_value(paragraph, run, "highlight") or "none" for run in runs} - {"none"}
    shades = {shade, *lights} - {"", "FFFFFF"}
    if (shades or inks) and value(cell, "tcPr/vMerge") in (None, "restart"):
        name = f"{PAINT}background:{' '.join(sorted(shades))};color:{' '.join(sorted(inks))}"
        SubElement(paragraph, f"{W}bookmarkStart", {f"{W}name": name})


def _part_figures(last: Element, run: Element) -> None:
    """A 1 and a smaller 1/2 are not 11/2."""
    text = run.find(f"{W}t")
    size, last_size = (number(value(each, "rPr/sz"), 0) for each in (run, last))
    is_level = value(run, "rPr/vertAlign") in (None, "baseline")
    if text is not None and (text.text or "")[:1].isdigit() and is_level and size < 0.85 * last_size:
        text.text = f" {text.text}"


def _settle_signs(run: Element, paragraph: Element, styles: Styles) -> None:
    font = styles.run_value(paragraph, run, "rFonts", "ascii") or ""
    for child in run:
        if child.tag == f"{W}sym":
            code = int(child.get(f"{W}char", "FFFD"), 16) & 0xFFFF
            # A sign that is not known stays in the private area, where the check finds it.
            child.tag = f"{W}t"
            child.text = as_shown(chr(code if code > 0xFF else 0xF000 + code), child.get(f"{W}font", ""))
        elif child.tag == f"{W}t":
            child.text = as_shown(child.text or "", font)
            sign = as_underlined(child.text)
            if sign != child.text and styles.run_value(paragraph, run, "u") not in (None, "none"):
                child.text = sign
        elif child.tag == f"{W}instrText" and _UNSTORED_FIELD.match(child.text or ""):
            field = " ".join((child.text or "").split())[:60]
            run.set("doubt", f"what the field '{field}' shows is not in the file, and is left out. Type it.")


def _settle_emphasis(run: Element, paragraph: Element, styles: Styles, *, follows_figure: bool) -> None:
    def has(name: str) -> bool:
        return is_on(styles.run_value(paragraph, run, name))

    switches = {"b": has("b"), "i": has("i"), "strike": has("strike") or has("dstrike")}
    size = styles.size(paragraph, run)
    is_lifted = number(styles.run_value(paragraph, run, "position"), 0) >= _RAISED
    script = styles.run_value(paragraph, run, "vertAlign")
    if is_lifted and (follows_figure or size < styles.size(paragraph, None)):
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
