"""The site's language: Tableside's own translations, and over them those of the project's .po files."""

from calculators.kit.language import Language

from ..problems import Problems
from .files import ProjectFiles, SourceFile

FOLDER = "locale"


def is_english(tag: str) -> bool:
    return tag.partition("-")[0].lower() == "en"


def tag_of(file_stem: str) -> str:
    """Returns the language tag of a file. Editors name one pt_BR.po, where site.yaml says pt-BR."""
    return file_stem.lower().replace("_", "-")


def load_language(tag: str, files: ProjectFiles, problems: Problems) -> Language:
    own = [file for file in files.texts(FOLDER, (".po",)).values() if file]
    if is_english(tag) and not own:
        return Language(str(tag))

    # An English site never pays for importing Babel.
    from ..locale.catalogues import language_from, shipped_for
    from ..locale.conventions import tags_for
    from ..locale.reading import read_translations

    used: list[SourceFile] = []
    for wanted in tags_for(tag):
        used += [file for file in own if tag_of(file.stem) == wanted]
    if not used:
        _warn_unused(own, tag, problems)
    translations = [read_translations(file.text, file.path, tag, problems) for file in used]
    return language_from(str(tag), [*shipped_for(tag), *translations])


def for_the_kit(language: Language) -> Language:
    """Returns the language with only the sentences that the browser's Python can say."""
    if not language.messages:
        return language

    from ..locale.sentences import KIT, all_sentences

    messages = {}
    for key, sentence in all_sentences().items():
        if key in language.messages and any(path.startswith(KIT) for path in sentence.files):
            messages[key] = language.messages[key]
    return language._replace(messages=messages)


def count_untranslated(language: Language) -> tuple[int, int]:
    """Returns how many of Tableside's sentences stay English, and how many there are."""
    from ..locale.sentences import all_sentences

    return len(all_sentences().keys() - language.messages.keys()), len(all_sentences())


def _warn_unused(files: list[SourceFile], tag: str, problems: Problems) -> None:
    for file in files:
        problems.warn(
            file.stem,
            f"this file is left out, as the site's language is '{tag}'. "
            f"Name it {tag}.po, or change 'language' in rules_data/site.yaml.",
        )
