"""The versions of a part as HTML. Each follows a label that names its choices.

A reader without scripts sees that. static/js/options/ keeps the chosen one.
"""

import json
from collections.abc import Sequence

from calculators.kit.answers.markup import tag
from calculators.kit.language import _

from .options import Choices, Variant


def versions_html(
    choices: Choices, variants: Sequence[Variant[str | None]], within: str = "div", columns: int = 1
) -> str:
    """Returns the variants as HTML, each after its label.

    `within` is div or span for any blocks or text. In a table, ul, dl or select, each is one element.
    """
    if len(variants) < 2:
        return "".join(each.value or "" for each in variants)
    html = []
    for at, variant in enumerate(variants):
        other = " data-other" if at else ""
        content = (variant.value or "").strip()
        label = _label(choices, variant, within, columns)
        html.append(label.replace(" ", f"{other} ", 1))
        if content and within in ("div", "span"):
            html.append(f'<{within} data-version="text"{other}>{content}</{within}>')
        elif content:
            html.append(content.replace(">", f" data-version{other}>", 1))
    return "".join(html)


def _label(choices: Choices, variant: Variant[str | None], within: str, columns: int) -> str:
    words = choices.words(variant.when)
    when = json.dumps(variant.when, ensure_ascii=False, separators=(",", ":"))
    attributes = {"class_": "version-name", "data_when": when}
    if not (variant.value or "").strip():
        words, attributes["hidden"] = _("Left out (%(options)s)", options=words), "hidden"
    name = tag("small", words)
    if within == "table":
        return str(tag("tr", tag("td", name, colspan=columns), **attributes))
    if within == "dl":
        return str(tag("div", tag("dt", name), tag("dd"), **attributes))
    if within == "select":
        return str(tag("option", words, **attributes | {"hidden": "hidden"}))
    return str(tag("li" if within == "ul" else "span", name, **attributes))
