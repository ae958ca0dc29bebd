"""A page's linked tokens as HTML, by markdown-it's render rules."""

from collections.abc import Sequence
from functools import cache
from html import escape

import nh3
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from calculators.kit.answers.markup import tag

from ...model import Embed, Mark
from ...model.options import ALWAYS, Choices, Variant
from ...model.prose import Section
from ...model.text import span_html
from ...model.version_html import versions_html
from .syntax.html import HARMLESS_ATTRIBUTES, HARMLESS_TAGS
from .syntax.parse import markdown

#: The path from `<game>/rules/<page>/` to the site's root.
ROOT = "../../../"
FOOTNOTES_ANCHOR = "_footnotes"
#: The tag that stands for an embed until the HTML is cut there. An author cannot use this tag.
_SLOT = "<slot></slot>"
_ALERTING = ("important", "warning", "caution", "danger", "attention", "error")
_OF_VERSIONS = ("data-when", "data-version", "data-other", "hidden")
Tokens = Sequence[Token]


def render(
    tokens: Tokens, sections: Sequence[Section], choices: Choices, *, has_html: bool
) -> tuple[str | Embed, ...]:
    embeds: list[Embed] = []
    env = {"sections": sections, "choices": choices, "embeds": embeds}
    html = _RENDERER.render(tokens, markdown().options, env)
    if has_html:
        html = _cleaner().clean(html)
    first, *rest = html.split(_SLOT)
    parts: list[str | Embed] = [first]
    for embed, text in zip(embeds, rest, strict=True):
        parts += [embed, text]
    return tuple(part for part in parts if part)


@cache
def _cleaner() -> nh3.Cleaner:
    """Returns the cleaner that closes what an author's HTML left open, and guards against scripts again."""
    return nh3.Cleaner(
        tags={*HARMLESS_TAGS, "b", "pre", "slot"},
        attributes={
            "*": {
                *HARMLESS_ATTRIBUTES,
                "aria-label",
                "class",
                "data-level",
                "loading",
                "tabindex",
                *_OF_VERSIONS,
            }
        },
        url_schemes={"http", "https", "mailto"},
        link_rel=None,
    )


class _Renderer(RendererHTML):
    """Renders a page's tokens. Each method is the rule for the tokens of its name."""

    def text(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return span_html(tokens[idx].content, ROOT)

    def link(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return span_html(tokens[idx].meta["link"].labelled(tokens[idx].content), ROOT)

    def number(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        number = escape(tokens[idx].content)
        return f'<a href="#{number}" class="number">{number}</a>'

    def anchor(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return tag("span", id=tokens[idx].attrs["id"]) if "id" in tokens[idx].attrs else ""

    def embed(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        env["embeds"].append(tokens[idx].meta["embed"])
        return _SLOT

    def versions(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        variants = tokens[idx].meta["variants"]
        rendered = [Variant(self.render(each.value, options, env), each.when) for each in variants]
        return versions_html(env["choices"], rendered, tokens[idx].tag)

    def image(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        image = tokens[idx]
        kept = {name: image.attrs.get(name) for name in ("id", "title", "width")}
        return tag("img", src=ROOT + image.meta["url"], alt=image.content, loading="lazy", **kept)

    def fence(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return tag("pre", tag("code", tokens[idx].content), tabindex=0)

    code_block = fence

    def list_item_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        # A task's box is a character of its text, so that it is on paper too.
        return self.renderToken(tokens, idx, options, env)

    def table_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        classes = " ".join(["scroll", "written", *tokens[idx].meta.get("layout", ())])
        return f'<div class="{classes}" tabindex="0">{self.renderToken(tokens, idx, options, env)}'

    def table_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</table></div>"

    def alert_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        kind = tokens[idx].meta.get("kind") or tokens[idx].meta["tag"]
        return '<div class="callout alerting">' if kind.lower() in _ALERTING else '<div class="callout">'

    def alert_title_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return '<p class="callout-title">'

    admonition_open = alert_open
    admonition_title_open = alert_title_open

    def contents(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        items = []
        for section in (each for each in env["sections"] if each.is_heading and each.level == 1):
            entries = []
            for each in section.versions.variants if section.versions else [Variant(section, ALWAYS)]:
                link = each.value and tag("li", tag("a", each.value.label, href=f"#{section.anchor}"))
                entries.append(Variant(link, each.when))
            items.append(versions_html(env["choices"], entries, "ul"))
        return f"<ul>{''.join(items)}</ul>"

    def footnote_ref(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        number = tokens[idx].meta["id"] + 1
        return span_html(Mark(str(number), f"#_note-{number}"), "")

    def footnote_block_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return f'<div class="footnotes" id="{FOOTNOTES_ANCHOR}">'

    def footnote_block_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</div>"

    def footnote_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        number = tokens[idx].meta["id"] + 1
        return f'<div class="footnote" id="_note-{number}"><b>{number}</b> <div>'

    def footnote_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</div></div>"

    def footnote_anchor(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        # A note opens over the page, so it needs no link back.
        return ""


_RENDERER = _Renderer()
