"""Fonts such as Symbol and Wingdings, in which a letter's code stands for a sign: £ is ≤."""

import re
from functools import cache

from mammoth.docx.dingbats import dingbats

_SIGNS: dict[str, dict[int, int]] = {}
for (_font, _code), _sign in dingbats.items():
    # Word also keeps these codes in Unicode's private area.
    _SIGNS.setdefault(_font.casefold(), {}).update({_code: _sign, 0xF000 + _code: _sign})
#: Unicode has Zapf's signs in their order, but for ten that it had already.
_ZAPF = {code: 0x2700 + code - 0x20 for code in range(0x21, 0x7F)} | str.maketrans("%*+Hlnstuw", "☎☛☞★●■▲▼◆◗")
_SIGNS["zapf dingbats"] = _ZAPF | {0xF000 + code: sign for code, sign in _ZAPF.items()}
_IN_PDF_NAME = re.compile(r"(?P<zapf>zapf ?dingbats)|(?P<name>w(?:ing|eb)dings|symbol)[ -]?(?P<number>[23]?)")
_UNDERLINED = {"<": "≤", ">": "≥", "+": "±"}


def as_underlined(text: str) -> str:
    """Returns the sign that a lone underlined one shows, as < does ≤. Other text stays as it is."""
    sign = text.strip()
    return text.replace(sign, _UNDERLINED[sign]) if sign in _UNDERLINED else text


def as_shown(text: str, font: str) -> str:
    """Returns the signs that a font shows for the text. Most fonts show the text itself."""
    return text.translate(_SIGNS.get(font.casefold(), {}))


@cache
def sign_font(name: str) -> str:
    """Returns the font of signs that a PDF means by a name such as ABCDEF+Wingdings3, or else ""."""
    found = _IN_PDF_NAME.search(name.casefold())
    if not found:
        return ""
    return "zapf dingbats" if found["zapf"] else f"{found['name']} {found['number']}".strip()
