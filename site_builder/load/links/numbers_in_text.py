"""Tells a reference to a rule from an amount, by the words around a number such as 1.5."""

import re

_BEFORE_AMOUNT = re.compile(
    r"(?:[×+=<≤≥$£€]|\b(?:x|costs?|times|multiplied by|divided by)) ?$", re.IGNORECASE
)
_AFTER_AMOUNT = re.compile(
    r" ?(?:[×%″倍点]|ポイント|ヘクス|[A-Z]{1,2}[PF]s?\b|"
    r"(?:x|times|hex(?:es)?|inch(?:es)?|cm|km|miles|hours|percent)\b"
    r"|(?:[a-z]+ )?(?:points?|factors?)\b)"
)
_BEFORE_REFERENCE = re.compile(
    r"(?:§|ルール|規則|第|\b(?:see(?: also)?|cf\.?|rules?|cases?|sections?|paragraphs?|per|under|exception:?"
    r"|siehe|regel|abschnitt|voir|règle|véase|regla|vedi|regola)) ?\[?$",
    re.IGNORECASE,
)
_AFTER_REFERENCE = re.compile(" ?(?:を?参照|項|節|に従)")
# These are too weak to take the link from a rule that exists, but enough not to warn of one that does not.
_BEFORE_MEASURE = re.compile(
    r"(?:[-−*/>~≈]|\b(?:version|edition|v\.?|about|gets?|gives|equals|is|averages?(?: of)?)) ?$",
    re.IGNORECASE,
)
_AFTER_MEASURE = re.compile(
    r"""["”'°/*]|[ -]?(?:mm|cm|m|in\.|inch|ft|feet|met(?:er|re)s|kg|lbs?|pounds|tons|knots|mph|million|"""
    r"minutes|seconds|days|turns|to [0-9]+\b(?!\.[0-9]))(?![a-z])"
)
_CAPITALISED_WORD = re.compile(" [A-Z]")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]+[g-zG-Z]?")
_COMMON_FRACTION = re.compile(r"[0-9]+\.(?:0+|50?|25|75|33+|6+7?)[g-zG-Z]?")


def is_amount(number: re.Match[str]) -> bool:
    """Returns whether a number is not meant as the rule that has it."""
    return _is_between(number, _BEFORE_AMOUNT, _AFTER_AMOUNT)


def is_surely_a_reference(number: re.Match[str]) -> bool:
    """Returns whether a number that no rule has is worth a warning."""
    if is_amount(number):
        return False
    if not _DECIMAL.fullmatch(number[0]) or _is_between(number, _BEFORE_REFERENCE, _AFTER_REFERENCE):
        return True
    if _is_between(number, _BEFORE_MEASURE, _AFTER_MEASURE):
        return False
    text = number.string
    if text[number.start() - 1 : number.end() + 1] == f"({number[0]})":
        return True
    # It is a figure if it counts Tank Points, or has no word beside it, as in a table's cell.
    is_figure = _CAPITALISED_WORD.match(text, number.end()) or not any(map(str.isalpha, text))
    return not is_figure and not _COMMON_FRACTION.fullmatch(number[0])


def _is_between(number: re.Match[str], before: re.Pattern[str], after: re.Pattern[str]) -> bool:
    if not _DECIMAL.fullmatch(number[0]):
        return False
    return _follows(number, before) or after.match(number.string, number.end()) is not None


def _follows(number: re.Match[str], words: re.Pattern[str]) -> bool:
    return words.search(number.string, max(0, number.start() - 20), number.start()) is not None
