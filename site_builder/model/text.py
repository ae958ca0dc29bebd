"""Text with its links and footnote marks resolved."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from typing import Literal

from calculators.kit.language import _
from calculators.kit.rules.matrix import Lists as Lists
from calculators.kit.rules.sources import Figures as Figures

LinkKind = Literal[
    "table", "heading", "cell", "footnote", "procedure", "term", "place", "reading", "page", "rule",
    "calculator", "map", "other",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str
    kind: LinkKind
    #: What it names, so that nothing has to take `url` apart.
    #: table: (table); heading: (table, heading); footnote: (table, anchor);
    #: cell: (table, subject, topic) in a matrix, and (table, anchor) in a results table;
    #: page: (page) or (page, anchor); rule: (page, anchor); term, place, reading, calculator: (id);
    #: procedure: (procedure) or (procedure, step); map: (map) or (map, anchor);
    #: other: (folder) or (folder, anchor).
    ids: tuple[str, ...] = ()
    #: A calculator's inputs.
    query: str = ""

    def labelled(self, label: str) -> "Link":
        """Returns the same link with other words."""
        return Link(label, self.url, self.kind, self.ids, self.query)


@dataclass(frozen=True, slots=True)
class Mark:
    """A footnote mark."""

    mark: str
    url: str


class SmallTable(str):
    """A figure of pairs that a page sets as two columns. Elsewhere it is its words: "3 of 3-9; 4 of 10"."""

    #: The first row is the headings.
    rows: tuple[tuple[str, str], ...]


#: Linked text. A line break is a newline in a string.
Text = tuple[str | Link | Mark, ...]


def plain(text: Text) -> str:
    """Returns the words alone, on one line, without footnote marks."""
    words = (span if isinstance(span, str) else span.label for span in text if not isinstance(span, Mark))
    return single_spaced("".join(words))


def single_spaced(text: str) -> str:
    """Returns the text on one line, with one space between its words."""
    # Most text is so already. No other white space counts as printable.
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


@dataclass(frozen=True, slots=True)
class Reading:
    """How the site reads a chart where the chart is silent or unclear."""

    id: str
    title: str
    url: str
    #: The reading's text, with that of the choice in use.
    text: Text
    use: str
    #: What `text` would be with each choice in use.
    choices: Mapping[str, Text]
    #: The text that all of `choices` start with.
    opening: Text

    def meaning(self, choice: str) -> Text:
        """Returns what this choice adds to the opening, after the space between them."""
        return self.choices[choice][len(self.opening) + 1 if self.opening else 0 :]


#: A slash at which a line may break. Browsers keep "road/bridge/ford" on one line. "1/2" and "K/2" must stay
#: on one.
_SLASH_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d]{3})/(?=[^\W\d]{3})")


def span_html(span: str | Link | Mark, root: str) -> str:
    """Returns a span as HTML. `root` leads from the page to the site's root."""
    if isinstance(span, str):
        html = escape(span, quote=False).replace("\n", "<br>")
        return _SLASH_BETWEEN_WORDS.sub("/<wbr>", html) if "/" in span else html
    href = escape(root + span.url)
    if isinstance(span, Mark):
        mark, label = escape(span.mark), escape(_("Footnote %(mark)s", mark=span.mark))
        return f'<sup><a href="{href}" class="to-footnote" aria-label="{label}">{mark}</a></sup>'
    return f'<a href="{href}" class="to-{span.kind}">{escape(span.label, quote=False)}</a>'
