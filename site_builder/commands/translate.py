"""tableside translate"""

from pathlib import Path

from ..load.files import ProjectFiles
from ..load.language import FOLDER, tag_of
from ..load.settings import site_language
from ..locale.catalogues import language_from, shipped_for
from ..locale.reading import read_translations
from ..locale.sentences import all_sentences
from ..locale.writing import po_header, updated_po
from ..problems import Problems
from .new_files import write_all
from .report import open_project, reporting

HEADING = """\
The site's own words. Each msgid is an English sentence: write yours in the quotes of the msgstr below it.
Where msgstr is empty, the site says what stands after "Now:", or else the English.
Keep each placeholder, such as %(name)s, as it is. The site puts a name or a number there.
Save the file as UTF-8. 'tableside check' reports any typo, and 'tableside translate' adds new sentences."""


def write_translation_file(folder: Path) -> None:
    root = open_project(folder).root
    with reporting() as problems:
        files = ProjectFiles(root, problems)
        tag = site_language(files, problems)
        own = (file for file in files.texts(FOLDER, (".po",)).values() if file)
        file = next((file for file in own if tag_of(file.stem) == tag.lower()), None)
        path = file.path if file else f"{FOLDER}/{tag}.po"
        text = file.text if file else ""
        old = read_translations(text, path, tag, problems)
        if not problems.errors and not old.has_header:
            # Editors need a header. The file is read again, since its lines have moved.
            text = po_header(tag, HEADING, old.plural_rule) + text
            old = read_translations(text, path, tag, Problems())
        shipped = language_from(tag, shipped_for(tag)).messages
    write_all(root, {path: updated_po(text, old, shipped)})
    print(
        f"Wrote {folder / path}, with the {len(all_sentences())} sentences that the site can say in '{tag}'. "
        f"You have translated {len(old.messages)}, and Tableside {len(shipped)}.\n"
        "Open it in a text editor or in Poedit, and fill in those that you want to add or change."
    )
