"""Writes styled text as Markdown that shows the same words, with no more backslashes than it needs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from urllib.parse import quote

from markdown_it import MarkdownIt

from ..read.documents.document import Picture, Span, Text, merged

_SPECIAL = re.compile(
    r"[*`]|\\(?![^\W_]| )|(?<![^\W_])_|_(?![^\W_])|<(?=[A-Za-z/!?]|$)|&(?=#?\w+;)|~(?=~| *$)|(?<!\S)~(?!\d)"
    r"|(?<=\])[(\[]|(?<=\[)[\[^]|(?<=\{)[=:#%{]|^[(\[](?!.*[)\]])"
)
_ADDRESS = re.compile(r"(?<![^\s(])((?:https?://|www\.)[!#-'*-;=?-Z^_a-z~]*[A-Za-z0-9/])")
#: Outermost first: the style, its Markdown, and its tag for where Markdown's signs would not be read as such.
_EMPHASES = (("struck", "~~", "del"), ("bold", "**", "b"), ("italic", "*", "i"))


def escape(words: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", words)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable("strikethrough").disable("escape")


@dataclass
class TextWriter:
    #: From a link and its words to its address, or to nothing if it is to be no link.
    address: Callable[[str, str], str]
    image_path: Callable[[Picture], str]
    note_label: Callable[[str], str]

    def write(self, text: Text) -> str:
        """Line breaks stay as newlines."""
        parts: list[str] = []
        for address, spans in self._by_address(text):
            written = self._emphasised(spans, 0, use_tags=False)
            if _has_stray_signs(written):
                written = self._emphasised(spans, 0, use_tags=True)
            if address:
                address = quote(address, safe="%/:=&?~#+!$,;'@")
                bracketed = re.sub(r"(?<!\\)[\[\]]", r"\\\g<0>", written)
                has_markup = any(span.picture or span.note or span.style.code for span in spans)
                written = _wrap(written if has_markup else bracketed, "[", f"]({address})")
            # "!" before a link would make an image of it.
            if parts and parts[-1].endswith("!") and written.startswith("["):
                parts[-1] = parts[-1][:-1] + "\\!"
            parts.append(written)
        return re.sub(r" *\n *", "\n", re.sub(r"[ \t]+", " ", "".join(parts))).strip()

    def _by_address(self, text: Text) -> list[tuple[str, Text]]:
        """Returns each link's address and spans, and the spans between links with no address.

        A link that is to be none joins its neighbours, so that emphasis runs on through it.
        """
        runs: list[tuple[str, Text]] = []
        for link, group in groupby(text, lambda span: span.style.link):
            spans = list(group)
            address = self.address(link, "".join(span.text for span in spans).strip()) if link else ""
            if not address:
                before = runs.pop()[1] if runs and not runs[-1][0] else []
                unlinked = [replace(span, style=replace(span.style, link="")) for span in spans]
                spans = merged([*before, *unlinked])
            runs.append((address, spans))
        return runs

    def _emphasised(self, spans: list[Span], at: int, use_tags: bool) -> str:
        if at == len(_EMPHASES):
            return "".join(map(self._span, spans))
        name, sign, tag = _EMPHASES[at]
        parts = []
        for is_on, group in groupby(zip(spans, _bridged(spans, name), strict=True), lambda pair: pair[1]):
            own = [span for span, _ in group]
            inner = self._emphasised(own, at + 1, use_tags)
            # Emphasis on punctuation alone says nothing, but striking it out does.
            if is_on and (name == "struck" or any(map(str.isalnum, "".join(span.text for span in own)))):
                inner = _wrap(inner, f"<{tag}>", f"</{tag}>") if use_tags else _wrap(inner, sign, sign)
            parts.append(inner)
        return "".join(parts)

    def _span(self, span: Span) -> str:
        if span.picture:
            description = re.sub(r"[\[\]\\`<]", r"\\\g<0>", span.picture.description).replace("*", "\\*")
            return f"![{description}]({self.image_path(span.picture)})"
        if span.note:
            return self.note_label(span.note)
        is_code = span.style.code and "`" not in span.text
        written = _wrap(span.text, "`", "`") if is_code else _with_links(span)
        script = span.style.script
        return _wrap(written, f"<{script}>", f"</{script}>") if script else written


def _with_links(span: Span) -> str:
    """The site would take a bare address to run on into the stars or the backslash after it."""
    if span.style.link.startswith("http"):
        return escape(span.text)
    parts = _ADDRESS.split(span.text)
    parts[::2] = map(escape, parts[::2])
    for at in range(1, len(parts), 2):
        address = parts[at]
        parts[at] = f"<{address}>" if address[0] == "h" else f"[{escape(address)}](http://{address})"
    return "".join(parts)


def _bridged(spans: list[Span], name: str) -> list[bool]:
    """Whether each span has a style. A space between two that have it does too."""
    flags: list[bool] = [getattr(span.style, name) for span in spans]
    for at in range(1, len(spans) - 1):
        if spans[at].text == " ":
            flags[at] = flags[at - 1] and flags[at + 1]
    return flags


def _wrap(written: str, opening: str, closing: str) -> str:
    """Spaces at either end stay outside."""
    core = written.strip()
    start = written.find(core)
    return f"{written[:start]}{opening}{core}{closing}{written[start + len(core) :]}" if core else written


def _has_stray_signs(written: str) -> bool:
    unescaped = re.sub(r"\\[^\w\s]|\\_", ",", written)
    if "*" not in unescaped and "~~" not in unescaped:
        return False
    tokens = _parser().parseInline(unescaped)[0].children or ()
    return any(token.type == "text" and ("*" in token.content or "~~" in token.content) for token in tokens)
