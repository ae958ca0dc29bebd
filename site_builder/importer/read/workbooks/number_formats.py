"""A workbook's number or text, as its cell shows it."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_FRACTION = r"(?:[#0]+\\? +)?[?#0]+/(?:[?#]+|[1-9][0-9]*)"
_DIGITS = r"[#0?][#0?,]*(?:\.[#0?]*,*)?|\.[#0?]+"
_TOKEN = re.compile(rf"{_LITERAL}|(?P<number>(?i:general)|@|{_FRACTION}|{_DIGITS})|.", re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|[<>=]) ?(-?[0-9]*\.?[0-9]+)\]")
_TESTS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, "<>": operator.ne}
_TESTS |= {">": operator.gt, ">=": operator.ge}
_LONGEST_CODE = 255
_Section = list[re.Match[str]]


def format_number(value: float, code: str) -> str:
    """An exponent is not followed: such a number is given in full."""
    number = Decimal(f"{value:.15g}")
    if len(code) > _LONGEST_CODE or not number.is_finite() or re.search(r"[0#][Ee][+-]", code):
        return f"{number:f}"
    tokens, is_signed = _section_for(number, _sections(code)[:3])
    size = abs(number) * (100 if any(token[0] == "%" for token in tokens) else 1)
    codes = [token[0] for token in tokens if token["number"]]
    if len(codes) > 1 and "".join(codes).strip("#0?"):
        return f"{number:f}"
    groups = _groups(size, codes) if len(codes) > 1 else [_digits(size, code) for code in codes]
    shown = "".join(groups.pop(0) if token["number"] else _literal(token[0]) for token in tokens)
    has_digits = codes and re.search("[1-9]", shown)
    return ("-" if number < 0 and is_signed and has_digits else "") + shown.strip()


def format_text(text: str, code: str) -> str:
    sections = _sections(code[:_LONGEST_CODE])
    if len(sections) < 4 and not any(token[0] == "@" for token in sections[-1]):
        return text
    return "".join(text if token["number"] else _literal(token[0]) for token in sections[-1])


def has_empty_section(code: str) -> bool:
    """Returns whether a format shows nothing for some values."""
    return bool(code) and not all(format_number(value, code) for value in (1, -1, 0))


def _sections(code: str) -> list[_Section]:
    sections: list[_Section] = [[]]
    for token in _TOKEN.finditer(code):
        if token[0] == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(number: Decimal, sections: list[_Section]) -> tuple[_Section, bool]:
    """Returns the first section whose condition holds, and whether it shows a minus unasked."""
    if len(sections) > 1 and any(token[0] == "@" for token in sections[-1]):
        sections = sections[:-1]
    for at, tokens in enumerate(sections):
        usual = "[<0]" if at else "[>0]" if len(sections) == 3 else "[>=0]"
        written = next(filter(None, (_CONDITION.fullmatch(token[0]) for token in tokens)), None)
        if not written and at == len(sections) - 1:
            return tokens, at != 1 or any(_CONDITION.fullmatch(token[0]) for token in sections[0])
        test, limit = _CONDITION.findall(written[0] if written else usual)[0]
        if _TESTS[test](number, Decimal(limit)):
            return tokens, not (test in ("<", "<=", "=") and Decimal(limit) <= 0)
    return _sections("General")[0], True


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def _groups(size: Decimal, codes: list[str]) -> list[str]:
    """Returns the digits for each part of a format such as 0"-"0, which shows 23 as 2-3."""
    digits = _digits(size, "".join(codes))
    groups: list[str] = []
    for code in reversed(codes[1:]):
        groups.insert(0, digits[-len(code) :])
        digits = digits[: -len(code)]
    return [digits, *groups]


def _digits(size: Decimal, code: str) -> str:
    if code.lower() in ("general", "@"):
        return f"{size.normalize():f}"
    if "/" in code:
        return _fraction(Fraction(size), code)
    whole, _, decimals = code.partition(".")
    # Each comma after the last digit stands for a thousand.
    size /= 1000 ** (len(code) - len(code.rstrip(",")))
    decimals = decimals.rstrip(",")
    rounded = size.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=1000))
    before, _, after = format(rounded, ",f" if "," in whole.rstrip(",") else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    before = "" if before == "0" and not after and "0" not in code else before
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(size: Fraction, code: str) -> str:
    under = code.partition("/")[2]
    bottom = int(under) if under.isdigit() else size.limit_denominator(10 ** len(under) - 1).denominator
    top = round(size * bottom)
    if " " not in code:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
