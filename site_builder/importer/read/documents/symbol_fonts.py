"""Fonts such as Symbol and Wingdings, in which a letter's code stands for a sign: £ is ≤."""

from mammoth.docx.dingbats import dingbats

_SIGNS: dict[str, dict[int, int]] = {}
for (_font, _code), _sign in dingbats.items():
    # Word also keeps these codes in Unicode's private area.
    _SIGNS.setdefault(_font.casefold(), {}).update({_code: _sign, 0xF000 + _code: _sign})
_UNDERLINED = {"<": "≤", ">": "≥", "+": "±"}


def as_underlined(text: str) -> str:
    """Returns the sign that a lone underlined one shows, as < does ≤. Other text stays as it is."""
    sign = text.strip()
    return text.replace(sign, _UNDERLINED[sign]) if sign in _UNDERLINED else text


def as_shown(text: str, font: str) -> str:
    """Returns the signs that a font shows for the text. Most fonts show the text itself."""
    return text.translate(_SIGNS.get(font.casefold(), {}))
