"""Brings a .po file up to date with today's sentences. All that a translator wrote stays as it was typed."""

import re
from collections.abc import Mapping, Sequence

from babel.messages.pofile import escape

from .reading import Translations, key_of_entry, texts_of
from .sentences import Sentence, all_sentences

#: The comments that Tableside writes anew each time.
_OWN_COMMENTS = ("#: ", "#. Now: ")
#: An entry with the comments above it: its sentence's lines, and then its translation's.
_ENTRY = re.compile(
    r"""(?P<comments>(?:[ \t]*(?:\#.*)?\n)*+)
        (?P<entry>(?:(?![ \t]*msgstr).*\n)++ (?:(?:[ \t]*(?:\#.*)?\n)*+[ \t]*(?:msgstr|").*\n)++)""",
    re.VERBOSE,
)


def updated_po(
    text: str, old: Translations, shown: Mapping[str, Sequence[str]], *, keep_unused: bool = True
) -> bytes:
    """Returns the file `text`, which `old` was read from, with an entry for each sentence.

    `shown` is what the site says while an entry is empty.
    """
    text = text.rstrip() + "\n"
    entries = {entry.lineno: entry for entry in old.entries}
    translated = {key_of_entry(entry) for entry in old.entries if any(texts_of(entry))}
    lacking = dict(all_sentences())
    parts, done, line = [], 0, 1
    while found := _ENTRY.match(text, done):
        lines = range(line, line + found[0].count("\n"))
        done, line = found.end(), lines.stop
        entry = next((entries[number] for number in lines if number in entries), None)
        if entry is None:
            parts.append(found[0])
            continue
        key = key_of_entry(entry)
        comments = [each for each in found["comments"].splitlines() if not each.startswith(_OWN_COMMENTS)]
        is_untouched = not any(texts_of(entry)) and not any(map(str.strip, comments))
        if key in all_sentences() and not (is_untouched and key in translated):
            lacking.pop(key, None)
            comments += _own_comments(all_sentences()[key], shown.get(key, ()))
        elif is_untouched or not keep_unused:
            continue
        parts.append("".join(f"{comment}\n" for comment in comments) + found["entry"])
    for key, sentence in lacking.items():
        new = [*_own_comments(sentence, shown.get(key, ())), *_empty_entry(sentence, old.plural_rule[0])]
        parts.append("\n" + "\n".join(new) + "\n")
    return ("".join(parts) + text[done:]).encode()


def _own_comments(sentence: Sentence, shown: Sequence[str]) -> list[str]:
    now = [f"#. Now: {' '.join(text.split())}" for text in dict.fromkeys(shown) if text]
    return now + [f"#: {path}" for path in sentence.files]


def _empty_entry(sentence: Sentence, forms: int) -> list[str]:
    lines = [f"msgctxt {escape(sentence.context)}"] if sentence.context else []
    lines.append(f"msgid {escape(sentence.english)}")
    if not sentence.plural:
        return [*lines, 'msgstr ""']
    return [
        *lines,
        f"msgid_plural {escape(sentence.plural)}",
        *(f'msgstr[{form}] ""' for form in range(forms)),
    ]


def po_header(tag: str, heading: str, plural_rule: tuple[int, str]) -> str:
    """Returns the start of a new file. Babel's own has dates and made-up names in it."""
    fields = {
        "Language": tag.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": f"nplurals={plural_rule[0]}; plural={plural_rule[1]};",
    }
    lines = [f"# {line}".rstrip() for line in heading.splitlines()]
    lines += ['msgid ""', 'msgstr ""', *(f'"{name}: {value}\\n"' for name, value in fields.items())]
    return "\n".join(lines) + "\n\n"
