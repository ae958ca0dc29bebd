"""Bundles and minifies the site's scripts and styles, with esbuild under Deno. Results are cached by content.

Nothing lists the files. All that is made lies side by side in one folder:

- `static/js/boot.js`, and each module that is loaded with `import()`, keeps its file's name.
  What several of them import goes into shared chunks.
- A script whose name ends in `worker.js` becomes one whole file: `new URL("x-worker.js", import.meta.url)`.
- A file in `static/css` becomes a style sheet of its own, unless another one has an `@import` of it.
"""

import io
import json
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from calculators.kit.language import Language, current_language

from .cache import cached_files, fingerprint, read_files
from .packages import HERE, npm_dir, pins
from .tools import run_deno

SOURCES = ("static/js/**/*.js", "static/css/**/*.css", "offline/worker/**/*.js")
RECIPE = ("bundling.py", "bundling.js")
MESSAGES = "static/js/common/messages.js"


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]
    #: For each page script, the files that it imports at once. A page can ask for them all ahead.
    imports: dict[str, list[str]]


def bundle_assets(replacements: Mapping[str, bytes] | None = None) -> Bundle:
    """The pages' scripts, workers and style sheets, in the current language.

    `replacements` are put in the place of source files, by their paths in site_builder.
    """
    files = _bundled({**_sources(), **(replacements or {})})
    return Bundle(imports=json.loads(files.pop("imports.json")), files=files)


def bundle_classic_script(entry: str, replacements: Mapping[str, bytes] | None = None) -> bytes:
    """One plain script with all that it imports. `entry` is a path in site_builder."""
    return _bundled({**_sources(), **(replacements or {})}, entry)[posixpath.basename(entry)]


def _sources() -> dict[str, bytes]:
    library = {"static/js/search/minisearch.js": b'export { default } from "minisearch/SearchableMap";'}
    return library | read_files(HERE.parent, SOURCES)


def _bundled(sources: dict[str, bytes], *arguments: str) -> dict[str, bytes]:
    language = current_language()

    def fill(folder: Path, scratch: Path) -> None:
        for name, content in (_translated(sources, language) if language.messages else sources).items():
            path = scratch / "sources" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        (scratch / "sources.json").write_text(json.dumps(sorted(sources)), encoding="utf-8")
        options = ["--no-config", "--no-lock", "--no-prompt", "--allow-read", "--allow-write=."]
        options += ["--allow-env", "--allow-run"]
        command = ["run", *options, str(HERE / "bundling.js"), str(npm_dir()), *arguments]
        run_deno(command, scratch, "Cannot bundle the site's scripts and styles.")
        for path in (scratch / "made").iterdir():
            path.rename(folder / path.name)

    settings = json.dumps([arguments, dict(language.messages), language.plural_forms]).encode()
    key = fingerprint({**sources, **pins(), **read_files(HERE, RECIPE), "settings": settings})
    return cached_files(f"bundle-{key}", fill)


def _translated(sources: dict[str, bytes], language: Language) -> dict[str, bytes]:
    """Each script starts by adding its own sentences to `messages`, so a page downloads no others."""
    translated = dict(sources)
    for name, source in sources.items():
        used = _sentences(source) if name.endswith(".js") else []
        messages = {english: language.messages[english] for english in used if english in language.messages}
        if messages:
            way = posixpath.relpath(MESSAGES, posixpath.dirname(name))
            start = f'import {{ messages as $messages }} from "./{way}";'
            start += f"Object.assign($messages, {json.dumps(messages)});"
            translated[name] = start.encode() + source
    forms = json.dumps(language.plural_forms)
    translated[MESSAGES] = f"export const messages = {{}}, pluralForms = {forms};".encode()
    return translated


def _sentences(script: bytes) -> list[str]:
    """The English sentences that `script` asks for, as `Language.messages` names them."""
    from babel.messages.extract import extract

    options = {"jsx": False, "template_string": True, "parse_template_string": True}
    sentences = []
    for _line, message, _comments, context in extract("javascript", io.BytesIO(script), options=options):
        english = message if isinstance(message, str) else message[0]
        sentences.append(f"{context}\x04{english}" if context else english)
    return sentences
