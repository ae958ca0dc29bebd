"""How lists count: in figures, in letters or in Roman numerals."""

_NUMERALS = {1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"}
_NUMERALS |= {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}


def counter_text(number: int, kind: str) -> str:
    """`kind` is what the first item gets: 1, 01, a, A, i or I."""
    if kind.lower() not in ("a", "i") or not 0 < number < 4000:
        return f"{number:02}" if kind == "01" else str(number)
    text = ""
    if kind.lower() == "a":
        repeats, letter = divmod(number - 1, 26)
        text = chr(ord("a") + letter) * (repeats + 1)
    else:
        for value, numeral in _NUMERALS.items():
            times, number = divmod(number, value)
            text += numeral * times
    return text.upper() if kind.isupper() else text


#: Each letter and each numeral that a typed list may reach, with the one after it.
_SUCCESSIONS = {(counter_text(at, kind), counter_text(at + 1, kind)) for kind in "ai" for at in range(1, 40)}


def counts_on(before: str, after: str) -> bool:
    """Returns whether one number or letter comes next after another, or else is a first."""
    before, after = (part.strip("().").lower() for part in (before, after))
    if after in ("0", "1", "01", "a", "i"):
        return True
    if before.isdecimal() and after.isdecimal():
        return int(after) == int(before) + 1
    return (before, after) in _SUCCESSIONS
