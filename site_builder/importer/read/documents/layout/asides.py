"""Moves a boxed example, or other text that stands in the middle of a rule, to the end of its section."""

from ..document import Block
from ..labels import LEADER, ends_sentence, marker_of, rule_of
from .page import TextLine

#: The lines of a paragraph, or a block that is made already.
Group = list[TextLine] | Block
#: In pages, the longest aside. A spread of examples may stand between two halves of a sentence.
_LONGEST = 3


def with_asides_moved(groups: list[Group], body_size: float) -> list[Group]:
    """An aside's heading would otherwise take in the rest of the rule that it interrupts."""
    placed: list[Group] = []
    waiting: list[Group] = []
    for group in groups:
        if isinstance(group, list) and (start := _aside_before(group, placed, body_size)):
            aside, before = placed[start:], placed[start - 1]
            if any(_is_heading(each, body_size) for each in aside):
                waiting += aside
                del placed[start:]
            if isinstance(before, list) and _is_cut_off(before) and not _opens_anew(group):
                before += group
                continue
        elif _is_heading(group, body_size) and isinstance(group, list) and not group[0].frame:
            placed, waiting = placed + waiting, []
        placed.append(group)
    return placed + waiting


def with_lists_led_in(groups: list[Group], body_size: float) -> list[Group]:
    """Moves a figure that parts a list from its opening words to the end of their rule."""
    placed: list[Group] = []
    waiting: list[Group] = []
    for group in groups:
        if isinstance(group, list) and marker_of(group[0].text):
            if start := _after_lead_in(group[0], placed):
                waiting += placed[start:]
                del placed[start:]
        elif isinstance(group, list) and (rule_of(group[0].text) or _is_heading(group, body_size)):
            placed += waiting
            waiting = []
        placed.append(group)
    return placed + waiting


def _after_lead_in(item: TextLine, placed: list[Group]) -> int:
    """Returns the place after the sentence with a colon that the file holds just before this item, or 0."""
    has_words = False
    for at in range(len(placed) - 1, -1, -1):
        if isinstance(before := placed[at], list):
            last = before[-1]
            if last.page == item.page and last.order + len(last.parts) == item.order:
                return at + 1 if has_words and last.text.endswith(":") and not last.is_bold else 0
            # The file's order counts for little against text that is set as the list is.
            is_alike = last.size == item.size and last.words[-1].style == item.words[-1].style
            if last.page != item.page or rule_of(before[0].text) or (is_alike and ends_sentence(last.text)):
                break
            has_words = True
    return 0


def _aside_before(group: list[TextLine], placed: list[Group], body_size: float) -> int:
    """Returns where an aside starts that ends just before this group, or 0."""
    if _is_heading(group, body_size) or not placed:
        return 0
    last = placed[-1]
    if isinstance(last, list) and last[0].frame and not group[0].frame:
        start = len(placed)
        while start and _is_in_frame(placed[start - 1], last[0]):
            start -= 1
        own = [each for each in placed[start:] if isinstance(each, list)]
        return 0 if any(rule_of(each[0].text) for each in own) else start
    if not group[0].starts_small or _opens_anew(group):
        return 0
    if isinstance(last, list) and not ends_sentence(last[-1].text) and not _is_heading(last, body_size):
        return 0
    for at in range(len(placed) - 1, -1, -1):
        if isinstance(before := placed[at], list):
            if not 0 <= group[0].page - before[-1].page <= _LONGEST:
                break
            if _is_cut_off(before) and _ends_column(before, placed[at + 1 : at + 2]):
                return at + 1 if abs(before[-1].size - group[0].size) < 0.5 else 0
            if rule_of(before[0].text):
                break
    return 0


def _is_in_frame(group: Group, line: TextLine) -> bool:
    return group[0].frame is line.frame if isinstance(group, list) else group.place == line.page


def _is_cut_off(group: list[TextLine]) -> bool:
    """Returns whether its last line is full, and stops in mid-sentence."""
    last = group[-1]
    is_full = len(last.words) > 3 and last.column.right - last.right < 0.25 * last.column.width
    return is_full and not ends_sentence(last.text) and not last.is_bold and not LEADER.search(last.text)


def _ends_column(group: list[TextLine], following: list[Group]) -> bool:
    return any(not isinstance(each, list) or each[0].column is not group[-1].column for each in following)


def _opens_anew(group: list[TextLine]) -> bool:
    return bool(marker_of(group[0].text) or rule_of(group[0].text))


def _is_heading(group: Group, body_size: float) -> bool:
    if not isinstance(group, list) or len(group) > 2 or group[-1].text.endswith((".", ",", ";")):
        return False
    return all(line.is_bold or line.size > 1.12 * body_size for line in group)
