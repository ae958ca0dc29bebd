"""Writes a formula of Word or of MathML on one line."""

from collections.abc import Sequence

#: What stands between the parts of each kind, by its name in Word and in MathML.
_JOINTS = {"f": "/", "mfrac": "/", "sSup": "^", "msup": "^", "sSub": "_", "msub": "_", "rad": "√"}


def join_formula(kind: str, parts: Sequence[str]) -> str:
    parts = [part for part in parts if part]
    grouped = [part if part.isalnum() else f"({part})" for part in parts]
    if kind == "msqrt" or (kind == "rad" and len(parts) == 1):
        return f"√({''.join(parts)})" if len(parts) > 1 else "√" + "".join(grouped)
    if kind in ("d", "mfenced"):
        return f"({', '.join(parts)})"
    if kind in _JOINTS:
        return _JOINTS[kind].join(grouped)
    text = ""
    for part in parts:
        # 1 and ½ must not become 11/2.
        text += f" {part}" if text[-1:].isdigit() and part[0].isdigit() and "/" in part else part
    return text


def formula_doubt(text: str) -> str:
    return f"an equation is written on one line, as '{text[:60]}'. Check it."
