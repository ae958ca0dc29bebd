"""Tableside's own translations, and a language made of several files."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from calculators.kit.language import Language

from ..problems import Problems
from .conventions import conventions_of, tags_for
from .reading import Translations, read_translations
from .sentences import all_sentences

HERE = Path(__file__).parent


def shipped_tags() -> list[str]:
    return sorted(path.stem for path in HERE.glob("*.po"))


def read_shipped(tag: str, problems: Problems) -> Translations:
    text = (HERE / f"{tag}.po").read_text(encoding="utf-8")
    return read_translations(text, f"site_builder/locale/{tag}.po", tag, problems)


@cache
def shipped_for(tag: str) -> tuple[Translations, ...]:
    """Their faults are for Tableside's tests to find, since an author cannot mend them."""
    return tuple(read_shipped(each, Problems()) for each in tags_for(tag) if each in shipped_tags())


def language_from(tag: str, files: Sequence[Translations]) -> Language:
    """A later file's translation takes the place of an earlier one's."""
    # Files may number their plural forms differently. The language has one for each way that they combine.
    by_number = list(zip(*(file.plural_forms for file in files), strict=True))
    # They stay in gettext's order, since an author lists a word's forms in it.
    combined = sorted(set(by_number))
    messages = {}
    for at, file in enumerate(files):
        for key, texts in file.messages.items():
            is_plural = all_sentences()[key].plural
            messages[key] = tuple(texts[forms[at]] for forms in combined) if is_plural else texts
    language = conventions_of(tag)
    if not messages:
        # Every sentence stays English, so the lists within them do too.
        return language._replace(lists={})
    return language._replace(messages=messages, plural_forms=tuple(map(combined.index, by_number)))
