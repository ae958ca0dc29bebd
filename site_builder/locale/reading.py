"""Reads a .po file, and checks each translation against its English sentence."""

import gettext
import re
from collections.abc import Sequence
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from calculators.kit.words import join_in_english, nearest, shorten

from ..problems import Located, Problems
from .conventions import plural_rule
from .sentences import Sentence, all_sentences, key_of

#: The numbers whose plural forms a `Language` lists.
_NUMBERS = range(200)
_MOST_FORMS = 6
_LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-5]\])\s*)?(".*(?<!\\)(?:\\\\)*")')
#: A placeholder, or what looks like a typo for one; a percent sign written twice; or one written once.
_PERCENT = re.compile(r"%\([^()\s]*\)?[a-z]?|%[sd]\b|%%|%")


class Translations(NamedTuple):
    """What one file says."""

    #: By a sentence's key: one text, or one for each plural form.
    messages: dict[str, tuple[str, ...]]
    #: The plural form of each number up to 199.
    plural_forms: tuple[int, ...]
    #: How many plural forms the file has, and gettext's expression that chooses one.
    plural_rule: tuple[int, str]
    #: As they were written, with those that are empty, unsure or no longer used.
    entries: list[Message]
    has_header: bool


class _Entries(Catalog):
    """Keeps each entry as it comes. Babel's own catalogue drops the second of two for one sentence."""

    num_plurals = _MOST_FORMS

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Message] = []

    def __setitem__(self, id: object, message: Message) -> None:
        self.entries.append(message)


def read_translations(text: str, path: str, tag: str, problems: Problems) -> Translations:
    """A file with errors gives what could be read of it."""
    entries = _parse(text, path, problems)
    header = next((entry for entry in entries if not entry.id), None)
    rule, forms = _plurals(header, path, tag, problems)
    entries = [entry for entry in entries if entry.id]
    messages: dict[str, tuple[str, ...]] = {}
    lines: dict[str, int] = {}
    for entry in entries:
        key, texts = key_of_entry(entry), texts_of(entry)
        where = Located.at("", path, entry.lineno or 1)
        if not any(text.strip() for text in texts):
            continue
        if key not in all_sentences():
            problems.warn(where, _unknown(key))
        elif key in lines:
            problems.error(where, f"this sentence is translated at line {lines[key]} too. Keep one of them.")
        elif entry.fuzzy:
            problems.warn(where, "this translation is left out, as it is marked 'fuzzy', or 'needs work'.")
        elif checked := _checked(texts, all_sentences()[key], forms, where, problems):
            messages[key], lines[key] = checked, where.line
    return Translations(messages, forms, rule, entries, header is not None)


def key_of_entry(entry: Message) -> str:
    return key_of(entry.context, entry.id if isinstance(entry.id, str) else entry.id[0])


def texts_of(entry: Message) -> tuple[str, ...]:
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())


def placeholders(text: str) -> set[str]:
    return set(_PERCENT.findall(text)) - {"%", "%%"}


def _parse(text: str, path: str, problems: Problems) -> list[Message]:
    # Babel takes a line's first and last characters for quotes, whatever they are, so they are checked here.
    lines, before, previous = [], problems.errors, ""
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        where = Located.at("", path, number)
        if not line or line.startswith("#"):
            # Only flags are read. A comment within an entry would end it.
            is_kept = line.startswith("#,") and not previous.startswith(("msgid", "msgctxt"))
            lines.append(line if is_kept else "")
        elif match := _LINE.fullmatch(line):
            keyword = match[1] or ""
            if keyword.startswith("msgstr") and not _may_follow(keyword, previous):
                problems.error(where, "this translation has no msgid, its English sentence, just above it.")
            previous = keyword or previous
            lines.append(f"{keyword} {match[2]}")
        else:
            example = 'msgid "Search" or msgstr "Suche", with a straight quote at each end of the text'
            problems.error(where, f"write a line as {example}, not {shorten(line)}.")
            previous = "msgid_plural" if line.startswith("msgid") else "msgstr[0]"
    catalog = _Entries()
    if problems.errors == before:
        try:
            PoFileParser(catalog, ignore_obsolete=True, abort_invalid=True).parse(lines)
        except PoFileError as error:
            message = "each entry needs a msgid, its English sentence, and then a msgstr, its translation."
            problems.error(Located.at("", path, error.lineno + 1), message)
    return catalog.entries


def _may_follow(keyword: str, previous: str) -> bool:
    return previous in ("msgid", "msgid_plural") or ("[" in keyword and "[" in previous)


def _plurals(
    header: Message | None, path: str, tag: str, problems: Problems
) -> tuple[tuple[int, str], tuple[int, ...]]:
    """The file's own rule, which editors write, or else the language's."""
    text = str(header.string) if header else ""
    if stated := re.search(r"nplurals *= *([1-6]) *; *plural *= *([^;\n]+)", text):
        try:
            forms = tuple(map(gettext.c2py(stated[2]), _NUMBERS))
        except (ValueError, ArithmeticError):
            forms = ()
        if forms and all(0 <= form < int(stated[1]) for form in forms):
            return (int(stated[1]), stated[2]), forms
        where = Located.at("", path, (header and header.lineno) or 1)
        problems.error(where, "the 'Plural-Forms' below cannot be used. Remove that line for the usual ones.")
    rule = plural_rule(tag)
    return rule, tuple(map(gettext.c2py(rule[1]), _NUMBERS))


def _unknown(key: str) -> str:
    english = key.rpartition("\x04")[2]
    fault = f"Tableside does not say {shorten(english)}, so this translation is not used."
    meant = nearest(english, {sentence.english for sentence in all_sentences().values()})
    for sentence in all_sentences().values():
        if sentence.english == meant:
            context = f'msgctxt "{sentence.context}" above ' if sentence.context else ""
            return f'{fault} Did you mean {context}msgid "{meant}"?'
    return fault


def _checked(
    texts: Sequence[str], sentence: Sentence, forms: Sequence[int], where: Located, problems: Problems
) -> tuple[str, ...]:
    """The texts as the site fills them in, or none if one is wrong."""
    used = sorted(set(forms)) if sentence.plural else [0]
    written = [text for text in texts if text.strip()]
    # French has a form for millions between its two others, which a file that was typed may leave out.
    by_form = dict(zip(used, written, strict=True) if len(written) == len(used) else enumerate(texts))
    if not all(by_form.get(form, "").strip() for form in used):
        needed = join_in_english(f"msgstr[{form}]" for form in used)
        problems.error(where, f"this sentence has a form for each kind of number. Fill in {needed}.")
        return ()
    known = placeholders(sentence.english + sentence.plural)
    # "One hit" needs no figure.
    optional = {"%(num)s"} if sentence.plural else set()
    for text in written:
        if wrong := sorted(placeholders(text) - known - optional):
            has = f"Use {join_in_english(sorted(known))}, as it is." if known else "It has none."
            problems.error(where, f"'{wrong[0]}' is no placeholder of {shorten(sentence.english)}. {has}")
            return ()
        if lacking := sorted(known - optional - placeholders(text)):
            problems.error(
                where,
                f"the translation of {shorten(sentence.english)} lacks {join_in_english(lacking)}, "
                "where the site puts a name or a number.",
            )
            return ()
    return tuple(_with_percent_signs_doubled(by_form.get(form, "")) for form in range(max(used) + 1))


def _with_percent_signs_doubled(text: str) -> str:
    return _PERCENT.sub(lambda match: "%%" if match[0] == "%" else match[0], text)
