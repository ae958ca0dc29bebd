"""A language with no Latin letter in it, so that any Latin word on a site in it is untranslated."""

import re
from html.parser import HTMLParser

from babel.messages.pofile import escape

from site_builder.locale.sentences import all_sentences

#: Kept for private use, so Babel knows nothing of it.
TAG = "qaa"
#: Starts each translation. If it is taken for HTML, or escaped twice, Latin letters are left over.
MARKUP = '<q>&lt;"'
_LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопярстувшжыз")
#: Checksums and addresses.
_SAME_IN_ANY_LANGUAGE = re.compile(r"\b[0-9a-f]{7,}\b|https?://\S+")
#: A capital starts a new run, since titles stand side by side.
_WORDS = re.compile(r"[A-Za-z]+(?:[ '’-][a-z]+)*")
_READ_ATTRIBUTES = ("alt", "aria-label", "aria-description", "data-caption", "label", "placeholder", "title")


def translated(english):
    pieces = re.split(r"(%\(\w+\)s)", english)
    words = (piece if piece.startswith("%(") else piece.lower().translate(_LETTERS) for piece in pieces)
    return f"{MARKUP} " + "".join(words)


def catalogue():
    """The .po file that an author would write for it, with every sentence that the code has today."""
    lines = []
    for context, english, plural, _files in all_sentences().values():
        lines += [f"msgctxt {escape(context)}"] if context else []
        lines.append(f"msgid {escape(english)}")
        if plural:
            lines += [f"msgid_plural {escape(plural)}", f"msgstr[0] {escape(translated(english))}"]
        lines.append(f"msgstr{'[1]' if plural else ''} {escape(translated(plural or english))}\n")
    return "\n".join(lines).encode()


class Leftovers:
    """Collects each run of Latin words that the project's author did not write together."""

    def __init__(self, project):
        self._passages = [
            _words_of(passage)
            for folder in ("rules_data", "content", "calculators")
            for path in (project / folder).rglob("*")
            if path.suffix in (".yaml", ".yml", ".md", ".py")
            for passage in (path.stem, *_passages(path))
        ]
        #: By the words, the first place where they were seen.
        self.found = {}

    def read(self, text, place):
        for run in _WORDS.findall(_SAME_IN_ANY_LANGUAGE.sub("·", text.replace(MARKUP, "·"))):
            words = _words_of(run)
            if not any(words <= passage for passage in self._passages):
                self.found.setdefault(run, place)

    def read_html(self, html, place):
        for text in texts_in(html):
            self.read(text, place)


def _words_of(text):
    return set(re.findall("[a-z]+", text.lower()))


def _passages(path):
    """A page's paragraphs, or else the file's lines with no comments. Python may glue its own together."""
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".md", ".py"):
        return text.split("\n\n") if path.suffix == ".md" else [text]
    return re.sub(r"(?m)(^|\s)# .*", "", text).splitlines()


def texts_in(html):
    """All that a player can see or hear of a page."""
    return _Texts(html).texts


class _Texts(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self._is_code = [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        assert tag != "q", "A translation was taken for HTML."
        self._is_code = tag in ("script", "style")
        self.texts += [value for name, value in attributes if name in _READ_ATTRIBUTES and value]
        if ("name", "description") in attributes:
            self.texts.append(dict(attributes)["content"])

    def handle_data(self, data):
        if not self._is_code:
            self.texts.append(data)

    def handle_endtag(self, tag):
        self._is_code = False
