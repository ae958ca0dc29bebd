"""Builds HTML and SVG in which text can only be text."""

from collections.abc import Iterable
from typing import TypeAlias

_VOID = {"img", "input"}


class Html(str):
    """Markup that is safe as it stands."""


Content: TypeAlias = "str | float | Iterable[Content] | None"


def _escaped(text: str | float) -> str:
    return str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def html(*content: Content) -> Html:
    parts: list[str] = []
    for part in content:
        if isinstance(part, Html):
            parts.append(part)
        elif isinstance(part, (str, int, float)):
            parts.append(_escaped(part))
        elif part is not None:
            parts.append(html(*part))
    return Html("".join(parts))


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Html:
    """Returns an element.

    Write `class_` for class and `data_x` for data-x. None and False leave an attribute out.
    """
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += "" if value is True else f'="{_escaped(value)}"'
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{html(*content)}</{name}>")


def link(root: str, url: str, *content: Content) -> Html:
    """Returns a link to a site-relative URL, or only its content if there is no URL."""
    # The leading dot keeps a URL such as "javascript:..." a mere path.
    return tag("a", *content, href=(root or "./") + url) if url else html(*content)


def swatch(root: str, name: str) -> Html | None:
    return tag("img", src=f"{root}swatches/{name}.svg", alt="", class_="swatch") if name else None
