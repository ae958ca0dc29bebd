"""Rewrites what mammoth would pass over in forms that it reads, and notes what HTML cannot say."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from .....rule_numbers import opening_number
from ..document import BULLET
from ..labels import marker_of
from .shapes import is_shape
from .shown import new_run, own_runs
from .styles import Styles, W, number, value

#: Elements that only wrap text.
_WRAPPERS = {W + name for name in ("fldSimple", "ruby", "rubyBase", "dir", "bdo")}
_MOST_COLUMNS = 63


@dataclass
class Facts:
    """What is known of a paragraph, which finds it again by a bookmark."""

    level: int = 0
    marker: str = ""
    depth: int = 0
    size: float = 1


def simplify(parent: Element) -> None:
    parent[:] = list(_plain_children(parent, parent.tag in (f"{W}tbl", f"{W}tr")))
    for child in parent:
        simplify(child)
    if parent.tag == f"{W}tr":
        _fill_row(parent)


def _plain_children(parent: Element, in_grid: bool) -> Iterator[Element]:
    """Anything but rows in a table, or cells in a row, would make mammoth lose its merged cells."""
    for child in parent:
        if child.tag in _WRAPPERS or (in_grid and child.tag in (f"{W}sdt", f"{W}sdtContent")):
            yield from _plain_children(child, in_grid)
        elif is_shape(child) and child.find("{*}textbox") is not None:
            # mammoth reads the text of only some forms, and not that of an oval.
            yield from _plain_children(child, in_grid)
        elif child.tag == f"{W}cr":
            yield Element(f"{W}br")
        elif child.tag == f"{W}ptab" or (
            child.tag == f"{W}br" and child.get(f"{W}type") in ("page", "column")
        ):
            yield Element(f"{W}tab")
        elif not (in_grid and child.tag == f"{W}bookmarkStart"):
            yield child


def _fill_row(row: Element) -> None:
    """Puts empty cells before a row that starts late, and gives an old kind of merged cell its span."""
    first = None
    for cell in row.findall(f"{W}tc"):
        merge = value(cell, "tcPr/hMerge")
        if merge in ("1", "continue") and first is not None:
            width = sum(number(value(each, "tcPr/gridSpan"), 1) for each in (first, cell))
            first[0].insert(0, Element(f"{W}gridSpan", {f"{W}val": str(width)}))
            row.remove(cell)
        else:
            first = cell if merge else None
    if skipped := min(number(value(row, "trPr/gridBefore"), 0), _MOST_COLUMNS):
        corner = Element(f"{W}tc")
        SubElement(SubElement(corner, f"{W}tcPr"), f"{W}gridSpan", {f"{W}val": str(skipped)})
        row.insert(0, corner)


def note_facts(root: Element, styles: Styles, is_body: bool) -> dict[str, Facts]:
    """Types each label that is no list's marker, and returns each paragraph's facts by a new bookmark."""
    facts: dict[str, Facts] = {}
    sizes: Counter[int] = Counter()
    in_tables = {paragraph for table in root.iter(f"{W}tbl") for paragraph in table.iter(f"{W}p")}
    for paragraph in list(root.iter(f"{W}p")):
        own_sizes: Counter[int] = Counter()
        for run in own_runs(paragraph):
            if text := "".join(each.text or "" for each in run.findall(f"{W}t")).strip():
                own_sizes[styles.size(paragraph, run)] += len(text)
        sizes.update(own_sizes)
        known = Facts(
            styles.heading_level(paragraph), size=max(own_sizes, key=own_sizes.__getitem__, default=0)
        )
        if label := paragraph.get("label"):
            is_item = label == BULLET or (marker_of(f"{label} ") and not opening_number(label))
            has_place = is_body and paragraph not in in_tables and (own_sizes or label == BULLET)
            if is_item and has_place and not known.level:
                known.marker, known.depth = label, number(paragraph.get("depth"), 1)
            else:
                paragraph.insert(0, new_run(f"{label} ", like=paragraph.find(f"{W}r")))
        if own_sizes and is_body and value(paragraph, "pPr/rPr/del") is None:
            name = f"paragraph {len(facts)}"
            facts[name] = known
            paragraph.insert(0, Element(f"{W}bookmarkStart", {f"{W}name": name}))
    body_size = max(sizes, key=sizes.__getitem__, default=1)
    for known in facts.values():
        known.size /= body_size
    return facts
