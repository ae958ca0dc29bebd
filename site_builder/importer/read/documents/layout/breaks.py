"""Decides whether a line goes on with a paragraph or starts another."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from .....rule_numbers import chapter_of
from ..counters import counts_on
from ..labels import LEADER, ends_sentence, follows, marker_of, rule_of
from .page import TextLine

#: In ems, the least that counts as an indent.
INDENT = 0.5
_ENOUGH_WRAPPED = 20
_BROKEN_WORD = re.compile(r"[^\W\d][-‐\xad]$|[0-9][-–]$")
#: How each line of a list of modifiers starts.
_SIGNED = re.compile(r"[-+−–] ?[0-9]")
#: How a rule in a book's own style starts, as RS.1 and R203 do.
_LETTERED_RULE = re.compile(r"[A-Z]{1,5}(?:(?<=\w\w)\.[0-9]+|[0-9]{3})[a-z]? [A-Z]")
_REMARK = re.compile(r"\([a-z]{3}")
_LABEL = re.compile(r"[^:.,]{1,25}: ")
_TITLE_IN_CAPITALS = re.compile(r"[A-Z][A-Z -]{3,}(?::|$)")


def _step(above: TextLine, line: TextLine) -> float | None:
    """From baseline to baseline, in ems. None if the line is in another column or on another page."""
    is_under = line.page == above.page and line.baseline > above.baseline and line.left < above.column.right
    return (line.baseline - above.baseline) / line.size if is_under else None


def _runs_on(above: TextLine, line: TextLine) -> bool:
    is_remark = bool(_REMARK.match(line.text)) and above.width > 0.75 * above.column.width
    return (line.starts_small or is_remark) and not ends_sentence(above.text) and not marker_of(line.text)


def _opening_rule(line: TextLine) -> str:
    """The number with which a line starts, unless the line is one of contents."""
    rule = rule_of(line.text)
    return rule["number"] if rule and not LEADER.search(line.text) else ""


def _small_words(lines: Sequence[TextLine]) -> set[str]:
    """Returns the book's words such as "the" and "of", with which no paragraph ends."""
    words = Counter(word.text for line in lines for word in line.words)
    common = [word for word, _ in words.most_common() if word.isalpha()][:25]
    # "Unit" and "hex" are as common, but sentences end with them.
    return {
        word for word in common if word.islower() and len(word) < 5 and 25 * words[f"{word}."] < words[word]
    }


class Breaks:
    """Learns the book's habits from all its lines, and is then asked about each in turn."""

    def __init__(self, lines: Sequence[TextLine], body_size: float, *, exact: bool) -> None:
        """Without `exact`, the widths of words are only estimates."""
        self._body_size, self._exact = body_size, exact
        wrapped = [(above, line) for above, line in pairwise(lines) if _runs_on(above, line)]
        self._usual_width = median([above.width for above, _ in wrapped] or [0])
        #: How far each line that was wrapped would have reached with one more word, from the least.
        self._reaches = sorted(
            _reach(above, line) for above, line in wrapped if above.width > 0.75 * self._usual_width
        )
        self._openings = Counter(map(_opening_rule, lines))
        steps: defaultdict[float, Counter[float]] = defaultdict(Counter)
        for above, line in wrapped:
            if step := _step(above, line):
                steps[line.size][round(step, 2)] += 1
        self._leading = {
            size: found.most_common(1)[0][0] for size, found in steps.items() if found.total() > 2
        }
        numbered = [line.words[0].style.bold for line in lines if rule_of(line.text)]
        self._rules_are_bold = sum(numbered) > len(numbered) / 2
        self._last_rule = ""
        self._last_counters: deque[str] = deque([""], maxlen=20)
        self._small_words = _small_words(lines)

    def continues(self, paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None) -> bool:
        goes_on = bool(paragraph) and self._continues(paragraph, line, following)
        if not goes_on:
            self._last_rule = _opening_rule(line) or self._last_rule
            if (marker := marker_of(line.text)) and marker["counter"]:
                self._last_counters.append(marker["counter"])
        return goes_on

    def _continues(self, paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None) -> bool:
        above = paragraph[-1]
        step, leading = (
            _step(above, line),
            self._leading.get(line.size, self._leading.get(self._body_size, 1.25)),
        )
        runs_on = _runs_on(above, line)
        is_large = line.size > 1.15 * self._body_size
        if abs(line.size - above.size) > (0.2 if runs_on else 0.07) * line.size:
            return False
        if LEADER.search(above.text) and not above.text.endswith((",", ";", ".")):
            return False
        last_word = above.words[-1].text
        is_cut_short = _BROKEN_WORD.search(last_word) or (
            len(above.words) > 2 and last_word in self._small_words
        )
        # Text that was taken from a PDF has empty lines where a column ended, or beside the other column.
        is_unfinished = (
            not self._exact and (runs_on or is_cut_short) and above.width > 0.8 * self._usual_width
        )
        if step and step > leading * (1.6 if runs_on else 1.3 if is_large else 1.17) and not is_unfinished:
            return False
        if step and self._exact and _is_set_aside(above, line, runs_on):
            return False
        is_lettered_title = line.text[:1].islower() and not line.starts_small
        if is_lettered_title and (step is None or ends_sentence(above.text)):
            return False
        if _LETTERED_RULE.match(line.text) and ends_sentence(above.text):
            return False
        if _SIGNED.match(line.text) and (_SIGNED.match(paragraph[0].text) or above.text.endswith(":")):
            return False
        if _closes_bracket(paragraph, line):
            return True
        if marker := marker_of(line.text):
            if following and _opens_list(marker, marker_of(following.text)):
                return False
            return not marker["bullet"] and self._is_false_marker(paragraph, line, following, marker)
        if (rule := rule_of(line.text)) and self._starts_rule(paragraph, line, rule):
            return False
        if step is None and not runs_on and line.is_bold and not above.words[-1].style.bold:
            return False
        if line.is_bold and not above.is_bold and ends_sentence(above.text) and not runs_on:
            return False
        # Across a column's end, no space above a title shows that it is one.
        if step is None and ends_sentence(above.text) and _TITLE_IN_CAPITALS.match(line.text):
            return False
        if is_large:
            return step is not None and not ends_sentence(above.text)
        if all(each.is_bold for each in paragraph):
            if line.is_bold and step and not ends_sentence(above.text):
                is_subtitle = above.text.isupper() and not line.text.isupper() and line.text[0].isupper()
                return line.words[0].style == above.words[-1].style and not is_subtitle
            # A picture may narrow the column on either side.
            left = min(above.left, line.left) if step else above.column.left
            is_full = above.width > 0.7 * (min(above.column.right, above.stop) - left)
            if line.words[0].style.bold and is_full:
                return not ends_sentence(above.text)
            is_short = self._is_short(paragraph, line, following)
            # A title that leads into its paragraph may fill the first line.
            leads_in = (
                is_full and (ends_sentence(above.text) or above.text.endswith(("–", "—"))) and not is_short
            )
            if not line.words[0].style.bold and (not runs_on or is_short) and not leads_in:
                return False
        leads_to_reference = rule and last_word.isalpha() and last_word.islower() and len(paragraph) > 1
        if step and last_word.isalpha() and last_word.islower() and _hangs_in_item(paragraph, line):
            return True
        if step and len(paragraph) == 1 and _is_indented_opening(above, line):
            return True
        if runs_on or is_cut_short or leads_to_reference:
            return True
        if self._is_short(paragraph, line, following) or _is_next_entry(paragraph, line, following):
            return False
        if (
            not self._exact
            and ends_sentence(above.text)
            and _LABEL.match(line.text)
            and _LABEL.match(paragraph[0].text)
        ):
            return False
        return not self._is_indented_anew(paragraph, line, following)

    def _is_false_marker(
        self, paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None, marker: re.Match[str]
    ) -> bool:
        """A sentence may reach a new line just at a dash, or at the number in "as in step 3."."""
        above, own = paragraph[-1].text, marker_of(paragraph[0].text)
        if ends_sentence(above) or above.endswith(";") or self._is_short(paragraph, line, following):
            return False
        if own and own.lastgroup == marker.lastgroup:
            is_next = (
                marker["dash"] == own["dash"]
                if marker["dash"]
                else counts_on(own["counter"], marker["counter"])
            )
            return not is_next or line.indent > paragraph[0].indent + INDENT * line.size
        counter = marker["counter"]
        is_stray = counter and not any(counts_on(each, counter) for each in self._last_counters)
        return not own or bool(is_stray) or line.indent > paragraph[0].indent + INDENT * line.size

    def _starts_rule(self, paragraph: Sequence[TextLine], line: TextLine, rule: re.Match[str]) -> bool:
        """A line may also start with a reference to a rule."""
        rest, above = rule.string[rule.end() :], paragraph[-1]
        if rest[:1].islower() or (rule[0].rstrip().endswith((")", "]")) and rule[0][0] not in "(["):
            return False
        is_next = follows(self._last_rule, rule["number"])
        is_after_end = ends_sentence(above.text) or above.is_bold
        # The only line with this number is the rule, though the one before lacks its full stop or is astray.
        is_only = self._openings[rule["number"]] == 1 and next(filter(str.isalnum, rest), "").isupper()
        in_chapter = chapter_of(rule["number"]) == chapter_of(self._last_rule or "1")
        if is_only and ((is_next and (in_chapter or self._last_rule)) or (in_chapter and is_after_end)):
            return True
        if self._rules_are_bold:
            return any(word.style.bold for word in line.words[:2]) and (is_next or is_after_end)
        return is_next and (is_after_end or len(line.parts) > 1)

    def _is_short(self, paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None) -> bool:
        """Whether the paragraph's last line had room for the next word, so that it was ended on purpose."""
        above = paragraph[-1]
        if self._exact or len(self._reaches) < _ENOUGH_WRAPPED:
            return _has_room(paragraph, line, following)
        # It has to be shorter than nearly all the wrapped lines, and far shorter in mid-sentence.
        full = self._reaches[len(self._reaches) // 15]
        return _reach(above, line) < (full if ends_sentence(above.text) else 0.85 * full)

    def _is_indented_anew(
        self, paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None
    ) -> bool:
        above, first, least = paragraph[-1], paragraph[0], INDENT * line.size
        shift = line.indent - above.indent
        is_hanging = len(paragraph) > 1 and paragraph[1].indent > first.indent + least
        if is_hanging and shift < -least and abs(line.indent - first.indent) < least:
            return True
        if not ends_sentence(above.text):
            return False
        if _step(above, line) is None and line.words[0].style.bold and not above.words[-1].style.bold:
            return True
        if len(paragraph) > 1 or (marker_of(first.text) and shift < 0):
            return abs(shift) > least
        is_first_line = following and _runs_on(line, following) and following.indent < line.indent - least
        return bool(is_first_line) and not marker_of(first.text)


def _is_set_aside(above: TextLine, line: TextLine, runs_on: bool) -> bool:
    """Returns whether one line is in other type and centred or far to the right, as a title may be."""
    margins = above.indent, above.column.right - above.right
    if (
        above.is_bold
        and not line.is_bold
        and min(margins) > 2.5 * above.size > 2 * abs(margins[0] - margins[1])
    ):
        return not runs_on
    if above.words[-1].style == line.words[0].style:
        return False
    return line.left > above.right or (above.left - line.left > 6 * line.size and not runs_on)


def _closes_bracket(paragraph: Sequence[TextLine], line: TextLine) -> bool:
    """Returns whether a line's first word closes a bracket, as in "(see p. 5)", and so numbers no item."""
    if not line.words[0].text.endswith(")") or "(" in line.words[0].text:
        return False
    before = " ".join(each.text for each in paragraph[-3:])
    return before.rfind("(") > before.rfind(")")


def _is_indented_opening(first: TextLine, line: TextLine) -> bool:
    """Returns whether a first line is indented and nearly full, and stops in mid-sentence."""
    is_indented = (
        abs(line.indent) < 1 and INDENT < first.indent / first.size < 3 and not marker_of(first.text)
    )
    return is_indented and first.width > 0.75 * first.column.width and first.text[-1].isalpha()


def _hangs_in_item(paragraph: Sequence[TextLine], line: TextLine) -> bool:
    first = paragraph[0]
    return bool(marker_of(first.text)) and len(first.words) > 7 and abs(first.words[1].left - line.left) < 0.5


def _opens_list(marker: re.Match[str], following: re.Match[str] | None) -> bool:
    """Returns whether two lines start as a list does, with such as A. and B."""
    counters = [(each["counter"] or "").strip("().").lower() for each in (marker, following) if each]
    return counters in (["a", "b"], ["1", "2"], ["i", "ii"])


def _is_next_entry(paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None) -> bool:
    """Whether it is the next in a list with no bullets, whose entries have labels or hanging lines."""
    first, least = paragraph[0], INDENT * line.size
    is_hanging = following and _runs_on(line, following) and following.indent > line.indent + least
    are_labelled = len(paragraph) == 1 and _LABEL.match(first.text) and _LABEL.match(line.text)
    return abs(line.indent - first.indent) < least and bool(
        are_labelled or (is_hanging and len(paragraph) == 1)
    )


def _first_word_width(line: TextLine) -> float:
    second = next((word for word in line.words[1:] if word.spaced), None)
    return (second.left if second else line.right) - line.left


def _reach(above: TextLine, line: TextLine) -> float:
    return above.right - above.column.left + _first_word_width(line)


def _has_room(paragraph: Sequence[TextLine], line: TextLine, following: TextLine | None) -> bool:
    above = paragraph[-1]
    right = above.column.right if marker_of(above.text) else min(above.column.right, above.stop)
    # Beside a picture or in a box, lines end sooner than the column does.
    neighbours = [*paragraph[-3:], line, *filter(None, [following])]
    wrapped = [
        one for one, other in pairwise(neighbours) if _runs_on(one, other) and one.column is above.column
    ]
    if wrapped:
        right = min(right, max(each.right for each in wrapped) + line.size)
    # Programs that balance lines leave more room than they must.
    slack = 0.3 if ends_sentence(above.text) else 3 if wrapped else 1.5
    return right - above.right > _first_word_width(line) + slack * line.size
