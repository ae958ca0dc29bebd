"""Makes paragraphs, list items and listings of lines."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..document import BULLET, Block, Listing, Paragraph, Span, Style, cut
from ..labels import ends_sentence, marker_of, rule_of
from .asides import with_asides_moved, with_lists_led_in
from .breaks import INDENT, Breaks
from .hyphens import joined_lines
from .page import Colour, TextLine

#: As a multiple of the body's size, what a heading counts as that only its colour sets off.
_HEADING_SIZE = 1.13


def paragraphs_of(items: Sequence[TextLine | Block], body_size: float, *, exact: bool) -> list[Block]:
    items = [each for item in items for each in _title_apart(item, body_size)]
    lines = [item for item in items if isinstance(item, TextLine)]
    breaks, following = Breaks(lines, body_size, exact=exact), dict(pairwise(lines))
    # Some books are typed throughout.
    has_listings = sum(map(_is_typed, lines)) < len(lines) / 2
    groups: list[list[TextLine] | Block] = []
    current: list[TextLine] = []
    for item in items:
        if not isinstance(item, TextLine):
            groups.append(item)
            current = []
            continue
        in_listing = has_listings and current and _is_typed(current[0]) and _is_typed(item)
        current = current or _beside_picture(groups, item)
        before = current if current and current[-1].frame is item.frame else []
        if not in_listing and not breaks.continues(before, item, following.get(item)):
            current = _interrupted(groups, item)
            if not current:
                groups.append(current)
        current.append(item)
    groups = with_lists_led_in(groups, body_size)
    lists, body_colour = _Lists(), _commonest_colour(lines)
    blocks: list[Block] = []
    for group in with_asides_moved(groups, body_size) if exact else groups:
        if not isinstance(group, list):
            blocks.append(group)
        elif has_listings and len(group) > 1 and all(map(_is_typed, group)):
            blocks.append(listing_of(group))
        else:
            paragraph = lists.paragraph(group, body_size)
            if _may_be_title(group):
                _set_off(paragraph, group[0], body_colour)
            blocks.append(paragraph)
    _restore_lone_markers(blocks, lists.typed_markers)
    return blocks


def _title_apart(item: TextLine | Block, body_size: float) -> list[TextLine | Block]:
    """A heading may share its line with a remark in smaller type."""
    if isinstance(item, TextLine) and len(item.parts) == 2:
        title, remark = item.parts
        is_larger = title.size > 1.12 * max(remark.size, body_size)
        if is_larger and sum(map(str.isalpha, title.text)) > 2 and len(remark.words) > 1:
            return [TextLine([part], item.column, item.page) for part in item.parts]
    return [item]


def _commonest_colour(lines: list[TextLine]) -> Colour:
    return Counter(line.words[-1].colour for line in lines).most_common(1)[0][0] if lines else ()


def _differ(one: Colour, other: Colour) -> bool:
    return any(abs(mine - theirs) > 60 for mine, theirs in zip(one, other, strict=False))


def _may_be_title(lines: list[TextLine]) -> bool:
    """Returns whether a paragraph is one short line, at the edge or centred."""
    line = lines[0]
    is_alone = len(lines) == 1 and len(line.parts) < 3 and not marker_of(line.text)
    is_short = line.width < 0.8 * line.column.width and not line.text.endswith((",", ";"))
    # One that is set in from the edge is a label within a list.
    is_set_in = 2 * line.size < line.indent < line.column.right - line.right - 2 * line.size
    return is_alone and is_short and not is_set_in


def _set_off(title: Paragraph, line: TextLine, body_colour: Colour) -> None:
    """Turns a title's colour or underline into type by which a heading is known."""
    if all(_differ(word.colour, body_colour) for word in line.words) and not ends_sentence(line.text):
        title.size = max(title.size, _HEADING_SIZE)
    # A web address is underlined as a link.
    elif all(word.underlined for word in line.words) and not line.is_bold and "/" not in line.text:
        # Bold italics rank under bold, as an underline does.
        title.text = [replace(span, style=replace(span.style, bold=True, italic=True)) for span in title.text]


def _restore_lone_markers(blocks: list[Block], typed: dict[Paragraph, str]) -> None:
    """With no other item near, a star is a footnote's, a dash is a result, and a letter is an initial."""
    for at, block in enumerate(blocks):
        if isinstance(block, Paragraph) and (sign := typed.get(block)):
            near = [
                typed.get(each, "") for each in blocks[max(at - 3, 0) : at + 4] if isinstance(each, Paragraph)
            ]
            is_alone = (
                sum(other == sign or (other[:1].isalnum() and sign[0].isalnum()) for other in near) == 1
            )
            if is_alone and not sign[0].isdigit():
                block.text = [Span(f"{sign} ", block.text[0].style if block.text else Style()), *block.text]
                block.marker, block.depth = "", block.depth - 1


def _is_typed(line: TextLine) -> bool:
    return all(word.style.code for word in line.words)


def _beside_picture(groups: list[list[TextLine] | Block], line: TextLine) -> list[TextLine]:
    """Returns the paragraph just above a line, where only a picture at its side has come between them."""
    last = next((group for group in groups[:-4:-1] if isinstance(group, list)), [])
    is_under = (
        last and last[-1].column is line.column and 0 < line.baseline - last[-1].baseline < 1.6 * line.size
    )
    return last if is_under else []


def _interrupted(groups: list[list[TextLine] | Block], line: TextLine) -> list[TextLine]:
    """The paragraph whose sentence a line takes up, after a picture, a table or small print."""
    if marker_of(line.text):
        return []
    if not line.starts_small:
        earlier = [group for group in groups[:-8:-1] if isinstance(group, list)]
        carried = (group for group in earlier if _is_carried_over(group, line, group is earlier[0]))
        return next((group for group in carried if group is not groups[-1]), [])
    has_break = False
    for group in groups[:-8:-1]:
        if not isinstance(group, list) or group[-1].size < line.size - 0.5:
            has_break = True
        elif len(group) > 1 or group[0].width > 0.8 * group[0].column.width:
            is_open = not ends_sentence(group[-1].text) and abs(group[-1].size - line.size) < 0.5
            return group if has_break and is_open else []
        elif group[0].size > line.size + 1 or rule_of(group[0].text):
            break
    return []


def _is_carried_over(group: list[TextLine], line: TextLine, is_latest: bool) -> bool:
    """Returns whether a sentence that fills the last line of its column goes on with this one.

    On one page, the file has to hold them in turn. Over a page's end, the group must be the latest text.
    """
    last = group[-1]
    is_next = last.page == line.page and last.order + len(last.parts) == line.order and line.top < last.top
    is_full = line.width > 0.9 * line.column.width or (line.indent < 1 and ends_sentence(line.text))
    is_next = is_next or (is_latest and last.page + 1 == line.page and is_full and len(line.parts) == 1)
    is_alike = last.size == line.size and last.words[-1].style == line.words[0].style
    is_open = len(group) > 1 and last.column.right - last.right < last.size and not ends_sentence(last.text)
    return is_next and is_alike and is_open and not rule_of(line.text)


def listing_of(lines: Sequence[TextLine]) -> Listing:
    """Keeps each word near its place, in letters of one width."""
    words = [word for line in lines for word in line.words]
    letter = sum(word.width for word in words) / max(sum(len(word.text) for word in words), 1) or 1
    left = min(line.indent for line in lines)
    typed = []
    for line in lines:
        text = ""
        for part in line.parts:
            text = f"{text} ".lstrip(" " if not text else "").ljust(
                round((part.left - line.column.left - left) / letter)
            )
            text += part.text
        typed.append(text)
    return Listing("\n".join(typed), lines[0].page)


class _Lists:
    """Tells how deep in lists each paragraph is, from the indents of the items before it."""

    def __init__(self) -> None:
        self._indents: list[float] = []
        #: Where the text of the last few items starts. A paragraph that goes on with one starts there too.
        self._text_indents: list[float] = []
        #: What opened each item that has no true bullet.
        self.typed_markers: dict[Paragraph, str] = {}

    def paragraph(self, lines: list[TextLine], body_size: float) -> Paragraph:
        first, least = lines[0], INDENT * body_size
        paragraph = Paragraph(joined_lines(lines), first.page, size=first.size / body_size)
        paragraph.indent = first.indent / body_size
        marker = marker_of("".join(span.text for span in paragraph.text))
        indent = first.indent if marker else min(line.indent for line in lines)
        if not marker and not any(abs(indent - each) < 0.35 * body_size for each in self._text_indents):
            self._indents.clear()
        # An item takes the place of the one at its own indent.
        while self._indents and indent < self._indents[-1] + least:
            self._indents.pop()
        if marker and paragraph.size < 1.1:
            self._indents.append(indent)
            starts = [word.left - first.column.left for word in first.words[1:2]]
            self._text_indents = [*self._text_indents[-6:], *starts, *(line.indent for line in lines[1:2])]
            paragraph.marker = marker["counter"] or BULLET
            self.typed_markers[paragraph] = marker["counter"] or marker["dash"] or ""
            paragraph.text = cut(paragraph.text, marker.end())[1]
        elif (
            paragraph.size >= 1.1
            or rule_of(first.text)
            or (len(lines) == 1 and not ends_sentence(first.text))
        ):
            self._indents.clear()
        paragraph.depth = len(self._indents)
        return paragraph
