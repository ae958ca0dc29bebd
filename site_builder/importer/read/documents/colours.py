"""Tells whether text of one colour can be read on another."""

#: Red, green and blue, each from 0 to 1.
Colour = tuple[float, float, float]
BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
_LEAST_CONTRAST = 0.07


def blends(ink: Colour | None, paper: Colour | None) -> bool:
    """None is a colour that cannot be told."""
    if ink is None or paper is None:
        return False
    return all(abs(one - other) < _LEAST_CONTRAST for one, other in zip(ink, paper, strict=True))


def from_hex(code: str | None) -> Colour | None:
    """Returns the colour of a code such as FFCC00, or None for anything else."""
    try:
        red, green, blue = bytes.fromhex(code or "")
    except ValueError:
        return None
    return red / 255, green / 255, blue / 255
