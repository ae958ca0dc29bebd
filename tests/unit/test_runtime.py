"""The browser's Python: its size, its modules, and the cache that it is kept in."""

import gzip
import json

import pytest
from support import write_files

from site_builder.runtime import build_runtime, bytecode, library
from site_builder.runtime.archives import gzipped, unzipped, zipped
from site_builder.runtime.cache import CHECKSUMS, cached_files, cached_folder
from site_builder.runtime.modules import SHIPPED_AS_SOURCE, TRIMMED, WHOLE

TRY_IMPORTS = """
import json, sys
failed = []
for name in {names}:
    try:
        __import__(name)
    except Exception:
        failed.append(name)
open("failed.json", "w").write(json.dumps(failed))
"""


def failing_imports(folder, names, files):
    (folder / "script.py").write_text(TRY_IMPORTS.format(names=sorted(names)))
    bytecode.run_in_pyodide(folder / "script.py", folder, zipped(files))
    return json.loads((folder / "failed.json").read_text())


@pytest.mark.downloads
def test_the_runtime_is_at_most_4_8_megabytes_gzipped():
    assert sum(len(gzip.compress(file, 6)) for file in build_runtime(False).files.values()) <= 4_800_000


@pytest.mark.downloads
def test_the_listed_modules_import_in_the_libraries_that_ship(tmp_path):
    trimmed, rest = (
        unzipped(gzip.decompress(make())) for make in (library.trimmed_library, library.rest_of_library)
    )
    assert {name for name in trimmed | rest if not name.endswith(".pyc")} == SHIPPED_AS_SOURCE
    assert failing_imports(tmp_path, TRIMMED | {"statistics"}, trimmed) == ["statistics"]
    assert failing_imports(tmp_path, WHOLE | {"tkinter"}, trimmed | rest) == ["tkinter"]


@pytest.mark.downloads
def test_bytecode_is_the_same_each_time(tmp_path):
    shipped = unzipped(gzip.decompress(library.compiled_kit()))
    sources = library.kit_sources()
    assert bytecode.compiled(sources, tmp_path, gzip.decompress(library.trimmed_library())) == shipped


def test_only_the_needed_part_of_a_cached_folder_is_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))

    def fill(folder, _):
        write_files(folder, {"one/file": "sound", "one-more/file": "sound"})

    damaged = cached_folder("thing", fill) / "one-more/file"
    damaged.unlink()
    assert cached_folder("thing", fill, needed="one") and not damaged.exists()
    assert cached_folder("thing", fill, needed="one-more") and damaged.read_text() == "sound"


def test_the_library_is_packed_alike_in_every_python():
    packed = gzipped(b"library")
    # No time, the highest level, and no system.
    assert packed[:10] == bytes.fromhex("1f8b 08 00 00000000 02 ff")
    assert gzip.decompress(packed) == b"library"


@pytest.mark.parametrize("damage", ["changed", "deleted", "unlisted"])
def test_a_damaged_cache_mends_itself_and_a_sound_one_is_left_alone(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("TABLESIDE_CACHE", str(tmp_path))
    fills = []

    def fill(folder, _):
        fills.append((folder / "file").write_text("sound"))

    folder = cached_folder("thing", fill)
    assert cached_folder("thing", fill) == folder and len(fills) == 1
    if damage == "changed":
        (folder / "file").write_text("s0und")
    else:
        (folder / ("file" if damage == "deleted" else CHECKSUMS)).unlink()
    assert cached_files("thing", fill) == {"file": b"sound"} and len(fills) == 2
    assert cached_files("thing", fill) == {"file": b"sound"} and len(fills) == 2
